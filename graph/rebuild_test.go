package graph_test

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"pgregory.net/rapid"

	"gob/graph"
)

// settle waits until the stamps of files just written are trusted, which takes other paths through the checks.
func settle() { time.Sleep(25 * time.Millisecond) }

func TestOnlyWhatChangedRuns(t *testing.T) {
	p := newToy(t, "src/a", "use h\na", "src/b", "b", "second/h", "h # one")
	p.expect(t, "h;a;b;", "a", "b", "link")
	because := func(got outcome, name, want string) {
		t.Helper()
		if got.ran[name] != want {
			t.Errorf("%s ran because %q, want %q", name, got.ran[name], want)
		}
	}

	write(t, "second/h", "h # two")
	got := p.build(t)
	if !got.upToDate {
		t.Errorf("a comment needed planning: %+v", got)
	}
	write(t, "src/b", "c")
	got = p.expect(t, "h;a;c;", "b", "link")
	because(got, "b", "src/b changed")
	because(got, "link", "new output from b")

	write(t, "first/h", "h")
	because(p.expect(t, "h;a;c;", "a"), "a", "first/h now exists")
	p.search = []string{"second", "first"}
	because(p.expect(t, "h;a;c;", "a", "b"), "a", "settings changed: second now comes before first")
	p.flag = "!"
	because(p.expect(t, "h!;a!;c!;", "a", "b", "link"), "a", "settings changed: added !; removed ")
}

func TestOldResultsAreRestored(t *testing.T) {
	p := newToy(t)
	for version := range 20 {
		write(t, "src/a", fmt.Sprint(version))
		p.expect(t, fmt.Sprint(version, ";"), "a", "link")
	}
	write(t, "src/a", "0")
	p.expect(t, "0;")
	must(t, os.RemoveAll("out"))
	p.expect(t, "0;")
}

func TestCommentsCountInDataAndMessages(t *testing.T) {
	p := newToy(t, "src/a", "embed first/h", "src/b", "use h", "src/c", "warn # one", "first/h", "h#1")
	p.expect(t, "h#1h;", "a", "b", "c", "link")
	write(t, "first/h", "h#2")
	got := p.expect(t, "h#2h;", "a", "link")
	if got.log != "" {
		t.Errorf("an untouched action logged %q", got.log)
	}
	write(t, "src/c", "warn # two")
	p.expect(t, "h#2h;", "c")
	must(t, os.RemoveAll("out"))
	got = p.expect(t, "h#2h;")
	if got.log != "warn # two\n" {
		t.Errorf("restored log %q", got.log)
	}
}

func TestSaveDuringBuild(t *testing.T) {
	// The save comes after the stamp was checked and before the file is read, or after it was read.
	for _, moment := range []graph.EventKind{graph.Started, graph.Finished} {
		p := newToy(t, "src/a", "use h\n1", "first/h", "old")
		settle()
		p.expect(t, "old;1;", "a", "link")
		write(t, "src/a", "use h\n2")
		p.options.Events = func(e graph.Event) {
			if e.Kind == moment && e.Action.Name == "a" {
				write(t, "first/h", "new")
			}
		}
		p.build(t)
		p.options.Events = nil
		for _, text := range []string{"old", "new", "old"} {
			write(t, "first/h", text)
			got := p.build(t)
			if got.program != text+";2;" {
				t.Errorf("got %q with %s", got.program, text)
			}
		}
	}
}

func TestDanglingLinkComesAlive(t *testing.T) {
	p := newToy(t, "src/a", strings.Repeat("maybe h\n", 2), "first/other", "", "elsewhere/other", "")
	must(t, os.Symlink("../elsewhere/h", "first/h"))
	settle()
	p.expect(t, "", "a", "link")
	write(t, "elsewhere/h", "h")
	p.expect(t, "h;h;", "a", "link")
}

func TestGeneratedFilesNeedADependency(t *testing.T) {
	p := newToy(t, "src/a", "maybe h\na", "src/b", "maybe h\nb", "src/c", "c", "seed", "1")
	p.search = []string{"src/../out/gen"}
	p.extra = func(compiles []*graph.Action) []*graph.Action {
		generate := &graph.Action{Name: "generate", Run: func(task *graph.Task) ([]graph.Output, error) {
			seed, err := task.ReadFile("seed")
			return []graph.Output{
				{Path: "out/gen/real", Data: seed}, {Path: "out/gen/h", Data: []byte("real"), Mode: fs.ModeSymlink},
			}, err
		}}
		group := []*graph.Action{{After: []*graph.Action{generate}}}
		compiles[0].After, compiles[2].After = group, group
		return nil
	}
	p.expect(t, "1;a;b;c;", "a", "b", "c", "generate", "link")
	write(t, "seed", "2")
	p.expect(t, "2;a;b;c;", "a", "generate", "link")
	p.extra, p.flag = nil, "!"
	p.expect(t, "a!;b!;c!;", "a", "b", "c", "link")
}

func TestDryRunChangesNothing(t *testing.T) {
	p := newToy(t, "src/a", "a", "src/b", "b")
	p.expect(t, "a;b;", "a", "b", "link")
	write(t, "src/a", "c")
	p.options.DryRun = true
	got := p.build(t)
	if got.program != "a;b;" || len(got.ran) != 2 || got.ran["link"] != "it needs the result of a" {
		t.Errorf("got %+v", got)
	}
	p.options.DryRun = false
	p.expect(t, "c;b;", "a", "link")
}

