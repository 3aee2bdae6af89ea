package ninja

import (
	"fmt"
	"io/fs"
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"gob/compiler/target"
	"gob/linker/elf"
	"gob/linker/object"
)

func TestSplitChain(t *testing.T) {
	for _, command := range []string{
		`cc -c  a.c`, `cc -DA=\"b\ c\" '-DB="$x"' "a\b\"" ''`, `cc a#b c~ =`, `cc a&&cc '&&' && cc \&\&`,
	} {
		want, err := exec.Command("sh", "-c", `cc() { printf '[%s]' "$@"; echo; }; `+command).Output()
		chain, got := splitChain(command), ""
		for _, c := range chain {
			got += "[" + strings.Join(c.words[1:], "][") + "]\n"
		}
		if err != nil || got != string(want) || joinChain(chain) != command {
			t.Errorf("%s gives %q; the shell gives %q, %v", command, got, want, err)
		}
	}
	for _, command := range []string{
		`cc $x`, `cc "$x"`, "cc `x`", `cc *.c`, `cc > x`, `A=1 cc`, `cc ~`, `cc #`, `cc 'a`, `cc \`,
		`cc && cc || cc`, `cc &&`, `cc &&& cc`, `cc && cc &`, `cc && A=1 cc`, `cc && cc; cc`,
	} {
		got := splitChain(command)
		if got != nil {
			t.Errorf("%s gives %q, but needs the shell", command, got)
		}
	}
}

func check(t testing.TB, errs ...error) {
	t.Helper()
	for _, err := range errs {
		if err != nil {
			t.Fatal(err)
		}
	}
}

// afterRunning describes the files that a command leaves in a folder of samples.
func afterRunning(t *testing.T, run func()) map[string]string {
	t.Chdir(t.TempDir())
	check(t, os.MkdirAll("dir/inner", 0o777), os.Symlink("text", "link"), os.Symlink("nowhere", "dangling"),
		os.Symlink("dir", "to-dir"))
	files := map[string][]byte{
		"text": []byte("text"), "same": []byte("text"), "other": []byte("else"),
		"none.o": elf.WriteObject(&object.File{Arch: target.AMD64}),
	}
	for _, name := range []string{
		"a.o", "dir/a.o", "just-15-bytes.o", "longer-than-the-field.o", "dir/longer-than-the-field.o",
	} {
		files[name] = elf.WriteObject(&object.File{
			Arch:    target.AMD64,
			Symbols: []object.Symbol{{Name: name, Section: object.Absolute, Binding: object.Global}},
		})
	}
	old := time.Unix(1e9, 0)
	for name, data := range files {
		check(t, os.WriteFile(name, data, 0o644), os.Chtimes(name, old, old))
	}
	check(t, os.Chmod("text", 0o751))
	run()
	left := map[string]string{}
	check(t, filepath.Walk(".", func(path string, info fs.FileInfo, err error) error {
		target, _ := os.Readlink(path)
		data, _ := os.ReadFile(path)
		left[path] = fmt.Sprintf("%v %s %q old=%v", info.Mode(), target, data, info.ModTime().Equal(old))
		return err
	}))
	return left
}

func TestHelperLeavesWhatTheProgramsLeave(t *testing.T) {
	const objects = " a.o dir/a.o just-15-bytes.o longer-than-the-field.o dir/longer-than-the-field.o none.o"
	programs := map[string]program{"cmake": cmakeProgram, "rm": rmProgram, "ar": arProgram, "ranlib": ranlibProgram}
	for command, taken := range map[string]bool{
		"rm -f text missing dangling to-dir": true, "rm -f dir": false, "rm text": false, "rm -f -r dir": false,
		"cmake -E rm -f link missing": true, "cmake -E remove text missing": true, "cmake -E rm missing": false,
		"cmake -E touch text new link dangling": true, "cmake -E make_directory dir a/b/c": true,
		"cmake -E make_directory text":       false,
		"cmake -E create_symlink ../x dir/y": true, "cmake -E create_symlink other to-dir": true,
		"cmake -E create_symlink text dir":                                false,
		"cmake -E cmake_symlink_library dir/x.so.1.0 dir/x.so.1 dir/x.so": true,
		"cmake -E cmake_symlink_library text text link":                   true,
		"cmake -E cmake_symlink_library text link link":                   true,
		"cmake -E cmake_symlink_executable dir/x other":                   true,
		"cmake -E copy text .":                                            false,
		"cmake -E copy text to-dir":                                       true, "cmake -E copy link other": true,
		"cmake -E copy text same":       true,
		"cmake -E copy text new/folder": false, "cmake -E copy other link": false, "cmake -E copy missing new": false,
		"cmake -E copy_if_different text same": true, "cmake -E copy_if_different text other": true,
		"cmake -E copy_if_different text dir":    true,
		"ar qc x.a" + objects + " && ranlib x.a": true, "ar csrD dir/x.a" + objects: true, "ar qc x.a none.o": true,
		// GNU ar leaves a stray slash in the padding of a 15-byte name here
		"ar csrDT dir/inner/x.a a.o dir/a.o longer-than-the-field.o": true,
		"ar q x.a a.o": false, "ar qcU x.a a.o": false, "ar qc x.a text": false,
		"ar qc text a.o": false, "ranlib text": false,
	} {
		shell := func() { _ = exec.Command("sh", "-c", command).Run() }
		got := afterRunning(t, func() {
			h, done := helper{isOwnObject: func(path string) bool { return strings.HasSuffix(path, ".o") }}, true
			for _, c := range splitChain(command) {
				done = done && h.run(programs[c.words[0]], c.words[1:])
			}
			if done != taken {
				t.Errorf("%s: taken on: %v", command, done)
			}
		})
		if !taken {
			shell = func() {}
		}
		want := afterRunning(t, shell)
		if !maps.Equal(got, want) {
			maps.DeleteFunc(got, func(path, text string) bool { return want[path] == text })
			t.Errorf("%s leaves other files than the program does: %.300q", command, got)
		}
	}
}
