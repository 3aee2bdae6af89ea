package plan

import (
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path"
	"slices"
	"strings"

	"github.com/zeebo/xxh3"

	"gob/config"
	"gob/config/sysroot"
	"gob/graph"
	"gob/graph/driver"
	"gob/linker/archive"
	"gob/linker/script"
)

// outsideCompiler is the start of a command that runs another compiler for the platform.
func (b *builder) outsideCompiler(toolchain string, cxx bool) []string {
	if b.platform.OldestGlibc != "" {
		b.fail(fmt.Errorf("platform %q sets glibc, which only gob's own toolchain honours: for %s, "+
			"give it a sysroot with that version instead", b.platform.Name, toolchain))
	}
	command := driver.CompilerCommand(toolchain, cxx, b.sysroot())
	_, err := b.build.Inputs().LookPath(command[0])
	if err != nil {
		b.fail(fmt.Errorf("this build for %s needs %s, which is not on PATH", b.platform.Name, command[0]))
	}
	return command
}

// exited reports whether an error is a program's own verdict.
func exited(err error) bool {
	exit, ok := errors.AsType[*exec.ExitError](err)
	return ok && exit.Exited()
}

// reported turns the failure of a program that has had its say into ErrReported.
func reported(err error) error {
	if exited(err) {
		return ErrReported
	}
	return err
}

func (b *builder) compileOutside(u *unit) *graph.Action {
	start := append(slices.Clip(u.command), "-fdebug-prefix-map="+b.root+"=.")
	step := driver.CompileOutside(start, u.source, u.beside(objectFolder, b.objectSuffix()))
	command := graph.Command{Args: step.Command, Inputs: step.Inputs, Outputs: step.Outputs, Depfile: step.Depfile}
	command.Guess = driver.GuessOutside(u.language == config.CPlusPlus)
	key, uncached := u.key, b.readsUnnamedProfile(u.args)
	if slices.Contains(u.args, "--coverage") || slices.Contains(u.args, "-ftest-coverage") {
		// The object names the absolute path of its counters.
		command.Outputs = append(command.Outputs, u.beside(objectFolder, ".gcno"))
		key = append(slices.Clip(key), b.root)
	}
	return &graph.Action{
		Name: stepName(path.Base(u.command[0]), u.owner) + " " + u.source, Key: key, After: u.after, Source: u.source,
		Shared: !uncached, Uncached: uncached, Portable: !uncached && u.query != nil,
		Run: func(task *graph.Task) ([]graph.Output, error) {
			if u.language.IsAssembly() {
				_, _ = b.translate(task, u.shadow, u.source, b.files(task)) // only what it reads matters
			}
			if u.query != nil {
				searched, err := u.recordLookups(b.session.Preprocessor, u.source, b.sources(task, u.recipe))
				if err != nil {
					return nil, err
				}
				command.Search = append(searched, path.Dir(u.source))
			}
			date, err := sourceDate(task)
			if err != nil {
				return nil, err
			}
			command.Env = []string{fmt.Sprint("SOURCE_DATE_EPOCH=", date.Unix())}
			outputs, err := execCompiler(task, command)
			return outputs, reported(err)
		},
	}
}

func (l *link) recipes() (recipes []*recipe) {
	for _, p := range l.parts {
		for _, u := range l.units[p.Target] {
			if !slices.Contains(recipes, u.recipe) &&
				(p.form != config.Shared || u.outside && slices.ContainsFunc(u.args, driver.NeedsOwnRuntime)) {
				recipes = append(recipes, u.recipe)
			}
		}
	}
	return recipes
}

