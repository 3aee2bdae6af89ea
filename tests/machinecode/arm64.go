package machinecode

import "encoding/binary"

const (
	x30 register = 30
	sp  register = 31
)

var arm64 = architecture{
	decode: decodeARM64, stackPointer: sp, returnAddress: x30,
	kept: (1<<30 - 1<<19) | 0xff<<firstKeptVector,
}

// a64 is an instruction being summarised. Its groups are those of the Arm ARM's chapter C4.
type a64 struct {
	word uint32
	instruction
}

func (a *a64) field(low, width uint) uint32 { return a.word >> low & (1<<width - 1) }

func (a *a64) signedField(low, width uint) int64 {
	return signExtend(uint64(a.field(low, width)), width)
}

func (a *a64) is(mask, bits uint32) bool { return a.word&mask == bits }

// orStack reads a register field in which 31 is the stack pointer.
func (a *a64) orStack(low uint) register { return register(a.field(low, 5)) }

// orZero reads one in which 31 is zero.
func (a *a64) orZero(low uint) register {
	if a.orStack(low) == sp {
		return none
	}
	return a.orStack(low)
}

func (a *a64) vector(low uint) register {
	r := registerOf(64 + uint64(a.field(low, 5)))
	if r == none {
		return untracked
	}
	return r
}

func decodeARM64(im *image, address uint64) instruction {
	code := im.bytesAt(address)
	if len(code) < 4 {
		return instruction{size: 4, flow: undecodable}
	}
	a := a64{binary.LittleEndian.Uint32(code), instruction{address: address, size: 4}}
	switch {
	case a.is(0x1c000000, 0x10000000):
		a.immediate()
	case a.is(0x1c000000, 0x14000000):
		a.control()
	case a.is(0x0a000000, 0x08000000):
		a.memory()
	case a.is(0x0e000000, 0x0a000000):
		a.registers()
	case a.is(0x0e000000, 0x0e000000):
		a.floating()
	default:
		a.flow = undecodable
	}
	if a.flow == jump && im.functionAt(a.target) == nil && jumpsTo(im, a.target+4, address+4) {
		return decodeARM64(im, a.target) // the linker moved it to a patch, for erratum 843419
	}
	return a.instruction
}

func jumpsTo(im *image, from, to uint64) bool {
	code := im.bytesAt(from)
	return len(code) >= 4 && binary.LittleEndian.Uint32(code) == 0x14000000|uint32(to-from)>>2&(1<<26-1)
}

func (a *a64) immediate() {
	const movn, movz, movk, addition, subtraction = 0x92800000, 0xd2800000, 0xf2800000, 0x91000000, 0xd1000000
	distance := a.signedField(5, 19)<<2 | int64(a.field(29, 2))
	number, half, shift := int64(a.field(10, 12))<<(12*a.field(22, 1)), int64(a.field(5, 16)), 16*a.field(21, 2)
	switch {
	case a.is(0x9f000000, 0x10000000): // adr
		a.set(a.orZero(0), none, int64(a.address)+distance)
		a.isRelative = true
	case a.is(0x9f000000, 0x90000000): // adrp
		a.set(a.orZero(0), none, int64(a.address)&^0xfff+distance<<12)
		a.isRelative, a.isPage = true, true
	case a.is(0xff800000, addition):
		a.set(a.orStack(0), a.orStack(5), number)
	case a.is(0xff800000, subtraction):
		a.set(a.orStack(0), a.orStack(5), -number)
	case a.is(0x7f80001f, 0x7100001f): // cmp
		a.add(effect{op: compare, from: a.orStack(5), number: number})
	case a.is(0xff800000, movz):
		a.set(a.orZero(0), none, half<<shift)
	case a.is(0xff800000, movn):
		a.set(a.orZero(0), none, ^(half << shift))
	case a.is(0xff800000, movk):
		a.add(effect{op: insertHalf, to: a.orZero(0), from: a.orZero(0), shift: uint8(shift), number: half})
	case a.is(0xff800000, 0x92000000): // and, which may align the stack
		a.clobbers = setOf(a.orStack(0))
	default:
		a.clobbers = setOf(a.orZero(0))
	}
}

func (a *a64) control() {
	const higher, lowerOrSame = 8, 9
	to := func(flow flow, low, width uint) {
		a.flow, a.target = flow, a.address+uint64(4*a.signedField(low, width))
	}
	switch {
	case a.is(0xfc000000, 0x14000000):
		to(jump, 0, 26)
	case a.is(0xfc000000, 0x94000000):
		to(call, 0, 26)
	case a.is(0xff00001f, 0x54000000|higher):
		to(branchAbove, 5, 19)
	case a.is(0xff00001f, 0x54000000|lowerOrSame):
		to(branchAtMost, 5, 19)
	case a.is(0xff000000, 0x54000000), a.is(0x7e000000, 0x34000000): // b.cond, cbz
		to(branch, 5, 19)
	case a.is(0x7e000000, 0x36000000): // tbz
		to(branch, 5, 14)
	case a.is(0xffff0000, 0xd61f0000):
		a.flow, a.via = jumpIndirect, a.orZero(5)
	case a.is(0xffff0000, 0xd63f0000):
		a.flow = call
	case a.is(0xffff0000, 0xd65f0000):
		a.flow = leave
	case a.is(0xffe00000, 0xd4200000): // brk
		a.flow = trap
	case a.word == 0xd503201f:
		a.flow = padding
	case a.is(0xfff00000, 0xd5300000): // mrs
		a.clobbers = setOf(a.orZero(0))
	}
}

