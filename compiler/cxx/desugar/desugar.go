// Package desugar writes a checked C++ unit in the terms of package ast, so that no later stage knows C++.
//
// It works on demand. Starting from the unit's roots, the first mention of a symbol asks the analyser for its
// definition and queues it, so a template is instantiated only if its code is needed. The order of the output depends
// on nothing but the order of those mentions.
//
// A reference becomes a pointer, and so does a parameter of a class that is not trivial for calls. A prvalue of class
// or array type is built in the object that its context gives it. Destruction becomes the cleanups of package ast;
// one that only an exception would run is left out unless something that may throw comes within its reach.
//
// One function is built at a time. A method that returns a node leaves the statement list being built as it was; one
// that returns nothing, or says that it emits, appends to that list. Clauses such as "ABI 2.7" are those of the
// Itanium C++ ABI.
package desugar

import (
	"slices"

	"gob/compiler/ast"
	"gob/compiler/cxx/describe"
	"gob/compiler/cxx/itanium"
	"gob/compiler/cxx/model"
	"gob/compiler/cxx/syntax"
	"gob/compiler/diag"
	"gob/compiler/dwarf"
	"gob/compiler/sema"
	"gob/compiler/sema/builtin"
	"gob/compiler/sema/expr"
	"gob/compiler/sema/tree"
	"gob/compiler/source"
	"gob/compiler/token"
	"gob/compiler/warn/flow"
)

// Options are the settings that change the output.
type Options struct {
	sema.Options // those that C has too

	Exceptions          bool
	Describe            bool // a debugger will be told of types and variables
	NoThreadSafeStatics bool
	NoRTTI              bool
	// TemplateDepth bounds a chain of instantiations in which each was first needed by the one before.
	TemplateDepth int
}

// Input is one translation unit.
type Input struct {
	Unit      *model.Unit
	ABI       *itanium.ABI
	Positions *source.Map
	Reporter  *diag.Reporter
	Options   Options
	// Function receives each function. The tree is valid only during the call. One that must be inlined comes before
	// its callers.
	Function func(*ast.Unit, *ast.Func)
}

// Desugarer converts one unit after another, on one goroutine at a time, and keeps its buffers.
type Desugarer struct {
	builder

	in       Input
	options  Options
	unit     *model.Unit
	abi      *itanium.ABI
	analyser model.Analyser

	queue []job           // the last is next
	depth int             // of the job being done
	spare []tree.Function // buffers for building a function while another waits to be handed over

	describer    describe.Describer
	declarations Declarations
	flow         flow.Checker

	// These parts serve the whole unit.
	types    typeMap
	symbols  symbols
	data     data
	tables   tables
	startup  startup
	wrappers wrappers

	// These build one function.
	frame      frame
	cleanups   cleanups
	statements statements
	structors  structors
	values     values
	places     places
	members    memberPointers
	calls      calls
	objects    objects
	arrays     arrays
	heap       heap
	exceptions exceptions
	builtins   builtins
	coroutines coroutines
	checks     checks
}

// job is a definition that is needed: that of a variant of a function, or whatever run makes.
type job struct {
	symbol   ast.SymbolID
	variant  itanium.Variant
	depth    int
	function *model.Function
	run      func()
}

// New returns a Desugarer for units whose tokens were interned in names.
func New(names *token.Table) *Desugarer {
	d := &Desugarer{builder: newBuilder(names)}
	check := expr.New(d.shared)
	check.Synthetic = true // the analyser has judged the source
	d.builtins = builtins{Desugarer: d, check: check, expander: builtin.New(check)}
	d.types.Desugarer, d.symbols.Desugarer, d.data.Desugarer = d, d, d
	d.tables.Desugarer, d.startup.Desugarer = d, d
	d.frame.Desugarer, d.cleanups.Desugarer, d.statements.Desugarer = d, d, d
	d.structors.Desugarer, d.values.Desugarer, d.places.Desugarer = d, d, d
	d.members.Desugarer, d.calls.Desugarer, d.objects.Desugarer = d, d, d
	d.arrays.Desugarer, d.heap.Desugarer, d.exceptions.Desugarer = d, d, d
	d.coroutines.Desugarer, d.checks.Desugarer = d, d
	return d
}

// Unit converts a unit. The result is valid until the next call, apart from its symbols' Data and Attributes, which
// last. It is of no use if errors were reported.
func (d *Desugarer) Unit(in Input) *ast.Unit {
	d.begin(in)
	defer d.release()
	for roots := 0; !in.Reporter.Stopped(); d.drain() {
		if roots == len(d.unit.Roots) {
			d.analyser.InstantiateNeeded()
		}
		if roots < len(d.unit.Roots) {
			d.symbols.root(d.unit.Roots[roots])
			roots++
		} else if !d.startup.initializeMore() {
			break
		}
	}
	d.startup.finish()
	d.symbols.resolveAliases()
	if d.options.Describe {
		d.declarations.Entries = d.describer.Finish()
	}
	for _, statement := range d.unit.Asm {
		d.out.Asm = append(d.out.Asm, ast.FileAsm{Text: statement.Text, Pos: d.unit.Pos(statement.At)})
	}
	return d.out
}

