package riscv64

import (
	"gob/compiler/arch/riscv64/rv"
	"gob/compiler/codegen/emit"
	"gob/compiler/codegen/mir"
	"gob/compiler/ir"
	"gob/linker/object"
)

// branch is a jump without its target. A conditional one that cannot reach becomes its opposite over a plain jump,
// and a plain one that cannot reach becomes an auipc and a jalr.
type branch struct {
	cond ir.Condition // of integers, or always
	a, b rv.Reg
}

const always = ir.ConditionCount

// How far each kind of instruction jumps, in either direction.
const (
	shortBranchReach = 1 << 8
	shortJumpReach   = 1 << 11
	branchReach      = 1 << 12
	jumpReach        = 1 << 20
)

var branchOps = [...]rv.Op{
	ir.Equal: rv.BEQ, ir.NotEqual: rv.BNE, ir.SignedLess: rv.BLT, ir.SignedGreaterEqual: rv.BGE,
	ir.SignedGreater: rv.BGT, ir.SignedLessEqual: rv.BLE, ir.UnsignedLess: rv.BLTU, ir.UnsignedGreaterEqual: rv.BGEU,
	ir.UnsignedGreater: rv.BGTU, ir.UnsignedLessEqual: rv.BLEU,
}

func (b branch) opposite() branch { return branch{b.cond.Negated(), b.a, b.b} }

func (b branch) isCompressible() bool {
	return b.cond <= ir.NotEqual && b.b == rv.Zero && b.a >= rv.S0 && b.a < rv.S0+8
}

// forms describes the ways to write it.
func (b branch) forms() emit.Jump {
	jump := emit.Jump{Kind: uint32(b.cond) | uint32(b.a)<<8 | uint32(b.b)<<16, Short: 2, Long: 12}
	overJump := emit.JumpForm{Reach: jumpReach - 4, Length: 8}
	reach := int32(shortBranchReach)
	switch {
	case b.cond == always:
		reach, jump.Long = shortJumpReach, 8
		jump.Between[0] = emit.JumpForm{Reach: jumpReach, Length: 4}
	case b.isCompressible():
		jump.Between = [2]emit.JumpForm{{Reach: branchReach, Length: 4}, overJump}
	default:
		reach, jump.Short = branchReach, 4
		jump.Between[0] = overJump
	}
	jump.Min, jump.Max = -reach, reach-1
	return jump
}

// firstLabel is the symbol that stands for label 0 in a listing.
const firstLabel object.SymbolID = 1 << 30

func symbolText(symbol object.SymbolID) string {
	if symbol >= firstLabel && symbol < emit.OwnCode {
		return string(emit.AppendLabel(nil, emit.Label(symbol-firstLabel)))
	}
	return emit.SymbolText(symbol)
}

func labelled(label emit.Label) rv.Operand { return whole(firstLabel+object.SymbolID(label), 0) }

// mayExceed reports whether the function could be longer than size, but for its inline assembly.
func (e *encoder) mayExceed(size int) bool {
	const longestInst = 32
	return len(e.f.Insts) > size/longestInst
}

func (e *encoder) jump(b branch, to emit.Label) {
	e.b.MarkJump(b.forms(), to)
	if e.Listing == nil {
		return
	}
	// Assemblers lengthen a branch only as far as a jal reaches.
	switch {
	case e.mayExceed(jumpReach) && b.cond == always:
		e.listing.Add(rv.JUMP, labelled(to), rv.R(addressScratch))
	case e.mayExceed(jumpReach):
		over := e.b.NewLabel()
		e.listing.Add(branchOps[b.cond.Negated()], rv.R(b.a), rv.R(b.b), labelled(over))
		e.listing.Add(rv.JUMP, labelled(to), rv.R(addressScratch))
		e.b.Bind(over)
	case b.cond == always:
		e.listing.Add(rv.J, labelled(to))
	default:
		e.listing.Add(branchOps[b.cond], rv.R(b.a), rv.R(b.b), labelled(to))
	}
}

// Jump goes to a label.
func (e *encoder) Jump(to emit.Label) { e.jump(branch{cond: always}, to) }

// AppendJump encodes a jump whose length is settled.
func (e *encoder) AppendJump(code []byte, jump *emit.Jump, long bool, distance int32) []byte {
	b := branch{ir.Condition(jump.Kind), rv.Reg(jump.Kind >> 8), rv.Reg(jump.Kind >> 16)}
	length, to := int64(jump.Short), int64(distance)
	if long {
		length = int64(jump.Long)
	}
	out := rv.Encoder{Code: code, Wide: length > 2}
	switch {
	case b.cond != always && length <= 4:
		out.Emit(branchOps[b.cond], rv.R(b.a), rv.R(b.b), rv.Imm(to))
		return out.Code
	case b.cond != always:
		out.Emit(branchOps[b.opposite().cond], rv.R(b.a), rv.R(b.b), rv.Imm(length))
		to -= 4
	}
	if !long {
		out.Emit(rv.J, rv.Imm(to))
		return out.Code
	}
	high, low := rv.Split(to)
	out.Emit(rv.AUIPC, rv.R(addressScratch), rv.Imm(high&rv.UpperMask))
	out.Emit(rv.JR, rv.R(addressScratch), rv.Imm(low))
	return out.Code
}

// Branch goes to a label on the condition of inst, or its opposite.
func (e *encoder) Branch(inst *mir.Inst, negate bool, to, _ emit.Label) {
	b := branch{ir.Condition(inst.Mode), register(inst.Src[0]), register(inst.Src[1])}
	if negate {
		b = b.opposite()
	}
	e.jump(b, to)
}
