package linker

import (
	"hash/maphash"
	"math/bits"
)

// hashIndex finds the items of a list that its owner keeps. Unlike a Go map it
// takes hashes that were computed earlier, in parallel, and holds no pointers.
type hashIndex struct {
	slots []hashSlot // a power of two of them, at most half in use
	used  int
}

type hashSlot struct {
	hash uint32
	item uint32 // an index into the owner's list plus one, or zero in a free slot
}

// hasher is seeded afresh for each link, so no order may come from its hashes.
type hasher struct{ seed maphash.Seed }

func (h hasher) ofString(s string) uint32 { return uint32(maphash.String(h.seed, s)) }

func (h hasher) ofBytes(b []byte) uint32 { return uint32(maphash.Bytes(h.seed, b)) }

// reserve makes room for n more items.
func (t *hashIndex) reserve(n int) {
	if 2*(t.used+n) >= len(t.slots) {
		t.grow(n)
	}
}

func (t *hashIndex) grow(n int) {
	old := t.slots
	t.slots = make([]hashSlot, 1<<bits.Len(uint(2*(t.used+n))|63))
	for _, s := range old {
		if s.item != 0 {
			*t.find(s.hash, func(uint32) bool { return false }) = s
		}
	}
}

// find returns the slot of the item that matches, or the free one where it belongs.
func (t *hashIndex) find(hash uint32, matches func(item uint32) bool) *hashSlot {
	for i := hash; ; i++ {
		s := &t.slots[int(i)&(len(t.slots)-1)]
		if s.item == 0 || s.hash == hash && matches(s.item-1) {
			return s
		}
	}
}

// fill puts an item into a free slot that find returned.
func (t *hashIndex) fill(s *hashSlot, hash uint32, item int) {
	*s = hashSlot{hash, uint32(item + 1)}
	t.used++
}
