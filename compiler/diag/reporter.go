// Package diag collects a unit's errors and warnings, and prints them.
//
// A Reporter holds positions while the front end runs, and applies -W flags,
// diagnostic pragmas and the silence of system headers by position, so callers
// may report in any order. Its result, a list of Diagnostics, stands alone and
// can be cached.
package diag

import (
	"fmt"
	"slices"
	"sort"
	"strings"

	"gob/compiler/source"
)

const (
	defaultMaxErrors = 20
	maxReports       = 10000 // after which only errors are kept
)

// Reporter collects the diagnostics of one unit, on one goroutine.
type Reporter struct {
	positions *source.Map
	options   Options
	reports   []*Report
	errors    int
	dropped   int
	stopped   bool
	inexact   bool

	changes  []change // made by pragmas, in the unit's order
	pushed   []*Options
	possible Set // on at some point

	// The tokens of one macro invocation have no order, so those before a pragma in it are listed, once traced.
	pragmaInMacro bool
	pinned        map[source.Pos]*Options
}

type change struct {
	order   []source.Pos
	options *Options
}

// Report is a diagnostic that can still be added to. A suppressed one is nil,
// and its methods then do nothing.
type Report struct {
	severity Severity
	flag     string
	pos      source.Pos
	message  string
	ranges   []source.Range
	notes    []*Report
	edits    []edit
	missing  string // see Diagnostic.MissingFile
}

// NewReporter returns a reporter for the unit whose positions are in m.
func NewReporter(m *source.Map, options Options) *Reporter {
	return &Reporter{positions: m, options: options, possible: options.shown()}
}

// Fork returns a reporter for another goroutine, with r's pragmas and no reports. Only one of the two may take more
// pragmas.
func (r *Reporter) Fork(m *source.Map) *Reporter {
	return &Reporter{
		positions: m, options: r.options, inexact: r.inexact, changes: r.changes, pushed: r.pushed,
		possible: r.possible, pragmaInMacro: r.pragmaInMacro,
	}
}

// Follow takes over the pragmas given to a fork of r, of which later is a fork in turn.
func (r *Reporter) Follow(later *Reporter) {
	r.changes = later.changes
	r.possible = later.possible
	r.inexact = r.inexact || later.inexact
	r.pragmaInMacro = later.pragmaInMacro
}

// Errorf reports an error.
func (r *Reporter) Errorf(pos source.Pos, format string, args ...any) *Report {
	return r.add(SeverityError, "", pos, fmt.Sprintf(format, args...))
}

// Fatalf reports an error after which nothing more is reported.
func (r *Reporter) Fatalf(pos source.Pos, format string, args ...any) *Report {
	report := r.Errorf(pos, format, args...)
	r.stopped = true
	return report
}

// FileNotFound reports the fatal error of a name that an #include or #embed could not find.
func (r *Reporter) FileNotFound(pos source.Pos, name string) {
	report := r.Fatalf(pos, "'%s' file not found", name)
	if report != nil {
		report.missing = name
	}
}

// Stop makes the errors so far the last.
func (r *Reporter) Stop() { r.stopped = true }

// Notef reports something that is neither an error nor a warning.
func (r *Reporter) Notef(pos source.Pos, format string, args ...any) *Report {
	return r.add(SeverityNote, "", pos, fmt.Sprintf(format, args...))
}

// Enabled reports whether w could be shown anywhere in the text read so far.
// It is cheap: use it to skip an analysis.
func (r *Reporter) Enabled(w Warning) bool { return r.possible.Has(w) }

// AnyEnabled is Enabled for any of a set.
func (r *Reporter) AnyEnabled(s *Set) bool { return r.possible.Meets(s) }

// Levels returns the values that the command line gave to warnings.
func (r *Reporter) Levels() Levels { return r.options.levels }

// WarnUnkept names each -Werror= flag that has no effect. That is never an error, so the build goes on.
func (r *Reporter) WarnUnkept() {
	for name := range strings.FieldsSeq(r.options.Unkept) {
		if !r.options.Silent {
			r.add(SeverityWarning, "",
				source.NoPos, "-Werror="+name+" is not enforced: gob does not have this warning")
		}
	}
}

// Declined reports whether a flag turns w off by name.
func (r *Reporter) Declined(w Warning) bool { return r.options.enabled[w][byName] == off }

