package script

import (
	"iter"
	"strconv"
	"strings"
)

// Limits on one expression, which keep the walks over it shallow.
const (
	maxNesting  = 500
	maxOperands = 100_000
)

// Op is an operator or a function as the script spells it, or one of the constants below. The number of arguments
// tells the two meanings of "-" apart, and those of "ALIGN".
type Op string

// The operators that have no spelling.
const (
	Number      Op = "number"
	Symbol      Op = "symbol"
	Dot         Op = "."
	Conditional Op = "?:"
)

// Expr is a node of an expression.
type Expr struct {
	Op     Op
	Number uint64
	Name   string // a symbol; the section, region, segment or constant that a function asks about; ASSERT's message
	Args   []*Expr
}

// Nodes yields every node of an expression, which may be nil.
func (e *Expr) Nodes() iter.Seq[*Expr] {
	return func(yield func(*Expr) bool) { e.walk(yield) }
}

func (e *Expr) walk(yield func(*Expr) bool) bool {
	if e == nil {
		return true
	}
	for _, arg := range e.Args {
		if !arg.walk(yield) {
			return false
		}
	}
	return yield(e)
}

func named(name string) *Expr {
	if name == "." {
		return &Expr{Op: Dot}
	}
	return &Expr{Op: Symbol, Name: name}
}

// precedence is C's. It is 0 for what is no binary operator.
func precedence(token string) int {
	switch token {
	case "*", "/", "%":
		return 10
	case "+", "-":
		return 9
	case "<<", ">>":
		return 8
	case "<", ">", "<=", ">=":
		return 7
	case "==", "!=":
		return 6
	case "&":
		return 5
	case "^":
		return 4
	case "|":
		return 3
	case "&&":
		return 2
	case "||":
		return 1
	}
	return 0
}

// signature gives a function's parameters: e for an expression, n for a name, and E for an optional expression.
func signature(function string) string {
	switch function {
	case "ABSOLUTE", "BLOCK", "NEXT", "LOG2CEIL", "DATA_SEGMENT_END":
		return "e"
	case "ALIGN":
		return "eE"
	case "MAX", "MIN", "DATA_SEGMENT_ALIGN", "DATA_SEGMENT_RELRO_END":
		return "ee"
	case "ADDR", "LOADADDR", "SIZEOF", "ALIGNOF", "DEFINED", "ORIGIN", "LENGTH", "CONSTANT":
		return "n"
	case "SEGMENT_START":
		return "ne"
	case "ASSERT":
		return "en"
	}
	return ""
}

func (p *parser) expression() *Expr {
	p.use(expressions)
	p.operands = 0
	return p.conditional()
}

// parenthesised reads an expression in parentheses.
func (p *parser) parenthesised() *Expr {
	p.use(expressions)
	p.expect("(")
	e := p.expression()
	p.expect(")")
	return e
}

func (p *parser) conditional() *Expr {
	e := p.binary(1)
	if !p.accept("?") {
		return e
	}
	chosen := p.conditional()
	p.expect(":")
	return &Expr{Op: Conditional, Args: []*Expr{e, chosen, p.conditional()}}
}

func (p *parser) binary(least int) *Expr {
	e := p.operand()
	for !p.quoted && precedence(p.token) >= least {
		operator := p.token
		p.advance()
		e = &Expr{Op: Op(operator), Args: []*Expr{e, p.binary(precedence(operator) + 1)}}
	}
	return e
}

func (p *parser) operand() *Expr {
	p.operands++
	p.nesting++
	defer func() { p.nesting-- }()
	token := p.token
	switch {
	case p.nesting > maxNesting:
		p.failf("the expression is nested more than %d deep", maxNesting)
	case p.operands > maxOperands:
		p.failf("the expression has more than %d operands", maxOperands)
	case p.accept("("):
		e := p.conditional()
		p.expect(")")
		return e
	case p.accept("+"):
		return p.operand()
	case p.accept("-") || p.accept("~") || p.accept("!"):
		return &Expr{Op: Op(token), Args: []*Expr{p.operand()}}
	case !p.atWord():
		p.failf("expected an expression, found %s", p.describe())
	case p.quoted:
		return named(p.word())
	case token[0] >= '0' && token[0] <= '9':
		return p.number()
	case p.accept("SIZEOF_HEADERS") || p.accept("sizeof_headers"):
		return &Expr{Op: "SIZEOF_HEADERS"}
	case signature(token) != "":
		return p.call()
	default:
		return named(p.word())
	}
	return &Expr{Op: Number}
}

func (p *parser) call() *Expr {
	e := &Expr{Op: Op(p.word())}
	p.expect("(")
	for i, parameter := range signature(string(e.Op)) {
		if parameter == 'E' && p.is(")") {
			break
		}
		if i > 0 {
			p.expect(",")
		}
		if parameter != 'n' {
			e.Args = append(e.Args, p.conditional())
			continue
		}
		p.use(words)
		if e.Op == "CONSTANT" && p.token != "MAXPAGESIZE" && p.token != "COMMONPAGESIZE" {
			p.failf("expected MAXPAGESIZE or COMMONPAGESIZE, found %s", p.describe())
		}
		e.Name = p.word()
		p.use(expressions)
	}
	p.expect(")")
	return e
}

// number reads C's forms, with K or M to scale them, or digits with a letter after them for their base.
func (p *parser) number() *Expr {
	digits, base, scale := strings.ToLower(p.token), 10, uint64(1)
	last := len(digits) - 1
	switch digits[last] {
	case 'k':
		digits, scale = digits[:last], 1<<10
	case 'm':
		digits, scale = digits[:last], 1<<20
	}
	last = len(digits) - 1
	suffix := strings.IndexByte("hxodb", digits[last])
	switch {
	case strings.HasPrefix(digits, "0x"):
		digits, base = digits[2:], 16
	case suffix >= 0:
		digits, base = digits[:last], [...]int{16, 16, 8, 10, 2}[suffix]
	case digits[0] == '0':
		base = 8
	}
	n, err := strconv.ParseUint(digits, base, 64)
	if err != nil || n*scale/scale != n {
		p.failf("%s is not a number of 64 bits", p.describe())
	}
	p.advance()
	return &Expr{Op: Number, Number: n * scale}
}
