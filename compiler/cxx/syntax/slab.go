package syntax

const slabLength = 64

// slab hands out zeroed nodes from larger allocations.
type slab[T any] struct{ free []T }

func (s *slab[T]) new() *T {
	if len(s.free) == 0 {
		s.free = make([]T, slabLength)
	}
	node := &s.free[0]
	s.free = s.free[1:]
	return node
}

// lists builds lists that nest: each is gathered on a stack, and moved to a slab when it is complete.
type lists[T any] struct {
	stack []T
	free  []T
}

func (l *lists[T]) mark() int   { return len(l.stack) }
func (l *lists[T]) push(item T) { l.stack = append(l.stack, item) }

// take removes and returns what was pushed since mark.
func (l *lists[T]) take(mark int) []T {
	n := len(l.stack) - mark
	if n == 0 {
		return nil
	}
	if n > len(l.free) {
		l.free = make([]T, max(n, 2*slabLength))
	}
	list := l.free[:n:n]
	l.free = l.free[n:]
	copy(list, l.stack[mark:])
	l.stack = l.stack[:mark]
	return list
}
