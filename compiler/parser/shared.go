package parser

import (
	"slices"
	"sync"
	"sync/atomic"
	"unsafe"

	"gob/compiler/source"
	"gob/compiler/token"
)

// Shared remembers which declarations in headers have been checked, so that later
// units can put off parsing each until its name is used; for most, that is never.
// It changes no result. The zero value is empty, and safe for concurrent use by
// parsers whose tokens have the same names and positions.
type Shared struct {
	mu     sync.Mutex
	tables map[Options]*memoTable
}

func (s *Shared) tableFor(o Options) *memoTable {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.tables == nil {
		s.tables = map[Options]*memoTable{}
	}
	if s.tables[o] == nil {
		s.tables[o] = &memoTable{sites: map[siteKey]*site{}, last: firstMemo - 1}
	}
	return s.tables[o]
}

// meaning identifies everything that a name means at file scope: it is the last
// memo that declared the name, and so stands for all that memo depended on.
type meaning uint32

const (
	undeclared    meaning = iota
	predeclared           // by the parser itself
	private               // by something that only this unit has
	beingDeclared         // by the declaration being recorded
	firstMemo
)

// memo is one top-level declaration as it was once parsed without error. It holds
// wherever the tokens, the pragmas and the meanings of the names it read are the same.
type memo struct {
	toks    []token.Token // ending in EOF
	reads   []read
	writes  []token.Name
	skipped warningSet // checks that were not made
	pragmas pragmaState
	id      meaning
	eager   bool // parsing it has effects beyond declaring names
	older   *memo
}

type read struct {
	name    token.Name
	meaning meaning
}

// site is a place in a header where a declaration starts.
type site struct {
	key   siteKey
	memos atomic.Pointer[memo]
	next  atomic.Pointer[site] // what followed it last time, which saves hashing
	count int                  // guarded by the table's lock
}

type siteKey struct {
	pos     source.Pos
	ordinal uint32 // tells apart the declarations that one macro makes
}

const (
	maxMemosPerSite = 32
	maxMemoTokens   = 1 << 15
)

type memoTable struct {
	mu    sync.Mutex
	sites map[siteKey]*site
	last  meaning
}

func (t *memoTable) site(key siteKey) *site {
	t.mu.Lock()
	defer t.mu.Unlock()
	s := t.sites[key]
	if s == nil {
		s = &site{key: key}
		t.sites[key] = s
	}
	return s
}

// add keeps a copy of m, whose tokens lack their EOF, and returns the meaning that it gives its names.
func (t *memoTable) add(s *site, m memo) meaning {
	t.mu.Lock()
	defer t.mu.Unlock()
	var toks []token.Token
	id := t.last + 1
	for old := s.memos.Load(); old != nil; old = old.older {
		if len(old.toks) != len(m.toks)+1 || !old.matchesTokens(m.toks) {
			continue
		}
		if toks = old.toks; old.pragmas == m.pragmas && slices.Equal(old.reads, m.reads) {
			if id = old.id; old.skipped == m.skipped {
				return id // another unit got here first
			}
		}
	}
	if s.count == maxMemosPerSite {
		return private
	}
	if toks == nil {
		toks = make([]token.Token, len(m.toks)+1)
		copy(toks, m.toks)
	}
	s.count++
	t.last++
	s.memos.Store(&memo{toks, slices.Clone(m.reads), slices.Clone(m.writes), m.skipped, m.pragmas, id, m.eager, s.memos.Load()})
	return id
}

// matchesTokens reports whether toks starts with m's. Comparing them as bytes is
// several times faster; a difference in padding would only cost a miss.
func (m *memo) matchesTokens(toks []token.Token) bool {
	n := len(m.toks) - 1
	text := func(toks []token.Token) string {
		return unsafe.String((*byte)(unsafe.Pointer(&toks[0])), n*int(unsafe.Sizeof(toks[0])))
	}
	return n <= len(toks) && text(m.toks) == text(toks)
}
