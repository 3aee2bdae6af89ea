// Package layout warns about how code is written down: indentation that misleads, operators whose precedence is
// easily mistaken, and branches that are spelled alike. It reads tokens and their lines, and knows no types.
package layout

import (
	"slices"

	"gob/compiler/diag"
	"gob/compiler/source"
	"gob/compiler/token"
	"gob/compiler/warn"
)

// Checker makes the checks on one run of tokens. Its methods take indexes of them.
type Checker struct {
	warn.Sink
	Tokens    []token.Token
	Positions *source.Map
	Names     *token.Table
}

// Extent is the tokens from First up to End.
type Extent struct{ First, End int }

func (c Checker) in(e Extent) []token.Token { return c.Tokens[e.First:e.End] }

// parenthesize hints at parentheses round some tokens.
func (c Checker) parenthesize(report *diag.Report, e Extent) {
	last := c.Tokens[e.End-1]
	end := last.Pos + source.Pos(len(c.Names.Spelling(last)))
	report.Range(c.Tokens[e.First].Pos, last.Pos).Replace(c.Tokens[e.First].Pos, "", "(").Replace(end, "", ")")
}

// Operand looks at an operand without parentheses. outer and inner are its parent's operator, and its own.
func (c Checker) Operand(outer, inner int, operand Extent) {
	a, b := c.Tokens[outer].Kind, c.Tokens[inner].Kind
	if !isMistakable(a, b) {
		return
	}
	report := c.Warnf(diag.Parentheses, c.Tokens[inner].Pos,
		"'%s' is applied before '%s'; parentheses would show it", b, a)
	if report != nil {
		c.parenthesize(report, operand)
	}
}

func isMistakable(outer, inner token.Kind) bool {
	isSum := inner == token.Plus || inner == token.Minus
	isEquality := inner == token.Eq || inner == token.NotEq
	isOrdering := inner == token.Less || inner == token.Greater || inner == token.LessEq || inner == token.GreaterEq
	switch outer {
	case token.Shl, token.Shr:
		return isSum
	case token.OrOr:
		return inner == token.AndAnd
	case token.Pipe:
		return isSum || isEquality || isOrdering || inner == token.Amp || inner == token.Caret
	case token.Caret:
		return isSum || isEquality || isOrdering || inner == token.Amp
	case token.Amp:
		return isSum || isEquality || isOrdering
	case token.Eq, token.NotEq:
		return isEquality || isOrdering
	case token.Less, token.Greater, token.LessEq, token.GreaterEq:
		return isOrdering
	}
	return false
}

// alike reports whether two runs of tokens are spelled the same, with nothing from a macro.
func (c Checker) alike(a, b Extent) bool {
	return slices.EqualFunc(c.in(a), c.in(b), func(x, y token.Token) bool {
		return x.Kind == y.Kind && !x.Pos.InMacro() && !y.Pos.InMacro() && x.Pos != y.Pos &&
			c.Names.Spelling(x) == c.Names.Spelling(y)
	})
}

// Branches looks at the two arms of an if or of ?:.
func (c Checker) Branches(at int, yes, no Extent) {
	if yes.End-yes.First > 2 && c.alike(yes, no) || c.Tokens[at].Kind == token.Question && c.alike(yes, no) {
		c.Warnf(diag.DuplicatedBranches, c.Tokens[at].Pos, "both branches are the same")
	}
}

// maxChain is how many conditions of a chain of else-ifs are compared with each new one.
const maxChain = 64

// Condition looks at the next condition of a chain of else-ifs. It returns those that later ones must differ from.
func (c Checker) Condition(earlier []Extent, next Extent) []Extent {
	if c.mayHaveEffects(next) {
		return earlier[:0]
	}
	for _, e := range earlier[max(0, len(earlier)-maxChain):] {
		if c.alike(e, next) {
			c.Warnf(diag.DuplicatedCond, c.Tokens[next.First].Pos, "this condition is already known to be false").
				Notef(c.Tokens[e.First].Pos, "it was tested here")
			break
		}
	}
	return append(earlier, next)
}

func (c Checker) mayHaveEffects(e Extent) bool {
	for i := e.First; i < e.End; i++ {
		switch c.Tokens[i].Kind {
		case token.Inc, token.Dec, token.Assign, token.PlusAssign, token.MinusAssign, token.StarAssign,
			token.SlashAssign, token.PercentAssign, token.AmpAssign, token.PipeAssign, token.CaretAssign,
			token.ShlAssign, token.ShrAssign:
			return true
		case token.LParen:
			before := c.Tokens[i-1].Kind
			if before == token.Ident || before == token.RParen || before == token.RBracket || before == token.Greater {
				return true
			}
		}
	}
	return false
}
