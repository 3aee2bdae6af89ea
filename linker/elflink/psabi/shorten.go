package psabi

import "gob/linker/elf"

// ShortenContext is a section of code, as linker relaxation sees it.
type ShortenContext struct {
	Code   []byte
	Relocs []elf.Rela // in order of offset
	Flags  uint32     // its file's e_flags
	// Optional is set if the link wants more than the cuts without which the code is wrong.
	Optional bool

	// Distance bounds how far a relocation's target will be from its place, and says whether that is in the same
	// section. It fails if the target may be anywhere.
	Distance func(rel *elf.Rela) (distance uint64, isOwn, ok bool)
	// ThreadOffset bounds the offset of a relocation's target from the thread pointer.
	ThreadOffset func(rel *elf.Rela) (offset uint64, ok bool)
}

// Shortening is the changes to make to a section, by its present offsets.
type Shortening struct {
	Cuts  []Cut // in order, and disjoint
	Edits []Replacement
}

// Cut is bytes to take out. Any relocation in them goes too.
type Cut struct{ At, Size uint64 }

// Replacement gives one of the section's relocations another type, and the code at its place new bytes.
type Replacement struct {
	Reloc int
	Kind  elf.RelocType
	Code  []byte
}
