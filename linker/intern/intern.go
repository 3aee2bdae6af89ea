// Package intern is the hash table behind a link's symbols, archive indexes and merged strings.
package intern

import (
	"hash/maphash"
	"math/bits"
)

// Index finds the items of a list that its owner keeps. Unlike a Go map it
// takes hashes that were computed earlier, in parallel, and holds no pointers.
type Index struct {
	slots []Slot // a power of two of them, at most half in use
	used  int
}

// Slot is a place in an Index.
type Slot struct {
	hash uint32
	Item uint32 // an index into the owner's list plus one, or zero in a free slot
}

// Hasher is seeded afresh for each link, so no order may come from its hashes.
type Hasher struct{ seed maphash.Seed }

// NewHasher picks a seed.
func NewHasher() Hasher { return Hasher{maphash.MakeSeed()} }

// OfString hashes a name.
func (h Hasher) OfString(s string) uint32 { return uint32(maphash.String(h.seed, s)) }

// OfBytes hashes contents.
func (h Hasher) OfBytes(b []byte) uint32 { return uint32(maphash.Bytes(h.seed, b)) }

// Reserve makes room for n more items.
func (t *Index) Reserve(n int) {
	if 2*(t.used+n) >= len(t.slots) {
		t.grow(n)
	}
}

func (t *Index) grow(n int) {
	old := t.slots
	t.slots = make([]Slot, 1<<bits.Len(uint(2*(t.used+n))|63))
	// A fresh page that is read before it is written faults twice, and the second fault interrupts the other cores.
	clear(t.slots)
	for _, s := range old {
		if s.Item != 0 {
			*t.Find(s.hash, func(uint32) bool { return false }) = s
		}
	}
}

// Find returns the slot of the item that matches, or the free one where it belongs.
func (t *Index) Find(hash uint32, matches func(item uint32) bool) *Slot {
	for i := hash; ; i++ {
		s := &t.slots[int(i)&(len(t.slots)-1)]
		if s.Item == 0 || s.hash == hash && matches(s.Item-1) {
			return s
		}
	}
}

// Fill puts an item into a free slot that Find returned.
func (t *Index) Fill(s *Slot, hash uint32, item int) {
	*s = Slot{hash, uint32(item + 1)}
	t.used++
}
