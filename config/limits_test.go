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
	for expression, want := range map[string]string{
		strings.Repeat("(", 20_000):                                    "Build.hcl:2:10004: error: this is nested more than 10000 deep",
		strings.Repeat("! ", 20_000) + "true":                          "Build.hcl:2:20003: error: this is nested more than 10000 deep",
		doubling(`indent(9000000, "\n")`, "[local.x%d, local.x%[2]d]"): "Build.hcl:6:6: error: this value is larger than the limit of 64 MiB",
		`indent(99999999999, "a\nb")`:                                  "Build.hcl:2:5: error: this value is larger than the limit of 64 MiB",
		"setproduct(range(1000), range(1000), range(1000))":            "Build.hcl:2:5: error: this value is larger than the limit of 64 MiB",
		`glob("` + strings.Repeat("{a,b}", 40) + `")`:                  "the braces of this pattern have more than 10000 combinations",
	} {
		if got := outcome("locals {\nx = " + expression + "\n}\nlibrary \"a\" { flags = local.x }\n"); !strings.Contains(got, want) {
			t.Errorf("%.50s:\n got %.300s\nwant %s", expression, got, want)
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
		if after := outcome(string(formatted)); after != before {
			t.Fatalf("%q gives\n%s\nand %q gives\n%s", source, before, formatted, after)
		}
	})
}
