package linker

import (
	"encoding/binary"
	"fmt"

	"gob/linker/elf"
)

// window is part of an input section, copied to its place in the output.
type window struct {
	sectionRef
	out   []byte
	start uint64 // the offset in the input section of out[0]
	addr  uint64 // the address of out[0]
}

func within(data []byte, offset, size uint64) bool {
	return offset <= uint64(len(data)) && size <= uint64(len(data))-offset
}

// ownAddress is symbol+addend by the file's own definition, whichever won.
func (f *objectFile) ownAddress(index uint32, addend int64) uint64 {
	sym := &f.syms[index]
	s := &f.sections[f.sectionOf(index)]
	switch {
	case s.fate != merged:
		return s.addr + sym.Value + uint64(addend)
	case sym.Type() == elf.SymSection: // the addend picks the piece
		return s.addr + f.merges[s.merge].locate(sym.Value+uint64(addend))
	}
	return s.addr + f.merges[s.merge].locate(sym.Value) + uint64(addend)
}

// addressOf is symbol+addend as the program sees it.
func (f *objectFile) addressOf(rel *elf.Rela) uint64 {
	if rel.Symbol >= f.firstGlobal {
		return f.globals[rel.Symbol-f.firstGlobal].addr + uint64(rel.Addend)
	}
	if f.hasIndirect {
		if s := f.promoted[rel.Symbol]; s != nil && s.is(isIndirect) {
			return s.addr + uint64(rel.Addend)
		}
	}
	return f.ownAddress(rel.Symbol, rel.Addend)
}

func (l *link) writeSection(ref sectionRef, out []byte) {
	clear(out[copy(out, ref.file.contents(ref.index)):])
	if l.Kind == Relocatable || ref.header().Type == elf.Nobits {
		return
	}
	w := window{sectionRef: ref, out: out, addr: ref.state().addr}
	if ref.header().Flags&elf.Alloc == 0 {
		l.relocateUnloaded(&w, ref.file.relocs(ref.index))
	} else {
		l.relocate(&w, ref.file.relocs(ref.index))
		l.writeDetours(&w)
	}
}

// relocate applies relocations that scan has passed.
func (l *link) relocate(w *window, relocs []elf.Rela) {
	for i := 0; i < len(relocs); i++ {
		rel := relocs[i]
		h, t := &l.machine.howtos[rel.Kind], w.file.traitsOf(rel.Symbol)
		if h.relaxable {
			if e, ok := l.relax(w.sectionRef, relocs[i:], t); ok {
				copy(w.out[e.at-w.start:], e.code[:e.size])
				rel, h, i = e.reloc, &l.machine.howtos[e.reloc.Kind], i+int(e.absorbed)
			}
		}
		if h.quantity != nothing && t&isDiscarded == 0 {
			l.patch(w, &rel, h, l.evaluate(w, &rel, h, t))
		}
	}
}

// evaluate computes a relocation's quantity plus its addend.
func (l *link) evaluate(w *window, rel *elf.Rela, h *howto, t traits) uint64 {
	f, addend, tables := w.file, uint64(rel.Addend), &l.tables
	switch h.quantity {
	case callTarget:
		place := w.addr + rel.Offset - w.start
		if t&(isMissing|isImported) == isMissing && h.field != wholeWord && f.syms[rel.Symbol].Binding() == elf.Weak {
			return place + 4 // by the ABI, a branch to an absent weak function does nothing
		}
		target := l.callAddress(f, rel, t)
		if h.field == field26 && !h.fits(target-place) {
			return l.layout.thunkFor(h, place, f.destination(rel), target)
		}
		return target
	case gotEntry:
		return tables.word(f.symbolAt(rel.Symbol).got) + addend
	case gotStart:
		return l.gotBase().Addr + addend
	case symbolSize:
		return l.sizeOf(f, rel.Symbol) + addend
	case tpEntry:
		return tables.word(f.symbolAt(rel.Symbol).tp) + addend
	case pairEntry:
		return tables.word(f.symbolAt(rel.Symbol).pair) + addend
	case descriptorEntry:
		return tables.word(f.symbolAt(rel.Symbol).descriptor) + addend
	case moduleEntry:
		return tables.word(tables.modulePair) + addend
	case moduleStart:
		return l.layout.tls.Addr - l.layout.threadPointer
	case tpOffset, moduleOffset:
		if t&isMissing != 0 {
			return addend
		} else if h.quantity == tpOffset {
			return f.addressOf(rel) - l.layout.threadPointer
		}
		return f.addressOf(rel) - l.layout.tls.Addr
	}
	return f.addressOf(rel)
}

func (l *link) callAddress(f *objectFile, rel *elf.Rela, t traits) uint64 {
	if t&isImported != 0 {
		return l.tables.pltEntry(f.symbolAt(rel.Symbol)) + uint64(rel.Addend)
	}
	return f.addressOf(rel)
}

func (l *link) sizeOf(f *objectFile, index uint32) uint64 {
	if index < f.firstGlobal {
		return f.syms[index].Size
	}
	return l.symbolSize(f.symbolAt(index))
}

