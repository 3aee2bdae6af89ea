package riscv64

import (
	"gob/compiler/arch/riscv64/rv"
	"gob/compiler/codegen/emit"
	"gob/compiler/codegen/mir"
	"gob/compiler/ir"
)

// The orders map to instructions as in the psABI's "Mappings from C/C++ primitives to RISC-V primitives". A
// sequentially consistent load has a fence before it and such a store one after it, which agrees with every
// mapping that compilers have used.

const allAccesses = rv.Reads | rv.Writes

func acquires(order ir.Order) bool { return order != ir.Relaxed && order != ir.Release }

func releases(order ir.Order) bool { return order >= ir.Release }

// withOrder gives the form of an atomic instruction that has an order. The table lists the four in a row.
func withOrder(op rv.Op, acquire, release bool) rv.Op {
	if release {
		op++
	}
	if acquire {
		op += 2
	}
	return op
}

func (s *selector) fenceIf(wanted bool, before, after int32) {
	if wanted {
		s.Emit(mir.Inst{Op: opFence, Imm: before, Disp: after})
	}
}

func (s *selector) selectFence(order ir.Order) {
	s.fenceIf(acquires(order) && !releases(order), rv.Reads, allAccesses)
	s.fenceIf(releases(order) && !acquires(order), allAccesses, rv.Writes)
	s.fenceIf(acquires(order) && releases(order), allAccesses, allAccesses)
}

func (s *selector) selectAtomic(v ir.Value, inst *ir.Inst) {
	order, w := inst.Aux.Order(), inst.Aux.Width()
	switch {
	case inst.Op == ir.AtomicLoad:
		s.fenceIf(order == ir.Sequential, allAccesses, allAccesses)
		s.load(loadOf(inst.Type, w), s.Reg(v), s.address(inst.A, 0))
		s.fenceIf(order != ir.Relaxed, rv.Reads, allAccesses)
	case inst.Op == ir.AtomicStore:
		s.fenceIf(order != ir.Relaxed, allAccesses, rv.Writes)
		s.store(s.address(inst.A, 0), w.Bytes(s.Def(inst.B).Type), inst.B)
		s.fenceIf(order == ir.Sequential, allAccesses, allAccesses)
	case w.Bytes(inst.Type) < 4:
		s.selectNarrowAtomic(s.Reg(v), inst)
	case inst.Op == ir.CompareSwap:
		s.Emit(mir.Inst{
			Op: opCompareSwap, Flags: mir.EarlyDst, Mode: uint8(order), Size: uint8(inst.Type.Size()), Dst: s.Reg(v),
			Src: [3]mir.Reg{s.Reg(inst.A), s.source(inst.B), s.source(inst.C)},
		})
	default:
		ops := sized{rv.AMOSWAPW, rv.AMOSWAPD}
		if inst.Op == ir.AtomicAdd {
			ops = sized{rv.AMOADDW, rv.AMOADDD}
		}
		s.Emit(mir.Inst{
			Op: plain(withOrder(ops.of(inst.Type), acquires(order), releases(order))), Flags: indirect, Mode: 2,
			Dst: s.Reg(v), Src: [3]mir.Reg{s.low(inst.B), s.Reg(inst.A)},
		})
	}
}

// The operands of an opNarrowAtomic, which are more than an instruction has room for. It works on the aligned word
// that holds the object. The values and the mask are shifted to the object's place there, and so is the old value,
// which replaces the address.
const (
	narrowAddress = a0 + iota
	narrowOperand
	narrowMask
	narrowDesired
)

func (s *selector) selectNarrowAtomic(dst mir.Reg, inst *ir.Inst) {
	at := s.Reg(inst.A)
	shift := s.stepImm(rv.SLLI, at, 3) // of which only five bits count
	word := s.stepImm(rv.ANDI, at, -4)
	mask := s.step(rv.SLLW, s.constant(1<<(8*inst.Aux.Width().Bytes(inst.Type))-1), shift)
	operand := s.step(rv.AND, s.step(rv.SLLW, s.low(inst.B), shift), mask)
	desired := mir.None
	if inst.Op == ir.CompareSwap {
		desired = s.step(rv.SLLW, s.low(inst.C), shift)
	}
	old := s.Out.NewReg(ir.I64)
	out := mir.Inst{Op: opNarrowAtomic, Mode: uint8(inst.Aux.Order()), Size: 4, Imm: int32(inst.Op)}
	out.Fixed = s.NewFixed(0)
	s.Input(word, narrowAddress)
	s.Input(operand, narrowOperand)
	s.Input(mask, narrowMask)
	if desired != mir.None {
		s.Input(desired, narrowDesired)
	}
	s.Output(old, narrowAddress)
	s.Emit(out)
	s.emit(rv.SRLW, dst, old, shift)
}

// reserved writes a loop of lr and sc as one instruction, so that no spill can come between the two. change gives
// the register to store, given the label that gives up.
func (e *encoder) reserved(inst *mir.Inst, at, old rv.Reg, change func(done emit.Label) rv.Reg) {
	load, store := rv.LRW, rv.SCW
	if inst.Size == 8 {
		load, store = rv.LRD, rv.SCD
	}
	order := ir.Order(inst.Mode)
	retry, done := e.b.NewLabel(), e.b.NewLabel()
	e.b.Bind(retry)
	e.Emit(withOrder(load, acquires(order), order == ir.Sequential), rv.R(old), rv.Mem(at, 0))
	value := change(done)
	// The __sync builtins are full barriers, which a store that only releases is not.
	store = withOrder(store, order == ir.Sequential, releases(order))
	e.Emit(store, rv.R(addressScratch), rv.R(value), rv.Mem(at, 0))
	e.jump(branch{ir.NotEqual, addressScratch, rv.Zero}, retry)
	e.b.Bind(done)
}

func (e *encoder) compareSwap(inst *mir.Inst) {
	old := register(inst.Dst)
	e.reserved(inst, register(inst.Src[0]), old, func(done emit.Label) rv.Reg {
		e.jump(branch{ir.NotEqual, old, register(inst.Src[1])}, done)
		return register(inst.Src[2])
	})
}

func (e *encoder) narrowAtomic(inst *mir.Inst) {
	old, next, mask := r(intScratch), rv.R(addressScratch), r(narrowMask)
	e.reserved(inst, register(narrowAddress), old.Reg, func(done emit.Label) rv.Reg {
		value := r(narrowOperand)
		switch ir.Op(inst.Imm) {
		case ir.CompareSwap:
			e.Emit(rv.AND, next, old, mask)
			e.jump(branch{ir.NotEqual, next.Reg, value.Reg}, done)
			value = r(narrowDesired)
		case ir.AtomicAdd:
			e.Emit(rv.ADD, next, old, value)
			value = next
		}
		// The bits of value under the mask, and those of old elsewhere.
		e.Emit(rv.XOR, next, value, old)
		e.Emit(rv.AND, next, next, mask)
		e.Emit(rv.XOR, next, next, old)
		return next.Reg
	})
	e.Emit(rv.AND, r(narrowAddress), old, mask)
}
