// Package depfile reads the subset of make's syntax in which compilers list the files that they read.
package depfile

import (
	"errors"
	"strings"

	"gob/internal/saved"
)

const blanks = " \t\n"

// Parse returns the targets that have prerequisites, or else the first target, and all prerequisites.
func Parse(text []byte) (targets, inputs []string, err error) {
	for rest := saved.Text(string(text)) + "\n\n"; rest != ""; {
		var before []string
		colon, count := false, len(inputs)
		for rest = skipSpace(rest); rest[0] != '\n'; rest = skipSpace(rest) {
			var word string
			word, rest = nextWord(rest, !colon)
			switch {
			case word == "":
				colon, rest = true, rest[1:]
			case colon:
				inputs = append(inputs, word)
			default:
				before = append(before, word)
			}
		}
		rest = rest[1:]
		if !colon && len(before) > 0 {
			return nil, nil, errors.New("expected ':' after " + before[len(before)-1])
		}
		if len(inputs) > count || targets == nil {
			targets = append(targets, before...)
		}
	}
	return targets, inputs, nil
}

func isContinuation(text string) bool {
	return strings.HasPrefix(text, "\\\n")
}

// skipSpace passes blanks, continuations and a comment. A # within a word is no comment: not every tool escapes it.
func skipSpace(text string) string {
	for text = strings.TrimLeft(text, " \t"); isContinuation(text); text = strings.TrimLeft(text, " \t") {
		_, text, _ = strings.Cut(text, "\n")
	}
	if text[0] == '#' {
		return text[strings.IndexByte(text, '\n'):]
	}
	return text
}

// nextWord reads up to a blank or, for a target, the rule's colon. As gcc writes them, 2n+1 backslashes before a blank
// are n backslashes and the blank itself, and elsewhere backslashes are ordinary.
func nextWord(text string, target bool) (word, rest string) {
	var escaped []byte // the word so far, once it is more than one piece of text
	for {
		plain := 0
		for c := text[0]; c > ' ' && c != '\\' && c != '$' && c != ':'; c = text[plain] {
			plain++
		}
		word, text = text[:plain], text[plain:]
		if strings.Contains(blanks, text[:1]) || isContinuation(text) ||
			target && text[0] == ':' && endsTargets(text[1:]) {
			if escaped != nil {
				word = string(append(escaped, word...))
			}
			return word, text
		}
		escaped = append(escaped, word...)
		run := len(text) - len(strings.TrimLeft(text, `\`))
		next := text[run]
		switch {
		case run%2 == 1 && (next == ' ' || next == '\t'):
			escaped = append(escaped, text[:run/2]...)
			escaped = append(escaped, next)
			text = text[run+1:]
		case run > 0 && (next == '#' || next == ':' && !strings.Contains(blanks, text[run+1:run+2])):
			escaped = append(escaped, text[:run-1]...)
			escaped = append(escaped, next)
			text = text[run+1:]
		case strings.HasPrefix(text, "$$"):
			escaped = append(escaped, '$')
			text = text[2:]
		default:
			escaped = append(escaped, text[:max(run, 1)]...)
			text = text[max(run, 1):]
		}
	}
}

// endsTargets tells the rule's colon, given what follows it, from one in a target's name.
func endsTargets(after string) bool {
	return strings.Contains(blanks, after[:1]) || after[strings.IndexAny(after, ":\n")] == '\n'
}
