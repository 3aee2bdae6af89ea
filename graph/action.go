// Package graph runs a graph of actions in parallel and caches their results. It knows nothing of C.
//
// An action's result is determined by its name, its key, the outputs of its dependencies and whatever it looked at
// through its Task. If an earlier result matches in all of these, the action does not run; and when it does run but
// gives the same outputs, its dependents do not. A build goes:
//
//	build, err := graph.Open(ctx, options)
//	if note, ok := build.UpToDate(); !ok { // nothing to plan when nothing changed
//		actions := plan(build.Inputs())    // may call build.Eval
//		err = build.Run(ctx, actions...)
//	}
//	build.Close(note)
package graph

import (
	"context"
	"io/fs"
	"sync"
	"sync/atomic"
	"time"

	"gob/graph/cache"
	"gob/graph/digest"
	"gob/graph/inputs"
)

// Action is one step of a build. It belongs to one Build, and must not change once it has been handed to it.
type Action struct {
	// Name is shown to the user, and is unique in the project: "compile amd64/debug/app src/x.c".
	Name string
	// Key holds every setting besides Name that the result depends on, such as flags. Explanations quote its words.
	// Actions with equal keys share the storage, so leave out what Name says.
	Key []string
	// Deps finish first, and the result depends on their outputs, which Run may take from Outputs.
	Deps []*Action
	// After finish first too, but count only as far as Run reads their files. An action sees a file in the output
	// folder only if something that it waits for, directly or not, generated it.
	After []*Action
	// Source is a file whose size estimates the work, so that the longest actions start first. Optional.
	Source string
	// Cost is the expected duration, for a caller that knows better.
	Cost time.Duration
	// Fingerprinted makes Task.ReadFile depend only on Options.Fingerprint of a file, unless its log may quote it.
	Fingerprinted bool
	// Shared results are looked for in the shared cache, and uploaded to it. It is for work that takes longer than
	// asking.
	Shared bool
	// Bulky results are large for the work that they take. They are shared only beside an executor, so that a new
	// checkout need run nothing, and an edit neither uploads nor waits for one. Only the first large file that such an
	// action publishes is cached.
	Bulky bool
	// Portable actions do their work through Offload or Exec, and so may use a remote executor.
	Portable bool
	// Cheap ones are worth sending only if the user asks for all to be sent.
	Cheap bool
	// Local results stay in this checkout, for an action that may depend on more than gob can record.
	Local bool
	// Secret results, and all that follow from them, are kept in the output folder and never in a cache that others
	// read. An action whose Name or Key holds one of Options.Secrets is Secret without saying so.
	Secret bool
	// Chore marks housekeeping, which users need not hear of unless it fails.
	Chore bool
	// Uncached actions run in every build.
	Uncached bool
	// Pool, if set, limits how many of its actions run at once.
	Pool *Pool
	// Run does the work. Without it the action only groups its dependencies, and no event mentions it.
	Run func(*Task) ([]Output, error)
	// Revise, if set, is tried first when only files other than Source have been edited. It must give just what Run
	// would, which must have nothing to log, or else an error that completes "x changed, and ...".
	Revise func(*Task, *Earlier) ([]Output, error)

	node
	result
}

// Output is a blob that an action made.
type Output struct {
	// Path is where the file is published, atomically, before dependents start; it lies in the output folder.
	// Without it the blob lives only in memory and in the cache.
	Path string
	Data []byte
	// Mode is 0 for a plain file, Executable, or fs.ModeSymlink with the link's target in Data.
	Mode fs.FileMode
	// Fleeting keeps a blob out of the cache, because Run makes it again in less time than storing it would take.
	// It is for one that is seldom wanted by a later build.
	Fleeting bool
	// Lasts says that Data stays valid after the build is closed.
	Lasts bool
}

// Executable is the Mode of a program.
const Executable fs.FileMode = 0o111

// Status says what became of an action.
type Status uint8

// The statuses.
const (
	Pending  Status = iota // not reached, or a dependency failed
	UpToDate               // same result as in the last build
	Restored               // taken from the cache
	Kept                   // given by Revise
	Ran
	WouldRun // in a dry run
	Failed
)

func (s Status) String() string {
	return [...]string{"pending", "up-to-date", "restored", "kept", "ran", "would-run", "failed"}[s]
}

