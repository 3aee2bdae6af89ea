package parser

import (
	"gob/compiler/ctype"
	"gob/compiler/source"
	"gob/compiler/token"
)

// These limits bound the stack that walks of a tree take, and the time and
// memory that a short text can ask for. docs/language.md lists them.
const (
	maxNesting     = 10000   // of expressions, statements, declarators and initialisers
	maxChain       = 250000  // operators or else-ifs, each of which holds all the others
	maxNodes       = 1 << 23 // in one function's tree
	maxInitialized = 1 << 30 // bytes that a unit's static initialisers write, or skip over
	maxCopies      = 1 << 21 // values that a unit's initialisers repeat one by one
	maxSuggestions = 100     // searches for a similar name, each of which reads every name
)

// spending is what a unit has used of the limits that hold for the whole of it.
type spending struct {
	initialized, copies int64
	text                int
	suggestions         int
}

// exceed ends the unit with an error.
func (p *Parser) exceed(pos source.Pos, format string, limit int) {
	if !p.failed {
		p.in.Reporter.Fatalf(pos, format, limit)
		p.fail()
	}
}

// nest enters a construct that may hold another like it; unnest leaves it.
func (p *Parser) nest() {
	if p.nesting++; p.nesting > maxNesting {
		p.tooDeep()
	}
}

func (p *Parser) unnest() { p.nesting-- }

func (p *Parser) tooDeep() {
	p.exceed(p.tok.Pos, "nested too deeply: the limit is %d levels", maxNesting)
}

// beginChain starts a run of operators that make a tree taller without nesting
// in the text. Each calls lengthen, and endChain takes the result.
func (p *Parser) beginChain() (outer int) {
	outer, p.chain = p.chain, 0
	return outer
}

func (p *Parser) lengthen(links int) {
	if p.chain += links; p.chain > maxChain {
		p.exceed(p.tok.Pos, "a chain of operators or of 'else if' is limited to %d", maxChain)
	}
}

func (p *Parser) endChain(outer int) {
	if p.chain = max(p.chain, outer); len(p.tree.Nodes) > maxNodes {
		p.exceed(p.tok.Pos, "a function is limited to %d operators and operands", maxNodes)
	}
}

// checkParts refuses a type that typedefs or members have made exponentially larger than its text.
func (p *Parser) checkParts(t ctype.Type, pos source.Pos) {
	if p.types.Parts(t) > ctype.MaxParts {
		p.exceed(pos, "a type is limited to %d parts, counting those of its typedefs and members", ctype.MaxParts)
	}
}

// spendBytes reports whether initialisers may write so many more bytes.
func (p *Parser) spendBytes(bytes int64, pos source.Pos) bool {
	if p.spent.initialized += bytes; p.spent.initialized > maxInitialized {
		p.exceed(pos, "the initializers of one source are limited to %d GiB", maxInitialized>>30)
	}
	return !p.failed
}

// spendText reports whether macros may give one more string literal.
func (p *Parser) spendText(literal token.Token) bool {
	p.spent.text += len(p.names.Spelling(literal))
	if p.spent.text > token.MaxRepeatedText {
		p.exceed(literal.Pos, token.TooMuchText, token.MaxRepeatedText>>20)
	}
	return !p.failed
}

// spendCopies reports whether initialisers may repeat so many more addresses or automatic elements.
func (p *Parser) spendCopies(copies int64, pos source.Pos) bool {
	if p.spent.copies += copies; p.spent.copies > maxCopies {
		p.exceed(pos, "the initializers of one source can repeat at most %d addresses or elements of automatic objects", maxCopies)
	}
	return !p.failed
}
