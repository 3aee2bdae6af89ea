package preprocessor

import (
	"cmp"

	"gob/compiler/diag"
	"gob/compiler/source"
	"gob/compiler/token"
)

const maxExpressionDepth = 4000

// value is an intmax_t or a uintmax_t.
type value struct {
	bits     uint64
	unsigned bool
}

func truth(b bool) value {
	if b {
		return value{bits: 1}
	}
	return value{}
}

// evaluator computes the expression of an #if (C17 6.10.1p4), expanding macros as it goes.
type evaluator struct {
	*Unit
	tok         token.Token
	lastPos     source.Pos
	unevaluated int
	depth       int
	failed      bool
}

// evaluate returns the value of toks, or zero after reporting a fault.
func (u *Unit) evaluate(directive token.Token, toks []token.Token) value {
	depth, inDirective := len(u.contexts), u.inDirective
	u.push(0)
	u.rest, u.inDirective = toks, true
	e := evaluator{Unit: u, tok: directive}
	e.advance()
	v := e.comma()
	if e.tok.Kind != token.EOF {
		e.fail("expected an operator before '%s'", u.Names.Spelling(e.tok))
	}
	for len(u.contexts) > depth {
		u.pop()
	}
	u.pending = 0
	u.inDirective = inDirective
	if e.failed {
		return value{}
	}
	return v
}

// fail reports the first fault, at the current token, and ends the expression.
func (e *evaluator) fail(format string, args ...any) value {
	if !e.failed {
		e.errorf(cmp.Or(e.tok.Pos, e.lastPos), format, args...)
	}
	e.failed, e.tok = true, token.Token{}
	return value{}
}

func (e *evaluator) advance() {
	if e.failed {
		return
	}
	e.lastPos = cmp.Or(e.tok.Pos, e.lastPos)
	e.tok = e.nextExpanded()
}

func (e *evaluator) expect(kind token.Kind) {
	if e.tok.Kind != kind {
		e.fail("expected '%s' in preprocessor expression", kind)
	}
	e.advance()
}

func (e *evaluator) comma() value {
	v := e.conditional()
	for e.tok.Kind == token.Comma {
		if e.unevaluated == 0 {
			e.warnf(diag.Pedantic, e.tok.Pos, "ISO C does not allow a comma in a preprocessor expression")
		}
		e.advance()
		v = e.conditional()
	}
	return v
}

func (e *evaluator) conditional() value {
	test := e.binary(1)
	if e.tok.Kind != token.Question {
		return test
	}
	e.advance()
	e.depth++
	dead := int(truth(test.bits == 0).bits)
	e.unevaluated += dead
	yes := e.comma()
	e.expect(token.Colon)
	e.unevaluated += 1 - 2*dead
	no := e.conditional()
	e.unevaluated -= 1 - dead
	e.depth--
	if test.bits == 0 {
		yes.bits = no.bits
	}
	return value{yes.bits, yes.unsigned || no.unsigned}
}

var precedence = [token.NumKinds]int8{
	token.OrOr: 1, token.AndAnd: 2, token.Pipe: 3, token.Caret: 4, token.Amp: 5, token.Eq: 6, token.NotEq: 6,
	token.Less: 7, token.Greater: 7, token.LessEq: 7, token.GreaterEq: 7, token.Shl: 8, token.Shr: 8,
	token.Plus: 9, token.Minus: 9, token.Star: 10, token.Slash: 10, token.Percent: 10,
}

func (e *evaluator) binary(least int8) value {
	left := e.unary()
	for precedence[e.tok.Kind] >= least {
		op := e.tok
		e.advance()
		dead := int(truth(op.Kind == token.AndAnd && left.bits == 0 || op.Kind == token.OrOr && left.bits != 0).bits)
		e.unevaluated += dead
		right := e.binary(precedence[op.Kind] + 1)
		e.unevaluated -= dead
		left = e.apply(op, left, right)
	}
	return left
}

func (e *evaluator) apply(op token.Token, left, right value) value {
	a := left.bits
	b := right.bits
	unsigned := left.unsigned || right.unsigned
	order := cmp.Compare(int64(a), int64(b))
	overflows := false
	if unsigned {
		order = cmp.Compare(a, b)
	}
	switch op.Kind {
	case token.OrOr:
		return truth(a != 0 || b != 0)
	case token.AndAnd:
		return truth(a != 0 && b != 0)
	case token.Eq, token.NotEq:
		return truth((order == 0) == (op.Kind == token.Eq))
	case token.Less, token.GreaterEq:
		return truth((order < 0) == (op.Kind == token.Less))
	case token.Greater, token.LessEq:
		return truth((order > 0) == (op.Kind == token.Greater))
	case token.Shl, token.Shr:
		return shift(left, right, op.Kind == token.Shl)
	case token.Pipe:
		a |= b
	case token.Caret:
		a ^= b
	case token.Amp:
		a &= b
	case token.Plus:
		a += b
		overflows = int64((a^left.bits)&(a^b)) < 0
	case token.Minus:
		a -= b
		overflows = int64((a^left.bits)&(left.bits^b)) < 0
	case token.Star:
		a *= b
		overflows = b != 0 && int64(a)/int64(b) != int64(left.bits)
	default:
		a = e.divide(op, a, b, unsigned)
	}
	if overflows && !unsigned && e.unevaluated == 0 {
		e.warnf(diag.Nonconforming, op.Pos, "overflow in a preprocessor expression")
	}
	return value{a, unsigned}
}

