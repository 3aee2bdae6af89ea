package assembler_test

import (
	"bytes"
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"reflect"
	"runtime"
	"strings"
	"testing"
	"testing/fstest"

	"gob/compiler/assembler"
	"gob/compiler/assembler/gnutest"
	"gob/compiler/diag"
	"gob/compiler/target"
	"gob/linker/elf"
	"gob/linker/object"
)

var update = flag.Bool("update", false, "rewrite the diagnostics in testdata/errors.txt")

func architectures() []target.Arch { return []target.Arch{target.AMD64, target.ARM64} }

func read(t testing.TB, path string) string {
	t.Helper()
	data, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

// samples returns the paths of the texts in testdata that suit an architecture.
func samples(t testing.TB, arch target.Arch) []string {
	shared, _ := filepath.Glob("testdata/both_*.s")
	own, _ := filepath.Glob("testdata/" + arch.String() + "_*.s")
	if len(shared) == 0 || len(own) == 0 {
		t.Fatal("testdata is missing")
	}
	return append(shared, own...)
}

func assemble(t testing.TB, arch target.Arch, source assembler.Source) *object.File {
	t.Helper()
	file, diagnostics := assembler.New(arch).Assemble(source)
	if file == nil {
		t.Fatal(diag.Render(diagnostics, false))
	}
	return file
}

func TestSameAsGNU(t *testing.T) {
	for _, arch := range architectures() {
		for _, path := range samples(t, arch) {
			t.Run(arch.String()+"/"+filepath.Base(path), func(t *testing.T) {
				gnutest.CheckText(t, arch, read(t, path))
			})
		}
	}
}

func TestCompilerOutput(t *testing.T) {
	for _, arch := range architectures() {
		gcc := gnutest.Tool(arch, "gcc")
		choices := []string{"-O0 -fno-pie -fcommon", "-O2", "-O3 -g -fPIC -ffunction-sections"}
		if arch == target.AMD64 {
			choices = append(choices, "-O2 -masm=intel")
		}
		for _, flags := range choices {
			t.Run(arch.String()+flags, func(t *testing.T) {
				text := gnutest.Run(t, gcc, append(strings.Fields(flags), "-S", "-o-", "testdata/program.c")...)
				gnutest.CheckText(t, arch, text)
				program := elf.WriteObject(assemble(t, arch, assembler.Source{Text: []byte(text)}))
				path := gnutest.Write(t, "program.o", program)
				gnutest.Run(t, gcc, "-static", "-o", path+".out", path)
				command := []string{path + ".out"}
				if arch.String() != runtime.GOARCH {
					command = []string{
						map[target.Arch]string{target.AMD64: "qemu-x86_64", target.ARM64: "qemu-aarch64"}[arch],
						command[0],
					}
				}
				got, want := gnutest.Run(t, command[0], command[1:]...), "1429 19.0 2.5 0.33333 1905 1\n"
				if got != want {
					t.Errorf("the program prints %q, want %q", got, want)
				}
			})
		}
	}
}

func TestDiagnostics(t *testing.T) {
	const path = "testdata/errors.txt"
	cases := strings.Split(read(t, path), "== ")
	for i, c := range cases[1:] {
		question, want, _ := strings.Cut(c, "=>\n")
		name, text, _ := strings.Cut(question, "\n")
		arch := map[string]target.Arch{"amd64": target.AMD64, "arm64": target.ARM64}[name]
		file, diagnostics := assembler.New(arch).Assemble(assembler.Source{
			Path: "t.s", Text: []byte(text), Files: fstest.MapFS{"t.s": {Data: []byte(text)}},
		})
		got := ""
		for _, d := range diagnostics {
			got += fmt.Sprintf("%v: %v: %s\n", d.Location, d.Severity, d.Message)
		}
		if got == "" || got != want && !*update || (file == nil) != strings.Contains(got, "error: ") {
			t.Errorf("for\n%sgot\n%swant\n%s", text, got, want)
		}
		cases[i+1] = question + "=>\n" + got
	}
	if *update {
		err := os.WriteFile(path, []byte(strings.Join(cases, "== ")), 0o666)
		if err != nil {
			t.Fatal(err)
		}
	}
}

func TestFilesAsEditorsSaveThem(t *testing.T) {
	for _, arch := range architectures() {
		for _, path := range samples(t, arch) {
			objectOf := func(text string) []byte {
				return elf.WriteObject(assemble(t, arch, assembler.Source{Text: []byte(text), Files: testdata{}}))
			}
			clean := read(t, path)
			saved := "\xEF\xBB\xBF" + strings.ReplaceAll(strings.TrimSuffix(clean, "\n"), "\n", " \r\n")
			if !bytes.Equal(objectOf(clean), objectOf(saved)) {
				t.Errorf("%s differs with a byte order mark, trailing blanks, CRLF and no final newline", path)
			}
		}
	}
}

type testdata struct{}

func (testdata) ReadFile(name string) ([]byte, error) {
	return os.ReadFile(filepath.Join("testdata", filepath.Base(name)))
}

// A chain in which each jump's growth forces the next must not take a pass for each.
func TestChainOfJumpsSettles(t *testing.T) {
	const links = 5000
	var text strings.Builder
	for i := range links {
		fmt.Fprintf(&text, "jmp .L%d\n.L%d: .skip 124\n", i+1, i)
	}
	fmt.Fprintf(&text, ".skip 200\n.L%d:\n", links)
	code := assemble(t, target.AMD64, assembler.Source{Text: []byte(text.String())}).Sections[0].Data
	want := links*(5+124) + 200
	if len(code) != want || !bytes.HasPrefix(code, []byte{0xE9, 129, 0, 0, 0}) {
		t.Errorf("got %d bytes starting % x, want %d", len(code), code[:5], want)
	}
}

func TestFragment(t *testing.T) {
	assemblers := map[target.Arch]*assembler.Assembler{
		target.AMD64: assembler.New(target.AMD64), target.ARM64: assembler.New(target.ARM64),
	}
	for _, c := range []struct {
		arch       target.Arch
		text, code string // no code if it does not stand alone
	}{
		{target.AMD64, "lock; xaddl %eax, (%rdi)", "f0 0f c1 07"},
		{target.AMD64, "1: dec %ecx\n\tjnz 1b; jmp 1f; .byte 7; 1:", "ff c9 75 fc eb 01 07"},
		{target.AMD64, "call f", ""},
		{target.AMD64, "name: nop", ""},
		{target.AMD64, "jmp 1f", ""},
		{target.AMD64, "jmp 1b", ""},
		{target.AMD64, "1: .quad 1b", ""},
		{target.AMD64, ".p2align 4", ""},
		{target.AMD64, ".pushsection .data; .popsection", ""},
		{target.AMD64, ".cfi_undefined rip", ""},
		{target.AMD64, "bad", ""},
		{target.AMD64, "name == 1", ""},
		{target.AMD64, ".intel_syntax noprefix; mov eax, [rdi]; .att_syntax; inc %eax", "8b 07 ff c0"},
		{target.AMD64, ".intel_syntax noprefix; mov eax, [rdi]", ""},
		{target.AMD64, ".rept 2; nop; .endr", "90 90"},
		{target.ARM64, "1: cbnz w0, 1b", "00 00 00 35"},
		{target.ARM64, "ldr x0, =1", ""},
		{target.ARM64, "1: adrp x0, 1b", ""},
		{target.ARM64, ".byte 1; nop", "01 00 00 00 1f 20 03 d5"},
	} {
		code, ok := assemblers[c.arch].Fragment([]byte{0xCC}, c.text)
		got := fmt.Sprintf("% x", code[1:])
		if got != c.code || ok != (c.code != "") || code[0] != 0xCC {
			t.Errorf("%q gives %q, %v; want %q", c.text, got, ok, c.code)
		}
	}
	code := make([]byte, 0, 16)
	n := testing.AllocsPerRun(10, func() { assemblers[target.AMD64].Fragment(code, "paddd %xmm1, %xmm0") })
	if n != 0 {
		t.Errorf("a fragment makes %v allocations", n)
	}
}

func TestContinuingAnObject(t *testing.T) {
	const compiled = `
		.globl f; .type f, @function
		f: call helper; call renamed; call old; ret
		.size f, . - f
		.bss
		buffer: .skip 10000
	`
	base := assemble(t, target.AMD64, assembler.Source{Text: []byte(compiled)})
	before := elf.WriteObject(base)
	file := assemble(t, target.AMD64, assembler.Source{Base: base, Text: []byte(`
		helper: jmp f
		.weak f
		.globl second; .set second, f
		.set renamed, actual
		.symver old, old@V1
		.bss
		more: .skip 8
	`)})
	if !bytes.Equal(before, elf.WriteObject(base)) {
		t.Error("the base changed")
	}
	want := []object.Symbol{
		{Name: "f", Size: 16, Kind: object.Function, Binding: object.Weak},
		{Name: "buffer", Section: 1},
		{Name: "helper", Value: 16},
		{Name: "actual", Section: object.Undefined, Binding: object.Global},
		{Name: "old@V1", Section: object.Undefined, Binding: object.Global},
		{Name: "second", Size: 16, Kind: object.Function, Binding: object.Global},
		{Name: "more", Section: 1, Value: 10000},
	}
	if !reflect.DeepEqual(file.Symbols, want) {
		t.Errorf("got symbols\n%v, want\n%v", file.Symbols, want)
	}
	text, bss := file.Sections[0], file.Sections[1]
	if len(text.Data) != 21 || len(text.Relocs) != 4 || bss.ZeroSize != 10008 {
		t.Errorf("got %d bytes of code with %d relocations, and %d zeros", len(text.Data),
			len(text.Relocs), bss.ZeroSize)
	}
}

// FuzzAssemble checks that any text gives either an error or a well-formed
// object, and that a fragment's code is what Assemble makes of the same text.
func FuzzAssemble(f *testing.F) {
	for _, arch := range architectures() {
		for _, path := range samples(f, arch) {
			lines := strings.SplitAfter(read(f, path), "\n")
			for i := 0; i < len(lines); i += 6 {
				f.Add(strings.Join(lines[i:min(i+8, len(lines))], ""), arch == target.ARM64)
			}
		}
	}
	f.Fuzz(func(t *testing.T, text string, isARM64 bool) {
		arch := target.AMD64
		if isARM64 {
			arch = target.ARM64
		}
		a := assembler.New(arch)
		code, standsAlone := a.Fragment(nil, text)
		file, diagnostics := a.Assemble(assembler.Source{Text: []byte(text), DebugLines: true})
		if standsAlone && (file == nil || !bytes.Equal(code, file.Sections[0].Data)) {
			t.Fatalf("the fragment's code is % x, but not the object's: %v", code, diagnostics)
		}
		if file == nil {
			if diag.Render(diagnostics, false) == "" {
				t.Fatal("no object and no error")
			}
			return
		}
		for _, s := range file.Sections {
			for _, r := range s.Relocs {
				if r.Offset > uint64(len(s.Data)) || int(r.Symbol) >= len(file.Symbols) {
					t.Fatalf("%s has the relocation %v", s.Name, r)
				}
			}
		}
		_, err := elf.Open(elf.WriteObject(file))
		if err != nil {
			t.Fatal(err)
		}
	})
}

func BenchmarkFragment(b *testing.B) {
	a, code := assembler.New(target.AMD64), make([]byte, 0, 16)
	for b.Loop() {
		a.Fragment(code, "vpaddd %ymm1, %ymm2, %ymm0")
	}
}

func BenchmarkCompilerOutput(b *testing.B) {
	for _, arch := range architectures() {
		text := []byte(gnutest.Run(b, gnutest.Tool(arch, "gcc"), "-O3", "-g", "-S", "-o-", "testdata/program.c"))
		b.Run(arch.String(), func(b *testing.B) {
			b.SetBytes(int64(len(text)))
			for b.Loop() {
				assemble(b, arch, assembler.Source{Text: text})
			}
		})
	}
}
