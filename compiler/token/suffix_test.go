package token

import (
	"fmt"
	"testing"
)

func TestSuffixesOfCXXLiterals(t *testing.T) {
	table := NewTable()
	literal := func(kind Kind, text string) Token { return Token{Kind: kind, Value: table.Literal([]byte(text))} }
	for text, want := range map[string]string{
		"1'0ul":   `10 "" unsigned`,
		"1'0_km":  `10 "_km"`,
		"1.5min":  `1.5 "min"`,
		"0x1fs":   `0x1f "s"`,
		"2wb":     `2 "wb"`,
		"2i":      `2 "i" imaginary`,
		"3uz":     `3 "" unsigned size`,
		"09_x":    `invalid digit '9' in octal constant`,
		"1.2.3":   `invalid suffix '.3' on floating constant`,
		"1e+_ten": `exponent has no digits`,
	} {
		n, suffix, err := table.CXXNumber(literal(Number, text))
		got := fmt.Sprintf("%s %q", n.Digits, suffix)
		for i, set := range [...]bool{n.Unsigned, n.Size, n.Imaginary} {
			if set {
				got += [...]string{" unsigned", " size", " imaginary"}[i]
			}
		}
		if err != nil {
			got = err.Error()
		}
		if got != want {
			t.Errorf("%s: got %s, want %s", text, got, want)
		}
	}
	for text, want := range map[string]string{`"a"`: "", `u8"a'b"_s`: "_s", `'"'c`: "c", `R"x(")x"sv`: "sv"} {
		got := table.UserSuffix(literal(String, text))
		if got != want {
			t.Errorf("%s: got the suffix %q, want %q", text, got, want)
		}
	}
}

func TestKeywordsOfCXX(t *testing.T) {
	table := NewTable()
	dialects := [...]Dialect{{}, {Language: CPlusPlus, Year: CXX98, Strict: true}, {Language: CPlusPlus, Year: CXX20}}
	for word, want := range map[string][len(dialects)]Kind{
		"class":      {Ident, KwClass, KwClass},
		"restrict":   {KwRestrict, Ident, Ident},
		"typeof":     {KwTypeof, Ident, KwTypeof},
		"decltype":   {Ident, Ident, KwDecltype},
		"__decltype": {Ident, KwDecltype, KwDecltype},
		"not_eq":     {Ident, NotEq, NotEq},
	} {
		name := table.Intern(word)
		for i, dialect := range dialects {
			tok := Token{Kind: dialect.Keywords().Kind(name), Value: uint32(name)}
			if tok.Kind != want[i] || table.Spelling(tok) != word {
				t.Errorf("%s in %+v is %v, spelled %s", word, dialect, tok.Kind, table.Spelling(tok))
			}
		}
	}
}
