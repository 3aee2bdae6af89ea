package ir

// Arena keeps copies of functions in a few shared buffers.
type Arena struct {
	storage Func
}

// Keep copies f. The copy lasts until Reset, and appending to it harms no other.
func (a *Arena) Keep(f *Func) Func {
	s := &a.storage
	return Func{
		Attributes: f.Attributes,
		Insts:      carve(&s.Insts, f.Insts),
		Where:      carve(&s.Where, f.Where),
		Blocks:     carve(&s.Blocks, f.Blocks),
		Args:       carve(&s.Args, f.Args),
		Slots:      carve(&s.Slots, f.Slots),
		Refs:       carve(&s.Refs, f.Refs),
		Switches:   carve(&s.Switches, f.Switches),
		Cases:      carve(&s.Cases, f.Cases),
		Wides:      carve(&s.Wides, f.Wides),
		Asms:       carve(&s.Asms, f.Asms),
		Clauses:    carve(&s.Clauses, f.Clauses),
		Debug: Debug{
			Line:      f.Line,
			Signature: f.Signature,
			Exit:      f.Exit,
			Files:     carve(&s.Files, f.Files),
			Positions: carve(&s.Positions, f.Positions),
			Scopes:    carve(&s.Scopes, f.Scopes),
			Variables: carve(&s.Variables, f.Variables),
		},
	}
}

// Reset ends the life of all the copies.
func (a *Arena) Reset() { a.storage.Reset() }

// carve copies items to the end of a buffer. A full buffer is left to the copies in it.
func carve[T any](buffer *[]T, items []T) []T {
	if len(*buffer)+len(items) > cap(*buffer) {
		*buffer = make([]T, 0, 2*cap(*buffer)+len(items))
	}
	start := len(*buffer)
	*buffer = append(*buffer, items...)
	return (*buffer)[start:len(*buffer):len(*buffer)]
}
