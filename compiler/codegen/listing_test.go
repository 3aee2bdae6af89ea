package codegen_test

import (
	"flag"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"gob/compiler/codegen"
	"gob/compiler/ir/irtext"
)

var update = flag.Bool("update", false, "rewrite the expected instructions in testdata")

// TestListings compiles the IR in testdata/ARCH, and compares each function's
// instructions with the #> comments that follow it. A file whose name starts
// with debug gets the local allocator, and its first line may name extensions.
func TestListings(t *testing.T) {
	for _, arch := range architectures() {
		paths, err := filepath.Glob(filepath.Join("testdata", arch.name, "*.ir"))
		if err != nil || len(paths) == 0 {
			t.Fatalf("no listings for %s: %v", arch.name, err)
		}
		for _, path := range paths {
			t.Run(path, func(t *testing.T) {
				data, err := os.ReadFile(path)
				if err != nil {
					t.Fatal(err)
				}
				options := codegen.Options{
					Release: !strings.HasPrefix(filepath.Base(path), "debug"), Text: true, Check: true,
				}
				list, ok := strings.CutPrefix(string(data), "# extensions: ")
				if ok {
					options.Extensions, _, _ = strings.Cut(list, "\n")
				}
				got := annotate(t, codegen.NewGenerator(arch.newTarget()), string(data), options)
				switch {
				case *update:
					write(t, ".", path, []byte(got))
				case got != string(data):
					t.Errorf("the instructions differ (-update rewrites them):\n%s", got)
				}
			})
		}
	}
}

// annotate gives text with each function's instructions, or its error, in comments after it.
func annotate(t *testing.T, g *codegen.Generator, text string, options codegen.Options) string {
	text = regexp.MustCompile(`(?m)^#>.*\n`).ReplaceAllString(text, "")
	unit, funcs, err := irtext.Parse(text)
	if err != nil {
		t.Fatal(err)
	}
	parts := strings.SplitAfter(text, "\n}\n")
	for i, f := range funcs {
		_, err := g.Generate(f, options)
		if err != nil {
			parts[i] += "#> error: " + err.Error() + "\n"
			continue
		}
		joined, err := g.Join(codegen.Input{
			Unit: unit, Functions: []codegen.Function{generate(t, g, f, options)}, Options: options,
		})
		if err != nil {
			t.Fatal(err)
		}
		_, body, _ := strings.Cut(string(joined.Text), ".cfi_startproc\n")
		body, _, _ = strings.Cut(body, "\t.cfi_endproc")
		for line := range strings.Lines(body) {
			label, isLabel := strings.CutSuffix(line, ":\n")
			if !strings.HasPrefix(line, "\t.cfi") && (!isLabel || strings.Contains(string(joined.Text), label+"\n") ||
				strings.Contains(string(joined.Text), label+"-")) {
				parts[i] += "#> " + strings.ReplaceAll(strings.Replace(line, "\t", "  ", 1), "\t", " ")
			}
		}
	}
	return strings.Join(parts, "")
}
