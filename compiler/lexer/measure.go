package lexer

import (
	"bytes"
	"unicode"
	"unicode/utf8"

	"gob/compiler/token"
)

// at returns text[i], or a newline past the end.
func at(text []byte, i int) byte {
	if uint(i) < uint(len(text)) {
		return text[i]
	}
	return '\n'
}

// measure returns the kind and length of the longest token that starts text, in
// which splices are ordinary characters. Keywords count as identifiers.
func (r *Rules) measure(text []byte) (token.Kind, int) {
	c := text[0]
	switch {
	case c-'0' < 10, c == '.' && at(text, 1)-'0' < 10:
		return token.Number, r.numberEnd(text)
	case startKind[c] != token.EOF:
		return r.punctuator(text)
	case c == '"' || c == '\'':
		return r.quoted(text, 0)
	}
	n := r.wordEnd(text, 0)
	if n == 0 {
		_, n = utf8.DecodeRune(text)
		return token.Other, n
	}
	quote := at(text, n)
	switch {
	case quote == '"' && r.isRawPrefix(text[:n]):
		return r.rawString(text, n)
	case (quote == '"' || quote == '\'') && r.isEncodingPrefix(text[:n], quote):
		return r.quoted(text, n)
	}
	return token.Ident, n
}

func (r *Rules) punctuator(text []byte) (token.Kind, int) {
	first, second := text[0], at(text, 1)
	switch {
	case second == '=' && assignKind[first] != token.EOF:
		if first == '<' && r.threeWayComparing && at(text, 2) == '>' {
			return token.Spaceship, 3
		}
		return assignKind[first], 2
	case second == first && doubledKind[first] != token.EOF && (first != ':' || r.scopes):
		if first == '<' && at(text, 2) == '=' {
			return token.ShlAssign, 3
		} else if first == '>' && at(text, 2) == '=' {
			return token.ShrAssign, 3
		}
		return doubledKind[first], 2
	case first == '-' && second == '>':
		if r.cxx && at(text, 2) == '*' {
			return token.ArrowStar, 3
		}
		return token.Arrow, 2
	case first == '.' && second == '.' && at(text, 2) == '.':
		return token.Ellipsis, 3
	case first == '.' && second == '*' && r.cxx:
		return token.DotStar, 2
	case (second == ':' || second == '%' || second == '>') && r.digraphs:
		return r.digraph(text)
	}
	return startKind[first], 1
}

func (r *Rules) digraph(text []byte) (token.Kind, int) {
	switch string(text[:2]) {
	case "<:":
		// In C++, vector<::T> is not a bracket.
		if !r.cxx || at(text, 2) != ':' || at(text, 3) == ':' || at(text, 3) == '>' {
			return token.LBracket, 2
		}
	case ":>":
		return token.RBracket, 2
	case "<%":
		return token.LBrace, 2
	case "%>":
		return token.RBrace, 2
	case "%:":
		if at(text, 2) == '%' && at(text, 3) == ':' {
			return token.HashHash, 4
		}
		return token.Hash, 2
	}
	return startKind[text[0]], 1
}

func (r *Rules) numberEnd(text []byte) int {
	for i := 1; ; i++ {
		i = r.wordEnd(text, i)
		c, before := at(text, i), text[i-1]|0x20
		switch {
		case c == '.':
		case (c == '+' || c == '-') && (before == 'e' || before == 'p' && r.hexFloats):
		case c == '\'' && r.digitSeparators && isAlphanumeric(at(text, i+1)):
		default:
			return i
		}
	}
}

// wordEnd returns the end of the identifier characters at text[i].
func (r *Rules) wordEnd(text []byte, i int) int {
	for i < len(text) {
		c := text[i]
		if r.word[c] {
			i++
			continue
		}
		if c != '\\' && c < utf8.RuneSelf {
			break
		}
		ch, width := extendedCharacter(text[i:])
		if !isIdentifierRune(ch) {
			break
		}
		i += width
	}
	return i
}

// extendedCharacter decodes UTF-8 or a universal character name; a fault gives utf8.RuneError.
func extendedCharacter(text []byte) (rune, int) {
	if text[0] != '\\' {
		return utf8.DecodeRune(text)
	}
	if at(text, 1)|0x20 != 'u' {
		return utf8.RuneError, 1
	}
	ch, width, _ := token.UniversalCharacter(string(text[1:min(len(text), lookahead)]))
	return ch, 1 + width
}

// isIdentifierRune follows annex D of C11, which admits nearly everything but spaces and punctuation.
func isIdentifierRune(ch rune) bool {
	return ch != utf8.RuneError &&
		(ch > 0xffff && ch < 0xf0000 && ch&0xfffe != 0xfffe || unicode.Is(&annexD, ch) && ch <= 0xffff)
}

