package plan

import (
	"cmp"
	"errors"
	"fmt"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"gob/config"
	"gob/config/sysroot"
	"gob/graph"
	"gob/graph/driver"
	"gob/linker"
	"gob/linker/image"
	"gob/linker/pelink"
	"gob/linker/report"
)

// A part is a target that goes into a link.
type part struct {
	*config.Target
	// form is Static for objects and Shared for a shared library. The target being linked has none.
	form config.Linkage
	// passedOn is set for what is there only because a shared library depends on it.
	passedOn bool
}

// describe is the part's word in the key of a link, which --explain quotes.
func (p part) describe(objects int) string {
	text := fmt.Sprintf("%s (objects: %d", p.Name, objects)
	if p.form == config.Shared {
		text = p.Name + " (shared"
	}
	if p.passedOn {
		text += ", passed on"
	}
	if p.WholeArchive {
		text += ", whole"
	}
	return text + ")"
}

func (b *builder) linksStatically(t *config.Target) bool {
	return t.Kind != config.Library &&
		(b.platform.Libc == sysroot.NoLibc || cmp.Or(b.extra.Link, t.Own.Link, t.Base.Link) == "static")
}

// parts lists the libraries and packages that t links against, each before those that it depends on.
func (b *builder) parts(t *config.Target) []part {
	parts, known := b.linked[t]
	if known {
		return parts
	}
	static := b.linksStatically(t)
	found := map[*config.Target]*part{}
	var order []*part
	var visit func(from *config.Target, inShared bool)
	visit = func(from *config.Target, inShared bool) {
		for _, dep := range slices.Backward(from.Deps) {
			if dep.Kind != config.Package && (dep.Kind != config.Library || dep.Forms == config.Module) {
				continue
			}
			form := config.Static
			if !static && dep.Form != config.Static && b.forms(dep.Target)&config.Shared != 0 && len(dep.Sources) > 0 {
				form = config.Shared
			}
			p, seen := found[dep.Target]
			if !seen {
				p = &part{dep.Target, form, inShared}
				found[dep.Target] = p
				visit(dep.Target, inShared || form == config.Shared)
				order = append(order, p)
			}
			p.passedOn = p.passedOn && inShared
			if from == t {
				p.form = form
			}
		}
	}
	visit(t, false)
	slices.Reverse(order)
	b.linked[t] = config.Mapped(order, func(p *part) part { return *p })
	return b.linked[t]
}

// companions are the targets that t, or anything linked into it, loads or starts when it runs.
func (b *builder) companions(t *config.Target) (targets []*config.Target) {
	for _, p := range append(b.parts(t), part{Target: t}) {
		if p.form == config.Shared {
			targets = append(targets, p.Target)
		}
		for _, dep := range p.Deps {
			if dep.Forms == config.Module || dep.Kind == config.Executable {
				targets = append(targets, dep.Target)
			}
		}
	}
	return config.Unique(targets)
}

// runnable returns the link of t, followed by those of all that it needs in order to run.
func (b *builder) runnable(t *config.Target) []*graph.Action {
	return config.Mapped(b.loaded(t), b.link)
}

// loaded lists t, its companions, and theirs.
func (b *builder) loaded(t *config.Target) []*config.Target {
	targets := []*config.Target{t}
	seen := map[*config.Target]bool{t: true}
	for queue := b.companions(t); len(queue) > 0; queue = queue[1:] {
		next := queue[0]
		if !seen[next] {
			seen[next] = true
			targets = append(targets, next)
			queue = append(queue, b.companions(next)...)
		}
	}
	return targets
}

// runPaths lead from t to its shared libraries and plugins, when each is in the folder that place gives.
func (b *builder) runPaths(t *config.Target, place func(*config.Target) string) (paths []string) {
	for _, other := range b.companions(t) {
		if other.Kind == config.Library && !b.linksStatically(t) && !b.platform.IsWindows() {
			relative, _ := filepath.Rel(place(t), place(other))
			paths = append(paths, config.Join("$ORIGIN", relative))
		}
	}
	return config.Unique(paths)
}

func (b *builder) builtIn(t *config.Target) string { return path.Dir(b.file(t, 0)) }

// sharedNames are a program's or shared library's file and then the links to it, each to the name before.
func (b *builder) sharedNames(t *config.Target) []string {
	file := b.file(t, 0)
	if t.Forms&config.Shared == 0 || t.Soversion == "" || b.platform.IsWindows() {
		return []string{file}
	}
	return config.Unique([]string{file + "." + cmp.Or(t.Version, t.Soversion), file + "." + t.Soversion, file})
}

