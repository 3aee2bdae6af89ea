package importer

import (
	"cmp"
	"fmt"
	"maps"
	"path"
	"slices"
	"strings"

	platform "gob/compiler/target"
	"gob/config"
	"gob/config/scaffold"
	"gob/config/sysroot"
)

// connect turns each target's inputs into sources, dependencies and libraries. It returns the
// targets in the order in which they are written.
func (t *translation) connect() []*target {
	maps.DeleteFunc(t.targets, func(file string, _ *target) bool {
		return t.ran && (!t.exists(file) || isPrivate(file) || strings.HasPrefix(file, "/dev/"))
	})
	if len(t.targets) == 0 {
		t.guessTargets()
	}
	targets := t.resolveAll()
	linked := map[string]bool{}
	for _, made := range targets {
		for _, u := range made.units {
			linked[u.source] = true
		}
	}
	for _, u := range t.units {
		if !linked[u.source] && !isPrivate(u.source) && t.exists(u.source) {
			t.note("%s is left out: it is compiled, but never linked or archived", u.source)
		}
	}
	t.mergeForms(targets)
	targets = slices.DeleteFunc(targets, func(made *target) bool {
		return made.mergedInto != nil ||
			made.kind == config.Executable && len(made.units)+len(made.objects)+len(made.deps) == 0
	})
	if !slices.ContainsFunc(targets, func(made *target) bool { return len(made.units) > 0 }) {
		return nil
	}
	t.label(targets)
	return targets
}

// resolveAll resolves every target's inputs, and returns the targets in order.
func (t *translation) resolveAll() []*target {
	targets := slices.SortedFunc(maps.Values(t.targets), func(a, b *target) int {
		return cmp.Or(cmp.Compare(b.kind, a.kind), cmp.Compare(a.file, b.file))
	})
	// A shared library also goes by the names of its links: libx.so and libx.so.1 for libx.so.1.2.
	libraries := map[string]*target{}
	for _, made := range targets {
		made.setName()
		if made.kind == config.Library {
			libraries[withoutVersion(made.file)] = made
		}
		if made.importLibrary != "" {
			libraries[made.importLibrary] = made
		}
	}
	for _, made := range targets {
		t.resolve(made, libraries)
		for _, u := range made.units {
			t.notes = append(t.notes, u.notes...)
		}
	}
	return targets
}

// hostFiles says how the build being imported names its outputs.
func hostFiles() *platform.Files { return &platform.Host().Files }

func withoutVersion(file string) string {
	stem := strings.TrimRight(file, ".0123456789")
	if sysroot.KindOfFile(stem) == sysroot.SharedLibrary {
		return stem
	}
	return file
}

// setName finds the name that gob would give the same file from.
func (made *target) setName() {
	made.name = path.Base(made.file)
	if made.kind == config.Library {
		prefix := hostFiles().Shared.Prefix
		stem := withoutVersion(made.name)
		stem = strings.TrimSuffix(stem, path.Ext(stem))
		if made.forms == config.Shared && !strings.HasPrefix(stem, prefix) && made.importLibrary == "" {
			made.forms = config.Module
		}
		made.name = cmp.Or(strings.TrimPrefix(stem, prefix), path.Base(path.Dir(made.file)))
	}
}

func (t *translation) resolve(made *target, libraries map[string]*target) {
	needed := map[string]bool{} // the folders of -L that lead to none of the project's libraries
	for _, folder := range made.searched {
		needed[folder] = true
	}
	latest := map[string]int{} // of several compilations of a source
	for _, in := range made.inputs {
		units, library := in.units, libraries[withoutVersion(in.file)]
		if in.library != "" {
			library = search(in, made, libraries)
		} else if units == nil {
			units = t.objects[in.file]
		}
		for _, u := range units {
			i, seen := latest[u.source]
			if !t.exists(u.source) {
				t.note("%s is left out of %s: it is not there", u.source, made.file)
			} else if !seen {
				latest[u.source] = len(made.units)
				made.units = append(made.units, u)
			} else if made.units[i].object == u.object {
				made.units[i] = u
			} else {
				t.note("%s is compiled twice for %s, and only the first is kept", u.source, made.file)
			}
		}
		switch {
		case len(units) > 0, library == made:
		case library != nil:
			made.deps = append(made.deps, library)
			library.whole = library.whole || in.whole && library.forms == config.Static
			needed[path.Dir(library.file)] = false
		default:
			t.resolveOutside(made, in)
		}
	}
	for _, folder := range config.Unique(made.searched) {
		if needed[folder] && len(made.libs) > 0 && t.exists(folder) {
			made.linkFlags = append(made.linkFlags, "-L"+folder)
		}
	}
	made.deps = config.Unique(made.deps)
	made.libs = config.Unique(made.libs)
}

