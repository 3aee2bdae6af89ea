package elflink

import (
	"encoding/binary"
	"slices"

	"gob/linker/elf"
	"gob/linker/elflink/psabi"
)

// Some processors run an instruction wrongly because of where it stands, and only the linker knows where that is.
// The machine finds such instructions; the linker moves each to a veneer, and branches there and back. The veneers
// follow all other code, so adding them moves none of it.

const (
	veneerSectionName = ".text.patches"
	veneerSize        = 2 * psabi.InstructionSize
)

// errataFixer adds the veneers.
type errataFixer struct {
	*session
	layout    *layout
	relocator *relocator
	placer    *placer
}

// veneer is an instruction that runs from elsewhere.
type veneer struct {
	offset uint64 // in its input section
	patch  uint64 // in the section of veneers
}

func (ef *errataFixer) reserveVeneers() {
	if ef.machine.Errata != nil {
		ef.layout.veneerSection = ef.layout.add(veneerSectionName, elf.Progbits, elf.Alloc|elf.Exec, 4)
	}
}

func (ef *errataFixer) avoidErrata() {
	lay := ef.layout
	if lay.veneerSection == nil {
		return
	}
	lay.veneers = map[sectionRef][]veneer{}
	for _, o := range lay.outputs {
		if o.class != executable || o == lay.veneerSection {
			continue
		}
		for _, p := range o.pieces {
			if p.input.file != nil {
				ef.addVeneers(p.input)
			}
		}
	}
	if lay.veneerSection.Size > 0 {
		lay.numberSections()
		ef.placer.placeSections()
	}
}

func (ef *errataFixer) addVeneers(ref sectionRef) {
	errata, code := ef.machine.Errata, ref.file.contents(ref.index)
	for _, offset := range errata.Find(code, ref.state().addr, ref.file.relocs(ref.index)) {
		ef.addVeneer(ref, offset)
	}
	if !ef.SeparateMultiplies {
		return
	}
	for _, offset := range errata.FindOnRequest(code) {
		if ref.holdsCodeAt(offset) {
			ef.addVeneer(ref, offset)
		}
	}
}

func (ef *errataFixer) addVeneer(ref sectionRef, offset uint64) {
	t, d := ef.layout, veneer{offset: offset}
	d.patch = t.veneerSection.addPiece(veneerSize, 4, func(out []byte) { ef.writeVeneer(ref, d, out) })
	t.veneers[ref] = append(t.veneers[ref], d)
}

// holdsCodeAt goes by the last mapping symbol before an offset, or without one by functions' extents.
func (r sectionRef) holdsCodeAt(offset uint64) bool {
	var mapping string
	latest, inFunction := uint64(0), false
	for i := range uint32(len(r.file.syms)) {
		sym := &r.file.syms[i]
		if sym.Value > offset || r.file.sectionOf(i) != r.index {
			continue
		}
		name := r.file.symName(i)
		if (hasStem(name, "$x") || hasStem(name, "$d")) && sym.Value >= latest {
			mapping, latest = name[:2], sym.Value
		}
		inFunction = inFunction || sym.Type() == elf.SymFunction && offset-sym.Value < sym.Size
	}
	return mapping == "$x" || mapping == "" && inFunction
}

// writeVeneer relocates the instruction as if it were in place: it does not depend on where it runs.
func (ef *errataFixer) writeVeneer(ref sectionRef, d veneer, out []byte) {
	w := window{ref, out[:psabi.InstructionSize], d.offset, ref.state().addr + d.offset}
	copy(w.out, ref.file.contents(ref.index)[d.offset:])
	relocs := ref.file.relocs(ref.index)
	i := slices.IndexFunc(relocs, func(rel elf.Rela) bool { return rel.Offset == d.offset })
	if i >= 0 {
		ef.relocator.relocate(&w, relocs[i:i+1])
	}
	back, _ := ef.machine.Errata.Branch(ef.layout.veneerSection.Addr+d.patch, w.addr)
	binary.LittleEndian.PutUint32(out[psabi.InstructionSize:], back)
}

func (rl *relocator) writeVeneerBranches(w *window) {
	for _, d := range rl.layout.veneers[w.sectionRef] {
		word, ok := rl.machine.Errata.Branch(w.addr+d.offset, rl.layout.veneerSection.Addr+d.patch)
		if ok {
			binary.LittleEndian.PutUint32(w.out[d.offset:], word)
		} else {
			rl.log.Warnf("%s:(%s+%#x): the code is too large to work round an erratum of the Cortex-A53 here",
				w.file, w.name(), d.offset)
		}
	}
}
