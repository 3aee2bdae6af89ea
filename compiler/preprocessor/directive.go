package preprocessor

import (
	"strconv"

	"gob/compiler/diag"
	"gob/compiler/lexer"
	"gob/compiler/source"
	"gob/compiler/token"
)

type directive uint8

// The directives up to dirUndef can be part of a run.
const (
	dirUnknown directive = iota
	dirIf
	dirIfdef
	dirIfndef
	dirElif
	dirElifdef
	dirElifndef
	dirElse
	dirEndif
	dirDefine
	dirUndef
	dirInclude
	dirIncludeNext
	dirImport
	dirEmbed
	dirLine
	dirError
	dirWarning
	dirPragma
	dirIdent
	dirSccs
)

const directiveSpellings = "if ifdef ifndef elif elifdef elifndef else endif define undef " +
	"include include_next import embed line error warning pragma ident sccs"

func (s *Session) directiveKind(t token.Token) directive {
	table := s.words.directives
	if t.Kind.IsName() && int(t.Value) < len(table) {
		return table[t.Value]
	}
	return dirUnknown
}

// directive obeys the directive at which f stands.
func (u *Unit) directive(f *frame) {
	offset := f.lexer.Offset()
	u.line = f.lexer.Line(u.line[:0])
	f.stop = lexer.AtLine
	u.summariser.noteDirective()
	if len(u.line) < 2 {
		u.afterLexing(&f.lexer, nil)
		return
	}
	name, operands := u.line[1], u.line[2:]
	kind := u.session.directiveKind(name)
	u.landmarks.addDirective(u, kind, name.Pos)
	if kind == dirError || kind == dirWarning || kind == dirPragma {
		// Prose may hold a lone apostrophe, and a pragma may poison a word twice.
		f.lexer.Problems = errorsOnly(f.lexer.Problems)
		u.afterLexing(&f.lexer, nil)
	} else {
		u.afterLexing(&f.lexer, operands)
	}
	if u.collecting == 0 {
		u.work = 0
	} else {
		u.warnf(diag.Pedantic, name.Pos, "ISO C does not allow a directive among a macro's arguments")
	}
	switch {
	case kind >= dirIf && kind <= dirEndif:
		u.conditional(f, kind, name, operands)
		return
	case kind == dirDefine:
		u.define(name, operands)
	case kind == dirUndef:
		u.undefine(name, operands)
	case kind == dirUnknown && u.options.Dialect.Language == token.Assembly:
		u.rest = u.line // a comment
	default:
		u.landmarks.addOutward(u, kind, offset, f.lexer.Offset())
		f.point = f.pointAfter(offset)
		u.endRun(f, offset, f.point)
		u.outwardDirective(f, kind, name, operands)
	}
	f.guard.content()
}

func errorsOnly(problems []lexer.Problem) []lexer.Problem {
	kept := problems[:0]
	for _, p := range problems {
		if p.Gravity == lexer.Invalid {
			kept = append(kept, p)
		}
	}
	return kept
}

// outwardDirective obeys a directive whose effect goes beyond the macro table.
func (u *Unit) outwardDirective(f *frame, kind directive, name token.Token, operands []token.Token) {
	switch kind {
	case dirIncludeNext, dirImport, dirIdent, dirSccs:
		u.warnf(diag.Pedantic, name.Pos, "ISO C does not allow #%s", u.Names.Spelling(name))
	case dirEmbed, dirWarning:
		u.since(token.C23, name.Pos, "#"+u.Names.Spelling(name))
	}
	switch kind {
	case dirInclude, dirIncludeNext, dirImport:
		u.include(f, kind, name, operands)
	case dirEmbed:
		u.embed(name, operands)
	case dirLine:
		u.setLine(f, name, u.expandOperands(operands), false)
	case dirError:
		u.errorf(name.Pos, "#error%s", u.appendTokens(nil, operands))
	case dirWarning:
		u.warnf(diag.Cpp, name.Pos, "#warning%s", u.appendTokens(nil, operands))
	case dirPragma:
		if f.point != nil && len(operands) == 1 && u.Names.Spelling(operands[0]) == "once" {
			f.point.before.Store(&knownDirective{end: f.lexer.Offset()})
		}
		u.pragma(name.Pos, operands)
	case dirIdent, dirSccs:
	default:
		if name.Kind == token.Number {
			u.setLine(f, name, u.line[1:], true)
			return
		}
		spelling := u.Names.Spelling(name)
		u.errorf(name.Pos, "invalid preprocessing directive #%s", spelling).Suggest(diag.Closest(spelling,
			directiveNames))
	}
}

func directiveNames(yield func(string) bool) {
	for _, name := range [...]string{
		"define", "elif", "else", "embed", "endif", "error", "ifdef", "ifndef", "include",
		"line", "pragma", "undef", "warning",
	} {
		if !yield(name) {
			return
		}
	}
}

// appendTokens spells toks with a space before the first, and wherever they had one.
func (u *Unit) appendTokens(dst []byte, toks []token.Token) []byte {
	for i, t := range toks {
		if i == 0 || t.Flags&token.SpaceBefore != 0 {
			dst = append(dst, ' ')
		}
		dst = u.Names.AppendSpelling(dst, t)
	}
	return dst
}

func (u *Unit) checkEnd(directive token.Token, extra []token.Token) {
	if len(extra) > 0 {
		u.warnf(diag.ExtraTokens, extra[0].Pos, "extra tokens at end of #%s directive", u.Names.Spelling(directive))
	}
}

