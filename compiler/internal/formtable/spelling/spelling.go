// Package spelling finds an instruction by name in a table that formtable wrote. It stands apart so that the compiler
// does not link the generator.
package spelling

import (
	"slices"
	"strings"
)

// Entry is a mnemonic or one of its aliases.
type Entry[Op ~uint16] struct {
	Name string
	Op   Op
}

// Find gives 0 for a name that is not among the entries, which are sorted by name.
func Find[Op ~uint16](entries []Entry[Op], name string) Op {
	i, found := slices.BinarySearchFunc(entries, name, func(entry Entry[Op], name string) int {
		return strings.Compare(entry.Name, name)
	})
	if !found {
		return 0
	}
	return entries[i].Op
}
