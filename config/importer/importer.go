// Package importer writes a Build.hcl from the commands that another build system runs.
//
// The commands come from a compilation database, from a ninja file, or from watching a build. What
// cannot be expressed is never dropped in silence: it is listed in the result.
package importer

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"os"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"gob/compiler/gccflags"
	"gob/config"
	"gob/config/scaffold"
	"gob/config/sysroot"
)

// Command is a program run in a folder, which is absolute.
type Command struct {
	Dir  string
	Args []string
}

// Build is what is known of another system's build.
type Build struct {
	Commands []Command
	// Generated are the absolute paths of the sources and headers that it makes.
	Generated []string
	// Unread describes what was passed over in reading it.
	Unread []string
}

// A unit is the compilation of one source.
type unit struct {
	source, object string
	settings       config.Settings
}

type target struct {
	kind         config.Kind
	label, name  string
	forms        []string
	file, soname string
	units        []*unit
	prebuilt     []string
	deps         []*target
	libs         []string
	linkFlags    []string
	static       bool
	exportAll    bool
	script       string
	whole        bool
	// mergedInto is set for an archive that has become the static form of another library.
	mergedInto *target
}

// A translation follows commands in order. Its paths are relative to the root where they are below it.
type translation struct {
	root     string
	units    []*unit
	byObject map[string]*unit
	// inputs holds the objects and libraries that each archive or link was given.
	inputs  map[*target][]string
	targets []*target
	notes   []string
}

// Translate returns the Build.hcl for a project in root, and what it leaves out.
func Translate(root string, build *Build) (text []byte, untranslated []string, err error) {
	t := &translation{root: root, byObject: map[string]*unit{}, inputs: map[*target][]string{}, notes: build.Unread}
	for _, command := range build.Commands {
		switch roleOf(command.Args[0]) {
		case compiler:
			t.compilerCommand(command)
		case archiver:
			t.archiverCommand(command)
		}
	}
	if len(t.units) == 0 {
		return nil, nil, errors.New("the build compiles no C, C++ or assembly source")
	}
	t.connect()
	for _, file := range build.Generated {
		t.note("%s is generated: it is used where it lies now, and needs a generate or configure block to stay current", t.path("", file))
	}
	t.notes = config.Unique(t.notes)
	text, err = config.Format(config.FileName, []byte(t.write()))
	return text, t.notes, err
}

type role uint8

const (
	other role = iota
	compiler
	archiver
)

func roleOf(program string) role {
	name := strings.TrimRight(path.Base(program), "-.0123456789")
	name = name[strings.LastIndexByte(name, '-')+1:]
	if slices.Contains([]string{"cc", "gcc", "clang", "tcc", "c++", "g++", "clang++"}, name) || name == "c" && strings.HasSuffix(program, "9") {
		return compiler
	} else if name == "ar" {
		return archiver
	}
	return other
}

func (t *translation) note(format string, args ...any) {
	t.notes = append(t.notes, fmt.Sprintf(format, args...))
}

func (t *translation) path(dir, name string) string {
	if !filepath.IsAbs(name) {
		name = filepath.Join(dir, name)
	}
	if resolved, err := filepath.EvalSymlinks(filepath.Dir(name)); err == nil {
		name = filepath.Join(resolved, filepath.Base(name))
	}
	if relative, err := filepath.Rel(t.root, name); err == nil && filepath.IsLocal(relative) {
		return relative
	}
	return filepath.Clean(name)
}

// decidedByGob reports whether a flag is one that profiles, library kinds or gob's own tracking replace.
func decidedByGob(flag string) bool {
	return slices.Contains([]string{"-c", "-MD", "-MMD", "-MP", "-pipe", "-fPIC", "-fpic", "-fPIE", "-fpie", "-pie", "-s", "-Winvalid-pch", "-Werror"}, flag) ||
		slices.ContainsFunc([]string{"-O", "-g", "-fdiagnostics-", "-fcolor-", "-Wp,-M", "-flto", "-ffile-prefix-map", "-fdebug-prefix-map"}, func(prefix string) bool {
			return strings.HasPrefix(flag, prefix)
		})
}

