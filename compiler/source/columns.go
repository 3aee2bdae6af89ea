package source

// ShowColumn notes that a program has been told a column of the file at path, which a comment could change. The note
// is the set's, since a later unit may reuse this one's work.
func (m *Map) ShowColumn(path string) { m.set.shown.Store(path, true) }

// ShowsColumns reports whether ShowColumn has been called for path.
func (s *Set) ShowsColumns(path string) bool {
	_, shown := s.shown.Load(path)
	return shown
}
