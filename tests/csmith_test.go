package tests

import (
	"os/exec"
	"testing"
)

// TestCsmith compares random programs with gcc's builds of them. These seeds'
// programs end quickly; not all do.
func TestCsmith(t *testing.T) {
	t.Parallel()
	for _, seed := range []string{"3", "4", "5", "6"} {
		t.Run(seed, func(t *testing.T) {
			file := scratch(t)
			generate := exec.Command("csmith", "--seed", seed, "--max-funcs", "6", "--output", "random.c")
			generate.Dir = file("") // it leaves a file of its own there
			output, err := generate.CombinedOutput()
			if err != nil {
				t.Fatalf("csmith: %v\n%s", err, output)
			}
			args := []string{"-w", "-I/usr/include/csmith", file("random.c"), "-o"}
			machines[0].gcc(t, append(args, file("reference"))...)
			want := run(t, file("reference"))
			eachSetting(t, func(t *testing.T, s setting) {
				program := scratch(t)("program")
				s.cc(t, append(args[:len(args):len(args)], program)...)
				got := s.execute(t, program)
				if got != want {
					t.Errorf("got %q, want %q", got, want)
				}
				if s.runner == nil {
					expectUnchangedByInstrumentation(t, s, want, args...)
				}
			})
		})
	}
}
