package cursor

import (
	"gob/compiler/diag"
	"gob/compiler/token"
)

// LiteralReporter is where faults in a literal go: nowhere, the second time it is read.
func (c *Cursor) LiteralReporter() *diag.Reporter {
	if c.env.NoWarnings {
		return diag.NewReporter(c.env.Positions, diag.Options{Silent: true})
	}
	if c.env.Recording {
		// Another unit may want the warnings that decoding gives.
		c.env.Wants(diag.Pedantic)
		c.env.Wants(diag.UnknownEscape)
		c.env.Wants(diag.Trigraphs)
	}
	return c.env.Reporter
}

// AdjacentStrings consumes a run of string literals, and appends their joined value to dst (6.4.5p5).
func (c *Cursor) AdjacentStrings(dst []byte) ([]byte, token.Encoding) {
	start := c.At
	for ; c.Tok.Kind == token.String; c.Next() {
		if c.Tok.Pos.InMacro() && !c.spendText(c.Tok) {
			return dst, token.Plain
		}
	}
	return c.env.Names.AppendString(dst, c.Tokens[start:c.At], c.env.Options.LiteralRules(), c.LiteralReporter())
}

// PlainString parses a string literal that is not an expression.
func (c *Cursor) PlainString() string {
	pos := c.Tok.Pos
	if c.Tok.Kind != token.String {
		c.Expected("a string literal")
		return ""
	}
	text, encoding := c.AdjacentStrings(c.tree.TextRoom())
	if encoding.Size() != 1 {
		c.env.Errorf(pos, "a wide string is not allowed here")
	}
	return string(text)
}
