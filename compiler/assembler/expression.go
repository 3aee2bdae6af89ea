package assembler

import (
	"math/bits"
	"strings"
)

// reference is a machine's way of naming something other than a symbol's own
// address, such as its GOT entry. Zero is the address itself.
type reference uint8

// value is plus - minus + n. An expression of any other shape is given to a
// nameless symbol, to be worked out after layout.
type value struct {
	n           int64
	plus, minus symbolID
	ref         reference
}

func (v value) isConstant() bool { return v.plus == 0 && v.minus == 0 }

type operator uint8

const (
	noOperator operator = iota
	opMultiply
	opDivide
	opRemainder
	opShiftLeft
	opShiftRight
	opOr
	opAnd
	opXor
	opOrNot
	opAdd
	opSubtract
	opEqual
	opNotEqual
	opLess
	opLessEqual
	opGreater
	opGreaterEqual
	opLogicalAnd
	opLogicalOr
)

// precedence is GNU as's, in which bitwise operators bind tighter than + and -.
func (op operator) precedence() int {
	return int("\x00\x06\x06\x06\x06\x06\x05\x05\x05\x05\x04\x04\x03\x03\x03\x03\x03\x03\x02\x01"[op])
}

var operatorSpellings = [...]struct {
	text string
	op   operator
}{
	{"+", opAdd}, {"-", opSubtract}, {"*", opMultiply}, {"/", opDivide}, {"%", opRemainder}, {"^", opXor},
	{"<<", opShiftLeft}, {">>", opShiftRight}, {"||", opLogicalOr}, {"&&", opLogicalAnd},
	{"==", opEqual}, {"!=", opNotEqual},
	{"<>", opNotEqual}, {"<=", opLessEqual}, {">=", opGreaterEqual}, {"<", opLess}, {">", opGreater},
	{"|", opOr}, {"&", opAnd}, {"!!", opXor}, {"!", opOrNot},
}

func (s *scanner) peekOperator() (op operator, length int) {
	c := s.peek()
	if c != 0 && c != ',' && c != '(' && c != ']' {
		for i := range operatorSpellings {
			o := &operatorSpellings[i]
			if o.text[0] == c && strings.HasPrefix(s.text[s.next:], o.text) {
				return o.op, len(o.text)
			}
		}
	}
	return noOperator, 0
}

// expression reads an expression, and makes it a constant if it is one already.
func (a *evaluator) expression() value { return a.folded(a.binary(0, 0)) }

func (a *evaluator) folded(v value) value {
	if v.minus != 0 || v.plus != 0 && a.symbols[v.plus].state == equated {
		reduced := a.reduce(v)
		if reduced.isConstant() && v.ref == 0 {
			return reduced
		}
	}
	return v
}

// constant reads an expression whose value is needed now.
func (a *evaluator) constant() int64 {
	a.markNext()
	start := a.next
	v := a.expression()
	if !v.isConstant() {
		a.mark = start
		a.fail("'%s' is not a constant that is known at this point", strings.TrimSpace(a.text[start:a.next]))
	}
	return v.n
}

// constantIn is constant for a value with limits.
func (a *evaluator) constantIn(what string, low, high int64) int64 {
	a.markNext()
	start := a.next
	n := a.constant()
	if n < low || n > high {
		a.mark = start
		a.fail("%s must be from %d to %d, not %d", what, low, high, n)
	}
	return n
}

func (a *evaluator) binary(above, depth int) value {
	left := a.primary(depth)
	for {
		op, length := a.peekOperator()
		if a.intel && op == noOperator {
			op, length = a.peekWordOperator()
		}
		if op.precedence() <= above {
			return left
		}
		a.next += length
		left = a.combine(op, left, a.binary(op.precedence(), depth))
	}
}

func (a *evaluator) primary(depth int) (v value) {
	if depth > maxNesting {
		a.fail("the expression nests more than %d deep", maxNesting)
	}
	c := a.peek()
	if c == '%' || a.namesRegisters {
		result, isComparison := a.registerComparison(depth)
		if isComparison {
			return result
		}
	}
	switch {
	case isDigit(c):
		v = a.number()
	case a.intel && a.acceptKeyword("$"):
		v.plus = a.labelHere()
	case a.intel && a.acceptKeyword("not"):
		return a.combine(opXor, value{n: -1}, a.primary(depth+1))
	case characters[c]&inName != 0 || c == '"':
		v = a.valueOf(a.symbolName(), depth)
	case a.accept('-'):
		return a.combine(opSubtract, value{}, a.primary(depth+1))
	case a.accept('+'):
		return a.primary(depth + 1)
	case a.accept('~'):
		return a.combine(opXor, value{n: -1}, a.primary(depth+1))
	case a.accept('!'):
		return a.combine(opSubtract, value{}, a.combine(opEqual, value{}, a.primary(depth+1)))
	case c == '(' && a.machine.atAddress(): // in 8+(%rax), as inline assembly makes of 8+%0
		return value{}
	case c == '[' && a.dialect.brackets:
		a.next++
		v = a.binary(0, depth+1)
		a.expect(']')
	case a.accept('('):
		v = a.binary(0, depth+1)
		a.expect(')')
	case a.accept('\''):
		v.n = int64(a.character())
	default:
		a.expected("an expression")
	}
	if a.accept('@') {
		a.markNext()
		name := a.word()
		var known bool
		v.ref, known = a.machine.reference(name)
		if !known {
			a.fail("unknown relocation operator '@%s'", name)
		}
	}
	return v
}

