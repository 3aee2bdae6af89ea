package units

import (
	"encoding/json"
	"fmt"
	"slices"
	"sync/atomic"
	"time"

	"gob/compiler"
	"gob/compiler/optimiser/program"
	"gob/config"
	"gob/graph"
	"gob/graph/digest"
	"gob/graph/driver"
	"gob/graph/remote"
)

const optimiseKind remote.Kind = "optimise"

// Unit is a compiler.ProgramUnit, with what gives its options.
type Unit struct {
	// Name is unique in the build.
	Name       string
	Source     string
	Language   config.Language
	Invocation *driver.Invocation
	Module     func() ([]byte, error)
	// Sum and Size describe the module, which need not be fetched for them.
	Sum      digest.Digest
	Size     int
	Imported bool
}

// Program asks for the objects of units that are optimised together.
type Program struct {
	Units []Unit
	// Link, if set, reads the rest of the link.
	Link func(*graph.Task) compiler.Link
	Emit compiler.Stages
	// These are as in compiler.Program.
	OwnLinker      bool
	Name, Settings string
}

// optimisation is a Program as it travels. It stays the same when a unit's code changes.
type optimisation struct {
	Invocations []*driver.Invocation
	Units       []unitEntry
	Link        *linkTable
	OwnLinker   bool `json:",omitempty"`
}

type unitEntry struct {
	Source, Module string
	Language       config.Language
	Invocation     int
	Imported       bool `json:",omitempty"`
}

type optimised struct {
	Results []compiler.Result // without their objects, which are the job's outputs
	Reads   []read
}

// Optimise gives a result for each unit, here or remotely.
func Optimise(task *graph.Task, session *compiler.Session, p *Program) ([]compiler.Result, error) {
	const costOfByte = 500 * time.Nanosecond
	var guess time.Duration
	for _, u := range p.Units {
		guess += costOfByte * time.Duration(u.Size)
	}
	return graph.Offload(task, graph.Subtask[[]compiler.Result]{
		Guess: guess,
		Here: func(task *graph.Task) ([]compiler.Result, error) {
			whole, err := assemble(p.Units, task.Exact())
			if err != nil {
				return nil, err
			}
			whole.Pool, whole.Context, whole.Cache, whole.Emit = task, task.Context(), task, p.Emit
			whole.OwnLinker, whole.Name, whole.Settings = p.OwnLinker, p.Name, p.Settings
			if p.Link != nil {
				whole.Link = p.Link(task)
			}
			return session.Optimise(whole), nil
		},
		Pack: func(task *graph.Task) (*remote.Job, func(*remote.Outcome) ([]compiler.Result, bool)) {
			return p.pack(task), func(outcome *remote.Outcome) ([]compiler.Result, bool) {
				return p.unpack(task, outcome)
			}
		},
	})
}

func assemble(units []Unit, data driver.FileReader) (whole compiler.Program, err error) {
	for _, u := range units {
		options, err := u.Invocation.Options(u.Language.SourceType())
		if err != nil {
			return whole, err
		}
		whole.Units = append(whole.Units, compiler.ProgramUnit{
			Path: u.Source, Options: options, Module: u.Module, Data: data, Imported: u.Imported,
			Sum: [16]byte(u.Sum.Append(nil)),
		})
	}
	return whole, nil
}

func (p *Program) pack(task *graph.Task) *remote.Job {
	if p.Emit != 0 {
		return nil
	}
	o := optimisation{OwnLinker: p.OwnLinker}
	var originals []*driver.Invocation
	files, objects := map[string]remote.File{}, 0
	for _, u := range p.Units {
		if !slices.Contains(originals, u.Invocation) {
			if namesProcessor(u.Invocation) {
				return nil
			}
			originals = append(originals, u.Invocation)
			o.Invocations = append(o.Invocations, u.Invocation.ForCompiling())
		}
		// Short folders keep small what an edit changes. No source can have such a name.
		id := fmt.Sprintf("%016x", digest.OfString(u.Name).Lo)
		module := "\x00modules/" + id[:1] + "/" + id[1:]
		data, err := u.Module()
		if err != nil {
			return nil
		}
		files[module] = remote.File{Data: data}
		o.Units = append(o.Units, unitEntry{
			Source: u.Source, Module: module, Language: u.Language, Imported: u.Imported,
			Invocation: slices.Index(originals, u.Invocation),
		})
		if !u.Imported {
			objects++
		}
	}
	if p.Link != nil {
		o.Link = tabulate(p.Link(task), p.Units)
	}
	job := newJob(task, optimiseKind, o, files)
	if job != nil {
		job.Outputs = objects
	}
	return job
}

