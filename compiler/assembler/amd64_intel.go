package assembler

import (
	"strings"

	"gob/compiler/arch/amd64/x86"
)

// This file reads operands in Intel syntax as GNU as does: each is one expression,
// in which brackets add, and in which registers can be added and scaled.

// intelSum is the value of part of an operand.
type intelSum struct {
	value
	registers [2]intelTerm
	count     int
}

// intelTerm is a register within brackets.
type intelTerm struct {
	register x86.Operand
	scale    int64 // 0 if none was written
}

// intelOperand is what the words and brackets in an operand say about it.
type intelOperand struct {
	*amd64
	size      uint8 // from PTR or BCST
	brackets  int   // how many are open
	isAddress bool  // it has brackets or a segment
	isOffset  bool
	isBranch  bool
}

func (m *amd64) intelOperand(mnemonic *amd64Mnemonic) x86.Operand {
	start := m.next
	register, isRegister := m.loneRegister()
	if isRegister {
		return register
	}
	m.next = start
	o := intelOperand{amd64: m, isBranch: mnemonic.isBranch}
	sum := o.sum(0, 0)
	v := m.folded(sum.value)
	switch {
	case mnemonic.isBranch && !o.isAddress && o.size == 0:
		return m.branchTo(v)
	case sum.count == 0 && (o.isOffset || !o.isAddress && !m.isPlace(v)):
		if m.written.MemorySize == 0 && (m.count == 0 || m.written.Args[0].IsMem()) { // mov [rax], byte ptr 1
			m.written.MemorySize = o.size
		}
		return m.immediate(v)
	}
	if o.size != 0 {
		m.written.MemorySize = o.size
	}
	base, index := sum.baseAndIndex()
	if base.scale != 0 {
		m.mark = start
		m.fail("only one register of an address can be scaled")
	}
	return m.address(base.register, index.register, max(index.scale, 1), v, start)
}

// loneRegister reads a register that is the whole operand, in any parentheses that macros have put round it.
func (m *amd64) loneRegister() (register x86.Operand, found bool) {
	open := 0
	for m.accept('(') {
		open++
	}
	if !m.atRegister() {
		return register, false
	}
	register = m.register()
	for open > 0 && m.accept(')') {
		open--
	}
	return register, open == 0 && m.peek() != ':'
}

// isPlace reports whether a value is an address rather than a number, as far as is known yet.
func (m *amd64) isPlace(v value) bool {
	v = m.reduce(v)
	return v.plus != 0 && v.minus == 0 && m.symbols[v.plus].state != equated
}

// baseAndIndex takes the first register as the base unless that cannot be encoded.
func (s *intelSum) baseAndIndex() (base, index intelTerm) {
	first, second := s.registers[0], s.registers[1]
	if first.scale != 0 || first.register.IsOnlyIndex() || second.scale == 0 && second.register.Reg() == x86.RSP {
		return second, first
	}
	return first, second
}

// intelSize returns the bytes that a word such as DWORD stands for, or 0.
func intelSize(word string) uint8 {
	switch word {
	case "byte":
		return 1
	case "word":
		return 2
	case "dword":
		return 4
	case "fword":
		return 6
	case "qword", "mmword":
		return 8
	case "tbyte":
		return 10
	case "oword", "xmmword":
		return 16
	case "ymmword":
		return 32
	case "zmmword":
		return 64
	}
	return 0
}

func intelOperator(word string) operator {
	switch word {
	case "mod":
		return opRemainder
	case "shl":
		return opShiftLeft
	case "shr":
		return opShiftRight
	case "and":
		return opAnd
	case "or":
		return opOr
	case "xor":
		return opXor
	case "eq":
		return opEqual
	case "ne":
		return opNotEqual
	case "lt":
		return opLess
	case "le":
		return opLessEqual
	case "gt":
		return opGreater
	case "ge":
		return opGreaterEqual
	}
	return noOperator
}

// peekWordOperator is peekOperator for those that Intel syntax spells as words.
func (s *scanner) peekWordOperator() (op operator, length int) {
	word := s.word()
	s.next -= len(word)
	return intelOperator(strings.ToLower(word)), len(word)
}