// link returns the action that links t to run from the output folder.
func (b *builder) link(t *config.Target) *graph.Action {
	return b.once(stepName("link", b.file(t, 0)), func(action *graph.Action) {
		b.fillLink(action, t, b.runPaths(t, b.builtIn), b.sharedNames(t))
	})
}

// A link is all that the linking of one target needs when its action runs.
type link struct {
	*builder
	target *config.Target
	parts  []part
	// objects holds the compile actions of each part, and libraries the link of each shared one.
	objects   map[*config.Target][]*graph.Action
	libraries map[*config.Target]*graph.Action
	// args are in gcc's style, and follow the objects.
	args    []string
	script  string
	withCXX bool
	// cxxRuntime says where the C++ library is, if another compiler made the C++ objects.
	cxxRuntime *graph.Action
	// optimised, if not nil, has the objects of the target's own optimised units, which have no actions in objects.
	optimised *graph.Action
	// resources, if not nil, makes the object that holds the icon, the manifest and the version.
	resources *graph.Action
	// partlyUnknown says that the link has inputs that gob does not see in advance.
	partlyUnknown bool
}

// fillLink makes action link t. Its first output is the file, which is published if there are names.
func (b *builder) fillLink(action *graph.Action, t *config.Target, runPaths, names []string) {
	l := &link{
		builder: b, target: t, parts: append([]part{{Target: t}}, b.parts(t)...),
		objects: map[*config.Target][]*graph.Action{}, libraries: map[*config.Target]*graph.Action{},
	}
	l.args = l.arguments(runPaths)
	if l.outsideDriver() == nil {
		l.supplySanitizers(action)
	}
	l.resources = b.resourcesOf(t)
	if l.resources != nil {
		action.Deps = append(action.Deps, l.resources)
	}
	l.optimised = l.optimiseTogether()
	if l.optimised != nil {
		action.Deps = append(action.Deps, l.optimised)
	}
	for _, p := range l.parts {
		b.checkTarget(p.Target)
		if p.form == config.Shared {
			library := b.link(p.Target)
			l.libraries[p.Target] = library
			action.Deps = append(action.Deps, b.interfaceOf(p.Target))
			action.After = append(action.After, library)
		} else {
			apart := slices.DeleteFunc(slices.Clone(b.translated(p.Target)), func(u *unit) bool {
				return l.together(p, u)
			})
			l.objects[p.Target] = config.Mapped(apart, b.object)
			action.Deps = append(action.Deps, l.objects[p.Target]...)
		}
		action.After = append(action.After, config.Mapped(b.view(p.Target).generators, b.generator)...)
		action.Key = append(action.Key, p.describe(len(l.objects[p.Target])))
	}
	if len(t.Exports) > 0 && t.Kind == config.Library {
		l.script = "{ global: " + strings.Join(t.Exports, "; ") + "; local: *; };\n"
	}
	action.Key = slices.Concat(action.Key, l.args, t.Exports, names, b.sysroot().Libraries)
	action.Uncached = slices.ContainsFunc(l.args, writesMap) // only a real link keeps that current

	var run func(*graph.Task) (driver.Result, error)
	command := l.outsideDriver()
	if command != nil {
		action.Key = append(action.Key, command...)
		run = func(task *graph.Task) (result driver.Result, err error) {
			result.Output, err = l.runOutside(task, command)
			if err == nil && b.hasImportLibrary(t) {
				result.Linker.ImportLibrary, err = pelink.ImportLibraryOf(result.Output, path.Base(b.file(t, 0)))
			}
			return result, err
		}
	} else {
		cxx := l.cxxRecipe()
		l.withCXX = cxx != nil
		if l.withCXX {
			action.Key = append(action.Key, "-lstdc++")
		}
		if l.withCXX && cxx.outside {
			l.cxxRuntime = l.findCXXRuntime(cxx)
			action.Deps = append(action.Deps, l.cxxRuntime)
		}
		err := l.checkFlags()
		if err != nil {
			b.refuseFlag(err, t.Position)
		}
		// A Bulky result must be the same when it is made again.
		run, action.Bulky = l.run, !slices.ContainsFunc(action.Key, func(word string) bool {
			return strings.Contains(word, "uuid")
		})
	}
	action.Run = func(task *graph.Task) ([]graph.Output, error) {
		linked, err := run(task)
		if err != nil {
			return nil, err
		}
		b.Counts.Linked.Add(1)
		outputs := []graph.Output{{Data: linked.Output, Mode: graph.Executable}}
		if b.hasImportLibrary(t) {
			outputs = append(outputs, graph.Output{Path: b.importLibrary(t), Data: linked.Linker.ImportLibrary})
		}
		for i, name := range names {
			if i == 0 {
				outputs[0].Path = name
			} else {
				outputs = append(outputs, symlink(name, path.Base(names[i-1])))
			}
		}
		return outputs, nil
	}
}