func (p *Program) unpack(task *graph.Task, outcome *remote.Outcome) ([]compiler.Result, bool) {
	var report optimised
	err := json.Unmarshal(outcome.Report, &report)
	if err != nil || len(report.Results) != len(p.Units) || !replay(task, report.Reads, task, task.Exact()) {
		return nil, false
	}
	objects := outcome.Outputs
	for i, u := range p.Units {
		if !u.Imported {
			report.Results[i].Object, objects = objects[0], objects[1:]
		}
	}
	return report.Results, true
}

func (w *worker) optimise(description []byte, files *remote.InputRoot) (any, [][]byte, error) {
	var o optimisation
	err := json.Unmarshal(description, &o)
	if err != nil {
		return nil, nil, err
	}
	units := make([]Unit, len(o.Units))
	for i, entry := range o.Units {
		units[i] = Unit{Source: entry.Source, Language: entry.Language, Imported: entry.Imported}
		units[i].Invocation = o.Invocations[entry.Invocation]
		data, err := files.ReadFile(entry.Module)
		if err != nil {
			return nil, nil, err
		}
		units[i].Module = func() ([]byte, error) { return data, nil }
	}
	reads := newReadLog(files)
	whole, err := assemble(units, loggedReader{reads, true})
	if err != nil {
		return nil, nil, err
	}
	whole.Pool = w.pool
	link := &tabulatedLink{linkTable: o.Link}
	whole.OwnLinker = o.OwnLinker
	if o.Link != nil {
		link.known = namesIn(units)
		whole.Link = link
	}
	results := w.session.Optimise(whole)
	var objects [][]byte
	for i := range results {
		if results[i].Failed || link.unforeseen.Load() {
			return nil, nil, errFailed
		}
		if !units[i].Imported {
			objects = append(objects, results[i].Object)
		}
		results[i].Object = nil
	}
	return optimised{results, reads.list()}, objects, nil
}

// linkTable holds a compiler.Link's answers for the names in some units. Most have the usual ones.
type linkTable struct {
	Usual   answers
	Unusual map[string]answers
}

// answers is a set of these.
type answers uint8

const (
	defines answers = 1 << iota
	uses
	rebinds
	supplies
)

func ask(link compiler.Link, name string) (all answers) {
	for i, yes := range []bool{link.Defines(name), link.Uses(name), link.Rebinds(name), link.Supplies(name)} {
		if yes {
			all |= 1 << i
		}
	}
	return all
}

func namesIn(units []Unit) map[string]bool {
	names := map[string]bool{}
	for _, u := range units {
		data, _ := u.Module()
		module, err := program.DecodeModule(data)
		if err != nil {
			continue // the optimiser will say so
		}
		for i := range module.Unit.Symbols {
			names[module.Unit.Symbols[i].Name] = true
		}
	}
	return names
}

func tabulate(link compiler.Link, units []Unit) *linkTable {
	table := &linkTable{Usual: ask(link, "an unheard-of name"), Unusual: map[string]answers{}}
	for name := range namesIn(units) {
		given := ask(link, name)
		if given != table.Usual {
			table.Unusual[name] = given
		}
	}
	return table
}

// tabulatedLink is the worker's compiler.Link.
type tabulatedLink struct {
	*linkTable
	known      map[string]bool
	unforeseen atomic.Bool // it was asked about another name
}

func (l *tabulatedLink) says(name string, question answers) bool {
	if !l.known[name] {
		l.unforeseen.Store(true)
	}
	given, isUnusual := l.Unusual[name]
	if !isUnusual {
		given = l.Usual
	}
	return given&question != 0
}

func (l *tabulatedLink) Defines(name string) bool  { return l.says(name, defines) }
func (l *tabulatedLink) Uses(name string) bool     { return l.says(name, uses) }
func (l *tabulatedLink) Rebinds(name string) bool  { return l.says(name, rebinds) }
func (l *tabulatedLink) Supplies(name string) bool { return l.says(name, supplies) }
