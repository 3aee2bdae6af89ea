package source

import (
	"bytes"
	"maps"
	"math"
	"slices"
	"sort"
)

// Map resolves positions for one unit. It belongs to the goroutine that runs
// the unit's front end.
//
// An ordinary Map knows only the outermost invocation behind a macro's token,
// and only the first inclusion of a file. A traced Map knows every step; the
// front end is run again with one when a diagnostic needs it.
type Map struct {
	set        *Set
	traced     bool
	last       *File
	private    *File
	inclusions []inclusion
	entered    map[*File]entry // inclusions[:indexed], by file
	indexed    int
	marks      map[*File][]LineMark // ascending by Pos
	expansions []Expansion
}

type inclusion struct {
	file *File
	from Pos
}

type entry struct {
	from     Pos
	first    int32 // its index in inclusions
	repeated bool
}

// LineMark is the effect of a #line directive, a linemarker or a system_header pragma.
type LineMark struct {
	Pos    Pos // where it takes effect
	Path   string
	Delta  int // presumed line minus physical line
	System bool
}

// Expansion is the origin of one token of a macro's body, in a traced Map.
type Expansion struct {
	Macro   string
	Spelled Pos // in the macro's definition
	Invoked Pos // the macro's name, which may itself be in a macro
}

// NewMap returns an empty Map over the files of set.
func NewMap(set *Set, traced bool) *Map { return &Map{set: set, traced: traced} }

// Fork returns a copy for another goroutine. Of the two, only one may be added to.
func (m *Map) Fork() *Map {
	return &Map{
		set: m.set, traced: m.traced, inclusions: m.inclusions, marks: maps.Clone(m.marks), expansions: m.expansions,
		private: m.private,
	}
}

// Adopt makes known the one file from Set.Private that the unit reads.
func (m *Map) Adopt(f *File) { m.private = f }

// Follow takes over what has been added to a fork of m, of which later is a fork in turn.
func (m *Map) Follow(later *Map) {
	m.inclusions = later.inclusions
	m.marks = later.marks
	m.expansions = later.expansions
}

// Traced reports whether m records every macro expansion and inclusion.
func (m *Map) Traced() bool { return m.traced }

// Expect makes room for a number of calls to Enter.
func (m *Map) Expect(inclusions int) { m.inclusions = slices.Grow(m.inclusions, inclusions) }

// Enter notes that f was included by the directive at from, or is the main file if from is NoPos.
func (m *Map) Enter(f *File, from Pos) { m.inclusions = append(m.inclusions, inclusion{f, from}) }

// Mark adds a line mark to f, after all its others.
func (m *Map) Mark(f *File, mark LineMark) {
	if m.marks == nil {
		m.marks = map[*File][]LineMark{}
	}
	m.marks[f] = append(m.marks[f], mark)
}

// Trace returns a new position for one token of a macro's body. If m is not traced, it can do so only for a few.
func (m *Map) Trace(e Expansion) Pos {
	if !m.traced && len(m.expansions) == fewTraced {
		return m.Written(e.Invoked).Expanded()
	}
	m.expansions = append(m.expansions, e)
	return m.firstExpansion() + Pos(len(m.expansions)-1)
}

func (m *Map) firstExpansion() Pos {
	if m.traced {
		return macroBit
	}
	return firstTraced.Expanded()
}

// Expansion returns the origin of the token at p, if Trace gave p.
func (m *Map) Expansion(p Pos) (Expansion, bool) {
	if p < m.firstExpansion() {
		return Expansion{}, false
	}
	return m.expansions[p-m.firstExpansion()], true
}

// IsUntraced reports whether p is in a macro, and only the outermost invocation is known.
func (m *Map) IsUntraced(p Pos) bool { return p.InMacro() && p < m.firstExpansion() }

// Written returns p itself or, for a macro's token, the outermost invocation.
func (m *Map) Written(p Pos) Pos {
	for first := m.firstExpansion(); p >= first; {
		p = m.expansions[p-first].Invoked
	}
	return p &^ macroBit
}

