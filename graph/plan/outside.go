package plan

import (
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"github.com/zeebo/xxh3"

	"gob/config"
	"gob/config/sysroot"
	"gob/graph"
	"gob/linker/archive"
)

// driver is the start of a command that runs an outside compiler for the platform.
// gob has no C++ front end, so for C++ the built-in toolchain stands for g++, or else clang++.
func (b *builder) driver(toolchain string, cxx bool) []string {
	candidates := []string{toolchain}
	if toolchain == config.Builtin {
		candidates = []string{"gcc", "clang"}
	}
	var tried []string
	for _, name := range candidates {
		command := b.spellDriver(name, cxx)
		if _, err := b.build.Inputs().LookPath(command[0]); err == nil {
			if toolchain == config.Builtin && !b.toldOfCXX {
				b.toldOfCXX = true
				b.store.Notice("C++ sources are compiled by " + command[0] + ": gob has no C++ front end")
			}
			return command
		}
		tried = append(tried, command[0])
	}
	b.fail(fmt.Errorf("this build for %s needs %s, which is not on PATH", b.platform.Name, strings.Join(tried, " or ")))
	return tried[:1]
}

func (b *builder) spellDriver(toolchain string, cxx bool) []string {
	dir, name := path.Split(toolchain)
	system, clang := b.sysroot(), strings.Contains(name, "clang")
	native := system.Platform == sysroot.Host() || b.platform.Libc == sysroot.NoLibc && b.platform.Arch == sysroot.Host().Arch
	if cxx && !strings.Contains(name, "++") {
		name = strings.NewReplacer("gcc", "g++", "clang", "clang++").Replace(name)
	}
	var args []string
	switch {
	case native:
	case clang:
		args = append(args, "--target="+b.platform.Triple())
		if b.platform.Libc == sysroot.Musl {
			args = append(args, "-nostdlibinc", "-Wno-unused-command-line-argument")
			for _, dir := range system.Includes {
				args = append(args, "-idirafter", dir)
			}
			for _, dir := range system.Libraries {
				args = append(args, "-B"+dir, "-L"+dir)
			}
		}
	case dir == "" && name[0] == 'g':
		name = b.platform.Triple() + "-" + name
	}
	if system.Root != "" {
		args = append(args, "--sysroot="+system.Root)
	}
	return append([]string{dir + name}, args...)
}

// exited reports whether an error is a program's own verdict.
func exited(err error) bool {
	exit, ok := errors.AsType[*exec.ExitError](err)
	return ok && exit.Exited()
}

// operand keeps a file's name from being read as an option or a response file.
func operand(name string) string {
	if strings.HasPrefix(name, "-") || strings.HasPrefix(name, "@") {
		return "./" + name
	}
	return name
}

// reported turns the failure of a program that has had its say into ErrReported.
func reported(err error) error {
	if exited(err) {
		return ErrReported
	}
	return err
}

func (b *builder) compileOutside(u *unit) *graph.Action {
	object := u.beside(objectFolder, ".o")
	command := graph.Command{
		Args:    slices.Concat(u.command, []string{"-fdebug-prefix-map=" + b.root + "=.", "-MD", "-MF", object + ".d", "-c", operand(u.source), "-o", object}),
		Inputs:  []string{u.source},
		Outputs: []string{object}, Depfile: object + ".d",
	}
	if u.language == config.Assembly || path.Ext(u.source) == ".i" {
		command.Depfile = ""
	}
	key, uncached := u.key, b.readsUnnamedProfile(u.args)
	if slices.Contains(u.args, "--coverage") || slices.Contains(u.args, "-ftest-coverage") {
		// The object names the absolute path of its counters.
		command.Outputs, key = append(command.Outputs, u.beside(objectFolder, ".gcno")), append(slices.Clip(key), b.root)
	}
	return &graph.Action{
		Name: stepName(path.Base(u.command[0]), u.owner) + " " + u.source, Key: key, After: u.after, Source: u.source,
		Shared: !uncached, Uncached: uncached,
		Run: func(task *graph.Task) ([]graph.Output, error) {
			if u.language == config.Assembly || u.language == config.PreprocessedAssembly {
				b.translate(task, u.shadow, u.source, b.files(task), 0, false)
			}
			if u.survey != nil {
				searched, err := u.recordLookups(b.session.Preprocessor, u.source, b.sources(task, u.recipe))
				if err != nil {
					return nil, err
				}
				command.Search = append(searched, path.Dir(u.source))
			}
			command.Env = []string{fmt.Sprint("SOURCE_DATE_EPOCH=", sourceDate(task).Unix())}
			outputs, err := execCompiler(task, command)
			return outputs, reported(err)
		},
	}
}

// needsRuntime reports whether code compiled with a flag can be linked only by its compiler's driver.
func needsRuntime(flag string) bool {
	return slices.ContainsFunc([]string{"-fsanitize", "-fno-sanitize", "--coverage", "-fprofile", "-fopenmp", "-flto", "-pg", "-stdlib="}, func(prefix string) bool {
		return strings.HasPrefix(flag, prefix)
	})
}

func (l *link) recipes() (recipes []*recipe) {
	for _, p := range l.parts {
		for _, u := range l.units[p.Target] {
			if !slices.Contains(recipes, u.recipe) && (p.form != config.Shared || u.outside() && slices.ContainsFunc(u.args, needsRuntime)) {
				recipes = append(recipes, u.recipe)
			}
		}
	}
	return recipes
}

