package tests

import (
	"flag"
	"fmt"
	"strings"
	"testing"
)

var abiSeeds = flag.Uint64("abi-seeds", 1, "how many programs of 60 random signatures TestABI tries in each setting")

// TestABI passes values of random types between gob's code and gcc's, in both
// directions, and has each toolchain link the other's objects.
func TestABI(t *testing.T) {
	eachSettingOf(t, everyMachine, func(t *testing.T, s setting) {
		for seed := range *abiSeeds {
			seed *= 2
			if s.level != "-O0" {
				seed++
			}
			t.Run(fmt.Sprint(seed), func(t *testing.T) {
				file := scratch(t)
				caller, callee := generateABIProgram(seed, 60)
				for name, text := range map[string]string{"caller": caller, "callee": callee} {
					write(t, file(name+".c"), text)
					s.cc(t, "-c", file(name+".c"), "-o", file(name+".gob.o"))
					s.gcc(t, "-c", file(name+".c"), "-o", file(name+".gcc.o"))
				}
				s.cc(t, file("caller.gob.o"), file("callee.gcc.o"), "-o", file("calling"))
				s.execute(t, file("calling"))
				s.gcc(t, file("caller.gcc.o"), file("callee.gob.o"), "-o", file("called"))
				s.execute(t, file("called"))
			})
		}
	})
}

// TestBinutilsReadOutputs has readelf and objdump read objects and programs without complaint.
func TestBinutilsReadOutputs(t *testing.T) {
	eachSetting(t, func(t *testing.T, s setting) {
		file := scratch(t)
		s.cc(t, "-c", "debugged/shapes.c", "-o", file("object.o"))
		s.cc(t, file("object.o"), "-o", file("program"))
		object, program := file("object.o"), file("program")
		// Before linking, readelf cannot apply the relocation of a thread-local variable's debug entry, gcc's
		// included.
		for _, command := range [][]string{
			{"readelf", "-a", object}, {"readelf", "-a", "--debug-dump", program},
			{"objdump", "-dl", object}, {"objdump", "-dl", program},
		} {
			command[0] = s.prefix + command[0]
			stdout, stderr := runBoth(t, command...)
			if stderr != "" || strings.Contains(stdout, "(bad)") || !strings.Contains(stdout, "shapes.c") {
				t.Errorf("%q:\n%s\n%.300s", command, stderr, stdout)
			}
		}
	})
}