// Declarations are a unit's entries for a debugger. Of has each symbol's declaration, or for a static local its type.
type Declarations struct {
	Entries *dwarf.Unit
	Of      map[ast.SymbolID]dwarf.Type
}

// Declarations describes the last unit's types and symbols, if Options.Describe was set.
func (d *Desugarer) Declarations() *Declarations { return &d.declarations }

// Within returns the symbol of the function being built, or "".
func (d *Desugarer) Within() string {
	if d.tree.Symbol == 0 {
		return ""
	}
	return d.out.LinkName(d.out.Symbol(d.tree.Symbol))
}

func (d *Desugarer) begin(in Input) {
	d.in, d.options = in, in.Options
	d.unit, d.abi, d.analyser = in.Unit, in.ABI, in.Unit.Analyser
	d.queue, d.depth = d.queue[:0], 0
	d.shared.Begin(in.Options.Options, in.Positions, in.Reporter)
	d.builtins.check.Begin()
	d.flow.Begin()
	d.builtins.expander.Begin()
	if d.options.Describe {
		d.describer.Begin(in.Unit, in.ABI)
		d.declarations.Of = map[ast.SymbolID]dwarf.Type{}
	}
	d.types.reset()
	d.symbols.reset()
	d.wrappers = wrappers{Desugarer: d, known: map[*model.Function]*wrapper{}}
	d.startup = startup{Desugarer: d}
}

// release lets go of the analysed unit, which is far larger than the buffers that are kept.
func (d *Desugarer) release() {
	d.in, d.unit, d.abi, d.analyser = Input{}, nil, nil, nil
	d.shared.Positions, d.shared.Reporter = nil, nil
	clear(d.queue[:cap(d.queue)])
	d.types.release()
	d.symbols.release()
	d.frame.release()
	d.wrappers = wrappers{}
	d.coroutines = coroutines{Desugarer: d}
	d.startup = startup{Desugarer: d}
}

// later queues the making of a symbol's definition.
func (d *Desugarer) later(symbol ast.SymbolID, run func()) {
	d.queue = append(d.queue, job{symbol: symbol, depth: d.depth, run: run})
}

// drain works depth first, so that a runaway recursion of templates meets its limit soon.
func (d *Desugarer) drain() {
	slices.Reverse(d.queue)
	for len(d.queue) > 0 && !d.in.Reporter.Stopped() {
		last := len(d.queue) - 1
		next := d.queue[last]
		d.queue = d.queue[:last]
		d.perform(next)
		slices.Reverse(d.queue[last:])
	}
	d.depth = 0
}

func (d *Desugarer) perform(j job) {
	if !d.symbols.start(j.symbol) {
		return
	}
	d.depth = j.depth
	if j.run != nil {
		j.run()
		return
	}
	if j.function.Specialisation == model.ImplicitInstantiation {
		d.depth++
	}
	if d.depth > d.options.TemplateDepth {
		const message = "instantiating '%s' passes the limit of %d nested instantiations (-ftemplate-depth)"
		name := d.unit.EntityString(j.function)
		d.in.Reporter.Fatalf(d.unit.Pos(j.function.At), message, name, d.options.TemplateDepth)
		return
	}
	d.frame.define(j.symbol, j.function, j.variant)
}

// handOver passes on the finished function, after those that must be inlined in it.
func (d *Desugarer) handOver() {
	first := d.symbols.takeInlined()
	if len(first) > 0 {
		waiting, depth := d.shared.Function, d.depth
		d.shared.Function = tree.Function{}
		if len(d.spare) > 0 {
			d.shared.Function = d.spare[len(d.spare)-1]
			d.spare = d.spare[:len(d.spare)-1]
		}
		for _, j := range first {
			d.perform(j)
		}
		d.spare = append(d.spare, d.shared.Function)
		d.shared.Function, d.depth = waiting, depth
	}
	d.out.Defined = append(d.out.Defined, d.tree.Symbol)
	if !d.in.Reporter.HasErrors() {
		d.in.Function(d.out, d.tree)
	}
	d.tree.Symbol = 0
}

// moveTo makes a token the position of the nodes to come, and returns the position before.
func (d *Desugarer) moveTo(at syntax.Index) source.Pos {
	outer := d.pos
	if at != 0 {
		d.pos = d.unit.Pos(at)
	}
	return outer
}

func (d *Desugarer) errorf(format string, args ...any) { d.in.Reporter.Errorf(d.pos, format, args...) }
