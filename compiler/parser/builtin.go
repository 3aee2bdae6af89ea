package parser

import (
	"math/bits"
	"strings"

	"gob/compiler/ast"
	"gob/compiler/constant"
	"gob/compiler/ctype"

	"gob/compiler/source"
	"gob/compiler/token"
	"gob/linker/object"
)

// builtinCall is one use of a builtin that is not a library function.
type builtinCall struct {
	name string // as written
	stem string // without its prefix or a suffix that gives a type
	pos  source.Pos
	args []ast.NodeID
	typ  ctype.Type // what the suffix says, or Invalid
}

// builtinSpec says how to parse and expand a builtin.
type builtinSpec struct {
	expand func(*Parser, *builtinCall) ast.NodeID
	// least and most bound its arguments, which are values, none bad. If most is
	// ownSyntax, expand parses what is between the parentheses.
	least, most int
}

const (
	ownSyntax = -1
	many      = 1 << 16
)

// findBuiltin fills in c for the builtin c.name; the result is zero if there is none.
func findBuiltin(c *builtinCall, arch object.Arch) builtinSpec {
	var ok bool
	if c.stem, ok = strings.CutPrefix(c.name, "__builtin_"); !ok {
		return findAtomic(c)
	}
	switch c.stem {
	case "va_start", "c23_va_start", "va_end", "va_copy", "va_arg":
		return builtinSpec{(*Parser).vaBuiltin, 0, ownSyntax}
	case "va_arg_pack", "va_arg_pack_len":
		return builtinSpec{(*Parser).vaArgPack, 0, 0}
	case "offsetof":
		return builtinSpec{(*Parser).offsetof, 0, ownSyntax}
	case "types_compatible_p":
		return builtinSpec{(*Parser).typesCompatible, 0, ownSyntax}
	case "choose_expr":
		return builtinSpec{(*Parser).chooseExpr, 0, ownSyntax}
	case "classify_type":
		return builtinSpec{(*Parser).classifyType, 0, ownSyntax}
	case "constant_p", "object_size", "dynamic_object_size":
		return builtinSpec{(*Parser).query, 0, ownSyntax}
	case "convertvector":
		return builtinSpec{(*Parser).convertVector, 0, ownSyntax}
	case "gob_lanes":
		return builtinSpec{(*Parser).laneOperation, 0, ownSyntax}
	case "shuffle":
		return builtinSpec{(*Parser).shuffle, 2, 3}
	case "shufflevector":
		return builtinSpec{(*Parser).shuffleVector, 3, many}
	case "tgmath":
		return builtinSpec{(*Parser).tgmath, 3, many}
	case "trap", "unreachable", "thread_pointer", "dwarf_cfa", "dwarf_sp_column", "LINE", "FILE", "FUNCTION":
		return builtinSpec{(*Parser).nullary, 0, 0}
	case "unwind_init":
		return builtinSpec{(*Parser).saveRegisters, 0, 0}
	case "eh_return_data_regno":
		return builtinSpec{(*Parser).exceptionRegister, 1, 1}
	case "expect":
		return builtinSpec{(*Parser).expectation, 2, 2}
	case "expect_with_probability":
		return builtinSpec{(*Parser).expectation, 3, 3}
	case "alloca":
		return builtinSpec{(*Parser).alloca, 1, 1}
	case "alloca_with_align":
		return builtinSpec{(*Parser).alloca, 2, 2}
	case "alloca_with_align_and_max":
		return builtinSpec{(*Parser).alloca, 3, 3}
	case "assoc_barrier":
		return builtinSpec{(*Parser).sameValue, 1, 1}
	case "setjmp":
		return builtinSpec{(*Parser).nonLocalJump, 1, 1}
	case "longjmp":
		return builtinSpec{(*Parser).nonLocalJump, 2, 2}
	case "prefetch":
		return builtinSpec{(*Parser).prefetch, 1, 3}
	case "frame_address", "return_address":
		return builtinSpec{(*Parser).frameAddress, 1, 1}
	case "assume_aligned":
		return builtinSpec{(*Parser).samePointer, 2, 3}
	case "extract_return_addr", "frob_return_addr":
		return builtinSpec{(*Parser).samePointer, 1, 1}
	case "bswap16", "bswap32", "bswap64", "bswap128":
		return builtinSpec{(*Parser).byteSwap, 1, 1}
	}
	if stem, ok := strings.CutSuffix(c.stem, "imax"); ok {
		c.stem = stem + "l"
	}
	if stem := strings.TrimSuffix(strings.TrimSuffix(c.stem, "l"), "l"); strings.Contains(" clz ctz popcount parity ffs clrsb ", " "+stem+" ") {
		c.stem, c.typ = stem, [...]ctype.Type{ctype.Int, ctype.Long, ctype.LongLong}[len(c.stem)-len(stem)]
		return builtinSpec{(*Parser).countBits, 1, 1}
	}
	if strings.Contains(c.stem, "_overflow") {
		return findOverflow(c)
	}
	if b, found := findInstruction(c.stem, arch); found {
		return builtinSpec{(*Parser).instruction, len(b.params), len(b.params)}
	}
	if spec := findAMD64(c); spec.expand != nil && arch == object.AMD64 {
		return spec
	}
	return findFloating(c)
}

