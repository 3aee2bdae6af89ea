package parser

import (
	"bytes"
	"strings"

	"gob/compiler/ast"
	"gob/compiler/ctype"
	"gob/compiler/diag"
	"gob/compiler/source"
	"gob/compiler/token"
)

// formatSpec is the format attribute, for the families that gob checks.
type formatSpec struct {
	text, first uint8 // parameter numbers; first is 0 for a va_list
	scans       bool
}

func (p *Parser) formatArguments() formatSpec {
	family, _ := p.identifier()
	p.expect(token.Comma)
	text, _ := p.integerConstant("a parameter's number")
	p.expect(token.Comma)
	first, _ := p.integerConstant("a parameter's number")
	switch name := token.BareName(p.spell(family)); name {
	case "printf", "gnu_printf", "scanf", "gnu_scanf":
		if text >= 1 && first >= 0 && max(text, first) < 256 {
			return formatSpec{uint8(text), uint8(first), name == "scanf" || name == "gnu_scanf"}
		}
	}
	return formatSpec{}
}

// standardFormat gives the format attribute that libc's headers leave to the compiler.
func standardFormat(name string) formatSpec {
	switch name {
	case "printf", "scanf":
		return formatSpec{1, 2, name == "scanf"}
	case "fprintf", "sprintf", "fscanf", "sscanf":
		return formatSpec{2, 3, strings.HasSuffix(name, "scanf")}
	case "snprintf":
		return formatSpec{3, 4, false}
	}
	return formatSpec{}
}

// checkArguments checks a call against the nonnull and format attributes of its function.
func (p *Parser) checkArguments(id ast.SymbolID, args []ast.NodeID, params []ctype.Type) {
	info := &p.symbols[id]
	for i, arg := range args[:min(len(args), len(params))] {
		if info.nonnull>>i&1 != 0 && p.isConstant(arg) && p.isNullConstant(arg) && p.types.Kind(params[i]) == ctype.KindPointer && p.unevaluated == 0 {
			p.warnf(diag.Nonnull, p.first(arg), "argument %d of '%s' must not be null", i+1, p.spell(p.symbol(id).Name))
		}
	}
	spec := info.format
	if spec.first <= spec.text || int(spec.first) > len(args)+1 || !p.wants(diag.Format) {
		return
	}
	n := args[spec.text-1]
	f := formatChecker{Parser: p, text: p.stringAt(n), args: args[spec.first-1:], at: p.first(n), scans: spec.scans}
	if f.text != nil {
		f.check()
	} else if op := p.node(n).Op; len(f.args) == 0 && op != ast.Call && op != ast.Cond && op != ast.Addr && op > ast.Const {
		p.warnf(diag.FormatSecurity, f.at, "the format is not a string literal, and has no arguments")
	}
}

// formatChecker walks a format and its arguments together.
type formatChecker struct {
	*Parser
	text    []byte
	args    []ast.NodeID
	at      source.Pos
	scans   bool
	stopped bool
}

// skip consumes the leading bytes of the text that are in set, and returns them.
func (f *formatChecker) skip(set string) []byte {
	rest := bytes.TrimLeft(f.text, set)
	skipped := f.text[:len(f.text)-len(rest)]
	f.text = rest
	return skipped
}

func (f *formatChecker) check() {
	for !f.stopped {
		start := bytes.IndexByte(f.text, '%')
		if start < 0 {
			if len(f.args) > 0 {
				f.warnf(diag.FormatExtraArgs, f.first(f.args[0]), "the format does not use this argument")
			}
			return
		}
		f.text = f.text[start:]
		f.directive()
	}
}

