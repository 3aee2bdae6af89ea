package config

import (
	"fmt"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/txtar"
)

func TestLimits(t *testing.T) {
	doubling := func(first, next string) string {
		text := "local.x60\nx0 = " + first
		for i := range 60 {
			text += fmt.Sprintf("\nx%d = "+next, i+1, i)
		}
		return text
	}
	const tooLarge = "Build.hcl:2:5: error: this value is larger than the limit of 64 MiB"
	const nested = "[for a in local.n : [for b in local.n : [for c in local.n : 1 if false]]]\nn = range(1000)"
	for _, c := range []struct{ expression, want string }{
		{strings.Repeat("(", 20_000), "Build.hcl:2:10004: error: this is nested more than 10000 deep"},
		{strings.Repeat("! ", 20_000) + "true", "Build.hcl:2:20003: error: this is nested more than 10000 deep"},
		{doubling(`indent(9000000, "\n")`, "[local.x%d, local.x%[2]d]"), "6:6: error: this value is larger"},
		{doubling(`format("%9999999s", "")`, `"${local.x%d}${local.x%[2]d}"`), "6:6: error: this value is larger"},
		{`indent(99999999999, "a\nb")`, tooLarge},
		{"setproduct(range(1000), range(1000), range(1000))", tooLarge},
		{`replace(format("%60000s", ""), " ", format("%60000s", ""))`, tooLarge},
		{`join(format("%6000000s", ""), range(1000))`, tooLarge},
		{`join([format("%6000000s", ""), range(1000)]...)`, tooLarge},
		{`format("%999999999s%999999999s", "a", "b")`, tooLarge},
		{`format("%.999999999f", 1)`, tooLarge},
		{`format(replace(format("%999s", ""), " ", "%[1]s"), format("%999999s", ""))`, tooLarge},
		{`formatlist("%s%s", range(1000), format("%999999s", ""))`, tooLarge},
		{`regexreplace(format("%60000s", ""), ".", format("%60000s", ""))`, tooLarge},
		{`split("", format("%9000000s", ""))`, tooLarge},
		{`[for a in [format("%999999s", "")] : [for i in range(1000) : a]]`, "2:42: error: this value is larger"},
		{`jsondecode(replace(format("%9999s", ""), " ", "["))`, "2:5: error: this JSON is nested more than 100 deep"},
		{`parseint(format("%010001d", 1), 10)`, "2:5: error: this number has more than 10000 digits"},
		{`format("%d", 1e99999999)`, "2:5: error: this number has more than 10000 digits"},
		{`formatlist("%s%f", "a", ["1e-99999999"])`, "2:5: error: this number has more than 10000 digits"},
		{`jsondecode("[1e99999999]")`, "2:5: error: this number has more than 10000 digits"},
		{doubling("10", "local.x%d * local.x%[2]d"), "error: this number has more than 10000 digits"},
		{nested, "error: this for, with those around it, goes round more than 1000000 times"},
		{`[for a in range(1000) : [for b in range(900) : length(range(1000))]]`, "handle more than 1024 MiB"},
		{`[for i in range(60) : [for j in [i] : format("%9999999s", j) == ""]]`, "more than 512 MiB of text in all"},
		{
			`glob("` + strings.Repeat("{a,b}", 40) + `")`,
			"the braces of this pattern have more than 10000 combinations",
		},
	} {
		got := outcome("locals {\nx = " + c.expression + "\n}\nlibrary \"a\" { flags = local.x }\n")
		if !strings.Contains(got, c.want) {
			t.Errorf("%.50s:\n got %.300s\nwant %s", c.expression, got, c.want)
		}
	}
}

// Loops that might seem to pass the limit, but do not, and long lists keep their meaning.
func TestBelowTheLimits(t *testing.T) {
	const square = `flatten([for a in range(200) : [for b in range(200) : "${a}-${b % 100}"]])`
	for expression, want := range map[string]int{
		"[for a in local.n : [for b in local.n : [for c in local.n : c] if b == 0] if a == 0]": 1000,
		"[for a in local.n : [for b in range(2) : a + b == 0 ? [for c in local.n : c] : []]]":  1000,
		"[for a in local.n : [for b in range(a == 0 ? 900 : 0) : [for c in range(3) : c]]]":    2700,
		"distinct(" + square + ")":      20_000,
		"sort(compact(" + square + "))": 40_000,
	} {
		locals := "locals {\nn = range(1000)\nx = length(flatten(" + expression + "))\n}\n"
		got := outcome(locals + `library "a" { defines = { X = local.x } }`)
		if !strings.Contains(got, fmt.Sprintf("-DX=%d ", want)) {
			t.Errorf("%s: got %s, want %d", expression, got, want)
		}
	}
}

// FuzzBuildFile evaluates any text, and requires that laying it out changes no target.
func FuzzBuildFile(f *testing.F) {
	for _, path := range []string{"testdata/meanings.txtar", "testdata/mistakes.txtar"} {
		archive, err := txtar.ParseFile(path)
		if err != nil {
			f.Fatal(err)
		}
		for _, file := range archive.Files {
			source, _, _ := strings.Cut(string(file.Data), "=>\n")
			f.Add(source)
		}
	}
	f.Fuzz(func(t *testing.T, source string) {
		source = "#\n" + source // not a line of variables
		before := outcome(source)
		formatted, err := Format(FileName, []byte(source))
		if err != nil || strings.Contains(before, "error: ") {
			return
		}
		after := outcome(string(formatted))
		if after != before {
			t.Fatalf("%q gives\n%s\nand %q gives\n%s", source, before, formatted, after)
		}
	})
}
