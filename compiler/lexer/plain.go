package lexer

import (
	"encoding/binary"
	"math/bits"

	"gob/compiler/source"
	"gob/compiler/token"
)

// RecentNames remembers the short names that were read lately, which spares most
// identifiers the cache misses of the build-wide table. The zero value is ready.
type RecentNames [1 << recentBits]struct {
	low, high uint64 // the spelling, padded with zeros
	name      token.Name
}

const recentBits = 11

// window is how many bytes scanPlain may examine from a token's start.
const window = 24

// scanPlain is the fast path: it reads blanks, short names, small numbers and most
// operators, all the same in every dialect, and returns at anything else.
//
// It looks at a window of fixed size, which needs no check of bounds. A name of under 16 bytes is loaded
// as two words; arithmetic on all their bytes at once finds its end, the bytes after that are masked off,
// and the two words are its key in Recent. A run of spaces is measured a word at a time too.
func (l *Lexer) scanPlain(
	dst []token.Token, i int, flags token.Flags, oneLine bool,
) ([]token.Token, int, token.Flags) {
	text := l.text[:l.plainTo]
	for i+window <= len(text) {
		w := (*[window]byte)(text[i:])
		c := w[0]
		kind, value, n := startKind[c], uint32(0), 1
		switch startClass[c] {
		case classLetter:
			low, high := binary.LittleEndian.Uint64(w[:]), binary.LittleEndian.Uint64(w[8:])
			endLow, endHigh := notAlphanumeric(low), notAlphanumeric(high)
			if endLow != 0 {
				endHigh = 1
			}
			n = bits.TrailingZeros64(endLow)/8 + bits.TrailingZeros64(endHigh)/8
			var name token.Name
			if endHigh != 0 && endsWord[w[n&15]] {
				low = low & ((endLow&-endLow)>>7 - 1)
				high = high & (1<<(bits.TrailingZeros64(endHigh)&56) - 1)
				recent := &l.Recent[(low^high*31)*0x9e3779b97f4a7c15>>(64-recentBits)]
				if (recent.low^low)|(recent.high^high) != 0 {
					recent.low, recent.high = low, high
					recent.name = l.names.InternBytes(text[i : i+n])
				}
				name = recent.name
			} else {
				n = skipAlphanumeric(text, i+n) - i
				if i+n+1 < len(text) && endsWord[text[i+n]] {
					name = l.names.InternBytes(text[i : i+n])
				} else {
					return dst, i, flags
				}
			}
			kind = l.keywords.Kind(name)
			value = uint32(name)
		case classSingle:
		case classNewline:
			if oneLine || len(dst) >= batchSize {
				return dst, i, flags
			}
			flags = token.LineStart
			fallthrough
		case classBlank:
			i += 1 + bits.TrailingZeros64(binary.LittleEndian.Uint64(w[1:])^' '*eachByte)/8
			flags |= token.SpaceBefore
			continue
		case classOperator:
			if !startsAfresh[w[1]] {
				kind, n = plainOperator(c, w[1]), 2
				if kind == token.EOF || !startsAfresh[w[2]] {
					return dst, i, flags
				}
			}
			if c == '.' && w[1]-'0' < 10 || c == '<' && oneLine {
				return dst, i, flags
			}
		case classHash:
			if !oneLine || !startsAfresh[w[1]] {
				return dst, i, flags
			}
		case classDigit:
			for value = uint32(c - '0'); n < 9 && c != '0' && w[n]-'0' < 10; n++ {
				value = value*10 + uint32(w[n]-'0')
			}
			if !endsWord[w[n]] || w[n] == '.' {
				return dst, i, flags
			}
			kind, flags = token.Number, flags|token.Small
		default:
			return dst, i, flags
		}
		dst = append(dst, token.Token{Kind: kind, Flags: flags, Value: value, Pos: l.base + source.Pos(i)})
		// Taking one space here, without a branch, saves a mispredicted turn of the loop.
		i, flags = i+n, 0
		if text[i] == ' ' {
			flags = token.SpaceBefore
		}
		i += int(flags)
	}
	return dst, i, flags
}

// plainOperator returns the two-byte operator, if any, that needs no dialect.
func plainOperator(first, second byte) token.Kind {
	switch {
	case first == '-' && second == '>':
		return token.Arrow
	case second == '=':
		return assignKind[first]
	case second == first && first != ':':
		return doubledKind[first]
	}
	return token.EOF
}

// startsAfresh holds common bytes that cannot continue an operator.
var startsAfresh = [256]bool{
	' ': true, '\t': true, '\n': true, '"': true, '\'': true, '_': true,
	'(': true, ')': true, '[': true, ']': true, '{': true, '}': true, ';': true, ',': true, '!': true, '~': true,
	'0': true, '1': true, '2': true, '3': true, '4': true, '5': true, '6': true, '7': true, '8': true, '9': true,
	'a': true, 'b': true, 'c': true, 'd': true, 'e': true, 'f': true, 'g': true, 'h': true,
	'i': true, 'j': true, 'k': true, 'l': true, 'm': true,
	'A': true, 'B': true, 'C': true, 'D': true, 'E': true, 'F': true, 'G': true, 'H': true,
	'I': true, 'J': true, 'K': true, 'L': true, 'M': true,
	'n': true, 'o': true, 'p': true, 'q': true, 'r': true, 's': true, 't': true, 'u': true,
	'v': true, 'w': true, 'x': true, 'y': true, 'z': true,
	'N': true, 'O': true, 'P': true, 'Q': true, 'R': true, 'S': true, 'T': true, 'U': true,
	'V': true, 'W': true, 'X': true, 'Y': true, 'Z': true,
}
