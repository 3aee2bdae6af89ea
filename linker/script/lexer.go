// Package script parses the linker scripts that stand in for libraries, version
// scripts and dynamic lists. Scripts that lay out sections are refused.
package script

import (
	"fmt"
	"strings"

	"gob/internal/saved"
)

// Error is a fault at a line of a script.
type Error struct {
	Line    int
	Message string
}

func (e *Error) Error() string { return fmt.Sprintf("%d: %s", e.Line, e.Message) }

// parser holds one token of lookahead. After an error it sits at the end of the
// text, so loops need to test only for that.
type parser struct {
	text   string
	at     int // where the next token is sought
	start  int // where the current one began
	token  string
	quoted bool
	done   bool
	err    error
}

func newParser(text string) *parser {
	p := &parser{text: saved.Text(text)}
	p.advance()
	return p
}

func (p *parser) failf(format string, args ...any) {
	if p.err == nil {
		p.err = &Error{Line: 1 + strings.Count(p.text[:p.start], "\n"), Message: fmt.Sprintf(format, args...)}
	}
	p.at, p.token, p.done = len(p.text), "", true
}

const (
	punctuation = "(){};,=:"
	space       = " \t\r\n\f\v"
)

func (p *parser) skipBlanks() {
	for {
		rest := strings.TrimLeft(p.text[p.at:], space)
		p.at = len(p.text) - len(rest)
		switch {
		case strings.HasPrefix(rest, "/*"):
			end := strings.Index(rest[2:], "*/")
			if end < 0 {
				p.start = p.at
				p.failf("unclosed comment")
				return
			}
			p.at += end + 4
		case strings.HasPrefix(rest, "#"):
			line, _, _ := strings.Cut(rest, "\n")
			p.at += len(line)
		default:
			return
		}
	}
}

func (p *parser) advance() {
	p.skipBlanks()
	rest := p.text[p.at:]
	p.quoted = false
	if rest == "" {
		p.token, p.done = "", true
		return
	}
	p.start = p.at
	n := 1
	switch {
	case rest[0] == '"':
		body, _, closed := strings.Cut(rest[1:], `"`)
		if !closed {
			p.failf("unclosed string")
			return
		}
		p.token, p.quoted, p.at = body, true, p.at+len(body)+2
		return
	case strings.IndexByte(punctuation, rest[0]) < 0:
		for n < len(rest) {
			if strings.HasPrefix(rest[n:], "::") || rest[:n] == "-l" && rest[n] == ':' {
				n = min(n+2, len(rest))
			} else if strings.IndexByte(punctuation+space+`"#`, rest[n]) < 0 {
				n++
			} else {
				break
			}
		}
	}
	p.token, p.at = rest[:n], p.at+n
}

// accept consumes the token if it is the given unquoted one.
func (p *parser) accept(token string) bool {
	if p.done || p.quoted || p.token != token {
		return false
	}
	p.advance()
	return true
}

func (p *parser) expect(token string) {
	if !p.accept(token) {
		p.failf("expected %q, found %s", token, p.describe())
	}
}

func (p *parser) describe() string {
	if p.done {
		return "the end of the file"
	}
	return fmt.Sprintf("%.40q", p.token)
}

func (p *parser) atWord() bool {
	return !p.done && (p.quoted || strings.IndexByte(punctuation, p.token[0]) < 0)
}

func (p *parser) word() string {
	word := p.token
	if !p.atWord() {
		p.failf("expected a name, found %s", p.describe())
	}
	p.advance()
	return word
}

// before reports whether a list goes on, and consumes its closer if not.
func (p *parser) before(closer string) bool {
	if p.done {
		p.expect(closer)
		return false
	}
	return !p.accept(closer)
}
