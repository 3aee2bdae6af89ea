package units

import (
	"encoding/json"
	"errors"
	"slices"
	"sync/atomic"
	"time"

	"gob/compiler"
	"gob/config"
	"gob/graph"
	"gob/graph/driver"
	"gob/graph/inputs"
	"gob/graph/remote"
)

const translateKind remote.Kind = "compile"

type translation struct {
	Step *driver.Step
	// Now is set if the source shows the time.
	Now *time.Time
}

type translated struct {
	// Result has no object or module: that is the job's output.
	Result   compiler.Result
	IsModule bool
	Reads    []read
}

// IsCheap reports whether a Compile step is mostly preprocessing, which the client would have to do as well.
func IsCheap(language config.Language, optimises bool) bool {
	return language != config.CPlusPlus && !optimises
}

// Translate does a Compile step here or remotely. Each attempt gets a runner for its task.
func Translate(task *graph.Task, step *driver.Step, runner func(*graph.Task) *driver.Runner) (driver.Result, error) {
	options, err := step.Invocation.Options(step.Type)
	if err != nil {
		return driver.Result{}, err
	}
	guess := 60 * time.Millisecond
	cheap := IsCheap(step.Type.Language, options.Optimize && !step.Postpone)
	switch {
	case cheap:
		guess = 10 * time.Millisecond
	case step.Type.Language == config.CPlusPlus:
		guess = 250 * time.Millisecond
	}
	return graph.Offload(task, graph.Subtask[driver.Result]{
		Guess: guess, Cheap: cheap,
		Here: func(task *graph.Task) (driver.Result, error) { return runner(task).Run(step) },
		Pack: func(task *graph.Task) (*remote.Job, func(*remote.Outcome) (driver.Result, bool)) {
			r := runner(task)
			return packTranslation(task, step, r), func(outcome *remote.Outcome) (driver.Result, bool) {
				return unpackTranslation(task, outcome, r)
			}
		},
	})
}

func packTranslation(task *graph.Task, step *driver.Step, r *driver.Runner) *remote.Job {
	if step.Kind != driver.Compile || step.Emit != 0 || step.SyntaxOnly || namesProcessor(step.Invocation) {
		return nil
	}
	t := translation{Step: new(*step)}
	t.Step.Invocation = step.Invocation.ForCompiling()
	found := collector{r.Files, map[string]remote.File{}}
	scanner := *r
	scanner.Files = found
	scanner.Now = func() (time.Time, error) {
		now, err := r.Now()
		t.Now = &now
		return now, err
	}
	if !scanner.Scan(step) {
		return nil
	}
	job := newJob(task, translateKind, t, found.files)
	if job != nil {
		job.Outputs = 1
	}
	return job
}

func namesProcessor(v *driver.Invocation) bool {
	return slices.ContainsFunc(v.Args, inputs.NamesProcessor)
}

func unpackTranslation(task *graph.Task, outcome *remote.Outcome, r *driver.Runner) (driver.Result, bool) {
	var report translated
	if json.Unmarshal(outcome.Report, &report) != nil || !replay(task, report.Reads, r.Files, r.Data) {
		return driver.Result{}, false
	}
	result := driver.Result{Result: report.Result}
	if report.IsModule {
		result.Module = outcome.Outputs[0]
	} else {
		result.Object, result.Output = outcome.Outputs[0], outcome.Outputs[0]
	}
	return result, true
}

var errFailed = errors.New("the source has an error")

func (w *worker) translate(description []byte, files *remote.InputRoot) (any, [][]byte, error) {
	var t translation
	err := json.Unmarshal(description, &t)
	if err != nil {
		return nil, nil, err
	}
	t.Step.Invocation = w.share(t.Step.Invocation)
	reads := newReadLog(files)
	var unforeseen atomic.Bool
	runner := driver.Runner{
		Session: w.session, Files: loggedReader{reads, false}, Data: loggedReader{reads, true}, Pool: w.pool,
		Now: func() (time.Time, error) {
			if t.Now == nil {
				unforeseen.Store(true)
				return time.Time{}, nil
			}
			return *t.Now, nil
		},
	}
	result, err := runner.Run(t.Step)
	if err != nil || result.Failed || unforeseen.Load() {
		return nil, nil, errors.Join(err, errFailed)
	}
	report := translated{Result: result.Result, IsModule: result.Module != nil, Reads: reads.list()}
	report.Result.Object, report.Result.Module = nil, nil
	if report.IsModule {
		return report, [][]byte{result.Module}, nil
	}
	return report, [][]byte{result.Output}, nil
}
