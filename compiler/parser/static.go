package parser

import (
	"bytes"
	"cmp"
	"slices"

	"gob/compiler/ast"
	"gob/compiler/constant"
	"gob/compiler/ctype"
)

// initializeStatic parses the initialiser of a static object, and gives it its data.
func (p *Parser) initializeStatic(id ast.SymbolID, init *initializer) {
	sym, inStatic := *p.symbol(id), p.inStatic
	init.data, init.constexpr, p.inStatic = &ast.Data{}, p.symbols[id].constexpr, true
	t := p.initialize(init, sym.Type, sym.Pos)
	p.inStatic, p.refs = inStatic, p.refs[:init.refs]

	data := init.data
	data.Size = p.types.Size(t) + init.flexible
	switch {
	case init.flexible == 0 || init.refused:
	case sym.Name == 0:
		p.errorf(sym.Pos, "a compound literal's flexible array member cannot be initialized")
	default:
		p.extension(sym.Pos, "initializing a flexible array member")
	}
	if len(init.erasures) > 0 {
		data.Relocs = survivors(data.Relocs, init.erasures, func(r ast.Reloc) (int64, int64) { return r.Offset, 1 })
		slices.SortFunc(data.Relocs, func(a, b ast.Reloc) int { return cmp.Compare(a.Offset, b.Offset) })
	}
	p.symbol(id).Type = t
	p.setData(id, data)
}

// reach returns size bytes of data at offset, extending it if need be.
func reach(data *ast.Data, offset, size int64) []byte {
	// Growing by doubling leaves the spare pages untouched, and less garbage than append does.
	end := offset + size
	if end > int64(cap(data.Bytes)) {
		data.Bytes = append(make([]byte, 0, max(end+end/8, 2*int64(cap(data.Bytes)), 32)), data.Bytes...)
	}
	data.Bytes = data.Bytes[:max(end, int64(len(data.Bytes)))]
	return data.Bytes[offset : offset+size]
}

// storeStatic writes an evaluated item over zeros, or reports that it is not constant.
func (p *Parser) storeStatic(data *ast.Data, item ast.InitItem) bool {
	if !p.encode(data, item) {
		p.errorf(p.first(item.Value), "the initializer of a static object must be constant").Range(p.first(item.Value), p.last(item.Value))
		return false
	}
	return true
}

func (p *Parser) encode(data *ast.Data, item ast.InitItem) bool {
	n := *p.node(item.Value)
	size, kind := p.types.Size(n.Type), p.types.Kind(n.Type)
	part := func(offset int64, value ast.NodeID) bool {
		return p.encode(data, ast.InitItem{Offset: item.Offset + offset, Value: p.evaluate(value)})
	}
	switch {
	case item.Bits.Swapped:
		unit := reach(data, item.Offset, p.itemSize(item))
		item.Bits.Swapped = false
		slices.Reverse(unit)
		ok := n.Op == ast.Const && p.encode(data, item)
		slices.Reverse(unit)
		return ok
	case n.Op == ast.Const && item.Bits.Width != 0:
		unit, v := reach(data, item.Offset, int64(item.Bits.Bytes)), p.bits(item.Value)
		for i := range uint(item.Bits.Width) {
			at := uint(item.Bits.Shift) + i
			unit[at/8] = unit[at/8]&^(1<<(at%8)) | byte(v.Shr(i, false).Low&1)<<(at%8)
		}
	case n.Op == ast.Const:
		if v := p.bits(item.Value); !v.IsZero() {
			v.Store(reach(data, item.Offset, size))
		}
	case item.Bits.Width != 0:
		return false
	case n.Op == ast.MakeComplex:
		return part(0, n.A) && part(size/2, n.B)
	case n.Op == ast.Bitcast:
		return part(0, n.A)
	case n.Op == ast.Comma && p.isConstant(n.A) && !kind.IsScalar():
		return part(0, n.B)
	case n.Op == ast.Literal && p.node(n.A).C == 1 && kind == ctype.KindUnion:
		return part(0, p.tree.Items(p.node(n.A))[0].Value)
	case p.isLvalue(item.Value):
		return p.copyConstant(data, item.Offset, item.Value)
	default:
		r, ok := p.relocatable(item.Value)
		if !ok || r.Minus == 0 && size != 8 || size > 8 {
			return false
		}
		r.Offset, r.Size = item.Offset, uint8(size)
		reach(data, item.Offset, size)
		data.Relocs = append(roomy(data.Relocs), r)
	}
	return true
}

