package lower

import (
	"math/bits"

	"gob/compiler/ast"
	"gob/compiler/ctype"
	"gob/compiler/instrument/sanitize"
	"gob/compiler/ir"
)

// This file has the checks of UndefinedBehaviorSanitizer on pointers.

// pointerChecks is the part of the walk that evaluates pointers and lvalues under a sanitizer.
type pointerChecks struct {
	*Lowerer
	// addressed is the lvalue whose address alone is wanted, and element the pointer that must be to an element.
	addressed, element ast.NodeID
}

const typeMismatch = "__ubsan_handle_type_mismatch_v1_abort"

// used is place for an lvalue that is about to be used.
func (l *Lowerer) used(id ast.NodeID, use sanitize.Use) place {
	p := l.place(id)
	if l.checks != 0 {
		l.pointers.checkUse(id, p, use)
	}
	return p
}

func (c *pointerChecks) checkUse(id ast.NodeID, p place, use sanitize.Use) {
	n, outer := c.tree.Node(id), c.pos
	c.placeReports(n)
	if n.Op == ast.Deref && n.Flags&ast.Stated != 0 && !c.isPlainlyValid(n.A, n.Type) {
		c.checkPointer(c.address(p), n.Type, c.types.Align(n.Type), use)
	}
	if c.checks.Has(sanitize.ObjectSize) && c.options.Optimize && use <= sanitize.Store && n.Op != ast.Local {
		c.checkObjectSize(p, use)
	}
	c.pos = outer
}

// isPlainlyValid reports whether a pointer is to a variable of type t, or to an element of an array of those.
func (c *pointerChecks) isPlainlyValid(pointer ast.NodeID, t ctype.Type) bool {
	n := c.tree.Node(pointer)
	if n.Op == ast.PtrAdd && n.Flags&ast.Stated != 0 {
		n = c.tree.Node(n.A)
	}
	if n.Op != ast.Addr {
		return false
	}
	object := c.tree.Node(n.A)
	if object.Op == ast.Deref || object.Op == ast.Global && c.unit.Symbol(ast.SymbolID(object.A)).Is(ast.Weak) {
		return false
	}
	// A member of a packed record may be misaligned, and its record has been checked.
	return c.types.Align(object.Type) >= c.types.Align(t)
}

// checkPointer reports one that is null or misaligned.
func (c *pointerChecks) checkPointer(pointer ir.Value, t ctype.Type, align int64, use sanitize.Use) {
	if !c.checks.Has(sanitize.Alignment) {
		align = 1
	}
	options, check := &c.options.Sanitize, sanitize.Null
	describe := func() []ir.Value { return c.describeMismatch(pointer, t, align, use) }
	const pair = sanitize.Null | sanitize.Alignment
	var bad ir.Value
	switch {
	case align > 1 && c.checks.Has(sanitize.Null) && bits.OnesCount32(uint32(options.Recover&pair)) != 1 &&
		options.Trap == 0:
		// The mask of the bits up to the lowest that is set is small if that is too low, and -1 if there is none.
		bad = c.compareTo(ir.SignedLess, c.binary(ir.Xor, c.immediate(ir.Sub, pointer, 1), pointer), 2*align-1)
	case c.checks.Has(sanitize.Null):
		c.reportIf(c.compareTo(ir.Equal, pointer, 0), check, typeMismatch, describe)
		fallthrough
	default:
		if align == 1 {
			return
		}
		bad, check = c.compareTo(ir.NotEqual, c.immediate(ir.And, pointer, align-1), 0), sanitize.Alignment
	}
	c.reportIf(bad, check, typeMismatch, describe)
}

func (c *pointerChecks) describeMismatch(pointer ir.Value, t ctype.Type, align int64, use sanitize.Use) []ir.Value {
	record := c.record(t)
	c.records.word(uint64(bits.TrailingZeros64(uint64(align))) | uint64(use)<<8)
	return []ir.Value{record, pointer}
}

