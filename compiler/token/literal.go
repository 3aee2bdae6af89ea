package token

import (
	"encoding/binary"
	"fmt"
	"strings"
	"unicode/utf16"
	"unicode/utf8"

	"gob/compiler/diag"
	"gob/compiler/source"
)

// Encoding is the prefix of a character constant or string literal.
type Encoding uint8

// The encodings.
const (
	Plain     Encoding = iota
	UTF8               // u8
	UTF16              // u
	UTF32              // U
	Wide               // L
	ShortWide          // L, where wchar_t has two bytes
)

// Size returns the size in bytes of one code unit.
func (e Encoding) Size() int {
	return int([...]uint8{Plain: 1, UTF8: 1, UTF16: 2, UTF32: 4, Wide: 4, ShortWide: 2}[e])
}

// forWcharSize returns the encoding that a prefix means where wchar_t has the given size.
func (e Encoding) forWcharSize(size int64) Encoding {
	if e == Wide && size == 2 {
		return ShortWide
	}
	return e
}

// splitPrefix returns a literal's encoding and what follows that prefix.
func splitPrefix(text string) (Encoding, string) {
	switch text[0] {
	case 'L':
		return Wide, text[1:]
	case 'U':
		return UTF32, text[1:]
	case 'u':
		if text[1] == '8' {
			return UTF8, text[2:]
		}
		return UTF16, text[1:]
	}
	return Plain, text
}

// LiteralRules are what a literal's value depends on, apart from its spelling.
type LiteralRules struct {
	Dialect      Dialect
	WcharSize    int64
	UnsignedChar bool
}

// AppendString decodes adjacent String tokens as one literal, and appends its
// little-endian code units to dst, without a terminator. Faults go to r.
func (t *Table) AppendString(dst []byte, toks []Token, rules LiteralRules, r *diag.Reporter) ([]byte, Encoding) {
	d := decoder{out: dst, dialect: rules.Dialect, report: r}
	for _, tok := range toks {
		encoding, _ := splitPrefix(t.literals.text(tok.Value))
		if d.encoding == Plain {
			d.encoding = encoding
		} else if encoding != Plain && encoding != d.encoding {
			r.Errorf(tok.Pos, "cannot concatenate string literals of different encodings")
		}
	}
	d.encoding = d.encoding.forWcharSize(rules.WcharSize)
	for _, tok := range toks {
		d.decode(t.literals.text(tok.Value), tok.Pos)
		if r.Enabled(diag.Trigraphs) {
			warnOfTrigraph(t.literals.text(tok.Value), tok.Pos, r)
		}
	}
	return d.out, d.encoding
}

// warnOfTrigraph looks for one in a string that is not raw. It is still there only if the dialect ignores them.
func warnOfTrigraph(literal string, pos source.Pos, r *diag.Reporter) {
	prefix, rest, _ := strings.Cut(literal, `"`)
	for at := strings.Index(rest, "??"); at >= 0 && at+2 < len(rest); at = strings.Index(rest, "??") {
		if strings.IndexByte("=/'()!<>-", rest[at+2]) >= 0 && !strings.HasSuffix(prefix, "R") {
			r.Warnf(diag.Trigraphs, pos, "'%s' is a trigraph in ISO C before C23, and is ignored here", rest[at:at+3])
			return
		}
		rest = rest[at+1:]
	}
}

// CharValue decodes a Char token. A Plain constant has type int, and its value
// is already extended as the rules say. Others give their code unit, which
// the caller converts to the encoding's type. Faults go to r.
func (t *Table) CharValue(tok Token, rules LiteralRules, r *diag.Reporter) (int64, Encoding) {
	text := t.literals.text(tok.Value)
	encoding, _ := splitPrefix(text)
	if len(text) == 3 && encoding == Plain && text[1] < utf8.RuneSelf {
		return int64(text[1]), Plain
	}
	encoding = encoding.forWcharSize(rules.WcharSize)
	d := decoder{encoding: encoding, dialect: rules.Dialect, report: r}
	d.decode(text, tok.Pos)
	size := encoding.Size()
	count := len(d.out) / size
	switch {
	case count == 0:
		r.Errorf(tok.Pos, "empty character constant")
		return 0, encoding
	case count > 1 && (encoding == UTF8 || encoding == UTF16):
		r.Errorf(tok.Pos, "character constant too long for its type")
	case count > 4 || count > 1 && encoding != Plain:
		r.Warnf(diag.Multichar, tok.Pos, "character constant too long for its type")
	case count > 1:
		r.Warnf(diag.Multichar, tok.Pos, "multi-character character constant")
	}
	if encoding != Plain {
		var last [4]byte
		copy(last[:], d.out[len(d.out)-size:])
		return int64(binary.LittleEndian.Uint32(last[:])), encoding
	}
	if count == 1 && !rules.UnsignedChar {
		return int64(int8(d.out[0])), Plain
	}
	var value int32
	for _, b := range d.out {
		value = value<<8 | int32(b)
	}
	return int64(value), Plain
}

