package rv

import (
	"encoding/binary"
	"errors"
	"fmt"
	"iter"

	"gob/linker/object"
)

// Op is a mnemonic.
type Op uint16

func (op Op) String() string { return mnemonics[op].name }

// MaxOperands is the most that an instruction has.
const MaxOperands = 5

type signature [MaxOperands]Field

type form struct {
	word      uint32
	signature uint8
	style     style
}

// style says how a form's word becomes code.
type style uint8

const (
	plain      style = iota
	compressed       // only in 16 bits
	// The rest follow an auipc into their rs1, and share a relocation with it.
	loadPair
	storePair
	callPair
	gotPair
	initialExecPair
	generalDynamicPair
)

var pairRelocs = [...]object.RelocKind{
	loadPair: object.RISCVLoadPair, storePair: object.RISCVStorePair, callPair: object.RISCVCall,
	gotPair: object.RISCVGOTPair, initialExecPair: object.RISCVInitialExecPair,
	generalDynamicPair: object.RISCVGeneralDynamicPair,
}

func (op Op) forms() []form { return forms[mnemonics[op].first:mnemonics[op].end] }

func (f *form) fields() []Field {
	all := &signatures[f.signature]
	n := 0
	for n < len(all) && all[n] != 0 {
		n++
	}
	return all[:n]
}

// Signatures yields the fields of each of op's forms, in the order in which they are tried.
func (op Op) Signatures() iter.Seq[[]Field] {
	return func(yield func([]Field) bool) {
		for _, f := range op.forms() {
			if !yield(f.fields()) {
				return
			}
		}
	}
}

// Encoder appends instructions to Code.
type Encoder struct {
	Code   []byte
	Relocs []object.Reloc
	// Wide keeps to 32 bits the instructions that have a compressed form.
	Wide    bool
	Listing *Listing // if not nil, it gets the text of each
}

var (
	errOperands   = errors.New("an operand is out of range, or of the wrong kind")
	errCompressed = errors.New("it has no compressed form with these operands")
)

// Emit appends an instruction that is known to exist.
func (e *Encoder) Emit(op Op, operands ...Operand) {
	err := e.Try(op, operands...)
	if err != nil {
		panic(fmt.Sprintf("rv: %v %v: %v", op, append([]Operand(nil), operands...), err))
	}
}

// Try appends an instruction, or says why there is no such one.
func (e *Encoder) Try(op Op, operands ...Operand) error {
	f, word := match(op, operands)
	if f == nil {
		return errOperands
	}
	err := e.write(f, word, operands)
	if err == nil && e.Listing != nil {
		e.Listing.Add(op, operands...)
	}
	return err
}

// match finds the first form that can hold the operands, and its word with them in place.
func match(op Op, operands []Operand) (*form, uint32) {
	candidates := op.forms()
	for i := range candidates {
		f := &candidates[i]
		fields := &signatures[f.signature]
		word := f.word
		ok := len(operands) == MaxOperands || fields[len(operands)] == 0
		for k := 0; ok && k < len(operands); k++ {
			var bits uint32
			bits, ok = fields[k].Bits(&operands[k])
			ok = ok && fields[k] != 0
			word |= bits
		}
		if ok {
			return f, word
		}
	}
	return nil, 0
}

const auipcWord = 0x17

func (e *Encoder) write(f *form, word uint32, operands []Operand) error {
	var reloc object.Reloc
	for k := range operands {
		o := &operands[k]
		if o.Part != NoSymbol {
			kind := signatures[f.signature][k].relocation(o.Part)
			reloc = object.Reloc{Offset: uint64(len(e.Code)), Kind: kind, Symbol: o.Symbol, Addend: o.Value}
		}
	}
	half, isShort := uint16(0), false
	switch {
	case f.style >= loadPair:
		reloc.Kind = pairRelocs[f.style]
		e.Code = binary.LittleEndian.AppendUint32(e.Code, auipcWord|word>>rs1Shift&31<<rdShift)
	case f.style == compressed:
		half, isShort = Compress(word)
		switch {
		case reloc.Kind == object.RISCVBranch:
			reloc.Kind = object.RISCVShortBranch
		case reloc.Kind == object.RISCVJump:
			reloc.Kind = object.RISCVShortJump
		case reloc.Kind != object.NoReloc:
			isShort = false
		}
		if !isShort {
			return errCompressed
		}
	case !e.Wide && reloc.Kind == object.NoReloc:
		half, isShort = Compress(word)
	}
	if isShort {
		e.Code = binary.LittleEndian.AppendUint16(e.Code, half)
	} else {
		e.Code = binary.LittleEndian.AppendUint32(e.Code, word)
	}
	if reloc.Kind != object.NoReloc {
		e.Relocs = append(e.Relocs, reloc)
	}
	return nil
}

// BranchWord gives the word, with no distance, of a branch that is not compressed by name, or else zero.
func BranchWord(op Op, operands []Operand) uint32 {
	f, word := match(op, operands)
	if f == nil || f.style != plain || word&opcodeMask != opcodeBranch {
		return 0
	}
	return word
}

// PatchLength is how many bytes Patch changes for a kind of relocation, or zero if that is not a plain distance.
func PatchLength(kind object.RelocKind) int {
	switch kind {
	case object.RISCVShortBranch, object.RISCVShortJump:
		return 2
	case object.RISCVBranch, object.RISCVJump:
		return 4
	case object.RISCVCall, object.RISCVLoadPair, object.RISCVStorePair:
		return 8
	}
	return 0
}

// Patch puts a distance in code whose field is zero, and reports whether it fits.
func Patch(code []byte, kind object.RelocKind, distance int64) bool {
	put := func(code []byte, f Field, value int64) bool {
		bits, ok := f.number(value)
		binary.LittleEndian.PutUint32(code, binary.LittleEndian.Uint32(code)|bits)
		return ok
	}
	putShort := func(bits uint16, width uint) bool {
		binary.LittleEndian.PutUint16(code, binary.LittleEndian.Uint16(code)|bits)
		return fitsSigned(distance, width) && distance%2 == 0
	}
	lowField := InImm
	switch kind {
	case object.RISCVShortBranch:
		return putShort(shortBranchBits(uint32(distance)), 9)
	case object.RISCVShortJump:
		return putShort(shortJumpBits(uint32(distance)), 12)
	case object.RISCVBranch:
		return put(code, InBranch, distance)
	case object.RISCVJump:
		return put(code, InJump, distance)
	case object.RISCVStorePair:
		lowField = InStore
	}
	high, low := Split(distance)
	return put(code, InUpper, high&UpperMask) && put(code[4:], lowField, low) && fitsSigned(high, 20)
}

// AppendNops adds length bytes that do nothing, after a zero if that is odd.
func AppendNops(code []byte, length int) []byte {
	code = append(code, "\x00"[:length%2]...)
	code = append(code, "\x01\x00"[:length&2]...)
	for range length / 4 {
		code = append(code, "\x13\x00\x00\x00"...)
	}
	return code
}
