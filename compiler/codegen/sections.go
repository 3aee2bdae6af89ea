package codegen

import (
	"encoding/binary"
	"slices"
	"strconv"
	"strings"

	"gob/compiler/codegen/mir"
	"gob/compiler/ir"
	"gob/linker/object"
)

// The sections here are descriptions: a name and attributes, with no contents yet.

// isNamed reports whether name is base, or one of its dotted subsections.
func isNamed(name, base string) bool {
	rest, ok := strings.CutPrefix(name, base)
	return ok && (rest == "" || rest[0] == '.')
}

// sectionKey tells sections apart. Those of different groups may share a name.
type sectionKey struct{ name, group string }

func keyOf(section *object.Section) sectionKey { return sectionKey{section.Name, section.Group} }

// inGroupOf puts a section in the COMDAT group of a symbol, if that has one.
func inGroupOf(symbol *ir.Symbol, section object.Section) object.Section {
	if symbol.Group != "" {
		section.Group = symbol.Group
		section.Flags |= object.Comdat
	}
	return section
}

func (j *joiner) codeSection(f *Function) object.Section {
	symbol := &j.Unit.Symbols[f.Symbols[0]]
	section := inGroupOf(symbol, object.Section{Name: f.Piece.section, Flags: object.Alloc | object.Exec})
	if symbol.Retain {
		section.Flags |= object.Retain
	}
	if section.Name != "" {
		return section
	}
	section.Name = ".text"
	if f.Piece.cold && !j.Options.NoColdSection {
		section.Name = ".text.unlikely"
	}
	if j.Options.FunctionSections || j.Options.ShortCalls || symbol.Retain || symbol.Group != "" {
		section.Name += "." + j.name(f.Symbols[0])
	}
	return section
}

// companionSection holds a function's constants and jump tables, or its LSDA. As
// those belong to the function, they must be as easy to discard as it is.
func (j *joiner) companionSection(name string, f *Function) object.Section {
	symbol := &j.Unit.Symbols[f.Symbols[0]]
	if j.Options.FunctionSections || symbol.Group != "" {
		name += "." + j.name(f.Symbols[0])
	}
	return inGroupOf(symbol, object.Section{Name: name, Flags: object.Alloc})
}

// constantSection holds a function's constants and jump tables.
func (j *joiner) constantSection(f *Function) object.Section {
	if j.Options.Model == mir.LargeModel {
		return j.codeSection(f)
	}
	return j.companionSection(".rodata", f)
}

func isZero(symbol *ir.Symbol) bool {
	return len(symbol.Relocs) == 0 && !slices.ContainsFunc(symbol.Bytes, func(b byte) bool { return b != 0 })
}

func (j *joiner) dataSection(symbol *ir.Symbol, name string, options Options) object.Section {
	section := inGroupOf(symbol, object.Section{Flags: object.Alloc})
	relocated := slices.ContainsFunc(symbol.Relocs, func(r ir.Reloc) bool { return !r.Difference })
	relocated = relocated && !options.FixedAddresses
	if !symbol.ReadOnly || relocated {
		section.Flags |= object.Write
	}
	if symbol.Retain {
		section.Flags |= object.Retain
	}
	if symbol.Kind == object.ThreadVariable {
		section.Flags |= object.Write | object.ThreadLocal
	}
	switch {
	case symbol.Section != "":
		return inGroupOf(symbol, namedSection(symbol, section.Flags))
	case symbol.Kind == object.ThreadVariable && isZero(symbol):
		section.Name, section.Kind = ".tbss", object.Zeros
	case symbol.Kind == object.ThreadVariable:
		section.Name = ".tdata"
	case symbol.CharSize != 0 && symbol.Group == "" && symbol.Align <= uint32(symbol.CharSize):
		section.Flags, section.EntrySize = object.Alloc|object.Merge|object.Strings, uint32(symbol.CharSize)
		section.Name = ".rodata.str1.1"
		if symbol.CharSize != 1 {
			size := strconv.Itoa(int(symbol.CharSize))
			section.Name = ".rodata.str" + size + "." + size
		}
		return section
	case symbol.ReadOnly && relocated:
		section.Name = ".data.rel.ro"
	case symbol.ReadOnly:
		section.Name = ".rodata"
	// On Windows GNU ld matches link-once sections by their names too, and gcc's are never .bss.
	case isZero(symbol) && (symbol.Group == "" || !j.target.IsCOFF):
		section.Name, section.Kind = ".bss", object.Zeros
	default:
		section.Name = ".data"
	}
	if options.DataSections || symbol.Retain || symbol.Group != "" {
		section.Name += "." + name
	}
	return section
}

// namedSection gives a section that the source asks for the attributes which its name implies.
func namedSection(symbol *ir.Symbol, flags object.SectionFlags) object.Section {
	section := object.Section{Name: symbol.Section, Flags: flags}
	name := symbol.Section
	switch {
	case isNamed(name, ".init_array"):
		section.Kind, section.Flags = object.InitArray, flags|object.Write
	case isNamed(name, ".fini_array"):
		section.Kind, section.Flags = object.FiniArray, flags|object.Write
	case isNamed(name, ".preinit_array"):
		section.Kind, section.Flags = object.PreinitArray, flags|object.Write
	case isNamed(name, ".note"):
		section.Kind = object.Note
	case isNamed(name, ".text"):
		section.Flags = object.Alloc | object.Exec | flags&object.Retain
	case isNamed(name, ".bss") || isNamed(name, ".tbss") || isNamed(name, ".noinit"):
		section.Kind, section.Flags = object.Zeros, flags|object.Write
	}
	return section
}

// propertyNote is the section that declares how branches are protected. It has no contents if they are not.
func (j *joiner) propertyNote() object.Section {
	const branches, returns = 1, 2 // IBT and SHSTK in the x86-64 psABI, BTI and PAC in the AArch64 one
	var features uint32
	if j.Options.ProtectBranches {
		features |= branches
	}
	if j.Options.ProtectReturns != mir.ProtectNoReturns {
		features |= returns
	}
	if features == 0 || j.target.IsCOFF || j.target.FeatureProperty == 0 {
		return object.Section{}
	}
	const nameSize, descriptionSize, propertyNoteType, gnu, valueSize = 4, 16, 5, 0x554E47, 4
	kind := j.target.FeatureProperty
	section := object.Section{Name: ".note.gnu.property", Kind: object.Note, Flags: object.Alloc, Align: 8}
	for _, word := range [...]uint32{nameSize, descriptionSize, propertyNoteType, gnu, kind, valueSize, features, 0} {
		section.Data = binary.LittleEndian.AppendUint32(section.Data, word)
	}
	return section
}
