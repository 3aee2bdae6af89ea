package syntax

import "gob/compiler/token"

// labelEnd returns what follows the label at i, or zero if none is there.
func (s *scanner) labelEnd(i Index) Index {
	i = s.skipAttributes(i)
	switch s.at(i) {
	case token.Ident, token.KwDefault:
		if s.at(i+1) == token.Colon {
			return i + 2
		}
	case token.KwCase:
		i = s.freeColon(i)
		if s.at(i) == token.Colon {
			i++
		}
		return i
	}
	return 0
}

// freeColon returns the first colon that belongs to no conditional, or else the end of the statement or group.
func (s *scanner) freeColon(i Index) Index {
	conditions := 0
	for ; !is(s.at(i), groupEnd); i = s.after(i) {
		switch s.at(i) {
		case token.Question:
			conditions++
		case token.Colon:
			if conditions == 0 {
				return i
			}
			conditions--
		}
	}
	return i
}

// skipIf passes the group at i, if it has that opening bracket.
func (s *scanner) skipIf(i Index, opener token.Kind) Index {
	if s.at(i) == opener {
		return s.match[i] + 1
	}
	return i
}

// handlersEnd passes any handlers at i.
func (s *scanner) handlersEnd(i Index) Index {
	for s.at(i) == token.KwCatch {
		i = s.skipIf(s.skipIf(i+1, token.LParen), token.LBrace)
	}
	return i
}

// statementEnd returns what follows the statement at i and its labels. What is malformed is left for the
// statement's own parse to report.
func (c *cursor) statementEnd(i Index) Index {
	for {
		label := c.labelEnd(i)
		if label != 0 {
			i = label
			continue
		}
		i = c.skipAttributes(i)
		switch c.at(i) {
		case token.LBrace:
			return c.match[i] + 1
		case token.KwTry:
			return c.handlersEnd(c.skipIf(i+1, token.LBrace))
		case token.KwWhile, token.KwFor, token.KwSwitch:
			i = c.skipIf(i+1, token.LParen)
			continue
		case token.KwIf:
			i++
			for c.at(i) == token.KwConstexpr || c.at(i) == token.KwConsteval || c.at(i) == token.Not {
				i++
			}
			i = c.substatementEnd(c.skipIf(i, token.LParen))
			if c.at(i) != token.KwElse {
				return i
			}
			i++
			continue
		case token.KwDo:
			i = c.substatementEnd(i + 1)
		}
		i = c.find(i, token.Semicolon)
		if c.at(i) == token.Semicolon {
			i++
		}
		return i
	}
}

func (c *cursor) substatementEnd(i Index) Index {
	c.descend()
	i = c.statementEnd(i)
	c.ascend()
	return i
}
