package edit

import (
	"bytes"

	"gob/compiler/source"
)

// Lines says what has become of the lines of edited files.
type Lines struct{ files map[string]*fileLines }

type fileLines struct {
	numbers  []int32 // by old line: the new one; zero if no token has said, or ambiguous
	origins  []int32 // the other way round, from the latest token
	hasMoved bool
}

const ambiguous = -1

// Follow gives a line's new number. That is 0 unless its paired tokens are now all on one line, which they share with
// those of no other.
func (l *Lines) Follow(path string, number int) int {
	file := l.files[path]
	if file == nil || number < 0 || number >= len(file.numbers) {
		return 0
	}
	return int(max(file.numbers[number], 0))
}

// HaveMoved reports whether some paired token of a file is now on another line.
func (l *Lines) HaveMoved(path string) bool { return l.files[path] != nil && l.files[path].hasMoved }

// Lines follows the tokens of the pairs.
func (c *Comparison) Lines() *Lines {
	lines := &Lines{map[string]*fileLines{}}
	var oldLine, newLine lineCursor
	for _, index := range c.moved {
		new := c.New.tokens(int(c.Old.partner[index]))
		for i, t := range c.Old.tokens(int(index)) {
			leftOld := oldLine.seek(c.Old.Positions, t.Pos)
			leftNew := newLine.seek(c.New.Positions, new[i].Pos)
			if !leftOld && !leftNew {
				continue
			}
			file := lines.files[oldLine.file.Path]
			if file == nil {
				file = &fileLines{}
				lines.files[oldLine.file.Path] = file
			}
			file.add(oldLine.number, newLine.number)
		}
	}
	return lines
}

func (f *fileLines) add(old, new int32) {
	cover := func(list []int32, index int32) []int32 {
		return append(list, make([]int32, max(0, int(index)+1-len(list)))...)
	}
	f.numbers, f.origins = cover(f.numbers, old), cover(f.origins, new)
	known, origin := f.numbers[old], f.origins[new]
	f.origins[new] = old
	switch {
	case origin != 0 && origin != old:
		f.numbers[origin], f.numbers[old] = ambiguous, ambiguous
	case known != 0 && known != new:
		f.numbers[old] = ambiguous
	default:
		f.numbers[old] = new
	}
	f.hasMoved = f.hasMoved || f.numbers[old] != old
}

// lineCursor finds the physical lines of successive tokens.
type lineCursor struct {
	file       *source.File
	number     int32
	start, end source.Pos // of what is left of the line
}

// seek reports whether pos may be on another line than the last.
func (l *lineCursor) seek(positions *source.Map, pos source.Pos) bool {
	pos = positions.Written(pos)
	if pos >= l.start && pos < l.end {
		return false
	}
	file := positions.File(pos)
	if file == nil {
		return false
	}
	rest, _, _ := bytes.Cut(file.Text[pos-file.Base:], []byte{'\n'})
	*l = lineCursor{file, int32(file.Line(pos)), pos, pos + source.Pos(len(rest))}
	return true
}
