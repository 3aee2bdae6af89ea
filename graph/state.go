package graph

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"slices"
	"strings"
	"syscall"
	"time"

	"gob/graph/cache"
	"gob/graph/digest"
	"gob/graph/inputs"
	"gob/graph/internal/flat"
	"gob/internal/system"
)

// stateFolder, in the output folder, holds a snapshot for each request, the history, the list of outputs and the lock.
// Losing or damaging any of them costs time, never correctness.
const stateFolder = "/.gob"

// state is what builds in one output folder pass on to each other.
type state struct {
	dir          string
	lock         system.File
	snapshotPath string
	identity     digest.Digest // of gob and the working folder; a snapshot proves nothing to another
	snapshot     *inputs.Snapshot
	complete     bool
	note         []byte
	historyRows  []historyRow
	history      map[digest.Digest]*historyRow
}

// historyRow is how an action last ended. It finds the cache entry without a search, and lets --explain compare.
type historyRow struct {
	ID, Outputs, Tool digest.Digest
	Entry             cache.Ref
	Took              time.Duration
}

// stateFormat changes with the layout of the state files.
const stateFormat = "1"

func (s *state) open(ctx context.Context, options *Options, tool digest.Digest, notice func(string)) (err error) {
	s.dir, s.lock = options.Out+stateFolder, system.NoFile
	if !options.Unlocked {
		s.lock, err = lockFolder(ctx, options.Out, notice)
	} else if !system.Exists(s.dir) && !options.DryRun {
		err = createFolder(options.Out)
	}
	if err != nil {
		return err
	}
	workDir, _ := system.WorkingFolder()
	s.identity = tool.With(workDir)
	s.snapshotPath = fmt.Sprintf("%s/snapshot%s-%016x", s.dir, stateFormat, digest.Of(joinWords(options.Request)).Lo)
	var proof, facts []byte
	if flat.Split(flat.Load(s.snapshotPath), &proof, &s.note, &facts) {
		s.snapshot = inputs.ParseSnapshot(facts)
		s.complete = bytes.Equal(proof, s.proof())
	}
	return nil
}

// proof marks the snapshot of a complete build. It lapses when another request adds an output, which this one may
// have to prune.
func (s *state) proof() []byte {
	status, _ := system.Stat(s.dir + outputList)
	return s.identity.Then(digest.Of(flat.Bytes([]int64{status.Size(), status.Modified().UnixNano()}))).Append(nil)
}

const ignoreAll = "*\n"

func createFolder(out string) error {
	err := os.MkdirAll(out+stateFolder, 0o777)
	if err != nil {
		return err
	}
	_, err = os.Lstat(out + "/.gitignore")
	if err == nil {
		return nil // it may be the user's
	}
	return os.WriteFile(out+"/.gitignore", []byte(ignoreAll), 0o666)
}

// IsOutputFolder reports whether a sorted listing is that of a folder which some build has had as its Options.Out.
func IsOutputFolder(entries []fs.DirEntry) bool {
	_, found := slices.BinarySearchFunc(entries, stateFolder[1:], func(entry fs.DirEntry, name string) int {
		return strings.Compare(entry.Name(), name)
	})
	return found
}

// lockFolder creates the output folder if need be, and waits until no other build uses it.
func lockFolder(ctx context.Context, out string, notice func(string)) (system.File, error) {
	path, told := out+stateFolder+"/lock", false
	for {
		file, err := system.Open(path, system.ReadWrite|system.Create)
		if errors.Is(err, syscall.ENOENT) {
			err := createFolder(out)
			if err != nil {
				return system.NoFile, err
			}
			continue
		}
		if err != nil {
			return system.NoFile, &os.PathError{Op: "open", Path: path, Err: err}
		}
		err = file.TryLock()
		status, _ := file.Stat()
		if err == nil && status.Links() > 0 {
			return file, nil
		}
		_ = file.Close()
		if err != nil && !errors.Is(err, syscall.EWOULDBLOCK) {
			return system.NoFile, &os.PathError{Op: "lock", Path: path, Err: err}
		}
		if !told {
			notice("waiting for another build in " + out)
			told = true
		}
		select {
		case <-ctx.Done():
			return system.NoFile, ctx.Err()
		case <-time.After(10 * time.Millisecond):
		}
	}
}