// operator reads one that binds tighter than above, if there is one. A bracket stands for +.
func (o *intelOperand) operator(above int) operator {
	op, length := o.peekOperator()
	switch {
	case o.peek() == '[':
		op = opAdd
	case op == noOperator:
		op, length = o.peekWordOperator()
	}
	if op.precedence() <= above {
		return noOperator
	}
	o.next += length
	return op
}

func (o *intelOperand) sum(above, depth int) intelSum {
	left := o.term(depth)
	for {
		op := o.operator(above)
		if op == noOperator {
			return left
		}
		left = o.join(op, left, o.sum(op.precedence(), depth))
	}
}

func (o *intelOperand) join(op operator, left, right intelSum) intelSum {
	if op == opMultiply && right.count > 0 {
		left, right = right, left
	}
	factor := o.folded(right.value)
	switch {
	case left.count+right.count == 0, op == opSubtract && right.count == 0:
	case op == opAdd && left.count+right.count > len(left.registers):
		o.fail("an address has two registers at most")
	case op == opAdd:
		left.count += copy(left.registers[left.count:], right.registers[:right.count])
	case op == opMultiply && right.count == 0 && factor.isConstant() && factor.n > 0 && factor.n <= 8:
		for i := range left.count {
			left.registers[i].scale = max(left.registers[i].scale, 1) * factor.n
		}
	default:
		o.fail("a register in an address can only be added, or multiplied by 1, 2, 4 or 8")
	}
	left.value = o.combine(op, left.value, right.value)
	return left
}

func (o *intelOperand) term(depth int) intelSum {
	if depth > maxNesting {
		o.fail("the expression nests more than %d deep", maxNesting)
	}
	switch {
	case o.accept('['):
		o.isAddress = true
		o.brackets++
		inner := o.sum(0, depth+1)
		o.brackets--
		o.expect(']')
		return inner
	case o.accept('('):
		inner := o.sum(0, depth+1)
		o.expect(')')
		return inner
	case o.accept('+'):
		return o.term(depth + 1)
	case o.accept('-'):
		return o.join(opSubtract, intelSum{}, o.term(depth+1))
	case o.accept('~'), o.acceptKeyword("not"):
		return o.join(opXor, intelSum{value: value{n: -1}}, o.term(depth+1))
	case o.atRegister():
		return o.registerTerm(depth)
	}
	return o.wordTerm(depth)
}

func (o *intelOperand) registerTerm(depth int) intelSum {
	register := o.register()
	if o.accept(':') {
		o.setSegment(register)
		o.isAddress = true
		return o.term(depth + 1)
	}
	if o.brackets == 0 {
		o.fail("a register that is part of an address must be in brackets")
	}
	return intelSum{registers: [2]intelTerm{{register: register}}, count: 1}
}

// wordTerm reads a number, a symbol, or a keyword and what it applies to.
func (o *intelOperand) wordTerm(depth int) intelSum {
	start := o.next
	word := strings.ToLower(o.word())
	size := intelSize(word)
	switch {
	case word == "offset":
		o.isOffset = true
	case word == "short" && o.isBranch, word == "flat" && o.accept(':'), word == "near" && o.acceptKeyword("ptr"):
	case word == "far" && o.acceptKeyword("ptr"):
		o.size = intelSize("fword")
	case size != 0 && o.acceptKeyword("ptr"):
		o.size = size
	case size != 0 && o.acceptKeyword("bcst"):
		o.size, o.written.Broadcast = size, x86.AnyBroadcast
	case size != 0 && o.peek() == '[': // GNU as would add the size to the address, which nobody means
		o.expected("PTR")
	case size != 0:
		return intelSum{value: value{n: int64(size)}}
	default:
		o.next = start
		return intelSum{value: o.primary(depth)}
	}
	return o.term(depth + 1)
}

func (s *scanner) acceptKeyword(wanted string) bool {
	start := s.next
	if !strings.EqualFold(s.word(), wanted) {
		s.next = start
		return false
	}
	return true
}
