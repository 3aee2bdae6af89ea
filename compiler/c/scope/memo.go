package scope

import (
	"slices"
	"sync"
	"sync/atomic"
	"unsafe"

	"gob/compiler/sema"
	"gob/compiler/sema/attribute"
	"gob/compiler/source"
	"gob/compiler/token"
)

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
	key   siteKey
	toks  []token.Token // ending in EOF
	reads []read
	memoTraits
	id       meaning
	older    *memo                // at the same site
	follower atomic.Pointer[memo] // what came next last time, which saves a search
}

type memoTraits struct {
	pragmas attribute.Pragmas
	skipped sema.WarningSet // checks that were not made
	eager   bool            // parsing it has effects beyond declaring names
}

// read is a name that a declaration looked up, and what that meant before it.
type read struct {
	name     token.Name
	meaning  meaning
	declares bool
}

// siteKey is a place in a header where a declaration starts.
type siteKey struct {
	pos     source.Pos
	ordinal uint32 // tells apart the declarations that one macro makes
}

const (
	maxMemosPerSite = 32
	maxMemoTokens   = 1 << 15
)

// Memos holds those of all the units that have the same options. It is safe for concurrent use.
type Memos struct {
	mu    sync.Mutex
	sites map[siteKey]*memo // the newest
	last  meaning

	// Memos are cut from blocks, so that reading them in order is kind to the cache.
	memos []memo
	toks  []token.Token
	reads []read
}

// NewMemos returns an empty Memos.
func NewMemos() *Memos { return &Memos{sites: map[siteKey]*memo{}, last: firstMemo - 1} }

// cut takes n zero elements from a block.
func cut[T memo | token.Token | read](block *[]T, n, blockSize int) []T {
	if len(*block) < n {
		*block = make([]T, max(n, blockSize))
	}
	taken := (*block)[:n:n]
	*block = (*block)[n:]
	return taken
}

func (t *Memos) newest(key siteKey) *memo {
	t.mu.Lock()
	defer t.mu.Unlock()
	return t.sites[key]
}

// add makes a memo, unless its site has too many. toks lacks an EOF.
func (t *Memos) add(key siteKey, toks []token.Token, reads []read, traits memoTraits) *memo {
	t.mu.Lock()
	defer t.mu.Unlock()
	var kept []token.Token
	newest, id, count := t.sites[key], t.last+1, 0
	for old := newest; old != nil; old = old.older {
		count++
		if len(old.toks) != len(toks)+1 || !old.matchesTokens(toks) {
			continue
		}
		kept = old.toks
		if old.pragmas == traits.pragmas && slices.Equal(old.reads, reads) {
			id = old.id
			if old.skipped == traits.skipped {
				return old // another unit got here first
			}
		}
	}
	if count == maxMemosPerSite {
		return nil
	}
	if kept == nil {
		kept = cut(&t.toks, len(toks)+1, 4096)
		copy(kept, toks)
	}
	m := &cut(&t.memos, 1, 128)[0]
	*m = memo{key: key, toks: kept, reads: cut(&t.reads, len(reads), 1024), memoTraits: traits, id: id, older: newest}
	copy(m.reads, reads)
	t.last++
	t.sites[key] = m
	return m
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