func (s *state) unlock() {
	_ = s.lock.Unlock()
	_ = s.lock.Close()
}

// check reports whether the snapshot shows that there is nothing to do.
func (s *state) check(equivalent inputs.Equivalence) bool {
	if s.snapshot == nil {
		return false
	}
	if !s.complete {
		equivalent = nil
	}
	verdict := s.snapshot.Check(equivalent)
	if verdict == inputs.Refreshed {
		_ = s.saveSnapshot(s.note, true) // only saves time
	}
	return verdict != inputs.Changed
}

func (s *state) saveSnapshot(note []byte, complete bool) error {
	var proof []byte
	if complete {
		proof = s.proof()
	}
	return flat.Save(s.snapshotPath, flat.Join(proof, note, s.snapshot.Bytes()))
}

func (s *state) historyPath() string { return s.dir + "/history" + stateFormat }

func (s *state) loadHistory() {
	if s.history != nil {
		return
	}
	s.historyRows = flat.Rows[historyRow](flat.Load(s.historyPath()))
	s.history = make(map[digest.Digest]*historyRow, len(s.historyRows))
	for i := range s.historyRows {
		s.history[s.historyRows[i].ID] = &s.historyRows[i]
	}
}

func (s *state) saveHistory(actions []*Action) error {
	var rows []historyRow
	replaced := map[digest.Digest]bool{}
	for _, a := range actions {
		last := s.history[a.id]
		if a.entry != (cache.Ref{}) && (last == nil || last.Entry != a.entry) {
			rows = append(rows, historyRow{a.id, a.digest, a.build.tool, a.entry, a.took})
			if last != nil {
				replaced[a.id] = true
			}
		}
	}
	if len(rows) == 0 {
		return nil
	}
	// Rows of other requests stay, but the oldest go when they far outnumber this build's.
	for _, row := range s.historyRows {
		_, current := actions[0].build.names[row.ID]
		if !replaced[row.ID] && (current || len(rows) < 16*len(actions)+4096) {
			rows = append(rows, row)
		}
	}
	return flat.Save(s.historyPath(), flat.Bytes(rows))
}

// joinWords ends each word with a zero byte, escaping any within it.
func joinWords(words []string) []byte {
	size := len(words)
	for _, word := range words {
		size += len(word)
	}
	text := make([]byte, 0, size)
	for _, word := range words {
		if strings.ContainsAny(word, "\x00\x01") {
			word = strings.NewReplacer("\x00", "\x010", "\x01", "\x011").Replace(word)
		}
		text = append(text, word...)
		text = append(text, 0)
	}
	return text
}

// toolID identifies this very gob by its Go build id, which is a note at the start of the executable.
func toolID() (digest.Digest, error) {
	const self, noteHeader = "/proc/self/exe", "\x04\x00\x00\x00Go\x00\x00"
	file, err := system.Open(self, system.Read)
	if err != nil {
		return digest.Digest{}, &os.PathError{Op: "open", Path: self, Err: err}
	}
	defer file.Close()
	var head [4096]byte
	n, _ := file.Read(head[:])
	at := bytes.Index(head[:n], []byte(noteHeader))
	if at >= 4 {
		start := at + len(noteHeader)
		size := int(head[at-4])
		if size >= 40 && start+size <= n {
			return digest.Of(head[start : start+size]), nil
		}
	}
	// Linked with -buildid= for reproducibility.
	whole, err := os.ReadFile(self)
	return digest.Of(whole), err
}
