// Package elf reads and writes 64-bit little-endian ELF.
//
// The record types have the file's own layout, so a table in a mapped file is
// used in place as a slice of them. That needs a little-endian host which
// allows unaligned loads, as amd64 and arm64 both are.
package elf

import (
	"unsafe"

	"gob/compiler/target"
)

// Magic opens every ELF file.
const Magic = "\x7fELF"

// Header is the file header.
type Header struct {
	Ident         [16]byte
	Type          FileType
	Machine       uint16
	Version       uint32
	Entry         uint64
	SegmentOffset uint64
	SectionOffset uint64
	Flags         uint32
	Size          uint16
	SegmentSize   uint16
	SegmentCount  uint16
	SectionSize   uint16
	SectionCount  uint16
	NamesIndex    uint16
}

// FileType says what an ELF file is for.
type FileType uint16

// File types.
const (
	Relocatable FileType = 1
	Executable  FileType = 2
	Shared      FileType = 3 // also position-independent executables
)

// Sizes of the records in bytes.
const (
	HeaderSize  = 64
	SectionSize = 64
	SegmentSize = 56
	SymSize     = 24
	RelaSize    = 24
	DynSize     = 16
)

const (
	identClass = 4
	identData  = 5
	identOSABI = 7
	osabiGNU   = 3
)

// TargetOf is the platform that an architecture's ELF files are for. It panics if there is none.
func TargetOf(arch target.Arch) *target.Target { return target.Of(arch, target.Linux) }

// NewHeader starts the header of a file. gnu says that its symbols or sections
// use GNU's extensions.
func NewHeader(arch target.Arch, kind FileType, gnu bool) Header {
	h := Header{Type: kind, Machine: TargetOf(arch).ELFMachine, Version: 1, Size: HeaderSize, SectionSize: SectionSize}
	h.Flags = TargetOf(arch).ELFFlags
	copy(h.Ident[:], Magic+"\x02\x01\x01")
	if gnu {
		h.Ident[identOSABI] = osabiGNU
	}
	return h
}

// UsesGNUExtensions reports whether the file says that it does.
func (h *Header) UsesGNUExtensions() bool { return h.Ident[identOSABI] == osabiGNU }

// SetSections records where the section table is. Numbers too large for the
// header go into the table's first entry.
func (h *Header) SetSections(offset uint64, table []Section, names int) {
	h.SectionOffset = offset
	h.SectionCount = uint16(len(table))
	h.NamesIndex = uint16(names)
	if len(table) >= IndexReserved {
		h.SectionCount, table[0].Size = 0, uint64(len(table))
	}
	if names >= IndexReserved {
		h.NamesIndex, table[0].Link = IndexExtended, uint32(names)
	}
}

// Section is a section header.
type Section struct {
	Name      uint32
	Type      SectionType
	Flags     SectionFlags
	Addr      uint64
	Offset    uint64
	Size      uint64
	Link      uint32
	Info      uint32
	Align     uint64
	EntrySize uint64
}

// SectionType is a section's sh_type.
type SectionType uint32

// Section types.
const (
	Null          SectionType = 0
	Progbits      SectionType = 1
	Symtab        SectionType = 2
	Strtab        SectionType = 3
	Relas         SectionType = 4
	Hash          SectionType = 5
	Dynamic       SectionType = 6
	Note          SectionType = 7
	Nobits        SectionType = 8
	Rels          SectionType = 9
	Dynsym        SectionType = 11
	InitArray     SectionType = 14
	FiniArray     SectionType = 15
	PreinitArray  SectionType = 16
	Group         SectionType = 17
	SymtabIndex   SectionType = 18
	CompactRelocs SectionType = 0x40000014
	LLVMAddrsig   SectionType = 0x6fff4c03
	GNUHash       SectionType = 0x6ffffff6
	Verdefs       SectionType = 0x6ffffffd
	Verneeds      SectionType = 0x6ffffffe
	Versyms       SectionType = 0x6fffffff
	AMD64Unwind   SectionType = 0x70000001
)

// SectionFlags are a section's sh_flags.
type SectionFlags uint64

