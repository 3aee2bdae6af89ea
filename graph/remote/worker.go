package remote

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"strings"
	"sync"
	"time"

	"gob/internal/parallel"
)

// Handler does one job on a worker. An error sends the job back to be done by the client.
type Handler func(description []byte, files *InputRoot) (report any, outputs [][]byte, err error)

// LastingError is the error of a worker that can do no job of some kind.
type LastingError struct{ error }

// Lasting marks an error as one that the user should hear of.
func Lasting(err error) error { return LastingError{err} }

// InputRoot is the files that came with a batch. Its methods may be called from any goroutine.
type InputRoot struct{ read sync.Map }

// ReadFile returns the same slice for the same file every time. A file that was not sent is fs.ErrNotExist.
func (d *InputRoot) ReadFile(path string) ([]byte, error) {
	place := placeOf(path)
	read, known := d.read.Load(place)
	if !known {
		read, _ = d.read.LoadOrStore(place, sync.OnceValues(func() ([]byte, error) { return os.ReadFile(place) }))
	}
	data, err := read.(func() ([]byte, error))()
	if err != nil {
		return nil, &fs.PathError{Op: "open", Path: path, Err: fs.ErrNotExist}
	}
	return data, nil
}

// ErrRefused ends a worker's process with a failure, so that the server does not cache a refusal.
var ErrRefused = errors.New("some steps have to run elsewhere")

// Work does the batch in the working folder.
func Work(count int, handlers map[Kind]Handler, pool parallel.Pool) error {
	began := time.Now()
	err := os.MkdirAll("out", 0o777)
	if err != nil {
		return err
	}
	files := new(InputRoot)
	envelopes := make([]envelope, count)
	parallel.For(pool, count, func(job int) {
		e, began := &envelopes[job], time.Now()
		err := e.workOn(job, handlers, files)
		e.Took = time.Since(began)
		if err != nil {
			e.Refusal = strings.ToValidUTF8(err.Error(), "?")
			_, e.Lasting = errors.AsType[LastingError](err)
		}
	})
	var refusal error
	for job, e := range envelopes {
		e.Elapsed = time.Since(began)
		text, err := Encode(e)
		if err == nil {
			err = os.WriteFile(envelopePath(job), Deflate(text), 0o666)
		}
		if err != nil {
			return err
		}
		if e.Refusal != "" {
			refusal = ErrRefused
		}
	}
	return refusal
}

func (e *envelope) workOn(job int, handlers map[Kind]Handler, files *InputRoot) error {
	step, err := os.ReadFile(stepPath(job))
	if err != nil {
		return err
	}
	kind, description, _ := bytes.Cut(step, []byte("\n"))
	handler := handlers[Kind(kind)]
	if handler == nil {
		return fmt.Errorf("there is no kind of step %q", kind)
	}
	report, outputs, err := handler(description, files)
	for i := 0; err == nil && i < len(outputs); i++ {
		err = os.WriteFile(outputPath(job, i), outputs[i], 0o666)
	}
	if err != nil {
		return err
	}
	e.Report, err = Encode(report)
	e.Sum = sumOf(description, e.Report, outputs)
	return err
}
