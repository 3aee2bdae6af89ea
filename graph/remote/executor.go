package remote

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"os"
	"sync"
	"sync/atomic"
	"time"
	"weak"

	"gob/graph/digest"
	"gob/graph/remote/reapi"
)

// Executor sends jobs to one server for one build. Its methods may be called from any goroutine.
type Executor struct {
	*health
	executorSettings
	config  Config
	api     *reapi.Client
	program func() (reapi.Blob, error)
	blobs   sync.Map // of weak.Pointer[reapi.Blob] by digest.Digest, since every unit brings the same headers
	turns   chan struct{}
	queue   queue
	pinging sync.Once

	mu       sync.Mutex
	closed   bool
	sending  sync.WaitGroup
	underWay int           // batches
	load     time.Duration // their expected cost
	heard    time.Time     // when the server last finished or began a job, or was given one while it had none
	slow     bool          // it has been overtaken since then
	overhead time.Duration
}

// OpenExecutor prepares an executor, without contacting the server.
func OpenExecutor(ctx context.Context, config Config, warn func(string)) (*Executor, error) {
	const firstOverhead = 100 * time.Millisecond
	settings, err := config.executorSettings()
	if err != nil {
		return nil, err
	}
	return &Executor{
		health: newHealth(ctx, "the executor at "+settings.endpoint.Address, warn), executorSettings: settings,
		config: config, api: reapi.Open(settings.endpoint), turns: make(chan struct{}, settings.jobs),
		overhead: firstOverhead,
		program: sync.OnceValues(func() (reapi.Blob, error) {
			data, err := os.ReadFile("/proc/self/exe")
			return reapi.NewBlob(data), err
		}),
	}, nil
}

// Cache returns the executor's own cache. A fault of either is a fault of both. Close it after the executor.
func (e *Executor) Cache() *Client {
	c := newClient(e.health, e.config, grpcStore{e.api})
	c.executor = e.api
	return c
}

// Always reports whether every step is to be sent, even where that is slower.
func (e *Executor) Always() bool { return e.always }

// Capacity is how many jobs are worth having under way.
func (e *Executor) Capacity() int {
	const usualBatch = 4
	return usualBatch * e.jobs
}

// Usable reports whether the server has not been given up.
func (e *Executor) Usable() bool { return e.ctx.Err() == nil }

// Overhead estimates what sending adds to a job, when a worker is free.
func (e *Executor) Overhead() time.Duration {
	e.mu.Lock()
	defer e.mu.Unlock()
	return e.overhead
}

// Warn says why some steps run here after all, unless the server has cost a warning already.
func (e *Executor) Warn(reason string) {
	e.warnOnce("%s cannot run some steps, so they run here: %s", reason)
}

// Run returns a job's outcome, which may be a refusal, or nil if the server fails or ctx ends. It takes the job's
// Files away.
func (e *Executor) Run(ctx context.Context, job *Job) *Outcome {
	t := &pendingJob{Job: job, ctx: ctx, began: time.Now(), inputs: map[string]reapi.File{}}
	t.done = make(chan *Outcome, 1)
	for path, file := range job.Files {
		blob := e.intern(file.Data)
		t.held = append(t.held, blob)
		t.inputs[placeOf(path)] = reapi.File{Blob: *blob, Executable: file.Executable}
	}
	job.Files = nil
	e.mu.Lock()
	if !e.closed {
		e.sending.Go(func() { e.dispatch(t) })
	}
	e.mu.Unlock()
	select {
	case outcome := <-t.done:
		return outcome
	case <-ctx.Done():
	case <-e.ctx.Done():
	}
	return nil
}

// intern returns the one copy of a file that all waiting jobs share. It is a copy because an upload can outlast the
// mapping that the bytes came from.
func (e *Executor) intern(data []byte) *reapi.Blob {
	key := digest.Of(data)
	known, ok := e.blobs.Load(key)
	if ok {
		blob := known.(weak.Pointer[reapi.Blob]).Value()
		if blob != nil {
			return blob
		}
	}
	blob := new(reapi.NewBlob(bytes.Clone(data)))
	e.blobs.Store(key, weak.Make(blob))
	return blob
}

// dispatch sends a job, unless another call takes it along. Each call takes at least the oldest job that waits, so
// none is left over.
func (e *Executor) dispatch(t *pendingJob) {
	usable := e.attempt(t.ctx, func(ctx context.Context) error {
		capabilities, err := e.api.Capabilities(ctx)
		if err == nil && !capabilities.Executes {
			return errors.New("it is only a cache, which GOB_REMOTE_CACHE would name")
		}
		return err
	})
	if !usable {
		t.done <- nil
		return
	}
	// Batches differ from build to build. Where gob cannot file their results one by one, it counts on the server's
	// own cache of actions.
	t.alone = t.Alone || e.leavesCachingToServer()
	if !t.alone {
		e.queue.add(t)
	}
	select {
	case e.turns <- struct{}{}:
		defer func() { <-e.turns }()
	case <-e.ctx.Done():
		return
	}
	batch := []*pendingJob{t}
	if !t.alone {
		batch = e.queue.take(e.jobs, e.batchesUnderWay)
	}
	if len(batch) > 0 {
		e.send(batch)
	}
}

func (e *Executor) leavesCachingToServer() bool {
	elsewhere := e.config.URL != "" && e.config.URL != e.config.Executor
	if elsewhere {
		return !e.config.Write
	}
	return e.config.ReadOnly || e.api.ReadOnly()
}

// send runs a batch for as long as somebody waits for one of its jobs.
func (e *Executor) send(batch []*pendingJob) {
	ctx, cancel := context.WithCancel(context.Background())
	defer cancel()
	var waiting atomic.Int64
	waiting.Store(int64(len(batch)))
	var cost time.Duration
	for _, t := range batch {
		cost += t.Cost
		defer context.AfterFunc(t.ctx, func() {
			if waiting.Add(-1) == 0 {
				cancel()
			}
		})()
	}
	e.pinging.Do(func() { go e.ping() })
	e.countBatch(1, cost)
	defer e.countBatch(-1, -cost)
	outcomes := make([]*Outcome, len(batch))
	succeeded := e.attempt(ctx, func(ctx context.Context) error { return e.execute(ctx, batch, outcomes) })
	for i, t := range batch {
		if !succeeded {
			t.done <- nil
			continue
		}
		if outcomes[i].Lasting {
			e.Warn(fmt.Sprintf("%.300q", outcomes[i].Refusal))
		}
		t.done <- outcomes[i]
	}
}

// Close waits until the server has been told of the jobs that nobody waits for. Their contexts must have ended.
func (e *Executor) Close() {
	e.mu.Lock()
	e.closed = true
	e.mu.Unlock()
	e.sending.Wait()
}

// Disconnect is for after Close, unless the executor's Cache is closed instead.
func (e *Executor) Disconnect() {
	e.stop()
	e.api.Close()
}