// HasBuiltin answers __has_builtin.
func HasBuiltin(arch object.Arch, name string) bool {
	return findBuiltin(&builtinCall{name: name}, arch).expand != nil || librarySignature(strings.TrimPrefix(name, "__builtin_")) != ""
}

// builtin parses the rest of a use of an undeclared name, if it is a builtin.
func (p *Parser) builtin(name token.Name, pos source.Pos) (n ast.NodeID, ok bool) {
	c := &builtinCall{name: p.spell(name), pos: pos}
	spec := findBuiltin(c, p.types.Arch)
	if spec.expand == nil {
		return p.libraryBuiltin(name, pos)
	}
	if !p.accept(token.LParen) {
		p.errorf(pos, "the builtin '%s' must be called", c.name)
		return bad, true
	}
	if spec.most == ownSyntax {
		n = spec.expand(p, c)
		p.expect(token.RParen)
		return n, true
	}
	first := len(p.stack)
	p.arguments()
	c.args = p.stack[first:len(p.stack):len(p.stack)]
	valid := len(c.args) >= spec.least && len(c.args) <= spec.most
	if !valid {
		p.errorf(pos, "'%s' cannot take %d arguments", c.name, len(c.args))
	}
	for _, arg := range c.args {
		valid = valid && arg != bad
	}
	if valid {
		n = spec.expand(p, c)
		p.node(n).Flags |= ast.Explicit
	}
	p.stack = p.stack[:first]
	return n, true
}

// argument converts an argument to its parameter's type.
func (p *Parser) argument(c *builtinCall, i int, t ctype.Type) ast.NodeID {
	return p.assignable(c.args[i], t, use{kind: passing, argument: int32(i + 1)})
}

// constantArgument returns an argument that must be a constant from 0 to most.
func (p *Parser) constantArgument(c *builtinCall, i int, most int64) int64 {
	n := c.args[i]
	if p.isConstant(n) && p.kind(n).IsInteger() && p.saturated(n) >= 0 && p.saturated(n) <= most {
		return p.saturated(n)
	}
	p.errorf(p.first(n), "argument %d of '%s' must be a constant from 0 to %d", i+1, c.name, most)
	return 0
}

func (p *Parser) wrongArgument(c *builtinCall, i int, wanted string) ast.NodeID {
	n := c.args[i]
	p.errorf(p.first(n), "argument %d of '%s' must be %s, not %s", i+1, c.name, wanted, p.quote(p.typeOf(n))).Range(p.first(n), p.last(n))
	return bad
}

// runtimeSymbol refers to a function or variable of the compiler's runtime library.
func (p *Parser) runtimeSymbol(name string, t ctype.Type, c *builtinCall) ast.NodeID {
	kind := ast.Variable
	if p.types.Kind(t) == ctype.KindFunction {
		kind = ast.Function
	}
	return p.value(p.symbolNode(p.newSymbol(ast.Symbol{Name: p.names.Intern(name), Pos: c.pos, Type: t, Kind: kind}), t, c.pos))
}

