// Package psabi is the form in which an architecture is described to the ELF linker: what its processor supplement
// to the gABI (its psABI) says of relocations, the PLT and thread-local storage. Each architecture's package fills
// in one Machine, mostly with data, and the linker's passes ask nothing else.
package psabi

import (
	"gob/linker/elf"
	"gob/linker/object"
)

// Machine is all that the linker knows of an architecture. It is immutable.
type Machine struct {
	Howtos []Howto // by relocation type
	// Relax offers a cheaper instruction sequence for the first of some relocations. Scanning and relocating both
	// ask, and get the same answer.
	Relax func(c RelaxContext, relocs []elf.Rela) (Edit, bool)
	// CanRelaxGOT, if set, must be true of all an object's code for any of its loads from the GOT to be relaxed.
	CanRelaxGOT func(code []byte, relocs []elf.Rela) bool
	// Shorten, if set, finds bytes to take out of a section of code.
	Shorten func(c *ShortenContext) (Shortening, error)
	// ConventionFlags are the bits of e_flags that name a calling convention.
	ConventionFlags uint32
	// SkipsAbsentCalls makes a branch instruction to an undefined weak function do nothing.
	SkipsAbsentCalls bool

	Abs64, Abs32 elf.RelocType
	// Displacements, if set, store in 32 bits the distance to a symbol or to a callee, and never need a thunk.
	Displacements [2]elf.RelocType
	// The relocations that are left to the dynamic loader.
	Relative, GlobDat, JumpSlot, Copy, IRelative elf.RelocType
	DTPMod, DTPOff, TPOff, TLSDesc               elf.RelocType

	Nop          string // a power of two long
	GOTBaseIsPLT bool   // _GLOBAL_OFFSET_TABLE_ is .got.plt, not .got
	// ThreadPointer is where the thread pointer would be if the TLS segment were the running thread's own copy.
	ThreadPointer func(tls elf.Segment) uint64
	// DTPBias is how far past the start of a module's TLS block the offsets for __tls_get_addr count from.
	DTPBias uint64
	// PLT describes the PLT, with or without landing pads for indirect branches.
	PLT func(landingPads bool) PLTFormat
	// VariantCallTag, if set, tells the loader that the PLT has functions marked elf.VariantPCS.
	VariantCallTag elf.Tag
	// TailCall is a function that passes the address of argument to callee.
	TailCall func(callee, argument object.SymbolID) ([]byte, []object.Reloc)

	// FeatureProperty is the entry of .note.gnu.property for control-flow protection.
	FeatureProperty uint32
	// Features names its bits from the lowest up, as far as a missing one is reported.
	Features []string
	// FeatureFlag is the compiler's option that sets them.
	FeatureFlag string
	// LevelsProperty, if set, is the entry for the levels of the instruction set that the code needs.
	LevelsProperty uint32

	Thunks *Thunks // nil if calls reach any code
	Errata *Errata // nil if there are none to work round
}

// PLTFormat is the code through which calls reach the addresses in .got.plt.
type PLTFormat struct {
	HeaderSize, EntrySize uint64
	WriteHeader           func(out []byte, plt, gotPLT uint64)
	WriteEntry            func(out []byte, plt, entry, slot uint64, index uint32)
	// Unbound is where a slot points until the loader binds it.
	Unbound func(plt, entry uint64) uint64
}

// Thunks describes range-extension thunks, which carry a call further than it can reach.
type Thunks struct {
	Size, Align uint64
	SafeSize    uint64 // of code in which every call is in reach
	Spacing     uint64 // between islands of thunks
	// Write makes one that jumps from anywhere to anywhere.
	Write func(out []byte, from, to uint64)
}

// Errata finds the instructions that some processor runs wrongly where they stand. Each must be InstructionSize
// bytes long, and do the same wherever it runs.
type Errata struct {
	// Find returns their offsets in a section that is at an address.
	Find func(code []byte, addr uint64, relocs []elf.Rela) []uint64
	// FindOnRequest returns those that only Options.SeparateMultiplies has moved. It may take data for code.
	FindOnRequest func(code []byte) []uint64
	// Branch is the instruction that jumps between two addresses, if it reaches both ways.
	Branch func(from, to uint64) (word uint32, ok bool)
}

// InstructionSize is the size of the word that a Field lies in.
const InstructionSize = 4

