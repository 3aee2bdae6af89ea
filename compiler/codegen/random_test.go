package codegen_test

import (
	"flag"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"reflect"
	"strings"
	"testing"

	"github.com/klauspost/cpuid/v2"

	"gob/compiler/arch/amd64"
	"gob/compiler/arch/arm64"
	"gob/compiler/codegen"
	"gob/compiler/ir"
	"gob/compiler/ir/verify"
	"gob/linker/elf"
)

var (
	firstSeed = flag.Uint64("first", 0, "seed of the first random program")
	programs  = flag.Uint64("programs", 100, "how many random programs to run")
)

// architecture is a target, with the outside tools that link and run its code.
type architecture struct {
	name      string
	newTarget func() codegen.Target
	gcc       string
	emulator  []string
}

func architectures() []architecture {
	return []architecture{
		{"amd64", amd64.NewTarget, "gcc", nil},
		{"arm64", arm64.NewTarget, "aarch64-linux-gnu-gcc", []string{"qemu-aarch64", "-L", "/usr/aarch64-linux-gnu"}},
	}
}

func run(t *testing.T, dir string, command ...string) string {
	t.Helper()
	cmd := exec.Command(command[0], command[1:]...)
	cmd.Dir = dir
	output, err := cmd.CombinedOutput()
	if err != nil {
		t.Fatalf("%v: %v\n%s", command, err, output[max(0, len(output)-2000):])
	}
	return string(output)
}

func write(t *testing.T, dir, name string, data []byte) {
	t.Helper()
	err := os.WriteFile(filepath.Join(dir, name), data, 0o644)
	if err != nil {
		t.Fatal(err)
	}
}

// generate compiles a function, by way of its serial form.
func generate(t *testing.T, g *codegen.Generator, f *ir.Func, options codegen.Options) codegen.Function {
	t.Helper()
	err := verify.Func(f)
	if err != nil {
		t.Fatal(err)
	}
	piece, err := g.Generate(f, options)
	if err != nil {
		t.Fatal(err)
	}
	serial := piece.Append(nil)
	decoded, err := codegen.DecodePiece(serial)
	if err != nil || !reflect.DeepEqual(decoded.Append(nil), serial) {
		t.Fatalf("%s does not survive decoding: %v", f.Name(), err)
	}
	_, err = codegen.DecodePiece(serial[:len(serial)-1])
	if err == nil {
		t.Fatal("a piece that was cut short decodes")
	}
	return g.Bind(decoded, f)
}

const driver = `#include <stdio.h>
#include <string.h>
extern unsigned char memory[256];
long mix(long a, long b, long c, long d, long e, long f, long g, long h, long i, long j) {
	unsigned long all[] = {a, b, c, d, e, f, g, h, i, j}, sum = 0;
	for (int n = 0; n < 10; n++) sum = sum * 31 + all[n];
	/* Takes the floating-point argument registers, and needs an aligned stack. */
	char text[200];
	snprintf(text, 1, "%.0f%.0f%.0f%.0f%.0f%.0f%.0f%.0f", 1., 2., 3., 4., 5., 6., 7., 8.);
	return sum;
}
static void show(const char *name, long program(long)) {
	memset(memory, 0, sizeof memory);
	unsigned long digest = program(0);
	for (int n = 0; n < 256; n++) digest = digest * 31 + memory[n];
	printf("%s %ld\n", name, digest);
	fflush(stdout);
}
#define RUN(name) long name(long); show(#name, name);
int main(void) {
`

// TestRandomProgramsComputeTheirDigests runs both allocators' code, from the
// object and from the assembly text, against direct evaluation.
func TestRandomProgramsComputeTheirDigests(t *testing.T) {
	for _, arch := range architectures() {
		t.Run(arch.name, func(t *testing.T) {
			target, unit := arch.newTarget(), newUnit()
			g, main := codegen.NewGenerator(target), driver
			var functions []codegen.Function
			var want []string
			for seed := *firstSeed; seed < *firstSeed+*programs; seed++ {
				p := invent(seed)
				digest := p.run()
				for _, release := range []bool{false, true} {
					name := fmt.Sprintf("seed%d_release_%v", seed, release)
					options := codegen.Options{
						Release: release, Check: true, Text: true, Lines: true, KeepFramePointer: seed%5 == 0,
					}
					options.ProtectBranches = seed%7 == 0
					if seed%3 == 0 && cpuid.CPU.Supports(cpuid.BMI1, cpuid.BMI2, cpuid.LZCNT) {
						options.Extensions = "bmi,bmi2,lzcnt"
					}
					functions = append(functions,
						generate(t, g, p.translate(unit, name, release, uint32(len(target.Machine.IntArgs))), options))
					main, want = main+"RUN("+name+")\n", append(want, fmt.Sprintf("%s %d", name, digest))
				}
			}
			joined, err := g.Join(codegen.Input{
				Unit: unit, Functions: functions, Options: codegen.Options{Text: true},
			})
			if err != nil {
				t.Fatal(err)
			}
			dir := t.TempDir()
			write(t, dir, "main.c", []byte(main+"}\n"))
			write(t, dir, "random.o", elf.WriteObject(joined.File))
			write(t, dir, "random.s", joined.Text)
			run(t, dir, arch.gcc, "-w", "-c", "main.c")
			for _, input := range []string{"random.o", "random.s"} {
				run(t, dir, arch.gcc, "-static", "main.o", input)
				got := strings.Split(run(t, dir, append(arch.emulator, "./a.out")...), "\n")
				for i, line := range want {
					if got[i] != line {
						t.Errorf("%s: got %s, want %s", input, got[i], line)
					}
				}
			}
		})
	}
}
