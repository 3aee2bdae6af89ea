package syntax

import "gob/compiler/token"

// expansionIfAny takes the ellipsis, if any, after a pattern that began at start.
func (r *reader) expansionIfAny(start Index) *Expansion {
	if r.kind != token.Ellipsis {
		return nil
	}
	ellipsis := r.advance()
	return r.expansion(ellipsis, start, ellipsis)
}

// expansion describes the expansion of the tokens from start up to end. It notes start in the ellipsis's entry of
// match, so that an outer pattern can leave this one out.
func (r *reader) expansion(ellipsis, start, end Index) *Expansion {
	e := r.nodes.expansions.NewIn(r.arena)
	e.At = ellipsis
	if r.failed() {
		return e
	}
	r.match[ellipsis] = start
	mentions := &r.nodes.mentionLists
	mark := mentions.mark()
	for i := start; i < end; i++ {
		switch {
		case r.isUnqualified(i) && r.at(i-1) != token.Ellipsis:
			mentions.push(i)
		case r.at(i) == token.Ellipsis && i != ellipsis:
			first, last := r.innerPattern(i)
			for mentions.mark() > mark && mentions.stack[mentions.mark()-1] >= first {
				mentions.stack = mentions.stack[:mentions.mark()-1]
			}
			i = last
		}
	}
	e.Mentions = mentions.take(r.arena, mark)
	return e
}

// innerPattern returns the first and last tokens of what an ellipsis expands.
func (s *scanner) innerPattern(ellipsis Index) (first, last Index) {
	if s.at(ellipsis-1) == token.KwSizeof {
		return ellipsis, s.after(ellipsis+1) - 1
	}
	first = s.match[ellipsis]
	if first == 0 {
		first = s.guessPattern(ellipsis)
	}
	if s.at(first) == token.LParen && s.match[first] > ellipsis {
		return first, s.match[first] // a fold
	}
	return first, ellipsis
}

// guessPattern finds the start of a pattern that has not been parsed, such as one in a lambda's body.
func (s *scanner) guessPattern(ellipsis Index) Index {
	before, next := s.at(ellipsis-1), s.at(ellipsis+1)
	fold := isFoldOperator(next) && (before == token.LParen || before == next && next != token.Greater) ||
		isFoldOperator(before) && next == token.RParen && before != token.Greater && before != token.Shr
	angles := 0
	for i := ellipsis - 1; i > 0; i-- {
		switch s.at(i) {
		case token.RParen, token.RBracket, token.RBrace:
			i = s.match[i]
		case token.LParen, token.LBracket, token.LBrace, token.Semicolon:
			if fold {
				return i
			}
			return i + 1
		case token.Greater:
			angles++
		case token.Shr:
			angles += 2
		case token.Less, token.Comma:
			if angles == 0 && !fold {
				return i + 1
			}
			if s.at(i) == token.Less {
				angles--
			}
		}
	}
	return ellipsis
}
