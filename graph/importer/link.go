package importer

import (
	"cmp"
	"path"
	"slices"
	"strings"

	"gob/config"
)

// A target is an executable or a library.
type target struct {
	file  string
	kind  config.Kind
	forms config.Linkage
	// inputs are as the commands gave them, and searched are the folders of -L.
	inputs                    []input
	searched                  []string
	soname, versionScript     string
	importLibrary             string
	linkFlags                 []string
	static, exportsAll, whole bool
	threads                   bool // it is linked with -pthread

	// The rest is filled in once all commands are known.
	name, label   string
	units         []*unit
	objects, libs []string // that the build does not make
	deps          []*target
	// mergedInto is set for an archive that has become the static form of another library.
	mergedInto *target
}

// An input is a file, the name of a library to search for, or a word for the linker.
type input struct {
	file, library, word string
	// units are what the file held when the command ran, if that is known by then.
	units         []*unit
	whole, static bool
}

func (t *translation) link(v *invocation, inputs []input) {
	made := &target{file: t.path(v.dir, cmp.Or(v.output, "a.out")), kind: config.Executable}
	for _, word := range v.linking {
		shape := t.flag([]string{word}).Linking
		switch {
		case shape.Relocatable:
			t.objects[made.file] = slices.Concat(config.Mapped(inputs, func(in input) []*unit { return in.units })...)
			return
		case shape.Shared:
			made.kind, made.forms = config.Library, config.Shared
		case shape.Static:
			made.static = true
		default:
			made.linkFlags = append(made.linkFlags, word)
		}
	}
	t.targets[made.file] = made
	made.threads = slices.ContainsFunc(v.flags, func(words []string) bool { return words[0] == "-pthread" })
	var state input
	for len(inputs) > 0 {
		in := inputs[0]
		inputs = inputs[1:]
		if in.file != "" {
			in.whole = state.whole
			made.inputs = append(made.inputs, in)
			continue
		}
		option, value := splitLinkerWord(in.word)
		if value == "" && takesValue(option) && len(inputs) > 0 && inputs[0].word != "" {
			value, inputs = inputs[0].word, inputs[1:]
		}
		t.linkerOption(made, &state, v.dir, in.word, option, value)
	}
}

// splitLinkerWord returns an option with one dash, and the value joined to it. A file has no option.
func splitLinkerWord(word string) (option, value string) {
	if !strings.HasPrefix(word, "-") {
		return "", word
	}
	if strings.HasPrefix(word, "-l") || strings.HasPrefix(word, "-L") {
		return word[:2], word[2:]
	}
	option, value, _ = strings.Cut("-"+strings.TrimLeft(word, "-"), "=")
	return option, value
}

func takesValue(option string) bool {
	return slices.Contains(strings.Fields(`-l -L -h -soname -rpath -R -rpath-link -dependency-file -Map
		-version-script -T -script -out-implib -major-image-version -minor-image-version
		-dynamic-list -export-dynamic-symbol-list -retain-symbols-file -just-symbols -export-dynamic-symbol
		-z -u -undefined -e -entry -wrap -defsym -exclude-libs -hash-style -init -fini -dynamic-linker -m`), option)
}

// linkerOption applies one option. state holds what applies to the inputs that follow.
func (t *translation) linkerOption(made *target, state *input, dir, word, option, value string) {
	switch option {
	case "":
		file := t.path(dir, value)
		made.inputs = append(made.inputs, input{file: file, units: t.objects[file], whole: state.whole})
	case "-l":
		made.inputs = append(made.inputs, input{library: value, whole: state.whole, static: state.static})
	case "-L":
		made.searched = append(made.searched, t.path(dir, value))
	case "-whole-archive", "-no-whole-archive":
		state.whole = option == "-whole-archive"
	case "-Bstatic", "-Bdynamic":
		state.static = option == "-Bstatic"
	case "-soname", "-h":
		made.soname = value
	case "-version-script":
		made.versionScript = t.use(dir, value)
	case "-out-implib":
		made.importLibrary = t.path(dir, value)
	case "-E", "-export-dynamic":
		made.exportsAll = true
	case "-T", "-script", "-dynamic-list", "-export-dynamic-symbol-list", "-retain-symbols-file", "-just-symbols":
		made.linkFlags = append(made.linkFlags, "-Xlinker", strings.TrimSuffix(word, "="+value),
			"-Xlinker", t.use(dir, value))
	case "-rpath", "-R":
		// gob leads programs to the project's own libraries itself.
		for folder := range strings.SplitSeq(value, ":") {
			if path.IsAbs(folder) && path.IsAbs(t.path(dir, folder)) {
				made.linkFlags = append(made.linkFlags, "-Wl,-rpath,"+folder)
			}
		}
	case "-rpath-link", "-as-needed", "-start-group", "-end-group", "-(", "-)", "-dependency-file",
		"-Map", "-O1", "-O2", "-major-image-version", "-minor-image-version":
	default:
		if value != "" && !strings.HasSuffix(word, "="+value) {
			word += "," + value
		}
		made.linkFlags = append(made.linkFlags, "-Wl,"+word)
	}
}

func (t *translation) archiverCommand(c command) {
	i := slices.Index(c.args, "--plugin")
	if i >= 0 {
		c.args = slices.Delete(c.args, i, min(i+2, len(c.args)))
	}
	operation := ""
	var files []string
	for _, arg := range c.args {
		if strings.HasPrefix(arg, "--") {
			continue
		}
		if operation == "" || strings.HasPrefix(arg, "-") {
			operation += arg
		} else {
			files = append(files, t.path(c.dir, arg))
		}
	}
	if len(files) == 0 {
		return
	}
	made := t.targets[files[0]]
	switch {
	case strings.ContainsAny(operation, "rq"):
		if made == nil {
			made = &target{file: files[0], kind: config.Library, forms: config.Static}
			t.targets[made.file] = made
		}
		for _, file := range files[1:] {
			made.inputs = append(made.inputs, input{file: file, units: t.objects[file]})
		}
	case strings.Contains(operation, "x") && made != nil:
		// libtool unpacks archives to merge them.
		for _, member := range made.inputs {
			t.objects[t.path(c.dir, path.Base(member.file))] = member.units
		}
	}
}