// result is what a finished action leaves.
type result struct {
	build      *Build
	id         digest.Digest // of the name
	key        digest.Digest // as in entryHead
	tier       *tier
	status     Status
	err        error
	log        []byte
	outputs    []Output
	blobs      []blob        // parallel to outputs
	digest     digest.Digest // of all outputs
	changed    bool          // the digest is not the last build's
	downloaded bool          // from the shared cache; otherwise it is handled as if it had run
	revised    bool          // likewise handled
	rewritten  bool          // a restored file had to be written
	entry      cache.Ref
	fetch      sync.Once // fills in the Data of restored outputs
	lost       error     // why that failed
	took       time.Duration
}

// Status returns what became of the action, once Run or Eval has returned.
func (a *Action) Status() Status { return a.status }

// Err returns why the action failed.
func (a *Action) Err() error { return a.err }

// Outputs returns a finished action's outputs. The bytes are read-only, and valid until the build is closed.
func (a *Action) Outputs() ([]Output, error) {
	if a.status == Restored && !a.downloaded || a.status == UpToDate {
		a.fetch.Do(func() { a.lost = a.build.fetchOutputs(a) })
	}
	return a.outputs, a.lost
}

// Measure describes one of a finished action's outputs, without fetching it.
func (a *Action) Measure(output int) (sum digest.Digest, size int) {
	return a.blobs[output].Digest, int(a.blobs[output].Size)
}

// Task is an action's access to the world while it runs. All that it reads must go through the Recorder.
type Task struct {
	*inputs.Recorder
	ctx    context.Context
	build  *Build
	action *Action
	worker int

	// hasSlot is false for a Portable action, which may hold a place among those that are packing instead.
	hasSlot bool
	// These are from Summarise, Retain and Explain.
	summary      []byte
	expectsEdits bool
	explanation  string
	quoted       []string // nil unless Quote was called
	packing      atomic.Bool
	// These say what became of its subtasks.
	executed, cached, givenUp atomic.Bool
	commands                  atomic.Int64

	mu       sync.Mutex
	worked   time.Duration // by its subtasks, without their waits
	log      []byte
	panicked error
	unsteady bool // an input changed while a command was reading it
}

// Context is cancelled when the build is interrupted.
func (t *Task) Context() context.Context { return t.ctx }

// Write adds to the action's log: warnings and errors for the user. It is shown again when the result is restored.
func (t *Task) Write(text []byte) (int, error) {
	t.mu.Lock()
	defer t.mu.Unlock()
	t.log = append(t.log, text...)
	return len(text), nil
}

// Quote says that the log shows the comments and columns of no files but these, so that the rest stay Fingerprinted.
func (t *Task) Quote(paths []string) { t.quoted = paths }

// TryGo runs work on an idle worker, or returns false if there is none. Run must wait for it before returning.
// A panic in work fails the action.
func (t *Task) TryGo(work func()) bool {
	if t.build.scheduler.idle.Load() == 0 || !t.build.slots.TryAcquire() {
		return false
	}
	lent := t.build.scheduler.lend(func(worker int) {
		defer t.build.slots.Release()
		defer t.build.trace.span(worker, t.action.Name)()
		err := catch(work)
		if err != nil {
			t.mu.Lock()
			defer t.mu.Unlock()
			t.panicked = err
		}
	})
	if !lent {
		t.build.slots.Release()
	}
	return lent
}

// Span marks a stage of the action in the trace, until the returned function is called.
func (t *Task) Span(name string) (end func()) { return t.build.trace.span(t.worker, name) }

// Get returns what an earlier build by this same gob stored under key, for caching parts of an action.
// The bytes are read-only, and valid until the build is closed.
func (t *Task) Get(key [16]byte) ([]byte, bool) {
	return t.action.tier.store.Get(t.build.tool.Then(digest.Of(key[:])))
}

// Put stores data under key for later builds. It does not keep the slice.
func (t *Task) Put(key [16]byte, data []byte) {
	t.action.tier.store.Put(t.build.tool.Then(digest.Of(key[:])), data)
}

// EventKind says what an Event reports.
type EventKind uint8

// The kinds of events.
const (
	Started  EventKind = iota // an action really begins to run
	Finished                  // an action has its status, whether it ran or not
	Notice                    // Message is for the user: a wait for another build, a cache that cannot be written
)

// Event reports progress. Events are delivered one at a time.
type Event struct {
	Kind        EventKind
	Action      *Action
	Status      Status
	Err         error  // when Failed
	Log         []byte // what it wrote to its Task; empty when UpToDate
	Message     string // with Options.Explain, why the action runs or would run
	Took        time.Duration
	Done, Total int // actions so far
}