// constantObject finds the data of an lvalue that can never change.
func (p *Parser) constantObject(n ast.NodeID) (data *ast.Data, offset int64) {
	r, ok := p.locate(n)
	sym, size := p.symbol(r.Symbol), p.itemSize(ast.InitItem{Value: n})
	if f := p.bitField(n); f != nil {
		size = int64(f.Bits.Bytes)
	}
	if !ok || r.Label != 0 || sym.Data == nil || sym.Is(ast.Weak) || p.typeOf(n).Has(ctype.Volatile) ||
		p.noLoads || !sym.Is(ast.ReadOnly) && sym.Name != 0 || r.Addend < 0 || r.Addend+size > sym.Data.Size {
		return nil, 0
	}
	if p.hasBigEndian && p.kind(n).IsArithmetic() && p.types.Kind(p.innermostElement(sym.Type)).IsRecord() {
		return nil, 0 // its bytes may be in the other order
	}
	return sym.Data, r.Addend
}

// window returns the bytes and relocations within a part of data. The bytes may stop short.
func window(data *ast.Data, offset, size int64) ([]byte, []ast.Reloc) {
	search := func(at int64) int {
		i, _ := slices.BinarySearchFunc(data.Relocs, at, func(r ast.Reloc, at int64) int { return cmp.Compare(r.Offset, at) })
		return i
	}
	end := int64(len(data.Bytes))
	return data.Bytes[min(offset, end):min(offset+size, end)], data.Relocs[search(offset-7):search(offset+size)]
}

func (p *Parser) copyConstant(data *ast.Data, at int64, n ast.NodeID) bool {
	from, offset := p.constantObject(n)
	if from == nil {
		return false
	}
	size := p.types.Size(p.typeOf(n))
	text, relocs := window(from, offset, size)
	if !p.spendCopies(int64(len(relocs)), p.pos(n)) {
		return false
	}
	copy(reach(data, at, int64(len(text))), text)
	for _, r := range relocs {
		if r.Offset < offset || r.Offset+int64(r.Size) > offset+size {
			return false
		}
		r.Offset += at - offset
		data.Relocs = append(data.Relocs, r)
	}
	return true
}

// load returns the constant in a scalar lvalue that can never change, or bad.
func (p *Parser) load(n ast.NodeID) ast.NodeID {
	t, pos := p.typeOf(n).Unqualified(), p.pos(n)
	data, offset := p.constantObject(n)
	if data == nil || !p.types.Kind(t).IsScalar() {
		return bad
	}
	size, width, shift := p.types.Size(t), p.types.Width(t), uint(0)
	if f := p.bitField(n); f != nil {
		size, width, shift = int64(f.Bits.Bytes), int(f.Bits.Width), uint(f.Bits.Shift)
	}
	text, relocs := window(data, offset, size)
	switch kind := p.types.Kind(t); {
	case len(relocs) > 0:
		return bad
	case kind == ctype.KindComplex:
		half, elem := min(int64(len(text)), size/2), p.types.Elem(t)
		part := func(text []byte) ast.NodeID {
			if p.types.Kind(elem) == ctype.KindFloat {
				return p.constant(constant.Load(text), elem, pos)
			}
			return p.wrapped(constant.Load(text), elem, pos)
		}
		return p.add(ast.MakeComplex, t, pos, part(text[:half]), part(text[half:]))
	case kind == ctype.KindFloat:
		return p.constant(constant.Load(text), t, pos)
	}
	return p.constant(constant.Load(text).Shr(shift, false).Truncate(width, p.types.IsSigned(t)), t, pos)
}

