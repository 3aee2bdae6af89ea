// Package cursor moves through the tokens of a C unit, reports syntax errors and
// recovers from them, and bounds how deeply the text may nest.
//
// A syntax error moves the cursor to the EOF of its chunk and silences reports.
// Every loop ends there, so the parser unwinds by itself, closing its scopes, up to
// the nearest list of statements, members or declarations, which calls Recover.
package cursor

import (
	"gob/compiler/sema"
	"gob/compiler/sema/tree"
	"gob/compiler/token"
)

// Source gives a unit's tokens in chunks, each ending in EOF, and then nil. A chunk holds whole declarations,
// except that one may end after a comma, outside all parentheses, in an initialiser at file scope.
type Source interface {
	Next() []token.Token
}

// Place is a place in a run of tokens that ends with EOF.
type Place struct {
	Tok      token.Token // Tokens[At]
	Tokens   []token.Token
	At       int
	failedAt int
	embedded int64 // how many numbers of an Embed token have been read
}

// Start returns the place of the first of tokens.
func Start(tokens []token.Token) Place { return Place{Tok: tokens[0], Tokens: tokens} }

// Cursor is a parser's place in a unit.
type Cursor struct {
	Place
	// Continued says that the declaration at file scope began in an earlier chunk.
	Continued bool
	// Nesting counts the constructs that Nest has entered.
	Nesting int
	// Passed counts the tokens of the chunks before this one.
	Passed int

	env       *sema.Env
	tree      *tree.Builder
	source    Source
	onChunk   func()
	chain     int
	spentText int
}

// New returns a Cursor that calls onChunk whenever it has taken new tokens from its source.
func New(tb *tree.Builder, onChunk func()) *Cursor {
	c := &Cursor{env: &tb.Env, tree: tb, onChunk: onChunk}
	tb.Abandon = c.Fail
	return c
}

// Begin starts a unit. With nil, it lets go of the last one.
func (c *Cursor) Begin(source Source) {
	*c = Cursor{env: c.env, tree: c.tree, onChunk: c.onChunk, source: source}
}

// NextChunk moves to the next chunk, if there is one.
func (c *Cursor) NextChunk() bool {
	chunk := c.source.Next()
	if chunk == nil {
		return false
	}
	c.onChunk()
	c.Passed += max(len(c.Tokens)-1, 0)
	c.Place = Start(chunk)
	c.env.Failed = false
	return true
}

// BeginDeclaration starts something at file scope.
func (c *Cursor) BeginDeclaration() {
	c.chain = 0
	c.Continued = false
}
