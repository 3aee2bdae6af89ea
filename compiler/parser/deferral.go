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
	lastMemo *memo
	lastSite siteKey
	knownOff warningSet

	queued  []*memo // in the unit's order; nil once parsed
	links   []link
	horizon uint32       // indexes the queued declaration being parsed
	behind  []token.Name // parsed names that may still have a queue

	draft      memoTraits
	draftReads []read
	draftMark  uint32
}

// link is an entry in a name's queue.
type link struct{ declaration, next uint32 }

const noHorizon = math.MaxUint32

// warningSet has a bit for each diag.Warning.
type warningSet [2]uint64

func (p *Parser) resetDeferral() {
	clear(p.queued)
	p.memos, p.lastMemo, p.lastSite, p.horizon = nil, nil, siteKey{}, noHorizon
	p.queued, p.links, p.behind = p.queued[:0], append(p.links[:0], link{}), p.behind[:0]
	if p.in.Shared != nil && !p.in.Positions.Traced() {
		p.memos = p.in.Shared.tableFor(p.in.Options)
	}
}

// topLevel parses or skips one thing at file scope.
func (p *Parser) topLevel() {
	if p.memos == nil || p.tok.Kind == token.Pragma {
		p.externalDeclaration()
		return
	}
	key, last := siteKey{pos: p.tok.Pos}, p.lastMemo
	if key.pos == p.lastSite.pos {
		key.ordinal = p.lastSite.ordinal + 1
	}
	p.lastSite = key
	var m *memo
	if last != nil {
		m = last.follower.Load()
	}
	if m != nil && m.key == key && p.replay(m) {
		p.lastMemo = m
		return
	}
	if p.in.Positions.InMainFile(key.pos) {
		p.externalDeclaration()
		return
	}
	for m = p.memos.newest(key); m != nil && !p.replay(m); {
		m = m.older
	}
	if m == nil {
		m = p.record(key)
	}
	if p.lastMemo = m; last != nil {
		last.follower.Store(m)
	}
}

// replay consumes the declaration at the cursor if m holds for it.
func (p *Parser) replay(m *memo) bool {
	now := m.eager
	for _, r := range m.reads {
		if int(r.name) >= len(p.slots) {
			return false
		}
		g := &p.globals[p.slots[r.name].global]
		if g.meaning != r.meaning {
			return false
		}
		now = now || r.declares && g.parsed
	}
	if m.pragmas != p.pragmaState || !p.allOff(m.skipped) || !m.matchesTokens(p.toks[p.at:]) {
		return false
	}
	if now {
		p.externalDeclaration()
	} else {
		p.seek(p.at + len(m.toks) - 1)
		p.queued = append(p.queued, m)
	}
	for _, r := range m.reads {
		if r.declares {
			g := p.entry(r.name)
			if g.meaning = m.id; !now {
				p.enqueue(g)
			}
		}
	}
	return true
}

func (p *Parser) allOff(warnings warningSet) bool {
	for i, set := range warnings {
		for unknown := set &^ p.knownOff[i]; unknown != 0; unknown &= unknown - 1 {
			if p.in.Reporter.Enabled(diag.Warning(i*64 + bits.TrailingZeros64(unknown))) {
				return false
			}
		}
		p.knownOff[i] |= set
	}
	return true
}

// enqueue adds the last of p.queued to g's queue.
func (p *Parser) enqueue(g *global) {
	at := uint32(len(p.links))
	p.links = append(p.links, link{declaration: uint32(len(p.queued) - 1)})
	if g.head == 0 {
		g.head = at
	} else {
		p.links[g.tail].next = at
	}
	g.tail = at
}

// record parses a declaration, and makes a memo of it if others could use one.
func (p *Parser) record(key siteKey) (m *memo) {
	start, defined, reports := p.at, len(p.unit.Defined), p.in.Reporter.Count()
	p.draft, p.draftReads = memoTraits{pragmas: p.pragmaState}, p.draftReads[:0]
	p.draftMark++
	p.recording = true
	p.externalDeclaration()
	p.recording = false
	p.draft.eager = p.draft.eager || len(p.unit.Defined) != defined || p.in.Reporter.Count() != reports

	shareable := !p.continued && p.at-start <= maxMemoTokens && !p.in.Reporter.HasErrors()
	for i, r := range p.draftReads {
		p.draftReads[i].declares = p.globals[p.slots[r.name].global].meaning == beingDeclared
		shareable = shareable && r.meaning != private
	}
	id := private
	if shareable {
		if m = p.memos.add(key, p.toks[start:p.at], p.draftReads, p.draft); m != nil {
			id = m.id
		}
	}
	for _, r := range p.draftReads {
		if r.declares {
			p.entry(r.name).meaning = id
		}
	}
	return m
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
		p.draftReads = append(p.draftReads, read{name: name, meaning: p.globals[s.global].meaning})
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
	p.acceptExtensions()
	p.declaration()

	p.cursor, p.context, p.pragmaState = cursor0, context0, state
	p.start, p.floor, p.horizon, p.nesting, p.refs = start, floor, horizon, nesting, p.refs[:refs]
	for _, r := range m.reads {
		if !r.declares {
			continue
		}
		g := p.entry(r.name)
		if g.head != 0 && p.links[g.head].declaration == i {
			g.head = p.links[g.head].next
		}
		if g.head != 0 {
			p.behind = append(p.behind, r.name)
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
