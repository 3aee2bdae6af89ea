package itanium

import (
	"bytes"
	"debug/dwarf"
	"debug/elf"
	"encoding/binary"
	"flag"
	"fmt"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"gob/compiler/cxx/model"
	"gob/compiler/target"
)

var (
	firstSeed = flag.Uint64("first-seed", 0, "the first family of classes that TestAgainstGCC tries")
	seedCount = flag.Uint64("seeds", 40, "how many families of classes TestAgainstGCC tries")
)

// TestAgainstGCC compares the layouts, tables and thunks of random classes with those in g++'s object file.
func TestAgainstGCC(t *testing.T) {
	// g++ for Linux lays bit-fields out as for Windows if it is asked to, and its objects are easier to read.
	microsoft := *target.Of(target.AMD64, target.Linux)
	microsoft.BitFields = target.MicrosoftBitFields
	for _, platform := range append(target.All(), &microsoft) {
		t.Run(platform.Triple, func(t *testing.T) {
			t.Parallel()
			g := newGenerator(platform)
			for seed := range *seedCount {
				g.addFamily(*firstSeed + seed)
			}
			want := compileWithGCC(t, platform, g.source.String())
			failed := map[string]bool{}
			for _, c := range g.classes {
				seed, _, _ := strings.Cut(g.name(c), "_")
				difference := g.compare(c, want)
				if difference != "" && !failed[seed] && len(failed) < 5 {
					failed[seed] = true
					t.Errorf("%s: %s\n%s", g.name(c), difference, linesOf(g.source.String(), seed, g.name(c)))
				}
			}
		})
	}
}

// linesOf returns the classes of a seed, as far as the last that is named.
func linesOf(source, seed, last string) string {
	var text, pragma string
	for line := range strings.Lines(source) {
		if strings.Contains(line, seed+"_") && !strings.Contains(line, "typeid") {
			text += pragma + line
		}
		if strings.Contains(line, "typeid("+last+")") {
			break
		}
		pragma = ""
		if line[0] == '#' {
			pragma = line
		}
	}
	return text
}

// objectFile is what g++ made. Data is given as words of 8 bytes, each a number or an address.
type objectFile struct {
	layouts map[string]string
	data    map[string][]string
	thunks  []string
}

func address(symbol string, addend int64) string { return fmt.Sprint(symbol, "+", addend) }

func (g *generator) compare(c *model.Class, want *objectFile) string {
	a := g.abi
	layout := fmt.Sprint("size ", a.Layout(c).Size)
	for i, f := range a.Layout(c).Fields {
		if c.Fields[i].Name != 0 {
			layout += fmt.Sprint(" ", g.name(c.Fields[i]), "@", 8*f.Offset+int64(f.Shift))
		}
	}
	if layout != want.layouts[g.name(c)] {
		return fmt.Sprintf("has %s, and g++'s %s", layout, want.layouts[g.name(c)])
	}
	for _, object := range g.objects(c) {
		got, expected := object[1:], want.data[object[0]]
		agree := func(a, b string) bool {
			// g++ leaves out of a construction group what is unused in the base's own layout, even if it is used here.
			return a == b || strings.HasPrefix(object[0], "_ZTC") && strings.HasPrefix(a, "_Z") && b == "0"
		}
		if !slices.EqualFunc(got, expected, agree) {
			return fmt.Sprintf("%s is\n%v, and g++'s\n%v", object[0], got, expected)
		}
	}
	var got []string
	for _, f := range c.Virtuals {
		for _, thunk := range slices.Concat(a.Thunks(f, CompleteObject), a.Thunks(f, Deleting)) {
			got = append(got, thunk.Symbol)
		}
	}
	slices.Sort(got)
	isOthers := func(symbol string) bool { return !strings.Contains(symbol, a.TypeName(c.Type)) }
	expected := slices.DeleteFunc(slices.Clone(want.thunks), isOthers)
	if !slices.Equal(got, expected) {
		return fmt.Sprintf("has the thunks\n%v, and g++'s\n%v", got, expected)
	}
	return ""
}

// objects lists the data of a class, each as its symbol and then its words.
func (g *generator) objects(c *model.Class) [][]string {
	a := g.abi
	info := a.TypeInfo(c.Type)
	words := []string{info.Symbol, address(info.VTable, 16), address(info.NameSymbol, 0)}
	for i := 0; i < len(info.Fields); i++ {
		field := info.Fields[i]
		if field.Size == 4 {
			i++
			field.Value |= info.Fields[i].Value << 32
		}
		if field.Type != nil {
			words = append(words, address(a.TypeInfo(field.Type).Symbol, 0))
		} else {
			words = append(words, fmt.Sprint(field.Value))
		}
	}
	objects := [][]string{words}
	if c.IsDynamic() {
		objects = append(objects, g.tableWords(a.VTable(c)))
	}
	if len(c.VirtualBases) > 0 {
		words = []string{a.VTT(c).Symbol}
		for _, point := range a.VTT(c).Entries {
			words = append(words, address(point.Table.Symbol, point.Point))
		}
		for _, table := range a.VTT(c).Construction {
			objects = append(objects, g.tableWords(table))
		}
		objects = append(objects, words)
	}
	return objects
}

