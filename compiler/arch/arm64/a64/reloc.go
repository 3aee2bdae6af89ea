package a64

import (
	"encoding/binary"

	"gob/linker/object"
)

// Ref says which of a symbol's addresses an operand wants, or which part of it.
// The encoder picks the relocation from it and from the operand's field.
type Ref uint8

// The references, named after the assembler's :operators:.
const (
	noRef Ref = iota
	Direct
	Lo12
	GOT
	GOTLo12
	GOTPageLo15
	GOTTPRel
	GOTTPRelLo12
	TPRelHi12
	TPRelLo12
	TPRelLo12NC
	DTPRelHi12
	DTPRelLo12
	DTPRelLo12NC
	TLSDesc
	TLSDescLo12
	TLSGD
	TLSGDLo12
	AbsG0
	AbsG0NC
	AbsG1
	AbsG1NC
	AbsG2
	AbsG2NC
	AbsG3
	AbsG0Signed
	AbsG1Signed
	AbsG2Signed
	TPRelG0
	TPRelG0NC
	TPRelG1
	TPRelG1NC
	TPRelG2
)

// references holds each Ref's relocation for the fields that can take it.
var references = [...]struct {
	name                     string
	page, literal, add, move object.RelocKind
	load                     [5]object.RelocKind // by the log of the size
	shift                    uint32              // of the part that add or move gets
}{
	Direct: {page: object.ARM64Page21, literal: object.ARM64LoadLiteral19},
	Lo12: {name: "lo12", add: object.ARM64AddLo12, load: [5]object.RelocKind{
		object.ARM64Load8Lo12, object.ARM64Load16Lo12, object.ARM64Load32Lo12, object.ARM64Load64Lo12,
		object.ARM64Load128Lo12}},
	GOT:          {name: "got", page: object.ARM64GOTPage21, literal: object.ARM64GOTLiteral19},
	GOTLo12:      {name: "got_lo12", load: [5]object.RelocKind{3: object.ARM64GOTLo12}},
	GOTPageLo15:  {name: "gotpage_lo15", load: [5]object.RelocKind{3: object.ARM64GOTPageLo15}},
	GOTTPRel:     {name: "gottprel", page: object.ARM64GOTTPRelPage21, literal: object.ARM64GOTTPRelLiteral19},
	GOTTPRelLo12: {name: "gottprel_lo12", load: [5]object.RelocKind{3: object.ARM64GOTTPRelLo12}},
	TPRelHi12:    {name: "tprel_hi12", add: object.ARM64TPRelAddHi12, shift: 12},
	TPRelLo12: {name: "tprel_lo12", add: object.ARM64TPRelAddLo12, load: [5]object.RelocKind{
		object.ARM64TPRelLoad8Lo12, object.ARM64TPRelLoad16Lo12, object.ARM64TPRelLoad32Lo12,
		object.ARM64TPRelLoad64Lo12}},
	TPRelLo12NC: {name: "tprel_lo12_nc", add: object.ARM64TPRelAddLo12NC, load: [5]object.RelocKind{
		object.ARM64TPRelLoad8Lo12NC, object.ARM64TPRelLoad16Lo12NC, object.ARM64TPRelLoad32Lo12NC,
		object.ARM64TPRelLoad64Lo12NC}},
	DTPRelHi12:   {name: "dtprel_hi12", add: object.ARM64DTPRelAddHi12, shift: 12},
	DTPRelLo12:   {name: "dtprel_lo12", add: object.ARM64DTPRelAddLo12},
	DTPRelLo12NC: {name: "dtprel_lo12_nc", add: object.ARM64DTPRelAddLo12NC},
	TLSDesc:      {name: "tlsdesc", page: object.ARM64TLSDescPage21},
	TLSDescLo12: {
		name: "tlsdesc_lo12", add: object.ARM64TLSDescAddLo12,
		load: [5]object.RelocKind{3: object.ARM64TLSDescLoadLo12},
	},
	TLSGD:       {name: "tlsgd", page: object.ARM64TLSGDPage21},
	TLSGDLo12:   {name: "tlsgd_lo12", add: object.ARM64TLSGDAddLo12},
	AbsG0:       {name: "abs_g0", move: object.ARM64MovwG0},
	AbsG0NC:     {name: "abs_g0_nc", move: object.ARM64MovwG0NC},
	AbsG1:       {name: "abs_g1", move: object.ARM64MovwG1, shift: 16},
	AbsG1NC:     {name: "abs_g1_nc", move: object.ARM64MovwG1NC, shift: 16},
	AbsG2:       {name: "abs_g2", move: object.ARM64MovwG2, shift: 32},
	AbsG2NC:     {name: "abs_g2_nc", move: object.ARM64MovwG2NC, shift: 32},
	AbsG3:       {name: "abs_g3", move: object.ARM64MovwG3, shift: 48},
	AbsG0Signed: {name: "abs_g0_s", move: object.ARM64MovwSignedG0},
	AbsG1Signed: {name: "abs_g1_s", move: object.ARM64MovwSignedG1, shift: 16},
	AbsG2Signed: {name: "abs_g2_s", move: object.ARM64MovwSignedG2, shift: 32},
	TPRelG0:     {name: "tprel_g0", move: object.ARM64TPRelMovwG0},
	TPRelG0NC:   {name: "tprel_g0_nc", move: object.ARM64TPRelMovwG0NC},
	TPRelG1:     {name: "tprel_g1", move: object.ARM64TPRelMovwG1, shift: 16},
	TPRelG1NC:   {name: "tprel_g1_nc", move: object.ARM64TPRelMovwG1NC, shift: 16},
	TPRelG2:     {name: "tprel_g2", move: object.ARM64TPRelMovwG2, shift: 32},
}

