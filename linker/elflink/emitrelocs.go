package elflink

import (
	"cmp"
	"slices"

	"gob/linker/elf"
)

// keptRelocs is --emit-relocs: the inputs' relocations stay in the output, for tools that
// rewrite it, with addresses in place of offsets.
type keptRelocs struct {
	sections []*outputSection // each has a section symbol, numbered from 1 by its id
	locals   map[*objectFile][]uint32
	globals  map[*symbol]uint32
}

// addKeptRelocs makes the relocation sections, and a symbol table that opens with section symbols.
func (sb *symtabBuilder) addKeptRelocs() (*keptRelocs, symbolTableSections) {
	k := &keptRelocs{slices.Clone(sb.layout.created), map[*objectFile][]uint32{}, map[*symbol]uint32{}}
	tables := map[*outputSection]*outputSection{}
	// origin is the address that the relocations' offsets count from.
	add := func(ref sectionRef, relocs []elf.Rela, origin func() uint64) {
		if len(relocs) == 0 {
			return
		}
		o := sb.layout.created[ref.state().output]
		o = cmp.Or(o.host, o)
		if tables[o] == nil {
			tables[o] = sb.layout.add(".rela"+o.name, elf.Relas, elf.InfoLink, 8)
			tables[o].info, tables[o].EntrySize = o, elf.RelaSize
		}
		tables[o].addRelocs(len(relocs), func(i int) elf.Rela {
			rel := sb.restate(k, ref.file, relocs[i])
			rel.Offset = origin() + relocs[i].Offset
			return rel
		})
	}
	for _, o := range k.sections {
		for _, p := range o.pieces {
			ref := p.input
			if ref.file != nil && ref.state().fate == copied {
				add(ref, ref.file.relocs(ref.index), func() uint64 { return ref.state().addr })
			}
		}
	}
	for _, f := range sb.inputs.objects {
		for _, in := range f.unwindInputs {
			for _, r := range in.records {
				if r.written {
					add(sectionRef{f, in.section}, in.relocsOf(r), func() uint64 {
						return sb.unwind.frames.Addr + uint64(r.outOffset) - uint64(r.offset)
					})
				}
			}
		}
	}
	t := sb.newSymbolTable()
	for _, table := range tables {
		table.link = t.symtab
	}
	t.addEntries(len(k.sections), func(i int) (elf.Sym, *outputSection) {
		return elf.Sym{Info: elf.SymInfo(elf.Local, elf.SymSection), Value: k.sections[i].Addr}, k.sections[i]
	}, nil)
	return k, t
}

// number notes that a run of symbols starts at an index of the symbol table.
func (k *keptRelocs) number(r *symbolRun, first uint32) {
	if r.file != nil {
		k.locals[r.file] = r.localNumbers(first)
	}
	for n, s := range r.globals {
		k.globals[s] = first + uint32(n)
	}
}

// restate gives a relocation the output's symbol. One to what was discarded becomes void.
func (sb *symtabBuilder) restate(k *keptRelocs, f *objectFile, rel elf.Rela) elf.Rela {
	index := rel.Symbol
	switch {
	case int(index) >= len(f.syms) || f.traitsOf(index)&isDiscarded != 0:
		return elf.Rela{}
	case index >= f.firstGlobal:
		rel.Symbol = k.globals[f.symbolAt(index)]
	case k.locals[f][index] != 0:
		rel.Symbol = k.locals[f][index]
	default:
		rel.Symbol, rel.Addend = 0, int64(f.ownAddress(index, rel.Addend))
		o := sb.layout.outputOf(f, index)
		if o != nil {
			rel.Symbol, rel.Addend = o.id+1, rel.Addend-int64(o.Addr)
		}
	}
	return rel
}
