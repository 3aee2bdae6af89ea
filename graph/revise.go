package graph

import (
	"bytes"
	"context"

	"gob/graph/cache"
	"gob/graph/digest"
	"gob/graph/inputs"
	"gob/graph/internal/flat"
)

// Earlier is an action's last result, for Action.Revise. It logged nothing, and of all that it depended on, only the
// contents of some files have changed.
type Earlier struct {
	Outputs []Output
	// Summary is what Run gave to Task.Summarise.
	Summary []byte
	// Texts holds those files as they were. The slices are the same for every action, and outlive the build.
	Texts map[string][]byte

	layer *inputs.Layer
}

// OldText looks a file up in Texts. A generated one may be read by any spelling of its path.
func (e *Earlier) OldText(path string) []byte {
	standard, generated := e.layer.InOutput(path)
	if generated {
		return e.Texts[standard]
	}
	return e.Texts[path]
}

// Summarise stores with the action's result what its Revise will need. Without a summary, that is not called.
// Revise must do so too.
func (t *Task) Summarise(summary []byte) { t.summary = summary }

func summaryKey(ref cache.Ref) digest.Digest {
	return digest.Of(flat.Bytes([]cache.Ref{ref})).With("summary")
}

// lastResult returns the action's entry from the last build here, if it has the same key; or nil.
func (b *Build) lastResult(a *Action) *entry {
	last := b.state.history[a.id]
	if last == nil {
		return nil
	}
	e := a.tier.readEntry(last.Entry)
	if e.table() == nil || e.Key != a.key {
		return nil
	}
	return e
}

// earlier returns what Revise needs and the entry that it comes from, or nil.
func (b *Build) earlier(a *Action, recorder *inputs.Recorder) (*Earlier, *entry) {
	e := b.lastResult(a)
	if e == nil || len(e.log) > 0 {
		return nil, nil
	}
	table := e.table()
	earlier := &Earlier{Texts: map[string][]byte{}, layer: b.layer}
	for _, u := range e.uses {
		then, now := table.rows[u.row()], table.now(u.row(), recorder)
		if then.Digest == now.Digest {
			continue
		}
		if !isFile(now) || now.Name == a.Source || now.Digest == (digest.Digest{}) {
			return nil, nil
		}
		earlier.Texts[now.Name] = b.oldText(then.Digest)
		if earlier.Texts[now.Name] == nil {
			return nil, nil
		}
	}
	summary, intact := a.tier.store.Get(summaryKey(e.ref))
	if !intact || len(earlier.Texts) == 0 {
		return nil, nil
	}
	// Paths from the summary may outlive the build, and the cache's memory does not.
	earlier.Summary, earlier.Outputs = bytes.Clone(summary), e.outputs()
	for i, blob := range e.blobs {
		earlier.Outputs[i].Data, intact = a.tier.store.Read(blob.in(e.ref.Pack))
		if !intact {
			return nil, nil
		}
	}
	return earlier, e
}

func isFile(f *inputs.Fact) bool { return f.Kind == inputs.Content || f.Kind == inputs.Generated }

// oldText returns the text with that digest from the cache, or nil.
func (b *Build) oldText(sum digest.Digest) []byte {
	return b.memos.oldTexts.get(sum, func() []byte {
		text, _ := b.common.store.Get(cache.TextKey(sum))
		return bytes.Clone(text)
	})
}

// revise tries to get an action's result from its last one. If Revise refuses, objection says why.
func (b *Build) revise(ctx context.Context, a *Action, head entryHead, words []byte,
	worker int) (objection, err error) {
	task := b.newTask(ctx, a, worker)
	earlier, e := b.earlier(a, task.Recorder)
	if earlier == nil {
		return nil, nil
	}
	err = b.slots.Acquire(ctx)
	if err != nil {
		return nil, err
	}
	defer b.slots.Release()
	outputs, objection := a.Revise(task, earlier)
	if objection != nil || ctx.Err() != nil {
		return objection, ctx.Err()
	}
	table := e.table()
	for _, u := range e.uses {
		task.Record(table.now(u.row(), task.Recorder), u.loose())
	}
	head.Took = e.Took
	a.revised = true
	return nil, b.whileOpen(func() error { return b.accept(task, outputs, head, words) })
}
