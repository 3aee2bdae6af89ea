package preprocessor

import (
	"encoding/binary"
	"maps"
	"slices"

	"github.com/zeebo/xxh3"

	"gob/compiler/internal/wire"
	"gob/compiler/source"
	"gob/compiler/token"
)

// An edit to a header can reach the rest of a unit only through the state in which it leaves the compiler, and only
// through the names that the rest mentions. So a finished unit leaves a Summary, with which a later build need only
// read its preamble: the main file as far as the #include that leads to the edit.

// Summary is what a later build needs to know of a unit that it has not read.
type Summary struct {
	// Cuts are where a preamble may end: at the start of the main file, and after each of its #include directives.
	Cuts []Cut
	// Files lists those that were entered after FirstCut.
	Files []Entered

	// mentions holds a hash of each name that the main file mentions, directly or through macros; of each name that
	// was pasted after FirstCut; and of each path that has a line mark.
	mentions []byte
}

// FirstCut is the shortest preamble, for a unit that includes anything.
const FirstCut = 1

// Cut is the end of a preamble.
type Cut struct {
	Offset int
	// Prefix is a hash of the main file's folder and directives so far. Units with the same options and prefix have
	// the same preamble. It is zero from where that depends on anything else in the main file.
	Prefix uint64
}

// Entered is a file, with the shortest preambles that hold its first inclusion and its last. Those that a guard or
// #pragma once made empty do not count.
type Entered struct {
	Path        string
	System, Own bool // an own header is part of gob
	First, Last int  // index Summary.Cuts
	// Named is Last with those counted too, for one of the project's files. The end of any preamble from Settled on
	// can stand for the inclusions that follow it: see repeat.go.
	Named, Settled int
}

// Code writes or reads it.
func (s *Summary) Code(c *wire.Coder) {
	wire.List(c, &s.Cuts, func(cut *Cut) {
		wire.Number(c, &cut.Offset)
		wire.Number(c, &cut.Prefix)
	})
	wire.List(c, &s.Files, func(f *Entered) {
		c.String(&f.Path)
		c.Flags(&f.System, &f.Own)
		wire.Number(c, &f.First)
		wire.Number(c, &f.Last)
		wire.Number(c, &f.Named)
		wire.Number(c, &f.Settled)
	})
	c.Bytes(&s.mentions)
}

// Size is about that of its serial form.
func (s *Summary) Size() int {
	const roomForEach = 16
	size := len(s.mentions) + roomForEach*(1+len(s.Cuts)+len(s.Files))
	for i := range s.Files {
		size += len(s.Files[i].Path)
	}
	return size
}

const mentionSize = 4

func appendMention(hashes []byte, text string) []byte {
	return binary.LittleEndian.AppendUint32(hashes, uint32(xxh3.HashString(text)))
}

// Mentions is true of every name and path that the summary has a hash of, and of very few others.
func (s *Summary) Mentions(text string) bool {
	hash := uint32(xxh3.HashString(text))
	for rest := s.mentions; len(rest) >= mentionSize; rest = rest[mentionSize:] {
		if binary.LittleEndian.Uint32(rest) == hash {
			return true
		}
	}
	return false
}

// summariser gathers a Summary. Every token that the main file deals with was lexed from it, stood in a macro's body,
// or was made by ## or _Pragma.
type summariser struct {
	Summary
	unit   *Unit
	prefix uint64
	marked map[string]bool
	has    []bool // by name
	names  []token.Name

	repeats   []repeat
	pragmaCut int
}

func (s *summariser) clear() {
	for _, name := range s.names {
		s.has[name] = false
	}
	clear(s.marked)
	s.names = s.names[:0]
	s.repeats, s.pragmaCut = s.repeats[:0], 0
	s.Cuts = s.Cuts[:0]
	s.Files = s.Files[:0]
	s.mentions = s.mentions[:0]
}

func (s *summariser) start(folder string) {
	s.prefix = xxh3.HashString(folder)
	s.cut(0)
}

func (s *summariser) cut(offset int) { s.Cuts = append(s.Cuts, Cut{offset, s.prefix}) }

// isNoting reports whether the names now being met belong in the summary.
func (s *summariser) isNoting() bool { return s.unit.Summarise && len(s.unit.frames) == 1 }

