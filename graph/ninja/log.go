package ninja

import (
	"encoding/binary"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"time"

	"github.com/zeebo/xxh3"

	"gob/graph/digest"
	"gob/graph/internal/flat"
	"gob/graph/ninja/manifest"
)

const logName = ".gob_ninja_log"

// pathID is a path's hash. Unlike serial numbers, hashes let a build that a command starts append to the same log.
type pathID uint64

func idOf(path string) pathID { return pathID(xxh3.HashString(path)) }

// record says how an output was last made.
type record struct {
	recordHead
	Deps []pathID // what the command reported reading; only with an edge's first output
}

type recordHead struct {
	Output   pathID
	Command  digest.Digest
	Contents digest.Digest // for a compile edge: of all its inputs
	Current  int64         // the output reflects inputs modified up to this time
	Modified int64         // the output's own time
	Took     time.Duration
}

// A miss is a file that some compile looked for in vain.
type miss struct {
	path pathID
	kind missKind
}

// buildLog is a file of checksummed frames, each holding new paths and one record. Later records override earlier
// ones, but those of misses add up.
type buildLog struct {
	path    string
	paths   map[pathID]string
	records map[pathID]*record // as loaded: a build's own records do not appear here
	misses  map[miss]bool      // guarded by mu once edges run
	frames  int
	damaged bool

	mu      sync.Mutex
	written map[pathID]bool // paths beyond those loaded
}

func loadLog(m *manifest.Manifest, files manifest.Reader) (*buildLog, error) {
	l := &buildLog{path: filepath.Join(m.Variable("builddir"), logName), written: map[pathID]bool{}}
	l.paths = make(map[pathID]string, len(m.Nodes))
	l.records = make(map[pathID]*record, len(m.Edges))
	l.misses = map[miss]bool{}
	data, err := files.ReadFile(l.path)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return nil, err
	}
	for ; len(data) > 0 && !l.damaged; l.frames++ {
		var frame, paths, head, deps []byte
		l.damaged = !flat.Split(data, &frame) || len(frame)%8 != 0 ||
			!flat.Split(flat.Checked(frame), &paths, &head, &deps) || len(flat.Rows[recordHead](head)) != 1
		if !l.damaged {
			for path := range strings.SplitSeq(flat.String(paths), "\x00") {
				l.paths[idOf(path)] = path
			}
			l.add(&record{flat.Rows[recordHead](head)[0], flat.Rows[pathID](deps)})
			data = data[8+len(frame):]
		}
	}
	return l, nil
}

func (l *buildLog) add(r *record) {
	at := slices.IndexFunc(missKinds[:], func(kind missKind) bool { return idOf(string(kind)) == r.Output })
	if at < 0 {
		l.records[r.Output] = r
		return
	}
	for _, id := range r.Deps {
		l.misses[miss{id, missKinds[at]}] = true
	}
}

func (l *buildLog) find(n *manifest.Node) *record { return l.records[idOf(n.Path)] }

func (l *buildLog) deps(r *record) []string {
	paths := make([]string, len(r.Deps))
	for i, id := range r.Deps {
		paths[i] = l.paths[id]
	}
	return paths
}

// frame encodes a record, with those of its paths that are not yet written.
func frame(output string, head recordHead, deps []string, isNew func(pathID) bool) []byte {
	var paths []byte
	name := func(path string) pathID {
		id := idOf(path)
		if isNew(id) {
			paths = append(paths, path...)
			paths = append(paths, 0)
		}
		return id
	}
	head.Output = name(output)
	ids := make([]pathID, len(deps))
	for i, path := range deps {
		ids[i] = name(path)
	}
	payload := flat.Join(paths, flat.Bytes([]recordHead{head}), flat.Bytes(ids))
	return flat.Join(append(binary.NativeEndian.AppendUint64(nil, xxh3.Hash(payload)), payload...))
}

func (l *buildLog) append(output string, head recordHead, deps []string) error {
	l.mu.Lock()
	defer l.mu.Unlock()
	return l.write(output, head, deps)
}

// appendMisses adds those of the paths that are new and wanted.
func (l *buildLog) appendMisses(paths map[missKind][]string, isWanted func(path string) bool) error {
	l.mu.Lock()
	defer l.mu.Unlock()
	for kind, list := range paths {
		list = slices.DeleteFunc(list, func(path string) bool {
			m := miss{idOf(path), kind}
			isNew := !l.misses[m] && isWanted(path)
			if isNew {
				l.misses[m] = true
			}
			return !isNew
		})
		if len(list) == 0 {
			continue
		}
		err := l.write(string(kind), recordHead{}, list)
		if err != nil {
			return err
		}
	}
	return nil
}

// write opens the file each time, since a command may have replaced it: CMake runs -t restat while it regenerates.
func (l *buildLog) write(output string, head recordHead, deps []string) error {
	file, err := os.OpenFile(l.path, os.O_WRONLY|os.O_APPEND|os.O_CREATE, 0o666)
	if err != nil {
		return err
	}
	_, err = file.Write(frame(output, head, deps, func(id pathID) bool {
		isNew := l.paths[id] == "" && !l.written[id]
		if isNew {
			l.written[id] = true
		}
		return isNew
	}))
	return errors.Join(err, file.Close())
}

func (l *buildLog) wasteful() bool { return l.damaged || l.frames > 100+3*len(l.records) }

// rewrite leaves only the latest records in the file.
func (l *buildLog) rewrite() error {
	if l.frames == 0 {
		return nil
	}
	var data []byte
	kept := make(map[pathID]string, len(l.paths))
	isNew := func(id pathID) bool {
		_, written := kept[id]
		kept[id] = l.paths[id]
		return !written
	}
	for id, r := range l.records {
		data = append(data, frame(l.paths[id], r.recordHead, l.deps(r), isNew)...)
	}
	missed := map[missKind][]string{}
	for m := range l.misses {
		missed[m.kind] = append(missed[m.kind], l.paths[m.path])
	}
	for kind, paths := range missed {
		data = append(data, frame(string(kind), recordHead{}, paths, isNew)...)
	}
	err := os.WriteFile(l.path+".new", data, 0o666)
	if err != nil {
		return err
	}
	l.paths, l.frames, l.damaged = kept, len(l.records), false
	return os.Rename(l.path+".new", l.path)
}
