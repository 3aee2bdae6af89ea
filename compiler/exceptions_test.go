package compiler_test

import (
	"flag"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"gob/compiler"
	"gob/compiler/diag"
	"gob/compiler/target"
	"gob/linker"
	"gob/tests/machinecode"
)

var (
	firstExceptionSeed = flag.Uint64("first-exception-seed", 0, "the first program that TestExceptions tries")
	exceptionSeeds     = flag.Uint64("exception-seeds", 12, "how many programs TestExceptions tries")
)

// exceptionBuild makes programs of two generated units and the driver, in one folder.
type exceptionBuild struct {
	*testing.T
	target *target.Target
	folder string
	source files
	onlyC  bool
}

// TestExceptions compares seeded programs with g++'s builds of them, or if they are only C with gcc's.
func TestExceptions(t *testing.T) {
	for _, platform := range target.All() {
		for name, onlyC := range map[string]bool{"C": true, "C++": false} {
			t.Run(platform.Arch.String()+"/"+name, func(t *testing.T) {
				t.Parallel()
				newExceptionBuild(t, platform, onlyC).compareAll()
			})
		}
	}
}

func newExceptionBuild(t *testing.T, platform *target.Target, onlyC bool) *exceptionBuild {
	b := &exceptionBuild{T: t, target: platform, folder: t.TempDir(), onlyC: onlyC}
	b.source = files{"programs.c": []byte(exceptionPrograms(*firstExceptionSeed, *exceptionSeeds, onlyC))}
	for _, name := range []string{"prelude.h", "driver.cc"} {
		text, err := os.ReadFile(filepath.Join("testdata", "exceptions", name))
		if err != nil {
			t.Fatal(err)
		}
		b.source[name] = text
	}
	for name, text := range b.source {
		b.write(name, text)
	}
	return b
}

func (b *exceptionBuild) compareAll() {
	b.gnu("-std=gnu++14", "-w", "-c", "driver.cc")
	language := []string{"-xc++", "-std=gnu++14"}
	if b.onlyC {
		language = []string{"-xc", "-fexceptions"}
	}
	for unit := range 2 {
		b.gnu(append(language, "-w", fmt.Sprint("-DUNIT=", unit), "-c", "programs.c", "-o",
			fmt.Sprint("gnu", unit, ".o"))...)
	}
	want := b.run(b.linkWithGNU("gnu0.o", "gnu1.o"))
	for _, outcome := range []string{" int:", " long:", " char:"} {
		if !strings.Contains(want, outcome) {
			b.Fatalf("no program ends with%s", outcome)
		}
	}
	check := func(name, program string) {
		b.checkMachineCode(program)
		got, wanted := strings.Split(b.run(program), "\n"), strings.Split(want, "\n")
		for i := range wanted {
			if i == len(got) || got[i] != wanted[i] {
				b.Fatalf("%s: got\n%s\nwant\n%s", name, got[min(i, len(got)-1)], wanted[i])
			}
		}
	}
	debug := func(o *compiler.Options) { o.Debug = compiler.DebugFull }
	release := func(o *compiler.Options) { o.Optimize = true }
	protected := func(o *compiler.Options) {
		o.Optimize, o.FunctionSections, o.Code.ProtectBranches = true, true, true
	}
	debug0, debug1, release1 := b.compile("debug", 0, debug), b.compile("debug", 1, debug),
		b.compile("release", 1, release)
	check("debug", b.linkWithGob(debug0+".o", debug1+".o"))
	check("debug and release text", b.linkWithGNU(debug0+".s", release1+".s"))
	check("release before g++'s copies", b.linkWithGNU(release1+".o", "gnu0.o"))
	check("protected after g++'s copies", b.linkWithGob("gnu1.o", b.compile("protected", 0, protected)+".o"))
	check("whole program", b.linkWithGob(b.optimiseTogether(release, release)...))
	check("whole program with mixed settings", b.linkWithGNU(b.optimiseTogether(protected, release)...))
}

// checkMachineCode follows every path through the generated functions, those that no schedule takes too.
func (b *exceptionBuild) checkMachineCode(program string) {
	report, err := machinecode.Check(program)
	if err != nil {
		b.Fatal(err)
	}
	for _, fault := range report.Faults {
		b.Error(fault)
	}
}

