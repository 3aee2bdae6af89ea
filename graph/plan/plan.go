// Package plan turns a project into the actions that build it.
//
// Planning looks at the world only through the build's recorder, so a plan stays valid for exactly
// as long as the graph's snapshot does. Actions are made on demand, once each: asking twice for a
// target's objects or file gives the same actions, which is how targets and platforms share work.
package plan

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync/atomic"
	"time"

	"github.com/bmatcuk/doublestar/v4"

	"gob/compiler"
	"gob/config"
	"gob/config/download"
	"gob/graph"
	"gob/graph/cache"
	"gob/internal/secret"
)

// Goal is what a command wants of the project.
type Goal string

// The goals. Inspect plans a build that will not be run, and List only evaluates the project.
const (
	Build   Goal = "build"
	Run     Goal = "run"
	Test    Goal = "test"
	Install Goal = "install"
	Release Goal = "release"
	Inspect Goal = "inspect"
	List    Goal = "list"
)

// Request is a command line, as far as the plan depends on it.
type Request struct {
	Goal      Goal
	Names     []string
	Platforms []string
	Profile   string
	Vars      map[string]string
	// Flags are added to every compile and link, last.
	Flags []string
	// Environment comes just before them.
	Environment EnvironmentFlags
	Emit        compiler.Stages
	EmitObjects bool
	config.Places
	// TestArgs are added to the arguments of every test.
	TestArgs []string
	// Wrapper is a command, such as valgrind, that starts the project's programs for a test or for the user.
	Wrapper []string
	// Repeat is how often each test runs, unless it fails sooner. Timeout, unless zero, replaces the tests' own.
	Repeat  int
	Timeout time.Duration
	// OnlyFailed leaves out the tests that did not fail when they were last run.
	OnlyFailed bool
	// Session, if set, holds the work on headers of earlier builds, which had the same graph.Options.Memory.
	Session *compiler.Session
	// Links, if set, holds the work of their links.
	Links *Links

	// These change how a plan is made, but not what it is.
	Offline, DryRun bool
	Jobs            int
	// Version gives gob's own, for a linker flag that asks.
	Version func() string
}

// Key is the request as graph.Options.Request.
func (r *Request) Key() []string {
	// The root is in compile_commands.json, so a project that has moved is planned again.
	root, _ := os.Getwd()
	key := []string{
		root, string(r.Goal), r.Profile, r.Prefix, r.LibDir,
		fmt.Sprintf("%q %q %q %q %v %v", r.Names, r.Platforms, r.Flags, r.Environment, r.Emit, r.EmitObjects),
	}
	key = append(key, r.Wrapper...)
	for _, name := range slices.Sorted(maps.Keys(r.Vars)) {
		key = append(key, name+"="+r.Vars[name])
	}
	return key
}

// Counts tallies the work that was really done.
type Counts struct {
	Preprocessed, Compiled, Functions, Assembled, Linked atomic.Int64
}

// ErrReported is the error of an action whose log says what went wrong.
var ErrReported = errors.New("failed")

// Plan is the work that a request asks for.
type Plan struct {
	Project  *config.Project
	Variants []*config.Variant
	// Selected are the targets that the request names or implies.
	Selected []*config.Target
	Actions  []*graph.Action
	Counts   Counts
	// Program is the command that starts the program of a Run request.
	Program []string
	// Tests get their results as the actions run.
	Tests []*TestCase
	// Files are what an Install request installs.
	Files []File
	// Archives are what a Release request packs.
	Archives []*Archive

	ctx       context.Context
	request   *Request
	build     *graph.Build
	host      *host
	store     *download.Store
	root      string // the working folder, without symbolic links
	session   *compiler.Session
	platforms []*config.Platform
	builders  map[variantKey]*builder
	// shared holds by name the actions that several targets or passes ask for.
	shared map[string]*graph.Action
	// problem is the first mistake found. Planning carries on after it, and its result is dropped.
	problem error
}

