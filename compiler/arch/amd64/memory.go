package amd64

import (
	"gob/compiler/arch/amd64/x86"
	"gob/compiler/codegen/isel"
	"gob/compiler/codegen/mir"
	"gob/compiler/ir"
)

// transfer gives the instruction that loads or stores size bytes of a vector register.
func transfer(size uint8) x86.Op {
	switch size {
	case 4:
		return x86.MOVSS
	case 8:
		return x86.MOVSD
	case 16:
		return x86.MOVUPS
	}
	return x86.VMOVUPS
}

func (s *selector) load(dst mir.Reg, t ir.Type, w ir.Width, a address) {
	switch {
	case t.IsInt():
		op, size := widening(t, w)
		s.from(op, size, dst, a)
	case t == ir.F80:
		s.onMemory(x86.FLDT, a)
		s.popX87(dst)
	default:
		s.from(transfer(sizeOf(t)), sizeOf(t), dst, a)
	}
}

func (s *selector) selectStore(inst *ir.Inst) {
	t, value := s.Def(inst.B).Type, inst.B
	size := uint8(inst.Aux.Width().Bytes(t))
	if t.IsInt() {
		if size < 8 {
			value = s.lowBits(value, 1<<(8*size)-1)
		}
		if inst.Aux&ir.Volatile == 0 && s.modifyInPlace(inst, value, size) {
			return
		}
	}
	s.store(s.access(inst), size, value)
}

func (s *selector) store(a address, size uint8, v ir.Value) {
	def := s.Def(v)
	c := def.Bits()
	switch {
	case def.Op == ir.Undefined:
	case def.Op == ir.Const && (size <= 4 || c == int64(int32(c))):
		s.immTo(x86.MOV, size, a, narrowImm(c, size))
	case def.Type.IsInt():
		s.to(x86.MOV, size, a, s.Reg(v))
	case def.Type == ir.F80:
		s.pushX87(v)
		s.onMemory(x86.FSTPT, a)
	default:
		s.to(transfer(size), size, a, s.Reg(v))
	}
}

// narrowImm sign-extends the low size bytes of c.
func narrowImm(c int64, size uint8) int32 {
	unused := 64 - 8*size
	return int32(c << unused >> unused)
}

// modifyInPlace selects a store of an operation on what its address held as one instruction, if it is that.
func (s *selector) modifyInPlace(store *ir.Inst, value ir.Value, size uint8) bool {
	if value != store.B && s.Sole(store.B).Op == ir.Nop {
		return false
	}
	def := s.Sole(value)
	var op x86.Op
	switch def.Op {
	case ir.Add:
		op = x86.ADD
	case ir.Sub:
		op = x86.SUB
	case ir.And:
		op = x86.AND
	case ir.Or:
		op = x86.OR
	case ir.Xor:
		op = x86.XOR
	default:
		return false
	}
	isOld := func(v ir.Value) bool {
		load := s.Load(v)
		return load != nil && load.C == store.C && s.SameValue(load.A, store.A) &&
			uint8(load.Aux.Width().Bytes(load.Type)) == size
	}
	other := def.B
	if !isOld(def.A) {
		other = def.A
		if def.Op == ir.Sub || !isOld(def.B) {
			return false
		}
	}
	c, ok := s.imm32(other)
	if ok {
		s.immTo(op, size, s.access(store), narrowImm(int64(c), size))
	} else {
		s.to(op, size, s.access(store), s.Reg(other))
	}
	return true
}

// settled puts an address that many instructions will use into a form that leaves room for their offsets.
func (s *selector) settled(a address) address {
	if !a.base.IsLeaf() && !a.index.IsLeaf() {
		return a
	}
	r := s.Out.NewReg(ir.I64)
	s.lea(r, 8, a)
	return address{base: r}
}

func (s *selector) copyBytes(to, from address, length uint32) {
	to, from = s.settled(to), s.settled(from)
	isel.Chunks(length, s.largestMove(), func(offset uint32, size uint8) {
		if size == 16 {
			r := s.Out.NewReg(ir.V128)
			s.from(x86.MOVUPS, size, r, from.plus(offset))
			s.to(x86.MOVUPS, size, to.plus(offset), r)
		} else {
			r := s.Out.NewReg(ir.I64)
			s.load(r, ir.I64, isel.UnsignedWidth(size), from.plus(offset))
			s.to(x86.MOV, size, to.plus(offset), r)
		}
	})
}

func (s *selector) zeroBytes(to address, length uint32) {
	to = s.settled(to)
	zero := mir.None
	if min(length, s.largestMove()) == 16 {
		zero = s.Out.NewReg(ir.V128)
		s.Emit(mir.Inst{Op: opClear, Dst: zero})
	}
	isel.Chunks(length, s.largestMove(), func(offset uint32, size uint8) {
		if size == 16 {
			s.to(x86.MOVUPS, size, to.plus(offset), zero)
		} else {
			s.immTo(x86.MOV, size, to.plus(offset), 0)
		}
	})
}

func (s *selector) selectAtomic(v ir.Value, inst *ir.Inst) {
	sequential, w := inst.Aux.Order() == ir.Sequential, inst.Aux.Width()
	switch inst.Op {
	case ir.Fence:
		if sequential {
			s.Emit(mir.Inst{Op: plain(x86.MFENCE)})
		}
		return
	case ir.AtomicLoad:
		s.load(s.Reg(v), inst.Type, w, s.address(inst.A, 0))
		return
	}
	t := s.Def(inst.B).Type
	size, a := uint8(w.Bytes(t)), s.address(inst.A, 0)
	if inst.Op == ir.AtomicStore && !sequential {
		s.store(a, size, inst.B)
		return
	}
	old := s.Out.NewReg(t)
	out := mir.Inst{Op: plain(x86.XCHG), Flags: mir.TwoAddress, Size: size, Dst: old, Src: [3]mir.Reg{s.Reg(inst.B)}}
	switch inst.Op {
	case ir.AtomicAdd:
		out.Op, out.Flags = plain(x86.XADD), out.Flags|locked
	case ir.CompareSwap:
		out = mir.Inst{
			Op: plain(x86.CMPXCHG), Flags: locked, Size: size, Src: [3]mir.Reg{s.Reg(inst.C)}, Fixed: s.NewFixed(0),
		}
		s.Input(s.Reg(inst.B), rax)
		s.Output(old, rax)
	}
	a.in(&out, toMemory)
	s.Emit(out)
	if s.IsNeeded(v) {
		op, size := widening(inst.Type, w)
		s.convert(op, size, s.Reg(v), old)
	}
}
