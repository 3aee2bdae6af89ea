package config

import (
	"errors"
	"flag"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/bmatcuk/doublestar/v4"
	"github.com/hashicorp/hcl/v2/hclsyntax"
	"github.com/hashicorp/hcl/v2/hclwrite"
	"github.com/rogpeppe/go-internal/txtar"
	"pgregory.net/rapid"

	"gob/internal/secret"
)

var update = flag.Bool("update", false, "rewrite what testdata expects")

// memory is a project's files, and a platform on which only <stdio.h> and zlib 1.3 exist.
type memory struct{ fstest.MapFS }

func newMemory(buildFile string) memory {
	m := memory{fstest.MapFS{FileName: {Data: []byte(buildFile)}}}
	for name := range strings.FieldsSeq("main.c util.c notes.txt src/a.c src/b.c src/old/c.c src/arch/neon.S " +
		"src/arch/sse.c include/x.h odd[1].c e\u0301.c") {
		m.MapFS[name] = &fstest.MapFile{}
	}
	return m
}

func (m memory) IsFile(path string) bool { return m.MapFS[path] != nil }
func (memory) Getenv(string) string      { return "" }

func (memory) Secrets() *secret.Set { return nil }

func (memory) Fetch(Download) (string, error) { return "", errors.New("no network") }

func (m memory) Glob(dir, pattern string) ([]string, error) {
	sub, err := fs.Sub(m.MapFS, dir)
	if err != nil {
		return nil, nil
	}
	matches, err := doublestar.Glob(sub, pattern, doublestar.WithFilesOnly())
	slices.Sort(matches)
	return matches, err
}

func (memory) Check(checks []Check) ([]int64, error) {
	return Mapped(checks, func(c Check) int64 { return int64(strings.Count(c.Source, "<stdio.h>")) }), nil
}

func (memory) Convert(*Conversion) (*Converted, error) { return nil, errors.ErrUnsupported }

func (memory) Package(name, _ string) (*PackageInfo, error) {
	if name != "zlib" {
		return nil, errors.New("no such package")
	}
	return &PackageInfo{Name: name, Version: "1.3"}, nil
}

// outcome is the error report for a build file, or else its targets on arm64.
// A first line such as "# --var a=1 b=2" gives variables.
func outcome(buildFile string) string {
	vars := map[string]string{}
	line, ok := strings.CutPrefix(strings.SplitN(buildFile, "\n", 2)[0], "# --var ")
	if ok {
		for setting := range strings.FieldsSeq(line) {
			name, value, _ := strings.Cut(setting, "=")
			vars[name] = value
		}
	}
	host := newMemory(buildFile)
	project, err := Load(host, vars)
	if err != nil {
		return err.Error() + "\n"
	}
	variant, err := project.Evaluate(project.platform("arm64"), Debug, host)
	if err != nil {
		return err.Error() + "\n"
	}
	var out strings.Builder
	for _, t := range variant.Targets {
		settings := t.Base.Merge(t.Public).Merge(t.Own)
		fmt.Fprintln(&out, t, settings.Args(C), slices.Concat(settings.LinkFlags, settings.Libs))
		for _, source := range t.Sources {
			fmt.Fprintf(&out, "  %+q", source.Path)
			if source.Overrides != nil {
				fmt.Fprint(&out, " ", settings.Merge(*source.Overrides).Args(C))
			}
			fmt.Fprintln(&out)
		}
		for _, dep := range slices.Concat(t.Deps, t.Uses) {
			fmt.Fprintln(&out, "  needs", dep.Target)
		}
		if t.Content != nil {
			out.WriteString(*t.Content)
		}
	}
	return out.String()
}

// TestBuildFiles compares the outcome of each file in testdata with the text after its "=>" line.
func TestBuildFiles(t *testing.T) {
	for _, path := range []string{"testdata/meanings.txtar", "testdata/mistakes.txtar"} {
		archive, err := txtar.ParseFile(path)
		if err != nil {
			t.Fatal(err)
		}
		for i, file := range archive.Files {
			source, want, _ := strings.Cut(string(file.Data), "=>\n")
			got := outcome(source)
			if got != want && !*update {
				t.Errorf("%s:\n%s\nwant:\n%s", file.Name, got, want)
			}
			archive.Files[i].Data = []byte(source + "=>\n" + got)
			if !strings.HasPrefix(source, "# --var") &&
				outcome("\uFEFF"+strings.ReplaceAll(source, "\n", "\r\n")) != got {
				t.Errorf("%s: a byte-order mark and CRLF change the outcome", file.Name)
			}
			if !strings.HasPrefix(source, "# --var") && outcome(strings.ReplaceAll(source, "\n", "\r")) != got {
				t.Errorf("%s: CR changes the outcome", file.Name)
			}
		}
		if *update {
			err := os.WriteFile(path, txtar.Format(archive), 0o666)
			if err != nil {
				t.Fatal(err)
			}
		}
	}
}

