package compiler

import (
	"slices"

	"gob/compiler/c/parser"
	"gob/compiler/token"
)

// stretch is a gap that has been edited, with the body after it. What follows it is unaffected if it has the
// declarations that it had, and any others declare only names that the session had never met when the record was made.
// That covers new functions, comments and blank lines.
type stretch struct {
	start, end int           // offsets
	expected   []token.Token // the gap's tokens and the body's closing brace
	matched    int
	hasStrayed bool
}

// Declared is for the parser.
func (r *reuser) Declared(tokens []token.Token, oldest token.Name) {
	if len(r.stretches) == 0 {
		return
	}
	at := r.offset(r.tokens.positions.Written(tokens[0].Pos))
	for len(r.stretches) > 0 && at >= r.stretches[0].end {
		r.stretches = r.stretches[1:]
	}
	if len(r.stretches) == 0 || at < r.stretches[0].start {
		return
	}
	s, last := r.stretches[0], tokens[len(tokens)-1]
	isNew := int(oldest) >= r.plan.names
	if len(r.parsed) > 0 && r.parsed[len(r.parsed)-1].Close == last.Pos {
		tokens = withoutBody(tokens, &r.parsed[len(r.parsed)-1])
	}
	same := func(a, b token.Token) bool {
		return a.Kind == b.Kind && a.Value == b.Value && (a.Flags^b.Flags)&token.Small == 0
	}
	if slices.EqualFunc(tokens, s.expected[s.matched:min(s.matched+len(tokens), len(s.expected))], same) {
		s.matched += len(tokens)
	} else if !isNew {
		s.hasStrayed = true
	}
}

// withoutBody empties a function's body, unless that may matter to others.
func withoutBody(tokens []token.Token, body *parser.Body) []token.Token {
	open := slices.IndexFunc(tokens, func(t token.Token) bool { return t.Pos == body.Open })
	if body.Inline || body.Declares || open < 0 {
		return tokens
	}
	return append(tokens[:open+1:open+1], tokens[len(tokens)-1])
}

// addStretch lists the bodies in one, and reports whether it has left all else as it was.
func (w *recorder) addStretch(b *plannedBody) bool {
	s := b.stretch
	w.addRest(s.end)
	return w.end == s.end && !s.hasStrayed && s.matched == len(s.expected) &&
		w.landmarks.ActsLike(s.start, s.end, &b.gap[0], b.defines, w.plan.names)
}
