// Package parallel spreads the iterations of a loop over the calling goroutine and any workers that are idle.
// Iterations start in order but finish in any, so each should write only to a place of its own.
package parallel

import (
	"runtime"
	"sync"
	"sync/atomic"

	"github.com/sourcegraph/conc/panics"
)

// Pool lends idle workers.
type Pool interface {
	// TryGo runs work on an idle worker, or reports false.
	TryGo(work func()) bool
}

// Goroutines is a Pool that always has a worker.
type Goroutines struct{}

// TryGo starts a goroutine.
func (Goroutines) TryGo(work func()) bool {
	go work()
	return true
}

// Limited is a Pool that lends as many goroutines as it has capacity.
type Limited chan struct{}

// TryGo starts a goroutine if there is room.
func (p Limited) TryGo(work func()) bool {
	select {
	case p <- struct{}{}:
		go func() {
			defer func() { <-p }()
			work()
		}()
		return true
	default:
		return false
	}
}

// Loop says who may share a loop. The zero value runs it on the caller alone.
type Loop struct {
	Pool    Pool
	Workers int // the most that may take part, the caller among them; 0 leaves that to the pool
	Batch   int // how many iterations a worker takes at once; 0 means 1
}

// For calls do with each number below count, here and on the idle workers of pool, which may be nil.
func For(pool Pool, count int, do func(i int)) {
	Loop{Pool: pool}.Run(count, func(_, i int) { do(i) })
}

// ForSystemCalls is For on every core, for a function that makes about one system call.
func ForSystemCalls(count int, do func(i int)) {
	const batch = 128 // waking another thread costs about as much as this many calls
	workers := max(1, min(runtime.GOMAXPROCS(0), count/(2*batch)))
	Loop{Pool: Goroutines{}, Workers: workers, Batch: batch}.Run(count, func(_, i int) { do(i) })
}

// Run calls do with each number below count. Calls that overlap get different worker numbers, which are below Workers.
// A panic on any worker is raised again in the caller.
func (l Loop) Run(count int, do func(worker, i int)) {
	batch := max(l.Batch, 1)
	batches := (count + batch - 1) / batch
	workers := batches
	if l.Workers > 0 {
		workers = min(workers, l.Workers)
	}
	if l.Pool == nil || workers <= 1 {
		for i := range count {
			do(0, i)
		}
		return
	}
	var (
		next    atomic.Int64
		pending sync.WaitGroup // counts batches, so nobody waits for a helper that starts late
		catcher panics.Catcher
	)
	pending.Add(batches)
	drain := func(worker int) {
		for {
			start := int(next.Add(1)-1) * batch
			if start >= count {
				return
			}
			catcher.Try(func() {
				for i := start; i < min(start+batch, count); i++ {
					do(worker, i)
				}
			})
			pending.Done()
		}
	}
	for worker := 1; worker < workers; worker++ {
		if !l.Pool.TryGo(func() { drain(worker) }) {
			break
		}
	}
	drain(0)
	pending.Wait()
	catcher.Repanic()
}
