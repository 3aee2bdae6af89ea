package elf_test

import (
	"bytes"
	stdelf "debug/elf"
	"fmt"
	"slices"
	"strings"
	"testing"

	"gob/compiler/target"
	"gob/linker/elf"
	"gob/linker/object"
)

func sample() []byte {
	return elf.WriteObject(&object.File{
		Arch: target.ARM64, Source: "a.c",
		Sections: []object.Section{
			{Name: ".text.f", Flags: object.Alloc | object.Exec | object.Comdat, Group: "f",
				Align: 4, Data: make([]byte, 8),
				Relocs: []object.Reloc{{Offset: 4, Kind: object.ARM64Call26, Symbol: 1, Addend: -8}}},
			{
				Name: ".tbss", Kind: object.Zeros, Flags: object.Alloc | object.Write | object.ThreadLocal,
				ZeroSize: 100,
			},
		},
		Symbols: []object.Symbol{
			{Name: "f", Size: 8, Kind: object.Function, Binding: object.Weak, Visibility: object.Hidden},
			{Name: "g", Section: object.Undefined},
			{Name: "t", Value: 96, Section: 1, Kind: object.ThreadVariable},
		},
	})
}

func TestWriteObject(t *testing.T) {
	f, err := stdelf.NewFile(bytes.NewReader(sample()))
	if err != nil {
		t.Fatal(err)
	}
	var got []string
	for _, s := range f.Sections[1:6] {
		got = append(got, fmt.Sprint(s.Name, " ", s.Type, " ", s.Flags, " ", s.Size, s.Info))
	}
	symbols, _ := f.Symbols()
	for _, s := range symbols {
		got = append(got, fmt.Sprint(s.Name, " ", stdelf.ST_BIND(s.Info), stdelf.ST_TYPE(s.Info),
			stdelf.ST_VISIBILITY(s.Other), uint16(s.Section), s.Value))
	}
	group, _ := f.Sections[1].Data()
	relocs, _ := f.Sections[4].Data()
	got = append(got, fmt.Sprint(elf.View[uint32](group),
		elf.View[stdelf.Rela64](relocs)[0] == stdelf.Rela64{Off: 4, Info: 4<<32 | 283, Addend: -8}))
	want := []string{
		".group SHT_GROUP 0x0 12 3",
		".text.f SHT_PROGBITS SHF_ALLOC+SHF_EXECINSTR+SHF_GROUP 8 0",
		".tbss SHT_NOBITS SHF_WRITE+SHF_ALLOC+SHF_TLS 100 0",
		".rela.text.f SHT_RELA SHF_INFO_LINK+SHF_GROUP 24 2",
		".note.GNU-stack SHT_PROGBITS 0x0 0 0",
		"a.c STB_LOCAL STT_FILE STV_DEFAULT 65521 0",
		"t STB_LOCAL STT_TLS STV_DEFAULT 3 96",
		"f STB_WEAK STT_FUNC STV_HIDDEN 2 0",
		"g STB_GLOBAL STT_NOTYPE STV_DEFAULT 0 0",
		"[1 2 4] true",
	}
	if !slices.Equal(got, want) {
		t.Errorf("got:\n%s", strings.Join(got, "\n"))
	}
}

func TestEveryTruncationIsNoticed(t *testing.T) {
	data := sample()
	for n := len(elf.Magic); n < len(data); n++ {
		_, err := elf.Open(data[:n])
		if err == nil || !strings.HasPrefix(err.Error(), "truncated file") {
			t.Fatalf("%d of %d bytes: %v", n, len(data), err)
		}
	}
}