// checkObjectSize reports an access past the end of an object whose size the optimiser finds out.
func (c *pointerChecks) checkObjectSize(p place, use sanitize.Use) {
	size, start := c.types.Size(p.typ), p.base
	if p.bits.Width != 0 {
		size = int64(p.bits.Shift+p.bits.Width+7) / 8
	}
	for c.fn.Insts[start].Op == ir.Add {
		start = c.fn.Insts[start].A
	}
	room, known := c.sizes[start]
	limit := c.long(room)
	if !known {
		limit = c.emit(ir.Inst{Op: ir.ObjectSize, Type: ir.I64, A: start})
	}
	address := c.address(p)
	end := c.immediate(ir.Add, c.binary(ir.Sub, address, start), size)
	bad := c.both(c.compare(ir.SignedGreater, end, limit), c.compareTo(ir.SignedGreaterEqual, limit, 0))
	c.reportIf(bad, sanitize.ObjectSize, typeMismatch,
		func() []ir.Value { return c.describeMismatch(address, p.typ, 1, use) })
}

// advanced is pointee for a PtrAdd.
func (c *pointerChecks) advanced(id ast.NodeID, n *ast.Node) place {
	isElement := c.element == id
	if n.Flags&ast.Stated != 0 && c.types.Kind(c.types.Elem(c.tree.Node(n.A).Type)).IsArray() {
		c.element = n.A
	}
	p := c.pointee(n.A)
	bytes := c.byteCount(n.B)
	outer := c.pos
	c.placeReports(n)
	_, isConstant := c.constantOf(bytes)
	isBounded := c.checks.Has(sanitize.Bounds) && n.Flags&ast.Stated != 0 && c.checkBounds(n, bytes, isElement)
	if c.checks.Has(sanitize.PointerOverflow) && !isBounded && (!isElement || !isConstant) {
		base := c.address(p)
		p.base, p.offset, bytes = c.checkedAdvance(base, bytes), 0, c.long(0)
	}
	c.pos = outer
	return c.advance(p, bytes)
}

// byteCount evaluates the second operand of a PtrAdd, whose scaling is not the source's own arithmetic.
func (c *pointerChecks) byteCount(id ast.NodeID) ir.Value {
	n := c.tree.Node(id)
	if n.Op == ast.Mul && n.Flags&ast.Exact != 0 {
		index := c.expr(n.A)
		return c.arithmetic(ast.Mul, 0, c.types.SizeT, index, c.expr(n.B)).lo
	}
	return c.expr(id).lo
}

// checkedAdvance adds bytes to a pointer, and reports it if that wraps round.
func (c *pointerChecks) checkedAdvance(base, bytes ir.Value) ir.Value {
	sum := c.binary(ir.Add, base, bytes)
	step, known := c.constantOf(bytes)
	var bad ir.Value
	switch {
	case !c.checks.Has(sanitize.PointerOverflow) || c.options.WrapSigned || known && step == 0:
		return sum
	case !known:
		bad = c.compare(ir.NotEqual, c.compare(ir.UnsignedLess, sum, base), c.compareTo(ir.SignedLess, bytes, 0))
	case step > 0:
		bad = c.compare(ir.UnsignedLess, sum, base)
	default:
		bad = c.compare(ir.UnsignedGreater, sum, base)
	}
	c.reportIf(bad, sanitize.PointerOverflow, "__ubsan_handle_pointer_overflow_abort",
		func() []ir.Value { return []ir.Value{c.record(), base, sum} })
	return sum
}

// subscripted gives the type of the array that a PtrAdd moves within, if it has a length to keep to.
func (c *pointerChecks) subscripted(n *ast.Node) ctype.Type {
	base := c.tree.Node(n.A)
	array := c.types.Elem(base.Type)
	if base.Op == ast.Addr {
		array = c.tree.Node(base.A).Type
	}
	switch {
	case !c.types.Kind(array).IsArray() || !c.types.IsComplete(array):
	case c.types.Size(c.types.Elem(array)) != c.types.Size(c.types.Elem(n.Type)):
	case c.types.Kind(c.types.Elem(array)) != c.types.Kind(c.types.Elem(n.Type)):
	case base.Op != ast.Addr || !c.mayBeFlexible(base.A):
		return array
	}
	return ctype.Invalid
}

