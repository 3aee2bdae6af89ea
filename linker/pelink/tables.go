package pelink

import (
	"cmp"
	"slices"

	"gob/linker/coff"
)

// tables plans what the linker adds for the loader and the start code.
type tables struct {
	*session
	inputs  *inputSet
	layout  *layout
	symbols *resolver

	buildID *section
}

// planPseudoRelocations lists the references to DLLs' variables that were compiled as if to the image's own. Each is
// linked to the variable's pointer, and mingw's start code moves it by the distance from there to the variable.
func (t *tables) planPseudoRelocations() {
	var uses []use
	for _, f := range t.inputs.objects {
		uses = append(uses, f.autoImports...)
	}
	if len(uses) == 0 {
		return
	}
	if t.Windows.NoPseudoRelocations || t.symbols.lookup("_pei386_runtime_relocator") == nil {
		u := uses[0]
		t.log.Errorf("%s uses %s, a DLL's variable, and there is no start code to mend the reference\n"+
			"  declare it with __declspec(dllimport)", u.section.file, t.readable(u.section.file.SymbolName(u.Symbol)))
	}
	const rowSize, version2 = 12, 1
	t.layout.addTable(".rdata", pseudoRelocations, "pseudo-relocations", rowSize*(1+len(uses)), func(out []byte) {
		le.PutUint32(out[8:], version2)
		for i, u := range uses {
			row := out[rowSize*(1+i):]
			le.PutUint32(row, u.section.file.target(u.Symbol).address())
			le.PutUint32(row[4:], u.section.address+u.Offset)
			le.PutUint32(row[8:], uint32(8*u.Type.Size()))
		}
	})
}

// planUnwindTable makes .pdata, which is searched by address.
func (t *tables) planUnwindTable() {
	var functions []*section
	count := 0
	for _, f := range t.inputs.objects {
		for i := range f.sections {
			s := &f.sections[i]
			if s.isLive && len(s.unwind) > 0 {
				functions = append(functions, s)
				count += len(s.unwind)
			}
		}
	}
	t.layout.addTable(".pdata", ordinary, "unwind table", unwindEntrySize*count, func(out []byte) {
		rows := make([][3]uint32, 0, count)
		for _, s := range functions {
			for _, e := range s.unwind {
				rows = append(rows, [3]uint32{s.address + e.start, s.address + e.end, e.info.address + e.infoOffset})
			}
		}
		slices.SortStableFunc(rows, func(a, b [3]uint32) int { return cmp.Compare(a[0], b[0]) })
		for i, row := range rows {
			for j, word := range row {
				le.PutUint32(out[unwindEntrySize*i+4*j:], word)
			}
		}
	})
}

// planResources merges the resources of .res files and objects into one tree.
func (t *tables) planResources() {
	files := t.inputs.resources
	for _, f := range t.inputs.objects {
		resources, err := t.resourcesOf(f)
		if err != nil {
			t.log.Errorf("%s: %v", f, err)
		} else if len(resources) > 0 {
			files = append(files, resourceFile{f.String(), resources})
		}
	}
	var all []coff.Resource
	owners := map[string]string{}
	for _, file := range files {
		for _, r := range file.resources {
			owner, isTaken := owners[r.String()]
			if isTaken {
				t.log.Errorf("duplicate resource: %v\n  defined in %s\n  defined in %s", &r, owner, file.path)
			}
			owners[r.String()] = file.path
			all = append(all, r)
		}
	}
	if len(all) == 0 {
		return
	}
	slices.SortFunc(all, func(a, b coff.Resource) int { return a.Compare(&b) })
	output := t.layout.output(".rsrc")
	output.late = func() {
		t.layout.add(".rsrc", ordinary, "resources", 8, coff.WriteResourceTree(all, output.address))
	}
}

func (t *tables) resourcesOf(f *objectFile) ([]coff.Resource, error) {
	i := slices.IndexFunc(f.Sections, func(s coff.Section) bool { return s.Name == ".rsrc" || s.Name == ".rsrc$01" })
	if i < 0 {
		return nil, nil
	}
	tree := &f.sections[i]
	targets := map[uint32][]byte{}
	for n := range tree.Relocs.Len() {
		r := tree.Relocs.At(n)
		if !t.isValid(tree, r) || r.Type != coff.RelocImageRel32 {
			continue
		}
		to := f.ownPlace(r.Symbol)
		offset := to.value + uint64(le.Uint32(tree.Data[r.Offset:]))
		if to.section != nil && offset <= uint64(len(to.section.Data)) {
			targets[r.Offset] = to.section.Data[offset:]
		}
	}
	return coff.ReadResourceTree(tree.Data, func(field uint32) []byte { return targets[field] })
}

// A build id is the signature in a CodeView record, which follows its entry of the debug directory.
const (
	debugEntrySize = 28
	buildIDAt      = debugEntrySize + 4
	buildIDSize    = 16
)

func (t *tables) planBuildID() {
	if t.BuildID == "" {
		return
	} else if t.BuildID != "fast" {
		t.log.Errorf("gob does not support --build-id=%s in a link for Windows; leave the style out", t.BuildID)
	}
	const codeView, recordSize = 2, 4 + buildIDSize + 4 + 1 // a signature, the id, an age and an empty name
	t.buildID = t.layout.addTable(".buildid", first, "build id", debugEntrySize+recordSize, func(out []byte) {
		le.PutUint32(out[12:], codeView)
		le.PutUint32(out[16:], recordSize)
		le.PutUint32(out[20:], t.buildID.address+debugEntrySize)
		le.PutUint32(out[24:], t.buildID.offset()+debugEntrySize)
		copy(out[debugEntrySize:], "RSDS")
		le.PutUint32(out[buildIDAt+buildIDSize:], 1)
	})
}

// offset is where a section is in the file.
func (s *section) offset() uint32 { return s.output.offset + s.address - s.output.address }

// planBaseRelocations makes .reloc: the addresses of all pointers, in a block for each page.
func (t *tables) planBaseRelocations() {
	if t.Windows.NoBaseRelocations {
		return
	}
	t.layout.output(".reloc").late = func() {
		const highLow, dir64 = 3, 10
		var pointers []uint64 // each address, then 4 bits for its type
		for _, o := range t.layout.outputs {
			for _, s := range o.inputs {
				for _, offset := range s.pointers {
					kind := uint64(dir64)
					if offset&narrowPointer != 0 {
						kind = highLow
					}
					pointers = append(pointers, uint64(s.address+offset&^narrowPointer)<<4|kind)
				}
			}
		}
		slices.Sort(pointers)
		pageOf := func(pointer uint64) uint32 { return uint32(pointer>>4) &^ (pageSize - 1) }
		var table []byte
		for len(pointers) > 0 {
			page, start := pageOf(pointers[0]), len(table)
			table = le.AppendUint64(table, uint64(page))
			for ; len(pointers) > 0 && pageOf(pointers[0]) == page; pointers = pointers[1:] {
				table = le.AppendUint16(table, uint16(pointers[0]&15<<12|pointers[0]>>4&(pageSize-1)))
			}
			table = append(table, make([]byte, len(table)%4)...)
			le.PutUint32(table[start+4:], uint32(len(table)-start))
		}
		t.layout.add(".reloc", ordinary, "base relocations", 4, table)
	}
}
