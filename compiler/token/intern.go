package token

import (
	"encoding/binary"
	"math/bits"
	"sync"
	"sync/atomic"
	"unsafe"

	"gob/internal/slab"
)

// interner is an open-addressed hash table that readers probe without a lock.
// A writer fills in an entry before it publishes the slot that leads to it. A
// reader left holding an outgrown table misses, and tries again under the lock.
type interner struct {
	slots atomic.Pointer[[]atomic.Uint64] // hash<<32 | id, or 0
	pages atomic.Pointer[[]*page]

	_     [48]byte // keeps what writers change off the readers' cache line
	count atomic.Uint32
	mu    sync.Mutex
	texts slab.Slab[byte]
}

const pageSize = 1024

type page [pageSize]string

func (in *interner) init(size int) {
	slots := make([]atomic.Uint64, size)
	in.slots.Store(&slots)
	in.pages.Store(&[]*page{new(page)})
	in.count.Store(1) // id 0 is the empty string
}

func (in *interner) text(id uint32) string { return (*in.pages.Load())[id/pageSize][id%pageSize] }

func (in *interner) intern(text []byte) uint32 {
	if len(text) == 0 {
		return 0
	}
	h := hash(text)
	id, _ := in.find(text, h)
	if id != 0 {
		return id
	}
	return in.add(text, h)
}

// find returns the id of text, or else the free slot where it belongs.
func (in *interner) find(text []byte, h uint32) (uint32, *atomic.Uint64) {
	slots := *in.slots.Load()
	for i := h; ; i++ {
		slot := &slots[i&uint32(len(slots)-1)]
		entry := slot.Load()
		if entry == 0 {
			return 0, slot
		}
		if uint32(entry>>32) == h && in.text(uint32(entry)) == string(text) {
			return uint32(entry), nil
		}
	}
}

func (in *interner) add(text []byte, h uint32) uint32 {
	in.mu.Lock()
	defer in.mu.Unlock()
	id, slot := in.find(text, h)
	if id != 0 {
		return id
	}
	id = in.count.Load()
	pages := *in.pages.Load()
	if id%pageSize == 0 {
		grown := append(pages, new(page))
		in.pages.Store(&grown)
		pages = grown
	}
	pages[id/pageSize][id%pageSize] = unsafe.String(&in.texts.Clone(text)[0], len(text))
	in.count.Store(id + 1)
	slot.Store(uint64(h)<<32 | uint64(id))
	if int(id)*2 > len(*in.slots.Load()) {
		in.grow()
	}
	return id
}

func (in *interner) grow() {
	old := *in.slots.Load()
	// Nobody sees the new table yet, so it is filled with plain stores.
	plain := make([]uint64, 4*len(old))
	mask := uint64(len(plain) - 1)
	for i := range old {
		entry := old[i].Load()
		if entry != 0 {
			j := entry >> 32 & mask
			for plain[j] != 0 {
				j = (j + 1) & mask
			}
			plain[j] = entry
		}
	}
	slots := unsafe.Slice((*atomic.Uint64)(unsafe.Pointer(&plain[0])), len(plain))
	in.slots.Store(&slots)
}

// hash is tuned for identifiers, most of which take one multiplication.
func hash(text []byte) uint32 {
	h := uint64(len(text))
	for len(text) > 16 {
		h = mix(binary.LittleEndian.Uint64(text)^h, binary.LittleEndian.Uint64(text[8:]))
		text = text[16:]
	}
	n := len(text)
	if cap(text) < 16 {
		var padded [16]byte
		copy(padded[:], text)
		return uint32(mix(binary.LittleEndian.Uint64(padded[:])^h, binary.LittleEndian.Uint64(padded[8:])))
	}
	text = text[:16]
	low := binary.LittleEndian.Uint64(text) & (1<<(8*uint(n)) - 1)
	high := binary.LittleEndian.Uint64(text[8:]) & (1<<(8*uint(max(n-8, 0))) - 1)
	return uint32(mix(low^h, high))
}

func mix(a, b uint64) uint64 {
	high, low := bits.Mul64(a^0x9e3779b97f4a7c15, b^0xc2b2ae3d27d4eb4f)
	return high ^ low
}
