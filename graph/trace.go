package graph

import (
	"cmp"
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"sync"
	"time"

	"gob/graph/remote"
	"gob/internal/disk"
	"gob/internal/secret"
)

// The rows of a trace besides the workers'.
const (
	mainThread   = -1
	criticalPath = -2
)

// trace collects spans in Chrome's trace event format. A nil trace collects nothing.
type trace struct {
	began      time.Time
	mu         sync.Mutex
	events     []traceEvent
	actions    map[*Action]traceEvent
	remoteArgs map[*Action]map[string]string // the arguments of remote steps
}

type traceEvent struct {
	Name     string            `json:"name"`
	Phase    string            `json:"ph"`
	Start    float64           `json:"ts"` // microseconds
	Duration float64           `json:"dur"`
	Process  int               `json:"pid"`
	Thread   int               `json:"tid"`
	Args     map[string]string `json:"args,omitempty"`
}

func microseconds(d time.Duration) float64 { return float64(d) / float64(time.Microsecond) }

func (t *trace) now() float64 { return microseconds(time.Since(t.began)) }

func threadID(worker int) int { return worker - criticalPath + 1 }

func (t *trace) span(worker int, name string) (end func()) { return t.begin(worker, name, nil) }

func (t *trace) action(worker int, a *Action) (end func()) { return t.begin(worker, a.Name, a) }

func (t *trace) begin(worker int, name string, a *Action) (end func()) {
	if t == nil {
		return func() {}
	}
	event := traceEvent{Name: name, Phase: "X", Start: t.now(), Process: 1, Thread: threadID(worker)}
	return func() {
		event.Duration = t.now() - event.Start
		t.mu.Lock()
		defer t.mu.Unlock()
		if a != nil {
			if t.actions == nil {
				t.actions = map[*Action]traceEvent{}
			}
			event.Args = map[string]string{"status": a.status.String()}
			maps.Copy(event.Args, t.remoteArgs[a])
			t.actions[a] = event
		}
		t.events = append(t.events, event)
	}
}

// remote adds the stages of an action that ran on the executor. Those that the client cannot see are laid end to end.
func (t *trace) remote(worker int, a *Action, outcome *remote.Outcome) {
	if t == nil {
		return
	}
	timing := &outcome.Timing
	args := map[string]string{
		"remote": cmp.Or(timing.Worker, "yes"), "steps in batch": fmt.Sprint(timing.Jobs),
		"bytes uploaded": fmt.Sprint(timing.Uploaded), "bytes downloaded": fmt.Sprint(timing.Downloaded),
	}
	defer t.annotate(a, args)
	t.mu.Lock()
	defer t.mu.Unlock()
	start := timing.Began.Sub(t.began)
	stage := func(name string, took time.Duration) {
		args[name+" ms"] = fmt.Sprintf("%.1f", microseconds(took)/1000)
		t.events = append(t.events, traceEvent{
			Name: "remote " + name, Phase: "X", Start: microseconds(start), Duration: microseconds(took),
			Process: 1, Thread: threadID(worker),
		})
		start += took
	}
	stage("batch", timing.Gather)
	stage("upload", timing.Upload)
	stage("queue", timing.Queue)
	stage("fetch", timing.Fetch)
	stage("run", timing.Run)
	stage("download", timing.Download)
}

// annotate sets the further arguments of an action's event.
func (t *trace) annotate(a *Action, args map[string]string) {
	if t == nil {
		return
	}
	t.mu.Lock()
	defer t.mu.Unlock()
	if t.remoteArgs == nil {
		t.remoteArgs = map[*Action]map[string]string{}
	}
	t.remoteArgs[a] = args
}

// Span marks a stage of planning in the trace, until the returned function is called.
func (b *Build) Span(name string) (end func()) { return b.trace.span(mainThread, name) }

func (b *Build) writeTrace() error {
	err := b.RefuseInput(b.options.Trace)
	if err != nil {
		return err
	}
	return b.trace.write(b.options.Trace, b.actions, b.options.Secrets)
}

// write adds the critical path, the chain of actions each of which was the last that the next one waited for.
func (t *trace) write(path string, actions []*Action, secrets *secret.Set) error {
	t.mu.Lock()
	defer t.mu.Unlock()
	events := t.events
	for len(actions) > 0 {
		end := func(a *Action) float64 { return t.actions[a].Start + t.actions[a].Duration }
		last := actions[0]
		for _, a := range actions {
			if end(a) > end(last) {
				last = a
			}
		}
		event, ok := t.actions[last]
		if ok {
			event.Thread = threadID(criticalPath)
			events = append(events, event)
		}
		actions = slices.Concat(last.Deps, last.After)
	}
	named := map[int]bool{}
	for i, event := range events {
		events[i].Name = secrets.Hide(event.Name)
		if named[event.Thread] {
			continue
		}
		named[event.Thread] = true
		name := fmt.Sprint("worker ", event.Thread-threadID(0)+1)
		switch event.Thread {
		case threadID(mainThread):
			name = "main"
		case threadID(criticalPath):
			name = "critical path"
		}
		events = append(events, traceEvent{
			Name: "thread_name", Phase: "M", Process: 1, Thread: event.Thread, Args: map[string]string{"name": name},
		})
	}
	text, err := json.Marshal(map[string][]traceEvent{"traceEvents": events})
	if err != nil {
		return err
	}
	return disk.WriteInPlace(path, text)
}