// noteDirective is told of each directive that is read.
func (s *summariser) noteDirective() {
	if len(s.unit.frames) == 1 && s.prefix != 0 {
		s.unit.spelling = s.unit.appendTokens(s.unit.spelling[:0], s.unit.line)
		s.prefix = xxh3.HashSeed(s.unit.spelling, s.prefix)
	}
}

// endPrefix says that no other unit need be the same from here on.
func (s *summariser) endPrefix() {
	s.prefix = 0
	if len(s.unit.frames) > 1 {
		s.endPrefixWithin()
	}
}

// endPrefixWithin says so of the main file's latest #include too.
func (s *summariser) endPrefixWithin() {
	s.prefix = 0
	s.Cuts[len(s.Cuts)-1].Prefix = 0
}

func (s *summariser) noteEntry(found *foundFile, seen *seenFile) {
	cut := len(s.Cuts) - 1
	if seen.header == nil {
		seen.header, seen.own, seen.first = found.header, found.internal, int32(cut)
		if s.unit.preamble != nil {
			seen.eventsBefore = len(s.unit.preamble.Events)
		}
	}
	seen.last = int32(cut)
}

func (s *summariser) mention(toks ...token.Token) {
	if len(s.has) < len(s.unit.macros.state) {
		s.has = append(s.has, make([]bool, len(s.unit.macros.state)-len(s.has))...)
		s.has[0] = true
	}
	has := s.has
	for i := range toks {
		name := nameOrZero(&toks[i])
		if !has[name] {
			has[name] = true
			s.names = append(s.names, name)
		}
	}
}

// mentionMacro adds a name, and those in its present definition.
func (s *summariser) mentionMacro(name token.Name) {
	s.mention(token.Token{Kind: token.Ident, Value: uint32(name)})
	m := s.unit.macros.get(name)
	if m != nil {
		s.mention(m.body...)
	}
}

// notePasted is told of each token that ## makes.
func (s *summariser) notePasted(t token.Token) {
	switch {
	case !t.Kind.IsName():
	case s.isNoting():
		s.mention(t)
	case s.unit.Summarise || s.unit.recorder.active:
		var room [mentionSize]byte
		hash := appendMention(room[:0], s.unit.Names.Text(t.Name()))
		s.addPasted(hash)
		if s.unit.recorder.active {
			s.unit.recorder.pasted = append(s.unit.recorder.pasted, hash...)
		}
	}
}

func (s *summariser) addPasted(hashes []byte) {
	if s.unit.Summarise && len(s.Cuts)-1 > FirstCut {
		s.mentions = append(s.mentions, hashes...)
	}
}

func (s *summariser) addMark(file *source.File, mark source.LineMark) {
	if s.marked == nil {
		s.marked = map[string]bool{}
	}
	s.marked[file.Path] = true
	s.marked[mark.Path] = true
}

// Summary describes a unit that has been read to its end with Summarise set. ends has the index of the token after
// each of its declarations, or is nil. The result is valid until the unit is closed.
func (u *Unit) Summary(ends []int32) Summary {
	s := &u.summariser
	for i := 0; i < len(s.names); i++ {
		m := u.macros.get(s.names[i])
		if m != nil {
			s.mention(m.body...)
		}
		s.mentions = appendMention(s.mentions, u.Names.Text(s.names[i]))
	}
	for _, path := range slices.Sorted(maps.Keys(s.marked)) {
		s.mentions = appendMention(s.mentions, path)
	}
	for name, defined := range u.macros.keywords {
		if defined {
			s.mentions = appendMention(s.mentions, keywordMention(u.Names.Text(token.Name(name))))
		}
	}
	for _, r := range s.repeats {
		r.seen.named, r.seen.settled = int32(r.cut), max(r.seen.settled, int32(r.settledAt(ends)))
	}
	for _, seen := range u.seen.inUse() {
		named := max(seen.last, seen.named)
		if named > FirstCut {
			s.Files = append(s.Files, Entered{
				Path: seen.header.file.Path, System: seen.header.file.System, Own: seen.own,
				First: int(seen.first), Last: int(seen.last), Named: int(named), Settled: int(seen.settled),
			})
		}
	}
	return s.Summary
}
