package plan

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"time"

	"gob/config"
	"gob/graph"
	"gob/graph/remote"
	"gob/graph/remote/sandbox"
	"gob/internal/system"
)

// maxTestOutput is how much of the end of a test's output is kept.
const maxTestOutput = 1 << 20

// skipStatus is the exit status by which a test says that it does not apply, as for Automake and Meson.
const skipStatus = 77

// testRun is a test whose scratch folder is ready.
type testRun struct {
	*config.Command
	scratch   string
	args, env []string
	// needs are its files outside that folder.
	needs []string
	// wrapped says that scripts in the folder spell out the paths of its programs.
	wrapped bool
}

func (r *testRun) here(task *graph.Task) (test TestResult, err error) {
	// A file takes any amount of output, and lets the test end even if a child of its keeps running.
	output, err := os.Create(r.scratch + "/output")
	if err != nil {
		return test, err
	}
	defer output.Close()
	ctx, cancel := context.WithTimeout(task.Context(), r.Timeout)
	defer cancel()
	process := graph.Process(ctx, r.args[0], r.args)
	process.Dir, process.Stdout, process.Stderr = r.scratch+"/work", output, output
	process.Env = slices.Concat(process.Environ(), []string{"TMPDIR=" + r.scratch + "/tmp"}, r.env)
	began := time.Now()
	err = task.RunProcess(process)
	test.Took = time.Since(began)
	if process.Process != nil {
		_ = system.KillGroup(process.Process) // whatever it left running
	}
	exit, ended := errors.AsType[*exec.ExitError](err)
	switch {
	case err != nil && errors.Is(ctx.Err(), context.DeadlineExceeded):
		test.Failure = fmt.Sprintf("timed out after %v", r.Timeout)
	case err == nil && r.Status == 0, ended && exit.ExitCode() == r.Status:
	case ended && exit.ExitCode() == skipStatus:
		test.Skipped = true
	case err == nil, ended && r.Status != 0:
		test.Failure = fmt.Sprintf("%v, where exit status %d was expected", process.ProcessState, r.Status)
	default:
		test.Failure = err.Error()
	}
	size, err := output.Seek(0, io.SeekEnd)
	if err != nil {
		return test, err
	}
	if size > maxTestOutput {
		test.Output = fmt.Appendf(nil, "[%d bytes left out]\n", size-maxTestOutput)
	}
	tail, err := io.ReadAll(io.NewSectionReader(output, max(0, size-maxTestOutput), maxTestOutput))
	test.Output = append(test.Output, tail...)
	return test, err
}

// pack sends a test. Only a pass comes back: one that fails there is run here, where its failure is to be mended.
func (r *testRun) pack(task *graph.Task) (*remote.Job, func(*remote.Outcome) (TestResult, bool)) {
	program, err := exec.LookPath(r.args[0])
	if err != nil || !filepath.IsAbs(program) {
		return nil, nil
	}
	job, unpack := task.PackCommand(&sandbox.Command{
		Program: program, Args: r.args, Env: slices.Concat([]string{"TMPDIR=" + r.scratch + "/tmp"}, r.env),
		Dir: r.scratch + "/work", Inputs: r.needs, Private: r.scratch, InPlace: r.wrapped,
		Merged: true, Test: true, Status: r.Status, Timeout: r.Timeout,
	}, true)
	if job == nil {
		return nil, nil
	}
	job.Alone, job.Unrepeatable = true, true
	return job, func(outcome *remote.Outcome) (TestResult, bool) {
		result, ok := unpack(outcome)
		if !ok || outcome.Cached {
			return TestResult{}, false
		}
		return TestResult{Output: result.Stdout, Took: result.Took}, true
	}
}
