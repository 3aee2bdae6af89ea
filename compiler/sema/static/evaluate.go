package static

import (
	"cmp"
	"slices"

	"gob/compiler/ast"
	"gob/compiler/constant"
	"gob/compiler/ctype"
	"gob/compiler/sema/tree"
)

// Evaluate folds n further than C requires, as GCC does for a static initialiser:
// it reads constant objects, and knows that the address of an object is not null.
func (ev *Evaluator) Evaluate(id ast.NodeID) ast.NodeID {
	n := *ev.tree.Node(id)
	op := n.Op
	switch {
	case op == ast.Const, op == ast.Addr:
	case op == ast.Real || op == ast.Imag:
		return ev.tree.ComplexPart(op, ev.Evaluate(n.A), n.Pos)
	case op >= ast.Global && op <= ast.Lane:
		loaded := ev.load(id)
		if loaded != tree.Bad {
			return loaded
		}
	case op == ast.Convert && ev.types.Kind(n.Type) == ctype.KindBool:
		return ev.tree.Retype(ev.evaluateCondition(n.A), n.Type, n.Pos)
	case op == ast.Convert:
		return ev.tree.Retype(ev.Evaluate(n.A), n.Type, n.Pos)
	case op == ast.Neg || op == ast.BitNot:
		return ev.tree.Negate(op, ev.Evaluate(n.A), n.Pos)
	case op == ast.Not:
		return ev.tree.Not(ev.evaluateCondition(n.A), n.Pos)
	case op == ast.LogAnd || op == ast.LogOr:
		return ev.tree.CombineConditions(op, ev.evaluateCondition(n.A), ev.evaluateCondition(n.B), n.Pos)
	case op == ast.Cond:
		truth, known := ev.tree.Truth(ev.evaluateCondition(n.A))
		if known && truth {
			return ev.Evaluate(n.B)
		} else if known {
			return ev.Evaluate(n.C)
		}
	case op == ast.MakeComplex:
		return ev.tree.Add(op, n.Type, n.Pos, ev.Evaluate(n.A), ev.Evaluate(n.B))
	case op >= ast.Add && op <= ast.Ge:
		return ev.evaluateBinary(n)
	}
	return id
}

func (ev *Evaluator) evaluateCondition(n ast.NodeID) ast.NodeID {
	n = ev.Evaluate(n)
	local, _ := ev.placeInFrame(n)
	r, ok := ev.relocatable(n)
	if local != 0 || ok && r.Symbol != 0 && r.Minus == 0 && !ev.tree.Symbol(r.Symbol).Is(ast.Weak) {
		return ev.tree.Boolean(true, ev.tree.Pos(n))
	}
	return n
}

// placeInFrame returns the automatic variable that an evaluated address is in, or zero, and the offset there.
func (ev *Evaluator) placeInFrame(id ast.NodeID) (local ast.LocalID, offset int64) {
	for isObject := false; ; id = ev.tree.Node(id).A {
		n := ev.tree.Node(id)
		switch {
		case isObject && n.Op == ast.Local:
			return ast.LocalID(n.A), offset
		case isObject && n.Op == ast.Member:
			offset += ev.types.Field(ctype.FieldID(n.B)).Offset
		case isObject && n.Op == ast.Deref, !isObject && n.Op == ast.Addr:
			isObject = !isObject
		case !isObject && n.Op == ast.PtrAdd && ev.tree.IsConstant(n.B):
			offset += ev.tree.Saturated(n.B)
		case isObject || n.Op != ast.Convert || ev.types.Size(n.Type) != ev.pointerSize() ||
			ev.tree.Kind(id) == ctype.KindFloat:
			return 0, 0
		}
	}
}

