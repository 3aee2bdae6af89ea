package elflink

import (
	"bytes"
	"math"
	"slices"
	"strings"

	"gob/internal/saved"
	"gob/linker/elf"
	"gob/linker/options"
)

// symtabBuilder plans .symtab, which lists the local symbols and then the global ones (gABI, "Symbol Table"). The
// table is cut into runs, so that workers can measure them, and later write them, at once.
type symtabBuilder struct {
	*session
	inputs  *inputSet
	symbols *symbolTable
	layout  *layout
	unwind  *unwindTables

	section  *outputSection  // nil if the output is stripped
	retained map[string]bool // by --retain-symbols-file; nil keeps all
}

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
	f := s.file
	if f != nil && f.versioned {
		spelled := f.symName(s.index)
		if withoutDefaultVersion(spelled) == s.name {
			return spelled
		}
	}
	return s.name
}

// describe makes the symbol table entry of a global, but for its name and, if it
// is in a section, that section's index.
func (sb *symtabBuilder) describe(s *symbol) (sym elf.Sym, section *outputSection) {
	binding, kind := elf.Global, elf.SymUntyped
	record := sb.symbols.record(s)
	if record != nil {
		binding, kind, sym.Other = record.Binding(), record.Type(), record.Other&^3
	} else if s.is(isTLS) {
		kind = elf.SymTLS
	} else if s.is(isFunction) {
		kind = elf.SymFunction
	}
	sym.Value, sym.Size, section = s.addr, sb.symbols.symbolSize(s), s.out
	switch {
	case s.origin == fromCommon && sb.Kind == options.Relocatable:
		sym.Section = sb.symbols.record(s).Section
		sym.Value = sb.symbols.commons[s].align
	case s.is(isIFunc):
		sym.Value = s.file.ownAddress(s.index, 0)
	case section == nil && s.definedHere():
		sym.Section = elf.IndexAbsolute
	case section == nil:
		binding, sym.Size = elf.Weak, 0
		if s.is(wantedByObject) {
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
		sym.Value -= sb.layout.tls.Addr
	}
	if s.is(isLocalised) {
		binding = elf.Local
	}
	sym.Info = elf.SymInfo(binding, kind)
	sym.Other = sym.Other | uint8(s.visibility)
	return sym, section
}

func (sb *symtabBuilder) describeIn(r *symbolRun, i int) (elf.Sym, *outputSection) {
	if r.file == nil {
		return sb.describe(r.globals[i])
	}
	index := r.locals[i]
	sym, section := r.file.syms[index], sb.layout.outputOf(r.file, index)
	sym.Value = r.file.ownAddress(index, 0)
	if sym.Type() == elf.SymTLS {
		sym.Value -= sb.layout.tls.Addr
	}
	return sym, section
}

func (sb *symtabBuilder) keepsLocal(f *objectFile, index uint32) bool {
	sym := &f.syms[index]
	if sym.Type() == elf.SymSection || sym.Section != elf.IndexAbsolute && !f.sections[f.sectionOf(index)].live() {
		return false
	}
	if sb.Kind == options.Relocatable {
		return true // relocations may still name any of them
	}
	if sb.retained != nil && !sb.retained[f.symName(index)] {
		return false
	}
	isLabel := bytes.HasPrefix(f.strings[min(int(sym.Name), len(f.strings)):], []byte(".L"))
	return !sb.DiscardLocals && (!isLabel || sb.KeepLabels && f.sections[f.sectionOf(index)].fate != merged)
}

// symbolRuns returns the runs of local symbols and those of global ones.
func (sb *symtabBuilder) symbolRuns() (locals, globals []symbolRun) {
	var localised []*symbol
	global := make([]*symbol, 0, len(sb.symbols.all))
	for _, s := range sb.symbols.all {
		switch {
		case s.is(isDiscarded), sb.retained != nil && s.definedHere() && !sb.retained[s.name]:
		case s.is(isLocalised):
			localised = append(localised, s)
		case s.definedHere(), s.out != nil,
			s.is(usedByObject) && (sb.Kind == options.Relocatable || sb.EmitRelocs || s.slots != nil):
			global = append(global, s)
		}
	}
	const runLength = 2048
	runs := make([]symbolRun, len(sb.inputs.objects))
	for part := range slices.Chunk(localised, runLength) {
		runs = append(runs, symbolRun{globals: part})
	}
	localRuns := len(runs)
	for part := range slices.Chunk(global, runLength) {
		runs = append(runs, symbolRun{globals: part})
	}
	sb.loop().Run(len(runs), func(_, n int) {
		r := &runs[n]
		if n < len(sb.inputs.objects) {
			r.file = sb.inputs.objects[n]
			r.locals = make([]uint32, 0, r.file.firstGlobal)
			for i := uint32(1); i < r.file.firstGlobal; i++ {
				if sb.keepsLocal(r.file, i) {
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
type symbolTableSections struct{ symtab, strtab, extended *outputSection }

func (sb *symtabBuilder) newSymbolTable() symbolTableSections {
	t := symbolTableSections{
		symtab: sb.layout.add(".symtab", elf.Symtab, 0, 8), strtab: sb.layout.add(".strtab", elf.Strtab, 0, 1),
	}
	t.symtab.link, t.symtab.EntrySize = t.strtab, elf.SymSize
	if len(sb.layout.created) >= elf.IndexReserved-2 {
		t.extended = sb.layout.add(".symtab_shndx", elf.SymtabIndex, 0, 4)
		t.extended.link, t.extended.EntrySize = t.symtab, 4
	}
	t.strtab.addData([]byte{0}, 1)
	t.addEntries(1, func(int) (elf.Sym, *outputSection) { return elf.Sym{}, nil }, nil)
	return t
}

func (t symbolTableSections) count() uint32 { return uint32(t.symtab.Size / elf.SymSize) }

// addEntries appends n symbols. name, if set, fills in their names afterwards.
func (t symbolTableSections) addEntries(n int, describe func(i int) (elf.Sym, *outputSection), name func([]elf.Sym)) {
	t.symtab.addPiece(elf.SymSize*uint64(n), 8, func(out []byte) {
		table := elf.View[elf.Sym](out)
		for i := range table {
			var section *outputSection
			table[i], section = describe(i)
			if section != nil && section.index < elf.IndexReserved {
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
			_, section := describe(i)
			if section != nil && section.index >= elf.IndexReserved {
				elf.View[uint32](out)[i] = section.index
			}
		}
	})
}

func (sb *symtabBuilder) addSymbolRun(t symbolTableSections, r *symbolRun) {
	if r.len() == 0 {
		return
	}
	names := t.strtab.addPiece(r.nameBytes, 1, func(out []byte) {
		for i := range r.len() {
			out = out[copy(out, r.name(i))+1:]
		}
	})
	if t.strtab.Size > math.MaxUint32 {
		sb.log.Errorf("the names of the symbols take more than 4 GiB")
	}
	t.addEntries(r.len(), func(i int) (elf.Sym, *outputSection) { return sb.describeIn(r, i) }, func(table []elf.Sym) {
		offset := uint32(names)
		for i := range table {
			table[i].Name = offset
			offset += uint32(len(r.name(i)) + 1)
		}
	})
}

// readRetainedSymbols reads the only definitions that .symtab is to keep. The list overrides -s.
func (sb *symtabBuilder) readRetainedSymbols() {
	if sb.RetainSymbolsFile == "" {
		return
	}
	in := options.Input{Path: sb.RetainSymbolsFile}
	err := sb.inputs.finder.Read(&in)
	if err != nil {
		sb.log.Errorf("%v", err)
	}
	sb.inputs.files = append(sb.inputs.files, in.Path)
	sb.retained = map[string]bool{}
	for name := range strings.FieldsSeq(saved.Text(string(in.Data))) {
		sb.retained[name] = true
	}
}

func (sb *symtabBuilder) planSymbolTable() {
	if sb.Strip == options.StripAll && sb.retained == nil {
		if sb.EmitRelocs {
			sb.log.Errorf("--emit-relocs needs the symbol table, which -s leaves out")
		}
		return
	}
	var kept *keptRelocs
	var t symbolTableSections
	if sb.EmitRelocs {
		kept, t = sb.addKeptRelocs()
	} else {
		t = sb.newSymbolTable()
	}
	sb.section = t.symtab
	add := func(runs []symbolRun) {
		for i := range runs {
			if kept != nil {
				kept.number(&runs[i], t.count())
			}
			sb.addSymbolRun(t, &runs[i])
		}
	}
	locals, globals := sb.symbolRuns()
	add(locals)
	t.symtab.Info = t.count()
	add(globals)
}
