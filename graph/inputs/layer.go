// Package inputs is the one way a build looks at the world: file contents, folder listings, file types and
// environment values, failed look-ups included. Each look is a Fact with a digest. A Layer makes each observation once
// a build; a Recorder notes which facts one action used; a Snapshot checks them all again in the next build.
//
// Paths reach the kernel as they were spelled, so symbolic links and ".." mean what they mean to any other program.
// A file's digest is always that of the very bytes handed out. Its timestamps serve only to skip hashing it again.
package inputs

import (
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"sync/atomic"

	"gob/graph/digest"
)

// Kind says what was observed about a name.
type Kind uint8

// The kinds of facts.
const (
	Content   Kind = iota // a file's bytes, or that there is no such file
	Listing               // the names and types in a folder
	Type                  // whether a path is a file, a folder or nothing
	Program               // whether a path is an executable file
	Link                  // where a symbolic link points
	Modified              // a file's modification time, in the digest's low half
	Env                   // an environment variable
	Generated             // a file in the output folder, as one action sees it
	Published             // a file that the build wrote
	kinds
	misses = kinds // only in snapshots: names that a folder lacks
)

// Fact is one observation. Its name, digest and kind never change.
type Fact struct {
	Name   string
	Digest digest.Digest // zero when there is nothing by that name
	Kind   Kind
	// These are for whoever stores facts, to number them and to note that a file's text is stored too, without maps.
	Slot atomic.Uint32
	Kept atomic.Bool

	exact  atomic.Bool // something depends on more than its fingerprint
	once   sync.Once
	detail *detail
	folder *folder // for a miss: the folder that must change before the file can appear
}

type detail struct {
	stamp   stamp
	size    int64
	data    []byte
	entries []fs.DirEntry
	err     error
	mapped  bool
	// A fact taken from the snapshot has no data at first. loaded is what reading it then found.
	deferred bool
	load     sync.Once
	loaded   *Fact
}

// Identity is a digest of the whole fact: kind, name and value.
func (f *Fact) Identity() digest.Digest {
	return f.Digest.Plus(digest.Digest{Lo: uint64(f.Kind)}).With(f.Name)
}

// NeedExactly notes that a result depends on every byte of the file, not only on its fingerprint.
func (f *Fact) NeedExactly() {
	if !f.exact.Load() {
		f.exact.Store(true)
	}
}

// Layer holds one build's facts. Its methods may be called from any goroutine.
type Layer struct {
	// Memory, if set before the first read, carries the bytes of files over from earlier builds.
	Memory *Memory

	out, absoluteOut, workDir string
	known                     map[string]*snapshotRow // files that the last build hashed and that have not changed
	shards                    [32]shard
	unsettled                 atomic.Bool
	mu                        sync.Mutex
	mapped                    []*Fact
}

// NewLayer starts a build's observations. Files in the folder out are hidden from recorders unless an action that they
// wait for generated them; out may be empty. last is an earlier snapshot on which Check was called, or nil.
func NewLayer(out string, last *Snapshot) *Layer {
	l := &Layer{known: last.unchangedFiles()}
	if out != "" {
		l.workDir, _ = os.Getwd()
		l.out = filepath.Clean(out)
		l.absoluteOut = l.absolute(out)
	}
	return l
}

// Renew returns a layer that has observed nothing, for a series of compiles that ask about much the same names. It is
// this one, with its table, unless that has grown large. Such a layer gives no Snapshot.
func (l *Layer) Renew() *Layer {
	const mostFacts = 8192
	l.Release()
	l.mapped = nil
	count := 0
	for f := range l.facts {
		*f = Fact{Name: f.Name, Kind: f.Kind}
		count++
	}
	for i := range l.shards {
		clear(l.shards[i].folders)
	}
	if count > mostFacts {
		return &Layer{Memory: l.Memory}
	}
	return l
}

func (l *Layer) absolute(path string) string {
	if filepath.IsAbs(path) {
		return filepath.Clean(path)
	}
	return filepath.Join(l.workDir, path)
}

// InOutput reports whether path lies in the output folder, and if so returns its one standard spelling.
func (l *Layer) InOutput(path string) (string, bool) {
	if l.out == "" || !strings.Contains(path, l.absoluteOut[strings.LastIndexByte(l.absoluteOut, '/')+1:]) {
		return "", false
	}
	rest, ok := strings.CutPrefix(l.absolute(path), l.absoluteOut)
	return l.out + rest, ok && (rest == "" || rest[0] == '/')
}

// Unsettle notes that something changed during the build, so that its snapshot proves nothing.
func (l *Layer) Unsettle() { l.unsettled.Store(true) }

// Observe returns the fact of that kind and name, looking at the world if this build has not yet done so.
func (l *Layer) Observe(kind Kind, name string) *Fact {
	f := l.intern(kind, name)
	f.once.Do(func() {
		known := l.known[name]
		switch {
		case known != nil && known.Kind == Content && kind == Content:
			f.Digest, f.detail = known.Digest, &detail{stamp: known.Stamp, deferred: true}
		case known != nil && known.Kind == Content && kind == Type:
			f.Digest, f.detail = isFile, &detail{size: known.Size}
		case kind == Content:
			l.observeContent(f)
		default:
			f.Digest, f.detail = observe(kind, name)
		}
		if kind == Listing {
			l.hideOutput(f)
		}
	})
	return f
}

// hideOutput keeps globs out of the output folder.
func (l *Layer) hideOutput(f *Fact) {
	for i, entry := range f.detail.entries {
		if entry.Name() == filepath.Base(l.out) {
			_, inside := l.InOutput(f.Name + "/" + entry.Name())
			if inside {
				f.detail.entries = append(f.detail.entries[:i], f.detail.entries[i+1:]...)
				return
			}
		}
	}
}

// generated returns the fact that a generated file had that digest. Actions differ in which files they see, so a name
// can have two.
func (l *Layer) generated(name string, sum digest.Digest) *Fact {
	hash := hashOf(Generated, name) ^ sum.Lo
	f := l.shard(hash).intern(hash, Generated, name)
	f.once.Do(func() { f.Digest = sum })
	return f
}

// Read returns a file's bytes and the fact that describes them.
func (l *Layer) Read(path string) (*Fact, []byte, error) {
	f := l.Observe(Content, path)
	if f.folder != nil {
		return f, nil, (*missError)(f)
	}
	data, ok := l.Memory.recall(f)
	if ok {
		return f, data, nil
	}
	d := f.detail
	if d.deferred {
		d.load.Do(func() {
			d.loaded = &Fact{Kind: Content, Name: path}
			l.readFile(d.loaded, f)
			if d.loaded.Digest != f.Digest {
				l.Unsettle()
			}
		})
		if d.loaded.Digest != f.Digest {
			f = d.loaded
		}
		d = d.loaded.detail
	}
	if d.err != nil {
		return f, nil, d.err
	}
	return f, l.Memory.keep(f, d.data, !d.mapped), nil
}

// ReadFile returns a file's bytes without recording the read for any action.
func (l *Layer) ReadFile(path string) ([]byte, error) {
	_, data, err := l.Read(path)
	return data, err
}

// Size returns a file's size, or 0.
func (l *Layer) Size(path string) int64 {
	_, inside := l.InOutput(path)
	if inside {
		return 0
	}
	return l.Observe(Type, path).detail.size
}

// missError says that a file does not exist. Most look-ups along an include path fail, so it costs no allocation.
type missError Fact

func (e *missError) Error() string { return "open " + e.Name + ": no such file or directory" }
func (e *missError) Unwrap() error { return fs.ErrNotExist }
