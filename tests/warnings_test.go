package tests

import (
	"fmt"
	"maps"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
)

var (
	warningsHeader  = regexp.MustCompile(`^// languages: (.*); flags: (.*)`)
	expectedWarning = regexp.MustCompile(`\S // ([a-z-]+)$`)
	reportedWarning = regexp.MustCompile(`(?m)^(\S+?):(\d+):\d+: warning: .*\[-W([a-z-]+)`)
)

// warningsOf compiles a source, and returns a set of "line flag". It has only the flag for another file's line.
func warningsOf(t *testing.T, path string, command ...string) map[string]bool {
	args := slices.Concat(command[1:], []string{"-S", "-o", scratch(t)("out.s"), path})
	output, err := exec.CommandContext(t.Context(), command[0], args...).CombinedOutput()
	if err != nil {
		t.Fatalf("%v: %v\n%s", command, err, output)
	}
	found := map[string]bool{}
	for _, m := range reportedWarning.FindAllStringSubmatch(string(output), -1) {
		if m[1] != path {
			m[2] = "elsewhere"
		}
		found[m[2]+" "+m[3]] = true
	}
	return found
}

// TestWarnings compiles each source in warnings, in which a comment after a line names the flag of its warning. gob
// must give just those, at every level of optimisation, and gcc must give each kind too.
func TestWarnings(t *testing.T) {
	t.Parallel()
	paths, _ := filepath.Glob("warnings/*.c")
	if len(paths) == 0 {
		t.Fatal("no sources found")
	}
	for _, path := range paths {
		header := warningsHeader.FindStringSubmatch(read(t, path))
		for language := range strings.FieldsSeq(header[1]) {
			t.Run(filepath.Base(path)+"/"+language, func(t *testing.T) {
				t.Parallel()
				checkWarnings(t, path, language, append(strings.Fields(header[2]), "-x", language))
			})
		}
	}
}

func checkWarnings(t *testing.T, path, language string, flags []string) {
	want, applies := map[string]bool{}, true
	for i, line := range strings.Split(read(t, path), "\n") {
		applies = line == "#endif" || applies && (line != "#ifndef __cplusplus" || language == "c")
		m := expectedWarning.FindStringSubmatch(line)
		if m != nil && applies {
			want[fmt.Sprint(i+1, " ", m[1])] = true
		}
	}
	for _, level := range []string{"-O0", "-O2", "-O2 -D_FORTIFY_SOURCE=2"} {
		got := warningsOf(t, path, slices.Concat([]string{gob, "cc"}, flags, strings.Fields(level))...)
		for _, w := range slices.Sorted(maps.Keys(got)) {
			if !want[w] {
				t.Errorf("%s: unexpected warning: %s", level, w)
			}
		}
		for _, w := range slices.Sorted(maps.Keys(want)) {
			if !got[w] {
				t.Errorf("%s: missing warning: %s", level, w)
			}
		}
	}
	theirs := ""
	for _, level := range []string{"-O0", "-O2"} {
		theirs += fmt.Sprint(warningsOf(t, path, slices.Concat([]string{"gcc", level}, flags)...))
	}
	for w := range want {
		_, flag, _ := strings.Cut(w, " ")
		if !strings.Contains(theirs, " "+flag+":") {
			t.Errorf("only gob warns of line %s", w)
		}
	}
}