// New plans a request for the project in the working folder. notice tells the user of downloads and the like.
func New(ctx context.Context, build *graph.Build, request *Request, notice func(string)) (*Plan, error) {
	p := &Plan{
		ctx: ctx, request: request, build: build, session: request.Session,
		builders: map[variantKey]*builder{}, shared: map[string]*graph.Action{},
	}
	if p.session == nil {
		p.session = compiler.NewSession(true)
	}
	var err error
	p.root, err = os.Getwd()
	if err == nil {
		p.root, err = filepath.EvalSymlinks(p.root)
	}
	if err != nil {
		return nil, err
	}
	p.store, err = OpenStore(build.Inputs().ReadFile, request.Offline, notice)
	if err != nil {
		return nil, err
	}
	p.store.Secrets = build.Secrets()
	for _, flag := range request.Flags {
		p.store.Secrets.AddURLs(flag)
	}
	p.host = newHost(ctx, build.Inputs(), p.store)
	request.Places = request.WithDefaults()
	p.host.out = request.Out
	p.Project, err = config.Load(p.host, request.Vars)
	if err != nil {
		return nil, err
	}
	p.Project.Places = request.Places
	p.store.Lock.Sources = slices.DeleteFunc(p.store.Lock.Sources, func(pin download.Source) bool {
		return !p.host.fetched[pin.Name] && !strings.HasPrefix(pin.Name, download.SysrootPin)
	})
	p.planRequest()
	if !request.DryRun {
		p.fail(p.store.Lock.Save(download.LockFile))
	}
	for _, b := range p.builders {
		if p.problem == nil && !request.DryRun && request.Goal != Inspect && request.Goal != List {
			p.fail(b.prune())
		}
	}
	if p.problem != nil {
		return nil, p.problem
	}
	return p, nil
}

// OpenStore returns the cache's downloads, with the pins of the project in the working folder.
func OpenStore(read func(string) ([]byte, error), offline bool, notice func(string)) (*download.Store, error) {
	store := &download.Store{Offline: offline, Notice: notice, Secrets: &secret.Set{}}
	dir, err := cache.DefaultDir()
	if err == nil {
		store.Dir, err = download.Folder(dir)
	}
	if err == nil {
		store.Lock, err = download.ReadLock(download.LockFile, read)
	}
	return store, err
}

func (p *Plan) fail(err error) {
	if p.problem == nil {
		p.problem = err
	}
}

func (p *Plan) planRequest() {
	platforms, err := p.Project.Platforms(p.request.Platforms)
	p.fail(err)
	if len(platforms) > 1 && (p.request.Goal == Run || p.request.Goal == Install) {
		p.fail(config.Errorf("%s takes one platform, and --target names %d", p.request.Goal, len(platforms)))
	}
	p.platforms = platforms
	for i, platform := range platforms {
		b := p.builder(platform)
		if p.problem != nil {
			return
		}
		p.Variants = append(p.Variants, b.Variant)
		if i == 0 && !p.request.DryRun && p.request.Goal != Inspect && p.request.Goal != List {
			// It goes first, so that editors have it even if the build fails.
			p.fail(p.build.Eval(p.ctx, b.compilationDatabase()))
		}
		targets := b.selectTargets()
		p.Selected = append(p.Selected, targets...)
		switch p.request.Goal {
		case Build, Inspect:
			for _, t := range targets {
				p.Actions = append(p.Actions, b.products(t)...)
			}
		case Run:
			b.planRun(targets)
		case Test:
			b.planTests(targets)
		case Install:
			p.Files = b.installation(targets, p.request.Prefix)
			p.Actions = actionsOf(p.Files)
		case Release:
			p.Archives = append(p.Archives, b.releaseArchive(targets))
		}
	}
	if p.request.Goal == Release {
		p.Actions = append(p.Actions, p.checksums())
	}
	p.Actions = append(p.Actions, p.host.sourceLinks...)
}

