// Package format checks the arguments of printf, scanf and their kin against a literal
// format (7.21.6.1, 7.21.6.2). What it finds are warnings.
package format

import (
	"bytes"
	"cmp"
	"strings"

	"gob/compiler/ast"
	"gob/compiler/ctype"
	"gob/compiler/diag"
	"gob/compiler/sema"
	"gob/compiler/sema/attribute"
	"gob/compiler/sema/tree"
	"gob/compiler/source"
	"gob/compiler/token"
)

// Check checks the arguments of a call, as they were written, against the format attribute of its function.
func Check(tb *tree.Builder, spec attribute.Format, args []ast.NodeID, call source.Pos) {
	if spec.First <= spec.Text || int(spec.First) > len(args)+1 || !tb.Wants(diag.Format) {
		return
	}
	n := args[spec.Text-1]
	f := checker{
		env: &tb.Env, types: &tb.Types, tree: tb,
		text: tb.StringAt(n), args: args[spec.First-1:], at: cmp.Or(tb.FirstPos(n), call), scans: spec.Scans,
	}
	if f.text != nil {
		if len(f.text) == 0 {
			tb.Warnf(diag.FormatZeroLength, f.at, "the format is empty")
		}
		f.check()
		return
	}
	op := tb.Node(n).Op
	mayBeLiteral := op == ast.Call || op == ast.Cond || op == ast.Addr || op <= ast.Const
	if len(f.args) == 0 && !mayBeLiteral {
		tb.Warnf(diag.FormatSecurity, f.at, "the format is not a string literal, and has no arguments")
	}
	if !mayBeLiteral && (len(f.args) > 0 || !tb.Wants(diag.FormatSecurity)) && !isConstantVariable(tb, n) {
		tb.Warnf(diag.FormatNonliteral, f.at, "the format is not a string literal, so it is not checked")
	}
}

// isConstantVariable reports whether n is a pointer that cannot change, whose initialiser gcc would look at.
func isConstantVariable(tb *tree.Builder, n ast.NodeID) bool {
	for tb.Node(n).Op == ast.Convert {
		n = tb.Node(n).A
	}
	return tb.TypeOf(n).Has(ctype.Const) || tb.Node(n).Op == ast.Addr || tb.Node(n).Op == ast.Cond
}

// Standard gives the format attribute that libc's headers leave to the compiler.
func Standard(name string) attribute.Format {
	switch name {
	case "printf", "scanf":
		return attribute.Format{Text: 1, First: 2, Scans: name == "scanf"}
	case "fprintf", "sprintf", "fscanf", "sscanf":
		return attribute.Format{Text: 2, First: 3, Scans: strings.HasSuffix(name, "scanf")}
	case "snprintf":
		return attribute.Format{Text: 3, First: 4}
	}
	return attribute.Format{}
}

// checker walks a format and its arguments together.
type checker struct {
	env   *sema.Env
	types *ctype.Table
	tree  *tree.Builder

	text    []byte
	args    []ast.NodeID
	at      source.Pos
	scans   bool
	stopped bool
}

// skip consumes the leading bytes of the text that are in set, and returns them.
func (f *checker) skip(set string) []byte {
	rest := bytes.TrimLeft(f.text, set)
	skipped := f.text[:len(f.text)-len(rest)]
	f.text = rest
	return skipped
}

func (f *checker) check() {
	for !f.stopped {
		start := bytes.IndexByte(f.text, '%')
		if start < 0 {
			if len(f.args) > 0 {
				f.env.Warnf(diag.FormatExtraArgs, f.placeOf(f.args[0]), "the format does not use this argument")
			}
			return
		}
		f.text = f.text[start:]
		f.directive()
	}
}

func (f *checker) directive() {
	whole := f.text
	f.text = f.text[1:]
	modifiers := f.skip("-+ #'I0123456789.*$")
	length := string(f.skip("hlLqjzZt"))
	allocates := f.scans && len(f.skip("m")) > 0
	if len(f.text) == 0 {
		f.env.Warnf(diag.Format, f.at, "the format ends in the middle of '%s'", whole)
	}
	// Numbered arguments are left unchecked.
	f.stopped = len(f.text) == 0 || bytes.IndexByte(modifiers, '$') >= 0
	if f.stopped {
		return
	}
	verb := f.text[0]
	f.text = f.text[1:]
	if verb == '[' {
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
		f.env.Warnf(diag.Format, f.at, "'%s' is not a valid conversion", spelled)
		f.stopped = true
	} else if allocates {
		t = f.types.PointerTo(t)
	}
	f.consume(spelled, t)
}

