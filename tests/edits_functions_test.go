package tests

import (
	"bytes"
	"flag"
	"fmt"
	"io/fs"
	"maps"
	"math/rand/v2"
	"strings"
	"testing"

	"gob/compiler"
	"gob/compiler/diag"
	"gob/compiler/gccflags"
	"gob/compiler/target"
	"gob/tests/random"
)

var functionEdits = flag.Int("function-edits", 150, "how many edits TestFunctionEdits makes under each setting")

// versions gives the same slice for a file while its text stays the same, as a build does.
type versions map[string][]byte

func (v versions) ReadFile(path string) ([]byte, error) {
	text, found := v[path]
	if !found {
		return nil, fs.ErrNotExist
	}
	return text, nil
}

func (v versions) update(files map[string]string) {
	for name, text := range files {
		if string(v[name]) != text {
			v[name] = []byte(text)
		}
	}
}

// goPool always has an idle worker.
type goPool struct{}

func (goPool) TryGo(work func()) bool {
	go work()
	return true
}

// TestFunctionEdits compares a session that keeps a record of a source with a new one, through random edits. It claims
// that only the source has changed even when that is false.
func TestFunctionEdits(t *testing.T) {
	for i, setting := range []struct {
		target *target.Target
		flags  string
	}{
		{target.Of(target.AMD64, target.Linux), "-g"},
		{target.Of(target.AMD64, target.Linux), "-g -O2 -fstack-protector-strong"},
		{target.Of(target.AMD64, target.Linux), "-g -Wunused -Wno-unused-label -Wshadow -fPIC -ffunction-sections"},
		{target.Of(target.AMD64, target.Windows), "-g1"},
		{target.Of(target.ARM64, target.Linux), "-O2"},
		{target.Of(target.RISCV64, target.Linux), "-g"},
	} {
		t.Run(fmt.Sprint(i), func(t *testing.T) {
			t.Parallel()
			options, err := gccflags.Parse(setting.target, strings.Fields(setting.flags))
			if err != nil {
				t.Fatal(err)
			}
			editFunctions(t, options, rand.New(rand.NewPCG(*firstSeed, uint64(i))))
		})
	}
}

func editFunctions(t *testing.T, options *compiler.Options, rng *rand.Rand) {
	original := editedProject(t, "long")
	files, working := maps.Clone(original), original
	editor := random.NewEditor(rng, files, read(t, "edits/snippets.txt"))
	session, disk := compiler.NewSession(true), versions{}
	var history []string
	reused := 0
	for range *functionEdits {
		disk.update(files)
		request := compiler.Request{Path: "long.c", Options: options, Files: disk, Postpone: true}
		want := compiler.NewSession(false).Compile(request)
		request.Recall, request.Pool = func() bool { return true }, goPool{}
		got := session.Compile(request)
		gotLog, wantLog := diag.Render(got.Diagnostics, false), diag.Render(want.Diagnostics, false)
		if !bytes.Equal(got.Object, want.Object) || !bytes.Equal(got.Module, want.Module) || gotLog != wantLog {
			t.Fatalf("the result differs after:\n%s\ngot:\n%s\nwant:\n%s",
				strings.Join(history[max(0, len(history)-8):], "\n"), gotLog, wantLog)
		}
		reused += got.Reused
		switch {
		case rng.IntN(100) == 0:
			files, history = maps.Clone(original), append(history, "back to the start")
		case wantLog != "":
			files, history = maps.Clone(working), append(history, "back to what last worked")
		default:
			working = maps.Clone(files)
		}
		for count := 1 + rng.IntN(5)/3; count > 0; count-- {
			name, text := editor.Edit(files)
			files[name], history = text, append(history, describeEdit(name, files[name], text))
		}
	}
	t.Logf("%d functions were reused", reused)
	if reused < *functionEdits {
		t.Error("that is too few to prove much")
	}
}
