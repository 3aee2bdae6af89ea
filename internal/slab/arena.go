package slab

import (
	"reflect"
	"unsafe"
)

// An Arena lends blocks to slabs, and takes them all back at once. A series of jobs then works in the same memory,
// which is neither collected nor faulted in again. A nil Arena lends nothing, so its slabs use the heap.
type Arena struct {
	stores map[reflect.Type]interface{ rewind() }
}

// lentSize is about that of a block, in bytes.
const lentSize = 16 << 10

// A store has an arena's memory for one type.
type store[T any] struct {
	blocks [][]T
	lent   int
	buffer []T
}

func (s *store[T]) rewind() { s.lent = 0 }

func storeOf[T any](a *Arena) *store[T] {
	s, ok := a.stores[reflect.TypeFor[T]()].(*store[T])
	if !ok {
		if a.stores == nil {
			a.stores = map[reflect.Type]interface{ rewind() }{}
		}
		s = new(store[T])
		a.stores[reflect.TypeFor[T]()] = s
	}
	return s
}

// Rewind takes back all that has been lent. Nothing may use that any longer, nor the slabs that borrowed it.
func (a *Arena) Rewind() {
	for _, s := range a.stores {
		s.rewind()
	}
}

// NewIn is New, in a's memory.
func (s *Slab[T]) NewIn(a *Arena) *T {
	if len(s.free) == 0 {
		return &s.MakeIn(a, 1)[0]
	}
	value := &s.free[0]
	s.free = s.free[1:]
	return value
}

// PutIn returns a copy of value, in a's memory.
func (s *Slab[T]) PutIn(a *Arena, value T) *T {
	kept := s.NewIn(a)
	*kept = value
	return kept
}

// AppendIn is append for short lists, in a's memory.
func (s *Slab[T]) AppendIn(a *Arena, list []T, item T) []T {
	if len(list) == cap(list) {
		list = append(s.MakeIn(a, max(1, 2*len(list)))[:0], list...)
	}
	return append(list, item)
}

// MakeIn is Make, in a's memory.
func (s *Slab[T]) MakeIn(a *Arena, n int) []T {
	if n <= len(s.free) || a == nil {
		return s.Make(n)
	}
	var value T
	length := max(shortestBlock, lentSize/int(unsafe.Sizeof(value)))
	if n > length/2 {
		return make([]T, n)
	}
	from := storeOf[T](a)
	if from.lent == len(from.blocks) {
		from.blocks = append(from.blocks, make([]T, length))
	} else {
		clear(from.blocks[from.lent])
	}
	s.free = from.blocks[from.lent]
	from.lent++
	return s.Make(n)
}

// CloneIn is Clone, in a's memory.
func (s *Slab[T]) CloneIn(a *Arena, items []T) []T {
	if len(items) == 0 {
		return nil
	}
	carved := s.MakeIn(a, len(items))
	copy(carved, items)
	return carved
}

// Buffer returns n zero values, in the one long slice that a has for their type.
func Buffer[T any](a *Arena, n int) []T {
	if a == nil {
		return make([]T, n)
	}
	from := storeOf[T](a)
	if n > len(from.buffer) {
		from.buffer = make([]T, n+n/4)
	} else {
		clear(from.buffer[:n])
	}
	return from.buffer[:n:n]
}
