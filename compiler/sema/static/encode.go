package static

import (
	"slices"

	"gob/compiler/ast"
	"gob/compiler/ctype"
	"gob/compiler/sema"
	"gob/compiler/source"
)

// Reach returns size bytes of data at offset, extending it if need be.
func Reach(data *ast.Data, offset, size int64) []byte {
	// Growing by doubling leaves the spare pages untouched, and less garbage than append does.
	end := offset + size
	if end > int64(cap(data.Bytes)) {
		data.Bytes = append(make([]byte, 0, max(end+end/8, 2*int64(cap(data.Bytes)), 32)), data.Bytes...)
	}
	data.Bytes = data.Bytes[:max(end, int64(len(data.Bytes)))]
	return data.Bytes[offset : offset+size]
}

// ItemSize returns the number of bytes that storing an item touches.
func (ev *Evaluator) ItemSize(item ast.InitItem) int64 {
	if item.Bits.Width != 0 {
		return int64(item.Bits.Bytes)
	}
	return ev.types.Size(ev.tree.TypeOf(item.Value))
}

// Store writes an evaluated item over zeros, or reports that it is not constant.
func (ev *Evaluator) Store(data *ast.Data, item ast.InitItem) bool {
	if !ev.encode(data, item) {
		ev.tree.ErrorAt(item.Value, "the initializer of a static object must be constant")
		return false
	}
	return true
}

func (ev *Evaluator) encode(data *ast.Data, item ast.InitItem) bool {
	n := *ev.tree.Node(item.Value)
	size := ev.types.Size(n.Type)
	kind := ev.types.Kind(n.Type)
	part := func(offset int64, value ast.NodeID) bool {
		return ev.encode(data, ast.InitItem{Offset: item.Offset + offset, Value: ev.Evaluate(value)})
	}
	switch {
	case item.Bits.Swapped:
		unit := Reach(data, item.Offset, ev.ItemSize(item))
		item.Bits.Swapped = false
		slices.Reverse(unit)
		ok := n.Op == ast.Const && ev.encode(data, item)
		slices.Reverse(unit)
		return ok
	case n.Op == ast.Const && item.Bits.Width != 0:
		unit := Reach(data, item.Offset, int64(item.Bits.Bytes))
		v := ev.tree.Bits(item.Value)
		for i := range uint(item.Bits.Width) {
			at := uint(item.Bits.Shift) + i
			unit[at/8] = unit[at/8]&^(1<<(at%8)) | byte(v.Shr(i, false).Low&1)<<(at%8)
		}
	case n.Op == ast.Const:
		v := ev.tree.Bits(item.Value)
		if !v.IsZero() {
			v.Store(Reach(data, item.Offset, size))
		}
	case item.Bits.Width != 0:
		return false
	case n.Op == ast.MakeComplex:
		return part(0, n.A) && part(size/2, n.B)
	case n.Op == ast.Bitcast:
		return part(0, n.A)
	case n.Op == ast.Comma && ev.tree.IsConstant(n.A) && !kind.IsScalar():
		return part(0, n.B)
	case n.Op == ast.Literal && ev.tree.Node(n.A).C == 1 && kind == ctype.KindUnion:
		return part(0, ev.tree.Func.Items(ev.tree.Node(n.A))[0].Value)
	case ev.tree.IsLvalue(item.Value):
		return ev.copyConstant(data, item.Offset, item.Value)
	default:
		r, ok := ev.relocatable(item.Value)
		if !ok || r.Minus == 0 && size != ev.pointerSize() || size > ev.pointerSize() {
			return false
		}
		r.Offset = item.Offset
		r.Size = uint8(size)
		Reach(data, item.Offset, size)
		data.Relocs = append(sema.Roomy(data.Relocs), r)
	}
	return true
}

func (ev *Evaluator) copyConstant(data *ast.Data, at int64, n ast.NodeID) bool {
	from, offset := ev.constantObject(n)
	if from == nil {
		return false
	}
	size := ev.types.Size(ev.tree.TypeOf(n))
	text, relocs := window(from, offset, size)
	if !ev.SpendCopies(int64(len(relocs)), ev.tree.Pos(n)) {
		return false
	}
	copy(Reach(data, at, int64(len(text))), text)
	for _, r := range relocs {
		if r.Offset < offset || r.Offset+int64(r.Size) > offset+size {
			return false
		}
		r.Offset += at - offset
		data.Relocs = append(data.Relocs, r)
	}
	return true
}

// CheckExact requires that a constexpr object holds the very value it was given.
func (ev *Evaluator) CheckExact(given, converted ast.NodeID) {
	if ev.tree.HasExcess(given) {
		given = ev.tree.Unrounded(given)
		converted = ev.Evaluate(converted)
	}
	if !ev.tree.IsConstant(given) || !ev.tree.IsConstant(converted) || !ev.tree.Kind(given).IsReal() {
		return
	}
	from, to := ev.tree.TypeOf(given), ev.tree.TypeOf(converted)
	exact := ev.tree.Bits(ev.tree.Convert(converted, from)) == ev.tree.Bits(given)
	if ev.types.Kind(to).IsInteger() {
		exact = ev.types.Kind(from).IsInteger() && ev.tree.Bits(converted) == ev.tree.Bits(given)
	}
	if !exact {
		ev.env.Errorf(ev.tree.FirstPos(given), "a constexpr object of type %s cannot hold this value exactly",
			ev.env.Quote(to))
	}
}

// SpendBytes reports whether initialisers may write so many more bytes.
func (ev *Evaluator) SpendBytes(bytes int64, pos source.Pos) bool {
	ev.spent.initialized += bytes
	if ev.spent.initialized > MaxInitialized {
		ev.env.Exceed(pos, "the initializers of one source are limited to %d GiB", MaxInitialized>>30)
	}
	return !ev.env.Failed
}

// SpendCopies reports whether initialisers may repeat so many more addresses or automatic elements.
func (ev *Evaluator) SpendCopies(copies int64, pos source.Pos) bool {
	ev.spent.copies += copies
	if ev.spent.copies > maxCopies {
		ev.env.Exceed(pos,
			"the initializers of one source can repeat at most %d addresses or elements of automatic objects",
			maxCopies)
	}
	return !ev.env.Failed
}
