package graph_test

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"runtime"
	"slices"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"gob/graph"
)

func step(name string, work func(*graph.Task) error, deps ...*graph.Action) *graph.Action {
	return &graph.Action{Name: name, Deps: deps, Run: func(task *graph.Task) ([]graph.Output, error) {
		return nil, work(task)
	}}
}

func succeed(*graph.Task) error { return nil }

// runOnce runs actions in a build of their own, and returns the order in which they started.
func runOnce(ctx context.Context, t *testing.T, options graph.Options,
	actions ...*graph.Action) (order []string, err error) {
	t.Helper()
	options.Events = func(e graph.Event) {
		if e.Kind == graph.Started {
			order = append(order, e.Action.Name)
		}
	}
	build, err := graph.Open(ctx, options)
	must(t, err)
	err = build.Run(ctx, actions...)
	must(t, build.Close(nil))
	return order, err
}

func TestLongestPathFirst(t *testing.T) {
	filler := func(size int) string { return strings.Repeat("x", size<<14) }
	options := newToy(t, "1", filler(1), "2", filler(2), "4", filler(4)).options
	options.Jobs, options.Trace = 1, "trace.json"
	sized := func(name, source string, deps ...*graph.Action) *graph.Action {
		a := step(name, succeed, deps...)
		a.Source = source
		return a
	}
	order, _ := runOnce(t.Context(), t, options, sized("small", "2"), sized("large", "4"),
		sized("last", "1", sized("first", "4")))
	want := []string{"first", "large", "small", "last"}
	if !slices.Equal(order, want) {
		t.Errorf("order %v, want %v", order, want)
	}

	var trace struct {
		TraceEvents []struct {
			Name string
			Tid  int
		}
	}
	text, err := os.ReadFile("trace.json")
	must(t, errors.Join(err, json.Unmarshal(text, &trace)))
	var critical []string
	for _, event := range trace.TraceEvents {
		if event.Tid == 1 {
			critical = append(critical, event.Name)
		}
	}
	want = []string{"last", "first", "thread_name"}
	if !slices.Equal(critical, want) {
		t.Errorf("critical path %v, want %v", critical, want)
	}
}

func TestPanicFailsOneAction(t *testing.T) {
	for keepGoing, want := range map[bool][]string{false: {"bad"}, true: {"bad", "other"}} {
		options := newToy(t).options
		options.Jobs, options.KeepGoing = 1, keepGoing
		bad := step("bad", func(*graph.Task) error { panic("oops") })
		order, err := runOnce(t.Context(), t, options, step("dependent", succeed, bad), step("other", succeed))
		if !errors.Is(err, graph.ErrFailed) || !slices.Equal(order, want) ||
			!strings.Contains(bad.Err().Error(), "internal error: oops") {
			t.Errorf("ran %v with %v and %v", order, err, bad.Err())
		}
	}
}

func TestBadGraphs(t *testing.T) {
	options := newToy(t).options
	a := step("a", succeed)
	a.After = []*graph.Action{step("b", succeed, a)}
	_, err := runOnce(t.Context(), t, options, a)
	if err == nil || err.Error() != "dependency cycle: a -> b -> a" {
		t.Errorf("got %v", err)
	}
	_, err = runOnce(t.Context(), t, options, step("a", succeed), step("a", succeed))
	if err == nil || !strings.Contains(err.Error(), `both named "a"`) {
		t.Errorf("got %v", err)
	}
}

func TestWorkersAreLentButNeverExceeded(t *testing.T) {
	options := newToy(t).options
	_, err := runOnce(t.Context(), t, options, step("a", func(task *graph.Task) error {
		release := make(chan struct{})
		defer close(release)
		for lent := 1; lent < options.Jobs; runtime.Gosched() {
			if task.TryGo(func() { <-release }) {
				lent++
			}
		}
		if task.TryGo(func() {}) {
			return errors.New("more workers than jobs")
		}
		return nil
	}))
	must(t, err)
}

func TestPoolLimitsItsActions(t *testing.T) {
	pool := &graph.Pool{Depth: 1}
	var running atomic.Int32
	var actions []*graph.Action
	for i := range 50 {
		actions = append(actions, step(fmt.Sprint(i), func(*graph.Task) error {
			defer running.Add(-1)
			if running.Add(1) > 1 {
				return errors.New("two at once")
			}
			time.Sleep(100 * time.Microsecond)
			return nil
		}))
		actions[i].Pool = pool
	}
	order, err := runOnce(t.Context(), t, newToy(t).options, actions...)
	if err != nil || len(order) != len(actions) {
		t.Errorf("ran %d: %v", len(order), err)
	}
}

func TestInterruptDoesNotWaitForActions(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	stuck := make(chan struct{})
	defer close(stuck)
	_, err := runOnce(ctx, t, newToy(t).options, step("a", func(*graph.Task) error {
		cancel()
		<-stuck
		return nil
	}))
	if !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
}

func TestSecondBuildWaits(t *testing.T) {
	options := newToy(t).options
	first, err := graph.Open(t.Context(), options)
	must(t, err)
	var notice string
	options.Events = func(e graph.Event) {
		notice = e.Message
		must(t, first.Close(nil))
	}
	second, err := graph.Open(t.Context(), options)
	must(t, err)
	must(t, second.Close(nil))
	if notice != "waiting for another build in out" {
		t.Errorf("notice %q", notice)
	}
}
