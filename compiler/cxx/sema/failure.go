package sema

import (
	"fmt"
	"path/filepath"
	"runtime"
	"strings"

	"gob/compiler/cxx/eval"
	"gob/compiler/cxx/journal"
	"gob/compiler/cxx/model"
	"gob/compiler/cxx/syntax"
	"gob/compiler/diag"
	"gob/compiler/token"
)

// failure is an error whose message has not been built. One with no format has been reported already.
type failure struct {
	note
	notes func() []note
}

// note is a message. Its arguments may be types, entities, names and the like: see analyser.render.
type note struct {
	at     syntax.Index
	format string
	args   []any
}

// halt unwinds the whole analysis, after an error that it makes no sense to go on from.
type halt struct{}

const (

	// maxNesting bounds recursion that instantiates nothing, such as that of default arguments.
	maxNesting = 10000
	// shownRequests is how many of the instantiations that led to an error are listed.
	shownRequests = 6
)

func (a *analyser) fail(at syntax.Index, format string, args ...any) {
	a.raise(&failure{note: note{at, format, args}})
}

// failWith fails with notes, which are made only if they are shown.
func (a *analyser) failWith(notes func() []note, at syntax.Index, format string, args ...any) {
	a.raise(&failure{note{at, format, args}, notes})
}

// failAbout fails with a note at an entity's declaration.
func (a *analyser) failAbout(entity model.Entity, at syntax.Index, format string, args ...any) {
	notes := func() []note { return []note{{entity.Declared().At, "'%s' is declared here", []any{entity}}} }
	a.failWith(notes, at, format, args...)
}

// failQuietly abandons a construct that uses something whose error has been reported.
func (a *analyser) failQuietly() { a.raise(&failure{}) }

func (a *analyser) raise(f *failure) {
	a.failing = f
	panic(f)
}

// tolerate is for what the standard forbids and g++ accepts with a warning. It is still a substitution failure.
func (a *analyser) tolerate(at syntax.Index, format string, args ...any) {
	if a.soft {
		a.fail(at, format, args...)
	}
	a.warn(diag.Nonconforming, at, format, args...)
}

// permit is for the errors that -fpermissive, or a system header, turns into warnings.
func (a *analyser) permit(at syntax.Index, format string, args ...any) {
	if !a.options.Permissive && !a.inSystemHeader(at) {
		a.fail(at, format, args...)
	}
	a.tolerate(at, format, args...)
}

func (a *analyser) warn(warning diag.Warning, at syntax.Index, format string, args ...any) {
	if !a.soft && a.reporter.Enabled(warning) && !a.inSystemHeader(at) && a.isNew(remark{at, format}) {
		a.reporter.Warnf(warning, a.unit.Pos(at), "%s", a.render(note{at, format, args}))
	}
}

// remark identifies a message, apart from its arguments.
type remark struct {
	at     syntax.Index
	format string
}

// isNew keeps the instantiations of a template from all saying the same.
func (a *analyser) isNew(r remark) bool {
	said := a.said[r]
	a.said[r] = true
	return !said
}

// attempt runs work in the immediate context of a substitution ([temp.deduct.general]), and returns its failure.
func (a *analyser) attempt(work func()) (failed *failure) {
	saved := a.mode
	a.soft = true
	defer func() {
		// Any other panic goes on its way with its stack intact.
		if a.failing != nil {
			failed = a.failing
			a.failing = nil
			_ = recover()
		}
		a.mode = saved
	}()
	work()
	return nil
}

// succeeds reports whether work has no error in its immediate context, as an unevaluated operand.
func (a *analyser) succeeds(work func()) bool {
	saved := a.unevaluated
	a.unevaluated = true
	failed := a.attempt(work)
	a.unevaluated = saved
	return failed == nil
}

// isolate does work that was put off, outside any immediate context. It reports an error, and whether there was none.
func (a *analyser) isolate(request *model.Request, work func()) bool {
	saved := a.mode
	a.mode = mode{request: request, nesting: saved.nesting}
	ok := a.recovering(work)
	a.mode = saved
	return ok
}

// recovering runs work, and reports its error so that analysis can go on after it.
func (a *analyser) recovering(work func()) (ok bool) {
	if a.stopped {
		return false
	}
	saved := a.mode
	defer func() {
		if !ok {
			a.failing = nil
			a.caught(recover())
			a.mode = saved
		}
	}()
	work()
	return true
}

func (a *analyser) caught(thrown any) {
	switch e := thrown.(type) {
	case *failure:
		a.report(e)
	case *syntax.Error:
		a.report(&failure{note: note{e.At, "%s", []any{e.Message}}})
	case halt:
	case journal.Divergence:
		panic(e)
	default:
		at := syntax.Index(len(a.parser.Tokens) - 1)
		if a.request != nil {
			at = a.request.Entity.Declared().At
		}
		a.report(&failure{note: note{at, "internal compiler error: %v (at %s)", []any{thrown, panicPlaces()}}})
		a.stopped = true
	}
}

