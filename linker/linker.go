// Package linker links ELF objects, archives and shared libraries for amd64
// and arm64 Linux.
//
// A link is the list of passes in prepare. Inputs are read in place and never
// written. A parallel pass changes only what belongs to the file or job in
// hand, and whatever decides an order runs on one goroutine, so the output is
// the same with any number of workers. The output is never whole in memory:
// once the layout is fixed, workers fill and write it a buffer at a time.
package linker

import (
	"io/fs"
	"strings"

	"gob/internal/parallel"
	"gob/linker/object"
)

// FileReader is the linker's only way to its inputs. It is called from several
// goroutines; a missing file is fs.ErrNotExist, and contents never change.
type FileReader interface {
	ReadFile(path string) ([]byte, error)
}

// Pool lends idle workers.
type Pool = parallel.Pool

// Host is what a link needs from its caller. Only Files is required.
type Host struct {
	Files FileReader
	// Workers bounds the goroutines that work at once; zero means one a core.
	Workers int
	// Pool, if set, is where all workers but the caller's come from.
	Pool Pool
	// Supply is offered the sorted names that no input defines, and returns
	// objects for those it knows. It is asked again about the names that those
	// objects need in turn.
	Supply func(arch object.Arch, names []string) ([]Input, error)
	// Advise says what would supply an undefined symbol, or "". library is the
	// -l name of a system library that defines it, if the linker found one.
	Advise func(symbol, library string) string
	// AdviseOnLibrary says what may have been meant by a -l name that was not found, or "".
	AdviseOnLibrary func(name string) string
}

// Result is what a link has to say besides its output.
type Result struct {
	Warnings []string
	Report   string // what Options asked to have printed
}

// Error lists what is wrong with a link. A problem may take several lines.
type Error struct{ Problems []string }

func (e *Error) Error() string { return strings.Join(e.Problems, "\n") }

// Link writes options.Output, which changes atomically and only on success.
func Link(options *Options, host Host) (Result, error) {
	l := newLink(options, host)
	l.publishes = true
	if !l.prepare() {
		return l.log.finish()
	}
	permissions := fs.FileMode(0o777)
	if options.Kind == Relocatable {
		permissions = 0o666
	}
	err := publish(options.Output, permissions, l.layout.fileSize, l.write)
	if err != nil && !l.log.failed() {
		l.log.errorf("%v", err)
	} else if err == nil {
		l.writeDependencyFile()
	}
	return l.log.finish()
}

// LinkBytes is Link with the output returned instead of written.
func LinkBytes(options *Options, host Host) ([]byte, Result, error) {
	l := newLink(options, host)
	if l.DependencyFile != "" {
		l.log.errorf("--dependency-file is for other build systems: gob build records what a link reads")
	}
	var image memory
	if l.prepare() {
		if image = make(memory, l.layout.fileSize); l.write(image) != nil {
			image = nil
		}
	}
	result, err := l.log.finish()
	return image, result, err
}

// memory is an output of fixed size.
type memory []byte

func (m memory) WriteAt(b []byte, at int64) (int, error) { return copy(m[at:], b), nil }

// link holds what each stage leaves for those after it.
type link struct {
	Options   // a copy, which scripts and inputs complete
	host      Host
	machine   *machine
	team      team
	log       journal
	publishes bool // Output is a file to write, not only a name

	inputs   inputSet
	symbols  symbolTable
	search   search
	defined  []definition
	exports  exports
	retained map[string]bool // by --retain-symbols-file; nil keeps all
	merged   []*mergedSection
	unwind   unwindTables
	tables   indirection
	dynamic  dynamicTables
	notes    notes
	layout   layout
}

func newLink(options *Options, host Host) *link {
	l := &link{Options: *options, host: host, team: newTeam(host)}
	l.log.warningsAreErrors, l.log.silent = l.FatalWarnings, l.NoWarnings
	l.NoRelax = l.NoRelax || l.EmitRelocs // relocations describe the code that they came with
	return l
}

// prepare runs every pass but the writing, and stops at the first that fails.
func (l *link) prepare() bool {
	passes := []func(){
		l.loadInputs,
		l.resolve,
		l.chooseExports,
		l.readRetainedSymbols,
		l.protectInputs,
		l.collectGarbage,
		l.mergeEqualPieces,
		l.gatherSections,
		l.defineSectionBounds,
		l.scanRelocations,
		l.reportUndefined,
		l.passOnWarnings,
		l.planUnwindTables,
		l.planNotes,
		l.planIndirection,
		l.planDynamicTables,
		l.reservePatches,
		l.planSymbolTable,
		l.assignAddresses,
		l.addThunks,
		l.avoidErratum,
		l.compressDebugSections,
		l.finishLayout,
		l.writeMap,
		l.printReports,
	}
	if l.Kind == Relocatable {
		passes = []func(){
			l.loadInputs, l.resolve, l.protectInputs, l.defineCommons, l.planRelocatable, l.finishLayout,
			l.writeMap, l.printReports,
		}
	}
	for _, pass := range passes {
		if pass(); l.log.failed() {
			return false
		}
	}
	return true
}

// positionIndependent reports whether the output may be loaded at any address.
func (l *link) positionIndependent() bool { return l.Kind != Fixed }

// hasDynamicSection is true of all but fixed static executables: a static PIE
// relocates itself.
func (l *link) hasDynamicSection() bool { return l.Kind != Fixed || !l.Static }
