package diag

import (
	"slices"
	"strings"
	"testing"

	"gob/compiler/source"
)

// reporterFor returns a reporter on one file, and a function that finds text in it.
func reporterFor(t *testing.T, text string, options Options) (*Reporter, func(string) source.Pos) {
	set := &source.Set{}
	file, err := set.Add("a.c", []byte(text), false)
	if err != nil {
		t.Fatal(err)
	}
	positions := source.NewMap(set, false)
	positions.Enter(file, source.NoPos)
	return NewReporter(positions, options), func(part string) source.Pos {
		return file.Base + source.Pos(strings.Index(text, part))
	}
}

func TestRender(t *testing.T) {
	r, at := reporterFor(t, strings.Repeat("\n", 300)+"int first;\n\tf(\"世\x1b\", left + \"a b\");\n", Options{})
	r.Errorf(at("+"), "bad %s", "operands").Range(at("left"), at("left")).Range(at(`"a b"`),
		at(`"a b"`)).Suggest("lift")
	r.Warnf(Overflow, at("first"), "earlier").Notef(source.NoPos, "nowhere")
	want := `a.c:301:5: warning: earlier [-Woverflow]
  301 | int first;
      |     ^~~~~
note: nowhere
a.c:302:17: error: bad operands; did you mean 'lift'?
  302 |         f("世�", left + "a b");
      |                  ~~~~ ^ ~~~~~
`
	got := Render(r.Diagnostics(), false)
	if got != want {
		t.Errorf("got\n%swant\n%s", got, want)
	}
	got = Render(r.Diagnostics(), true)
	if !strings.Contains(got, "\x1b[1;31merror: \x1b[0m") {
		t.Errorf("no colour in %q", got)
	}
}

func TestLongLinesAreCut(t *testing.T) {
	r, at := reporterFor(t, strings.Repeat("1,", 5000)+"here"+strings.Repeat(",1", 5000), Options{})
	r.Errorf(at("here"), "x")
	d := r.Diagnostics()[0]
	if d.Column != 10001 || len(d.Excerpt) != maxExcerpt || !strings.HasPrefix(d.Excerpt[d.Caret:], "here") {
		t.Errorf("%+v", d)
	}
}

func TestFlags(t *testing.T) {
	for flags, want := range map[string]Severity{
		"":                                   ignored,
		"all":                                SeverityWarning,
		"unused error":                       SeverityError,
		"no-unused-variable all":             ignored,
		"unused-variable no-unused":          SeverityWarning,
		"all no-unused":                      ignored,
		"error=unused-variable":              SeverityError,
		"all no-error=unused-variable error": SeverityWarning,
		"no-error=unused-variable":           ignored,
	} {
		var options Options
		for flag := range strings.FieldsSeq(flags) {
			options.Set(flag)
		}
		got := options.severity(UnusedVariable)
		if got != want {
			t.Errorf("%q: got %v, want %v", flags, got, want)
		}
	}
}

// The parser reports an unused variable long after the preprocessor has passed the pragmas round it.
func TestPragmasApplyByPosition(t *testing.T) {
	r, at := reporterFor(t, "before push inside pop after", Options{})
	r.Pragma(at("push"), "push", "")
	r.Pragma(at("push"), "warning", "unused-variable")
	r.Pragma(at("pop"), "pop", "")
	for _, word := range []string{"after", "inside", "before"} {
		r.Warnf(UnusedVariable, at(word), "%s", word)
	}
	list := r.Diagnostics()
	if len(list) != 1 || list[0].Message != "inside" {
		t.Errorf("%+v", list)
	}
}

func TestErrorLimit(t *testing.T) {
	r, at := reporterFor(t, "x", Options{MaxErrors: 2})
	for range 5 {
		r.Errorf(at("x"), "again")
	}
	if !r.Stopped() || len(r.Diagnostics()) != 2 {
		t.Errorf("%+v", r.Diagnostics())
	}
}

func TestClosest(t *testing.T) {
	candidates := []string{"printf", "sprintf", "count", "cound", "i", "size"}
	for name, want := range map[string]string{
		"pirntf": "printf", "counx": "cound", "SIZE": "size", "j": "", "unrelated": "",
	} {
		got := Closest(name, slices.Values(candidates))
		if got != want {
			t.Errorf("%s: got %q, want %q", name, got, want)
		}
	}
}
