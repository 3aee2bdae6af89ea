package report

import (
	"fmt"
	"slices"
	"strings"

	"github.com/agext/levenshtein"
)

// Uses lists the first few of the count places that use an undefined symbol, a line each. describe words one.
func Uses(count int, describe func(i int) string) string {
	const shown = 3
	var places []string
	for i := range min(count, 4*shown) {
		places = append(places, "\n  used by "+describe(i))
	}
	unexamined := count - len(places)
	places = slices.Compact(places)
	if len(places) > shown {
		places = append(places[:shown], fmt.Sprintf("\n  and in %d more places", unexamined+len(places)-shown))
	}
	return strings.Join(places, "")
}

// Speller finds the defined name that an undefined one most probably meant: the first that differs only in case or
// in mangling, or else the first at the least edit distance.
type Speller struct {
	wanted string
	limit  int // the greatest distance that would improve on the best

	Best  string       // "" if no name was close
	Where fmt.Stringer // the file that defines Best
}

// NewSpeller starts a search.
func NewSpeller(wanted string) *Speller {
	return &Speller{wanted: wanted, limit: min(len(wanted)/4, 2)}
}

// Consider offers a name that a file defines.
func (s *Speller) Consider(name string, where fmt.Stringer) {
	distance := s.limit + 1
	switch {
	case name == s.wanted:
	case strings.EqualFold(name, s.wanted) || isMangledFormOf(name, s.wanted) || isMangledFormOf(s.wanted, name):
		distance = 0
	case max(len(name)-len(s.wanted), len(s.wanted)-len(name)) <= s.limit:
		distance = levenshtein.Distance(name, s.wanted, nil)
	}
	if distance <= s.limit {
		s.Best, s.Where, s.limit = name, where, distance-1
	}
}

// isMangledFormOf recognises a function that lacks extern "C" on one side.
func isMangledFormOf(mangled, name string) bool {
	return strings.HasPrefix(mangled, "_Z") && strings.HasPrefix(mangled, fmt.Sprintf("_Z%d%s", len(name), name))
}
