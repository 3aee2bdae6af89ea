package tests

import (
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

// TestPrograms runs each self-checking program of programs/, and of the folder
// there that is named after the architecture. A first line "// flags: …" adds options.
func TestPrograms(t *testing.T) {
	eachSettingOf(t, everyMachine, func(t *testing.T, s setting) {
		common, _ := filepath.Glob("programs/*.c")
		particular, _ := filepath.Glob("programs/" + s.name + "/*.c")
		if s.isWindows() {
			forProcessor, _ := filepath.Glob("programs/amd64/*.c")
			particular = append(particular, forProcessor...)
		}
		if len(common) == 0 {
			t.Fatal("no programs found")
		}
		for _, source := range append(common, particular...) {
			if !s.suits(read(t, source)) {
				continue
			}
			t.Run(strings.TrimSuffix(filepath.Base(source), ".c"), func(t *testing.T) {
				program := scratch(t)("program")
				args := []string{source, "-o", program, "-lm"}
				firstLine, _, _ := strings.Cut(read(t, source), "\n")
				flags, ok := strings.CutPrefix(firstLine, "// flags:")
				if ok {
					args = append(args, strings.Fields(flags)...)
				}
				s.cc(t, args...)
				s.execute(t, program)
				// A static libc's assembly branches between functions, and a longjmp leaves its own frame.
				isOdd := slices.Contains(args, "-static") || strings.Contains(read(t, source), "__builtin_longjmp")
				if !isOdd && !s.isWindows() {
					expectSound(t, program)
				}
			})
		}
	})
}