// Warnf reports a warning, unless it is off at pos or pos is in a system header.
func (r *Reporter) Warnf(w Warning, pos source.Pos, format string, args ...any) *Report {
	if !r.Enabled(w) || !r.options.SystemHeaders && r.quiet(w, pos) {
		return nil
	}
	severity := r.optionsAt(pos).severity(w)
	if severity == ignored {
		return nil
	}
	flag := ""
	if w.String() != "" {
		flag = "-W" + w.String()
		if severity == SeverityError {
			flag = "-Werror=" + w.String()
		}
	}
	return r.add(severity, flag, pos, fmt.Sprintf(format, args...))
}

// SeverityAt returns how w is reported at pos, or less than SeverityNote. A system header's macro is excused, but not
// its inline function, whose code ends up in the user's.
func (r *Reporter) SeverityAt(w Warning, pos source.Pos) Severity {
	if !r.Enabled(w) {
		return ignored
	}
	r.inexact = r.inexact || r.positions.IsUntraced(pos) && !r.positions.InSystemHeader(pos)
	e, expanded := r.positions.Expansion(pos)
	excused := expanded && r.positions.InSystemHeader(e.Spelled) && !r.positions.InSystemHeader(pos)
	if excused && !r.options.SystemHeaders {
		return ignored
	}
	return r.optionsAt(pos).severity(w)
}

// quiet reports whether pos is the responsibility of a system header.
func (r *Reporter) quiet(w Warning, pos source.Pos) bool {
	switch w {
	case Cpp:
		return false
	case ImplicitFunctionDeclaration, IntConversion, IncompatiblePointerTypes, DeprecatedDeclarations, ReturnMismatch:
		// These are the user's doing even when a system macro such as NULL holds the token.
	default:
		e, ok := r.positions.Expansion(pos)
		if ok && r.positions.InSystemHeader(e.Spelled) {
			return true
		}
	}
	return r.positions.InSystemHeader(pos)
}

func (r *Reporter) optionsAt(pos source.Pos) *Options {
	if len(r.changes) == 0 {
		return &r.options
	}
	pinned := r.pinned[pos]
	if pinned != nil {
		return pinned
	}
	r.inexact = r.inexact || r.pragmaInMacro && !r.positions.Traced()
	r.noteInexact(pos)
	order := r.positions.Order(pos)
	i := sort.Search(len(r.changes), func(i int) bool { return slices.Compare(r.changes[i].order, order) > 0 })
	if i == 0 {
		return &r.options
	}
	return r.changes[i-1].options
}

func (r *Reporter) add(severity Severity, flag string, pos source.Pos, message string) *Report {
	if r.stopped {
		return nil
	}
	if len(r.reports) >= maxReports && severity != SeverityError {
		r.dropped++
		if r.dropped == 1 {
			r.reports[maxReports-1].Notef(source.NoPos, "no more warnings are shown after %d", maxReports)
		}
		return nil
	}
	r.noteInexact(pos)
	report := &Report{severity: severity, flag: flag, pos: pos, message: message}
	r.reports = append(r.reports, report)
	if severity == SeverityError {
		r.errors++
		limit := r.options.MaxErrors
		if limit == 0 {
			limit = defaultMaxErrors
		}
		if r.errors >= limit {
			report.Notef(source.NoPos, "stopping after %d errors; -fmax-errors sets the limit", limit)
			r.stopped = true
		}
	}
	return report
}

func (r *Reporter) noteInexact(pos source.Pos) {
	if !r.inexact && !r.positions.Traced() {
		_, exact := r.positions.Chain(pos)
		r.inexact = r.positions.IsUntraced(pos) || !exact
	}
}

// latest returns the options that the pragmas so far have left.
func (r *Reporter) latest() *Options {
	if len(r.changes) == 0 {
		return &r.options
	}
	return r.changes[len(r.changes)-1].options
}

// Pin keeps the token at pos, from a macro invocation that is under way, from the pragmas still to come in it.
// A reporter with a traced map must not be forked.
func (r *Reporter) Pin(pos source.Pos) {
	r.pragmaInMacro = true
	if !r.positions.Traced() {
		return
	}
	if r.pinned == nil {
		r.pinned = map[source.Pos]*Options{}
	}
	r.pinned[pos] = r.latest()
}

