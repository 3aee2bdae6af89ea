package plan

import (
	"io/fs"
	"maps"
	"path"
	"slices"
	"strings"

	"gob/config"
	"gob/config/sysroot"
	"gob/graph"
)

// A builder makes the actions of one platform.
type builder struct {
	tally tally
	*Plan
	*config.Variant
	platform *config.Platform
	// label names the variant in actions, as in "arm64/release".
	label      string
	isTrainer  bool
	system     *sysroot.Sysroot
	hasCXX     bool // for gob's own compiler
	inShared   map[*config.Target]bool
	tools      map[*config.Target]bool
	behind     map[*config.Target]bool
	units      map[*config.Target][]*unit
	allUnits   []*unit
	generators map[*config.Target]*graph.Action
	views      map[*config.Target]*view
	linked     map[*config.Target][]part
	// extra holds --flag and the environment's flags, which are not for tools that are built only to be run.
	extra   extraFlags
	checked map[*config.Target]bool
	byName  map[string]*config.Target // made when first needed
}

type variantKey struct {
	platform  *config.Platform
	isTrainer bool
}

func (p *Plan) builder(platform *config.Platform) *builder {
	return p.variant(variantKey{platform: platform})
}

// variant evaluates the project for a platform, once. After a mistake it has no targets.
func (p *Plan) variant(key variantKey) *builder {
	b, platform := p.builders[key], key.platform
	if b != nil {
		return b
	}
	b = &builder{
		Plan: p, platform: platform, label: platform.Name + "/" + p.request.Profile,
		inShared: map[*config.Target]bool{}, tools: map[*config.Target]bool{}, units: map[*config.Target][]*unit{},
		generators: map[*config.Target]*graph.Action{}, checked: map[*config.Target]bool{},
		behind: map[*config.Target]bool{},
		views:  map[*config.Target]*view{}, linked: map[*config.Target][]part{},
	}
	if slices.Contains(p.platforms, platform) {
		b.extra = readExtraFlags(p)
	}
	p.builders[key], b.isTrainer = b, key.isTrainer
	evaluate := p.Project.Evaluate
	if b.isTrainer {
		evaluate = p.Project.EvaluateForTraining
		b.label += config.TrainingSuffix
	}
	var err error
	b.Variant, err = evaluate(platform, p.request.Profile, (*prober)(b))
	if err != nil || p.problem != nil {
		p.fail(err)
		b.Variant = &config.Variant{Platform: platform}
		return b
	}
	b.findSharedAndTools()
	b.checkFileNames()
	b.listUnits()
	return b
}

// findSharedAndTools finds the libraries that end up in shared ones, and the programs that generators run.
// It covers the whole project, so that a target is compiled the same way whatever was asked for.
func (b *builder) findSharedAndTools() {
	var share func(t *config.Target)
	share = func(t *config.Target) {
		if t.Kind == config.Library && !b.inShared[t] {
			b.inShared[t] = true
			for _, dep := range t.Deps {
				share(dep.Target)
			}
		}
	}
	for _, t := range b.Targets {
		if t.Kind == config.Library && b.forms(t) != config.Static {
			share(t)
		}
		if t.Kind == config.Generate && t.Command != nil {
			for _, piece := range pieces(t.Command) {
				if isTool(piece) {
					b.tools[piece.Binary] = true
				}
			}
		}
	}
}

// forms are the files that a library is built as. Where everything links statically, that is an archive.
func (b *builder) forms(t *config.Target) config.Linkage {
	if t.Forms != config.Module && t.Base.Link == "static" {
		return config.Static
	}
	return t.Forms
}

// file is the path of a program, or of one form of a library. Form 0 prefers the shared one.
func (b *builder) file(t *config.Target, form config.Linkage) string {
	dir, name := path.Split(t.OutputDir + "/" + t.OutputName)
	files := &b.platform.Target().Files
	switch {
	case t.Kind != config.Library:
		return dir + files.Program.Name(name)
	case t.Forms == config.Module:
		return dir + name + files.Shared.Suffix
	case b.isArchive(t, form):
		return dir + files.Static.Name(name)
	}
	return dir + files.Shared.Name(name)
}