// Section flags.
const (
	Write      SectionFlags = 0x1
	Alloc      SectionFlags = 0x2
	Exec       SectionFlags = 0x4
	Merge      SectionFlags = 0x10
	Strings    SectionFlags = 0x20
	InfoLink   SectionFlags = 0x40
	LinkOrder  SectionFlags = 0x80
	InGroup    SectionFlags = 0x200
	TLS        SectionFlags = 0x400
	Compressed SectionFlags = 0x800
	Retain     SectionFlags = 0x200000
	Exclude    SectionFlags = 0x80000000
)

// GroupComdat is the flag word of a group of which a link keeps one copy.
const GroupComdat = 1

// Section indices with a meaning of their own.
const (
	IndexUndefined   = 0
	IndexReserved    = 0xff00
	IndexLargeCommon = 0xff02
	IndexAbsolute    = 0xfff1
	IndexCommon      = 0xfff2
	IndexExtended    = 0xffff
)

// Sym is a symbol table entry.
type Sym struct {
	Name    uint32
	Info    uint8
	Other   uint8
	Section uint16
	Value   uint64
	Size    uint64
}

// Binding is a symbol's scope.
type Binding uint8

// Bindings.
const (
	Local  Binding = 0
	Global Binding = 1
	Weak   Binding = 2
	Unique Binding = 10
)

// SymType says what a symbol names.
type SymType uint8

// Symbol types.
const (
	SymUntyped  SymType = 0
	SymObject   SymType = 1
	SymFunction SymType = 2
	SymSection  SymType = 3
	SymFile     SymType = 4
	SymCommon   SymType = 5
	SymTLS      SymType = 6
	SymIndirect SymType = 10
)

// Visibility says whether other modules see, and may interpose, a symbol.
type Visibility uint8

// Visibilities. But for Default, a lower one is more constraining.
const (
	Default   Visibility = 0
	Internal  Visibility = 1
	Hidden    Visibility = 2
	Protected Visibility = 3
)

// VariantPCS, in Sym.Other on arm64, marks a function with its own calling convention.
const VariantPCS = 0x80

// SymInfo packs a symbol's st_info.
func SymInfo(b Binding, t SymType) uint8 { return uint8(b)<<4 | uint8(t) }

// Binding is the symbol's scope.
func (s *Sym) Binding() Binding { return Binding(s.Info >> 4) }

// Type says what the symbol names.
func (s *Sym) Type() SymType { return SymType(s.Info & 15) }

// Visibility is the symbol's visibility.
func (s *Sym) Visibility() Visibility { return Visibility(s.Other & 3) }

// Defined reports whether the symbol has a definition, if only a COMMON one.
func (s *Sym) Defined() bool { return s.Section != IndexUndefined }

// Common reports whether the symbol is a tentative definition.
func (s *Sym) Common() bool { return s.Section == IndexCommon || s.Section == IndexLargeCommon }

// Rela is a relocation with an addend.
type Rela struct {
	Offset uint64
	Kind   RelocType
	Symbol uint32
	Addend int64
}

// View reads as many whole records as b holds, in place. T has no pointers.
func View[T any](b []byte) []T {
	var record T
	n := len(b) / int(unsafe.Sizeof(record))
	if n == 0 {
		return nil
	}
	return unsafe.Slice((*T)(unsafe.Pointer(&b[0])), n)
}

// Bytes is the memory of a table of records, which is also its file form.
func Bytes[T any](table []T) []byte {
	var record T
	return unsafe.Slice((*byte)(unsafe.Pointer(unsafe.SliceData(table))), len(table)*int(unsafe.Sizeof(record)))
}

// Append adds the file form of a record to b.
func Append[T any](b []byte, record T) []byte {
	return append(b, unsafe.Slice((*byte)(unsafe.Pointer(&record)), unsafe.Sizeof(record))...)
}

// AlignUp rounds n up to a multiple of align, which is zero or a power of two.
func AlignUp(n, align uint64) uint64 {
	if align == 0 {
		return n
	}
	return (n + align - 1) &^ (align - 1)
}
