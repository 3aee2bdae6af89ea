package linker_test

import (
	"bytes"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"gob/compiler/target"
	"gob/linker"
	gobelf "gob/linker/elf"
	"gob/linker/object"
	"gob/linker/options"
)

// randomObject defines some functions and calls others. Each is weak, and some are in groups, so that which
// definition wins changes from link to link. Its code and its debug section point into strings that others share.
func randomObject(random *rand.Rand) []byte {
	const code, text, info, list = 0, 1, 2, 3
	f := object.File{Arch: target.AMD64, Symbols: []object.Symbol{{Section: text, Kind: object.SectionStart}}}
	f.Sections = []object.Section{
		code: {Name: ".text", Flags: object.Alloc | object.Exec, Align: 16},
		text: {
			Name: ".rodata.str", Flags: object.Alloc | object.Merge | object.Strings, EntrySize: 1,
			Align: 1 << (3 * random.IntN(2)),
		},
		info: {Name: ".debug_info"},
		list: {Name: ".ctors", Flags: object.Alloc | object.Write, Align: 8},
	}
	refer := func(from int, kind object.RelocKind, size int, symbol, addend int) {
		s := &f.Sections[from]
		s.Relocs = append(s.Relocs, object.Reloc{
			Offset: uint64(len(s.Data)), Kind: kind, Symbol: object.SymbolID(symbol), Addend: int64(addend),
		})
		s.Data = append(s.Data, make([]byte, size)...)
	}
	for range 1 + random.IntN(8) {
		at := len(f.Sections[text].Data)
		word := strings.Repeat(fmt.Sprint(random.IntN(12)), 1+random.IntN(3))
		if random.IntN(6) == 0 {
			word = strings.Repeat(fmt.Sprint(random.Int()), 1000) // enough of these make a catalogue start again
		}
		f.Sections[text].Data = append(append(f.Sections[text].Data, word...), 0)
		refer(code, object.PC32, 4, 0, at)
		refer(info, object.Abs32, 4, 0, at+len(word)/2)
	}
	for _, n := range random.Perm(24)[:8] {
		symbol := object.Symbol{Name: fmt.Sprint("f", n), Section: object.Undefined, Binding: object.Weak}
		switch {
		case random.IntN(2) == 0:
			symbol.Binding = []object.Binding{object.Weak, object.Global}[random.IntN(2)]
			refer(code, object.AMD64PLT32, 4, len(f.Symbols), -4)
			refer(list, object.Abs64, 8, len(f.Symbols), 0)
		case n%2 == 0:
			symbol.Section, symbol.Value = code, uint64(len(f.Sections[code].Data))
		default:
			symbol.Section = object.SectionID(len(f.Sections))
			f.Sections = append(f.Sections, object.Section{
				Name: ".text." + symbol.Name, Group: symbol.Name, Flags: object.Alloc | object.Exec,
				Data: make([]byte, 1+random.IntN(9)),
			})
		}
		f.Symbols = append(f.Symbols, symbol)
	}
	return gobelf.WriteObject(&f)
}

func TestAMemoryChangesNoLink(t *testing.T) {
	for seed := range uint64(20) {
		random, memory := rand.New(rand.NewPCG(seed, 0)), new(linker.Memory)
		o := linker.Options{Kind: linker.Shared, BuildID: "fast"}
		for edit := range 60 {
			for len(o.Inputs) < 10 {
				in := linker.Input{Path: fmt.Sprint(edit, ".o"), Data: randomObject(random), Lazy: random.IntN(4) == 0}
				o.Inputs = slices.Insert(o.Inputs, random.IntN(len(o.Inputs)+1), in)
			}
			host := linker.Host{Files: noFiles{}}
			want, _, wantErr := linker.LinkBytes(&o, host)
			lent := o
			lent.Inputs = slices.Clone(o.Inputs)
			for i, in := range lent.Inputs {
				if !in.Lasts {
					lent.Inputs[i].Data = slices.Clone(in.Data)
				}
			}
			got, _, err := linker.Relink(&lent, host, memory)
			if err != nil || wantErr != nil || !bytes.Equal(got, want) {
				t.Fatalf("seed %d: the link after edit %d differs: %v, %v", seed, edit, err, wantErr)
			}
			for i, in := range lent.Inputs {
				if !in.Lasts {
					clear(in.Data) // as if it had been unmapped
					o.Inputs[i].Lasts = random.IntN(4) > 0
				}
			}
			editLink(random, &o)
		}
	}
}

func editLink(random *rand.Rand, o *linker.Options) {
	i, j := random.IntN(len(o.Inputs)), random.IntN(len(o.Inputs))
	switch random.IntN(12) {
	case 0:
		o.Strip = options.StripDebug - o.Strip
	case 1:
		o.GCSections = !o.GCSections
	case 2:
		o.Inputs[i], o.Inputs[j] = o.Inputs[j], o.Inputs[i]
	case 3:
		o.Inputs[i] = o.Inputs[j]
	default:
		o.Inputs = slices.Delete(o.Inputs, i, i+1)
	}
}
