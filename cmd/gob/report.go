package main

import (
	"bufio"
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"strings"
	"sync"
	"time"

	"github.com/kballard/go-shellquote"
	"github.com/schollz/progressbar/v3"
	"golang.org/x/term"

	"gob/config"
	"gob/graph"
	"gob/graph/plan"
	"gob/internal/secret"
)

// progressDelay is how long a build runs before it shows a bar, and progressPace how often output is refreshed.
const (
	progressDelay = 200 * time.Millisecond
	progressPace  = 50 * time.Millisecond
)

// A reporter tells the user what a build does. Everything but JSON goes to standard error.
type reporter struct {
	flags            *buildFlags
	secrets          *secret.Set
	began            time.Time
	terminal, colour bool
	// moved is set while the user has yet to be told that paths start from another folder.
	moved bool

	mu           sync.Mutex
	text, events *bufio.Writer
	timer        *time.Timer
	bar          *progressbar.ProgressBar
	done, total  int
	// planning counts the steps that planning ran, which the build does not count again.
	planning int
	current  string
	tests    map[*graph.Action]*plan.TestCase
	statuses map[graph.Status]int
	// executed counts the steps that ran on a remote executor.
	executed int
	// outcome replaces the usual words of the last line.
	outcome string
}

func newReporter(flags *buildFlags) *reporter {
	r := &reporter{
		flags: flags, began: time.Now(), text: bufio.NewWriter(os.Stderr), events: bufio.NewWriter(os.Stdout),
		tests: map[*graph.Action]*plan.TestCase{}, statuses: map[graph.Status]int{}, secrets: &secret.Set{},
	}
	r.terminal, r.colour = terminal()
	return r
}

// expect is called between planning and building.
func (r *reporter) expect(tests []*plan.TestCase) {
	r.mu.Lock()
	defer r.mu.Unlock()
	r.planning = r.done
	for _, test := range tests {
		r.tests[test.Action] = test
	}
}

// refresh runs every progressPace once there have been events. Output waits for it, which spares a system call a step.
func (r *reporter) refresh() {
	r.mu.Lock()
	defer r.mu.Unlock()
	if r.timer == nil {
		return
	}
	if r.terminal && time.Since(r.began) > progressDelay && r.done < r.total {
		if r.bar == nil {
			r.bar = progressbar.NewOptions(r.total, progressbar.OptionSetWriter(r.text),
				progressbar.OptionSetWidth(20), progressbar.OptionShowCount(),
				progressbar.OptionSetPredictTime(false), progressbar.OptionSetElapsedTime(false),
				progressbar.OptionShowDescriptionAtLineEnd())
		}
		width, _, _ := term.GetSize(int(os.Stderr.Fd()))
		r.bar.ChangeMax(r.total)
		r.bar.Describe(fmt.Sprintf("%.*s", max(0, width-48), r.secrets.Hide(r.current)))
		_ = r.bar.Set(r.done)
	}
	r.flush()
	r.timer.Reset(progressPace)
}

func (r *reporter) flush() {
	_ = r.text.Flush()
	_ = r.events.Flush()
}

// printf writes whole lines, above the bar if there is one.
func (r *reporter) printf(format string, args ...any) {
	if r.bar != nil {
		_ = r.bar.Clear()
	}
	_, _ = r.text.WriteString(r.secrets.Hide(fmt.Sprintf(format, args...)))
}

// hideProgress ends the bar, before something else is written.
func (r *reporter) hideProgress() {
	r.mu.Lock()
	defer r.mu.Unlock()
	if r.timer != nil {
		r.timer.Stop()
	}
	r.printf("")
	r.timer, r.bar = nil, nil
	r.flush()
}

func (r *reporter) notice(message string) {
	r.mu.Lock()
	defer r.mu.Unlock()
	r.printf("gob: %s\n", message)
	r.emit(struct {
		Event   string `json:"event"`
		Message string `json:"message"`
	}{"notice", r.secrets.Hide(message)})
	r.flush()
}

func (r *reporter) emit(event any) {
	if r.flags.json {
		encoder := json.NewEncoder(r.events)
		encoder.SetEscapeHTML(false)
		_ = encoder.Encode(event)
	}
}

// show prints diagnostics or a program's output.
func (r *reporter) show(text string) {
	if text == "" {
		return
	}
	if r.moved {
		// Editors follow this line of make's to find the files.
		root, _ := os.Getwd()
		r.printf("gob: Entering directory '%s'\n", root)
		r.moved = false
	}
	if !r.colour {
		text = withoutColour(text)
	}
	r.printf("%s\n", strings.TrimSuffix(text, "\n"))
}

