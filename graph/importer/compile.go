package importer

import (
	"cmp"
	"os"
	"path"
	"slices"
	"strings"

	"gob/compiler/gccflags"
	"gob/config"
	"gob/config/sysroot"
)

// A unit is the compilation of one source.
type unit struct {
	source, object string
	settings       config.Settings
	// notes count only if the unit ends up in a target.
	notes []string
}

// A flag is what gccflags makes of one flag alone.
type flag struct {
	*gccflags.Command
	refusal error
}

func (t *translation) flag(words []string) *flag {
	key := strings.Join(words, "\x00")
	known := t.flags[key]
	if known != nil {
		return known
	}
	parsed, err := gccflags.ParseCommand(words)
	if err != nil {
		parsed = &gccflags.Command{}
	} else {
		err = parsed.SetTarget(sysroot.Host().Target())
	}
	f := &flag{parsed, err}
	if parsed.Output == "" && !strings.HasPrefix(key, "-M") { // these seldom come twice
		t.flags[key] = f
	}
	return f
}

// decidedByGob reports whether a flag is one that profiles, library kinds or gob's own tracking replace.
func decidedByGob(flag string) bool {
	return slices.Contains([]string{"-c", "-pipe", "-fPIC", "-fpic", "-fPIE", "-fpie", "-pie", "-s", "-v",
		"-Winvalid-pch", "-fpch-preprocess", "-fpch-instantiate-templates", "-Werror", "-ffat-lto-objects",
		"-fno-fat-lto-objects"}, flag) ||
		slices.ContainsFunc([]string{
			"-O", "-g", "-M", "-Wp,-M", "-fdiagnostics-", "-fcolor-", "-flto", "-fuse-ld=",
			"-ffile-prefix-map=", "-fdebug-prefix-map=",
		}, func(prefix string) bool {
			return strings.HasPrefix(flag, prefix)
		})
}

// An invocation is a compiler's command line, sorted out.
type invocation struct {
	dir, output string
	mode        gccflags.Mode
	inputs      []gccflags.Input
	// linking holds the flags that shape a link.
	linking []string
	// flags are for compiling. Those that gob's own compiler refuses may still suit C++, which another one compiles.
	flags [][]string
	notes []string
}

func (t *translation) invocation(c command) *invocation {
	args, notes := t.withoutClangPairs(c)
	v := &invocation{dir: c.dir, notes: notes}
	language := ""
	for _, words := range gccflags.Group(args) {
		if !strings.HasPrefix(words[0], "-") || words[0] == "-" {
			v.inputs = append(v.inputs, gccflags.Input{Path: words[0], Language: language})
			continue
		}
		f := t.flag(words)
		v.mode = max(v.mode, f.Mode)
		shape := f.Linking
		switch {
		case decidedByGob(words[0]), f.Mode != gccflags.Link, len(f.Queries) > 0:
		case f.Output != "":
			v.output = f.Output
		case strings.HasPrefix(words[0], "-x"):
			language = strings.TrimPrefix(strings.Join(words, "")[2:], "none")
		case len(f.Inputs) > 0:
			v.inputs = append(v.inputs, f.Inputs...)
		case shape.Shared, shape.Static, shape.StaticPIE, shape.NoPIE, shape.Relocatable,
			shape.NoStartFiles, shape.NoDefaultLibs:
			v.linking = append(v.linking, words[0])
		case f.Platform != "", f.Sysroot != "", len(shape.StartDirs) > 0:
			v.notes = append(v.notes,
				"the flag "+strings.Join(words, " ")+" is left out: a platform block says what to build for")
		case len(f.MacroFiles) > 0:
			v.flags = append(v.flags, []string{"-imacros", t.use(c.dir, f.MacroFiles[0])})
		default:
			v.flags = append(v.flags, words)
		}
	}
	return v
}

func (t *translation) compilerCommand(c command) {
	v := t.invocation(c)
	if v.mode > gccflags.Compile {
		return
	}
	var inputs []input
	for _, in := range v.inputs {
		if in.Path == "" {
			inputs = append(inputs, input{word: in.LinkerArg})
			continue
		}
		file := t.path(c.dir, in.Path)
		units := t.objects[file]
		if isCompiled(file) && !strings.HasSuffix(in.Language, "-header") {
			units = []*unit{t.compile(v, file, in.Language)}
		} else if (in.Language != "" || v.mode == gccflags.Compile) && !isSource(file) && !t.ran {
			t.note("%q is left out: its extension is not that of C, C++ or assembly", file)
		}
		inputs = append(inputs, input{file: file, units: units})
	}
	if v.mode == gccflags.Link && slices.ContainsFunc(inputs, func(in input) bool { return in.file != "" }) {
		t.link(v, inputs)
	}
}

func (t *translation) compile(v *invocation, source, language string) *unit {
	u := &unit{source: source, notes: slices.Clone(v.notes)}
	isCXX := config.LanguageOf(source) == config.CPlusPlus
	if language != "" && (language == "c++") != isCXX {
		u.notes = append(u.notes, source+" loses its -x "+language+": gob tells a source's language by its extension")
	}
	var warnings, flags, forced []string
	for _, words := range v.flags {
		f := t.flag(words)
		if f.refusal != nil && !isCXX && !t.keepsFlags {
			u.notes = append(u.notes, "the flag "+words[0]+" is left out: "+f.refusal.Error())
		} else if len(f.ForceIncludes) > 0 {
			forced = append(forced, f.ForceIncludes...)
		} else if strings.HasPrefix(words[0], "-W") && !strings.Contains(words[0], ",") {
			warnings = append(warnings, words[0])
		} else {
			flags = append(flags, words...)
		}
	}
	if !slices.ContainsFunc(warnings, func(warning string) bool { return strings.HasPrefix(warning, "-Wno-") }) {
		warnings = config.Unique(warnings)
	}
	s := &u.settings
	// Warnings go first, since sources share only the start of their flags and these are most often the same.
	s.AddFlags(append(warnings, flags...), func(name string) string { return t.path(v.dir, name) })
	s.Includes = slices.DeleteFunc(config.Unique(s.Includes), t.holdsOnlyObjects)
	s.Defines = config.LastDefines(s.Defines)
	for _, header := range forced {
		// A header that is not in the working folder is looked for like any other.
		file := t.path(v.dir, header)
		if t.exists(file) {
			s.ForcedIncludes = append(s.ForcedIncludes, t.use(v.dir, header))
		} else {
			s.Flags = append(s.Flags, "-include", header)
		}
	}
	if v.mode == gccflags.Compile {
		stem := strings.TrimSuffix(path.Base(source), path.Ext(source))
		u.object = t.path(v.dir, cmp.Or(v.output, hostFiles().Object.Name(stem)))
		t.objects[u.object] = []*unit{u}
	}
	t.units = append(t.units, u)
	return u
}

// holdsOnlyObjects recognises the folder that Meson gives each target and adds to its includes, if it has no header
// to offer.
func (t *translation) holdsOnlyObjects(folder string) bool {
	if path.Ext(folder) != ".p" {
		return false
	}
	only, known := t.objectFolders[folder]
	if !known {
		entries, _ := os.ReadDir(config.Join(t.root, folder)) // it may not be made yet
		only = !slices.ContainsFunc(entries, func(entry os.DirEntry) bool {
			return !slices.Contains([]string{hostFiles().Object.Suffix, ".d", ".symbols"}, path.Ext(entry.Name()))
		})
		t.objectFolders[folder] = only
	}
	return only
}