// once returns the action of that name, making it if need be.
func (p *Plan) once(name string, fill func(*graph.Action)) *graph.Action {
	action := p.shared[name]
	if action == nil {
		action = &graph.Action{Name: name}
		p.shared[name] = action
		fill(action)
	}
	return action
}

// chore is once for housekeeping.
func (p *Plan) chore(name string, fill func(*graph.Action)) *graph.Action {
	action := p.once(name, fill)
	action.Chore = true
	return action
}

// selectTargets returns the targets that the request names, or else those that its goal implies.
func (b *builder) selectTargets() (selected []*config.Target) {
	goal := b.request.Goal
	var candidates []*config.Target
	for _, t := range b.Targets {
		suits := t.Kind != config.Package
		switch goal {
		case Run:
			suits = t.Kind == config.Executable || t.Kind == config.Test && len(t.Sources) > 0
		case Test:
			suits = t.Kind == config.Test
		case Install, Release:
			suits = t.Kind == config.Executable || t.Kind == config.Library || t.Kind == config.Install
		}
		if suits {
			candidates = append(candidates, t)
		}
	}
	if len(b.request.Names) == 0 {
		selected = slices.DeleteFunc(candidates, func(t *config.Target) bool { return !b.implied(t) })
		if len(selected) == 0 && goal != Inspect && goal != List {
			b.fail(config.Errorf("%s has nothing to %s", config.FileName, goal))
		}
		return selected
	}
	for _, name := range b.request.Names {
		named := slices.DeleteFunc(slices.Clone(candidates), func(t *config.Target) bool {
			return !answersTo(t, name)
		})
		if len(named) == 0 {
			names := config.Mapped(candidates, func(t *config.Target) string { return t.Name })
			b.fail(config.Errorf("there is no target %q to %s%s", name, goal,
				cmp.Or(config.Suggest(name, names), "; `gob list` shows the names")))
		}
		selected = append(selected, named...)
	}
	return config.Unique(selected)
}

// answersTo accepts a target's name, its kind and name, its for_each block or project, or a pattern.
func answersTo(t *config.Target, name string) bool {
	name = strings.TrimPrefix(name, string(t.Kind)+".")
	matched, _ := doublestar.Match(name, t.Name)
	return matched || t.Name == name || strings.HasPrefix(t.Name, name+"/") || strings.HasPrefix(t.Name, name+":")
}

// implied reports whether a request without names covers a target.
func (b *builder) implied(t *config.Target) bool {
	goal := b.request.Goal
	switch {
	case t.Foreign:
		return false
	case goal == List:
		return true
	case goal == Install || goal == Release:
		return b.installed(t)
	case t.Kind == config.Test:
		return goal == Test || goal == Inspect
	case t.Kind == config.Executable && b.tools[t]:
		return goal != Run && b.Platform == b.Project.Host() || b.installed(t)
	case t.Forms == config.Module:
		return t.Base.Link != "static"
	}
	return t.Kind != config.Install
}

func (b *builder) planRun(targets []*config.Target) {
	if len(targets) > 1 {
		// A program is preferred to a test of the same name, and the project's namesake to other programs.
		wanted := append(slices.Clone(b.request.Names), b.Project.Name)[0]
		i := slices.IndexFunc(targets, func(t *config.Target) bool {
			return t.Name == wanted && t.Kind == config.Executable
		})
		if i < 0 || len(b.request.Names) == 0 && !b.Project.Declared {
			names := config.Mapped(targets, func(t *config.Target) string { return t.Name })
			b.fail(config.Errorf("say which program to run: %s", strings.Join(names, ", ")))
			return
		}
		targets = targets[i:]
	}
	if len(targets) > 0 {
		b.Actions = b.runnable(targets[0])
		program := filepath.Join(b.root, b.file(targets[0], 0))
		b.Program = slices.Concat(b.request.Wrapper, b.launcher(targets[0], program))
	}
}
