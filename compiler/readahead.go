package compiler

import (
	"sync"
	"sync/atomic"

	"gob/compiler/diag"
	"gob/compiler/preprocessor"
	"gob/compiler/source"
	"gob/compiler/token"
)

// chunksAhead covers the time for which another worker may be busy with a batch of functions.
const chunksAhead = 6

// chunk is some of a unit's tokens, with the state in which making them left the preprocessor.
type chunk struct {
	tokens    []token.Token
	positions *source.Map
	reporter  *diag.Reporter
	reported  bool
}

// readAhead gives the parser its tokens. Once a unit proves large, idle workers preprocess ahead of the parser.
//
// The preprocessor then has its own positions and reporter, which the parser's follow chunk by chunk, so the parser
// sees just what it would have seen alone. A message from the preprocessor would have to count towards the parser's
// limits, so it ends the run instead, and the unit is compiled again without reading ahead.
type readAhead struct {
	unit      *preprocessor.Unit
	positions *source.Map
	reporter  *diag.Reporter
	pool      Pool
	buffers   *freeList[chunk]

	given    int
	current  *chunk
	ready    chan *chunk // nil until a worker has been found
	invalid  bool
	helping  atomic.Bool
	helper   sync.WaitGroup
	mutex    sync.Mutex // over unit, and over sending to ready
	finished bool
}

// Next is preprocessor.Unit.Next.
func (r *readAhead) Next() []token.Token {
	r.given++
	if r.ready == nil {
		if r.given <= 2 || r.pool == nil || !r.start() {
			return r.unit.Next()
		}
	}
	if r.current != nil {
		r.buffers.put(r.current)
	}
	if len(r.ready) == 0 {
		r.fill(1)
	}
	r.current = <-r.ready
	if r.current == nil {
		return nil
	}
	if len(r.ready) < chunksAhead/2 {
		r.recruit()
	}
	r.positions.Follow(r.current.positions)
	r.reporter.Follow(r.current.reporter)
	if r.current.reported {
		r.invalid = true
		r.reporter.Fatalf(source.NoPos, "the preprocessor has a message")
	}
	return r.current.tokens
}

func (r *readAhead) start() bool {
	r.mutex.Lock()
	defer r.mutex.Unlock()
	if !r.recruit() {
		return false
	}
	r.unit.Positions = r.positions.Fork()
	r.unit.Reporter = r.reporter.Fork(r.unit.Positions)
	r.ready = make(chan *chunk, chunksAhead)
	return true
}

func (r *readAhead) recruit() bool {
	if r.helping.Swap(true) {
		return true
	}
	r.helper.Add(1)
	done := func() {
		r.helping.Store(false)
		r.helper.Done()
	}
	started := r.pool.TryGo(func() {
		defer done()
		for r.fill(chunksAhead) {
		}
	})
	if !started {
		done()
	}
	return started
}

// fill makes one more chunk if fewer than want are ready, and reports whether it did.
func (r *readAhead) fill(want int) bool {
	r.mutex.Lock()
	defer r.mutex.Unlock()
	if r.finished || len(r.ready) >= want {
		return false
	}
	r.finished = true // and so it stays after a panic
	defer func() {
		if r.finished {
			close(r.ready)
		}
	}()
	tokens := r.unit.Next()
	if tokens == nil {
		return false
	}
	c := r.buffers.get()
	c.tokens, c.positions = append(c.tokens[:0], tokens...), r.unit.Positions.Fork()
	c.reporter, c.reported = r.unit.Reporter.Fork(c.positions), r.unit.Reporter.Count() > 0
	r.ready <- c
	r.finished = false
	return true
}

// stop waits until no other worker uses the unit.
func (r *readAhead) stop() { r.helper.Wait() }
