package archive_test

import (
	"bytes"
	"maps"
	"slices"
	"testing"

	"gob/compiler/target"
	"gob/linker/archive"
	"gob/linker/elf"
	"gob/linker/object"
)

func sample() []archive.Member {
	defining := func(name string) []byte {
		return elf.WriteObject(&object.File{Arch: target.AMD64, Symbols: []object.Symbol{
			{Name: name, Section: object.Absolute, Binding: object.Weak},
			{Name: "local", Section: object.Absolute},
			{Name: "wanted", Section: object.Undefined, Binding: object.Global},
		}})
	}
	return []archive.Member{
		{Name: "odd.txt", Data: []byte("odd")}, {Name: "a.o", Data: defining("first")}, {
			Name: "longer than the field.o", Data: defining("second"),
		},
	}
}

func TestIndexNamesTheDefiningMembers(t *testing.T) {
	for _, write := range []func([]archive.Member) ([]byte, error){archive.Write, archive.WriteThin} {
		data, err := write(sample())
		if err != nil {
			t.Fatal(err)
		}
		a, err := archive.Open(data)
		if err != nil {
			t.Fatal(err)
		}
		got := map[string]string{}
		for name, offset := range a.Index() {
			m, _, _ := a.At(offset)
			got[name] = m.Name
		}
		if !maps.Equal(got, map[string]string{"first": "a.o", "second": "longer than the field.o"}) {
			t.Errorf("thin %v: the index says %v", a.Thin, got)
		}
	}
}

func members(data []byte) ([]archive.Member, error) {
	a, err := archive.Open(data)
	if err != nil {
		return nil, err
	}
	for _, offset := range a.Index() {
		_, _, err := a.At(offset)
		if err != nil {
			return nil, err
		}
	}
	list, _, err := a.Members()
	return list, err
}

// FuzzRoundTrip checks that whatever can be read is written back the same.
func FuzzRoundTrip(f *testing.F) {
	data, _ := archive.Write(sample())
	f.Add(data)
	f.Add(data[:len(data)/2])
	f.Fuzz(func(t *testing.T, data []byte) {
		before, err := members(data)
		if err != nil {
			return
		}
		data, err = archive.Write(before)
		if err != nil {
			return
		}
		after, err := members(data)
		if err != nil || !slices.EqualFunc(before, after, func(a, b archive.Member) bool {
			return a.Name == b.Name && bytes.Equal(a.Data, b.Data)
		}) {
			t.Errorf("%q came back as %q, %v", before, after, err)
		}
	})
}
