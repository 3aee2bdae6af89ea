package graph_test

import (
	"context"
	"errors"
	"io"
	"os"
	"strings"
	"testing"

	"gob/graph"
)

// withCommand adds an action that runs a shell script.
func withCommand(p *toy, script string, c graph.Command) {
	c.Args, c.Outputs = []string{"sh", "-c", script}, []string{"out/bin/made"}
	p.extra = func([]*graph.Action) []*graph.Action {
		return []*graph.Action{{Name: "command", Key: c.Args, Run: func(task *graph.Task) ([]graph.Output, error) {
			return task.Exec(c)
		}}}
	}
}

func expectMade(t *testing.T, want string) {
	t.Helper()
	got, _ := os.ReadFile("out/bin/made")
	if string(got) != want {
		t.Errorf("made %q, want %q", got, want)
	}
}

func TestCommandInputs(t *testing.T) {
	p := newToy(t, "second/a b", "1")
	t.Setenv("SECRET", "leaked")
	withCommand(p, `d=second; test -d first && d=first
		printf %s "$SECRET" | cat "$d/a b" - > out/bin/made; echo "made: $d/a\\ b" > out/deps`,
		graph.Command{Depfile: "out/deps", Search: p.search})
	p.expect(t, "", "command", "link")
	expectMade(t, "1")
	write(t, "second/a b", "2")
	p.expect(t, "", "command")
	write(t, "first/a b", "3")
	p.expect(t, "", "command")
	expectMade(t, "3")
	must(t, os.RemoveAll("first"))
	p.expect(t, "")
	expectMade(t, "2")
}

func TestCommandThatSawAnEditIsNotCached(t *testing.T) {
	p := newToy(t, "input", "old", "meddle", "")
	withCommand(p,
		`test -e meddle && printf new > input; cat input > out/bin/made; test ! -e meddle || printf old > input`,
		graph.Command{Inputs: []string{"input"}})
	p.build(t)
	expectMade(t, "new")
	must(t, os.Remove("meddle"))
	p.expect(t, "", "command")
	expectMade(t, "old")
}

func TestFailedCommands(t *testing.T) {
	for script, want := range map[string]string{
		"echo half > out/bin/made; echo why >&2; exit 3": "why\nsh: exit status 3",
		"echo made: > out/deps":                          "sh did not write out/bin/made",
		"echo made: out/stale > out/deps": "sh read out/stale, " +
			"which none of this step's dependencies generates",
	} {
		p := newToy(t, "out/stale", "")
		withCommand(p, script, graph.Command{Depfile: "out/deps"})
		got := p.build(t)
		if !errors.Is(got.err, graph.ErrFailed) || got.log != want {
			t.Errorf("%s: got %+v", script, got)
		}
		expectMade(t, "")
	}
}

func TestNoChildSurvivesAnInterrupt(t *testing.T) {
	p := newToy(t)
	reader, writer, err := os.Pipe()
	must(t, err)
	withCommand(p, "(echo started; sleep 10; echo survived) & wait", graph.Command{Stdout: writer})
	ctx, cancel := context.WithCancel(t.Context())
	go func() {
		_, _ = reader.Read(make([]byte, 1))
		cancel()
	}()
	p.buildWithin(ctx, t)
	must(t, writer.Close())
	rest, _ := io.ReadAll(reader)
	if strings.Contains(string(rest), "survived") {
		t.Error("a grandchild outlived the build")
	}
}

func TestHeaderSavedDuringACommandIsNotTakenForRead(t *testing.T) {
	p := newToy(t, "header", "old", "meddle", "")
	withCommand(p,
		`cat header > out/bin/made; echo made: header > out/deps; test ! -e meddle || { printf new > header; `+
			`sleep 0.03; }`,
		graph.Command{Depfile: "out/deps"})
	p.build(t)
	must(t, os.Remove("meddle"))
	p.expect(t, "", "command")
	expectMade(t, "new")
}