// mayBeFlexible reports whether an array ends an object that may be larger than its type.
func (c *pointerChecks) mayBeFlexible(array ast.NodeID) bool {
	n := c.tree.Node(array)
	if n.Op != ast.Member || c.checks.Has(sanitize.BoundsStrict) && c.types.Size(n.Type) > 0 {
		return false
	}
	for ; n.Op == ast.Member; n = c.tree.Node(n.A) {
		record := c.tree.Node(n.A).Type
		last := c.types.Record(record).First + ctype.FieldID(c.types.Record(record).Count) - 1
		if c.types.Kind(record) == ctype.KindStruct && ctype.FieldID(n.B) != last {
			return false
		}
	}
	return n.Op == ast.Deref
}

// checkBounds reports a subscript outside its array, and whether there is one to check against.
func (c *pointerChecks) checkBounds(n *ast.Node, bytes ir.Value, isElement bool) bool {
	array := c.subscripted(n)
	if array == ctype.Invalid || c.types.Size(c.types.InnermostElement(array)) == 0 {
		return false
	}
	outside := ir.UnsignedGreater
	if isElement {
		outside = ir.UnsignedGreaterEqual
	}
	c.reportIf(c.compare(outside, bytes, c.sizeOf(array)), sanitize.Bounds, "__ubsan_handle_out_of_bounds_abort",
		func() []ir.Value {
			index := c.binary(ir.SignedDiv, bytes, c.sizeOf(c.types.Elem(array)))
			return []ir.Value{c.record(array, c.types.PtrdiffT), index}
		})
	return true
}

func (c *pointerChecks) sizeOf(t ctype.Type) ir.Value {
	if c.types.Kind(t) == ctype.KindVLA {
		return c.loadWord(ir.I64, c.localSlot(ast.LocalID(c.types.VLA(t).SizeLocal)), 0)
	}
	return c.long(c.types.Size(t))
}

// checkArguments reports null pointers for the parameters that a callee's attribute says take none.
func (c *pointerChecks) checkArguments(call *ast.Node, args []ast.NodeID, values []value) {
	target := c.tree.Node(call.A)
	if target.Op != ast.Addr || c.tree.Node(target.A).Op != ast.Global {
		return
	}
	callee := c.unit.Symbol(ast.SymbolID(c.tree.Node(target.A).A))
	for i, arg := range args {
		n := c.tree.Node(arg)
		if callee.Attributes().Nonnull>>i&1 == 0 || c.types.Kind(n.Type) != ctype.KindPointer || n.Op == ast.Addr {
			continue
		}
		isNull := c.compareTo(ir.Equal, values[c.evaluationOrder(call, i, len(args))].lo, 0)
		c.reportIf(isNull, sanitize.NonnullAttribute, "__ubsan_handle_nonnull_arg_abort", func() []ir.Value {
			record := c.record()
			c.addLocation(c.records, callee.Pos)
			c.records.word(uint64(i + 1))
			return []ir.Value{record}
		})
	}
}

// checkResult does the same for a function's result.
func (c *pointerChecks) checkResult(v ir.Value) {
	symbol := c.unit.Symbol(c.tree.Symbol)
	if !symbol.Attributes().ReturnsNonnull || c.typeOf(v) != ir.I64 {
		return
	}
	c.reportIf(c.compareTo(ir.Equal, v, 0), sanitize.ReturnsNonnull, "__ubsan_handle_nonnull_return_v1_abort",
		func() []ir.Value {
			statement, outer := c.record(), c.pos
			c.pos = symbol.Pos
			attribute := c.record()
			c.pos = outer
			return []ir.Value{attribute, statement}
		})
}