var annexD = unicode.RangeTable{R16: []unicode.Range16{
	{Lo: 0xa8, Hi: 0xaa, Stride: 2}, {Lo: 0xad, Hi: 0xaf, Stride: 2}, {Lo: 0xb2, Hi: 0xb5, Stride: 1},
	{Lo: 0xb7, Hi: 0xba, Stride: 1}, {Lo: 0xbc, Hi: 0xbe, Stride: 1}, {Lo: 0xc0, Hi: 0xd6, Stride: 1},
	{Lo: 0xd8, Hi: 0xf6, Stride: 1}, {Lo: 0xf8, Hi: 0x167f, Stride: 1}, {Lo: 0x1681, Hi: 0x180d, Stride: 1},
	{Lo: 0x180f, Hi: 0x1fff, Stride: 1}, {Lo: 0x200b, Hi: 0x200d, Stride: 1}, {Lo: 0x202a, Hi: 0x202e, Stride: 1},
	{Lo: 0x203f, Hi: 0x2040, Stride: 1}, {Lo: 0x2054, Hi: 0x2054, Stride: 1}, {Lo: 0x2060, Hi: 0x218f, Stride: 1},
	{Lo: 0x2460, Hi: 0x24ff, Stride: 1}, {Lo: 0x2776, Hi: 0x2793, Stride: 1}, {Lo: 0x2c00, Hi: 0x2dff, Stride: 1},
	{Lo: 0x2e80, Hi: 0x2fff, Stride: 1}, {Lo: 0x3004, Hi: 0x3007, Stride: 1}, {Lo: 0x3021, Hi: 0x302f, Stride: 1},
	{Lo: 0x3031, Hi: 0xd7ff, Stride: 1}, {Lo: 0xf900, Hi: 0xfd3d, Stride: 1}, {Lo: 0xfd40, Hi: 0xfdcf, Stride: 1},
	{Lo: 0xfdf0, Hi: 0xfe44, Stride: 1}, {Lo: 0xfe47, Hi: 0xfffd, Stride: 1},
}}

// withoutUniversalNames respells an identifier in UTF-8, so that both spellings are one name.
func withoutUniversalNames(spelling []byte) []byte {
	if bytes.IndexByte(spelling, '\\') < 0 {
		return spelling
	}
	var plain []byte
	for len(spelling) > 0 {
		ch, width := extendedCharacter(spelling)
		plain = utf8.AppendRune(plain, ch)
		spelling = spelling[width:]
	}
	return plain
}

func (r *Rules) isEncodingPrefix(word []byte, quote byte) bool {
	switch string(word) {
	case "L":
		return true
	case "u", "U":
		return r.unicodeLiterals
	case "u8":
		return r.unicodeLiterals && (quote == '"' || r.utf8Characters)
	}
	return false
}

func (r *Rules) isRawPrefix(word []byte) bool {
	n := len(word) - 1
	return r.rawStrings && word[n] == 'R' && (n == 0 || r.isEncodingPrefix(word[:n], '"'))
}

// isRawString reports whether spelling is a raw string, inside which splices stay.
func (r *Rules) isRawString(spelling []byte) bool {
	quote := bytes.IndexByte(spelling, '"')
	return quote > 0 && r.isRawPrefix(spelling[:quote])
}

// quoted measures the literal whose opening quote is text[open]. An unterminated one takes the rest of its line.
func (r *Rules) quoted(text []byte, open int) (token.Kind, int) {
	quote := text[open]
	for i := open + 1; ; i++ {
		switch at(text, i) {
		case '\n':
			return token.Other, i
		case '\\':
			if at(text, i+1) != '\n' {
				i++
			}
		case quote:
			if quote == '"' {
				return token.String, r.userSuffixEnd(text, i+1)
			}
			return token.Char, r.userSuffixEnd(text, i+1)
		}
	}
}

func (r *Rules) rawString(text []byte, open int) (token.Kind, int) {
	const maxDelimiter = 16
	n := bytes.IndexAny(text[open+1:min(len(text), open+2+maxDelimiter)], "() \\\t\n")
	body := open + 1 + n
	if n < 0 || text[body] != '(' {
		return token.Other, open + 1
	}
	closer := []byte(")" + string(text[open+1:body]) + `"`)
	length := bytes.Index(text[body:], closer)
	if length < 0 {
		return token.Other, len(text)
	}
	return token.String, r.userSuffixEnd(text, body+length+len(closer))
}

// userSuffixEnd passes a C++ literal's suffix. One in capitals is left to be
// a macro, as in "%"PRId64, which older code writes without a space.
func (r *Rules) userSuffixEnd(text []byte, i int) int {
	c := at(text, i)
	if r.cxx && r.unicodeLiterals && (c == '_' && at(text, i+1) != '_' || c-'a' < 26) {
		return r.wordEnd(text, i)
	}
	return i
}