func (t *translation) compilerCommand(c Command) {
	args, err := gccflags.ExpandResponseFiles(c.Args[1:], func(name string) ([]byte, error) { return os.ReadFile(config.Join(c.Dir, name)) })
	if err != nil || slices.ContainsFunc(args, func(arg string) bool { return arg == "-E" || arg == "-S" || arg == "-M" || arg == "-MM" || arg == "-" }) {
		return
	}
	var flags, files []string
	output := ""
	for i := 0; i < len(args); i++ {
		switch arg := args[i]; {
		case i+1 < len(args) && slices.Contains([]string{"-o", "-MF", "-MT", "-MQ", "-x"}, arg):
			if i++; arg == "-o" {
				output = args[i]
			}
		case i+1 < len(args) && slices.Contains([]string{"-I", "-D", "-U", "-L", "-l", "-include", "-isystem", "-iquote", "-idirafter", "-Xlinker"}, arg):
			flags = append(flags, arg, args[i+1])
			i++
		case strings.HasPrefix(arg, "-o"):
			output = arg[2:]
		case !strings.HasPrefix(arg, "-"):
			files = append(files, t.path(c.Dir, arg))
			flags = append(flags, "-Wl,"+inputMark+files[len(files)-1])
		case !decidedByGob(arg):
			flags = append(flags, arg)
		}
	}
	var settings config.Settings
	settings.AddFlags(flags, func(name string) string { return t.path(c.Dir, name) })
	shared := slices.Contains(settings.Flags, "-shared")
	settings.Flags = t.acceptedFlags(slices.DeleteFunc(settings.Flags, func(flag string) bool { return flag == "-shared" }))
	linking := !slices.Contains(args, "-c")
	for _, file := range files {
		if language := config.LanguageOf(file); language == config.NotCompiled || language == config.Prebuilt || !sysroot.Exists(config.Join(t.root, file)) {
			continue
		}
		u := &unit{source: file, object: file, settings: settings}
		u.settings.LinkFlags, u.settings.Link = nil, ""
		if !linking {
			u.object = t.path(c.Dir, cmp.Or(output, strings.TrimSuffix(path.Base(file), path.Ext(file))+".o"))
		}
		t.units, t.byObject[u.object] = append(t.units, u), u
	}
	if linking && len(files) > 0 {
		t.link(c.Dir, t.path(c.Dir, cmp.Or(output, "a.out")), shared, settings)
	}
}

// inputMark keeps a file's place among the linker's flags, some of which apply to the files after them.
const inputMark = "\x00"

func (t *translation) acceptedFlags(flags []string) (accepted []string) {
	for i := 0; i < len(flags); i++ {
		words := flags[i : i+1]
		if strings.HasPrefix(flags[i], "-i") && i+1 < len(flags) {
			words = flags[i : i+2]
			i++
		}
		if _, err := gccflags.Parse(sysroot.Host().Arch, words); err != nil {
			t.note("the flag %s is left out: %v", words[0], err)
		} else {
			accepted = append(accepted, words...)
		}
	}
	return accepted
}

// target returns the target that makes a file. form counts only for a library.
func (t *translation) target(file string, kind config.Kind, form string) *target {
	if i := slices.IndexFunc(t.targets, func(made *target) bool { return made.file == file }); i >= 0 {
		return t.targets[i]
	}
	made := &target{kind: kind, file: file, name: path.Base(file)}
	if kind == config.Library {
		made.name, _, _ = strings.Cut(strings.TrimSuffix(made.name, ".a"), ".so")
		if !strings.HasPrefix(made.name, "lib") && form == "shared" {
			form = "module"
		}
		made.name, made.forms = cmp.Or(strings.TrimPrefix(made.name, "lib"), path.Base(path.Dir(file))), []string{form}
	}
	t.targets = append(t.targets, made)
	return made
}

