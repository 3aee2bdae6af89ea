package tests

import (
	"bytes"
	"context"
	"encoding/json"
	"flag"
	"fmt"
	"io/fs"
	"maps"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/rogpeppe/go-internal/txtar"

	"gob/tests/random"
)

var (
	editSeeds   = flag.Int("edit-seeds", 6, "how many series of edits TestEdits makes to each project")
	editCount   = flag.Int("edits", 15, "how many edits each series has")
	editProject = flag.String("edit-project", "", "a folder with a Build.hcl, of which TestEdits edits copies")
)

// editSettings are taken in turn, by seed.
var editSettings = []struct {
	flags string
	args  []string
}{
	{flags: ""},
	{flags: `"-Wall", "-Wshadow"`},
	{flags: `"-Wall", "-Wextra", "-Wno-missing-field-initializers", "-fPIC"`},
	{args: []string{"--release"}},
	{flags: `"-g1", "-ffunction-sections"`},
	{flags: `"-g0", "-Wredundant-decls", "-Wundef"`},
}

// TestEdits checks that after each of a series of random edits, a build gives the files and messages of a cold one.
func TestEdits(t *testing.T) {
	projects := map[string]map[string]string{}
	if *editProject != "" {
		projects[filepath.Base(*editProject)] = readTree(t, *editProject, "gob-out")
	} else {
		for _, name := range []string{"c", "cxx", "long"} {
			projects[name] = editedProject(t, name)
		}
	}
	for name, files := range projects {
		var kept atomic.Int64
		t.Run(name, func(t *testing.T) {
			for i := range uint64(*editSeeds) {
				seed := *firstSeed + i
				t.Run(fmt.Sprint(seed), func(t *testing.T) {
					t.Parallel()
					kept.Add(int64(editAndCompare(t, maps.Clone(files), seed)))
				})
			}
			t.Cleanup(func() {
				t.Logf("%d steps kept an object or reused functions", kept.Load())
				if kept.Load() == 0 {
					t.Error("every build compiled all that it read, so the comparison proves little")
				}
			})
		})
	}
}

func editedProject(t *testing.T, name string) map[string]string {
	files := map[string]string{}
	for _, file := range txtar.Parse([]byte(read(t, "edits/"+name+".txtar"))).Files {
		files[file.Name] = string(file.Data)
	}
	return files
}

func editAndCompare(t *testing.T, files map[string]string, seed uint64) (kept int) {
	rng := rand.New(rand.NewPCG(seed, 0))
	setting := editSettings[seed%uint64(len(editSettings))]
	files["Build.hcl"] = strings.Replace(files["Build.hcl"], "{\n", "{\n  flags = ["+setting.flags+"]\n", 1)
	editor := random.NewEditor(rng, files, read(t, "edits/snippets.txt"))
	warm, cold := newCheckout(t, setting.args), newCheckout(t, setting.args)
	save := func(name, text string) {
		files[name] = text
		write(t, filepath.Join(warm.root, name), text)
		write(t, filepath.Join(cold.root, name), text)
	}
	for name, text := range files {
		save(name, text)
	}
	var history []string
	compare := func() (failed, warned bool) {
		cold.forget()
		got, want := warm.build(), cold.build()
		for _, key := range slices.Concat(slices.Collect(maps.Keys(got)), slices.Collect(maps.Keys(want))) {
			if got[key] != want[key] {
				t.Fatalf("%s differs from a cold build's after:\n%s\ngot:\n%.600q\nwant:\n%.600q",
					key, strings.Join(history, "\n"), got[key], want[key])
			}
		}
		return want[exitStatus] != "", strings.Join(slices.Collect(maps.Values(cold.logs)), "") != ""
	}
	failed, alwaysWarns := compare()
	if failed {
		t.Fatalf("the project does not build: %q", cold.build())
	}
	working := maps.Clone(files)
	for range *editCount {
		for count := 1 + rng.IntN(5)/4; count > 0; count-- {
			name, text := editor.Edit(files)
			history = append(history, describeEdit(name, files[name], text))
			save(name, text)
		}
		switch rng.IntN(20) {
		case 0:
			warm.kill(time.Duration(rng.Int64N(int64(warm.took) + 1)))
		case 1:
			warm.damage(rng)
		}
		// A unit with warnings is always compiled, so few of them are left in.
		failed, warned := compare()
		if !failed && (!warned || alwaysWarns || rng.IntN(32) == 0) {
			working = maps.Clone(files)
			continue
		}
		history = append(history, "back to what last worked")
		for name, text := range working {
			if files[name] != text {
				save(name, text)
			}
		}
		if rng.IntN(8) != 0 {
			compare()
		}
	}
	return warm.kept
}

