package cxx

import (
	"bytes"
	"slices"

	"gob/compiler/cxx/sema"
	"gob/compiler/cxx/syntax"
	"gob/compiler/diag"
	"gob/compiler/source"
	"gob/compiler/token"
)

// maxRevisions bounds what the bodies that have been edited away leave in the analyser's tables.
const maxRevisions = 100

// Retained carries an analysed unit from one compile to the next, which must have the same options. If they differ
// only within the bodies of the source's functions, just those are analysed again. The zero value holds nothing.
type Retained struct {
	// Outcome is that of the latest compile.
	Outcome Outcome
	// Analysed counts the functions that a Revised compile has analysed.
	Analysed int
	// Obstacle says why a Whole one was, unless it was the first.
	Obstacle string

	unit *retainedUnit
}

// Outcome says what became of a compile with a Retained.
type Outcome uint8

// The outcomes. After the last two, all that the compile gave and reported is void, and the Compiler is of no more
// use.
const (
	Whole    Outcome = iota // it analysed everything
	Revised                 // it analysed only some bodies
	Diverged                // the edit's effects reach further; nothing is retained now
	Unsuited                // the unit must be compiled without a Retained
)

// Size is about how many bytes it holds.
func (r *Retained) Size() int {
	const perToken = 200
	if r.unit == nil {
		return 0
	}
	return perToken * len(r.unit.parser.Tokens)
}

type retainedUnit struct {
	analysis  sema.Analysis
	parser    *syntax.Parser
	positions *source.Map
	reporter  *diag.Reporter
	revisions int
}

// compileRetaining is Compile once the tokens have been gathered.
func (c *Compiler) compileRetaining(in *Input) {
	r := in.Retained
	earlier, diverged := r.unit, r.Outcome == Diverged
	*r = Retained{}
	switch {
	case in.Reporter.Stopped():
		r.unit = earlier
		return
	case diverged:
		r.Obstacle = "the edit changes what the rest of the file sees or instantiates"
	case earlier != nil && earlier.revisions < maxRevisions && !in.Reporter.HasErrors():
		edits, matches := earlier.match(c.tokens, in)
		if matches && earlier.analysis.CanTake(edits) {
			c.revise(earlier, edits, in)
			return
		}
		r.Obstacle = "more has changed than the bodies of plain functions"
	}
	c.retain(in)
}

// retain analyses a whole unit, and keeps it if it can.
func (c *Compiler) retain(in *Input) {
	r := in.Retained
	parser := c.parser(in, nil)
	if parser == nil {
		return
	}
	analysis := analyse(parser, c.names, in, revisableFrom(parser, in))
	if len(parser.Stretches) > 0 && !analysis.IsSound() {
		r.Outcome = Unsuited
		return
	}
	c.finish(analysis, in)
	switch {
	case in.Reporter.HasErrors() || !analysis.HasBodies():
	case in.Reporter.WantsTrace() || !analysis.CanRevise():
		r.Obstacle = "it has a long constant evaluation, or a warning or source location outside its plain functions"
	default:
		r.unit = &retainedUnit{analysis: analysis, parser: parser, positions: in.Positions, reporter: in.Reporter}
	}
}

func (c *Compiler) revise(u *retainedUnit, edits []sema.Edit, in *Input) {
	r := in.Retained
	r.Outcome = Diverged
	// Besides a journal.Divergence, any fault is left for a whole analysis to meet or not.
	defer func() { _ = recover() }()
	u.analysis.Revise(edits, in.Positions, in.Reporter)
	if !in.Reporter.HasErrors() {
		c.finish(u.analysis, in)
	}
	if !in.Reporter.HasErrors() {
		u.positions, u.reporter = in.Positions, in.Reporter
		u.revisions++
		*r = Retained{Outcome: Revised, Analysed: u.analysis.Analysed(), unit: u}
	}
}

// revisableFrom returns the first token after which there is nothing but the source's own text: no header, and no
// pragma.
func revisableFrom(p *syntax.Parser, in *Input) syntax.Index {
	least, pragma := syntax.Index(1), in.Reporter.LastPragma()
	if len(p.Pragmas) > 0 {
		least = p.Pragmas[len(p.Pragmas)-1].At
	}
	at := syntax.Index(len(p.Tokens) - 1)
	for at > least && isOwnAfter(p.Tokens[at-1].Pos, pragma, in.Positions) {
		at--
	}
	return at
}

func isOwnAfter(pos, pragma source.Pos, positions *source.Map) bool {
	return positions.InMainFile(pos) && positions.Written(pos) > pragma && !positions.InSystemHeader(pos)
}

// match compares a later version's tokens with the unit's, which take their positions. It returns what to analyse
// again, or false if anything else has changed.
func (u *retainedUnit) match(tokens []token.Token, in *Input) (edits []sema.Edit, matches bool) {
	p := u.parser
	if !u.positions.HasSameHeaders(in.Positions) || !u.reporter.HasSamePragmas(in.Reporter) {
		return nil, false
	}
	m := matcher{before: u.positions, after: in.Positions, rest: tokens}
	if !m.preamble(p) {
		return nil, false
	}
	pragma := in.Reporter.LastPragma()
	if slices.ContainsFunc(m.rest, func(t token.Token) bool { return !isOwnAfter(t.Pos, pragma, in.Positions) }) {
		return nil, false
	}
	for i, s := range p.Stretches {
		if s.Limit == 0 {
			alike, passed := m.renumbered(p.Tokens[s.At:s.End])
			if !passed {
				return nil, false
			}
			from := s.At + syntax.Index(alike)
			if from < s.End || u.analysis.MustRedo(i) {
				edits = append(edits, sema.Edit{Stretch: i, Renumbered: from})
			}
			continue
		}
		if !m.same(p.Tokens[s.At:s.Open]) {
			return nil, false
		}
		if !u.analysis.MustRedo(i) && m.same(p.Tokens[s.Open:s.End]) {
			for at := s.End; at < s.Limit; at++ {
				p.Tokens[at].Pos = p.Tokens[s.End-1].Pos
			}
			continue
		}
		body := m.block()
		if body == nil {
			return nil, false
		}
		edits = append(edits, sema.Edit{Stretch: i, Body: body})
	}
	p.Tokens[len(p.Tokens)-1].Pos = tokens[len(tokens)-1].Pos
	return edits, len(m.rest) == 0
}

