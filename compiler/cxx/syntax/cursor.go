package syntax

import "gob/compiler/token"

// MaxDepth bounds the nesting of expressions, declarators, template arguments and unbraced statements.
const MaxDepth = 1024

// place is a position among the tokens. Its kind differs from the token's once a > has been split off its front.
type place struct {
	pos  Index
	kind token.Kind
}

// fault is a syntax error whose message has not been built, since most are only the end of a tentative parse.
type fault struct {
	at       Index // zero if there is none
	text     string
	expected token.Kind // unless there is text
	form     faultForm
}

type faultForm uint8

const (
	plainFault    faultForm = iota // text is the message
	expectedFault                  // text or expected is what is missing
	tokenFault                     // text is a format for the token's spelling
)

// context is what brackets shield their contents from.
type context struct {
	inAngles bool // > ends an expression
	inWidth  bool // { may be a bit-field's initialiser
	doubtful bool // this may turn out to be an expression, so a parameter's type must be known to be one
}

// cursor moves through the tokens. After a fault it stands at EOF, so that every loop ends and every caller
// returns without checking. rewind forgets the fault.
type cursor struct {
	scanner
	place
	context
	parser *Parser
	fault  fault
	depth  int
	// Tentative parses may read the tokens from start to reached only so many times over.
	start, reached Index
	steps          int
}

func (c *cursor) seek(i Index) {
	if !c.failed() {
		c.pos = min(i, c.eof)
		c.kind = c.toks[c.pos].Kind
	}
}

// advance passes one token, and returns its index.
func (c *cursor) advance() Index {
	at := c.pos
	c.steps++
	c.pos = min(at+1, c.eof)
	c.kind = c.toks[c.pos].Kind
	return at
}

func (c *cursor) peek(n Index) token.Kind { return c.at(c.pos + n) }

func (c *cursor) accept(kind token.Kind) bool {
	if c.kind != kind {
		return false
	}
	c.advance()
	return true
}

func (c *cursor) expect(kind token.Kind) Index {
	if c.kind != kind {
		c.stop(fault{at: c.pos, expected: kind, form: expectedFault})
	}
	return c.advance()
}

func (c *cursor) identifier() token.Name { return c.toks[c.expect(token.Ident)].Name() }

// skipGroup passes a bracketed group, and returns its opening bracket and what follows it.
func (c *cursor) skipGroup(opener token.Kind) (open, end Index) {
	open = c.expect(opener)
	if c.failed() {
		return open, open
	}
	c.seek(c.match[open] + 1)
	return open, c.pos
}

// open enters a bracket, and returns the context for close to restore.
func (c *cursor) open(opener token.Kind) context {
	outer := c.context
	c.context = context{}
	c.expect(opener)
	return outer
}

func (c *cursor) close(closer token.Kind, outer context) {
	c.context = outer
	c.expect(closer)
}

// openAngle enters template arguments or parameters.
func (c *cursor) openAngle() context {
	outer := c.open(token.Less)
	c.inAngles = true
	return outer
}

func (c *cursor) atClosingAngle() bool {
	return c.kind == token.Greater || c.kind == token.Shr || c.kind == token.GreaterEq || c.kind == token.ShrAssign
}

// closeAngle takes one >, which may be the front of a longer token ([temp.names]).
func (c *cursor) closeAngle(outer context) {
	c.context = outer
	switch c.kind {
	case token.Shr:
		c.kind = token.Greater
	case token.GreaterEq:
		c.kind = token.Assign
	case token.ShrAssign:
		c.kind = token.GreaterEq
	default:
		c.expect(token.Greater)
	}
}

func (c *cursor) isSplit() bool { return c.kind != c.toks[c.pos].Kind }

// end returns the index after the last token of which any part has been read.
func (c *cursor) end() Index {
	if c.isSplit() {
		return c.pos + 1
	}
	return c.pos
}

func (c *cursor) failed() bool { return c.fault.at != 0 }

func (c *cursor) stop(f fault) {
	if !c.failed() {
		c.fault = f
		c.place = place{pos: c.eof}
	}
}

func (c *cursor) fail(at Index, message string) { c.stop(fault{at: at, text: message}) }

// failOn fails with a message that quotes the token.
func (c *cursor) failOn(at Index, format string) {
	c.stop(fault{at: at, text: format, form: tokenFault})
}

func (c *cursor) expected(what string) { c.stop(fault{at: c.pos, text: what, form: expectedFault}) }

// rewind abandons a tentative parse that began at to.
func (c *cursor) rewind(to place) {
	const rereadings, allowance = 64, 1 << 20
	if to.kind == token.EOF {
		return // the fault, if any, is an older one
	}
	if c.failed() {
		c.reached = max(c.reached, c.fault.at)
	} else {
		c.reached = max(c.reached, c.pos)
	}
	if c.steps > allowance+rereadings*int(c.reached-c.start) {
		panic(c.parser.errorAt(to.pos, "too many nested constructs here could be either a type or an expression"))
	}
	c.place, c.fault = to, fault{}
}

func (c *cursor) descend() {
	c.depth++
	if c.depth > MaxDepth {
		panic(c.parser.tooDeep(c.pos))
	}
}

func (c *cursor) ascend() { c.depth-- }

func (p *Parser) tooDeep(at Index) *Error {
	return p.errorAt(at, "this is nested more than %d levels deep", MaxDepth)
}

// report builds the error for a fault.
func (p *Parser) report(f fault) *Error {
	tok := p.Tokens[f.at]
	spelling := p.names.Spelling(tok)
	switch {
	case f.form == plainFault:
		return p.errorAt(f.at, "%s", f.text)
	case f.form == tokenFault:
		return p.errorAt(f.at, f.text, spelling)
	case tok.Kind == token.Other || tok.Kind == token.Hash || tok.Kind == token.HashHash:
		return p.errorAt(f.at, "stray '%s' in program", spelling)
	case tok.Kind == token.Embed:
		return p.errorAt(f.at, "#embed is not supported in C++")
	}
	what := f.text
	if f.expected == token.Ident {
		what = "an identifier"
	} else if what == "" {
		what = "'" + f.expected.String() + "'"
	}
	switch tok.Kind {
	case token.EOF:
		return p.errorAt(f.at, "expected %s at end of input", what)
	case token.String, token.Char:
		return p.errorAt(f.at, "expected %s before %s", what, tok.Kind)
	}
	return p.errorAt(f.at, "expected %s before '%s'", what, spelling)
}
