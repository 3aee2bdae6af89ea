package syntax

import (
	"flag"
	"os"
	"reflect"
	"strings"
	"testing"

	"gob/compiler/token"
)

var update = flag.Bool("update", false, "rewrite the expected results in testdata")

// prelude declares the names that the cases use.
const prelude = `
	struct T { typedef int type; static int value; template<int> int get(); };
	struct U {};
	template<class...> struct X { typedef int type; static int value; };
	template<class...> concept C = true;
	template<class...> int tf();
	template<class...> int tv;
	int a, b, c, d, f();
	namespace ns { template<class> struct Y; int n; }
`

// parseCase parses everything in text, after the prelude, and returns its trees or its error.
func parseCase(t *testing.T, text string) (result string, u *unit) {
	var decls []*Decl
	err := catch(func() {
		u = newUnit("namespace {"+prelude+"}"+text, cxx23)
		_, start := u.members(3, u.global, 0)
		u.asked = nil
		decls, _ = u.members(start, u.global, 0)
		asked := u.asked
		checkSkimming(t, u)
		u.members(start, u.global, 0)
		u.asked = asked
	})
	if err != nil {
		return "error: " + err.Message, u
	}
	return printer{u}.items(reflect.ValueOf(decls)), u
}

// parseStatements is parseCase for a function's body.
func parseStatements(t *testing.T, text string) (result string, u *unit) {
	result, u = parseCase(t, "void g() {"+text+"}")
	inner, parsed := strings.CutPrefix(result, "(Declare void [(g [(Function)] Body=(Block [")
	if parsed {
		result = strings.TrimSuffix(inner, "]))])")
	}
	return result, u
}

// checkTable checks a file in which each case is one line, and the indented line after it is its result.
func checkTable(t *testing.T, path string, run func(text string) string) {
	data, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	var got strings.Builder
	for line := range strings.Lines(string(data)) {
		switch line[0] {
		case '\t':
		case '#', '\n':
			got.WriteString(line)
		default:
			entry := line + "\t" + run(line) + "\n"
			got.WriteString(entry)
			if !*update && !strings.Contains("\n"+string(data), "\n"+entry) {
				t.Errorf("%s: got\n%s", path, entry)
			}
		}
	}
	if *update {
		err = os.WriteFile(path, []byte(got.String()), 0o666)
		if err != nil {
			t.Fatal(err)
		}
	}
}

func TestDeclarations(t *testing.T) {
	checkTable(t, "testdata/declarations.txt", func(text string) string {
		result, _ := parseCase(t, text)
		return result
	})
}

func TestStatements(t *testing.T) {
	checkTable(t, "testdata/statements.txt", func(text string) string {
		result, _ := parseStatements(t, text)
		return result
	})
}

func TestOutlines(t *testing.T) {
	checkTable(t, "testdata/outlines.txt", func(text string) string {
		u := newUnit(text, cxx23)
		var outlines []*Outline
		u.outlined = func(o *Outline, _ Scope) { outlines = append(outlines, o) }
		u.members(1, u.global, 0)
		return strings.ReplaceAll(printer{u}.items(reflect.ValueOf(outlines)), "Declaration ", "")
	})
}

func TestAsksOnlyWhatItMust(t *testing.T) {
	for text, want := range map[string]string{
		"f(a, b); f(a + 1); a = b < c; ns::Y<T> y; const T &r = a; a.b < c; (T)a; sizeof(T);": "Y",
		"X<X<T *>, const U> x = static_cast<X<T>>(new X<U>); while (a && b) f();":             "X X",
		"(T)-a; a * b; f(a); a.get<0>();":                                                     "T a f .get",
	} {
		_, u := parseStatements(t, text)
		got := strings.Join(u.asked, " ")
		if got != want {
			t.Errorf("%s: asked about %q, want %q", text, got, want)
		}
	}
}

func TestALongPieceKnowsItsOwnNames(t *testing.T) {
	filler := strings.Repeat("int, int x, ", 2*fewLocals)
	got, _ := parseCase(t, "void g("+filler+"void (*)(int U), int T, int (&y)[(T) - (U) - 1]);")
	if !strings.Contains(got, "((Paren T) - (Cast (Prefix - 1) ‹U›))") {
		t.Errorf("got %s", got)
	}
}

func TestPragmasAreSetAside(t *testing.T) {
	names := token.NewTable()
	tokens := lex("a ; pack ( 1 ) ; { b }", names, cxx23)
	tokens[1].Kind, tokens[6].Kind = token.Pragma, token.PragmaEnd
	p := NewParser(tokens, names, cxx23, nil)
	if p.Text(1, p.eof) != "a { b }" || p.Match(2) != 4 || p.Match(4) != 2 {
		t.Errorf("the tokens are %q, and { matches %d", p.Text(1, p.eof), p.Match(2))
	}
	if len(p.Pragmas) != 1 || p.Pragmas[0].At != 2 || len(p.Pragmas[0].Tokens) != 4 {
		t.Errorf("the pragmas are %+v", p.Pragmas)
	}
}

// interrupter parses other pieces, one of them in vain, before each answer.
type interrupter struct {
	*table
	interrupt func()
}

func (s interrupter) Classify(n *Name) Category {
	s.interrupt()
	return s.table.Classify(n)
}

func TestAScopeMayUseTheParser(t *testing.T) {
	u := newUnit("template<class...> struct X; int v = f(1, X<int, X<2>>(), 3); int w = f(4, X<5>(), 6 7);", cxx23)
	first := u.Outline(1, u.global, 0)
	u.declaration(u.Declaration(first, u.global), u.global)
	v := u.Outline(first.End, u.global, 0)
	failures := 0
	scope := interrupter{u.global, func() {
		if catch(func() { u.Declaration(u.Outline(v.End, u.global, 0), u.global) }) != nil {
			failures++
		}
	}}
	got := printer{u}.show(u.Declaration(v, scope).Declarators[0].Init.Expr)
	if got != "(Call f [1, (Call X<‹int›, X<2>>), 3])" || failures != 2 {
		t.Errorf("got %s after %d interruptions", got, failures)
	}
}

func TestNesting(t *testing.T) {
	const tooDeep = "error: this is nested more than 1024 levels deep"
	// Each of these would take 2^100 steps if every reading of every level were tried.
	for _, form := range []string{
		"a = X<T(@)>::value", "a = tv<int(@)>", "a = sizeof(T(@))", "a = (T(@))", "a = (int(@)) + 1", "T(@)",
		"a = unknown<@", "a = decltype(@)(1)", "a = tv<typename X<@>::type(1)>", "a = (@)", "a = {@}", "a = -@",
		"a = b ? c : @", "a = (X<@>::value * 2)", "a = new T(@)", "a = requires { +@; }", "a = [x = @] {}",
	} {
		statement, form, found := strings.Cut(form, "= ")
		if found {
			statement += "= "
		} else {
			statement, form = "", statement
		}
		before, after, _ := strings.Cut(form, "@")
		for depth, wantsError := range map[int]bool{100: false, 5000: true} {
			text := statement + strings.Repeat(before, depth) + "1" + strings.Repeat(after, depth) + ";"
			got, _ := parseStatements(t, text)
			if strings.HasPrefix(got, "error") != wantsError || wantsError && got != tooDeep {
				t.Errorf("%s, %d deep: %.100s", form, depth, got)
			}
		}
	}
}
