package elflink

import (
	"cmp"
	"slices"
	"sort"

	"gob/linker/elf"
	"gob/linker/elflink/psabi"
	"gob/linker/options"
)

// Some architectures' assemblers leave the longest form of each sequence, with a relocation on every distance that
// spans one, and let the linker take bytes out (the RISC-V psABI's "Linker Relaxation"). That is done here, once and
// before the layout, by rewriting each object in memory, so no later pass knows of it.
//
// A distance is judged as if nothing had been taken out, and cutting only brings places closer. Between sections it
// is judged by the usual order of .text. Should the layout prove different, the shorter call goes through a thunk.

// shortener holds what is known of the output before it is laid out.
type shortener struct {
	*inputSet
	textSize    uint64
	threadBytes uint64 // at most, in the TLS segment
}

func (symbols *symbolTable) shortenCode() {
	set := symbols.inputs
	if set.machine.Shorten == nil {
		return
	}
	sh := shortener{inputSet: set}
	for _, f := range set.objects {
		for i := range uint32(len(f.sections)) {
			ref := sectionRef{f, i}
			h := ref.header()
			switch {
			case !ref.state().live():
			case h.Flags&elf.TLS != 0:
				sh.threadBytes += h.Size + 2*h.Align // its output section may be aligned too
			case h.Flags&elf.Exec != 0 && outputName(ref) == ".text":
				ref.state().addr = sh.textSize + h.Align + 1 // never zero, which is no estimate
				sh.textSize += h.Size + h.Align
			}
		}
	}
	for s, block := range symbols.commons {
		if s.is(isTLS) {
			sh.threadBytes += block.size + 2*block.align
		}
	}

	// Plans read other files' symbols, so none is carried out until all are made.
	set.eachObject(sh.plan)
	set.eachObject(func(f *objectFile) {
		f.applyShortenings()
		for i := range f.sections {
			f.sections[i].addr = 0
		}
	})
}

// shortenedSection is a plan for one section.
type shortenedSection struct {
	psabi.Shortening
	removed []uint64 // by cut: the bytes that those before it take out
}

func byOffset(a, b elf.Rela) int { return cmp.Compare(a.Offset, b.Offset) }

func (sh *shortener) plan(f *objectFile) {
	var ref sectionRef
	c := psabi.ShortenContext{
		Flags: f.Header.Flags, Optional: !sh.NoRelax,
		Distance:     func(rel *elf.Rela) (uint64, bool, bool) { return sh.distance(ref, rel) },
		ThreadOffset: func(rel *elf.Rela) (uint64, bool) { return sh.threadOffset(f, rel) },
	}
	for i := range uint32(len(f.sections)) {
		ref = sectionRef{f, i}
		if f.sections[i].fate != copied || ref.header().Flags&elf.Exec == 0 || ref.header().Type == elf.Nobits {
			continue
		}
		c.Code, c.Relocs = f.contents(i), f.relocs(i)
		if !slices.IsSortedFunc(c.Relocs, byOffset) { // a relocation's partner is found by its offset too
			c.Relocs = slices.SortedStableFunc(slices.Values(c.Relocs), byOffset)
			f.replace(f.sections[i].relocs, elf.Bytes(c.Relocs))
		}
		plan, err := sh.machine.Shorten(&c)
		if err != nil {
			sh.log.Errorf("%s: section %s: %v", f, ref.name(), err)
		} else if len(plan.Cuts)+len(plan.Edits) > 0 {
			f.addShortening(i, plan)
		}
	}
}

func (f *objectFile) addShortening(section uint32, plan psabi.Shortening) {
	removed := make([]uint64, len(plan.Cuts)+1)
	for i, cut := range plan.Cuts {
		removed[i+1] = removed[i] + cut.Size
	}
	if f.shortenings == nil {
		f.shortenings = make([]*shortenedSection, len(f.sections))
	}
	f.shortenings[section] = &shortenedSection{plan, removed}
}

// definition finds the symbol that a relocation will use, if that is fixed and in a section of this output.
func (f *objectFile) definition(rel *elf.Rela) (in sectionRef, offset uint64, ok bool) {
	index := rel.Symbol
	if int(index) >= len(f.syms) || f.traitsOf(index)&(isPreemptible|isIFunc|isMissing|isAbsolute|isDiscarded) != 0 {
		return in, 0, false
	}
	if index >= f.firstGlobal {
		s := f.symbolAt(index)
		if s.origin != fromObject {
			return in, 0, false
		}
		f, index = s.file, s.index
	}
	return sectionRef{f, f.sectionOf(index)}, f.syms[index].Value + uint64(rel.Addend), true
}