// evaluate folds n further than C requires, as GCC does for a static initialiser:
// it reads constant objects, and knows that the address of an object is not null.
func (p *Parser) evaluate(id ast.NodeID) ast.NodeID {
	n := *p.node(id)
	switch op := n.Op; {
	case op == ast.Const, op == ast.Addr:
	case op == ast.Real || op == ast.Imag:
		return p.complexPart(op, p.evaluate(n.A), n.Pos)
	case op >= ast.Global && op <= ast.Lane:
		if loaded := p.load(id); loaded != bad {
			return loaded
		}
	case op == ast.Convert && p.types.Kind(n.Type) == ctype.KindBool:
		return p.retype(p.evaluateCondition(n.A), n.Type, n.Pos)
	case op == ast.Convert:
		return p.retype(p.evaluate(n.A), n.Type, n.Pos)
	case op == ast.Neg || op == ast.BitNot:
		return p.negate(op, p.evaluate(n.A), n.Pos)
	case op == ast.Not:
		return p.not(p.evaluateCondition(n.A), n.Pos)
	case op == ast.LogAnd || op == ast.LogOr:
		return p.combineConditions(op, p.evaluateCondition(n.A), p.evaluateCondition(n.B), n.Pos)
	case op == ast.Cond:
		if truth, known := p.truth(p.evaluateCondition(n.A)); known && truth {
			return p.evaluate(n.B)
		} else if known {
			return p.evaluate(n.C)
		}
	case op == ast.MakeComplex:
		return p.add(op, n.Type, n.Pos, p.evaluate(n.A), p.evaluate(n.B))
	case op >= ast.Add && op <= ast.Ge:
		return p.evaluateBinary(n)
	}
	return id
}

func (p *Parser) evaluateCondition(n ast.NodeID) ast.NodeID {
	n = p.evaluate(n)
	local, _ := p.placeInFrame(n)
	r, ok := p.relocatable(n)
	if local != 0 || ok && r.Symbol != 0 && r.Minus == 0 && !p.symbol(r.Symbol).Is(ast.Weak) {
		return p.boolean(true, p.pos(n))
	}
	return n
}

// placeInFrame returns the automatic variable that an evaluated address is in, or zero, and the offset there.
func (p *Parser) placeInFrame(id ast.NodeID) (local ast.LocalID, offset int64) {
	for isObject := false; ; id = p.node(id).A {
		n := p.node(id)
		switch {
		case isObject && n.Op == ast.Local:
			return ast.LocalID(n.A), offset
		case isObject && n.Op == ast.Member:
			offset += p.types.Field(ctype.FieldID(n.B)).Offset
		case isObject && n.Op == ast.Deref, !isObject && n.Op == ast.Addr:
			isObject = !isObject
		case !isObject && n.Op == ast.PtrAdd && p.isConstant(n.B):
			offset += p.saturated(n.B)
		case isObject || n.Op != ast.Convert || p.types.Size(n.Type) != 8 || p.kind(id) == ctype.KindFloat:
			return 0, 0
		}
	}
}

func (p *Parser) evaluateBinary(n ast.Node) ast.NodeID {
	left, right, t := p.evaluate(n.A), p.evaluate(n.B), n.Type
	if n.Op.IsComparison() {
		t = p.typeOf(left).Unqualified()
	}
	if (n.Op == ast.Sub || n.Op.IsComparison()) && (!p.isConstant(left) || !p.isConstant(right)) {
		a, aOK := p.relocatable(left)
		b, bOK := p.relocatable(right)
		x, xOffset := p.placeInFrame(left)
		y, yOffset := p.placeInFrame(right)
		switch {
		case x != 0 && x == y:
			left, right = p.integer(xOffset, t, n.Pos), p.integer(yOffset, t, n.Pos)
		case x != 0 && n.Op != ast.Sub && bOK && b == ast.Reloc{}:
			left = p.integer(1, t, n.Pos)
		case y != 0 && n.Op != ast.Sub && aOK && a == ast.Reloc{}:
			right = p.integer(1, t, n.Pos)
		case !aOK || !bOK || a.Minus|b.Minus != 0:
		case a.Symbol == b.Symbol && a.Label == b.Label:
			left, right = p.integer(a.Addend, t, n.Pos), p.integer(b.Addend, t, n.Pos)
		case n.Op != ast.Sub && (a == ast.Reloc{} || b == ast.Reloc{}):
			left, right = p.convert(p.evaluateCondition(left), t), p.convert(p.evaluateCondition(right), t)
		}
	}
	return p.operate(n.Op, t, left, right, n.Pos)
}

