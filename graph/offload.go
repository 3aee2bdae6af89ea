package graph

import (
	"cmp"
	"context"
	"errors"
	"time"

	"gob/graph/digest"
	"gob/graph/inputs"
	"gob/graph/remote"
)

// A Portable action starts without a slot, and takes one only for what it does here. Its work runs here at once if a
// slot is free, or if the wait for one is shorter than the round trip. Otherwise it is sent, and goes on waiting for a
// slot, behind all work that was not sent: a slot that has nothing better to do races the executor. So cores stay
// busy, and no server can make a build much slower than it would be alone.

// Subtask is work that may be done on a remote executor. Each function is given a task of its own, which is merged
// into the action's if its result is used.
type Subtask[T any] struct {
	Here func(*Task) (T, error)
	// Pack prepares the work for a worker, or gives no job. Unpack reports false unless the outcome is what Here would
	// give, and otherwise records what Here would record.
	Pack func(*Task) (job *remote.Job, unpack func(*remote.Outcome) (T, bool))
	// Guess is how long it may take, for when no earlier build tells.
	Guess time.Duration
	// Cheap says that packing it is nearly as much work as doing it.
	Cheap bool
}

// ErrGivenUp is the error of work that was still waiting for a slot when another action failed.
var ErrGivenUp = errors.New("the build has been given up")

// Offload does a subtask here or remotely.
func Offload[T any](t *Task, e Subtask[T]) (result T, err error) {
	s := t.build.dispatcher
	if t.hasSlot {
		return e.Here(t)
	}
	cost := cmp.Or(t.action.Cost, e.Guess)
	last := t.build.state.history[t.action.id]
	if t.action.Cost == 0 && last != nil && last.Took > 0 {
		cost = last.Took
	}
	var job *remote.Job
	var unpack func(*remote.Outcome) (T, bool)
	there, stop := t.branch()
	defer stop()
	hasSlot := !s.executor.Always() && t.build.slots.TryAcquire()
	if !hasSlot && s.isWorthSending(cost, e.Cheap) {
		end := t.Span("pack")
		job, unpack = e.Pack(there)
		end()
	}
	t.endPacking()
	r := &race[T]{task: t, there: there, here: e.Here, unpack: unpack, claim: s.newClaim(cost, hasSlot)}
	defer s.withdraw(r.claim)
	if job == nil {
		return r.stayHere()
	}
	job.Cost = cost
	return r.run(job, stop)
}

// branch returns a task for one attempt at part of this one.
func (t *Task) branch() (*Task, context.CancelFunc) {
	ctx, cancel := context.WithCancel(t.ctx)
	return t.build.newTask(ctx, t.action, t.worker), cancel
}

// merge takes over what a branch has read and written.
func (t *Task) merge(branch *Task) {
	for _, use := range branch.Uses() {
		t.Record(use.Fact, use.Loose)
	}
	t.mu.Lock()
	defer t.mu.Unlock()
	t.log = append(t.log, branch.log...)
	t.unsteady = t.unsteady || branch.unsteady
	t.panicked = errors.Join(t.panicked, branch.panicked)
	t.worked += branch.worked
}

// race is one subtask under way.
type race[T any] struct {
	task, there *Task
	here        func(*Task) (T, error)
	unpack      func(*remote.Outcome) (T, bool)
	claim       *claim
}

func (r *race[T]) stayHere() (result T, err error) {
	s := r.task.build.dispatcher
	s.enter(r.claim, false)
	select {
	case <-r.claim.granted:
	case <-r.task.ctx.Done():
		return result, r.task.ctx.Err()
	}
	local, stop := r.task.branch()
	defer stop()
	result, err = r.runHere(local)
	r.task.merge(local)
	return result, err
}

// runHere is for when the claim has been granted.
func (r *race[T]) runHere(local *Task) (result T, err error) {
	if local.build.scheduler.givenUp() {
		r.task.givenUp.Store(true)
		return result, ErrGivenUp
	}
	began := time.Now()
	panicked := catch(func() { result, err = r.here(local) })
	local.worked = time.Since(began)
	return result, errors.Join(err, panicked)
}

