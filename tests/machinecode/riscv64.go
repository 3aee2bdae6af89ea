package machinecode

import "encoding/binary"

const (
	rvLink  register = 1
	rvStack register = 2
)

var riscv64 = architecture{
	decode: decodeRISCV64, stackPointer: rvStack, returnAddress: rvLink,
	kept: 3<<8 | (1<<28 - 1<<18) | 0xfff<<firstKeptVector,
}

// rv is an instruction being summarised, by the ISA manual's "Instruction Set Listings" and its chapter on C.
type rv struct {
	word uint32
	instruction
}

func (r *rv) field(low, width uint) int64 { return int64(r.word >> low & (1<<width - 1)) }

// scattered gathers a number from bit high downward. places gives the number's bit that each is, or -1.
func (r *rv) scattered(high uint, places ...int) (n int64) {
	for i, place := range places {
		if place >= 0 {
			n |= r.field(high-uint(i), 1) << place
		}
	}
	return n
}

func rvInteger(number int64) register {
	if number == 0 {
		return none
	}
	return register(number)
}

func rvFloat(number int64) register {
	r := registerOf(32 + uint64(number))
	if r == none {
		return untracked
	}
	return r
}

func decodeRISCV64(im *image, address uint64) instruction {
	code := im.bytesAt(address)
	r := rv{instruction: instruction{address: address, size: 4}}
	switch {
	case len(code) >= 2 && code[0]&3 != 3:
		r.word, r.size = uint32(binary.LittleEndian.Uint16(code)), 2
		r.compressed()
	case len(code) >= 8 && r.pair(binary.LittleEndian.Uint32(code), binary.LittleEndian.Uint32(code[4:])):
	case len(code) >= 4:
		r.word = binary.LittleEndian.Uint32(code)
		r.whole()
	default:
		r.flow = undecodable
	}
	return r.instruction
}

// pair takes an auipc and a jalr through it for one instruction.
func (r *rv) pair(first, second uint32) bool {
	if first&0x7f != 0x17 || second&0x707f != 0x67 || first>>7&31 != second>>15&31 {
		return false
	}
	r.size = 8
	r.transfer(rvInteger(int64(second>>7&31)), int64(int32(first&^0xfff))+int64(int32(second)>>20))
	return true
}

func (r *rv) transfer(link register, distance int64) {
	r.flow, r.target = jump, r.address+uint64(distance)
	if link != none {
		r.flow = call
	}
}

func (r *rv) transferThrough(link, via register) {
	switch {
	case link != none:
		r.flow = call
	case via == rvLink:
		r.flow = leave
	default:
		r.flow, r.via = jumpIndirect, via
	}
}

func (r *rv) addTo(to, from register, number int64) {
	if to == none {
		r.flow = padding
		return
	}
	r.set(to, from, number)
}

// addWord is addiw. A constant that it finishes does not overflow in the code that is checked.
func (r *rv) addWord(to, from register, number int64) {
	if number == 0 {
		r.add(effect{op: narrow, to: to, from: from, signed: true})
	} else {
		r.set(to, from, number)
	}
}

func (r *rv) load(to, base register, offset int64, size uint8, signed bool) {
	r.add(effect{op: loadValue, to: to, from: base, index: none, number: offset, size: size, signed: signed})
}

func (r *rv) whole() {
	rd, rs1, rs2 := rvInteger(r.field(7, 5)), rvInteger(r.field(15, 5)), rvInteger(r.field(20, 5))
	function, immediate := r.field(12, 3), int64(int32(r.word)>>20)
	size, storeOffset := uint8(1)<<(function&3), immediate&^31|r.field(7, 5)
	opcode, operation := r.word&0x7f, r.word&0xfe00707f
	switch {
	case opcode == 0x03:
		r.load(rd, rs1, immediate, size, function < 4)
	case opcode == 0x07:
		r.load(rvFloat(r.field(7, 5)), rs1, immediate, size, false)
	case opcode == 0x23:
		r.access(storeValue, rs2, rs1, storeOffset, size)
	case opcode == 0x27:
		r.access(storeValue, rvFloat(r.field(20, 5)), rs1, storeOffset, size)
	case opcode == 0x13 && function == 0:
		r.addTo(rd, rs1, immediate)
	case opcode == 0x1b && function == 0:
		r.addWord(rd, rs1, immediate)
	case opcode == 0x13 && function == 1 && immediate < 64:
		r.add(effect{op: shiftLeft, to: rd, from: rs1, shift: uint8(immediate)})
	case opcode == 0x17:
		r.set(rd, none, int64(r.address)+int64(int32(r.word&^0xfff)))
		r.isRelative, r.isPage = true, true
	case opcode == 0x37:
		r.set(rd, none, int64(int32(r.word&^0xfff)))
		r.isPage = true
	case operation == 0x33:
		r.add(effect{op: addRegister, to: rd, from: rs1, index: rs2})
	case operation == 0x40000033:
		r.add(effect{op: subtract, to: rd, from: rs1, index: rs2})
	case opcode == 0x63:
		r.branch(function, rs1, rs2)
	case opcode == 0x6f:
		distance := r.field(31, 1)<<20 | r.field(21, 10)<<1 | r.field(20, 1)<<11 | r.field(12, 8)<<12
		r.transfer(rd, signExtend(uint64(distance), 21))
	case opcode == 0x67:
		r.transferThrough(rd, rs1)
	case r.word == 0x00100073 || r.word == 0xc0001073: // ebreak and unimp
		r.flow = trap
	default:
		r.other(opcode, rd)
	}
}

