package diag

import (
	"fmt"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/rivo/uniseg"
)

// Render prints diagnostics in the layout that editors know from gcc and clang.
func Render(list []Diagnostic, colour bool) string {
	p := printer{colour: colour}
	for _, d := range list {
		p.diagnostic(d)
	}
	return p.out.String()
}

func (l Location) String() string {
	switch {
	case l.Line == 0:
		return l.Path
	case l.Column == 0:
		return fmt.Sprintf("%s:%d", l.Path, l.Line)
	}
	return fmt.Sprintf("%s:%d:%d", l.Path, l.Line, l.Column)
}

type printer struct {
	out      strings.Builder
	colour   bool
	includes []Location // the chain last printed
}

// Select Graphic Rendition parameters.
const (
	bold  = "1"
	green = "1;32"
)

var severityStyle = [...]string{SeverityNote: "1;36", SeverityWarning: "1;35", SeverityError: "1;31"}

func (p *printer) styled(style, text string) {
	if p.colour {
		text = "\x1b[" + style + "m" + text + "\x1b[0m"
	}
	p.out.WriteString(text)
}

func (p *printer) diagnostic(d Diagnostic) {
	if d.Severity != SeverityNote && !slices.Equal(p.includes, d.IncludedFrom) {
		p.includes = d.IncludedFrom
		for _, from := range d.IncludedFrom {
			fmt.Fprintf(&p.out, "In file included from %s:\n", from)
		}
	}
	if d.Path != "" {
		p.styled(bold, d.String()+": ")
	}
	p.styled(severityStyle[d.Severity], d.Severity.String()+": ")
	p.styled(bold, strings.Map(printable, d.Message))
	if d.Flag != "" {
		fmt.Fprintf(&p.out, " [%s]", d.Flag)
	}
	p.out.WriteByte('\n')
	if d.Excerpt != "" {
		p.excerpt(d)
	}
	for _, note := range d.Notes {
		p.diagnostic(note)
	}
}

// printable keeps a file's control characters away from the terminal.
func printable(r rune) rune {
	if unicode.IsControl(r) && r != '\t' && r != '\n' {
		return utf8.RuneError
	}
	return r
}

func (p *printer) excerpt(d Diagnostic) {
	const tabStop = 8
	var line strings.Builder
	var marks, hints []byte
	for i, r := range d.Excerpt + " " {
		text, width := string(printable(r)), 1
		if r == '\t' {
			width = tabStop - len(marks)%tabStop
			text = strings.Repeat(" ", width)
		} else if r >= utf8.RuneSelf {
			width = uniseg.StringWidth(text)
		}
		line.WriteString(text)
		hints = appendHint(hints, len(marks), d.fixAt(i))
		mark := " "
		if slices.ContainsFunc(d.Underlines, func(s Span) bool { return s.Start <= i && i < s.End }) {
			mark = "~"
		}
		marks = append(marks, strings.Repeat(mark, width)...)
		if i == d.Caret && width > 0 {
			marks[len(marks)-width] = '^'
		}
	}
	gutter := fmt.Sprintf("%5d", d.Line)
	fmt.Fprintf(&p.out, "%s | %s\n%*s | ", gutter, strings.TrimRight(line.String(), " "), len(gutter), "")
	p.styled(green, strings.TrimRight(string(marks), " "))
	p.out.WriteByte('\n')
	if len(hints) > 0 {
		fmt.Fprintf(&p.out, "%*s | ", len(gutter), "")
		p.styled(green, strings.Map(printable, string(hints)))
		p.out.WriteByte('\n')
	}
}

// appendHint writes a fix's text at a column of the line beneath the marks, or as soon after it as there is room.
func appendHint(hints []byte, column int, text string) []byte {
	if text == "" {
		return hints
	}
	return fmt.Appendf(hints, "%*s%s", max(0, column-len(hints)), "", text)
}
