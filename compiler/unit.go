package compiler

import (
	"cmp"
	"fmt"
	"path/filepath"
	"runtime"
	"strings"
	"sync/atomic"

	"gob/compiler/ast"
	"gob/compiler/c/parser"
	"gob/compiler/cxx"
	"gob/compiler/debuginfo"
	"gob/compiler/ir"
	"gob/compiler/ir/verify"
	"gob/compiler/lower"
	"gob/compiler/preprocessor"
	"gob/compiler/source"
	"gob/compiler/token"
)

// frontEnd is one worker's buffers for getting from tokens to IR.
type frontEnd struct {
	parser  *parser.Parser
	cxx     *cxx.Compiler
	lowerer lower.Lowerer
	scratch ir.Func
}

func (f *frontEnd) forC(names *token.Table) *parser.Parser {
	if f.parser == nil {
		f.parser = parser.New(names)
	}
	return f.parser
}

func (f *frontEnd) forCXX(names *token.Table) *cxx.Compiler {
	if f.cxx == nil {
		f.cxx = cxx.New(names)
	}
	return f.cxx
}

// sink takes a unit's functions as the front end finishes them.
type sink interface {
	// add takes the next function, which is valid only during the call.
	add(f *ir.Func)
	// finish completes the result.
	finish(unit *ir.Unit, source *debuginfo.Source)
	// close waits for any work in other goroutines. It is always called.
	close()
}

// job is one run of the stages over one unit.
type job struct {
	Request
	session  *Session
	result   *Result
	tokens   readAhead
	reuse    *reuser       // for a draft
	within   func() string // names the function that the front end is in
	function string        // being lowered or generated on this goroutine
	lastPath struct{ written, shown string }

	lineUses       []lineUse
	lowered        int // functions
	lacksProfile   bool
	hasMarkedCalls atomic.Bool
	lastLine       struct { // most of a statement's parts share one
		start, end source.Pos
		number     int32
	}
}

// Compile compiles one C or C++ source.
func (s *Session) Compile(request Request) Result {
	newSink := newUnoptimised
	if request.Options.Optimize {
		newSink = newOptimised
	}
	result, done := s.compileEdited(request, newSink)
	switch {
	case done:
	case request.isEditedCXX():
		result = s.compileRetaining(request, newSink)
	default:
		result = s.compile(request, newSink)
	}
	for _, file := range result.Dependencies {
		if request.Data != nil && s.Preprocessor.ShowsColumns(file.Path) {
			_, _ = request.Data.ReadFile(file.Path) // which tells a build that its comments count
		}
	}
	return result
}

func (s *Session) compile(request Request, newSink func(*job) sink) Result {
	data := &dataReader{files: cmp.Or(request.Data, request.Files)}
	request.Data = data
	result, retrace := s.run(request, newSink, true)
	if retrace && (request.plan == nil || len(request.plan.bodies) == 0) {
		// Macro chains are costly to keep, so they are found by a second run, when a message needs one.
		traced := *request.Options
		traced.Trace = true
		request.Options, request.retained = &traced, nil
		result, _ = s.run(request, newSink, true)
	}
	if data.used.Load() {
		result.Summary = nil
	}
	return result
}

