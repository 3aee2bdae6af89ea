package remote

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"time"

	"gob/graph/remote/reapi"
)

// One batch's trip to the server: it becomes an action, which is uploaded and run, and its results are checked.

func (e *Executor) encode(batch []*pendingJob) (reapi.Encoded, error) {
	program, err := e.program()
	action := reapi.Action{
		Arguments: []string{"./gob", WorkerCommand, strconv.Itoa(len(batch))}, Platform: e.platform,
		Inputs: map[string]reapi.File{"gob": {Blob: program, Executable: true}},
	}
	for i, t := range batch {
		maps.Copy(action.Inputs, t.inputs)
		action.Inputs[stepPath(i)] = reapi.File{Blob: reapi.NewBlob(fmt.Appendf(nil, "%s\n%s", t.Kind, t.Description))}
		action.Outputs = append(action.Outputs, envelopePath(i))
		for output := range t.Outputs {
			action.Outputs = append(action.Outputs, outputPath(i, output))
		}
		action.DoNotCache = action.DoNotCache || t.Unrepeatable
	}
	return action.Encode(), err
}

func (e *Executor) execute(ctx context.Context, batch []*pendingJob, outcomes []*Outcome) error {
	const largeUpload = 1 << 20 // such as gob itself, for which every batch has been waiting
	began := time.Now()
	mark := began
	lap := func() time.Duration {
		last := mark
		mark = time.Now()
		return mark.Sub(last)
	}
	timing := Timing{Jobs: len(batch)}
	action, err := e.encode(batch)
	var result *reapi.Result
	if err == nil && e.leavesCachingToServer() && !batch[0].Unrepeatable {
		result, err = e.api.GetResult(ctx, action.Digest)
	}
	if err == nil && (result == nil || result.ExitCode != 0) {
		timing.Uploaded, err = e.api.Upload(ctx, action.Blobs)
		timing.Upload = lap()
		if err == nil && timing.Uploaded > largeUpload {
			e.noteProgress()
		}
		if err == nil {
			result, err = e.api.Execute(ctx, action, e.noteProgress)
		}
	}
	if err != nil {
		return err
	}
	e.noteProgress()
	away := lap()
	timing.Downloaded, err = e.collect(ctx, batch, result, outcomes)
	if err != nil {
		return err
	}
	timing.Download, timing.Worker = lap(), result.Worker
	timing.Run = max(0, min(outcomes[0].Elapsed, away))
	timing.Fetch = min(result.Fetched, away-timing.Run)
	timing.Queue = away - timing.Run - timing.Fetch
	for i, t := range batch {
		timing.Began, timing.Gather = t.began, began.Sub(t.began)
		outcomes[i].Timing, outcomes[i].Cached = timing, result.Cached
	}
	e.mu.Lock()
	defer e.mu.Unlock()
	e.overhead += (timing.Upload + timing.Fetch + timing.Download - e.overhead) / 8
	return nil
}

// collect downloads and opens what a batch has written.
func (e *Executor) collect(ctx context.Context, batch []*pendingJob, result *reapi.Result,
	outcomes []*Outcome) (size int64, err error) {
	paths := slices.Collect(maps.Keys(result.Files))
	var digests []reapi.Digest
	for _, path := range paths {
		digests = append(digests, result.Files[path])
		size += result.Files[path].Size
	}
	if size > 4*reapi.MaxBlobSize {
		return 0, reapi.ErrTooLarge
	}
	contents, err := e.api.Download(ctx, digests)
	if errors.Is(err, reapi.ErrMissing) && !result.Cached {
		return 0, errors.New("it has lost the files that it has just made")
	}
	if err != nil {
		return 0, err
	}
	files := make(map[string][]byte, len(paths))
	for i, path := range paths {
		files[path] = contents[i]
	}
	for i, t := range batch {
		outcome := new(Outcome)
		err = json.Unmarshal(Inflate(files[envelopePath(i)]), &outcome.envelope)
		if err != nil {
			return 0, fmt.Errorf("gob gave no result on its worker, and exit status %d", result.ExitCode)
		}
		for output := 0; output < t.Outputs && outcome.Refusal == ""; output++ {
			data, returned := files[outputPath(i, output)]
			if !returned {
				return 0, errors.New("it left out a step's output")
			}
			outcome.Outputs = append(outcome.Outputs, data)
		}
		outcomes[i] = outcome
	}
	for i, outcome := range outcomes {
		if outcome.Refusal == "" && outcome.Sum != sumOf(batch[i].Description, outcome.Report, outcome.Outputs) {
			return 0, errors.New("it sent a result that is not the one asked for")
		}
	}
	return size, nil
}
