// Package lexer splits text into preprocessing tokens: translation phases 1 to 3.
//
// It accepts any bytes. Text is read in place; only a token that lies next to a
// line splice is copied, so that one set of rules serves spliced and plain text.
package lexer

import (
	"bytes"
	"strings"

	"gob/compiler/source"
	"gob/compiler/token"
)

// Rules is a dialect in the form that the lexer consults. It is immutable.
type Rules struct {
	names    *token.Table
	keywords *token.Keywords
	word     [256]bool // the ASCII characters of identifiers

	cxx, assembly     bool
	c89               bool // "//*" is a slash and then a comment
	lacksLineComments bool // in the standard, though they are accepted
	digraphs, scopes  bool
	hexFloats         bool
	unicodeLiterals   bool
	utf8Characters    bool
	rawStrings        bool
	digitSeparators   bool
	threeWayComparing bool
}

// NewRules returns the rules of a dialect whose spellings are interned in names.
func NewRules(d token.Dialect, names *token.Table) *Rules {
	r := &Rules{names: names, keywords: d.Keywords()}
	std := d.Std()
	switch d.Language {
	case token.C:
		gnu99 := !d.Strict && std >= token.C99
		r.c89 = d.Strict && std < token.C99
		r.lacksLineComments = std < token.C99
		r.digraphs = !d.Strict || std >= token.C94
		r.scopes = !d.Strict || std >= token.C23
		r.hexFloats = !r.c89
		r.unicodeLiterals = gnu99 || std >= token.C11
		r.rawStrings = gnu99
		r.utf8Characters = std >= token.C23
		r.digitSeparators = std >= token.C23
	case token.CPlusPlus:
		r.cxx = true
		r.digraphs = true
		r.scopes = true
		r.hexFloats = !d.Strict || std >= 2017
		r.unicodeLiterals = std >= 2011
		r.rawStrings = std >= 2011
		r.digitSeparators = std >= 2014
		r.utf8Characters = std >= 2017
		r.threeWayComparing = std >= 2020
	case token.Assembly:
		r.assembly, r.hexFloats = true, true
	}
	for c := range byte(128) {
		r.word[c] = isAlphanumeric(c) || c == '$' && d.Dollars.Or(!r.assembly)
	}
	return r
}

// Problem is a fault in the text.
type Problem struct {
	Pos     source.Pos
	Message string
	Gravity Gravity
}

// Gravity says how bad a Problem is.
type Gravity uint8

// The gravities.
const (
	Pedantic Gravity = iota
	Suspect
	Invalid
)

// Lexer reads one file from start to end, but can be moved to any line.
type Lexer struct {
	*Rules
	// Problems gathers faults until the caller takes them.
	Problems []Problem
	// Recent must be set before Text or Line is called. Lexers on one goroutine and one token.Table can share it.
	Recent *RecentNames

	// Comments makes Text give comments as tokens. Reset clears it.
	Comments bool

	text      []byte
	base      source.Pos
	offset    int
	plainTo   int // no splice starts in text[offset:plainTo]
	unspliced []byte
	midLine   bool // a very long line is being read in parts
	nextFlags token.Flags
}

// Reset points l at the start of text, whose first byte has the position base. See Normalize.
func (l *Lexer) Reset(rules *Rules, text []byte, base source.Pos) {
	*l = Lexer{
		Rules: rules, text: text, base: base, unspliced: l.unspliced, Problems: l.Problems[:0], Recent: l.Recent,
	}
}

// Offset returns how much of the text has been read.
func (l *Lexer) Offset() int { return l.offset }

// Pos returns the position of Offset.
func (l *Lexer) Pos() source.Pos { return l.base + source.Pos(l.offset) }

// Seek moves forward to an offset at which a lexer of the same text once stood.
func (l *Lexer) Seek(offset int) { l.offset = offset }

// Window has l read only text[start:], of a prefix of the text that it was given. With midLine, a token ends at start.
func (l *Lexer) Window(text []byte, start int, midLine bool) {
	l.text, l.offset, l.plainTo = text, start, 0
	l.midLine, l.nextFlags = midLine, 0
}

