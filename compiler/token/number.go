package token

import (
	"errors"
	"fmt"
	"math/bits"
	"strings"
)

// FloatSuffix is the type that a floating constant's suffix asks for.
type FloatSuffix uint8

// The floating suffixes.
const (
	SuffixNone FloatSuffix = iota // double; also d
	SuffixF
	SuffixL
	SuffixF16
	SuffixF32
	SuffixF64
	SuffixF128 // also q
	SuffixF32x
	SuffixF64x // also w
)

// Numeral is a decoded Number token. Choosing its type is the parser's job.
type Numeral struct {
	// Digits is the constant without suffix or digit separators. It keeps its
	// base prefix, so strconv.ParseFloat and math/big (base 0) accept it.
	Digits    string
	Value     uint64 // of an integer, modulo 2^64
	Overflow  bool   // the integer does not fit in Value
	Base      uint8  // 2, 8, 10 or 16
	IsFloat   bool
	Float     FloatSuffix
	Unsigned  bool
	Longs     uint8 // 1 for l, 2 for ll
	BitInt    bool  // wb
	Size      bool  // z, only in C++
	Imaginary bool  // i or j
}

// Number decodes a Number token.
func (t *Table) Number(tok Token) (Numeral, error) { return ParseNumber(t.Spelling(tok)) }

// ParseNumber decodes the spelling of a preprocessing number.
func ParseNumber(text string) (Numeral, error) {
	if strings.IndexByte(text, '\'') >= 0 {
		var err error
		text, err = dropSeparators(text)
		if err != nil {
			return Numeral{}, err
		}
	}
	n := Numeral{Base: 10}
	start := 0
	if len(text) > 2 && text[0] == '0' {
		switch {
		case text[1]|0x20 == 'x' && (digitValue(text[2]) < 16 || text[2] == '.'):
			n.Base, start = 16, 2
		case text[1]|0x20 == 'b' && digitValue(text[2]) < 2:
			n.Base, start = 2, 2
		}
	}
	end := skipDigits(text, start, max(n.Base, 10))
	if end < len(text) && n.Base != 2 && (text[end] == '.' || text[end]|0x20 == exponentLetter(n.Base)) {
		return parseFloat(n, text, start, end)
	}
	if n.Base == 10 && text[0] == '0' {
		n.Base = 8
	}
	n.Digits = text[:end]
	for i := start; i < end; i++ {
		digit := digitValue(text[i])
		if digit >= n.Base {
			return n, fmt.Errorf("invalid digit '%c' in %s constant", text[i],
				map[uint8]string{2: "binary", 8: "octal"}[n.Base])
		}
		high, low := bits.Mul64(n.Value, uint64(n.Base))
		sum, carry := bits.Add64(low, uint64(digit), 0)
		n.Value = sum
		n.Overflow = n.Overflow || high|carry != 0
	}
	if !n.integerSuffix(text[end:]) {
		return n, fmt.Errorf("invalid suffix '%s' on integer constant", text[end:])
	}
	return n, nil
}

func dropSeparators(text string) (string, error) {
	base := uint8(10)
	if strings.HasPrefix(text, "0x") || strings.HasPrefix(text, "0X") {
		base = 16
	}
	for i := 1; i < len(text); i++ {
		if text[i] == '\'' && (i+1 == len(text) || digitValue(text[i-1]) >= base || digitValue(text[i+1]) >= base) {
			return "", errors.New("digit separator is not between two digits")
		}
	}
	return strings.ReplaceAll(text, "'", ""), nil
}

func (n *Numeral) integerSuffix(s string) bool {
	for s != "" {
		width := 1
		sized := n.Longs > 0 || n.BitInt
		c := s[0] | 0x20
		switch {
		case c == 'u' && !n.Unsigned:
			n.Unsigned = true
		case c == 'l' && !sized:
			if len(s) > 1 && s[1] == s[0] {
				width = 2
			}
			n.Longs = uint8(width)
		case (strings.HasPrefix(s, "wb") || strings.HasPrefix(s, "WB")) && !sized:
			n.BitInt, width = true, 2
		case (c == 'i' || c == 'j') && !n.Imaginary:
			n.Imaginary = true
		default:
			return false
		}
		s = s[width:]
	}
	return true
}

// parseFloat continues after the integer part, text[start:end].
func parseFloat(n Numeral, text string, start, end int) (Numeral, error) {
	n.IsFloat = true
	if text[end] == '.' {
		end = skipDigits(text, end+1, n.Base)
		if end == start+1 {
			return n, errors.New("floating constant has no digits")
		}
	}
	if end < len(text) && text[end]|0x20 == exponentLetter(n.Base) {
		digits := end + 1
		if digits < len(text) && (text[digits] == '+' || text[digits] == '-') {
			digits++
		}
		end = skipDigits(text, digits, 10)
		if end == digits {
			return n, errors.New("exponent has no digits")
		}
	} else if n.Base == 16 {
		return n, errors.New("hexadecimal floating constant requires an exponent")
	}
	n.Digits = text[:end]
	suffix := strings.Trim(text[end:], "ijIJ")
	letters := len(text) - end - len(suffix)
	n.Imaginary = letters > 0
	known := letters <= 1
	switch strings.ToLower(suffix) {
	case "", "d":
	case "f":
		n.Float = SuffixF
	case "l":
		n.Float = SuffixL
	case "f16":
		n.Float = SuffixF16
	case "f32":
		n.Float = SuffixF32
	case "f64":
		n.Float = SuffixF64
	case "f128", "q":
		n.Float = SuffixF128
	case "f32x":
		n.Float = SuffixF32x
	case "f64x", "w":
		n.Float = SuffixF64x
	case "df", "dd", "dl":
		return n, errors.New("decimal floating constants are not supported")
	default:
		known = false
	}
	if !known {
		return n, fmt.Errorf("invalid suffix '%s' on floating constant", text[end:])
	}
	return n, nil
}

func exponentLetter(base uint8) byte {
	if base == 16 {
		return 'p'
	}
	return 'e'
}

func skipDigits(text string, i int, base uint8) int {
	for i < len(text) && digitValue(text[i]) < base {
		i++
	}
	return i
}

// digitValue returns 16 for anything but a hexadecimal digit.
func digitValue(c byte) uint8 {
	switch {
	case c-'0' < 10:
		return c - '0'
	case (c|0x20)-'a' < 6:
		return (c | 0x20) - 'a' + 10
	}
	return 16
}