// importLibrary is the file through which links use a DLL.
func (b *builder) importLibrary(t *config.Target) string {
	dir, name := path.Split(t.OutputDir + "/" + t.OutputName)
	return dir + b.platform.Target().Files.Import.Name(name)
}

// isArchive reports whether the file of that form is a static library.
func (b *builder) isArchive(t *config.Target, form config.Linkage) bool {
	isStatic := form == config.Static || b.forms(t) == config.Static
	return t.Kind == config.Library && t.Forms != config.Module && isStatic
}

// objectSuffix ends the names of the platform's objects.
func (b *builder) objectSuffix() string {
	return b.platform.Target().Files.Object.Suffix
}

// stepName names an action after the file that it makes or contributes to.
func stepName(verb, file string) string {
	return verb + " " + strings.TrimPrefix(file, config.OutputDir+"/")
}

func (b *builder) checkFileNames() {
	owners := map[string]*config.Target{}
	var files []string
	for _, t := range b.Targets {
		if len(t.Sources) == 0 && t.Kind != config.Executable {
			continue
		}
		images := config.Mapped(t.Images, func(format string) string { return b.imageFile(t, format) })
		for _, file := range config.Unique(append(images, b.file(t, config.Static), b.file(t, 0))) {
			other := owners[file]
			if other != nil {
				b.fail(b.Project.ErrorAt(t.Position, "%s and %s would both be written to %s: give one an output_name",
					other, t, file))
			}
			owners[file] = t
			files = append(files, file)
		}
	}
	for _, file := range files {
		for dir := path.Dir(file); len(dir) > len(b.Dir); dir = path.Dir(dir) {
			other := owners[dir]
			if other != nil {
				b.fail(b.Project.ErrorAt(other.Position,
					"%s would be written to %s, which is the folder of %s: give it an output_name",
					other, dir, owners[file]))
			}
		}
	}
}

// products are the actions that building a target runs.
func (b *builder) products(t *config.Target) (actions []*graph.Action) {
	switch t.Kind {
	case config.Generate, config.Configure:
		return []*graph.Action{b.generator(t)}
	case config.Library:
		if len(t.Sources) > 0 && b.forms(t)&config.Static != 0 {
			actions = append(actions, b.archive(t))
		}
		if len(t.Sources) > 0 && b.forms(t) != config.Static {
			actions = append(actions, b.runnable(t)...)
		}
	case config.Executable, config.Test:
		if len(t.Sources) > 0 || t.Kind == config.Executable {
			actions = b.runnable(t)
		}
		for _, format := range t.Images {
			actions = append(actions, b.image(t, format))
		}
	}
	for _, dep := range slices.Concat(t.Deps, t.Uses) {
		if !dep.Foreign {
			actions = append(actions, b.once("products of "+b.label+" "+dep.String(), func(group *graph.Action) {
				group.Deps = b.products(dep.Target)
			}))
		}
	}
	return actions
}

// visible lists the targets whose public settings apply to t: its dependencies, and their public ones.
func visible(t *config.Target) (targets []*config.Target) {
	seen := map[*config.Target]bool{}
	var visit func(deps []config.Dep, all bool)
	visit = func(deps []config.Dep, all bool) {
		for _, dep := range deps {
			if (all || dep.Public) && !seen[dep.Target] {
				seen[dep.Target] = true
				targets = append(targets, dep.Target)
				visit(dep.Deps, false)
			}
		}
	}
	visit(t.Deps, true)
	return targets
}

func generates(t *config.Target) bool { return t.Kind == config.Generate || t.Kind == config.Configure }

