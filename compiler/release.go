package compiler

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"path"
	"slices"
	"sync/atomic"

	"gob/compiler/codegen"
	"gob/compiler/debuginfo"
	"gob/compiler/internal/wire"
	"gob/compiler/ir"
	"gob/compiler/ir/irtext"
	"gob/compiler/ir/verify"
	"gob/compiler/optimiser"
	"gob/compiler/optimiser/program"
	"gob/compiler/preprocessor"
	"gob/compiler/target"
	"gob/internal/parallel"
)

// optimised collects a unit's functions, which are optimised once all are known.
type optimised struct {
	*job
	builder   program.Builder
	variables []debuginfo.Variables
	added     []lowered // of a draft: the functions that could be added again
}

func newOptimised(j *job) sink { return &optimised{job: j} }

func (o *optimised) add(f *ir.Func) {
	var variables []ir.Variable
	if o.Options.describesVariables() {
		f.StartTracking()
		variables = slices.Clone(f.Variables)
	}
	o.builder.Add(f)
	o.note(f.Refs[0].ID, variables)
	if o.draft == nil || len(f.Asms) > 0 {
		return
	}
	function, symbols := o.builder.Last(), make([]ir.SymbolID, len(f.Refs))
	for i, ref := range f.Refs {
		symbols[i] = ref.ID
	}
	o.added = append(o.added, lowered{symbols, variables, func(output sink, line int32) {
		output.(*optimised).builder.Repeat(&function, symbols, line)
		output.(*optimised).note(symbols[0], variables)
	}})
}

// note takes the variables of a function that the builder has.
func (o *optimised) note(function ir.SymbolID, variables []ir.Variable) {
	if o.Options.describesVariables() {
		o.variables = append(o.variables, debuginfo.Variables{Function: function, List: variables})
	}
}

func (o *optimised) repeatable(wanted func(ir.SymbolID) bool, yield func(lowered)) {
	for _, f := range o.added {
		if wanted(f.symbols[0]) {
			yield(f)
		}
	}
}

func (o *optimised) close() {}

func (o *optimised) finish(unit *ir.Unit, source *debuginfo.Source) {
	module := o.builder.Finish(unit)
	if source != nil {
		back := o.session.backs.get()
		module.Summary = back.describer.Summarise(unit, o.variables, source)
		o.session.backs.put(back)
	}
	if o.Postpone {
		o.result.Module = module.Append(nil)
		return
	}
	whole := Program{Pool: o.Pool, Context: o.Context, Cache: o.Cache, Emit: o.Emit}
	units := []rememberedUnit{{module: module}}
	err := units[0].decodeSummary()
	o.report(err)
	if err == nil {
		o.session.optimise(&whole, []*job{o.job}, units, nil)
	}
}

// Cache keeps optimised functions from one build to the next.
type Cache = program.Cache

// Link says what the other inputs and the options of a link do with each global name.
type Link = program.Link

// Program asks for the objects of the units of one link, optimised together.
type Program struct {
	Units   []ProgramUnit
	Link    Link            // nil if the units may go into any link
	Pool    Pool            // may be nil
	Context context.Context // may be nil
	Cache   Cache           // may be nil
	Emit    Stages
	// OwnLinker says that gob will link the objects, so they may count on its thunks.
	OwnLinker bool
	// Name, if set, has the session keep its work for the next program of that name. That is used only if Settings is
	// the same, which must stand for all but the Link and the units' modules.
	Name, Settings string
}

// ProgramUnit is a unit that has been through the front end.
type ProgramUnit struct {
	Path    string
	Options *Options
	Module  func() ([]byte, error)  // gives that of its Result, unless the session has it
	Sum     [16]byte                // of the module, in a Program that has a Name
	Data    preprocessor.FileReader // for .incbin and .include
	// Imported marks a member of a static library. It gets no object, but the others may inline from it.
	Imported bool
}

// Optimise gives a result for each unit. Their objects must be linked together.
func (s *Session) Optimise(whole Program) []Result {
	results := make([]Result, len(whole.Units))
	jobs := make([]*job, len(whole.Units))
	units := make([]rememberedUnit, len(whole.Units))
	var last *remembered
	if whole.Name != "" && whole.Emit == 0 {
		last = s.recall(&whole)
	}
	var unread []int
	withShortCalls := map[*Options]*Options{}
	for i, u := range whole.Units {
		if whole.OwnLinker && u.Options.Target.Code.ShortCalls {
			if withShortCalls[u.Options] == nil {
				withShortCalls[u.Options] = new(*u.Options)
				withShortCalls[u.Options].Code.ShortCalls = true
			}
			u.Options = withShortCalls[u.Options]
		}
		jobs[i] = &job{
			Request: Request{
				Path: u.Path, Options: u.Options, Data: u.Data, Emit: whole.Emit,
			}, session: s, result: &results[i],
		}
		if last != nil && last.units[i].module != nil && last.units[i].sum == u.Sum {
			units[i] = last.units[i]
		} else {
			unread = append(unread, i)
		}
	}
	var damaged atomic.Bool
	parallel.For(whole.Pool, len(unread), func(n int) {
		i := unread[n]
		err := units[i].decode(&whole.Units[i], last != nil)
		jobs[i].report(err)
		if err != nil {
			damaged.Store(true)
		}
	})
	if damaged.Load() {
		return results
	}
	s.optimise(&whole, jobs, units, last)
	if last != nil {
		s.remember(&whole, last, units)
	}
	return results
}

