package graph

import (
	"context"
	"sync"
	"time"

	"gob/graph/digest"
	"gob/graph/remote"
)

// Asking the shared cache costs nothing while every slot is at work. What costs is a slot that stands idle, so that
// time is rationed: a build never loses more than a small budget and the time that its hits have saved.

// idleBudget is how long slots may still stand idle for the shared cache, summed over the slots.
type idleBudget struct {
	mu        sync.Mutex
	left      time.Duration
	abandoned int // look-ups since the last that was answered
}

func (b *idleBudget) add(more time.Duration) {
	b.mu.Lock()
	defer b.mu.Unlock()
	b.left += more
}

// take returns a share of what is left. The caller adds back what it does not use.
func (b *idleBudget) take(shares int) time.Duration {
	b.mu.Lock()
	defer b.mu.Unlock()
	share := max(0, b.left/time.Duration(shares))
	b.left -= share
	return share
}

// count notes how a look-up ended, and returns how many in a row were abandoned.
func (b *idleBudget) count(answered bool) int {
	b.mu.Lock()
	defer b.mu.Unlock()
	b.abandoned++
	if answered {
		b.abandoned = 0
	}
	return b.abandoned
}

// downloadWhileWaiting asks the shared cache while the action waits for a slot. Without a result, it may keep that
// slot.
func (b *Build) downloadWhileWaiting(ctx context.Context, a *Action, key digest.Digest, worker int) (*download, bool) {
	if b.dispatcher != nil && b.dispatcher.executor.Always() {
		return b.download(ctx, b.newTask(ctx, a, worker), key), false
	}
	hasSlot := false
	found := b.askWithinBudget(ctx,
		func(asking context.Context) *download { return b.download(asking, b.newTask(ctx, a, worker), key) },
		func(asking context.Context) bool {
			hasSlot = b.slots.Acquire(asking) == nil
			return hasSlot
		})
	if found != nil && hasSlot {
		b.slots.Release()
	}
	return found, found == nil && hasSlot
}

// askWithinBudget runs a look-up. If awaitSlot gets a slot before the answer comes, that stands idle.
func (b *Build) askWithinBudget(ctx context.Context, ask func(context.Context) *download,
	awaitSlot func(context.Context) bool) *download {
	asking, stop := context.WithCancel(ctx)
	defer stop()
	answer := make(chan *download, 1)
	go func() {
		var found *download
		_ = catch(func() { found = ask(asking) }) // then it is a miss
		answer <- found
		stop()
	}()
	answered := !awaitSlot(asking) || b.standIdle(asking)
	stop()
	found := <-answer
	if b.idleBudget.count(answered) > 4*remote.Connections {
		b.remote.Abandon()
	}
	if !answered {
		b.remote.WarnSlow()
	}
	if found != nil {
		b.idleBudget.add(found.took)
	}
	return found
}

// standIdle waits for the end of a look-up for as long as the budget lasts, and reports whether it came.
func (b *Build) standIdle(asking context.Context) bool {
	const leastWait = time.Millisecond
	for {
		share := b.idleBudget.take(b.cores)
		began := time.Now()
		select {
		case <-asking.Done():
			b.idleBudget.add(max(0, share-time.Since(began)))
			return true
		case <-time.After(share):
		}
		if share < leastWait {
			return false
		}
	}
}
