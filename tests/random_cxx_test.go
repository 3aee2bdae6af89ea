package tests

import (
	"debug/elf"
	"flag"
	"fmt"
	"maps"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"gob/tests/random"
)

var cxxSeedCount = flag.Int("cxx-seeds", 40, "how many programs TestRandomCXX tries of each generator")

// cxxBuild compiles the files of one generator's programs.
type cxxBuild struct {
	machine
	folder string
}

// TestRandomCXX compares gob's C++ with g++'s, on the programs from -first-seed on.
func TestRandomCXX(t *testing.T) {
	t.Parallel()
	for _, g := range []random.CXXGenerator{random.Hierarchies, random.Constants, random.Symbols, random.Wrappers} {
		for _, m := range everyMachine {
			if m.isWindows() && g.Name == random.Symbols.Name {
				continue // it reads ELF's bindings
			}
			t.Run(g.Name+"/"+m.name, func(t *testing.T) {
				t.Parallel()
				b := cxxBuild{m, t.TempDir()}
				if *keepFolder != "" {
					b.folder = filepath.Join(*keepFolder, g.Name+"-"+m.name)
				}
				library, client := g.Sources(seedRange(*firstSeed, *cxxSeedCount))
				write(t, filepath.Join(b.folder, "library.cc"), library)
				write(t, filepath.Join(b.folder, "client.cc"), client)
				if g.Name == random.Symbols.Name {
					b.compareSymbols(t)
				} else {
					b.compareOutput(t)
				}
			})
		}
	}
}

// compile returns the objects that g++ and gob make of one file.
func (b cxxBuild) compile(t *testing.T, name string) (theirs, ours string) {
	path := filepath.Join(b.folder, name)
	theirs, ours = path+"-gcc.o", path+"-gob.o"
	args := []string{"-std=c++20", "-w", "-c", path + ".cc", "-o"}
	run(t, slices.Concat([]string{b.prefix + "g++"}, args, []string{theirs})...)
	ownFrontEnd := []string{gob, "c++", "--target=" + b.name, "-fchecking"}
	run(t, slices.Concat(ownFrontEnd, args, []string{ours})...)
	return theirs, ours
}

// compareOutput links each compiler's half of the programs with the other's, in both ways.
func (b cxxBuild) compareOutput(t *testing.T) {
	theirLibrary, ourLibrary := b.compile(t, "library")
	theirClient, ourClient := b.compile(t, "client")
	lines := func(objects ...string) []string {
		program := filepath.Join(b.folder, "program")
		run(t, append([]string{b.prefix + "g++", "-static", "-o", program}, objects...)...)
		return strings.Split(b.execute(t, program), "\n")
	}
	want := lines(theirLibrary, theirClient)
	for _, objects := range [][]string{{ourLibrary, theirClient}, {ourClient, theirLibrary}} {
		for i, got := range lines(objects...) {
			if got != want[i] {
				t.Errorf("with %s, it prints %q, and g++'s build %q", filepath.Base(objects[0]), got, want[i])
			}
		}
	}
}

func (b cxxBuild) compareSymbols(t *testing.T) {
	theirs, ours := b.compile(t, "library")
	want, got := definedSymbols(t, theirs), definedSymbols(t, ours)
	for _, symbol := range slices.Sorted(maps.Keys(want)) {
		if !got[symbol] {
			t.Errorf("only g++ defines %s", symbol)
		}
	}
	for _, symbol := range slices.Sorted(maps.Keys(got)) {
		if !want[symbol] {
			t.Errorf("only gob defines %s", symbol)
		}
	}
}

// optionalSymbol matches those that a unit need define only if it uses them, and that the compilers use differently:
// template parameter objects and thread wrappers.
var optionalSymbol = regexp.MustCompile(`^_ZT[AW]`)

// definedSymbols gives the mangled ones that other objects can see, each with its binding and visibility.
func definedSymbols(t *testing.T, path string) map[string]bool {
	file, err := elf.Open(path)
	if err != nil {
		t.Fatal(err)
	}
	defer file.Close()
	symbols, err := file.Symbols()
	if err != nil {
		t.Fatal(err)
	}
	defined := map[string]bool{}
	for _, s := range symbols {
		binding := elf.ST_BIND(s.Info)
		isVisible := binding != elf.STB_LOCAL && s.Section != elf.SHN_UNDEF
		if isVisible && strings.HasPrefix(s.Name, "_Z") && !optionalSymbol.MatchString(s.Name) {
			if strings.HasPrefix(s.Name, "_ZGVZ") {
				s.Other = 0 // g++ exports the guard of a local that only a parameter's type has hidden
			}
			// g++'s STB_GNU_UNIQUE is a kind of weak.
			defined[fmt.Sprint(s.Name, " ", min(binding, elf.STB_WEAK), " ", elf.ST_VISIBILITY(s.Other))] = true
		}
	}
	return defined
}
