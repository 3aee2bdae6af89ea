// Package gnutest compares what gob assembles with what GNU as does, for tests.
package gnutest

import (
	"bytes"
	"debug/elf"
	"encoding/binary"
	"encoding/hex"
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"gob/compiler/assembler"
	"gob/compiler/diag"
	"gob/compiler/target"
	gobelf "gob/linker/elf"
	"gob/linker/object"
)

// Tool returns the name of a GNU program, such as "as", for an architecture.
func Tool(arch target.Arch, name string) string {
	return target.Of(arch, target.Linux).Triple + "-" + name
}

// Run runs a program and returns its output.
func Run(t testing.TB, program string, args ...string) string {
	t.Helper()
	var problems bytes.Buffer
	command := exec.Command(program, args...)
	command.Stderr = &problems
	out, err := command.Output()
	if err != nil {
		t.Fatalf("%s: %v\n%.20000s", program, err, problems.String())
	}
	return string(out)
}

// Write puts data in a new temporary file, and returns its path.
func Write(t testing.TB, name string, data []byte) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), name)
	err := os.WriteFile(path, data, 0o666)
	if err != nil {
		t.Fatal(err)
	}
	return path
}

// extensions are the options that make GNU as take every instruction that gob does.
var extensions = target.PerArch[[]string]{
	target.AMD64:   nil,
	target.ARM64:   {"-march=armv9.3-a+crypto+sha3+sm4+fp16+rng+memtag+profile+sme+tme"},
	target.RISCV64: {"-march=rv64gc_zba_zbb_zbs_zihintpause", "-mno-relax", "-mno-arch-attr", "-fpic"},
}

// Both assembles a text with each assembler, and returns the objects' paths.
// Included files are looked for in testdata.
func Both(t testing.TB, arch target.Arch, text string) (gob, gnu string) {
	t.Helper()
	source := Write(t, "input.s", []byte(text))
	args := append([]string{"-W", "-Itestdata", "-o", source + ".o", source}, extensions.Of(arch)...)
	Run(t, Tool(arch, "as"), args...)
	file, diagnostics := assembler.New(arch).Assemble(assembler.Source{
		Path: source, Text: []byte(text), Files: os.DirFS(".").(fs.ReadFileFS), IncludeDirs: []string{"testdata"},
	})
	if file == nil {
		t.Fatal(diag.Render(diagnostics, false))
	}
	return Write(t, "gob.o", gobelf.WriteObject(file)), source + ".o"
}

// CheckText fails unless the assemblers give a text the same sections,
// relocations, symbols, unwind rules and line numbers.
func CheckText(t *testing.T, arch target.Arch, text string) {
	t.Helper()
	gob, gnu := Both(t, arch, text)
	got, want := describe(t, gob), describe(t, gnu)
	for i := range max(len(got), len(want)) {
		if i >= len(got) || i >= len(want) || got[i] != want[i] {
			near := func(lines []string) string { return strings.Join(lines[max(i-2, 0):min(i+3, len(lines))], "\n") }
			t.Fatalf("gob has\n%s\nwhere GNU as has\n%s", near(got), near(want))
		}
	}
}

// Instruction is one instruction as the compiler would emit and print it. Its
// only symbol is called "symbol".
type Instruction struct {
	Text   string
	Code   []byte
	Relocs []object.Reloc
}

// CheckInstructions fails unless both assemblers turn each text into its code
// and relocations.
func CheckInstructions(t *testing.T, arch target.Arch, instructions []Instruction) {
	t.Helper()
	const room = 16
	var text strings.Builder
	for _, in := range instructions {
		text.WriteString(in.Text + ".balign 16, 0xFF\n")
	}
	gob, gnu := Both(t, arch, text.String())
	for who, path := range map[string]string{"gob as": gob, "GNU as": gnu} {
		f := open(t, path)
		code, relocs := contents(t, f.Section(".text")), relocations(t, f, ".text")
		failures := 0
		for i, in := range instructions {
			var own []object.Reloc
			for ; len(relocs) > 0 && relocs[0].Off < uint64(i+1)*room; relocs = relocs[1:] {
				own = append(own, object.Reloc{
					Offset: relocs[0].Off % room,
					Kind:   gobelf.RelocTypesOf(arch).Kind(gobelf.RelocType(elf.R_TYPE64(relocs[0].Info))),
					Addend: relocs[0].Addend,
				})
			}
			got := code[i*room:][:room]
			if !bytes.Equal(got, append(in.Code, bytes.Repeat([]byte{0xFF}, room)...)[:room]) ||
				!slices.Equal(own, in.Relocs) {
				t.Errorf("%s: the encoder gives % x %v, %s % x %v", strings.TrimSpace(in.Text),
					in.Code, in.Relocs, who, bytes.TrimRight(got, "\xFF"), own)
				failures++
				if failures == 20 {
					t.FailNow()
				}
			}
		}
	}
}

// CheckLines fails unless both assemblers give each instruction the same code and relocations. The
// preamble comes before them all. It returns the path of GNU's object, which has one every 16 bytes.
func CheckLines(t *testing.T, arch target.Arch, preamble string, lines []string) string {
	t.Helper()
	const room = 16
	if len(lines) == 0 {
		t.Fatal("no instructions")
	}
	gob, gnu := Both(t, arch, preamble+"\n"+strings.Join(lines, "; .balign 16, 0xCC\n")+"; .balign 16, 0xCC\n")
	describeEach := func(path string) []string {
		f := open(t, path)
		var each []string
		for code := range slices.Chunk(contents(t, f.Section(".text")), room) {
			each = append(each, hex.EncodeToString(code))
		}
		for _, r := range relocations(t, f, ".text") {
			each[r.Off/room] += fmt.Sprintf(" relocation %d at %d%+d", elf.R_TYPE64(r.Info), r.Off%room, r.Addend)
		}
		return each
	}
	got, want := describeEach(gob), describeEach(gnu)
	failures := 0
	for i, line := range lines {
		if got[i] != want[i] {
			t.Errorf("%s: gob gives %s, GNU as %s", line, got[i], want[i])
			failures++
		}
		if failures == 100 {
			t.FailNow()
		}
	}
	return gnu
}

