package importer

import (
	"fmt"
	"maps"
	"path"
	"slices"
	"strings"

	"gob/config"
	"gob/config/sysroot"
	"gob/graph/ninja/manifest"
)

// A dependency is converted in four steps. Its build system configures a copy of it, with the platform's compilers.
// The ninja file's own commands make the sources and headers that its libraries wait for. The commands that would
// compile and link those libraries are translated as for `gob import`. Last, each library that the build system names
// gets a block without sources, which holds what its users need.

// Dependency is a CMake or Meson project, and the platform to configure it for.
type Dependency struct {
	*config.Conversion
	Platform *config.Platform
	Sysroot  *sysroot.Sysroot
	// C and CXX start the commands that compile for the platform, and Emulator, if any, one that runs its programs.
	C, CXX, Emulator []string
	// PackageDirs hold the platform's .pc files.
	PackageDirs []string
	// Root is the project's folder, and Self gob's path. Both are absolute.
	Root, Self string
	World      World
}

// World is how a conversion reaches outside its scratch folder.
type World interface {
	Files
	// Run runs a command in a folder with more in its environment, and returns all that it printed.
	Run(dir string, args, env []string) ([]byte, error)
}

// Result is a converted dependency.
type Result struct {
	config.Converted
	// Files has the content of each of the Outputs.
	Files [][]byte
	// Notes say what is left out.
	Notes []string
}

// A buildSystem is what differs between CMake and Meson.
type buildSystem interface {
	// configure writes build.ninja.
	configure() error
	// describe returns the project's name and version, and its libraries, given the targets by their files.
	describe(targets map[string]*target) (config.About, []*export, error)
}

// Convert works in an empty folder, whose path is absolute and has no symbolic link.
func (d *Dependency) Convert(scratch string) (*Result, error) {
	w := &workspace{Dependency: d, dir: scratch}
	err := w.prepare()
	if err != nil {
		return nil, err
	}
	s := map[config.BuildSystem]buildSystem{config.CMake: cmake{w}, config.Meson: meson{w}}[d.System]
	err = s.configure()
	if err != nil {
		return nil, err
	}
	t, err := w.translate()
	if err != nil {
		return nil, err
	}
	targets := t.resolveAll()
	byFile := map[string]*target{}
	for _, made := range targets {
		byFile[withoutVersion(made.file)] = made
	}
	about, exports, err := s.describe(byFile)
	if err != nil {
		return nil, err
	}
	if len(exports) == 0 {
		return nil, fmt.Errorf("its %s project has no library; build_file can describe its files instead", d.System)
	}
	targets = slices.DeleteFunc(targets, func(made *target) bool { return made.kind != config.Library })
	result := &Result{Notes: slices.Compact(slices.Sorted(slices.Values(t.notes)))}
	result.Version, result.Libraries = about.Version, chooseLibraries(about.Name, exports)
	err = w.collect(result, targets)
	if err != nil {
		return nil, err
	}
	result.Text, err = config.Format(config.FileName, []byte(w.write(targets, exports)))
	return result, err
}

// translate reads the ninja file, and has it generate what the libraries are compiled from.
func (w *workspace) translate() (*translation, error) {
	home := w.path(buildFolder)
	m, err := manifest.Load(folder(home), "build.ninja", manifest.Options{})
	if err != nil {
		return nil, err
	}
	b := &Build{}
	for _, edge := range m.Edges {
		if !edge.Phony() && !edge.Is("generator") && !isCustomCommand(edge) {
			b.addEdge(home, edge)
		}
	}
	// The first reading finds the libraries. What lies on the disk matters to the second.
	t := w.follow(b)
	var libraries []*manifest.Node
	for file, made := range t.targets {
		node := m.Lookup(strings.TrimPrefix(file, buildFolder+"/"))
		if made.kind == config.Library && node != nil {
			libraries = append(libraries, node)
		}
	}
	goals := generatedFor(libraries)
	if len(goals) > 0 {
		names := slices.Sorted(slices.Values(config.Mapped(goals, func(n *manifest.Node) string { return n.Path })))
		_, err = w.run(append([]string{w.Self, "ninja", "-C", home, "--"}, names...))
		if err != nil {
			return nil, err
		}
		t = w.follow(b)
	}
	for _, edge := range m.Edges {
		if edge.Is("generator") {
			goals = append(goals, edge.Inputs...)
		}
	}
	w.changed = !maps.Equal(w.copied, fileTimes(w.path(sourceFolder)))
	w.dependOnSources(t, goals)
	maps.DeleteFunc(t.targets, func(file string, made *target) bool {
		return made.kind != config.Library && !strings.HasPrefix(path.Base(file), probePrefix)
	})
	return t, nil
}

func (w *workspace) follow(b *Build) *translation {
	t := b.translation(w.dir, w.Self)
	t.keepsFlags, t.systemFolders = true, config.Mapped(w.Sysroot.Libraries, w.absolute)
	t.follow(b)
	return t
}

// isCustomCommand recognises a command of the project's own, which may run a compiler for ends of its own.
func isCustomCommand(edge *manifest.Edge) bool {
	return strings.HasPrefix(edge.Rule.Name, "CUSTOM_COMMAND")
}

// generatedFor lists the files that the project's own commands must make before those of roots can be compiled.
func generatedFor(roots []*manifest.Node) (goals []*manifest.Node) {
	walk(roots, func(n *manifest.Node) bool {
		if n.Producer != nil && isCustomCommand(n.Producer) {
			goals = append(goals, n)
			return false
		}
		return true
	})
	return goals
}

// walk visits nodes once each, and goes on to the inputs of those for which visit returns true.
func walk(nodes []*manifest.Node, visit func(*manifest.Node) bool) {
	seen := map[*manifest.Node]bool{}
	for queue := slices.Clone(nodes); len(queue) > 0; queue = queue[1:] {
		n := queue[0]
		if !seen[n] && visit(n) && n.Producer != nil {
			queue = append(append(queue, n.Producer.Inputs...), n.Producer.OrderOnly...)
		}
		seen[n] = true
	}
}

// dependOnSources makes the conversion depend on the sources that may have had a part in it. Those that are only
// compiled have none, so editing one does not configure again.
func (w *workspace) dependOnSources(t *translation, goals []*manifest.Node) {
	onlyCompiled := map[string]bool{}
	for _, u := range t.units {
		onlyCompiled[u.source] = !w.changed
	}
	walk(goals, func(n *manifest.Node) bool {
		delete(onlyCompiled, t.path(w.path(buildFolder), n.Path))
		return true
	})
	for _, name := range w.sources {
		if !onlyCompiled[sourceFolder+"/"+name] {
			_ = w.World.Depend(config.Join(w.Dir, name)) // it has been copied
		}
	}
}
