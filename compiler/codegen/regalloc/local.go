package regalloc

import (
	"math/bits"

	"gob/compiler/codegen/mir"
	"gob/compiler/internal/reuse"
)

// Local allocates registers one block at a time, in a single forward pass. It
// needs each value defined before its uses in layout order, and no phis.
// Physical registers among the operands must be Func.Variables or outside Func.Allocatable.
type Local struct {
	writer
	detours
	values   []localValue
	holder   [64]mir.Reg // the value in each occupied register
	free     mir.RegSet
	usable   mir.RegSet
	blockEnd uint32
	spare    [3][]mir.Reg // released slots of 8, 16 and 32 bytes
}

type localValue struct {
	lastUse uint32
	reg     mir.Reg // where it is now, if in a register
	slot    mir.Reg // holds a copy, if not None
	hint    mir.Reg // where its last use wants it, or the result of that use
	global  bool
}

// Allocate rewrites f. It fills trace, unless that is nil.
func (a *Local) Allocate(f *mir.Func, trace *Trace) {
	a.begin(f, trace)
	a.findLastUses()
	a.usable = f.Allocatable &^ f.Machine.CalleeSaved &^ f.Variables
	for i := range a.spare {
		a.spare[i] = a.spare[i][:0]
	}
	a.findDetours()
	a.free = a.usable
	for i := 0; i < len(f.Layout); i++ {
		last := a.lastOfRun(i)
		a.emptyRegisters()
		a.blockEnd = f.Blocks[f.Layout[last]].End
		a.allocateBlock(&f.Blocks[f.Layout[i]])
		for ; i < last; i += 2 {
			a.allocateDetour(f.Layout[i+1])
			a.allocateBlock(&f.Blocks[f.Layout[i+2]])
		}
	}
	a.moveDetoursLast()
	a.finish()
}

func (a *Local) emptyRegisters() {
	for r := range (a.usable &^ a.free).All {
		a.values[a.holder[r.Number()]].reg = mir.None
	}
	a.free = a.usable
}

func (a *Local) allocateBlock(block *mir.Block) {
	first := uint32(len(a.out))
	for at := block.First; at < block.End; at++ {
		inst := &a.f.Insts[at]
		if !a.allocateSimply(inst, at) {
			a.allocate(inst, at)
		}
	}
	block.First, block.End = first, uint32(len(a.out))
}

// virtual gives r if it is a virtual register and otherwise None, without a branch.
func virtual(r mir.Reg) mir.Reg { return r & mir.Reg((int64(r)-int64(mir.Physical))>>63) }

func (a *Local) findLastUses() {
	f := a.f
	a.values = reuse.Zeroed(a.values, len(f.Types))
	values := a.values
	for at := range f.Insts {
		inst := &f.Insts[at]
		first := &values[virtual(inst.Src[0])]
		first.lastUse, first.hint = uint32(at), inst.Dst
		values[virtual(inst.Src[1])].lastUse, values[virtual(inst.Src[2])].lastUse = uint32(at), uint32(at)
		if inst.Fixed != 0 {
			for _, in := range f.Inputs(&f.Fixed[inst.Fixed]) {
				v := &values[virtual(in.Value)]
				v.lastUse, v.hint = uint32(at), in.At
			}
		}
	}
	values[mir.None] = localValue{}
}

// hintOf gives the register that r, or what is next computed from it, is wanted in.
func (a *Local) hintOf(r mir.Reg) mir.Reg {
	hint := a.values[r].hint
	if hint.IsVirtual() {
		hint = a.values[hint].hint
	}
	if !hint.IsPhysical() {
		return mir.None
	}
	return hint
}

// allocateSimply handles the commonest instructions, whose sources are all in place and which can have a free
// register.
func (a *Local) allocateSimply(original *mir.Inst, at uint32) bool {
	if original.Fixed != 0 || original.Op == mir.Move || original.Flags&(mir.TwoAddress|mir.EarlyDst) != 0 {
		return false
	}
	var src [len(original.Src)]mir.Reg
	var dying mir.RegSet
	for k, r := range original.Src {
		v := &a.values[virtual(r)]
		src[k] = r ^ virtual(r) | v.reg
		if r != mir.None && !src[k].IsPhysical() || v.slot != mir.None {
			return false
		}
		if v.lastUse == at && v.reg != mir.None {
			dying |= v.reg.Set()
		}
	}
	dst := original.Dst
	if dst != mir.None {
		choices := (a.free | dying) & mir.ClassOf(a.f.Types[dst])
		if choices == 0 || a.f.Insts[at+1].Dst.IsPhysical() {
			return false
		}
		dst = a.hintOf(dst)
		if dst == mir.None || !choices.Has(dst) {
			dst = choices.First()
		}
	}
	a.out = append(a.out, *original)
	inst := &a.out[len(a.out)-1]
	inst.Dst = dst
	inst.Src[0] = src[0]
	inst.Src[1] = src[1]
	inst.Src[2] = src[2]
	a.note(int(at), true)
	a.free |= dying
	if dst != mir.None {
		a.where = original.Where
		a.define(original.Dst, dst)
	}
	return true
}