// Stop says why Text returned.
type Stop uint8

// The reasons to stop.
const (
	AtLine      Stop = iota // enough tokens were read
	AtDirective             // the lexer stands at the # of a directive
	AtEnd
)

// batchSize keeps a batch of tokens in the first-level cache.
const batchSize = 1024

// Text appends a batch of tokens, stopping before any directive.
func (l *Lexer) Text(dst []token.Token) ([]token.Token, Stop) { return l.scan(dst, false) }

// Line appends the tokens of one logical line, and moves past its end.
func (l *Lexer) Line(dst []token.Token) []token.Token {
	dst, _ = l.scan(dst, true)
	return dst
}

// lookahead is the most bytes past a token's end that can decide where it ends.
const lookahead = 10

func (l *Lexer) scan(dst []token.Token, oneLine bool) ([]token.Token, Stop) {
	text, i := l.text, l.offset
	flags := token.LineStart | token.SpaceBefore
	if l.midLine {
		flags, l.midLine = l.nextFlags, false
	}
	for {
		dst, i, flags = l.scanPlain(dst, i, flags, oneLine)
		if i >= len(text) {
			l.offset = len(text)
			return dst, AtEnd
		}
		if !oneLine && len(dst) >= 2*batchSize {
			l.offset = i
			l.midLine = true
			l.nextFlags = flags
			return dst, AtLine
		}
		end := i
		switch startClass[text[i]] {
		case classNewline:
			i, flags = i+1, token.LineStart|token.SpaceBefore
			if oneLine || len(dst) >= batchSize {
				l.offset = i
				return dst, AtLine
			}
			continue
		case classBlank:
			end++
		case classHash:
			if flags&token.LineStart != 0 && !oneLine && startsAfresh[at(text, i+1)] {
				l.offset = i
				return dst, AtDirective
			}
		case classSlash:
			end = l.skipComment(i)
			if l.Comments && end > i && !oneLine {
				dst = append(dst, token.Token{
					Kind: token.Comment, Flags: flags, Value: l.names.Literal(text[i:end]),
					Pos: l.base + source.Pos(i),
				})
			}
			if l.lacksLineComments && end > i && text[i+1] == '/' {
				l.Problems = append(l.Problems, Problem{
					l.base + source.Pos(i), "ISO C does not allow '//' comments before C99", Pedantic,
				})
			}
		case classBackslash:
			end = skipSplices(text, i)
			if end > i {
				i = end
				l.plainTo = nextSplice(text, end, end+spliceHorizon)
				continue
			}
		}
		if end > i {
			i, flags = end, flags|token.SpaceBefore
			continue
		}
		tok := token.Token{Flags: flags, Pos: l.base + source.Pos(i)}
		if oneLine && text[i] == '<' && l.wantsHeaderName(dst) {
			end = l.headerName(&tok, i)
		}
		if end == i {
			end = l.token(&tok, i)
		}
		if tok.Kind == token.Hash && flags&token.LineStart != 0 && !oneLine {
			l.offset = i
			return dst, AtDirective
		}
		dst = append(dst, tok)
		i, flags = end, 0
	}
}

// token reads any token at text[i], and returns its end.
func (l *Lexer) token(tok *token.Token, i int) int {
	kind, spelling, end := l.delimit(i)
	tok.Kind = kind
	switch {
	case kind == token.Ident:
		name := l.names.InternBytes(withoutUniversalNames(spelling))
		tok.Kind = l.keywords.Kind(name)
		tok.Value = uint32(name)
	case kind.IsPunctuator():
		if len(spelling) > 1 && isDigraph(kind) && spelling[0] != '#' {
			tok.Flags |= token.Digraph
		}
	case kind == token.Number && smallNumber(spelling, &tok.Value):
		tok.Flags |= token.Small
	default:
		tok.Value = l.names.Literal(spelling)
		if kind == token.Other && !l.assembly {
			l.checkTerminated(spelling, tok.Pos)
		}
	}
	return end
}

