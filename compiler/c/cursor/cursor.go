package cursor

import (
	"gob/compiler/source"
	"gob/compiler/token"
)

// Next moves to the next token, unless the cursor is at EOF.
func (c *Cursor) Next() {
	at := c.At + 1
	if uint(at) < uint(len(c.Tokens)) {
		c.At, c.Tok = at, c.Tokens[at]
	}
}

// Seek moves to the token with the given index.
func (c *Cursor) Seek(at int) { c.At, c.Tok = at, c.Tokens[at] }

// Peek returns the token n after the current one.
func (c *Cursor) Peek(n int) token.Token { return c.Tokens[min(c.At+n, len(c.Tokens)-1)] }

// Previous returns the position of the token just consumed.
func (c *Cursor) Previous() source.Pos { return c.Tokens[max(c.At-1, 0)].Pos }

// Accept consumes the current token if it is of the given kind, and reports whether it was.
func (c *Cursor) Accept(kind token.Kind) bool {
	if c.Tok.Kind != kind {
		return false
	}
	c.Next()
	return true
}

// AcceptComma is Accept for the commas after which the preprocessor may cut a long initialiser.
func (c *Cursor) AcceptComma() bool {
	if !c.Accept(token.Comma) {
		return false
	}
	if c.Tok.Kind == token.EOF && c.NextChunk() {
		c.Continued = true
	}
	return true
}

// Take consumes the current token and returns its position.
func (c *Cursor) Take() source.Pos {
	pos := c.Tok.Pos
	c.Next()
	return pos
}

// TakeKind is Take, with the token's kind.
func (c *Cursor) TakeKind() (token.Kind, source.Pos) {
	tok := c.Tok
	c.Next()
	return tok.Kind, tok.Pos
}

// Until consumes the closing token if it is next, and reports whether a list goes on.
func (c *Cursor) Until(closing token.Kind) bool {
	if c.Tok.Kind != closing && c.Tok.Kind != token.EOF {
		return true
	}
	c.Expect(closing)
	return false
}

// Expect is Accept, with a syntax error for any other token.
func (c *Cursor) Expect(kind token.Kind) {
	if c.Tok.Kind == kind {
		c.Next()
	} else {
		c.Expected("'" + kind.String() + "'")
	}
}

// EndWithSemicolon ends a statement or declaration. Parsing goes on as if the
// semicolon were there when it is plain that it was forgotten.
func (c *Cursor) EndWithSemicolon(what string) {
	if !c.Accept(token.Semicolon) {
		c.MissingSemicolon(what)
	}
}

// MissingSemicolon is the part of EndWithSemicolon that reports.
func (c *Cursor) MissingSemicolon(what string) {
	_, before := c.env.Positions.Line(c.Previous())
	_, after := c.env.Positions.Line(c.Tok.Pos)
	if c.Tok.Kind == token.RBrace || before != after && c.Tok.Kind.IsName() {
		c.env.Errorf(c.EndOfPrevious(), "expected ';' after %s", what).Replace(c.EndOfPrevious(), "", ";")
	} else {
		c.Expected("';' after " + what)
	}
}

// EndOfPrevious returns the position just after the token last consumed.
func (c *Cursor) EndOfPrevious() source.Pos {
	tok := c.Tokens[max(c.At-1, 0)]
	end := tok.Pos + source.Pos(len(c.env.Names.Spelling(tok)))
	file := c.env.Positions.File(tok.Pos)
	if tok.Pos.InMacro() || file == nil || !file.Contains(end) {
		return tok.Pos
	}
	return end
}

// Identifier consumes an identifier. After a syntax error, the name is zero.
func (c *Cursor) Identifier() (token.Name, source.Pos) {
	tok := c.Tok
	if tok.Kind != token.Ident {
		c.Expected("an identifier")
		return 0, tok.Pos
	}
	c.Next()
	return tok.Name(), tok.Pos
}

// Expected reports a syntax error at the current token.
func (c *Cursor) Expected(what string) {
	spelling := c.env.Names.Spelling(c.Tok)
	switch {
	case c.env.Failed:
	case c.Tok.Kind == token.EOF:
		c.env.Errorf(c.EndOfPrevious(), "expected %s at the end of the file", what)
	case c.Tok.Kind == token.Pragma:
		c.env.Errorf(c.Tok.Pos, "expected %s, found #pragma", what)
	case c.Tok.Kind != token.Other:
		c.env.Errorf(c.Tok.Pos, "expected %s, found '%s'", what, spelling)
	case len(spelling) > 0 && (spelling[0] == '"' || spelling[0] == '\''):
		c.env.Errorf(c.Tok.Pos, "missing terminating %c character", spelling[0])
	default:
		c.env.Errorf(c.Tok.Pos, "stray '%s' in program", spelling)
	}
	c.Fail()
}

// Fail abandons the current statement or declaration.
func (c *Cursor) Fail() {
	if !c.env.Failed {
		c.env.Failed = true
		c.failedAt = c.At
		c.embedded = 0
		c.Seek(len(c.Tokens) - 1)
	}
}

// Recover resumes after the failed construct that began at the token start: past its semicolon or braces, or at
// the brace that closes the list it is in. It counts brackets from start, so that a semicolon inside the construct
// does not end it. If it finds no such place, the failure stands, and the list around this one tries in turn.
func (c *Cursor) Recover(start int) {
	braces, parens := 0, 0
	header := c.Tokens[start].Kind == token.KwFor
	for at := start; at < len(c.Tokens)-1 && !c.env.Reporter.Stopped(); at++ {
		kind := c.Tokens[at].Kind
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
		after := c.Tokens[at+1].Kind
		ends := kind == token.Semicolon && (parens <= 0 || !header) ||
			kind == token.RBrace && after != token.Semicolon && after != token.Comma && after != token.RParen &&
				(after != token.Ident || c.tree.InBody)
		switch {
		case at < c.failedAt:
			continue
		case braces < 0:
			c.Seek(at)
		case braces == 0 && ends && after != token.KwElse:
			c.Seek(at + 1)
		default:
			continue
		}
		c.env.Failed = false
		return
	}
}

// SkipBalanced skips from an opening bracket to just past its partner.
func (c *Cursor) SkipBalanced() {
	for depth := 0; ; {
		switch c.Tok.Kind {
		case token.LParen, token.LBracket, token.LBrace:
			depth++
		case token.RParen, token.RBracket, token.RBrace:
			depth--
		case token.Comma:
			c.AcceptComma()
			if depth <= 0 {
				return
			}
			continue
		case token.EOF:
			c.Expected("a closing bracket")
			return
		}
		c.Next()
		if depth <= 0 {
			return
		}
	}
}

// TakeEmbedded consumes up to most of the numbers that an Embed token stands
// for. If any are left, the cursor is then at the comma before them.
func (c *Cursor) TakeEmbedded(most int64) []byte {
	rest := c.env.Names.Embedded(c.Tok)[c.embedded:]
	if int64(len(rest)) <= most {
		c.embedded = 0
		c.Next()
		return rest
	}
	c.embedded += most
	c.At = c.At - 1
	c.Tok = token.Token{Kind: token.Comma, Pos: c.Tok.Pos}
	return rest[:most]
}

// AcceptExtensions consumes any __extension__, which holds until the caller restores Env.Excused.
func (c *Cursor) AcceptExtensions() {
	for c.Accept(token.KwExtension) {
		c.env.Excused = true
	}
}
