package token

import (
	"fmt"
	"strconv"
	"sync"
	"testing"

	"gob/compiler/diag"
	"gob/compiler/source"
)

func TestInterningIsDenseAndAgreedAmongGoroutines(t *testing.T) {
	const count = 20000
	table := NewTable()
	before := table.NumNames()
	var ids [4][count]Name
	var group sync.WaitGroup
	for worker := range ids {
		group.Go(func() {
			for i := range count {
				ids[worker][i] = table.Intern("a_rather_long_prefix"[:i%20] + strconv.Itoa(i))
			}
		})
	}
	group.Wait()
	if ids[0] != ids[1] || ids[0] != ids[2] || ids[0] != ids[3] || table.NumNames() != before+count {
		t.Fatalf("ids disagree, or there are %d new names", table.NumNames()-before)
	}
	for i, id := range &ids[0] {
		want := "a_rather_long_prefix"[:i%20] + strconv.Itoa(i)
		if table.Text(id) != want {
			t.Fatalf("%q came back as %q", want, table.Text(id))
		}
	}
}

func TestParseNumber(t *testing.T) {
	for text, want := range map[string]Numeral{
		"0":                    {Digits: "0", Base: 8},
		"0755u":                {Digits: "0755", Base: 8, Value: 0o755, Unsigned: true},
		"0XfFllU":              {Digits: "0XfF", Base: 16, Value: 255, Unsigned: true, Longs: 2},
		"0b1'01uwb":            {Digits: "0b101", Base: 2, Value: 5, Unsigned: true, BitInt: true},
		"18446744073709551615": {Digits: "18446744073709551615", Base: 10, Value: 1<<64 - 1},
		"18446744073709551617": {Digits: "18446744073709551617", Base: 10, Value: 1, Overflow: true},
		"09.5e-1fi":            {Digits: "09.5e-1", Base: 10, IsFloat: true, Float: SuffixF, Imaginary: true},
		"0x.8p1F128":           {Digits: "0x.8p1", Base: 16, IsFloat: true, Float: SuffixF128},
		"1e3L":                 {Digits: "1e3", Base: 10, IsFloat: true, Float: SuffixL},
	} {
		got, err := ParseNumber(text)
		if got != want || err != nil {
			t.Errorf("%s: got %+v, %v", text, got, err)
		}
	}
	for text, want := range map[string]string{
		"08":    "invalid digit '8' in octal constant",
		"0x":    "invalid suffix 'x' on integer constant",
		"1lL":   "invalid suffix 'lL' on integer constant",
		"1e+":   "exponent has no digits",
		"0x1.0": "hexadecimal floating constant requires an exponent",
		"1.0u":  "invalid suffix 'u' on floating constant",
		"1'e1":  "digit separator is not between two digits",
	} {
		_, err := ParseNumber(text)
		if fmt.Sprint(err) != want {
			t.Errorf("%s: got %v", text, err)
		}
	}
}

// decode returns a literal's bytes or value, and then its diagnostics.
func decode(spellings ...string) string {
	table := NewTable()
	report := diag.NewReporter(source.NewMap(&source.Set{}, false), diag.Options{})
	var toks []Token
	for _, s := range spellings {
		toks = append(toks, Token{Kind: String, Value: table.Literal([]byte(s))})
	}
	var result string
	s := spellings[0]
	if s[len(s)-1] == '\'' {
		value, _ := table.CharValue(toks[0], LiteralRules{WcharSize: 4}, report)
		result = fmt.Sprint(value)
	} else {
		data, _ := table.AppendString(nil, toks, LiteralRules{WcharSize: 4}, report)
		result = fmt.Sprintf("%x", data)
	}
	for _, d := range report.Diagnostics() {
		result += "; " + d.Message
	}
	return result
}

func TestLiterals(t *testing.T) {
	for _, c := range [][]string{
		{"610a1b00ff5338", `"a\n\e\0\xff\1238"`},
		{"0131", `"\x1"`, `"1"`},
		{"c3a9e9c3a9", "\"é\xe9\\u00e9\""},
		{"e9003dd800de", `"é"`, `u"\U0001F600"`},
		{"ac20000034120000", `L"€\x1234"`},
		{"615c6e", `R"x(a\n)x"`},
		{"71; unknown escape sequence '\\q'", `"\q"`},
		{"00; hex escape sequence out of range", `"\x100"`},
		{"efbfbd; \\ud800 is not a valid universal character", `"\ud800"`},
		{"; cannot concatenate string literals of different encodings", `u""`, `L""`},
		{"97", `'a'`}, {"-1", `'\377'`}, {"8364", `u'€'`}, {"4294967295", `U'\xffffffff'`},
		{"24930; multi-character character constant", `'ab'`},
		{"0; empty character constant", `''`},
	} {
		got := decode(c[1:]...)
		if got != c[0] {
			t.Errorf("%s: got %s, want %s", c[1:], got, c[0])
		}
	}
}
