package syntax

import (
	"fmt"
	"strings"

	"gob/compiler/cxx/journal"
	"gob/compiler/token"
	"gob/internal/slab"
)

// Pragma is a pragma that the preprocessor passed on.
type Pragma struct {
	At     Index         // the token that follows it
	Tokens []token.Token // those after the word "pragma"
}

// Parser holds a unit's tokens, and parses pieces of them. Its methods may be called from within a Scope's.
type Parser struct {
	Tokens  []token.Token // a dummy at 0, and EOF at the end
	Keys    Keys
	Pragmas []Pragma
	// Elaborated lists what follows "struct" or "union" in template arguments and parameters. It may be the first
	// declaration of a class, which no outline reports ([basic.scope.pdecl]).
	Elaborated []Index
	// Doubts counts the declarations that had to be parsed to be outlined.
	Doubts int
	// Stretches are set by Spread, and Journal is then told of each piece that is parsed.
	Stretches []Stretch
	Journal   *journal.Journal

	scanner
	dialect  token.Dialect
	idle     []*reader
	outlines slab.Slab[Outline]
	declared lists[Declared]
}

// NewParser takes over the preprocessor's whole output, with or without its EOF, and matches the brackets.
// If they do not balance it panics with an *Error, whose Token says where.
// Its trees, and what is made of them, are in arena, which may be nil.
func NewParser(tokens []token.Token, names *token.Table, dialect token.Dialect, arena *slab.Arena) *Parser {
	p := &Parser{scanner: scanner{names: names, words: internWords(names), arena: arena}, dialect: dialect}
	for op := OpPlus; op < NumOperators; op++ {
		p.Keys.Operators[op] = names.Intern(operatorName(op))
	}
	p.Keys.Conversion = names.Intern("operator type")
	p.Keys.Constructor = names.Intern("<constructor>")
	p.Keys.Destructor = names.Intern("<destructor>")
	p.Keys.DeductionGuide = names.Intern("<deduction guide>")
	p.load(tokens)
	p.toks, p.eof = p.Tokens, Index(len(p.Tokens)-1)
	return p
}

// Arena returns the one that NewParser was given.
func (p *Parser) Arena() *slab.Arena { return p.arena }

// Match returns the bracket that pairs with the one at i, which must be a bracket.
func (p *Parser) Match(i Index) Index { return p.match[i] }

// LiteralKey returns the lookup key of the literal operator for a suffix.
func (p *Parser) LiteralKey(suffix token.Name) token.Name {
	return p.names.Intern(`operator""` + p.names.Text(suffix))
}

// Text spells the tokens from first up to end on one line, for a message.
func (p *Parser) Text(first, end Index) string {
	var text strings.Builder
	for i := first; i < end; i++ {
		tok := p.Tokens[i]
		if i > first && (tok.Flags&token.SpaceBefore != 0 || tok.Kind.IsName() && p.Tokens[i-1].Kind.IsName()) {
			text.WriteByte(' ')
		}
		text.WriteString(p.names.Spelling(tok))
	}
	return text.String()
}

func (p *Parser) errorAt(at Index, format string, args ...any) *Error {
	return &Error{At: at, Token: p.Tokens[at], Message: fmt.Sprintf(format, args...)}
}

// Error returns the message.
func (e *Error) Error() string { return e.Message }
