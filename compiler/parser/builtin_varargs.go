package parser

import (
	"fmt"
	"slices"

	"gob/compiler/abi"
	"gob/compiler/ast"
	"gob/compiler/ctype"
	"gob/compiler/diag"
	"gob/compiler/source"
	"gob/compiler/token"
	"gob/linker/object"
)

// vaListAddress returns the address of the va_list n, or of the list of an ms_abi function.
func (p *Parser) vaListAddress(n ast.NodeID, microsoft bool) ast.NodeID {
	pos, t := p.first(n), p.typeOf(n)
	if microsoft && p.isMicrosoftList(n) {
		return p.addressOf(n, pos)
	}
	if p.in.Options.Arch == object.AMD64 {
		n = p.value(n)
	} else {
		n = p.addressOf(n, pos)
	}
	if n != bad && (microsoft || p.kind(n) != ctype.KindPointer || p.types.Canonical(p.types.Elem(p.typeOf(n))) != p.vaList) {
		p.errorf(pos, "expected a '%s', not %s", map[bool]string{false: "va_list", true: "__builtin_ms_va_list"}[microsoft], p.quote(t))
		return bad
	}
	return n
}

// asListArgument converts a pointer as a call would: on amd64, a va_list parameter is an ordinary pointer.
func (p *Parser) asListArgument(n ast.NodeID, number int32) ast.NodeID {
	if p.types.Arch != object.AMD64 || p.kind(n) != ctype.KindPointer && !p.isNullConstant(n) {
		return n
	}
	t := p.types.PointerTo(p.vaList)
	return p.retype(p.assignable(p.value(n), t, use{kind: passing, argument: number}), t, p.pos(n))
}

func (p *Parser) isMicrosoftList(n ast.NodeID) bool {
	return p.types.Arch == object.AMD64 && p.types.Canonical(p.typeOf(n)) == ctype.CharPointer
}

func (p *Parser) vaBuiltin(c *builtinCall) ast.NodeID {
	written := p.assignment()
	microsoft := c.stem[0] == 'm' || c.stem == "va_arg" && p.isMicrosoftList(written)
	if c.stem != "va_arg" && !microsoft {
		written = p.asListArgument(written, 1)
	}
	list := p.vaListAddress(written, microsoft)
	switch c.stem {
	case "va_end", "ms_va_end":
		return p.convert(list, ctype.Void)
	case "va_copy", "ms_va_copy":
		p.expect(token.Comma)
		from := p.assignment()
		if !microsoft {
			from = p.asListArgument(from, 2)
		}
		from = p.vaListAddress(from, microsoft)
		if microsoft {
			return p.convert(p.assign(written, p.dereference(from, c.pos), c.pos), ctype.Void)
		}
		return p.builtinNode(ast.VaCopy, ctype.Void, c.pos, list, from)
	case "va_arg":
		return p.vaArg(c, list, microsoft)
	}
	for p.accept(token.Comma) {
		p.guarded(assigns, true)
	}
	if !p.tree.Variadic {
		p.errorf(c.pos, "'va_start' is used in a function without '...'")
	} else if microsoft != p.types.Signature(p.symbol(p.tree.Symbol).Type).Microsoft {
		p.errorf(c.pos, "'__builtin_ms_va_start' is for functions with 'ms_abi', and 'va_start' for the others")
	}
	return p.builtinNode(ast.VaStart, ctype.Void, c.pos, list)
}

func (p *Parser) vaArg(c *builtinCall, list ast.NodeID, microsoft bool) ast.NodeID {
	p.expect(token.Comma)
	pos := p.tok.Pos
	t, sizes := p.typeName()
	passed := p.types.PromoteArgument(t)
	if t == ctype.Invalid || list == bad {
		return bad
	} else if !p.isComplete(t) || p.types.Kind(t) > ctype.KindUnion {
		p.errorf(pos, "an argument cannot have type %s", p.quote(t))
		return bad
	} else if p.types.Size(passed) != p.types.Size(t) {
		p.warnf(diag.Varargs, pos, "%s is promoted to %s when passed through '...'", p.quote(t), p.quote(passed))
	}
	if !microsoft {
		return p.sequence(sizes, p.convert(p.builtinNode(ast.VaArg, passed, c.pos, list), t))
	}
	n := p.compoundAssign(ast.Add, p.dereference(list, pos), p.integer(8, ctype.Int, pos), pos, ast.Postfix)
	if !abi.FitsWord(p.types.Size(passed)) {
		n = p.reinterpreted(n, ctype.VoidPointer, pos)
	}
	return p.after(sizes, p.rvalue(p.reinterpreted(n, passed, pos), t.Unqualified()))
}

