package tests

import (
	"flag"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"testing"

	"gob/tests/random"
)

var freestandingSeeds = flag.Int("freestanding-seeds", 8, "how many programs of each kind TestFreestanding tries")

// restriction is a set of flags for kernels and firmware, and a check of the assembly that they give.
type restriction struct {
	machine, flags string
	integersOnly   bool
	check          func(t *testing.T, assembly string) (toRun string)
}

var restrictions = []restriction{
	{"amd64", "-mgeneral-regs-only", true, without(`%([xy]?mm|st)`)},
	{"amd64", "-fno-pie -mcmodel=large", false, without(`\t(call|jmp)\w*\s+[^*.\s]|[\s,][^.\s,]+\(%rip\)`)},
	{"arm64", "-mgeneral-regs-only", true, without(`[\t {][bhsdqv]\d+[,.\n]`)},
	{"arm64", "-fno-pie -mcmodel=large", false, without(`adrp\s+\w+, [^.]`)},
	{"arm64", "-mcmodel=tiny", false, without(`adrp`)},
	{"arm64", "-mstrict-align -ffixed-x18", false, withAlignmentTraps},
}

// TestFreestanding compares random programs under each restriction with gcc's plain builds.
func TestFreestanding(t *testing.T) {
	t.Parallel()
	var seeds []random.Seed
	for i := range *freestandingSeeds {
		seeds = append(seeds, random.Seed(i))
	}
	for _, generator := range []random.Generator{random.Layouts, random.Vectors} {
		t.Run(generator.Name, func(t *testing.T) {
			file := scratch(t)
			app := generator.Project(seeds)[0]
			programs, driver := file("programs.c"), file("main.c")
			write(t, programs, app.Files[0].Text)
			write(t, driver, app.Files[1].Text)
			machines[0].gcc(t, slices.Concat(app.Files[0].Flags, []string{programs, driver, "-o", file("gcc")})...)
			want := run(t, file("gcc"))
			eachSetting(t, func(t *testing.T, s setting) {
				for _, r := range restrictions {
					if r.machine != s.name || r.integersOnly && generator.Name != random.Layouts.Name {
						continue
					}
					own := scratch(t)
					s.cc(t, slices.Concat(app.Files[0].Flags, strings.Fields(r.flags),
						[]string{"-w", "-g0", "-S", programs, "-o", own("programs.s")})...)
					write(t, own("programs.s"), r.check(t, read(t, own("programs.s"))))
					s.cc(t, "-no-pie", own("programs.s"), driver, "-o", own("program"))
					got := s.execute(t, own("program"))
					if got != want {
						t.Errorf("under %s, got\n%swant\n%s", r.flags, got, want)
					}
				}
			})
		})
	}
}

func without(pattern string) func(*testing.T, string) string {
	return func(t *testing.T, assembly string) string {
		found := regexp.MustCompile(".*(" + pattern + ").*").FindString(assembly)
		if found != "" {
			t.Errorf("the code has %q", found)
		}
		return assembly
	}
}

// memoryAccess matches the mnemonic, first operand, base and rest of the address of an arm64 load or store.
var memoryAccess = regexp.MustCompile(`(?m)^\t((?:ld|st)\w+)\t(\w)[^\[\n]*\[(\w+)(?:, ([^\]]+))?\].*$`)

// withAlignmentTraps does what SCTLR_EL1.A would, by working each address out in x18 first.
func withAlignmentTraps(t *testing.T, assembly string) string {
	checked := 0
	assembly = memoryAccess.ReplaceAllStringFunc(assembly, func(line string) string {
		parts := memoryAccess.FindStringSubmatch(line)
		mnemonic, base, offset := parts[1], parts[3], parts[4]
		size := map[string]int{"b": 1, "h": 2, "w": 4, "s": 4, "x": 8, "d": 8, "q": 16}[parts[2]]
		narrow := map[byte]int{'b': 1, 'h': 2, 'w': 4}[mnemonic[len(mnemonic)-1]]
		if narrow != 0 {
			size = narrow
		}
		sum := fmt.Sprintf("mov x18, %s", base)
		number, isNumber := strings.CutPrefix(offset, "#")
		switch {
		case strings.Contains(offset, ":"), size == 1: // the linker checks the first kind
			return line
		case isNumber:
			sum += fmt.Sprintf("; add x18, x18, (%s) & 15", number)
		case offset != "":
			sum += "; add x18, x18, " + offset
		}
		checked++
		return fmt.Sprintf("\t%s; and x18, x18, %d; cbz x18, 9f; brk 1\n9:%s", sum, size-1, line)
	})
	if checked == 0 {
		t.Error("no access was found")
	}
	return assembly
}
