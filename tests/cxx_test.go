package tests

import (
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

// cxx runs gob c++ with its own front end, and its internal checks on.
func (s setting) cxx(t *testing.T, args ...string) {
	t.Helper()
	command := []string{gob, "c++", "--target=" + s.name, s.level, "-g", "-fchecking",
		"-Icxx"}
	run(t, slices.Concat(command, args)...)
}

// gxx runs the oracle, which never optimises.
func (m machine) gxx(t *testing.T, args ...string) {
	t.Helper()
	run(t, slices.Concat([]string{m.prefix + "g++", "-w", "-Wno-psabi", "-Icxx"}, args)...)
}

// eachCXXProgram runs those of cxx/, each with the arguments that build it.
func eachCXXProgram(t *testing.T, m machine, build func(*testing.T, ...string)) {
	sources, _ := filepath.Glob("cxx/*.cc")
	if len(sources) == 0 {
		t.Fatal("no programs found")
	}
	for _, source := range sources {
		if !m.suits(read(t, source)) {
			continue
		}
		t.Run(strings.TrimSuffix(filepath.Base(source), ".cc"), func(t *testing.T) {
			program := scratch(t)("program")
			args := []string{source, "-o", program}
			firstLine, _, _ := strings.Cut(read(t, source), "\n")
			flags, ok := strings.CutPrefix(firstLine, "// flags:")
			if ok {
				args = append(args, strings.Fields(flags)...)
			}
			build(t, args...)
			m.execute(t, program)
		})
	}
}

// TestCXXPrograms runs each self-checking program of cxx/. A first line "// flags: …" adds options.
func TestCXXPrograms(t *testing.T) {
	eachSettingOf(t, everyMachine, func(t *testing.T, s setting) { eachCXXProgram(t, s.machine, s.cxx) })
}

// TestCXXProgramsWithGXX shows that the programs expect what g++ does. g++ 12 lacks much of C++23, so clang
// answers for that.
func TestCXXProgramsWithGXX(t *testing.T) {
	t.Parallel()
	eachCXXProgram(t, machines[0], func(t *testing.T, args ...string) {
		switch {
		case slices.Contains(args, "-std=c++23"):
			run(t, slices.Concat([]string{"clang++-19", "-w", "-Icxx"}, args)...)
		case args[0] == "cxx/coroutines.cc": // a long chain of them needs tail calls
			machines[0].gxx(t, append(args, "-O2")...)
		default:
			machines[0].gxx(t, args...)
		}
	})
}

// TestCXXPairs builds each program of cxx/pairs/ with g++ compiling either of its two files, or neither.
func TestCXXPairs(t *testing.T) {
	eachSettingOf(t, everyMachine, func(t *testing.T, s setting) {
		folders, _ := filepath.Glob("cxx/pairs/*")
		if len(folders) == 0 {
			t.Fatal("no programs found")
		}
		for _, folder := range folders {
			t.Run(filepath.Base(folder), func(t *testing.T) {
				file := scratch(t)
				for _, half := range []string{"main", "other"} {
					source := filepath.Join(folder, half+".cc")
					s.cxx(t, "-c", source, "-o", file(half+"-gob.o"))
					s.gxx(t, "-c", source, "-o", file(half+"-gxx.o"))
				}
				for _, mix := range [][2]string{{"gob", "gob"}, {"gob", "gxx"}, {"gxx", "gob"}} {
					program := file(mix[0] + "-" + mix[1])
					s.cxx(t, file("main-"+mix[0]+".o"), file("other-"+mix[1]+".o"), "-o", program)
					s.execute(t, program)
				}
			})
		}
	})
}
