package debuginfo

import (
	"gob/compiler/codegen"
	"gob/compiler/dwarf"
	"gob/compiler/internal/reuse"
	"gob/compiler/ir"
)

// blockTree is a function's blocks that have code: its scopes, or if it is optimised its regions.
type blockTree struct {
	blocks []block
	// open are the blocks that hold the code being looked at, from the outermost, and entered the new ones among them.
	open, entered []ir.ScopeID
}

// block has its children as a list.
type block struct {
	ranges         []dwarf.Range
	child, sibling ir.ScopeID
	isOpen         bool
}

// find works out each block's code, which includes its children's.
func (t *blockTree) find(piece *codegen.Piece, count int, parentOf func(ir.ScopeID) ir.ScopeID) {
	t.blocks = reuse.Extended(t.blocks, count)
	for id := range count {
		t.blocks[id] = block{ranges: t.blocks[id].ranges[:0]}
	}
	t.open, t.blocks[0].isOpen = append(t.open[:0], 0), true
	for _, r := range piece.Scopes {
		id := r.Scope
		for ; !t.blocks[id].isOpen; id = parentOf(id) {
			t.entered = append(t.entered, id)
		}
		t.closeWithin(id, r.Offset)
		for len(t.entered) > 0 {
			id = reuse.Pop(&t.entered)
			b := &t.blocks[id]
			b.isOpen, b.ranges = true, append(b.ranges, dwarf.Range{From: r.Offset})
			t.open = append(t.open, id)
		}
	}
	t.closeWithin(0, uint32(len(piece.Code)))
	for id := ir.ScopeID(count - 1); id > 0; id-- {
		b, parent := &t.blocks[id], &t.blocks[parentOf(id)]
		if len(b.ranges) > 0 {
			b.sibling, parent.child = parent.child, id
		}
	}
}

func (t *blockTree) closeWithin(id ir.ScopeID, offset uint32) {
	for t.open[len(t.open)-1] != id {
		b := &t.blocks[reuse.Pop(&t.open)]
		b.isOpen, b.ranges[len(b.ranges)-1].To = false, offset
	}
}
