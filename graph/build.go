package graph

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"math"
	"os"
	"sync"
	"sync/atomic"
	"time"

	"github.com/sourcegraph/conc"

	"gob/graph/cache"
	"gob/graph/digest"
	"gob/graph/inputs"
	"gob/graph/jobserver"
	"gob/graph/remote"
	"gob/internal/disk"
	"gob/internal/parallel"
	"gob/internal/secret"
)

// Options configure a build. Paths are relative to the working folder, which is the project's root.
type Options struct {
	// Out is the output folder. The build creates it, locks it and keeps its own state in it.
	Out string
	// Request holds all that the plan depends on besides recorded inputs: command, targets, platforms, profile,
	// variables.
	Request []string
	// Cache is the cache folder; by default cache.DefaultDir.
	Cache     string
	Jobs      int // by default DefaultJobs
	KeepGoing bool
	// MaxFailures, if set, ends KeepGoing after that many.
	MaxFailures int
	// Unlocked lets builds overlap, as they must when a command starts one. Such a build publishes no outputs.
	Unlocked bool
	DryRun   bool
	Explain  bool   // put reasons in events
	Trace    string // a file to which Close writes a Chrome trace
	// Fingerprint hashes all of a file that can matter to a Fingerprinted action. It is called only for files that
	// have changed, on their old and new text, from any goroutine.
	Fingerprint func(text []byte) [16]byte
	// PlainlyDiffer, if set, is a quick way to tell that two texts have different fingerprints. It may always say no.
	PlainlyDiffer func(old, new []byte) bool
	// Memory, for a series of builds in one process, keeps the files that they read.
	Memory *inputs.Memory
	// Remote names the shared cache and the executor, if any.
	Remote remote.Config
	// Secrets, if set, are kept out of the cache, the shared cache and the trace.
	Secrets *secret.Set
	// Events, if set, is told of progress.
	Events func(Event)
}

// Build is one run over a project. Its methods are for one goroutine at a time.
type Build struct {
	options    Options
	ctx        context.Context // for actions that have to be run again, outside the schedule
	began      time.Time
	tool       digest.Digest
	state      state
	common     tier
	private    tier
	handBack   []func() // the output folder and the cache, to their owners
	remote     *remote.Client
	dispatcher *dispatcher
	executed   atomic.Int64
	idleBudget idleBudget
	cores      int // how many slots there are
	layer      *inputs.Layer
	planning   *inputs.Recorder
	scheduler  scheduler
	slots      *jobserver.Slots
	trace      *trace
	actions    []*Action
	names      map[digest.Digest]struct{}
	memos      memos
	files      generatedFiles
	preparing  sync.Mutex // over making room for a new output
	commands   atomic.Int64
	storing    conc.WaitGroup // of large results, while their dependents go on
	sweeping   sync.Once      // of what killed runs left

	staged     bool // some action has made a Stage
	connected  bool
	upToDate   bool
	complete   bool // Run succeeded
	repeatable bool // no action has failed or was uncached

	// effects is held for reading by whatever changes the output folder or the results. Close takes it for good,
	// since after an interrupt it does not wait for actions.
	scratch sync.Map // of the folders from Task.Scratch that are still there
	effects sync.RWMutex
	closed  bool

	eventLock   sync.Mutex
	done, total int
}

// Open starts a build, first waiting for any other one in the same output folder.
func Open(ctx context.Context, options Options) (*Build, error) {
	b := &Build{options: options, ctx: ctx, began: time.Now(), repeatable: true, names: map[digest.Digest]struct{}{}}
	limit, err := cache.DefaultLimit()
	if err == nil && options.Cache == "" {
		b.options.Cache, err = cache.DefaultDir()
	}
	if err == nil {
		b.tool, err = toolID()
	}
	if err != nil {
		return nil, err
	}
	if options.Trace != "" {
		b.trace = &trace{began: b.began}
	}
	b.openTiers(limit)
	b.handBack = []func(){disk.HandBack(b.options.Cache)}
	if !options.Unlocked {
		b.handBack = append(b.handBack, disk.HandBack(options.Out))
	}
	err = b.state.open(ctx, &options, b.tool, b.notice)
	if err != nil {
		return nil, err
	}
	defer b.trace.span(mainThread, "check for changes")()
	b.upToDate = b.state.check(b.equivalent)
	return b, nil
}

