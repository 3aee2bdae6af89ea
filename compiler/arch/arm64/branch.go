package arm64

import (
	"gob/compiler/arch/arm64/a64"
	"gob/compiler/codegen/emit"
	"gob/compiler/codegen/mir"
	"gob/linker/object"
)

// branch is a jump without its target. A conditional one that cannot reach
// becomes its opposite over a plain B.
type branch struct {
	op       a64.Op
	register a64.Reg
	wide     bool
	bit      uint8
}

func (b branch) pack() uint32 {
	kind := uint32(b.op) | uint32(b.register)<<16 | uint32(b.bit)<<24
	if b.wide {
		kind |= 1 << 31
	}
	return kind
}

func unpack(kind uint32) branch {
	return branch{op: a64.Op(kind), register: a64.Reg(kind >> 16), bit: uint8(kind >> 24 & 63), wide: kind>>31 != 0}
}

func (b branch) opposite() branch {
	switch b.op {
	case a64.CBZ, a64.CBNZ:
		b.op ^= a64.CBZ ^ a64.CBNZ
	case a64.TBZ, a64.TBNZ:
		b.op ^= a64.TBZ ^ a64.TBNZ
	default:
		b.op = a64.Cond(b.op - a64.BEQ).Not().Branch()
	}
	return b
}

// span is how far it reaches, in either direction.
func (b branch) span() int32 {
	switch b.op {
	case a64.B:
		return 1 << 27
	case a64.TBZ, a64.TBNZ:
		return 1 << 15
	}
	return 1 << 20
}

func (b branch) to(target a64.Operand) *a64.Inst {
	tested := a64.W(b.register)
	if b.wide {
		tested = a64.X(b.register)
	}
	args := [a64.MaxOperands]a64.Operand{target}
	switch b.op {
	case a64.CBZ, a64.CBNZ:
		args[0], args[1] = tested, target
	case a64.TBZ, a64.TBNZ:
		args[0], args[1], args[2] = tested, a64.Imm(int64(b.bit)), target
	}
	return &a64.Inst{Op: b.op, Args: args}
}

// firstLabel is the symbol that stands for label 0 in a listing.
const firstLabel object.SymbolID = 1 << 30

func symbolText(symbol object.SymbolID) string {
	if symbol >= firstLabel && symbol < emit.OwnCode {
		return string(emit.AppendLabel(nil, emit.Label(symbol-firstLabel)))
	}
	return emit.SymbolText(symbol)
}

func (e *encoder) jump(b branch, to emit.Label) {
	jump := emit.Jump{Kind: b.pack(), Min: -b.span(), Max: b.span() - 4, Short: 4, Long: 8}
	if b.op == a64.B {
		jump.Long = 4
	}
	e.b.MarkJump(jump, to)
	if e.Listing == nil {
		return
	}
	// Assemblers do not lengthen branches, so text takes the long form wherever the function could be too large.
	const longestInst = 32
	if b.op != a64.B && len(e.f.Insts) > int(b.span())/longestInst {
		e.listing.Add(b.opposite().to(a64.Relative(8)))
		b = branch{op: a64.B}
	}
	e.listing.Add(b.to(a64.Target(firstLabel+object.SymbolID(to), a64.Direct, 0)))
}

// Jump goes to a label.
func (e *encoder) Jump(to emit.Label) { e.jump(branch{op: a64.B}, to) }

// AppendJump encodes a jump whose length is settled.
func (e *encoder) AppendJump(code []byte, jump *emit.Jump, long bool, distance int32) []byte {
	out, b := a64.Encoder{Code: code}, unpack(jump.Kind)
	if long {
		out.Emit(b.opposite().to(a64.Relative(8)))
		b, distance = branch{op: a64.B}, distance-4
	}
	out.Emit(b.to(a64.Relative(int64(distance))))
	return out.Code
}

// Branch goes to a label on the condition of inst, or its opposite.
func (e *encoder) Branch(inst *mir.Inst, negate bool, to, _ emit.Label) {
	b := branch{op: a64.Cond(inst.Mode).Branch()}
	if inst.Op != opBranchIf {
		b = branch{op: a64.CBZ, register: register(inst.Src[0]), wide: inst.Size == 8, bit: uint8(inst.Imm)}
		negate = negate != (inst.Mode == 1)
		if inst.Op == opBranchBit {
			b.op, b.wide = a64.TBZ, b.bit >= 32
		}
	}
	if negate {
		b = b.opposite()
	}
	e.jump(b, to)
}
