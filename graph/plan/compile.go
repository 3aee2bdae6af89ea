package plan

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"
	"sync"
	"time"

	"github.com/hashicorp/hcl/v2"

	"gob/compiler"
	"gob/compiler/diag"
	"gob/compiler/preprocessor"
	"gob/config"
	"gob/config/sysroot"
	"gob/graph"
	"gob/graph/driver"
	"gob/graph/units"
)

// A recipe is one way of compiling, which many units share.
type recipe struct {
	// toolchain is config.Builtin or the name of an outside compiler.
	toolchain string
	// outside says that another compiler follows the recipe.
	outside    bool
	language   config.Language
	settings   config.Settings
	args       []string
	generators []*config.Target
	at         hcl.Range

	// The rest is filled in when the first unit is needed.
	key       []string
	after     []*graph.Action
	generated generatedNames
	// invocation and its options for the language are for gob's own compiler.
	invocation *driver.Invocation
	options    *compiler.Options
	edits      compiler.Edits
	// command is for another, and starts with compiler.
	command, compiler []string
	// shadow is how gob itself would follow another compiler's recipe. It does so for assembly and for
	// checks, only to record the files that an assembler or linker reads.
	shadow *recipe
	// query asks that compiler what lookupOptions needs to know.
	query         *graph.Action
	lookupOptions func() (*preprocessor.Options, error)
}

// A unit is a source and its recipe. Targets that would compile a source the same way share its unit.
type unit struct {
	*recipe
	source string
	// target is the first such target, and owner is its file, which names the unit.
	target *config.Target
	owner  string
	action *graph.Action
}

// listUnits works out how every source of the project is compiled, without making any action.
func (b *builder) listUnits() {
	type variation struct {
		overrides *config.Settings
		language  config.Language
	}
	type identity struct {
		*recipe
		source string
	}
	recipes, known := map[string]*recipe{}, map[identity]*unit{}
	for _, t := range b.Targets {
		if len(t.Sources) == 0 {
			continue
		}
		v := b.view(t)
		owner := b.file(t, 0)
		variations := map[variation]*recipe{}
		own := make([]*unit, 0, len(t.Sources))
		for _, source := range t.Sources {
			which := variation{source.Overrides, config.LanguageOf(source.Path)}
			if which.language == config.Prebuilt {
				continue
			}
			r := variations[which]
			if r == nil {
				r = b.recipe(t, v, source.Overrides, which.language)
				signature := fmt.Sprintf("%s %d %q %s", r.toolchain, r.language, r.args, r.generators)
				r = cmp.Or(recipes[signature], r)
				recipes[signature], variations[which] = r, r
				if r.language == config.CPlusPlus && !r.outside && !b.hasCXX {
					b.hasCXX, b.system = true, nil // the sysroot that served the checks may lack the C++ library
				}
			}
			u := known[identity{r, source.Path}]
			if u == nil {
				u = &unit{recipe: r, source: source.Path, target: t, owner: owner}
				known[identity{r, source.Path}] = u
				b.allUnits = append(b.allUnits, u)
			}
			own = append(own, u)
		}
		b.units[t] = own
	}
}

func (b *builder) recipe(t *config.Target, v *view, overrides *config.Settings, language config.Language) *recipe {
	settings := v.settings
	if overrides != nil {
		settings = settings.Merge(*overrides)
	}
	r := b.plainRecipe(b.extra.after(settings, language), language, b.inShared[t])
	r.generators, r.at = v.generators, t.Position
	return r
}

func (b *builder) plainRecipe(settings config.Settings, language config.Language, shared bool) *recipe {
	var implied config.Settings
	if shared {
		implied.Flags = append(implied.Flags, "-fPIC")
	}
	if b.platform.Libc == sysroot.NoLibc && !b.platform.HasOwnLibc {
		implied.Flags = append(implied.Flags, "-ffreestanding")
	}
	settings = b.bareSettings().Merge(implied, settings)
	toolchain := cmp.Or(settings.Toolchain, config.Builtin)
	return &recipe{
		toolchain: toolchain, outside: toolchain != config.Builtin,
		language: language, settings: settings, args: settings.Args(language),
	}
}

