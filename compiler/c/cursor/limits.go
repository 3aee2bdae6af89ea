package cursor

import "gob/compiler/token"

// These limits bound the stack that walks of a tree take. docs/language.md lists them.
const (
	MaxNesting = 10000   // of expressions, statements, declarators and initialisers
	maxChain   = 250000  // operators or else-ifs, each of which holds all the others
	maxNodes   = 1 << 23 // in one function's tree
)

// Nest enters a construct that may hold another like it.
func (c *Cursor) Nest() {
	c.Nesting++
	if c.Nesting > MaxNesting {
		c.TooDeep()
	}
}

// Unnest leaves what Nest entered.
func (c *Cursor) Unnest() { c.Nesting-- }

// TooDeep ends the unit with the error for MaxNesting.
func (c *Cursor) TooDeep() {
	c.env.Exceed(c.Tok.Pos, "nested too deeply: the limit is %d levels", MaxNesting)
}

// BeginChain starts a run of operators that make a tree taller without nesting in the text.
func (c *Cursor) BeginChain() (outer int) {
	outer, c.chain = c.chain, 0
	return outer
}

// Lengthen adds to the current chain.
func (c *Cursor) Lengthen(links int) {
	c.chain += links
	if c.chain > maxChain {
		c.env.Exceed(c.Tok.Pos, "a chain of operators or of 'else if' is limited to %d", maxChain)
	}
}

// EndChain takes what BeginChain returned. It also bounds the size of the function.
func (c *Cursor) EndChain(outer int) {
	c.chain = max(c.chain, outer)
	if len(c.tree.Func.Nodes) > maxNodes {
		c.tooLarge()
	}
}

//go:noinline
func (c *Cursor) tooLarge() {
	c.env.Exceed(c.Tok.Pos, "a function is limited to %d operators and operands", maxNodes)
}

// spendText reports whether macros may give one more string literal.
func (c *Cursor) spendText(literal token.Token) bool {
	c.spentText += len(c.env.Names.Spelling(literal))
	if c.spentText > token.MaxRepeatedText {
		c.env.Exceed(literal.Pos, token.TooMuchText, token.MaxRepeatedText>>20)
	}
	return !c.env.Failed
}