func (s *Session) run(request Request, newSink func(*job) sink, ahead bool) (result Result, retrace bool) {
	j := &job{Request: request, session: s, result: &result}
	result.recording.obstacle = hasErrors
	front := s.fronts.get()
	defer func() {
		fault := recover()
		if fault != nil {
			if j.function == "" && j.within != nil {
				j.function = j.within()
			}
			s.failInternally(&result, j.Path, internalError(j.function, fmt.Sprint(fault)))
		}
	}()
	j.listTokens()
	text := j.open()
	// A summary lists the names in all of the source.
	text.Summarise = j.Summarise && (j.plan == nil || len(j.plan.bodies) == 0)
	text.TraceSource = j.Options.Dialect.Language == token.CPlusPlus
	j.tokens = readAhead{unit: text, positions: text.Positions, reporter: text.Reporter, buffers: &s.chunks}
	if ahead && !j.Options.Trace && j.Options.Dialect.Language != token.CPlusPlus { // which wants all at once
		j.tokens.pool = j.Pool
	}
	defer j.tokens.stop()
	output := newSink(j)
	defer output.close()

	reporter, started := j.tokens.reporter, false
	reporter.WarnUnkept()
	start := func(unit *ast.Unit) {
		if !started {
			front.lowerer.Start(unit, j, j.forLowering())
			started = true
		}
	}
	if j.draft != nil {
		j.reuse = newReuser(j, front, output, start)
	}
	unit := j.translate(front, func(unit *ast.Unit, tree *ast.Func) {
		start(unit)
		j.lower(front, unit, tree, output)
	})
	j.tokens.stop()
	if j.tokens.invalid {
		text.Close()
		s.fronts.put(front)
		return s.run(request, newSink, false)
	}
	if request.mustRunAgain() {
		text.Close()
		return s.run(request, newSink, ahead)
	}
	if started && front.lowerer.ReservedTooLate() {
		// A global register variable holds for the whole unit, even the functions before it.
		options := *j.Options
		options.Reserved = front.lowerer.Reserved()
		request.Options = &options
		text.Close()
		s.fronts.put(front)
		return s.run(request, newSink, ahead)
	}
	var data *ir.Unit
	if !reporter.HasErrors() && !j.SyntaxOnly {
		start(unit)
		front.lowerer.Callbacks(j.Options.debugPath(j.Path), &front.scratch, func() { output.add(&front.scratch) })
		result.Notes = front.lowerer.Notes
		j.checkProfile(front.lowerer.HasFunction())
		data = front.lowerer.Finish(j.Options.debugPath(j.Path))
	}
	retrace = reporter.WantsTrace() && !j.Options.Trace
	result.Failed = reporter.HasErrors()
	result.Diagnostics = reporter.Diagnostics()
	result.Dependencies = text.Dependencies()
	result.vocabulary = text.Vocabulary()
	result.sharedMatters = front.lowerer.SharedMatters || j.Options.Optimize
	if j.Emit.Has(Tree) {
		result.Text[Tree] = ast.AppendUnit(result.Text[Tree], unit)
	}
	if data != nil && !retrace {
		var described *debuginfo.Source
		if j.Options.describesVariables() {
			described = &debuginfo.Source{Unit: unit, Declared: front.lowerer.Declarations()}
			if j.Options.Dialect.Language == token.CPlusPlus {
				described.Own = (*debuginfo.Declarations)(front.cxx.Declarations())
			}
		}
		output.finish(data, described)
		j.countReused()
		if text.Summarise {
			result.Summary = j.summary(text, front, output)
		}
	}
	if j.reuse != nil && retrace {
		result.recording.obstacle = warnsOfMacros
	} else if j.reuse != nil {
		result.recording = j.reuse.finish()
	}
	text.Close()
	s.fronts.put(front) // not after a panic, which may have left it in any state
	return result, retrace
}

// translate runs the front end of the unit's language, which hands each function to receive.
func (j *job) translate(front *frontEnd, receive func(*ast.Unit, *ast.Func)) *ast.Unit {
	names := j.session.Preprocessor.Names
	if j.Options.Dialect.Language == token.CPlusPlus {
		j.within = front.forCXX(names).Within
		input := cxx.Input{
			Tokens: &j.tokens, Positions: j.tokens.positions, Reporter: j.tokens.reporter,
			Options: j.Options.forCXX(), Function: receive, Retained: j.retained,
		}
		if j.Emit.Has(Instances) {
			input.Instances = &j.result.Text[Instances]
		}
		return front.cxx.Compile(input)
	}
	j.within = front.forC(names).Within
	input := parser.Input{
		Shared: j.session.declarations, Tokens: &j.tokens, Positions: j.tokens.positions,
		Reporter: j.tokens.reporter, Options: j.Options.forFrontEnd(), Function: receive,
	}
	if j.reuse != nil {
		input.Bodies = j.reuse
	}
	return front.parser.Parse(input)
}

func (j *job) open() *preprocessor.Unit { return j.session.open(&j.Request, &j.Options.Options) }

func (s *Session) open(request *Request, options *preprocessor.Options) *preprocessor.Unit {
	unit := s.Preprocessor.Open(request.Path, options, request.Files)
	if request.Data != nil {
		unit.Data = request.Data
	}
	if request.Now != nil {
		unit.Now = request.Now
	}
	return unit
}

