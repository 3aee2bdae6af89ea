package graph

import (
	"context"
	"sync"
	"time"

	"gob/graph/digest"
	"gob/graph/remote"
)

// Asking the shared cache costs nothing while every slot is at work. What costs is a slot that stands idle, so that
// time is rationed: a build never loses more than a small allowance and the time that its hits have saved.

// allowance is how long slots may still stand idle for the shared cache, summed over the slots.
type allowance struct {
	mu        sync.Mutex
	left      time.Duration
	abandoned int // look-ups since the last that was answered
}

func (w *allowance) add(more time.Duration) {
	w.mu.Lock()
	defer w.mu.Unlock()
	w.left += more
}

// take returns a share of what is left. The caller adds back what it does not use.
func (w *allowance) take(shares int) time.Duration {
	w.mu.Lock()
	defer w.mu.Unlock()
	share := max(0, w.left/time.Duration(shares))
	w.left -= share
	return share
}

// count notes how a look-up ended, and returns how many in a row were abandoned.
func (w *allowance) count(answered bool) int {
	w.mu.Lock()
	defer w.mu.Unlock()
	w.abandoned++
	if answered {
		w.abandoned = 0
	}
	return w.abandoned
}

// raceForResult asks the shared cache while the action waits for a slot. Without a result, it may keep that slot.
func (b *Build) raceForResult(ctx context.Context, a *Action, key digest.Digest, worker int) (*download, bool) {
	asking, stop := context.WithCancel(ctx)
	defer stop()
	answer := make(chan *download, 1)
	go func() {
		var found *download
		_ = catch(func() { found = b.download(asking, b.newTask(ctx, a, worker), key) }) // then it is a miss
		answer <- found
		stop()
	}()
	hasSlot := b.slots.Acquire(asking) == nil
	answered := !hasSlot || b.standIdle(asking)
	stop()
	found := <-answer
	if b.allowance.count(answered) > 4*remote.Connections {
		b.remote.Abandon()
	}
	if !answered {
		b.remote.WarnSlow()
	}
	if found == nil {
		return nil, hasSlot
	}
	b.allowance.add(found.took)
	if hasSlot {
		b.slots.Release()
	}
	return found, false
}

// standIdle waits for the end of a look-up for as long as the allowance lasts, and reports whether it came.
func (b *Build) standIdle(asking context.Context) bool {
	const leastWait = time.Millisecond
	slots := b.scheduler.jobs - remote.Connections
	for {
		share := b.allowance.take(slots)
		began := time.Now()
		select {
		case <-asking.Done():
			b.allowance.add(max(0, share-time.Since(began)))
			return true
		case <-time.After(share):
		}
		if share < leastWait {
			return false
		}
	}
}