func (a *a64) registers() {
	const extendedBit, signedBit = 21, 15
	to, first, second := a.orZero(0), a.orZero(5), a.orZero(16)
	switch {
	case a.is(0xffe0ffe0, 0xaa0003e0): // mov x
		a.set(to, second, 0)
	case a.is(0xffe0ffe0, 0x2a0003e0): // mov w
		a.add(effect{op: narrow, to: to, from: second})
	case a.is(0xffe00000, 0x8b000000): // add, shifted left
		a.add(effect{op: addRegister, to: to, from: first, index: second, shift: uint8(a.field(10, 6))})
	case a.is(0xbfe07c00, 0x8b206000): // add or sub of a whole register, which may move the stack
		a.add(effect{op: addRegister + operation(a.field(30, 1)), to: a.orStack(0), from: a.orStack(5), index: second})
	case a.is(0xff000000, 0x8b000000) && a.field(extendedBit, 1) == 1 && to != none && to != first:
		a.add(effect{op: narrow, to: to, from: second, signed: a.field(signedBit, 1) == 1})
		a.add(effect{op: addRegister, to: to, from: a.orStack(5), index: to, shift: uint8(a.field(10, 3))})
	case a.is(0x3f200000, 0x0b200000):
		a.clobbers = setOf(a.orStack(0))
	case a.is(0x3fe00000, 0x3a400000): // ccmp has flags in place of a result
	default:
		a.clobbers = setOf(to)
	}
}

func (a *a64) floating() {
	switch {
	case a.is(0x5f20fc00, 0x1e200000): // a conversion from or to an integer register
		opcode := a.field(16, 3)
		a.clobbers = setOf(a.orZero(0))
		if opcode == 2 || opcode == 3 || opcode == 7 {
			a.clobbers = setOf(a.vector(0))
		}
	case a.is(0x5f3e0000, 0x1e180000), a.is(0xbfe0ec00, 0x0e002c00): // fcvtz to fixed point, smov and umov
		a.clobbers = setOf(a.orZero(0))
	case a.is(0x5f203c00, 0x1e202000), a.is(0x5f200c00, 0x1e200400): // fcmp, fccmp
	default:
		a.clobbers = setOf(a.vector(0))
	}
}

func (a *a64) memory() {
	data := a.orZero
	if a.field(26, 1) == 1 {
		data = a.vector
	}
	switch {
	case a.is(0x38000000, 0x28000000):
		a.pair(data)
	case a.is(0x38000000, 0x38000000):
		a.single(data)
	case a.is(0x3b000000, 0x18000000), a.field(22, 1) == 1: // a literal, exclusive or structure load
		a.clobbers = setOf(data(0))
	case a.is(0x3f800000, 0x08000000): // an exclusive store's status
		a.clobbers = setOf(a.orZero(16))
	}
}

// indexed performs accesses at an offset from the base, which may take that offset before or after.
func (a *a64) indexed(mode uint32, offset int64, accesses func(offset int64)) {
	const post, pre = 1, 3
	base := a.orStack(5)
	switch mode {
	case post:
		accesses(0)
		a.set(base, base, offset)
	case pre:
		a.set(base, base, offset)
		accesses(0)
	default:
		accesses(offset)
	}
}

func (a *a64) pair(data func(uint) register) {
	op, size := storeValue-operation(a.field(22, 1)), int64(4)<<(a.field(30, 2)>>(1-a.field(26, 1)))
	a.indexed(a.field(23, 2), size*a.signedField(15, 7), func(offset int64) {
		a.access(op, data(0), a.orStack(5), offset, uint8(size))
		a.access(op, data(10), a.orStack(5), offset+size, uint8(size))
	})
}

func (a *a64) single(data func(uint) register) {
	isVector, kind := a.field(26, 1) == 1, a.field(22, 2)
	e := effect{op: loadValue, to: data(0), from: a.orStack(5), index: none, size: 1 << a.field(30, 2),
		signed: kind >= 2}
	if isVector && kind >= 2 {
		e.size = 16
	}
	if kind == 0 || isVector && kind == 2 {
		e.op = storeValue
	}
	switch {
	case e.size == 8 && kind == 2 && a.field(21, 1)&^a.field(24, 1)&^a.field(11, 1) == 0: // a prefetch
	case a.field(24, 1) == 1:
		e.number = int64(a.field(10, 12)) * int64(e.size)
		a.add(e)
	case a.field(21, 1) == 0:
		a.indexed(a.field(10, 2), a.signedField(12, 9), func(offset int64) {
			e.number = offset
			a.add(e)
		})
	case a.field(10, 2) == 2:
		e.index = a.orZero(16)
		a.add(e)
	default: // an atomic operation
		a.clobbers = setOf(e.to)
	}
}