// headersOf lists a generator's outputs that are not sources.
func headersOf(t *config.Target) []string {
	if t.Converts {
		return nil
	}
	return slices.DeleteFunc(slices.Clone(t.Outputs), func(name string) bool {
		return config.LanguageOf(name) != config.NotCompiled
	})
}

// A view is what a target sees of the rest of the project when it is compiled.
type view struct {
	settings config.Settings
	// generators must run first. The folders of the searched ones are on the include path.
	generators, searched []*config.Target
}

func (b *builder) view(t *config.Target) *view {
	v := b.views[t]
	if v != nil {
		return v
	}
	v = &view{}
	b.views[t] = v
	var layers []config.Settings
	search := func(generator *config.Target) {
		if len(headersOf(generator)) > 0 {
			v.searched = append(v.searched, generator)
			layers = append(layers, config.Settings{Includes: []string{generator.OutputDir}})
		}
	}
	for _, other := range append(visible(t), t) {
		if generates(other) {
			v.generators = append(v.generators, other)
			search(other)
			continue
		}
		for _, used := range other.Uses {
			if !generates(used.Target) {
				continue
			}
			v.generators = append(v.generators, used.Target)
			exported := slices.ContainsFunc(other.Headers, func(header string) bool {
				return strings.HasPrefix(header, used.OutputDir+"/")
			})
			if other == t || exported {
				search(used.Target)
			}
		}
		layers = append(layers, other.Public)
	}
	v.settings = t.Base.Merge(append(layers, t.Own)...)
	v.generators = config.Unique(v.generators)
	v.searched = config.Unique(v.searched)
	return v
}

// checkTarget finds the mistakes that matter only when a target is built.
func (b *builder) checkTarget(t *config.Target) {
	if b.checked[t] {
		return
	}
	b.checked[t] = true
	for _, dep := range visible(t) {
		if dep.Missing != nil {
			b.fail(b.Project.FailureAt(dep.Position, dep.Missing))
		}
	}
	v := b.view(t)
	if len(v.searched) == 0 {
		return
	}
	// #include "…" looks beside the file that has it, a source or one of the target's headers, and then along the
	// include path.
	beside := slices.Concat(t.Public.Includes, t.Own.Includes)
	for _, source := range t.Sources {
		beside = append(beside, path.Dir(source.Path))
	}
	// A listing serves for all the headers at once, where a look for each in each folder would cost their product.
	type header struct {
		generator *config.Target
		name      string
	}
	byFirstStep := map[string][]header{}
	for _, generator := range v.searched {
		for _, name := range headersOf(generator) {
			step, _, _ := strings.Cut(name, "/")
			byFirstStep[step] = append(byFirstStep[step], header{generator, name})
		}
	}
	places := map[string]int{}
	for i, dir := range slices.Backward(v.settings.Includes) {
		places[dir] = i
	}
	for _, dir := range beside {
		if !strings.HasPrefix(dir, b.request.Out+"/") {
			places[dir] = -1
		}
	}
	const worthListing = 8
	for _, dir := range config.Unique(slices.Concat(beside, v.settings.Includes)) {
		var steps []string
		switch {
		case strings.HasPrefix(dir, b.request.Out+"/"): // only sources can hide
		case len(byFirstStep) <= worthListing:
			steps = slices.Sorted(maps.Keys(byFirstStep))
		default:
			entries, _ := b.host.ReadDir(dir)
			steps = config.Mapped(entries, fs.DirEntry.Name)
		}
		for _, step := range steps {
			for _, h := range byFirstStep[step] {
				hider := config.Join(dir, h.name)
				if places[dir] < places[h.generator.OutputDir] && b.host.IsFile(hider) {
					const format = "%s hides the %s that %s makes from %s: remove or rename one of them"
					b.fail(b.Project.ErrorAt(h.generator.Position, format, hider, h.name, h.generator, t))
				}
			}
		}
	}
}
