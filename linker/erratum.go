package linker

import (
	"encoding/binary"
	"slices"

	"gob/linker/elf"
	"gob/linker/object"
)

// A Cortex-A53 may use the wrong address (erratum 843419) when an adrp in the last
// two words of a 4 KiB page is followed by a load or store and then, next or next
// but one, by another that is based on the adrp's register. Only the linker knows
// where pages end. It moves that last instruction to a patch and branches there
// and back. The patches follow all other code, so adding them moves none of it.

const (
	patchSection = ".text.patches"
	patchSize    = 8

	accessMask, access = 0x0a000000, 0x08000000 // any load or store
)

// detour is an instruction that runs from a patch.
type detour struct {
	offset uint64 // in its input section
	patch  uint64 // in the section of patches
}

func (l *link) reservePatches() {
	if l.Arch == object.ARM64 {
		l.layout.patches = l.layout.add(patchSection, elf.Progbits, elf.Alloc|elf.Exec, 4)
	}
}

func (l *link) avoidErratum() {
	t := &l.layout
	if t.patches == nil {
		return
	}
	t.detours = map[sectionRef][]detour{}
	for _, o := range t.outputs {
		if o.class != executable || o == t.patches {
			continue
		}
		for _, p := range o.pieces {
			if p.input.file != nil {
				l.addDetours(p.input)
			}
			if p.input.file != nil && l.SeparateMultiplies {
				l.separateMultiplies(p.input)
			}
		}
	}
	if t.patches.Size > 0 {
		t.numberSections()
		l.placeSections()
	}
}

func (l *link) addDetours(ref sectionRef) {
	code, start := ref.file.contents(ref.index), ref.state().addr
	for pageEnd := start | 0xfff + 1; pageEnd < start+uint64(len(code)); pageEnd += 4096 {
		for _, at := range [...]uint64{pageEnd - 8 - start, pageEnd - 4 - start} {
			// Data in a code section may look like an adrp, but has no relocation like one.
			offset, risky := riskyAccess(code, at)
			if !risky || !slices.ContainsFunc(ref.file.relocs(ref.index), func(rel elf.Rela) bool {
				return rel.Offset == at && l.machine.howtos[rel.Kind].field == fieldADR
			}) {
				continue
			}
			l.addDetour(ref, offset)
			break
		}
	}
}

func (l *link) addDetour(ref sectionRef, offset uint64) {
	t, d := &l.layout, detour{offset: offset}
	d.patch = t.patches.addPiece(patchSize, 4, func(out []byte) { l.writePatch(ref, d, out) })
	t.detours[ref] = append(t.detours[ref], d)
}

// separateMultiplies avoids erratum 835769: a 64-bit multiply-accumulate straight after a load or store may be wrong.
func (l *link) separateMultiplies(ref sectionRef) {
	const threeSources, zeroRegister = 0x9b, 31
	code := ref.file.contents(ref.index)
	for at := uint64(4); at+4 <= uint64(len(code)); at += 4 {
		previous, _ := instructionAt(code, at-4)
		word, _ := instructionAt(code, at)
		isHighHalf := word>>22&1 != 0 // smulh and umulh add nothing
		accumulates := word>>24 == threeSources && !isHighHalf && word>>10&31 != zeroRegister
		if accumulates && previous&accessMask == access && ref.holdsCodeAt(at) {
			l.addDetour(ref, at)
		}
	}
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

// riskyAccess finds the end of a sequence that starts at an offset. It errs towards
// finding one, since a needless detour is harmless.
func riskyAccess(code []byte, at uint64) (offset uint64, found bool) {
	const adrpMask, indexedMask, indexed = 0x9f000000, 0x3b000000, 0x39000000
	first, _ := instructionAt(code, at)
	second, _ := instructionAt(code, at+4)
	if first&adrpMask != adrp || second&accessMask != access {
		return 0, false
	}
	for _, offset := range [...]uint64{at + 8, at + 12} {
		if word, _ := instructionAt(code, offset); word&indexedMask == indexed && word>>5&31 == first&31 {
			return offset, true
		}
	}
	return 0, false
}

// branchBetween reports whether the distance is within a branch's reach.
func branchBetween(from, to uint64) (word uint32, ok bool) {
	return field26.insert(branch, (to-from)>>2), arm64Howtos[elf.R_AARCH64_JUMP26].fits(to-from) && arm64Howtos[elf.R_AARCH64_JUMP26].fits(from-to)
}

// writePatch relocates the instruction as if it were in place: it does not depend on where it runs.
func (l *link) writePatch(ref sectionRef, d detour, out []byte) {
	w := window{ref, out[:4], d.offset, ref.state().addr + d.offset}
	copy(w.out, ref.file.contents(ref.index)[d.offset:])
	relocs := ref.file.relocs(ref.index)
	if i := slices.IndexFunc(relocs, func(rel elf.Rela) bool { return rel.Offset == d.offset }); i >= 0 {
		l.relocate(&w, relocs[i:i+1])
	}
	back, _ := branchBetween(l.layout.patches.Addr+d.patch, w.addr)
	binary.LittleEndian.PutUint32(out[4:], back)
}

func (l *link) writeDetours(w *window) {
	for _, d := range l.layout.detours[w.sectionRef] {
		if word, ok := branchBetween(w.addr+d.offset, l.layout.patches.Addr+d.patch); ok {
			binary.LittleEndian.PutUint32(w.out[d.offset:], word)
		} else {
			l.log.warnf("%s:(%s+%#x): the code is too large to work round an erratum of the Cortex-A53 here",
				w.file, w.name(), d.offset)
		}
	}
}