func panicPlaces() string {
	const recovering, shown = 4, 8
	var callers [24]uintptr
	var places []string
	frames := runtime.CallersFrames(callers[:runtime.Callers(recovering, callers[:])])
	for frame, more := frames.Next(); more && len(places) < shown; frame, more = frames.Next() {
		if !strings.HasPrefix(frame.Function, "runtime.") {
			places = append(places, fmt.Sprintf("%s:%d", filepath.Base(frame.File), frame.Line))
		}
	}
	return strings.Join(places, ", ")
}

// requestFor records that a construct needs an entity instantiated, and stops runaway instantiation.
func (a *analyser) requestFor(entity model.Entity, at syntax.Index) *model.Request {
	request := a.slabs.requests.PutIn(a.arena, model.Request{Entity: entity, At: at, Parent: a.request})
	if a.request != nil {
		request.Depth = a.request.Depth + 1
	}
	if int(request.Depth) > a.options.TemplateDepth {
		a.stop(at, "templates are instantiated more than %d deep; -ftemplate-depth= raises the limit",
			a.options.TemplateDepth)
	}
	return request
}

// announce is called when the definition of an entity starts to be analysed, with the request for it in force.
func (a *analyser) announce(instance *model.Instance) {
	if a.options.Instantiating != nil && instance.Specialisation.Instantiated() && a.request != nil {
		a.options.Instantiating(a.unit, a.request)
	}
}

// deeper counts one level of recursion, which the caller undoes by decrementing nesting.
func (a *analyser) deeper(at syntax.Index) {
	a.nesting++
	if a.nesting > maxNesting {
		a.stop(at, "this depends on itself, or nests more than %d deep", maxNesting)
	}
}

func (a *analyser) stop(at syntax.Index, format string, args ...any) {
	a.report(&failure{note: note{at, format, args}})
	a.stopped = true
	panic(halt{})
}

// report shows an error. One inside a library is put at the line of the user's that led there.
func (a *analyser) report(f *failure) {
	if a.replaying {
		panic(journal.Divergence{})
	}
	if a.stopped || f.format == "" && a.reported > 0 {
		return
	}
	if f.format == "" {
		f.format = "this cannot be compiled"
	}
	a.reported++
	request := a.request
	at := f.at
	var entered model.Entity
	for r := request; r != nil && a.inSystemHeader(at); r = r.Parent {
		if !a.inSystemHeader(r.At) {
			at, entered, request = r.At, r.Entity, r.Parent
		}
	}
	if entered != nil && !a.isNew(remark{at: at}) {
		return // one mistake of the user's often breaks a library in several places
	}
	report := a.reporter.Errorf(a.unit.Pos(at), "%s", a.render(f.note))
	if entered != nil {
		a.addNote(report, note{f.at, "found here, while instantiating '%s'", []any{entered}})
	}
	if f.notes != nil {
		for _, n := range f.notes() {
			a.addNote(report, n)
		}
	}
	for shown := 0; request != nil && shown < shownRequests; shown++ {
		a.addNote(report, note{request.At, "in '%s', which is needed here", []any{request.Entity}})
		request = request.Parent
	}
	a.stopped = a.reporter.Stopped()
}

func (a *analyser) addNote(report *diag.Report, n note) {
	if n.at != 0 {
		report.Notef(a.unit.Pos(n.at), "%s", a.render(n))
	}
}

// maxQuoted keeps a message readable when a type's name grows exponentially.
const maxQuoted = 600

func (a *analyser) render(n note) string {
	args := make([]any, len(n.args))
	for i, arg := range n.args {
		args[i] = a.describe(arg)
		text, isText := args[i].(string)
		if isText && len(text) > maxQuoted {
			args[i] = strings.ToValidUTF8(text[:maxQuoted], "") + "..."
		}
	}
	return fmt.Sprintf(n.format, args...)
}

func (a *analyser) describe(arg any) any {
	switch v := arg.(type) {
	case *model.Type:
		if v == a.common.unknown {
			return "<overloaded function>"
		}
		return a.unit.TypeString(v)
	case *model.Arg:
		return a.unit.ArgString(v)
	case *model.IndirectField, *model.Pack:
		return a.text(v.(model.Entity).Declared().Name)
	case model.Entity:
		return a.unit.EntityString(v)
	case token.Name:
		return a.text(v)
	case *syntax.Name:
		return a.spell(v)
	case *model.Expr:
		return a.describeOperand(v)
	case []*model.Expr:
		operands := make([]string, len(v))
		for i, e := range v {
			operands[i] = a.describeOperand(e)
		}
		return strings.Join(operands, ", ")
	case *eval.Failure:
		return v.Message()
	case *failure:
		return a.render(v.note)
	}
	return arg
}

func (a *analyser) describeOperand(e *model.Expr) string {
	switch e.Kind {
	case model.BracedList:
		return "{" + a.describe(e.List).(string) + "}"
	case model.Designated:
		return a.describeOperand(e.X)
	}
	return a.describe(e.Type).(string)
}

// spell gives a name as it was written, less its template arguments.
func (a *analyser) spell(name *syntax.Name) string {
	prefix := ""
	if name.Qualifier != nil {
		prefix = a.spell(name.Qualifier) + "::"
	}
	switch name.Kind {
	case syntax.Global:
		return ""
	case syntax.Decltype:
		return "decltype(...)"
	case syntax.Destructor:
		return prefix + "~" + a.spell(name.Target)
	}
	return prefix + a.text(name.Key)
}
