package elflink

import (
	"encoding/binary"
	"fmt"
	"sync"

	"gob/linker/elf"
	"gob/linker/elflink/psabi"
	"gob/linker/options"
)

// relocator copies input sections into the output and applies their relocations (gABI, "Relocation"). One routine
// serves every type: the machine's Howto says which quantity to compute, what to measure it from, and which bits
// take it. It changes nothing but the buffer in hand, so any number of workers may run it.
type relocator struct {
	*session
	symbols *symbolTable
	layout  *layout
	got     *gotAndPLT
}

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
	if f.hasIFunc {
		s := f.promoted[rel.Symbol]
		if s != nil && s.is(isIFunc) {
			return s.addr + uint64(rel.Addend)
		}
	}
	return f.ownAddress(rel.Symbol, rel.Addend)
}

func (rl *relocator) writeSection(ref sectionRef, out []byte) {
	clear(out[copy(out, ref.file.contents(ref.index)):])
	if rl.Kind == options.Relocatable || ref.header().Type == elf.Nobits {
		return
	}
	w := window{sectionRef: ref, out: out, addr: ref.state().addr}
	if ref.header().Flags&elf.Alloc == 0 {
		rl.relocateUnloaded(&w, ref.file.relocs(ref.index))
	} else {
		rl.relocate(&w, ref.file.relocs(ref.index))
		rl.writeVeneerBranches(&w)
	}
}

// addressTable has the addresses of a file's symbols side by side. It is made when they are first written.
type addressTable struct {
	once     sync.Once
	bySymbol []uint64 // zero unless the symbol is ordinary, and an addend is simply added to it
}

func (f *objectFile) plainAddresses() []uint64 {
	f.addresses.once.Do(func() {
		table := make([]uint64, len(f.syms))
		for i := range f.firstGlobal {
			if f.ordinary[i] && !f.picksPiece(i) {
				table[i] = f.ownAddress(i, 0)
			}
		}
		for i, s := range f.globals {
			if f.ordinary[int(f.firstGlobal)+i] {
				table[int(f.firstGlobal)+i] = s.addr
			}
		}
		f.addresses.bySymbol = table
	})
	return f.addresses.bySymbol
}

// picksPiece reports whether the addend to a symbol chooses among the pieces of a merged section.
func (f *objectFile) picksPiece(index uint32) bool {
	return f.syms[index].Type() == elf.SymSection && f.sections[f.sectionOf(index)].fate == merged
}

// relocateDisplacements is the fast way for most relocations of amd64's code: those that store the distance to an
// ordinary symbol. It stops at any other, and returns how many it applied.
func (w *window) relocateDisplacements(kinds [2]elf.RelocType, addresses []uint64, relocs []elf.Rela) int {
	for i := range relocs {
		rel := &relocs[i]
		target, at := addresses[rel.Symbol], rel.Offset-w.start
		distance := int64(target-(w.addr+at)) + rel.Addend
		isDisplacement := rel.Kind == kinds[0] || rel.Kind == kinds[1]
		if !isDisplacement || target == 0 || distance != int64(int32(distance)) || !within(w.out, at, 4) {
			return i
		}
		binary.LittleEndian.PutUint32(w.out[at:], uint32(distance))
	}
	return len(relocs)
}

// relocate applies relocations that scan has passed.
func (rl *relocator) relocate(w *window, relocs []elf.Rela) {
	var addresses []uint64
	if rl.machine.Displacements[0] != elf.NoReloc && len(relocs) > 0 {
		addresses = w.file.plainAddresses()
	}
	for i := 0; i < len(relocs); i++ {
		if addresses != nil {
			i += w.relocateDisplacements(rl.machine.Displacements, addresses, relocs[i:])
			if i == len(relocs) {
				return
			}
		}
		rel := relocs[i]
		h, t := &rl.machine.Howtos[rel.Kind], w.file.traitsOf(rel.Symbol)
		if h.Relaxable {
			e, ok := rl.relax(w.sectionRef, relocs[i:], t)
			if ok {
				copy(w.out[e.At-w.start:], e.Code[:e.Size])
				rel = e.Reloc
				h = &rl.machine.Howtos[e.Reloc.Kind]
				i = i + int(e.Absorbed)
			}
		}
		if h.Quantity != psabi.Nothing && t&isDiscarded == 0 {
			rl.patch(w, &rel, h, rl.evaluate(w, &rel, h, t))
		}
	}
}

// evaluate computes a relocation's quantity plus its addend.
func (rl *relocator) evaluate(w *window, rel *elf.Rela, h *psabi.Howto, t traits) uint64 {
	f, addend, tables := w.file, uint64(rel.Addend), rl.got
	switch h.Quantity {
	case psabi.CallTarget:
		place := w.addr + rel.Offset - w.start
		isInstruction := h.Field != nil || h.Store != nil
		if t&(isMissing|isPreemptible) == isMissing && isInstruction && rl.machine.SkipsAbsentCalls &&
			f.syms[rel.Symbol].Binding() == elf.Weak {
			return place + uint64(h.Size)
		}
		callee := rl.callAddress(f, rel, t)
		if h.Thunked && !h.Fits(callee-place) {
			return rl.layout.thunkFor(h, place, f.destination(rel), callee)
		}
		return callee
	case psabi.GOTEntry:
		return tables.word(f.symbolAt(rel.Symbol).got) + addend
	case psabi.Partner:
		return rl.partnerValue(w, rel)
	case psabi.GOTStart:
		return rl.got.gotBase().Addr + addend
	case psabi.SymbolSize:
		return rl.symbols.sizeOf(f, rel.Symbol) + addend
	case psabi.GOTTPEntry:
		return tables.word(f.symbolAt(rel.Symbol).gotTP) + addend
	case psabi.TLSGDEntry:
		return tables.word(f.symbolAt(rel.Symbol).tlsGD) + addend
	case psabi.TLSDescEntry:
		return tables.word(f.symbolAt(rel.Symbol).tlsDesc) + addend
	case psabi.TLSLDEntry:
		return tables.word(tables.tlsLD) + addend
	case psabi.TLSBlock:
		return rl.layout.tls.Addr - rl.layout.threadPointer
	case psabi.TPOffset, psabi.DTPOffset:
		if t&isMissing != 0 {
			return addend
		} else if h.Quantity == psabi.TPOffset {
			return f.addressOf(rel) - rl.layout.threadPointer
		}
		return f.addressOf(rel) - rl.layout.tls.Addr - rl.machine.DTPBias
	}
	return f.addressOf(rel)
}