func (o *Options) forOptimiser() program.Unit {
	// Code may move between units that differ only in how it is laid out and described.
	shared := o.forCodegen(0)
	shared.FunctionSections = false
	shared.DataSections = false
	shared.Lines = false
	omit := o.Omit
	omit.Vectors = omit.Vectors || o.Target.VectorSize == 0
	if o.KeepVariables {
		omit.DeadStores, omit.StoreMerging = true, true
	}
	return program.Unit{
		Options: optimiser.Options{
			IndexedOffsets: o.Target.IndexedOffsets, NoBuiltin: o.NoBuiltin || o.Freestanding,
			NoInline: o.NoInline || o.KeepVariables,
			Lacks:    o.Target.Code.Lacks, ArgumentsByPosition: o.Target.Convention == target.Microsoft,
			PreferSize:   o.OptimizeSize,
			RoundingMath: o.RoundingMath,
			NoTailCalls:  o.Code.NoTailCalls || o.KeepVariables, Omit: omit, NullIsValid: o.NullIsValid,
			StrictAlign: o.Code.StrictAlign,
		},
		Settings: fmt.Sprint(o.forCodegen(0), o.Features), Features: fmt.Sprint(shared, o.Features),
		Interposable: o.Shared() && !o.NoInterposition, Separate: o.NoLTO, KeepStatics: o.SourceOrder,
	}
}

// unitsForOptimiser gives each module its settings.
func unitsForOptimiser(whole *Program, jobs []*job, modules []rememberedUnit) []program.Unit {
	units := make([]program.Unit, len(jobs))
	var settings program.Unit
	for i, j := range jobs {
		if i == 0 || j.Options != jobs[i-1].Options {
			settings = j.Options.forOptimiser()
		}
		u := settings
		u.Module = modules[i].module
		u.Options.RoundingMath = u.Options.RoundingMath || u.Module.Unit.RoundingMath
		u.Imported = whole.Units != nil && whole.Units[i].Imported
		units[i] = u
	}
	return units
}

// optimise makes the jobs' objects, and completes units. last is nil if nothing is to be remembered.
func (s *Session) optimise(whole *Program, jobs []*job, units []rememberedUnit, last *remembered) {
	p := program.Program{
		Units: unitsForOptimiser(whole, jobs, units), Link: whole.Link, KeepIR: whole.Emit.Has(IR),
		Context: whole.Context, Pool: whole.Pool, Buffers: &s.optimisers,
		Generate: func(unit int, f *ir.Func) ([]byte, error) {
			back, j := s.backs.get(), jobs[unit]
			piece, err := back.generator(j.Options.Target).Generate(f, j.Options.forCodegen(j.Emit))
			s.backs.put(back) // not after a panic
			if err != nil {
				return nil, err
			}
			var c wire.Coder
			calls := markedCalls(f)
			codeMarkedCalls(&c, &calls)
			return piece.Append(c.Data), nil
		},
	}
	if !whole.Emit.Has(Assembly) {
		p.Cache = whole.Cache
	}
	if len(jobs) > 0 && jobs[0].Options.Check {
		p.Inspect = func(pass string, f *ir.Func) {
			err := verify.Func(f)
			if err != nil {
				panic(fmt.Sprintf("after %s: %v\n%s", pass, err, irtext.Func(f)))
			}
		}
	}
	if last != nil {
		p.Memory = &last.optimiser
	}
	results := p.Optimise()
	shares := shareSummaries(p.Units, units, results)
	for i := range units {
		units[i].share, units[i].origins = shares[i], results[i].Origins
	}
	var changed []int
	for i, j := range jobs {
		switch {
		case p.Units[i].Imported:
		case results[i].Unchanged && units[i].object != nil && describesAlike(i, last.units, units):
			j.result.Object, j.result.Unchanged = units[i].object, true
		default:
			changed = append(changed, i)
		}
	}
	slices.SortStableFunc(changed, func(a, b int) int { return cmp.Compare(results[b].Count(), results[a].Count()) })
	parallel.For(whole.Pool, len(changed), func(n int) {
		i := changed[n]
		j, data := jobs[i], &watchedReader{FileReader: jobs[i].Data}
		if last != nil && j.Data != nil {
			j.Data = data
		}
		var known *pieces
		if last != nil && last.units[i].module != nil {
			units[i].pieces, known = last.units[i].pieces, &units[i].pieces
		}
		j.joinOptimised(&results[i], shares, i, whole.Pool, known)
		units[i].object = nil
		if !data.used.Load() && len(j.result.Diagnostics) == 0 && j.result.StackUsage == nil {
			units[i].object = j.result.Object
		}
	})
}

