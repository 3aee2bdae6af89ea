package preprocessor

import (
	"slices"
	"strings"

	"gob/compiler/lexer"
	"gob/compiler/token"
)

// A header with some text outside its guard, its fringe, gives that text wherever it is included again. So that an
// edit to it need not be followed to each of those places, a comparison has the fringe once more at the end of its
// preamble. That stands for any later inclusion that comes between declarations, with no pragma since, if the names in
// the fringe still mean the same.

// repeat is an #include, after FirstCut, of one of the project's files that the unit has met before.
type repeat struct {
	seen      *seenFile
	at        int32 // how many tokens came before it, or -1 among a macro's arguments
	cut       int
	pragmaCut int // the shortest preamble that has every pragma before it
}

func (s *summariser) noteRepeat(seen *seenFile) {
	u, cut := s.unit, len(s.Cuts)-1
	if cut <= FirstCut || seen.header.file.System || !u.Summarise && u.preamble == nil {
		return
	}
	at := int32(u.chunks.passed + len(u.out))
	if u.collecting > 0 {
		at = -1
	}
	s.repeats = append(s.repeats, repeat{seen, at, cut, s.pragmaCut})
}

// settledAt gives the shortest preamble whose end can stand for it, given where the unit's declarations end.
func (r *repeat) settledAt(ends []int32) int {
	_, isBetween := slices.BinarySearch(ends, r.at)
	if isBetween || r.at == 0 {
		return r.pragmaCut
	}
	return r.cut
}

// RepeatsAlike reports whether a summary would say the same of two preambles' repeated inclusions.
func (p *Preamble) RepeatsAlike(ends []int32, other *Preamble, otherEnds []int32) bool {
	return p.summariser.pragmaCut == other.summariser.pragmaCut && p.macros.keywords == other.macros.keywords &&
		slices.EqualFunc(p.summariser.repeats, other.summariser.repeats, func(a, b repeat) bool {
			return a.seen.header.key.path == b.seen.header.key.path && a.cut == b.cut &&
				a.settledAt(ends) == b.settledAt(otherEnds)
		})
}

// Fringe is what some files would give if they were included again.
type Fringe struct {
	Tokens []token.Token
	Guards []token.Name
}

// Fringe gives that of the files with some paths. It fails if one would obey a directive other than its guard, or
// expand a macro.
func (p *Preamble) Fringe(paths []string) (fringe Fringe, ok bool) {
	setsWarnings := func(e Event) bool { return strings.Contains(e.Text, "diagnostic") }
	for _, seen := range p.seen.inUse() {
		file := seen.header.file
		if !slices.Contains(paths, file.Path) || seen.once {
			continue
		}
		// Which warnings are on goes by a token's position, and a fringe has those of its first inclusion.
		if file.System || slices.ContainsFunc(p.Events[seen.eventsBefore:], setsWarnings) ||
			!p.addFringe(&fringe, seen.header) {
			return fringe, false
		}
	}
	isMacro := func(t token.Token) bool { return p.macros.state[nameOrZero(&t)] != 0 }
	return fringe, !slices.ContainsFunc(fringe.Tokens, isMacro)
}

func (p *Preamble) addFringe(fringe *Fringe, h *header) bool {
	l := lexer.Lexer{Recent: p.scratch.Recent}
	l.Reset(p.mode.rules, h.file.Text, h.file.Base)
	directive := func() (kind directive, operands []token.Token) {
		p.line = l.Line(p.line[:0])
		p.macros.cover(p.Names.NumNames())
		if len(p.line) < 2 {
			return dirUnknown, nil
		}
		return p.session.directiveKind(p.line[1]), p.line[2:]
	}
	for stop := lexer.AtLine; stop != lexer.AtEnd; {
		p.batch, stop = l.Text(p.batch[:0])
		fringe.Tokens = append(fringe.Tokens, p.batch...)
		if stop != lexer.AtDirective {
			continue
		}
		guard := p.guardName(directive())
		if guard == 0 || p.macros.get(guard) == nil || l.SkipGroup() == lexer.AtEnd {
			return false
		}
		kind, _ := directive()
		if kind != dirEndif {
			return false
		}
		fringe.Guards = append(fringe.Guards, guard)
	}
	p.macros.cover(p.Names.NumNames())
	return len(l.Problems) == 0
}

// Extend adds a fringe's tokens to the preamble's, after an event that keeps the two apart.
func (p *Preamble) Extend(fringe *Fringe) (undo func()) {
	tokens, events := p.Tokens, p.Events
	end := len(tokens) - 1
	p.Events = append(events, Event{"the fringe", end})
	p.out = append(append(tokens[:end], fringe.Tokens...), token.Token{})
	p.Tokens = p.out
	return func() { p.Tokens, p.Events = append(p.Tokens[:end], token.Token{}), events }
}

// keywordMention stands in a summary for a keyword's being defined as a macro.
func keywordMention(keyword string) string { return "#" + keyword }

// DefinesKeyword is true if the unit ever has a macro of that name, and seldom otherwise.
func (s *Summary) DefinesKeyword(keyword string) bool { return s.Mentions(keywordMention(keyword)) }
