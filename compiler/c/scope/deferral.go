package scope

import (
	"math"
	"math/bits"

	"gob/compiler/ctype"
	"gob/compiler/diag"
	"gob/compiler/sema"
	"gob/compiler/token"
)

// deferral is one unit's use of Memos.
//
// The first unit to parse a declaration in a header makes a memo of it: its tokens,
// and what each name that it looked up meant. A declaration that matches a memo is
// skipped, and queued on each name that it declares. Looking a name up parses its
// queue. While a queued declaration is parsed, those after it stay queued, as they
// may depend on it. Otherwise a name is either wholly queued or wholly parsed, so
// whoever can reach a structure's type also sees its definition.
type deferral struct {
	memos    *Memos // nil if nothing is shared
	lastMemo *memo
	lastSite siteKey
	knownOff sema.WarningSet

	queued  []*memo // in the unit's order; nil once parsed
	links   []link
	horizon uint32       // indexes the queued declaration being parsed
	behind  []token.Name // parsed names that may still have a queue

	draftReads []read // of the memo being made
	draftMark  uint32
}

// link is an entry in a name's queue.
type link struct{ declaration, next uint32 }

const noHorizon = math.MaxUint32

func (d *deferral) resetDeferral(memos *Memos) {
	clear(d.queued)
	d.memos = memos
	d.lastMemo = nil
	d.lastSite = siteKey{}
	d.horizon = noHorizon
	d.queued = d.queued[:0]
	d.links = append(d.links[:0], link{})
	d.behind = d.behind[:0]
}

// IsParsingQueued reports whether the declaration at the cursor is one that another unit has checked.
func (sc *Table) IsParsingQueued() bool { return sc.horizon != noHorizon }

// topLevel parses or skips one thing at file scope, and returns its memo if it has one.
func (sc *Table) topLevel() *memo {
	if sc.memos == nil || sc.in.Tok.Kind == token.Pragma {
		sc.parser.ExternalDeclaration()
		return nil
	}
	key, last := siteKey{pos: sc.in.Tok.Pos}, sc.lastMemo
	if key.pos == sc.lastSite.pos {
		key.ordinal = sc.lastSite.ordinal + 1
	}
	sc.lastSite = key
	var m *memo
	if last != nil {
		m = last.follower.Load()
	}
	if m != nil && m.key == key && sc.replay(m) {
		sc.lastMemo = m
		return m
	}
	if sc.env.Positions.InMainFile(key.pos) {
		sc.parser.ExternalDeclaration()
		return nil
	}
	for m = sc.memos.newest(key); m != nil && !sc.replay(m); {
		m = m.older
	}
	if m == nil {
		m = sc.record(key)
	}
	sc.lastMemo = m
	if last != nil {
		last.follower.Store(m)
	}
	return m
}

// replay consumes the declaration at the cursor if m holds for it.
func (sc *Table) replay(m *memo) bool {
	now := m.eager
	for _, r := range m.reads {
		if int(r.name) >= len(sc.slots) {
			return false
		}
		g := &sc.globals[sc.slots[r.name].global]
		if g.meaning != r.meaning {
			return false
		}
		now = now || r.declares && g.parsed
	}
	if m.pragmas != *sc.pragmas || !sc.allOff(m.skipped) || !m.matchesTokens(sc.in.Tokens[sc.in.At:]) {
		return false
	}
	if now {
		sc.parser.ExternalDeclaration()
	} else {
		sc.in.Seek(sc.in.At + len(m.toks) - 1)
		sc.queued = append(sc.queued, m)
	}
	for _, r := range m.reads {
		if r.declares {
			g := sc.entry(r.name)
			g.meaning = m.id
			if !now {
				sc.enqueue(g)
			}
		}
	}
	return true
}

func (sc *Table) allOff(warnings sema.WarningSet) bool {
	for i, set := range warnings {
		for unknown := set &^ sc.knownOff[i]; unknown != 0; unknown &= unknown - 1 {
			if sc.env.Reporter.Enabled(diag.Warning(i*64 + bits.TrailingZeros64(unknown))) {
				return false
			}
		}
		sc.knownOff[i] |= set
	}
	return true
}

// enqueue adds the last of queued to g's queue.
func (sc *Table) enqueue(g *Global) {
	at := uint32(len(sc.links))
	sc.links = append(sc.links, link{declaration: uint32(len(sc.queued) - 1)})
	if g.head == 0 {
		g.head = at
	} else {
		sc.links[g.tail].next = at
	}
	g.tail = at
}

