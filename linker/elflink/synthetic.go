package elflink

import (
	"errors"
	"slices"

	"gob/linker/elf"
	"gob/linker/object"
	"gob/linker/options"
)

// Some options are carried out by making an object, which then takes part like any other.

// synthesise encodes an object that does not stand in the way of the processor's protections.
func (sn *session) synthesise(f *object.File) []byte {
	f.Arch = sn.Arch
	f.Sections = append(f.Sections, object.Section{
		Name: ".note.gnu.property", Kind: object.Note, Flags: object.Alloc, Align: 8,
		Data: propertyNote([]property{{
			sn.machine.FeatureProperty, elf.FeatureBranchTargets | elf.FeatureReturnProtection,
		}}),
	})
	return elf.WriteObject(f)
}

// convert replaces the contents of an input that is not read for what it is.
func (set *inputSet) convert(in *options.Input) error {
	switch {
	case in.Format == options.RawBytes:
		in.Data = set.wrapBytes(in.Path, in.Data)
	case in.Format == options.SymbolsOnly && !elf.Is(in.Data):
		return errors.New("--just-symbols needs an ELF file")
	case in.Format == options.SymbolsOnly:
		_, err := set.openELF(in.Data)
		if err != nil {
			return err
		}
		in.Data = set.addressesIn(in.Data)
	}
	return nil
}

// wrapBytes makes writable data between _binary_PATH_start and _binary_PATH_end, as GNU ld does.
func (set *inputSet) wrapBytes(path string, data []byte) []byte {
	name := []byte(path)
	for i, c := range name {
		if (c|0x20 < 'a' || c|0x20 > 'z') && (c < '0' || c > '9') {
			name[i] = '_'
		}
	}
	stem, size := "_binary_"+string(name), uint64(len(data))
	return set.synthesise(&object.File{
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
func (set *inputSet) addressesIn(linked []byte) []byte {
	var f object.File
	for name, sym := range elf.Globals(linked) {
		if sym.Defined() && sym.Type() != elf.SymTLS && !set.isReserved(name) {
			f.Symbols = append(f.Symbols, object.Symbol{
				Name: name, Value: sym.Value, Size: sym.Size, Section: object.Absolute, Binding: object.Weak,
			})
		}
	}
	return set.synthesise(&f)
}

// settleAmbiguousPaths decides for each -R whether it names a run path or, being a file, symbols.
func (set *inputSet) settleAmbiguousPaths() {
	for _, path := range set.RunPathsOrFiles {
		in := options.Input{Path: path, Format: options.SymbolsOnly}
		if set.finder.Read(&in) == nil {
			set.RunPaths = slices.DeleteFunc(slices.Clone(set.RunPaths), func(other string) bool {
				return other == path
			})
			set.Inputs = append(slices.Clip(set.Inputs), in)
		}
	}
}

// defineCommons gives COMMON symbols their space in a relocatable output (-d).
func (res *resolver) defineCommons() {
	if !res.DefineCommons || len(res.symbols.commons) == 0 {
		return
	}
	f := object.File{Sections: []object.Section{
		{Name: ".bss", Kind: object.Zeros, Flags: object.Alloc | object.Write, Align: 1},
	}}
	bss := &f.Sections[0]
	for _, s := range res.symbols.all {
		if s.origin != fromCommon || s.is(isTLS) {
			continue
		}
		block := res.symbols.commons[s]
		offset := elf.AlignUp(bss.ZeroSize, block.align)
		bss.ZeroSize = offset + block.size
		bss.Align = max(bss.Align, uint32(block.align))
		f.Symbols = append(f.Symbols, object.Symbol{
			Name: s.name, Value: offset, Size: block.size, Kind: object.Variable, Binding: object.Global,
		})
	}
	res.WarnCommon = false
	res.addObjects(res.inputs.addInputs([]options.Input{{Path: "<common>", Data: res.synthesise(&f)}}))
}
