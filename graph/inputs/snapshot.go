package inputs

import (
	"iter"
	"strings"
	"sync/atomic"

	"gob/graph/digest"
	"gob/graph/internal/flat"
	"gob/internal/parallel"
	"gob/internal/system"
)

// Snapshot is every fact of a finished build, in a flat form that is checked without being parsed.
type Snapshot struct {
	rows  []snapshotRow
	names []byte
	stale []bool // by row: its stamp did not confirm it
}

// snapshotRow is one fact. The name of a misses row is the folder and the names it lacks, joined by zero bytes.
type snapshotRow struct {
	Digest     digest.Digest
	Stamp      stamp
	Size       int64
	Start, End uint32
	Kind       Kind
	Loose      bool
	_          [6]byte
}

func (s *Snapshot) name(r *snapshotRow) string { return flat.String(s.names[r.Start:r.End]) }

// Snapshot returns all that the layer has observed, and whether it saw nothing change meanwhile.
func (l *Layer) Snapshot() (s *Snapshot, settled bool) {
	s = &Snapshot{}
	var lacking []*folder
	add := func(r snapshotRow, name string) {
		r.Start = uint32(len(s.names))
		s.names = append(s.names, name...)
		r.End = uint32(len(s.names))
		s.rows = append(s.rows, r)
	}
	for f := range l.facts {
		switch {
		case f.Kind == Generated:
		case f.folder != nil:
			_, name := splitPath(f.Name)
			if len(f.folder.lacking) == 0 {
				lacking = append(lacking, f.folder)
			}
			f.folder.lacking = append(f.folder.lacking, 0)
			f.folder.lacking = append(f.folder.lacking, name...)
		case f.Kind == Type && f.Digest == isFile && l.find(Content, f.Name).isReadable(): // implied by the content
		default:
			add(snapshotRow{
				Digest: f.Digest, Stamp: f.detail.stamp, Size: f.detail.size, Kind: f.Kind,
				Loose: f.Kind == Content && !f.exact.Load(),
			}, f.Name)
		}
	}
	for _, parent := range lacking {
		add(snapshotRow{Stamp: parent.stamp, Kind: misses}, parent.path+flat.String(parent.lacking))
		parent.lacking = nil
	}
	return s, !l.unsettled.Load()
}

func (f *Fact) isReadable() bool { return f != nil && f.err() == nil }

// Bytes encodes the snapshot.
func (s *Snapshot) Bytes() []byte { return flat.Join(flat.Bytes(s.rows), s.names) }

// ParseSnapshot takes over bytes from Snapshot.Bytes, and returns nil for any others.
func ParseSnapshot(data []byte) *Snapshot {
	var rows, names []byte
	if !flat.Split(data, &rows, &names) {
		return nil
	}
	s := &Snapshot{rows: flat.Rows[snapshotRow](rows), names: names}
	for i := range s.rows {
		r := &s.rows[i]
		if r.Start > r.End || int(r.End) > len(names) || r.Kind > misses {
			return nil
		}
	}
	return s
}

// Verdict is the result of checking a snapshot.
type Verdict uint8

// The verdicts.
const (
	Changed   Verdict = iota
	Same              // every fact holds
	Refreshed         // every fact holds, and the snapshot is worth saving again: the next check will be quicker
)

// Equivalence reports whether a file's new text has the same fingerprint as the old one, known by its digest.
type Equivalence func(old, new digest.Digest, text []byte) bool

