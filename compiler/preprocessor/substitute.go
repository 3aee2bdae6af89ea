package preprocessor

import (
	"slices"

	"gob/compiler/source"
	"gob/compiler/token"
)

// substitution builds the replacement of one invocation.
type substitution struct {
	*Unit
	macro        *macro
	name         token.Token
	call         *invocation
	placemarkers bool
}

func (s *substitution) replacement(dst []token.Token) []token.Token {
	if s.macro.plain && !s.isTracing() {
		dst = append(dst, s.macro.body...)
		pos := s.name.Pos.Expanded()
		for i := range dst {
			dst[i].Pos = pos
		}
		return dst
	}
	dst = s.substitute(dst, s.macro.body)
	if s.placemarkers {
		dst = removePlacemarkers(dst)
	}
	return dst
}

func (u *Unit) isTracing() bool { return u.options.Trace || u.TraceSource && len(u.frames) == 1 }

// position returns the position for what a token of the body becomes.
func (s *substitution) position(t token.Token) source.Pos {
	if !s.isTracing() {
		return s.name.Pos.Expanded()
	}
	return s.tracedPosition(t)
}

func (s *substitution) tracedPosition(t token.Token) source.Pos {
	return s.Positions.Trace(source.Expansion{Macro: s.Names.Text(s.name.Name()), Spelled: t.Pos, Invoked: s.name.Pos})
}

// substitute appends body with its parameters replaced and its # and ## applied (C17 6.10.3.1 to 6.10.3.3).
// Each operand leaves at least a placemarker, so that ## always finds a token on either side.
func (s *substitution) substitute(dst, body []token.Token) []token.Token {
	pasting := false
	traced, invokedAt := s.isTracing(), s.name.Pos.Expanded()
	for i := 0; i < len(body); i++ {
		t, start := body[i], len(dst)
		isOperand := pasting || t.Flags&(token.PasteLeft|token.Stringify) != 0
		if !isOperand && !traced && t.Kind != token.Param && t.Kind != token.VAOpt {
			t.Pos = invokedAt // most of a body is only copied
			dst = append(dst, t)
			continue
		}
		switch t.Kind {
		case token.Param:
			index := int(t.Value)
			if !isOperand {
				dst = append(dst, s.call.expandedArgument(index)...)
			} else {
				dst = append(dst, s.call.rawArgument(index)...)
			}
			if pasting && s.macro.variadic && index == len(s.macro.params)-1 &&
				body[i-1].Kind == token.Comma && t.Flags&token.Stringify == 0 {
				// GNU's ", ## __VA_ARGS__" pastes nothing, and drops the comma if there is no argument.
				if s.call.omitted {
					dst[start-1].Kind = token.Placemarker
					s.placemarkers = true
				}
				pasting = t.Flags&token.PasteLeft != 0
				continue
			}
			if len(dst) > maxExpansionTokens {
				s.tooLarge(s.name.Pos)
			}
		case token.VAOpt:
			contents := body[i+1 : i+1+int(t.Value)]
			i += len(contents)
			if len(s.call.expandedArgument(len(s.macro.params)-1)) > 0 {
				dst = s.substitute(dst, contents)
			}
		default:
			dst = append(dst, token.Token{
				Kind: t.Kind, Flags: t.Flags &^ token.PasteLeft, Value: t.Value, Pos: s.position(t),
			})
		}
		if t.Flags&token.Stringify != 0 {
			dst = append(dst[:start], s.stringify(removePlacemarkers(dst[start:]), s.position(t)))
		} else if len(dst) == start {
			dst = append(dst, token.Token{Kind: token.Placemarker})
			s.placemarkers = true
		}
		dst[start].Flags = dst[start].Flags&^token.SpaceBefore | t.Flags&token.SpaceBefore
		if pasting && s.paste(&dst[start-1], dst[start], t) {
			dst = slices.Delete(dst, start, start+1)
		}
		pasting = t.Flags&token.PasteLeft != 0
	}
	return dst
}

// removePlacemarkers hands the space before each one on to the next token.
func removePlacemarkers(toks []token.Token) []token.Token {
	kept := toks[:0]
	var space token.Flags
	for _, t := range toks {
		if t.Kind == token.Placemarker {
			space |= t.Flags & token.SpaceBefore
			continue
		}
		t.Flags |= space
		kept, space = append(kept, t), 0
	}
	return kept
}

// paste joins right onto left, and returns false if they must stay two tokens.
func (s *substitution) paste(left *token.Token, right, operand token.Token) bool {
	space := left.Flags & token.SpaceBefore
	switch {
	case right.Kind == token.Placemarker:
		return true
	case left.Kind != token.Placemarker:
		s.landmarks.addSpelled(s.Unit, left.Flags|right.Flags, s.name.Pos)
		s.spelling = s.Names.AppendSpelling(s.Names.AppendSpelling(s.spelling[:0], *left), right)
		s.spend(len(s.spelling)*byteCost, s.name.Pos)
		joined, ok := s.scratch.Single(s.mode.rules, s.spelling)
		s.macros.cover(s.Names.NumNames())
		if !ok {
			if s.options.Dialect.Language != token.Assembly {
				s.errorf(s.position(operand), "pasting '%s' and '%s' does not give a valid preprocessing token",
					s.Names.Spelling(*left), s.Names.Spelling(right))
			}
			return false
		}
		s.session.noteSynthesized(joined)
		s.summariser.notePasted(joined)
		right, right.Pos = joined, s.position(operand)
	}
	*left = right
	left.Flags = left.Flags&^token.SpaceBefore | space
	return true
}

// byteCost is the work charged for each byte of a new spelling, which is kept for the whole build.
const byteCost = 2

func (s *substitution) stringify(toks []token.Token, pos source.Pos) token.Token {
	text := append(s.spelling[:0], '"')
	for i, t := range toks {
		s.landmarks.addSpelled(s.Unit, t.Flags, s.name.Pos)
		if i > 0 && t.Flags&token.SpaceBefore != 0 {
			text = append(text, ' ')
		}
		if t.Kind == token.String || t.Kind == token.Char {
			text = appendEscaped(text, s.Names.Spelling(t))
		} else {
			text = s.Names.AppendSpelling(text, t)
		}
		if len(text) > maxExpansionWork/byteCost {
			s.tooLarge(pos)
		}
	}
	s.spelling = append(text, '"')
	s.spend(len(text)*byteCost, pos)
	result, ok := s.scratch.Single(s.mode.rules, s.spelling)
	if !ok || result.Kind != token.String {
		s.errorf(pos, "'#' does not give a valid string literal here")
		result = s.stringToken("")
	}
	result.Pos = pos
	return result
}

// appendEscaped appends text as it is written between double quotes.
func appendEscaped(dst []byte, text string) []byte {
	for i := range len(text) {
		c := text[i]
		switch c {
		case '"', '\\':
			dst = append(dst, '\\', c)
		case '\n':
			dst = append(dst, `\n`...)
		default:
			dst = append(dst, c)
		}
	}
	return dst
}

func (u *Unit) stringToken(text string) token.Token {
	u.spelling = append(appendEscaped(append(u.spelling[:0], '"'), text), '"')
	return token.Token{Kind: token.String, Value: u.Names.Literal(u.spelling)}
}
