package lower

import (
	"slices"
	"strings"

	"gob/compiler/ast"
	"gob/compiler/instrument/coverage"
	"gob/compiler/ir"
	"gob/compiler/source"
)

// Coverage says how a unit counts what runs.
type Coverage struct {
	Counts bool
	Atomic bool
	File   string // that the program writes the counts to
	Folder string // that the unit's paths start from
	// Trains says that the counts are for the optimiser, and so cover the functions of system headers too.
	Trains bool
	// Profile, if set, is the counts of such a run. Partial says that what did not run in it is not therefore cold.
	Profile *coverage.Profile
	Partial bool
}

// counted is what the runtime and gcov must be told of a unit's functions.
type counted struct {
	graphs   []coverage.Function
	counters []ir.SymbolID
	// Notes is the unit's .gcno file, once Callbacks has been called.
	Notes []byte
}

// addCounters instruments the finished function, unless it is a library's.
func (l *Lowerer) addCounters() {
	if !l.options.Coverage.Counts || l.unit.Symbol(l.tree.Symbol).Is(ast.Uncounted) || l.fn.Line <= 0 ||
		!l.options.Coverage.Trains && l.host.InSystemHeader(l.tree.Pos) {
		return
	}
	counters := l.newBlob(8)
	graph := coverage.Instrument(l.fn, l.ref(counters.id), l.options.Coverage.Atomic)
	isReturn := func(n ast.Node) bool { return n.Op == ast.Return }
	if slices.ContainsFunc(l.tree.Nodes, isReturn) { // gcov then gives the closing brace no count
		file, end := l.host.Line(l.tree.End)
		graph.DropFromReturns(coverage.Line{File: file, Number: end})
	}
	counters.Size = 8 * uint64(graph.Counters())
	l.graphs, l.counters = append(l.graphs, graph), append(l.counters, counters.id)
}

// countLine makes a line count although it has no code.
func (l *Lowerer) countLine(pos source.Pos) {
	if l.options.Coverage.Counts && l.reachable {
		l.fn.Append(ir.Inst{}, l.position(pos, l.scope))
	}
}

// saveCountsBefore precedes the call of a function that ends the program without running its destructors.
func (l *Lowerer) saveCountsBefore(callee ir.Value) {
	inst := &l.fn.Insts[callee]
	const sudden = "_exit _Exit quick_exit abort execl execle execlp execv execve execvp execvpe fexecve"
	if inst.Op == ir.SymbolAddr && slices.Contains(strings.Fields(sudden), l.fn.Refs[inst.Ref()].Name) {
		l.callHook("__gcov_dump", 0)
		l.callHook("__gcov_reset", 0)
	}
}

// registerCounters describes them in libgcov's structures, gcov_info and gcov_fn_info.
func (l *Lowerer) registerCounters(source string, fn *ir.Func, receive func()) {
	var stamp uint32
	l.Notes, stamp = coverage.Notes(l.options.Coverage.Folder, l.graphs)
	if len(l.graphs) == 0 {
		return
	}
	unit, list, functions := l.newBlob(8), l.newBlob(8), l.newBlob(8)
	for i, counters := range l.counters {
		list.pointer(functions.id, functions.Size)
		functions.pointer(unit.id, 0)
		id := l.graphs[i].Identity()
		functions.halves(uint32(i+1), id.Name)
		functions.halves(id.Shape, 0)
		functions.word(uint64(l.graphs[i].Counters()))
		functions.pointer(counters, 0)
	}
	unit.word(coverage.Version)
	unit.word(0) // the next unit
	unit.halves(stamp, 0)
	unit.pointer(l.text(l.options.Coverage.File), 0)
	unit.pointer(l.runtimeSymbol("__gcov_merge_add"), 0)
	const otherKindsOfCounter = 7
	for range otherKindsOfCounter {
		unit.word(0)
	}
	unit.word(uint64(len(l.graphs)))
	unit.pointer(list.id, 0)
	l.defineCallback(fn, "_sub_I_gcov", ".init_array", source, func() {
		l.callHook("__gcov_init", 0, l.refAddress(unit.id))
	})
	receive()
	l.defineCallback(fn, "_sub_D_gcov", ".fini_array", source, func() { l.callHook("__gcov_exit", 0) })
	receive()
}

// HasFunction reports whether the unit has defined one.
func (l *Lowerer) HasFunction() bool { return l.hasFunction }

// applyProfile marks the finished function with what training saw of it.
func (l *Lowerer) applyProfile() {
	c := &l.options.Coverage
	if c.Profile == nil || l.fn.Line <= 0 {
		return
	}
	switch c.Profile.Annotate(l.fn) {
	case coverage.Changed:
		l.host.Mismatch(l.tree.Pos, l.fn.Name())
	case coverage.NotRun:
		// Another unit's copy may be the one that ran.
		hasOneCopy := !l.fn.InlineOnly && !l.unit.Symbol(l.tree.Symbol).Is(ast.LinkOnce)
		l.fn.Cold = l.fn.Cold || hasOneCopy && !c.Partial
	}
}
