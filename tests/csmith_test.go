package tests

import (
	"flag"
	"os/exec"
	"strconv"
	"testing"
)

var csmithSeeds = flag.Int("csmith-seeds", 4, "how many programs TestCsmith tries")

// TestCsmith compares random programs with gcc's builds of them. The first seeds' programs end quickly; not all do.
func TestCsmith(t *testing.T) {
	t.Parallel()
	const firstSeed, alwaysEnd = 3, 4
	for n := range *csmithSeeds {
		seed := strconv.Itoa(firstSeed + n)
		t.Run(seed, func(t *testing.T) {
			t.Parallel()
			file := scratch(t)
			generate := exec.Command("csmith", "--seed", seed, "--max-funcs", "6", "--output", "random.c")
			generate.Dir = file("") // it leaves a file of its own there
			output, err := generate.CombinedOutput()
			if err != nil {
				t.Fatalf("csmith: %v\n%s", err, output)
			}
			args := []string{"-w", "-I/usr/include/csmith", file("random.c"), "-o"}
			machines[0].gcc(t, append(args, file("reference"))...)
			want, _, err := attempt(t, "prlimit", "--cpu=1", file("reference"))
			if err != nil && n >= alwaysEnd {
				t.Skip("gcc's build does not end within a second of processor time")
			} else if err != nil {
				t.Fatal(err)
			}
			for _, s := range settingsOf(machines) {
				t.Run(s.name+s.level, func(t *testing.T) {
					program := file(s.name + s.level)
					s.cc(t, append(args[:len(args):len(args)], program)...)
					got := s.execute(t, program)
					if got != want {
						t.Errorf("got %q, want %q", got, want)
					}
					if s.level == "-O2" && expectUnchangedByTraining(t, s, s.cc, args[:len(args)-1]...) != want {
						t.Errorf("with -fprofile-generate it does not print %q", want)
					}
					if s.runner == nil {
						expectUnchangedByInstrumentation(t, s, want, args...)
					}
				})
			}
		})
	}
}