// search finds a library of the project as the linker does for -l.
func search(in input, made *target, libraries map[string]*target) *target {
	names := []string{hostFiles().Shared.Name(in.library), hostFiles().Static.Name(in.library)}
	exact, ok := strings.CutPrefix(in.library, ":")
	if ok {
		names = []string{withoutVersion(exact)}
	} else if in.static || made.static {
		names = names[1:]
	}
	for _, folder := range made.searched {
		for _, name := range names {
			library := libraries[path.Join(folder, name)]
			if library != nil {
				return library
			}
		}
	}
	return nil
}

// resolveOutside takes an input that the build does not make.
func (t *translation) resolveOutside(made *target, in input) {
	folder, base := path.Split(in.file)
	shared := hostFiles().Shared
	switch {
	case in.whole:
		t.note("%s is linked into %s without --whole-archive", cmp.Or(in.library, in.file), made.file)
	case in.file != "" && !path.IsAbs(in.file) && t.exists(in.file):
		t.note("%s is linked as it is: no command was seen to make it", in.file)
	}
	switch {
	case in.library != "" && in.static && in.library[0] != ':':
		made.libs = append(made.libs, ":"+hostFiles().Static.Name(in.library))
	case in.library != "":
		made.libs = append(made.libs, in.library)
	case t.isSystemFolder(folder) && strings.HasPrefix(base, shared.Prefix) && path.Ext(base) == shared.Suffix:
		made.libs = append(made.libs, strings.TrimSuffix(base[len(shared.Prefix):], shared.Suffix))
	case !t.exists(in.file):
		t.note("%s is left out of %s: it is not there, and no command was seen to make it", in.file, made.file)
	case sysroot.KindOfFile(base) == sysroot.ObjectFile:
		made.objects = append(made.objects, in.file)
	default:
		made.libs = append(made.libs, cmp.Or(folder, "./")+base)
	}
}

// isSystemFolder reports whether -l searches a folder unasked.
func (t *translation) isSystemFolder(folder string) bool {
	if slices.Contains(t.systemFolders, path.Clean(folder)) {
		return true
	}
	folder = strings.TrimPrefix(folder, "/usr")
	multiarch, _ := path.Match("/lib/*-linux-*/", folder)
	return multiarch || folder == "/lib/" || folder == "/lib64/"
}

func (made *target) sources() []string {
	return config.Mapped(made.units, func(u *unit) string { return u.source })
}

// mergeForms makes one library of an archive and a shared library with the same name and sources.
func (t *translation) mergeForms(targets []*target) {
	key := func(made *target) string {
		return made.name + "\x00" + strings.Join(slices.Sorted(slices.Values(made.sources())), "\x00")
	}
	shared := map[string]*target{}
	for _, made := range targets {
		if made.forms == config.Shared && len(made.units) > 0 {
			shared[key(made)] = made
		}
	}
	for _, archive := range targets {
		both := shared[key(archive)]
		if both != nil && archive.forms == config.Static {
			archive.mergedInto, both.forms, both.whole = both, config.Static|config.Shared, archive.whole
			if !slices.EqualFunc(bySource(archive.units), bySource(both.units), sameSettings) {
				t.note("%s is compiled with the settings of %s, which differ", archive.file, both.file)
			}
		}
	}
}

func bySource(units []*unit) []*unit {
	return slices.SortedFunc(slices.Values(units), func(a, b *unit) int { return cmp.Compare(a.source, b.source) })
}

// sameSettings overlooks the macros by which libtool and CMake mark the objects of a shared library.
func sameSettings(a, b *unit) bool {
	args := func(u *unit) []string {
		return slices.DeleteFunc(u.settings.Args(config.LanguageOf(u.source)), func(arg string) bool {
			return arg == "-DPIC=1" || strings.HasSuffix(arg, "_EXPORTS=1")
		})
	}
	return slices.Equal(args(a), args(b))
}

// label names targets after their files, which gob keeps in one folder.
func (t *translation) label(targets []*target) {
	taken := map[string]int{}
	for _, made := range targets {
		made.label = scaffold.Label(made.name)
		first := string(made.kind) + made.label
		for taken[string(made.kind)+made.label] > 0 {
			taken[first]++
			made.label = fmt.Sprint(scaffold.Label(made.name), "-", taken[first])
		}
		taken[string(made.kind)+made.label]++
		if made.label != made.name {
			t.note("%s is named %s: its own name is taken, or cannot be a label", made.file, made.label)
		}
	}
}