// UpToDate reports whether the last build of this request succeeded and nothing that it looked at or wrote has
// changed. Then there is no need to plan, and note is what that build gave to Close.
func (b *Build) UpToDate() (note []byte, ok bool) { return b.state.note, b.upToDate }

// Inputs returns the recorder through which planning must look at the world.
func (b *Build) Inputs() *inputs.Recorder {
	if b.layer == nil {
		b.layer = inputs.NewLayer(b.options.Out, b.state.snapshot)
		b.layer.Memory = b.options.Memory
		b.common.layer, b.private.layer = b.layer, b.layer
		b.planning = b.layer.NewRecorder(nil, false)
	}
	return b.planning
}

// takeSlots settles how many actions run at once. Under make, unless Jobs is given, its jobserver limits them too.
func (b *Build) takeSlots() {
	b.cores = b.options.Jobs
	if b.options.Jobs <= 0 {
		b.cores = DefaultJobs()
	}
	b.scheduler.jobs = b.cores
	b.slots = jobserver.New(b.cores, os.Getenv("GOB_JOBSERVER") == "fifo")
	if b.options.Jobs <= 0 {
		err := b.slots.Join(os.Getenv("MAKEFLAGS"))
		if err != nil {
			b.notice(err.Error())
		}
	}
}

// Layer returns the layer behind Inputs. All that is observed through it goes into the snapshot.
func (b *Build) Layer() *inputs.Layer {
	b.Inputs()
	return b.layer
}

// Commands counts the outside commands that have been run.
func (b *Build) Commands() int { return int(b.commands.Load()) }

// Run brings the actions and their dependencies up to date. It returns ErrFailed if any failed, and the context's
// error as soon as that is cancelled, after which only Close may be called.
func (b *Build) Run(ctx context.Context, actions ...*Action) error {
	err := b.run(ctx, actions, b.options.DryRun)
	b.complete = err == nil && !b.options.DryRun
	return err
}

// Eval is Run for actions whose outputs planning needs: they run even in a dry run. A check that may fail should
// return its answer as an output, since errors are not cached.
func (b *Build) Eval(ctx context.Context, actions ...*Action) error {
	return b.run(ctx, actions, false)
}

func (b *Build) run(ctx context.Context, roots []*Action, dry bool) error {
	actions, err := unfinished(roots)
	b.Inputs()
	if b.slots == nil {
		b.takeSlots()
	}
	b.chooseTiers(actions)
	b.connect(actions)
	if err == nil {
		err = b.adopt(actions)
	}
	if err == nil {
		r := &round{ctx: ctx, maxFailures: 1, perform: func(a *Action, worker int) { b.perform(ctx, a, worker, dry) }}
		if b.options.KeepGoing {
			r.maxFailures = cmp.Or(b.options.MaxFailures, math.MaxInt)
		}
		err = b.scheduler.run(r, actions)
	}
	for _, a := range roots {
		if err == nil && (a.status == Failed || a.status == Pending) {
			err = ErrFailed
		}
	}
	b.repeatable = b.repeatable && err == nil
	return err
}

// adopt makes actions this build's own, and estimates their cost.
func (b *Build) adopt(actions []*Action) error {
	b.state.loadHistory()
	b.eventLock.Lock()
	defer b.eventLock.Unlock()
	for _, a := range actions {
		a.build, a.id = b, digest.OfString(a.Name)
		if a.Run == nil {
			continue
		}
		_, taken := b.names[a.id]
		if taken {
			return fmt.Errorf("two steps are both named %q", a.Name)
		}
		b.names[a.id] = struct{}{}
		b.total++
		b.repeatable = b.repeatable && !a.Uncached
	}
	b.actions = append(b.actions, actions...)
	parallel.ForSystemCalls(len(actions), func(i int) {
		const nanosecondsPerByte = 50
		a := actions[i]
		if a.Cost > 0 {
			a.priority = int64(a.Cost)
		} else if b.state.history[a.id] != nil {
			a.priority = int64(b.state.history[a.id].Took)
		} else if a.Source != "" {
			a.priority = nanosecondsPerByte * b.layer.Size(a.Source)
		}
		// Small actions run in the order of their declaration, in which neighbours read the same folders and files.
		actions[i].priority &^= 1<<18 - 1
	})
	return nil
}