func (g *generator) tableWords(table *VTable) []string {
	words := []string{table.Symbol}
	for _, e := range table.Entries {
		switch {
		case e.Kind == OffsetEntry:
			words = append(words, fmt.Sprint(e.Offset))
		case e.Kind == RTTIEntry:
			words = append(words, address(g.abi.TypeInfo(e.Class.Type).Symbol, 0))
		case e.Kind == PureEntry:
			words = append(words, address("__cxa_pure_virtual", 0))
		case e.Thunk != nil:
			words = append(words, address(e.Thunk.Symbol, 0))
		default:
			words = append(words, address(g.abi.FunctionName(e.Function, e.Variant), 0))
		}
	}
	return words
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func compileWithGCC(t *testing.T, platform *target.Target, source string) *objectFile {
	path := filepath.Join(t.TempDir(), "classes.o")
	command := exec.Command(platform.Triple+"-g++", "-std=c++20", "-w", "-gdwarf-5", "-femit-class-debug-always",
		"-fno-eliminate-unused-debug-types", "-fno-access-control", "-fPIC", "-c", "-o", path, "-xc++", "-")
	if platform.BitFields == target.MicrosoftBitFields {
		command.Args = append(command.Args, "-mms-bitfields")
	}
	command.Stdin = strings.NewReader("namespace std { class type_info {}; }\n" + source)
	output, err := command.CombinedOutput()
	if err != nil {
		t.Fatalf("%v\n%.3000s", err, output)
	}
	file := must(elf.Open(path))
	defer file.Close()
	object := &objectFile{layouts: readLayouts(must(file.DWARF())), data: map[string][]string{}}
	symbols := must(file.Symbols())
	addresses := readRelocations(file, symbols)
	for _, s := range symbols {
		switch {
		case !strings.HasPrefix(s.Name, "_ZT") || s.Section == elf.SHN_UNDEF || strings.HasPrefix(s.Name, "_ZTS"):
		case elf.ST_TYPE(s.Info) == elf.STT_FUNC:
			object.thunks = append(object.thunks, s.Name)
		case s.Size > 0:
			data := must(file.Sections[s.Section].Data())
			for at := s.Value; at < s.Value+s.Size; at += 8 {
				word, isAddress := addresses[[2]uint64{uint64(s.Section), at}]
				if !isAddress {
					word = fmt.Sprint(int64(binary.LittleEndian.Uint64(data[at:])))
				}
				object.data[s.Name] = append(object.data[s.Name], word)
			}
		}
	}
	slices.Sort(object.thunks)
	return object
}

// readRelocations gives the addresses in data, by section and offset.
func readRelocations(file *elf.File, symbols []elf.Symbol) map[[2]uint64]string {
	addresses := map[[2]uint64]string{}
	for _, section := range file.Sections {
		if !strings.HasPrefix(section.Name, ".rela.data") {
			continue
		}
		relocations := make([]elf.Rela64, section.Size/24)
		_ = binary.Read(bytes.NewReader(must(section.Data())), binary.LittleEndian, relocations)
		for _, r := range relocations {
			addresses[[2]uint64{uint64(section.Info), r.Off}] = address(symbols[elf.R_SYM64(r.Info)-1].Name, r.Addend)
		}
	}
	return addresses
}

func readLayouts(data *dwarf.Data) map[string]string {
	layouts := map[string]string{}
	var class string
	reader := data.Reader()
	for entry := must(reader.Next()); entry != nil; entry = must(reader.Next()) {
		name, _ := entry.Val(dwarf.AttrName).(string)
		switch {
		case entry.Tag == dwarf.TagStructType || entry.Tag == dwarf.TagUnionType:
			class = name
			layouts[class] = fmt.Sprint("size ", entry.Val(dwarf.AttrByteSize))
		case entry.Tag == dwarf.TagMember && strings.HasPrefix(name, "m"):
			offset, _ := entry.Val(dwarf.AttrDataMemberLoc).(int64)
			bits, _ := entry.Val(dwarf.AttrDataBitOffset).(int64)
			layouts[class] += fmt.Sprint(" ", name, "@", 8*offset+bits)
		}
	}
	return layouts
}
