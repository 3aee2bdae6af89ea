package inputs

import (
	"bytes"
	"errors"
	"io/fs"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"syscall"
	"time"

	"gob/graph/digest"
)

// Use is one action's dependence on a fact.
type Use struct {
	*Fact
	Loose bool // only the file's fingerprint matters
}

// Generator serves the files of the output folder that one action may see. Paths are spelled as InOutput returns them.
type Generator interface {
	GeneratedDigest(path string) digest.Digest // zero if there is no such file
	GeneratedBytes(path string) ([]byte, error)
}

// Recorder serves one action, or the planning of a build, and notes what it looked at. Its methods may be called from
// any goroutine. It is also an fs.FS, for globbing, that takes any path the kernel takes.
type Recorder struct {
	layer     *Layer
	generator Generator
	loose     bool
	mu        sync.Mutex
	uses      []Use
}

// NewRecorder starts a record. With loose, ReadFile records files by their fingerprint. generator may be nil.
func (l *Layer) NewRecorder(generator Generator, loose bool) *Recorder {
	return &Recorder{layer: l, generator: generator, loose: loose}
}

// Layer returns the one that the recorder looks through.
func (r *Recorder) Layer() *Layer { return r.layer }

// Uses returns what was looked at, in no order and perhaps repeatedly.
func (r *Recorder) Uses() []Use {
	r.mu.Lock()
	defer r.mu.Unlock()
	return r.uses
}

// Record notes a dependence on a fact, and returns it.
func (r *Recorder) Record(f *Fact, loose bool) *Fact {
	if !loose {
		f.NeedExactly()
	}
	r.mu.Lock()
	defer r.mu.Unlock()
	if r.uses == nil {
		r.uses = make([]Use, 0, 32)
	}
	r.uses = append(r.uses, Use{f, loose})
	return f
}

// Current returns a fact as this recorder's action would see it, without recording it.
func (r *Recorder) Current(kind Kind, name string) *Fact {
	path, inside := r.layer.InOutput(name)
	if !inside || kind == Env {
		if kind == Generated {
			kind = Content
		}
		return r.layer.Observe(kind, name)
	}
	var sum digest.Digest
	if r.generator != nil {
		sum = r.generator.GeneratedDigest(path)
	}
	return r.layer.generated(path, sum)
}

func (r *Recorder) read(path string, loose bool) ([]byte, error) {
	_, inside := r.layer.InOutput(path)
	if inside {
		f := r.Record(r.Current(Generated, path), false)
		if f.Digest == (digest.Digest{}) {
			return nil, (*missError)(f)
		}
		data, err := r.generator.GeneratedBytes(f.Name)
		if err != nil {
			return nil, err
		}
		return r.layer.Memory.keep(f, data, false), nil
	}
	f, data, err := r.layer.Read(path)
	r.Record(f, loose)
	return data, err
}

// ReadFile returns a file's bytes: the same slice for the same path throughout a build, not to be written to.
// A missing file, or a folder, gives an error that is fs.ErrNotExist.
func (r *Recorder) ReadFile(path string) ([]byte, error) { return r.read(path, r.loose) }

// ReadExact is ReadFile for data of which every byte counts, even in an action that goes by fingerprints.
func (r *Recorder) ReadExact(path string) ([]byte, error) { return r.read(path, false) }

// Exact returns a reader whose ReadFile is this recorder's ReadExact.
func (r *Recorder) Exact() ExactReader { return ExactReader{r} }

// ExactReader reads files of which every byte counts.
type ExactReader struct{ recorder *Recorder }

// ReadFile is Recorder.ReadExact.
func (e ExactReader) ReadFile(path string) ([]byte, error) { return e.recorder.ReadExact(path) }

// Depend records a file's content without fetching it, for a file that another program reads.
func (r *Recorder) Depend(path string) error { return r.Record(r.Current(Content, path), false).err() }