func (l *link) symbolSize(s *symbol) uint64 {
	if s.origin == fromCommon {
		return l.search.commons[s].size
	} else if sym := l.record(s); sym != nil {
		return sym.Size
	}
	return 0
}

// patch stores a value, measured from the relocation's anchor, in its field.
func (l *link) patch(w *window, rel *elf.Rela, h *howto, value uint64) {
	at := rel.Offset - w.start
	switch place := w.addr + at; h.anchor {
	case fromPlace:
		value -= place
	case fromPage:
		value = value&^0xfff - place&^0xfff
	case inPage:
		value &= 0xfff
	case fromGOT:
		value -= l.gotBase().Addr
	case fromGOTPage:
		value -= l.gotBase().Addr &^ 0xfff
	}
	if !within(w.out, at, uint64(h.size)) {
		l.relocError(w.sectionRef, rel, "lies outside its section")
		return
	}
	if !h.fits(value) {
		low, high := h.limits()
		l.relocError(w.sectionRef, rel, fmt.Sprintf("is out of range: %d is not in [%d, %d)", int64(value), low, high))
		return
	}
	switch out := w.out[at:]; {
	case h.field != wholeWord:
		if h.shift < 12 && value&(1<<h.shift-1) != 0 {
			l.relocError(w.sectionRef, rel, fmt.Sprintf("needs an address that is a multiple of %d", 1<<h.shift))
		}
		binary.LittleEndian.PutUint32(out, h.field.insert(binary.LittleEndian.Uint32(out), value>>h.shift))
	case h.size == 4:
		binary.LittleEndian.PutUint32(out, uint32(value))
	case h.size == 8:
		binary.LittleEndian.PutUint64(out, value)
	case h.size == 2:
		binary.LittleEndian.PutUint16(out, uint16(value))
	default:
		out[0] = byte(value)
	}
}

// insert puts the low bits of a value into an instruction.
func (f field) insert(word uint32, value uint64) uint32 {
	put := func(value uint64, width, position uint8) {
		mask := uint32(1<<width-1) << position
		word = word&^mask | uint32(value)<<position&mask
	}
	switch f {
	case fieldADR:
		put(value, 2, 29)
		put(value>>2, 19, 5)
	case field12:
		put(value, 12, 10)
	case field14:
		put(value, 14, 5)
	case field16:
		put(value, 16, 5)
	case field19:
		put(value, 19, 5)
	case field26:
		put(value, 26, 0)
	}
	return word
}

// relocateUnloaded applies the relocations of debug information, which scan has not seen.
func (l *link) relocateUnloaded(w *window, relocs []elf.Rela) {
	f := w.file
	for i := 0; ; i++ {
		if i += f.relocateSectionOffsets(l.machine, w.out, relocs[i:]); i == len(relocs) {
			return
		}
		rel := &relocs[i]
		h := l.howtoFor(w.sectionRef, rel)
		if h == nil {
			return
		}
		switch t := f.traitsOf(rel.Symbol); {
		case h.quantity == nothing:
		case t&isDiscarded != 0:
			l.patch(w, rel, &howto{size: h.size}, tombstone(w.name()))
		case h.quantity != address && h.quantity != moduleOffset && h.quantity != symbolSize:
			l.relocError(w.sectionRef, rel, "cannot be used in a section that is not loaded")
		default:
			l.patch(w, rel, h, l.evaluate(w, rel, h, t))
		}
	}
}

// relocateSectionOffsets is the fast way for most of a link's relocations: those that store
// a place in one of the file's sections. It stops at any other, and returns how many it applied.
func (f *objectFile) relocateSectionOffsets(m *machine, out []byte, relocs []elf.Rela) int {
	var (
		symbol       uint32 // the previous relocation's, which the rest describe
		base, offset uint64
		pieces       *mergeInput
	)
	for i := range relocs {
		rel := &relocs[i]
		if rel.Symbol != symbol || i == 0 {
			if symbol = rel.Symbol; symbol >= f.firstGlobal {
				return i
			}
			sym, s := &f.syms[symbol], &f.sections[f.sectionOf(symbol)]
			if sym.Type() != elf.SymSection || s.fate == dropped {
				return i
			}
			if base, offset, pieces = s.addr, sym.Value, nil; s.fate == merged {
				pieces = &f.merges[s.merge]
			}
		}
		value := offset + uint64(rel.Addend)
		if pieces != nil {
			value = pieces.locate(value)
		}
		switch value += base; {
		case rel.Kind == m.absolute32 && value>>32 == 0 && within(out, rel.Offset, 4):
			binary.LittleEndian.PutUint32(out[rel.Offset:], uint32(value))
		case rel.Kind == m.absolute && within(out, rel.Offset, 8):
			binary.LittleEndian.PutUint64(out[rel.Offset:], value)
		default:
			return i
		}
	}
	return len(relocs)
}

// tombstone is the address that debug information gives code that was discarded.
func tombstone(section string) uint64 {
	if section == ".debug_ranges" || section == ".debug_loc" {
		return 1 // two zeros would end the list
	}
	return 0
}
