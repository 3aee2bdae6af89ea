package syntax

import (
	"slices"

	"gob/compiler/token"
	"gob/internal/slab"
)

// load arranges the tokens as Parser.Tokens describes, and matches their brackets.
func (p *Parser) load(tokens []token.Token) {
	tokens = append(tokens, token.Token{})
	match := slab.Buffer[Index](p.arena, len(tokens)+1)
	p.Tokens, p.match = tokens, match
	// Each token moves up one place to make room for the dummy, so one is always held back.
	held := token.Token{Kind: token.Semicolon}
	var kept, open Index // unclosed brackets form a stack, linked through match
	for i := 0; i < len(tokens); i++ {
		tok := tokens[i]
		if tok.Kind < token.LParen {
			switch tok.Kind {
			case token.Pragma:
				end := i + 1
				for tokens[end].Kind != token.PragmaEnd && tokens[end].Kind != token.EOF {
					end++
				}
				p.Pragmas = append(p.Pragmas, Pragma{At: kept + 1, Tokens: slices.Clone(tokens[i+1 : end])})
				i = end
				continue
			case token.EOF:
				continue
			}
		}
		tokens[kept] = held
		held = tok
		kept++
		if tok.Kind-token.LParen > token.RBracket-token.LParen {
			if (tok.Kind == token.KwStruct || tok.Kind == token.KwUnion) && isWithinList(tokens[kept-1].Kind) {
				p.Elaborated = append(p.Elaborated, kept+1)
			}
			continue
		}
		if isOpening(tok.Kind) {
			match[kept] = open
			open = kept
			continue
		}
		if open == 0 || tokens[open].Kind+1 != tok.Kind {
			tokens[kept] = tok
			panic(p.unbalanced(open, kept))
		}
		outer := match[open]
		match[open], match[kept] = kept, open
		open = outer
	}
	p.Tokens = append(tokens[:kept], held, token.Token{Pos: held.Pos})
	if open != 0 {
		panic(p.errorAt(open, "this '%s' is never closed", p.Tokens[open].Kind))
	}
}

// isWithinList reports whether a token may come just before a template argument's or a parameter's type.
func isWithinList(k token.Kind) bool {
	return k == token.Less || k == token.LParen || k == token.Comma || k == token.KwConst
}

func (p *Parser) unbalanced(open, closer Index) *Error {
	kind := p.Tokens[closer].Kind
	if open == 0 {
		return p.errorAt(closer, "this '%s' closes nothing", kind)
	}
	opener := p.Tokens[open].Kind
	if opener == token.LBrace {
		return p.errorAt(closer, "this '%s' has no '%s' to close", kind, kind-1)
	}
	// The bracket was most likely meant to close before the statement's end.
	return p.errorAt(open, "this '%s' is not closed before the next '%s'", opener, kind)
}

func isOpening(k token.Kind) bool {
	return k == token.LParen || k == token.LBrace || k == token.LBracket
}
