package tests

import (
	"path/filepath"
	"testing"
)

// TestAssemblyText checks that what -S prints, put through either assembler,
// behaves as the directly compiled program does.
func TestAssemblyText(t *testing.T) {
	eachSetting(t, func(t *testing.T, s setting) {
		for _, source := range []string{
			"../compiler/assembler/testdata/program.c", "programs/atomic_objects.c",
			"programs/float_conversions.c", "programs/inline_asm_operands.c",
		} {
			t.Run(filepath.Base(source), func(t *testing.T) {
				file := scratch(t)
				s.cc(t, source, "-o", file("direct"), "-lm")
				want := s.execute(t, file("direct"))
				s.cc(t, "-S", source, "-o", file("text.s"))
				run(t, gob, "as", "--target="+s.name, "--fatal-warnings", file("text.s"), "-o", file("gob.o"))
				run(t, s.prefix+"as", "--fatal-warnings", file("text.s"), "-o", file("gnu.o"))
				for _, object := range []string{"gob.o", "gnu.o"} {
					s.cc(t, file(object), "-o", file("assembled"), "-lm")
					got := s.execute(t, file("assembled"))
					if got != want {
						t.Errorf("from %s it prints %q, want %q", object, got, want)
					}
				}
			})
		}
	})
}
