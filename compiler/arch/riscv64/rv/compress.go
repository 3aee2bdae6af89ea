package rv

// The major opcodes that have compressed forms.
const (
	opcodeMask = 0x7F

	opcodeLoad       = 0x03
	opcodeLoadFloat  = 0x07
	opcodeImm        = 0x13
	opcodeImmW       = 0x1B
	opcodeStore      = 0x23
	opcodeStoreFloat = 0x27
	opcodeRegister   = 0x33
	opcodeLUI        = 0x37
	opcodeRegisterW  = 0x3B
	opcodeBranch     = 0x63
	opcodeJALR       = 0x67
	opcodeJAL        = 0x6F
	opcodeSystem     = 0x73
)

// decoded is a word's fields, whether or not its format has them.
type decoded struct {
	word, rd, rs1, rs2, funct3 uint32
	imm                        int32 // of the I format
}

// isPopular reports whether a register is one of the eight that fields of three bits name.
func isPopular(r uint32) bool { return r&24 == 8 }

func isSmall(imm int32) bool { return imm >= -32 && imm < 32 }

// smallBits places six bits as the CI format does.
func smallBits(imm int32) uint32 { return uint32(imm)&32<<7 | uint32(imm)&31<<2 }

func shortBranchBits(n uint32) uint16 {
	return uint16(n>>8&1<<12 | n>>3&3<<10 | n>>6&3<<5 | n>>1&3<<3 | n>>5&1<<2)
}

func shortJumpBits(n uint32) uint16 {
	return uint16(n>>11&1<<12 | n>>4&1<<11 | n>>8&3<<9 | n>>10&1<<8 | n>>6&1<<7 | n>>7&1<<6 | n>>1&7<<3 | n>>5&1<<2)
}

// Compress gives the 16-bit instruction that does what a word does, if there is one (the manual's chapter on the
// C extension). Where several would serve, it chooses as GNU as does.
func Compress(word uint32) (uint16, bool) {
	d := decoded{
		word: word, rd: word >> rdShift & 31, rs1: word >> rs1Shift & 31, rs2: word >> rs2Shift & 31,
		funct3: word >> 12 & 7, imm: int32(word) >> 20,
	}
	var half uint32
	switch word & opcodeMask {
	case opcodeLoad, opcodeLoadFloat:
		half = d.access(d.rd, d.imm, false)
	case opcodeStore, opcodeStoreFloat:
		half = d.access(d.rs2, d.imm&^31|int32(d.rd), true)
	case opcodeImm:
		half = d.immediate()
	case opcodeImmW:
		if d.funct3 == 0 && d.rd == d.rs1 && d.rd != 0 && isSmall(d.imm) {
			half = 0x2001 | d.rd<<7 | smallBits(d.imm)
		}
	case opcodeRegister, opcodeRegisterW:
		half = d.registers()
	case opcodeLUI:
		upper := int32(word) >> 12
		if d.rd != 0 && d.rd != uint32(SP) && upper != 0 && isSmall(upper) {
			half = 0x6001 | d.rd<<7 | smallBits(upper)
		}
	case opcodeBranch, opcodeJAL, opcodeJALR:
		half = d.control()
	case opcodeSystem:
		const ebreak, unimp = 0x00100073, 0xC0001073
		if word == ebreak {
			return 0x9002, true
		}
		return 0, word == unimp
	}
	return uint16(half), half != 0
}

// Each of these gives zero, which is no instruction, if there is no compressed form.

func (d *decoded) access(data uint32, signedOffset int32, isStore bool) uint32 {
	const word, doubleword, store, fromStack = 2, 3, 0x8000, 2
	isFloat := d.word&4 != 0
	offset := uint32(signedOffset)
	if d.funct3 != doubleword && (d.funct3 != word || isFloat) || offset&(1<<d.funct3-1) != 0 {
		return 0
	}
	half := d.funct3 << 13
	if isFloat {
		half = 1 << 13
	}
	if isStore {
		half |= store
	}
	// The bits of the offset that its alignment makes zero give their places to its highest ones.
	switch {
	case d.rs1 == uint32(SP) && offset < 64<<d.funct3 && isStore:
		return half | fromStack | (offset&63|offset>>6)<<7 | data<<2
	case d.rs1 == uint32(SP) && offset < 64<<d.funct3 && (data != 0 || isFloat):
		return half | fromStack | data<<7 | smallBits(int32(offset&63|offset>>6))
	case !isPopular(d.rs1) || !isPopular(data) || offset >= 32<<d.funct3:
		return 0
	}
	return half | offset>>3&7<<10 | d.rs1&7<<7 | (offset>>6|offset>>1&2)<<5 | data&7<<2
}