// Howto describes a type of relocation: it stores Quantity+addend-Anchor in a field.
type Howto struct {
	Field Field // nil if the value takes the whole word
	// Store, if set, takes the place of Field, for what is not one word or depends on what it replaces.
	// out starts at the place, and has at least Size bytes.
	Store     func(out []byte, value uint64)
	Bias      int16 // is added to the value, to round it
	Quantity  Quantity
	Anchor    Anchor
	Size      uint8 // of the patched word, in bytes
	Shift     uint8 // low bits that the field leaves out
	Bits      uint8 // the range of the value before the shift, or 0 if any will do
	Sign      Signedness
	Relaxable bool
	Thunked   bool // a branch that may go through a thunk
}

// Field puts the low bits of a value into an instruction.
type Field func(word uint32, value uint64) uint32

// Quantity is what a relocation wants of its symbol.
type Quantity uint8

// The quantities.
const (
	Unsupported Quantity = iota
	Nothing
	Address
	CallTarget // the PLT entry if there is one, else the address
	GOTEntry
	GOTStart
	SymbolSize
	Partner // what the relocation at the symbol, a label in the same section, stores

	// The rest concern thread-local symbols, and the access models of "ELF Handling for Thread-Local Storage".
	GOTTPEntry   // initial exec: a GOT word holding TPOffset
	TLSGDEntry   // general dynamic: the GOT pair that __tls_get_addr takes
	TLSDescEntry // a TLS descriptor in the GOT
	TPOffset     // local exec: from the thread pointer
	DTPOffset    // from the start of the module's TLS block
	TLSLDEntry   // local dynamic: the GOT pair for the start of that block
	TLSBlock     // the start of that block, from the thread pointer
)

// ThreadLocal reports whether the quantity concerns thread-local storage.
func (q Quantity) ThreadLocal() bool { return q >= GOTTPEntry }

// InGOT reports whether it is the address of the symbol's own entry in the GOT.
func (q Quantity) InGOT() bool { return q == GOTEntry || q >= GOTTPEntry && q <= TLSDescEntry }

// Anchor is what a relocation measures from.
type Anchor uint8

// The anchors.
const (
	FromZero Anchor = iota
	FromPlace
	FromPage // both ends are rounded down to 4 KiB
	InPage   // the low 12 bits, which loading elsewhere does not change
	FromGOT
	FromGOTPage
	FromOtherTerm // it is one term of a difference, and another relocation at its place is the other
)

// Signedness says how a field's range lies about zero.
type Signedness uint8

// The ranges.
const (
	Signed Signedness = iota
	Unsigned
	EitherSign
)

// Limits is the half-open range of the values that fit.
func (h *Howto) Limits() (low, high int64) {
	half := int64(1) << (h.Bits - 1)
	switch h.Sign {
	case Unsigned:
		return 0, 2 * half
	case EitherSign:
		return -half, 2 * half
	default:
		return -half, half
	}
}

// Fits reports whether a value is in range.
func (h *Howto) Fits(value uint64) bool {
	if h.Bits == 0 {
		return true
	}
	low, high := h.Limits()
	return low <= int64(value) && int64(value) < high
}

// IsRelative reports whether all that the relocation wants is where its symbol lies within the output.
func (h *Howto) IsRelative() bool {
	return !h.Relaxable && (h.Quantity == CallTarget || h.Quantity == Address && h.Anchor != FromZero)
}

// Howto returns nil for a kind that gob does not know.
func (m *Machine) Howto(kind elf.RelocType) *Howto {
	if int(kind) < len(m.Howtos) && m.Howtos[kind].Quantity != Unsupported {
		return &m.Howtos[kind]
	}
	return nil
}

// RelaxContext is what decides whether a sequence can be improved.
type RelaxContext struct {
	Code []byte
	// Direct is set if the symbol's address can be computed from the program counter.
	Direct bool
	// Executable is set if the output is an executable, whose TLS block is at a known offset.
	Executable bool
	// Preemptible is set if the dynamic loader chooses the definition.
	Preemptible bool
}

// Before reports whether the bytes that end at an offset are these.
func (c *RelaxContext) Before(offset uint64, bytes string) bool {
	n := uint64(len(bytes))
	return offset >= n && offset <= uint64(len(c.Code)) && string(c.Code[offset-n:offset]) == bytes
}

// Edit replaces instructions, and the relocations in them by one other.
type Edit struct {
	At       uint64
	Code     [24]byte
	Size     uint8
	Absorbed uint8 // how many of the following relocations it makes void
	Reloc    elf.Rela
}

// NewEdit puts code at an offset.
func NewEdit(at uint64, code string, reloc elf.Rela) Edit {
	e := Edit{At: at, Size: uint8(len(code)), Reloc: reloc}
	copy(e.Code[:], code)
	return e
}
