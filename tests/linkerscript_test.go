package tests

import (
	"debug/elf"
	"flag"
	"fmt"
	"math/rand/v2"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
)

var scriptSeeds = flag.Int("script-seeds", 3, "how many sets of objects TestLinkerScripts makes for each script")

// realScript is a linker script from outside the project.
type realScript struct {
	machine      machine
	path         string
	takesOrphans bool
}

// realScripts are those that Debian's packages install.
var realScripts = []realScript{
	{machines[0], "/usr/lib/x86_64-linux-gnu/ldscripts/elf_x86_64.xce", true},
	{machines[0], "/usr/lib/x86_64-linux-gnu/ldscripts/elf_x86_64.xe", true},
	{machines[0], "/usr/lib/elf_x86_64_efi.lds", false},
	{machines[1], "/usr/lib/picolibc/aarch64-linux-gnu/lib/picolibc.ld", false},
	{machines[1], "/usr/lib/picolibc/aarch64-linux-gnu/lib/picolibcpp.ld", false},
	{machines[2], "/usr/lib/picolibc/arm-none-eabi/lib/picolibc.ld", false},
}

// TestLinkerScripts links random objects under real scripts, and requires each section and symbol to lie where GNU
// ld puts it. The objects hold sections that the script names, and orphans. Arguments of the form ARCH=PATH name
// other scripts.
func TestLinkerScripts(t *testing.T) {
	t.Parallel()
	for _, script := range realScripts {
		script.compare(t)
	}
	for _, arg := range flag.Args() {
		name, path, _ := strings.Cut(arg, "=")
		for _, m := range machines {
			if m.name == name {
				realScript{m, path, true}.compare(t)
			}
		}
	}
}

func (s realScript) compare(t *testing.T) {
	m, script := s.machine, s.path
	for seed := range *scriptSeeds {
		t.Run(fmt.Sprint(m.name, "-", filepath.Base(script), "-", seed), func(t *testing.T) {
			t.Parallel()
			in := scratch(t)
			random := rand.New(rand.NewPCG(uint64(seed), 0))
			names := sectionsNamedIn(read(t, script))
			if s.takesOrphans {
				names = append(names, ".orphan_text", ".orphan_rodata", ".orphan_data", ".orphan_bss", "named_data")
			}
			args := []string{"-T", script, "-e", "entry"}
			for file := range 3 {
				source, object := in(fmt.Sprint(file, ".s")), in(fmt.Sprint(file, ".o"))
				write(t, source, randomSections(random, names, file))
				run(t, m.prefix+"as", source, "-o", object)
				args = append(args, object)
			}
			run(t, slices.Concat([]string{m.prefix + "ld", "-o", in("gnu")}, args)...)
			run(t, slices.Concat([]string{gob, "ld", "-o", in("gob")}, args)...)
			got := placesIn(t, in("gob"))
			for name, want := range placesIn(t, in("gnu")) {
				if got[name] != want {
					t.Errorf("%s is at %q, and with GNU ld at %q", name, got[name], want)
				}
			}
		})
	}
}

var (
	scriptComment  = regexp.MustCompile(`(?s)/\*.*?\*/`)
	sectionPattern = regexp.MustCompile(`[( ](\.[A-Za-z_][\w.*]*)`)
	inputPatterns  = regexp.MustCompile(`\* ?\(.*\)`)
	// A linker makes or reads these itself, so random bytes will not do.
	meaningfulSection = regexp.MustCompile(
		`^\.(eh_frame|i?got|i?plt|rel|dyn|note|debug|comment|interp|hash|gnu|` +
			`stab|line|sframe|ARM|riscv|symtab|strtab|shstrtab|tcommon|scommon|[cd]tors|.*_array)`)
)

// sectionsNamedIn gives the patterns of a script's input sections.
func sectionsNamedIn(script string) (names []string) {
	for _, patterns := range inputPatterns.FindAllString(scriptComment.ReplaceAllString(script, ""), -1) {
		for _, match := range sectionPattern.FindAllStringSubmatch(patterns, -1) {
			if !meaningfulSection.MatchString(match[1]) {
				names = append(names, match[1])
			}
		}
	}
	return names
}

// randomSections writes assembly for some of the sections, each with a symbol and a size and alignment of its own.
func randomSections(random *rand.Rand, patterns []string, file int) string {
	var text strings.Builder
	if file == 0 {
		text.WriteString(".text\n.globl entry\nentry: .zero 4\n")
	}
	for i, pattern := range patterns {
		if random.IntN(2) == 0 {
			continue
		}
		name := strings.ReplaceAll(pattern, "*", string(rune('a'+random.IntN(4))))
		fmt.Fprintf(&text, ".section %s,%s\n.p2align %d\n.globl s%d_%d\ns%[4]d_%[5]d: .zero %d\n",
			name, sectionFlags(name), random.IntN(6), file, i, 4*(1+random.IntN(20)))
	}
	text.WriteString(".section .note.GNU-stack,\"\",%progbits\n")
	return text.String()
}

func sectionFlags(name string) string {
	for _, kind := range []struct{ pattern, flags string }{
		{`tbss`, `"awT",%nobits`},
		{`tdata`, `"awT",%progbits`},
		{`bss|noinit`, `"aw",%nobits`},
		{`text|^\.(init|fini)$|stub`, `"ax",%progbits`},
		{`rodata|rdata|except`, `"a",%progbits`},
	} {
		if regexp.MustCompile(kind.pattern).MatchString(name) {
			return kind.flags
		}
	}
	return `"aw",%progbits`
}

// placesIn describes where each loaded section and each global symbol of an ELF file lies.
func placesIn(t *testing.T, path string) map[string]string {
	file, err := elf.Open(path)
	if err != nil {
		t.Fatal(err)
	}
	defer file.Close()
	places := map[string]string{}
	for _, section := range file.Sections {
		if section.Flags&elf.SHF_ALLOC != 0 && section.Size > 0 {
			loaded := loadedAt(file, section)
			places["section "+section.Name] = fmt.Sprintf("%#x+%#x%s", section.Addr, section.Size, loaded)
		}
	}
	symbols, err := file.Symbols()
	if err != nil {
		t.Fatal(err)
	}
	for _, symbol := range symbols {
		if elf.ST_BIND(symbol.Info) != elf.STB_LOCAL && symbol.Section != elf.SHN_UNDEF {
			places["symbol "+symbol.Name] = fmt.Sprintf("%#x", symbol.Value)
		}
	}
	return places
}

// loadedAt gives the load address of a section that has bytes in the file.
func loadedAt(file *elf.File, section *elf.Section) string {
	for _, segment := range file.Progs {
		offset := section.Offset - segment.Off
		if segment.Type == elf.PT_LOAD && section.Type != elf.SHT_NOBITS && offset < segment.Filesz {
			return fmt.Sprintf(", loaded at %#x", segment.Paddr+offset)
		}
	}
	return ""
}
