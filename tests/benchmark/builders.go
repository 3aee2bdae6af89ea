package main

import (
	"encoding/json"
	"fmt"
	"os"
	"path"
	"runtime"
	"slices"
	"strings"

	"github.com/bmatcuk/doublestar/v4"
)

// builder is one way of building the program.
type builder struct {
	build, cold trial
	output      string // a command that runs the program
}

// folder is where it builds, and the stem of a peer's ninja file.
func (built builder) folder() string { return path.Dir(built.output) }

func (b *bench) newBuilder(output, products string, command ...string) builder {
	return builder{b.making("", command...), b.afresh(products, command...), "./" + output}
}

func (b *bench) files() (files []string) {
	for _, pattern := range b.sources {
		files = append(files, must(doublestar.Glob(os.DirFS(b.folder), pattern))...)
	}
	for _, pattern := range b.exclude {
		files = slices.DeleteFunc(files, func(file string) bool { return must(doublestar.Match(pattern, file)) })
	}
	return files
}

func (b *bench) objects(out string) (objects []string) {
	for _, file := range b.files() {
		objects = append(objects, out+"/"+file+".o")
	}
	return objects
}

// flags are those that every compiler gets.
func (b *bench) flags() []string {
	flags := []string{"-g", "-w"}
	if b.isCXX() {
		flags = append(flags, "-std="+b.std)
	}
	for _, include := range b.includes {
		flags = append(flags, "-I"+include)
	}
	for _, define := range b.defines {
		flags = append(flags, "-D"+define)
	}
	return flags
}

func (b *bench) writeProject() {
	list := func(items []string) []byte { return must(json.Marshal(items)) }
	b.write("Build.hcl", fmt.Sprintf(`variable "version" { default = "1" }
project "program" {
  version       = var.version
  architectures = ["amd64"]
}
executable "program" {
  sources = %s
  flags   = %s
  libs    = ["m"]
}
test "starts" { command = [executable.program, %q] }
`, list(b.files()), list(b.flags()), b.quickFlag))
}

func (b *bench) withGob(arch, profile string) builder {
	return b.newBuilder("gob-out/"+arch+"/"+profile+"/program", "gob-out", "gob",
		"build", "--target="+arch, "--profile="+profile)
}

// emulated is gob's debug build for another processor.
func (b *bench) emulated(arch, processor string) builder {
	built := b.withGob(arch, "debug")
	built.output = "qemu-" + processor + " -L /usr/" + processor + "-linux-gnu " + built.output
	return built
}

// withNinja writes OUT.ninja, which builds in the folder OUT, and has ninja run it. With "gob" in front, that is gob
// ninja.
func (b *bench) withNinja(out, compiler, linker string, front ...string) builder {
	text := fmt.Sprintf("builddir = %s\nrule cc\n command = %s %s -MD -MF $out.d -c $in -o $out\n"+
		" depfile = $out.d\n deps = gcc\n"+
		"rule link\n command = %s $in -o $out -lm -lpthread\n", out, compiler, strings.Join(b.flags(), " "), linker)
	objects := b.objects(out)
	for i, file := range b.files() {
		text += fmt.Sprintf("build %s: cc %s\n", objects[i], file)
	}
	b.write(out+".ninja", text+fmt.Sprintf("build %s/program: link %s\n", out, strings.Join(objects, " ")))
	return b.newBuilder(out+"/program", out+" .gob-ninja", append(front, "ninja", "-f", out+".ninja")...)
}

func (b *bench) tccUnderGob() builder {
	return b.withNinja("driven", "tcc "+strings.Join(b.tccFlags, " "), "tcc -g", "gob")
}

// withPeer is ninja, mold and a compiler with its flags. Each such command has a folder of its own.
func (b *bench) withPeer(compiler string) builder {
	return b.withNinja("by-"+strings.NewReplacer(" ", "", "=", "", ",", "").Replace(compiler), compiler,
		compiler+" -fuse-ld=mold")
}

// withZig builds once, so that zig's global cache has the C library and the runtime, which it compiles on first use.
// Its local cache is among the products. At -O0 it would add checks for undefined behaviour, as no other peer does.
func (b *bench) withZig(target string) builder {
	compiler := "zig cc -O0 -fno-sanitize=undefined -target " + target
	zig := b.withNinja("zig", compiler, compiler)
	zig.cold()
	return zig
}

// withMake writes OUT.mk, which starts the compiler once for each source and builds in the folder OUT.
func (b *bench) withMake(out, compiler string) builder {
	b.write(out+".mk", fmt.Sprintf("%[1]s/program: %[3]s\n\t%[2]s -g $^ -o $@ -lm -lpthread\n"+
		"%[1]s/%%.o: %%\n\t@mkdir -p $(@D)\n\t%[2]s %[4]s -c $< -o $@\n",
		out, compiler, strings.Join(b.objects(out), " "), strings.Join(b.flags(), " ")))
	jobs := fmt.Sprint("-j", runtime.NumCPU())
	return b.newBuilder(out+"/program", out, "make", "-r", jobs, "-f", out+".mk")
}

func (b *bench) makers() (gob, tcc builder) {
	return b.withMake("made-gob", "gob cc"), b.withMake("made-tcc", "tcc "+strings.Join(b.tccFlags, " "))
}

// gccObjects builds them if need be.
func (b *bench) gccObjects() []string {
	b.gcc.build()
	return b.objects(b.gcc.folder())
}

// linking runs a linker on gcc's objects, with the arguments that gcc would give it.
func (b *bench) linking(out string, linker ...string) builder {
	objects := b.gccObjects()
	plan := output(b.command(slices.Concat([]string{
		"gcc", "-###", "-fno-use-linker-plugin", "-o", out,
	}, objects, []string{"-lm"})...))
	_, line, _ := strings.Cut(string(plan), "collect2 ")
	line, _, _ = strings.Cut(line, "\n")
	return b.newBuilder(out, out, append(linker, strings.Fields(strings.ReplaceAll(line, `"`, ""))...)...)
}
