package elf

import (
	"fmt"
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
	name   func(RelocType) string
}

var relocTypes = [target.ArchLimit]*RelocTypes{target.AMD64: &amd64Relocs, target.ARM64: &arm64Relocs}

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
		if t.byKind[kind] == number {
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