// relocatable returns an evaluated integer or pointer as something that the linker can compute.
func (p *Parser) relocatable(id ast.NodeID) (r ast.Reloc, ok bool) {
	n := *p.node(id)
	kind := p.types.Kind(n.Type)
	if kind != ctype.KindInteger && kind != ctype.KindPointer {
		return r, false
	}
	switch n.Op {
	case ast.Const:
		return ast.Reloc{Addend: int64(n.Low())}, true
	case ast.Addr:
		return p.locate(n.A)
	case ast.LabelAddr:
		return ast.Reloc{Symbol: p.tree.Symbol, Label: ast.LabelID(n.A)}, true
	case ast.Convert:
		r, ok = p.relocatable(n.A)
		return r, ok && (p.types.Size(n.Type) == 8 || r.Minus != 0)
	case ast.Add, ast.PtrAdd, ast.Sub:
		a, aOK := p.relocatable(n.A)
		b, bOK := p.relocatable(n.B)
		switch {
		case n.Op != ast.Sub && a.Symbol == 0:
			a, b = b, a
		case n.Op == ast.Sub && a.Label != 0 && b.Label != 0 && a.Minus|b.Minus == 0:
			a.Minus, b.Symbol = b.Label, 0
		}
		if n.Op == ast.Sub {
			b.Addend = -b.Addend
		}
		a.Addend += b.Addend
		return a, aOK && bOK && b.Symbol == 0
	case ast.Global, ast.Member, ast.Deref:
		if data, offset := p.constantObject(id); data != nil && p.types.Size(n.Type) == 8 {
			if _, relocs := window(data, offset, 8); len(relocs) == 1 && relocs[0].Offset == offset {
				return relocs[0], true
			}
		}
	}
	return r, false
}

// locate returns the address of an lvalue, if the linker can compute it.
func (p *Parser) locate(id ast.NodeID) (r ast.Reloc, ok bool) {
	switch n := *p.node(id); n.Op {
	case ast.Global:
		sym := p.symbol(ast.SymbolID(n.A))
		return ast.Reloc{Symbol: ast.SymbolID(n.A)}, !sym.Is(ast.ThreadLocal) && sym.Attributes().Register == ""
	case ast.Deref:
		return p.relocatable(p.evaluate(n.A))
	case ast.Member:
		r, ok = p.locate(n.A)
		r.Addend += p.types.Field(ctype.FieldID(n.B)).Offset
	case ast.Real:
		return p.locate(n.A)
	case ast.Imag:
		r, ok = p.locate(n.A)
		r.Addend += p.types.Size(n.Type)
	case ast.Lane:
		if index := p.evaluate(n.B); p.isConstant(index) {
			r, ok = p.locate(n.A)
			r.Addend += p.saturated(index) * p.types.Size(n.Type)
		}
	}
	return r, ok
}

// checkExact requires that a constexpr object holds the very value it was given.
func (p *Parser) checkExact(given, converted ast.NodeID) {
	if p.hasExcess(given) {
		given, converted = p.unrounded(given), p.evaluate(converted)
	}
	if !p.isConstant(given) || !p.isConstant(converted) || !p.kind(given).IsReal() {
		return
	}
	from, to := p.typeOf(given), p.typeOf(converted)
	exact := p.bits(p.convert(converted, from)) == p.bits(given)
	if p.types.Kind(to).IsInteger() {
		exact = p.types.Kind(from).IsInteger() && p.bits(converted) == p.bits(given)
	}
	if !exact {
		p.errorf(p.first(given), "a constexpr object of type %s cannot hold this value exactly", p.quote(to))
	}
}

// stringAt returns the text of the narrow string literal that n points to, up to
// its first zero, or nil.
func (p *Parser) stringAt(id ast.NodeID) []byte {
	n := p.node(id)
	for n.Op == ast.Convert && p.types.Kind(n.Type) == ctype.KindPointer {
		n = p.node(n.A)
	}
	if n.Op != ast.Addr || p.node(n.A).Op != ast.Global {
		return nil
	}
	sym := p.symbol(ast.SymbolID(p.node(n.A).A))
	if sym.Kind != ast.String || p.types.Size(p.types.Elem(sym.Type)) != 1 {
		return nil
	}
	return sym.Data.Bytes[:bytes.IndexByte(sym.Data.Bytes, 0)]
}
