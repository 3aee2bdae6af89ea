package graph

import (
	"context"
	"time"

	"gob/graph/digest"
	"gob/graph/inputs"
)

// A Part is work within an Uncached action whose result can be cached all the same, as a compile in a ninja edge can.
// It is looked for in the shared cache if the action is Shared.
type Part struct {
	// These are as in an Action.
	Name, Source string
	Key          []string
	// Files records all that Run looks at, or would have.
	Files *inputs.Recorder
	// Run reports false for outputs that depend on more than that.
	Run func() (outputs []Output, repeatable bool)
}

// RunPart gives a part's outputs, and reports whether they came from a cache. They last until the build is closed.
func (t *Task) RunPart(p *Part) (outputs []Output, cached bool) {
	b := t.build
	a := &Action{Name: p.Name, Source: p.Source, Key: p.Key, Shared: t.action.Shared}
	a.build, a.id, a.tier = b, digest.OfString(p.Name), &b.common
	head, words := b.keyOf(a, digest.Digest{})
	inner := &Task{Recorder: p.Files, ctx: t.ctx, build: b, action: a, worker: t.worker}
	outputs = inner.restorePart(head.Key)
	if outputs != nil {
		return outputs, true
	}
	found := inner.downloadPart(head.Key)
	if found != nil {
		outputs, head.Took = found.outputs, found.took
	} else {
		began, repeatable := time.Now(), false
		outputs, repeatable = p.Run()
		if !repeatable || t.ctx.Err() != nil {
			return outputs, false
		}
		head.Took = time.Since(began)
	}
	a.outputs, a.blobs = outputs, blobsOf(outputs, nil)
	_ = b.whileOpen(func() error {
		if found == nil && a.Shared && b.remote != nil && b.remote.Writes(t.executed.Load()) {
			b.upload(inner, head)
		}
		b.remember(inner, head, words)
		return nil
	})
	return outputs, found != nil
}

// restorePart returns the outputs in the local cache, or nil.
func (t *Task) restorePart(key digest.Digest) []Output {
	e := t.build.lookUp(t.action, key, t.Recorder)
	if e == nil {
		return nil
	}
	outputs := e.outputs()
	for i, blob := range e.blobs {
		var intact bool
		outputs[i].Data, intact = e.tier.store.Read(blob.in(e.ref.Pack))
		if !intact {
			return nil
		}
	}
	table := e.table()
	for _, u := range e.uses {
		t.Record(table.now(u.row(), t.Recorder), false)
	}
	return outputs
}

// downloadPart returns the result in the shared cache, or nil.
func (t *Task) downloadPart(key digest.Digest) *download {
	b := t.build
	if !t.action.Shared || b.remote == nil {
		return nil
	}
	ask := func(ctx context.Context) *download { return b.download(ctx, t, key) }
	return b.askWithinBudget(t.ctx, ask, func(context.Context) bool { return true })
}
