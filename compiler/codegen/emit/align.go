package emit

import (
	"fmt"
	"math/bits"
	"slices"

	"gob/compiler/codegen/mir"
)

// alignedLoop is the latest block to have padding in front.
type alignedLoop struct {
	head       mir.BlockID
	mark, text int // the padding's place among the marks, and in the text
}

// appendAlignment spells a padding mark, always at the same length.
func appendAlignment(text []byte, padding *mark) []byte {
	return fmt.Appendf(text, "\t.p2align %d,,%-2d\n", bits.TrailingZeros32(padding.Kind), padding.Max)
}

// alignLoop pads in front of a loop's first block, unless that takes too many bytes.
func (b *Buffer) alignLoop(head mir.BlockID) {
	const mostPadding = 10
	b.loop = alignedLoop{head, len(b.marks), len(*b.Streams.Text)}
	b.marks = append(b.marks, mark{
		Jump: Jump{Kind: b.F.Machine.LoopAlign, Max: mostPadding}, offset: uint32(len(*b.Code)),
	})
	if b.Options.Text {
		*b.Streams.Text = appendAlignment(*b.Streams.Text, &b.marks[b.loop.mark])
	}
}

// fitLoop sees whether the block just written closes a short loop. If so, the loop
// is padded just when that spares the processor a line of code to fetch each time round.
func (b *Buffer) fitLoop(last mir.BlockID) {
	line := b.F.Machine.FetchLine
	if line == 0 || b.loop.head == noBlock {
		return
	}
	padding := &b.marks[b.loop.mark]
	size := uint32(len(*b.Code)) - padding.offset
	for _, jump := range b.marks[b.loop.mark+1:] {
		size += uint32(jump.Short)
	}
	closes := slices.ContainsFunc(b.F.Successors(last), func(e mir.Edge) bool {
		return b.forward[e.To] == b.loop.head
	})
	switch {
	case size > 2*line || b.result.NeedsText:
		b.loop.head = noBlock
	case closes && size%line != 1:
		padding.Kind = line
		padding.Max = int32((size - 1) % line)
		b.result.Align = line
		if b.Options.Text {
			copy((*b.Streams.Text)[b.loop.text:], appendAlignment(nil, padding))
		}
	}
}