// shift goes the other way for a negative count, as gcc's does.
func shift(v, count value, left bool) value {
	if !count.unsigned && int64(count.bits) < 0 {
		count.bits, left = -count.bits, !left
	}
	switch {
	case left:
		v.bits <<= count.bits
	case v.unsigned:
		v.bits >>= count.bits
	default:
		v.bits = uint64(int64(v.bits) >> count.bits)
	}
	return v
}

func (e *evaluator) divide(op token.Token, a, b uint64, unsigned bool) uint64 {
	if b == 0 {
		if e.unevaluated == 0 {
			e.tok = op
			e.fail("division by zero in preprocessor expression")
		}
		return 0
	}
	quotient := uint64(int64(a) / int64(b))
	if unsigned {
		quotient = a / b
	}
	if op.Kind == token.Percent {
		return a - quotient*b
	}
	return quotient
}

func (e *evaluator) unary() (v value) {
	e.depth++
	if e.depth > maxExpressionDepth {
		return e.fail("preprocessor expression is nested more than %d deep", maxExpressionDepth)
	}
	op := e.tok.Kind
	switch op {
	case token.Plus, token.Minus, token.Tilde, token.Not:
		e.advance()
		v = e.unary()
		switch op {
		case token.Minus:
			v.bits = -v.bits
		case token.Tilde:
			v.bits = ^v.bits
		case token.Not:
			v = truth(v.bits == 0)
		}
	case token.LParen:
		e.advance()
		v = e.comma()
		e.expect(token.RParen)
	default:
		v = e.primary()
		e.advance()
	}
	e.depth--
	return v
}

// primary returns the value of the current token, without advancing past it.
func (e *evaluator) primary() value {
	t := e.tok
	switch {
	case t.Kind == token.Number:
		return e.number()
	case t.Kind == token.Char:
		e.recorder.invalidate() // it depends on the sign of char, and may warn
		n, encoding := e.Names.CharValue(t, e.options.LiteralRules(), e.Reporter)
		if encoding == token.Wide && e.options.Target.WcharType.Signed() {
			return value{bits: uint64(int32(n))}
		}
		return value{uint64(n), encoding != token.Plain || e.options.UnsignedChar && n>>8 == 0}
	case t.Kind.IsName():
		return e.name()
	case t.Kind == token.EOF:
		return e.fail("expected a value at the end of the preprocessor expression")
	}
	return e.fail("expected a value in preprocessor expression, not '%s'", e.Names.Spelling(e.tok))
}

func (e *evaluator) number() value {
	n, ok := e.tok.SmallInt()
	if ok {
		return value{bits: uint64(n)}
	}
	number, err := e.Names.Number(e.tok)
	switch {
	case err != nil:
		return e.fail("%v", err)
	case number.IsFloat || number.Imaginary:
		return e.fail("a preprocessor expression can only hold integers")
	case number.Overflow:
		return e.fail("integer constant is too large")
	default:
		if number.Base == 2 {
			e.since(token.C23, e.tok.Pos, "binary constants")
		}
		if number.Base == 10 && !number.Unsigned && int64(number.Value) < 0 {
			e.warnf(diag.Nonconforming, e.tok.Pos, "this integer constant is so large that it is unsigned")
		}
		return value{number.Value, number.Unsigned || int64(number.Value) < 0}
	}
}

func (e *evaluator) name() value {
	t := e.tok
	switch {
	case t.Name() == e.session.words.defined:
		return e.defined()
	case t.Kind == token.KwTrue:
		return truth(true)
	case t.Kind == token.KwFalse:
	case e.popFinished() && e.rest[0].Kind == token.LParen:
		return e.fail("function-like macro '%s' is not defined", e.Names.Spelling(t))
	case e.unevaluated == 0 && e.macros.get(t.Name()) == nil:
		e.warnf(diag.Undef, t.Pos, "'%s' is not defined, and evaluates to 0", e.Names.Spelling(t))
	}
	return value{}
}

func (e *evaluator) defined() value {
	if e.tok.Pos.InMacro() &&
		e.warnf(diag.Pedantic, e.tok.Pos, "ISO C does not allow a macro to expand to 'defined'") == nil {
		e.warnf(diag.ExpansionToDefined, e.tok.Pos, "a macro expands to 'defined', which is not portable")
	}
	operand := e.next()
	parenthesized := operand.Kind == token.LParen
	if parenthesized {
		operand = e.next()
	}
	if !operand.Kind.IsName() {
		return e.fail("'defined' needs a macro name")
	}
	if parenthesized && e.next().Kind != token.RParen {
		return e.fail("expected ')' after 'defined(%s'", e.Names.Spelling(operand))
	}
	return truth(e.lookup(operand.Name()) != nil)
}
