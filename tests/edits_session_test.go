package tests

import (
	"bytes"
	"flag"
	"fmt"
	"io/fs"
	"maps"
	"math/rand/v2"
	"path"
	"slices"
	"strings"
	"testing"

	"gob/compiler"
	"gob/compiler/diag"
	"gob/compiler/gccflags"
	"gob/compiler/target"
	"gob/tests/random"
)

var sessionEdits = flag.Int("session-edits", 150, "how many edits TestSessionEdits makes to each project and setting")

// versions gives the same slice for a file while its text stays the same, as a build does.
type versions map[string][]byte

func (v versions) ReadFile(name string) ([]byte, error) {
	text, found := v[path.Clean(name)]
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

// TestSessionEdits compares a session that lives through random edits with a new one. It is many times quicker than
// TestEdits, as it starts no process.
func TestSessionEdits(t *testing.T) {
	for i, setting := range []struct {
		target *target.Target
		flags  string
	}{
		{target.Of(target.AMD64, target.Linux), "-g"},
		{target.Of(target.AMD64, target.Linux), "-g -O2 -fstack-protector-strong"},
		{target.Of(target.AMD64, target.Linux), "-Wunused -Wshadow -fPIC -ffunction-sections"},
		{target.Of(target.AMD64, target.Windows), "-g1"},
		{target.Of(target.ARM64, target.Linux), "-O2"},
		{target.Of(target.RISCV64, target.Linux), "-g"},
	} {
		for _, project := range []string{"long", "c"} {
			t.Run(fmt.Sprint(project, "/", i), func(t *testing.T) {
				t.Parallel()
				options, err := gccflags.Parse(setting.target, strings.Fields(setting.flags+" -I."))
				if err != nil {
					t.Fatal(err)
				}
				editInSession(t, editedProject(t, project), options, rand.New(rand.NewPCG(*firstSeed, uint64(i))))
			})
		}
	}
}

// editedUnit is a source, with what came of it when it last had no diagnostics.
type editedUnit struct {
	request compiler.Request
	earlier compiler.Earlier
	texts   versions
}

// recompile revises the unit if it can, as a build would. Failing that, it claims that only the source has changed,
// even when that is false. It counts what it has saved.
func (u *editedUnit) recompile(session *compiler.Session, edits *compiler.Edits, disk versions, saved *int) (
	output []byte, log string) {
	u.earlier.Texts = map[string][]byte{}
	for name, text := range u.texts {
		if !bytes.Equal(text, disk[path.Clean(name)]) {
			u.earlier.Texts[name] = text
		}
	}
	u.earlier.OldText = func(name string) []byte { return u.earlier.Texts[name] }
	if u.earlier.Summary != nil && len(u.earlier.Texts) > 0 {
		revised, err := session.Revise(u.request, &u.earlier, edits)
		if err == nil {
			*saved++
			u.earlier.Output, u.earlier.Summary = revised.Output, revised.Summary
			return revised.Output, ""
		}
	}
	request := u.request
	request.Summarise, request.Pool = true, goPool{}
	request.Recall = func() bool { return request.Path == "long.c" }
	result := session.Compile(request)
	*saved += result.Reused
	output, log = outcome(&result)
	if log == "" {
		u.earlier.Output, u.earlier.Summary = output, result.Summary
	}
	return output, log
}

func outcome(result *compiler.Result) (output []byte, log string) {
	return slices.Concat(result.Object, result.Module), diag.Render(result.Diagnostics, false)
}

// directedEdits gives those of edits/directed.txt that are for a project.
func directedEdits(t *testing.T, files map[string]string) (edits [][]string) {
	for line := range strings.Lines(read(t, "edits/directed.txt")) {
		fields := strings.Split(strings.ReplaceAll(strings.TrimSuffix(line, "\n"), `\n`, "\n"), "\t")
		if len(fields) == 3 && strings.Contains(files[fields[0]], fields[1]) {
			edits = append(edits, fields)
		}
	}
	return edits
}

func editInSession(t *testing.T, original map[string]string, options *compiler.Options, rng *rand.Rand) {
	files, working := maps.Clone(original), original
	editor := random.NewEditor(rng, files, sourcesAmong(files), read(t, "edits/snippets.txt"), true)
	session, disk := compiler.NewSession(true), versions{}
	var units []*editedUnit
	for _, name := range sourcesAmong(files) {
		request := compiler.Request{Path: name, Options: options, Files: disk, Postpone: true}
		units = append(units, &editedUnit{request: request})
	}
	editor.OnlyHeaders = len(units) > 1
	var history []string
	saved, directed := 0, directedEdits(t, files)
	for range *sessionEdits {
		disk.update(files)
		cold, edits, isClean := compiler.NewSession(true), new(compiler.Edits), true
		keepsWarnings := len(units) == 1 && len(directed) == 0 && rng.IntN(4) == 0
		for _, u := range units {
			result := cold.Compile(u.request)
			want, wantLog := outcome(&result)
			got, gotLog := u.recompile(session, edits, disk, &saved)
			if !bytes.Equal(got, want) || gotLog != wantLog {
				t.Fatalf("%s differs after:\n%s\ngot:\n%s\nwant:\n%s", u.request.Path,
					strings.Join(history[max(0, len(history)-8):], "\n"), gotLog, wantLog)
			}
			if wantLog != "" {
				isClean = isClean && !result.Failed && keepsWarnings
				continue
			}
			u.texts = versions{}
			for _, file := range result.Dependencies {
				u.texts[file.Path] = disk[path.Clean(file.Path)]
			}
		}
		switch {
		case rng.IntN(40) == 0 && len(directed) == 0:
			files, history = maps.Clone(original), append(history, "back to the start")
		case !isClean:
			files, history = maps.Clone(working), append(history, "back to what last worked")
		default:
			working = maps.Clone(files)
		}
		save := func(name, text string) {
			files[name], history = text, append(history, describeEdit(name, files[name], text))
		}
		switch {
		case len(directed) > 0 && !isClean: // the next starts from what works
		case len(directed) > 0:
			name, old, new := directed[0][0], directed[0][1], directed[0][2]
			save(name, strings.Replace(files[name], old, new, 1))
			directed = directed[1:]
		default:
			for range 1 + rng.IntN(5)/3 {
				save(editor.Edit(files))
			}
		}
	}
	t.Logf("%d objects were kept or functions reused", saved)
	if saved < *sessionEdits/4 {
		t.Error("that is too few to prove much")
	}
}
