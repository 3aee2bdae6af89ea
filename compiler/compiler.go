// Package compiler turns one source file into one object, by running the stages
// in the packages beneath it.
//
// It reaches files only through the readers in a Request, and its results do
// not depend on which goroutine did what, or on what other units came before.
// A fault in any stage fails that one unit.
package compiler

import (
	"context"
	"sync"
	"sync/atomic"
	"time"

	"gob/compiler/ast"
	"gob/compiler/c/parser"
	"gob/compiler/cxx"
	"gob/compiler/diag"
	"gob/compiler/optimiser/program"
	"gob/compiler/preprocessor"
	"gob/compiler/sema/attribute"
	"gob/compiler/sema/builtin"
	"gob/internal/parallel"
	"gob/internal/recent"
)

// Session holds what the units of a build share. It is safe for concurrent use.
type Session struct {
	Preprocessor *preprocessor.Session

	declarations *parser.Shared
	fronts       freeList[frontEnd]
	backs        freeList[backEnd]
	batches      freeList[batch]
	chunks       freeList[chunk]
	comparers    freeList[comparer]
	optimisers   program.Buffers
	programs     recent.Store[remembered]
	records      recent.Store[record]
	analyses     recent.Store[cxx.Retained]
	faulted      atomic.Bool
	// editTree, if set, sees each function before it is lowered. Tests use it to say what C cannot.
	editTree func(*ast.Unit, *ast.Func)
}

// NewSession starts a build. Sharing the work on headers changes no result, and
// pays as soon as there are two units.
func NewSession(shareHeaders bool) *Session {
	features := preprocessor.Features{
		Builtin: builtin.Exists, Attribute: attribute.Exists, CAttribute: attribute.StandardVersion,
	}
	s := &Session{Preprocessor: preprocessor.NewSession(features, shareHeaders)}
	if shareHeaders {
		s.declarations = &parser.Shared{}
	}
	return s
}

// Pool lends idle workers.
type Pool = parallel.Pool

// Request asks for one unit.
type Request struct {
	Path    string
	Options *Options
	Files   preprocessor.FileReader
	// Data reads the files that are not C, for #embed, .incbin and .include. Nil means Files.
	Data preprocessor.FileReader
	// Now, if set, stands in for Options.Now.
	Now     func() time.Time
	Pool    Pool            // may be nil
	Context context.Context // may be nil
	Emit    Stages
	// SyntaxOnly stops before code generation.
	SyntaxOnly bool
	// Postpone makes optimised code stop at Result.Module, for Session.Optimise to go on from.
	Postpone bool
	// CountsFile is where the program saves the unit's counts, under Options.Coverage, and where
	// Options.Profile finds them.
	CountsFile string
	Cache      Cache // of optimised functions; may be nil
	// Summarise asks for Result.Summary.
	Summarise bool
	// Recall, if set, reports whether nothing but the source itself has changed since the unit was last compiled. The
	// session then keeps what will speed up the next edit, and the source's bytes with it.
	Recall func() (edited bool)

	draft    *preprocessor.Draft
	plan     *plan
	retained *cxx.Retained
}

// Stage is a form that a unit passes through and that can be shown as text.
type Stage uint8

// The stages, in order.
const (
	Tokens Stage = iota
	Preprocessed
	Instances // of C++'s templates
	Tree
	IR
	Assembly
	StageCount
)

// Stages is a set of stages.
type Stages uint8

// With adds a stage.
func (s Stages) With(stage Stage) Stages { return s | 1<<stage }

// Has reports whether stage is in the set.
func (s Stages) Has(stage Stage) bool { return s&(1<<stage) != 0 }

// Result is what became of a unit.
type Result struct {
	Failed       bool
	Faulted      bool // it failed through a fault of gob's own, which says nothing of the source
	Diagnostics  []diag.Diagnostic
	Object       []byte // ELF
	Module       []byte // in its place, under Request.Postpone
	Text         [StageCount][]byte
	Notes        []byte // under Options.Coverage: the .gcno file
	StackUsage   []byte // under Options.StackUsage, as gcc writes it to a .su file
	Dependencies []preprocessor.Dependency
	Functions    int    // how many were generated afresh
	Unchanged    bool   // its Object is the one that the session made last time
	Reused       int    // how many of an edited source's came from its record
	Parsed       int    // and how many did not
	Unrecorded   int    // how many of those a record cannot hold
	NotReused    string // why the others did not, unless they were edited or cannot be recorded
	Recorded     bool   // the session has a record of it for the next edit
	Summary      []byte // for Session.Revise; nil if that cannot serve the unit

	vocabulary    preprocessor.Vocabulary
	sharedMatters bool
	recording     recording
}

func (r *Result) fail(at diag.Location, message string) {
	r.Failed, r.Object = true, nil
	r.Diagnostics = append(r.Diagnostics, diag.Diagnostic{
		Location: at, Severity: diag.SeverityError, Message: message,
	})
}

// internalFault is the message of an internal error.
type internalFault string

func (f internalFault) Error() string { return string(f) }

// HasFaulted reports whether a unit has met an internal error, which may have left shared work half done.
func (s *Session) HasFaulted() bool { return s.faulted.Load() }

func (s *Session) failInternally(r *Result, path string, cause internalFault) {
	s.faulted.Store(true)
	r.Faulted = true
	r.fail(diag.Location{Path: path}, string(cause))
}

// freeList keeps workers' buffers for as long as the session lasts. A sync.Pool
// would drop them at each collection, and they are costly to fault in again.
type freeList[T any] struct {
	mutex sync.Mutex
	items []*T
}

func (f *freeList[T]) get() *T {
	f.mutex.Lock()
	defer f.mutex.Unlock()
	if len(f.items) == 0 {
		return new(T)
	}
	item := f.items[len(f.items)-1]
	f.items = f.items[:len(f.items)-1]
	return item
}

func (f *freeList[T]) put(item *T) {
	f.mutex.Lock()
	defer f.mutex.Unlock()
	f.items = append(f.items, item)
}