// listTokens preprocesses the unit once more for each listing that is asked for.
func (j *job) listTokens() {
	if j.Emit.Has(Tokens) {
		unit := j.open()
		j.result.Text[Tokens] = unit.Listing()
		unit.Close()
	}
	if j.Emit.Has(Preprocessed) {
		unit := j.open()
		j.result.Text[Preprocessed] = unit.Text(preprocessor.TextOptions{})
		unit.Close()
	}
}

func (j *job) lower(front *frontEnd, unit *ast.Unit, tree *ast.Func, output sink) {
	reporter := j.tokens.reporter
	if j.Context != nil && j.Context.Err() != nil {
		reporter.Fatalf(source.NoPos, "%v", j.Context.Err())
	}
	if j.session.editTree != nil {
		j.session.editTree(unit, tree)
	}
	if j.Emit.Has(Tree) {
		j.result.Text[Tree] = ast.AppendFunc(j.result.Text[Tree], unit, tree)
	}
	if reporter.HasErrors() || j.SyntaxOnly {
		return
	}
	j.function = unit.LinkName(unit.Symbol(tree.Symbol))
	j.lowered++
	front.lowerer.Function(tree, &front.scratch)
	if !reporter.HasErrors() {
		if j.Options.Check {
			err := verify.FrontEndForm(&front.scratch)
			if err != nil {
				panic(err)
			}
		}
		if j.Summarise && len(tree.Lines) > 0 {
			j.noteLineUses(unit, tree, &front.scratch, front.lowerer.LineNumbers)
		}
		if j.reuse != nil && len(front.lowerer.LineNumbers) > 0 {
			j.reuse.noteLines(tree.Symbol, &front.scratch, front.lowerer.LineNumbers)
		}
		output.add(&front.scratch)
	}
	j.function = ""
}

// Line is for lowering.
func (j *job) Line(pos source.Pos) (file string, line int32) {
	positions, last := j.tokens.positions, &j.lastLine
	written := positions.Written(pos)
	if written >= last.start && written < last.end {
		return j.lastPath.shown, last.number
	}
	path, number := positions.Line(pos)
	if path != j.lastPath.written {
		j.lastPath.written, j.lastPath.shown = path, j.Options.debugPath(path)
	}
	last.start = written
	last.end = written
	last.number = int32(number)
	if written != source.NoPos {
		text, column := positions.File(pos).LineText(written)
		last.start -= source.Pos(column)
		last.end = last.start + source.Pos(len(text))
	}
	return j.lastPath.shown, last.number
}

func (j *job) forLowering() lower.Options {
	options := j.Options.forLowering()
	options.Variables = options.Variables || j.Options.Coverage && !j.Options.Optimize // for exact lines
	options.Coverage = j.forCounting()
	return options
}

// InSystemHeader is for lowering.
func (j *job) InSystemHeader(pos source.Pos) bool { return j.tokens.positions.InSystemHeader(pos) }

// Column is for lowering.
func (j *job) Column(pos source.Pos) int {
	file := j.tokens.positions.File(pos)
	if file == nil {
		return 0
	}
	_, column := file.LineText(j.tokens.positions.Written(pos))
	return column + 1
}

// Error is for lowering.
func (j *job) Error(pos source.Pos, message string) { j.tokens.reporter.Errorf(pos, "%s", message) }

// internalError describes a panic. It must be called while recovering, to find where that happened.
func internalError(function, fault string) internalFault {
	if function != "" {
		function = fmt.Sprintf(" in function '%s'", function)
	}
	const recovering, shown = 3, 4
	var callers [16]uintptr
	var places []string
	frames := runtime.CallersFrames(callers[:runtime.Callers(recovering, callers[:])])
	for frame, more := frames.Next(); more && len(places) < shown; frame, more = frames.Next() {
		if !strings.HasPrefix(frame.Function, "runtime.") {
			places = append(places, fmt.Sprintf("%s:%d", filepath.Base(frame.File), frame.Line))
		}
	}
	where := strings.Join(places, ", ")
	return internalFault(fmt.Sprintf("internal compiler error%s: %s (at %s)", function, fault, where))
}
