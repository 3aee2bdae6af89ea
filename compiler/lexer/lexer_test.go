package lexer

import (
	"errors"
	"flag"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"gob/compiler/token"
)

// TestMain seeds the property tests, unless -rapid.seed is given.
func TestMain(m *testing.M) {
	err := flag.Set("rapid.seed", "1")
	if err != nil {
		panic(err)
	}
	m.Run()
}

var (
	gnu17    = token.Dialect{}
	c89      = token.Dialect{Year: token.C89, Strict: true}
	c23      = token.Dialect{Year: token.C23, Strict: true}
	cxx20    = token.Dialect{Language: token.CPlusPlus, Year: 2020}
	assembly = token.Dialect{Language: token.Assembly}
	dialects = []token.Dialect{gnu17, c89, c23, cxx20, assembly}
)

type harness struct {
	Lexer
	names *token.Table
}

func newHarness() *harness {
	return &harness{Lexer: Lexer{Recent: new(RecentNames)}, names: token.NewTable()}
}

func (h *harness) start(d token.Dialect, text string) {
	h.Reset(NewRules(d, h.names), []byte(text), 1)
}

// all returns every token, directives included.
func (h *harness) all(d token.Dialect, text string) []token.Token {
	h.start(d, text)
	var toks []token.Token
	for {
		batch, stop := h.Text(nil)
		toks = append(toks, batch...)
		switch stop {
		case AtEnd:
			return toks
		case AtDirective:
			toks = append(toks, h.Line(nil)...)
		}
	}
}

func (h *harness) spellings(toks []token.Token) (list []string) {
	for _, t := range toks {
		list = append(list, h.names.Spelling(t))
	}
	return list
}

// padding puts a text within reach of the fast path, which leaves the end of a file alone.
var padding = strings.Repeat("\n", 2*window)

func TestTokens(t *testing.T) {
	h := newHarness()
	for _, c := range []struct {
		dialect    token.Dialect
		text, want string
	}{
		{gnu17, "a+++++b<<=c->d...e..f", "a ++ ++ + b <<= c -> d ... e . . f"},
		{
			gnu17, "1e+5 0x1p-2 1.2.3 .5e 0xe+1 1+1 08 1234567890 0",
			"1e+5 0x1p-2 1.2.3 .5e 0xe+1 1 + 1 08 1234567890 0",
		},
		{c89, "0x1p-2 a//**/b <: L'a' u'a' a::b", "0x1p - 2 a / b < : L'a' u 'a' a : : b"},
		{gnu17, "<: :> <% %> a %: %:%: %:%", "<: :> <% %> a %: %:%: %: %"},
		{gnu17, `u8"a" u8'b' L"\"" R"x(")")x"`, `u8"a" u8 'b' L"\"" R"x(")")x"`},
		{c23, `1'000'0 u8'b' R"(a)" a::b`, `1'000'0 u8'b' R "(a)" a :: b`},
		{cxx20, `v<::s> a<=>b p->*q r.*s "a"_x "%"PRId64`, `v < :: s > a <=> b p ->* q r .* s "a"_x "%" PRId64`},
		{gnu17, "caf\\u00e9 café a$b a\u00a0b @ \xe9", "café café a$b a \u00a0 b @ \xe9"},
		{assembly, "mov $FOO,%eax", "mov $ FOO , % eax"},
		{gnu17, "a/*/*/b/\\\n* *\\\n/c// d \\  \ne\nf\f\vg", "a b c f g"},
		{gnu17, "R\"(a\\\nb)\"", "R\"(a\\\nb)\""},
		{
			gnu17, "#include <a//b.h>\n#if __has_include(<c'd>)<1\n#define x <y>",
			"# include <a//b.h> # if __has_include ( <c'd> ) < 1 # define x < y >",
		},
		{
			gnu17, "abcdefgh abcdefghi abcdefghijklmno abcdefghijklmnop abcdefghijklmnopq",
			"abcdefgh abcdefghi abcdefghijklmno abcdefghijklmnop abcdefghijklmnopq",
		},
	} {
		for _, text := range []string{c.text, ";" + padding + c.text + padding} {
			got := strings.TrimPrefix(strings.Join(h.spellings(h.all(c.dialect, text)), " "), "; ")
			if got != c.want {
				t.Errorf("%q\n got %s\nwant %s", text, got, c.want)
			}
		}
	}
}

