package elflink

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"gob/linker/outfile"
	"gob/linker/report"
)

// reporter writes the map and the other reports that options ask for.
type reporter struct {
	*session
	inputs  *inputSet
	symbols *symbolTable
	layout  *layout
	script  *scriptRunner
}

func (rp *reporter) writeMap() {
	var text report.Map
	if rp.MapFile != "" {
		rp.listSections(&text)
	}
	if rp.CrossReferences {
		rp.writeCrossReferences(&text)
	}
	if rp.MapFile == "" || rp.MapFile == "-" {
		rp.log.Printf("%s", text.Bytes())
		return
	}
	err := outfile.Publish(rp.MapPath(), text.Bytes(), 0o666)
	if err != nil {
		rp.log.Errorf("%v", err)
	}
}

// listSections lists each section's inputs, and the global symbols in each.
func (rp *reporter) listSections(text *report.Map) {
	symbolsIn := map[sectionRef][]*symbol{}
	for _, s := range rp.symbols.all {
		if s.origin == fromObject {
			ref := sectionRef{s.file, s.file.sectionOf(s.index)}
			symbolsIn[ref] = append(symbolsIn[ref], s)
		}
	}
	text.StartSections()
	for _, o := range rp.layout.outputs {
		if o.Size == 0 || o.name == "" {
			continue
		}
		text.Section(o.name, o.Addr, o.Size, o.Align)
		for _, p := range o.pieces {
			if p.input.file == nil || p.size == 0 {
				continue
			}
			text.Input(p.input.file, p.input.name(), o.Addr+p.offset, p.size, p.input.header().Align)
			symbols := symbolsIn[p.input]
			slices.SortStableFunc(symbols, func(a, b *symbol) int { return cmp.Compare(a.addr, b.addr) })
			for _, s := range symbols {
				text.Symbol(rp.readable(s.name), s.addr, rp.symbols.symbolSize(s))
			}
		}
	}
}

// writeCrossReferences lists each global symbol with the file that defines it and then those that use it.
func (rp *reporter) writeCrossReferences(text *report.Map) {
	files := map[*symbol][]string{}
	for _, f := range rp.inputs.objects {
		for _, s := range f.globals {
			if s.file == f {
				files[s] = slices.Insert(files[s], 0, f.String())
			} else {
				files[s] = append(files[s], f.String())
			}
		}
	}
	text.StartCrossReferences()
	byName := func(a, b *symbol) int { return strings.Compare(a.name, b.name) }
	for _, s := range slices.SortedFunc(maps.Keys(files), byName) {
		list := files[s]
		if s.origin == fromLibrary {
			list = slices.Insert(list, 0, rp.inputs.libraries[s.library].path)
		}
		text.CrossReference(rp.readable(s.name), list)
	}
}

// printReports answers the options that ask for figures.
func (rp *reporter) printReports() {
	if rp.PrintMemoryUsage {
		rp.log.Printf("%s", report.MemoryUsage(rp.script.usage()))
	}
	if rp.Stats {
		rp.log.Printf("stats: %d objects, %d archives, %d shared libraries, %d global symbols, %d bytes of output\n",
			len(rp.inputs.objects), len(rp.inputs.archives), len(rp.inputs.libraries), len(rp.symbols.all),
			rp.layout.fileSize)
	}
}
