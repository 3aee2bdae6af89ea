package layout

import (
	"bytes"

	"gob/compiler/diag"
	"gob/compiler/source"
	"gob/compiler/token"
)

// GuardWarnings are those that Guarded gives.
var GuardWarnings = diag.SetOf(diag.MisleadingIndentation, diag.MultistatementMacros)

// Guarded looks at the body of the if, else, while or for at guard, and at what follows that.
func (c Checker) Guarded(guard int, body Extent) {
	keyword, first, next := c.Tokens[guard], c.Tokens[body.First], c.Tokens[body.End]
	switch next.Kind {
	case token.RBrace, token.KwElse, token.Semicolon, token.EOF, token.Pragma, token.KwCase, token.KwDefault:
		return
	}
	switch {
	case first.Kind == token.LBrace:
	case first.Pos.InMacro() && next.Pos.InMacro():
		c.spilledMacro(keyword, first, next)
	case !keyword.Pos.InMacro() && !next.Pos.InMacro() && c.Wants(diag.MisleadingIndentation):
		if c.misleads(keyword, first, next) && c.areClose(c.Tokens[body.End-1], next) {
			c.Warnf(diag.MisleadingIndentation, keyword.Pos, "this '%s' does not guard all that is indented under it",
				keyword.Kind).Notef(next.Pos, "this statement is outside it")
		}
	}
}

// areClose reports whether at most one line parts two tokens. A comment between them may set the second apart, and
// what comments say must not matter, since an edit to one compiles nothing.
func (c Checker) areClose(first, second token.Token) bool {
	file := c.Positions.File(second.Pos)
	before := c.Positions.Written(first.Pos)
	return file.Contains(before) && file.Line(second.Pos)-file.Line(before) <= 2
}

// spilledMacro finds a macro of several statements, of which a guard outside it governs only the first.
func (c Checker) spilledMacro(guard, first, next token.Token) {
	invocation := c.Positions.Written(first.Pos)
	if guard.Pos.InMacro() || invocation != c.Positions.Written(next.Pos) || guard.Pos > invocation {
		return
	}
	c.Warnf(diag.MultistatementMacros, invocation, "this macro is several statements, and '%s' guards only the first",
		guard.Kind).Notef(guard.Pos, "the guard is here")
}

// place is where a token stands. Its columns count a tab as going to the next multiple of eight.
type place struct {
	line, column, indent int
}

func placeOf(file *source.File, pos source.Pos) place {
	text, offset := file.LineText(pos)
	p := place{line: file.Line(pos), indent: -1}
	for _, b := range text[:offset] {
		if p.indent < 0 && b != ' ' && b != '\t' {
			p.indent = p.column
		}
		p.column++
		if b == '\t' {
			p.column = (p.column + 7) &^ 7
		}
	}
	if p.indent < 0 {
		p.indent = p.column
	}
	return p
}

// These bound the lines from a guard to the next statement, and how far into its line a guard may be.
const (
	maxGuardedLines = 50
	maxGuardColumn  = 2000
)

func (c Checker) misleads(guardToken, bodyToken, nextToken token.Token) bool {
	file := c.Positions.File(guardToken.Pos)
	from, middle, to := guardToken.Pos, c.Positions.Written(bodyToken.Pos), nextToken.Pos
	if from >= middle || middle >= to || !file.Contains(to) || startsFarIntoLine(file, from) ||
		startsFarIntoLine(file, middle) || startsFarIntoLine(file, to) {
		return false
	}
	if c.Positions.MarkAt(to).Pos > file.Base {
		return false // it is generated code
	}
	guard, body, next := placeOf(file, from), placeOf(file, middle), placeOf(file, to)
	misleads := false
	switch {
	case next.line == body.line:
		misleads = guard.line < body.line || guard.column == guard.indent
	case next.column != next.indent:
	case bodyToken.Kind == token.Semicolon:
		misleads = guard.line == body.line &&
			(next.column > guard.indent || nextToken.Kind == token.LBrace && next.column == guard.indent)
	default:
		misleads = body.line > guard.line && body.column == body.indent && next.column == body.column &&
			body.column > guard.indent
	}
	return misleads && next.line-guard.line <= maxGuardedLines && !hasDirective(file.Text[from-file.Base:to-file.Base])
}

func startsFarIntoLine(file *source.File, pos source.Pos) bool {
	offset := int(pos - file.Base)
	return offset > maxGuardColumn && bytes.LastIndexByte(file.Text[offset-maxGuardColumn:offset], '\n') < 0
}

// hasDirective reports whether text has a line for the preprocessor, around which indentation means little.
func hasDirective(text []byte) bool {
	for line := range bytes.Lines(text) {
		if bytes.HasPrefix(bytes.TrimLeft(line, " \t"), []byte("#")) || bytes.HasSuffix(line, []byte("\\\n")) {
			return true
		}
	}
	return false
}

// DanglingElse reports the if at guard, which has no else, and whose body is an if that has one.
func (c Checker) DanglingElse(guard int) {
	c.Warnf(diag.DanglingElse, c.Tokens[guard].Pos, "the 'else' below belongs to an inner 'if'; braces would show it")
}
