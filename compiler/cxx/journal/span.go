package journal

// Span is work that has been started. If it fails, it is never ended, and a replay runs it again.
type Span struct {
	start Position
	Owner Owner
}

// Begin starts the work that gives a field its value. In a replay it reports whether that has been redone instead.
func Begin[T any](j *Journal, owner Owner, field *T, context Context) (span Span, redone bool) {
	switch {
	case j.ignores(owner):
	case j.replaying:
		first := stepFor(j, field)
		if first.context != context {
			panic(Divergence{})
		}
		j.Skip(max(first.end, j.cursor+1))
		redone = first.end != 0
	default:
		span.start = j.Position()
		j.add(&saved[T]{field, *field}, owner, context)
	}
	span.Owner = owner
	return span, redone
}

// Start starts the work for a key. Whoever finds its result in place must call Recall.
func (j *Journal) Start(owner Owner, context Context) Span {
	span := Span{j.cursor, owner}
	if !j.replaying {
		span.start = j.Position()
		j.add(nil, owner, context)
		j.steps[span.start].starts = true
	}
	return span
}

// End ends a span.
func (j *Journal) End(span Span) {
	switch {
	case j.ignores(span.Owner):
	case j.replaying:
		panic(Divergence{})
	default:
		j.steps[span.start].end = j.Position()
	}
}

// EndAs ends a span that Start began.
func (j *Journal) EndAs(key Key, span Span) {
	j.End(span)
	if !j.replaying {
		j.keyed[key] = span.start
	}
}

// Forget takes back a Start if no step has been taken since, and reports whether it did.
func (j *Journal) Forget(span Span) bool {
	if j.replaying {
		return j.cursor == span.start
	}
	if j.Position() != span.start+1 {
		return false
	}
	j.steps = j.steps[:span.start]
	return true
}

// Recall redoes the work for a key if it has been undone, and reports whether it did.
func (j *Journal) Recall(key Key, context Context) bool {
	start, recorded := j.keyed[key]
	if !recorded || j.steps[start].done {
		return false
	}
	first := j.next(start)
	if first == nil || j.cursor != start || first.context != context {
		panic(Divergence{})
	}
	j.Skip(first.end)
	return true
}
