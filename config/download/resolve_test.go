package download

import (
	"maps"
	"slices"
	"strings"
	"testing"
)

func TestResolve(t *testing.T) {
	// Each line is a package's name, its version, and other fields between semicolons. The first is requested.
	for name, test := range map[string]struct{ packages, want string }{
		"a cycle":                           {"a 1 Depends: b\nb 1 Pre-Depends: a", "a=1 b=1"},
		"the first alternative that exists": {"a 1 Depends: x | b | c\nb 1\nc 1", "a=1 b=1"},
		"an alternative that comes anyway":  {"a 1 Depends: b | c, d\nb 1\nc 1\nd 1 Depends: c", "a=1 c=1 d=1"},
		"a provider that comes anyway": {
			"a 1 Depends: v, c\nb 1 Provides: v\nc 1 Provides: v", "a=1 c=1",
		},
		"the more important provider": {
			"a 1 Depends: v\nb 1 Provides: v;Priority: optional\nc 1 Provides: w, v;Priority: required", "a=1 c=1",
		},
		"a provider with a version": {"a 1 Depends: v (>= 2)\nb 9 Provides: v\nc 1 Provides: v (= 2)", "a=1 c=1"},
		"the newest version":        {"a 1 Depends: b\nb 1.10\nb 1.10~rc1\nb 1.9", "a=1 b=1.10"},
		"an older version":          {"a 1 Depends: b:any (<< 1:0)\nb 1:1\nb 7", "a=1 b=7"},
		"nothing recommended":       {"a 1 Recommends: b\nb 1", "a=1"},
		"no such version": {
			"a 1 Depends: b (>= 2)\nb 1", "the package a depends on b (>= 2), which cannot be had",
		},
	} {
		t.Run(name, func(t *testing.T) {
			x := &index{}
			for line := range strings.SplitSeq(test.packages, "\n") {
				words := append(strings.SplitN(line, " ", 3), "")
				x.add("Package: "+words[0]+"\nVersion: "+words[1]+"\n"+strings.ReplaceAll(words[2], ";", "\n"), "")
			}
			chosen, err := resolve(x, nil, x.versions["a"])
			var got []string
			for _, name := range slices.Sorted(maps.Keys(chosen)) {
				got = append(got, chosen[name].pin().String())
			}
			if err != nil {
				got = []string{err.Error()}
			}
			if strings.Join(got, " ") != test.want {
				t.Errorf("got %s, want %s", got, test.want)
			}
		})
	}
}
