package main

import (
	"encoding/json"
	"fmt"
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/bmatcuk/doublestar/v4"
)

// builder is one way of building the program in a folder.
type builder struct {
	folder   string
	command  []string
	products []string // without which a build is cold
	output   string
}

// run gives a command's wall time, and the command for its output and CPU time.
func run(folder, input string, args ...string) (time.Duration, []byte, *os.ProcessState) {
	command := exec.Command(args[0], args[1:]...)
	command.Dir, command.Stdin, command.Env = folder, strings.NewReader(input), append(os.Environ(), "GOB_CACHE="+filepath.Join(folder, "cache"))
	start := time.Now()
	output, err := command.CombinedOutput()
	if err != nil {
		log.Fatalf("%.200q: %v\n%s", args, err, output)
	}
	return time.Since(start), output, command.ProcessState
}

func (b builder) build() time.Duration {
	wall, _, _ := run(b.folder, "", b.command...)
	return wall
}

func (b builder) cold() time.Duration {
	for _, product := range b.products {
		check(os.RemoveAll(filepath.Join(b.folder, product)))
	}
	return b.build()
}

func (p program) files(folder string) (files []string) {
	for _, pattern := range p.sources {
		files = append(files, must(doublestar.Glob(os.DirFS(folder), pattern))...)
	}
	return slices.DeleteFunc(files, func(file string) bool { return slices.Contains(p.exclude, file) })
}

func (p program) withGob(folder, profile string) builder {
	list := func(items []string) []byte { return must(json.Marshal(append([]string{}, items...))) }
	text := fmt.Appendf(nil, "executable \"program\" {\nsources = %s\nincludes = %s\ndefines = %s\nlibs = [\"m\"]\n}\n",
		list(p.files(folder)), list(p.includes), list(p.defines))
	check(os.WriteFile(filepath.Join(folder, "Build.hcl"), text, 0o666))
	return builder{folder, []string{"gob", "build", "--profile=" + profile}, []string{"gob-out", "cache"}, "gob-out/amd64/" + profile + "/program"}
}

func (p program) objects(folder, out string) (objects []string) {
	for _, file := range p.files(folder) {
		objects = append(objects, out+"/"+file+".o")
	}
	return objects
}

func (p program) withNinja(folder, out, compiler, linker string) builder {
	for _, include := range p.includes {
		compiler += " -I" + include
	}
	for _, define := range p.defines {
		compiler += " -D" + define
	}
	text := fmt.Appendf(nil, "builddir = %s\nrule cc\n command = %s -g -w -MD -MF $out.d -c $in -o $out\n depfile = $out.d\n deps = gcc\n"+
		"rule link\n command = %s $in -o $out -lm -lpthread\n", out, compiler, linker)
	objects := p.objects(folder, out)
	for i, file := range p.files(folder) {
		text = fmt.Appendf(text, "build %s: cc %s\n", objects[i], file)
	}
	text = fmt.Appendf(text, "build %s/program: link %s\n", out, strings.Join(objects, " "))
	check(os.WriteFile(filepath.Join(folder, out+".ninja"), text, 0o666))
	return builder{folder, []string{"ninja", "-f", out + ".ninja"}, []string{out}, out + "/program"}
}

// linking runs a linker with the arguments that gcc would give it.
func linking(folder string, objects []string, output string, linker ...string) builder {
	_, plan, _ := run(folder, "", slices.Concat([]string{"gcc", "-###", "-fno-use-linker-plugin", "-o", output}, objects, []string{"-lm"})...)
	_, line, _ := strings.Cut(string(plan), "collect2 ")
	line, _, _ = strings.Cut(line, "\n")
	return builder{folder, append(linker, strings.Fields(strings.ReplaceAll(line, `"`, ""))...), []string{output}, output}
}