func (p *Parser) offsetof(c *builtinCall) ast.NodeID {
	t, _ := p.typeName()
	p.expect(token.Comma)
	name, pos := p.identifier()
	n := bad
	if p.types.Kind(t).IsRecord() && p.isComplete(t) {
		n = p.memberNamed(p.dereference(p.zero(p.types.PointerTo(t), c.pos), c.pos), name, pos)
	} else if t != ctype.Invalid {
		p.errorf(c.pos, "offsetof needs a complete structure or union, not %s", p.quote(t))
	}
	return p.convert(p.addressOf(p.postfix(n), c.pos), ctype.SizeT)
}

func (p *Parser) typesCompatible(c *builtinCall) ast.NodeID {
	a, _ := p.typeName()
	p.expect(token.Comma)
	b, _ := p.typeName()
	return p.boolean(p.types.CompatibleUnqualified(a, b), c.pos)
}

func (p *Parser) chooseExpr(*builtinCall) ast.NodeID {
	cond := p.constantExpression("the condition of '__builtin_choose_expr'")
	truth, _ := p.truth(cond)
	var chosen ast.NodeID
	for _, live := range [...]bool{truth, !truth} {
		if p.expect(token.Comma); !live {
			p.guarded(assigns, true)
		} else if n := p.assignment(); cond != bad {
			chosen = n
		}
	}
	return chosen
}

func (p *Parser) classifyType(c *builtinCall) ast.NodeID {
	classes := [...]int64{
		ctype.KindBool: 1, ctype.KindInteger: 1, ctype.KindBitInteger: 18, ctype.KindPointer: 5, ctype.KindFloat: 8,
		ctype.KindComplex: 9, ctype.KindVector: -1, ctype.KindStruct: 12, ctype.KindUnion: 13,
	}
	return p.integer(classes[p.kind(p.guarded(assigns, true))], ctype.Int, c.pos)
}

func (p *Parser) nullary(c *builtinCall) ast.NodeID {
	switch c.stem {
	case "trap":
		p.reachable = false
		return p.builtinNode(ast.Trap, ctype.Void, c.pos)
	case "unreachable":
		p.reachable = false
		return p.builtinNode(ast.Unreachable, ctype.Void, c.pos)
	case "thread_pointer":
		return p.builtinNode(ast.ThreadPointer, ctype.VoidPointer, c.pos)
	case "dwarf_cfa":
		return p.builtinNode(ast.CanonicalFrame, ctype.VoidPointer, c.pos)
	case "dwarf_sp_column":
		return p.integer([...]int64{object.AMD64: 7, object.ARM64: 31}[p.types.Arch], ctype.UnsignedInt, c.pos)
	case "FUNCTION":
		return p.value(p.functionName(c.pos))
	}
	path, line := p.in.Positions.Line(c.pos)
	if c.stem == "LINE" {
		return p.integer(int64(line), ctype.Int, c.pos)
	}
	id := p.newString(append(append(p.textRoom(), path...), 0), ctype.Char.With(ctype.Const), c.pos)
	return p.value(p.symbolNode(id, p.symbol(id).Type, c.pos))
}

func (p *Parser) expectation(c *builtinCall) ast.NodeID {
	n, expected := p.argument(c, 0, ctype.Long), p.argument(c, 1, ctype.Long)
	switch {
	case !p.isConstant(expected):
		return p.after(expected, p.rvalue(n, ctype.Long))
	case p.isConstant(n):
		return n
	}
	return p.builtinNode(ast.Expect, ctype.Long, c.pos, n, expected)
}

func (p *Parser) alloca(c *builtinCall) ast.NodeID {
	for id := p.cleanup; id != 0 && !p.tree.Cleanups[id].KeepsStack; id = p.tree.Cleanups[id].Parent {
		p.tree.Cleanups[id].KeepsStack = true
	}
	align := int64(16)
	if len(c.args) > 1 {
		if align = p.constantArgument(c, 1, maxAlignment*8) / 8; align == 0 || align&(align-1) != 0 {
			p.errorf(p.first(c.args[1]), "an alignment in bits must be a power of 2, at least 8")
		}
	}
	return p.builtinNode(ast.Alloca, ctype.VoidPointer, c.pos, p.argument(c, 0, ctype.SizeT), p.integer(align, ctype.SizeT, c.pos))
}