func (f *formatChecker) directive() {
	whole := f.text
	f.text = f.text[1:]
	modifiers := f.skip("-+ #'I0123456789.*$")
	length := string(f.skip("hlLqjzZt"))
	allocates := f.scans && len(f.skip("m")) > 0
	if len(f.text) == 0 {
		f.warnf(diag.Format, f.at, "the format ends in the middle of '%s'", whole)
	}
	// Numbered arguments are left unchecked.
	if f.stopped = len(f.text) == 0 || bytes.IndexByte(modifiers, '$') >= 0; f.stopped {
		return
	}
	verb := f.text[0]
	if f.text = f.text[1:]; verb == '[' {
		f.text = bytes.TrimPrefix(bytes.TrimPrefix(f.text, []byte("^")), []byte("]"))
		_, f.text, _ = bytes.Cut(f.text, []byte("]"))
	}
	spelled := whole[:len(whole)-len(f.text)]
	stars := bytes.Count(modifiers, []byte("*"))
	if verb == '%' || verb == 'm' || f.scans && stars > 0 {
		return
	}
	for range stars {
		f.consume(spelled, ctype.Int)
	}
	t := f.wanted(verb, length)
	if t == ctype.Invalid {
		f.warnf(diag.Format, f.at, "'%s' is not a valid conversion", spelled)
		f.stopped = true
	} else if allocates {
		t = f.types.PointerTo(t)
	}
	f.consume(spelled, t)
}

// wanted returns the type of argument that a conversion takes, or Invalid.
func (f *formatChecker) wanted(verb byte, length string) (t ctype.Type) {
	wide := length == "l" || verb == 'C' || verb == 'S'
	switch {
	case strings.IndexByte("diouxXbBn", verb) >= 0:
		t = integerWithLength(length)
		if verb != 'd' && verb != 'i' && verb != 'n' {
			t = f.types.Unsigned(t)
		}
	case strings.IndexByte("aAeEfFgG", verb) >= 0:
		if t = ctype.Double; length == "L" || length == "ll" || length == "q" {
			t = ctype.LongDouble
		} else if length == "" {
			t = ctype.Float
		}
	case verb == 'p':
		t = ctype.VoidPointer
	case strings.IndexByte("cCsS", verb) >= 0 || verb == '[' && f.scans:
		if t = ctype.Char; wide {
			t = f.unitType(token.Wide)
		}
	}
	if t != ctype.Invalid && (f.scans || verb == 'n' || verb == 's' || verb == 'S') {
		return f.types.PointerTo(t)
	}
	return f.types.PromoteArgument(t)
}

func integerWithLength(length string) ctype.Type {
	switch length {
	case "hh":
		return ctype.SignedChar
	case "h":
		return ctype.Short
	case "":
		return ctype.Int
	case "l", "j", "z", "Z", "t":
		return ctype.Long
	case "ll", "q", "L":
		return ctype.LongLong
	}
	return ctype.Invalid
}

func (f *formatChecker) consume(directive []byte, wanted ctype.Type) {
	if f.stopped {
		return
	}
	if f.stopped = len(f.args) == 0; f.stopped {
		f.warnf(diag.Format, f.at, "'%s' has no argument: it takes %s", directive, f.quote(wanted))
		return
	}
	n := f.args[0]
	if f.args = f.args[1:]; n != bad && !f.alike(f.types.PromoteArgument(f.promotedType(n)), wanted) {
		f.warnf(diag.Format, f.first(n), "'%s' takes %s, but this argument has type %s", directive, f.quote(wanted), f.quote(f.typeOf(n).Unqualified())).
			Range(f.first(n), f.last(n))
	}
}

// alike reports whether given differs from wanted at most in signs and qualifiers.
func (f *formatChecker) alike(given, wanted ctype.Type) bool {
	tt := &f.types
	switch kind := tt.Kind(wanted); {
	case kind == ctype.KindVoid:
		return true
	case kind != tt.Kind(given):
		return false
	case kind == ctype.KindPointer:
		return f.alike(tt.Elem(given), tt.Elem(wanted))
	case kind == ctype.KindFloat:
		return tt.Format(given) == tt.Format(wanted)
	}
	return tt.Unsigned(given) == tt.Unsigned(wanted)
}
