package linker_test

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"

	"gob/compiler/target"
	"gob/config/sysroot"
	"gob/linker"
)

// The scenarios in testdata/scripts run once for each architecture. In them `cc`
// and `c++` are gcc's drivers with this package as their linker, `run` starts a
// program, `tool` is one of the target's binutils, and `link LIBC` links a C
// program as `gob build` does, without any file of gcc's.

func TestMain(m *testing.M) {
	testscript.Main(m, map[string]func(){"ld": func() {
		command, err := linker.ParseCommand(os.Args[1:])
		if err == nil {
			var result linker.Result
			command.UseEnvironment(os.Getenv)
			result, err = linker.Link(&command.Options, linker.Host{
				Files: &linker.MappedFiles{}, Workers: command.Workers,
			})
			fmt.Print(result.Report)
			for _, warning := range result.Warnings {
				fmt.Fprintln(os.Stderr, "warning:", warning)
			}
		}
		if err != nil {
			fmt.Fprintln(os.Stderr, err)
			os.Exit(1)
		}
	}})
}

func TestScripts(t *testing.T) {
	ld, err := exec.LookPath("ld")
	if err != nil {
		t.Fatal(err)
	}
	for arch, triple := range map[target.Arch]string{
		target.AMD64: "x86_64-linux-gnu", target.ARM64: "aarch64-linux-gnu",
	} {
		var emulator []string
		if arch != target.Host().Arch {
			emulator = []string{"qemu-" + triple[:len(triple)-len("-linux-gnu")], "-L", "/usr/" + triple}
		}
		t.Run(arch.String(), func(t *testing.T) {
			testscript.Run(t, testscript.Params{
				Dir:       "testdata/scripts",
				Condition: func(name string) (bool, error) { return name == "for-"+arch.String(), nil },
				Cmds: map[string]func(*testscript.TestScript, bool, []string){
					"cc":  wrapper(triple+"-gcc", "-B"+filepath.Dir(ld)),
					"c++": wrapper(triple+"-g++", "-B"+filepath.Dir(ld)),
					"run": wrapper(emulator...),
					"tool": func(ts *testscript.TestScript, negated bool, args []string) {
						wrapper(triple+"-"+args[0])(ts, negated, args[1:])
					},
					"link": func(ts *testscript.TestScript, negated bool, args []string) {
						expectOutcome(ts, negated, linkProgram(ts, arch, linker.Libc(args[0]), args[1:]))
					},
				},
			})
		})
	}
}

func wrapper(prefix ...string) func(*testscript.TestScript, bool, []string) {
	return func(ts *testscript.TestScript, negated bool, args []string) {
		command := slices.Concat(prefix, args)
		expectOutcome(ts, negated, ts.Exec(command[0], command[1:]...))
	}
}

func expectOutcome(ts *testscript.TestScript, negated bool, err error) {
	if negated != (err != nil) {
		ts.Fatalf("unexpected outcome: %v", err)
	}
}

// scriptFiles reads from a scenario's folder.
type scriptFiles struct{ *testscript.TestScript }

func (s scriptFiles) ReadFile(path string) ([]byte, error) { return os.ReadFile(s.MkAbs(path)) }

// installed is a C library where Debian puts it.
func installed(arch target.Arch, libc linker.Libc, root string) linker.System {
	triple := sysroot.Platform{Arch: arch, Libc: libc}.Triple()
	return linker.System{
		Libc: libc, LibraryDirs: []string{root + "/usr/lib/" + triple, root + "/usr/" + triple + "/lib"},
	}
}

func linkProgram(ts *testscript.TestScript, arch target.Arch, libc linker.Libc, args []string) error {
	options := linker.Options{Arch: arch, Static: slices.Contains(args, "-static")}
	err := options.Parse(args)
	options.Output = ts.MkAbs(options.Output)
	if err == nil {
		err = options.AddSystem(installed(arch, libc, options.Sysroot), scriptFiles{ts})
	}
	if err == nil {
		_, err = linker.Link(&options, linker.Host{Files: scriptFiles{ts}})
	}
	if err != nil {
		fmt.Fprintln(ts.Stderr(), err)
	}
	return err
}