// registerComparison reads a test such as %rsp == %rbp, if one comes next. It is
// all that an expression can do with a register.
func (a *evaluator) registerComparison(depth int) (result value, found bool) {
	start := a.next
	left, isRegister := a.machine.registerValue()
	op, length := a.peekOperator()
	if !isRegister || op != opEqual && op != opNotEqual {
		a.next = start
		return value{}, false
	}
	a.next += length
	right, isRegister := a.machine.registerValue()
	if !isRegister {
		a.binary(op.precedence(), depth+1) // no number equals a register
		right = ^left
	}
	return value{n: a.arithmetic(op, left, right)}, true
}

func (a *evaluator) character() byte {
	if a.next == len(a.text) {
		a.expected("a character")
	}
	c := a.text[a.next]
	a.next++
	if c == '\\' {
		c = a.escape()
	}
	if strings.HasPrefix(a.text[a.next:], "'") {
		a.next++
	}
	return c
}

// number reads a number, or a reference to a numeric label.
func (a *evaluator) number() value {
	a.mark = a.next
	word := a.word()
	last := word[len(word)-1]
	if last == 'b' || last == 'f' {
		label, rest, ok := parseDigits(word[:len(word)-1], 10)
		if ok && rest == "" {
			return value{plus: a.numeric(label, last == 'f')}
		}
	}
	digits, base := word, uint64(10)
	if word[0] == '0' && len(word) > 1 {
		base = 8
		switch word[1] | 0x20 {
		case 'x':
			digits, base = word[2:], 16
		case 'b':
			digits, base = word[2:], 2
		}
	}
	n, rest, ok := parseDigits(digits, base)
	if !ok {
		a.fail("'%s' does not fit in 64 bits", word)
	}
	if rest == digits || rest != "" && strings.Trim(rest, "uUlL") != "" { // C's suffixes come through shared headers
		a.fail("'%s' is not a number", word)
	}
	return value{n: int64(n)}
}

func parseDigits(s string, base uint64) (n uint64, rest string, fits bool) {
	for i := range len(s) {
		digit := uint64(digitValue(s[i]))
		if digit >= base {
			return n, s[i:], true
		}
		high, low := bits.Mul64(n, base)
		n = low + digit
		if high != 0 || n < low {
			return 0, "", false
		}
	}
	return n, "", true
}

func (a *evaluator) combine(op operator, left, right value) value {
	v, ok := a.apply(op, left, right)
	if ok {
		return v
	}
	if left.ref != 0 || right.ref != 0 {
		a.fail("only a constant can be added to a symbol with a relocation operator")
	}
	id := a.newSymbol("")
	a.equate(id, definition{op: op, left: left, right: right})
	return value{plus: id}
}

// apply works out an operation if the result has the shape of a value.
func (a *evaluator) apply(op operator, left, right value) (value, bool) {
	switch {
	case op == opAdd || op == opSubtract:
		if op == opSubtract {
			if right.ref != 0 {
				return value{}, false
			}
			right = value{n: -right.n, plus: right.minus, minus: right.plus}
		}
		return a.add(left, right)
	case left.ref != 0 || right.ref != 0:
		return value{}, false
	case left.isConstant() && right.isConstant():
		return value{n: a.arithmetic(op, left.n, right.n)}, true
	case op >= opEqual && op <= opGreaterEqual:
		difference, ok := a.apply(opSubtract, left, right)
		return value{n: a.arithmetic(op, difference.n, 0)}, ok && difference.isConstant()
	}
	return value{}, false
}

func (a *evaluator) add(left, right value) (value, bool) {
	sum := value{n: left.n + right.n, ref: left.ref | right.ref}
	if sum.ref == 0 {
		sum.n += a.cancel(&left.plus, &right.minus) + a.cancel(&right.plus, &left.minus)
	}
	sum.plus, sum.minus = left.plus|right.plus, left.minus|right.minus
	return sum, (left.plus == 0 || right.plus == 0) && (left.minus == 0 || right.minus == 0) &&
		(left.ref == 0 || right.ref == 0)
}

// cancel clears two symbols whose distance is known, and returns it.
func (a *evaluator) cancel(plus, minus *symbolID) int64 {
	if *plus == 0 || *minus == 0 {
		return 0
	}
	distance, known := int64(0), *plus == *minus
	p, m := &a.symbols[*plus], &a.symbols[*minus]
	if !known && p.state == label && m.state == label {
		distance, known = a.distance(m.at, p.at)
	}
	if !known {
		return 0
	}
	*plus, *minus = 0, 0
	return distance
}

func (a *evaluator) arithmetic(op operator, x, y int64) int64 {
	switch op {
	case opMultiply:
		return x * y
	case opDivide, opRemainder:
		if y == 0 {
			a.fail("division by zero")
		}
		if op == opDivide {
			return x / y
		}
		return x % y
	case opShiftLeft:
		return x << uint64(y)
	case opShiftRight:
		return int64(uint64(x) >> uint64(y))
	case opOr:
		return x | y
	case opAnd:
		return x & y
	case opXor:
		return x ^ y
	case opOrNot:
		return x | ^y
	case opLogicalAnd:
		return truth(x != 0 && y != 0)
	case opLogicalOr:
		return truth(x != 0 || y != 0)
	}
	return -truth([...]bool{x == y, x != y, x < y, x <= y, x > y, x >= y}[op-opEqual])
}

func truth(b bool) int64 {
	if b {
		return 1
	}
	return 0
}
