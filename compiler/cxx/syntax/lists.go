package syntax

import "gob/internal/slab"

// lists builds lists that nest: each is gathered on a stack, and moved to a slab when it is complete.
type lists[T any] struct {
	stack []T
	slab  slab.Slab[T]
}

func (l *lists[T]) mark() int   { return len(l.stack) }
func (l *lists[T]) push(item T) { l.stack = append(l.stack, item) }

// take removes and returns what was pushed since mark.
func (l *lists[T]) take(arena *slab.Arena, mark int) []T {
	list := l.slab.CloneIn(arena, l.stack[mark:])
	l.stack = l.stack[:mark]
	return list
}