func (d *decoded) immediate() uint32 {
	const add, shiftLeft, shiftRight, and, arithmetic = 0, 1, 5, 7, 0x400
	inPlace := d.rd == d.rs1 && d.rd != 0
	count := d.imm &^ arithmetic
	switch {
	case d.funct3 == add:
		return d.addition()
	case d.funct3 == shiftLeft && inPlace && d.imm > 0 && d.imm < 64:
		return 0x0002 | d.rd<<7 | smallBits(d.imm)
	case !inPlace || !isPopular(d.rd):
		return 0
	case d.funct3 == shiftRight && count > 0 && count < 64:
		return 0x8001 | uint32(d.imm&arithmetic) | d.rd&7<<7 | smallBits(count)
	case d.funct3 == and && isSmall(d.imm):
		return 0x8801 | d.rd&7<<7 | smallBits(d.imm)
	}
	return 0
}

func (d *decoded) addition() uint32 {
	n, onStack := uint32(d.imm), d.rs1 == uint32(SP)
	switch {
	case d.word == opcodeImm: // nop
		return 0x0001
	case d.rd == 0:
		return 0
	case d.rs1 == 0 && isSmall(d.imm):
		return 0x4001 | d.rd<<7 | smallBits(d.imm)
	case d.imm == 0:
		return 0x8002 | d.rd<<7 | d.rs1<<2
	case d.rd == d.rs1 && isSmall(d.imm):
		return 0x0001 | d.rd<<7 | smallBits(d.imm)
	case d.rd == d.rs1 && onStack && n%16 == 0 && fitsSigned(int64(d.imm), 10):
		return 0x6101 | n>>9&1<<12 | n>>4&1<<6 | n>>6&1<<5 | n>>7&3<<3 | n>>5&1<<2
	case onStack && isPopular(d.rd) && n%4 == 0 && n < 1024:
		return n>>4&3<<11 | n>>6<<7 | n>>2&1<<6 | n>>3&1<<5 | d.rd&7<<2
	}
	return 0
}

func (d *decoded) registers() uint32 {
	const add, sub, xor, or, and, addw, subw = 0x33, 0x40000033, 0x4033, 0x6033, 0x7033, 0x3B, 0x4000003B
	operation := d.word &^ (31<<rdShift | 31<<rs1Shift | 31<<rs2Shift)
	if operation == add && d.rs1 == 0 && d.rd != 0 && d.rs2 != 0 {
		return 0x8002 | d.rd<<7 | d.rs2<<2
	}
	other := d.rs2
	switch {
	case d.rd == d.rs1:
	case d.rd == d.rs2 && operation != sub && operation != subw:
		other = d.rs1
	default:
		return 0
	}
	if operation == add && d.rd != 0 && other != 0 {
		return 0x9002 | d.rd<<7 | other<<2
	}
	for i, candidate := range [...]uint32{sub, xor, or, and, subw, addw} {
		if operation == candidate && isPopular(d.rd) && isPopular(other) {
			return 0x8C01 | uint32(i)/4<<12 | d.rd&7<<7 | uint32(i)%4<<5 | other&7<<2
		}
	}
	return 0
}

func (d *decoded) control() uint32 {
	w, sign := d.word, uint32(int32(d.word)>>31)
	switch w & opcodeMask {
	case opcodeJALR:
		if d.imm == 0 && d.rs1 != 0 && d.rd <= uint32(RA) {
			return 0x8002 | d.rd<<12 | d.rs1<<7
		}
	case opcodeJAL:
		distance := sign<<20 | w&0xFF000 | w>>20&1<<11 | w>>21&1023<<1
		if d.rd == 0 && fitsSigned(int64(int32(distance)), 12) {
			return 0xA001 | uint32(shortJumpBits(distance))
		}
	default:
		distance := sign<<12 | w>>7&1<<11 | w>>25&63<<5 | w>>8&15<<1
		if d.funct3 <= 1 && d.rs2 == 0 && isPopular(d.rs1) && fitsSigned(int64(int32(distance)), 9) {
			return 0xC001 | d.funct3<<13 | d.rs1&7<<7 | uint32(shortBranchBits(distance))
		}
	}
	return 0
}
