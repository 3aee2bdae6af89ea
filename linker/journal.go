package linker

import (
	"fmt"
	"slices"
	"strings"
	"sync"
)

// shownProblems bounds the errors, and the warnings, that a link spells out.
const shownProblems = 20

// journal collects messages from any goroutine. They are sorted at the end, so
// they do not depend on scheduling.
type journal struct {
	mu                sync.Mutex
	errors, warnings  []string
	omitted           int // errors that were counted but not worded
	warningsAreErrors bool
	silent            bool            // about warnings
	report            strings.Builder // written by serial passes only
}

func (j *journal) errorf(format string, args ...any) { j.notef(Refuse, format, args...) }

func (j *journal) warnf(format string, args ...any) { j.notef(Warn, format, args...) }

// notef records a fault as the policy for it says. The default is to refuse.
func (j *journal) notef(policy Policy, format string, args ...any) {
	if policy == Allow || policy == Warn && j.silent {
		return
	}
	message := fmt.Sprintf(format, args...)
	j.mu.Lock()
	defer j.mu.Unlock()
	if policy == Warn && !j.warningsAreErrors {
		j.warnings = append(j.warnings, message)
	} else {
		j.errors = append(j.errors, message)
	}
}

func (j *journal) printf(format string, args ...any) { fmt.Fprintf(&j.report, format, args...) }

// failed is asked only between parallel passes.
func (j *journal) failed() bool { return len(j.errors) > 0 }

func (j *journal) finish() (Result, error) {
	result := Result{Warnings: abridge(j.warnings, 0), Report: j.report.String()}
	if j.failed() {
		return result, &Error{Problems: abridge(j.errors, j.omitted)}
	}
	return result, nil
}

func abridge(messages []string, omitted int) []string {
	slices.Sort(messages)
	messages = slices.Compact(messages)
	shown := min(len(messages), shownProblems)
	if omitted += len(messages) - shown; omitted > 0 {
		return append(messages[:shown], fmt.Sprintf("and %d more", omitted))
	}
	return messages
}