func (b *exceptionBuild) write(name string, data []byte) {
	err := os.WriteFile(filepath.Join(b.folder, name), data, 0o644)
	if err != nil {
		b.Fatal(err)
	}
}

func (b *exceptionBuild) output(words ...string) string {
	command := exec.Command(words[0], words[1:]...)
	command.Dir = b.folder
	out, err := command.CombinedOutput()
	if err != nil {
		b.Fatalf("%v: %v\n%s", words, err, out[max(0, len(out)-2000):])
	}
	return string(out)
}

func (b *exceptionBuild) gnu(arguments ...string) string {
	return b.output(append([]string{b.target.Triple + "-g++"}, arguments...)...)
}

func (b *exceptionBuild) run(program string) string {
	if b.target == target.Host() {
		return b.output(program)
	}
	return b.output("qemu-"+b.target.Arch.GNUName(), "-L", "/usr/"+b.target.Triple, program)
}

func (b *exceptionBuild) linkWithGNU(inputs ...string) string {
	complaints := b.gnu(append(inputs, "driver.o", "-o", "program")...)
	if complaints != "" {
		b.Error(complaints)
	}
	return filepath.Join(b.folder, "program")
}

// linkWithGob gives gob's linker the command that g++ would give its own.
func (b *exceptionBuild) linkWithGob(inputs ...string) string {
	program := filepath.Join(b.folder, "program")
	arguments := []string{"-###", "-fno-use-linker-plugin", "-Wl,--gc-sections", "-o", program}
	for _, input := range append(inputs, "driver.o") {
		arguments = append(arguments, filepath.Join(b.folder, input))
	}
	_, line, _ := strings.Cut(b.gnu(arguments...), "collect2")
	line, _, _ = strings.Cut(strings.ReplaceAll(line, `"`, ""), "\n")
	command, err := linker.ParseCommand(strings.Fields(line))
	if err != nil {
		b.Fatal(err)
	}
	_, err = linker.Link(&command.Options, linker.Host{Files: &linker.MappedFiles{}})
	if err != nil {
		b.Fatal(err)
	}
	return program
}

func (b *exceptionBuild) session() *compiler.Session {
	session := compiler.NewSession(false)
	if !b.onlyC {
		session.EditTrees(applyMarks)
	}
	return session
}

func (b *exceptionBuild) request(unit int, configure func(*compiler.Options)) compiler.Request {
	options := &compiler.Options{Check: true}
	options.Target, options.Exceptions = b.target, true
	configure(options)
	source := files{"prelude.h": b.source["prelude.h"]}
	source["programs.c"] = slices.Concat(fmt.Appendf(nil, "#define UNIT %d\n", unit), b.source["programs.c"])
	return compiler.Request{Path: "programs.c", Options: options, Files: source}
}

func (b *exceptionBuild) succeeded(result compiler.Result) compiler.Result {
	if result.Failed {
		b.Fatal(diag.Render(result.Diagnostics, false))
	}
	return result
}

// compile writes a unit's object and its assembly text, and gives the name that they share.
func (b *exceptionBuild) compile(name string, unit int, configure func(*compiler.Options)) string {
	request := b.request(unit, configure)
	request.Emit = request.Emit.With(compiler.Assembly)
	result := b.succeeded(b.session().Compile(request))
	name = fmt.Sprint(name, unit)
	b.write(name+".o", result.Object)
	b.write(name+".s", result.Text[compiler.Assembly])
	return name
}

func (b *exceptionBuild) optimiseTogether(configurations ...func(*compiler.Options)) (objects []string) {
	session := b.session()
	var whole compiler.Program
	for unit, configure := range configurations {
		request := b.request(unit, configure)
		request.Postpone = true
		module := b.succeeded(session.Compile(request)).Module
		whole.Units = append(whole.Units, compiler.ProgramUnit{
			Path: request.Path, Options: request.Options, Module: func() ([]byte, error) { return module, nil },
		})
	}
	for unit, result := range session.Optimise(whole) {
		objects = append(objects, fmt.Sprint("whole", unit, ".o"))
		b.write(objects[unit], b.succeeded(result).Object)
	}
	return objects
}