func TestKeywordsFollowTheDialect(t *testing.T) {
	h := newHarness()
	for dialect, want := range map[token.Dialect][]token.Kind{
		gnu17: {token.KwInline, token.KwInline, token.KwAsm, token.Ident},
		c89:   {token.Ident, token.KwInline, token.Ident, token.Ident},
		c23:   {token.KwInline, token.KwInline, token.Ident, token.KwBool},
	} {
		for i, tok := range h.all(dialect, "inline __inline__ asm bool") {
			if tok.Kind != want[i] {
				t.Errorf("%+v: %s is %v", dialect, h.names.Spelling(tok), tok.Kind)
			}
		}
	}
}

func TestNormalize(t *testing.T) {
	got, _ := Normalize([]byte("\ufeffa\r\nb\rc??=???/"), true)
	if string(got) != "a\nb\nc#?\\" {
		t.Errorf("got %q", got)
	}
	for _, wide := range []string{"\xff\xfei\x00", "\xfe\xff\x00i", "i\x00n\x00", "\x00\x00\xfe\xff"} {
		_, err := Normalize([]byte(wide), false)
		if !errors.Is(err, ErrWideEncoding) {
			t.Errorf("%q: %v", wide, err)
		}
	}
}

func soup(extra ...string) *rapid.Generator[string] {
	const spellings = `a L u8 e p 0 1 12 123456789 . + - < > = : % # & | ! * / /* */ // " ' ( ) ; $
		é \u00e9 long_identifier_name`
	pieces := append(strings.Fields(spellings), " ", "  ", "\t", "\n")
	return rapid.Map(rapid.SliceOfN(rapid.SampledFrom(append(pieces, extra...)), 0, 40), func(s []string) string {
		return strings.Join(s, "")
	})
}

// checkSplices splices between all bytes, which also keeps every token off the fast path.
func (h *harness) checkSplices(t interface{ Fatalf(string, ...any) }, d token.Dialect, text string) {
	var spliced strings.Builder
	for i := range len(text) {
		spliced.WriteString(text[i:i+1] + "\\\n")
	}
	plain, got := h.all(d, ";\n"+text+padding), h.all(d, ";\n"+spliced.String()+padding)
	if !slices.EqualFunc(plain, got, func(a, b token.Token) bool {
		a.Pos = b.Pos
		return a == b
	}) {
		t.Fatalf("%q\nplain   %q\nspliced %q", text, h.spellings(plain), h.spellings(got))
	}
}

func TestSplicesChangeNoToken(t *testing.T) {
	h := newHarness()
	rapid.Check(t, func(t *rapid.T) {
		for range 10 {
			h.checkSplices(t, rapid.SampledFrom([]token.Dialect{gnu17, c23, cxx20, assembly}).Draw(t, "dialect"),
				soup().Draw(t, "text"))
		}
	})
}

// checkSkip compares SkipGroup with finding the same directive among tokens.
func (h *harness) checkSkip(t interface{ Fatalf(string, ...any) }, d token.Dialect, text string) {
	toks := h.all(d, text)
	want := len(text)
	depth := 0
	for i := 1; i < len(toks) && depth >= 0; i++ {
		hash := toks[i-1]
		if hash.Kind == token.Hash && hash.Flags&token.LineStart != 0 && toks[i].Flags&token.LineStart == 0 {
			name := h.names.Spelling(toks[i])
			if slices.Contains([]string{"if", "ifdef", "ifndef"}, name) {
				depth++
			} else if name == "endif" ||
				depth == 0 && slices.Contains([]string{"else", "elif", "elifdef", "elifndef"}, name) {
				depth--
			}
			if depth < 0 {
				want = int(hash.Pos) - 1
			}
		}
	}
	h.start(d, text)
	h.SkipGroup()
	if h.Offset() != want {
		t.Fatalf("%q: stopped at %d, want %d", text, h.Offset(), want)
	}
}

func TestSkipGroupAgreesWithTokens(t *testing.T) {
	h := newHarness()
	rapid.Check(t, func(t *rapid.T) {
		for range 10 {
			text := soup("\n#if ", "\n#endif", "#else", "\n# /**/ elif", "\n%:endif", "\\\n", `R"(`, `)"`).Draw(t,
				"text")
			h.checkSkip(t, rapid.SampledFrom(dialects).Draw(t, "dialect"), text)
		}
	})
}

