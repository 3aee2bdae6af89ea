package importer

import (
	"fmt"
	"os"
	"path/filepath"
	"testing"
)

// BenchmarkTranslate imports libraries of a hundred sources each, and a program for each library.
func BenchmarkTranslate(b *testing.B) {
	for _, sources := range []int{1000, 10000} {
		b.Run(fmt.Sprint(sources), func(b *testing.B) {
			root := b.TempDir()
			var lines []string
			objects := ""
			for i := range sources {
				library, source := i/100, fmt.Sprintf("f%d.c", i)
				if err := os.WriteFile(filepath.Join(root, source), nil, 0o666); err != nil {
					b.Fatal(err)
				}
				lines = append(lines, fmt.Sprintf("cc -O2 -Wall -Iinclude -DLIBRARY=%d -MD -MF f%d.d -c %s", library, i, source))
				if objects += fmt.Sprintf(" f%d.o", i); i%100 == 99 {
					lines = append(lines, fmt.Sprintf("ar rc lib%d.a%s && cc -o app%[1]d f0.o -L. -l%[1]d -lm", library, objects))
					objects = ""
				}
			}
			for b.Loop() {
				build := &Build{}
				for _, line := range lines {
					build.addLine(root, line)
				}
				if _, untranslated, err := build.Translate(root, ""); err != nil || len(untranslated) > 0 {
					b.Fatal(err, untranslated)
				}
			}
		})
	}
}
