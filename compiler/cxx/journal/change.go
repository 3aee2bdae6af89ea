package journal

// saved is the value that a field has on the other side of a step. Since the two are swapped, one step covers all
// that is written to the field until the next step that names it.
type saved[T any] struct {
	field *T
	other T
}

func (s *saved[T]) Swap() { *s.field, s.other = s.other, *s.field }

// Save is called before a field is written.
func Save[T any](j *Journal, owner Owner, field *T) {
	switch {
	case j.ignores(owner):
	case j.replaying:
		stepFor(j, field)
		j.Skip(j.cursor + 1)
	default:
		j.add(&saved[T]{field, *field}, owner, 0)
	}
}

// stepFor returns the next step, which must be one that saves a field.
func stepFor[T any](j *Journal, field *T) *step {
	next := j.next(-1)
	if next != nil {
		s, ok := next.change.(*saved[T])
		if ok && s.field == field {
			return next
		}
	}
	panic(Divergence{})
}

// Set writes a field. In a replay it gets the value that it had before, so that what refers to that stays right.
func Set[T any](j *Journal, owner Owner, field *T, value T) {
	Save(j, owner, field)
	if j.ignores(owner) || !j.replaying {
		*field = value
	}
}

// pushed is an item added to a list.
type pushed[T comparable] struct {
	list *[]T
	item T
	done bool
}

func (p *pushed[T]) Swap() {
	p.done = !p.done
	if p.done {
		*p.list = append(*p.list, p.item)
	}
}

// Push appends an item to a list.
func Push[T comparable](j *Journal, owner Owner, list *[]T, item T) {
	*list = append(*list, item)
	switch {
	case j.ignores(owner):
	case j.replaying:
		next := j.next(-1)
		if next == nil {
			panic(Divergence{})
		}
		p, ok := next.change.(*pushed[T])
		if !ok || p.list != list || p.item != item {
			panic(Divergence{})
		}
		j.cursor++
	default:
		j.add(&pushed[T]{list, item, true}, owner, 0)
	}
}
