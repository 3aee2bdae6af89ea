package tests

import (
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/txtar"
)

// diagnose compiles a source, whose first line may give flags, and returns what is said and whether it is accepted.
func diagnose(t *testing.T, compiler []string, name, source string) (messages string, ok bool) {
	in := scratch(t)
	write(t, in(name), source)
	firstLine, _, _ := strings.Cut(source, "\n")
	flags, hasFlags := strings.CutPrefix(firstLine, "// flags:")
	args := slices.Concat(compiler[1:], []string{"-std=c++20", "-c", name})
	if hasFlags {
		args = append(args, strings.Fields(flags)...)
	}
	command := exec.CommandContext(t.Context(), compiler[0], args...)
	command.Dir = in(".")
	output, err := command.CombinedOutput()
	return string(output), err == nil
}

func gobCXX() []string { return []string{gob, "c++"} }

// TestCXXDiagnostics compiles each NAME.cc of the archives in cxx/diagnostics. gob must say what NAME.out holds, or
// nothing if there is none, and must accept just what g++ does.
func TestCXXDiagnostics(t *testing.T) {
	t.Parallel()
	paths, _ := filepath.Glob("cxx/diagnostics/*.txtar")
	if len(paths) == 0 {
		t.Fatal("no archives found")
	}
	for _, path := range paths {
		t.Run(strings.TrimSuffix(filepath.Base(path), ".txtar"), func(t *testing.T) {
			t.Parallel()
			checkDiagnostics(t, path)
		})
	}
}

var warningFlag = regexp.MustCompile(`\[-W[a-z-]+`)

func checkDiagnostics(t *testing.T, path string) {
	archive := txtar.Parse([]byte(read(t, path)))
	expected := map[string]string{}
	for _, file := range archive.Files {
		expected[file.Name] = string(file.Data)
	}
	var files []txtar.File
	for _, file := range archive.Files {
		stem, isSource := strings.CutSuffix(file.Name, ".cc")
		if !isSource {
			continue
		}
		got, ok := diagnose(t, gobCXX(), file.Name, string(file.Data))
		theirs, valid := diagnose(t, []string{"g++", "-O2"}, file.Name, string(file.Data))
		for _, flag := range warningFlag.FindAllString(got, -1) {
			if !strings.Contains(theirs, flag) {
				t.Errorf("%s: only gob says %s], so -Werror would refuse what g++ accepts", file.Name, flag)
			}
		}
		if ok != valid {
			t.Errorf("%s: gob and g++ disagree:\n%s\n%s", file.Name, got, theirs)
		}
		if got != expected[stem+".out"] && !*update {
			t.Errorf("%s: got\n%s\nwant\n%s", file.Name, got, expected[stem+".out"])
		}
		files = append(files, file)
		if got != "" {
			files = append(files, txtar.File{Name: stem + ".out", Data: []byte(got)})
		}
	}
	if *update {
		archive.Files = files
		write(t, path, string(txtar.Format(archive)))
	}
}

// TestCXXConstants checks what is a constant expression, and why the rest is not.
func TestCXXConstants(t *testing.T) {
	t.Parallel()
	got, ok := diagnose(t, gobCXX(), "constants.cc", read(t, "cxx/diagnostics/constants.cc"))
	if !ok {
		t.Error(got)
	}
	lines := strings.Split(strings.TrimSpace(read(t, "cxx/diagnostics/not-constant.txt")), "\n")[1:]
	for pair := range slices.Chunk(lines, 2) {
		program, cause := pair[0], strings.TrimSpace(pair[1])
		got, ok = diagnose(t, gobCXX(), "refused.cc", program)
		if ok || !strings.Contains(got, cause) {
			t.Errorf("%s\ngot %s\nwant %s", program, got, cause)
		}
	}
}
