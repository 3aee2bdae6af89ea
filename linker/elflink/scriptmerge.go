package elflink

import (
	"bytes"
	"cmp"
	"math/bits"
	"slices"

	"gob/linker/elf"
)

// A script may put symbols between any two inputs, and firmware counts its bytes. So here a string or constant stays
// in the first input section that has it, and a string that ends another is not stored at all. Sections that are not
// loaded are folded the quick way, into their first input.

// foldedInput is what is left of a mergeable input section.
type foldedInput struct {
	data   []byte
	offset uint64 // in its output section
}

// foldedGroup is the loaded sections that share their pieces.
type foldedGroup struct {
	*mergedSection
	entries []foldedEntry // parallel to the pool's pieces
}

type foldedEntry struct {
	data   []byte
	align  uint64
	home   *foldedInput
	offset uint64 // in home, or in the entry that it lies within
	within int    // the index of an entry that holds its bytes, or -1
}

func (sr *scriptRunner) foldMergeable() {
	lay := sr.layout
	sr.folded = map[sectionRef]*foldedInput{}
	var unloadedGroups []*mergedSection
	for _, m := range lay.merged {
		m.out = lay.created[m.output]
		for _, ref := range m.inputs {
			sr.folded[ref] = &foldedInput{}
		}
		if m.flags&elf.Alloc == 0 {
			unloadedGroups = append(unloadedGroups, m)
		} else {
			sr.tails = append(sr.tails, &foldedGroup{mergedSection: m})
		}
	}
	lay.foldPieces(unloadedGroups)
	for _, m := range unloadedGroups {
		sr.folded[m.inputs[0]].data = m.pools[0].data
	}
	sr.loop().Run(len(sr.tails), func(_, i int) { sr.tails[i].fold(sr.folded) })
}

func (g *foldedGroup) fold(folded map[sectionRef]*foldedInput) {
	g.pools = []*pool{{}}
	known := map[string]int{}
	for _, ref := range g.inputs {
		g.addSection(ref, folded[ref], known)
	}
	g.pools[0].pieces = make([]pooledPiece, len(g.entries))
	if g.flags&elf.Strings != 0 {
		g.shareTails()
	}
	var last *foldedInput
	for i := range g.entries {
		e := &g.entries[i]
		if e.within < 0 {
			e.offset = elf.AlignUp(uint64(len(e.home.data)), e.align)
			e.home.data = append(padTo(e.home.data, e.offset), e.data...)
		}
		last = e.home
	}
	if !slices.ContainsFunc(g.inputs, func(ref sectionRef) bool { return ref.header().Size%g.align != 0 }) {
		last.data = padTo(last.data, elf.AlignUp(uint64(len(last.data)), g.align))
	}
}

func padTo(data []byte, size uint64) []byte {
	return append(data, make([]byte, size-uint64(len(data)))...)
}

// addSection enters a section's pieces. Each keeps the alignment that it happens to have, up to its section's.
func (g *foldedGroup) addSection(ref sectionRef, home *foldedInput, known map[string]int) {
	data := ref.file.contents(ref.index)
	in := mergeInput{pool: g.pools[0], starts: findPieces(ref.header(), data)}
	var starts []uint64
	for i := range in.starts {
		in.starts[i].before = uint32(len(starts))
		for mask := in.starts[i].bits; mask != 0; mask &= mask - 1 {
			starts = append(starts, uint64(32*i+bits.TrailingZeros32(mask)))
		}
	}
	starts = append(starts, uint64(len(data)))
	for i, start := range starts[:len(starts)-1] {
		e := foldedEntry{data: data[start:starts[i+1]], align: 1, home: home, within: -1}
		if g.flags&elf.Strings != 0 {
			e.align = (start | g.align) & -(start | g.align)
		}
		n, isKnown := known[string(e.data)]
		isPadding := g.flags&elf.Strings != 0 && e.align < g.align && slices.Max(e.data) == 0
		switch {
		case isPadding:
			e.within = int(in.pieces[i-1])
			e.offset = uint64(len(g.entries[e.within].data) - len(e.data))
			if g.entries[e.within].data[0] == 0 && len(g.entries[e.within].data) == len(e.data) {
				in.pieces = append(in.pieces, in.pieces[i-1])
				continue
			}
		case isKnown && g.entries[n].align >= e.align:
			in.pieces = append(in.pieces, uint32(n))
			continue
		case isKnown:
			g.entries[n].within = len(g.entries)
			fallthrough
		default:
			known[string(e.data)] = len(g.entries)
		}
		in.pieces = append(in.pieces, uint32(len(g.entries)))
		g.entries = append(g.entries, e)
	}
	ref.file.merges[ref.state().merge] = in
}

// shareTails sorts the strings by their ends, which brings each just before those that end with it.
func (g *foldedGroup) shareTails() {
	var order []int
	mask := g.align - 1
	for i, e := range g.entries {
		if e.within < 0 {
			order = append(order, i)
		}
		if e.within < 0 && e.align != g.align {
			mask = 0
		}
	}
	slices.SortFunc(order, func(i, j int) int {
		a, b := g.entries[i].data, g.entries[j].data
		// Where all are aligned, only those whose lengths agree can share.
		sign := cmp.Compare((uint64(len(a))-g.entrySize)&mask, (uint64(len(b))-g.entrySize)&mask)
		for n := 1; sign == 0 && n <= min(len(a), len(b)); n++ {
			sign = cmp.Compare(a[len(a)-n], b[len(b)-n])
		}
		return cmp.Or(sign, len(a)-len(b))
	})
	longer := order[len(order)-1]
	for _, i := range slices.Backward(order[:len(order)-1]) {
		e, outer := &g.entries[i], &g.entries[longer]
		offset := uint64(len(outer.data) - len(e.data))
		if outer.align >= e.align && offset%e.align == 0 && bytes.HasSuffix(outer.data, e.data) {
			e.within, e.offset = longer, offset
		} else {
			longer = i
		}
	}
}

// locateFolded tells the pools where their pieces now are.
func (sr *scriptRunner) locateFolded() {
	for _, m := range sr.layout.merged {
		if m.flags&elf.Alloc == 0 {
			m.offset = sr.folded[m.inputs[0]].offset
		}
	}
	for _, g := range sr.tails {
		for i, e := range g.entries {
			offset := e.offset
			for e.within >= 0 {
				e = g.entries[e.within]
				offset += e.offset
			}
			offset += e.home.offset
			if offset >= maxMergedSize {
				sr.failf(sr.byOutput[g.out].Position, "section %s has strings or constants beyond its first 2 GiB",
					g.out.name)
				return
			}
			g.pools[0].pieces[i].offset = uint32(offset)
		}
	}
}
