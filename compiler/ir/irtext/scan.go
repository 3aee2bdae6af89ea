package irtext

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode"
)

// scanner walks the tokens of one line. After the first error it yields nothing.
type scanner struct {
	tokens []string
	line   int
	err    error
}

func isWordChar(c rune) bool {
	return c <= unicode.MaxASCII && (unicode.IsLetter(c) || unicode.IsDigit(c) || strings.ContainsRune("_.$-", c))
}

func (s *scanner) fail(format string, args ...any) {
	if s.err == nil {
		s.err = fmt.Errorf("line %d: %s", s.line, fmt.Sprintf(format, args...))
	}
	s.tokens = nil
}

// startLine splits text into words, quoted strings and single marks; commas are spaces.
func (s *scanner) startLine(text string) {
	s.line++
	for {
		text = strings.TrimLeft(text, " \t\r\n,")
		if text == "" || text[0] == '#' {
			return
		}
		length := max(1, len(text)-len(strings.TrimLeftFunc(text, isWordChar)))
		quoted, err := strconv.QuotedPrefix(text)
		if err == nil {
			length = len(quoted)
		}
		s.tokens, text = append(s.tokens, text[:length]), text[length:]
	}
}

func (s *scanner) peek() string {
	if len(s.tokens) == 0 {
		return ""
	}
	return s.tokens[0]
}

func (s *scanner) next() string {
	token := s.peek()
	if token == "" {
		s.fail("unexpected end of line")
		return ""
	}
	s.tokens = s.tokens[1:]
	return token
}

func (s *scanner) accept(token string) bool {
	return token != "" && s.peek() == token && s.next() != ""
}

func (s *scanner) expect(token string) {
	if !s.accept(token) {
		s.fail("expected %q, found %q", token, s.peek())
	}
}

// choice consumes one of words and gives its index. If none is there, it is the empty one.
func (s *scanner) choice(words []string) int {
	i := slices.IndexFunc(words, s.accept)
	if i >= 0 {
		return i
	}
	if words[0] != "" {
		s.fail("expected one of %s, found %q", strings.Join(words, ", "), s.peek())
	}
	return 0
}

func (s *scanner) key(name string) bool {
	if !s.accept(name) {
		return false
	}
	s.expect("=")
	return true
}

func (s *scanner) integerOf(token string) int64 {
	n, err := strconv.ParseInt(token, 0, 64)
	if err != nil {
		bits, err := strconv.ParseUint(token, 0, 64)
		if err != nil {
			s.fail("expected a number, found %q", token)
		}
		return int64(bits)
	}
	return n
}

func (s *scanner) integer() int64 { return s.integerOf(s.next()) }

// indexed reads a word such as b12.
func (s *scanner) indexed(prefix string) uint32 {
	token := s.next()
	n, err := strconv.ParseUint(strings.TrimPrefix(token, prefix), 10, 24)
	if err != nil || !strings.HasPrefix(token, prefix) {
		s.fail("expected %s and a number, found %q", prefix, token)
		return 0
	}
	return uint32(n)
}

func (s *scanner) quoted() string {
	token := s.next()
	text, err := strconv.Unquote(token)
	if err != nil {
		s.fail("expected a string, found %q", token)
	}
	return text
}

// number reads an optional key=123.
func (s *scanner) number(key string) int64 {
	if !s.key(key) {
		return 0
	}
	return s.integer()
}

// text reads an optional key="text".
func (s *scanner) text(key string) string {
	if !s.key(key) {
		return ""
	}
	return s.quoted()
}