// prepare readies a recipe for its first unit. Its error is about a flag or a missing library.
func (b *builder) prepare(r *recipe) error {
	if r.key != nil {
		return nil
	}
	r.after = config.Mapped(r.generators, b.generator)
	if len(r.after) > 1 { // or each source would have an edge to each generator
		r.after = []*graph.Action{{Name: "generate for " + b.label, After: r.after}}
	}
	var generatedKey []string
	r.generated, generatedKey = listGenerated(r.generators)
	system := b.sysroot()
	args := slices.Concat(training{b}.profileFlags(r), r.args, b.prefixMaps(), b.glibcFlags())
	if r.outside {
		r.compiler = b.outsideCompiler(r.toolchain, r.language == config.CPlusPlus)
		r.command = slices.Concat(r.compiler, args)
		r.key = slices.Concat(r.command, generatedKey)
		if r.language != config.Assembly {
			r.query = b.queryCompiler(r)
			r.after = append(r.after, r.query)
			r.lookupOptions = sync.OnceValues(func() (*preprocessor.Options, error) {
				return b.deriveLookupOptions(r)
			})
		}
		if r.language == config.CPlusPlus {
			return nil
		}
		s := r.settings
		r.shadow = b.plainRecipe(config.Settings{
			Toolchain: config.Builtin, Includes: s.Includes, ForcedIncludes: s.ForcedIncludes, Defines: s.Defines,
		}, r.language, false)
		return b.prepare(r.shadow)
	}
	r.key = slices.Concat([]string{"--target=" + system.Platform.String()}, args, generatedKey)
	r.invocation = &driver.Invocation{Args: args, System: *system, Directory: "."}
	if r.language == config.CPlusPlus {
		err := r.invocation.FindCXXIncludes(b.build.Inputs())
		if err != nil {
			return err
		}
	}
	var err error
	r.options, err = r.invocation.Options(r.language.SourceType())
	if err != nil {
		return err
	}
	for _, dir := range r.options.StandardDirs {
		r.key = append(r.key, "-idirafter"+dir)
	}
	return cmp.Or(refuseDriverFlags(r), training{b}.checkProfileFlags(r))
}

// compiles returns the actions whose first outputs are a target's objects.
func (b *builder) compiles(t *config.Target) []*graph.Action {
	return config.Mapped(b.translated(t), b.object)
}

// translated returns a target's units, each with its action.
func (b *builder) translated(t *config.Target) []*unit {
	b.checkTarget(t)
	for _, u := range b.units[t] {
		if u.action == nil {
			b.checkToolchain(u.recipe)
			err := b.prepare(u.recipe)
			if err != nil {
				b.refuseFlag(err, u.at)
			}
			u.action = b.compile(u)
		}
	}
	return b.units[t]
}

// The endings that make a target's file into the name of a folder for its units' files.
const (
	emitFolder   = ".emit"
	objectFolder = ".objects"
)

// beside is where a file derived from a unit's source goes: in a folder beside its target's file.
func (u *unit) beside(folder, extension string) string {
	source := strings.ReplaceAll("/"+strings.TrimPrefix(u.source, "/"), "/../", "/__/")
	return u.owner + folder + strings.ReplaceAll(source, "/../", "/__/") + extension
}

func (b *builder) compile(u *unit) *graph.Action {
	if u.outside {
		return b.compileOutside(u)
	}
	kind, emit := driver.KindOfTranslation(u.language), b.request.Emit
	action := &graph.Action{
		Name: stepName(string(kind), u.owner) + " " + u.source, Key: b.emitKey(u.key),
		After: u.after, Source: u.source,
		// Emitted tokens show their columns, which a fingerprint leaves out.
		Fingerprinted: !u.language.IsAssembly() && emit == 0 && (u.options == nil || !u.options.ShowsColumns()),
		Shared:        u.options != nil && u.options.Optimize,
		Portable:      kind == driver.Compile && emit == 0, Cheap: units.IsCheap(u.language, false),
	}
	var countsFile string
	if u.counts() {
		countsFile = u.countsFile()
	} else if u.options != nil && u.options.Profile.Use && (training{b}).isTrained() {
		countsFile = training{b}.profileOf(u)
		action.After, action.Portable = append(slices.Clip(u.after), training{b}.action()), false
	}
	step := func() *driver.Step {
		step := u.invocation.Translate(u.source, config.SourceTypeOf(u.source))
		step.Emit, step.Postpone, step.CountsFile = emit, true, countsFile
		return step
	}
	runner := func(task *graph.Task) *driver.Runner {
		r := b.runner(task, b.sources(task, u.recipe))
		r.Summarise = kind == driver.Compile && emit == 0
		if b.request.Session != nil { // which outlives the build
			r.Recall = task.Recall
		}
		return r
	}
	action.Revise = func(task *graph.Task, earlier *graph.Earlier) ([]graph.Output, error) {
		return u.revise(task, runner(task), step(), earlier, b.platform.Sysroot != "")
	}
	action.Run = func(task *graph.Task) ([]graph.Output, error) {
		var notes []graph.Output
		result, err := units.Translate(task, step(), runner)
		if err != nil {
			return nil, err
		}
		task.Summarise(result.Summary)
		if result.Recorded {
			task.ExpectEdits()
		}
		task.Explain(explainReuse(&result.Result))
		if !task.Cached() {
			b.count(u.language, &result.Result)
		}
		if len(result.Diagnostics) > 0 {
			b.adviseOnErrors(u, result.Diagnostics)
			task.Quote(diag.QuotedFiles(result.Diagnostics))
			// Logs are cached, so they always have colour; the terminal's side takes it out.
			_, _ = io.WriteString(task, diag.Render(result.Diagnostics, true))
		}
		if result.Failed {
			return nil, ErrReported
		}
		if u.counts() {
			notes = []graph.Output{{Data: result.Notes}}
		}
		if u.optimised() {
			result.Object = result.Module
			return append(b.outputs(u, &result.Result, emit&^lateStages, false, true), notes...), nil
		}
		outputs := b.outputs(u, &result.Result, emit, b.request.EmitObjects, kind == driver.Compile)
		return append(outputs, notes...), nil
	}
	return action
}

