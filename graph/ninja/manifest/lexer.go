package manifest

import (
	"cmp"
	"errors"
	"fmt"
	"strings"

	"gob/internal/saved"
)

// text is a value or path whose variables are not yet expanded.
type text []part

type part struct {
	text     string
	variable bool
}

func (t text) expand(variable func(name string) string) string {
	if len(t) == 1 && !t[0].variable {
		return t[0].text
	}
	var out strings.Builder
	for _, p := range t {
		if p.variable {
			out.WriteString(variable(p.text))
		} else {
			out.WriteString(p.text)
		}
	}
	return out.String()
}

// lexer reads one file. After an error it stays at the end of the input, so callers need to check err only when they
// are about to act on what they have read.
type lexer struct {
	path, source string
	at           int
	parts        []part // backs the texts of the current statement
	err          error
}

func newLexer(path string, source string) lexer {
	return lexer{path: path, source: saved.Text(source)}
}

// place is a point in a file. Its line is counted only for a message.
type place struct{ path, before string }

func (p place) String() string { return fmt.Sprintf("%s:%d", p.path, 1+strings.Count(p.before, "\n")) }

func (l *lexer) place(at int) place { return place{l.path, l.source[:at]} }

func (l *lexer) fail(format string, args ...any) { l.failAt(l.at, format, args...) }

func (l *lexer) failAt(at int, format string, args ...any) {
	if l.err != nil {
		return
	}
	const shown = 72
	start := strings.LastIndexByte(l.source[:at], '\n') + 1
	line, _, _ := strings.Cut(l.source[start:], "\n")
	message := fmt.Sprintf("%s: %s", l.place(at), fmt.Sprintf(format, args...))
	if at-start < shown {
		message += fmt.Sprintf("\n%s\n%*s^ near here", line[:min(len(line), shown)], at-start, "")
	}
	l.stop(errors.New(message))
}

func (l *lexer) stop(err error) { l.err, l.at = cmp.Or(l.err, err), len(l.source) }

func (l *lexer) rest() string { return l.source[l.at:] }

func (l *lexer) take(prefix string) bool {
	found := strings.HasPrefix(l.rest(), prefix)
	if found {
		l.at += len(prefix)
	}
	return found
}

func (l *lexer) skipSpace() {
	for l.take(" ") || l.take("$\n") {
	}
}

// accept takes a punctuator and the space after it.
func (l *lexer) accept(token string) bool {
	if token == "|" && (strings.HasPrefix(l.rest(), "||") || strings.HasPrefix(l.rest(), "|@")) || !l.take(token) {
		return false
	}
	l.skipSpace()
	return true
}

func (l *lexer) expect(token string) {
	if !l.accept(token) {
		l.fail("expected '%s'", token)
	}
}

func (l *lexer) newline() bool { return l.take("\n") }

func (l *lexer) endLine() {
	if !l.newline() && l.rest() != "" {
		l.fail("expected the end of the line")
	}
}

// skipComments passes whole comment lines, and returns the indentation of the next one.
func (l *lexer) skipComments() int {
	for {
		line := strings.TrimLeft(l.rest(), " ")
		if !strings.HasPrefix(line, "#") {
			return len(l.rest()) - len(line)
		}
		_, line, _ = strings.Cut(line, "\n")
		l.at = len(l.source) - len(line)
	}
}

// nextStatement moves to the start of a statement, or returns false at the end.
func (l *lexer) nextStatement() bool {
	for l.parts = l.parts[:0]; ; {
		indent := l.skipComments()
		l.at += indent
		if l.newline() {
			continue
		}
		if l.rest() != "" && indent > 0 {
			l.fail("unexpected indent")
		}
		return l.rest() != ""
	}
}

// nextBinding reads an indented "name = value" line, if one follows.
func (l *lexer) nextBinding() (name string, value text, ok bool) {
	indent := l.skipComments()
	l.at += indent
	if indent == 0 || l.newline() || l.rest() == "" {
		return "", nil, false
	}
	name = l.name("a variable name")
	return name, l.value(), l.err == nil
}

func isNameByte(c byte) bool {
	return c|0x20 >= 'a' && c|0x20 <= 'z' || c >= '0' && c <= '9' || c == '_' || c == '-'
}

func (l *lexer) word(dots bool) string {
	start := l.at
	for l.at < len(l.source) && (isNameByte(l.source[l.at]) || dots && l.source[l.at] == '.') {
		l.at++
	}
	return l.source[start:l.at]
}

func (l *lexer) name(what string) string {
	name := l.word(true)
	if name == "" && strings.HasPrefix(l.rest(), "\t") {
		l.fail("tabs are not allowed, use spaces")
	} else if name == "" {
		l.fail("expected %s", what)
	}
	l.skipSpace()
	return name
}

// value reads "= value" and the end of its line.
func (l *lexer) value() text {
	l.expect("=")
	value := l.text(false)
	l.endLine()
	return value
}

// paths reads paths up to a punctuator or the end of the line.
func (l *lexer) paths(list []text) []text {
	for {
		path := l.text(true)
		if len(path) == 0 {
			return list
		}
		l.skipSpace()
		list = append(list, path)
	}
}

func (l *lexer) text(path bool) text {
	first := len(l.parts)
	for {
		start := l.at
		for ; l.at < len(l.source); l.at++ {
			c := l.source[l.at]
			if c == '$' || c == '\n' || path && (c == ' ' || c == ':' || c == '|') {
				break
			}
		}
		if l.at > start {
			l.parts = append(l.parts, part{text: l.source[start:l.at]})
		}
		if !l.take("$") {
			return l.parts[first:len(l.parts):len(l.parts)]
		}
		l.escape()
	}
}

// escape reads what follows a dollar sign.
func (l *lexer) escape() {
	start := l.at
	if l.take("$") || l.take(" ") || l.take(":") {
		l.parts = append(l.parts, part{text: l.source[start:l.at]})
	} else if l.newline() {
		l.at = len(l.source) - len(strings.TrimLeft(l.rest(), " "))
	} else {
		braced := l.take("{")
		name := l.word(braced)
		if name == "" || braced && !l.take("}") {
			l.failAt(start-1, "bad $-escape (literal $ must be written as $$)")
		}
		l.parts = append(l.parts, part{name, true})
	}
}
