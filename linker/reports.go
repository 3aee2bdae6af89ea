package linker

import (
	"bytes"
	"fmt"
	"maps"
	"slices"
	"strings"
)

// printReports answers the options that ask for figures.
func (l *link) printReports() {
	if l.PrintMemoryUsage {
		// Regions come only from a script's MEMORY, so GNU ld too prints an empty table.
		l.log.printf("Memory region         Used Size  Region Size  %%age Used\n")
	}
	if l.Stats {
		l.log.printf("stats: %d objects, %d archives, %d shared libraries, %d global symbols, %d bytes of output\n",
			len(l.inputs.objects), len(l.inputs.archives), len(l.inputs.libraries), len(l.symbols.all),
			l.layout.fileSize)
	}
}

// writeCrossReferences lists each global symbol with the file that defines it and then those that use it.
func (l *link) writeCrossReferences(text *bytes.Buffer) {
	files := map[*symbol][]string{}
	for _, f := range l.inputs.objects {
		for _, s := range f.globals {
			if s.file == f {
				files[s] = slices.Insert(files[s], 0, f.String())
			} else {
				files[s] = append(files[s], f.String())
			}
		}
	}
	fmt.Fprintf(text, "\nCross Reference Table\n\n%-49s File\n", "Symbol")
	byName := func(a, b *symbol) int { return strings.Compare(a.name, b.name) }
	for _, s := range slices.SortedFunc(maps.Keys(files), byName) {
		name, list := l.readable(s.name), files[s]
		if s.origin == fromLibrary {
			list = slices.Insert(list, 0, l.inputs.libraries[s.library].path)
		}
		for _, file := range list {
			fmt.Fprintf(text, "%-49s %s\n", name, file)
			name = ""
		}
	}
}
