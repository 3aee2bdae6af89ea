package lower

import (
	"cmp"

	"gob/compiler/ctype"
	"gob/compiler/ir"
)

// The IR does not say how an address is aligned. So under StrictAlign, lowering makes only Loads and Stores that are
// aligned to their sizes, and the optimiser never widens one. An object that lies in a packed record, or that moves
// in registers wider than its alignment, is copied in smaller units. The address that stands for a record's value is
// always aligned as its type says.

// extent is a number of bytes, at addresses that have an alignment.
type extent struct {
	size, align int64
}

// fewUnits reports whether it is better copied in line than by a call.
func (e extent) fewUnits() bool { return e.size <= 16*min(e.align, 8) }

// knownAlignment is what the types on the way to p promise of its address, up to 16.
func (l *objects) knownAlignment(p place) int64 {
	if !l.options.StrictAlign {
		return 1 // nothing asks
	}
	return l.promisedAlignment(p)
}

func (l *objects) promisedAlignment(p place) int64 {
	offsets := int64(p.within) | l.types.Align(cmp.Or(p.whole, p.typ)) | 16
	return offsets & -offsets
}

func (l *objects) extentAt(p place) extent {
	e := extent{l.types.Size(p.typ), 1}
	if l.options.StrictAlign {
		e.align = min(l.knownAlignment(p), l.types.Align(p.typ))
	}
	return e
}

func (l *objects) isMisaligned(p place) bool {
	return l.options.StrictAlign && p.whole != ctype.Invalid && l.knownAlignment(p) < min(l.types.Align(p.typ), 16)
}

// changesAlignment reports whether a cast between pointers makes a new promise about the address.
func (l *objects) changesAlignment(from, to ctype.Type) bool {
	return l.options.StrictAlign && l.types.Align(l.types.Elem(from)) != l.types.Align(l.types.Elem(to))
}

func (l *objects) bytesAccessed(inst ir.Inst, width ir.Width) int64 {
	if inst.Op == ir.Store {
		inst.Type = l.typeOf(inst.B)
	}
	return min(int64(width.Bytes(inst.Type)), 16)
}

// accessInUnits is access by way of an aligned copy.
func (l *objects) accessInUnits(inst ir.Inst, p place, width ir.Width) ir.Value {
	size := l.bytesAccessed(inst, width)
	e := extent{size, l.knownAlignment(p)}
	inst.A = l.newSlot(ir.Slot{Size: uint64(size), Align: uint32(size), Scope: l.scope})
	inst.Aux = ir.Aux(width)
	if inst.Op == ir.Load {
		l.copyUnits(inst.A, l.address(p), e, volatility(p.typ))
		return l.emit(inst)
	}
	store := l.emit(inst)
	l.copyUnits(l.address(p), inst.A, e, volatility(p.typ))
	return store
}

// copyUnits copies with the widest accesses that are aligned. With no source, it stores zeros.
func (l *objects) copyUnits(to, from ir.Value, e extent, aux ir.Aux) {
	unit := min(e.align, 8)
	for offset := int64(0); offset < e.size; offset += unit {
		for unit > e.size-offset {
			unit /= 2
		}
		t := ir.I32
		if unit == 8 {
			t = ir.I64
		}
		inst := ir.Inst{Op: ir.Load, Type: t, Aux: aux | ir.Aux(narrowWidth(unit, false)), A: from,
			C: ir.Value(offset)}
		if from == ir.None {
			inst.B = l.constant(t, 0)
		} else {
			inst.B = l.emit(inst)
		}
		inst.Op = ir.Store
		inst.Type = ir.Void
		inst.A = to
		l.emit(inst)
	}
}
