package plan

import (
	"errors"
	"fmt"
	"os"
	"path"
	"strings"
	"testing"

	"gob/config"
	"gob/graph"
)

// BenchmarkPlan plans a program of 10,000 sources, named one by one and by a pattern.
func BenchmarkPlan(b *testing.B) {
	b.Chdir(b.TempDir())
	b.Setenv("GOB_CACHE", b.TempDir())
	var quoted []string
	for i := range 10_000 {
		name := fmt.Sprintf("src/folder%d/file%d.c", i/100, i)
		err := errors.Join(os.MkdirAll(path.Dir(name), 0o777), os.WriteFile(name, nil, 0o666))
		if err != nil {
			b.Fatal(err)
		}
		quoted = append(quoted, config.QuoteHCL(name))
	}
	for name, sources := range map[string]string{"listed": strings.Join(quoted, ", "), "pattern": `"src/**/*.c"`} {
		err := os.WriteFile(config.FileName,
			fmt.Appendf(nil, "executable \"app\" {\n  sources = [%s]\n}\n", sources), 0o666)
		if err != nil {
			b.Fatal(err)
		}
		b.Run(name, func(b *testing.B) {
			b.ReportAllocs()
			for b.Loop() {
				build, err := graph.Open(b.Context(), graph.Options{Out: config.OutputDir})
				if err != nil {
					b.Fatal(err)
				}
				_, err = New(b.Context(), build, &Request{Goal: Build, Profile: config.Debug}, nil)
				err = errors.Join(err, build.Close(nil))
				if err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}
