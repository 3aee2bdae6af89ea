// Package units does the work of gob's own compiler on a remote worker, which needs nothing installed.
//
// The client preprocesses a unit to learn what to send. The worker compiles it from those files alone, and reports
// every file that it looked for. The client then makes the same look-ups through its own recorder, so the step depends
// on what a local one would. If one of them finds something else, or the unit fails, the step runs here.
package units

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"slices"
	"sync"

	"gob/compiler/preprocessor"
	"gob/graph"
	"gob/graph/digest"
	"gob/graph/driver"
	"gob/graph/remote"
)

// read is one look-up on a worker.
type read struct {
	Path string `json:"p"`
	// Sum is nil if the file was not there.
	Sum *digest.Digest `json:"s,omitempty"`
	// Data says that it was read as data, of which every byte counts.
	Data bool `json:"d,omitempty"`
}

// readLog notes the reads of one job.
type readLog struct {
	files *remote.InputRoot
	mu    sync.Mutex
	reads map[readKey]read
}

type readKey struct {
	path string
	data bool
}

// loggedReader reads through a readLog.
type loggedReader struct {
	*readLog
	data bool
}

func newReadLog(files *remote.InputRoot) *readLog {
	return &readLog{files: files, reads: map[readKey]read{}}
}

func (r loggedReader) ReadFile(path string) ([]byte, error) {
	text, err := r.files.ReadFile(path)
	entry := read{Path: path, Data: r.data}
	if err == nil {
		entry.Sum = new(digest.Of(text))
	}
	r.mu.Lock()
	defer r.mu.Unlock()
	r.reads[readKey{path, r.data}] = entry
	return text, err
}

func (l *readLog) list() []read {
	l.mu.Lock()
	defer l.mu.Unlock()
	return slices.SortedFunc(maps.Values(l.reads), func(a, b read) int { return cmp.Compare(a.Path, b.Path) })
}

// replay makes a worker's look-ups here, and reports whether they all find the same.
func replay(task *graph.Task, reads []read, files, data driver.FileReader) bool {
	for _, entry := range reads {
		reader := files
		if entry.Data && data != nil {
			reader = data
		}
		text, err := reader.ReadFile(entry.Path)
		if entry.Sum == nil && !errors.Is(err, fs.ErrNotExist) ||
			entry.Sum != nil && (err != nil || digest.Of(text) != *entry.Sum) {
			task.KeepHere(fmt.Sprintf("%q is not the same there", entry.Path))
			return false
		}
	}
	return true
}

// collector keeps the files that are read through it.
type collector struct {
	reader driver.FileReader
	files  map[string]remote.File
}

func (c collector) ReadFile(path string) ([]byte, error) {
	text, err := c.reader.ReadFile(path)
	if err == nil {
		c.files[path] = remote.File{Data: text}
	}
	return text, err
}

// Names keeps a long search path as cheap as it is without the collector.
func (c collector) Names(folder string) ([]string, bool) {
	lister, lists := c.reader.(preprocessor.FolderLister)
	if !lists {
		return nil, false
	}
	return lister.Names(folder)
}

// newJob gives nil for what must stay here.
func newJob(task *graph.Task, kind remote.Kind, description any, files map[string]remote.File) *remote.Job {
	text, err := remote.Encode(description)
	if err != nil {
		task.KeepHere(err.Error())
		return nil
	}
	isSecret := task.HoldsSecret(text)
	for _, file := range files {
		isSecret = isSecret || task.HoldsSecret(file.Data)
	}
	if isSecret {
		task.KeepHere("it holds a secret")
		return nil
	}
	return &remote.Job{Kind: kind, Description: text, Files: files}
}
