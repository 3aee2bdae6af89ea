// Package recent keeps, within a limit on memory, what the latest pieces of work have left for their next time.
package recent

import (
	"container/list"
	"sync"
)

// limit is about how many bytes a Store holds, unless its newest value alone has more.
const limit = 256 << 20

// Store holds values by name. A value is taken out to be used, so it has one owner at a time. The zero Store is empty,
// and is safe for concurrent use.
type Store[T any] struct {
	mutex   sync.Mutex
	byName  map[string]*list.Element
	entries list.List // of entry[T], the newest last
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
	element := s.byName[name]
	if element == nil {
		return new(T)
	}
	return s.remove(element)
}

// Put stores a value of about size bytes, and forgets the oldest ones to make room.
func (s *Store[T]) Put(name string, value *T, size int) {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	if s.byName == nil {
		s.byName = map[string]*list.Element{}
	} else if s.byName[name] != nil {
		s.remove(s.byName[name])
	}
	s.byName[name] = s.entries.PushBack(entry[T]{name, value, size})
	s.size += size
	for s.size > limit && s.entries.Len() > 1 {
		s.remove(s.entries.Front())
	}
}

func (s *Store[T]) remove(element *list.Element) *T {
	removed := s.entries.Remove(element).(entry[T])
	delete(s.byName, removed.name)
	s.size -= removed.size
	return removed.value
}
