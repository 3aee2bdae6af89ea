package preprocessor

import (
	"cmp"
	"slices"
	"sort"

	"gob/compiler/source"
	"gob/compiler/token"
)

// Landmarks lists the places in a main file at which its text does more than give tokens.
type Landmarks struct {
	marks []landmark
	// Reentered says that the file has included itself, and the list is not complete.
	Reentered bool
}

type landmark struct {
	offset int
	kind   landmarkKind
}

type landmarkKind uint8

const (
	opensConditional landmarkKind = iota
	continuesConditional
	closesConditional
	readsLine
	definesMacro
	reachesOut // changes other state, or depends on more than macros
	braceInArgument
)

// Reach says how far the preprocessing of some text is tied to what is around it.
type Reach uint8

// The reaches, each of which ties more than the last.
const (
	Contained     Reach = iota // it only reads macros
	DependsOnLine              // and its own line numbers
	Defines                    // it also defines or undefines macros, the same ones on any line
	Uncontained
)

// IsContained reports whether the text changes nothing for what follows.
func (r Reach) IsContained() bool { return r < Defines }

// Sort must come between the end of the unit and any question.
func (l *Landmarks) Sort() {
	slices.SortStableFunc(l.marks, func(a, b landmark) int { return cmp.Compare(a.offset, b.offset) })
}

func (l *Landmarks) between(first, last int) []landmark {
	start := sort.Search(len(l.marks), func(i int) bool { return l.marks[i].offset >= first })
	end := sort.Search(len(l.marks), func(i int) bool { return l.marks[i].offset > last })
	return l.marks[start:max(start, end)]
}

// ReadsLine reports whether the text from one offset to another expands __LINE__.
func (l *Landmarks) ReadsLine(first, last int) bool {
	return slices.ContainsFunc(l.between(first, last), func(m landmark) bool { return m.kind == readsLine })
}

// Block gives the reach of the text between the braces at two offsets.
func (l *Landmarks) Block(open, close int) Reach {
	reach, depth := Contained, 0
	for _, m := range l.between(open, close) {
		switch {
		case m.kind == opensConditional:
			depth++
		case m.kind == readsLine:
			reach = max(reach, DependsOnLine)
		case m.kind == definesMacro:
			reach = Defines
		case m.kind == braceInArgument && m.offset != open && m.offset != close:
		case m.kind >= reachesOut, depth == 0:
			return Uncontained
		case m.kind == closesConditional:
			depth--
		}
	}
	if depth != 0 {
		return Uncontained
	}
	return reach
}

// add does nothing to nil, or for another file.
func (l *Landmarks) add(u *Unit, kind landmarkKind, pos source.Pos) {
	if l != nil && len(u.frames) == 1 {
		l.marks = append(l.marks, landmark{int(u.Positions.Written(pos) - u.top.file.Base), kind})
	}
}

func (l *Landmarks) addDirective(u *Unit, kind directive, pos source.Pos) {
	switch {
	case kind >= dirIf && kind <= dirIfndef:
		l.add(u, opensConditional, pos)
	case kind >= dirElif && kind <= dirElse:
		l.add(u, continuesConditional, pos)
	case kind == dirEndif:
		l.add(u, closesConditional, pos)
	case kind == dirDefine || kind == dirUndef:
		l.add(u, definesMacro, pos)
	default:
		l.add(u, reachesOut, pos)
	}
}

func (l *Landmarks) addBuiltin(u *Unit, b builtin, pos source.Pos) {
	if b == builtinLine {
		l.add(u, readsLine, pos)
	}
	if b >= builtinBaseFile || b == builtinLine && u.inDirective {
		l.add(u, reachesOut, pos)
	}
}

func (l *Landmarks) addArguments(u *Unit, toks []token.Token) {
	if l == nil {
		return
	}
	for _, t := range toks {
		if (t.Kind == token.LBrace || t.Kind == token.RBrace) && !t.Pos.InMacro() {
			l.add(u, braceInArgument, t.Pos)
		}
	}
}
