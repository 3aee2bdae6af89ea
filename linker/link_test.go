package linker_test

import (
	"bytes"
	"debug/elf"
	"encoding/binary"
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"gob/compiler/target"
	"gob/linker"
	gobelf "gob/linker/elf"
	"gob/linker/object"
)

type noFiles struct{}

func (noFiles) ReadFile(string) ([]byte, error) { return nil, fs.ErrNotExist }

// chainObject is the n'th of some objects that each call the next, and whose
// debug section points into strings that they partly share.
func chainObject(n, count, functions int, texts []string) linker.Input {
	f := object.File{Arch: target.AMD64, Symbols: []object.Symbol{{Section: 1, Kind: object.SectionStart}}}
	code := object.Section{Name: ".text", Flags: object.Alloc | object.Exec, Align: 16}
	for i := range functions {
		id := object.SymbolID(len(f.Symbols))
		f.Symbols = append(f.Symbols,
			object.Symbol{
				Name: fmt.Sprintf("f%d_%d", n, i), Value: uint64(len(code.Data)), Size: 5,
				Kind: object.Function, Binding: object.Global,
			},
			object.Symbol{
				Name: fmt.Sprintf("f%d_%d", (n+1)%count, i), Section: object.Undefined, Binding: object.Global,
			})
		code.Relocs = append(code.Relocs, object.Reloc{
			Offset: uint64(len(code.Data) + 1), Kind: object.AMD64PLT32, Symbol: id + 1, Addend: -4,
		})
		code.Data = append(code.Data, 0xe9, 0, 0, 0, 0)
	}
	pool := object.Section{Name: ".debug_str", Flags: object.Merge | object.Strings, EntrySize: 1}
	info := object.Section{Name: ".debug_info"}
	for _, text := range texts {
		info.Relocs = append(info.Relocs, object.Reloc{
			Offset: uint64(len(info.Data)), Kind: object.Abs32, Addend: int64(len(pool.Data) + len(text)/2),
		})
		info.Data, pool.Data = append(info.Data, 0, 0, 0, 0), append(append(pool.Data, text...), 0)
	}
	f.Sections = []object.Section{code, pool, info}
	return linker.Input{Path: fmt.Sprint(n, ".o"), Data: gobelf.WriteObject(&f)}
}

func contents(t *rapid.T, image []byte, name string) []byte {
	f, err := elf.NewFile(bytes.NewReader(image))
	if err != nil {
		t.Fatal(err)
	}
	data, err := f.Section(name).Data()
	if err != nil {
		t.Fatal(err)
	}
	return data
}

// References into the middle of merged strings keep their text, each string is
// stored once, and the number of workers changes nothing.
func TestMergingIsExactAndReproducible(t *testing.T) {
	word := rapid.Custom(func(t *rapid.T) string {
		return strings.Repeat(rapid.StringMatching("[ab]{0,3}").Draw(t, "part"),
			rapid.SampledFrom([]int{1, 11, 32, 20000}).Draw(t, "times"))
	})
	rapid.Check(t, func(t *rapid.T) {
		files := rapid.SliceOfN(rapid.SliceOfN(word, 1, 12), 2, 40).Draw(t, "files")
		options := linker.Options{Entry: "f0_0", BuildID: "fast"}
		for n, texts := range files {
			options.Inputs = append(options.Inputs, chainObject(n, len(files), 2, texts))
		}
		image, _, err := linker.LinkBytes(&options, linker.Host{Files: noFiles{}, Workers: 5})
		serial, _, _ := linker.LinkBytes(&options, linker.Host{Files: noFiles{}, Workers: 1})
		if err != nil || !bytes.Equal(image, serial) {
			t.Fatalf("one worker and five disagree (%v)", err)
		}
		pool, info := contents(t, image, ".debug_str"), contents(t, image, ".debug_info")
		distinct, size := map[string]bool{}, 0
		for _, texts := range files {
			for _, text := range texts {
				got := gobelf.String(pool, binary.LittleEndian.Uint32(info))
				if got != text[len(text)/2:] {
					t.Fatalf("a reference into %.20q reads %.20q", text, got)
				}
				info = info[4:]
				if !distinct[text] {
					distinct[text], size = true, size+len(text)+1
				}
			}
		}
		if len(pool) != size {
			t.Fatalf("the strings take %d bytes, want %d", len(pool), size)
		}
	})
}

