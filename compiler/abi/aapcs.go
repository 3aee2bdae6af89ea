package abi

import (
	"gob/compiler/ctype"
	"gob/compiler/ir"
)

// aapcsRegisters counts those of each kind that carry arguments.
const aapcsRegisters = 8

// member is the one fundamental type of a homogeneous aggregate.
type member struct {
	size   int64
	vector bool
}

// homogeneous counts the floats or short vectors in t if they are all of the
// type m, which the first one sets, and leave no padding. Otherwise it gives -1.
func (a *Assigner) homogeneous(t ctype.Type, m *member) int64 {
	types := a.Types
	kind, size := types.Kind(t), types.Size(t)
	count := int64(0)
	switch {
	case kind == ctype.KindFloat, kind == ctype.KindVector && (size == 8 || size == 16):
		this := member{size, kind == ctype.KindVector}
		if m.size != 0 && *m != this {
			return -1
		}
		*m = this
		return 1
	case kind == ctype.KindComplex, kind == ctype.KindArray && types.Length(t) > 0:
		count = a.homogeneous(types.Elem(t), m)
		if count <= 0 {
			return count
		}
		count = size / m.size
	case kind.IsRecord():
		for _, field := range types.Fields(t) {
			if field.IsBitField && field.Bits.Width == 0 && kind == ctype.KindStruct {
				continue
			}
			if kind == ctype.KindStruct && types.IsEmpty(field.Type) {
				continue // if it takes room, the sizes below disagree
			}
			inner := a.homogeneous(field.Type, m)
			switch {
			case inner < 0:
				return -1
			case kind == ctype.KindUnion:
				count = max(count, inner)
			default:
				count += inner
			}
		}
	default:
		return -1
	}
	if count*m.size != size {
		return -1
	}
	return count
}

// naturalAlign is the alignment that AAPCS64 passes t by: that of its most
// aligned member, whatever is asked of the whole, and at most 16.
func naturalAlign(types *ctype.Table, t ctype.Type) int64 {
	if !types.Kind(t).IsRecord() {
		return min(types.Align(types.Canonical(t)), 16)
	}
	align := int64(1)
	for _, field := range types.Fields(t) {
		align = max(align, int64(field.Align))
	}
	return min(align, 16)
}

func (a *Assigner) aapcsResult(t ctype.Type, p *Passing) {
	// A result goes wherever it would go as the first argument.
	first := Assigner{Types: a.Types}
	first.aapcsArgument(t, p)
	if p.Mode == ByReference {
		p.pieces[0].At = ir.Location{Kind: ir.ResultPointer}
	}
}

// aapcsArgument follows stages B and C of AAPCS64's rules for passing parameters. A homogeneous aggregate of up to
// four members takes a vector register for each. Anything else of more than 16 bytes is passed by reference, and
// the rest in one or two integer registers. What does not fit goes on the stack, and no later argument of its kind
// gets a register.
func (a *Assigner) aapcsArgument(t ctype.Type, p *Passing) {
	size := a.Types.Size(t)
	if size == 0 {
		return
	}
	align := naturalAlign(a.Types, t)
	var m member
	count := a.homogeneous(t, &m)
	if count > 0 && count <= 4 {
		if a.Floats+uint32(count) > aapcsRegisters {
			a.Floats = aapcsRegisters
			a.onStack(size, align, p)
			return
		}
		for offset := int64(0); offset < size; offset += m.size {
			p.add(offset, m.size, next(ir.FloatRegister, &a.Floats))
		}
		return
	}
	if size > 16 {
		a.aapcsArgument(ctype.VoidPointer, p)
		p.Mode = ByReference
		return
	}
	if align == 16 && size > 8 {
		a.Ints += a.Ints & 1
	}
	if a.Ints+uint32(size+7)/8 > aapcsRegisters {
		a.Ints = aapcsRegisters
		a.onStack(size, align, p)
		return
	}
	for offset := int64(0); offset < size; offset += 8 {
		p.add(offset, min(8, size-offset), next(ir.IntRegister, &a.Ints))
	}
}