// interfaceOf reduces a shared library to what a link takes from it, so that a change to its code alone relinks
// nothing else.
func (b *builder) interfaceOf(t *config.Target) *graph.Action {
	library := b.link(t)
	return b.chore(stepName("read the interface of", b.file(t, 0)), func(action *graph.Action) {
		action.Deps = []*graph.Action{library}
		action.Run = func(*graph.Task) ([]graph.Output, error) {
			data, err := b.linkedAgainst(t, library)
			if err == nil && !b.hasImportLibrary(t) {
				data, err = image.Interface(data)
			}
			return []graph.Output{{Data: data}}, err
		}
	})
}

// linkedAgainst is what other links read of a shared library: itself, or a DLL's import library.
func (b *builder) linkedAgainst(t *config.Target, library *graph.Action) ([]byte, error) {
	outputs, err := library.Outputs()
	if err != nil {
		return nil, err
	}
	if b.hasImportLibrary(t) {
		return outputs[1].Data, nil
	}
	return outputs[0].Data, nil
}

func firstOutput(action *graph.Action) ([]byte, error) {
	outputs, err := action.Outputs()
	if err != nil {
		return nil, err
	}
	return outputs[0].Data, nil
}

func (l *link) arguments(runPaths []string) (args []string) {
	t, static := l.target, l.linksStatically(l.target)
	settings := l.view(t).settings.Merge(l.extra.Settings)
	toLinker := func(words ...string) {
		for _, word := range words {
			args = append(args, "-Xlinker", word)
		}
	}
	names := l.sharedNames(t)
	switch {
	case t.Forms == config.Module, l.hasImportLibrary(t):
		args = append(args, "-shared")
	case t.Kind == config.Library:
		args = append(args, "-shared")
		toLinker("-soname=" + path.Base(names[max(0, len(names)-2)]))
	case static:
		args = append(args, staticFlag(settings))
	case t.ExportDynamic || t.VersionScript != "":
		args = append(args, "-rdynamic")
	default:
		// A version script would also hide what the program's shared libraries need of it.
		for _, pattern := range t.Exports {
			toLinker("--export-dynamic-symbol=" + pattern)
		}
	}
	for _, dir := range runPaths {
		toLinker("-rpath=" + dir)
	}
	if t.VersionScript != "" {
		toLinker("--version-script=" + t.VersionScript)
	}
	if t.IsGUI && l.platform.IsWindows() {
		args = append(args, "-mwindows")
	}
	if l.platform.IsBare {
		args = append(args, "-Wl,--build-id=none") // a script that does not expect the note would load it
	} else {
		args = append(args, "-Wl,--build-id", "-Wl,--as-needed")
	}
	args = append(args, scriptArguments(t, settings)...)

	flags, libs := settings.LinkFlags, settings.Libs
	var prebuilt []string
	seen := map[*config.Target]bool{}
	for _, dep := range visible(t) {
		seen[dep] = true
	}
	for _, p := range l.parts {
		for _, source := range p.Sources {
			if config.LanguageOf(source.Path) == config.Prebuilt && p.form != config.Shared {
				prebuilt = append(prebuilt, driver.Operand(source.Path))
			}
		}
		switch {
		case p.Found != nil && static:
			flags = append(flags, p.Found.StaticLibs...)
		case p.Found != nil:
			flags = append(flags, p.Found.Libs...)
		case p.form == config.Static:
			// An archive has no link of its own, so what it asks for applies here.
			flags = append(flags, p.Own.LinkFlags...)
			if !seen[p.Target] {
				flags = append(flags, p.Public.LinkFlags...)
			}
		}
		if p.Project != t.Project && p.form == config.Static {
			flags = append(flags, p.Base.LinkFlags...)
		}
		libs = append(libs, slices.Concat(p.Base.Libs, p.Public.Libs, p.Own.Libs)...)
	}
	if t.Kind == config.Library {
		flags = slices.DeleteFunc(slices.Clone(flags), config.ShapesProgram)
	}
	flags = l.expandResponseFiles(flags)
	return slices.Concat(l.glibcFlags(), args, prebuilt, flags, config.Mapped(config.Unique(libs), libraryFlag))
}

// staticFlag asks for a static program in the one way that gcc accepts beside the settings' own flags.
func staticFlag(settings config.Settings) string {
	if slices.Contains(settings.LinkFlags, "-static-pie") {
		return "-static-pie"
	}
	return "-static"
}

