package graph

import (
	"context"
	"slices"
	"sync"
	"time"

	"gob/graph/jobserver"
	"gob/graph/remote"
	"gob/graph/remote/sandbox"
)

// dispatcher is the state of a build that has an executor. It deals out slots to subtasks.
type dispatcher struct {
	executor   *remote.Executor
	slots      *jobserver.Slots
	cores      int
	packing    chan struct{} // holds a value for each Portable action that has yet to reach its subtask
	states     sandbox.FileStates
	mismatched sync.Map // the programs that meet other files on the workers
	stop       func()
	wake       chan struct{}

	mu sync.Mutex
	// unsent claims are served first and in order. Of the sent, the newest comes first: it has the longest to wait.
	unsent, sent []*claim
	backlog      time.Duration // the cost of the unsent and the granted
}

// claim is a subtask's wish for a slot.
type claim struct {
	cost    time.Duration
	granted chan struct{} // is closed once it has one
	hasSlot bool
	counted bool // in the backlog
}

func newDispatcher(ctx context.Context, executor *remote.Executor, slots *jobserver.Slots, cores int) *dispatcher {
	s := &dispatcher{executor: executor, slots: slots, cores: cores}
	s.packing, s.wake = make(chan struct{}, cores), make(chan struct{}, 1)
	ctx, cancel := context.WithCancel(ctx)
	var dealing sync.WaitGroup
	dealing.Go(func() { s.deal(ctx) })
	s.stop = func() {
		cancel()
		dealing.Wait()
	}
	return s
}

// isWorthSending reports whether work would be done sooner remotely than after what already waits here.
func (s *dispatcher) isWorthSending(cost time.Duration, cheap bool) bool {
	const leastCost = 20 * time.Millisecond
	if !s.executor.Usable() {
		return false
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	wait := s.backlog / time.Duration(s.cores)
	return s.executor.Always() || !cheap && cost >= leastCost && wait >= s.executor.Overhead()
}

func (s *dispatcher) newClaim(cost time.Duration, hasSlot bool) *claim {
	c := &claim{cost: cost, granted: make(chan struct{})}
	if hasSlot {
		s.mu.Lock()
		defer s.mu.Unlock()
		s.grant(c)
	}
	return c
}

func (s *dispatcher) grant(c *claim) {
	c.hasSlot = true
	s.count(c)
	close(c.granted)
}

func (s *dispatcher) count(c *claim) {
	if !c.counted {
		c.counted = true
		s.backlog += c.cost
	}
}

// enter puts a claim in line, or moves it.
func (s *dispatcher) enter(c *claim, sent bool) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if c.hasSlot {
		return
	}
	s.remove(c)
	if sent {
		s.sent = append(s.sent, c)
	} else {
		s.unsent = append(s.unsent, c)
		s.count(c)
	}
	select {
	case s.wake <- struct{}{}:
	default:
	}
}

func (s *dispatcher) remove(c *claim) {
	is := func(other *claim) bool { return other == c }
	s.unsent, s.sent = slices.DeleteFunc(s.unsent, is), slices.DeleteFunc(s.sent, is)
}

// withdraw ends a claim, and gives its slot back.
func (s *dispatcher) withdraw(c *claim) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.remove(c)
	if c.counted {
		s.backlog -= c.cost
	}
	if c.hasSlot {
		s.slots.Release()
	}
}

// deal takes slots for as long as there are claims.
func (s *dispatcher) deal(ctx context.Context) {
	for {
		select {
		case <-ctx.Done():
			return
		case <-s.wake:
		}
		for s.slots.Acquire(ctx) == nil && s.grantNext() {
		}
	}
}

// grantNext gives a slot to the first claim in line, or else back.
func (s *dispatcher) grantNext() bool {
	s.mu.Lock()
	defer s.mu.Unlock()
	var c *claim
	switch {
	case len(s.unsent) > 0:
		c = s.unsent[0]
	case len(s.sent) > 0:
		c = s.sent[len(s.sent)-1]
	default:
		s.slots.Release()
		return false
	}
	s.remove(c)
	s.grant(c)
	return true
}

// beginPacking is what a Portable action waits for in place of a slot. It bounds the work that is done outside slots.
func (t *Task) beginPacking() error {
	select {
	case t.build.dispatcher.packing <- struct{}{}:
		t.packing.Store(true)
		return nil
	case <-t.ctx.Done():
		return t.ctx.Err()
	}
}

func (t *Task) endPacking() {
	if t.packing.Swap(false) {
		<-t.build.dispatcher.packing
	}
}
