package runtime_test

import (
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"gob/compiler"
	"gob/compiler/runtime"
	"gob/compiler/target"
	"gob/linker"
	"gob/linker/archive"
)

// testTarget builds test programs with gcc, links them with no file of gcc's, and runs them.
type testTarget struct {
	arch     target.Arch
	triple   string
	emulator []string
}

func eachTarget(t *testing.T, test func(*testing.T, *testTarget)) {
	for _, x := range []*testTarget{
		{arch: target.AMD64, triple: "x86_64-linux-gnu"},
		{
			arch: target.ARM64, triple: "aarch64-linux-gnu",
			emulator: []string{"qemu-aarch64", "-L", "/usr/aarch64-linux-gnu"},
		},
	} {
		t.Run(x.arch.String(), func(t *testing.T) {
			t.Parallel()
			test(t, x)
		})
	}
}

func run(t *testing.T, command ...string) string {
	t.Helper()
	out, err := exec.Command(command[0], command[1:]...).CombinedOutput()
	if err != nil {
		t.Fatalf("%s: %v\n%s", command, err, out)
	}
	return string(out)
}

func (x *testTarget) compile(t *testing.T, source string, flags ...string) string {
	out := filepath.Join(t.TempDir(), "test.o")
	run(t, slices.Concat([]string{x.triple + "-gcc", "-c", "testdata/" + source, "-o", out}, flags)...)
	return out
}

func (x *testTarget) linkAndRun(t *testing.T, libc linker.Libc, args ...string) string {
	t.Helper()
	files := &linker.MappedFiles{}
	options := linker.Options{
		Arch: x.arch, Static: !slices.Contains(args, "-Bdynamic"), Output: filepath.Join(t.TempDir(), "test"),
	}
	err := options.Parse(args)
	if err == nil {
		err = options.AddSystem(linker.System{
			Libc: libc, LibraryDirs: []string{"/usr/lib/" + x.triple, "/usr/" + x.triple + "/lib"},
		}, files)
	}
	if err == nil {
		_, err = linker.Link(&options, linker.Host{
			Files: files, Supply: runtime.Supplier(libc, compiler.NewSession(false).CompileRuntime),
		})
	}
	if err != nil {
		t.Fatal(err)
	}
	return run(t, append(slices.Clone(x.emulator), options.Output)...)
}

func expect(t *testing.T, got, want string) {
	t.Helper()
	if got != want {
		t.Errorf("got:\n%swant:\n%s", got, want)
	}
}

func TestArithmeticAgreesWithLibgcc(t *testing.T) {
	eachTarget(t, func(t *testing.T, x *testTarget) {
		program := x.compile(t, "arithmetic.c", "-frounding-math")
		reference := filepath.Join(t.TempDir(), "reference")
		run(t, x.triple+"-gcc", program, "-lm", "-latomic", "-o", reference)
		want := strings.Split(run(t, append(slices.Clone(x.emulator), reference)...), "\n")
		got := strings.Split(x.linkAndRun(t, linker.Glibc, program, "-lm"), "\n")
		if len(got) != len(want) || len(want) < 60 {
			t.Fatalf("got %d lines, libgcc gives %d", len(got), len(want))
		}
		for i := range want {
			if got[i] != want[i] {
				t.Errorf("got %s, libgcc gives %s", got[i], want[i])
			}
		}
	})
}

func TestGlibcWithoutLibgcc(t *testing.T) {
	eachTarget(t, func(t *testing.T, x *testTarget) {
		program := x.compile(t, "threads.c", "-O1", "-fexceptions")
		for _, mode := range []string{"-pie", "-no-pie", "-Bdynamic"} {
			expect(t, x.linkAndRun(t, linker.Glibc, program, mode),
				"cleaned up inner\ncleaned up outer\ncancelled: 1\n"+
					"backtrace through a signal: 1\n152 15000 -15000 14999 15000\n2142.857\n")
		}
	})
}

func TestExceptions(t *testing.T) {
	eachTarget(t, func(t *testing.T, x *testTarget) {
		library := strings.TrimSpace(run(t, x.triple+"-g++", "-print-file-name=libstdc++.a"))
		expect(t, x.linkAndRun(t, linker.Glibc, x.compile(t, "exceptions.cc", "-O2"), library),
			"~0 (4.5) ~1 (1.5) ~2 caught 43 1.5\n")
	})
}

func TestNoLibc(t *testing.T) {
	eachTarget(t, func(t *testing.T, x *testTarget) {
		expect(t, x.linkAndRun(t, linker.NoLibc, x.compile(t, "freestanding.c", "-ffreestanding")), "")
	})
}

func TestIndexMatchesSources(t *testing.T) {
	eachTarget(t, func(t *testing.T, x *testTarget) {
		for _, libc := range []linker.Libc{linker.Glibc, linker.NoLibc} {
			for name, indexed := range runtime.Index(x.arch, libc) {
				inputs, err := runtime.Supplier(libc, compiler.NewSession(false).CompileRuntime)(x.arch, indexed)
				if err != nil || len(inputs) != 1 {
					t.Errorf("the symbols of %s brought %d objects: %v", name, len(inputs), err)
					continue
				}
				var defined []string
				archive.EachDefinition(inputs[0].Data, func(name string) {
					if !strings.HasPrefix(name, "__gob_") {
						defined = append(defined, name)
					}
				})
				slices.Sort(defined)
				slices.Sort(indexed)
				expect(t, strings.Join(defined, " ")+"\n", strings.Join(indexed, " ")+"\n")
			}
		}
	})
}
