package linker

import (
	"bytes"
	"cmp"
	"math"
	"slices"
	"strings"

	"gob/internal/saved"
	"gob/linker/elf"
)

// symbolRun is a stretch of .symtab: one file's locals, or some globals. Its
// entries and names are measured first and made only as they are written.
type symbolRun struct {
	file      *objectFile
	locals    []uint32
	globals   []*symbol
	nameBytes uint64
}

func (r *symbolRun) len() int { return len(r.locals) + len(r.globals) }

// localNumbers maps the file's local symbols to their entries, or to 0, if the run starts at first.
func (r *symbolRun) localNumbers(first uint32) []uint32 {
	numbers := make([]uint32, r.file.firstGlobal)
	for n, index := range r.locals {
		numbers[index] = first + uint32(n)
	}
	return numbers
}

func (r *symbolRun) name(i int) string {
	if r.file != nil {
		return r.file.symName(r.locals[i])
	}
	s := r.globals[i]
	if f := s.file; f != nil && f.versioned {
		if spelled := f.symName(s.index); withoutDefaultVersion(spelled) == s.name {
			return spelled
		}
	}
	return s.name
}

// describe makes the symbol table entry of a global, but for its name and, if it
// is in a section, that section's index.
func (l *link) describe(s *symbol) (sym elf.Sym, section *output) {
	binding, kind := elf.Global, elf.SymUntyped
	if record := l.record(s); record != nil {
		binding, kind, sym.Other = record.Binding(), record.Type(), record.Other&^3
	} else if s.is(isTLS) {
		kind = elf.SymTLS
	} else if s.is(isFunction) {
		kind = elf.SymFunction
	}
	sym.Value, sym.Size, section = s.addr, l.symbolSize(s), s.out
	switch {
	case s.origin == fromCommon && l.Kind == Relocatable:
		sym.Section, sym.Value = l.record(s).Section, l.search.commons[s].align
	case s.is(isIndirect):
		sym.Value = s.file.ownAddress(s.index, 0)
	case section == nil && s.definedHere():
		sym.Section = elf.IndexAbsolute
	case section == nil:
		if binding, sym.Size = elf.Weak, 0; s.is(wantedByObject) {
			binding = elf.Global
		}
		if kind == elf.SymIndirect {
			kind = elf.SymFunction
		}
	}
	if kind == elf.SymCommon {
		kind = elf.SymObject
	}
	if kind == elf.SymTLS && section != nil {
		sym.Value -= l.layout.tls.Addr
	}
	if s.is(isLocalised) {
		binding = elf.Local
	}
	sym.Info, sym.Other = elf.SymInfo(binding, kind), sym.Other|uint8(s.visibility)
	return sym, section
}

func (l *link) describeIn(r *symbolRun, i int) (elf.Sym, *output) {
	if r.file == nil {
		return l.describe(r.globals[i])
	}
	index := r.locals[i]
	sym, section := r.file.syms[index], l.outputOf(r.file, index)
	if sym.Value = r.file.ownAddress(index, 0); sym.Type() == elf.SymTLS {
		sym.Value -= l.layout.tls.Addr
	}
	return sym, section
}

func (l *link) keepsLocal(f *objectFile, index uint32) bool {
	sym := &f.syms[index]
	if sym.Type() == elf.SymSection || sym.Section != elf.IndexAbsolute && !f.sections[f.sectionOf(index)].live() {
		return false
	}
	if l.Kind == Relocatable {
		return true // relocations may still name any of them
	}
	if l.retained != nil && !l.retained[f.symName(index)] {
		return false
	}
	isLabel := bytes.HasPrefix(f.strings[min(int(sym.Name), len(f.strings)):], []byte(".L"))
	return !l.DiscardLocals && (!isLabel || l.KeepLabels && f.sections[f.sectionOf(index)].fate != merged)
}

// symbolRuns returns the runs of local symbols and those of global ones.
func (l *link) symbolRuns() (locals, globals []symbolRun) {
	var localised, global []*symbol
	global = make([]*symbol, 0, len(l.symbols.all))
	for _, s := range l.symbols.all {
		switch {
		case s.is(isDiscarded), l.retained != nil && s.definedHere() && !l.retained[s.name]:
		case s.is(isLocalised):
			localised = append(localised, s)
		case s.definedHere() || s.is(usedByObject) && (l.Kind == Relocatable || l.EmitRelocs || s.slots != nil) || s.out != nil:
			global = append(global, s)
		}
	}
	const runLength = 2048
	runs := make([]symbolRun, len(l.inputs.objects))
	for part := range slices.Chunk(localised, runLength) {
		runs = append(runs, symbolRun{globals: part})
	}
	localRuns := len(runs)
	for part := range slices.Chunk(global, runLength) {
		runs = append(runs, symbolRun{globals: part})
	}
	l.team.each(len(runs), func(_, n int) {
		r := &runs[n]
		if n < len(l.inputs.objects) {
			r.file = l.inputs.objects[n]
			r.locals = make([]uint32, 0, r.file.firstGlobal)
			for i := uint32(1); i < r.file.firstGlobal; i++ {
				if l.keepsLocal(r.file, i) {
					r.locals = append(r.locals, i)
				}
			}
		}
		for i := range r.len() {
			r.nameBytes += uint64(len(r.name(i)) + 1)
		}
	})
	return runs[:localRuns], runs[localRuns:]
}

