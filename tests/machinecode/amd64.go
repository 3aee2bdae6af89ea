package machinecode

import (
	"bytes"

	"golang.org/x/arch/x86/x86asm"
)

const (
	rax register = iota
	rdx
	rcx
	rbx
	rsi
	rdi
	rbp
	rsp
)

var amd64 = architecture{
	decode: decodeAMD64, stackPointer: rsp, returnAddress: 16, pushed: 8, redZone: 128,
	kept: setOf(rbx, rbp, 12, 13, 14, 15),
}

// byEncoding orders the registers as instructions number them.
var byEncoding = [16]register{rax, rcx, rdx, rbx, rsp, rbp, rsi, rdi, 8, 9, 10, 11, 12, 13, 14, 15}

// implicit lists what instructions change without naming it.
var implicit = map[x86asm.Op]registerSet{
	x86asm.CPUID: setOf(rax, rbx, rcx, rdx), x86asm.SYSCALL: setOf(rax, rcx, 11), x86asm.CMPXCHG: setOf(rax),
	x86asm.CDQ: setOf(rdx), x86asm.CQO: setOf(rdx), x86asm.CWDE: setOf(rax),
	x86asm.MOVSB: setOf(rsi, rdi, rcx), x86asm.MOVSQ: setOf(rsi, rdi, rcx),
	x86asm.STOSB: setOf(rdi, rcx), x86asm.STOSD: setOf(rdi, rcx), x86asm.STOSQ: setOf(rdi, rcx),
}

// misread lists instructions that the decoder lacks or gives the wrong length. None touches the frame.
var misread = []struct {
	start string
	size  uint64
}{
	{"\xf3\x0f\x1e", 4},     // endbr64
	{"\xf3\x48\x0f\x1e", 5}, // rdsspq
	{"\xf3\x48\x0f\xae", 5}, // incsspq
	{"\xc5\xf8\x77", 3},     // vzeroupper
}

// general gives the register of which an operand is part, and the operand's bytes.
func general(arg x86asm.Arg) (register, int) {
	r, _ := arg.(x86asm.Reg)
	switch {
	case r >= x86asm.RAX && r <= x86asm.R15:
		return byEncoding[r-x86asm.RAX], 8
	case r >= x86asm.EAX && r <= x86asm.R15L:
		return byEncoding[r-x86asm.EAX], 4
	case r >= x86asm.AX && r <= x86asm.R15W:
		return byEncoding[r-x86asm.AX], 2
	case r >= x86asm.AH && r <= x86asm.R15B:
		return byEncoding[r-x86asm.AH], 1
	case r >= x86asm.AL && r <= x86asm.BL:
		return byEncoding[r-x86asm.AL], 1
	}
	return untracked, 0
}

func decodeAMD64(im *image, address uint64) instruction {
	code := im.bytesAt(address)
	for _, known := range misread {
		if bytes.HasPrefix(code, []byte(known.start)) {
			return instruction{size: known.size}
		}
	}
	decoded, err := x86asm.Decode(code, 64)
	if err != nil || decoded.Op == 0 {
		return instruction{size: 1, flow: undecodable}
	}
	x := x86{Inst: decoded, end: address + uint64(decoded.Len)}
	x.size = uint64(decoded.Len)
	if !x.control() && !x.stack() && !x.move() {
		x.other()
	}
	return x.instruction
}

// x86 is an instruction being summarised. Each method reports whether it is of that kind.
type x86 struct {
	x86asm.Inst
	instruction
	end uint64
}

func (x *x86) control() bool {
	distance, isDirect := x.Args[0].(x86asm.Rel)
	if isDirect {
		x.target = x.end + uint64(distance)
	}
	switch {
	case x.Op == x86asm.CALL:
		x.flow = call
	case x.Op == x86asm.RET:
		x.flow = leave
	case x.Op == x86asm.UD2 || x.Op == x86asm.HLT || x.Op == x86asm.INT:
		x.flow = trap
	case x.Op == x86asm.NOP:
		x.flow = padding
	case x.Op == x86asm.JMP && isDirect:
		x.flow = jump
	case x.Op == x86asm.JMP:
		x.flow = jumpIndirect
		x.via, _ = general(x.Args[0])
	case x.Op == x86asm.JA:
		x.flow = branchAbove
	case x.Op == x86asm.JBE:
		x.flow = branchAtMost
	case isDirect:
		x.flow = branch
	}
	return x.flow != onward
}

