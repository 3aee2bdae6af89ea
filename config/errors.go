package config

import (
	"bytes"
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/hashicorp/hcl/v2"

	"gob/compiler/diag"
	"gob/internal/secret"
)

// Error is a mistake in a build file, or in what the command line asked of it.
type Error struct {
	// Report has one `file:line:col: error: …` for each mistake, with its source line and a caret.
	Report string
	// Outside is set when the file asks for something that this machine lacks or cannot fetch.
	Outside bool
}

func (e *Error) Error() string { return e.Report }

// Errorf reports a mistake that has no place in a file.
func Errorf(format string, args ...any) error {
	return &Error{Report: "gob: " + fmt.Sprintf(format, args...)}
}

// ErrorAt reports a mistake at a place in one of the project's files.
func (p *Project) ErrorAt(at hcl.Range, format string, args ...any) error {
	return p.report(failure(at, format, args...))
}

// FailureAt reports that what a place in a file asks for cannot be had.
func (p *Project) FailureAt(at hcl.Range, cause error) error {
	return &Error{Report: p.ErrorAt(at, "%v", cause).Error(), Outside: true}
}

func failure(at hcl.Range, format string, args ...any) hcl.Diagnostics {
	return hcl.Diagnostics{{Severity: hcl.DiagError, Summary: fmt.Sprintf(format, args...), Subject: &at}}
}

const maxReported = 20

func (p *Project) report(diags hcl.Diagnostics) error {
	if !diags.HasErrors() {
		return nil
	}
	diags = Unique(diags)
	slices.SortStableFunc(diags, func(a, b *hcl.Diagnostic) int {
		return cmp.Or(cmp.Compare(a.Subject.Filename, b.Subject.Filename),
			cmp.Compare(a.Subject.Start.Byte, b.Subject.Start.Byte))
	})
	var reports []string
	for i, d := range diags {
		if len(reports) == maxReported {
			reports = append(reports, fmt.Sprintf("and %d more", len(diags)-i))
			break
		}
		message := d.Summary
		if d.Detail != "" {
			message = strings.ToLower(message[:1]) + message[1:] + ": " + d.Detail
		}
		at := d.Subject.Start
		shown := excerpt(p.sources[d.Subject.Filename], at)
		place := fmt.Sprintf("%s:%d:%d", d.Subject.Filename, at.Line, at.Column)
		reports = append(reports, place+": error: "+message+shown)
	}
	return &Error{Report: p.secrets.Hide(restore(strings.Join(slices.Compact(reports), "\n")))}
}

// excerpt shows the line around a position, with a caret under it.
func excerpt(source []byte, at hcl.Pos) string {
	if at.Byte > len(source) || len(source) == 0 {
		return ""
	}
	const reach = 80
	start := bytes.LastIndexByte(source[:at.Byte], '\n') + 1
	line, _, _ := bytes.Cut(source[start:], []byte("\n"))
	line = []byte(secret.BlotURLs(string(line)))
	column := at.Byte - start
	before := line[max(0, column-reach):column]
	after := line[column:min(len(line), column+reach)]
	indent := strings.Map(func(r rune) rune {
		if r == '\t' {
			return r
		}
		return ' '
	}, string(before))
	return fmt.Sprintf("\n%5d | %s\n      | %s^", at.Line,
		strings.ToValidUTF8(string(before)+string(after), ""), indent)
}

// Suggest returns `; did you mean "x"?` for the candidate nearest to name, or nothing if none is near.
func Suggest(name string, candidates []string) string {
	best := diag.Closest(name, slices.Values(candidates))
	if best == "" {
		return ""
	}
	return fmt.Sprintf("; did you mean %q?", best)
}
