// Package slab carves many small allocations out of a few large ones. What it hands out never moves, and is freed by
// the collector once nothing refers to any part of its block.
package slab

// Blocks double in length between these bounds, so a slab that is hardly used stays small.
const (
	shortestBlock = 8
	longestBlock  = 8192
)

// Slab allocates values of one type. The zero value is ready for use, by one goroutine at a time.
type Slab[T any] struct {
	free  []T
	block int // the length of the latest block
}

// Make returns n zero values. Appending to the result copies it, and so harms no neighbour.
func (s *Slab[T]) Make(n int) []T {
	if n > len(s.free) {
		if n > longestBlock/4 {
			return make([]T, n) // starting a block for it could waste much of the last one
		}
		s.block = min(max(2*s.block, 2*n, shortestBlock), longestBlock)
		s.free = make([]T, s.block)
	}
	carved := s.free[:n:n]
	s.free = s.free[n:]
	return carved
}

// New returns a pointer to a zero value.
func (s *Slab[T]) New() *T { return &s.Make(1)[0] }

// Clone returns a copy of items, or nil if there are none.
func (s *Slab[T]) Clone(items []T) []T {
	if len(items) == 0 {
		return nil
	}
	carved := s.Make(len(items))
	copy(carved, items)
	return carved
}
