package syntax

import (
	"flag"
	"math/rand/v2"
	"os"
	"reflect"
	"slices"
	"strings"
	"testing"

	"gob/compiler/token"
)

var mutations = flag.Int("mutations", 5000, "how many mutated cases to parse")

// seeds returns the tables' cases as whole programs.
func seeds(tb testing.TB) (texts []string) {
	for _, table := range [...][2]string{{"declarations", "@"}, {"outlines", "@"}, {"statements", "void g() {@}"}} {
		data, err := os.ReadFile("testdata/" + table[0] + ".txt")
		if err != nil {
			tb.Fatal(err)
		}
		for line := range strings.Lines(string(data)) {
			if !strings.ContainsAny(line[:1], "\t\n#") {
				texts = append(texts, strings.Replace(table[1], "@", line, 1))
			}
		}
	}
	return texts
}

// parseAnything fails if parsing panics with anything but a syntax error, or if a declaration that parses was
// skimmed differently.
func parseAnything(t *testing.T, tokens []token.Token, names *token.Table) {
	_ = catch(func() {
		u := unitOf(NewParser(tokens, names, cxx23, nil))
		u.outlined = func(o *Outline, scope Scope) {
			if o.Kind != Declaration {
				return
			}
			spare := *o
			u.Declaration(&spare, scope)
			parsed := u.reoutlined(o, scope)
			if !reflect.DeepEqual(o, parsed) {
				t.Errorf("%.300s\nskimmed: %+v\nparsed:  %+v", u.Text(o.At, o.End), o, parsed)
			}
		}
		u.members(1, u.global, 0)
	})
}

func TestMutatedTokens(t *testing.T) {
	names := token.NewTable()
	known := lex(prelude, names, cxx23)
	var cases [][]token.Token
	for _, text := range seeds(t) {
		cases = append(cases, lex(text, names, cxx23))
	}
	pool := slices.Concat(cases...)
	random := rand.New(rand.NewPCG(1, 1))
	for range *mutations {
		tokens := slices.Clone(cases[random.IntN(len(cases))])
		for range 1 + random.IntN(2) {
			at, from := random.IntN(len(tokens)+1), random.IntN(len(pool)-3)
			tokens = slices.Replace(tokens, at, min(at+random.IntN(3), len(tokens)), pool[from:from+random.IntN(4)]...)
		}
		parseAnything(t, slices.Concat(known, tokens), names)
	}
}

func FuzzParser(f *testing.F) {
	for _, text := range seeds(f) {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		names := token.NewTable()
		parseAnything(t, lex(prelude+text, names, cxx23), names)
	})
}
