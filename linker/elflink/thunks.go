package elflink

import (
	"cmp"
	"math"
	"slices"

	"gob/linker/elf"
	"gob/linker/elflink/psabi"
	"gob/linker/options"
)

// Where calls have a short reach, large code gets islands between its input
// sections, and a call that cannot reach its target goes to a thunk on the
// nearest one. Adding thunks moves code, so the search repeats until it adds none.

// thunkAdder runs that search.
type thunkAdder struct {
	*session
	layout    *layout
	got       *gotAndPLT
	relocator *relocator
	placer    *placer
}

type island struct {
	thunkSize uint64
	out       *outputSection
	piece     int
	thunks    []destination
	index     map[destination]int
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

func (rl *relocator) addressOfDestination(d destination) uint64 {
	switch {
	case d.symbol == nil:
		return d.file.addressOf(&elf.Rela{Symbol: d.local, Addend: d.addend})
	case d.symbol.is(isPreemptible):
		return rl.got.pltEntry(d.symbol) + uint64(d.addend)
	}
	return d.symbol.addr + uint64(d.addend)
}

func (i *island) addr(thunk int) uint64 {
	return i.out.Addr + i.out.pieces[i.piece].offset + i.thunkSize*uint64(thunk)
}

// neighbours are the islands on either side of an address.
func (lay *layout) neighbours(addr uint64) []*island {
	after, _ := slices.BinarySearchFunc(lay.islands, addr, func(i *island, addr uint64) int {
		return cmp.Or(cmp.Compare(i.addr(0), addr), -1)
	})
	return lay.islands[max(after-1, 0):min(after+1, len(lay.islands))]
}

// thunkFor is a thunk that a call at place can reach, or else the fallback.
func (lay *layout) thunkFor(h *psabi.Howto, place uint64, d destination, fallback uint64) uint64 {
	for _, i := range lay.neighbours(place) {
		n, ok := i.index[d]
		if ok && h.Fits(i.addr(n)-place) {
			return i.addr(n)
		}
	}
	return fallback
}

func (lay *layout) mayNeedThunks() bool {
	if lay.machine.Thunks == nil || lay.Kind == options.Relocatable {
		return false
	}
	size, low, high := uint64(0), uint64(math.MaxUint64), uint64(0)
	for _, o := range lay.created {
		if o.Flags&elf.Exec != 0 && o.name != ".plt" {
			size += o.Size + o.Align
			low, high = min(low, o.Addr), max(high, o.Addr+o.Size)
		}
	}
	if lay.laysOut && size > 0 {
		return high-low > lay.machine.Thunks.SafeSize
	}
	return size > lay.machine.Thunks.SafeSize || len(lay.SectionStarts) > 0
}

func (ta *thunkAdder) addThunks() {
	// A script's symbols may be anywhere.
	if !ta.layout.mayNeedThunks() && (!ta.laysOut || ta.machine.Thunks == nil) {
		return
	}
	var code []*outputSection
	for _, o := range ta.layout.outputs {
		if o.Flags&elf.Exec != 0 && o.class != unloaded && o.Size > 0 && o != ta.got.pltSection {
			ta.addIslands(o)
			code = append(code, o)
		}
	}
	for added := true; added && !ta.log.Failed(); {
		for _, o := range code {
			o.repack(ta.machine.Thunks.Align)
		}
		ta.placer.placeSections()
		slices.SortStableFunc(ta.layout.islands, func(a, b *island) int { return cmp.Compare(a.addr(0), b.addr(0)) })
		added = false
		for _, o := range code {
			for _, p := range o.pieces {
				if p.input.file != nil && ta.addThunksFor(p.input) {
					added = true
				}
			}
		}
	}
}

func (ta *thunkAdder) addIslands(o *outputSection) {
	inputs, last := o.pieces, uint64(0)
	o.pieces = nil
	addIsland := func() {
		i := &island{thunkSize: ta.machine.Thunks.Size, out: o, piece: len(o.pieces), index: map[destination]int{}}
		ta.layout.islands = append(ta.layout.islands, i)
		o.pieces = append(o.pieces, piece{fill: func(out []byte) {
			for n, d := range i.thunks {
				ta.machine.Thunks.Write(out[uint64(n)*i.thunkSize:], i.addr(n), ta.relocator.addressOfDestination(d))
			}
		}})
	}
	// A script's last commands, which may mark where the section ends, stay last.
	end := len(inputs)
	for ta.laysOut && end > 0 && inputs[end-1].input.file == nil {
		end--
	}
	for n, p := range inputs[:end] {
		// A pinned section must begin with its own code.
		if (n == 0 || p.offset+p.size-last > ta.machine.Thunks.Spacing) && (n > 0 || !o.pinned) {
			addIsland()
			last = p.offset
		}
		o.pieces = append(o.pieces, p)
	}
	addIsland()
	o.pieces = append(o.pieces, inputs[end:]...)
}

// repack recomputes the offsets of code pieces after some have grown.
func (o *outputSection) repack(thunkAlign uint64) {
	o.Size = 0
	for i := range o.pieces {
		p, align := &o.pieces[i], thunkAlign
		if p.input.file != nil {
			align = p.input.header().Align
		}
		p.offset = o.addZeros(p.size, align)
	}
}

// addThunksFor reports whether a section's calls needed any more thunks.
func (ta *thunkAdder) addThunksFor(ref sectionRef) (added bool) {
	if ref.header().Type == elf.Nobits || ref.header().Flags&elf.Alloc == 0 {
		return false
	}
	relocs := ref.file.relocs(ref.index)
	for n := range relocs {
		rel := &relocs[n]
		h, t := ta.machine.Howto(rel.Kind), ref.file.traitsOf(rel.Symbol)
		if !h.Thunked || t&isDiscarded != 0 {
			continue
		}
		w := window{sectionRef: ref, addr: ref.state().addr}
		place, d := w.addr+rel.Offset, ref.file.destination(rel)
		if h.Fits(ta.relocator.evaluate(&w, rel, h, t) - place) {
			continue
		}
		for _, i := range ta.layout.neighbours(place) {
			_, tried := i.index[d]
			if !tried && h.Fits(i.addr(len(i.thunks))-place) {
				i.index[d] = len(i.thunks)
				i.thunks = append(i.thunks, d)
				added = true
				i.out.pieces[i.piece].size += i.thunkSize
				break
			}
		}
	}
	return added
}
