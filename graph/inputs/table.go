package inputs

import (
	"sync"

	"github.com/zeebo/xxh3"

	"gob/internal/slab"
)

// shard is a part of the layer's table of facts. A build looks up millions of paths, mostly ones that are not in the
// processor's cache, so it is an open-addressed table that reaches a fact in two memory accesses, where a map takes
// five.
type shard struct {
	mu      sync.Mutex
	slots   []slot
	storage slab.Slab[Fact]
	facts   []*Fact // in the order in which they were made
	folders map[string]*folder
}

type slot struct {
	hash uint64
	fact *Fact
}

func hashOf(kind Kind, name string) uint64 { return xxh3.HashString(name) + uint64(kind) }

func (l *Layer) shard(hash uint64) *shard { return &l.shards[hash>>32%uint64(len(l.shards))] }

// intern returns the one fact of that kind and name, which is blank if it is new.
func (l *Layer) intern(kind Kind, name string) *Fact {
	hash := hashOf(kind, name)
	return l.shard(hash).intern(hash, kind, name)
}

// find returns a fact or nil. It is for when the build is over.
func (l *Layer) find(kind Kind, name string) *Fact {
	hash := hashOf(kind, name)
	s := l.shard(hash)
	if len(s.facts) > 0 {
		return s.probe(hash, name).fact
	}
	return nil
}

func (l *Layer) facts(yield func(*Fact) bool) {
	for i := range l.shards {
		for _, fact := range l.shards[i].facts {
			if !yield(fact) {
				return
			}
		}
	}
}

// probe returns the slot that holds a fact, or the empty one where it belongs. The hash tells kinds apart.
func (s *shard) probe(hash uint64, name string) *slot {
	for i := hash; ; i++ {
		at := &s.slots[i&uint64(len(s.slots)-1)]
		if at.fact == nil || at.hash == hash && at.fact.Name == name {
			return at
		}
	}
}

func (s *shard) intern(hash uint64, kind Kind, name string) *Fact {
	s.mu.Lock()
	defer s.mu.Unlock()
	if 4*len(s.facts) >= 3*len(s.slots) {
		old := s.slots
		s.slots = make([]slot, max(16, 2*len(old)))
		for _, moved := range old {
			if moved.fact != nil {
				*s.probe(moved.hash, "") = moved
			}
		}
	}
	at := s.probe(hash, name)
	if at.fact == nil {
		fact := s.storage.New()
		fact.Kind, fact.Name = kind, name
		*at = slot{hash, fact}
		s.facts = append(s.facts, fact)
	}
	return at.fact
}
