package assembler

import (
	"cmp"
	"slices"
	"strings"

	"gob/linker/object"
)

// maxBytes bounds the contents of an object's sections together.
const maxBytes = 1 << 30

type section struct {
	object.Section
	id     object.SectionID
	chunks []*chunk // in order of number
	length int64
	start  uint32 // one more than the index of its SectionStart symbol, if it has one
	at     position
}

// chunk is a subsection: bytes, with spans between them.
type chunk struct {
	section *section
	id      uint32
	number  int64
	base    int64 // its offset in the section
	data    []byte
	spans   []span
	fixups  []fixup
}

// place is a point in a chunk, whose offset in the section layout decides.
type place struct {
	chunk  uint32
	offset uint32 // in the chunk's data
	spans  uint32 // how many come before it
}

// fixup is a field whose value is not known yet.
type fixup struct {
	value    value
	place    place
	at       position
	kind     object.RelocKind // for an instruction's field; data leaves it to dataReloc
	length   uint8
	relative bool   // the value counts from the field
	isData   bool   // a number of length bytes
	forced   bool   // only the linker may work it out
	extra    uint32 // the machine's own
}

type sectionKey struct{ name, group, unique string }

type sectionTable struct {
	sections        []*section
	sectionsByKey   map[sectionKey]*section
	chunks          []*chunk
	chunk, previous *chunk
	pushed          [][2]*chunk
	laidOut         bool
	reserved        int64 // bytes that fills and files have added
}

// reset leaves only an empty .text, in the old one's memory if asked.
func (t *sectionTable) reset(reuse bool) {
	if reuse {
		c := t.chunk
		c.data, c.spans, c.fixups = c.data[:0], c.spans[:0], c.fixups[:0]
		t.laidOut, t.reserved = false, 0
		return
	}
	*t = sectionTable{sectionsByKey: map[sectionKey]*section{}}
	text, _ := t.sectionFor(sectionKey{name: ".text"})
	t.chunk = t.subsection(text, 0)
	t.previous = t.chunk
}

func (t *sectionTable) here() place {
	return place{t.chunk.id, uint32(len(t.chunk.data)), uint32(len(t.chunk.spans))}
}

func (t *sectionTable) sectionOf(p place) *section { return t.chunks[p.chunk].section }

// offset returns where a place is in its section, as layout has it so far.
func (t *sectionTable) offset(p place) int64 {
	c := t.chunks[p.chunk]
	if p.spans == 0 {
		return c.base + int64(p.offset)
	}
	return int64(p.offset) + c.spans[p.spans-1].shift
}

func (t *sectionTable) distance(from, to place) (int64, bool) {
	if t.laidOut {
		return t.offset(to) - t.offset(from), t.sectionOf(from) == t.sectionOf(to)
	}
	return int64(to.offset) - int64(from.offset), from.chunk == to.chunk && from.spans == to.spans
}

// add is append for the lists that get long. Doubling copies them twice in all,
// where append's gentler growth would five times.
func add[T any](list []T, item T) []T { return append(roomy(list, 1), item) }

func roomy[T any](list []T, room int) []T {
	if cap(list)-len(list) < room {
		return slices.Grow(list, len(list)+room)
	}
	return list
}

func (a *emitter) addFixup(f fixup, offset int) {
	f.place, f.at = a.here(), a.at
	f.place.offset = uint32(offset)
	a.chunk.fixups = add(a.chunk.fixups, f)
}

// reserve accounts for bytes that take little text to ask for.
func (a *emitter) reserve(length int64) {
	a.reserved += min(length, maxBytes+1)
	if a.reserved > maxBytes {
		a.stop("the object would hold more than %d MiB", maxBytes>>20)
	}
}

func (t *sectionTable) sectionFor(key sectionKey) (s *section, isNew bool) {
	s = t.sectionsByKey[key]
	if s != nil {
		return s, false
	}
	s = &section{id: object.SectionID(len(t.sections)), Section: usualSection(key.name)}
	s.Group = key.group
	t.sections = append(t.sections, s)
	t.sectionsByKey[key] = s
	return s, true
}

// usualSection returns the attributes that a name implies.
func usualSection(name string) object.Section {
	s := object.Section{Name: name, Align: 1}
	const data = object.Alloc | object.Write
	family, _, _ := strings.Cut(strings.TrimPrefix(name, "."), ".")
	if !strings.HasPrefix(name, ".") {
		family = ""
	}
	switch family {
	case "text", "init", "fini":
		s.Flags = object.Alloc | object.Exec
	case "rodata", "rodata1":
		s.Flags = object.Alloc
	case "data", "data1", "ctors", "dtors":
		s.Flags = data
	case "bss":
		s.Kind, s.Flags = object.Zeros, data
	case "tdata":
		s.Flags = data | object.ThreadLocal
	case "tbss":
		s.Kind, s.Flags = object.Zeros, data|object.ThreadLocal
	case "init_array":
		s.Kind, s.Flags = object.InitArray, data
	case "fini_array":
		s.Kind, s.Flags = object.FiniArray, data
	case "preinit_array":
		s.Kind, s.Flags = object.PreinitArray, data
	case "eh_frame":
		s.Kind = object.Unwind
	case "note":
		if name != ".note.GNU-stack" {
			s.Kind = object.Note
		}
	}
	return s
}

