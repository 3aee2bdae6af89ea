// Package makerule spells names for the rules that the compiler and the linker write for make.
package makerule

import (
	"strings"
)

// Quote escapes a path for a rule in a makefile.
func Quote(path string) string {
	if !strings.ContainsAny(path, " \t#$") {
		return path
	}
	var quoted strings.Builder
	backslashes := 0
	for i := range len(path) {
		switch path[i] {
		case ' ', '\t':
			quoted.WriteString(strings.Repeat(`\`, backslashes+1))
		case '#':
			quoted.WriteByte('\\')
		case '$':
			quoted.WriteByte('$')
		}
		backslashes++
		if path[i] != '\\' {
			backslashes = 0
		}
		quoted.WriteByte(path[i])
	}
	return quoted.String()
}
