package edit

import "gob/compiler/source"

// Lines says what has become of the lines of edited files.
type Lines struct {
	numbers map[line]int
	moved   map[string]bool
}

type line struct {
	path   string
	number int
}

// Follow gives a line's new number. That is 0 unless its paired tokens are now all on one line, which they share with
// those of no other.
func (l *Lines) Follow(path string, number int) int { return l.numbers[line{path, number}] }

// HaveMoved reports whether some paired token of a file is now on another line.
func (l *Lines) HaveMoved(path string) bool { return l.moved[path] }

// Lines follows the tokens of the pairs.
func (c *Comparison) Lines() *Lines {
	lines := map[line]int{}
	origins := map[line]int{}
	var oldLine, newLine lineCursor
	for _, index := range c.moved {
		new := c.New.tokens(int(c.Old.partner[index]))
		for i, t := range c.Old.tokens(int(index)) {
			leftOld := oldLine.seek(c.Old.Positions, t.Pos)
			leftNew := newLine.seek(c.New.Positions, new[i].Pos)
			if !leftOld && !leftNew {
				continue
			}
			known, isKnown := lines[oldLine.line]
			origin, isTaken := origins[newLine.line]
			origins[newLine.line] = oldLine.number
			switch {
			case isTaken && origin != oldLine.number:
				lines[line{oldLine.path, origin}] = 0
				lines[oldLine.line] = 0
			case isKnown && known != newLine.number:
				lines[oldLine.line] = 0
			default:
				lines[oldLine.line] = newLine.number
			}
		}
	}
	moved := map[string]bool{}
	for old, number := range lines {
		if number != old.number {
			moved[old.path] = true
		}
	}
	return &Lines{lines, moved}
}

// lineCursor finds the physical lines of successive tokens.
type lineCursor struct {
	line
	start, end source.Pos
}

// seek reports whether pos is on another line than the last.
func (l *lineCursor) seek(positions *source.Map, pos source.Pos) bool {
	pos = positions.Written(pos)
	if pos >= l.start && pos < l.end {
		return false
	}
	file := positions.File(pos)
	if file == nil {
		return false
	}
	text, column := file.LineText(pos)
	l.line = line{file.Path, file.Line(pos)}
	l.start = pos - source.Pos(column)
	l.end = l.start + source.Pos(len(text))
	return true
}
