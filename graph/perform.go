package graph

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"slices"
	"time"

	"gob/graph/digest"
	"gob/graph/inputs"
	"gob/internal/parallel"
)

// perform gives an action its status: from the cache if possible, and else by running it.
func (b *Build) perform(ctx context.Context, a *Action, worker int, dry bool) {
	event := Event{Kind: Finished, Action: a}
	defer b.trace.action(worker, a)()
	panicked := catch(func() { event.Message, a.err = b.resolve(ctx, a, worker, dry) })
	if panicked != nil {
		a.err = panicked
	}
	if a.err != nil {
		a.status = Failed
	} else if a.revised {
		a.status = Kept
	} else if a.downloaded || a.rewritten {
		a.status = Restored
	}
	if a.Run == nil || a.status == Pending || ctx.Err() != nil {
		return
	}
	event.Status, event.Err = a.status, a.err
	if a.status != UpToDate {
		event.Log = a.log
	}
	if a.status == Ran {
		event.Took = a.took
	}
	_ = b.whileOpen(func() error {
		b.emit(event)
		return nil
	})
}

// resolve tries the cheapest source of a result first: the local cache, the last result revised, the shared cache, and
// last running the action. Its key covers gob itself, the action's name and words, and the outputs of its
// dependencies. What it will read is unknown until it runs, so each cached entry lists its own reads, and counts only
// if they are all unchanged.
func (b *Build) resolve(ctx context.Context, a *Action, worker int, dry bool) (reason string, err error) {
	if dry {
		for _, other := range slices.Concat(a.Deps, a.After) {
			if other.status == WouldRun {
				a.status = WouldRun
				return b.reason("it needs the result of " + other.Name), nil
			}
		}
	}
	var depends digest.Digest
	for _, dep := range a.Deps {
		depends = depends.Then(dep.digest)
	}
	if a.Run == nil {
		a.status, a.digest = Ran, depends
		a.changed = slices.ContainsFunc(a.Deps, func(dep *Action) bool { return dep.changed })
		return "", nil
	}
	head, words := b.keyOf(a, depends)
	task := b.newTask(ctx, a, worker)
	if !a.Uncached {
		found := b.lookUp(a, head.Key, task.Recorder)
		if found != nil {
			return "", b.restore(a, found, dry)
		}
	}
	var objection error
	if a.Revise != nil && !dry {
		objection, err = b.revise(ctx, a, head, words, worker)
		if err != nil {
			return "", err
		}
	}
	if b.options.Explain {
		reason = b.explain(a, head, task.Recorder)
		if a.revised {
			reason += " only in what it does not use"
		} else if objection != nil {
			reason += ", and " + objection.Error()
		}
	}
	if a.revised {
		return reason, nil
	}
	hasSlot := false
	if a.Shared && !a.Uncached && b.remote != nil && !dry {
		var found *download
		found, hasSlot = b.downloadWhileWaiting(ctx, a, head.Key, worker)
		if found != nil {
			a.log, a.downloaded = found.task.log, true
			head.Took = found.took
			return "", b.whileOpen(func() error { return b.accept(found.task, found.outputs, head, words) })
		}
	}
	if dry {
		a.status = WouldRun
		return reason, nil
	}
	release, err := task.takeTurn(hasSlot)
	if err != nil {
		return reason, err
	}
	defer release()
	if b.scheduler.givenUp() {
		return reason, nil // it was waiting for its slot when another action failed
	}
	err = b.whileOpen(func() error {
		b.emit(Event{Kind: Started, Action: a, Message: reason})
		return nil
	})
	if err != nil {
		return reason, err
	}
	began := time.Now()
	outputs, err := task.run()
	if task.GivenUp() {
		return reason, nil
	}
	a.log, head.Took = task.log, cmp.Or(task.worked, time.Since(began))
	if err != nil {
		return reason, err
	}
	a.downloaded = task.Cached()
	if reason != "" && task.explanation != "" {
		reason += "; " + task.explanation
	}
	return reason, b.whileOpen(func() error { return b.accept(task, outputs, head, words) })
}

// keyOf settles an action's key, and returns the start of its entry and the text of its words.
func (b *Build) keyOf(a *Action, depends digest.Digest) (entryHead, []byte) {
	if slices.ContainsFunc(a.Key, inputs.NamesProcessor) && !slices.Contains(a.Key, b.layer.Processor()) {
		a.Key = append(slices.Clip(a.Key), b.layer.Processor())
	}
	words := joinWords(a.Key)
	head := entryHead{Words: digest.Of(words), Depends: depends}
	head.Key = b.tool.Then(a.id).Then(head.Words).Then(depends)
	if a.Local {
		head.Key = head.Key.Then(b.state.identity)
	}
	a.key = head.Key
	return head, words
}

// takeTurn waits until an action may begin.
func (t *Task) takeTurn(hasSlot bool) (release func(), err error) {
	b := t.build
	switch {
	case hasSlot:
	case t.action.Portable && b.dispatcher != nil:
		t.hasSlot = false
		return t.endPacking, t.beginPacking()
	default:
		err = b.slots.Acquire(t.ctx)
	}
	return b.slots.Release, err
}

