package config

import (
	"fmt"
	"strings"
)

// QuoteC spells text as a C string literal.
func QuoteC(text string) string {
	out := []byte{'"'}
	for i, c := range []byte(text) {
		switch {
		case c == '"', c == '\\', c == '?' && i > 0 && text[i-1] == '?': // "??" would start a trigraph
			out = append(out, '\\', c)
		case c == '\n':
			out = append(out, `\n`...)
		case c == '\t':
			out = append(out, `\t`...)
		case c < ' ', c == 0x7F:
			out = fmt.Appendf(out, `\%03o`, c)
		default:
			out = append(out, c)
		}
	}
	return string(append(out, '"'))
}

// QuoteHCL spells text as an HCL string that holds no interpolation.
func QuoteHCL(text string) string {
	var out strings.Builder
	for i, c := range []byte(text) {
		switch {
		case c == '"', c == '\\':
			out.WriteString(`\` + string(c))
		case c < ' ', c == 0x7F:
			fmt.Fprintf(&out, `\u%04x`, c)
		case c == '{' && i > 0 && (text[i-1] == '$' || text[i-1] == '%'):
			out.WriteString(text[i-1 : i+1])
		default:
			out.WriteByte(c)
		}
	}
	return `"` + out.String() + `"`
}
