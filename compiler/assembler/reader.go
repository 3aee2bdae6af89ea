package assembler

import (
	"fmt"
	"strings"

	"gob/compiler/diag"
)

// reader is the assembler's lowest layer: the stack of texts, the statement in hand, and diagnostics. A fault
// records a diagnostic and panics, which abandons the statement; attempt recovers, and reading goes on with the
// next.
type reader struct {
	dialect dialect
	source  Source
	// isFragment stops the run at anything that could reach beyond the text.
	isFragment bool

	scanner
	inputs
	conditions []condition // the open .if directives

	diagnostics []diag.Diagnostic
	errors      int
}

const maxErrors = 20

// abandon unwinds to attempt once an error has been recorded.
type abandon struct{}

// attempt runs step and reports whether it reached its end.
func (a *reader) attempt(step func()) (ok bool) {
	defer func() {
		if !ok {
			r := recover()
			if r != (abandon{}) {
				panic(r)
			}
		}
	}()
	step()
	return true
}

// fail reports an error at the token that was last marked, and gives up on the
// statement.
func (a *reader) fail(format string, args ...any) {
	a.errors++
	a.report(diag.SeverityError, format, args...)
	panic(abandon{})
}

func (a *reader) failAt(at position, format string, args ...any) {
	a.at, a.text = at, ""
	a.fail(format, args...)
}

// stop is fail for an error after which reading on would only repeat it.
func (a *reader) stop(format string, args ...any) {
	a.errors += maxErrors
	a.fail(format, args...)
}

// leaveFragment ends a Fragment that has met what only Assemble can do.
func (a *reader) leaveFragment() {
	if a.isFragment {
		a.errors++
		panic(abandon{})
	}
}

func (a *reader) warn(format string, args ...any) {
	a.leaveFragment()
	if len(a.diagnostics)-a.errors < maxErrors {
		a.report(diag.SeverityWarning, format, args...)
	}
}

func (a *reader) report(severity diag.Severity, format string, args ...any) {
	if a.isFragment {
		return
	}
	d := diag.Diagnostic{Severity: severity, Message: fmt.Sprintf(format, args...)}
	d.Path, d.Line = a.paths[a.at.path], int(a.at.line)
	const maxExcerpt = 240
	if a.text != "" && len(a.text) <= maxExcerpt {
		d.Excerpt, d.Caret = strings.TrimRight(a.text, " \t\r"), a.mark
		d.Caret = min(d.Caret, len(d.Excerpt))
	}
	if len(a.stack) > 0 && a.top().macro != "" {
		d.Message += " (in macro '" + a.top().macro + "')"
	}
	a.diagnostics = append(a.diagnostics, d)
}