func (b *Build) reason(text string) string {
	if !b.options.Explain {
		return ""
	}
	return text
}

func (b *Build) newTask(ctx context.Context, a *Action, worker int) *Task {
	loose := a.Fingerprinted && b.options.Fingerprint != nil
	recorder := b.layer.NewRecorder((*view)(a), loose)
	return &Task{Recorder: recorder, ctx: ctx, build: b, action: a, worker: worker, hasSlot: true}
}

func (t *Task) run() (outputs []Output, err error) {
	panicked := catch(func() { outputs, err = t.action.Run(t) })
	t.mu.Lock()
	defer t.mu.Unlock()
	if panicked != nil || t.panicked != nil {
		return nil, errors.Join(panicked, t.panicked)
	}
	if t.ctx.Err() != nil {
		return nil, t.ctx.Err() // what an interrupted action returns may be partial
	}
	return outputs, err
}

// accept publishes and stores what an action has just made.
func (b *Build) accept(t *Task, outputs []Output, head entryHead, words []byte) error {
	a := t.action
	a.blobs = blobsOf(outputs, t)
	a.took = head.Took
	a.outputs = outputs
	a.status = Ran
	stored := 0
	for i, output := range outputs {
		if output.Path != "" && a.Bulky && len(output.Data) >= largeOutput && b.state.history[a.id] != nil {
			outputs[i].Fleeting = true
		}
		if !outputs[i].Fleeting {
			stored += len(output.Data)
		}
	}
	b.summarise(a)
	if t.unsteady {
		b.layer.Unsettle()
	}
	if a.Uncached || t.unsteady {
		return b.publish(a, false)
	}
	if a.Shared && !a.downloaded && b.remote != nil && b.remote.Writes(t.executed.Load() || a.Bulky) {
		b.upload(t, head)
	}
	if stored < largeOutput {
		b.remember(t, head, words)
	} else {
		b.storing.Go(func() { b.remember(t, head, words) })
	}
	return b.publish(a, false)
}

// blobsOf hashes outputs, with the help of a pool if there is one and they are many.
func blobsOf(outputs []Output, pool parallel.Pool) []blob {
	blobs := make([]blob, len(outputs))
	parallel.Loop{Pool: pool, Batch: 32}.Run(len(outputs), func(_, i int) {
		output := &outputs[i]
		blobs[i] = blob{Digest: digest.Of(output.Data), Size: uint64(len(output.Data)), Mode: output.Mode}
	})
	return blobs
}

// summarise computes the digest by which dependents know an action's outputs.
func (b *Build) summarise(a *Action) {
	for i, blob := range a.blobs {
		a.digest = a.digest.Then(blob.Digest.Plus(digest.Digest{Lo: uint64(blob.Mode)})).With(a.outputs[i].Path)
	}
	last := b.state.history[a.id]
	a.changed = last == nil || last.Outputs != a.digest
}

func (b *Build) restore(a *Action, e *entry, dry bool) error {
	_ = b.whileOpen(func() error {
		a.status = Restored
		a.entry = e.ref
		a.took = e.Took
		a.log = e.log
		a.blobs = e.blobs
		a.outputs = e.outputs()
		last := b.state.history[a.id]
		if last != nil && last.Entry == e.ref {
			a.status = UpToDate
		}
		b.summarise(a)
		return nil
	})
	if a.status == Pending {
		return context.Canceled
	}
	return b.publish(a, dry)
}

// fetchOutputs reads the blobs of a restored action, which is put off until somebody needs them. If the cache proves
// damaged only now, the action runs after all, and has to give the same outputs, which dependents have counted on.
func (b *Build) fetchOutputs(a *Action) error {
	intact := true
	for i, blob := range a.blobs {
		data, ok := a.tier.store.Read(blob.in(a.entry.Pack))
		if !ok && a.outputs[i].Path != "" {
			data, _ = os.ReadFile(a.outputs[i].Path)
			ok = digest.Of(data) == blob.Digest
		}
		a.outputs[i].Data, intact = data, intact && ok
	}
	if intact {
		return nil
	}
	damaged := a.tier.readEntry(a.entry)
	a.tier.store.Put(damagedKey(a.entry), nil)
	task := b.newTask(b.ctx, a, mainThread)
	outputs, err := task.run()
	if err != nil {
		return fmt.Errorf("%s: %w\n%s", a.Name, err, task.log)
	}
	if !slices.EqualFunc(outputs, a.blobs, func(o Output, old blob) bool { return digest.Of(o.Data) == old.Digest }) {
		b.layer.Unsettle()
		return fmt.Errorf("%s: its cached result is damaged, and it gives another one now; build again", a.Name)
	}
	for i := range outputs {
		a.outputs[i].Data = outputs[i].Data
	}
	return b.whileOpen(func() error {
		if damaged != nil && !task.unsteady {
			b.remember(task, damaged.entryHead, joinWords(a.Key))
		}
		return nil
	})
}
