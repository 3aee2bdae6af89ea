package mir

import "slices"

// Zeroing says which of the registers that a call does not keep are cleared before a function returns, as gcc's
// -fzero-call-used-regs does. A tail call clears none.
type Zeroing uint8

// With ZeroRegisters alone, all are. Each of the others narrows the choice.
const (
	ZeroRegisters Zeroing = 1 << iota
	OnlyUsed
	OnlyGeneral
	OnlyArguments
)

// RegistersToZero is the choice for an allocated function. The encoder's scratch registers always count as used.
func (f *Func) RegistersToZero(scratch RegSet) RegSet {
	if f.Zeroing == 0 {
		return 0
	}
	m := f.Machine
	chosen := (m.Allocatable | scratch) &^ (m.CalleeSaved | f.Reserved)
	if f.Zeroing&OnlyUsed != 0 {
		used := f.Written | scratch
		for _, binding := range f.Bindings {
			used |= binding.At.Set()
		}
		chosen &= used
	}
	if f.Zeroing&OnlyGeneral != 0 || f.NoVectorRegisters {
		chosen &= Ints
	}
	if f.Zeroing&OnlyArguments != 0 {
		var arguments RegSet
		for _, r := range slices.Concat(m.IntArgs, m.FloatArgs) {
			arguments |= r.Set()
		}
		chosen &= arguments
	}
	// Returns may share their code, and one that falls off the end has no results of its own.
	for i := range f.Insts {
		inst := &f.Insts[i]
		if inst.Op == Return && inst.Fixed != 0 {
			for _, result := range f.Inputs(&f.Fixed[inst.Fixed]) {
				chosen &^= result.At.Set()
			}
		}
	}
	return chosen
}