func libraryFlag(lib string) string {
	if strings.Contains(lib, "/") {
		return lib
	}
	return "-l" + lib
}

// linkStep reads gcc's arguments for a link, which then lacks only its objects.
func (b *builder) linkStep(args []string, output string) (*driver.Step, error) {
	invocation := &driver.Invocation{Args: args, System: *b.sysroot()}
	return invocation.Link(output)
}

// step is the link with the given arguments, once its objects exist. Those of optimised units may be left out.
func (l *link) step(task *graph.Task, args []string, withOptimised bool, last *relink) (*driver.Step, error) {
	step, err := l.linkStep(args, l.file(l.target, 0))
	if err != nil {
		return nil, err
	}
	step.Objects, err = l.inputs(task, withOptimised, last)
	return step, err
}

// checkFlags refuses, while there is a place to blame, the flags that gob's linker cannot obey.
func (l *link) checkFlags() error {
	for _, arg := range l.args {
		if strings.HasPrefix(arg, "@") {
			const format = "cannot read the response file %s, which must be a source file"
			l.fail(l.Project.ErrorAt(l.target.Position, format, arg[1:]))
		}
	}
	step, err := l.linkStep(l.args, "")
	if err != nil {
		return err
	}
	options, err := step.ParseLink(l.build.Inputs().Exact())
	if err != nil {
		return err
	}
	return refuseLinkFlags(l.args, options)
}

// inputs are the objects and shared libraries of the link's parts. A static library's objects stand in for its
// archive. Those of optimised units may be left out.
func (l *link) inputs(task *graph.Task, withOptimised bool, last *relink) (inputs []linker.Input, err error) {
	var objects []madeObject
	for _, p := range l.parts {
		library := l.libraries[p.Target]
		if library != nil {
			linked, err := l.linkedAgainst(p.Target, library)
			if err != nil {
				return nil, err
			}
			inputs = append(inputs, linker.Input{Path: l.file(p.Target, 0), Data: linked, AsNeeded: p.passedOn})
		}
		apart, taken, archive := l.objects[p.Target], 0, ""
		if p.form == config.Static {
			archive = l.file(p.Target, config.Static)
		}
		for _, u := range l.units[p.Target] {
			if p.form == config.Shared {
				break
			}
			source, index := l.optimised, taken
			if l.together(p, u) {
				taken++
			} else {
				source, index, apart = apart[0], 0, apart[1:]
			}
			if u.optimised() && !withOptimised {
				continue
			}
			objects = append(objects, madeObject{source, index, len(inputs)})
			inputs = append(inputs, linker.Input{Path: u.source, Lazy: p.lazy(), IsCompiled: true, StandsFor: archive})
		}
	}
	return inputs, last.fetch(task, objects, inputs)
}

func (p part) lazy() bool { return p.form == config.Static && (!p.WholeArchive || p.passedOn) }

func (l *link) run(task *graph.Task) (result driver.Result, err error) {
	args := l.args
	if l.cxxRuntime != nil {
		dir, err := firstOutput(l.cxxRuntime)
		if err != nil {
			return result, err
		}
		args = append(slices.Clip(args), "-L"+string(dir))
	}
	last := new(relink)
	if l.request.Links != nil {
		name := l.file(l.target, 0)
		last = l.request.Links.Take(name)
		defer func() { l.request.Links.Put(name, last, last.size()) }()
	}
	isRelink := last.objects != nil
	step, err := l.step(task, args, true, last)
	if err != nil {
		return result, err
	}
	if l.resources != nil {
		resources, err := firstOutput(l.resources)
		if err != nil {
			return result, err
		}
		step.Objects = append(step.Objects, linker.Input{Path: "resources", Data: resources})
	}
	step.WithCXX, step.VersionScript = l.withCXX, l.script
	runner := l.runner(task, l.files(task))
	runner.Advise, runner.AdviseOnLibrary = l.advise, l.adviseOnLibrary
	if isRelink {
		runner.Links = &last.linker
	}
	result, err = runner.Run(step)
	for _, warning := range result.Linker.Warnings {
		fmt.Fprintf(task, "%s: warning: %s\n", step.Output, warning)
	}
	fmt.Fprint(task, strings.TrimSuffix(result.Linker.Report, report.MemoryUsage(nil))) // an empty table says nothing
	failure, failed := errors.AsType[*linker.Error](err)
	if !failed {
		return result, err
	}
	for _, problem := range failure.Problems {
		fmt.Fprintf(task, "%s: error: %s\n", step.Output, problem)
	}
	return result, ErrReported
}