func (sh *shortener) distance(from sectionRef, rel *elf.Rela) (distance uint64, isOwn, ok bool) {
	to, target, ok := from.file.definition(rel)
	if !ok {
		return 0, false, false
	}
	place := rel.Offset
	if to != from {
		reachesThunk := from.header().Size < sh.machine.Thunks.Spacing || sh.textSize < sh.machine.Thunks.SafeSize
		ok = reachesThunk && from.state().addr != 0 && to.state().addr != 0
		place, target = place+from.state().addr, target+to.state().addr
	}
	return max(place, target) - min(place, target), to == from, ok
}

func (sh *shortener) threadOffset(f *objectFile, rel *elf.Rela) (offset uint64, ok bool) {
	_, _, ok = f.definition(rel)
	isBounded := rel.Addend >= 0 && sh.Kind != options.Shared
	return sh.threadBytes + uint64(rel.Addend), ok && isBounded
}

// moved is where an offset is once the cuts are made.
func (s *shortenedSection) moved(offset uint64) uint64 {
	before := sort.Search(len(s.Cuts), func(i int) bool { return s.Cuts[i].At >= offset })
	if before == 0 {
		return offset
	}
	last := s.Cuts[before-1]
	return offset - s.removed[before-1] - min(offset-last.At, last.Size)
}

func (f *objectFile) applyShortenings() {
	if f.shortenings == nil {
		return
	}
	for i := range uint32(len(f.sections)) {
		if f.shortenings[i] != nil {
			f.shortenSection(i)
		}
		if f.sections[i].live() && f.sections[i].fate != ehFrame {
			relocs, changed := f.withMovedAddends(f.relocs(i))
			if changed {
				f.replace(f.sections[i].relocs, elf.Bytes(relocs))
			}
		}
	}
	for n := range f.unwindInputs {
		in := &f.unwindInputs[n]
		in.relocs, _ = f.withMovedAddends(in.relocs)
	}
	f.syms = slices.Clone(f.syms)
	for i := range uint32(len(f.syms)) {
		s, sym := f.shortenings[f.sectionOf(i)], &f.syms[i]
		if s != nil {
			start := s.moved(sym.Value)
			sym.Value, sym.Size = start, s.moved(sym.Value+sym.Size)-start
		}
	}
	f.shortenings = nil
}

// withMovedAddends mends the relocations that name a place in shortened code by its distance from a symbol.
func (f *objectFile) withMovedAddends(relocs []elf.Rela) (mended []elf.Rela, changed bool) {
	for i, rel := range relocs {
		if rel.Addend <= 0 || int(rel.Symbol) >= len(f.syms) {
			continue
		}
		s, from := f.shortenings[f.sectionOf(rel.Symbol)], f.syms[rel.Symbol].Value
		if s == nil || f.syms[rel.Symbol].Type() != elf.SymSection {
			continue
		}
		if !changed {
			relocs, changed = slices.Clone(relocs), true
		}
		relocs[i].Addend = int64(s.moved(from+uint64(rel.Addend)) - s.moved(from))
	}
	return relocs, changed
}

func (f *objectFile) shortenSection(index uint32) {
	s := f.shortenings[index]
	code, relocs := slices.Clone(f.contents(index)), slices.Clone(f.relocs(index))
	for _, edit := range s.Edits {
		relocs[edit.Reloc].Kind = edit.Kind
		copy(code[relocs[edit.Reloc].Offset:], edit.Code)
	}
	kept, next := relocs[:0], 0
	for _, rel := range relocs {
		for next < len(s.Cuts) && s.Cuts[next].At+s.Cuts[next].Size <= rel.Offset {
			next++
		}
		if next == len(s.Cuts) || rel.Offset < s.Cuts[next].At {
			rel.Offset -= s.removed[next]
			kept = append(kept, rel)
		}
	}
	shorter, done := code[:0], uint64(0)
	for _, cut := range s.Cuts {
		shorter, done = append(shorter, code[done:cut.At]...), cut.At+cut.Size
	}
	f.replace(index, append(shorter, code[done:]...))
	f.replace(f.sections[index].relocs, elf.Bytes(kept))
}

// partnerValue is what the relocation stores that another one names by a label.
func (rl *relocator) partnerValue(w *window, rel *elf.Rela) uint64 {
	f := w.file
	relocs, label := f.relocs(w.index), f.syms[rel.Symbol].Value
	i, _ := slices.BinarySearchFunc(relocs, elf.Rela{Offset: label}, byOffset)
	for ; f.sectionOf(rel.Symbol) == w.index && i < len(relocs) && relocs[i].Offset == label; i++ {
		high := &relocs[i]
		h := &rl.machine.Howtos[high.Kind]
		if h.Anchor == psabi.FromPlace {
			return rl.evaluate(w, high, h, f.traitsOf(high.Symbol)) + uint64(rel.Addend) - (w.addr + label - w.start)
		}
	}
	rl.relocError(w.sectionRef, rel, "does not name the label of an instruction that has the high part")
	return 0
}
