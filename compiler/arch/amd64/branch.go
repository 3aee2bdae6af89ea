package amd64

import (
	"math"

	"gob/compiler/arch/amd64/x86"
	"gob/compiler/codegen/emit"
	"gob/compiler/codegen/mir"
)

func (e *encoder) jump(op x86.Op, to emit.Label) {
	jump := emit.Jump{
		Kind: uint32(op), Short: x86.ShortJumpLength, Long: x86.NearCondJumpLength,
		Min: math.MinInt8 + x86.ShortJumpLength, Max: math.MaxInt8 + x86.ShortJumpLength,
	}
	if op == x86.JMP {
		jump.Long = x86.NearJumpLength
	}
	e.b.MarkJump(jump, to)
	if e.Listing != nil {
		e.b.Print("\t" + op.String() + "\t" + string(emit.AppendLabel(nil, to)) + "\n")
	}
}

// Jump goes to a label.
func (e *encoder) Jump(to emit.Label) { e.jump(x86.JMP, to) }

// AppendJump encodes a jump whose length is settled.
func (e *encoder) AppendJump(code []byte, jump *emit.Jump, long bool, distance int32) []byte {
	length := jump.Short
	if long {
		length = jump.Long
	}
	return x86.AppendJump(code, x86.Op(jump.Kind), !long, distance-int32(length))
}

// Branch goes to a label on the condition of inst, or its opposite.
func (e *encoder) Branch(inst *mir.Inst, negate bool, to, other emit.Label) {
	cond := condition(inst.Mode)
	if negate {
		cond = cond.Not()
	}
	e.branch(cond, to, other)
}

func (e *encoder) branch(cond condition, to, other emit.Label) {
	switch cond {
	case floatEqual:
		e.jump(x86.JP, other)
		e.jump(x86.JE, to)
	case floatNotEqual:
		e.jump(x86.JNE, to)
		e.jump(x86.JP, to)
	default:
		e.jump(cond.Jump(), to)
	}
}

func (e *encoder) set(inst *mir.Inst) {
	dst, cond := e.operand(inst.Dst), condition(inst.Mode)
	if cond < floatEqual {
		e.Emit1(cond.Set(), 0, dst)
		e.Emit2(x86.MOVZB, 4, dst, dst)
		return
	}
	negated, done := cond-floatEqual, e.b.NewLabel()
	e.Emit2(x86.MOV, 4, dst, x86.Imm(int64(negated)))
	e.jump(x86.JP, done)
	e.Emit1((x86.Equal + negated).Set(), 0, dst)
	e.b.Bind(done)
}

func (e *encoder) moveIf(inst *mir.Inst) {
	cond := condition(inst.Mode)
	if inst.Dst.IsFloat() {
		taken, done := e.b.NewLabel(), e.b.NewLabel()
		e.branch(cond.Not(), done, taken)
		e.b.Bind(taken)
		e.copy(inst.Dst, inst.Src[1], inst.Size)
		e.b.Bind(done)
		return
	}
	dst := e.operand(inst.Dst)
	src := e.operand(inst.Src[1])
	size := x86.Size(inst.Size)
	if cond == floatNotEqual {
		e.Emit2(x86.CMOVP, size, dst, src)
		cond = x86.NotEqual
	}
	e.Emit2(cond.Move(), size, dst, src)
}
