package config

import (
	"slices"
	"strings"

	"github.com/hashicorp/hcl/v2"
	"github.com/hashicorp/hcl/v2/hclsyntax"
	"github.com/zclconf/go-cty/cty"
	"github.com/zclconf/go-cty/cty/function"
)

// An evaluation is one pass over the project. Everything in it is computed on demand and once.
type evaluation struct {
	project *Project
	// variant is nil while the parts that hold for all variants are read.
	variant *Variant
	prober  Prober
	diags   hcl.Diagnostics
	budget  budget

	functions      map[string]function.Function
	referents      []*referent
	referenceIndex map[referenceKey]int
	memos          map[*hclsyntax.Attribute]*memo
	bases          map[*module]Settings
	groups         map[*block]*group
	pending        map[*Target]*pendingTarget
	// generators holds the generate and configure targets by their OutputDir.
	generators map[string]*Target
	// converted holds what each CMake or Meson project is in this variant, and failure why one could not be had.
	converted map[*module]*module
	failure   error
	// inBase is set while a platform or profile is read.
	inBase bool

	answers    map[question]int64
	unanswered []question
}

// A group is the instances of a block, with their for_each keys.
type group struct {
	keys    []string
	targets []*Target
	done    bool
}

type pendingTarget struct {
	scope   *scope
	body    *hclsyntax.Body
	started bool
}

func (p *Project) evaluation(variant *Variant) *evaluation {
	return &evaluation{
		project: p, variant: variant,
		referenceIndex: map[referenceKey]int{}, memos: map[*hclsyntax.Attribute]*memo{}, bases: map[*module]Settings{},
		groups: map[*block]*group{}, pending: map[*Target]*pendingTarget{}, generators: map[string]*Target{},
		converted: map[*module]*module{},
	}
}

// maxPasses bounds how deeply checks may depend on the answers of others.
const maxPasses = 100

// Evaluate gives the project's targets for a platform and profile.
func (p *Project) Evaluate(platform *Platform, profile string, prober Prober) (*Variant, error) {
	return p.evaluate(platform, profile, profile, prober)
}

// TrainingSuffix ends the name of the folder in which a profile's programs are built to be trained.
const TrainingSuffix = ".training"

// EvaluateForTraining gives the same targets as Evaluate, in another folder.
func (p *Project) EvaluateForTraining(platform *Platform, profile string, prober Prober) (*Variant, error) {
	return p.evaluate(platform, profile, profile+TrainingSuffix, prober)
}

func (p *Project) evaluate(platform *Platform, profile, folder string, prober Prober) (*Variant, error) {
	if !slices.Contains(p.ProfileNames(), profile) {
		return nil, Errorf("there is no profile %q%s", profile, Suggest(profile, p.ProfileNames()))
	}
	answers := map[question]int64{}
	// Checks see the settings as they are before any check is answered.
	checkBases := map[*module]Settings{}
	for range maxPasses {
		e := p.evaluation(&Variant{
			Platform: platform, Profile: profile,
			Dir: p.Places.WithDefaults().Out + "/" + platform.Name + "/" + folder,
		})
		e.prober, e.answers, e.variant.FlagPlaces = prober, answers, map[string]hcl.Range{}
		chain, builtin := e.profileChain(profile)
		e.variant.Release = builtin == Release
		e.readTraining(chain)
		e.decodeAll()
		if e.failure != nil {
			return nil, e.failure
		}
		if len(e.unanswered) == 0 {
			if !e.diags.HasErrors() {
				e.checkTargets()
			}
			return e.variant, p.report(e.diags)
		}
		err := e.answer(checkBases)
		if err != nil {
			return nil, err
		}
	}
	return nil, Errorf("configure checks depend on each other more than %d deep", maxPasses)
}

// readTraining takes the last train of a profile and those that it inherits from.
func (e *evaluation) readTraining(chain []*block) {
	for _, b := range chain {
		attribute := b.Body.Attributes["train"]
		if attribute != nil {
			e.variant.Train, e.variant.TrainPosition = e.scope(b.file).texts(b.Body, "train"), attribute.Expr.Range()
		}
	}
	if len(e.variant.Train) > 0 && !e.variant.Release {
		e.fail(e.variant.TrainPosition, `only optimised code is trained: give the profile inherits = "release"`)
	}
}

func (e *evaluation) decodeAll() {
	for _, m := range e.project.modules {
		if m.foreign {
			continue
		}
		e.base(m)
		for _, b := range m.targets {
			e.instances(b)
		}
	}
	// Decoding may reach into dependencies, whose targets join the end of the list.
	for i := 0; i < len(e.variant.Targets); i++ {
		e.decode(e.variant.Targets[i])
	}
}

