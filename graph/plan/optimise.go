package plan

import (
	"cmp"
	"fmt"
	"io"
	"slices"
	"strings"

	"gob/compiler"
	"gob/compiler/diag"
	"gob/config"
	"gob/graph"
	"gob/graph/units"
	"gob/linker"
)

// An optimised C unit is compiled in two steps. Its own action stops at the
// intermediate code. One action then optimises all the units of a link together,
// or one of them alone, for an archive.

func (r *recipe) optimised() bool {
	return !r.outside && !r.language.IsAssembly() && r.options != nil && r.options.Optimize
}

// object returns the action whose first output is the object of a unit on its own.
func (b *builder) object(u *unit) *graph.Action {
	if !u.optimised() {
		return u.action
	}
	return b.once(stepName("optimise", u.owner)+" "+u.source, func(action *graph.Action) {
		b.fillOptimise(action, []*unit{u}, nil, u.owner, b.isArchive(u.target, 0), nil)
	})
}

// optimiseTogether returns the action whose outputs begin with the objects of the
// link's own optimised units, or nil if they must each be optimised alone.
func (l *link) optimiseTogether() *graph.Action {
	var own, imported []*unit
	var others []*graph.Action
	for _, p := range l.parts {
		if p.form == config.Shared {
			others = append(others, l.interfaceOf(p.Target))
			continue
		}
		for _, u := range l.translated(p.Target) {
			switch {
			case !u.optimised():
				others = append(others, u.action)
			case p.Target == l.target:
				own = append(own, u)
			default:
				imported = append(imported, u)
			}
		}
	}
	if len(own) == 0 || l.refusesLTO() {
		return nil
	}
	file := l.file(l.target, 0)
	l.partlyUnknown = l.outsideDriver() != nil || l.cxxRecipe() != nil
	return l.once(stepName("optimise", file), func(action *graph.Action) {
		l.fillOptimise(action, own, imported, file, true, l)
		action.Deps = append(action.Deps, others...)
		action.Key = slices.Concat(action.Key, l.arguments(nil), l.target.Exports, l.sysroot().Libraries)
		for _, p := range l.parts {
			action.After = append(action.After, config.Mapped(l.view(p.Target).generators, l.generator)...)
			if p.form == config.Shared {
				action.After = append(action.After, l.link(p.Target))
			}
		}
	})
}

// together reports whether a unit's object comes from the link's own optimisation.
func (l *link) together(p part, u *unit) bool {
	return l.optimised != nil && p.Target == l.target && u.optimised()
}

// refusesLTO reports whether the link's own flags say -fno-lto, and do not take it back.
func (l *link) refusesLTO() bool {
	for _, arg := range slices.Backward(l.args) {
		name, _, _ := strings.Cut(arg, "=")
		if name == "-flto" || name == "-fno-lto" {
			return name == "-fno-lto"
		}
	}
	return false
}

// restOfLink tells the optimiser what the link's other inputs do with each name.
type restOfLink struct {
	mentions      linker.Mentions // nil if that cannot be found out, in which case the link may say why
	partlyUnknown bool
	exportsAll    bool
}

func (r restOfLink) Defines(name string) bool { return r.partlyUnknown || r.mentions.Has(name) }

func (r restOfLink) Supplies(name string) bool { return r.partlyUnknown || r.mentions.Supplies(name) }

func (r restOfLink) Rebinds(name string) bool { return r.mentions == nil || r.mentions.Rebinds(name) }

func (r restOfLink) Uses(name string) bool {
	// The compiler's runtime, and calls that code generation makes up, may use these.
	isImplied := strings.HasPrefix(name, "_") || strings.HasPrefix(name, "mem") || name == "dl_iterate_phdr"
	return r.exportsAll || isImplied || name == "main" || r.Defines(name)
}

func (l *link) rest(task *graph.Task) compiler.Link {
	unknown := restOfLink{partlyUnknown: true}
	step, err := l.step(task, l.args, false, new(relink))
	if err != nil {
		return unknown
	}
	mentions, exportsAll, err := step.Mentions(l.files(task))
	if err != nil {
		return unknown
	}
	return restOfLink{mentions: mentions, partlyUnknown: l.partlyUnknown, exportsAll: exportsAll}
}

// fillOptimise makes action give the objects of the own units. If shown, what
// --emit asks for goes beside the file owner. into is their link, if that is known.
func (b *builder) fillOptimise(action *graph.Action, own, imported []*unit, owner string,
	shown bool, into *link) {
	all := slices.Concat(own, imported)
	var emit compiler.Stages
	if shown {
		emit = b.request.Emit
		action.Key = b.emitKey(nil)
	}
	action.Shared, action.Portable, action.Source = true, emit == 0, own[0].source
	var last *recipe
	for i, u := range all {
		action.Deps = append(action.Deps, u.action)
		action.Key = append(action.Key, u.source)
		if u.recipe != last {
			action.Key = append(action.Key, u.key...)
			last = u.recipe
		}
		action.After = append(action.After, u.after...)
		if i == len(own)-1 {
			action.Key = append(action.Key, "importing")
		}
	}
	ownLinker := into != nil && into.outsideDriver() == nil && !slices.Contains(into.args, "-r")
	if ownLinker {
		action.Key = append(action.Key, "for gob's linker")
	}
	action.Run = func(task *graph.Task) ([]graph.Output, error) {
		whole := &units.Program{Emit: emit, OwnLinker: ownLinker}
		if into != nil {
			whole.Link = into.rest
		}
		if b.request.Session != nil {
			whole.Name, whole.Settings = action.Name, strings.Join(action.Key, "\x00")
		}
		for i, u := range all {
			sum, size := u.action.Measure(0)
			whole.Units = append(whole.Units, units.Unit{
				Name: u.action.Name, Source: u.source, Language: u.language, Invocation: u.invocation,
				Module: func() ([]byte, error) { return firstOutput(u.action) }, Sum: sum, Size: size,
				Imported: i >= len(own),
			})
		}
		results, err := units.Optimise(task, b.session, whole)
		if err != nil {
			return nil, err
		}
		var objects, texts []graph.Output
		var failure error
		functions, unchanged := 0, 0
		for i, result := range results {
			functions += result.Functions
			if result.Unchanged {
				unchanged++
			}
			if len(result.Diagnostics) > 0 && task.Context().Err() == nil {
				_, _ = io.WriteString(task, diag.Render(result.Diagnostics, true))
			}
			if result.Failed {
				failure = cmp.Or(task.Context().Err(), ErrReported)
			}
			if i < len(own) {
				named := unit{source: own[i].source, owner: owner}
				outputs := b.outputs(&named, &result, emit&lateStages, shown && b.request.EmitObjects, true)
				// Only one link wants them, and the session has what it takes to make them again.
				outputs[0].Fleeting = whole.Name != "" && into != nil && outputs[0].Path == ""
				outputs[0].Lasts = result.Unchanged
				objects = append(objects, outputs[0])
				texts = append(texts, outputs[1:]...)
			}
		}
		if !task.Cached() {
			b.Counts.Functions.Add(int64(functions))
		}
		if unchanged > 0 {
			task.Explain(fmt.Sprintf("%d of its %d objects were reused", unchanged, len(own)))
		}
		return append(objects, texts...), failure
	}
}

// lateStages are those that an optimised unit reaches only in its second step.
const lateStages = compiler.Stages(1<<compiler.IR | 1<<compiler.Assembly)
