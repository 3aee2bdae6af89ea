package report

import (
	"bytes"
	"fmt"
)

// Map is the text of a link map (-Map) and a cross-reference table (--cref), built a row at a time.
type Map struct{ bytes.Buffer }

// StartSections opens the list of output sections.
func (m *Map) StartSections() {
	fmt.Fprintf(m, "%16s %10s %5s Section, input, symbol\n", "Address", "Size", "Align")
}

// Section lists an output section.
func (m *Map) Section(name string, addr, size, align uint64) {
	fmt.Fprintf(m, "%#16x %10d %5d %s\n", addr, size, align, name)
}

// Input lists a file's contribution to the last output section.
func (m *Map) Input(file fmt.Stringer, name string, addr, size, align uint64) {
	fmt.Fprintf(m, "%#16x %10d %5d     %s:(%s)\n", addr, size, align, file, name)
}

// Symbol lists a symbol of the last input.
func (m *Map) Symbol(name string, addr, size uint64) {
	fmt.Fprintf(m, "%#16x %10d %5s         %s\n", addr, size, "", name)
}

// StartCrossReferences opens the table of symbols.
func (m *Map) StartCrossReferences() {
	fmt.Fprintf(m, "\nCross Reference Table\n\n%-49s File\n", "Symbol")
}

// CrossReference lists a symbol with the file that defines it, and then those that use it.
func (m *Map) CrossReference(name string, files []string) {
	for _, file := range files {
		fmt.Fprintf(m, "%-49s %s\n", name, file)
		name = ""
	}
}
