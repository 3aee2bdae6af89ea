package graph

import (
	"sync"

	"gob/graph/cache"
	"gob/graph/digest"
	"gob/graph/inputs"
)

// Fingerprints are computed only when a file has changed. To make that possible the cache keeps the text of each
// fingerprinted input, which costs a cold build much less than scanning it a second time would.

// memo computes each value once, however many goroutines ask.
type memo[K comparable, V any] struct {
	mu    sync.Mutex
	cells map[K]*cell[V]
}

type cell[V any] struct {
	once  sync.Once
	value V
}

func (m *memo[K, V]) get(key K, compute func() V) V {
	m.mu.Lock()
	c := m.cells[key]
	if c == nil {
		if m.cells == nil {
			m.cells = map[K]*cell[V]{}
		}
		c = &cell[V]{}
		m.cells[key] = c
	}
	m.mu.Unlock()
	c.once.Do(func() { c.value = compute() })
	return c.value
}

type memos struct {
	oldTexts     memo[digest.Digest, []byte]
	fingerprints memo[digest.Digest, digest.Digest] // by the text's digest; zero if the text is gone
	matches      memo[[2]digest.Digest, bool]       // whether an old and a new text have one fingerprint
}

func (b *Build) putText(sum digest.Digest, text []byte) {
	// The store does not see its own writes, and many files may be alike.
	b.common.texts.get(sum, func() bool {
		key := cache.TextKey(sum)
		if !b.common.store.Has(key) {
			b.common.store.Index(key, b.common.store.Write(text, sum))
		}
		return true
	})
}

// keepText stores a file that an action has read.
func (b *Build) keepText(fact *inputs.Fact, a *Action) {
	if fact.Kind == inputs.Generated {
		text, err := (*view)(a).GeneratedBytes(fact.Name)
		if err == nil {
			b.putText(fact.Digest, text)
		}
		return
	}
	now, text, err := b.layer.Read(fact.Name)
	if err == nil && now.Digest == fact.Digest {
		b.putText(fact.Digest, text)
	}
}

// fingerprint returns that of the text with the given digest, or zero. It calls load only if need be.
func (b *Build) fingerprint(sum digest.Digest, load func() ([]byte, bool)) digest.Digest {
	return b.memos.fingerprints.get(sum, func() digest.Digest {
		key := b.tool.Then(sum).With("fingerprint")
		known, ok := b.common.store.Get(key)
		if ok {
			return digest.Of(known)
		}
		text, ok := load()
		if !ok {
			return digest.Digest{}
		}
		print := b.options.Fingerprint(text)
		b.common.store.Put(key, print[:])
		return digest.Of(print[:])
	})
}

func (b *Build) matchesFingerprint(old, new digest.Digest, loadNew func() ([]byte, bool)) bool {
	if b.options.Fingerprint == nil || old == (digest.Digest{}) || new == (digest.Digest{}) {
		return false
	}
	loadOld := func() ([]byte, bool) { return b.common.store.Get(cache.TextKey(old)) }
	return b.memos.matches.get([2]digest.Digest{old, new}, func() bool {
		if b.options.PlainlyDiffer != nil {
			oldText, _ := loadOld()
			newText, ok := loadNew()
			if ok && oldText != nil && b.options.PlainlyDiffer(oldText, newText) {
				return false
			}
		}
		before := b.fingerprint(old, loadOld)
		return before != digest.Digest{} && before == b.fingerprint(new, loadNew)
	})
}

// equivalent is the inputs.Equivalence for checking a snapshot.
func (b *Build) equivalent(old, new digest.Digest, text []byte) bool {
	return b.matchesFingerprint(old, new, func() ([]byte, bool) { return text, true })
}

func (b *Build) sameFingerprint(old digest.Digest, now *inputs.Fact) bool {
	return now.Kind == inputs.Content && b.matchesFingerprint(old, now.Digest, func() ([]byte, bool) {
		read, text, err := b.layer.Read(now.Name)
		return text, err == nil && read.Digest == now.Digest
	})
}
