package linker

import (
	"errors"
	"slices"

	"gob/linker/elf"
	"gob/linker/object"
)

// Some options are carried out by making an object, which then takes part like any other.

// Format says how to read an input.
type Format uint8

// Formats.
const (
	ByContents  Format = iota
	RawBytes           // -b binary
	SymbolsOnly        // --just-symbols
)

// synthesise encodes an object that does not stand in the way of the processor's protections.
func (l *link) synthesise(f *object.File) []byte {
	f.Arch = l.Arch
	f.Sections = append(f.Sections, object.Section{
		Name: ".note.gnu.property", Kind: object.Note, Flags: object.Alloc, Align: 8,
		Data: propertyNote([]property{{l.machine.featureProperty, featureBranchTargets | featureReturnProtection}}),
	})
	return elf.WriteObject(f)
}

// convert replaces the contents of an input that is not read for what it is.
func (l *link) convert(in *Input) error {
	switch {
	case in.Format == RawBytes:
		in.Data = l.wrapBytes(in.Path, in.Data)
	case in.Format == SymbolsOnly && !elf.Is(in.Data):
		return errors.New("--just-symbols needs an ELF file")
	case in.Format == SymbolsOnly:
		_, err := l.openELF(in.Data)
		if err != nil {
			return err
		}
		in.Data = l.addressesIn(in.Data)
	}
	return nil
}

// wrapBytes makes writable data between _binary_PATH_start and _binary_PATH_end, as GNU ld does.
func (l *link) wrapBytes(path string, data []byte) []byte {
	name := []byte(path)
	for i, c := range name {
		if (c|0x20 < 'a' || c|0x20 > 'z') && (c < '0' || c > '9') {
			name[i] = '_'
		}
	}
	stem, size := "_binary_"+string(name), uint64(len(data))
	return l.synthesise(&object.File{
		Sections: []object.Section{{Name: ".data", Flags: object.Alloc | object.Write, Align: 1, Data: data}},
		Symbols: []object.Symbol{
			{Name: stem + "_start", Binding: object.Global},
			{Name: stem + "_end", Value: size, Binding: object.Global},
			{Name: stem + "_size", Value: size, Section: object.Absolute, Binding: object.Global},
		},
	})
}

// addressesIn makes absolute symbols of those that a linked file defines. They are weak, since any two programs share
// some, such as _start.
func (l *link) addressesIn(linked []byte) []byte {
	var f object.File
	for name, sym := range elf.Globals(linked) {
		if sym.Defined() && sym.Type() != elf.SymTLS && l.reservedPlace(name) == nil {
			f.Symbols = append(f.Symbols, object.Symbol{
				Name: name, Value: sym.Value, Size: sym.Size, Section: object.Absolute, Binding: object.Weak,
			})
		}
	}
	return l.synthesise(&f)
}

// settleAmbiguousPaths decides for each -R whether it names a run path or, being a file, symbols.
func (l *link) settleAmbiguousPaths() {
	for _, path := range l.RunPathsOrFiles {
		in := Input{Path: path, Format: SymbolsOnly}
		if l.read(&in) == nil {
			l.RunPaths = slices.DeleteFunc(slices.Clone(l.RunPaths), func(other string) bool { return other == path })
			l.Inputs = append(slices.Clip(l.Inputs), in)
		}
	}
}

// defineCommons gives COMMON symbols their space in a relocatable output (-d).
func (l *link) defineCommons() {
	if !l.DefineCommons || len(l.search.commons) == 0 {
		return
	}
	f := object.File{Sections: []object.Section{
		{Name: ".bss", Kind: object.Zeros, Flags: object.Alloc | object.Write, Align: 1},
	}}
	bss := &f.Sections[0]
	for _, s := range l.symbols.all {
		if s.origin != fromCommon || s.is(isTLS) {
			continue
		}
		block := l.search.commons[s]
		offset := elf.AlignUp(bss.ZeroSize, block.align)
		bss.ZeroSize, bss.Align = offset+block.size, max(bss.Align, uint32(block.align))
		f.Symbols = append(f.Symbols, object.Symbol{
			Name: s.name, Value: offset, Size: block.size, Kind: object.Variable, Binding: object.Global,
		})
	}
	l.WarnCommon = false
	l.addObjects(l.addInputs([]Input{{Path: "<common>", Data: l.synthesise(&f)}}))
}