// Check looks at every fact again: by its stamp, and where that differs by its value. With a nil equivalent, it only
// compares the stamps, for NewLayer, and returns Changed.
func (s *Snapshot) Check(equivalent Equivalence) Verdict {
	s.stale = make([]bool, len(s.rows))
	parallel.ForSystemCalls(len(s.rows), func(i int) { s.stale[i] = !s.stampHolds(&s.rows[i]) })
	if equivalent == nil {
		return Changed
	}
	// Outputs come last: they are large and freshly stamped, and need no look if a source has changed.
	var changed, refreshed atomic.Bool
	for _, outputs := range []bool{false, true} {
		var doubted []int
		for i, stale := range s.stale {
			if stale && (s.rows[i].Kind == Published) == outputs {
				doubted = append(doubted, i)
			}
		}
		parallel.ForSystemCalls(len(doubted), func(n int) {
			if changed.Load() {
				return
			}
			i := doubted[n]
			before := s.rows[i]
			if !s.valueHolds(&s.rows[i], equivalent) {
				changed.Store(true)
			} else {
				s.stale[i] = false
				if s.rows[i] != before {
					refreshed.Store(true)
				}
			}
		})
	}
	if changed.Load() {
		return Changed
	}
	if refreshed.Load() {
		return Refreshed
	}
	return Same
}

func (s *Snapshot) stampHolds(r *snapshotRow) bool {
	if r.Stamp == untrusted {
		return false
	}
	path, _, _ := strings.Cut(s.name(r), "\x00")
	status, err := system.Stat(path)
	if err != nil {
		return r.Stamp == absent && isMissing(err)
	}
	return r.Stamp == rawStamp(&status)
}

// valueHolds observes a fact again, and updates its row if it still holds.
func (s *Snapshot) valueHolds(r *snapshotRow, equivalent Equivalence) bool {
	if r.Kind == misses {
		dir, names, _ := strings.Cut(s.name(r), "\x00")
		now := stampPath(dir)
		for name := range strings.SplitSeq(names, "\x00") {
			if !lacks(dir + name) {
				return false
			}
		}
		r.Stamp = now
		return true
	}
	if r.Kind == Content && !r.Loose && r.Size > 0 {
		status, err := system.Stat(s.name(r))
		if err == nil && status.IsRegular() && status.Size() != r.Size {
			return false // which spares reading it twice
		}
	}
	sum, d := observe(r.Kind, s.name(r))
	if sum != r.Digest && (!r.Loose || d.err != nil || !equivalent(r.Digest, sum, d.data)) {
		return false
	}
	r.Digest, r.Stamp = sum, d.stamp
	if r.Kind == Content {
		r.Size = d.size
	}
	return true
}

func (s *Snapshot) unchangedFiles() map[string]*snapshotRow {
	if s == nil {
		return nil
	}
	files := make(map[string]*snapshotRow, len(s.rows))
	for i, stale := range s.stale {
		r := &s.rows[i]
		if !stale && r.Stamp > absent && r.Digest != (digest.Digest{}) && (r.Kind == Content || r.Kind == Published) {
			files[s.name(r)] = r
		}
	}
	return files
}

// Paths yields each file and folder on which the build depended, whether it exists or not. Folders end in a slash.
func (s *Snapshot) Paths() iter.Seq[string] {
	return func(yield func(string) bool) {
		for i := range s.rows {
			r := &s.rows[i]
			path, _, _ := strings.Cut(s.name(r), "\x00")
			if r.Kind == Listing {
				path += "/"
			}
			if r.Kind != Env && r.Kind != Published && !yield(path) {
				return
			}
		}
	}
}

// Files yields each file that the build read.
func (s *Snapshot) Files() iter.Seq[string] {
	return func(yield func(string) bool) {
		for i := range s.rows {
			r := &s.rows[i]
			if r.Kind == Content && r.Digest != (digest.Digest{}) && !yield(s.name(r)) {
				return
			}
		}
	}
}

// InputsChanged reports whether anything but an output differs from the snapshot, by so much as a comment.
func (s *Snapshot) InputsChanged() bool {
	var changed atomic.Bool
	parallel.ForSystemCalls(len(s.rows), func(i int) {
		r := &s.rows[i]
		if r.Kind != Published && !s.stampHolds(r) && !s.valueHolds(r, func(_, _ digest.Digest, _ []byte) bool {
			return false
		}) {
			changed.Store(true)
		}
	})
	return changed.Load()
}