// setLine obeys #line, or a linemarker with its flags.
func (u *Unit) setLine(f *frame, directive token.Token, operands []token.Token, marker bool) {
	if len(operands) == 0 {
		u.errorf(directive.Pos, "#line needs a line number")
		return
	}
	line, err := strconv.ParseUint(u.Names.Spelling(operands[0]), 10, 31)
	if err != nil {
		u.errorf(operands[0].Pos, "'%s' is not a line number", u.Names.Spelling(operands[0]))
		return
	}
	if marker && !u.options.Preprocessed {
		u.warnf(diag.Pedantic, directive.Pos, "ISO C does not allow a linemarker; write #line")
	} else if !marker && line == 0 {
		u.warnf(diag.Pedantic, operands[0].Pos, "ISO C does not allow a line number of 0")
	}
	mark := u.Positions.MarkAt(directive.Pos)
	change := sameFileChange
	if len(operands) > 1 {
		if operands[1].Kind != token.String || u.Names.Spelling(operands[1])[0] != '"' {
			u.errorf(operands[1].Pos, "%s is not a file name in quotes", u.Names.Spelling(operands[1]))
			return
		}
		name, _ := u.Names.AppendString(nil, operands[1:2], u.options.LiteralRules(), u.Reporter)
		mark.Path = string(name)
		if marker {
			change, mark.System = markerFlags(operands[2:])
		} else {
			u.checkEnd(directive, operands[2:])
		}
	}
	mark.Delta = int(line) - f.file.Line(f.lexer.Pos())
	u.mark(f, mark, change)
}

func markerFlags(flags []token.Token) (change fileChange, system bool) {
	for _, t := range flags {
		n, ok := t.SmallInt()
		switch {
		case ok && n == 3:
			system = true
		case ok && n < 3:
			change = fileChange(n)
		}
	}
	return change, system
}

// mark applies a line mark from where f stands. What follows can no longer be shared, as __LINE__ depends on it.
func (u *Unit) mark(f *frame, mark source.LineMark, change fileChange) {
	mark.Pos = f.lexer.Pos()
	u.Positions.Mark(f.file, mark)
	u.summariser.noteMark(f.file, mark)
	f.unshared, f.seen.marked = true, true
	u.noteFileChange(mark.Pos, change)
}

// condition is an open #if.
type condition struct {
	pos     source.Pos
	sawElse bool
}

// conditional obeys a conditional directive met in live text.
func (u *Unit) conditional(f *frame, kind directive, name token.Token, operands []token.Token) {
	if kind <= dirIfndef {
		guard := u.guardName(kind, operands)
		if guard != 0 && f.guard.state == guardAwaited {
			f.guard.state = guardOpen
			f.guard.name = guard
		}
		f.guard.content()
		u.conditions = append(u.conditions, condition{pos: name.Pos})
		if !u.test(kind, name, operands) {
			u.skip(f, false)
		}
		return
	}
	if len(u.conditions) == f.conditions {
		u.errorf(name.Pos, "#%s without #if", u.Names.Spelling(name))
		f.guard.content()
	} else if u.branch(f, kind, name, operands) {
		u.skip(f, true)
	}
}

// guardName returns X for "#ifndef X", "#if !defined X" and "#if !defined(X)", or else 0.
func (u *Unit) guardName(kind directive, toks []token.Token) token.Name {
	if kind == dirIf && len(toks) > 2 && toks[0].Kind == token.Not && toks[1].Kind == token.Ident &&
		toks[1].Name() == u.session.words.defined {
		kind, toks = dirIfndef, toks[2:]
		if len(toks) == 3 && toks[0].Kind == token.LParen && toks[2].Kind == token.RParen {
			toks = toks[1:2]
		}
	}
	if kind == dirIfndef && len(toks) == 1 && toks[0].Kind.IsName() {
		return toks[0].Name()
	}
	return 0
}

// branch notes an #elif, #else or #endif, and reports whether the conditional is still open.
func (u *Unit) branch(f *frame, kind directive, name token.Token, operands []token.Token) bool {
	c := &u.conditions[len(u.conditions)-1]
	if len(u.conditions) == f.conditions+1 && f.guard.state == guardOpen {
		f.guard.state = guardNone
		if kind == dirEndif {
			f.guard.state = guardClosed
		}
	}
	if kind >= dirElse {
		u.checkEnd(name, operands)
	}
	if kind == dirEndif {
		u.conditions = u.conditions[:len(u.conditions)-1]
		return false
	}
	if c.sawElse {
		u.errorf(name.Pos, "#%s after #else", u.Names.Spelling(name)).Notef(c.pos, "the conditional began here")
	}
	c.sawElse = c.sawElse || kind == dirElse
	return true
}

// skip passes false branches of the innermost conditional; all that remain, if one was taken.
func (u *Unit) skip(f *frame, taken bool) {
	for {
		f.stop = f.lexer.SkipGroup()
		if f.stop == lexer.AtEnd {
			u.afterLexing(&f.lexer, nil)
			return
		}
		u.line = f.lexer.Line(u.line[:0])
		f.stop = lexer.AtLine
		u.afterLexing(&f.lexer, nil)
		u.summariser.noteDirective()
		if u.summariser.isNoting() {
			u.summariser.mention(u.line...)
		}
		name, operands := u.line[1], u.line[2:]
		kind := u.session.directiveKind(name)
		u.landmarks.addDirective(u, kind, name.Pos)
		if !u.branch(f, kind, name, operands) || !taken && (kind == dirElse || u.test(kind, name, operands)) {
			return
		}
	}
}

func (u *Unit) test(kind directive, name token.Token, operands []token.Token) bool {
	if kind == dirIf || kind == dirElif {
		return u.evaluate(name, operands).bits != 0
	}
	macro, ok := u.macroName(name, operands)
	if !ok {
		return false
	}
	u.checkEnd(name, operands[1:])
	return (u.lookup(macro) != nil) == (kind == dirIfdef || kind == dirElifdef)
}
