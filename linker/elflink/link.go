// Package elflink links ELF objects, archives and shared libraries, by the System V gABI and each architecture's
// psABI.
//
// A link is the list of passes in prepare. Each belongs to a part, which holds what the pass leaves for later ones
// and names the earlier parts that it uses. Inputs are read in place and never written. A parallel pass changes only
// what belongs to the file or job in hand, and whatever decides an order runs on one goroutine, so the output is the
// same with any number of workers. All that differs between architectures is in a psabi.Machine.
package elflink

import (
	"io"
	"slices"

	"gob/compiler/target"
	"gob/linker/elflink/amd64"
	"gob/linker/elflink/arm64"
	"gob/linker/elflink/psabi"
	"gob/linker/elflink/riscv64"
	"gob/linker/intern"
	"gob/linker/options"
	"gob/linker/outfile"
	"gob/linker/report"
)

var machines = target.PerArch[*psabi.Machine]{
	target.AMD64:   &amd64.Machine,
	target.ARM64:   &arm64.Machine,
	target.RISCV64: &riscv64.Machine,
}

// Link is a link whose layout is fixed, and which has only to be written.
type Link struct{ link *link }

// Prepare runs every pass but the writing. publishes says that o.Output is a file that will be written, and not only
// a name. memory may be nil. It returns nil if the link has failed; log says why.
func Prepare(o *options.Options, host options.Host, log *report.Log, publishes bool, memory *Memory) *Link {
	l := newLink(o, host, log)
	l.publishes = publishes
	if memory != nil {
		memory.begin(o)
		l.memory, l.hasher, l.symbols.names = memory, memory.hasher, &memory.names
		defer func() { memory.end(len(l.symbols.all)) }()
	}
	if !l.prepare() {
		return nil
	}
	return &Link{l}
}

// Size is the length of the output.
func (l *Link) Size() uint64 { return l.link.layout.fileSize }

// Write makes the output. A relocation that overflows is found only now: it is logged, and fails the writing.
func (l *Link) Write(w io.WriterAt) error { return l.link.writer.write(w) }

// Image is the form that the output is to be turned into, which a script may have chosen.
func (l *Link) Image() options.Image { return l.link.Image }

// Dependencies lists the files that the output was made from.
func (l *Link) Dependencies() []string {
	paths := l.link.inputs.inputFiles()
	for _, lib := range l.link.inputs.libraries {
		paths = append(paths, lib.path)
	}
	return paths
}

// link is the parts of a link. Each uses only those above it.
type link struct {
	*session
	publishes bool

	inputs    *inputSet
	symbols   *symbolTable
	explainer *explainer
	layout    *layout
	notes     *notes
	got       *gotAndPLT
	exports   *exports
	assigned  *assignedSymbols
	relocator *relocator
	script    *scriptRunner
	defined   *linkerSymbols
	resolver  *resolver
	collector *collector
	scanner   *scanner
	unwind    *unwindTables
	symtab    *symtabBuilder
	dynamic   *dynamicTables
	placer    *placer
	thunks    *thunkAdder
	errata    *errataFixer
	reporter  *reporter
	writer    *writer
}

