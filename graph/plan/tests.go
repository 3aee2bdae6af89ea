package plan

import (
	"errors"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/kballard/go-shellquote"

	"gob/config"
	"gob/graph"
	"gob/internal/system"
)

// TestCase is one test on one platform. Its result is there once its action has run.
type TestCase struct {
	Name, Platform string
	Action         *graph.Action
	TestResult
}

// TestResult is how a test ended.
type TestResult struct {
	// Failure says how the test failed, and is empty if it passed.
	Failure string
	Output  []byte
	Took    time.Duration
}

// test returns an action that runs a test. A failing test does not fail its action, so the others go on.
func (b *builder) test(t *config.Target) *graph.Action {
	c := *t.Command
	if len(c.Words) == 0 {
		c.Words = []config.Word{{{Binary: t}}}
	}
	action := &graph.Action{
		Name: "test " + b.label + "/" + t.Name, Uncached: true, Deps: b.products(t),
		Portable: len(b.platform.Runner) == 0, // a runner may drive a board that is plugged in here
	}
	test := &TestCase{Name: b.build.Secrets().Hide(t.Name), Platform: b.platform.Name, Action: action}
	b.Tests = append(b.Tests, test)

	absolute := func(name string) string { return config.Join(b.root, name) }
	launchers := map[*config.Target][]string{}
	var programs []*graph.Action
	for _, piece := range pieces(&c) {
		if piece.Binary == nil {
			continue
		}
		programs = append(programs, b.binaryActions(piece.Binary, piece.Form)...)
		if isTool(piece) {
			launchers[piece.Binary] = b.launcher(piece.Binary, absolute(b.file(piece.Binary, 0)))
		}
	}
	action.Deps = append(action.Deps, programs...)
	for _, dep := range slices.Concat(t.Deps, t.Uses) {
		if generates(dep.Target) {
			action.Deps = append(action.Deps, b.generator(dep.Target))
		}
	}
	// The files that the command names below its block's folder, such as its script, go with its data.
	mentioned := b.mentions(&c, t.Dir).files
	c.Inputs = config.Unique(slices.Concat(c.Inputs, slices.DeleteFunc(mentioned, func(file string) bool {
		return !filepath.IsLocal(strings.TrimPrefix(file, t.Dir+"/"))
	})))
	action.Run = func(task *graph.Task) ([]graph.Output, error) {
		scratch, remove, err := task.Scratch("gob-test-")
		if err != nil {
			return nil, err
		}
		defer remove()
		failures := []error{os.Mkdir(scratch+"/work", 0o777), os.Mkdir(scratch+"/tmp", 0o777)}
		for _, file := range c.Inputs {
			failures = append(failures, copyFile(file, scratch+"/work/"+b.dataName(t, file)))
		}
		wrapped := false
		args, env := spell(&c, absolute, func(piece config.Piece) string {
			launcher := launchers[piece.Binary]
			if len(launcher) < 2 || piece.OnTarget {
				return absolute(b.file(piece.Binary, piece.Form))
			}
			// A script needs a single word that runs the program, emulator and all.
			wrapped = true
			wrapper := scratch + "/programs/" + piece.Binary.Name
			script := "#!/bin/sh\nexec " + shellquote.Join(launcher...) + " \"$@\"\n"
			failures = append(failures, writeProgram(wrapper, []byte(script), 0o777))
			return wrapper
		})
		err = errors.Join(failures...)
		if err != nil {
			return nil, err
		}
		run := testRun{
			Command: &c, scratch: scratch, args: slices.Concat(args, b.request.TestArgs), env: env, wrapped: wrapped,
			needs: slices.Concat(graph.Files(programs), namedPaths(&c)),
		}
		subtask := graph.Subtask[TestResult]{Here: run.here, Pack: run.pack, Guess: time.Second}
		result, err := graph.Offload(task, subtask)
		secrets := b.build.Secrets()
		test.TestResult = result
		test.Output = []byte(secrets.Hide(string(test.Output)))
		test.Failure = secrets.Hide(test.Failure)
		return nil, err
	}
	return action
}

// dataName is where a data file goes in a test's folder: where it is below the block's folder or its generator's.
func (b *builder) dataName(t *config.Target, file string) string {
	for _, used := range t.Uses {
		name, ok := strings.CutPrefix(file, used.OutputDir+"/")
		if ok && generates(used.Target) {
			return name
		}
	}
	name := strings.TrimPrefix(file, t.Dir+"/")
	if filepath.IsLocal(name) {
		return name
	}
	return path.Base(file)
}

func copyFile(from, to string) error {
	info, err := os.Stat(from)
	if err != nil {
		return err
	}
	content, err := os.ReadFile(from)
	if err != nil {
		return err
	}
	return writeProgram(to, content, info.Mode().Perm()|0o600)
}

// writeProgram writes a file that may be run at once.
func writeProgram(name string, content []byte, permissions fs.FileMode) error {
	defer system.HoldForks()()
	return errors.Join(os.MkdirAll(filepath.Dir(name), 0o777), os.WriteFile(name, content, permissions))
}