// matcher goes through the tokens of a later version of a unit.
type matcher struct {
	before, after *source.Map
	rest          []token.Token
}

func spelledAlike(t, u token.Token) bool {
	return t.Kind == u.Kind && t.Flags == u.Flags && t.Value == u.Value && t.Pos.InMacro() == u.Pos.InMacro()
}

func offsetOf(positions *source.Map, pos source.Pos) int {
	return int(positions.Written(pos) - positions.File(pos).Base)
}

// preamble passes what comes before the first stretch, which must be the same in every way.
func (m *matcher) preamble(p *syntax.Parser) bool {
	from, end := syntax.Index(1), p.Stretches[0].At
	for _, pragma := range p.Pragmas {
		n := len(pragma.Tokens)
		if !m.inPlace(p.Tokens[from:pragma.At]) || len(m.rest) < n+2 || m.rest[0].Kind != token.Pragma ||
			m.rest[n+1].Kind != token.PragmaEnd || !slices.EqualFunc(pragma.Tokens, m.rest[1:n+1], spelledAlike) {
			return false
		}
		from, m.rest = pragma.At, m.rest[n+2:]
	}
	if !m.inPlace(p.Tokens[from:end]) {
		return false
	}
	text := m.before.MainFile().Text[:offsetOf(m.before, p.Tokens[end].Pos)]
	return bytes.HasPrefix(m.after.MainFile().Text, text)
}

// inPlace passes tokens that have not moved in their files, though a file may have other positions.
func (m *matcher) inPlace(old []token.Token) bool {
	if len(m.rest) < len(old) {
		return false
	}
	for i, t := range m.rest[:len(old)] {
		if t == old[i] {
			continue
		}
		was, is := m.before.File(old[i].Pos), m.after.File(t.Pos)
		if !spelledAlike(t, old[i]) || was == nil || is == nil || was.Path != is.Path ||
			offsetOf(m.before, old[i].Pos) != offsetOf(m.after, t.Pos) {
			return false
		}
		old[i] = t
	}
	m.rest = m.rest[len(old):]
	return true
}

// same passes some of the source's tokens if they are next. They may have moved, but warnings depend on their layout
// and on the comments among them.
func (m *matcher) same(old []token.Token) bool { return m.pass(old, spelledAlike) }

// renumbered is same, but macros may have given other numbers, as __LINE__ does. It returns the index of the first
// that differs, or else the number of tokens.
func (m *matcher) renumbered(old []token.Token) (first int, passed bool) {
	for first < min(len(old), len(m.rest)) && spelledAlike(old[first], m.rest[first]) {
		first++
	}
	return first, m.pass(old, func(t, u token.Token) bool {
		if t.Kind == token.Number && t.Flags&token.Small != 0 && t.Value != 0 && u.Value != 0 {
			t.Value = u.Value
		}
		return spelledAlike(t, u)
	})
}

func (m *matcher) pass(old []token.Token, alike func(t, u token.Token) bool) bool {
	if len(m.rest) < len(old) {
		return false
	}
	next := m.rest[:len(old)]
	if !slices.EqualFunc(old, next, alike) || !bytes.Equal(textOf(m.before, old), textOf(m.after, next)) {
		return false
	}
	for i, t := range next {
		if isFromSystemMacro(m.before, old[i].Pos) != isFromSystemMacro(m.after, t.Pos) {
			return false
		}
	}
	copy(old, next)
	m.rest = m.rest[len(old):]
	return true
}

func isFromSystemMacro(positions *source.Map, pos source.Pos) bool {
	e, expanded := positions.Expansion(pos)
	return expanded && positions.InSystemHeader(e.Spelled)
}

// textOf returns the source's text from the start of the line of the first of some tokens, up to the last. Macros may
// have put them in any order.
func textOf(positions *source.Map, tokens []token.Token) []byte {
	file := positions.MainFile()
	first := positions.Written(tokens[0].Pos)
	last := first
	for _, t := range tokens {
		first, last = min(first, positions.Written(t.Pos)), max(last, positions.Written(t.Pos))
	}
	_, column := file.LineText(first)
	return file.Text[int(first-file.Base)-column : last-file.Base]
}

// block passes a pair of braces and all that is in them, and returns those, or nil.
func (m *matcher) block() []token.Token {
	depth := 0
	for i, t := range m.rest {
		switch t.Kind {
		case token.LBrace:
			depth++
		case token.RBrace:
			depth--
		}
		if depth <= 0 {
			if i == 0 {
				return nil
			}
			block := m.rest[:i+1]
			m.rest = m.rest[i+1:]
			return block
		}
	}
	return nil
}
