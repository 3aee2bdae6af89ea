package dwarf

import (
	"gob/compiler/target"
	"gob/linker/object"
)

// Encoding is a DW_EH_PE value, which says how a pointer is stored.
type Encoding uint8

const (
	encodingRelative Encoding = 0x10
	encodingIndirect Encoding = 0x80
	encodingCode              = encodingRelative | 0x0B // in four signed bytes
)

// Length returns the size of such a pointer, or 0 if no relocation can make one.
func (e Encoding) Length() int {
	if e&^(encodingIndirect|encodingRelative) > 0x0F || e&7 > 4 {
		return 0
	}
	return int("\x08\x00\x02\x04\x08"[e&7])
}

// Pointer is an optional address in an unwind table.
type Pointer struct {
	Present  bool
	Encoding Encoding
	Address  Address
}

// Traits is what sets a function's frame apart from a plain C one.
type Traits struct {
	Personality     Pointer
	LSDA            Pointer // the personality routine's data
	HasReturnColumn bool
	ReturnColumn    int
	Signal          bool // the return address is the next instruction, not one after a call
	NoInitialRules  bool
	BKey            bool // arm64 signed the return address with the B key
}

// Unwind gathers an object's .eh_frame.
type Unwind struct {
	Arch target.Arch

	w      writer
	plain  int            // where the body of the CIE for no Traits starts, once written
	others map[Traits]int // likewise
}

// Add adds a Frame's program for the length bytes of code at start.
func (u *Unwind) Add(start Address, length uint32, program []byte) {
	if u.Empty() {
		u.w = writer{data: make([]byte, 0, 64)}
	}
	if u.plain == 0 {
		u.plain = u.writeCIE(Traits{})
	}
	u.writeFDE(u.plain, start, length, program, Pointer{})
}

// AddWithTraits is Add for any function.
func (u *Unwind) AddWithTraits(start Address, length uint32, program []byte, traits Traits) {
	if traits == (Traits{}) {
		u.Add(start, length, program)
		return
	}
	lsda := traits.LSDA
	traits.LSDA.Address = Address{}
	if u.others[traits] == 0 {
		if u.others == nil {
			u.others = map[Traits]int{}
		}
		u.others[traits] = u.writeCIE(traits)
	}
	u.writeFDE(u.others[traits], start, length, program, lsda)
}

func (u *Unwind) writeCIE(t Traits) int {
	w := &u.w
	convention := u.Arch.EntryFrame()
	start := w.reserveLength()
	w.word(0)
	w.bytes(1, 'z') // the version, then the augmentation
	for i, present := range [...]bool{t.Personality.Present, t.LSDA.Present, true, t.Signal, t.BKey} {
		if present {
			w.bytes("PLRSB"[i])
		}
	}
	column := convention.ReturnAddress
	if t.HasReturnColumn {
		column = t.ReturnColumn
	}
	w.bytes(0, 1, -SlotSize&0x7F, byte(column), 0) // code and data factors; the last byte is the next part's length
	augmentation := len(w.data)
	if t.Personality.Present {
		w.bytes(byte(t.Personality.Encoding))
		u.writePointer(t.Personality)
	}
	if t.LSDA.Present {
		w.bytes(byte(t.LSDA.Encoding))
	}
	w.bytes(byte(encodingCode))
	w.data[augmentation-1] = byte(len(w.data) - augmentation)
	if !t.NoInitialRules {
		rules := Frame{Program: w.data}
		rules.DefineCFA(convention.StackPointer, convention.CFAOffset)
		if convention.CFAOffset != 0 {
			rules.Saved(convention.ReturnAddress, -convention.CFAOffset)
		}
		w.data = rules.Program
	}
	u.endRecord(start)
	return start
}

func (u *Unwind) writeFDE(cie int, code Address, length uint32, program []byte, lsda Pointer) {
	w := &u.w
	start := w.reserveLength()
	w.word(uint32(start - cie + 4))
	w.address(code, 4, true)
	w.word(length)
	if lsda.Present {
		w.bytes(byte(lsda.Encoding.Length()))
		u.writePointer(lsda)
	} else {
		w.bytes(0)
	}
	w.bytes(program...)
	u.endRecord(start)
}

func (u *Unwind) writePointer(p Pointer) {
	u.w.address(p.Address, p.Encoding.Length(), p.Encoding&encodingRelative != 0)
}

// endRecord pads to the section's alignment, since a gap that a linker left
// between two objects' tables would read as the end of them all.
func (u *Unwind) endRecord(start int) {
	u.w.bytes(make([]byte, -len(u.w.data)&7)...)
	u.w.fillLength(start)
}

// Empty reports whether nothing has been added.
func (u *Unwind) Empty() bool { return len(u.w.data) == 0 }

// Section returns .eh_frame.
func (u *Unwind) Section() object.Section {
	s := u.w.section(".eh_frame")
	s.Kind, s.Flags, s.Align = object.Unwind, object.Alloc, 8
	return s
}
