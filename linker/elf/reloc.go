package elf

import (
	"fmt"
	"slices"
	"strings"

	"gob/compiler/target"
	"gob/linker/object"
)

// RelocType is a relocation's number in its architecture's psABI.
type RelocType uint32

// NoReloc patches nothing, on every architecture.
const NoReloc RelocType = 0

// RelocTypes translates between the model's kinds of relocation and one architecture's numbers.
type RelocTypes struct {
	byKind [object.RelocLimit]RelocType
	// seconds, if not nil, has the kinds that ELF spells as two relocations.
	seconds *[object.RelocLimit]secondReloc
	name    func(RelocType) string
}

// secondReloc lies some bytes after the first of its pair, and names a label at the first's place.
type secondReloc struct {
	number   RelocType
	distance uint8
}

func (t *RelocTypes) second(kind object.RelocKind) secondReloc {
	if t.seconds == nil || kind >= object.RelocLimit {
		return secondReloc{}
	}
	return t.seconds[kind]
}

// splitPairs gives a file in which each relocation is one of ELF's. That is f itself if it has no pairs.
func (t *RelocTypes) splitPairs(f *object.File) *object.File {
	if t.seconds == nil {
		return f
	}
	isPair := func(r object.Reloc) bool { return t.second(r.Kind).number != NoReloc }
	split := *f
	split.Sections, split.Symbols = slices.Clone(f.Sections), slices.Clip(f.Symbols)
	for id, section := range f.Sections {
		if !slices.ContainsFunc(section.Relocs, isPair) {
			continue
		}
		relocs := make([]object.Reloc, 0, 2*len(section.Relocs))
		for _, r := range section.Relocs {
			relocs = append(relocs, r)
			second := t.second(r.Kind)
			if second.number == NoReloc {
				continue
			}
			relocs = append(relocs, object.Reloc{
				Offset: r.Offset + uint64(second.distance), Kind: object.NativeReloc(uint16(second.number), false),
				Symbol: object.SymbolID(len(split.Symbols)),
			})
			label := object.Symbol{Name: ".L0 ", Value: r.Offset, Section: object.SectionID(id)} // as GNU as names it
			split.Symbols = append(split.Symbols, label)
		}
		split.Sections[id].Relocs = relocs
	}
	return &split
}

var relocTypes = [target.ArchLimit]*RelocTypes{
	target.AMD64:   &amd64Relocs,
	target.ARM64:   &arm64Relocs,
	target.RISCV64: &riscv64Relocs,
}

// RelocTypesOf panics for an architecture that has no table.
func RelocTypesOf(arch target.Arch) *RelocTypes {
	if relocTypes[arch] == nil {
		panic(fmt.Sprintf("elf: no relocations for %v", arch))
	}
	return relocTypes[arch]
}

// Number is how a file spells a kind. It panics if the architecture has no such relocation.
func (t *RelocTypes) Number(kind object.RelocKind) RelocType {
	number, isNative := kind.Native()
	if isNative {
		return RelocType(number)
	}
	if t.byKind[kind] == NoReloc && kind != object.NoReloc {
		panic(fmt.Sprintf("elf: relocation kind %d is not of the family of %s", kind, t.name(NoReloc)))
	}
	return t.byKind[kind]
}

// Kind is the inverse of Number.
func (t *RelocTypes) Kind(number RelocType) object.RelocKind {
	for kind := range object.RelocLimit {
		if t.byKind[kind] == number && t.second(kind).number == NoReloc {
			return kind
		}
	}
	name := t.name(number)
	return object.NativeReloc(uint16(number), strings.Contains(name, "TLS") || strings.Contains(name, "DTP"))
}

// Name is what the psABI calls a relocation.
func (t *RelocTypes) Name(number RelocType) string { return t.name(number) }

// Lookup is the inverse of Name.
func (t *RelocTypes) Lookup(name string) (RelocType, bool) {
	const limit = 1100 // past the highest number in any psABI
	for number := range RelocType(limit) {
		if t.name(number) == name {
			return number, true
		}
	}
	return 0, false
}
