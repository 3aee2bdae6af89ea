package elflink

import (
	"bytes"
	"encoding/binary"
	"math/bits"
	"slices"

	"gob/linker/elf"
	"gob/linker/intern"
)

// Mergeable sections hold strings or constants that may be folded (gABI, SHF_MERGE). With debug information they are
// most of a link's work, so no table is shared between threads: each worker folds a run of the inputs into a pool of
// its own, and the pools, which are far smaller, are then folded into the first. Pieces end up in order of first
// appearance, however the runs were cut.

const (
	maxMergedSize = 1 << 31
	// minRunSize is the least input that is worth a pool of its own.
	minRunSize = 256 << 10
	// maxRoom bounds what a pool reserves before it knows how much is distinct.
	maxRoom = 1 << 20
)

// mergeKey identifies the input sections that can share pieces.
type mergeKey struct {
	name      string
	flags     elf.SectionFlags
	entrySize uint64
	align     uint64
	output    uint32 // the section that a script has put them in
}

// mergedSection is the folded form of all the input sections with one key.
type mergedSection struct {
	mergeKey
	inputs []sectionRef
	size   uint64 // of the inputs
	pools  []*pool
	out    *outputSection
	offset uint64 // within out
}

// pool is a set of distinct pieces, laid out as they will be in the output.
type pool struct {
	intern.Hasher
	align   uint64
	inputs  []sectionRef
	index   intern.Index
	data    []byte
	pieces  []pooledPiece
	pending []pendingPiece // of the section in hand
	tooLong bool
}

type pendingPiece struct{ end, hash uint32 }

type pooledPiece struct {
	offset, size uint32
}

// mergeInput maps offsets in an input section to offsets in its merged section.
type mergeInput struct {
	pool   *pool
	pieces []uint32     // indexes into the pool's
	starts []pieceStart // one for each 32 bytes
}

// pieceStart has a bit for each byte at which a piece starts, and counts the
// pieces before: finding the piece at an offset takes one population count.
type pieceStart struct{ bits, before uint32 }

// locate maps an offset. One outside the section is taken to be relative to the
// nearest piece, as the end of an array is.
func (m *mergeInput) locate(offset uint64) uint64 {
	at := min(uint64(max(int64(offset), 0)), uint64(len(m.starts))*32-1)
	word := at / 32
	mask := m.starts[word].bits << (31 - at%32)
	piece := m.pieces[m.starts[word].before+uint32(bits.OnesCount32(mask))-1]
	for mask == 0 {
		word--
		mask, at = m.starts[word].bits, word*32+31
	}
	return uint64(m.pool.pieces[piece].offset) + offset - (at - uint64(bits.LeadingZeros32(mask)))
}

func (lay *layout) mergeEqualPieces() {
	lay.groupMergeable()
	lay.foldPieces(lay.merged)
}

func (lay *layout) groupMergeable() {
	byKey := map[mergeKey]*mergedSection{}
	for _, f := range lay.inputs.objects {
		count := uint32(0)
		for i := range uint32(len(f.sections)) {
			if f.sections[i].fate != merged {
				continue
			}
			ref := sectionRef{f, i}
			h := ref.header()
			key := mergeKey{
				outputName(ref), h.Flags & (elf.Alloc | elf.Merge | elf.Strings), h.EntrySize, max(h.Align, 1), 0,
			}
			if lay.laysOut {
				key.output = f.sections[i].output
				key.name = lay.created[key.output].name
			}
			m := byKey[key]
			if m == nil {
				m = &mergedSection{mergeKey: key}
				byKey[key] = m
				lay.merged = append(lay.merged, m)
			}
			m.inputs = append(m.inputs, ref)
			m.size = m.size + h.Size
			f.sections[i].merge = count
			count++
		}
		f.merges = make([]mergeInput, count)
	}
}

func (lay *layout) foldPieces(sections []*mergedSection) {
	var pools []*pool
	for _, m := range sections {
		if lay.memory != nil && m.isMostlyKept() {
			lay.memory.catalogueFor(m.mergeKey).fold(m)
			continue
		}
		m.cutIntoRuns(lay.workers.Workers, lay.hasher)
		pools = append(pools, m.pools...)
	}
	lay.loop().Run(len(pools), func(_, i int) {
		for _, ref := range pools[i].inputs {
			pools[i].addSection(ref)
		}
	})
	for _, m := range sections {
		first := m.pools[0]
		for _, p := range m.pools[1:] {
			first.absorb(p)
		}
		if first.tooLong {
			lay.log.Errorf("section %s holds more than 2 GiB of distinct strings or constants", m.name)
		}
	}
}

