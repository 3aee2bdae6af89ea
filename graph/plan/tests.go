package plan

import (
	"cmp"
	"errors"
	"fmt"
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
	Skipped bool
	Output  []byte
	Took    time.Duration
}

func (b *builder) planTests(targets []*config.Target) {
	var failed map[string]bool
	if b.request.OnlyFailed {
		failed = b.failedTests()
	}
	for _, t := range targets {
		if failed == nil || failed[b.build.Secrets().Hide(b.testName(t))] {
			b.Actions = append(b.Actions, b.test(t))
		}
	}
}

func (b *builder) testName(t *config.Target) string { return "test " + b.label + "/" + t.Name }

// test returns an action that runs a test. A failing test does not fail its action, so the others go on.
func (b *builder) test(t *config.Target) *graph.Action {
	c := *t.Command
	c.Timeout = cmp.Or(b.request.Timeout, c.Timeout)
	if len(c.Words) == 0 {
		c.Words = []config.Word{{{Binary: t}}}
	}
	action := &graph.Action{
		Name: b.testName(t), Uncached: true, Deps: b.products(t),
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
			launcher := b.launcher(piece.Binary, absolute(b.file(piece.Binary, 0)))
			launchers[piece.Binary] = slices.Concat(b.request.Wrapper, launcher)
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
	counts := slices.ContainsFunc(b.allUnits, (*unit).counts)
	action.Portable = action.Portable && !counts && b.request.Wrapper == nil
	once := func(task *graph.Task) (result TestResult, err error) {
		scratch, remove, err := task.Scratch("gob-test-")
		if err != nil {
			return result, err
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
			return result, err
		}
		if counts {
			env = append(env, "GCOV_PREFIX="+scratch+"/counts")
		}
		run := testRun{
			Command: &c, scratch: scratch, args: slices.Concat(args, b.request.TestArgs), env: env, wrapped: wrapped,
			needs: slices.Concat(graph.Files(programs), namedPaths(&c)),
		}
		subtask := graph.Subtask[TestResult]{Here: run.here, Pack: run.pack, Guess: time.Second}
		result, err = graph.Offload(task, subtask)
		if counts && err == nil {
			err = b.collectCounts(scratch + "/counts")
		}
		return result, err
	}
	action.Run = func(task *graph.Task) (_ []graph.Output, err error) {
		test.TestResult, err = repeat(b.request.Repeat, func() (TestResult, error) { return once(task) })
		secrets := b.build.Secrets()
		test.Output = []byte(secrets.Hide(string(test.Output)))
		test.Failure = secrets.Hide(test.Failure)
		return nil, err
	}
	return action
}

// repeat runs a test some times, or until it does not pass.
func repeat(times int, once func() (TestResult, error)) (TestResult, error) {
	var took time.Duration
	for run := 1; ; run++ {
		result, err := once()
		took += result.Took
		result.Took = took
		if result.Failure != "" && times > 1 {
			result.Failure += fmt.Sprintf(", in run %d of %d", run, times)
		}
		if run >= times || result.Failure != "" || result.Skipped || err != nil {
			return result, err
		}
	}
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
