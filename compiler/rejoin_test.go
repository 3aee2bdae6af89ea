package compiler_test

import (
	"bytes"
	stdcontext "context"
	"flag"
	"fmt"
	"slices"
	"sync"
	"testing"

	"github.com/zeebo/xxh3"

	"gob/compiler"
	"gob/compiler/diag"
	"gob/compiler/target"
	"gob/compiler/token"
	"gob/internal/parallel"
)

var sketchSeeds = flag.Uint64("sketches", 12, "how many programs to edit and optimise again")

// lendingCache spoils what it has lent once a build is over, as unmapping it would.
type lendingCache struct {
	mutex   sync.Mutex
	entries map[[16]byte][]byte
	lent    [][]byte
	asked   int
}

func (c *lendingCache) lend(data []byte) []byte {
	c.mutex.Lock()
	defer c.mutex.Unlock()
	c.lent = append(c.lent, slices.Clone(data))
	return c.lent[len(c.lent)-1]
}

func (c *lendingCache) Get(key [16]byte) ([]byte, bool) {
	c.mutex.Lock()
	data, ok := c.entries[key]
	c.asked++
	c.mutex.Unlock()
	return c.lend(data), ok
}

func (c *lendingCache) Put(key [16]byte, data []byte) {
	c.mutex.Lock()
	defer c.mutex.Unlock()
	c.entries[key] = slices.Clone(data)
}

func (c *lendingCache) endBuild() {
	for _, data := range c.lent {
		clear(data)
	}
	c.lent = nil
}

// sketchedProgram takes each of a sketch's files through the front end. With an odd seed, the last is a library's.
func sketchedProgram(t *testing.T, s *sketch, seed uint64, cache *lendingCache) compiler.Program {
	t.Helper()
	options := &compiler.Options{Debug: compiler.DebugFull}
	options.Target, options.Optimize = target.Of(target.AMD64, target.Linux), true
	if s.isCXX {
		options.Dialect, options.Exceptions = token.Dialect{Language: token.CPlusPlus, Year: 2017}, true
	}
	whole := compiler.Program{Link: s.link}
	for unit := range sketchUnits {
		path := fmt.Sprint(unit, ".c")
		source := files{path: s.source(unit), "blob": []byte(s.blob)}
		result := compiler.NewSession(false).Compile(compiler.Request{
			Path: path, Options: options, Files: source, Postpone: true,
		})
		if result.Failed {
			t.Fatalf("%s\n%s", diag.Render(result.Diagnostics, false), source[path])
		}
		whole.Units = append(whole.Units, compiler.ProgramUnit{
			Path: path, Options: options, Data: source, Imported: seed%2 == 1 && unit == sketchUnits-1,
			Module: func() ([]byte, error) { return cache.lend(result.Module), nil },
			Sum:    xxh3.Hash128(result.Module).Bytes(),
		})
	}
	return whole
}

func TestRememberingChangesNoObject(t *testing.T) {
	const edits = 40
	for seed := range *sketchSeeds {
		t.Run(fmt.Sprint(seed), func(t *testing.T) {
			s, session := newSketch(seed, seed%4 >= 2), compiler.NewSession(false)
			cache, reused := &lendingCache{entries: map[[16]byte][]byte{}}, 0
			for edit := range edits {
				whole := sketchedProgram(t, s, seed, cache)
				want := compiler.NewSession(false).Optimise(whole)
				whole.Name, whole.Cache, whole.Pool = "program", cache, parallel.Goroutines{}
				if s.IntN(20) == 0 {
					interrupted, cancel := stdcontext.WithCancel(t.Context())
					cancel()
					abandoned := whole
					abandoned.Context = interrupted
					session.Optimise(abandoned)
				}
				for unit, got := range session.Optimise(whole) {
					if got.Failed || want[unit].Failed || !bytes.Equal(got.Object, want[unit].Object) {
						t.Fatalf("after edit %d, unit %d differs: %v\n%s", edit, unit, got.Diagnostics, s.source(unit))
					}
					if got.Unchanged {
						reused++
					}
				}
				cache.endBuild()
				for range 1 + s.IntN(2) {
					s.edit()
				}
			}
			if reused < edits/4 {
				t.Errorf("only %d objects were reused", reused)
			}
		})
	}
}

func TestWhatIsRememberedNeedsNoCacheOrModule(t *testing.T) {
	session, cache := compiler.NewSession(false), &lendingCache{entries: map[[16]byte][]byte{}}
	whole := sketchedProgram(t, newSketch(2, true), 2, cache)
	whole.Name, whole.Cache = "program", cache
	session.Optimise(whole)
	cache.endBuild()
	cache.asked = 0
	for unit, result := range session.Optimise(whole) {
		if !result.Unchanged || cache.asked > 0 || len(cache.lent) > 0 {
			t.Errorf("unit %d: unchanged is %v, after %d look-ups", unit, result.Unchanged, cache.asked)
		}
	}
	whole.Settings = "others"
	if session.Optimise(whole)[0].Unchanged {
		t.Error("an object was kept through a change of settings")
	}
}
