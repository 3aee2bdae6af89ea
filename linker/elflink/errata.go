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
	switch {
	case ef.machine.Errata == nil:
	case !ef.laysOut:
		ef.layout.veneerSection = ef.layout.add(veneerSectionName, elf.Progbits, elf.Alloc|elf.Exec, 4)
	case !ef.ErrataOnRequest || ef.SeparateMultiplies:
		// At address 0, it makes each veneer's offset its address.
		ef.layout.veneerSection, ef.layout.veneers = &outputSection{}, map[sectionRef][]veneer{}
	}
}

func (ef *errataFixer) avoidErrata() {
	lay := ef.layout
	if lay.veneerSection == nil || ef.laysOut {
		return
	}
	lay.veneers = map[sectionRef][]veneer{}
	for _, o := range lay.outputs {
		if o.class != executable || o == lay.veneerSection {
			continue
		}
		for _, p := range o.pieces {
			if p.input.file == nil {
				continue
			}
			for _, offset := range ef.findErrata(p.input) {
				ef.addVeneer(p.input, offset)
			}
		}
	}
	if lay.veneerSection.Size > 0 {
		lay.numberSections()
		ef.placer.placeSections()
	}
}

// findErrata returns the offsets of a section's instructions that must move.
func (sn *session) findErrata(ref sectionRef) []uint64 {
	errata, code := sn.machine.Errata, ref.file.contents(ref.index)
	offsets := errata.Find(code, ref.state().addr, ref.file.relocs(ref.index))
	if !sn.SeparateMultiplies {
		return offsets
	}
	for _, offset := range errata.FindOnRequest(code) {
		if ref.holdsCodeAt(offset) {
			offsets = append(offsets, offset)
		}
	}
	return offsets
}

// addVeneersAfter is for a script's sections, which may each be mapped or copied alone. Their veneers follow the
// input section that needs them, behind a branch over them.
func (sr *scriptRunner) addVeneersAfter(o *outputSection, ref sectionRef) {
	lay := sr.layout
	place := func(p *piece) {
		delete(lay.veneers, ref)
		offsets, size := sr.findErrata(ref), uint64(0)
		if len(offsets) > 0 {
			sr.dot, size = elf.AlignUp(sr.dot, psabi.InstructionSize), psabi.InstructionSize
		}
		for _, offset := range offsets {
			lay.veneers[ref] = append(lay.veneers[ref], veneer{offset, sr.dot + size})
			size += veneerSize
		}
		sr.take(p, size)
	}
	sr.addStep(o, place, func(out []byte) {
		if len(out) == 0 {
			return
		}
		over, _ := sr.machine.Errata.Branch(0, uint64(len(out)))
		binary.LittleEndian.PutUint32(out, over)
		for i, d := range lay.veneers[ref] {
			sr.relocator.writeVeneer(ref, d, out[psabi.InstructionSize+i*veneerSize:])
		}
	})
}

func (ef *errataFixer) addVeneer(ref sectionRef, offset uint64) {
	t, d := ef.layout, veneer{offset: offset}
	d.patch = t.veneerSection.addPiece(veneerSize, 4, func(out []byte) { ef.relocator.writeVeneer(ref, d, out) })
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
func (rl *relocator) writeVeneer(ref sectionRef, d veneer, out []byte) {
	w := window{ref, out[:psabi.InstructionSize], d.offset, ref.state().addr + d.offset}
	copy(w.out, ref.file.contents(ref.index)[d.offset:])
	relocs := ref.file.relocs(ref.index)
	i := slices.IndexFunc(relocs, func(rel elf.Rela) bool { return rel.Offset == d.offset })
	if i >= 0 {
		rl.relocate(&w, relocs[i:i+1])
	}
	back, _ := rl.machine.Errata.Branch(rl.layout.veneerSection.Addr+d.patch, w.addr)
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
