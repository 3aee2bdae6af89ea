package compiler

import (
	"cmp"
	"fmt"
	"slices"

	"gob/compiler/codegen"
	"gob/compiler/ir"
	"gob/compiler/optimiser"
	"gob/linker/object"
)

// inlineOnly is the one optimisation of unoptimised code. Intrinsics and the C
// library's wrappers have bodies that are never emitted, so their calls must be
// replaced. So must those of an always_inline function that would mean something
// else if called; the others stay calls, which is quicker to build and to debug.
// The parser hands such a body over before any of its callers.
type inlineOnly struct {
	arena  ir.Arena
	bodies map[ir.SymbolID]*ir.Func
	// withheld are the bodies that cannot be compiled without their callers' constants.
	withheld []*ir.Func
	// touched holds the functions that have had a call replaced.
	touched map[ir.SymbolID]bool
	err     error // the first function that grew too large
}

func (i *inlineOnly) keep(f *ir.Func) *ir.Func {
	if !optimiser.CanInline(f) {
		return nil
	}
	if i.bodies == nil {
		i.bodies, i.touched = map[ir.SymbolID]*ir.Func{}, map[ir.SymbolID]bool{}
	}
	i.bodies[f.Refs[0].ID] = new(i.arena.Keep(f))
	return i.bodies[f.Refs[0].ID]
}

// take gives what to generate now for f, or nil. The result lasts until back's next use.
func (i *inlineOnly) take(back *backEnd, f *ir.Func) *ir.Func {
	if i.err != nil {
		return nil
	}
	if f.InlineOnly {
		i.keep(f)
		return nil
	}
	expanded := i.expand(back, f)
	if i.err != nil {
		return nil
	}
	if f.Inlining != ir.AlwaysInline {
		return expanded
	}
	if wantsConstants(expanded) {
		kept := i.keep(f)
		if kept != nil {
			i.withheld = append(i.withheld, kept)
			return nil
		}
	} else if usesCallersFrame(expanded) {
		i.keep(f)
	}
	return expanded
}

// tooLarge places the optimiser's complaint at the function.
func tooLarge(f *ir.Func, err error) error {
	return &codegen.Error{File: f.Files[0], Line: f.Line, Message: fmt.Sprintf("in function '%s', %v", f.Name(), err)}
}

// expand gives f with the kept bodies in place of their calls.
func (i *inlineOnly) expand(back *backEnd, f *ir.Func) *ir.Func {
	bodyOf := func(id ir.SymbolID) *ir.Func { return i.bodies[id] }
	if i.bodies != nil && slices.ContainsFunc(f.Refs[1:], func(ref ir.Ref) bool { return bodyOf(ref.ID) != nil }) {
		i.touched[f.Refs[0].ID] = true
		back.inliner.InlineAlways(f, bodyOf, &back.inlined)
		f = &back.inlined.Func
		if back.inliner.Err() != nil {
			i.err = cmp.Or(i.err, tooLarge(f, back.inliner.Err()))
		}
	}
	if wantsConstants(f) {
		spreadConstants(f)
	}
	return f
}

// stillNeeded gives the withheld bodies that something names after all, and takes the others out of the unit.
func (i *inlineOnly) stillNeeded(unit *ir.Unit, functions []generated) (needed []*ir.Func) {
	if i.withheld == nil {
		return nil
	}
	named := make([]bool, len(unit.Symbols))
	for _, f := range functions {
		for _, id := range f.code.Symbols {
			named[id] = true
		}
	}
	for id := range unit.Symbols {
		for _, r := range unit.Symbols[id].Relocs {
			named[r.Target] = true
		}
	}
	for _, f := range i.withheld {
		id := f.Refs[0].ID
		isExported := unit.Symbols[id].Binding != object.Local && unit.Symbols[id].Group != f.Name()
		if named[id] || unit.Symbols[id].Keep || isExported {
			needed = append(needed, f)
		} else {
			unit.Symbols[id].Definition = ir.Absent
		}
	}
	return needed
}

// usesCallersFrame reports whether f asks about its frame, or takes stack that lasts as long as that does.
func usesCallersFrame(f *ir.Func) bool {
	has := func(op ir.Op) bool {
		return slices.ContainsFunc(f.Insts, func(inst ir.Inst) bool { return inst.Op == op })
	}
	return has(ir.ReturnAddr) || has(ir.FrameAddr) || has(ir.Alloca) && !has(ir.StackSave)
}

// wantsConstants reports whether some operand of an asm statement must be a constant, and is not yet.
func wantsConstants(f *ir.Func) bool {
	return len(f.Asms) > 0 && slices.ContainsFunc(f.Insts, func(inst ir.Inst) bool {
		return (inst.Op == ir.Asm || inst.Op == ir.AsmGoto) &&
			slices.ContainsFunc(f.List(&inst), func(arg ir.Arg) bool {
				return f.Asms[inst.A].Operands[arg.At.Index].Role == ir.AsmImmediate && !f.Insts[arg.Value].Op.IsLeaf()
			})
	})
}

// spreadConstants replaces reads of the variables that are set just once, to a
// constant, as inlined parameters are; and then arithmetic on constants.
func spreadConstants(f *ir.Func) {
	type variable struct {
		store   ir.Value
		changes bool
	}
	variables := make([]variable, len(f.Slots))
	for v := range f.Insts {
		inst := &f.Insts[v]
		f.Operands(inst, func(operand *ir.Value) {
			address := &f.Insts[*operand]
			if address.Op != ir.SlotAddr || inst.Op == ir.Load && inst.Aux&ir.Volatile == 0 {
				return
			}
			used := &variables[address.Slot()]
			used.changes = used.changes || used.store != ir.None || inst.Op != ir.Store || operand != &inst.A
			used.store = ir.Value(v)
		})
	}
	for v := range f.Insts {
		inst := &f.Insts[v]
		fields := inst.Op.Fields()
		switch {
		case inst.Op == ir.Load && f.Insts[inst.A].Op == ir.SlotAddr:
			read := variables[f.Insts[inst.A].Slot()]
			store := &f.Insts[read.store]
			stored := f.Insts[store.B]
			width := inst.Aux.Width()
			if read.changes || stored.Type != inst.Type || store.C != inst.C ||
				store.Aux.Width().Bytes(inst.Type) != width.Bytes(inst.Type) {
				continue
			}
			switch stored.Op {
			case ir.Const:
				*inst = ir.ConstInst(inst.Type, width.Apply(stored.Bits()))
			case ir.SymbolAddr:
				*inst = stored
			}
		case inst.Op >= ir.Add && inst.Op <= ir.Truncate || inst.Op == ir.Compare:
			a, b := &f.Insts[inst.A], &f.Insts[inst.B]
			if a.Op == ir.Const && a.Type.IsInt() && (b.Op == ir.Const || fields&ir.FieldB == 0) {
				bits, ok := ir.FoldInt(inst.Op, inst.Type, inst.Aux, a.Bits(), b.Bits())
				if ok {
					*inst = ir.ConstInst(inst.Type, bits)
				}
			}
		}
	}
}