func (m *mergedSection) cutIntoRuns(workers int, h intern.Hasher) {
	share := max(m.size/uint64(workers)+1, minRunSize)
	start, size := 0, uint64(0)
	for i, ref := range m.inputs {
		size += ref.header().Size
		if size >= share || i == len(m.inputs)-1 {
			// Growing would copy and touch memory again, while room that is never used costs nothing.
			room := min(size, maxRoom)
			p := &pool{
				Hasher: h, align: m.align, inputs: m.inputs[start : i+1], data: make([]byte, 0, room),
				pieces: make([]pooledPiece, 0, room/32),
			}
			p.index.Reserve(int(room / 128))
			m.pools = append(m.pools, p)
			start, size = i+1, 0
		}
	}
}

func (p *pool) addSection(ref sectionRef) {
	data := ref.file.contents(ref.index)
	in := mergeInput{pool: p, starts: findPieces(ref.header(), data)}
	count := 0
	for i := range in.starts {
		in.starts[i].before = uint32(count)
		count += bits.OnesCount32(in.starts[i].bits)
	}
	in.pieces = make([]uint32, count)
	// With the hashes made beforehand, the searches' cache misses overlap.
	p.pending = slices.Grow(p.pending[:0], count)
	start := 0
	cut := func(end int) {
		p.pending = append(p.pending, pendingPiece{uint32(end), p.OfBytes(data[start:end])})
		start = end
	}
	for i, word := range in.starts {
		for mask := word.bits; mask != 0; mask &= mask - 1 {
			at := 32*i + bits.TrailingZeros32(mask)
			if at > 0 {
				cut(at)
			}
		}
	}
	cut(len(data))
	start = 0
	for i, piece := range p.pending {
		in.pieces[i] = p.add(data[start:piece.end], piece.hash)
		start = int(piece.end)
	}
	ref.file.merges[ref.state().merge] = in
}

// findPieces sets the bits of a section's piece starts.
func findPieces(h *elf.Section, data []byte) []pieceStart {
	starts := make([]pieceStart, (len(data)+31)/32)
	width, isText := int(h.EntrySize), h.Flags&elf.Strings != 0
	at, opens := 0, uint32(1) // whether a piece starts there
	if isText && width == 1 {
		for ; at+32 <= len(data); at += 32 {
			block := data[at : at+32]
			ends := zeroBytes(block) | zeroBytes(block[8:])<<8 | zeroBytes(block[16:])<<16 | zeroBytes(block[24:])<<24
			starts[at/32].bits, opens = ends<<1|opens, ends>>31
		}
	}
	for ; at < len(data); at += width {
		starts[at/32].bits |= opens << (at % 32)
		opens = 1
		if isText && slices.Max(data[at:at+width]) != 0 {
			opens = 0
		}
	}
	return starts
}

// zeroBytes has a bit for each of the first eight bytes that is zero.
func zeroBytes(b []byte) uint32 {
	const low, gather = 0x7f7f7f7f7f7f7f7f, 0x0102040810204080
	word := binary.LittleEndian.Uint64(b)
	tops := ^((word&low + low) | word | low)
	return uint32(tops >> 7 * gather >> 56)
}

func (p *pool) contents(piece uint32) []byte {
	entry := &p.pieces[piece]
	return p.data[entry.offset : entry.offset+entry.size]
}

// add returns the index of a piece, which it enters if it is new.
func (p *pool) add(piece []byte, hash uint32) uint32 {
	p.index.Reserve(1)
	slot := p.index.Find(hash, func(i uint32) bool { return bytes.Equal(p.contents(i), piece) })
	if slot.Item != 0 {
		return slot.Item - 1
	}
	offset := elf.AlignUp(uint64(len(p.data)), p.align)
	p.tooLong = p.tooLong || offset+uint64(len(piece)) > maxMergedSize
	if p.tooLong {
		return 0
	}
	p.index.Fill(slot, hash, len(p.pieces))
	p.pieces = append(p.pieces, pooledPiece{offset: uint32(offset), size: uint32(len(piece))})
	p.data = append(append(p.data, make([]byte, offset-uint64(len(p.data)))...), piece...)
	return slot.Item - 1
}

// absorb enters another pool's pieces, whose offsets then refer to this one.
func (p *pool) absorb(other *pool) {
	p.tooLong = p.tooLong || other.tooLong
	for i := range uint32(len(other.pieces)) {
		piece := other.contents(i)
		other.pieces[i].offset = p.pieces[p.add(piece, p.OfBytes(piece))].offset
	}
	other.data, other.index = nil, intern.Index{}
}
