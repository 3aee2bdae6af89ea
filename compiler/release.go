package compiler

import (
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
}

func newOptimised(j *job) sink { return &optimised{job: j} }

func (o *optimised) add(f *ir.Func) {
	if o.Options.describesVariables() {
		f.StartTracking()
		o.variables = append(o.variables, debuginfo.Variables{Function: f.Refs[0].ID, List: slices.Clone(f.Variables)})
	}
	o.builder.Add(f)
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
	o.session.optimise(&whole, []*job{o.job}, []program.Unit{o.Options.forOptimiser(module)})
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
}

// ProgramUnit is a unit that has been through the front end.
type ProgramUnit struct {
	Path    string
	Options *Options
	Module  []byte                  // from its Result
	Data    preprocessor.FileReader // for .incbin and .include
	// Imported marks a member of a static library. It gets no object, but the others may inline from it.
	Imported bool
}

// Optimise gives a result for each unit. Their objects must be linked together.
func (s *Session) Optimise(whole Program) []Result {
	results := make([]Result, len(whole.Units))
	jobs := make([]*job, len(whole.Units))
	units := make([]program.Unit, len(whole.Units))
	var damaged atomic.Bool
	parallel.For(whole.Pool, len(units), func(i int) {
		u := whole.Units[i]
		if whole.OwnLinker && u.Options.Target.Code.ShortCalls {
			u.Options = new(*u.Options)
			u.Options.Code.ShortCalls = true
		}
		jobs[i] = &job{
			Request: Request{
				Path: u.Path, Options: u.Options, Data: u.Data, Emit: whole.Emit,
			}, session: s, result: &results[i],
		}
		module, err := program.DecodeModule(u.Module)
		jobs[i].report(err)
		if err != nil {
			damaged.Store(true)
		}
		units[i] = u.Options.forOptimiser(module)
		units[i].Imported = u.Imported
	})
	if !damaged.Load() {
		s.optimise(&whole, jobs, units)
	}
	return results
}

func (o *Options) forOptimiser(module *program.Module) program.Unit {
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
		Module: module,
		Options: optimiser.Options{
			IndexedOffsets: o.Target.IndexedOffsets, NoBuiltin: o.NoBuiltin || o.Freestanding,
			NoInline: o.NoInline || o.KeepVariables,
			Lacks:    o.Target.Code.Lacks, ArgumentsByPosition: o.Target.Convention == target.Microsoft,
			PreferSize:   o.OptimizeSize,
			RoundingMath: o.RoundingMath || module != nil && module.Unit.RoundingMath,
			NoTailCalls:  o.Code.NoTailCalls || o.KeepVariables, Omit: omit, NullIsValid: o.NullIsValid,
			StrictAlign: o.Code.StrictAlign,
		},
		Settings: fmt.Sprint(o.forCodegen(0), o.Features), Features: fmt.Sprint(shared, o.Features),
		Interposable: o.Shared() && !o.NoInterposition, Separate: o.NoLTO, KeepStatics: o.SourceOrder,
	}
}

func (s *Session) optimise(whole *Program, jobs []*job, units []program.Unit) {
	p := program.Program{
		Units: units, Link: whole.Link, KeepIR: whole.Emit.Has(IR),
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
	results := p.Optimise()
	shares, err := shareSummaries(units, results)
	parallel.For(whole.Pool, len(jobs), func(i int) {
		jobs[i].report(err)
		if !units[i].Imported && err == nil {
			jobs[i].joinOptimised(&results[i], shares, i)
		}
	})
}

// shareSummaries says which object will hold each unit's declarations. Those of a library's member go with the
// first unit that has inlined from it.
func shareSummaries(units []program.Unit, results []program.Result) (shares []debuginfo.Share, err error) {
	const nowhere = -1
	shares = make([]debuginfo.Share, len(units))
	for i := range units {
		shares[i].Host = i
		if units[i].Imported {
			shares[i].Host = nowhere
		}
		if len(units[i].Module.Summary) > 0 {
			shares[i].Summary, err = debuginfo.DecodeSummary(units[i].Module.Summary)
			if err != nil {
				return nil, err
			}
		}
	}
	for user := range results {
		for i := range results[user].Functions {
			f := &results[user].Functions[i]
			for _, region := range f.IR.Regions {
				origin := f.Origins[region.File].Unit
				share := &shares[origin]
				if share.Host == nowhere {
					share.Host = user
				}
				if share.Host != user && share.Symbol == "" {
					share.Symbol = fmt.Sprintf("%s.debug.%d", path.Base(units[origin].Module.Unit.Source), origin)
				}
			}
		}
	}
	return shares, nil
}

func (j *job) joinOptimised(unit *program.Result, shares []debuginfo.Share, own int) {
	defer func() {
		fault := recover()
		if fault != nil {
			j.result.failInternally(j.Path, internalError("", fmt.Sprint(fault)))
		}
	}()
	back := j.session.backs.get()
	functions := make([]generated, len(unit.Functions))
	for i := range unit.Functions {
		f, out := &unit.Functions[i], &functions[i]
		fault, ok := errors.AsType[*program.Fault](f.Err)
		if ok {
			out.err = internalFault(fmt.Sprintf("internal compiler error in function '%s': %v", fault.Function, fault))
		} else if errors.Is(f.Err, optimiser.ErrTooLarge) {
			out.err = tooLarge(&f.IR, f.Err)
		} else {
			out.err = f.Err
			if out.err == nil {
				var piece *codegen.Piece
				var calls []markedCall
				c := wire.Coder{Data: f.Code, Reading: true}
				codeMarkedCalls(&c, &calls)
				piece, out.err = codegen.DecodePiece(c.Data)
				if out.err == nil {
					out.complaints = complaintsOf(&f.IR, calls)
					out.code.Function = back.generator(j.Options.Target).Bind(piece, &f.IR)
				}
			}
		}
		if f.Fresh {
			j.result.Functions++
		}
		if out.err == nil && j.Emit.Has(IR) {
			j.result.Text[IR] = irtext.AppendFunc(append(j.result.Text[IR], '\n'), &f.IR)
		}
	}
	if shares[own].Summary == nil {
		j.join(back, &unit.Unit, nil, functions)
	} else {
		j.joinDescribed(back, &unit.Unit, functions, func(joined *codegen.Object, placed []codegen.Function) {
			back.describer.DescribeOptimised(joined, &unit.Unit, withOrigins(placed, unit.Functions), shares, own)
		})
	}
	j.session.backs.put(back)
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