// outsideDriver is the command that links in place of gob's linker: that of the target's toolchain,
// or of a part whose flags call for a runtime such as a sanitizer's.
func (l *link) outsideDriver() []string {
	if l.platform.Prefix != "" {
		return l.prefixedDriver()
	}
	toolchain, cxx := l.view(l.target).settings.Toolchain, false
	var flags []string
	for _, r := range l.recipes() {
		cxx = cxx || r.language == config.CPlusPlus
		for _, flag := range r.args {
			if r.outside && driver.NeedsOwnRuntime(flag) {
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
	defaults := []string{"-pthread", "-Wl,-z,relro,-z,now"}
	if l.platform.IsWindows() {
		defaults = []string{"-static", "-Wl,--no-insert-timestamp"}
	}
	return slices.Concat(l.outsideCompiler(toolchain, cxx), config.Unique(flags), defaults)
}

// runOutside hands the link's inputs to another driver, as files in a scratch folder.
func (l *link) runOutside(task *graph.Task, command []string) ([]byte, error) {
	scratch, remove, err := task.Scratch("gob-link-")
	if err != nil {
		return nil, err
	}
	defer remove()
	// The flags are that compiler's to judge, so gob does not read them.
	step := &driver.Step{Kind: driver.Link, Invocation: &driver.Invocation{Args: l.args, System: *l.sysroot()}}
	step.VersionScript = l.script
	step.Objects, err = l.inputs(task, true, new(relink))
	if err == nil {
		step, err = step.LinkOutside(command, scratch)
	}
	if err != nil {
		return nil, err
	}
	l.recordLibraryRivals(task)
	_, err = execCompiler(task, graph.Command{
		Args: step.Command,
		Listed: func() ([]string, error) {
			names, err := linkerInputs(step.Depfile)
			names = locateScripts(task, names, libraryFolders(l.args))
			return append(names, thinMembers(task, names)...), err
		},
	})
	if err != nil {
		return nil, reported(err)
	}
	return os.ReadFile(step.Outputs[0])
}

// linkerInputs reads a linker's depfile. GNU ld does not escape the names, but repeats each on a line of its own.
func linkerInputs(depfile string) (names []string, err error) {
	listed, err := os.ReadFile(depfile)
	for line := range strings.Lines(string(listed)) {
		name, ok := strings.CutSuffix(line, ":\n")
		isTemporary := strings.HasPrefix(name, os.TempDir()+"/gob-link-") || path.IsAbs(name) && !sysroot.Exists(name)
		if ok && !isTemporary {
			names = append(names, name)
		}
	}
	return names, err
}

// locateScripts adds to a link's inputs each place where the linker looked for one. GNU ld lists a script by the
// name that -T or INCLUDE gave, even if it found it in a folder of -L or SEARCH_DIR.
func locateScripts(task *graph.Task, inputs, folders []string) (places []string) {
	includeNothing := func(name string, _ []string) (string, []byte, error) { return name, nil, nil }
	for _, name := range config.Unique(inputs) {
		for _, folder := range append([]string{"."}, folders...) {
			place := config.Join(folder, name)
			places = append(places, place)
			data, err := task.ReadExact(place)
			if err != nil {
				continue
			}
			// An object is no script, and fails at its first byte.
			parsed, err := script.ParseFile(place, string(data[:min(len(data), maxScriptSize)]), includeNothing)
			if err == nil {
				folders = append(folders, parsed.SearchDirs...)
			}
			break
		}
	}
	return places
}

const maxScriptSize = 1 << 20

// libraryFolders lists the folders of -L, whether it is given to the driver or passed on to the linker.
func libraryFolders(args []string) (folders []string) {
	var words []string
	for _, arg := range args {
		passed, isPassed := strings.CutPrefix(arg, "-Wl,")
		if isPassed {
			words = append(words, strings.Split(passed, ",")...)
		} else if arg != "-Xlinker" {
			words = append(words, arg)
		}
	}
	for i, word := range words {
		switch {
		case i > 0 && (words[i-1] == "-L" || words[i-1] == "--library-path"):
			folders = append(folders, word)
		case word != "-L" && strings.HasPrefix(word, "-L"):
			folders = append(folders, word[len("-L"):])
		case strings.HasPrefix(word, "--library-path="):
			folders = append(folders, word[len("--library-path="):])
		}
	}
	return folders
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
	files := &l.platform.Target().Files
	isOther := func(arg string) bool { return !strings.HasPrefix(arg, "-l") }
	libraries := slices.DeleteFunc(slices.Clone(l.args), isOther)
	for _, dir := range libraryFolders(l.args) {
		for _, libraryFlag := range libraries {
			_ = task.Depend(dir + "/" + files.Shared.Name(libraryFlag[2:]))
			_ = task.Depend(dir + "/" + files.Static.Name(libraryFlag[2:]))
		}
	}
}

// cxxRecipe returns a recipe by which C++ comes into the link, or nil.
func (l *link) cxxRecipe() *recipe {
	for _, r := range l.recipes() {
		if r.language == config.CPlusPlus {
			return r
		}
	}
	return nil
}

// findCXXRuntime returns an action whose output is the folder of the libstdc++ that an outside compiler uses.
func (l *link) findCXXRuntime(r *recipe) *graph.Action {
	library := l.platform.Target().Files.Shared.Name("stdc++")
	if l.platform.IsWindows() {
		library = l.platform.Target().Files.Static.Name("stdc++")
	}
	command := append(l.outsideCompiler(r.toolchain, true), "-print-file-name="+library)
	return l.chore(fmt.Sprintf("find the C++ library of %s for %s", r.toolchain, l.label), func(action *graph.Action) {
		action.Key = command
		action.Run = func(task *graph.Task) ([]graph.Output, error) {
			var answer strings.Builder
			_, err := task.Exec(graph.Command{Args: command, Stdout: &answer})
			return []graph.Output{{Data: []byte(path.Dir(strings.TrimSpace(answer.String())))}}, err
		}
	})
}

func shortHash(words ...string) string {
	return fmt.Sprintf("%016x", xxh3.HashString(strings.Join(words, "\x00")))
}