func (r *rv) other(opcode uint32, rd register) {
	switch opcode {
	case 0x0f: // fences
	case 0x13, 0x1b, 0x2f, 0x33, 0x3b, 0x73:
		r.clobbers = setOf(rd)
	case 0x43, 0x47, 0x4b, 0x4f, 0x53:
		r.clobbers = setOf(rvFloat(r.field(7, 5)))
		operation := r.field(27, 5)
		if opcode == 0x53 && (operation == 0x14 || operation == 0x18 || operation == 0x1c) { // an integer result
			r.clobbers = setOf(rd)
		}
	default:
		r.flow = undecodable
	}
}

// branch sees a bound on the second operand in the unsigned ones: limit < index, or limit >= index.
func (r *rv) branch(function int64, rs1, rs2 register) {
	const below, aboveOrSame = 6, 7
	distance := r.field(31, 1)<<12 | r.field(25, 6)<<5 | r.field(8, 4)<<1 | r.field(7, 1)<<11
	r.flow, r.target = branch, r.address+uint64(signExtend(uint64(distance), 13))
	switch function {
	case below:
		r.flow = branchAbove
	case aboveOrSame:
		r.flow = branchAtMost
	}
	r.add(effect{op: compareRegister, from: rs2, index: rs1})
}

func (r *rv) compressed() {
	rd, rs2 := rvInteger(r.field(7, 5)), rvInteger(r.field(2, 5))
	small := signExtend(uint64(r.field(12, 1)<<5|r.field(2, 5)), 6)
	quadrant, function := r.field(0, 2), r.field(13, 3)
	switch {
	case r.word == 0 || r.word == 0x9002: // unimp and ebreak
		r.flow = trap
	case quadrant != 1 && function%4 != 0:
		r.compressedAccess(quadrant == 2, function)
	case quadrant == 0 && function == 0:
		r.set(register(8+r.field(2, 3)), rvStack, r.scattered(12, 5, 4, 9, 8, 7, 6, 2, 3))
	case quadrant == 0:
		r.flow = undecodable
	case quadrant == 1:
		r.compressedImmediate(function, rd, small)
	case function == 0:
		r.add(effect{op: shiftLeft, to: rd, from: rd, shift: uint8(small & 63)})
	case rs2 == none:
		r.transferThrough(rvInteger(r.field(12, 1)), rd)
	case r.field(12, 1) == 0:
		r.set(rd, rs2, 0)
	default:
		r.add(effect{op: addRegister, to: rd, from: rd, index: rs2})
	}
}

func (r *rv) compressedImmediate(function int64, rd register, small int64) {
	switch {
	case function == 0:
		r.addTo(rd, rd, small)
	case function == 1:
		r.addWord(rd, rd, small)
	case function == 2:
		r.set(rd, none, small)
	case function == 3 && rd == rvStack:
		r.set(rd, rd, signExtend(uint64(r.scattered(12, 9, -1, -1, -1, -1, -1, 4, 6, 8, 7, 5)), 10))
	case function == 3:
		r.set(rd, none, small<<12)
		r.isPage = true
	case function == 4:
		r.clobbers = setOf(register(8 + r.field(7, 3)))
	case function == 5:
		r.transfer(none, signExtend(uint64(r.scattered(12, 11, 4, 9, 8, 10, 6, 7, 3, 2, 1, 5)), 12))
	default:
		distance := r.scattered(12, 8, 4, 3, -1, -1, -1, 7, 6, 2, 1, 5)
		r.flow, r.target = branch, r.address+uint64(signExtend(uint64(distance), 9))
	}
}

func (r *rv) compressedAccess(onStack bool, function int64) {
	isStore, isWord := function > 4, function%4 == 2
	base, data := rvStack, r.field(2, 5)
	var offset int64
	switch {
	case !onStack && isWord:
		offset = r.scattered(12, 5, 4, 3, -1, -1, -1, 2, 6)
	case !onStack:
		offset = r.scattered(12, 5, 4, 3, -1, -1, -1, 7, 6)
	case isStore && isWord:
		offset = r.scattered(12, 5, 4, 3, 2, 7, 6)
	case isStore:
		offset = r.scattered(12, 5, 4, 3, 8, 7, 6)
	case isWord:
		data, offset = r.field(7, 5), r.scattered(12, 5, -1, -1, -1, -1, -1, 4, 3, 2, 7, 6)
	default:
		data, offset = r.field(7, 5), r.scattered(12, 5, -1, -1, -1, -1, -1, 4, 3, 8, 7, 6)
	}
	if !onStack {
		base, data = register(8+r.field(7, 3)), 8+r.field(2, 3)
	}
	value, size := rvInteger(data), uint8(8)
	if function%4 == 1 {
		value = rvFloat(data)
	}
	if isWord {
		size = 4
	}
	if isStore {
		r.access(storeValue, value, base, offset, size)
	} else {
		r.load(value, base, offset, size, true)
	}
}
