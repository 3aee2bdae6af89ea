package units

import (
	"bytes"
	"encoding/json"
	"sync/atomic"
	"time"

	"gob/compiler"
	"gob/graph"
	"gob/graph/driver"
	"gob/graph/inputs"
)

// TranslateCached is Translate for a command line that an Uncached action obeys. The runner reads through files.
func TranslateCached(task *graph.Task, step *driver.Step, runner driver.Runner,
	files *inputs.Recorder) (result driver.Result, err error) {
	watch := &unrepeatable{now: runner.Now, data: runner.Data}
	if watch.data == nil {
		watch.data = runner.Files
	}
	runner.Now, runner.Data = watch.Now, watch
	translate := func() {
		result, err = Translate(task, step, func(task *graph.Task) *driver.Runner {
			attempt := runner
			attempt.Pool, attempt.Context = task, task.Context()
			return &attempt
		})
	}
	keyed := *step
	keyed.Invocation = step.Invocation.ForCompiling()
	key, exact := encodeExactly(keyed)
	if !exact || step.Kind != driver.Compile || step.Emit != 0 || step.SyntaxOnly || step.CountsFile != "" {
		translate()
		return result, err
	}
	outputs, cached := task.RunPart(&graph.Part{
		Name: "compile " + step.Source, Source: step.Source, Key: []string{string(key)}, Files: files,
		Run: func() ([]graph.Output, bool) {
			translate()
			rest := result.Result
			rest.Object = nil
			report, exact := encodeExactly(rest)
			isSound := err == nil && !result.Failed && !result.Repeated && !watch.seen.Load()
			return []graph.Output{{Data: result.Output}, {Data: report}}, exact && isSound
		},
	})
	if cached {
		err = json.Unmarshal(outputs[1].Data, &result.Result)
		result.Object, result.Output = outputs[0].Data, outputs[0].Data
	}
	return result, err
}

// encodeExactly reports false if JSON would replace bytes that are not UTF-8.
func encodeExactly[T driver.Step | compiler.Result](value T) ([]byte, bool) {
	text, err := json.Marshal(value)
	return text, err == nil && !bytes.Contains(text, []byte(`\ufffd`))
}

// unrepeatable notices that a compile shows the time, or embeds a file, which its caller must then see it read.
type unrepeatable struct {
	now  func() (time.Time, error)
	data driver.FileReader
	seen atomic.Bool
}

func (u *unrepeatable) Now() (time.Time, error) {
	u.seen.Store(true)
	return u.now()
}

func (u *unrepeatable) ReadFile(path string) ([]byte, error) {
	u.seen.Store(true)
	return u.data.ReadFile(path)
}
