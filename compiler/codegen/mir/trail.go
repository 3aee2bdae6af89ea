package mir

import "gob/compiler/ir"

// Trail is what selection and allocation leave behind so that a debugger can be told where the IR's values are.
type Trail struct {
	// Wanted says that the rest is kept.
	Wanted bool
	// Sources has, for each of Func.Insts, the IR instruction that it serves.
	Sources []ir.Value
	// Registers has, by IR value, the operand that selection gave it, or None.
	Registers []Reg
	// Definitions are in order of At. They leave out fixed outputs, which keep their virtual names anyway.
	Definitions []Definition
}

// Definition says that a virtual register gets its value in Place, by the allocated instruction At. If Place is
// virtual too, the two are only names of one value.
type Definition struct {
	At           uint32
	Value, Place Reg
}

func (t *Trail) emptied() Trail {
	return Trail{Sources: t.Sources[:0], Registers: t.Registers[:0], Definitions: t.Definitions[:0]}
}

// Stamp puts each instruction's source in its Where, which the allocator copies to the moves that it adds.
func (f *Func) Stamp() {
	for i, source := range f.Trail.Sources {
		f.Insts[i].Where = ir.PositionID(source)
	}
}

// Unstamp undoes Stamp once the instructions have changed.
func (f *Func) Unstamp() {
	if !f.Trail.Wanted {
		return
	}
	sources := f.Trail.Sources[:0]
	for i := range f.Insts {
		inst := &f.Insts[i]
		sources = append(sources, ir.Value(inst.Where))
		inst.Where = f.Source.Where[inst.Where]
	}
	f.Trail.Sources = sources
}