// shareSummaries says which object will hold each unit's declarations. Those of a library's member go with the
// first unit that has inlined from it.
func shareSummaries(units []program.Unit, modules []rememberedUnit, results []program.Result) []debuginfo.Share {
	const nowhere = -1
	shares := make([]debuginfo.Share, len(units))
	for i := range units {
		shares[i] = debuginfo.Share{Summary: modules[i].share.Summary, Host: i}
		if units[i].Imported {
			shares[i].Host = nowhere
		}
	}
	for user := range results {
		for _, origin := range results[user].Origins {
			if !origin.Described {
				continue
			}
			share := &shares[origin.Unit]
			if share.Host == nowhere {
				share.Host = user
			}
			if share.Host != user && share.Symbol == "" {
				file := path.Base(units[origin.Unit].Module.Unit.Source)
				share.Symbol = fmt.Sprintf("%s.debug.%d", file, origin.Unit)
			}
		}
	}
	return shares
}

// joinOptimised makes a unit's object. It takes what it can from kept, unless that is nil, and brings it up to date.
func (j *job) joinOptimised(result *program.Result, shares []debuginfo.Share, own int, pool Pool, kept *pieces) {
	defer func() {
		fault := recover()
		if fault != nil {
			j.session.failInternally(j.result, j.Path, internalError("", fmt.Sprint(fault)))
		}
	}()
	optimised, functions := make([]program.Function, result.Count()), make([]generated, result.Count())
	decoded := make([]decodedFunction, len(functions))
	var known pieces
	if kept != nil {
		known, *kept = *kept, make(pieces, len(functions))
	}
	const batch = 256
	parallel.For(pool, (len(functions)+batch-1)/batch, func(n int) {
		back := j.session.backs.get()
		for i := n * batch; i < min((n+1)*batch, len(functions)); i++ {
			optimised[i] = result.Function(i)
			functions[i], decoded[i] = j.bind(back, &optimised[i], known)
		}
		j.session.backs.put(back)
	})
	for i := range optimised {
		if kept != nil && functions[i].err == nil {
			(*kept)[&optimised[i].Code[0]] = decoded[i]
		}
		if optimised[i].Fresh {
			j.result.Functions++
		}
		if functions[i].err == nil && j.Emit.Has(IR) {
			j.result.Text[IR] = irtext.AppendFunc(append(j.result.Text[IR], '\n'), &optimised[i].IR)
		}
	}
	back, unit := j.session.backs.get(), result.Unit()
	if shares[own].Summary == nil {
		j.join(back, unit, nil, functions)
	} else {
		describe := func(joined *codegen.Object, placed []codegen.Function) {
			back.describer.DescribeOptimised(joined, unit, withOrigins(placed, optimised), shares, own)
		}
		j.joinDescribed(back, unit, functions, describing{after: describe})
	}
	j.session.backs.put(back)
}

// bind ties an optimised function's code to its unit.
func (j *job) bind(back *backEnd, f *program.Function, known pieces) (out generated, decoded decodedFunction) {
	fault, isFault := errors.AsType[*program.Fault](f.Err)
	switch {
	case isFault:
		out.err = internalFault(fmt.Sprintf("internal compiler error in function '%s': %v", fault.Function, fault))
	case errors.Is(f.Err, optimiser.ErrTooLarge):
		out.err = tooLarge(&f.IR, f.Err)
	case f.Err != nil:
		out.err = f.Err
	default:
		decoded, out.err = known.decode(f.Code)
	}
	if out.err == nil {
		out.complaints = complaintsOf(&f.IR, decoded.calls)
		out.code.Function = back.generator(j.Options.Target).Bind(decoded.piece, &f.IR)
	}
	return out, decoded
}

func withOrigins(placed []codegen.Function, functions []program.Function) []debuginfo.Optimised {
	described := make([]debuginfo.Optimised, len(placed))
	for i := range functions {
		origins := make([]debuginfo.Origin, len(functions[i].Origins))
		for k, origin := range functions[i].Origins {
			origins[k] = debuginfo.Origin(origin)
		}
		described[i] = debuginfo.Optimised{Function: placed[i], Regions: functions[i].IR.Regions, Origins: origins}
	}
	return described
}
