package abi

import (
	"gob/compiler/ctype"
	"gob/compiler/ir"
)

// lp64dRegisters counts those of each kind that carry arguments.
const lp64dRegisters = 8

// flattened is the scalars of a value that may travel in floating-point registers.
type flattened struct {
	fields       [2]Piece
	ints, floats uint32
}

func (f *flattened) add(offset, size int64, kind ir.LocationKind) bool {
	count := f.ints + f.floats
	if count == uint32(len(f.fields)) || size > 8 {
		return false
	}
	f.fields[count] = Piece{Offset: uint32(offset), Size: uint32(size), At: ir.Location{Kind: kind}}
	if kind == ir.FloatRegister {
		f.floats++
	} else {
		f.ints++
	}
	return true
}

// flatten adds the scalars of t, and reports whether there are at most two, each an integer or a float that fits a
// register. What takes no room does not count.
func (a *Assigner) flatten(f *flattened, t ctype.Type, offset int64) bool {
	types := a.Types
	kind, size := types.Kind(t), types.Size(t)
	switch {
	case kind == ctype.KindArray && types.Length(t) < 0:
		return false
	case size == 0 || types.IsEmpty(t):
		return true
	case kind == ctype.KindFloat:
		return f.add(offset, size, ir.FloatRegister)
	case kind == ctype.KindBool || kind.IsInteger():
		return f.add(offset, size, ir.IntRegister)
	case kind == ctype.KindArray || kind == ctype.KindComplex:
		elem := types.Elem(t)
		before := *f
		for at := int64(0); at < size; at += types.Size(elem) {
			if !a.flatten(f, elem, offset+at) || *f == before {
				return false
			}
		}
		return true
	case kind != ctype.KindStruct:
		return false
	}
	for _, field := range types.Fields(t) {
		fits := true
		if !field.IsBitField {
			fits = a.flatten(f, field.Type, offset+field.Offset)
		} else if field.Bits.Width != 0 {
			shift := int64(field.Bits.Shift)
			fits = f.add(offset+field.Offset+shift/8, (shift%8+int64(field.Bits.Width)+7)/8, ir.IntRegister)
		}
		if !fits {
			return false
		}
	}
	return true
}

func (a *Assigner) lp64dResult(t ctype.Type, p *Passing) {
	// A result goes wherever it would go as the first argument.
	first := Assigner{Types: a.Types}
	first.lp64dArgument(t, p)
	if p.Mode == ByReference {
		a.Ints++
	}
}

// lp64dArgument follows the RISC-V psABI's "Hardware Floating-point Calling Convention". A named argument that is one
// or two floats, or a float and an integer, takes a register for each if there are enough. All else is as integers.
func (a *Assigner) lp64dArgument(t ctype.Type, p *Passing) {
	var f flattened
	if a.Unnamed || !a.flatten(&f, t, 0) || f.floats == 0 ||
		a.Floats+f.floats > lp64dRegisters || a.Ints+f.ints > lp64dRegisters {
		a.lp64dIntegers(t, p)
		return
	}
	for _, field := range f.fields[:f.ints+f.floats] {
		counter := &a.Ints
		if field.At.Kind == ir.FloatRegister {
			counter = &a.Floats
		}
		p.add(int64(field.Offset), int64(field.Size), next(field.At.Kind, counter))
		p.pieces[p.count-1].Padded = true
	}
}

// lp64dIntegers follows its "Integer Calling Convention". Up to two words take the next registers, the second of them
// the stack if only one is left, and anything larger is passed by reference.
func (a *Assigner) lp64dIntegers(t ctype.Type, p *Passing) {
	size, align := a.Types.Size(t), ArgumentAlign(a.Types, t)
	if size > 16 {
		a.lp64dIntegers(ctype.VoidPointer, p)
		p.Mode = ByReference
		return
	}
	if size == 0 {
		return
	}
	if a.Unnamed && align == 16 {
		a.Ints += a.Ints & 1
	}
	if a.Ints == lp64dRegisters {
		a.onStack(size, align, p)
		return
	}
	kind := a.Types.Kind(t)
	for offset := int64(0); offset < size; offset += 8 {
		if a.Ints < lp64dRegisters {
			p.add(offset, min(8, size-offset), next(ir.IntRegister, &a.Ints))
		} else {
			p.add(offset, size-offset, ir.Location{Kind: ir.Stack, AlignLog2: 3, Index: a.StackBytes})
			a.StackBytes += 8
		}
		p.pieces[p.count-1].Padded = kind != ctype.KindBool && !kind.IsInteger()
	}
}