// symbolTableSections are .symtab and its companions.
type symbolTableSections struct{ symtab, strtab, extended *output }

func (l *link) newSymbolTable() symbolTableSections {
	t := symbolTableSections{symtab: l.layout.add(".symtab", elf.Symtab, 0, 8), strtab: l.layout.add(".strtab", elf.Strtab, 0, 1)}
	t.symtab.link, t.symtab.EntrySize = t.strtab, elf.SymSize
	if len(l.layout.created) >= elf.IndexReserved-2 {
		t.extended = l.layout.add(".symtab_shndx", elf.SymtabIndex, 0, 4)
		t.extended.link, t.extended.EntrySize = t.symtab, 4
	}
	t.strtab.addData([]byte{0}, 1)
	t.addEntries(1, func(int) (elf.Sym, *output) { return elf.Sym{}, nil }, nil)
	return t
}

func (t symbolTableSections) count() uint32 { return uint32(t.symtab.Size / elf.SymSize) }

// addEntries appends n symbols. name, if set, fills in their names afterwards.
func (t symbolTableSections) addEntries(n int, describe func(i int) (elf.Sym, *output), name func([]elf.Sym)) {
	t.symtab.addPiece(elf.SymSize*uint64(n), 8, func(out []byte) {
		table := elf.View[elf.Sym](out)
		for i := range table {
			var section *output
			if table[i], section = describe(i); section != nil && section.index < elf.IndexReserved {
				table[i].Section = uint16(section.index)
			} else if section != nil {
				table[i].Section = elf.IndexExtended
			}
		}
		if name != nil {
			name(table)
		}
	})
	if t.extended == nil {
		return
	}
	t.extended.addPiece(4*uint64(n), 4, func(out []byte) {
		for i := range n {
			if _, section := describe(i); section != nil && section.index >= elf.IndexReserved {
				elf.View[uint32](out)[i] = section.index
			}
		}
	})
}

func (l *link) addSymbolRun(t symbolTableSections, r *symbolRun) {
	if r.len() == 0 {
		return
	}
	names := t.strtab.addPiece(r.nameBytes, 1, func(out []byte) {
		for i := range r.len() {
			out = out[copy(out, r.name(i))+1:]
		}
	})
	if t.strtab.Size > math.MaxUint32 {
		l.log.errorf("the names of the symbols take more than 4 GiB")
	}
	t.addEntries(r.len(), func(i int) (elf.Sym, *output) { return l.describeIn(r, i) }, func(table []elf.Sym) {
		offset := uint32(names)
		for i := range table {
			table[i].Name = offset
			offset += uint32(len(r.name(i)) + 1)
		}
	})
}

// readRetainedSymbols reads the only definitions that .symtab is to keep. The list overrides -s.
func (l *link) readRetainedSymbols() {
	if l.RetainSymbolsFile == "" {
		return
	}
	in := Input{Path: l.RetainSymbolsFile}
	err := l.read(&in)
	if err != nil {
		l.log.errorf("%v", err)
	}
	l.inputs.files, l.retained = append(l.inputs.files, in.Path), map[string]bool{}
	for name := range strings.FieldsSeq(saved.Text(string(in.Data))) {
		l.retained[name] = true
	}
}

func (l *link) planSymbolTable() {
	if l.Strip == StripAll && l.retained == nil {
		if l.EmitRelocs {
			l.log.errorf("--emit-relocs needs the symbol table, which -s leaves out")
		}
		return
	}
	var kept *keptRelocs
	var t symbolTableSections
	if l.EmitRelocs {
		kept, t = l.addKeptRelocs()
	} else {
		t = l.newSymbolTable()
	}
	// A static program has no dynamic symbols, and a relocation section has to name some table.
	l.dynamic.pltRelocs.link = cmp.Or(l.dynamic.pltRelocs.link, t.symtab)
	add := func(runs []symbolRun) {
		for i := range runs {
			if kept != nil {
				kept.number(&runs[i], t.count())
			}
			l.addSymbolRun(t, &runs[i])
		}
	}
	locals, globals := l.symbolRuns()
	add(locals)
	t.symtab.Info = t.count()
	add(globals)
}