// wanted returns the type of argument that a conversion takes, or Invalid.
func (f *checker) wanted(verb byte, length string) (t ctype.Type) {
	wide := length == "l" || verb == 'C' || verb == 'S'
	switch {
	case strings.IndexByte("diouxXbBn", verb) >= 0:
		t = f.integerWithLength(length)
		if verb != 'd' && verb != 'i' && verb != 'n' {
			t = f.types.Unsigned(t)
		}
	case strings.IndexByte("aAeEfFgG", verb) >= 0:
		t = ctype.Double
		switch length {
		case "L", "ll", "q":
			t = ctype.LongDouble
		case "":
			t = ctype.Float
		}
	case verb == 'p':
		t = ctype.VoidPointer
	case strings.IndexByte("cCsS", verb) >= 0 || verb == '[' && f.scans:
		t = ctype.Char
		if wide {
			t = f.env.CharacterType(token.Wide)
		}
	}
	if t != ctype.Invalid && (f.scans || verb == 'n' || verb == 's' || verb == 'S') {
		return f.types.PointerTo(t)
	}
	return f.types.PromoteArgument(t)
}

func (f *checker) consume(directive []byte, wanted ctype.Type) {
	if f.stopped {
		return
	}
	f.stopped = len(f.args) == 0
	if f.stopped {
		f.env.Warnf(diag.Format, f.at, "'%s' has no argument: it takes %s", directive, f.env.Quote(wanted))
		return
	}
	n := f.args[0]
	f.args = f.args[1:]
	if n != tree.Bad && !f.alike(f.types.PromoteArgument(f.tree.PromotedType(n)), wanted) {
		report := f.env.Warnf(diag.Format, f.placeOf(n), "'%s' takes %s, but this argument has type %s",
			directive, f.env.Quote(wanted), f.tree.QuoteValueType(n)).
			Range(f.tree.Span(n))
		better := f.directiveFor(directive, f.tree.PromotedType(n))
		if better != "" {
			report.ReplaceWithin(f.at, string(directive), better)
		}
	} else if n != tree.Bad && f.env.Wants(diag.FormatSignedness) && f.differsInSign(n, wanted) {
		f.env.Warnf(diag.FormatSignedness, f.placeOf(n), "'%s' takes %s, but this argument has type %s",
			directive, f.env.Quote(wanted), f.tree.QuoteValueType(n))
	}
}

// differsInSign reports whether an integer argument has the other sign than wanted, and was not promoted to it.
func (f *checker) differsInSign(n ast.NodeID, wanted ctype.Type) bool {
	given := f.tree.TypeOf(n)
	isWidened := f.tree.Node(n).Op == ast.Convert || f.tree.BitField(n) != nil
	return f.types.Kind(given) == ctype.KindInteger && f.types.Size(given) >= 4 && !isWidened &&
		f.types.Enum(given) == nil && f.types.IsSigned(given) != f.types.IsSigned(wanted)
}

// directiveFor rewrites one of printf's to suit a number of type t. It returns "" if there is no plain way.
func (f *checker) directiveFor(directive []byte, t ctype.Type) string {
	verb := string(directive[len(directive)-1:])
	start := string(bytes.TrimRight(directive[:len(directive)-1], "hlLqjzZt"))
	if f.scans || f.types.Kind(t) != ctype.KindInteger || strings.Contains(start, "*") {
		return ""
	}
	if !strings.Contains("oxX", verb) {
		verb = "u"
		if f.types.IsSigned(t) {
			verb = "d"
		}
	}
	name := f.types.Typedef(t)
	if name != nil && f.env.Spell(name.Name) == "size_t" {
		return start + "z" + verb
	}
	for _, length := range [...]string{"", "l", "ll"} {
		if f.alike(t, f.integerWithLength(length)) {
			return start + length + verb
		}
	}
	return ""
}

// placeOf is where an argument starts. C++ has one node for all the uses of a variable, so then it is the format.
func (f *checker) placeOf(n ast.NodeID) source.Pos { return cmp.Or(f.tree.FirstPos(n), f.at) }

// alike reports whether given differs from wanted at most in signs and qualifiers.
func (f *checker) alike(given, wanted ctype.Type) bool {
	tt := f.types
	kind := tt.Kind(wanted)
	switch {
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

func (f *checker) integerWithLength(length string) ctype.Type {
	switch length {
	case "hh":
		return ctype.SignedChar
	case "h":
		return ctype.Short
	case "":
		return ctype.Int
	case "l":
		return ctype.Long
	case "j":
		return ctype.Standard(f.types.Target.Int64Type)
	case "z", "Z", "t":
		return f.types.PtrdiffT
	case "ll", "q", "L":
		return ctype.LongLong
	}
	return ctype.Invalid
}