// base merges the settings of the project, the platform and the profile.
func (e *evaluation) base(m *module) Settings {
	base, ok := e.bases[m]
	if ok {
		return base
	}
	apply := func(b *block) {
		if b != nil {
			s := e.scope(b.file)
			s.active(b.Body, func(body *hclsyntax.Body) { base = base.Merge(s.settings(body)) })
		}
	}
	// The built-in profile comes before the project, whose own -O or -g0 would otherwise be lost.
	base.Flags = []string{"-g"}
	chain, builtin := e.profileChain(e.variant.Profile)
	switch builtin {
	case Release:
		base.Flags = append(base.Flags, "-O2")
	case Sanitize:
		base.Flags = append(base.Flags, "-fsanitize=address,undefined", "-fno-sanitize-recover=all")
		base.LinkFlags = []string{"-fsanitize=address,undefined"}
	case Coverage:
		base.Flags = append(base.Flags, "--coverage", "-fprofile-update=atomic")
		base.LinkFlags = []string{"--coverage"}
	}
	apply(m.block)
	if e.variant.Platform.Static {
		base.Link = "static"
	}
	defer func(was bool) { e.inBase = was }(e.inBase)
	e.inBase = true
	apply(e.variant.Platform.block)
	for _, b := range chain {
		apply(b)
	}
	e.bases[m] = base
	return base
}

// instances creates a block's targets, without reading more of it than for_each.
func (e *evaluation) instances(b *block) *group {
	g := e.groups[b]
	if g != nil {
		return g
	}
	g = &group{}
	e.groups[b] = g
	m := b.file.module
	add := func(name string, each cty.Value) {
		s := e.scope(b.file)
		t := &Target{
			Kind: Kind(b.Type), Name: m.prefix + name, Position: b.DefRange(), Project: &m.About,
			Foreign: m.foreign, OutputDir: e.variant.Dir + m.outputs,
		}
		t.OutputName = name
		if t.Kind == Generate || t.Kind == Configure {
			t.OutputDir += "/" + name + "." + b.Type
			e.generators[t.OutputDir] = t
		}
		s.each, s.target = each, t
		e.pending[t] = &pendingTarget{scope: s, body: b.Body}
		g.targets = append(g.targets, t)
		e.variant.Targets = append(e.variant.Targets, t)
	}
	if b.Body.Attributes["for_each"] == nil {
		add(b.label(), cty.NilVal)
	} else {
		s := e.scope(b.file)
		s.enterRoot(b.Body)
		s.forEach(b.Body, func(key string, value item) {
			if !isLocalName(key) {
				s.fail(value.at, "the key %q cannot be part of a name", key)
				return
			}
			g.keys = append(g.keys, key)
			add(b.label()+"/"+key, cty.ObjectVal(map[string]cty.Value{"key": stringValue(key), "value": value.Value}))
		})
	}
	g.done = true
	return g
}

// forEach visits the entries of a map, or the elements of a list as their own keys.
func (s *scope) forEach(body *hclsyntax.Body, visit func(key string, value item)) {
	items := s.list(body, "for_each")
	seen := map[string]bool{}
	once := func(key string, value item) {
		if len(seen) == maxInstances {
			tooMany := failure(value.at, "for_each has more than %d entries", maxInstances)
			s.diags = append(s.diags, s.budget.spend(tooMany)...)
			return
		}
		if seen[key] {
			s.fail(value.at, "for_each has %q twice", key)
			return
		}
		seen[key] = true
		visit(key, value)
	}
	for _, it := range items {
		if isMap(it.Value) {
			s.entries(it, once)
		} else {
			once(s.textOf(it), it)
		}
	}
}

func (s *scope) enterRoot(body *hclsyntax.Body) {
	root := s.path(body, "root")
	if root != "" {
		s.dir = root
	}
}

// decode reads a target's block. It returns false while that is under way.
func (e *evaluation) decode(t *Target) bool {
	pending := e.pending[t]
	if pending == nil {
		return true
	}
	if pending.started {
		return false
	}
	pending.started = true
	s, body := pending.scope, pending.body
	s.enterRoot(body)
	t.Dir = s.dir
	switch t.Kind {
	case Executable, Library, Test:
		s.decodeCompiled(body)
	case Generate:
		s.decodeGenerate(body)
	case Configure:
		s.decodeConfigure(body)
	case Package:
		s.decodePackage(body)
	case Install:
		s.decodeInstall(body)
	}
	delete(e.pending, t)
	return true
}

// checkTargets finds the mistakes that involve more than one target.
func (e *evaluation) checkTargets() {
	finished := map[*Target]bool{}
	var trail []*Target
	var visit func(t *Target)
	visit = func(t *Target) {
		finished[t] = false
		trail = append(trail, t)
		for _, dep := range slices.Concat(t.Deps, t.Uses) {
			done, seen := finished[dep.Target]
			if !seen {
				visit(dep.Target)
			} else if !done {
				cycle := append(slices.Clone(trail[slices.Index(trail, dep.Target):]), dep.Target)
				e.fail(dep.At, "dependency cycle: %s", strings.Join(Mapped(cycle, (*Target).String), " -> "))
			}
		}
		trail = trail[:len(trail)-1]
		finished[t] = true
	}
	for _, t := range e.variant.Targets {
		_, seen := finished[t]
		if !seen {
			visit(t)
		}
		for _, dep := range t.Deps {
			if dep.Form == Shared && dep.Forms&Shared == 0 || dep.Form == Static && dep.Forms == Module {
				e.fail(dep.At, "%s is not built in that form: see its kind", dep.Target)
			}
		}
	}
}