func newLink(o *options.Options, host options.Host, log *report.Log) *link {
	sn := &session{Options: *o, host: host, log: log, hasher: intern.NewHasher(), workers: host.Loop()}
	sn.NoRelax = sn.NoRelax || sn.EmitRelocs // relocations describe the code that they came with
	l := &link{session: sn}
	l.inputs = &inputSet{session: sn}
	l.symbols = &symbolTable{session: sn, inputs: l.inputs, names: new(nameTable)}
	l.explainer = &explainer{session: sn, inputs: l.inputs, symbols: l.symbols}
	l.layout = &layout{session: sn, inputs: l.inputs, symbols: l.symbols}
	l.notes = &notes{session: sn, inputs: l.inputs, layout: l.layout}
	l.got = &gotAndPLT{session: sn, inputs: l.inputs, symbols: l.symbols, layout: l.layout, notes: l.notes}
	l.exports = &exports{session: sn, inputs: l.inputs, symbols: l.symbols, explainer: l.explainer}
	l.assigned = &assignedSymbols{session: sn, inputs: l.inputs, symbols: l.symbols}
	l.relocator = &relocator{session: sn, symbols: l.symbols, layout: l.layout, got: l.got}
	l.script = &scriptRunner{
		session: sn, inputs: l.inputs, symbols: l.symbols, layout: l.layout, notes: l.notes, got: l.got,
		assigned: l.assigned, relocator: l.relocator,
	}
	l.defined = &linkerSymbols{
		session: sn, inputs: l.inputs, symbols: l.symbols, layout: l.layout, got: l.got, exports: l.exports,
		script: l.script,
	}
	l.resolver = &resolver{
		session: sn, inputs: l.inputs, symbols: l.symbols, explainer: l.explainer, defined: l.defined,
		assigned: l.assigned,
	}
	l.collector = &collector{session: sn, inputs: l.inputs, symbols: l.symbols, assigned: l.assigned}
	l.scanner = &scanner{session: sn, inputs: l.inputs, symbols: l.symbols, layout: l.layout}
	l.unwind = &unwindTables{session: sn, inputs: l.inputs, layout: l.layout, relocator: l.relocator}
	l.symtab = &symtabBuilder{session: sn, inputs: l.inputs, symbols: l.symbols, layout: l.layout, unwind: l.unwind}
	l.dynamic = &dynamicTables{
		session: sn, inputs: l.inputs, symbols: l.symbols, layout: l.layout, got: l.got,
		exports: l.exports, symtab: l.symtab,
	}
	l.placer = &placer{
		session: sn, inputs: l.inputs, symbols: l.symbols, layout: l.layout, notes: l.notes,
		got: l.got, defined: l.defined, script: l.script,
	}
	l.thunks = &thunkAdder{session: sn, layout: l.layout, got: l.got, relocator: l.relocator, placer: l.placer}
	l.errata = &errataFixer{session: sn, layout: l.layout, relocator: l.relocator, placer: l.placer}
	l.reporter = &reporter{session: sn, inputs: l.inputs, symbols: l.symbols, layout: l.layout, script: l.script}
	l.writer = &writer{session: sn, layout: l.layout, notes: l.notes, relocator: l.relocator}
	return l
}

// prepare runs the passes, and stops at the first that fails.
func (l *link) prepare() bool {
	passes := []func(){
		// Which files take part, and what each symbol means.
		l.inputs.loadInputs,
		l.resolver.resolve,
		l.resolver.finishResolution,
		l.inputs.agreeOnConvention,
		l.exports.chooseExports,
		l.symtab.readRetainedSymbols,
		l.protectInputs,

		// Which sections the output has.
		l.script.readCommands,
		l.ifScripted(l.script.matchSections),
		l.collector.collectGarbage,
		l.symbols.shortenCode,
		l.ifScripted(l.script.gatherSections, l.layout.mergeEqualPieces, l.layout.gatherSections),
		l.defined.defineSectionBounds,
		l.script.classifySymbols,

		// What their relocations need, and the tables that the linker adds.
		l.scanner.scanRelocations,
		l.explainer.reportUndefined,
		l.explainer.passOnWarnings,
		l.unwind.planUnwindTables,
		l.notes.planNotes,
		l.got.planGOTAndPLT,
		l.dynamic.planDynamicTables,
		l.errata.reserveVeneers,
		l.ifScripted(l.script.gatherTables),
		l.symtab.planSymbolTable,
		l.dynamic.nameSymbolTable,

		// Where everything goes.
		l.placer.assignAddresses,
		l.thunks.addThunks,
		l.errata.avoidErrata,
		l.script.checkLayout,
		l.writer.compressDebugSections,
		l.placer.finishLayout,

		l.reporter.writeMap,
		l.reporter.printReports,
	}
	if l.Kind == options.Relocatable {
		passes = []func(){
			l.inputs.loadInputs,
			l.resolver.resolve,
			l.resolver.finishResolution,
			l.protectInputs,
			l.resolver.defineCommons,
			l.script.readCommands,
			l.ifScripted(l.script.matchSections),
			l.planRelocatable,
			l.script.checkLayout,
			l.placer.finishLayout,
			l.reporter.writeMap,
			l.reporter.printReports,
		}
	}
	for _, pass := range passes {
		pass()
		if l.log.Failed() {
			return false
		}
	}
	return true
}

// ifScripted is a pass for the links that a script lays out, and the passes that the others run instead.
func (l *link) ifScripted(scripted func(), builtin ...func()) func() {
	return func() {
		if l.laysOut {
			scripted()
			return
		}
		for _, pass := range builtin {
			pass()
		}
	}
}

// protectInputs refuses to write over a file that the link reads.
func (l *link) protectInputs() {
	written := []string{l.MapPath(), l.DependencyFile}
	if l.publishes {
		written = append(written, l.Output)
	}
	inputs := func() []string { return slices.Concat(l.inputs.inputFiles(), l.ResponseFiles) }
	for _, path := range written {
		for _, input := range outfile.Overwritten(path, inputs) {
			l.log.Errorf("cannot write %s: it is the input %s", path, input)
		}
	}
}
