package preprocessor

import (
	"bytes"
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"

	"gob/compiler/headers"
	"gob/compiler/source"
	"gob/compiler/token"
)

// Preamble is the start of a unit, as far as a Cut. It is valid until its unit is closed.
type Preamble struct {
	*Unit
	Tokens []token.Token // ending in EOF
	Events []Event

	end int
}

// Event is a pragma or a line mark: something that lasts, and that neither tokens nor macros show.
type Event struct {
	Text string
	At   int // how many tokens came before it
}

// ReadPreamble is called in place of Next.
func (u *Unit) ReadPreamble(cut Cut) *Preamble {
	u.preamble = &Preamble{Unit: u, end: cut.Offset}
	for !u.finished {
		u.produce()
	}
	u.out = append(u.out, token.Token{})
	u.preamble.Tokens = u.out
	return u.preamble
}

func (s *summariser) atPreambleEnd() bool {
	return s.unit.preamble != nil && len(s.unit.frames) == 1 && s.unit.top.lexer.Offset() >= s.unit.preamble.end
}

// IsWhole reports whether reading stopped at the cut. A conditional may have led past it.
func (p *Preamble) IsWhole() bool { return len(p.frames) == 1 && p.top.lexer.Offset() == p.end }

// Prefix is as in Cut.
func (p *Preamble) Prefix() uint64 { return p.summariser.Cuts[len(p.summariser.Cuts)-1].Prefix }

func (s *summariser) notePragma(toks []token.Token) {
	s.pragmaCut = len(s.Cuts) - 1
	if len(s.unit.frames) == 1 {
		s.pragmaCut++
	}
	if s.isNoting() {
		s.mention(toks...)
	}
	if s.unit.preamble != nil {
		s.unit.preamble.addEvent(string(s.unit.appendTokens(nil, toks)))
	}
}

func (p *Preamble) addEvent(text string) { p.Events = append(p.Events, Event{text, len(p.out)}) }

func (s *summariser) noteMark(file *source.File, mark source.LineMark) {
	if len(s.unit.frames) == 1 {
		s.endPrefix()
	}
	if s.unit.Summarise {
		s.addMark(file, mark)
	}
	if s.unit.preamble != nil {
		s.unit.preamble.addEvent(fmt.Sprintf("#%q %q %d %t", file.Path, mark.Path, mark.Delta, mark.System))
	}
}

// SkipsSameFiles reports whether two preambles have met the same files, and would find the same of them empty if they
// were included again. The guards of those with some paths need not agree.
func (p *Preamble) SkipsSameFiles(other *Preamble, excused []string) bool {
	return slices.EqualFunc(p.seen.inUse(), other.seen.inUse(), func(a, b *seenFile) bool {
		return a.header.key.path == b.header.key.path && a.once == b.once &&
			(a.guard == b.guard && (p.macros.get(a.guard) == nil) == (other.macros.get(b.guard) == nil) ||
				slices.Contains(excused, a.header.key.path))
	})
}

// ChangedMacros lists the names that two preambles of one session leave with different definitions, or with different
// ones to pop, in no order. It includes __COUNTER__.
func (p *Preamble) ChangedMacros(other *Preamble) (names []token.Name) {
	same := func(a, b *macro) bool {
		return a == b || a != nil && b != nil && a.equal(b) &&
			p.Positions.InSystemHeader(a.pos) == other.Positions.InSystemHeader(b.pos)
	}
	count := max(len(p.macros.state), len(other.macros.state))
	for _, t := range [...]*macroTable{&p.macros, &other.macros} {
		if len(t.state) < count {
			t.grow(count)
		}
	}
	for name, m := range p.macros.all {
		if !same(m, other.macros.get(name)) {
			names = append(names, name)
		}
	}
	for name := range other.macros.all {
		if p.macros.get(name) == nil {
			names = append(names, name)
		}
	}
	// The same pragmas push the same names.
	for name, stack := range p.pushed {
		if !slices.EqualFunc(stack, other.pushed[name], same) {
			names = append(names, name)
		}
	}
	if p.counter != other.counter {
		names = append(names, p.Names.Intern("__COUNTER__"))
	}
	return names
}

// Macros yields the name and body of each macro that is defined or could be popped, in no order.
func (p *Preamble) Macros(yield func(token.Name, []token.Token) bool) {
	for name, m := range p.macros.all {
		if !yield(name, m.body) {
			return
		}
	}
	for name, stack := range p.pushed {
		for _, m := range stack {
			if m != nil && !yield(name, m.body) {
				return
			}
		}
	}
}

// Spells returns one of the names that a file's text may hold, comments and all, or "".
func (s *Session) Spells(file Entered, names []string, options *Options, files FileReader) (string, error) {
	var data []byte
	if file.Own {
		key := ownHeader{options.Target.Arch, strings.TrimPrefix(file.Path, headers.Folder+"/")}
		data = s.ownHeaders.get(key, func() []byte { return headers.Read(key.arch, key.name) })
	} else {
		var err error
		data, err = files.ReadFile(file.Path)
		if err != nil {
			return "", err
		}
	}
	h := s.header(s.modeFor(options), file.Path, data, file.System)
	if h.err != nil {
		return "", h.err
	}
	for _, name := range names {
		if h.words.get(name, func() bool { return hasWord(h.unspliced(), name) }) {
			return name, nil
		}
	}
	return "", nil
}

// hasWord is true of any name that is not ASCII, which has several spellings.
func hasWord(text []byte, name string) bool {
	if utf8.RuneCountInString(name) != len(name) || strings.Contains(name, `\`) {
		return true
	}
	continuesAt := func(i int) bool {
		return i >= 0 && i < len(text) && (text[i] == '_' || text[i]|0x20 >= 'a' && text[i]|0x20 <= 'z')
	}
	skipped := len(name) - len(strings.TrimLeft(name, "_")) // a common first byte slows the search
	for at := 0; at < len(text); at++ {
		found := bytes.Index(text[at:], []byte(name[skipped:]))
		if found < 0 {
			break
		}
		at += found
		start := at - skipped
		if start >= 0 && string(text[start:at]) == name[:skipped] && !continuesAt(start-1) &&
			!continuesAt(start+len(name)) {
			return true
		}
	}
	return false
}