func (p *Parser) prefetch(c *builtinCall) ast.NodeID {
	hints := [...]int64{0, 3}
	for i := 1; i < len(c.args); i++ {
		hints[i-1] = p.constantArgument(c, i, int64(2*i-1))
	}
	address := p.argument(c, 0, p.types.PointerTo(ctype.Void.With(ctype.Const|ctype.Volatile)))
	return p.builtinNode(ast.Prefetch, ctype.Void, c.pos, address, p.integer(hints[0], ctype.Int, c.pos), p.integer(hints[1], ctype.Int, c.pos))
}

func (p *Parser) frameAddress(c *builtinCall) ast.NodeID {
	id := ast.FrameAddress
	if c.stem == "return_address" {
		id = ast.ReturnAddress
	}
	return p.builtinNode(id, ctype.VoidPointer, c.pos, p.integer(p.constantArgument(c, 0, 1<<16), ctype.Int, c.pos))
}

// sameValue expands __builtin_assoc_barrier. gob never reassociates floating arithmetic.
func (p *Parser) sameValue(c *builtinCall) ast.NodeID {
	return p.rvalue(c.args[0], p.typeOf(c.args[0]).Unqualified())
}

func (p *Parser) samePointer(c *builtinCall) ast.NodeID {
	n := p.retype(p.argument(c, 0, ctype.ConstVoidPointer), ctype.VoidPointer, c.pos)
	for _, other := range c.args[1:] {
		if !p.isConstant(other) {
			n = p.after(other, n)
		}
	}
	return n
}

func (p *Parser) byteSwap(c *builtinCall) ast.NodeID {
	var size int64
	for size = 2; c.stem != "bswap"+decimal(size*8); {
		size *= 2
	}
	t := ctype.IntegerOfSize(size, false)
	return p.swapBytes(p.argument(c, 0, t), t, c.pos)
}

func (p *Parser) swapBytes(n ast.NodeID, t ctype.Type, pos source.Pos) ast.NodeID {
	size := p.types.Size(t)
	switch {
	case size == 16:
		var before ast.NodeID
		n = p.once(&before, n)
		shift := func(op ast.Op, n ast.NodeID) ast.NodeID { return p.binary(op, n, p.integer(64, ctype.Int, pos), pos) }
		half := func(n ast.NodeID) ast.NodeID {
			return p.convert(p.swapBytes(p.convert(n, ctype.UnsignedLong), ctype.UnsignedLong, pos), t)
		}
		return p.after(before, p.binary(ast.Or, shift(ast.Shl, half(n)), half(shift(ast.Shr, n)), pos))
	case p.isConstant(n):
		return p.constant(constant.Uint(bits.ReverseBytes64(p.bits(n).Low)>>(64-8*size)), t, pos)
	}
	return p.builtinNode(ast.ByteSwap, t, pos, n)
}

func (p *Parser) countBits(c *builtinCall) ast.NodeID {
	t, pos := p.types.Unsigned(c.typ), c.pos
	width := p.types.Width(t)
	count := func(id ast.BuiltinID, n ast.NodeID) ast.NodeID {
		if !p.isConstant(n) {
			return p.builtinNode(id, ctype.Int, pos, n)
		}
		v := p.bits(n).Low
		counts := [...]int{width - bits.Len64(v), min(bits.TrailingZeros64(v), width), bits.OnesCount64(v)}
		return p.integer(int64(counts[id-ast.LeadingZeros]), ctype.Int, pos)
	}
	with := func(n ast.NodeID, op ast.Op, v int) ast.NodeID {
		return p.binary(op, n, p.integer(int64(v), ctype.Int, pos), pos)
	}
	switch c.stem {
	case "clz":
		return count(ast.LeadingZeros, p.argument(c, 0, t))
	case "ctz":
		return count(ast.TrailingZeros, p.argument(c, 0, t))
	case "popcount":
		return count(ast.PopCount, p.argument(c, 0, t))
	case "parity":
		return with(count(ast.PopCount, p.argument(c, 0, t)), ast.And, 1)
	}
	var before ast.NodeID
	n := p.once(&before, p.argument(c, 0, c.typ))
	if c.stem == "ffs" {
		return p.after(before, p.choose(n, with(count(ast.TrailingZeros, p.convert(n, t)), ast.Add, 1), p.boolean(false, pos), pos))
	}
	magnitude := p.convert(p.binary(ast.Xor, n, with(n, ast.Shr, width-1), pos), t)
	return p.after(before, count(ast.LeadingZeros, with(with(magnitude, ast.Shl, 1), ast.Or, 1)))
}
