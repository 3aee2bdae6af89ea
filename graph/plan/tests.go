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
	planned := b.planTest(t, b.request.Wrapper)
	planned.command.Timeout = cmp.Or(b.request.Timeout, planned.command.Timeout)
	counts := slices.ContainsFunc(b.allUnits, (*unit).counts)
	action := &graph.Action{
		Name: b.testName(t), Uncached: true, Deps: planned.deps,
		// A runner may drive a board that is plugged in here.
		Portable: len(b.platform.Runner) == 0 && !counts && b.request.Wrapper == nil,
	}
	test := &TestCase{Name: b.build.Secrets().Hide(t.Name), Platform: b.platform.Name, Action: action}
	b.Tests = append(b.Tests, test)
	once := func(task *graph.Task) (TestResult, error) {
		if !counts {
			return planned.run(task, b.request.TestArgs, "")
		}
		folder, remove, err := task.Scratch("gob-counts-")
		if err != nil {
			return TestResult{}, err
		}
		defer remove()
		result, err := planned.run(task, b.request.TestArgs, folder)
		if err != nil {
			return result, err
		}
		return result, b.collectCounts(folder)
	}
	action.Run = func(task *graph.Task) (_ []graph.Output, err error) {
		test.TestResult, err = repeat(b.request.Repeat, func() (TestResult, error) { return once(task) })
		return nil, err
	}
	return action
}

// testPlan is what it takes to run a test.
type testPlan struct {
	b              *builder
	target         *config.Target
	command        config.Command
	launchers      map[*config.Target][]string
	programs, deps []*graph.Action
}

func (b *builder) planTest(t *config.Target, wrapper []string) *testPlan {
	p := &testPlan{b: b, target: t, command: *t.Command, launchers: map[*config.Target][]string{}}
	c := &p.command
	if len(c.Words) == 0 {
		c.Words = []config.Word{{{Binary: t}}}
	}
	p.deps = b.products(t)
	for _, piece := range pieces(c) {
		if piece.Binary == nil {
			continue
		}
		p.programs = append(p.programs, b.binaryActions(piece.Binary, piece.Form)...)
		if isTool(piece) {
			launcher := b.launcher(piece.Binary, p.absolute(b.file(piece.Binary, 0)))
			p.launchers[piece.Binary] = slices.Concat(wrapper, launcher)
		}
	}
	p.deps = append(p.deps, p.programs...)
	for _, dep := range slices.Concat(t.Deps, t.Uses) {
		if generates(dep.Target) {
			p.deps = append(p.deps, b.generator(dep.Target))
		}
	}
	// The files that the command names below its block's folder, such as its script, go with its data.
	mentioned := b.mentions(c, t.Dir).files
	c.Inputs = config.Unique(slices.Concat(c.Inputs, slices.DeleteFunc(mentioned, func(file string) bool {
		return !filepath.IsLocal(strings.TrimPrefix(file, t.Dir+"/"))
	})))
	return p
}

func (p *testPlan) absolute(name string) string { return config.Join(p.b.root, name) }

// key tells the test from any that would run differently, apart from what its files hold.
func (p *testPlan) key() []string {
	args, env := spell(&p.command, path.Clean, func(piece config.Piece) string {
		return p.b.file(piece.Binary, piece.Form)
	})
	return slices.Concat([]string{p.target.Name}, p.b.platform.Runner, args, env, p.command.Inputs)
}

// run runs the test once, in a fresh folder. Programs that count save their counts below countsFolder.
func (p *testPlan) run(task *graph.Task, moreArgs []string, countsFolder string) (result TestResult, err error) {
	b, c := p.b, &p.command
	scratch, remove, err := task.Scratch("gob-test-")
	if err != nil {
		return result, err
	}
	defer remove()
	failures := []error{os.Mkdir(scratch+"/work", 0o777), os.Mkdir(scratch+"/tmp", 0o777)}
	for _, file := range c.Inputs {
		failures = append(failures, copyFile(file, scratch+"/work/"+p.dataName(file)))
	}
	wrapped := false
	args, env := spell(c, p.absolute, func(piece config.Piece) string {
		launcher := p.launchers[piece.Binary]
		if len(launcher) < 2 || piece.OnTarget {
			return p.absolute(b.file(piece.Binary, piece.Form))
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
	if countsFolder != "" {
		env = append(env, "GCOV_PREFIX="+countsFolder)
	}
	run := testRun{
		Command: c, scratch: scratch, args: slices.Concat(args, moreArgs), env: env, wrapped: wrapped,
		needs: slices.Concat(graph.Files(p.programs), namedPaths(c)),
	}
	result, err = graph.Offload(task, graph.Subtask[TestResult]{Here: run.here, Pack: run.pack, Guess: time.Second})
	secrets := b.build.Secrets()
	result.Output = []byte(secrets.Hide(string(result.Output)))
	result.Failure = secrets.Hide(result.Failure)
	return result, err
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
func (p *testPlan) dataName(file string) string {
	t := p.target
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
