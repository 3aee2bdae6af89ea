package remote

import (
	"time"
)

// An executor keeps track of when it last heard from its server, so that steps stop waiting for one that is slow.

// UntilOverdue says how much longer the server may be silent before steps should no longer count on it.
func (e *Executor) UntilOverdue() time.Duration {
	e.mu.Lock()
	defer e.mu.Unlock()
	switch {
	case e.slow:
		return 0
	case e.underWay == 0:
		return e.endpoint.Patience
	}
	// Some servers say nothing until a job ends, and may be doing all of them at once on few cores.
	const mostPatience = 6
	return min(e.endpoint.Patience+2*e.load, mostPatience*e.endpoint.Patience) - time.Since(e.heard)
}

// Overtaken notes that a step was finished here, although the server had that much of a head start on it.
func (e *Executor) Overtaken(headStart time.Duration) {
	e.mu.Lock()
	slow := headStart >= e.endpoint.Patience && time.Since(e.heard) >= e.endpoint.Patience
	e.slow = e.slow || slow
	e.mu.Unlock()
	if slow {
		e.warnOnce("%s is too slow, so steps no longer wait for it")
	}
}

func (e *Executor) noteProgress() {
	e.mu.Lock()
	defer e.mu.Unlock()
	e.heard, e.slow = time.Now(), false
}

func (e *Executor) countBatch(change int, cost time.Duration) {
	e.mu.Lock()
	defer e.mu.Unlock()
	if e.underWay == 0 {
		e.heard = time.Now()
	}
	e.underWay += change
	e.load += cost
}

func (e *Executor) batchesUnderWay() int {
	e.mu.Lock()
	defer e.mu.Unlock()
	return e.underWay
}

// ping notices a server that has vanished without closing its connections.
func (e *Executor) ping() {
	for {
		select {
		case <-e.ctx.Done():
			return
		case <-time.After(e.endpoint.Patience):
		}
		e.mu.Lock()
		silent := e.underWay > 0 && time.Since(e.heard) >= e.endpoint.Patience
		e.mu.Unlock()
		if silent {
			e.attempt(e.ctx, e.api.Ping)
		}
	}
}
