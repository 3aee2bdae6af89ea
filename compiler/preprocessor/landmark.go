package preprocessor

import (
	"cmp"
	"slices"
	"sort"

	"gob/compiler/source"
	"gob/compiler/token"
)

// Landmarks lists the places in a main file at which its text does more than give tokens, and has those tokens.
// It knows nothing of the passages that were replayed.
type Landmarks struct {
	marks  []landmark
	tokens []token.Token
	file   *source.File
	// renamesHeader says that another file has a line mark, by which it might pass for this one.
	renamesHeader bool
	// Reentered says that the file has included itself, and the unit must be read again without a Draft.
	Reentered bool
	// Tangled says that a macro's arguments hold a directive such as #include, so no question can be answered.
	Tangled bool
	// HasMessages says that preprocessing has reported something, which no passage would do again.
	HasMessages bool
}

type landmark struct {
	offset int32
	end    int32 // of an outward directive
	kind   landmarkKind
	namedMacro
}

type landmarkKind uint8

const (
	opensConditional landmarkKind = iota
	continuesConditional
	startsLastBranch
	closesConditional
	definesMacro // or undefines it
	readsLine
	spellsLine // makes another token of it
	braceInArgument
	reachesOut // changes other state, or depends on more than macros
	includeDirective
	outwardDirective // any other
)

// Sort must come between the end of the unit and any question.
func (l *Landmarks) Sort() {
	slices.SortStableFunc(l.marks, func(a, b landmark) int { return cmp.Compare(a.offset, b.offset) })
}

func (l *Landmarks) between(first, last int) []landmark {
	start := sort.Search(len(l.marks), func(i int) bool { return int(l.marks[i].offset) >= first })
	end := sort.Search(len(l.marks), func(i int) bool { return int(l.marks[i].offset) > last })
	return l.marks[start:max(start, end)]
}

// ReadsLine reports whether the text from one offset to another expands __LINE__.
func (l *Landmarks) ReadsLine(first, last int) bool {
	return slices.ContainsFunc(l.between(first, last), func(m landmark) bool { return m.kind == readsLine })
}

// SpellsLine reports whether that text has put what __LINE__ gave into a token without token.FromLine.
func (l *Landmarks) SpellsLine(first, last int) bool {
	return slices.ContainsFunc(l.between(first, last), func(m landmark) bool { return m.kind == spellsLine })
}

// Reach says how far the preprocessing of some text is tied to what is around it.
type Reach uint8

// The reaches, each of which ties more than the last.
const (
	Contained Reach = iota // it does nothing but define macros, and depends on nothing but macros and its lines
	Including              // it also includes files
	Uncontained
)

// Block gives the reach of the text between the braces at two offsets.
func (l *Landmarks) Block(open, close int) Reach {
	reach, depth := Contained, 0
	for _, m := range l.between(open, close) {
		switch {
		case m.kind == opensConditional:
			depth++
		case m.kind == readsLine, m.kind == spellsLine, m.kind == definesMacro:
		case m.kind == braceInArgument && int(m.offset) != open && int(m.offset) != close:
		case m.kind == includeDirective && !l.renamesHeader:
			reach = Including
		case m.kind >= braceInArgument, depth == 0:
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

// Definitions are what some text does to the macros.
type Definitions []namedMacro

// Definitions gives those from one offset to another.
func (l *Landmarks) Definitions(first, last int) Definitions {
	return definitionsOf(l.between(first, last))
}

func definitionsOf(marks []landmark) (list Definitions) {
	for _, m := range marks {
		if m.kind == definesMacro {
			list = append(list, m.namedMacro)
		}
	}
	return list
}

// Equal reports whether two lists have the same effect.
func (d Definitions) Equal(other Definitions) bool {
	return slices.EqualFunc(d, other, func(a, b namedMacro) bool {
		return a.name == b.name && (a.macro == b.macro || a.macro != nil && b.macro != nil && a.macro.equal(b.macro))
	})
}

// follows is false for nil, and in another file.
func (l *Landmarks) follows(u *Unit) bool { return l != nil && len(u.frames) == 1 }

func (l *Landmarks) add(u *Unit, kind landmarkKind, pos source.Pos) {
	if l.follows(u) {
		l.marks = append(l.marks, landmark{offset: int32(u.Positions.Written(pos) - l.file.Base), kind: kind})
	}
}

func (l *Landmarks) addTokens(u *Unit, toks []token.Token) {
	if !l.follows(u) {
		return
	}
	l.tokens = append(reserve(l.tokens, len(toks)), toks...)
	for i := range toks {
		l.Tangled = l.Tangled || !l.file.Contains(u.Positions.Written(toks[i].Pos))
	}
}

func (l *Landmarks) addDirective(u *Unit, kind directive, pos source.Pos) {
	switch {
	case kind >= dirIf && kind <= dirIfndef:
		l.add(u, opensConditional, pos)
	case kind >= dirElif && kind < dirElse:
		l.add(u, continuesConditional, pos)
	case kind == dirElse:
		l.add(u, startsLastBranch, pos)
	case kind == dirEndif:
		l.add(u, closesConditional, pos)
	}
}

func (l *Landmarks) addMacro(u *Unit, pos source.Pos, name token.Name) {
	if l.follows(u) {
		l.add(u, definesMacro, pos)
		l.marks[len(l.marks)-1].namedMacro = namedMacro{name, u.macros.get(name)}
	}
}

// addSpelled takes the flags of an operand of # or ##.
func (l *Landmarks) addSpelled(u *Unit, flags token.Flags, pos source.Pos) {
	if flags&token.FromLine != 0 {
		l.add(u, spellsLine, pos)
	}
}

func (l *Landmarks) addOutward(u *Unit, kind directive, start, end int) {
	if !l.follows(u) {
		if l != nil && (kind == dirLine || kind == dirUnknown) {
			l.renamesHeader = true
		}
		return
	}
	mark := landmark{offset: int32(start), end: int32(end), kind: outwardDirective}
	if kind == dirInclude {
		mark.kind = includeDirective
	}
	l.marks, l.Tangled = append(l.marks, mark), l.Tangled || u.collecting > 0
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
