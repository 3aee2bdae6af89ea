// Package report words what a link of any format has to say: errors and warnings, explanations of undefined symbols,
// source lines, and the link map. It is handed names and numbers, and knows no file format.
package report

import (
	"fmt"
	"slices"
	"strings"
	"sync"

	"gob/linker/options"
)

// ShownProblems bounds the errors, and the warnings, that a link spells out.
const ShownProblems = 20

// Result is what a link has to say besides its output.
type Result struct {
	Warnings []string
	Report   string // what Options asked to have printed
	// ImportLibrary is that of a DLL which was linked in memory.
	ImportLibrary []byte
}

// Error lists what is wrong with a link. A problem may take several lines.
type Error struct{ Problems []string }

func (e *Error) Error() string { return strings.Join(e.Problems, "\n") }

// Log collects messages from any goroutine. They are sorted at the end, so
// they do not depend on scheduling.
type Log struct {
	mu                sync.Mutex
	errors, warnings  []string
	omitted           int // errors that were counted but not worded
	warningsAreErrors bool
	silent            bool            // about warnings
	report            strings.Builder // written by serial passes only
}

// NewLog starts a log that obeys --fatal-warnings and --no-warnings.
func NewLog(o *options.Options) *Log {
	return &Log{warningsAreErrors: o.FatalWarnings, silent: o.NoWarnings}
}

// Omit counts errors that are not worth wording, since the list would be cut before them. Only serial passes call it.
func (l *Log) Omit(count int) { l.omitted += count }

// Errorf records an error.
func (l *Log) Errorf(format string, args ...any) { l.Notef(options.Refuse, format, args...) }

// Warnf records a warning.
func (l *Log) Warnf(format string, args ...any) { l.Notef(options.Warn, format, args...) }

// Notef records a fault as the policy for it says. The default is to refuse.
func (l *Log) Notef(policy options.Policy, format string, args ...any) {
	if policy == options.Allow || policy == options.Warn && l.silent {
		return
	}
	message := fmt.Sprintf(format, args...)
	l.mu.Lock()
	defer l.mu.Unlock()
	if policy == options.Warn && !l.warningsAreErrors {
		l.warnings = append(l.warnings, message)
	} else {
		l.errors = append(l.errors, message)
	}
}

// Printf adds to Result.Report.
func (l *Log) Printf(format string, args ...any) { fmt.Fprintf(&l.report, format, args...) }

// Failed is asked only between parallel passes.
func (l *Log) Failed() bool { return len(l.errors) > 0 }

// Finish returns all that was recorded. The error is an *Error.
func (l *Log) Finish() (Result, error) {
	result := Result{Warnings: abridge(l.warnings, 0), Report: l.report.String()}
	if l.Failed() {
		return result, &Error{Problems: abridge(l.errors, l.omitted)}
	}
	return result, nil
}

func abridge(messages []string, omitted int) []string {
	slices.Sort(messages)
	messages = slices.Compact(messages)
	shown := min(len(messages), ShownProblems)
	omitted += len(messages) - shown
	if omitted > 0 {
		return append(messages[:shown], fmt.Sprintf("and %d more", omitted))
	}
	return messages
}
