package mir

import (
	"slices"

	"gob/compiler/ir"
)

// CheckRegisterClasses fails a function that has given up some class of registers and needs one after all.
func (f *Func) CheckRegisterClasses() {
	if f.NoX87 {
		at := f.firstUse(func(t ir.Type) bool { return t == ir.F80 })
		if at != ir.None {
			f.Fail(f.Source.Where[at], "a long double in code that may not use the x87")
		}
	}
	if f.Source.GeneralRegistersOnly() && f.usesVectorRegisters() {
		at := f.firstUse(needsVectorRegister)
		f.Fail(f.Source.Where[at], "a floating-point or vector value in code that may use only the general registers")
	}
}

// SavedFloatArgs are the floating-point registers that a variadic function stores in its SaveArea.
func (f *Func) SavedFloatArgs() []Reg {
	if f.Source.GeneralRegistersOnly() {
		return nil
	}
	return f.Machine.FloatArgs
}

func needsVectorRegister(t ir.Type) bool { return !t.IsGeneral() && t != ir.F80 }

// usesVectorRegisters goes by the selected code, which may store a float's bits without one.
func (f *Func) usesVectorRegisters() bool {
	isVector := func(r Reg) bool { return r.IsLeaf() && needsVectorRegister(f.TypeOf(r)) }
	return slices.ContainsFunc(f.Types, needsVectorRegister) ||
		slices.ContainsFunc(f.Bindings, func(b Binding) bool { return b.At.IsFloat() }) ||
		slices.ContainsFunc(f.Insts, func(inst Inst) bool { return slices.ContainsFunc(inst.Src[:], isVector) })
}

// firstUse finds an instruction of the source that makes or takes a value of some types, or gives ir.None.
func (f *Func) firstUse(matches func(ir.Type) bool) ir.Value {
	source := f.Source
	for v := range source.Insts {
		inst := &source.Insts[v]
		found := matches(inst.Type) && !inst.Op.IsLeaf()
		source.Operands(inst, func(operand *ir.Value) { found = found || matches(source.Insts[*operand].Type) })
		if found {
			return ir.Value(v)
		}
	}
	return ir.None
}
