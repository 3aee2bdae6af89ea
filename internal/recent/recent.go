// Package recent keeps, within a limit on memory, what the latest pieces of work have left for their next time.
package recent

import (
	"slices"
	"sync"
)

// limit is about how many bytes a Store holds, unless its newest value alone has more.
const limit = 256 << 20

// Store holds values by name. A value is taken out to be used, so it has one owner at a time. The zero Store is empty,
// and is safe for concurrent use.
type Store[T any] struct {
	mutex   sync.Mutex
	entries []entry[T] // the newest last
	size    int
}

type entry[T any] struct {
	name  string
	value *T
	size  int
}

// Take removes and returns the value under a name, or else a new one.
func (s *Store[T]) Take(name string) *T {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	i := slices.IndexFunc(s.entries, func(e entry[T]) bool { return e.name == name })
	if i < 0 {
		return new(T)
	}
	return s.remove(i)
}

// Put stores a value of about size bytes, and forgets the oldest ones to make room.
func (s *Store[T]) Put(name string, value *T, size int) {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	s.entries = append(s.entries, entry[T]{name, value, size})
	s.size += size
	for s.size > limit && len(s.entries) > 1 {
		s.remove(0)
	}
}

func (s *Store[T]) remove(i int) *T {
	removed := s.entries[i]
	s.entries = slices.Delete(s.entries, i, i+1)
	s.size -= removed.size
	return removed.value
}
