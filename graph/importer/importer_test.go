package importer

import (
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"gob/config"
)

// FuzzDatabase takes a whole compilation database, and then a command to put in one.
func FuzzDatabase(f *testing.F) {
	f.Add(`[{"directory": ".", "file": "a.c", "arguments": ["cc", "-DA=\"${x}\"", "-c", "a.c"]}, {"command": ` +
		`"cd . && gcc -I. -c main.c -o CMakeFiles/m.dir/m.o"}]`)
	f.Add(`cc -std=c99 -DF(x)=x -UB -include a.h -x c -c a.c && ar rc liba.a a.o && mv liba.a libb.a && ` +
		`cc main.c -L. -lb -Wl,-rpath,/x,--whole-archive -o app`)
	f.Add(`cc -shared -fPIC a.c -Wl,-soname,liba.so.1 -Wl,--version-script=a.h -o liba.so.1.2 && ` +
		`cc -r a.c -o r.o && cc -static r.o main.c liba.so`)
	f.Add(`cc -D=1 -D1x "-Da;b" a.c`)
	f.Add(`cc @/dev/zero a.c`)
	root := f.TempDir()
	write := func(t testing.TB, name, text string) {
		os.Remove(filepath.Join(root, name)) // ext4 flushes after a truncation
		err := os.WriteFile(filepath.Join(root, name), []byte(text), 0o666)
		if err != nil {
			t.Fatal(err)
		}
	}
	write(f, "a.c", "")
	write(f, "a.h", "")
	write(f, "main.c", "int main() {}")
	f.Fuzz(func(t *testing.T, text string) {
		command, _ := json.Marshal(text)
		for _, database := range []string{text, fmt.Sprintf(`[{"command": %s}]`, command)} {
			write(t, "db.json", database)
			build, err := Read(filepath.Join(root, "db.json"), root)
			if err == nil {
				_, _, err = build.Translate(root, "")
			}
			if err != nil && strings.Contains(err.Error(), config.FileName+":") {
				t.Fatalf("what it wrote does not parse: %v", err)
			}
		}
	})
}

// BenchmarkTranslate imports libraries of a hundred sources each, and a program for each library.
func BenchmarkTranslate(b *testing.B) {
	for _, sources := range []int{1000, 10000} {
		b.Run(fmt.Sprint(sources), func(b *testing.B) {
			root := b.TempDir()
			var lines []string
			objects := ""
			for i := range sources {
				library, source := i/100, fmt.Sprintf("f%d.c", i)
				err := os.WriteFile(filepath.Join(root, source), nil, 0o666)
				if err != nil {
					b.Fatal(err)
				}
				lines = append(lines,
					fmt.Sprintf("cc -O2 -Wall -Iinclude -DLIBRARY=%d -MD -MF f%d.d -c %s", library, i, source))
				objects += fmt.Sprintf(" f%d.o", i)
				if i%100 == 99 {
					lines = append(lines,
						fmt.Sprintf("ar rc lib%d.a%s && cc -o app%[1]d f0.o -L. -l%[1]d -lm", library, objects))
					objects = ""
				}
			}
			for b.Loop() {
				build := &Build{}
				for _, line := range lines {
					build.addLine(root, line)
				}
				_, untranslated, err := build.Translate(root, "")
				if err != nil || len(untranslated) > 0 {
					b.Fatal(err, untranslated)
				}
			}
		})
	}
}
