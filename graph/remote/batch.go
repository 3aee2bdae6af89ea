package remote

import (
	"context"
	"maps"
	"slices"
	"sync"
	"time"

	"gob/graph/remote/reapi"
)

// A batch spreads the fixed cost of an action over several jobs, and lets gob's compiler share its work on headers.
// But a worker does a batch alone, so batches stay short unless jobs are waiting anyway.
const (
	batchCost = time.Second
	batchJobs = 32
	// A short batch leaves when no job has come for a pause, which is longer the more batches are under way.
	shortestPause = 25 * time.Millisecond
	longestPause  = 250 * time.Millisecond
	longestGather = time.Second
)

// pendingJob is a job that waits for its outcome.
type pendingJob struct {
	*Job
	ctx    context.Context
	began  time.Time
	inputs map[string]reapi.File
	held   []*reapi.Blob // keeps the inputs interned
	alone  bool
	done   chan *Outcome
}

// queue holds the jobs that are in no batch yet.
type queue struct {
	gathering sync.Mutex // one batch fills at a time
	mu        sync.Mutex
	waiting   []*pendingJob
}

func (q *queue) add(t *pendingJob) {
	q.mu.Lock()
	defer q.mu.Unlock()
	q.waiting = append(q.waiting, t)
}

// take returns the next batch, or none if no job waits. It leaves enough for that many others.
func (q *queue) take(others int, underWay func() int) []*pendingJob {
	q.gathering.Lock()
	defer q.gathering.Unlock()
	for {
		pause := min(longestPause, shortestPause*time.Duration(1+underWay()))
		batch, wait := q.try(others, pause)
		if wait <= 0 {
			return batch
		}
		time.Sleep(min(wait, shortestPause/5))
	}
}

// try gives a batch, or else how long it may still be worth waiting for more jobs.
func (q *queue) try(others int, pause time.Duration) (batch []*pendingJob, wait time.Duration) {
	q.mu.Lock()
	defer q.mu.Unlock()
	q.waiting = slices.DeleteFunc(q.waiting, func(t *pendingJob) bool { return t.ctx.Err() != nil })
	if len(q.waiting) == 0 {
		return nil, 0
	}
	var total time.Duration
	for _, t := range q.waiting {
		total += t.Cost
	}
	first, last := q.waiting[0], q.waiting[len(q.waiting)-1]
	wait = min(pause-time.Since(last.began), longestGather-time.Since(first.began))
	if wait > 0 && total < batchCost && len(q.waiting) < batchJobs {
		return nil, wait
	}
	room := max(batchCost, total/time.Duration(others))
	inputs := map[string]reapi.File{}
	q.waiting = slices.DeleteFunc(q.waiting, func(t *pendingJob) bool {
		if t != first && (t.Cost > room || len(batch) == batchJobs || t.Kind != first.Kind || t.clashes(inputs)) {
			return false
		}
		maps.Copy(inputs, t.inputs)
		batch = append(batch, t)
		room -= t.Cost
		return true
	})
	return batch, 0
}

// clashes reports whether a job needs another file by a name that is taken.
func (t *pendingJob) clashes(inputs map[string]reapi.File) bool {
	for place, own := range t.inputs {
		other, taken := inputs[place]
		if taken && (other.Digest != own.Digest || other.Executable != own.Executable) {
			return true
		}
	}
	return false
}
