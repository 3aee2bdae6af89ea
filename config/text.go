package config

import (
	"strings"
	"unicode/utf8"

	"github.com/zclconf/go-cty/cty"
	"golang.org/x/text/unicode/norm"
)

// cty puts every string into Unicode's composed form and HCL refuses bytes that are not UTF-8, but
// file names and macros must keep their bytes. So inside this package such bytes travel as
// private-use characters, from rawBytes+0x80 on.
const rawBytes = 0x10FE00

func protect(text string) string {
	safe := func(s string) bool { return utf8.ValidString(s) && norm.NFC.IsNormalString(s) }
	if safe(text) {
		return text
	}
	var out strings.Builder
	for line := range strings.Lines(text) {
		if safe(line) {
			out.WriteString(line)
			continue
		}
		for _, b := range []byte(line) {
			if b < utf8.RuneSelf {
				out.WriteByte(b)
			} else {
				out.WriteRune(rawBytes + rune(b))
			}
		}
	}
	return out.String()
}

func restore(text string) string {
	if !strings.Contains(text, string(rune(rawBytes))[:2]) {
		return text
	}
	var out []byte
	for _, r := range text {
		if rawBytes+0x80 <= r && r <= rawBytes+0xFF {
			out = append(out, byte(r-rawBytes))
		} else {
			out = utf8.AppendRune(out, r)
		}
	}
	return string(out)
}

func stringValue(text string) cty.Value { return cty.StringVal(protect(text)) }

func listValue(texts []string) cty.Value {
	values := make([]cty.Value, len(texts))
	for i, text := range texts {
		values[i] = stringValue(text)
	}
	return cty.TupleVal(values)
}
