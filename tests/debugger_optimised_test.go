package tests

import (
	"bytes"
	"debug/elf"
	"flag"
	"fmt"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"gob/tests/random"
)

var (
	stopSeeds = flag.Int("stop-seeds", 3, "how many programs of each generator TestDebuggerValuesAreRight stops in")
	stopCount = flag.Int("stops", 40, "how many stops it makes in each generator's")
)

// poisonedProfile shows which variables are uninitialised.
const poisonedProfile = `
profile "poisoned" {
  toolchain = "gcc"
  flags     = ["-g", "-ftrivial-auto-var-init=pattern"]
}
`

// compareStops runs debugged/compare.py, requires every value to be right, and gives its counts.
func compareStops(t *testing.T, optimised, debug, poisoned string, args ...string) map[string]int {
	clock := scratch(t)("clock.so")
	machines[0].gcc(t, "-shared", "-fPIC", "-fno-builtin", "debugged/clock.c", "-o", clock)
	report := run(t, slices.Concat([]string{
		"python3", "debugged/compare.py", "--optimised", optimised, "--debug", debug, "--poisoned", poisoned,
		"--clock", clock,
	}, args)...)
	counts := map[string]int{}
	for _, count := range regexp.MustCompile(`(\w+)=(\d+)\s`).FindAllStringSubmatch(report, -1) {
		counts[count[1]], _ = strconv.Atoi(count[2])
	}
	if counts["differing"]+counts["unmatched"] > 0 || counts["values"] == 0 {
		t.Error(report)
	}
	t.Log(counts)
	return counts
}

// TestDebuggerValuesAreRight stops in the release builds of random programs, from -first-seed on.
func TestDebuggerValuesAreRight(t *testing.T) {
	t.Parallel()
	for _, g := range []random.Generator{random.Control, random.Memory, random.Loops, random.Crossing} {
		t.Run(g.Name, func(t *testing.T) {
			t.Parallel()
			path := scratch(t)
			writeProject(t, path(""), g.Project(seedRange(*firstSeed, *stopSeeds)))
			write(t, path("Build.hcl"), read(t, path("Build.hcl"))+poisonedProfile)
			build := func(profile string, flags ...string) string {
				run(t, slices.Concat([]string{gob, "build", "-C", path(""), "--profile=" + profile}, flags)...)
				return path(filepath.Join("gob-out", "amd64", profile, "app"))
			}
			undescribed := instructions(t, build("release", "--flag=-g0"))
			optimised := build("release")
			if !bytes.Equal(instructions(t, optimised), undescribed) {
				t.Error("-g changes the instructions")
			}
			stops := fmt.Sprint("--stops=", *stopCount)
			compareStops(t, optimised, build("debug"), build("poisoned"), stops, "--hits=300", "--anywhere")
		})
	}
}

func TestDebuggerFollowsEachPass(t *testing.T) {
	t.Parallel()
	const source = "debugged/passes.c"
	path := scratch(t)
	setting{machines[0], "-O0"}.cc(t, source, "-o", path("debug"))
	machines[0].gcc(t, "-g", "-ftrivial-auto-var-init=pattern", source, "-o", path("poisoned"))
	for level, leastPercent := range map[string]int{"-O2": 60, "-Og": 100} {
		t.Run(level, func(t *testing.T) {
			t.Parallel()
			setting{machines[0], level}.cc(t, source, "-o", path(level))
			counts := compareStops(t, path(level), path("debug"), path("poisoned"), "--hits=3000")
			if 100*counts["shown"] < leastPercent*counts["variables"] || counts["stops"] < 60 {
				t.Errorf("too little is shown: %v", counts)
			}
		})
	}
}

func TestDebuggerSeesInlinedFrames(t *testing.T) {
	t.Parallel()
	want := regexp.MustCompile(`(?s)#0  observe \(text=ADDRESS "area", value=42\)` +
		`.*#1 .* geometry::Box<int>::area \(this=.*, scale=2\) .*inlined.cc:\d+` +
		`.*#2 .* geometry::measure \(box=\.\.\., times=2\) .*inlined.cc:\d+` +
		`.*#3 .* main \(argc=1\) .*` +
		`\$1 = 42\n.*\$2 = \{width = 3, height = 7\}\n\$3 = 1.5\n\$4 = 5\n`)
	for _, m := range machines {
		t.Run(m.name, func(t *testing.T) {
			t.Parallel()
			program := scratch(t)("program")
			setting{m, "-O2"}.cxx(t, "debugged/inlined.cc", "-o", program)
			got := m.debug(t, program, "-x", "debugged/inlined.gdb")
			if !want.MatchString(got) || !strings.Contains(got, "inlined into frame") {
				t.Error(got)
			}
		})
	}
}

// instructions gives the contents of an ELF file's executable sections.
func instructions(t *testing.T, path string) (code []byte) {
	file, err := elf.NewFile(strings.NewReader(read(t, path)))
	if err != nil {
		t.Fatal(err)
	}
	for _, section := range file.Sections {
		if section.Flags&elf.SHF_EXECINSTR != 0 {
			data, err := section.Data()
			if err != nil {
				t.Fatal(err)
			}
			code = append(code, data...)
		}
	}
	return code
}

func TestDebugInformationChangesNoInstruction(t *testing.T) {
	t.Parallel()
	programs, _ := filepath.Glob("programs/*.c")
	classes, _ := filepath.Glob("cxx/*.cc")
	for _, source := range slices.Concat(programs, classes, []string{"debugged/passes.c", "debugged/classes.cc"}) {
		if !machines[0].suits(read(t, source)) {
			continue
		}
		t.Run(source, func(t *testing.T) {
			t.Parallel()
			firstLine, _, _ := strings.Cut(read(t, source), "\n")
			_, flags, _ := strings.Cut(firstLine, "// flags:")
			object := scratch(t)("object.o")
			compile := func(level, debug string) []byte {
				command := []string{gob, "cc", level, "-Iprograms", "-Icxx", "-c", source, "-o", object}
				run(t, slices.Concat(command, strings.Fields(flags), []string{debug})...)
				return instructions(t, object)
			}
			for _, level := range []string{"-O0", "-O2"} {
				if !bytes.Equal(compile(level, "-g"), compile(level, "-g0")) {
					t.Errorf("-g changes the instructions at %s", level)
				}
			}
		})
	}
}
