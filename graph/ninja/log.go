package ninja

import (
	"encoding/binary"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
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

// buildLog is a file of checksummed frames, each holding new paths and one record. Later records override earlier
// ones.
type buildLog struct {
	path    string
	paths   map[pathID]string
	records map[pathID]*record // as loaded: a build's own records do not appear here
	frames  int
	damaged bool

	mu      sync.Mutex
	written map[pathID]bool // paths beyond those loaded
}

func loadLog(m *manifest.Manifest, files manifest.Reader) (*buildLog, error) {
	l := &buildLog{path: filepath.Join(m.Variable("builddir"), logName), written: map[pathID]bool{}}
	l.paths = make(map[pathID]string, len(m.Nodes))
	l.records = make(map[pathID]*record, len(m.Edges))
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
			r := &record{flat.Rows[recordHead](head)[0], flat.Rows[pathID](deps)}
			l.records[r.Output], data = r, data[8+len(frame):]
		}
	}
	return l, nil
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

// append opens the file each time, since a command may have replaced it: CMake runs -t restat while it regenerates.
func (l *buildLog) append(output string, head recordHead, deps []string) error {
	l.mu.Lock()
	defer l.mu.Unlock()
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
	for id, r := range l.records {
		data = append(data, frame(l.paths[id], r.recordHead, l.deps(r), func(id pathID) bool {
			_, written := kept[id]
			kept[id] = l.paths[id]
			return !written
		})...)
	}
	err := os.WriteFile(l.path+".new", data, 0o666)
	if err != nil {
		return err
	}
	l.paths, l.frames, l.damaged = kept, len(l.records), false
	return os.Rename(l.path+".new", l.path)
}