func (a *Local) allocate(original *mir.Inst, at uint32) {
	inst := *original
	a.where = inst.Where
	var fixed *mir.Fixed
	var locked mir.RegSet // what this instruction's sources occupy, and what it clobbers
	if inst.Fixed != 0 {
		fixed = &a.f.Fixed[inst.Fixed]
		locked = fixed.Clobbers
		a.f.Written |= locked
		a.vacate(original, fixed, at)
	}
	clobbers := locked
	for _, r := range inst.Src {
		if r.IsVirtual() && a.values[r].reg != mir.None {
			locked |= a.values[r].reg.Set()
		}
	}
	var late mir.RegSet
	for k, r := range original.Src {
		switch {
		case r.IsVirtual():
			v := &a.values[r]
			if v.reg == mir.None {
				if original.TakesMemory(k) {
					inst.Src[k] = v.slot
					continue
				}
				reg := a.take(mir.ClassOf(a.f.Types[r])&^locked, a.hintOf(r))
				a.move(reg, v.slot, a.f.SizeOf(r))
				a.occupy(reg, r)
			}
			inst.Src[k] = v.reg
		case r.IsLeaf() && !original.TakesLeaf(k):
			inst.Src[k] = a.take(mir.ClassOf(a.f.TypeOf(r))&^locked, mir.None)
			a.move(inst.Src[k], r, a.f.SizeOf(r))
		default:
			continue
		}
		locked |= inst.Src[k].Set()
		if original.ReadsLate(k) || inst.Flags&mir.EarlyDst != 0 {
			late |= inst.Src[k].Set()
		}
	}
	dst := inst.Dst
	if dst.IsVirtual() {
		inst.Dst = a.assignedVariable(original, at)
		if inst.Dst == mir.None {
			inst.Dst = a.chooseDst(original, &inst, at, clobbers|late, locked)
		}
	}
	if fixed != nil {
		for _, in := range a.f.Inputs(fixed) {
			a.gather(in.At, a.place(in.Value), a.f.SizeOf(in.Value))
		}
		a.flushMoves(0)
	}
	if inst.Flags&mir.TwoAddress != 0 {
		a.tie(&inst, a.f.SizeOf(original.Dst))
	}
	kept := inst.Op != mir.Move || inst.Dst != inst.Src[0]
	if kept {
		a.out = append(a.out, inst)
	}
	a.note(int(at), kept)

	for _, r := range original.Src {
		a.releaseAt(r, at)
	}
	if fixed != nil {
		a.afterFixed(fixed, at)
	}
	switch {
	case !original.Dst.IsVirtual():
	case a.usable.Has(inst.Dst):
		a.define(original.Dst, inst.Dst)
	default:
		a.values[original.Dst].reg = inst.Dst
	}
}

// assignedVariable gives the physical register that the result of inst is at once moved to, if inst can write it
// itself.
func (a *Local) assignedVariable(inst *mir.Inst, at uint32) mir.Reg {
	next := &a.f.Insts[at+1]
	if next.Op != mir.Move || !next.Dst.IsPhysical() || a.values[inst.Dst].lastUse != at+1 ||
		inst.Flags&mir.EarlyDst != 0 {
		return mir.None
	}
	for k, r := range inst.Src {
		if r == next.Dst && inst.ReadsLate(k) {
			return mir.None
		}
	}
	return next.Dst
}

// chooseDst finds the register that inst writes, which may be that of a source that dies there.
func (a *Local) chooseDst(original, inst *mir.Inst, at uint32, barred, locked mir.RegSet) mir.Reg {
	class := mir.ClassOf(a.f.Types[original.Dst]) & a.usable &^ barred
	hint := a.hintOf(original.Dst)
	tied := inst.Flags&mir.TwoAddress != 0
	var dying mir.RegSet
	for k, r := range original.Src {
		if r == mir.None || !inst.Src[k].IsPhysical() || !class.Has(inst.Src[k]) {
			continue
		}
		if r.IsLeaf() || r.IsVirtual() && a.values[r].lastUse == at {
			if tied {
				return inst.Src[k]
			}
			dying |= inst.Src[k].Set()
		}
	}
	switch {
	case hint != mir.None && (dying | a.free&class&^locked).Has(hint):
		return hint
	case dying != 0:
		return dying.First()
	}
	return a.take(class&^locked, mir.None)
}

