package abi

import (
	"gob/compiler/ctype"
	"gob/compiler/ir"
)

// The registers that carry arguments.
const sysvInts, sysvFloats = 6, 8

// The System V convention (x86-64 psABI 3.2.3) cuts a value into eightbytes, and gives
// each a class by merging those of the scalars that overlap it. The class chooses a kind
// of register. If there are too few for all its eightbytes, the whole value goes on the stack.
type class uint8

const (
	noClass class = iota
	integerClass
	sseClass
	sseUpperClass // continues the vector register of the word before
	x87Class
	x87UpperClass
	memoryClass
)

type eightbytes [4]class

func (w *eightbytes) merge(offset int64, c class) {
	old := &w[offset/8]
	switch {
	case *old == c || *old == noClass:
		*old = c
	case *old == memoryClass || c == memoryClass:
		*old = memoryClass
	case *old == integerClass || c == integerClass:
		*old = integerClass
	case *old >= x87Class || c >= x87Class:
		*old = memoryClass
	default:
		*old = sseClass
	}
}

// span merges first into the first word of a range and rest into the others.
func (w *eightbytes) span(offset, size int64, first, rest class) {
	w.merge(offset, first)
	for at := offset&^7 + 8; at < offset+size; at += 8 {
		w.merge(at, rest)
	}
}

func (a *Assigner) classifyPart(w *eightbytes, t ctype.Type, offset int64) {
	types := a.Types
	kind, size := types.Kind(t), types.Size(t)
	switch {
	case size == 0:
	case kind.IsRecord():
		for _, field := range types.Fields(t) {
			if !field.IsBitField {
				a.classifyPart(w, field.Type, offset+field.Offset)
			} else if field.Bits.Width != 0 {
				first := (offset+field.Offset)*8 + int64(field.Bits.Shift)
				last := first + int64(field.Bits.Width) - 1
				w.span(first/8, last/8-first/8+1, integerClass, integerClass)
			}
		}
	case kind == ctype.KindArray || kind == ctype.KindComplex:
		elem := types.Elem(t)
		for at := int64(0); at < size; at += types.Size(elem) {
			a.classifyPart(w, elem, offset+at)
		}
	case offset%types.Align(types.Canonical(t)) != 0:
		w.merge(offset, memoryClass)
	case kind == ctype.KindFloat && types.Format(t) == ctype.X87:
		w.span(offset, size, x87Class, x87UpperClass)
	case kind == ctype.KindVector && types.Length(t) == 1 && types.Kind(types.Elem(t)) == ctype.KindFloat:
		w.merge(offset, memoryClass) // the standard is silent; this is what gcc does
	case kind == ctype.KindFloat,
		kind == ctype.KindVector && (size >= 8 || types.Kind(types.Elem(t)) == ctype.KindFloat):
		w.span(offset, size, sseClass, sseUpperClass)
	default:
		w.span(offset, size, integerClass, integerClass)
	}
}

// classify reports false for a value that must be in memory.
func (a *Assigner) classify(t ctype.Type) (w eightbytes, ok bool) {
	if a.Types.IsEmpty(t) {
		return w, true
	}
	size := a.Types.Size(t)
	if size > 32 || size > 16 && !a.AVX {
		return w, false
	}
	a.classifyPart(&w, t, 0)
	if size > 16 {
		return w, w == eightbytes{sseClass, sseUpperClass, sseUpperClass, sseUpperClass}
	}
	if w[0] == memoryClass || w[1] == memoryClass || w[1] == x87UpperClass && w[0] != x87Class {
		return w, false
	}
	if w[1] == sseUpperClass && w[0] != sseClass {
		w[1] = sseClass
	}
	return w, true
}

// assign gives each classified word its register.
func (w *eightbytes) assign(size int64, ints, floats *uint32, p *Passing) {
	for i, c := range w {
		offset := int64(i) * 8
		switch c {
		case integerClass:
			p.add(offset, min(8, size-offset), next(ir.IntRegister, ints))
		case sseClass:
			p.add(offset, min(8, size-offset), next(ir.FloatRegister, floats))
		case x87Class:
			p.add(offset, 16, ir.Location{Kind: ir.X87Register})
		case sseUpperClass:
			p.pieces[p.count-1].Size += 8
		}
	}
}

func (a *Assigner) sysvResult(t ctype.Type, p *Passing) {
	types := a.Types
	if types.Kind(t) == ctype.KindComplex && types.Kind(types.Elem(t)) == ctype.KindFloat &&
		types.Format(types.Elem(t)) == ctype.X87 {
		p.add(0, 16, ir.Location{Kind: ir.X87Register})
		p.add(16, 16, ir.Location{Kind: ir.X87Register, Index: 1})
		return
	}
	w, ok := a.classify(t)
	if !ok {
		p.Mode = ByReference
		p.add(0, 8, next(ir.IntRegister, &a.Ints))
		return
	}
	var ints, floats uint32
	w.assign(types.Size(t), &ints, &floats, p)
}

func (a *Assigner) sysvArgument(t ctype.Type, p *Passing) {
	size := a.Types.Size(t)
	kind := a.Types.Kind(t)
	if (kind == ctype.KindPointer || kind == ctype.KindInteger) && size <= 8 && a.Ints < sysvInts {
		p.add(0, size, next(ir.IntRegister, &a.Ints)) // nearly every argument
		return
	}
	w, ok := a.classify(t)
	if ok && w[0] != x87Class {
		ints, floats := a.Ints, a.Floats
		w.assign(size, &ints, &floats, p)
		if ints <= sysvInts && floats <= sysvFloats {
			a.Ints, a.Floats = ints, floats
			return
		}
		*p = Passing{}
	}
	a.onStack(size, a.Types.Align(a.Types.Canonical(t)), p)
}
