package graph_test

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/zeebo/xxh3"

	"gob/graph"
)

// The tests build a toy language, so that they can be quick and exact. In a source, "use X" is replaced by the file X
// from the first search folder that has it, "maybe X" too but X may be missing, "embed X" by X verbatim, "warn" logs
// its line, and "#" starts a comment. The program is the concatenation of src/*.toy.
type toy struct {
	flag    string
	search  []string
	options graph.Options
	extra   func(compiles []*graph.Action) []*graph.Action
}

// fataler is what testing.T, testing.B and rapid.T share.
type fataler interface {
	Helper()
	Fatalf(format string, args ...any)
}

func must(t fataler, err error) {
	t.Helper()
	if err != nil {
		t.Fatalf("%v", err)
	}
}

func write(t fataler, path, text string) {
	t.Helper()
	must(t, os.MkdirAll(filepath.Dir(path), 0o777))
	must(t, os.WriteFile(path, []byte(text), 0o666))
}

func stripComments(text []byte) (lines []string) {
	for line := range strings.Lines(string(text)) {
		code, _, _ := strings.Cut(line, "#")
		lines = append(lines, strings.TrimSpace(code))
	}
	return lines
}

func newToy(t testing.TB, files ...string) *toy {
	t.Chdir(t.TempDir())
	for pair := range slices.Chunk(files, 2) {
		write(t, pair[0], pair[1])
	}
	return &toy{search: []string{"first", "second"}, options: graph.Options{Out: "out", Cache: t.TempDir(), Jobs: 3}}
}

func (p *toy) expand(task *graph.Task, text []byte, out *bytes.Buffer, depth int) error {
	for number, line := range stripComments(text) {
		verb, name, _ := strings.Cut(line, " ")
		switch verb {
		case "use", "maybe":
			var included []byte
			err := fs.ErrNotExist
			for _, dir := range p.search {
				included, err = task.ReadFile(dir + "/" + name)
				if !errors.Is(err, fs.ErrNotExist) {
					break
				}
			}
			if err == nil && depth < 3 {
				err = p.expand(task, included, out, depth+1)
			}
			if err != nil && verb == "use" {
				return err
			}
		case "embed":
			data, _ := task.ReadExact(name)
			out.Write(data)
		case "warn":
			fmt.Fprintln(task, strings.Split(string(text), "\n")[number])
		default:
			out.WriteString(line + p.flag + ";")
		}
	}
	return nil
}

func (p *toy) plan(build *graph.Build) []*graph.Action {
	entries, _ := build.Inputs().ReadDir("src")
	var compiles []*graph.Action
	key := append([]string{p.flag}, p.search...)
	for _, entry := range entries {
		path := "src/" + entry.Name()
		compiles = append(compiles,
			&graph.Action{Name: entry.Name(), Key: key, Source: path, Fingerprinted: true, Shared: true,
				Run: func(task *graph.Task) ([]graph.Output, error) {
					var out bytes.Buffer
					text, err := task.ReadFile(path)
					if err == nil {
						err = p.expand(task, text, &out, 0)
					}
					return []graph.Output{{Data: out.Bytes()}}, err
				}})
	}
	roots := []*graph.Action{{Name: "link", Deps: compiles, Run: func(*graph.Task) ([]graph.Output, error) {
		var program []byte
		for _, compile := range compiles {
			outputs, err := compile.Outputs()
			if err != nil {
				return nil, err
			}
			program = append(program, outputs[0].Data...)
		}
		return []graph.Output{{Path: p.options.Out + "/bin/app", Data: program, Mode: graph.Executable}}, nil
	}}}
	if p.extra != nil {
		roots = append(roots, p.extra(compiles)...)
	}
	return roots
}

// outcome is what one build did.
type outcome struct {
	err      error
	upToDate bool
	ran      map[string]string // with the reason
	log      string
	program  string
}

func (p *toy) build(t fataler) outcome { return p.buildWithin(context.Background(), t) }

func (p *toy) buildWithin(ctx context.Context, t fataler) outcome {
	t.Helper()
	result, options := outcome{ran: map[string]string{}}, p.options
	options.Request = append([]string{p.flag}, p.search...)
	options.Explain = true
	options.Fingerprint = func(text []byte) [16]byte {
		return xxh3.HashString128(strings.Join(stripComments(text), "\n")).Bytes()
	}
	options.Events = func(e graph.Event) {
		if e.Kind == graph.Started || e.Status == graph.WouldRun {
			result.ran[e.Action.Name] = e.Message
		} else if e.Kind == graph.Notice {
			result.log += e.Message
		} else {
			result.log += string(e.Log)
			if e.Err != nil {
				result.log += e.Err.Error()
			}
		}
		if p.options.Events != nil {
			p.options.Events(e)
		}
	}
	build, err := graph.Open(ctx, options)
	must(t, err)
	_, result.upToDate = build.UpToDate()
	if !result.upToDate {
		result.err = build.Run(ctx, p.plan(build)...)
	}
	must(t, build.Close(nil))
	build.Release()
	program, _ := os.ReadFile(options.Out + "/bin/app")
	result.program = string(program)
	return result
}

// expect builds, and checks the program, the actions that ran, and that a second build does nothing.
func (p *toy) expect(t fataler, program string, ran ...string) outcome {
	t.Helper()
	got := p.build(t)
	names := slices.Sorted(maps.Keys(got.ran))
	if got.err != nil || got.program != program || !slices.Equal(names, ran) {
		t.Fatalf("got %+v, want the program %q from %v", got, program, ran)
	}
	again := p.build(t)
	if !again.upToDate {
		t.Fatalf("the second build was not idle: %+v", again)
	}
	return got
}