// explainReuse says how much of an edited source came from its record, or nothing for another.
func explainReuse(result *compiler.Result) string {
	reused := fmt.Sprintf("%d of its %d functions were reused", result.Reused, result.Reused+result.Parsed)
	switch {
	case result.Reused == 0 && result.NotReused == "":
		return ""
	case result.Reused == 0:
		return "no function was reused, as " + result.NotReused
	case result.NotReused != "":
		return reused + ", as " + result.NotReused
	}
	edited := result.Parsed - result.Unrecorded
	return fmt.Sprintf("%s (%d edited, %d always compiled)", reused, edited, result.Unrecorded)
}

// revise keeps a unit's object or module if the edits to its headers do not matter to it.
func (u *unit) revise(task *graph.Task, runner *driver.Runner, step *driver.Step, earlier *graph.Earlier,
	ownSysroot bool) ([]graph.Output, error) {
	for path := range earlier.Texts {
		// The compiler may know such a file by the name of a link.
		if ownSysroot && strings.HasPrefix(path, u.invocation.System.Root+"/") {
			return nil, errors.New("the sysroot was edited")
		}
	}
	if len(earlier.Outputs) != 1 {
		return nil, errors.New("it makes more than an object")
	}
	output := earlier.Outputs[0]
	revised, err := runner.Revise(step, &compiler.Earlier{
		Output: output.Data, Summary: earlier.Summary, Texts: earlier.Texts, OldText: earlier.OldText,
	}, &u.edits)
	output.Data = revised.Output
	task.Summarise(revised.Summary)
	return []graph.Output{output}, err
}

// emitKey adds to an action's key what --emit asks for.
func (b *builder) emitKey(key []string) []string {
	if b.request.Emit == 0 && !b.request.EmitObjects {
		return key
	}
	return append(slices.Clip(key), fmt.Sprintf("--emit=%d,%t", b.request.Emit, b.request.EmitObjects))
}

// outputs are a unit's object and then the texts of the emitted stages, the empty ones too if all is set.
func (b *builder) outputs(u *unit, result *compiler.Result, emit compiler.Stages,
	emitObject, all bool) []graph.Output {
	outputs := []graph.Output{{Data: result.Object}}
	if emitObject {
		outputs[0].Path = u.beside(emitFolder, b.objectSuffix())
	}
	for stage, extension := range [compiler.StageCount]string{".tokens", ".i", ".instances", ".ast", ".ir", ".s"} {
		if emit.Has(compiler.Stage(stage)) && (all || len(result.Text[stage]) > 0) {
			outputs = append(outputs, graph.Output{Path: u.beside(emitFolder, extension), Data: result.Text[stage]})
		}
	}
	return outputs
}

// runner runs an action's steps, which read through files.
func (b *builder) runner(task *graph.Task, files fileReader) *driver.Runner {
	return &driver.Runner{
		Session: b.session, Files: files, Data: task.Exact(), Cache: task, Context: task.Context(),
		Pool: task, Workers: b.request.Jobs, Version: b.request.Version,
		Now: func() (time.Time, error) { return sourceDate(task) },
	}
}

// translate compiles or assembles a source that is no unit, by one of gob's own recipes.
func (b *builder) translate(task *graph.Task, r *recipe, source string, files fileReader) (driver.Result, error) {
	return b.runner(task, files).Run(r.invocation.Translate(source, config.SourceTypeOf(source)))
}

// sourceDate is the time that outputs show: $SOURCE_DATE_EPOCH, or else the start of 1970.
func sourceDate(task *graph.Task) (time.Time, error) {
	return driver.SourceDate(task.Getenv, time.Unix(0, 0).UTC())
}

func (p *Plan) count(language config.Language, result *compiler.Result) {
	if language != config.Assembly {
		p.Counts.Preprocessed.Add(1)
	}
	if language.IsAssembly() {
		p.Counts.Assembled.Add(1)
	} else if !result.Failed {
		p.Counts.Compiled.Add(1)
		p.Counts.Functions.Add(int64(result.Functions))
	}
}

// overlay adds one file to those of a reader.
type overlay struct {
	fileReader
	path string
	text []byte
}

func (o overlay) ReadFile(path string) ([]byte, error) {
	if path == o.path {
		return o.text, nil
	}
	return o.fileReader.ReadFile(path)
}
