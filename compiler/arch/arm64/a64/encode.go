// Package a64 holds the one table of arm64 instruction forms, and encodes and
// prints instructions from it, for the compiler and the assembler alike.
//
// Mnemonics and operands are the assembler's, aliases included (MOV, CMP, LSL,
// CSET), except that a shift or an extension is part of the operand before it.
// forms.txt lists every form; table.go is the same as static data. The encoder
// picks the form that GNU as picks.
package a64

//go:generate go run ./gen

import (
	"encoding/binary"
	"errors"

	"gob/linker/object"
)

// Op is a mnemonic.
type Op uint16

func (op Op) String() string { return mnemonics[op].name }

// MaxOperands is the most that an instruction has.
const MaxOperands = 5

// Inst is one instruction.
type Inst struct {
	Op   Op
	Args [MaxOperands]Operand
}

// form is one encoding of a mnemonic.
type form struct {
	word      uint32
	signature uint16
}

// signature is a list of operands that forms share.
type signature struct {
	shapes shapes
	slots  slots
}

type (
	shapes [8]Shape // longer than it need be, so that it compares as one word
	slots  [MaxOperands]slot
)

// Encoder appends machine code to a buffer. The zero value is ready, and once
// its slices have grown it does not allocate. The Emit methods panic when no
// form fits, which is a fault in the caller.
type Encoder struct {
	Code    []byte
	Relocs  []object.Reloc // one for each operand with a symbol, at offsets in Code
	Listing *Listing       // if not nil, receives the text of all that is emitted
}

// Emit0 appends an instruction without operands.
func (e *Encoder) Emit0(op Op) { e.Emit(&Inst{Op: op}) }

// Emit1 appends an instruction with one operand.
func (e *Encoder) Emit1(op Op, a Operand) { e.Emit4(op, a, Operand{}, Operand{}, Operand{}) }

// Emit2 appends an instruction with two operands.
func (e *Encoder) Emit2(op Op, a, b Operand) { e.Emit4(op, a, b, Operand{}, Operand{}) }

// Emit3 appends an instruction with three operands.
func (e *Encoder) Emit3(op Op, a, b, c Operand) { e.Emit4(op, a, b, c, Operand{}) }

// Emit4 appends an instruction with four operands.
func (e *Encoder) Emit4(op Op, a, b, c, d Operand) {
	in := Inst{Op: op}
	in.Args[0], in.Args[1], in.Args[2], in.Args[3] = a, b, c, d
	e.Emit(&in)
}

// Emit appends any instruction.
func (e *Encoder) Emit(in *Inst) {
	err := e.Try(in)
	if err != nil {
		l := Listing{Name: func(object.SymbolID) string { return "symbol" }}
		l.Add(in)
		panic("a64: " + err.Error() + ":" + string(l.Text))
	}
}

// Why Try refuses an instruction.
var (
	errShapes    = errors.New("no form takes these operands")
	errRegister  = errors.New("a register, lane or shift cannot be used in its place")
	errImmediate = errors.New("the immediate cannot be encoded")
	errAddress   = errors.New("the offset or addressing mode cannot be encoded")
	errReference = errors.New("the relocation operator cannot be used here")
)

// Try appends an instruction if it can be encoded, and otherwise nothing. It is
// the way to learn whether an immediate or an offset fits.
func (e *Encoder) Try(in *Inst) error {
	a := &in.Args
	wanted := uint64(a[0].shape()) | uint64(a[1].shape())<<8 | uint64(a[2].shape())<<16 |
		uint64(a[3].shape())<<24 | uint64(a[4].shape())<<32
	m := &mnemonics[in.Op]
	furthest := -1
	for _, f := range forms[m.first:m.end] {
		s := &signatures[f.signature]
		if s.shapes.word() != wanted {
			continue
		}
		word, failed := e.encode(in, f.word, s)
		if failed >= 0 {
			furthest = max(furthest, failed)
			continue
		}
		e.Code = binary.LittleEndian.AppendUint32(e.Code, word)
		if e.Listing != nil {
			e.Listing.Add(in)
		}
		return nil
	}
	switch {
	case furthest < 0:
		return errShapes
	case a[furthest].ref() != noRef:
		return errReference
	case a[furthest].shape() == shapeMem || a[furthest].shape() == shapeTarget:
		return errAddress
	case a[furthest].shape() == shapeImm:
		return errImmediate
	}
	return errRegister
}

func (s *shapes) word() uint64 {
	return uint64(s[0]) | uint64(s[1])<<8 | uint64(s[2])<<16 | uint64(s[3])<<24 |
		uint64(s[4])<<32 | uint64(s[5])<<40 | uint64(s[6])<<48 | uint64(s[7])<<56
}

// encode fills in a form's fields. failed is the operand that did not fit, or -1.
// Only an instruction's last operand can have a symbol, so a relocation is
// added only on success.
func (e *Encoder) encode(in *Inst, word uint32, s *signature) (_ uint32, failed int) {
	for i := range s.slots {
		slot, o := s.slots[i], &in.Args[i]
		var bits uint32
		ok := true
		r := o.reg()
		switch {
		case slot.field == inNothing:
			return word, -1
		case slot.field <= inRotated && o.modifier() == noModifier: // most operands
			bits, ok = uint32(r&31)*registerPlaces[slot.field], r != slot.field.unusable()
		case o.ref() != noRef:
			var kind object.RelocKind
			kind, bits = slot.reloc(in, *o)
			if kind == object.NoReloc {
				return 0, i
			}
			e.Relocs = append(e.Relocs, object.Reloc{
				Offset: uint64(len(e.Code)), Kind: kind, Symbol: o.symbol(), Addend: o.value,
			})
		case slot.field >= inAddImm:
			bits, ok = slot.immediateBits(in, i)
		case slot.field >= inBase:
			bits, ok = slot.addressBits(in, *o)
			bits, ok = bits|uint32(r)<<5, ok && r <= SP
		default:
			bits, ok = slot.otherBits(in, i)
		}
		if !ok {
			return 0, i
		}
		word |= bits
	}
	return word, -1
}

// MarkTLSDescCall precedes the BLR that calls a TLS descriptor, so that the
// linker can rewrite the sequence.
func (e *Encoder) MarkTLSDescCall(symbol object.SymbolID) {
	e.Relocs = append(e.Relocs, object.Reloc{
		Offset: uint64(len(e.Code)), Kind: object.ARM64TLSDescCall, Symbol: symbol,
	})
	l := e.Listing
	if l != nil {
		l.Text = append(append(append(l.Text, "\t.tlsdesccall\t"...), l.Name(symbol)...), '\n')
	}
}

// AppendNops appends length bytes that do nothing: zeros up to a multiple of
// four, then NOPs.
func AppendNops(code []byte, length int) []byte {
	code = append(code, make([]byte, length%4)...)
	for range length / 4 {
		code = binary.LittleEndian.AppendUint32(code, forms[mnemonics[NOP].first].word)
	}
	return code
}
