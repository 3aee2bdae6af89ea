// Package depfile reads the subset of make's syntax in which compilers list the files that they read.
package depfile

import (
	"errors"
	"strings"
)

// Parse returns the targets that have prerequisites, or else the first target, and all prerequisites.
func Parse(text []byte) (targets, inputs []string, err error) {
	rest := strings.NewReplacer("\\\r\n", " ", "\\\n", " ").Replace(string(text))
	for line := range strings.Lines(rest) {
		before, after, ok := splitRule(line)
		if !ok && len(before) > 0 {
			return nil, nil, errors.New("expected ':' after " + before[len(before)-1])
		}
		if len(after) > 0 || targets == nil {
			targets, inputs = append(targets, before...), append(inputs, after...)
		}
	}
	return targets, inputs, nil
}

// splitRule returns the words on either side of a line's colon. As gcc writes them, 2n+1 backslashes before a blank
// are n backslashes and the blank itself, and elsewhere backslashes are ordinary.
func splitRule(line string) (targets, inputs []string, colon bool) {
	var word []byte
	side := &targets
	endWord := func() {
		if len(word) > 0 {
			*side, word = append(*side, string(word)), word[:0]
		}
	}
	const blanks = " \t\r\n"
	for line += "\n"; line != ""; line = line[1:] {
		switch c := line[0]; {
		case c == '\\':
			run := len(line) - len(strings.TrimLeft(line, `\`))
			switch next := line[run]; {
			case (next == ' ' || next == '\t') && run%2 == 1:
				word, line = append(append(word, line[:run/2]...), next), line[run:]
			case next == '#' || next == ':' && !strings.Contains(blanks, line[run+1:run+2]):
				word, line = append(append(word, line[:run-1]...), next), line[run:]
			default:
				word, line = append(word, line[:run]...), line[run-1:]
			}
		case c == '$' && line[1] == '$':
			word, line = append(word, c), line[1:]
		case c == ':' && !colon && (strings.Contains(blanks, line[1:2]) || !strings.Contains(line[1:], ":")):
			endWord()
			side, colon = &inputs, true
		case strings.IndexByte(blanks, c) >= 0:
			endWord()
		default:
			word = append(word, c)
		}
	}
	return targets, inputs, colon
}
