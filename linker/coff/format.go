// Package coff reads and writes the files of Windows' toolchains, by Microsoft's "PE Format": objects, import
// libraries, module definitions, resources, and the tables of a linked image. What it reads shares the memory of the
// file, and is checked when it is opened, so that no later access can fail.
package coff

import (
	"bytes"
	"encoding/binary"
	"math/bits"
	"unsafe"
)

var le = binary.LittleEndian

// The sizes of records.
const (
	HeaderSize    = 20
	SectionSize   = 40
	SymbolSize    = 18
	RelocSize     = 10
	bigHeaderSize = 56
	bigSymbolSize = 20
)

// bigClassID marks an object with 32-bit section numbers (ANON_OBJECT_HEADER_BIGOBJ in <winnt.h>).
const bigClassID = "\xc7\xa1\xba\xd1\xee\xba\xa9\x4b\xaf\x20\xfa\xf6\x6a\xa4\xdc\xb8"

// Machine is the processor that a file is for.
type Machine uint16

// MachineAMD64 is the only one that gob links for.
const MachineAMD64 Machine = 0x8664

var machineNames = map[Machine]string{MachineAMD64: "amd64", 0x14c: "32-bit x86", 0x1c4: "32-bit Arm", 0xaa64: "arm64"}

// SectionFlags are a section's characteristics.
type SectionFlags uint32

// Characteristics of sections.
const (
	Code          SectionFlags = 0x20
	Initialised   SectionFlags = 0x40
	Uninitialised SectionFlags = 0x80
	Info          SectionFlags = 0x200
	Remove        SectionFlags = 0x800
	Comdat        SectionFlags = 0x1000
	manyRelocs    SectionFlags = 0x01000000
	Discardable   SectionFlags = 0x02000000
	Shared        SectionFlags = 0x10000000
	Execute       SectionFlags = 0x20000000
	Read          SectionFlags = 0x40000000
	Write         SectionFlags = 0x80000000

	// ImageFlags are those that mean something in a linked file.
	ImageFlags = Code | Initialised | Uninitialised | 0xFE000000

	alignShift = 20
)

// MaxAlign is the greatest alignment that a section can ask for.
const MaxAlign = 8192

// Align is the alignment that the flags ask for.
func (f SectionFlags) Align() uint32 {
	code := f >> alignShift & 15
	if code == 0 {
		return 16
	}
	return 1 << (code - 1)
}

// AlignFlags asks for an alignment.
func AlignFlags(align uint32) SectionFlags {
	return SectionFlags(bits.Len32(max(align, 1))) << alignShift
}

// Class is a symbol's storage class.
type Class uint8

// Storage classes.
const (
	External     Class = 2
	Static       Class = 3
	FileName     Class = 103
	SectionName  Class = 104 // in Microsoft's import libraries, the start of the grouped section of that name
	WeakExternal Class = 105
)

// The section numbers of symbols that are in none. The first section has number 1.
const (
	Undefined = 0
	Absolute  = -1
	Debug     = -2
)

// FunctionType is the type of a symbol that is a function.
const FunctionType = 0x20

// Selection says which of the COMDAT sections that define one symbol is linked.
type Selection uint8

// Selections.
const (
	NoDuplicates Selection = iota + 1
	Any
	SameSize
	ExactMatch
	Associative // whichever goes with another section
	Largest
)

// RelocType is a relocation on amd64. Its addend is in the bytes that it patches.
type RelocType uint16

// Relocations.
const (
	RelocNone RelocType = iota
	RelocAddr64
	RelocAddr32
	RelocImageRel32
	RelocRel32                      // from the end of the field
	RelocRel32By5     RelocType = 9 // the types up to this count from so many bytes later
	RelocSection      RelocType = 10
	RelocSectionRel32 RelocType = 11
)

// Size is the length of the field that a relocation patches, or -1 if gob does not know it.
func (t RelocType) Size() int {
	switch {
	case t == RelocNone:
		return 0
	case t == RelocAddr64:
		return 8
	case t == RelocSection:
		return 2
	case t <= RelocSectionRel32:
		return 4
	}
	return -1
}

// ImportPrefix starts the name of the pointer through which a DLL's symbol is reached.
const ImportPrefix = "__imp_"

// PointerPrefix starts the name of gcc's pointer to a symbol that may turn out to be a DLL's.
const PointerPrefix = ".refptr."

// WeakPrefix starts the name of what a weak external stands for by default.
const WeakPrefix = ".weak."

// AlignUp rounds n up to a multiple of a power of two.
func AlignUp[T ~uint32 | ~uint64 | ~int](n, align T) T { return (n + align - 1) &^ (align - 1) }

// cString is the text before the first zero, in place.
func cString(data []byte) string {
	end := bytes.IndexByte(data, 0)
	if end < 0 {
		end = len(data)
	}
	return unsafe.String(unsafe.SliceData(data), end)
}

// window is a part of data, if all of it is there.
func window(data []byte, offset, size uint64) (part []byte, ok bool) {
	if offset > uint64(len(data)) || size > uint64(len(data))-offset {
		return nil, false
	}
	return data[offset : offset+size : offset+size], true
}
