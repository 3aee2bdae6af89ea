package importer

import (
	"cmp"
	"path"
	"slices"
	"strings"

	"gob/compiler/gccflags"
	"gob/config"
	"gob/config/scaffold"
)

// An export is a dependency's library as its users see it.
type export struct {
	name string
	// made is nil if the library is only headers.
	made      *target
	installed bool
	// public are the settings of its users' compiles and links, and deps what they link.
	public config.Settings
	deps   []*target
}

// linkLike makes the library's users link what another target does.
func (e *export) linkLike(other *target) {
	e.deps = append(e.deps, other.deps...)
	e.public.Libs = slices.Concat(e.public.Libs, other.libs, other.objects)
	if other.threads {
		e.public.Libs = append(e.public.Libs, "pthread")
	}
}

// ownIncludes are the include folders within the project that a library is compiled with. They stand in for those of
// its users where the project does not tell the two apart.
func (made *target) ownIncludes() (folders []string) {
	for _, u := range made.units {
		folders = append(folders, u.settings.Includes...)
	}
	return slices.DeleteFunc(config.Unique(folders), path.IsAbs)
}

// chooseLibraries picks those that a dependency as a whole stands for: the project's namesake, or else the installed
// ones, or else all. A shared library gives way to a static one with the same file name.
func chooseLibraries(project string, exports []*export) []string {
	static := map[string]*export{}
	for _, e := range exports {
		if e.made != nil && e.made.forms == config.Static {
			static[e.made.name] = e
		}
	}
	var chosen []string
	for _, suits := range []func(*export) bool{
		func(e *export) bool { return strings.EqualFold(e.name, project) },
		func(e *export) bool { return e.installed },
		func(*export) bool { return true },
	} {
		for _, e := range exports {
			if !suits(e) {
				continue
			}
			if e.made != nil && e.made.forms != config.Static {
				e = cmp.Or(static[e.made.name], e)
			}
			chosen = append(chosen, scaffold.Label(e.name))
		}
		if chosen != nil {
			break
		}
	}
	return chosen
}

// write returns the build file: a block for each export, and one for each library file, named by its path.
func (w *workspace) write(libraries []*target, exports []*export) string {
	for _, made := range libraries {
		made.label = strings.ReplaceAll(config.Join(buildFolder, strings.TrimPrefix(made.file, buildFolder+"/")),
			":", "-")
	}
	var blocks []*block
	for _, e := range exports {
		blocks = append(blocks, w.exportBlock(e))
	}
	for _, made := range libraries {
		w.placeTarget(made)
		listed := func(files []string) (sources, exclude []string) { return files, nil }
		b := made.block(listed, config.Mapped(made.units, levelOf), level{})
		name := made.name
		if made.forms == config.Static { // a shared library may have the same name
			name = path.Dir(made.label) + "/" + name
		}
		b.set("output_name", config.QuoteHCL(name))
		blocks = append(blocks, b)
	}
	return strings.Join(config.Mapped(blocks, (*block).String), "\n")
}

// exportBlock makes include folders system ones, so that they hide none of a user's own headers.
func (w *workspace) exportBlock(e *export) *block {
	s := w.placeSettings(e.public)
	var folders []string
	for _, folder := range config.Unique(s.Includes) {
		folders = append(folders, "-isystem", folder)
	}
	s.Includes, s.Flags, s.Std, s.CXXStd = nil, append(folders, s.Flags...), "", ""
	public := &block{header: "public"}
	public.addSettings(levelOf(&unit{settings: s}), level{})
	public.list("libs", quoted(config.Unique(s.Libs)))
	public.list("link_flags", flagElements(s.LinkFlags))
	b := &block{header: "library " + config.QuoteHCL(scaffold.Label(e.name)), blocks: []*block{public}}
	b.list("deps", config.Mapped(config.Unique(e.deps), func(dep *target) string {
		return scaffold.Reference("library", dep.label)
	}))
	return b
}

// placeTarget gives a library's paths as the build file spells them. Its units may be other libraries' too.
func (w *workspace) placeTarget(made *target) {
	made.units = config.Mapped(made.units, func(u *unit) *unit {
		return &unit{source: w.place(u.source), settings: w.placeSettings(u.settings)}
	})
	links := w.placeSettings(config.Settings{Libs: made.libs, LinkFlags: made.linkFlags})
	made.libs, made.linkFlags, made.objects = links.Libs, links.LinkFlags, config.Mapped(made.objects, w.place)
	if made.versionScript != "" {
		made.versionScript = w.place(made.versionScript)
	}
}

func (w *workspace) placeSettings(s config.Settings) config.Settings {
	s.Includes = config.Mapped(s.Includes, w.place)
	s.ForcedIncludes = config.Mapped(s.ForcedIncludes, w.place)
	s.Defines = config.Mapped(s.Defines, func(d config.Define) config.Define {
		d.Value = w.relocate(d.Value)
		return d
	})
	s.Libs = config.Mapped(s.Libs, func(lib string) string {
		if !strings.Contains(lib, "/") {
			return lib
		}
		return w.spellFile(lib)
	})
	s.Flags, s.LinkFlags = w.placeFlags(s.Flags), w.placeFlags(s.LinkFlags)
	return s
}

// spellFile is place for a file that must not pass for a name.
func (w *workspace) spellFile(file string) string {
	placed := w.place(file)
	if path.IsAbs(placed) {
		return placed
	}
	return "./" + placed
}

func (w *workspace) placeFlags(flags []string) (placed []string) {
	isOwn := func(file string) bool {
		first, _, _ := strings.Cut(file, "/")
		return first == sourceFolder || first == buildFolder
	}
	for _, words := range gccflags.Group(flags) {
		words = slices.Clone(words)
		last := &words[len(words)-1]
		switch {
		case slices.Contains([]string{"-isystem", "-iquote", "-idirafter"}, words[0]):
			*last = w.place(*last)
		case len(words) > 1 && isOwn(*last): // Build.hcl does not know it for a path
			*last = w.path(*last)
		case strings.HasPrefix(*last, "-L") && isOwn((*last)[2:]):
			*last = "-L" + w.place((*last)[2:])
		}
		placed = append(placed, config.Mapped(words, w.relocate)...)
	}
	return placed
}