func (rl *relocator) callAddress(f *objectFile, rel *elf.Rela, t traits) uint64 {
	if t&isPreemptible != 0 {
		return rl.got.pltEntry(f.symbolAt(rel.Symbol)) + uint64(rel.Addend)
	}
	return f.addressOf(rel)
}

// patch stores a value, measured from the relocation's anchor, in its field.
func (rl *relocator) patch(w *window, rel *elf.Rela, h *psabi.Howto, value uint64) {
	at := rel.Offset - w.start
	place := w.addr + at
	switch h.Anchor {
	case psabi.FromPlace:
		value -= place
	case psabi.FromPage:
		value = value&^0xfff - place&^0xfff
	case psabi.InPage:
		value &= 0xfff
	case psabi.FromGOT:
		value -= rl.got.gotBase().Addr
	case psabi.FromGOTPage:
		value -= rl.got.gotBase().Addr &^ 0xfff
	}
	value += uint64(h.Bias)
	if !within(w.out, at, uint64(h.Size)) {
		rl.relocError(w.sectionRef, rel, "lies outside its section")
		return
	}
	if !h.Fits(value) {
		low, high := h.Limits()
		rl.relocError(w.sectionRef, rel,
			fmt.Sprintf("is out of range: %d is not in [%d, %d)", int64(value), low, high))
		return
	}
	out := w.out[at:]
	if h.Shift < 12 && value&(1<<h.Shift-1) != 0 {
		rl.relocError(w.sectionRef, rel, fmt.Sprintf("needs an address that is a multiple of %d", 1<<h.Shift))
	}
	switch {
	case h.Store != nil:
		h.Store(out, value)
	case h.Field != nil:
		binary.LittleEndian.PutUint32(out, h.Field(binary.LittleEndian.Uint32(out), value>>h.Shift))
	case h.Size == 4:
		binary.LittleEndian.PutUint32(out, uint32(value))
	case h.Size == 8:
		binary.LittleEndian.PutUint64(out, value)
	case h.Size == 2:
		binary.LittleEndian.PutUint16(out, uint16(value))
	default:
		out[0] = byte(value)
	}
}

// relocateUnloaded applies the relocations of debug information, which scan has not seen.
func (rl *relocator) relocateUnloaded(w *window, relocs []elf.Rela) {
	f := w.file
	for i := 0; ; i++ {
		i += f.relocateSectionOffsets(rl.machine, w.out, relocs[i:])
		if i == len(relocs) {
			return
		}
		rel := &relocs[i]
		h := rl.howtoFor(w.sectionRef, rel)
		if h == nil {
			return
		}
		t := f.traitsOf(rel.Symbol)
		switch {
		case h.Quantity == psabi.Nothing, t&isDiscarded != 0 && h.Anchor == psabi.FromOtherTerm:
		case t&isDiscarded != 0:
			rl.patch(w, rel, &psabi.Howto{Size: h.Size}, tombstone(w.name()))
		case h.Quantity != psabi.Address && h.Quantity != psabi.DTPOffset && h.Quantity != psabi.SymbolSize:
			rl.relocError(w.sectionRef, rel, "cannot be used in a section that is not loaded")
		default:
			rl.patch(w, rel, h, rl.evaluate(w, rel, h, t))
		}
	}
}

// relocateSectionOffsets is the fast way for most of a link's relocations: those that store
// a place in one of the file's sections. It stops at any other, and returns how many it applied.
func (f *objectFile) relocateSectionOffsets(m *psabi.Machine, out []byte, relocs []elf.Rela) int {
	var (
		symbol       uint32 // the previous relocation's, which the rest describe
		base, offset uint64
		pieces       *mergeInput
	)
	for i := range relocs {
		rel := &relocs[i]
		if rel.Symbol != symbol || i == 0 {
			symbol = rel.Symbol
			if symbol >= f.firstGlobal {
				return i
			}
			sym, s := &f.syms[symbol], &f.sections[f.sectionOf(symbol)]
			if sym.Type() != elf.SymSection || s.fate == dropped {
				return i
			}
			base, offset, pieces = s.addr, sym.Value, nil
			if s.fate == merged {
				pieces = &f.merges[s.merge]
			}
		}
		value := offset + uint64(rel.Addend)
		if pieces != nil {
			value = pieces.locate(value)
		}
		value += base
		switch {
		case rel.Kind == m.Abs32 && value>>32 == 0 && within(out, rel.Offset, 4):
			binary.LittleEndian.PutUint32(out[rel.Offset:], uint32(value))
		case rel.Kind == m.Abs64 && within(out, rel.Offset, 8):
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
