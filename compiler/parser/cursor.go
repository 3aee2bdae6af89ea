package parser

import (
	"gob/compiler/ctype"
	"gob/compiler/diag"
	"gob/compiler/source"
	"gob/compiler/token"
)

// cursor is a place in a run of tokens that ends with EOF.
//
// A syntax error moves the cursor to the EOF and silences reports. Every loop
// ends there, so the parser unwinds by itself, closing its scopes, up to the
// nearest list of statements, members or declarations, which calls recover.
type cursor struct {
	tok      token.Token // toks[at]
	toks     []token.Token
	at       int
	failed   bool
	failedAt int
	embedded int64 // how many numbers of an Embed token have been read
}

func (c *cursor) next() {
	if at := c.at + 1; uint(at) < uint(len(c.toks)) {
		c.at, c.tok = at, c.toks[at]
	}
}

func (c *cursor) seek(at int) { c.at, c.tok = at, c.toks[at] }

// peek returns the token n after the current one.
func (c *cursor) peek(n int) token.Token { return c.toks[min(c.at+n, len(c.toks)-1)] }

// previous returns the position of the token just consumed.
func (c *cursor) previous() source.Pos { return c.toks[max(c.at-1, 0)].Pos }

func (c *cursor) accept(kind token.Kind) bool {
	if c.tok.Kind != kind {
		return false
	}
	c.next()
	return true
}

// acceptComma is accept for the commas after which the preprocessor may cut a long initialiser.
func (p *Parser) acceptComma() bool {
	if !p.accept(token.Comma) {
		return false
	}
	if p.tok.Kind == token.EOF && p.nextChunk() {
		p.continued = true
	}
	return true
}

// take consumes the current token and returns its position.
func (c *cursor) take() source.Pos {
	pos := c.tok.Pos
	c.next()
	return pos
}

// takeKind is take, with the token's kind.
func (c *cursor) takeKind() (token.Kind, source.Pos) {
	tok := c.tok
	c.next()
	return tok.Kind, tok.Pos
}

// until consumes the closing token if it is next, and reports whether a list goes on.
func (p *Parser) until(closing token.Kind) bool {
	if p.tok.Kind != closing && p.tok.Kind != token.EOF {
		return true
	}
	p.expect(closing)
	return false
}

func (p *Parser) expect(kind token.Kind) {
	if p.tok.Kind == kind {
		p.next()
	} else {
		p.expected("'" + kind.String() + "'")
	}
}

// endWithSemicolon ends a statement or declaration. Parsing goes on as if the
// semicolon were there when it is plain that it was forgotten.
func (p *Parser) endWithSemicolon(what string) {
	if !p.accept(token.Semicolon) {
		p.missingSemicolon(what)
	}
}

func (p *Parser) missingSemicolon(what string) {
	_, before := p.in.Positions.Line(p.previous())
	_, after := p.in.Positions.Line(p.tok.Pos)
	if p.tok.Kind == token.RBrace || before != after && p.tok.Kind.IsName() {
		p.errorf(p.endOfPrevious(), "expected ';' after %s", what)
	} else {
		p.expected("';' after " + what)
	}
}

// endOfPrevious returns the position just after the token last consumed.
func (p *Parser) endOfPrevious() source.Pos {
	tok := p.toks[max(p.at-1, 0)]
	end := tok.Pos + source.Pos(len(p.names.Spelling(tok)))
	if file := p.in.Positions.File(tok.Pos); tok.Pos.InMacro() || file == nil || !file.Contains(end) {
		return tok.Pos
	}
	return end
}

func (p *Parser) identifier() (token.Name, source.Pos) {
	tok := p.tok
	if tok.Kind != token.Ident {
		p.expected("an identifier")
		return 0, tok.Pos
	}
	p.next()
	return tok.Name(), tok.Pos
}

