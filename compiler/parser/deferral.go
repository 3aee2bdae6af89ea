package parser

import (
	"math"
	"math/bits"

	"gob/compiler/ctype"
	"gob/compiler/diag"
	"gob/compiler/token"
)

// deferral is one unit's use of Shared.
//
// A declaration that matches a memo is skipped, and queued on each name that it
// declares. Looking a name up parses its queue. While a queued declaration is
// parsed, those after it stay queued, as they may depend on it. Otherwise a name
// is either wholly queued or wholly parsed, so whoever can reach a structure's
// type also sees its definition.
type deferral struct {
	memos    *memoTable // nil if nothing is shared
	lastSite *site
	knownOff warningSet

	queued  []*memo // in the unit's order; nil once parsed
	links   []link
	horizon uint32       // indexes the queued declaration being parsed
	behind  []token.Name // parsed names that may still have a queue

	draft     memo
	draftMark uint32
}

// link is an entry in a name's queue.
type link struct{ declaration, next uint32 }

const noHorizon = math.MaxUint32

// warningSet has a bit for each diag.Warning.
type warningSet [2]uint64

func (p *Parser) resetDeferral() {
	clear(p.queued)
	p.memos, p.lastSite, p.horizon = nil, nil, noHorizon
	p.queued, p.links, p.behind = p.queued[:0], append(p.links[:0], link{}), p.behind[:0]
	if p.in.Shared != nil && !p.in.Positions.Traced() {
		p.memos = p.in.Shared.tableFor(p.in.Options)
	}
}

// topLevel parses or skips one thing at file scope.
func (p *Parser) topLevel() {
	s := p.siteAtCursor()
	if s == nil {
		p.externalDeclaration()
		return
	}
	m := s.memos.Load()
	for m != nil && !p.holds(m) {
		m = m.older
	}
	switch {
	case m == nil:
		p.record(s)
	case m.eager || p.anyParsed(m.writes):
		p.externalDeclaration()
		for _, name := range m.writes {
			p.entry(name).meaning = m.id
		}
	default:
		p.enqueue(m)
	}
}

func (p *Parser) siteAtCursor() *site {
	if p.memos == nil || p.tok.Kind == token.Pragma {
		return nil
	}
	key, last := siteKey{pos: p.tok.Pos}, p.lastSite
	var s *site
	if last != nil {
		if s = last.next.Load(); last.key.pos == key.pos {
			key.ordinal = last.key.ordinal + 1
		}
	}
	if s == nil || s.key != key {
		if p.in.Positions.InMainFile(key.pos) {
			return nil
		}
		if s = p.memos.site(key); last != nil {
			last.next.Store(s)
		}
	}
	p.lastSite = s
	return s
}

func (p *Parser) holds(m *memo) bool {
	for _, r := range m.reads {
		if int(r.name) >= len(p.slots) || p.globals[p.slots[r.name].global].meaning != r.meaning {
			return false
		}
	}
	for i, skipped := range m.skipped {
		for unknown := skipped &^ p.knownOff[i]; unknown != 0; unknown &= unknown - 1 {
			if p.in.Reporter.Enabled(diag.Warning(i*64 + bits.TrailingZeros64(unknown))) {
				return false
			}
		}
		p.knownOff[i] |= skipped
	}
	return m.pragmas == p.pragmaState && m.matchesTokens(p.toks[p.at:])
}

func (p *Parser) anyParsed(names []token.Name) bool {
	for _, name := range names {
		if p.globals[p.slots[name].global].parsed {
			return true
		}
	}
	return false
}

func (p *Parser) enqueue(m *memo) {
	for _, name := range m.writes {
		g, at := p.entry(name), uint32(len(p.links))
		p.links = append(p.links, link{declaration: uint32(len(p.queued))})
		if g.head == 0 {
			g.head = at
		} else {
			p.links[g.tail].next = at
		}
		g.tail, g.meaning = at, m.id
	}
	p.queued = append(p.queued, m)
	p.seek(p.at + len(m.toks) - 1)
}