func (t *sectionTable) subsection(s *section, number int64) *chunk {
	i, found := slices.BinarySearchFunc(s.chunks, number, func(c *chunk, n int64) int {
		return cmp.Compare(c.number, n)
	})
	if !found {
		c := &chunk{section: s, id: uint32(len(t.chunks)), number: number}
		t.chunks, s.chunks = append(t.chunks, c), slices.Insert(s.chunks, i, c)
	}
	return s.chunks[i]
}

func (a *emitter) enter(s *section, number int64) {
	a.chunk, a.previous = a.subsection(s, number), a.chunk
	s.at = a.at
}

func (a *emitter) enterNamed(name string, number int64) {
	s, _ := a.sectionFor(sectionKey{name: name})
	a.enter(s, number)
}

func (a *emitter) subsectionNumber() int64 {
	if a.atEnd() {
		return 0
	}
	return a.constantIn("a subsection", 0, 8192)
}

// inSection runs emit in a named section and comes back.
func (a *emitter) inSection(name string, number int64, emit func()) {
	current, previous := a.chunk, a.previous
	a.enterNamed(name, number)
	emit()
	a.chunk, a.previous = current, previous
}

// defineSectionNames makes a section's name stand for its start, where the text
// uses it as a symbol that it does not otherwise define.
func (a *emitter) defineSectionNames() {
	for _, in := range a.sections {
		id := a.names.find(in.Name)
		s := &a.symbols[id]
		if id != 0 && s.state == undefined && s.binding == object.Local && s.out == 0 {
			s.name, s.state, s.at = "", label, place{chunk: in.chunks[0].id}
		}
	}
}

func (a *emitter) popSection() {
	if len(a.pushed) == 0 {
		a.fail(".popsection without .pushsection")
	}
	last := len(a.pushed) - 1
	a.chunk = a.pushed[last][0]
	a.previous = a.pushed[last][1]
	a.pushed = a.pushed[:last]
}

func (a *emitter) sectionName() string {
	if a.peek() == '"' {
		return a.quoted()
	}
	name := a.until(",")
	if name == "" {
		a.expected("a name")
	}
	return name
}

// sectionDirective reads: name [, subsection] [, "flags" [, @type [, entry size]
// [, linked symbol] [, group [, comdat]] [, unique, number]]].
func (a *emitter) sectionDirective() {
	if a.source.IsCOFF {
		a.coffSectionDirective()
		return
	}
	key := sectionKey{name: a.sectionName()}
	wanted := usualSection(key.name)
	number, more := int64(0), a.accept(',')
	if more && isDigit(a.peek()) {
		number, more = a.subsectionNumber(), a.accept(',')
	}
	if more {
		a.sectionAttributes(&wanted, &key)
	}
	s, isNew := a.sectionFor(key)
	const access = object.Alloc | object.Write | object.Exec | object.ThreadLocal
	if isNew {
		wanted.Group = key.group
		s.Section = wanted
	} else if more && wanted.Flags&access&^s.Flags != 0 {
		a.warn("section '%s' keeps the flags that it first had", key.name)
	}
	a.enter(s, number)
}

func (a *emitter) sectionAttributes(s *object.Section, key *sectionKey) {
	letters := a.quoted()
	for _, letter := range letters {
		i := strings.IndexRune("awxTMSReGo?", letter)
		if i < 0 {
			a.fail("unknown section flag '%c'", letter)
		}
		s.Flags |= [...]object.SectionFlags{object.Alloc, object.Write, object.Exec, object.ThreadLocal,
			object.Merge, object.Strings, object.Retain, object.Exclude, 0, 0, 0}[i]
	}
	if strings.Contains(letters, "?") {
		key.group = a.chunk.section.Group
		s.Flags |= a.chunk.section.Flags & object.Comdat
	}
	if a.accept(',') {
		kind := a.sectionKind()
		if kind != object.Bytes || s.Kind == object.Zeros || s.Kind == object.Note {
			s.Kind = kind
		}
	}
	if s.Flags&object.Merge != 0 {
		a.expect(',')
		s.EntrySize = uint32(a.constantIn("an entry's size", 1, 1<<20))
	}
	if strings.Contains(letters, "o") { // the section is kept whether or not that symbol's is
		a.expect(',')
		a.sectionName()
	}
	if strings.Contains(letters, "G") {
		a.expect(',')
		key.group = a.sectionName()
	}
	for a.accept(',') {
		a.markNext()
		word := a.word()
		switch word {
		case "comdat":
			s.Flags |= object.Comdat
		case "unique":
			a.expect(',')
			key.unique = a.word()
		default:
			a.fail("expected 'comdat' or 'unique', found '%s'", word)
		}
	}
}

// typeName reads a word such as @function, which may also be written with %, #
// or quotes.
func (a *emitter) typeName() string {
	a.markNext()
	if a.peek() == '"' {
		return a.quoted()
	}
	_ = a.accept('@') || a.accept('%') || a.accept('#')
	return a.word()
}

func (a *emitter) sectionKind() object.SectionKind {
	name := a.typeName()
	kind := slices.Index([]string{
		object.Bytes: "progbits", object.Zeros: "nobits", object.Note: "note", object.InitArray: "init_array",
		object.FiniArray: "fini_array", object.PreinitArray: "preinit_array", object.Unwind: "unwind",
	}, name)
	if kind < 0 {
		a.fail("unknown section type '%s'", name)
	}
	return object.SectionKind(kind)
}