func describeEdit(name, old, new string) string {
	start, end := 0, 0
	for start < min(len(old), len(new)) && old[start] == new[start] {
		start++
	}
	start = strings.LastIndexByte(old[:start], '\n') + 1
	for start+end < min(len(old), len(new)) && old[len(old)-1-end] == new[len(new)-1-end] {
		end++
	}
	line := 1 + strings.Count(old[:start], "\n")
	return fmt.Sprintf("%s:%d: %.200q becomes %.200q", name, line, old[start:len(old)-end], new[start:len(new)-end])
}

// checkout is a copy of a project, with a cache of its own.
type checkout struct {
	t           *testing.T
	root, cache string
	args        []string
	logs        map[string]string // by step, from when it last succeeded: one that is up to date says nothing
	took        time.Duration
	kept        int
}

func newCheckout(t *testing.T, args []string) *checkout {
	return &checkout{t: t, root: t.TempDir(), cache: t.TempDir(), args: args, logs: map[string]string{}}
}

func (c *checkout) command(ctx context.Context) *exec.Cmd {
	cmd := exec.CommandContext(ctx, gob, "build", "--keep-going", "--json", "--explain")
	cmd.Args = append(cmd.Args, c.args...)
	cmd.Dir = c.root
	cmd.Env = append(os.Environ(), "GOB_CACHE="+c.cache)
	return cmd
}

const exitStatus = "the exit status"

// run makes a build, and gives the messages of the steps that failed.
func (c *checkout) run(ctx context.Context) (failures map[string]string, err error) {
	events, err := c.command(ctx).Output()
	failures = map[string]string{}
	for line := range bytes.Lines(events) {
		var event struct{ Event, Name, Status, Reason, Log string }
		if json.Unmarshal(line, &event) != nil && ctx.Err() == nil {
			c.t.Fatalf("not JSON: %s", line)
		}
		switch {
		case event.Event != "step":
		case event.Status == "failed":
			failures[event.Name] = event.Log
		default:
			c.logs[event.Name] = event.Log
		}
		if event.Status == "kept" || strings.HasSuffix(event.Reason, "were reused") {
			c.kept++
		}
	}
	return failures, err
}

// build gives the messages of each step, and the output files if there was no error.
func (c *checkout) build() map[string]string {
	began := time.Now()
	failures, err := c.run(c.t.Context())
	c.took = time.Since(began)
	outcome := map[string]string{}
	for name, log := range c.logs {
		// Any other step is not reached after an error.
		if err == nil || strings.HasPrefix(name, "compile ") {
			outcome[name] = log
		}
	}
	maps.Copy(outcome, failures)
	if err != nil {
		outcome[exitStatus] = err.Error()
	} else {
		maps.Copy(outcome, readTree(c.t, filepath.Join(c.root, "gob-out"), ".gob", "compile_commands.json"))
	}
	return outcome
}

func (c *checkout) forget() {
	clear(c.logs)
	for _, folder := range []string{c.cache, filepath.Join(c.root, "gob-out")} {
		err := os.RemoveAll(folder)
		if err != nil {
			c.t.Fatal(err)
		}
	}
}

// kill starts a build and ends it with SIGKILL.
func (c *checkout) kill(after time.Duration) {
	ctx, cancel := context.WithTimeout(c.t.Context(), after)
	defer cancel()
	before := maps.Clone(c.logs)
	_, _ = c.run(ctx)
	// Which messages a step that is up to date stands for is then unknown, so have them all shown again.
	if !maps.Equal(before, c.logs) {
		_ = os.RemoveAll(filepath.Join(c.root, "gob-out"))
	}
}

// damage changes a few bytes of a file in the cache.
func (c *checkout) damage(rng *rand.Rand) {
	files := readTree(c.t, c.cache)
	names := slices.Sorted(maps.Keys(files))
	name := names[rng.IntN(len(names))]
	data := []byte(files[name])
	for range min(8, len(data)) {
		data[rng.IntN(len(data))]++
	}
	write(c.t, filepath.Join(c.cache, name), string(data))
}

// readTree gives the files under a folder by their paths from it, apart from what has one of the names to skip.
func readTree(t *testing.T, root string, skip ...string) map[string]string {
	files := map[string]string{}
	err := fs.WalkDir(os.DirFS(root), ".", func(path string, entry fs.DirEntry, err error) error {
		switch {
		case err != nil:
			return err
		case slices.Contains(skip, entry.Name()) && entry.IsDir():
			return fs.SkipDir
		case entry.Type().IsRegular() && !slices.Contains(skip, entry.Name()):
			files[path] = read(t, filepath.Join(root, path))
		}
		return nil
	})
	if err != nil {
		t.Fatal(err)
	}
	return files
}
