package graph

// ExpectEdits says that the action's Source is being edited, and that running it again after an edit costs little.
func (t *Task) ExpectEdits() { t.expectsEdits = true }

// Recall reports whether nothing but its Source has changed since the action's last result.
func (t *Task) Recall() (edited bool) {
	a := t.action
	e := t.build.lastResult(a)
	if e == nil {
		return false
	}
	table := e.table()
	for _, u := range e.uses {
		then, now := table.rows[u.row()].Digest, table.now(u.row(), t.Recorder)
		if then != now.Digest && now.Name != a.Source {
			return false
		}
	}
	return true
}

// Explain adds to the reason that Options.Explain gives for running the action.
func (t *Task) Explain(text string) { t.explanation = text }
