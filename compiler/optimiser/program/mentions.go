package program

import (
	"slices"
	"strings"
	"unicode"
)

// mentions is what a unit's assembly, at the top level and in functions, may do with names. It may use, define,
// export, weaken or version any name that it has, so only the assembler can tell what those mean in that unit.
type mentions struct {
	words []string // sorted, once the unit is complete
	// opaque says that it may have any name at all, from another file or pasted together by a macro.
	opaque bool
	// controlsFloats says that it reads or writes the floating-point control and status registers.
	controlsFloats bool
}

// floatControls are parts of the mnemonics and register names that reach the floating-point environment.
var floatControls = []string{"mxcsr", "fldcw", "fldenv", "stsw", "clex", "fpcr", "fpsr"}

func isNamePart(c rune) bool { return c == '_' || unicode.IsLetter(c) || unicode.IsDigit(c) }

func (m *mentions) add(assembly string) {
	lower := strings.ToLower(assembly)
	has := func(part string) bool { return strings.Contains(lower, part) }
	m.opaque = m.opaque || has(".include") || has(".altmacro") || (has(".macro") || has(".irp")) && has(`\`)
	m.controlsFloats = m.controlsFloats || slices.ContainsFunc(floatControls, has)
	for statement := range strings.FieldsFuncSeq(assembly, func(c rune) bool { return c == '\n' || c == ';' }) {
		// A mnemonic names no symbol, though the function that wraps it often has its name.
		fields := strings.Fields(statement)
		if len(fields) > 0 && !strings.ContainsAny(fields[0], `:=,("`) && !strings.ContainsAny(statement, ":=") {
			statement = strings.Join(fields[1:], " ")
		}
		m.addNames(statement)
	}
}

// addNames takes every reading, since a dollar or a dot may be in a name or beside one.
func (m *mentions) addNames(statement string) {
	endsName := func(c rune) bool { return !isNamePart(c) }
	endsWord := func(c rune) bool { return endsName(c) && c != '$' && c != '.' }
	for word := range strings.FieldsFuncSeq(statement, endsWord) {
		m.words = append(m.words, word)
		if strings.ContainsAny(word, "$.") {
			m.words = append(m.words, strings.TrimPrefix(word, "$"))
			m.words = slices.AppendSeq(m.words, strings.FieldsFuncSeq(word, endsName))
		}
	}
	for i, part := range strings.Split(statement, `"`) {
		if i%2 == 1 {
			m.words = append(m.words, part)
		}
	}
}

func (m *mentions) sort() {
	slices.Sort(m.words)
	m.words = slices.Compact(m.words)
}

func (m *mentions) has(name string) bool {
	_, found := slices.BinarySearch(m.words, name)
	return found || m.opaque
}

func (m *mentions) equal(other *mentions) bool {
	return m.opaque == other.opaque && m.controlsFloats == other.controlsFloats && slices.Equal(m.words, other.words)
}
