package linker

import (
	"cmp"
	"slices"

	"gob/linker/elf"
)

// Where calls have a short reach, large code gets islands between its input
// sections, and a call that cannot reach its target goes to a thunk on the
// nearest one. Adding thunks moves code, so the search repeats until it adds none.

const (
	thunkSize = 12
	// thunkFreeSize is the size of code in which every call is in reach.
	thunkFreeSize = 120 << 20
	islandSpacing = 32 << 20
)

type island struct {
	out    *output
	piece  int
	thunks []destination
	index  map[destination]int
}

// destination identifies a call's target in a way that survives moving it.
type destination struct {
	symbol *symbol     // a global one,
	file   *objectFile // or else a file's local one
	local  uint32
	addend int64
}

func (f *objectFile) destination(rel *elf.Rela) destination {
	if rel.Symbol >= f.firstGlobal {
		return destination{symbol: f.symbolAt(rel.Symbol), addend: rel.Addend}
	}
	return destination{file: f, local: rel.Symbol, addend: rel.Addend}
}

func (l *link) addressOfDestination(d destination) uint64 {
	switch {
	case d.symbol == nil:
		return d.file.addressOf(&elf.Rela{Symbol: d.local, Addend: d.addend})
	case d.symbol.is(isImported):
		return l.tables.pltEntry(d.symbol) + uint64(d.addend)
	}
	return d.symbol.addr + uint64(d.addend)
}

func (i *island) addr(thunk int) uint64 {
	return i.out.Addr + i.out.pieces[i.piece].offset + thunkSize*uint64(thunk)
}

// neighbours are the islands on either side of an address.
func (t *layout) neighbours(addr uint64) []*island {
	after, _ := slices.BinarySearchFunc(t.islands, addr, func(i *island, addr uint64) int {
		return cmp.Or(cmp.Compare(i.addr(0), addr), -1)
	})
	return t.islands[max(after-1, 0):min(after+1, len(t.islands))]
}

// thunkFor is a thunk that a call at place can reach, or else the fallback.
func (t *layout) thunkFor(h *howto, place uint64, d destination, fallback uint64) uint64 {
	for _, i := range t.neighbours(place) {
		if n, ok := i.index[d]; ok && h.fits(i.addr(n)-place) {
			return i.addr(n)
		}
	}
	return fallback
}

func (l *link) mayNeedThunks() bool {
	size := uint64(0)
	for _, o := range l.layout.created {
		if o.Flags&elf.Exec != 0 && o.name != ".plt" {
			size += o.Size + o.Align
		}
	}
	return l.machine.writeThunk != nil && l.Kind != Relocatable && (size > thunkFreeSize || len(l.SectionStarts) > 0)
}

func (l *link) addThunks() {
	if !l.mayNeedThunks() {
		return
	}
	var code []*output
	for _, o := range l.layout.outputs {
		if o.Flags&elf.Exec != 0 && o.class != unloaded && o.Size > 0 && o != l.tables.plt {
			l.addIslands(o)
			code = append(code, o)
		}
	}
	for added := true; added && !l.log.failed(); {
		for _, o := range code {
			o.repack()
		}
		l.placeSections()
		slices.SortStableFunc(l.layout.islands, func(a, b *island) int { return cmp.Compare(a.addr(0), b.addr(0)) })
		added = false
		for _, o := range code {
			for _, p := range o.pieces {
				added = p.input.file != nil && l.addThunksFor(p.input) || added
			}
		}
	}
}

func (l *link) addIslands(o *output) {
	inputs, last := o.pieces, uint64(0)
	o.pieces = nil
	addIsland := func() {
		i := &island{out: o, piece: len(o.pieces), index: map[destination]int{}}
		l.layout.islands = append(l.layout.islands, i)
		o.pieces = append(o.pieces, piece{fill: func(out []byte) {
			for n, d := range i.thunks {
				l.machine.writeThunk(out[n*thunkSize:], i.addr(n), l.addressOfDestination(d))
			}
		}})
	}
	for n, p := range inputs {
		// A pinned section must begin with its own code.
		if (n == 0 || p.offset+p.size-last > islandSpacing) && (n > 0 || !o.pinned) {
			addIsland()
			last = p.offset
		}
		o.pieces = append(o.pieces, p)
	}
	addIsland()
}

// repack recomputes the offsets of code pieces after some have grown.
func (o *output) repack() {
	o.Size = 0
	for i := range o.pieces {
		p, align := &o.pieces[i], uint64(4)
		if p.input.file != nil {
			align = p.input.header().Align
		}
		p.offset = o.addZeros(p.size, align)
	}
}

// addThunksFor reports whether a section's calls needed any more thunks.
func (l *link) addThunksFor(ref sectionRef) (added bool) {
	if ref.header().Type == elf.Nobits {
		return false
	}
	relocs := ref.file.relocs(ref.index)
	for n := range relocs {
		rel := &relocs[n]
		h, t := l.machine.howto(rel.Kind), ref.file.traitsOf(rel.Symbol)
		if h.field != field26 || t&isDiscarded != 0 {
			continue
		}
		w := window{sectionRef: ref, addr: ref.state().addr}
		place, d := w.addr+rel.Offset, ref.file.destination(rel)
		if h.fits(l.evaluate(&w, rel, h, t) - place) {
			continue
		}
		for _, i := range l.layout.neighbours(place) {
			if _, tried := i.index[d]; !tried && h.fits(i.addr(len(i.thunks))-place) {
				i.index[d], i.thunks, added = len(i.thunks), append(i.thunks, d), true
				i.out.pieces[i.piece].size += thunkSize
				break
			}
		}
	}
	return added
}
