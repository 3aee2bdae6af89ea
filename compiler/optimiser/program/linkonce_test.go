package program

import (
	"fmt"
	"strings"
	"testing"
)

// Definitions of @once, and users of it. The small one has a slot, so no other file's function could take it in.
const (
	onceSymbol = `symbol @once code weak kind=2 group="once";`
	smallOnce  = onceSymbol + "func @once inline {;slot s0 size=4 align=4;b0:;v1 = call @out (r0:&s0);return ();};"
	keptOnce   = onceSymbol + "func @once noinline {;b0:;store @count, 1;return ();};"
	firstUser  = "func @first {;b0:;v1 = call @once ();return ();};"
	secondUser = "func @second {;b0:;v1 = call @once ();return ();};"

	constructors = `symbol @base code weak kind=2 group="both";` +
		`symbol @whole alias weak kind=2 group="both" target=@base;` +
		"func @base %s {;b0:;store @count, 1;return ();};func @%s {;b0:;v1 = call @whole ();return ();};"
)

func constructorUnit(inlining, user string) string {
	return fmt.Sprintf(constructors, inlining, user)
}

func TestLinkOnceIsKeptOnce(t *testing.T) {
	otherFeatures := func(p *Program) { p.Units[1].Features = "avx" }
	imported := func(p *Program) { p.Units[0].Imported = true }
	const variable = `symbol @once data unique kind=1 size=4 group="once";`
	const entry = `symbol @.1 data keep size=8 section=".init_array" group="once";reloc @once size=8;`
	for name, c := range map[string]struct {
		units  []string
		set    func(*Program)
		counts map[string]int
	}{
		"unused": {[]string{keptOnce, keptOnce}, nil, map[string]int{"func @once": 0}},
		"used by both": {
			[]string{keptOnce + firstUser, keptOnce + secondUser}, nil,
			map[string]int{"func @once": 1, "@once external": 1, "@once ()": 2},
		},
		"used by the later": {[]string{keptOnce, keptOnce + secondUser}, nil, map[string]int{"func @once": 1}},
		"instantiated by the later": {
			[]string{
				keptOnce, strings.Replace(keptOnce, "weak", "weak keep", 1),
			}, nil, map[string]int{"func @once": 1},
		},
		"inlined": {
			[]string{smallOnce + firstUser, smallOnce + secondUser}, nil,
			map[string]int{"func @once": 0, "@out (": 2, "foreign": 0},
		},
		"inlined under other settings": {
			[]string{smallOnce + firstUser, smallOnce + secondUser}, otherFeatures,
			map[string]int{"func @once": 0, "@out (": 2},
		},
		"a library's copy does not count": {
			[]string{keptOnce, keptOnce + secondUser}, imported, map[string]int{"func @once": 1},
		},
		"an ordinary definition wins": {
			[]string{smallOnce + firstUser, "func @once {;b0:;return ();};"}, nil, map[string]int{"@once ()": 1},
		},
		"a group stays whole": {
			[]string{constructorUnit("noinline", "first"), constructorUnit("noinline", "second")}, nil,
			map[string]int{"func @base": 1, "@whole alias": 1},
		},
		"an alias is inlined": {
			[]string{constructorUnit("inline", "first"), constructorUnit("inline", "second")}, nil,
			map[string]int{"func @base": 0, "@whole alias": 0, "store @count": 2},
		},
		"a group's entries go with it": {
			[]string{keptOnce + entry, keptOnce + entry}, nil, map[string]int{"init_array": 1},
		},
		"others may write a variable": {
			[]string{variable + "func @reads {;b0:;v1 = load.i32 @once;return (r0:v1);};", variable}, nil,
			map[string]int{"load.i32 @once": 1, "@once data": 1},
		},
	} {
		p := programOf(t, c.units...)
		if c.set != nil {
			c.set(p)
		}
		text, _ := describe(t, p)
		for part, want := range c.counts {
			if strings.Count(text, part) != want {
				t.Errorf("%s: want %d of %q in\n%s", name, want, part, text)
			}
		}
	}
}

// A caller's cached code may lack an edge only for as long as nothing that it leads to can throw.
func TestAnEditThatThrowsRestoresTheEdge(t *testing.T) {
	const (
		caller = "func @main cpersonality {;clause c1 cleanup;b0:;v1 = call @outer ();invoke c1 v1, b1, b2;" +
			"b1:;return ();b2:;v2 = exception.i64;store @count, 1;" +
			"v3 = call noreturn resumes @_Unwind_Resume (r0:v2, r1:0);unreachable;};"
		outer = "func @outer noinline {;b0:;v1 = call @inner ();store @count, 2;return ();};"
		inner = "func @inner noinline {;b0:;v1 = call @outer ();v2 = call nothrow @unknown ();return ();};"
	)
	cache := new(memoryCache)
	for _, step := range []struct {
		inner  string
		throws bool
	}{
		{inner, false},
		{strings.Replace(inner, "nothrow ", "", 1), true},
		{inner, false},
		{"symbol @inner code weak;" + inner, true},
	} {
		units := []string{caller, outer, step.inner}
		want, _ := describe(t, programOf(t, units...))
		p := programOf(t, units...)
		p.Cache = cache
		got, _ := describe(t, p)
		if got != want || strings.Contains(got, "invoke") != step.throws {
			t.Errorf("with %s\ngot:\n%s\nwant:\n%s", step.inner, got, want)
		}
	}
}
