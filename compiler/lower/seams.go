package lower

import (
	"math/bits"

	"gob/compiler/ctype"
	"gob/compiler/ir"
)

// A small structure is often copied just after its members were stored. A load that spans several recent stores
// cannot take its value from them, and waits until they reach the cache. So such a copy is better made a
// member at a time.

// copyObject gives an object that stays in memory the contents at an address.
func (l *objects) copyObject(to place, from ir.Value) {
	l.copyBytes(l.address(to), from, l.extentAt(to), volatility(to.typ))
	size, last := l.types.Size(to.typ), &l.fn.Insts[len(l.fn.Insts)-1]
	isSmall := size > 8 && size <= ir.LastSeam+8
	isWhole := last.Op == ir.Copy && int64(last.Length()) == size
	if l.options.Optimize && isSmall && isWhole && l.types.Kind(to.typ) == ctype.KindStruct {
		last.SetSeams(l.seamsOf(to.typ))
	}
}

// seamsOf gives the ir.Inst.Seams for a small structure. A word of many members stays whole, as it is
// likely to be stored whole too.
func (l *objects) seamsOf(t ctype.Type) uint32 {
	const mostPerWord, mostMembers = 2, 5
	starts, ends, ok := l.scalarEdges(t)
	if !ok || starts == 0 {
		return 0
	}
	const wordEnds = 1<<8 | 1<<16 | 1<<24
	edges := uint64(wordEnds)
	for word := uint64(0xff); word < 1<<ir.LastSeam && bits.OnesCount64(starts) <= mostMembers; word <<= 8 {
		if bits.OnesCount64(starts&word) <= mostPerWord {
			edges |= (starts | ends) & word
		}
	}
	return uint32(edges & (1<<l.types.Size(t) - 1) >> 1)
}

// scalarEdges gives the offsets, as sets, at which the scalar members of a small object start and end. Unions, arrays
// and bit-fields have none. It fails if some part is better off in a vector register.
func (l *objects) scalarEdges(t ctype.Type) (starts, ends uint64, ok bool) {
	kind, size := l.types.Kind(t), l.types.Size(t)
	switch {
	case kind.IsScalar() && size <= 8:
		return 1, 1 << size, true
	case kind == ctype.KindUnion:
		return 0, 0, l.types.Align(t) <= 8
	case kind != ctype.KindStruct:
		return 0, 0, size < 16
	}
	for _, field := range l.types.Fields(t) {
		if field.IsBitField {
			continue
		}
		innerStarts, innerEnds, ok := l.scalarEdges(field.Type)
		if !ok {
			return 0, 0, false
		}
		starts, ends = starts|innerStarts<<field.Offset, ends|innerEnds<<field.Offset
	}
	return starts, ends, true
}
