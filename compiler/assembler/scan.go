package assembler

import (
	"strconv"
	"strings"
)

// Kinds of character.
const (
	blank   = 1 << iota
	inName  // every byte of UTF-8 beyond ASCII is one
	special // may end a statement or hide its end
)

const (
	sixteenPlain = "\x00\x00\x00\x00\x00\x00\x00\x00\x00\x00\x00\x00\x00\x00\x00\x00"
	tenInName    = "\x02\x02\x02\x02\x02\x02\x02\x02\x02\x02"
	letters      = tenInName + tenInName + "\x02\x02\x02\x02\x02\x02"
	thirtyTwo    = letters + "\x02\x02\x02\x02\x02\x02"

	characters = "\x00\x00\x00\x00\x00\x00\x00\x00\x00\x01\x04\x01\x01\x01\x00\x00" + sixteenPlain + // tab to return
		"\x01\x00\x04\x04\x02\x00\x00\x04\x00\x00\x00\x00\x00\x00\x02\x04" + // space " # $ ' . /
		tenInName + "\x00\x04\x00\x00\x00\x00" + // digits ;
		"\x00" + letters + "\x00\x00\x00\x00\x02" + // _
		"\x00" + letters + "\x00\x00\x00\x00\x00" +
		thirtyTwo + thirtyTwo + thirtyTwo + thirtyTwo
)

func isDigit(c byte) bool { return c-'0' <= 9 }

// scanner reads one statement. Its methods skip blanks first.
type scanner struct {
	text string
	next int
	mark int // where an error would point
}

// peek returns the next character, or 0 at the end.
func (s *scanner) peek() byte {
	for ; s.next < len(s.text); s.next++ {
		c := s.text[s.next]
		if c > ' ' || characters[c]&blank == 0 {
			return c
		}
	}
	return 0
}

func (s *scanner) atEnd() bool { return s.peek() == 0 && s.next == len(s.text) }

func (s *scanner) accept(c byte) bool {
	if s.peek() != c {
		return false
	}
	s.next++
	return true
}

// word reads a name or a number, or returns "".
func (s *scanner) word() string {
	s.peek()
	text, start := s.text, s.next
	end := start
	for end < len(text) && characters[text[end]]&inName != 0 {
		end++
	}
	s.next = end
	return text[start:end]
}

// rest reads what is left of the statement.
func (s *scanner) rest() string {
	s.peek()
	rest := strings.TrimRight(s.text[s.next:], " \t\r\v\f")
	s.next = len(s.text)
	return rest
}

// until reads up to a blank or one of the given characters.
func (s *scanner) until(stops string) string {
	s.peek()
	start := s.next
	for s.next < len(s.text) && characters[s.text[s.next]]&blank == 0 && strings.IndexByte(stops, s.text[s.next]) < 0 {
		s.next++
	}
	return s.text[start:s.next]
}

func (s *scanner) markNext() {
	s.peek()
	s.mark = s.next
}

func (a *reader) expected(what string) {
	a.markNext()
	if a.atEnd() {
		a.fail("expected %s at the end of the statement", what)
	}
	found := a.word()
	if found == "" {
		found = a.text[a.next : a.next+1]
	}
	quoted := strconv.Quote(found[:min(len(found), 40)])
	a.fail("expected %s, found '%s'", what, strings.ReplaceAll(quoted[1:len(quoted)-1], `\"`, `"`))
}

func (a *reader) expect(c byte) {
	if !a.accept(c) {
		a.expected("'" + string(c) + "'")
	}
}

func (a *reader) expectEnd() {
	if !a.atEnd() {
		a.expected("the end of the statement")
	}
}

// symbolName reads a name, which may be quoted. It is never empty.
func (a *reader) symbolName() string {
	name := ""
	c := a.peek()
	if c == '"' {
		name = a.quoted()
	} else if !isDigit(c) {
		name = a.word()
	}
	if name == "" {
		a.expected("a name")
	}
	return name
}

func (a *reader) quoted() string { return string(a.appendQuoted(nil)) }

// appendQuoted reads a string and appends its bytes.
func (a *reader) appendQuoted(out []byte) []byte {
	a.markNext()
	if !a.accept('"') {
		a.expected("a string")
	}
	for a.next < len(a.text) {
		c := a.text[a.next]
		a.next++
		if c == '"' {
			return out
		}
		if c == '\\' {
			c = a.escape()
		}
		out = append(out, c)
	}
	a.fail("the string does not end on its line")
	return nil
}

// escape reads what follows a backslash.
func (s *scanner) escape() byte {
	if s.next == len(s.text) {
		return '\\'
	}
	c := s.text[s.next]
	s.next++
	switch {
	case isDigit(c):
		c -= '0'
		for end := min(s.next+2, len(s.text)); s.next < end && isDigit(s.text[s.next]); s.next++ {
			c = c*8 + s.text[s.next] - '0'
		}
	case c == 'x' || c == 'X':
		for c = 0; s.next < len(s.text) && digitValue(s.text[s.next]) < 16; s.next++ {
			c = c*16 + digitValue(s.text[s.next])
		}
	default:
		i := strings.IndexByte("bfnrtv", c)
		if i >= 0 {
			c = "\b\f\n\r\t\v"[i]
		}
	}
	return c
}

// digitValue returns 16 for what is not a hexadecimal digit.
func digitValue(c byte) byte {
	switch {
	case isDigit(c):
		return c - '0'
	case (c|0x20)-'a' < 6:
		return (c | 0x20) - 'a' + 10
	}
	return 16
}
