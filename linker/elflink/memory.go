package elflink

import (
	"maps"
	"slices"
	"sync"
	"sync/atomic"

	"gob/linker/intern"
	"gob/linker/options"
)

// An edit moves nearly every address, so each link must lay out and relocate all that it holds. What a link can take
// from the last is whatever follows from one object alone: its checked tables, its unwind records, and the numbers of
// its symbols' names and of its mergeable pieces.

// Memory carries that from one link of an output to the next. It serves one link at a time, and its zero value is
// ready for use.
type Memory struct {
	settings parseSettings
	hasher   intern.Hasher
	names    nameTable
	used     int // how many of the names the last link had

	catalogues map[mergeKey]*catalogue
	objects    map[*byte]*keptObject // by their Data
	mutex      sync.Mutex
	added      []*keptObject // by the link in progress
}

// keptObject is an object as parsing left it.
type keptObject struct {
	objectFile
	isUsed atomic.Bool // by the link in progress
}

// parseSettings are the options that parsing an object depends on.
type parseSettings struct {
	kind  options.Kind
	strip options.Strip
}

// begin readies the memory for a link.
func (m *Memory) begin(o *options.Options) {
	const spareNames = 4096
	settings := parseSettings{o.Kind, o.Strip}
	if m.objects == nil || settings != m.settings || len(m.names.list) > 2*m.used+spareNames {
		*m = Memory{
			settings: settings, hasher: intern.NewHasher(), names: nameTable{outlives: true},
			catalogues: map[mergeKey]*catalogue{}, objects: map[*byte]*keptObject{},
		}
	}
}

// end forgets the objects that a link, which had so many symbols, did not use.
func (m *Memory) end(symbols int) {
	maps.DeleteFunc(m.objects, func(_ *byte, kept *keptObject) bool { return !kept.isUsed.Swap(false) })
	for _, kept := range m.added {
		m.objects[&kept.Data[0]] = kept
	}
	m.added, m.used = nil, symbols
}

// recall gives an object that an earlier link has parsed, or nil.
func (m *Memory) recall(in *options.Input) *objectFile {
	if m == nil || !in.Lasts || len(in.Data) == 0 {
		return nil
	}
	kept := m.objects[&in.Data[0]]
	if kept == nil || len(kept.Data) != len(in.Data) {
		return nil
	}
	kept.isUsed.Store(true)
	return kept.clone()
}

// keep takes an object that has just been parsed.
func (m *Memory) keep(in *options.Input, f *objectFile) {
	if m == nil || !in.Lasts {
		return
	}
	f.catalogued = map[uint32]mergeInput{}
	kept := &keptObject{objectFile: *f.clone()}
	m.mutex.Lock()
	defer m.mutex.Unlock()
	m.added = append(m.added, kept)
}

// clone copies what a link changes of an object that has only been parsed.
func (f *objectFile) clone() *objectFile {
	c := new(*f)
	c.sections, c.unwindInputs = slices.Clone(f.sections), slices.Clone(f.unwindInputs)
	for i := range c.unwindInputs {
		c.unwindInputs[i].records = slices.Clone(c.unwindInputs[i].records)
	}
	if f.replaced != nil {
		c.replaced, c.Sections = maps.Clone(f.replaced), slices.Clone(f.Sections)
	}
	return c
}