type decoder struct {
	out      []byte
	encoding Encoding
	dialect  Dialect
	report   *diag.Reporter
	pos      source.Pos
}

func (d *decoder) decode(spelling string, pos source.Pos) {
	d.pos = pos
	_, text := splitPrefix(spelling)
	if text[0] == 'R' {
		open := strings.IndexByte(text, '(')
		d.characters(text[open+1 : strings.LastIndexByte(text, ')')])
		return
	}
	text = text[1:strings.LastIndexByte(text, text[0])]
	for {
		run, rest, escaped := strings.Cut(text, `\`)
		d.characters(run)
		if !escaped {
			return
		}
		text = rest[d.escape(rest):]
	}
}

// characters adds source text. Narrow literals take its bytes, whatever their encoding.
func (d *decoder) characters(text string) {
	if d.encoding.Size() == 1 {
		d.out = append(d.out, text...)
		return
	}
	if !utf8.ValidString(text) {
		d.report.Errorf(d.pos, "a wide literal must be written in UTF-8")
	}
	for _, r := range text {
		d.codePoint(r)
	}
}

func (d *decoder) codePoint(r rune) {
	switch {
	case d.encoding.Size() == 1:
		d.out = utf8.AppendRune(d.out, r)
	case d.encoding.Size() == 2 && r > 0xffff:
		high, low := utf16.EncodeRune(r)
		d.unit(uint32(high))
		d.unit(uint32(low))
	default:
		d.unit(uint32(r))
	}
}

func (d *decoder) unit(u uint32) {
	for range d.encoding.Size() {
		d.out = append(d.out, byte(u))
		u >>= 8
	}
}

// escape decodes what follows a backslash, and returns how many bytes that was.
func (d *decoder) escape(text string) int {
	const letters, values = `abefnrtvE\'"?({[%`, "\a\b\x1b\f\n\r\t\v\x1b\\'\"?({[%"
	c := text[0]
	switch {
	case digitValue(c) < 8:
		end := skipDigits(text[:min(3, len(text))], 0, 8)
		d.numeric(text[:end], 8, "octal")
		return end
	case c == 'x':
		end := skipDigits(text, 1, 16)
		if end == 1 {
			d.report.Errorf(d.pos, `\x used with no following hex digits`)
		}
		d.numeric(text[1:end], 16, "hex")
		return end
	case c == 'u' || c == 'U':
		// In a literal, C++ and C23 let one stand for a basic or a control character too.
		r, width, err := universalCharacter(text, d.dialect.Language == CPlusPlus || d.dialect.Std() >= C23)
		if err != nil {
			d.report.Errorf(d.pos, "%v", err)
		}
		d.codePoint(r)
		return width
	}
	i := strings.IndexByte(letters, text[0])
	if i >= 0 {
		if strings.IndexByte("eE({[%", text[0]) >= 0 {
			d.report.Warnf(diag.Pedantic, d.pos, `ISO C does not allow the escape sequence '\%c'`, text[0])
		}
		d.unit(uint32(values[i]))
		return 1
	}
	r, _ := utf8.DecodeRuneInString(text)
	d.report.Warnf(diag.UnknownEscape, d.pos, `unknown escape sequence '\%c'`, r)
	return 0
}

func (d *decoder) numeric(digits string, base uint64, name string) {
	var value uint64
	tooLarge := false
	for i := range len(digits) {
		value = value*base + uint64(digitValue(digits[i]))
		tooLarge = tooLarge || value>>(8*d.encoding.Size()) != 0
	}
	if tooLarge {
		d.report.Warnf(diag.Nonconforming, d.pos, "%s escape sequence out of range", name)
	}
	d.unit(uint32(value))
}

// UniversalCharacter decodes the "uXXXX" or "UXXXXXXXX" that starts text.
func UniversalCharacter(text string) (r rune, width int, err error) {
	return universalCharacter(text, false)
}

func universalCharacter(text string, mayBeBasic bool) (r rune, width int, err error) {
	want := 5
	if text[0] == 'U' {
		want = 9
	}
	width = skipDigits(text[:min(want, len(text))], 1, 16)
	if width < want {
		return utf8.RuneError, width, fmt.Errorf(`incomplete universal character name \%s`, text[:width])
	}
	for i := 1; i < width; i++ {
		r = r<<4 | rune(digitValue(text[i]))
	}
	if !utf8.ValidRune(r) || !mayBeBasic && r < 0xa0 && r != '$' && r != '@' && r != '`' {
		return utf8.RuneError, width, fmt.Errorf(`\%s is not a valid universal character`, text[:width])
	}
	return r, width, nil
}