func (ev *Evaluator) evaluateBinary(n ast.Node) ast.NodeID {
	left := ev.Evaluate(n.A)
	right := ev.Evaluate(n.B)
	t := n.Type
	if n.Op.IsComparison() {
		t = ev.tree.TypeOf(left).Unqualified()
	}
	areNumbers := ev.tree.IsConstant(left) && ev.tree.IsConstant(right)
	if !areNumbers && (n.Op == ast.Sub || n.Op.IsComparison()) {
		left, right = ev.standIns(n, t, left, right)
	}
	return ev.tree.Operate(n.Op, t, left, right, n.Pos)
}

// standIns returns numbers of type t that subtract or compare as two addresses do, or else the addresses.
// Two places in one object differ as their offsets do, and the address of an object is above null.
func (ev *Evaluator) standIns(n ast.Node, t ctype.Type, left, right ast.NodeID) (ast.NodeID, ast.NodeID) {
	number := func(v int64) ast.NodeID { return ev.tree.Integer(v, t, n.Pos) }
	leftLocal, leftOffset := ev.placeInFrame(left)
	rightLocal, rightOffset := ev.placeInFrame(right)
	a, leftIsStatic := ev.relocatable(left)
	b, rightIsStatic := ev.relocatable(right)
	comparesLeftNull := n.Op != ast.Sub && leftIsStatic && a == ast.Reloc{}
	comparesRightNull := n.Op != ast.Sub && rightIsStatic && b == ast.Reloc{}
	switch {
	case leftLocal != 0 && leftLocal == rightLocal:
		return number(leftOffset), number(rightOffset)
	case leftLocal != 0 && comparesRightNull:
		return number(1), right
	case rightLocal != 0 && comparesLeftNull:
		return left, number(1)
	case !leftIsStatic || !rightIsStatic || a.Minus != 0 || b.Minus != 0:
	case a.Symbol == b.Symbol && a.Label == b.Label:
		return number(a.Addend), number(b.Addend)
	case comparesLeftNull || comparesRightNull:
		return ev.tree.Convert(ev.evaluateCondition(left), t), ev.tree.Convert(ev.evaluateCondition(right), t)
	}
	return left, right
}

// relocatable returns an evaluated integer or pointer as something that the linker can compute.
func (ev *Evaluator) relocatable(id ast.NodeID) (r ast.Reloc, ok bool) {
	n := *ev.tree.Node(id)
	kind := ev.types.Kind(n.Type)
	if kind != ctype.KindInteger && kind != ctype.KindPointer {
		return r, false
	}
	switch n.Op {
	case ast.Const:
		return ast.Reloc{Addend: int64(n.Low())}, true
	case ast.Addr:
		return ev.locate(n.A)
	case ast.LabelAddr:
		return ast.Reloc{Symbol: ev.tree.Func.Symbol, Label: ast.LabelID(n.A)}, true
	case ast.Convert:
		r, ok = ev.relocatable(n.A)
		return r, ok && (ev.types.Size(n.Type) == ev.pointerSize() || r.Minus != 0)
	case ast.Add, ast.PtrAdd, ast.Sub:
		a, aOK := ev.relocatable(n.A)
		b, bOK := ev.relocatable(n.B)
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
		data, offset := ev.constantObject(id)
		if data != nil && ev.types.Size(n.Type) == ev.pointerSize() {
			_, relocs := window(data, offset, ev.pointerSize())
			if len(relocs) == 1 && relocs[0].Offset == offset {
				return relocs[0], true
			}
		}
	}
	return r, false
}