// outsideDriver is the command that links in place of gob's linker: that of the target's toolchain,
// or of a part whose flags call for a runtime such as a sanitizer's.
func (l *link) outsideDriver() []string {
	toolchain, cxx := l.view(l.target).settings.Toolchain, false
	var flags []string
	for _, r := range l.recipes() {
		cxx = cxx || r.language == config.CPlusPlus
		for _, flag := range r.args {
			if r.outside() && needsRuntime(flag) {
				flags = append(flags, flag)
				if toolchain == "" || toolchain == config.Builtin {
					toolchain = r.toolchain
				}
			}
		}
	}
	if flags == nil && (toolchain == "" || toolchain == config.Builtin) {
		return nil
	}
	if l.platform.Libc == sysroot.NoLibc {
		return nil
	}
	return slices.Concat(l.driver(toolchain, cxx), config.Unique(flags), []string{"-pthread", "-Wl,-z,relro,-z,now"})
}

// runOutside hands the link's inputs to another driver, as files in a scratch folder.
func (l *link) runOutside(task *graph.Task, driver []string) ([]byte, error) {
	scratch, remove, err := task.Scratch("gob-link-")
	if err != nil {
		return nil, err
	}
	defer remove()
	inputs, err := l.inputs(true)
	if err != nil {
		return nil, err
	}
	var failures []error
	write := func(name string, data []byte) string {
		name = filepath.Join(scratch, fmt.Sprintf("%d-%s", len(failures), name))
		failures = append(failures, os.WriteFile(name, data, 0o666))
		return name
	}
	args := slices.Clone(driver)
	var members []archive.Member
	for _, input := range inputs {
		switch name := path.Base(input.Path); {
		case input.Lazy:
			members = append(members, archive.Member{Name: name + ".o", Data: input.Data})
		case path.Ext(name) != ".so":
			args = append(args, write(name+".o", input.Data))
		case input.AsNeeded:
			args = append(args, "-Wl,--as-needed", input.Path)
		default:
			args = append(args, "-Wl,--no-as-needed", input.Path)
		}
	}
	if members != nil {
		data, err := archive.Write(members)
		failures = append(failures, err)
		args = append(args, write("libraries.a", data))
	}
	if l.script != "" {
		args = append(args, "-Xlinker", "--version-script="+write("exports", []byte(l.script)))
	}
	if err := errors.Join(failures...); err != nil {
		return nil, err
	}
	output, depfile := filepath.Join(scratch, "output"), filepath.Join(scratch, "inputs")
	l.recordLibraryRivals(task)
	if _, err := execCompiler(task, graph.Command{
		Args: slices.Concat(args, l.args, []string{"-Xlinker", "--dependency-file=" + depfile, "-o", output}),
		Listed: func() ([]string, error) {
			names, err := linkerInputs(depfile)
			return append(names, thinMembers(task, names)...), err
		},
	}); err != nil {
		return nil, reported(err)
	}
	return os.ReadFile(output)
}

// linkerInputs reads a linker's depfile. GNU ld does not escape the names, but repeats each on a line of its own.
func linkerInputs(depfile string) (names []string, err error) {
	listed, err := os.ReadFile(depfile)
	for line := range strings.Lines(string(listed)) {
		if name, ok := strings.CutSuffix(line, ":\n"); ok && !strings.HasPrefix(name, os.TempDir()+"/gob-link-") && sysroot.Exists(name) {
			names = append(names, name)
		}
	}
	return names, err
}

// thinMembers lists the files that the thin archives among a link's inputs stand for, which not every linker does.
func thinMembers(task *graph.Task, inputs []string) (members []string) {
	for _, name := range config.Unique(inputs) {
		data, _ := task.ReadExact(name)
		if !archive.Is(data) {
			continue
		}
		opened, err := archive.Open(data)
		if err != nil || !opened.Thin {
			continue
		}
		listed, _, _ := opened.Members()
		for _, member := range listed {
			members = append(members, archive.MemberPath(name, member.Name))
		}
	}
	return members
}

// recordLibraryRivals records every file that a -l might find in a -L folder, so that a new one is noticed.
func (l *link) recordLibraryRivals(task *graph.Task) {
	isOther := func(arg string) bool { return !strings.HasPrefix(arg, "-l") }
	libraries := slices.DeleteFunc(slices.Clone(l.args), isOther)
	for _, folderFlag := range l.args {
		for _, libraryFlag := range libraries {
			if dir, ok := strings.CutPrefix(folderFlag, "-L"); ok {
				_ = task.Depend(dir + "/lib" + libraryFlag[2:] + ".so")
				_ = task.Depend(dir + "/lib" + libraryFlag[2:] + ".a")
			}
		}
	}
}

// findCXXRuntime returns an action whose output is the folder of libstdc++, if the link has C++ in it.
func (l *link) findCXXRuntime() *graph.Action {
	for _, r := range l.recipes() {
		if r.language != config.CPlusPlus {
			continue
		}
		command := append(l.driver(r.toolchain, true), "-print-file-name=libstdc++.so")
		return l.once(fmt.Sprintf("find the C++ library of %s for %s", r.toolchain, l.label), func(action *graph.Action) {
			action.Key = command
			action.Run = func(task *graph.Task) ([]graph.Output, error) {
				var answer strings.Builder
				_, err := task.Exec(graph.Command{Args: command, Stdout: &answer})
				return []graph.Output{{Data: []byte(path.Dir(strings.TrimSpace(answer.String())))}}, err
			}
		})
	}
	return nil
}

func cxxLibraries(dir string, static bool) []string {
	if static {
		return []string{"-L" + dir, "-lstdc++", "-lm", "-lgcc_eh", "-lgcc"}
	}
	return []string{"-L" + dir, "-lstdc++", "-lm", "-lgcc_s", "-lgcc"}
}

func shortHash(words ...string) string {
	return fmt.Sprintf("%016x", xxh3.HashString(strings.Join(words, "\x00")))
}
