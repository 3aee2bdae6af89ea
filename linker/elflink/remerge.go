package elflink

import (
	"strings"

	"gob/linker/elf"
)

// A Memory has a catalogue for each kind of merged section: a pool of every piece that its links have met. An object
// that it keeps knows its pieces by their numbers there. Folding is then one pass over those numbers, without hashing
// or comparing, and as the catalogue is in nearly the order of the output, the bytes are copied in long runs.

// catalogue is a pool that outlasts a link.
type catalogue struct {
	pool
	used int // how many of its bytes the last link had
}

// isMostlyKept reports whether a catalogue would pay. New inputs are entered by one worker alone.
func (m *mergedSection) isMostlyKept() bool {
	kept := uint64(0)
	for _, ref := range m.inputs {
		if ref.file.catalogued != nil {
			kept += ref.header().Size
		}
	}
	const largest = maxMergedSize / 8 // so that a catalogue, which holds more, has room
	return kept > m.size/2 && m.size < largest/m.align
}

func (m *Memory) catalogueFor(key mergeKey) *catalogue {
	const spareBytes = 64 << 10
	c := m.catalogues[key]
	if c == nil || len(c.data) > 2*c.used+spareBytes {
		c = &catalogue{pool: pool{Hasher: m.hasher, align: 1}}
		key.name = strings.Clone(key.name)
		m.catalogues[key] = c
	}
	return c
}

// fold gives a merged section its one pool, whose pieces are numbered as in the catalogue.
func (c *catalogue) fold(m *mergedSection) {
	for _, ref := range m.inputs {
		f := ref.file
		in, known := f.catalogued[ref.index]
		if known && in.pool == &c.pool {
			f.merges[ref.state().merge] = in
			continue
		}
		c.addSection(ref)
		if f.catalogued != nil {
			f.catalogued[ref.index] = f.merges[ref.state().merge]
		}
	}
	p := &pool{pieces: make([]pooledPiece, len(c.pieces)), data: make([]byte, 0, len(c.data))}
	var from, to uint32 // the run of the catalogue's bytes that has yet to be copied
	size := uint64(0)
	for _, ref := range m.inputs {
		in := &ref.file.merges[ref.state().merge]
		in.pool = p
		for _, piece := range in.pieces {
			if p.pieces[piece].size != 0 {
				continue
			}
			source, offset := c.pieces[piece], elf.AlignUp(size, m.align)
			if source.offset != to || offset != size {
				p.data = append(append(p.data, c.data[from:to]...), make([]byte, offset-size)...)
				from = source.offset
			}
			p.pieces[piece] = pooledPiece{uint32(offset), source.size}
			to, size = source.offset+source.size, offset+uint64(source.size)
		}
	}
	p.data = append(p.data, c.data[from:to]...)
	m.pools, c.used = []*pool{p}, len(p.data)
}