// reloc returns the relocation for a reference in a field, and any bits that
// the instruction needs for it.
func (s slot) reloc(in *Inst, o Operand) (kind object.RelocKind, word uint32) {
	r := &references[o.ref()]
	if o.modifier() != noModifier && (o.modifier() != ShiftLSL || o.aux() != r.shift) || o.mode() != offsetMode {
		return object.NoReloc, 0
	}
	switch s.field {
	case inPage:
		return r.page, 0
	case inLiteral:
		return r.literal, 0
	case inAddImm:
		if in.Op == ADD {
			return r.add, r.shift / 12 << 22
		}
	case inScaled:
		if o.reg() <= SP {
			return r.load[s.parameter], uint32(o.reg()) << 5
		}
	case inWideImm:
		if r.shift < in.width() && in.Op != MOVN && (in.Op != MOVK || !o.ref().choosesOpcode()) {
			return r.move, r.shift / 16 << 21
		}
	}
	if o.ref() != Direct || s.field < inJump || s.field > inAdr {
		return object.NoReloc, 0
	}
	return [...]object.RelocKind{
		object.ARM64Jump26, object.ARM64Call26, object.ARM64CondBranch19, object.ARM64TestBranch14, object.ARM64Adr21,
	}[s.field-inJump], 0
}

func (r Ref) isSigned() bool { return r >= AbsG0Signed && r <= AbsG2Signed }

// choosesOpcode reports whether the linker may turn the instruction into a MOVZ or a MOVN.
func (r Ref) choosesOpcode() bool {
	return r.isSigned() || r == TPRelG0 || r == TPRelG1 || r == TPRelG2
}

// FoldPart rewrites a MOVZ or MOVK of part of a number, such as :abs_g1_nc:0x12345678, to have a plain immediate.
// It reports false, and changes nothing, if the instruction is anything else or the number is out of range.
func (in *Inst) FoldPart(n int64) bool {
	ref := in.Args[1].ref()
	if ref < AbsG0 || ref > AbsG2Signed || in.Op != MOVZ && (in.Op != MOVK || ref.isSigned()) {
		return false
	}
	op := in.Op
	if ref.isSigned() && n < 0 {
		op = MOVN
		n = ^n
	}
	shift := references[ref].shift
	part := uint64(n) >> shift
	if part > 0xFFFF && ref != AbsG0NC && ref != AbsG1NC && ref != AbsG2NC {
		return false
	}
	in.Op = op
	in.Args[1] = Imm(int64(part&0xFFFF)).With(ShiftLSL, int(shift))
	return true
}

// distanceBits returns the field that holds a target's distance.
func (f field) distanceBits(distance int64) (uint32, bool) {
	switch f {
	case inJump, inCall:
		return signed(distance, 2, 26, 0)
	case inTestBranch:
		return signed(distance, 2, 14, 5)
	case inAdr:
		high, ok := signed(distance>>2, 0, 19, 5)
		return high | uint32(distance&3)<<29, ok
	}
	return signed(distance, 2, 19, 5)
}

// Patch sets the distance in the branch, ADR or literal load at the start of
// code. It reports false, and changes nothing, if the instruction cannot reach.
func Patch(code []byte, distance int64) bool {
	word := binary.LittleEndian.Uint32(code)
	f := inBranch
	switch {
	case word&0x7C000000 == 0x14000000:
		f = inJump
	case word&0x7E000000 == 0x36000000:
		f = inTestBranch
	case word&0x9F000000 == 0x10000000:
		f = inAdr
	}
	bits, ok := f.distanceBits(distance)
	if ok {
		mask, _ := f.distanceBits(-4)
		if f == inAdr {
			mask, _ = f.distanceBits(-1)
		}
		binary.LittleEndian.PutUint32(code, word&^mask|bits)
	}
	return ok
}