// Pragma applies "#pragma GCC diagnostic action flag" from pos on. It returns
// false if the action is unknown. The preprocessor calls it.
func (r *Reporter) Pragma(pos source.Pos, action, flag string) bool {
	current := r.latest()
	next := *current
	switch action {
	case "push":
		r.pushed = append(r.pushed, current)
		return true
	case "pop":
		next = r.options
		n := len(r.pushed)
		if n > 0 {
			next = *r.pushed[n-1]
			r.pushed = r.pushed[:n-1]
		}
	case "ignored":
		next.Set("no-" + flag)
	case "warning":
		next.Set(flag)
		next.Set("no-error=" + flag)
	case "error":
		next.Set("error=" + flag)
	default:
		return false
	}
	if action == "warning" || action == "error" {
		r.possible = r.possible.Union(next.shown())
	}
	r.changes = append(r.changes, change{r.positions.Order(pos), &next})
	return true
}

// LastPragma returns the place in the main file of the last pragma that changed anything, or of the #include that led
// to it. It is NoPos if there is none.
func (r *Reporter) LastPragma() source.Pos {
	if len(r.changes) == 0 {
		return source.NoPos
	}
	outermost := r.changes[len(r.changes)-1].order[1]
	if !r.positions.InMainFile(outermost) {
		return source.NoPos
	}
	return outermost
}

// HasSamePragmas reports whether two reporters have had the same pragmas, wherever those were.
func (r *Reporter) HasSamePragmas(other *Reporter) bool {
	return slices.EqualFunc(r.changes, other.changes, func(a, b change) bool { return *a.options == *b.options })
}

// Repeat gives the reports that were made to an earlier version of the unit, from one Count up to another. The two
// must be the same wherever those point.
func (r *Reporter) Repeat(earlier *Reporter, from, to int) {
	for _, report := range earlier.reports[from:to] {
		r.reports = append(r.reports, report.moved(earlier.positions, r.positions))
	}
}

func (p *Report) moved(from, to *source.Map) *Report {
	moved := *p
	moved.pos = from.Moved(p.pos, to)
	moved.ranges, moved.edits, moved.notes = nil, nil, nil
	for _, r := range p.ranges {
		moved.Range(from.Moved(r.First, to), from.Moved(r.Last, to))
	}
	for _, e := range p.edits {
		e.pos = from.Moved(e.pos, to)
		moved.edit(e)
	}
	for _, note := range p.notes {
		moved.notes = append(moved.notes, note.moved(from, to))
	}
	return &moved
}

// IsFull reports whether warnings are being dropped.
func (r *Reporter) IsFull() bool { return len(r.reports) >= maxReports }

// HasErrors reports whether the unit has failed.
func (r *Reporter) HasErrors() bool { return r.errors > 0 }

// Stopped reports whether a fatal error or the error limit has made further work pointless.
func (r *Reporter) Stopped() bool { return r.stopped }

// Count returns how many diagnostics have been reported.
func (r *Reporter) Count() int { return len(r.reports) + r.dropped }

// WantsTrace reports whether a diagnostic arose in a macro, or in a file included
// twice. The front end should then be run again with preprocessor.Options.Trace,
// and that run's diagnostics and verdict used: they have the full macro chain,
// and leave out warnings that system macros caused.
func (r *Reporter) WantsTrace() bool { return r.inexact }

// Diagnostics returns everything reported, in the order of the unit's text.
func (r *Reporter) Diagnostics() []Diagnostic {
	type placed struct {
		report *Report
		key    []source.Pos
	}
	order := make([]placed, len(r.reports))
	for i, report := range r.reports {
		order[i] = placed{report, r.positions.Order(report.pos)}
	}
	slices.SortStableFunc(order, func(a, b placed) int { return slices.Compare(a.key, b.key) })
	var list []Diagnostic
	for _, p := range order {
		resolved := resolve(r.positions, p.report)
		resolved.MissingFile = p.report.missing
		list = append(list, resolved)
	}
	return list
}

// Range underlines the tokens from first through last.
func (p *Report) Range(first, last source.Pos) *Report {
	if p != nil {
		p.ranges = append(p.ranges, source.Range{First: first, Last: last})
	}
	return p
}

// Notef attaches a note, and returns p.
func (p *Report) Notef(pos source.Pos, format string, args ...any) *Report {
	if p != nil {
		p.notes = append(p.notes, &Report{severity: SeverityNote, pos: pos, message: fmt.Sprintf(format, args...)})
	}
	return p
}

// Suggest adds "did you mean" to the message, unless name is empty. See Closest.
func (p *Report) Suggest(name string) *Report {
	if p != nil && name != "" {
		p.message += "; did you mean '" + name + "'?"
		if isWordByte(name[0]) {
			p.edits = append(p.edits, edit{kind: respell, pos: p.pos, text: name})
		}
	}
	return p
}