func TestManySections(t *testing.T) {
	const count = 66000
	f := object.File{Arch: target.ARM64}
	for i := range count {
		f.Sections = append(f.Sections, object.Section{
			Name: fmt.Sprint("s", i), Flags: object.Alloc, Data: []byte{byte(i)},
		})
	}
	f.Symbols = []object.Symbol{{Name: "_start", Section: count - 1, Binding: object.Global}}
	data := gobelf.WriteObject(&f)
	for _, kind := range []linker.Kind{linker.Relocatable, linker.Fixed} {
		var err error
		data, _, err = linker.LinkBytes(&linker.Options{Kind: kind, Inputs: []linker.Input{{Data: data}}},
			linker.Host{Files: noFiles{}})
		if err != nil {
			t.Fatal(err)
		}
	}
	out, err := elf.NewFile(bytes.NewReader(data))
	if err != nil {
		t.Fatal(err)
	}
	last := out.Section(fmt.Sprint("s", count-1))
	if last == nil || last.Addr != out.Entry {
		t.Errorf("the entry is %#x, but the last section is %+v", out.Entry, last)
	}
}

func TestMentions(t *testing.T) {
	options := linker.Options{
		Arch: target.AMD64, Undefined: []string{"forced"}, ExportSymbols: []string{"api_*"},
		Inputs: []linker.Input{chainObject(0, 2, 1, nil)},
	}
	files := &linker.MappedFiles{}
	err := options.AddSystem(installed(options.Arch, linker.Glibc, ""), files)
	if err != nil {
		t.Fatal(err)
	}
	mentions, err := linker.FindMentions(&options, linker.Host{Files: files})
	if err != nil {
		t.Fatal(err)
	}
	for name, want := range map[string]bool{
		"main": true, "f0_0": true, "f1_0": true, "forced": true, "api_open": true,
		"malloc": true, "atexit": true, "helper": false,
	} {
		if mentions.Has(name) != want {
			t.Errorf("mentions(%q) is not %v", name, want)
		}
	}
}

// compile makes an input of C source with gcc.
func compile(t testing.TB, gcc, source string, flags ...string) linker.Input {
	path := filepath.Join(t.TempDir(), "in.o")
	command := exec.Command(gcc, append([]string{"-xc", "-", "-o", path}, flags...)...)
	command.Stdin = strings.NewReader(source)
	out, err := command.CombinedOutput()
	if err != nil {
		t.Fatalf("%v\n%s", err, out)
	}
	data, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return linker.Input{Path: "in.o", Data: data}
}

func BenchmarkHello(b *testing.B) {
	in := compile(b, "gcc", `int puts(const char *); int main(void) { return puts("hello"); }`, "-c", "-g")
	files, output := &linker.MappedFiles{}, filepath.Join(b.TempDir(), "hello")
	b.ReportAllocs()
	for b.Loop() {
		options := linker.Options{Arch: target.Host().Arch, Output: output, Inputs: []linker.Input{in}}
		err := options.AddSystem(installed(options.Arch, linker.Glibc, ""), files)
		if err != nil {
			b.Fatal(err)
		}
		_, err = linker.Link(&options, linker.Host{Files: files})
		if err != nil {
			b.Fatal(err)
		}
	}
}

func BenchmarkScale(b *testing.B) {
	for _, count := range []int{400, 4000} {
		b.Run(fmt.Sprint(count), func(b *testing.B) {
			options := linker.Options{Entry: "f0_0", Output: filepath.Join(b.TempDir(), "out")}
			for n := range count {
				texts := make([]string, 400)
				for i := range texts {
					texts[i] = fmt.Sprint("identifier_", i, "_", n*(i/380))
				}
				options.Inputs = append(options.Inputs, chainObject(n, count, 30, texts))
			}
			b.ReportAllocs()
			for b.Loop() {
				_, err := linker.Link(&options, linker.Host{Files: noFiles{}})
				if err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}
