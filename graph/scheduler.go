package graph

import (
	"container/heap"
	"context"
	"errors"
	"fmt"
	"runtime/debug"
	"slices"
	"strings"
	"sync"
	"sync/atomic"

	"github.com/sourcegraph/conc"

	"gob/internal/parallel"
)

// ErrFailed is returned when actions failed. Events have reported each of them.
var ErrFailed = errors.New("build failed")

// Pool limits how many of some actions run at once.
type Pool struct {
	Depth   int
	running int
	waiting queue
}

type phase uint8

const (
	unseen phase = iota
	visiting
	scheduled
	finished
)

// node is an action's place in the schedule.
type node struct {
	phase          phase
	unfinishedDeps int32
	order          int32
	priority       int64 // the estimated work from its start to the end of the build
	dependents     []*Action
}

// queue is a heap of ready actions: the highest priority first, and among equals the first declared.
type queue []*Action

func (q queue) Len() int { return len(q) }
func (q queue) Less(i, j int) bool {
	return q[i].priority > q[j].priority || q[i].priority == q[j].priority && q[i].order < q[j].order
}
func (q queue) Swap(i, j int) { q[i], q[j] = q[j], q[i] }
func (q *queue) Push(a any)   { *q = append(*q, a.(*Action)) }
func (q *queue) Pop() any {
	last := (*q)[len(*q)-1]
	*q = (*q)[:len(*q)-1]
	return last
}

// scheduler runs actions on a fixed number of workers, and lends the idle ones to running actions.
//
// This is list scheduling by critical path. An action's priority is its own estimated cost plus the highest priority
// among those that wait for it, and a free worker takes the ready action whose priority is highest. So the longest
// chain starts first, and the build does not end with one worker on a long step while the rest have nothing to do.
type scheduler struct {
	jobs    int
	workers conc.WaitGroup
	idle    atomic.Int32 // workers with nothing to do and nothing promised

	mu       sync.Mutex
	wake     sync.Cond
	ready    queue
	lent     []func(worker int)
	started  int // workers
	running  int // actions
	failures int
	round    *round
	closed   bool
}

// round is one call of Run or Eval.
type round struct {
	ctx         context.Context
	perform     func(a *Action, worker int)
	maxFailures int
	done        chan struct{}
}

// unfinished returns the roots and all that they wait for, each after its dependencies, leaving out what is scheduled.
func unfinished(roots []*Action) ([]*Action, error) {
	var order, path []*Action
	var visit func(actions []*Action) error
	visit = func(actions []*Action) error {
		for _, a := range actions {
			if a.phase == visiting {
				var names []string
				for _, member := range append(path[slices.Index(path, a):], a) {
					names = append(names, member.Name)
				}
				return fmt.Errorf("dependency cycle: %s", strings.Join(names, " -> "))
			}
			if a.phase != unseen {
				continue
			}
			a.phase = visiting
			path = append(path, a)
			err := visit(a.Deps)
			if err != nil {
				return err
			}
			err = visit(a.After)
			if err != nil {
				return err
			}
			a.phase = scheduled
			path = path[:len(path)-1]
			order = append(order, a)
		}
		return nil
	}
	err := visit(roots)
	return order, err
}

// run performs actions, which come from unfinished and hold their own cost as their priority.
// When interrupted it returns at once, though actions may still be running.
func (s *scheduler) run(r *round, actions []*Action) error {
	s.mu.Lock()
	s.round = r
	s.failures = 0
	r.done = make(chan struct{})
	s.enqueue(actions)
	s.checkDone()
	s.wake.L = &s.mu
	for ; s.started < s.jobs && len(actions) > 0; s.started++ {
		worker := s.started
		s.idle.Add(1)
		s.workers.Go(func() { s.work(worker) })
	}
	s.wake.Broadcast()
	s.mu.Unlock()
	select {
	case <-r.done:
	case <-r.ctx.Done():
	}
	return r.ctx.Err()
}