// record parses a declaration, and makes a memo of it if others could use one.
func (sc *Table) record(key siteKey) (m *memo) {
	start := sc.in.At
	defined := len(sc.tree.Unit.Defined)
	reports := sc.env.Reporter.Count()
	draft := memoTraits{pragmas: *sc.pragmas}
	sc.draftReads = sc.draftReads[:0]
	sc.env.Effects = sema.Effects{}
	sc.draftMark++
	sc.env.Recording = true
	sc.parser.ExternalDeclaration()
	sc.env.Recording = false
	draft.skipped = sc.env.Effects.Skipped
	draft.eager = sc.env.Effects.Eager || len(sc.tree.Unit.Defined) != defined || sc.env.Reporter.Count() != reports

	shareable := !sc.in.Continued && sc.in.At-start <= maxMemoTokens && !sc.env.Reporter.HasErrors()
	for i, r := range sc.draftReads {
		sc.draftReads[i].declares = sc.globals[sc.slots[r.name].global].meaning == beingDeclared
		shareable = shareable && r.meaning != private
	}
	id := private
	if shareable {
		m = sc.memos.add(key, sc.in.Tokens[start:sc.in.At], sc.draftReads, draft)
		if m != nil {
			id = m.id
		}
	}
	for _, r := range sc.draftReads {
		if r.declares {
			sc.entry(r.name).meaning = id
		}
	}
	return m
}

func (sc *Table) noteRead(name token.Name) {
	s := &sc.slots[name]
	if s.read != sc.draftMark {
		s.read = sc.draftMark
		sc.draftReads = append(sc.draftReads, read{name: name, meaning: sc.globals[s.global].meaning})
	}
}

// noteTag notes that the declaration being recorded depends on the tag of t.
func (sc *Table) noteTag(t ctype.Type) {
	if sc.types.Kind(t).IsRecord() {
		sc.noteRead(sc.types.Record(t).Tag)
	} else if sc.types.Enum(t) != nil {
		sc.noteRead(sc.types.Enum(t).Tag)
	}
}

// prepareGlobal is the slow path of looking up a name at file scope.
func (sc *Table) prepareGlobal(name token.Name) {
	if sc.env.Recording {
		sc.noteRead(name)
	}
	if sc.parseQueue(name) {
		sc.catchUp()
	}
}

// parseQueue parses what is queued on name before the horizon, and reports
// whether there was any.
func (sc *Table) parseQueue(name token.Name) (parsed bool) {
	for i := sc.slots[name].global; sc.globals[i].head != 0; {
		l := sc.links[sc.globals[i].head]
		if l.declaration >= sc.horizon {
			break
		}
		sc.globals[i].head = l.next
		if sc.queued[l.declaration] != nil {
			sc.parseQueued(l.declaration)
			parsed = true
		}
	}
	return parsed
}

// catchUp brings the names that have been parsed in part up to the horizon.
func (sc *Table) catchUp() {
	for i := 0; i < len(sc.behind); i++ {
		sc.parseQueue(sc.behind[i])
	}
	if sc.horizon == noHorizon {
		sc.behind = sc.behind[:0]
	}
}

// parseQueued parses a declaration at file scope, wherever the parser is now.
func (sc *Table) parseQueued(i uint32) {
	m := sc.queued[i]
	sc.queued[i] = nil
	start, floor, horizon := sc.start, sc.floor, sc.horizon
	sc.start = 0
	sc.floor = uint32(len(sc.blocks) - 1)
	sc.horizon = i
	sc.catchUp()
	sc.parser.QueuedDeclaration(m.toks, m.pragmas)
	sc.start = start
	sc.floor = floor
	sc.horizon = horizon

	for _, r := range m.reads {
		if !r.declares {
			continue
		}
		g := sc.entry(r.name)
		if g.head != 0 && sc.links[g.head].declaration == i {
			g.head = sc.links[g.head].next
		}
		if g.head != 0 {
			sc.behind = append(sc.behind, r.name)
		}
	}
}

// ParseAllQueued is for what must see every name.
func (sc *Table) ParseAllQueued() {
	for i := range sc.globals {
		if sc.parseQueue(sc.globals[i].name) {
			sc.catchUp()
		}
	}
}
