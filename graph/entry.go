package graph

import (
	"io/fs"
	"math"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"time"

	"gob/graph/cache"
	"gob/graph/digest"
	"gob/graph/inputs"
	"gob/graph/internal/flat"
)

// An entry is one result in the cache, stored in the same pack as its blobs. It is indexed twice: under the action's
// key, which finds the latest few results and thereby what the action tends to read, and under that key together with
// the values of all that it read, which finds a result of any age.
type entry struct {
	entryHead
	tier  *tier
	ref   cache.Ref
	uses  []use
	blobs []blob
	paths []byte
	log   []byte
}

type entryHead struct {
	Key     digest.Digest // of the tool, the name, Words and Depends
	Words   digest.Digest // of Action.Key, whose text is in the cache
	Depends digest.Digest // of the dependencies' outputs
	Took    time.Duration
}

// use is a row of the pack's table of facts, times two, plus one if the fingerprint suffices.
type use uint32

func (u use) row() int    { return int(u >> 1) }
func (u use) loose() bool { return u&1 != 0 }

type blob struct {
	Digest       digest.Digest
	Offset, Size uint64
	Mode         fs.FileMode
	_            uint32
}

// nowhere is the Offset of a Fleeting blob, which is then made again as a damaged one would be.
const nowhere = math.MaxUint64

func (b blob) in(pack cache.PackID) cache.Ref {
	return cache.Ref{Pack: pack, Offset: b.Offset, Size: b.Size, Sum: b.Digest.Lo}
}

func (e *entry) outputs() []Output {
	outputs, paths := make([]Output, len(e.blobs)), string(e.paths)
	for i := range outputs {
		outputs[i].Mode = e.blobs[i].Mode
		outputs[i].Path, paths, _ = strings.Cut(paths, "\x00")
	}
	return outputs
}

// damagedKey marks an entry whose blobs did not survive.
func damagedKey(ref cache.Ref) digest.Digest { return digest.Of(flat.Bytes([]cache.Ref{ref})) }

// factTable holds the facts that one pack's entries use. The entries of a build share most of theirs, so each is
// stored once and compared with the world once.
type factTable struct {
	rows    []factRow
	names   []byte
	layer   *inputs.Layer // of current, if that is in use
	current []atomic.Pointer[inputs.Fact]
}

type factRow struct {
	Digest     digest.Digest
	Start, End uint32
	Kind       inputs.Kind
	_          [7]byte
}

func (t *factTable) name(row int) string { return string(t.names[t.rows[row].Start:t.rows[row].End]) }

// now returns what has become of a row's fact, as the recorder's action sees it.
func (t *factTable) now(row int, recorder *inputs.Recorder) *inputs.Fact {
	if recorder.Layer() != t.layer { // as the parts of ninja's edges may see the files at another time
		return recorder.Current(t.rows[row].Kind, t.name(row))
	}
	fact := t.current[row].Load()
	if fact == nil {
		fact = recorder.Current(t.rows[row].Kind, t.name(row))
		if fact.Kind != inputs.Generated {
			t.current[row].Store(fact)
		}
	}
	return fact
}

// tables are the fact tables that a build reads, and the one that it writes.
type tables struct {
	read  memo[cache.PackID, *factTable]
	mu    sync.Mutex
	facts []*inputs.Fact
	slots map[*inputs.Fact]uint32 // in place of Fact.Slot, which serves one table only
}

func tableKey(pack cache.PackID) digest.Digest { return digest.Digest{Lo: uint64(pack)}.With("facts") }

// table returns that of the entry's pack, or nil if the entry is nil or does not fit it.
func (e *entry) table() *factTable {
	if e == nil {
		return nil
	}
	s := e.tier
	table := s.tables.read.get(e.ref.Pack, func() *factTable {
		data, _ := s.store.Get(tableKey(e.ref.Pack))
		table := decodeTable(data)
		if table != nil {
			table.layer = s.layer
		}
		return table
	})
	if table == nil || slices.ContainsFunc(e.uses, func(u use) bool { return u.row() >= len(table.rows) }) {
		return nil
	}
	return table
}

func decodeTable(data []byte) *factTable {
	var rows, names []byte
	if !flat.Split(data, &rows, &names) {
		return nil
	}
	table := &factTable{rows: flat.Rows[factRow](rows), names: names}
	for _, row := range table.rows {
		if row.Start > row.End || int(row.End) > len(names) || row.Kind >= inputs.Published {
			return nil
		}
	}
	table.current = make([]atomic.Pointer[inputs.Fact], len(table.rows))
	return table
}

// row returns a fact's row in the table being written.
func (t *tables) row(fact *inputs.Fact) uint32 {
	slot := fact.Slot.Load()
	if slot != 0 && t.slots == nil {
		return slot - 1
	}
	t.mu.Lock()
	defer t.mu.Unlock()
	if t.slots != nil {
		if t.slots[fact] == 0 {
			t.facts = append(t.facts, fact)
			t.slots[fact] = uint32(len(t.facts))
		}
		return t.slots[fact] - 1
	}
	if fact.Slot.Load() == 0 {
		t.facts = append(t.facts, fact)
		fact.Slot.Store(uint32(len(t.facts)))
	}
	return fact.Slot.Load() - 1
}

func encodeTable(facts []*inputs.Fact) []byte {
	rows, size := make([]factRow, len(facts)), uint32(0)
	for i, fact := range facts {
		rows[i] = factRow{Digest: fact.Digest, Start: size, End: size + uint32(len(fact.Name)), Kind: fact.Kind}
		size = rows[i].End
	}
	names := make([]byte, 0, size)
	for _, fact := range facts {
		names = append(names, fact.Name...)
	}
	return flat.Join(flat.Bytes(rows), names)
}

