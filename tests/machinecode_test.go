package tests

import (
	"flag"
	"fmt"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"testing"

	"gob/tests/machinecode"
	"gob/tests/random"
)

// seedInName finds the seed in the name of a generated function.
var seedInName = regexp.MustCompile(`_(\d+)(\.|$)`)

// machineCodeFaults checks the program and shared libraries that a build has put in a folder.
func machineCodeFaults(t *testing.T, folder string) []fault {
	var faults []fault
	libraries, _ := filepath.Glob(filepath.Join(folder, "*.so"))
	for _, path := range append(libraries, filepath.Join(folder, "app")) {
		for _, found := range checkMachineCode(t, path).Faults {
			f := fault{text: found.String()}
			match := seedInName.FindStringSubmatch(found.Function)
			if match != nil {
				seed, _ := strconv.ParseUint(match[1], 10, 64)
				f.seeds = []random.Seed{random.Seed(seed)}
			}
			faults = append(faults, f)
		}
	}
	return faults
}

func checkMachineCode(t *testing.T, path string) machinecode.Report {
	t.Helper()
	report, err := machinecode.Check(path)
	if err != nil {
		t.Fatal(err)
	}
	if report.Functions == 0 {
		t.Fatalf("%s has no function that can be checked", path)
	}
	return report
}

// TestMachineCode checks the files named after -args, or else some libraries that gcc built, for false alarms.
func TestMachineCode(t *testing.T) {
	paths := flag.Args()
	if len(paths) == 0 {
		paths = []string{
			"/usr/lib/x86_64-linux-gnu/libz.so.1", "/usr/aarch64-linux-gnu/lib/libm.so.6",
		}
	}
	for _, path := range paths {
		expectSound(t, path)
	}
}

// TestMachineCodeFindsFaults spoils a sound function in one way at a time.
func TestMachineCodeFindsFaults(t *testing.T) {
	t.Parallel()
	for _, m := range machines {
		sound := read(t, "unsound/"+m.name+".S")
		for _, match := range plantedFault.FindAllStringSubmatch("#if SOUND // \n"+sound, -1) {
			name, want := match[1], match[2]
			t.Run(m.name+"/"+name, func(t *testing.T) {
				library := scratch(t)("library.so")
				m.gcc(t, "-shared", "-nostdlib", "-D"+name, "unsound/"+m.name+".S", "-o", library)
				faults := checkMachineCode(t, library).Faults
				if (len(faults) == 0) != (want == "") || !strings.Contains(fmt.Sprint(faults), want) {
					t.Errorf("got %v, want %q", faults, want)
				}
			})
		}
	}
}

// plantedFault matches the line that names a fault and says what must be reported.
var plantedFault = regexp.MustCompile(`#(?:el)?if !?(\w+) // (.*)`)

func expectSound(t *testing.T, path string) {
	t.Helper()
	report := checkMachineCode(t, path)
	t.Logf("%s: %d functions, %d of %d instructions reached, %d table entries",
		path, report.Functions, report.Reached, report.Instructions, report.TableEntries)
	for _, f := range report.Faults {
		t.Error(f)
	}
}