func (l *Lexer) checkTerminated(spelling []byte, pos source.Pos) {
	quote := bytes.IndexAny(spelling, `'"`)
	switch {
	case quote > 0 && spelling[quote-1] == 'R':
		l.Problems = append(l.Problems, Problem{pos, "unterminated or malformed raw string", Invalid})
	case quote >= 0:
		l.Problems = append(l.Problems, Problem{
			pos, "missing terminating " + string(spelling[quote]) + " character", Suspect,
		})
	}
}

// delimit finds the token at text[i], and its spelling without splices.
func (l *Lexer) delimit(i int) (kind token.Kind, spelling []byte, end int) {
	kind, n := l.measure(l.text[i:])
	end = i + n
	if end+lookahead >= l.plainTo {
		l.plainTo = nextSplice(l.text, i, end+spliceHorizon)
		if min(end+lookahead, len(l.text)) > l.plainTo && !l.isRawString(l.text[i:end]) {
			return l.delimitSpliced(i, n)
		}
	}
	return kind, l.text[i:end], end
}

// delimitSpliced measures the token in ever longer copies of the text without its splices.
func (l *Lexer) delimitSpliced(start, guess int) (token.Kind, []byte, int) {
	text := l.text
	for want := guess + 2*lookahead; ; want *= 2 {
		clean := l.unspliced[:0]
		for i := start; i < len(text) && len(clean) < want; i = skipSplices(text, i+1) {
			clean = append(clean, text[i])
		}
		l.unspliced = clean
		kind, n := l.measure(clean)
		if n+lookahead < len(clean) || len(clean) < want {
			end := start + 1
			for range n - 1 {
				end = skipSplices(text, end) + 1
			}
			return kind, clean[:n], end
		}
	}
}

// wantsHeaderName reports whether a header name may follow the tokens of a directive so far.
func (l *Lexer) wantsHeaderName(line []token.Token) bool {
	n := len(line)
	if n == 2 && line[1].Kind == token.Ident {
		name := l.names.Text(line[1].Name())
		return name == "include" || name == "include_next" || name == "import" || name == "embed"
	}
	if n > 3 && line[n-1].Kind == token.LParen && line[n-2].Kind == token.Ident &&
		l.names.Spelling(line[1]) != "define" {
		name := l.names.Text(line[n-2].Name())
		return strings.HasPrefix(name, "__has_include") || name == "__has_embed"
	}
	return false
}

// headerName reads <name> at text[start] and returns its end, or start if the line has no '>'.
func (l *Lexer) headerName(tok *token.Token, start int) int {
	l.unspliced = l.unspliced[:0]
	for i := start; i < len(l.text) && l.text[i] != '\n'; i = skipSplices(l.text, i+1) {
		l.unspliced = append(l.unspliced, l.text[i])
		if l.text[i] == '>' {
			tok.Kind, tok.Value = token.HeaderName, l.names.Literal(l.unspliced)
			return i + 1
		}
	}
	return start
}

// Single returns the token that is spelled text, if exactly one is. It serves the ## operator.
func (l *Lexer) Single(rules *Rules, text []byte) (token.Token, bool) {
	l.Reset(rules, text, source.NoPos)
	var tok token.Token
	return tok, l.token(&tok, 0) == len(text) && len(l.Problems) == 0
}

// Merges reports whether the first n bytes of text, a token, would be read differently given the rest.
func (r *Rules) Merges(text []byte, n int) bool {
	last, next := text[n-1], text[n]
	switch {
	case last == '/' && (next == '/' || next == '*'), last == '.' && next == '.', last == ':' && next == '%':
		return true
	}
	_, length := r.measure(text)
	return length != n
}

func smallNumber(spelling []byte, value *uint32) bool {
	if len(spelling) > 9 || spelling[0] == '0' && len(spelling) > 1 {
		return false
	}
	for _, c := range spelling {
		if c-'0' >= 10 {
			return false
		}
		*value = *value*10 + uint32(c-'0')
	}
	return true
}

func isDigraph(k token.Kind) bool {
	return k >= token.LBrace && k <= token.RBracket || k == token.Hash || k == token.HashHash
}