func TestDamagedBlobIsMadeAgain(t *testing.T) {
	p := newToy(t, "src/a", "pre\ncious", "src/b", "b")
	p.expect(t, "pre;cious;b;", "a", "b", "link")
	packs, _ := filepath.Glob(p.options.Cache + "/packs*/*")
	data, err := os.ReadFile(packs[0])
	must(t, err)
	write(t, packs[0], strings.ReplaceAll(string(data), "pre;cious", "pre;CIOUS"))
	write(t, "src/b", "c")
	p.expect(t, "pre;cious;c;", "b", "link")
}

func TestUnwritableCacheIsOnlyANotice(t *testing.T) {
	p := newToy(t, "src/a", "a", "file", "")
	p.options.Cache = "file/cache"
	got := p.expect(t, "a;", "a", "link")
	if !strings.Contains(got.log, "cannot write to the cache") {
		t.Errorf("log %q", got.log)
	}
}

func TestCleanRemovesOnlyOutputs(t *testing.T) {
	p := newToy(t, "src/a", "a")
	p.expect(t, "a;", "a", "link")
	write(t, "out/notes", "mine")
	removed, err := graph.Clean(t.Context(), "out", nil)
	must(t, err)
	left, _ := filepath.Glob("out/[^.]*")
	if removed != 1 || len(left) != 1 || left[0] != "out/notes" {
		t.Errorf("removed %d and left %v", removed, left)
	}
}

// TestRandomEdits compares every incremental build with a cold one.
func TestRandomEdits(t *testing.T) {
	root := t.TempDir()
	t.Chdir(root)
	names := []string{"h0", "h1", "h2", "sub/h3"}
	lines := []string{"x", "y", "x # one", "x # two", "warn # one", "warn # two", "embed first/h0", "use h1"}
	paths := []string{"src/a", "src/b", "src/c"}
	for _, name := range names {
		lines = append(lines, "maybe "+name)
		paths = append(paths, "first/"+name, "second/"+name)
	}
	rapid.Check(t, func(t *rapid.T) {
		dir, err := os.MkdirTemp(root, "")
		must(t, err)
		defer os.RemoveAll(dir)
		must(t, os.Chdir(dir))
		p := &toy{search: []string{"first", "second"}, options: graph.Options{Out: "out", Cache: "cache", Jobs: 3}}
		path := func() string { return rapid.SampledFrom(paths).Draw(t, "path") }
		for range 8 {
			for range rapid.IntRange(1, 3).Draw(t, "edits") {
				switch rapid.IntRange(0, 10).Draw(t, "edit") {
				case 0:
					_ = os.Remove(path())
				case 1:
					_ = os.Rename(path(), path())
				case 2:
					p.flag = rapid.SampledFrom([]string{"", "!"}).Draw(t, "flag")
				case 3:
					p.search = rapid.Permutation(p.search).Draw(t, "search")
				case 4:
					damageSomething(t)
				case 5:
					ctx, cancel := context.WithCancel(context.Background())
					p.options.Events = func(graph.Event) { cancel() }
					p.buildWithin(ctx, t)
					p.options.Events = nil
					cancel()
				default:
					name := path()
					write(t, name, strings.Join(rapid.SliceOfN(rapid.SampledFrom(lines), 0, 3).Draw(t, "text"), "\n"))
					must(t, os.Chtimes(name, time.Unix(1, 0), time.Unix(1, 0)))
				}
			}
			cold := &toy{
				flag: p.flag, search: p.search, options: graph.Options{Out: "cold/out", Cache: "cold/cache", Jobs: 1},
			}
			got := p.build(t)
			want := cold.build(t)
			must(t, os.RemoveAll("cold"))
			if !errors.Is(got.err, want.err) ||
				got.err == nil && (got.program != want.program || !p.build(t).upToDate) {
				t.Fatalf("incremental: %+v\ncold: %+v", got, want)
			}
		}
	})
}

// damageSomething garbles, truncates or removes a file that the engine wrote.
func damageSomething(t *rapid.T) {
	own, _ := filepath.Glob("out/*/*")
	cached, _ := filepath.Glob("cache/*/*")
	files := append(own, cached...)
	which := rapid.IntRange(0, 99).Draw(t, "file")
	how := rapid.IntRange(0, 2).Draw(t,
		"how")
	where := rapid.IntRange(0, 999).Draw(t, "where")
	if len(files) == 0 {
		return
	}
	path := files[which%len(files)]
	data, err := os.ReadFile(path)
	must(t, err)
	switch {
	case how == 0 || len(data) == 0:
		must(t, os.Remove(path))
	case how == 1:
		must(t, os.Truncate(path, int64(where%len(data))))
	default:
		data[where%len(data)] ^= 0x55
		write(t, path, string(data))
	}
}

func largeToy(b *testing.B) *toy {
	const sources = 10000
	p := newToy(b)
	for h := range sources / 10 {
		write(b, fmt.Sprint("second/h", h), fmt.Sprint(h))
	}
	for s := range sources {
		text := fmt.Sprintln(s)
		for h := range 10 {
			text += fmt.Sprint("use h", (s*31+h*97)%(sources/10), "\n")
		}
		write(b, fmt.Sprint("src/s", s), text)
	}
	settle()
	return p
}

func BenchmarkCold(b *testing.B) {
	p := largeToy(b)
	for b.Loop() {
		must(b, errors.Join(os.RemoveAll("out"), os.RemoveAll(p.options.Cache), p.build(b).err))
	}
}

func BenchmarkEdit(b *testing.B) {
	p := largeToy(b)
	p.build(b)
	for version := 0; b.Loop(); version++ {
		write(b, "src/s0", fmt.Sprint("version", version))
		must(b, p.build(b).err)
	}
}

func BenchmarkNoOp(b *testing.B) {
	p := largeToy(b)
	p.build(b)
	for b.Loop() {
		p.build(b)
	}
}