func (f *Fact) err() error {
	if f.detail != nil {
		return f.detail.err
	}
	if f.Digest == (digest.Digest{}) {
		return (*missError)(f)
	}
	return nil
}

// Fault returns the error of a file that is there, but that could not be read; or nil. A program need not be.
func (r *Recorder) Fault() error {
	for _, use := range r.Uses() {
		var errno syscall.Errno
		if use.Kind != Content || !errors.As(use.err(), &errno) || errno == syscall.ENOENT ||
			errno == syscall.ENAMETOOLONG {
			continue
		}
		if !slices.ContainsFunc(r.Uses(), func(u Use) bool { return u.Kind == Program && u.Name == use.Name }) {
			return use.err()
		}
	}
	return nil
}

// LookupEnv is os.LookupEnv.
func (r *Recorder) LookupEnv(name string) (string, bool) {
	f := r.Record(r.layer.Observe(Env, name), false)
	return string(f.detail.data), f.Digest != digest.Digest{}
}

// Getenv is os.Getenv.
func (r *Recorder) Getenv(name string) string {
	value, _ := r.LookupEnv(name)
	return value
}

// LookPath finds a program as a shell does, and records its content.
func (r *Recorder) LookPath(name string) (string, error) {
	if strings.Contains(name, "/") {
		r.Record(r.Current(Program, name), false)
		return name, r.Depend(name)
	}
	for _, dir := range filepath.SplitList(r.Getenv("PATH")) {
		if dir == "" {
			dir = "."
		}
		path := dir + "/" + name
		if r.Record(r.Current(Program, path), false).Digest == isFile {
			_ = r.Depend(path) // a program may be executable and yet unreadable
			return path, nil
		}
	}
	return "", &exec.Error{Name: name, Err: exec.ErrNotFound}
}

// ReadDir lists a folder, sorted by name and without the output folder. Callers must not change the list, and
// the entries' Info is not recorded.
func (r *Recorder) ReadDir(path string) ([]fs.DirEntry, error) {
	f := r.Record(r.Current(Listing, path), false)
	if f.Kind == Generated {
		return nil, &fs.PathError{Op: "open", Path: path, Err: syscall.ENOENT}
	}
	return f.detail.entries, f.detail.err
}

// Readlink is os.Readlink.
func (r *Recorder) Readlink(path string) (string, error) {
	f := r.Record(r.Current(Link, path), false)
	if f.Kind == Generated {
		return "", &fs.PathError{Op: "readlink", Path: path, Err: syscall.EINVAL}
	}
	return string(f.detail.data), f.detail.err
}

// Stat follows links and says whether path is a file or a folder. The result has no size, time or permissions.
func (r *Recorder) Stat(path string) (fs.FileInfo, error) {
	f := r.Record(r.Current(Type, path), false)
	err := f.err()
	if err != nil {
		return nil, err
	}
	return fileInfo{f}, nil
}

// Open opens a file's recorded bytes. For a folder, use ReadDir.
func (r *Recorder) Open(path string) (fs.File, error) {
	info, err := r.Stat(path)
	var data []byte
	if err == nil && !info.IsDir() {
		data, err = r.ReadExact(path)
	}
	if err != nil {
		return nil, err
	}
	return openFile{bytes.NewReader(data), info}, nil
}

type openFile struct {
	*bytes.Reader
	info fs.FileInfo
}

func (f openFile) Stat() (fs.FileInfo, error) { return f.info, nil }
func (f openFile) Close() error               { return nil }

type fileInfo struct{ fact *Fact }

func (i fileInfo) Name() string       { return filepath.Base(i.fact.Name) }
func (i fileInfo) Size() int64        { return 0 }
func (i fileInfo) ModTime() time.Time { return time.Time{} }
func (i fileInfo) IsDir() bool        { return i.fact.Digest == isFolder }
func (i fileInfo) Sys() any           { return nil }
func (i fileInfo) Mode() fs.FileMode {
	if i.IsDir() {
		return fs.ModeDir
	}
	return 0
}