func (r *race[T]) run(job *remote.Job, recall func()) (T, error) {
	type answer struct {
		outcome *remote.Outcome
		result  T
	}
	s, sent := r.task.build.dispatcher, time.Now()
	answers := make(chan answer, 1)
	go func() {
		var a answer
		defer func() { answers <- a }()
		outcome := s.executor.Run(r.there.ctx, job)
		usable := false
		switch {
		case outcome == nil:
		case outcome.Refusal != "":
			r.task.KeepHere("on the worker, " + outcome.Refusal)
		case catch(func() { a.result, usable = r.unpack(outcome) }) == nil && usable:
			a.outcome = outcome
		}
	}()

	overdue := time.NewTimer(0)
	defer overdue.Stop()
	for granted := false; !granted; {
		select {
		case <-overdue.C:
			left := s.executor.UntilOverdue()
			if left > 0 && s.executor.Always() {
				overdue.Reset(left)
			} else {
				s.enter(r.claim, true)
			}
		case <-r.claim.granted:
			granted = true
		case a := <-answers:
			if a.outcome == nil {
				return r.stayHere()
			}
			r.task.acceptRemote(r.there, a.outcome)
			return a.result, nil
		}
	}

	local, stop := r.task.branch()
	defer stop()
	headStart := time.Since(sent)
	verdict := make(chan answer, 1)
	go func() {
		a := <-answers
		verdict <- a
		if a.outcome != nil {
			stop()
		}
	}()
	result, err := r.runHere(local)
	select {
	case a := <-verdict:
		if a.outcome != nil {
			r.task.build.commands.Add(-local.commands.Load())
			r.task.givenUp.Store(false)
			r.task.acceptRemote(r.there, a.outcome)
			return a.result, nil
		}
	default:
		s.executor.Overtaken(headStart)
		recall()
		<-verdict // nothing may read files once the action has ended
	}
	r.task.merge(local)
	return result, err
}

func (t *Task) acceptRemote(there *Task, outcome *remote.Outcome) {
	there.worked = outcome.Took
	t.merge(there)
	t.build.trace.remote(t.worker, t.action, outcome)
	if outcome.Cached {
		t.cached.Store(true)
		return
	}
	t.build.commands.Add(there.commands.Load())
	if !t.executed.Swap(true) {
		t.build.executed.Add(1)
	}
}

// KeepHere says in the trace why work that might have gone to the executor is done here.
func (t *Task) KeepHere(reason string) {
	t.build.trace.annotate(t.action, map[string]string{"not remote because": t.build.options.Secrets.Hide(reason)})
}

// Cached reports whether Offload took its result from the executor's cache, so that no work was done.
func (t *Task) Cached() bool { return t.cached.Load() }

// GivenUp reports whether something failed with ErrGivenUp.
func (t *Task) GivenUp() bool { return t.givenUp.Load() }

// HoldsSecret reports whether a text must stay on this machine.
func (t *Task) HoldsSecret(text []byte) bool {
	secrets := t.build.options.Secrets
	return !secrets.Empty() && secrets.In(string(text))
}

// inSlot does work that cannot go elsewhere.
func (t *Task) inSlot(work func(*Task) error) error {
	_, err := Offload(t, Subtask[struct{}]{
		Here: func(t *Task) (struct{}, error) { return struct{}{}, work(t) },
		Pack: func(*Task) (*remote.Job, func(*remote.Outcome) (struct{}, bool)) { return nil, nil },
	})
	return err
}

// foundPaths lists the files and folders that an action has found so far.
func (t *Task) foundPaths() (paths []string) {
	for _, use := range t.Uses() {
		isRead := use.Kind == inputs.Content || use.Kind == inputs.Generated || use.Kind == inputs.Listing
		if isRead && use.Digest != (digest.Digest{}) {
			paths = append(paths, use.Name)
		}
	}
	return paths
}