// record parses a declaration, and makes a memo of it.
func (p *Parser) record(s *site) {
	start, defined, reports := p.at, len(p.unit.Defined), p.in.Reporter.Count()
	m := &p.draft
	*m = memo{reads: m.reads[:0], writes: m.writes[:0], pragmas: p.pragmaState}
	p.draftMark++
	p.recording = true
	p.externalDeclaration()
	p.recording = false
	m.toks = p.toks[start:p.at]
	m.eager = m.eager || len(p.unit.Defined) != defined || p.in.Reporter.Count() != reports

	shareable := len(m.toks) <= maxMemoTokens && !p.in.Reporter.HasErrors()
	for _, r := range m.reads {
		shareable = shareable && r.meaning != private
	}
	id := private
	if shareable {
		id = p.memos.add(s, *m)
	}
	for _, name := range m.writes {
		p.entry(name).meaning = id
	}
}

// cannotDefer says that the declaration being parsed has effects of its own, or
// might mean something else if it were parsed later.
func (p *Parser) cannotDefer() {
	if p.recording {
		p.draft.eager = true
	}
}

func (p *Parser) noteRead(name token.Name) {
	if s := &p.slots[name]; s.read != p.draftMark {
		s.read = p.draftMark
		p.draft.reads = append(p.draft.reads, read{name, p.globals[s.global].meaning})
	}
}

// isComplete reports whether t has a size. The answer depends on a tag, which
// the declaration being recorded need not have named.
func (p *Parser) isComplete(t ctype.Type) bool {
	if p.recording {
		p.noteTag(t)
	}
	return p.types.IsComplete(t)
}

func (p *Parser) noteTag(t ctype.Type) {
	if p.types.Kind(t).IsRecord() {
		p.noteRead(p.types.Record(t).Tag)
	} else if e := p.types.Enum(t); e != nil {
		p.noteRead(e.Tag)
	}
}

// prepareGlobal is the slow path of looking up a name at file scope.
func (p *Parser) prepareGlobal(name token.Name) {
	if p.recording {
		p.noteRead(name)
	}
	if p.parseQueue(name) {
		p.catchUp()
	}
}

// parseQueue parses what is queued on name before the horizon, and reports
// whether there was any.
func (p *Parser) parseQueue(name token.Name) (parsed bool) {
	for i := p.slots[name].global; p.globals[i].head != 0; {
		l := p.links[p.globals[i].head]
		if l.declaration >= p.horizon {
			break
		}
		if p.globals[i].head = l.next; p.queued[l.declaration] != nil {
			p.parseQueued(l.declaration)
			parsed = true
		}
	}
	return parsed
}

// catchUp brings the names that have been parsed in part up to the horizon.
func (p *Parser) catchUp() {
	for i := 0; i < len(p.behind); i++ {
		p.parseQueue(p.behind[i])
	}
	if p.horizon == noHorizon {
		p.behind = p.behind[:0]
	}
}

// parseQueued parses a declaration at file scope, wherever the parser is now.
func (p *Parser) parseQueued(i uint32) {
	m := p.queued[i]
	p.queued[i] = nil
	cursor0, context0, state := p.cursor, p.context, p.pragmaState
	start, floor, horizon, nesting, refs := p.start, p.floor, p.horizon, p.nesting, len(p.refs)
	p.cursor, p.context, p.pragmaState = cursor{toks: m.toks, tok: m.toks[0]}, context{noWarnings: true}, m.pragmas
	p.start, p.floor, p.horizon, p.nesting = 0, uint32(len(p.blocks)-1), i, 0

	p.catchUp()
	for p.accept(token.KwExtension) {
	}
	p.declaration()

	p.cursor, p.context, p.pragmaState = cursor0, context0, state
	p.start, p.floor, p.horizon, p.nesting, p.refs = start, floor, horizon, nesting, p.refs[:refs]
	for _, name := range m.writes {
		g := p.entry(name)
		if g.head != 0 && p.links[g.head].declaration == i {
			g.head = p.links[g.head].next
		}
		if g.head != 0 {
			p.behind = append(p.behind, name)
		}
	}
}

// parseAllQueued is for what must see every name.
func (p *Parser) parseAllQueued() {
	for i := range p.globals {
		if p.parseQueue(p.globals[i].name) {
			p.catchUp()
		}
	}
}
