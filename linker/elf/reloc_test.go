package elf

import (
	"testing"

	"gob/compiler/target"
	"gob/linker/object"
)

// Whatever .reloc names must reach the file unchanged, whether the model has a kind for it or not.
func TestRelocationNumbersSurviveTheModel(t *testing.T) {
	for _, platform := range target.All() {
		types := RelocTypesOf(platform.Arch)
		for number := range RelocType(1100) {
			got := types.Number(types.Kind(number))
			if got != number {
				t.Errorf("%v: %d comes back as %d", platform, number, got)
			}
		}
	}
}

func TestThreadLocalRelocations(t *testing.T) {
	for number, want := range map[RelocType]bool{
		R_X86_64_64:           false,
		R_X86_64_COPY:         false,
		R_X86_64_GOTPCRELX:    false,
		R_X86_64_DTPMOD64:     true,
		R_X86_64_TPOFF32:      true,
		R_X86_64_TLSDESC_CALL: true,
	} {
		if amd64Relocs.Kind(number).ThreadLocal() != want {
			t.Errorf("%s: thread-local is not %v", amd64Relocs.Name(number), want)
		}
	}
}

func TestAnotherArchitecturesRelocationPanics(t *testing.T) {
	defer func() {
		if recover() == nil {
			t.Error("it was given a number")
		}
	}()
	RelocTypesOf(target.AMD64).Number(object.ARM64Call26)
}