// reinterpreted is what a pointer points to, as a t whatever it was stored as.
func (p *Parser) reinterpreted(pointer ast.NodeID, t ctype.Type, pos source.Pos) ast.NodeID {
	return p.add(ast.Deref, p.types.NewTypedef(ctype.Typedef{Target: t, MayAlias: true}), pos, pointer, 0)
}

// An inline function that forwards its arguments with __builtin_va_arg_pack has
// no code of its own. Its calls go to variants, in which the arguments for the
// ellipsis are parameters, one variant for each list of their types.

// argumentPack is what the function being parsed knows of those arguments.
type argumentPack struct {
	used     source.Pos // where, if this is no variant
	stray    source.Pos // where __builtin_va_arg_pack() stands, until a call takes it
	standIn  ast.NodeID
	params   []ast.LocalID
	resolved bool // this is a variant
}

func (p *Parser) vaArgPack(c *builtinCall) ast.NodeID {
	pack := &p.argPack
	if p.cannotDefer(); !pack.resolved {
		pack.used = c.pos
	}
	n := p.integer(int64(len(pack.params)), ctype.Int, c.pos)
	if c.stem == "va_arg_pack_len" && pack.resolved {
		return n
	}
	if n = p.add(ast.Convert, ctype.Int, c.pos, n, 0); c.stem == "va_arg_pack" {
		p.checkPackTaken()
		pack.standIn, pack.stray = n, c.pos
	}
	return n
}

func (p *Parser) checkPackTaken() {
	if pos := p.argPack.stray; pos != source.NoPos {
		p.errorf(pos, "'__builtin_va_arg_pack' can only be the last argument of a call")
	}
}

// unpack replaces the pack at the end of the arguments p.stack[first:], and reports whether it was there.
func (p *Parser) unpack(first int) bool {
	pack, last := &p.argPack, len(p.stack)-1
	if pack.stray == source.NoPos || last < first || p.stack[last] != pack.standIn {
		return false
	}
	p.stack = p.stack[:last]
	for _, id := range pack.params {
		p.stack = append(p.stack, p.local(id, pack.stray))
	}
	pack.stray = source.NoPos
	return true
}

// receivePack gives a variant its parameters.
func (p *Parser) receivePack(types []ctype.Type) {
	p.argPack.resolved, p.tree.Variadic = true, false
	for _, t := range types {
		id := p.newLocal(t, p.tree.Pos)
		p.tree.Locals[id].IsParam = true
		p.tree.Params, p.argPack.params = append(p.tree.Params, id), append(p.argPack.params, id)
	}
}

// variantFor returns the callee that stands for the function id, given the arguments for its ellipsis.
func (p *Parser) variantFor(id ast.SymbolID, args []ast.NodeID, pos source.Pos) ast.NodeID {
	body := *p.symbols[id].body
	body.forwards, body.isVariant = false, true
	for _, arg := range args {
		t := p.types.Underlying(p.typeOf(arg))
		if p.types.Kind(t) == ctype.KindPointer {
			t = ctype.VoidPointer
		}
		body.packed = append(body.packed, t)
	}
	key := fmt.Sprint(id, body.packed)
	if p.variants[key] == 0 {
		p.variants[key] = p.newSymbol(*p.symbol(id))
		info := p.symbols[id]
		info.body, info.needed, info.mentioned = &body, false, true
		p.symbols[p.variants[key]] = info
	}
	// The call no longer needs the function itself.
	for i, ref := range slices.Backward(p.refs) {
		if ref == id && !p.symbols[id].needed {
			p.refs = slices.Delete(p.refs, i, i+1)
			break
		}
	}
	return p.value(p.symbolNode(p.variants[key], p.symbol(id).Type, pos))
}

// nameVariant gives a variant that has code of its own a name of its own.
func (p *Parser) nameVariant(id ast.SymbolID) {
	if sym := p.symbol(id); sym.Is(ast.Defined) {
		attributes := sym.Attributes()
		attributes.Label = p.spell(sym.Name) + "." + decimal(int64(len(p.unit.Defined)))
		sym.Extra, sym.Flags = &attributes, sym.Flags|ast.Internal
		p.list(id)
	}
}
