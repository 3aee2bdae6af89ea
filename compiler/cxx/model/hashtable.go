package model

import "math/bits"

// HashTable maps small keys that hash well when multiplied. It is quicker than a map for the
// analyser's commonest lookups. The zero HashTable is empty. The greatest key cannot be used.
type HashTable[K ~uint32 | ~uint64, V comparable] struct {
	cells []hashCell[K, V] // a power of two, at most half of them in use
	used  int
	shift uint8
}

type hashCell[K ~uint32 | ~uint64, V comparable] struct {
	key   K // plus one
	value V
}

// cell returns the one that has a key, or else the free one where it would go.
func (t *HashTable[K, V]) cell(key K) *hashCell[K, V] {
	for i := int(uint64(key) * goldenRatio >> (t.shift & 63)); ; i = (i + 1) & (len(t.cells) - 1) {
		c := &t.cells[i]
		if c.key == key || c.key == 0 {
			return c
		}
	}
}

// Get returns a key's value, and whether it has one.
func (t *HashTable[K, V]) Get(key K) (value V, found bool) {
	if t.used == 0 {
		return value, false
	}
	c := t.cell(key + 1)
	return c.value, c.key != 0
}

// Set gives a key a value.
func (t *HashTable[K, V]) Set(key K, value V) {
	const fewest = 8
	if 2*t.used >= len(t.cells) {
		old := t.cells
		t.cells = make([]hashCell[K, V], max(fewest, 4*len(old)))
		t.shift = uint8(64 - bits.TrailingZeros(uint(len(t.cells))))
		for _, c := range old {
			if c.key != 0 {
				*t.cell(c.key) = c
			}
		}
	}
	c := t.cell(key + 1)
	if c.key == 0 {
		t.used++
	}
	c.key, c.value = key+1, value
}