// expected reports a syntax error at the current token.
func (p *Parser) expected(what string) {
	switch spelling := p.names.Spelling(p.tok); {
	case p.failed:
	case p.tok.Kind == token.EOF:
		p.errorf(p.endOfPrevious(), "expected %s at the end of the file", what)
	case p.tok.Kind == token.Pragma:
		p.errorf(p.tok.Pos, "expected %s, found #pragma", what)
	case p.tok.Kind != token.Other:
		p.errorf(p.tok.Pos, "expected %s, found '%s'", what, spelling)
	case len(spelling) > 0 && (spelling[0] == '"' || spelling[0] == '\''):
		p.errorf(p.tok.Pos, "missing terminating %c character", spelling[0])
	default:
		p.errorf(p.tok.Pos, "stray '%s' in program", spelling)
	}
	p.fail()
}

// fail abandons the current statement or declaration.
func (p *Parser) fail() {
	if !p.failed {
		p.failed, p.failedAt, p.embedded = true, p.at, 0
		p.seek(len(p.toks) - 1)
	}
}

// recover resumes after the failed construct that began at start: past its
// semicolon or braces, or at the brace that closes the list it is in.
func (p *Parser) recover(start int) {
	braces, parens := 0, 0
	header := p.toks[start].Kind == token.KwFor
	for at := start; at < len(p.toks)-1 && !p.in.Reporter.Stopped(); at++ {
		kind := p.toks[at].Kind
		switch kind {
		case token.LBrace:
			braces++
		case token.RBrace:
			braces--
		case token.LParen:
			parens++
		case token.RParen:
			parens--
		}
		after := p.toks[at+1].Kind
		ends := kind == token.Semicolon && (parens <= 0 || !header) ||
			kind == token.RBrace && after != token.Semicolon && after != token.Comma && after != token.RParen &&
				(after != token.Ident || p.inBody)
		switch {
		case at < p.failedAt:
			continue
		case braces < 0:
			p.seek(at)
		case braces == 0 && ends && after != token.KwElse:
			p.seek(at + 1)
		default:
			continue
		}
		p.failed = false
		return
	}
}

// skipBalanced skips from an opening bracket to just past its partner.
func (p *Parser) skipBalanced() {
	for depth := 0; ; {
		switch p.tok.Kind {
		case token.LParen, token.LBracket, token.LBrace:
			depth++
		case token.RParen, token.RBracket, token.RBrace:
			depth--
		case token.Comma:
			if p.acceptComma(); depth <= 0 {
				return
			}
			continue
		case token.EOF:
			p.expected("a closing bracket")
			return
		}
		if p.next(); depth <= 0 {
			return
		}
	}
}

func (p *Parser) errorf(pos source.Pos, format string, args ...any) *diag.Report {
	if p.failed || p.noErrors {
		return nil
	}
	return p.in.Reporter.Errorf(pos, format, args...)
}

func (p *Parser) warnf(w diag.Warning, pos source.Pos, format string, args ...any) *diag.Report {
	if p.failed || !p.wants(w) {
		return nil
	}
	p.cannotDefer()
	return p.in.Reporter.Warnf(w, pos, format, args...)
}

// wants reports whether the check for w is worth making.
func (p *Parser) wants(w diag.Warning) bool {
	if p.noWarnings {
		return false
	}
	enabled := p.in.Reporter.Enabled(w)
	if p.recording && !enabled {
		p.draft.skipped[w/64] |= 1 << (w % 64)
	}
	return enabled
}

// spell returns the text of a name.
func (p *Parser) spell(name token.Name) string { return p.names.Text(name) }

// quotedType prints as a type in quotes, with its meaning if typedefs hide that.
// It does the work only if the message is shown.
type quotedType struct {
	p *Parser
	t ctype.Type
}

func (p *Parser) quote(t ctype.Type) quotedType { return quotedType{p, t} }

func (q quotedType) String() string {
	printer := ctype.Printer{Types: &q.p.types, Names: q.p.names}
	written := printer.String(q.t)
	printer.Expand = true
	if meant := printer.String(q.t); meant != written && meant[len(meant)-1] != ')' {
		return "'" + written + "' (aka '" + meant + "')"
	}
	return "'" + written + "'"
}
