package compiler_test

import (
	"bytes"
	stdcontext "context"
	"flag"
	"fmt"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/zeebo/xxh3"

	"gob/compiler"
	"gob/compiler/diag"
	"gob/compiler/target"
	"gob/compiler/token"
	"gob/internal/parallel"
)

var sketchSeeds = flag.Uint64("sketches", 8, "how many programs to edit and optimise again")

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

// programOf takes sources through the front end.
func programOf(t *testing.T, sources []string, isCXX bool, blob string, cache *lendingCache) (whole compiler.Program) {
	t.Helper()
	options := &compiler.Options{Debug: compiler.DebugFull}
	options.Target, options.Optimize = target.Of(target.AMD64, target.Linux), true
	if isCXX {
		options.Dialect, options.Exceptions = token.Dialect{Language: token.CPlusPlus, Year: 2017}, true
	}
	for unit, text := range sources {
		path := fmt.Sprint(unit, ".c")
		source := files{path: []byte(text), "blob": []byte(blob)}
		result := compiler.NewSession(false).Compile(compiler.Request{
			Path: path, Options: options, Files: source, Postpone: true,
		})
		if result.Failed {
			t.Fatalf("%s\n%s", diag.Render(result.Diagnostics, false), text)
		}
		whole.Units = append(whole.Units, compiler.ProgramUnit{
			Path: path, Options: options, Data: source, Sum: xxh3.Hash128(result.Module).Bytes(),
			Module: func() ([]byte, error) { return cache.lend(result.Module), nil },
		})
	}
	return whole
}

// sketchedProgram has its last unit in a library, if the seed is odd.
func sketchedProgram(t *testing.T, s *sketch, seed uint64, cache *lendingCache) compiler.Program {
	t.Helper()
	var sources []string
	for unit := range sketchUnits {
		sources = append(sources, s.source(unit))
	}
	whole := programOf(t, sources, s.isCXX, s.blob, cache)
	whole.Link, whole.Units[sketchUnits-1].Imported = s.link, seed%2 == 1
	return whole
}

// In each of these, an edit to the second unit changes the first by a way that random edits seldom take.
func TestAnEditReachesARememberedUnit(t *testing.T) {
	large := "{ volatile int v = x; " + strings.Repeat("v = v * x + 1; ", 200)
	for name, c := range map[string]struct{ user, edited, old, new string }{
		"a callee's callee throws": {
			"struct G { ~G(); }; int g(int); int f(int x) { G a; return g(x); }",
			"[[gnu::noinline]] int h(int x) { return x; } int g(int x) " + large + "return h(v); }",
			"return x;", "throw x;",
		},
		"a callee closes a cycle": {
			"void keep(char *); int g(int); static void framed() { char b[100]; keep(b); }" +
				"int f(int x) { framed(); framed(); return g(x) + 1; }",
			"int f(int); int other() { return f(1) + f(2); } int g(int x) " + large + "return v; }",
			"return v;", "return f(v);",
		},
		"a table points elsewhere": {
			"extern int *const table[]; int *f() { return table[0]; }",
			"int a, b; extern int *const table[] = {&a, &a, &b};", "{&a,", "{&b,",
		},
		"what a callee names can be named": {
			"int g(); int f() { return g(); }",
			`int g() { extern int a; return a; } __attribute__((section(".own"))) int a = 1;`,
			`section(".own")`, "",
		},
	} {
		session, cache := compiler.NewSession(false), &lendingCache{entries: map[[16]byte][]byte{}}
		var objects [][]byte
		for _, edited := range []string{c.edited, strings.Replace(c.edited, c.old, c.new, 1), c.edited} {
			whole := programOf(t, []string{c.user, edited}, true, "", cache)
			objects = append(objects, compiler.NewSession(false).Optimise(whole)[0].Object)
			whole.Name, whole.Cache = "program", cache
			if !bytes.Equal(session.Optimise(whole)[0].Object, objects[len(objects)-1]) {
				t.Errorf("%s: the object differs from a cold one after %d edits", name, len(objects)-1)
			}
		}
		if bytes.Equal(objects[0], objects[1]) {
			t.Errorf("%s: the edit changes nothing", name)
		}
	}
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