// enqueue goes backwards, so that it knows the priorities of all that wait for an action when it reaches that.
func (s *scheduler) enqueue(actions []*Action) {
	for i, a := range slices.Backward(actions) {
		var longest int64
		for _, dependent := range a.dependents {
			longest = max(longest, dependent.priority)
		}
		a.order, a.priority = int32(i), a.priority+longest
		s.block(a, a.Deps)
		s.block(a, a.After)
		if a.unfinishedDeps == 0 {
			heap.Push(&s.ready, a)
		}
	}
}

// block makes a wait for others. It waits for ever for one that failed.
func (s *scheduler) block(a *Action, others []*Action) {
	for _, other := range others {
		if other.phase != finished || other.status == Failed || other.status == Pending {
			a.unfinishedDeps++
			other.dependents = append(other.dependents, a)
		}
	}
}

func (s *scheduler) stopped() bool {
	return s.round == nil || s.failures >= s.round.maxFailures || s.round.ctx.Err() != nil
}

// givenUp reports whether the round starts no more actions.
func (s *scheduler) givenUp() bool {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.stopped()
}

func (s *scheduler) checkDone() {
	if s.running == 0 && (len(s.ready) == 0 || s.stopped()) {
		close(s.round.done)
		s.round, s.ready = nil, nil
	}
}

// next takes the best action that may start now.
func (s *scheduler) next() *Action {
	for len(s.ready) > 0 && !s.stopped() {
		a := heap.Pop(&s.ready).(*Action)
		if a.Pool == nil {
			return a
		}
		if a.Pool.running < a.Pool.Depth {
			a.Pool.running++
			return a
		}
		heap.Push(&a.Pool.waiting, a)
	}
	return nil
}

func (s *scheduler) work(worker int) {
	parallel.ReserveStack()
	s.mu.Lock()
	defer s.mu.Unlock()
	for {
		if len(s.lent) > 0 {
			s.doLentWork(worker)
			continue
		}
		a := s.next()
		switch {
		case a != nil:
			s.doAction(a, worker)
		case s.closed:
			s.idle.Add(-1)
			return
		default:
			s.wake.Wait()
		}
	}
}

// doLentWork releases the lock while it works, as does doAction.
func (s *scheduler) doLentWork(worker int) {
	last := len(s.lent) - 1
	work := s.lent[last]
	s.lent = s.lent[:last]
	s.mu.Unlock()
	work(worker)
	s.mu.Lock()
	s.idle.Add(1)
}

func (s *scheduler) doAction(a *Action, worker int) {
	s.running++
	s.idle.Add(-1)
	perform := s.round.perform
	s.mu.Unlock()
	perform(a, worker)
	s.mu.Lock()
	s.idle.Add(1)
	s.finish(a)
}

func (s *scheduler) finish(a *Action) {
	s.running--
	pool := a.Pool
	if pool != nil {
		pool.running--
		if len(pool.waiting) > 0 {
			heap.Push(&s.ready, heap.Pop(&pool.waiting))
		}
	}
	a.phase = finished
	if a.status == Failed {
		s.failures++
	} else if a.status != Pending {
		for _, dependent := range a.dependents {
			dependent.unfinishedDeps--
			if dependent.unfinishedDeps == 0 {
				heap.Push(&s.ready, dependent)
			}
		}
	}
	for range min(len(s.ready)+len(s.lent)-1, s.jobs) { // this worker takes one itself
		s.wake.Signal()
	}
	s.checkDone()
}

// lend hands work to a worker that has no action to take.
func (s *scheduler) lend(work func(worker int)) bool {
	s.mu.Lock()
	defer s.mu.Unlock()
	if int(s.idle.Load()) <= len(s.ready) {
		return false
	}
	s.idle.Add(-1)
	s.lent = append(s.lent, work)
	s.wake.Signal()
	return true
}

// close lets the workers go, and reports whether some action is still running.
func (s *scheduler) close() (busy bool) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.closed = true
	s.wake.Broadcast()
	return s.running > 0
}

// catch turns a panic into an error. A mapped file that shrinks is a panic too, not the end of the process.
func catch(work func()) (err error) {
	defer debug.SetPanicOnFault(debug.SetPanicOnFault(true))
	defer func() {
		cause := recover()
		if cause != nil {
			err = fmt.Errorf("internal error: %v\n%s", cause, debug.Stack())
		}
	}()
	work()
	return nil
}