func (t *translation) link(dir, file string, shared bool, settings config.Settings) {
	kind := config.Executable
	if shared {
		kind = config.Library
	}
	made := t.target(file, kind, "shared")
	made.static, made.linkFlags, t.inputs[made] = settings.Link == "static", nil, nil
	var words []string
	for _, flag := range settings.LinkFlags {
		if list, ok := strings.CutPrefix(flag, "-Wl,"); ok && !strings.HasPrefix(list, inputMark) {
			words = append(words, strings.Split(list, ",")...)
		} else if flag != "-Xlinker" {
			words = append(words, list)
		}
	}
	whole := false
	for i := 0; i < len(words); i++ {
		word := words[i]
		option, value, joined := strings.Cut("-"+strings.TrimLeft(word, "-"), "=")
		if slices.Contains([]string{"-soname", "-h", "-version-script", "-rpath", "-rpath-link", "-z", "-dependency-file"}, option) && !joined && i+1 < len(words) {
			i++
			value, word = words[i], word+","+words[i]
		}
		switch input, isInput := strings.CutPrefix(word, inputMark); {
		case isInput && whole:
			t.inputs[made] = append(t.inputs[made], inputMark+input)
		case isInput, strings.HasPrefix(word, "-l"):
			t.inputs[made] = append(t.inputs[made], input)
		case option == "-whole-archive", option == "-no-whole-archive":
			whole = option == "-whole-archive"
		case option == "-soname", option == "-h":
			made.soname = value
		case option == "-version-script":
			made.script = t.path(dir, value)
		case option == "-E", option == "-export-dynamic", option == "-rdynamic":
			made.exportAll = true
		case strings.HasPrefix(word, "-L"):
			made.linkFlags = append(made.linkFlags, word)
		case slices.Contains([]string{"-rpath", "-rpath-link", "-as-needed", "-no-as-needed", "-start-group", "-end-group", "-dependency-file", "-O1"}, option):
		case slices.Contains([]string{"-no-pie", "-static-pie", "-nostdlib", "-nostartfiles", "-nodefaultlibs"}, word):
			made.linkFlags = append(made.linkFlags, word)
		default:
			made.linkFlags = append(made.linkFlags, "-Wl,"+word)
		}
	}
}

// leadsToOwnLibrary reports whether a flag is a -L for a folder that the build puts libraries in.
func (t *translation) leadsToOwnLibrary(flag string) bool {
	return slices.ContainsFunc(t.targets, func(made *target) bool { return made.kind == config.Library && flag == "-L"+path.Dir(made.file) })
}

func (t *translation) archiverCommand(c Command) {
	args, err := gccflags.ExpandResponseFiles(c.Args[1:], func(name string) ([]byte, error) { return os.ReadFile(config.Join(c.Dir, name)) })
	if err != nil || len(args) < 3 || !strings.ContainsAny(args[0], "rq") {
		return
	}
	files := slices.DeleteFunc(args[1:], func(arg string) bool { return strings.HasPrefix(arg, "-") })
	if len(files) > 1 {
		made := t.target(t.path(c.Dir, files[0]), config.Library, "static")
		t.inputs[made] = append(t.inputs[made], config.Mapped(files[1:], func(file string) string { return t.path(c.Dir, file) })...)
	}
}

// library finds the target that a link's input names: by its file, by a link to that, or by -l.
func (t *translation) library(input string) *target {
	stem, _, _ := strings.Cut(input, ".so")
	for _, exact := range []bool{true, false} {
		for _, made := range t.targets {
			other, _, isShared := strings.Cut(made.file, ".so")
			if made.kind == config.Library && (made.file == input || !exact && (input == "-l"+made.name || isShared && other == stem)) {
				return made
			}
		}
	}
	return nil
}

