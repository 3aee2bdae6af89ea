package tests

import (
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"
)

// instrumentations are the flags that add code, which must change nothing that a sound program does.
var instrumentations = [][]string{
	{"-fsanitize=address,undefined,float-cast-overflow"},
	{"-fsanitize=address,undefined", "-fno-sanitize-recover=all", "--coverage"},
	{"-fsanitize=thread"},
}

// runSanitized fixes the layout of memory, since the runtimes cannot cope with some kernels' randomisation.
func runSanitized(t *testing.T, options string, command ...string) (stdout, stderr string, err error) {
	return attempt(t, slices.Concat([]string{"env", "ASAN_OPTIONS=" + options, "setarch", "-R"}, command)...)
}

var faultCase = regexp.MustCompile(`^ +case __LINE__:.*// ([a-z,-]+): ?(.*)`)

// TestSanitizersReport runs each case of sanitized/, with and without recovery.
func TestSanitizersReport(t *testing.T) {
	eachSettingOf(t, machines[:1], func(t *testing.T, s setting) {
		for source, build := range map[string]func(*testing.T, ...string){"faults.c": s.cc, "faults.cc": s.cxx} {
			file, built := scratch(t), map[string]bool{}
			for i, line := range strings.Split(read(t, "sanitized/"+source), "\n") {
				match := faultCase.FindStringSubmatch(line)
				if match == nil {
					continue
				}
				checks, want, number := match[1], match[2], strconv.Itoa(i+1)
				for _, recovery := range []string{"-fsanitize-recover", "-fno-sanitize-recover=all"} {
					program := file(checks + recovery)
					if !built[program] {
						build(t, "-w", "-fsanitize="+checks, recovery, "sanitized/"+source, "-o", program)
						built[program] = true
					}
					_, said, err := runSanitized(t, "detect_stack_use_after_return=1", program, number)
					mustFail := want != "" && recovery != "-fsanitize-recover"
					isRight := strings.Contains(said, want) && (want == "") == (said == "")
					if !isRight || mustFail && err == nil || want == "" && err != nil {
						t.Errorf("%s:%s with %s: want %q, got %v\n%.600s", source, number, recovery, want, err, said)
					}
				}
			}
			if len(built) == 0 {
				t.Errorf("%s has no cases", source)
			}
		}
	})
}

// TestInstrumentedPrograms runs the self-checking programs with their memory checked and their arcs counted. Some do
// on purpose what is undefined, so the program goes on after those reports.
func TestInstrumentedPrograms(t *testing.T) {
	eachSettingOf(t, machines[:1], func(t *testing.T, s setting) {
		inC, _ := filepath.Glob("programs/*.c")
		inCXX, _ := filepath.Glob("cxx/*.cc")
		for _, source := range slices.Concat(inC, inCXX) {
			text := read(t, source)
			firstLine, _, _ := strings.Cut(text, "\n")
			if !s.suits(text) || strings.Contains(firstLine, "-static") || strings.Contains(text, "// not sanitized") {
				continue
			}
			t.Run(filepath.Base(source), func(t *testing.T) {
				program := scratch(t)("program")
				args := slices.Concat(instrumentations[0], []string{"--coverage", source, "-o", program, "-lm"})
				flags, ok := strings.CutPrefix(firstLine, "// flags:")
				if ok {
					args = append(args, strings.Fields(flags)...)
				}
				map[string]func(*testing.T, ...string){".c": s.cc, ".cc": s.cxx}[filepath.Ext(source)](t, args...)
				_, _, err := runSanitized(t, "detect_leaks=0", program)
				if err != nil {
					t.Error(err)
				}
			})
		}
	})
}

// expectUnchangedByInstrumentation builds a program that does nothing undefined in each of those ways.
func expectUnchangedByInstrumentation(t *testing.T, s setting, want string, args ...string) {
	for _, flags := range instrumentations {
		program := scratch(t)("program")
		s.cc(t, slices.Concat(flags, args, []string{program})...)
		got, said, err := runSanitized(t, "", program)
		if got != want || said != "" || err != nil {
			t.Errorf("with %s: got %q, want %q: %v\n%.600s", flags, got, want, err, said)
		}
	}
}
