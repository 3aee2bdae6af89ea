package diag

import (
	"fmt"
	"iter"
	"strings"

	"github.com/agext/levenshtein"
)

// Closest returns the candidate that name most plausibly misspells, or "".
// The order of the candidates does not matter.
func Closest(name string, candidates iter.Seq[string]) string {
	best, limit := "", (len(name)+1)/3
	for c := range candidates {
		if c == name || c == "" || max(len(c)-len(name), len(name)-len(c)) > limit {
			continue
		}
		distance := levenshtein.Distance(name, c, nil)
		if strings.EqualFold(name, c) || swapped(name, c) {
			distance = min(1, limit)
		}
		if distance < limit || distance == limit && (best == "" || c < best) {
			best, limit = c, distance
		}
	}
	return best
}

// swapped reports whether a and b differ by the order of two adjacent bytes.
func swapped(a, b string) bool {
	for i := 0; len(a) == len(b) && i+1 < len(a); i++ {
		if a[i] != b[i] {
			return a[i] == b[i+1] && a[i+1] == b[i] && a[i+2:] == b[i+2:]
		}
	}
	return false
}

// SomeOf lists names in a message: the first two, and how many more there are.
func SomeOf(names []string) string {
	switch len(names) {
	case 1:
		return fmt.Sprintf("'%s'", names[0])
	case 2:
		return fmt.Sprintf("'%s' or '%s'", names[0], names[1])
	}
	return fmt.Sprintf("'%s', '%s' or %d more", names[0], names[1], len(names)-2)
}
