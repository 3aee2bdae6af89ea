package graph

import (
	"time"

	"gob/graph/digest"
	"gob/graph/inputs"
)

// Reads returns the files that an action read, and how long it took, when it last ran in this output folder. It runs
// nothing, and reports false if that result is not in the cache.
func (b *Build) Reads(a *Action) (files []string, took time.Duration, ok bool) {
	b.state.loadHistory()
	last := b.state.history[digest.OfString(a.Name)]
	if last == nil {
		return nil, 0, false
	}
	e := b.lastEntry(last)
	table := e.table()
	if table == nil {
		return nil, 0, false
	}
	for _, u := range e.uses {
		row := table.rows[u.row()]
		if row.Digest != (digest.Digest{}) && (row.Kind == inputs.Content || row.Kind == inputs.Generated) {
			files = append(files, table.name(u.row()))
		}
	}
	return files, e.Took, true
}