// connect turns each target's inputs into sources, dependencies and libraries.
func (t *translation) connect() {
	used := map[*unit]bool{}
	for _, made := range t.targets {
		made.linkFlags = slices.DeleteFunc(made.linkFlags, t.leadsToOwnLibrary)
		for _, input := range config.Unique(t.inputs[made]) {
			input, whole := strings.CutPrefix(input, inputMark)
			system := regexp.MustCompile(`^/(?:usr/)?lib.*/lib([^/]+)\.so$`).FindStringSubmatch(input)
			switch u, library := t.byObject[input], t.library(input); {
			case u != nil:
				made.units, used[u] = append(made.units, u), true
			case library != nil && library != made:
				made.deps, library.whole = append(made.deps, library), library.whole || whole
			case strings.HasPrefix(input, "-l"):
				made.libs = append(made.libs, input[2:])
			case system != nil:
				made.libs = append(made.libs, system[1])
			case config.LanguageOf(input) == config.Prebuilt && sysroot.Exists(config.Join(t.root, input)):
				made.prebuilt = append(made.prebuilt, input)
				t.note("%s is linked as it is: no command was seen to make it", input)
			default:
				t.note("%s is left out of %s: no command was seen to make it", input, made.file)
			}
		}
	}
	if len(t.targets) == 0 {
		t.guessTargets()
	} else {
		for _, object := range slices.Sorted(maps.Keys(t.byObject)) {
			if !used[t.byObject[object]] {
				t.note("%s is left out: it is compiled, but never linked or archived", t.byObject[object].source)
			}
		}
	}
	t.targets = slices.DeleteFunc(t.targets, func(made *target) bool { return len(made.units)+len(made.deps) == 0 })
	t.mergeForms()
	slices.SortStableFunc(t.targets, func(a, b *target) int { return cmp.Or(cmp.Compare(b.kind, a.kind), cmp.Compare(a.file, b.file)) })
	taken := map[string]bool{}
	for _, made := range t.targets {
		made.label = scaffold.Label(made.name)
		for n := 2; taken[string(made.kind)+made.label]; n++ {
			made.label = fmt.Sprint(scaffold.Label(made.name), "-", n)
			t.note("%s is renamed, since another target has its name", made.file)
		}
		taken[string(made.kind)+made.label] = true
	}
}

// mergeForms makes one library of an archive and a shared library with the same name and sources.
func (t *translation) mergeForms() {
	sources := func(made *target) []string {
		return slices.Sorted(slices.Values(config.Mapped(made.units, func(u *unit) string { return u.source })))
	}
	for _, archive := range slices.Clone(t.targets) {
		i := slices.IndexFunc(t.targets, func(shared *target) bool {
			return slices.Equal(archive.forms, []string{"static"}) && slices.Equal(shared.forms, []string{"shared"}) &&
				shared.name == archive.name && slices.Equal(sources(shared), sources(archive))
		})
		if i < 0 {
			continue
		}
		shared := t.targets[i]
		shared.forms = []string{"static", "shared"}
		t.targets = slices.DeleteFunc(t.targets, func(made *target) bool { return made == archive })
		archive.mergedInto = shared
	}
}

// guessTargets stands in for the link commands that a compilation database lacks. CMake and Meson
// name a target's folder of objects after it; a source with main makes a program.
func (t *translation) guessTargets() {
	t.note("the input has no link commands, so targets, deps and libs are guessed")
	folder := regexp.MustCompile(`([^/]+)\.(dir|p)/`)
	project := scaffold.Label(filepath.Base(t.root))
	var libraries, programs []*target
	seen := map[[2]string]bool{}
	for _, u := range t.units {
		text, _ := os.ReadFile(config.Join(t.root, u.source))
		group, isMain := "", scaffold.DefinesMain(text)
		if match := folder.FindStringSubmatch(u.object); match != nil {
			group = match[1]
		}
		if seen[[2]string{group, u.source}] {
			continue
		}
		seen[[2]string{group, u.source}] = true
		if group == "" && isMain {
			group = strings.TrimSuffix(path.Base(u.source), path.Ext(u.source))
		} else if group == "" {
			group = "lib" + strings.TrimPrefix(project, "lib") + ".a"
		}
		made := t.target(group, config.Library, "static")
		if made.units = append(made.units, u); isMain {
			made.kind, made.forms, made.name = config.Executable, nil, group
		}
	}
	for _, made := range t.targets {
		if made.kind == config.Library {
			libraries = append(libraries, made)
		} else {
			programs = append(programs, made)
		}
	}
	for _, program := range programs {
		program.deps, program.libs = libraries, []string{"m"}
	}
}
