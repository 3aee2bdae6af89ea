package token

import "strings"

// UserSuffix returns the ud-suffix of a Char or String token, which is empty if it has none ([lex.ext]).
// AppendString and CharValue ignore it.
func (t *Table) UserSuffix(tok Token) string {
	text := t.literals.text(tok.Value)
	return text[strings.LastIndexAny(text, `"'`)+1:]
}

// CXXNumber decodes a Number token of C++, and splits off its ud-suffix, if any. A constant such as 2i has both
// readings: it is Imaginary, as GNU has it, unless a literal operator for its suffix is visible.
func (t *Table) CXXNumber(tok Token) (n Numeral, suffix string, err error) {
	text := t.Spelling(tok)
	n, err = ParseNumber(text)
	if n.Digits == "" || err == nil && !n.Imaginary && !n.BitInt {
		return n, "", err
	}
	suffix = strings.ReplaceAll(text, "'", "")[len(n.Digits):]
	if err == nil && n.Imaginary {
		return n, suffix, nil
	}
	if strings.ContainsAny(suffix, ".+-") {
		return n, "", err
	}
	n, err = ParseNumber(n.Digits)
	lower := strings.ToLower(suffix)
	if !n.IsFloat && (lower == "z" || lower == "uz" || lower == "zu") {
		n.Size, n.Unsigned = true, lower != "z"
		return n, "", err
	}
	return n, suffix, err
}
