package graph

import (
	"slices"
	"sync/atomic"

	"gob/graph/cache"
	"gob/graph/digest"
	"gob/graph/inputs"
	"gob/internal/secret"
)

// privateFolder, in the state folder, is a cache for the results that other checkouts must not see.
const privateFolder = "/cache"

// A tier is one level of the cache: the user's cache, or the checkout's private one.
type tier struct {
	store  *cache.Store
	layer  *inputs.Layer // the build's
	tables tables
	texts  memo[digest.Digest, bool] // of keys and sources, that have been stored
	stored atomic.Bool               // some result went into the store
}

func (b *Build) openTiers(limit int64) {
	b.common.store = cache.Open(b.options.Cache, limit)
	b.private.store = cache.Open(b.options.Out+stateFolder+privateFolder, limit)
	b.private.tables.slots = map[*inputs.Fact]uint32{}
}

// Secrets returns Options.Secrets, to which planning adds before it hands over the actions that hold them.
func (b *Build) Secrets() *secret.Set { return b.options.Secrets }

// chooseTiers decides where results go. Each action comes after those that it waits for.
func (b *Build) chooseTiers(actions []*Action) {
	secrets := b.options.Secrets
	search := !secrets.Empty()
	isSecret := func(a *Action) bool { return a.Secret }
	var lastKey []string // neighbours share theirs
	lastSecret := false
	for _, a := range actions {
		if search && !slices.Equal(a.Key, lastKey) {
			lastKey = a.Key
			lastSecret = secrets.In(string(joinWords(a.Key)))
		}
		a.Secret = a.Secret || search && (lastSecret || secrets.In(a.Name)) ||
			slices.ContainsFunc(a.Deps, isSecret) || slices.ContainsFunc(a.After, isSecret)
		a.tier = &b.common
		if a.Secret || a.Local {
			a.tier = &b.private
			a.Shared = false
		}
	}
}

// lastEntry returns an action's last result in this output folder, or nil.
func (b *Build) lastEntry(last *historyRow) *entry {
	e := b.common.readEntry(last.Entry)
	if e == nil {
		return b.private.readEntry(last.Entry)
	}
	return e
}

// close publishes what was stored.
func (s *tier) close() error {
	if s.stored.Load() {
		s.store.Put(tableKey(s.store.Pack()), encodeTable(s.tables.facts))
	}
	return s.store.Close()
}