func (r *reporter) event(e graph.Event) {
	if e.Kind == graph.Notice {
		r.notice(e.Message)
		return
	}
	r.mu.Lock()
	defer r.mu.Unlock()
	if r.timer == nil {
		r.timer = time.AfterFunc(progressPace, r.refresh)
	}
	r.done, r.total = e.Done-r.planning, e.Total-r.planning
	// Names leave out gob-out by themselves, and any other output folder here.
	name := e.Action.Name
	verb, subject, _ := strings.Cut(name, " ")
	subject, isOutput := strings.CutPrefix(subject, r.flags.Out+"/")
	if isOutput && r.flags.Out != config.OutputDir {
		name = verb + " " + subject
	}
	if e.Kind == graph.Started {
		r.current = name
		return
	}
	if e.Status == graph.UpToDate || e.Status != graph.Failed && e.Action.Chore && !r.flags.verbose {
		return
	}
	test := r.tests[e.Action]
	if test != nil && e.Status == graph.Ran {
		r.testFinished(test)
		return
	}
	r.statuses[e.Status]++
	quiet := e.Status == graph.Restored || e.Status == graph.Kept && !r.flags.explain
	if !quiet && (!r.terminal || r.flags.DryRun || r.flags.explain) || r.flags.verbose {
		line := name
		if e.Status == graph.Restored {
			line += " (cached)"
		} else if e.Status == graph.Kept {
			line += " (kept)"
		} else if r.flags.verbose && len(e.Action.Key) > 0 {
			line += ": " + shellquote.Join(config.Mapped(e.Action.Key, r.secrets.Hide)...)
		}
		r.printf("[%d/%d] %s\n", r.done, r.total, line)
		if e.Message != "" {
			r.printf("  because %s\n", e.Message)
		}
	}
	log := string(e.Log)
	if e.Err != nil && !errors.Is(e.Err, plan.ErrReported) || e.Err != nil && log == "" {
		log = strings.TrimPrefix(fmt.Sprintf("%s\ngob: %s: %v\n", strings.TrimSuffix(log, "\n"), name, e.Err),
			"\n")
	}
	r.show(log)
	if r.flags.json {
		hide := r.secrets.Hide
		r.emit(struct {
			Event   string  `json:"event"`
			Name    string  `json:"name"`
			Status  string  `json:"status"`
			Reason  string  `json:"reason,omitempty"`
			Log     string  `json:"log,omitempty"`
			Seconds float64 `json:"seconds"`
		}{"step", hide(name), e.Status.String(), hide(e.Message), hide(withoutColour(log)), seconds(e.Took)})
	}
}

// conclude prints the last line and the summary event, and turns err into an exitStatus. p may be nil.
func (r *reporter) conclude(ctx context.Context, p *plan.Plan, commands int, err error) error {
	r.hideProgress()
	r.mu.Lock()
	defer r.mu.Unlock()
	defer r.flush()
	counts, took := &plan.Counts{}, time.Since(r.began)
	if p != nil {
		counts = &p.Counts
	}
	switch {
	case err != nil && ctx.Err() != nil:
		r.printf("interrupted after %s\n", formatDuration(took))
		err = exitInterrupted
	case errors.Is(err, graph.ErrFailed):
		r.printf("%s failed in %s\n", plural(r.statuses[graph.Failed], "step"), formatDuration(took))
		err = exitFailed
	case err != nil && r.outcome == "":
		err = statusOf(err, func(report string) {
			r.show(report)
			r.emit(struct {
				Event   string `json:"event"`
				Message string `json:"message"`
			}{"error", r.secrets.Hide(report)})
		})
	default:
		outcome := r.describe(counts, commands)
		if outcome != "" {
			r.printf("%s in %s\n", outcome, formatDuration(took))
		}
	}
	r.emit(struct {
		Event        string  `json:"event"`
		OK           bool    `json:"ok"`
		Preprocessed int64   `json:"preprocessed"`
		Compiled     int64   `json:"compiled"`
		Functions    int64   `json:"functions"`
		Assembled    int64   `json:"assembled"`
		Linked       int64   `json:"linked"`
		Commands     int     `json:"commands"`
		Remote       int     `json:"remote"`
		Seconds      float64 `json:"seconds"`
	}{
		"summary", err == nil, counts.Preprocessed.Load(), counts.Compiled.Load(),
		counts.Functions.Load(), counts.Assembled.Load(), counts.Linked.Load(), commands, r.executed, seconds(took),
	})
	// The writer keeps its first error.
	lost := r.events.Flush()
	if lost != nil {
		r.printf("gob: cannot write the events: %v\n", lost)
		return cmp.Or[error](err, exitFailed)
	}
	return err
}

// describe says what was done, or nothing where the command's own output should stand alone.
func (r *reporter) describe(counts *plan.Counts, commands int) string {
	if r.outcome != "" {
		return r.outcome
	}
	var parts []string
	tally := func(format string, n int, noun string) {
		if n > 0 {
			parts = append(parts, fmt.Sprintf(format, plural(n, noun)))
		}
	}
	n := r.statuses[graph.WouldRun]
	if n > 0 {
		return "would run " + plural(n, "step") + "; planned"
	}
	tally("compiled %s", int(counts.Compiled.Load()), "file")
	tally("kept %s", r.statuses[graph.Kept], "file")
	tally("assembled %s", int(counts.Assembled.Load()), "file")
	tally("linked %s", int(counts.Linked.Load()), "output")
	tally("ran %s", commands, "command")
	tally("sent %s to the executor", r.executed, "step")
	if r.flags.DryRun {
		tally("would restore %s from the cache; planned", r.statuses[graph.Restored], "step")
	} else {
		tally("restored %s from the cache", r.statuses[graph.Restored], "step")
	}
	if parts == nil {
		tally("ran %s", r.statuses[graph.Ran], "step")
	}
	if r.flags.Goal == plan.Inspect || r.flags.Goal == plan.List || parts == nil && r.flags.Goal == plan.Run {
		return ""
	}
	if parts == nil {
		return "up to date; checked"
	}
	return strings.Join(parts, ", ")
}