// File returns the file that holds Written(p), or nil for NoPos.
func (m *Map) File(p Pos) *File {
	p = m.Written(p)
	if p == NoPos {
		return nil
	}
	switch {
	case m.last != nil && m.last.Contains(p):
	case m.private != nil && m.private.Contains(p):
		m.last = m.private
	default:
		m.last = m.set.file(p)
	}
	return m.last
}

// MarkAt returns the line mark in force at p, which must not be NoPos.
func (m *Map) MarkAt(p Pos) LineMark {
	f := m.File(p)
	if m.marks != nil {
		p = m.Written(p)
		marks := m.marks[f]
		i := sort.Search(len(marks), func(i int) bool { return marks[i].Pos > p })
		if i > 0 {
			return marks[i-1]
		}
	}
	return LineMark{Pos: f.Base, Path: f.Path, System: f.System}
}

// Line returns the presumed file and line of p, as line tables and __LINE__ want
// them: #line directives apply, and a macro's tokens count as the outermost
// invocation. It takes a few nanoseconds. NoPos gives "", 0.
func (m *Map) Line(p Pos) (path string, line int) {
	f := m.File(p)
	if f == nil {
		return "", 0
	}
	line = f.Line(m.Written(p))
	if m.marks == nil {
		return f.Path, line
	}
	mark := m.MarkAt(p)
	return mark.Path, line + mark.Delta
}

// InSystemHeader reports whether Written(p) is in a system header.
func (m *Map) InSystemHeader(p Pos) bool { return m.Written(p) != NoPos && m.MarkAt(p).System }

// MainFile returns the unit's own source file, once that has been entered.
func (m *Map) MainFile() *File { return m.inclusions[0].file }

// HasSameHeaders reports whether two versions of a source have entered the very same texts, in the same order.
func (m *Map) HasSameHeaders(other *Map) bool {
	same := func(a, b inclusion) bool {
		x, y := a.file, b.file
		return x == y || x.Path == y.Path && x.System == y.System && bytes.Equal(x.Text, y.Text)
	}
	return len(other.inclusions) > 0 && slices.EqualFunc(m.inclusions[1:], other.inclusions[1:], same)
}

// Moved returns what a position is in a later version of the unit, which has the same headers and is the same up to
// it.
func (m *Map) Moved(p Pos, later *Map) Pos {
	if p == NoPos || p >= m.firstExpansion() {
		return p
	}
	m.indexInclusions()
	file := m.File(p)
	return p - file.Base + later.inclusions[m.entered[file].first].file.Base
}

// InMainFile reports whether Written(p) is in the unit's own source file.
func (m *Map) InMainFile(p Pos) bool {
	return len(m.inclusions) > 0 && m.inclusions[0].file.Contains(m.Written(p))
}

// Chain returns the #include directives that led to p, outermost first, and then
// Written(p). It is exact unless one of those files was included more than once.
func (m *Map) Chain(p Pos) (chain []Pos, exact bool) {
	m.indexInclusions()
	exact = true
	for p = m.Written(p); p != NoPos; {
		chain = append(chain, p)
		e := m.entered[m.File(p)]
		exact = exact && !e.repeated
		p = e.from
	}
	slices.Reverse(chain)
	return chain, exact
}

func (m *Map) indexInclusions() {
	if m.entered == nil {
		m.entered = make(map[*File]entry, len(m.inclusions))
	}
	for i, in := range m.inclusions[m.indexed:] {
		e, seen := m.entered[in.file]
		if !seen {
			e.from = in.from
			e.first = int32(m.indexed + i)
		}
		e.repeated = seen
		m.entered[in.file] = e
	}
	m.indexed = len(m.inclusions)
}

// Order returns a key by which slices.Compare sorts positions as the unit reads them. NoPos comes first.
func (m *Map) Order(p Pos) []Pos {
	chain, _ := m.Chain(p)
	if len(chain) == 0 {
		return nil
	}
	// Files that nothing includes, such as those of -include, are read in turn before the main one.
	rank := m.entered[m.File(chain[0])].first
	if rank == 0 {
		rank = math.MaxInt32
	}
	return slices.Insert(chain, 0, Pos(rank))
}