// remember stores the result of the task's action.
func (b *Build) remember(t *Task, head entryHead, words []byte) {
	a, recorded := t.action, t.Uses()
	s := a.tier
	uses := make([]use, len(recorded))
	// A message quotes its source line, comments and all.
	quotesAny := len(t.log) > 0 && (t.quoted == nil || slices.ContainsFunc(t.quoted, func(path string) bool {
		return !slices.ContainsFunc(recorded, func(u inputs.Use) bool { return u.Name == path })
	}))
	for i, u := range recorded {
		row := s.tables.row(u.Fact)
		uses[i] = use(row << 1)
		// Such an edit to a huge source costs less than keeping and fingerprinting its text would.
		const huge = 1 << 20
		u.Loose = u.Loose && (!t.expectsEdits || u.Name != a.Source || b.layer.Size(u.Name) < huge)
		if u.Loose && !quotesAny && !slices.Contains(t.quoted, u.Name) {
			uses[i] |= 1
		} else {
			u.NeedExactly()
		}
		needsText := u.Loose || t.summary != nil && isFile(u.Fact) && u.Name != a.Source && !a.Secret
		if needsText && u.Digest != (digest.Digest{}) && !u.Kept.Load() && !u.Kept.Swap(true) {
			b.keepText(u.Fact, a)
		}
	}
	slices.Sort(uses)
	uses = slices.CompactFunc(uses, func(a, b use) bool { return a.row() == b.row() })
	s.tables.mu.Lock()
	facts := s.tables.facts
	s.tables.mu.Unlock()
	exact := head.Key
	for _, u := range uses {
		exact = exact.Plus(facts[u.row()].Identity())
	}

	blobs := slices.Clone(a.blobs)
	for i, output := range a.outputs {
		blobs[i].Offset = nowhere
		if !output.Fleeting {
			blobs[i].Offset = s.store.Write(output.Data, blobs[i].Digest).Offset
		}
	}
	log := t.log
	if a.Secret { // a later build, which may show these, no longer knows a secret that has changed
		words = []byte(b.options.Secrets.Hide(string(words)))
		log = []byte(b.options.Secrets.Hide(string(log)))
	}
	s.texts.get(head.Words, func() bool {
		if !s.store.Has(cache.TextKey(head.Words)) {
			s.store.Put(cache.TextKey(head.Words), words)
		}
		return true
	})
	data := encodeEntry(head, uses, blobs, a.outputs, log)
	a.entry = s.store.Write(data, digest.Of(data))
	s.store.Index(head.Key, a.entry)
	if t.summary != nil {
		s.store.Put(summaryKey(a.entry), t.summary)
	}
	if len(uses) > 0 {
		s.store.Index(exact, a.entry)
	}
	s.stored.Store(true)
}

func (s *tier) readEntry(ref cache.Ref) (e *entry) {
	data, ok := s.store.Read(ref)
	if ok {
		e = decodeEntry(data)
		if e != nil {
			e.tier = s
			e.ref = ref
		}
	}
	return e
}

func encodeEntry(head entryHead, uses []use, blobs []blob, outputs []Output, log []byte) []byte {
	var paths []byte
	for _, output := range outputs {
		paths = append(paths, output.Path...)
		paths = append(paths, 0)
	}
	return flat.Join(flat.Bytes([]entryHead{head}), flat.Bytes(uses), flat.Bytes(blobs), paths, log)
}

func decodeEntry(data []byte) *entry {
	e := &entry{}
	var head, uses, blobs []byte
	if !flat.Split(data, &head, &uses, &blobs, &e.paths, &e.log) || len(flat.Rows[entryHead](head)) != 1 {
		return nil
	}
	e.entryHead = flat.Rows[entryHead](head)[0]
	e.uses = flat.Rows[use](uses)
	e.blobs = flat.Rows[blob](blobs)
	return e
}

// lookUp finds a result that the action would give again.
func (b *Build) lookUp(a *Action, key digest.Digest, recorder *inputs.Recorder) *entry {
	s := a.tier
	var tried []cache.Ref
	var try func(ref cache.Ref, follow bool) *entry
	try = func(ref cache.Ref, follow bool) *entry {
		if slices.Contains(tried, ref) {
			return nil
		}
		tried = append(tried, ref)
		e := s.readEntry(ref)
		if e == nil || e.Key != key || s.store.Has(damagedKey(ref)) {
			return nil
		}
		table := e.table()
		if table == nil {
			return nil
		}
		if b.firstChange(e, table, recorder) < 0 {
			return e
		}
		if follow {
			exact := key
			for _, u := range e.uses {
				exact = exact.Plus(table.now(u.row(), recorder).Identity())
			}
			for older := range s.store.Find(exact) {
				e := try(older, false)
				if e != nil {
					return e
				}
			}
		}
		return nil
	}
	last := b.state.history[a.id]
	if last != nil {
		e := try(last.Entry, true)
		if e != nil {
			return e
		}
	}
	for ref := range s.store.Find(key) {
		e := try(ref, true)
		if e != nil {
			return e
		}
	}
	return nil
}

// firstChange returns the row of a fact that the entry used and that no longer holds, or -1.
func (b *Build) firstChange(e *entry, table *factTable, recorder *inputs.Recorder) int {
	for _, u := range e.uses {
		then := table.rows[u.row()].Digest
		now := table.now(u.row(), recorder)
		if !u.loose() {
			now.NeedExactly()
		}
		if then != now.Digest && (!u.loose() || !b.sameFingerprint(then, now)) {
			return u.row()
		}
	}
	return -1
}
