package lexer

import (
	"encoding/binary"
	"math/bits"

	"gob/compiler/token"
)

// class picks the fast path, if any, for text that starts with a given byte.
type class uint8

const (
	classGeneral class = iota
	classBlank
	classNewline
	classSingle   // a punctuator that starts no longer one
	classOperator // any other but / and #
	classLetter
	classDigit
	classHash
	classSlash
	classBackslash
)

var startClass = [256]class{
	0: classBlank, ' ': classBlank, '\t': classBlank, '\v': classBlank, '\f': classBlank,
	'\n': classNewline, '#': classHash, '/': classSlash, '\\': classBackslash,
	'(': classSingle, ')': classSingle, '{': classSingle, '}': classSingle, '[': classSingle,
	']': classSingle, ';': classSingle, ',': classSingle, '?': classSingle, '~': classSingle,
	':': classOperator, '.': classOperator, '!': classOperator, '*': classOperator,
	'%': classOperator, '+': classOperator,
	'-': classOperator, '&': classOperator, '^': classOperator, '|': classOperator,
	'<': classOperator, '>': classOperator, '=': classOperator,
	'0': classDigit, '1': classDigit, '2': classDigit, '3': classDigit, '4': classDigit,
	'5': classDigit, '6': classDigit, '7': classDigit, '8': classDigit, '9': classDigit,
	'a': classLetter, 'b': classLetter, 'c': classLetter, 'd': classLetter, 'e': classLetter,
	'f': classLetter, 'g': classLetter,
	'h': classLetter, 'i': classLetter, 'j': classLetter, 'k': classLetter, 'l': classLetter,
	'm': classLetter, 'n': classLetter,
	'o': classLetter, 'p': classLetter, 'q': classLetter, 'r': classLetter, 's': classLetter,
	't': classLetter, 'u': classLetter,
	'v': classLetter, 'w': classLetter, 'x': classLetter, 'y': classLetter, 'z': classLetter,
	'A': classLetter, 'B': classLetter,
	'C': classLetter, 'D': classLetter, 'E': classLetter, 'F': classLetter, 'G': classLetter,
	'H': classLetter, 'I': classLetter,
	'J': classLetter, 'K': classLetter, 'L': classLetter, 'M': classLetter, 'N': classLetter,
	'O': classLetter, 'P': classLetter,
	'Q': classLetter, 'R': classLetter, 'S': classLetter, 'T': classLetter, 'U': classLetter,
	'V': classLetter, 'W': classLetter,
	'X': classLetter, 'Y': classLetter, 'Z': classLetter, '_': classLetter,
}

// startKind is the kind of each one-byte punctuator.
var startKind = [256]token.Kind{
	'(': token.LParen, ')': token.RParen, '{': token.LBrace, '}': token.RBrace, '[': token.LBracket,
	']': token.RBracket, ';': token.Semicolon, ',': token.Comma, '?': token.Question, '~': token.Tilde,
	':': token.Colon, '.': token.Dot, '!': token.Not, '*': token.Star, '/': token.Slash,
	'%': token.Percent, '+': token.Plus, '-': token.Minus, '&': token.Amp, '^': token.Caret,
	'|': token.Pipe, '<': token.Less, '>': token.Greater, '=': token.Assign, '#': token.Hash,
}

// assignKind is the kind of each punctuator that is one byte and then '='.
var assignKind = [256]token.Kind{
	'!': token.NotEq, '*': token.StarAssign, '/': token.SlashAssign, '%': token.PercentAssign,
	'+': token.PlusAssign, '-': token.MinusAssign, '&': token.AmpAssign, '^': token.CaretAssign,
	'|': token.PipeAssign, '<': token.LessEq, '>': token.GreaterEq, '=': token.Eq,
}

// doubledKind is the kind of each punctuator that is the same byte twice.
var doubledKind = [256]token.Kind{
	'+': token.Inc, '-': token.Dec, '&': token.AndAnd, '|': token.OrOr,
	'<': token.Shl, '>': token.Shr, '#': token.HashHash, ':': token.ColonColon,
}

// endsWord holds the common bytes that end an identifier in every dialect.
var endsWord = [256]bool{
	' ': true, '\t': true, '\n': true,
	'(': true, ')': true, '{': true, '}': true, '[': true, ']': true, ';': true, ',': true, '?': true,
	'~': true, ':': true, '.': true, '!': true, '*': true, '/': true, '%': true, '+': true, '-': true,
	'&': true, '^': true, '|': true, '<': true, '>': true, '=': true, '#': true,
}

func isAlphanumeric(c byte) bool { return c-'0' < 10 || (c|0x20)-'a' < 26 || c == '_' }

func isBlank(c byte) bool { return startClass[c] == classBlank }

// Eight bytes are examined at once, each answering in its top bit.
const (
	eachByte = 0x0101010101010101
	topBits  = 0x80 * eachByte
)

// notAlphanumeric marks the bytes of w that are no ASCII letter, digit or underscore.
// Adding 0x80-low to a byte sets its top bit if it is at least low.
func notAlphanumeric(w uint64) uint64 {
	ascii := w &^ topBits
	lower := ascii | 0x20*eachByte
	letter := (lower + (0x80-'a')*eachByte) &^ (lower + (0x7f-'z')*eachByte)
	digit := (ascii + (0x80-'0')*eachByte) &^ (ascii + (0x7f-'9')*eachByte)
	notUnderscore := (ascii ^ '_'*eachByte) + 0x7f*eachByte
	return (notUnderscore&^(letter|digit) | w) & topBits
}

// skipAlphanumeric returns the end of the letters, digits and underscores at text[i].
func skipAlphanumeric(text []byte, i int) int {
	for ; i+8 <= len(text); i += 8 {
		outside := notAlphanumeric(binary.LittleEndian.Uint64(text[i:]))
		if outside != 0 {
			return i + bits.TrailingZeros64(outside)/8
		}
	}
	for i < len(text) && isAlphanumeric(text[i]) {
		i++
	}
	return i
}

// nextLandmark returns the offset of the first of " # % ' / at or after i, or len(text).
// Only they can start a directive, or text that hides one.
func nextLandmark(text []byte, i int) int {
	for ; i+8 <= len(text); i += 8 {
		w := binary.LittleEndian.Uint64(text[i:])
		quoteOrHash := w&(0xfe*eachByte) ^ '"'*eachByte
		apostropheOrSlash := w&(0xf7*eachByte) ^ '\''*eachByte
		percent := w ^ '%'*eachByte
		found := ((quoteOrHash - eachByte) | (apostropheOrSlash - eachByte) | (percent - eachByte)) &^ w & topBits
		if found != 0 {
			return i + bits.TrailingZeros64(found)/8
		}
	}
	for i < len(text) && text[i]&0xfe != '"' && text[i]&0xf7 != '\'' && text[i] != '%' {
		i++
	}
	return i
}
