package lexer

import (
	"bytes"

	"gob/compiler/source"
	"gob/compiler/token"
)

// spliceHorizon is how far ahead the lexer looks for a splice at a time.
const spliceHorizon = 2048

// skipSplices returns the end of any line splices at text[i]. As in gcc, blanks may follow the backslash.
func skipSplices(text []byte, i int) int {
	for i < len(text) && text[i] == '\\' {
		end := i + 1
		for end < len(text) && isBlank(text[end]) {
			end++
		}
		if end == len(text) || text[end] != '\n' {
			break
		}
		i = end + 1
	}
	return i
}

// spliceBefore returns the start of the splice that ends just before text[i], or i.
func spliceBefore(text []byte, i int) int {
	if i == 0 || text[i-1] != '\n' {
		return i
	}
	start := i - 2
	for start >= 0 && isBlank(text[start]) {
		start--
	}
	if start >= 0 && text[start] == '\\' {
		return start
	}
	return i
}

// nextSplice returns the start of the first splice in text[from:limit], or the end of that range.
func nextSplice(text []byte, from, limit int) int {
	limit = min(limit, len(text))
	for {
		n := bytes.IndexByte(text[from:limit], '\\')
		if n < 0 {
			return limit
		}
		from += n
		if skipSplices(text, from) > from {
			return from
		}
		from++
	}
}

// commentEnd returns the end of the comment at the slash text[i], or i if none starts there.
func commentEnd(text []byte, i int) (end int, terminated bool) {
	second := skipSplices(text, i+1)
	switch at(text, second) {
	case '/':
		for end = second; ; end++ {
			n := bytes.IndexByte(text[end:], '\n')
			if n < 0 {
				return len(text), true
			}
			end += n
			if spliceBefore(text, end+1) > end {
				return end, true
			}
		}
	case '*':
		for end = second + 1; ; end++ {
			n := bytes.IndexByte(text[end:], '/')
			if n < 0 {
				return len(text), false
			}
			end += n
			star := end
			for spliceBefore(text, star) < star {
				star = spliceBefore(text, star)
			}
			if star-1 > second && text[star-1] == '*' {
				return end + 1, true
			}
		}
	}
	return i, true
}

func (l *Lexer) skipComment(i int) int {
	if l.c89 && at(l.text, i+1) == '/' && at(l.text, i+2) == '*' {
		return i
	}
	end, terminated := commentEnd(l.text, i)
	if !terminated {
		l.Problems = append(l.Problems, Problem{l.base + source.Pos(i), "unterminated comment", Invalid})
	}
	return end
}

// SkipGroup passes the lines that a false condition governs, without making tokens
// of them. It stops at the #elif, #else or #endif that ends them, or at the end.
func (l *Lexer) SkipGroup() Stop {
	text, depth := l.text, 0
	// from is where the search last resumed; blankTo records that only blanks and comments precede it on its line.
	from, blankTo := l.offset, l.offset
	for {
		i := nextLandmark(text, from)
		if i == len(text) {
			l.offset = i
			return AtEnd
		}
		switch text[i] {
		case '/':
			end := l.skipComment(i)
			if end > i && startsLine(text, i, blankTo) {
				blankTo = end
			}
			from = max(end, i+1)
		case '"', '\'':
			from = l.skipLiteral(from, i)
		default:
			from = i + 1
			if !startsLine(text, i, blankTo) {
				continue
			}
			switch string(l.directiveName(i)) {
			case "if", "ifdef", "ifndef":
				depth++
			case "endif":
				depth--
			case "else", "elif", "elifdef", "elifndef":
				if depth == 0 {
					depth--
				}
			}
			if depth < 0 {
				l.offset = i
				return AtDirective
			}
		}
	}
}

// startsLine reports whether only blanks and splices lie between text[i] and either a newline or blankTo.
func startsLine(text []byte, i, blankTo int) bool {
	for i > blankTo {
		start := spliceBefore(text, i)
		if start < i {
			i = start
		} else if isBlank(text[i-1]) {
			i--
		} else {
			return text[i-1] == '\n'
		}
	}
	return true
}

// skipLiteral passes the token that holds the quote text[i]. That may be a raw
// string or a number with separators, which begin earlier, though not before from.
func (l *Lexer) skipLiteral(from, i int) int {
	start := i
	for start > from {
		splice := spliceBefore(l.text, start)
		if splice < start {
			start = splice
		} else {
			c := l.text[start-1]
			if !endsWord[c] && !isBlank(c) || c == '.' || c == '+' || c == '-' {
				start--
			} else {
				break
			}
		}
	}
	for start <= i {
		_, _, start = l.delimit(skipSplices(l.text, start))
	}
	return start
}

// directiveName returns the word after the # at text[i], if there is one.
func (l *Lexer) directiveName(i int) []byte {
	kind, _, i := l.delimit(i)
	for kind == token.Hash {
		i = skipSplices(l.text, i)
		c := at(l.text, i)
		if isBlank(c) {
			i++
		} else if c == 'i' || c == 'e' {
			_, name, _ := l.delimit(i)
			return name
		} else if c != '/' {
			break
		} else {
			end, _ := commentEnd(l.text, i)
			if end > i {
				i = end
			} else {
				break
			}
		}
	}
	return nil
}
