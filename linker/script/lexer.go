// Package script parses GNU ld's linker scripts, version scripts and dynamic lists, into trees that it does not
// evaluate. The manual of GNU ld gives the language, under "Linker Scripts".
//
// What makes a token depends on where it stands: *.o is one in a list of files, and two in an expression. So the
// parser names the mode that it wants, and the token in hand is read again if that changes.
package script

import (
	"fmt"
	"strings"

	"gob/internal/saved"
)

// Position is a line of a script. File is empty in text that was given no name.
type Position struct {
	File string
	Line int
}

func (p Position) String() string {
	switch {
	case p.File == "":
		return fmt.Sprint(p.Line)
	case p.Line == 0:
		return p.File
	}
	return fmt.Sprintf("%s:%d", p.File, p.Line)
}

// Error is a fault at a line of a script.
type Error struct {
	Position
	Message string
}

func (e *Error) Error() string { return fmt.Sprintf("%s: %s", e.Position, e.Message) }

// mode is a set of rules for cutting text into tokens.
type mode uint8

const (
	words       mode = iota // names of files, sections and commands
	patterns                // the same, but a colon may part an archive from its member
	expressions             // symbols, numbers and operators
)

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
	mode   mode

	file           string
	lines, counted int // how many lines end before an offset
	nesting        int // of the expression in hand
	operands       int // in it
	*source
}

func newParser(text string) *parser {
	p := &parser{text: saved.Text(text)}
	p.advance()
	return p
}

// position is that of the token in hand.
func (p *parser) position() Position {
	p.lines += strings.Count(p.text[p.counted:p.start], "\n")
	p.counted = p.start
	return Position{p.file, p.lines + 1}
}

// use changes the mode, for the token in hand too.
func (p *parser) use(m mode) {
	changes := m != p.mode
	p.mode = m
	if changes && !p.done {
		p.at = p.start
		p.advance()
	}
}

// peek returns the token after the one in hand.
func (p *parser) peek() string {
	ahead := *p
	ahead.advance()
	return ahead.token
}

func (p *parser) failf(format string, args ...any) {
	p.fail(&Error{p.position(), fmt.Sprintf(format, args...)})
}

func (p *parser) fail(err error) {
	if p.err == nil {
		p.err = err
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
	case p.mode == expressions:
		n = expressionTokenLength(rest)
	case p.mode == patterns:
		n = strings.IndexAny(rest, `(){};,="`+space)
		if n < 0 {
			n = len(rest)
		}
		n = max(n, 1)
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

func isSymbolByte(c byte) bool {
	return c|0x20 >= 'a' && c|0x20 <= 'z' || c >= '0' && c <= '9' || c == '_' || c == '.' || c == '$' || c >= 0x80
}

func expressionTokenLength(text string) (n int) {
	for n < len(text) && isSymbolByte(text[n]) {
		n++
	}
	if n > 0 {
		return n
	}
	for _, long := range [...]string{
		Discard, "<<=", ">>=", "<<", ">>", "<=", ">=", "==", "!=", "&&", "||", "+=", "-=", "*=", "/=", "&=", "|=",
		"^=",
	} {
		if strings.HasPrefix(text, long) {
			return len(long)
		}
	}
	return 1
}

// is reports whether the token is the given unquoted one.
func (p *parser) is(token string) bool { return !p.done && !p.quoted && p.token == token }

// accept consumes the token if it is the given unquoted one.
func (p *parser) accept(token string) bool {
	if !p.is(token) {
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
	return quote(p.token)
}

func quote(token string) string { return fmt.Sprintf("%.40q", token) }

func (p *parser) atWord() bool {
	switch {
	case p.done || p.quoted:
		return !p.done
	case p.mode == expressions:
		return isSymbolByte(p.token[0])
	}
	return len(p.token) > 1 || strings.IndexByte(punctuation, p.token[0]) < 0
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
