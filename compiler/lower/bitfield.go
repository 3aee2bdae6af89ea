package lower

import (
	"iter"
	"math/bits"
	"slices"

	"gob/compiler/ctype"
	"gob/compiler/ir"
)

// bitRange is up to 64 bits of a little-endian integer of any number of bytes.
type bitRange struct {
	start, width, bytes int64
}

// chunk is one access to such an integer. Bit 0 of the range would be bit shift
// of the chunk, which is negative if the range starts in an earlier one.
type chunk struct {
	offset, size, shift int64
}

// unit is one chunk of the integer that holds the bit-field p.
func (p place) unit(c chunk, types *ctype.Table) place {
	unit := p.part(c.offset, types.IntegerOfSize(c.size, false))
	unit.bits.Swapped = p.bits.Swapped
	return unit
}

// chunks covers the range with accesses that stay inside its bytes.
func (r bitRange) chunks() iter.Seq[chunk] {
	return func(yield func(chunk) bool) {
		for offset, size := int64(0), int64(0); offset < r.bytes; offset += size {
			size = 1 << min(3, bits.Len64(uint64(r.bytes-offset))-1)
			shift := r.start - 8*offset
			if shift < 8*size && shift+r.width > 0 && !yield(chunk{offset, size, shift}) {
				return
			}
		}
	}
}

// shiftLeft shifts right, without sign, when count is negative.
func (l *objects) shiftLeft(v ir.Value, count int64) ir.Value {
	if count < 0 {
		return l.immediate(ir.UnsignedShr, v, -count)
	}
	return l.immediate(ir.Shl, v, count)
}

// loadBits gives a range, extended to the machine type t.
func (l *objects) loadBits(p place, r bitRange, t ir.Type, signed bool) ir.Value {
	work := t
	if r.bytes > 4 {
		work = ir.I64
	}
	var result ir.Value
	for c := range r.chunks() {
		v := l.shiftLeft(l.resize(l.load(p.unit(c, l.types)).lo, work, false), -c.shift)
		if result != ir.None {
			v = l.binary(ir.Or, result, v)
		}
		result = v
	}
	result = l.resize(result, t, false)
	if !signed && r.start+r.width == 8*r.bytes {
		return result
	}
	return l.keepBits(result, r.width, signed)
}

// storeBits sets a range to the low bits of v.
func (l *objects) storeBits(p place, r bitRange, v ir.Value) {
	if r.bytes > 4 {
		v = l.resize(v, ir.I64, false)
	}
	for c := range r.chunks() {
		unit := p.unit(c, l.types)
		part := l.resize(l.shiftLeft(v, c.shift), l.machineType(unit.typ), false)
		low, high := max(c.shift, 0), min(c.shift+r.width, 8*c.size)
		if high-low < 8*c.size {
			mask := int64(^uint64(0) >> (64 - (high - low)) << low)
			part = l.binary(ir.Or, l.immediate(ir.And, l.load(unit).lo, ^mask), l.immediate(ir.And, part, mask))
		}
		l.store(unit, scalar(part))
	}
}

// halves splits a bit-field after its 64th bit.
func halves(field ctype.BitField) (low, high bitRange) {
	start := int64(field.Shift)
	width := int64(field.Width)
	bytes := int64(field.Bytes)
	return bitRange{start, min(width, 64), bytes}, bitRange{start + 64, width - 64, bytes}
}

func (l *objects) loadBitField(p place) value {
	low, high := halves(p.bits)
	signed := l.types.IsSigned(p.typ)
	machine := l.machineType(p.typ)
	if machine != ir.Void {
		return scalar(l.loadBits(p, low, machine, signed))
	}
	lo := l.loadBits(p, low, ir.I64, signed)
	if high.width <= 0 {
		return l.widen(lo, signed)
	}
	return value{lo, l.loadBits(p, high, ir.I64, signed)}
}

func (l *objects) storeBitField(p place, v value) {
	low, high := halves(p.bits)
	l.storeBits(p, low, v.lo)
	if high.width > 0 {
		l.storeBits(p, high, v.hi)
	}
}

// widenVolatile has a volatile bit-field accessed at the width of its declared type, as device registers
// need (AAPCS64 10.1.8.2, and gcc's -fstrict-volatile-bitfields), unless that would touch another object.
func (l *objects) widenVolatile(p *place, record ctype.Type, within uint8, field *ctype.Field) {
	size := l.types.Size(field.Type)
	first := 8*field.Offset + int64(field.Bits.Shift)
	start := first / 8 &^ (size - 1)
	shares := func(other ctype.Field) bool {
		if other.IsBitField {
			return other.Bits.Width == 0 && other.Offset > start && other.Offset < start+size
		}
		return other.Offset < start+size && other.Offset+max(l.types.Size(other.Type), 1) > start
	}
	switch {
	case field.Bits.Swapped, size > 8, size > l.types.Align(record), first+int64(field.Bits.Width) > 8*(start+size):
	case l.types.Kind(record) == ctype.KindStruct && slices.ContainsFunc(l.types.Fields(record), shares):
	default:
		p.offset += start - field.Offset
		p.within = within | uint8(start)
		p.bits.Shift, p.bits.Bytes = uint8(first-8*start), uint8(size)
	}
}
