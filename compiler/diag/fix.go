package diag

import (
	"slices"
	"strings"

	"gob/compiler/source"
)

// Fix is a hint: replace the bytes of a line from Column up to End with Text.
type Fix struct {
	Location
	End  int
	Text string
}

// edit is a Fix whose extent is yet to be found in the source.
type edit struct {
	kind      editKind
	pos       source.Pos
	old, text string
}

type editKind uint8

const (
	replace     editKind = iota // old, which starts at pos
	replaceOnly                 // old, if the rest of the line has it just once
	respell                     // the word at pos, if text is a likely correction of it
)

// Replace hints that old, which starts at pos, should be text. With no old text it is an insertion.
func (p *Report) Replace(pos source.Pos, old, text string) *Report {
	return p.edit(edit{replace, pos, old, text})
}

// ReplaceWithin is Replace for text that stands later on the line, such as a part of a string literal.
func (p *Report) ReplaceWithin(pos source.Pos, old, text string) *Report {
	return p.edit(edit{replaceOnly, pos, old, text})
}

func (p *Report) edit(e edit) *Report {
	if p != nil {
		p.edits = append(p.edits, e)
	}
	return p
}

// resolveEdits gives all of a report's fixes or none, since half of them would break the program.
func resolveEdits(m *source.Map, edits []edit) (fixes []Fix) {
	for _, e := range edits {
		file := m.File(e.pos)
		if file == nil || e.pos.InMacro() {
			return nil
		}
		line, column := file.LineText(e.pos)
		start, end, found := e.extent(string(line[min(column, len(line)):]))
		if !found {
			return nil
		}
		path, number := m.Line(e.pos)
		fixes = append(fixes, Fix{Location{path, number, column + start + 1}, column + end + 1, e.text})
	}
	return fixes
}

// extent finds what e replaces in the rest of its line.
func (e edit) extent(rest string) (start, end int, found bool) {
	switch e.kind {
	case replaceOnly:
		start = strings.Index(rest, e.old)
		return start, start + len(e.old), strings.Count(rest, e.old) == 1
	case respell:
		end = tokenEnd(rest, 0)
		return 0, end, end > 0 && isWordByte(rest[0]) && Closest(rest[:end], slices.Values([]string{e.text})) != ""
	}
	return 0, len(e.old), strings.HasPrefix(rest, e.old)
}

// fixAt returns what to show beneath a byte of the excerpt: new text, or dashes for a deletion.
func (d *Diagnostic) fixAt(offset int) string {
	for _, f := range d.Fixes {
		if f.Path != d.Path || f.Line != d.Line || f.Column-d.Column != offset-d.Caret {
			continue
		}
		if f.Text == "" {
			return strings.Repeat("-", f.End-f.Column)
		}
		return f.Text
	}
	return ""
}
