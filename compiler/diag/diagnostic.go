package diag

import (
	"cmp"
	"slices"
	"strings"
	"unicode/utf8"

	"gob/compiler/source"
)

// Severity says how much a diagnostic matters.
type Severity uint8

// The severities.
const (
	ignored Severity = iota
	SeverityNote
	SeverityWarning
	SeverityError
)

func (s Severity) String() string { return [...]string{"ignored", "note", "warning", "error"}[s] }

// Location is a presumed place in a file. Column counts bytes from 1; any part may be zero.
type Location struct {
	Path         string
	Line, Column int
}

// Span is a half-open range of bytes in Diagnostic.Excerpt.
type Span struct{ Start, End int }

// Diagnostic is an error, warning or note that needs no source file to be printed.
type Diagnostic struct {
	Location
	Severity     Severity
	Message      string
	Flag         string     // such as -Wformat
	IncludedFrom []Location // outermost first
	Excerpt      string     // the source line, or part of a very long one
	Quoted       string     // the file that holds it, whatever #line calls that
	Caret        int        // byte offset in Excerpt
	Underlines   []Span
	Notes        []Diagnostic
	Fixes        []Fix // to be applied all together
	// MissingFile is the name that an #include or #embed could not find, if that is the error.
	MissingFile string
}

// IsLimitation reports whether d blames gob and not the program. Every refusal says that something is not supported.
func (d *Diagnostic) IsLimitation() bool {
	return d.Severity == SeverityError &&
		(strings.Contains(d.Message, "not support") || strings.HasPrefix(d.Message, "internal compiler error"))
}

const (
	maxExcerpt    = 240
	maxMacroNotes = 6
	maxIncludes   = 24
)

// QuotedFiles lists the files whose lines or columns the diagnostics show.
func QuotedFiles(list []Diagnostic) (paths []string) {
	for _, d := range list {
		if d.Path != "" {
			paths = append(paths, cmp.Or(d.Quoted, d.Path))
		}
		for _, fix := range d.Fixes {
			paths = append(paths, fix.Path)
		}
		paths = append(paths, QuotedFiles(d.Notes)...)
	}
	slices.Sort(paths)
	return slices.Compact(paths)
}

func resolve(m *source.Map, report *Report) Diagnostic {
	d := excerpt(m, report.pos, report.ranges)
	d.Severity = report.severity
	d.Message = report.message
	d.Flag = report.flag
	d.Fixes = resolveEdits(m, report.edits)
	chain, _ := m.Chain(report.pos)
	for i := max(0, len(chain)-1-maxIncludes); i < len(chain)-1; i++ {
		path, line := m.Line(chain[i])
		d.IncludedFrom = append(d.IncludedFrom, Location{Path: path, Line: line})
	}
	var steps []source.Expansion
	for e, ok := m.Expansion(report.pos); ok; e, ok = m.Expansion(e.Invoked) {
		steps = append(steps, e)
	}
	slices.Reverse(steps)
	if len(steps) > maxMacroNotes {
		steps = slices.Delete(steps, maxMacroNotes/2, len(steps)-maxMacroNotes/2)
	}
	for _, e := range steps {
		note := excerpt(m, e.Spelled, nil)
		note.Severity = SeverityNote
		note.Message = "expanded from macro '" + e.Macro + "'"
		d.Notes = append(d.Notes, note)
	}
	for _, note := range report.notes {
		d.Notes = append(d.Notes, resolve(m, note))
	}
	return d
}

// excerpt fills in the location and source line of pos.
func excerpt(m *source.Map, pos source.Pos, ranges []source.Range) Diagnostic {
	var d Diagnostic
	file := m.File(pos)
	if file == nil {
		return d
	}
	pos = m.Written(pos)
	text, column := file.LineText(pos)
	d.Path, d.Line = m.Line(pos)
	d.Column = column + 1
	if len(text) > maxExcerpt {
		start := max(0, column-maxExcerpt/2)
		text = text[start:min(len(text), start+maxExcerpt)]
		column = column - start
	}
	d.Excerpt, d.Quoted = string(text), file.Path
	d.Caret = column
	d.Underlines = []Span{{column, tokenEnd(d.Excerpt, column)}}
	for _, r := range ranges {
		first, last := m.Written(r.First), m.Written(r.Last)
		start := column + int(first) - int(pos)
		end := column + int(last) - int(pos)
		if file.Contains(first) && file.Contains(last) && end >= 0 && start <= min(end, len(text)) {
			d.Underlines = append(d.Underlines, Span{max(start, 0), tokenEnd(d.Excerpt, min(end, len(text)))})
		}
	}
	return d
}

// tokenEnd estimates where the token at line[i] ends, well enough to underline it.
func tokenEnd(line string, i int) int {
	if i >= len(line) {
		return i
	}
	end := i + 1
	quote := line[i]
	if quote == '"' || quote == '\'' {
		for ; end < len(line); end++ {
			switch line[end] {
			case quote:
				return end + 1
			case '\\':
				end++
			}
		}
		return i + 1
	}
	number := line[i]-'0' < 10
	for isWordByte(line[i]) && end < len(line) && (isWordByte(line[end]) || number && line[end] == '.') {
		end++
	}
	return end
}

func isWordByte(c byte) bool {
	return c == '_' || c == '$' || c-'0' < 10 || (c|0x20)-'a' < 26 || c >= utf8.RuneSelf
}