// locate returns the address of an lvalue, if the linker can compute it.
func (ev *Evaluator) locate(id ast.NodeID) (r ast.Reloc, ok bool) {
	n := *ev.tree.Node(id)
	switch n.Op {
	case ast.Global:
		sym := ev.tree.Symbol(ast.SymbolID(n.A))
		return ast.Reloc{Symbol: ast.SymbolID(n.A)}, !sym.Is(ast.ThreadLocal) && sym.Attributes().Register == ""
	case ast.Deref:
		return ev.relocatable(ev.Evaluate(n.A))
	case ast.Member:
		r, ok = ev.locate(n.A)
		r.Addend += ev.types.Field(ctype.FieldID(n.B)).Offset
	case ast.Real:
		return ev.locate(n.A)
	case ast.Imag:
		r, ok = ev.locate(n.A)
		r.Addend += ev.types.Size(n.Type)
	case ast.Lane:
		index := ev.Evaluate(n.B)
		if ev.tree.IsConstant(index) {
			r, ok = ev.locate(n.A)
			r.Addend += ev.tree.Saturated(index) * ev.types.Size(n.Type)
		}
	}
	return r, ok
}

// constantObject finds the data of an lvalue that can never change.
func (ev *Evaluator) constantObject(n ast.NodeID) (data *ast.Data, offset int64) {
	r, located := ev.locate(n)
	if !located || r.Label != 0 || ev.noLoads || ev.tree.TypeOf(n).Has(ctype.Volatile) {
		return nil, 0
	}
	sym := ev.tree.Symbol(r.Symbol)
	isFixed := sym.Data != nil && !sym.Is(ast.Weak) && (sym.Is(ast.ReadOnly) || sym.Name == 0)
	size := ev.types.Size(ev.tree.TypeOf(n))
	field := ev.tree.BitField(n)
	if field != nil {
		size = int64(field.Bits.Bytes)
	}
	if !isFixed || r.Addend < 0 || r.Addend+size > sym.Data.Size {
		return nil, 0
	}
	isInRecord := ev.types.Kind(ev.types.InnermostElement(sym.Type)).IsRecord()
	if ev.env.HasBigEndian && isInRecord && ev.tree.Kind(n).IsArithmetic() {
		return nil, 0 // its bytes may be in the other order
	}
	return sym.Data, r.Addend
}

// window returns the bytes and relocations within a part of data. The bytes may stop short.
func window(data *ast.Data, offset, size int64) ([]byte, []ast.Reloc) {
	search := func(at int64) int {
		i, _ := slices.BinarySearchFunc(data.Relocs, at, func(r ast.Reloc, at int64) int {
			return cmp.Compare(r.Offset, at)
		})
		return i
	}
	end := int64(len(data.Bytes))
	return data.Bytes[min(offset, end):min(offset+size, end)], data.Relocs[search(offset-7):search(offset+size)]
}

// load returns the constant in a scalar lvalue that can never change, or Bad.
func (ev *Evaluator) load(n ast.NodeID) ast.NodeID {
	t := ev.tree.TypeOf(n).Unqualified()
	pos := ev.tree.Pos(n)
	data, offset := ev.constantObject(n)
	if data == nil || !ev.types.Kind(t).IsScalar() {
		return tree.Bad
	}
	size := ev.types.Size(t)
	width := ev.types.Width(t)
	shift := uint(0)
	f := ev.tree.BitField(n)
	if f != nil {
		size = int64(f.Bits.Bytes)
		width = int(f.Bits.Width)
		shift = uint(f.Bits.Shift)
	}
	text, relocs := window(data, offset, size)
	kind := ev.types.Kind(t)
	switch {
	case len(relocs) > 0:
		return tree.Bad
	case kind == ctype.KindComplex:
		half := min(int64(len(text)), size/2)
		elem := ev.types.Elem(t)
		part := func(text []byte) ast.NodeID {
			if ev.types.Kind(elem) == ctype.KindFloat {
				return ev.tree.Constant(constant.Load(text), elem, pos)
			}
			return ev.tree.Wrapped(constant.Load(text), elem, pos)
		}
		return ev.tree.Add(ast.MakeComplex, t, pos, part(text[:half]), part(text[half:]))
	case kind == ctype.KindFloat:
		return ev.tree.Constant(constant.Load(text), t, pos)
	}
	return ev.tree.Constant(constant.Load(text).Shr(shift, false).Truncate(width, ev.types.IsSigned(t)), t, pos)
}