func TestFingerprint(t *testing.T) {
	for _, c := range []struct {
		a, b string
		same bool
	}{
		{"int a; /* x */\n", "int a; // something longer\n", true},
		{"int a;\n\nint b;\n", "int a; /* c */\n  // d\nint b;\n", true},
		{"/* a\n b */\nint a;", "\n\nint a;", true},
		{"a /* x */ b\r\n", "\ufeffa/*y*/b\n", true},
		{"/* a */\nint a;", "/* a\n */\nint a;", false},
		{"#endif\n", "#endif\n/* a */\n\n// b\n", true},
		{"a\\", "a\\\n", false},
		{"a/**/b", "ab", false},
		{"#line 5 /*\n*/\nx", "#line 5\n\nx", false},
		{"#define A /*\n*/ 1", "#define A\n1", false},
		{"#define A \\//\n1", "#define A \\\n1", false},
		{`"/* a */"`, `"/* b */"`, false},
		{"R\"(\n// a\n)\"", "R\"(\n// b\n)\"", false},
		{"#include <a//b.h>", "#include <a//c.h>", false},
		{"x = 1 //* */ 2", "x = 1 //* */ 3", false},
		{"1'0 '/* a */'", "1'0 '/* b */'", false},
		{"// a??/\nx", "// b\nx", false},
	} {
		same := Fingerprint([]byte(c.a)) == Fingerprint([]byte(c.b))
		if same != c.same {
			t.Errorf("%q and %q: same is %v", c.a, c.b, same)
		}
	}
}

// Whatever bytes are replaced, an unchanged fingerprint must mean unchanged tokens and lines.
func TestFingerprintHidesNoChange(t *testing.T) {
	h := newHarness()
	type placed struct {
		token.Token
		line int
	}
	place := func(d token.Dialect, text string) (list []placed) {
		for _, tok := range h.all(d, text) {
			line := strings.Count(text[:tok.Pos-1], "\n")
			tok.Pos = 0
			list = append(list, placed{tok, line})
		}
		return list
	}
	rapid.Check(t, func(t *rapid.T) {
		a := soup("\\\n", "\\", `R"(`, `)"`, "/* c */", "\n#include <", "// d\n").Draw(t, "text")
		for i := range len(a) {
			for _, edit := range []string{
				a[:i] + "x" + a[i:], a[:i] + a[i+1:], a[:i] + "/**/" + a[i:], a[:i] + "//" + a[i:],
				a[:i] + " " + a[i:],
			} {
				if Fingerprint([]byte(a)) != Fingerprint([]byte(edit)) {
					continue
				}
				for _, d := range dialects {
					if !slices.Equal(place(d, a), place(d, edit)) {
						t.Fatalf("%q and %q differ in %+v", a, edit, d)
					}
				}
			}
		}
	})
}

func FuzzLexer(f *testing.F) {
	f.Add("#if 0\n'a /* \n#else\n1e+\\\n5 R\"(\n#endif\n)\"")
	f.Add("a->b <<= 0x1p3 %:%: \"c\" // d")
	h := newHarness()
	f.Fuzz(func(t *testing.T, text string) {
		Fingerprint([]byte(text))
		if !strings.Contains(text, "<") { // which can start a header name only outside a false branch
			h.checkSkip(t, gnu17, text)
		}
		if !strings.ContainsAny(text, "\\R") {
			h.checkSplices(t, c23, text)
		}
	})
}

func TestPlainlyDifferSeesCodeAndNotComments(t *testing.T) {
	lines := []string{
		"int a; /* it's\n * \"long\" */\n", "// don't /* open\n", "char *s = \"*/ /*\"; /* x */\r\n",
		"\n", "#define A \\\n 1\n", "f(a, 'b');\n",
	}
	rapid.Check(t, func(t *rapid.T) {
		part := rapid.SliceOfN(rapid.SampledFrom(lines), 0, 900)
		before := strings.Join(part.Draw(t, "before"), "")
		after := strings.Join(part.Draw(t, "after"), "") + "/* end */\n"
		differ := func(old, new string) bool {
			return PlainlyDiffer([]byte(before+old+after), []byte(before+new+after))
		}
		if differ("int x; /* one\n*/\n", "int x; /* 'two' \"\n*/ // three\n") || differ("/* a */\n", "\n") {
			t.Fatal("an edit of a comment counts as a change")
		}
		if !differ("int x = 1;\n", "int x = 2;\n") || !differ("int x;\n", "\nint x;\n") {
			t.Fatal("an edit of code is not seen")
		}
	})
}