func (b *Build) emit(event Event) {
	b.eventLock.Lock()
	defer b.eventLock.Unlock()
	if event.Kind == Finished {
		b.done++
	}
	event.Done, event.Total = b.done, b.total
	if b.options.Events != nil {
		b.options.Events(event)
	}
}

func (b *Build) notice(message string) { b.emit(Event{Kind: Notice, Message: message}) }

// whileOpen runs an effect unless the build has been closed, and keeps it from closing meanwhile.
func (b *Build) whileOpen(effect func() error) error {
	b.effects.RLock()
	defer b.effects.RUnlock()
	if b.closed {
		return context.Canceled
	}
	return effect()
}

// Close saves what the build has learned, even if it failed, and unlocks the output folder. If the last call of Run
// succeeded, the next build of this request is UpToDate, with this note, until something changes.
func (b *Build) Close(note []byte) error {
	b.effects.Lock()
	b.closed = true
	b.effects.Unlock()
	b.storing.Wait()
	b.removeScratchFolders()
	if b.staged {
		removeStages(b.options.Out)
	}
	busy := b.scheduler.close()
	if b.dispatcher != nil {
		b.dispatcher.stop()
	}
	if b.slots != nil {
		b.slots.Close()
	}

	end := b.trace.span(mainThread, "save")
	saved := make(chan error, 1)
	if b.layer == nil {
		saved <- nil
	} else {
		go func() { saved <- b.saveState(note, busy) }()
	}
	err := cmp.Or(b.common.close(), b.private.close())
	if err != nil {
		b.notice("cannot write to the cache: " + err.Error())
	}
	err = <-saved
	for _, handBack := range b.handBack {
		if b.layer != nil { // or else nothing was made
			handBack()
		}
	}
	b.state.unlock()
	b.disconnect()
	end()
	if b.trace != nil {
		err = errors.Join(err, b.writeTrace())
	}
	return err
}

// Release waits for any actions that an interrupt left running, and frees the memory behind all outputs and inputs.
// Only a process that goes on to further builds needs to call it, after Close.
func (b *Build) Release() {
	b.scheduler.workers.Wait()
	b.common.store.Release()
	b.private.store.Release()
	if b.layer != nil {
		b.layer.Release()
	}
}

func (b *Build) saveState(note []byte, busy bool) error {
	settled := false
	if !busy { // running actions are still adding facts
		b.state.snapshot, settled = b.layer.Snapshot()
	}
	if b.options.DryRun {
		return nil
	}
	err := b.state.saveHistory(b.actions)
	if err != nil || busy {
		return err
	}
	return b.state.saveSnapshot(note, settled && b.complete && b.repeatable)
}

// RefuseInput returns an error if a file that the user wants written is one that the build has read.
func (b *Build) RefuseInput(path string) error {
	_, err := os.Stat(path)
	if err != nil {
		return nil
	}
	snapshot := b.state.snapshot
	if b.layer != nil && !b.closed {
		snapshot, _ = b.layer.Snapshot()
	}
	if snapshot == nil {
		return nil
	}
	for input := range snapshot.Files() {
		if disk.Same(path, input) {
			return fmt.Errorf("will not write %s: it is an input of the build", input)
		}
	}
	return nil
}

// Snapshot returns what the build looked at, after Close. Before that, or if it was interrupted, it is what the last
// build of the request looked at, or nil.
func (b *Build) Snapshot() *inputs.Snapshot { return b.state.snapshot }
