package graph

import (
	"gob/graph/cache"
	"gob/graph/digest"
	"gob/graph/internal/flat"
)

// Retain stores with the action's result what Recall is to give after the next edit.
func (t *Task) Retain(record []byte) { t.record = record }

func recordKey(ref cache.Ref) digest.Digest {
	return digest.Of(flat.Bytes([]cache.Ref{ref})).With("record")
}

// Recall reports whether nothing but its Source has changed since the action's last result, and if so gives what
// that run retained, if anything. The bytes are read-only, and valid until the build is closed.
func (t *Task) Recall() (record []byte, edited bool) {
	a := t.action
	e := t.build.lastResult(a)
	if e == nil {
		return nil, false
	}
	table := e.table()
	for _, u := range e.uses {
		then, now := table.rows[u.row()].Digest, table.now(u.row(), t.Recorder)
		if then != now.Digest && now.Name != a.Source {
			return nil, false
		}
	}
	record, _ = a.tier.store.Get(recordKey(e.ref))
	return record, true
}

// Explain adds to the reason that Options.Explain gives for running the action.
func (t *Task) Explain(text string) { t.explanation = text }
