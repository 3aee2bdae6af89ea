package lower

import (
	"fmt"
	"math/bits"
	"strings"

	"gob/compiler/ast"
	"gob/compiler/ctype"
	"gob/compiler/ir"
	"gob/linker/object"
)

// Where one instruction does a vector operator's work, it is used as the
// intrinsics use theirs: as pure inline assembly.

// laneInstructions names an instruction for each size of lane, from 1 to 8 bytes, with "-" where there is none.
type laneInstructions struct{ signed, unsigned, float string }

func anySign(names, float string) laneInstructions { return laneInstructions{names, names, float} }

func simdInstructions(arch object.Arch, op ast.Op, constantShift bool) laneInstructions {
	if arch == object.ARM64 {
		return neonInstructions(op, constantShift)
	}
	switch {
	case op == ast.Shl && constantShift:
		return anySign("- psllw pslld psllq", "")
	case op == ast.Shr && constantShift:
		return laneInstructions{"- psraw psrad -", "- psrlw psrld psrlq", ""}
	}
	switch op {
	case ast.Add:
		return anySign("paddb paddw paddd paddq", "- - addps addpd")
	case ast.Sub:
		return anySign("psubb psubw psubd psubq", "- - subps subpd")
	case ast.Mul:
		return anySign("- pmullw - -", "- - mulps mulpd")
	case ast.Div:
		return anySign("", "- - divps divpd")
	case ast.And:
		return anySign("pand pand pand pand", "")
	case ast.Or:
		return anySign("por por por por", "")
	case ast.Xor:
		return anySign("pxor pxor pxor pxor", "")
	case ast.Eq:
		return anySign("pcmpeqb pcmpeqw pcmpeqd -", "- - cmpeqps cmpeqpd")
	case ast.Gt:
		return laneInstructions{signed: "pcmpgtb pcmpgtw pcmpgtd -"}
	case ast.Lt:
		return laneInstructions{float: "- - cmpltps cmpltpd"}
	case ast.Le:
		return laneInstructions{float: "- - cmpleps cmplepd"}
	}
	return laneInstructions{}
}

func neonInstructions(op ast.Op, constantShift bool) laneInstructions {
	each := func(signed, unsigned, float string) laneInstructions {
		return laneInstructions{strings.Repeat(signed+" ", 4), strings.Repeat(unsigned+" ", 4), "- - " + float + " " + float}
	}
	switch {
	case op == ast.Shl && constantShift:
		return each("shl", "shl", "-")
	case op == ast.Shr && constantShift:
		return each("sshr", "ushr", "-")
	}
	switch op {
	case ast.Add:
		return each("add", "add", "fadd")
	case ast.Sub:
		return each("sub", "sub", "fsub")
	case ast.Mul:
		return anySign("mul mul mul -", "- - fmul fmul")
	case ast.Div:
		return each("-", "-", "fdiv")
	case ast.And:
		return each("and", "and", "-")
	case ast.Or:
		return each("orr", "orr", "-")
	case ast.Xor:
		return each("eor", "eor", "-")
	case ast.Shl:
		return each("ushl", "ushl", "-")
	case ast.Eq:
		return each("cmeq", "cmeq", "fcmeq")
	case ast.Gt:
		return each("cmgt", "cmhi", "fcmgt")
	case ast.Ge:
		return each("cmge", "cmhs", "fcmge")
	}
	return laneInstructions{}
}

// simdName finds the instruction for an operator on vectors of type t, or "".
func (l *Lowerer) simdName(op ast.Op, t ctype.Type, constantShift bool) string {
	elem, machine := l.types.Elem(t), l.machineType(t)
	choices := simdInstructions(l.arch, op, constantShift)
	names := choices.unsigned
	switch float := l.types.Kind(elem) == ctype.KindFloat; {
	case machine == ir.Void, machine == ir.F64 && l.arch == object.AMD64, machine == ir.V256 && !float && !l.avx2:
		return ""
	case float:
		names = choices.float
	case l.types.IsSigned(elem):
		names = choices.signed
	}
	if list, i := strings.Fields(names), bits.TrailingZeros64(uint64(l.types.Size(elem))); i < len(list) && list[i] != "-" {
		return list[i]
	}
	return ""
}

var mirrored = [...]ast.Op{ast.Lt: ast.Gt, ast.Gt: ast.Lt, ast.Le: ast.Ge, ast.Ge: ast.Le}

// simd applies an operator in one instruction, or gives None. b is a vector, or a constant shift count.
func (l *Lowerer) simd(op ast.Op, t ctype.Type, a, b ir.Value) ir.Value {
	machine, constantShift := l.machineType(t), l.typeOf(b).IsInt()
	name := l.simdName(op, t, constantShift)
	if name == "" && op >= ast.Lt && op <= ast.Ge {
		name, a, b = l.simdName(mirrored[op], t, false), b, a
	}
	if name == "" {
		return ir.None
	}
	register := ir.AsmOperand{Type: machine, Size: uint8(machine.Size()), Constraint: "x"}
	if l.arch == object.ARM64 {
		register.Constraint = "w"
	}
	asm, inputs := ir.InlineAsm{Operands: []ir.AsmOperand{register, register, register}}, []ir.Value{ir.None, a, b}
	if asm.Operands[0].Role = ir.AsmOutput; constantShift {
		asm.Operands[2] = ir.AsmOperand{Role: ir.AsmImmediate}
	}
	switch {
	case l.arch == object.ARM64:
		size := l.types.Size(l.types.Elem(t))
		if op >= ast.And && op <= ast.Xor {
			size = 1
		}
		lanes := fmt.Sprintf(".%d%c", l.types.Size(t)/size, "bhsd"[bits.TrailingZeros64(uint64(size))])
		if asm.Template = name + " %0" + lanes + ",%1" + lanes + ",%2"; !constantShift {
			asm.Template += lanes
		}
	case l.avx:
		asm.Template = "v" + name + " %2,%1,%0"
	default:
		asm.Template, asm.Operands[1].Role = name+" %2,%0", ir.AsmTied
	}
	mark := len(l.pending)
	for i, input := range inputs {
		l.pending = append(l.pending, ir.Arg{Value: input, At: asmSlot(i)})
	}
	return l.emit(ir.LocatedInst(ir.Result, machine, l.assemble(ir.Asm, asm, mark), asmSlot(0)))
}