func TestFillTemplate(t *testing.T) {
	defines := []Define{
		{Name: "YES", Value: "1"}, {Name: "NO", Off: true}, {Name: "ZERO", Value: "0"}, {Name: "NAME", Value: "@YES@"},
	}
	for template, want := range map[string]string{
		"#undef YES\n# undef NO\n#undef ZERO\n#undef OTHER\n": "#define YES 1\n/* # undef NO */\n" +
			"#define ZERO 0\n/* #undef OTHER */\n",
		"#define A @NO@\n#define B \"@NAME@\"\n/* @prose@ */\n": "#define A 0\n#define B \"@YES@\"\n" +
			"/* @prose@ */\n",
		"#cmakedefine YES ${YES}\n#cmakedefine ZERO 1\n#undef YES\n": "#define YES 1\n/* #undef ZERO */\n" +
			"#undef YES\n",
		"#cmakedefine01 YES\n#cmakedefine01 NO\n#cmakedefine01 OTHER\n": "#define YES 1\n#define NO 0\n" +
			"#define OTHER 0\n",
	} {
		got, unknown := fillTemplate(template, defines)
		if got != want || len(unknown) > 0 {
			t.Errorf("%q gave %q and %q, want %q", template, got, unknown, want)
		}
	}
	_, unknown := fillTemplate("#define A @MISSING@\n", defines)
	if !slices.Equal(unknown, []string{"MISSING"}) {
		t.Errorf("unknown names: %q", unknown)
	}
}

// Any bytes that QuoteHCL writes come back as they were.
func TestQuoteHCL(t *testing.T) {
	pieces := rapid.SampledFrom([]string{
		"a", "${", "%{", "$", "%", "{", "}", `"`, `\`, " ", "\t", "\u00e9", "e\u0301", "\u212b", "\xe9",
	})
	rapid.Check(t, func(t *rapid.T) {
		text := strings.Join(rapid.SliceOf(pieces).Draw(t, "text"), "")
		got := outcome(`library "x" { defines = { A = ` + QuoteHCL(text) + " } }\n")
		want := `library "x" [-DA=` + text + " -g] []\n"
		if got != want {
			t.Fatalf("got %q, want %q", got, want)
		}
	})
}

// Reading long lists apart changes neither values nor positions, wherever the list is.
func TestLongLists(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		elements := rapid.SampledFrom([]string{`"a.c", `, "\"b c\",\n  ", `"",`, `"[",`})
		list := "[" + strings.Join(rapid.SliceOfN(elements, longList, 2*longList).Draw(t, "list"), "") +
			rapid.SampledFrom([]string{"]", `"z"]`, `"${1}", "y",]`, "for x in [] : x]", ""}).Draw(t, "end")
		source := []byte(fmt.Sprintf(rapid.SampledFrom([]string{
			"a = %s\n", "/* %s */ a = [1]\n", "a = [<<END\n%s\nEND\n]\n", "/* é */ a = %s\n", "a = b%s\n",
		}).Draw(t, "place"), list))
		show := func(body *hclsyntax.Body, err error) (text string) {
			if body.Attributes["a"] != nil {
				tuple, _ := body.Attributes["a"].Expr.(*hclsyntax.TupleConsExpr)
				for i := 0; tuple != nil && i < len(tuple.Exprs); i++ {
					v, _ := tuple.Exprs[i].Value(nil)
					text += fmt.Sprintf("%#v %#v\n", v, tuple.Exprs[i].Range())
				}
			}
			return text + err.Error()
		}
		got := show(parseBody(source, "f"))
		want := show(parseVerbatim(source, "f"))
		if got != want {
			t.Fatalf("got\n%s\nwant\n%s", got, want)
		}
	})
}

// The manual's examples are well formed, and it lists every function.
func TestManual(t *testing.T) {
	var manual string
	pages, _ := filepath.Glob("../docs/*.md")
	for _, page := range pages {
		text, err := os.ReadFile(page)
		if err != nil {
			t.Fatal(err)
		}
		manual += string(text)
	}
	for _, example := range regexp.MustCompile("(?s)```hcl\n(.*?)```").FindAllStringSubmatch(manual, -1) {
		project := BuiltinsOnly()
		project.host = newMemory(example[1])
		_, err := project.parse(FileName, ".")
		if err != nil {
			t.Error(err)
		}
	}
	for name := range pureFunctions() {
		if !strings.Contains(manual, "`"+name+"`") {
			t.Errorf("the manual does not list %s", name)
		}
	}
}

// The layout is that of HCL's own formatter.
func TestLayout(t *testing.T) {
	var sources []string
	archive, err := txtar.ParseFile("testdata/meanings.txtar")
	paths, globErr := doublestar.FilepathGlob("../examples/**/*.hcl")
	err = errors.Join(err, globErr)
	if err != nil || len(paths) == 0 {
		t.Fatal(err)
	}
	for _, file := range archive.Files {
		source, _, _ := strings.Cut(string(file.Data), "=>\n")
		sources = append(sources, strings.ReplaceAll(source, "END \n", "END\n"))
	}
	for _, path := range paths {
		source, err := os.ReadFile(path)
		if err != nil {
			t.Fatal(err)
		}
		sources = append(sources, string(source))
	}
	for _, source := range append(sources,
		"a=-1 - -b[0]*!c.d # x\nlong=f(g(\n1\n),{k=>v...}) /* y */\n\n\nb \"l\"{}\nc=[for x in[1]:x]\n") {
		untidy := []byte(regexp.MustCompile(`(?m)^ +| +(=) `).ReplaceAllString(source, "$1"))
		got := layOut(untidy)
		want := string(hclwrite.Format(untidy))
		if got != want {
			t.Errorf("got\n%s\nwant\n%s", got, want)
		}
	}
}