func (x *x86) stack() bool {
	r, _ := general(x.Args[0])
	switch x.Op {
	case x86asm.PUSH, x86asm.PUSHFQ:
		x.access(storeValue, r, rsp, -8, 8)
		x.set(rsp, rsp, -8)
	case x86asm.LEAVE:
		x.set(rsp, rbp, 0)
		r = rbp
		fallthrough
	case x86asm.POP, x86asm.POPFQ:
		x.access(loadValue, r, rsp, 0, 8)
		x.set(rsp, rsp, 8)
	default:
		return false
	}
	return true
}

func (x *x86) memory(op operation, r register, m x86asm.Mem) effect {
	e := effect{op: op, to: r, from: none, index: none, size: uint8(x.MemBytes), number: int64(int32(m.Disp))}
	switch {
	case m.Segment == x86asm.FS || m.Segment == x86asm.GS:
		e.from = untracked
	case m.Base == x86asm.RIP:
		e.number += int64(x.end)
	case m.Base != 0:
		e.from, _ = general(m.Base)
	}
	if m.Index != 0 {
		e.index, _ = general(m.Index)
	}
	return e
}

func (x *x86) move() bool {
	to, toSize := general(x.Args[0])
	from, fromSize := general(x.Args[1])
	number, isNumber := x.Args[1].(x86asm.Imm)
	source, isMemory := x.Args[1].(x86asm.Mem)
	extends := x.Op == x86asm.MOVSXD || x.Op == x86asm.MOVSX
	copies := x.Op == x86asm.MOV || x.Op == x86asm.MOVZX || extends
	switch {
	case x.Op == x86asm.CMP && isNumber:
		x.add(effect{op: compare, from: to, number: int64(number)})
	case toSize < 4:
		return false
	case copies && isMemory:
		load := x.memory(loadValue, to, source)
		load.signed = extends
		x.add(load)
	case copies && isNumber:
		x.set(to, none, int64(number))
	case copies && fromSize == 8:
		x.set(to, from, 0)
	case copies:
		x.add(effect{op: narrow, to: to, from: from, signed: extends})
	case toSize < 8:
		return false
	case x.Op == x86asm.LEA && source.Index == 0:
		x.isRelative = source.Base == x86asm.RIP
		x.add(x.memory(addImmediate, to, source))
	case x.Op == x86asm.ADD && isNumber:
		x.set(to, to, int64(number))
	case x.Op == x86asm.SUB && isNumber:
		x.set(to, to, -int64(number))
	case x.Op == x86asm.ADD && fromSize == 8:
		x.add(effect{op: addRegister, to: to, from: to, index: from})
	default:
		return false
	}
	return true
}

// other forgets whatever the instruction writes.
func (x *x86) other() {
	first, _ := general(x.Args[0])
	second, size := general(x.Args[1])
	x.clobbers = implicit[x.Op]
	switch {
	case x.Op == x86asm.CMP || x.Op == x86asm.TEST || x.Op == x86asm.BT:
		return
	case x.Op == x86asm.OR && x.Args[1] == x86asm.Imm(0): // a probe of the stack
		return
	case x.Op == x86asm.MUL || x.Op == x86asm.DIV || x.Op == x86asm.IDIV || x.Op == x86asm.IMUL && x.Args[1] == nil:
		x.clobbers = setOf(rax, rdx)
		return
	case x.Op == x86asm.XCHG || x.Op == x86asm.XADD:
		x.clobbers = setOf(second)
	}
	x.clobbers |= setOf(first)
	place, isMemory := x.Args[0].(x86asm.Mem)
	if isMemory {
		if x.Op != x86asm.MOV || size == 0 {
			second = untracked
		}
		x.add(x.memory(storeValue, second, place))
	}
}