// checkDynamicType has libubsan look at an object's virtual table, unless its cache has seen that one for this class.
func (c *pointerChecks) checkDynamicType(pointer ir.Value, t ctype.Type, use sanitize.Use, typeInfo ast.SymbolID) {
	const cacheSize, mixer = 128, 0x5851F42D4C957F2D
	table := c.load(place{base: pointer, typ: ctype.VoidPointer}).lo
	hash := c.binary(ir.Add, c.immediate(ir.Mul, table, mixer), c.symbolAddress(typeInfo))
	hash = c.binary(ir.Xor, hash, c.immediate(ir.UnsignedShr, hash, 40))
	entry := c.immediate(ir.Shl, c.immediate(ir.And, hash, cacheSize-1), 3)
	cached := c.loadWord(ir.I64, c.binary(ir.Add, c.refAddress(c.runtimeSymbol("__ubsan_vptr_type_cache")), entry), 0)
	c.detour(c.compare(ir.NotEqual, cached, hash), func() {
		handler := "__ubsan_handle_dynamic_type_cache_miss_abort"
		if c.options.Sanitize.Recover.Has(sanitize.Vptr) {
			handler = "__ubsan_handle_dynamic_type_cache_miss"
		}
		record := c.record(t)
		c.records.pointer(c.symbol(typeInfo), 0)
		c.records.word(uint64(use))
		c.callHook(handler, 0, record, pointer, hash)
	})
}

// builtin lowers one of the checks that a front end asks for.
func (c *pointerChecks) builtin(id ast.BuiltinID, n *ast.Node, args []ast.NodeID) value {
	v, outer := c.expr(args[0]), c.pos
	c.placeReports(n)
	switch {
	case id == ast.CheckLength && c.checks.Has(sanitize.VLABound):
		c.checkLength(v, n.Type)
	case id == ast.CheckRange && c.checks.Has(sanitize.Enum):
		c.checkRange(sanitize.Enum, v.lo, n.Type, c.intConstant(args[1]), c.intConstant(args[2]))
	case id == ast.CheckPointer:
		c.checkPointer(v.lo, c.types.Elem(n.Type), c.intConstant(args[2]), sanitize.Use(c.intConstant(args[1])))
	case id == ast.CheckDynamicType && c.checks.Has(sanitize.Vptr&^c.options.Sanitize.Trap):
		use, typeInfo := sanitize.Use(c.intConstant(args[1])), ast.SymbolID(c.intConstant(args[2]))
		c.checkDynamicType(v.lo, c.types.Elem(n.Type), use, typeInfo)
	}
	c.pos = outer
	return v
}

// placeReports makes reports name the place of a node, if it has one.
func (l *Lowerer) placeReports(n *ast.Node) {
	if n.Pos != 0 {
		l.pos = n.Pos
	}
}

// checkedOperation evaluates one of the operators from Add to Shr, whose first operand is a.
func (l *Lowerer) checkedOperation(n *ast.Node, a value) value {
	right := l.rightOperand(n.Op, n.B)
	isPointer := func(id ast.NodeID) bool {
		cast := l.tree.Node(id)
		return cast.Op == ast.Convert && cast.Flags&ast.Explicit == 0 &&
			l.types.Kind(l.tree.Node(cast.A).Type) == ctype.KindPointer
	}
	switch {
	case n.Op == ast.Sub && isPointer(n.A) && isPointer(n.B):
		if l.checks.Has(sanitize.PointerSubtract) {
			l.callHook("__sanitizer_ptr_sub", 0, a.lo, right.value.lo)
		}
	case l.types.Kind(n.Type) == ctype.KindVector && n.Op <= ast.Mul:
		l.placeReports(n)
		l.checkLanes(n.Op, n.Type, a, right.value)
	case n.Flags&ast.Exact == 0 && l.types.Kind(n.Type).IsReal():
		outer := l.pos
		l.placeReports(n)
		result := l.checkedArithmetic(n.Op, n.Type, a, right)
		l.pos = outer
		return result
	}
	return l.arithmetic(n.Op, n.Flags, n.Type, a, right.value)
}

// rightOperand evaluates that of op. A shift's count is taken before it is converted to the other operand's type.
func (l *Lowerer) rightOperand(op ast.Op, id ast.NodeID) operand {
	n := l.tree.Node(id)
	if (op == ast.Shl || op == ast.Shr) && n.Op == ast.Convert && n.Flags&ast.Explicit == 0 && !l.options.IsCXX {
		written := l.tree.Node(n.A).Type
		if l.types.Kind(written) == ctype.KindInteger && l.types.Size(written) >= 4 {
			return operand{l.expr(n.A), written}
		}
	}
	return operand{l.expr(id), n.Type}
}
