package remote

import (
	"bytes"
	"compress/flate"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net/url"
	"strings"
	"time"

	"gob/graph/digest"
)

// An action runs `./gob remote-step COUNT` in a folder that holds:
//
//	gob        this very program
//	steps/N    each job's kind, a newline, and its description
//	files/...  the files of all the jobs; see placeOf
//
// It writes each job's envelope to out/N, and its outputs to out/N.0 and so on. Each output is a blob of its own, so a
// later step that takes it need not upload it.

// WorkerCommand is the word after gob's name on a worker.
const WorkerCommand = "remote-step"

// Kind says which code on the worker does a job.
type Kind string

// Job is one step, packed for a worker.
type Job struct {
	Kind        Kind
	Description []byte
	// Files are named as the step spells them.
	Files   map[string]File
	Outputs int
	// Cost is the expected duration.
	Cost time.Duration
	// Alone keeps it out of batches.
	Alone bool
	// Unrepeatable keeps its result out of the server's cache.
	Unrepeatable bool
}

// File is an input of a job.
type File struct {
	Data       []byte
	Executable bool
}

// Outcome is what came back from a job.
type Outcome struct {
	envelope
	Outputs [][]byte
	// Cached says that the server had the result, so nothing ran.
	Cached bool
	Timing Timing
}

// envelope is what a worker says of a job.
type envelope struct {
	// Refusal says why there is no result, and Lasting that this worker would refuse others of its kind.
	Refusal string
	Lasting bool
	Report  json.RawMessage
	// Sum ties the report and the outputs to the job, so that a server cannot mix results up unnoticed.
	Sum digest.Digest
	// Took is the job's own time, and Elapsed that of its whole batch.
	Took, Elapsed time.Duration
}

func sumOf(description, report []byte, outputs [][]byte) digest.Digest {
	sum := digest.Of(description).Then(digest.Of(report))
	for _, output := range outputs {
		sum = sum.Then(digest.Of(output))
	}
	return sum
}

// Timing is where the time of a job's batch went, in order.
type Timing struct {
	Began                                       time.Time
	Gather, Upload, Queue, Fetch, Run, Download time.Duration
	Uploaded, Downloaded                        int64 // bytes
	Jobs                                        int
	Worker                                      string
}

func stepPath(job int) string { return fmt.Sprint("steps/", job) }

func envelopePath(job int) string { return fmt.Sprint("out/", job) }

func outputPath(job, output int) string { return fmt.Sprint("out/", job, ".", output) }

// placeOf says where a file travels. Spellings get the same place only if they mean the same file whatever links there
// are, so ".." is kept as a name.
func placeOf(path string) string {
	parts := []string{"files", "relative"}
	if strings.HasPrefix(path, "/") {
		parts[1] = "absolute"
	}
	for part := range strings.SplitSeq(path, "/") {
		switch part {
		case "", ".":
		case "..":
			parts = append(parts, "%2E%2E")
		default:
			parts = append(parts, url.PathEscape(part))
		}
	}
	return strings.Join(parts, "/")
}

// ErrNotText is the error of a value that JSON would change.
var ErrNotText = errors.New("it has text that is not UTF-8")

// Encode gives the form in which descriptions and reports travel.
func Encode(value any) ([]byte, error) {
	text, err := json.Marshal(value)
	if bytes.Contains(text, []byte(`\ufffd`)) { // a real U+FFFD is not escaped
		return nil, ErrNotText
	}
	return text, err
}

// Deflate compresses lists of paths, which shrink to a fraction.
func Deflate(data []byte) []byte {
	var packed bytes.Buffer
	writer, _ := flate.NewWriter(&packed, flate.BestSpeed) // only a wrong level is an error
	_, _ = writer.Write(data)
	_ = writer.Close()
	return packed.Bytes()
}

// Inflate undoes Deflate, and gives nil for other bytes.
func Inflate(packed []byte) []byte {
	const limit = 256 << 20
	data, err := io.ReadAll(io.LimitReader(flate.NewReader(bytes.NewReader(packed)), limit))
	if err != nil || len(data) == limit {
		return nil
	}
	return data
}