func must[T any](value T, err error) func(testing.TB) T {
	return func(t testing.TB) T {
		t.Helper()
		if err != nil {
			t.Fatal(err)
		}
		return value
	}
}

func open(t testing.TB, path string) *elf.File {
	return must(elf.NewFile(bytes.NewReader(must(os.ReadFile(path))(t))))(t)
}

func contents(t testing.TB, s *elf.Section) []byte { return must(s.Data())(t) }

// relocations returns those of a section, in order of offset.
func relocations(t testing.TB, f *elf.File, name string) []elf.Rela64 {
	s := f.Section(".rela" + name)
	if s == nil {
		return nil
	}
	relocs := make([]elf.Rela64, s.Size/s.Entsize)
	must(binary.Decode(contents(t, s), binary.LittleEndian, relocs))(t)
	slices.SortStableFunc(relocs, func(a, b elf.Rela64) int { return int(a.Off) - int(b.Off) })
	return relocs
}

// describe lists what an object means, leaving out how it is arranged.
func describe(t testing.TB, path string) (lines []string) {
	f := open(t, path)
	symbols, _ := f.Symbols()
	where := func(s elf.Symbol) string {
		if s.Section == elf.SHN_UNDEF || s.Section >= elf.SHN_LORESERVE {
			return s.Section.String()
		}
		return f.Sections[s.Section].Name
	}
	for _, s := range symbols {
		isMapping := s.Name == "$x" || s.Name == "$d"
		if elf.ST_TYPE(s.Info) != elf.STT_SECTION && !isMapping && s.Name != "" &&
			s.Name != "_GLOBAL_OFFSET_TABLE_" && !strings.HasPrefix(s.Name, ".L") {
			lines = append(lines, fmt.Sprintln("symbol", s.Name, where(s), s.Value, s.Size,
				elf.ST_TYPE(s.Info), elf.ST_BIND(s.Info), s.Other))
		}
	}
	ownsUnit := slices.ContainsFunc(symbols, func(s elf.Symbol) bool { return elf.ST_TYPE(s.Info) == elf.STT_FILE })
	for _, s := range f.Sections {
		isTable := s.Type == elf.SHT_RELA || s.Type == elf.SHT_SYMTAB || s.Type == elf.SHT_STRTAB ||
			s.Type == elf.SHT_GROUP
		generated := s.Name == ".eh_frame" || strings.HasPrefix(s.Name, ".debug_line") ||
			!ownsUnit && strings.HasPrefix(s.Name, ".debug_")
		if s.Size == 0 || isTable || generated {
			continue
		}
		lines = append(lines, fmt.Sprintln("section", s.Name, s.Type, s.Flags, s.Size, s.Addralign, s.Entsize))
		if s.Type != elf.SHT_NOBITS {
			for offset, data := 0, contents(t, s); offset < len(data); offset += 16 {
				lines = append(lines,
					fmt.Sprintf("section %s+%06x: % x", s.Name, offset, data[offset:min(offset+16, len(data))]))
			}
		}
		for _, r := range relocations(t, f, s.Name) {
			target, addend := elf.SHN_ABS.String(), r.Addend
			index := elf.R_SYM64(r.Info)
			if index > 0 {
				symbol := symbols[index-1]
				target = symbol.Name
				if elf.ST_BIND(symbol.Info) == elf.STB_LOCAL {
					// In a merged section, which part is the symbol's matters.
					target = where(symbol)
					if int(symbol.Section) < len(f.Sections) && f.Sections[symbol.Section].Flags&elf.SHF_MERGE != 0 &&
						elf.ST_TYPE(symbol.Info) != elf.STT_SECTION {
						target += fmt.Sprintf("(%d)", symbol.Value)
					}
					addend += int64(symbol.Value)
				}
			}
			lines = append(lines, fmt.Sprintf("section %s+%06x: relocation %d to %s%+d",
				s.Name, r.Off, elf.R_TYPE64(r.Info), target, addend))
		}
	}
	slices.Sort(lines)
	return append(lines, debugTables(t, path)...)
}

// debugTables lists the rows of the unwind and line tables, as readelf reads them.
func debugTables(t testing.TB, path string) (rows []string) {
	inFDE := false
	for line := range strings.Lines(Run(t, "readelf", "-W", "--debug-dump=frames-interp", path)) {
		fields := strings.Fields(line)
		switch {
		case len(fields) > 5 && fields[3] == "FDE":
			rows = append(rows, fields[5])
			inFDE = true
		case len(fields) == 0:
			inFDE = false
		case inFDE:
			rows = append(rows, strings.Join(fields, " "))
		}
	}
	for line := range strings.Lines(Run(t, "readelf", "-W", "--debug-dump=decodedline", path)) {
		fields := strings.Fields(line)
		if len(fields) >= 3 && fields[2][0] == '0' {
			rows = append(rows,
				fmt.Sprintln(filepath.Base(fields[0]), fields[1], fields[2], fields[len(fields)-1] == "x"))
		}
	}
	return rows
}
