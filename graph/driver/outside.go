package driver

import (
	"errors"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"gob/config"
	"gob/config/sysroot"
	"gob/linker/archive"
)

// CompilerCommand returns the start of a command that runs a toolchain's C or C++ compiler for a platform.
func CompilerCommand(toolchain string, cxx bool, system *sysroot.Sysroot) []string {
	dir, name := path.Split(toolchain)
	platform, host := system.Platform, sysroot.Host()
	isClang := strings.Contains(name, "clang")
	isNative := platform == host || platform.Libc == sysroot.NoLibc && platform.Arch == host.Arch
	if cxx && !strings.Contains(name, "++") {
		name = strings.NewReplacer("gcc", "g++", "clang", "clang++").Replace(name)
	}
	var args []string
	switch {
	case system.Prefix != "" && isClang:
		args = append(args, "--target="+sysroot.TripleOf(system.Prefix))
	case system.Prefix != "" && dir == "" && name[0] == 'g':
		name = system.Prefix + name
	case isNative:
	case isClang:
		args = append(args, "--target="+platform.Triple())
		if platform.Libc == sysroot.Musl {
			args = append(args, "-nostdlibinc", "-Wno-unused-command-line-argument")
			for _, dir := range system.Includes {
				args = append(args, "-idirafter", dir)
			}
			for _, dir := range system.Libraries {
				args = append(args, "-B"+dir, "-L"+dir)
			}
		}
	case dir == "" && name[0] == 'g':
		name = platform.Triple() + "-" + name
	}
	if system.Root != "" {
		args = append(args, "--sysroot="+system.Root)
	}
	return append([]string{dir + name}, args...)
}

// Operand keeps a file's name from being read as an option or a response file.
func Operand(name string) string {
	if strings.HasPrefix(name, "-") || strings.HasPrefix(name, "@") {
		return "./" + name
	}
	return name
}

// CompileOutside returns the step in which another compiler, started by command, makes an object of one source.
func CompileOutside(command []string, source, object string) *Step {
	depfile := object + ".d"
	step := &Step{Kind: Outside}
	step.Command = slices.Concat(command, []string{"-MD", "-MF", depfile, "-c", Operand(source), "-o", object})
	step.Inputs, step.Outputs = []string{source}, []string{object}
	if !config.SourceTypeOf(source).Preprocessed {
		step.Depfile = depfile
	}
	return step
}

// NeedsOwnRuntime reports whether code that another compiler made with a flag can be linked only by that compiler.
func NeedsOwnRuntime(flag string) bool {
	prefixes := []string{
		"-fsanitize", "-fno-sanitize", "--coverage", "-fprofile", "-fopenmp", "-flto", "-pg", "-stdlib=",
	}
	return slices.ContainsFunc(prefixes, func(prefix string) bool { return strings.HasPrefix(flag, prefix) })
}

// LinkOutside turns a Link step into one for another compiler, started by command. What is in memory becomes files
// in the folder scratch, where the output and the linker's depfile will be too.
func (s *Step) LinkOutside(command []string, scratch string) (*Step, error) {
	var failures []error
	write := func(name string, data []byte) string {
		// Each has a folder, so that it keeps the name by which a linker script knows it.
		dir := filepath.Join(scratch, strconv.Itoa(len(failures)))
		name = filepath.Join(dir, name)
		failures = append(failures, os.Mkdir(dir, 0o777), os.WriteFile(name, data, 0o666))
		return name
	}
	files := &s.Invocation.System.Platform.Target().Files
	args := slices.Clone(command)
	var archives []string
	members := map[string][]archive.Member{}
	for _, input := range s.Objects {
		name := path.Base(input.Path)
		object := files.Object.Name(strings.TrimSuffix(name, path.Ext(name)))
		switch {
		case input.Lazy:
			if members[input.StandsFor] == nil {
				archives = append(archives, input.StandsFor)
			}
			members[input.StandsFor] = append(members[input.StandsFor], archive.Member{Name: object, Data: input.Data})
		case sysroot.KindOfFile(name) != sysroot.SharedLibrary:
			args = append(args, write(object, input.Data))
		case input.AsNeeded:
			args = append(args, "-Wl,--as-needed", input.Path)
		default:
			args = append(args, "-Wl,--no-as-needed", input.Path)
		}
	}
	if archives != nil {
		args = append(args, "-Wl,--start-group")
		for _, name := range archives {
			data, err := archive.Write(members[name])
			failures = append(failures, err)
			args = append(args, write(path.Base(name), data))
		}
		args = append(args, "-Wl,--end-group")
	}
	if s.VersionScript != "" {
		args = append(args, "-Xlinker", "--version-script="+write("exports", []byte(s.VersionScript)))
	}
	output := filepath.Join(scratch, "output")
	depfile := filepath.Join(scratch, "inputs")
	args = slices.Concat(args, s.Invocation.Args, []string{"-Xlinker", "--dependency-file=" + depfile, "-o", output})
	process := Process{Command: args, Outputs: []string{output}, Depfile: depfile}
	return &Step{Kind: Outside, Process: process}, errors.Join(failures...)
}
