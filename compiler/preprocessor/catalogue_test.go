package preprocessor

import (
	"fmt"
	"math/rand/v2"
	"path"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/txtar"

	"gob/compiler/target"
)

// listedMemory can list its folders, but for a few, and counts its reads.
type listedMemory struct {
	memory
	reads *int
}

func (m listedMemory) ReadFile(name string) ([]byte, error) {
	*m.reads++
	return m.memory.ReadFile(name)
}

func (m listedMemory) Names(folder string) (names []string, ok bool) {
	for name := range m.memory {
		rest, inside := strings.CutPrefix(name, path.Clean(folder)+"/")
		if inside {
			first, _, _ := strings.Cut(rest, "/")
			names = append(names, first)
		}
	}
	return names, !strings.HasSuffix(folder, "77/")
}

// A long search path finds the same files through its catalogue as folder by folder, and as gcc does.
func TestCatalogueAgreesWithSearching(t *testing.T) {
	var names []string
	for _, folder := range []string{"", "sub/", "sub/deep/", "Sub/", "é/"} {
		for _, name := range []string{"a.h", "A.h", "b.h", "ü.h", ".h"} {
			names = append(names, folder+name)
		}
	}
	for seed := range uint64(8) {
		random := rand.New(rand.NewPCG(seed, 0))
		options := Options{Settings: Settings{Target: target.Of(target.AMD64, target.Linux)}}
		args := []string{"-w", "-E", "-P", "main.c"}
		files := memory{}
		archive := &txtar.Archive{}
		add := func(name, text string) {
			files[name] = []byte(text)
			archive.Files = append(archive.Files, txtar.File{Name: name, Data: files[name]})
		}
		for i := range longSearch + 30 {
			folder := fmt.Sprint("d", i)
			options.IncludeDirs = append(options.IncludeDirs, folder)
			args = append(args, "-I"+folder)
			if random.IntN(4) == 0 {
				name := names[random.IntN(len(names))]
				const header = "%s\n#if __has_include_next(<%s>)\n#include_next <%[2]s>\n#endif\n"
				add(folder+"/"+name, fmt.Sprintf(header, folder, name))
			}
		}
		var main strings.Builder
		for _, name := range names {
			doubled := strings.Replace(name, "/", "//", 1)
			for _, spelled := range []string{"<" + name + ">", `"./` + name + `"`, `"` + doubled + `"`} {
				fmt.Fprintf(&main, "#if __has_include(%s)\n#include %[1]s\n#endif\nnext\n", spelled)
			}
		}
		add("main.c", main.String())
		dir := t.TempDir()
		err := txtar.Write(archive, dir)
		if err != nil {
			t.Fatal(err)
		}
		want := listing(gcc(t, dir, args...), false)
		reads := 0
		for _, reader := range []FileReader{files, listedMemory{files, &reads}} {
			output, diagnostics := text(NewSession(Features{}, true), "main.c", options, reader, TextOptions{})
			if diagnostics != "" {
				t.Fatal(diagnostics)
			}
			compareLists(t, listing(output, false), want)
		}
		if reads > len(names)*longSearch {
			t.Errorf("seed %d: %d reads, as if nothing were listed", seed, reads)
		}
	}
}