// take returns a free register of allowed, spilling the value that is needed longest if there is none.
func (a *Local) take(allowed mir.RegSet, hint mir.Reg) mir.Reg {
	free := allowed & a.free
	if free != 0 {
		if hint != mir.None && free.Has(hint) {
			return hint
		}
		return free.First()
	}
	victim := mir.None
	for r := range (allowed & a.usable).All {
		v := a.holder[r.Number()]
		if victim == mir.None || a.values[v].lastUse > a.values[victim].lastUse {
			victim = v
		}
	}
	reg := a.values[victim].reg
	a.store(victim)
	a.drop(victim)
	return reg
}

func (a *Local) occupy(reg, r mir.Reg) {
	a.values[r].reg, a.holder[reg.Number()] = reg, r
	a.free &^= reg.Set()
}

func (a *Local) drop(r mir.Reg) {
	v := &a.values[r]
	if v.reg != mir.None {
		a.free |= v.reg.Set() & a.usable
		v.reg = mir.None
	}
}

func (a *Local) place(r mir.Reg) mir.Reg {
	if !r.IsVirtual() {
		return r
	}
	v := &a.values[r]
	if v.reg == mir.None {
		return v.slot
	}
	return a.values[r].reg
}

func spareList(size uint8) int { return bits.Len8(size >> 4) }

// store makes sure that a value in a register has a copy in a slot.
func (a *Local) store(r mir.Reg) {
	v := &a.values[r]
	if v.slot != mir.None {
		return
	}
	size := a.f.SizeOf(r)
	// A value of several blocks may be live round a loop, so it shares its slot with nothing.
	spare := &a.spare[spareList(size)]
	if len(*spare) > 0 && !v.global {
		v.slot, *spare = (*spare)[len(*spare)-1], (*spare)[:len(*spare)-1]
	} else {
		v.slot = a.f.NewSlot(uint32(max(size, 8)))
	}
	a.move(v.slot, v.reg, size)
}

func (a *Local) define(r, reg mir.Reg) {
	v := &a.values[r]
	if v.lastUse == 0 {
		return
	}
	v.reg, v.global = reg, v.lastUse >= a.blockEnd
	if v.global || !a.usable.Has(reg) {
		a.store(r)
	}
	v.reg = mir.None
	if a.usable.Has(reg) {
		a.occupy(reg, r)
	}
}

func (a *Local) releaseAt(r mir.Reg, at uint32) {
	if !r.IsVirtual() || a.values[r].lastUse != at {
		return
	}
	a.drop(r)
	v := &a.values[r]
	if v.slot != mir.None && !v.global && !a.f.Source.CallsSetjmp {
		list := spareList(a.f.SizeOf(r))
		a.spare[list] = append(a.spare[list], v.slot)
		v.slot = mir.None
	}
}

// vacate saves the values that must outlive the registers that inst clobbers,
// and moves its ordinary sources out of them.
func (a *Local) vacate(inst *mir.Inst, fixed *mir.Fixed, at uint32) {
	isLast := int(at)+1 < len(a.f.Insts) && a.f.Insts[at+1].Op == mir.Unreachable
	for reg := range (fixed.Clobbers & a.usable &^ a.free).All {
		r := a.holder[reg.Number()]
		isSource := r == inst.Src[0] || r == inst.Src[1] || r == inst.Src[2]
		if (isLast || a.values[r].lastUse == at) && !isSource {
			continue
		}
		refuge := a.free &^ fixed.Clobbers & mir.ClassOf(a.f.Types[r])
		if refuge != 0 {
			a.move(refuge.First(), reg, a.f.SizeOf(r))
			a.drop(r)
			a.occupy(refuge.First(), r)
			continue
		}
		a.store(r)
		if isSource {
			a.drop(r)
		}
	}
}

func (a *Local) afterFixed(fixed *mir.Fixed, at uint32) {
	for _, in := range a.f.Inputs(fixed) {
		a.releaseAt(in.Value, at)
	}
	for reg := range (fixed.Clobbers & a.usable &^ a.free).All {
		a.drop(a.holder[reg.Number()])
	}
	for _, out := range a.f.Outputs(fixed) {
		a.define(out.Value, out.At)
	}
}
