package runtime

import (
	"strings"

	"gob/compiler/target"
	"gob/linker"
)

// Index spells out the symbols of each unit.
func Index(arch target.Arch, libc linker.Libc) map[string][]string {
	index := map[string][]string{}
	for _, u := range units(arch, libc) {
		for pattern := range strings.FieldsSeq(u.symbols) {
			index[u.name] = append(index[u.name], expand(pattern)...)
		}
	}
	return index
}

func expand(pattern string) (names []string) {
	literal, rest, hasChoice := strings.Cut(pattern, "{")
	if !hasChoice {
		return []string{pattern}
	}
	choices, rest, _ := strings.Cut(rest, "}")
	for choice := range strings.SplitSeq(choices, ",") {
		names = append(names, expand(literal+choice+rest)...)
	}
	return names
}
