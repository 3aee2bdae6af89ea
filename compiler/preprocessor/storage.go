package preprocessor

import "sync"

// reserve makes room for n more items by doubling. append grows a large slice by a
// quarter at a time, which touches several times the memory that it ends with.
func reserve[T any](list []T, n int) []T {
	if n > cap(list)-len(list) {
		return withCapacity(list, len(list)+max(n, len(list)))
	}
	return list
}

// withCapacity moves list. Unlike slices.Grow, it leaves the spare pages untouched.
func withCapacity[T any](list []T, capacity int) []T { return append(make([]T, 0, capacity), list...) }

// sparseSet maps dense ids to values that stay in place. Clearing it costs only what was added.
type sparseSet[T any] struct {
	byID   []*T
	ids    []int32
	values []*T // the first len(ids) are in use
}

// at returns the value for id, which is zero if it is new.
func (s *sparseSet[T]) at(id int32) (value *T, existed bool) {
	if int(id) >= len(s.byID) {
		s.byID = append(s.byID, make([]*T, 2*int(id)+64-len(s.byID))...)
	}
	value = s.byID[id]
	if value != nil {
		return value, true
	}
	if len(s.ids) == len(s.values) {
		s.values = append(s.values, new(T))
	}
	var zero T
	value = s.values[len(s.ids)]
	*value = zero
	s.byID[id] = value
	s.ids = append(s.ids, id)
	return value, false
}

// inUse returns the values in the order in which they were added.
func (s *sparseSet[T]) inUse() []*T { return s.values[:len(s.ids)] }

func (s *sparseSet[T]) clear() {
	for _, id := range s.ids {
		s.byID[id] = nil
	}
	s.ids = s.ids[:0]
}

// table is a concurrent map whose entries are made on first use and never change.
type table[K comparable, V any] struct {
	mu      sync.Mutex // which spins where an RWMutex would sleep, and waking costs more than any wait here
	entries map[K]V
}

// has reports whether get has been called with key.
func (t *table[K, V]) has(key K) bool {
	t.mu.Lock()
	defer t.mu.Unlock()
	_, ok := t.entries[key]
	return ok
}

// get calls create under the table's lock, so it must be quick.
func (t *table[K, V]) get(key K, create func() V) V {
	t.mu.Lock()
	defer t.mu.Unlock()
	value, ok := t.entries[key]
	if !ok {
		if t.entries == nil {
			t.entries = map[K]V{}
		}
		value = create()
		t.entries[key] = value
	}
	return value
}
