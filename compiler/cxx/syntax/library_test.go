package syntax

import (
	"os/exec"
	"reflect"
	"slices"
	"strings"
	"testing"

	"gob/compiler/token"
)

func preprocessed(tb testing.TB, standard string, headers ...string) string {
	command := exec.Command("g++", "-E", "-P", "-x", "c++", "-std="+standard, "-")
	command.Stdin = strings.NewReader("#include <" + strings.Join(headers, ">\n#include <") + ">\n")
	text, err := command.Output()
	if err != nil {
		tb.Fatal(err)
	}
	return string(text)
}

// checkSkimming makes each outline prove equal to the one that parsing gives.
func checkSkimming(t *testing.T, u *unit) {
	u.outlined = func(o *Outline, scope Scope) {
		if o.Kind != Declaration {
			return
		}
		parsed := u.reoutlined(o, scope)
		if !reflect.DeepEqual(o, parsed) {
			t.Errorf("%.300s\nskimmed: %+v\nparsed:  %+v", u.Text(o.At, o.End), o, parsed)
		}
	}
}

func (u *unit) around(at Index) string {
	return u.Text(max(at-25, 1), at) + " ▶" + u.Text(at, min(at+12, u.eof))
}

func TestParsesAllOfTheStandardLibrary(t *testing.T) {
	for standard, year := range map[string]token.Std{"gnu++98": 1998, "c++17": 2017, "gnu++20": 2020} {
		t.Run(standard, func(t *testing.T) {
			t.Parallel()
			dialect := token.Dialect{Language: token.CPlusPlus, Year: year, Strict: standard[0] == 'c'}
			u := newUnit(preprocessed(t, standard, "bits/stdc++.h"), dialect)
			checkSkimming(t, u)
			err := catch(func() { u.members(1, u.global, 0) })
			if err != nil {
				t.Fatalf("%s\n%s", err, u.around(err.At))
			}
			if u.statements < 10000 {
				t.Errorf("only %d statements were reached", u.statements)
			}
			t.Logf("%d tokens, %d statements, %d questions", len(u.Tokens), u.statements, len(u.asked))
		})
	}
}

// answers replays what a Scope said, so that a benchmark measures only the parser.
type answers struct {
	Scope
	given []Category
	next  int
}

func (a *answers) Within([]*TemplateHead, *Name) Scope { return a }

func (a *answers) Classify(n *Name) Category {
	if a.next == len(a.given) {
		a.given = append(a.given, a.Scope.Classify(n))
	}
	a.next++
	return a.given[a.next-1]
}

func BenchmarkOutline(b *testing.B) {
	dialect := token.Dialect{Language: token.CPlusPlus, Year: token.CXX20}
	names := token.NewTable()
	tokens := lex(preprocessed(b, "gnu++20", "iostream", "vector", "map"), names, dialect)
	u := unitOf(NewParser(slices.Clone(tokens), names, dialect, nil))
	var starts []Index
	var scopes []Scope
	u.outlined = func(o *Outline, scope Scope) {
		if o.class == 0 {
			starts, scopes = append(starts, o.At), append(scopes, scope)
		}
	}
	u.members(1, u.global, 0)
	input := make([]token.Token, len(tokens), len(tokens)+2)
	var scope answers
	b.ReportAllocs()
	for b.Loop() {
		b.StopTimer()
		copy(input, tokens)
		scope.next = 0
		b.StartTimer()
		p := NewParser(input, names, dialect, nil)
		for i, at := range starts {
			scope.Scope = scopes[i]
			p.Outline(at, &scope, 0)
		}
	}
	b.ReportMetric(float64(len(tokens)), "tokens")
	b.ReportMetric(float64(len(starts)), "declarations")
	b.ReportMetric(float64(len(scope.given)), "questions")
}
