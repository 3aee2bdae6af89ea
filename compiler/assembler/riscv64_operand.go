package assembler

import "gob/compiler/arch/riscv64/rv"

// Registers have no sigil, and a symbol may have a register's name, so only a form can tell what a word means.
// The operands are read afresh for each form, until one takes them all.

func (m *riscv64) readOperands(op rv.Op) []rv.Operand {
	start, furthest := m.next, m.next
	for fields := range op.Signatures() {
		m.next = start
		if m.readAs(fields) {
			return m.operands[:len(fields)]
		}
		furthest = max(furthest, m.next)
	}
	m.next = furthest
	m.markNext()
	m.fail("these operands do not suit '%v'", op)
	return nil
}

func (m *riscv64) readAs(fields []rv.Field) bool {
	for i, field := range fields {
		if i > 0 && !m.accept(',') || m.atEnd() || !m.readOperand(field, &m.operands[i]) {
			return false
		}
	}
	return m.atEnd()
}

func (m *riscv64) readOperand(field rv.Field, o *rv.Operand) bool {
	start := m.next
	switch field.Kind() {
	case rv.Register:
		r, ok := m.register()
		*o = rv.R(r)
		if ok && !field.Accepts(r) {
			m.next = start
			return false
		}
		return ok
	case rv.Memory:
		return m.readMemory(o)
	}
	number, isName := field.Lookup(m.word())
	if isName {
		*o = rv.Imm(number)
		return true
	}
	m.next = start
	switch {
	case field.TakesOnlyNames():
		return false
	case field == rv.InSymbol || field == rv.InBranch || field == rv.InJump:
		*o = rv.Address(rv.Whole, 0, 0)
		m.symbolic = m.expression()
		return true
	}
	return m.readNumber(o)
}

// readNumber reads a constant, or an operator such as %lo with its argument.
func (m *riscv64) readNumber(o *rv.Operand) bool {
	start := m.next
	_, isRegister := m.register()
	m.next = start
	if isRegister {
		return false
	}
	if !m.accept('%') {
		v := m.expression()
		*o = rv.Imm(v.n)
		if !v.isConstant() {
			m.next = start
		}
		return v.isConstant()
	}
	m.markNext()
	name := m.word()
	part, known := rv.LookupPart(name)
	if !known {
		m.fail("unknown relocation operator '%%%s'", name)
	}
	m.expect('(')
	m.symbolic = m.expression()
	m.expect(')')
	high, low := rv.Split(m.symbolic.n)
	switch {
	case m.symbolic.isConstant() && part == rv.High:
		*o = rv.Imm(high & rv.UpperMask)
	case m.symbolic.isConstant() && part == rv.Low:
		*o = rv.Imm(low)
	default:
		*o = rv.Address(part, 0, 0)
	}
	return true
}

func (m *riscv64) readMemory(o *rv.Operand) bool {
	if !m.readNumber(o) || !m.atAddress() {
		return false
	}
	m.expect('(')
	o.Kind, o.Reg = rv.Memory, m.integerRegister()
	m.expect(')')
	return true
}

func (m *riscv64) atAddress() bool {
	start := m.next
	isRegister := false
	if m.accept('(') {
		_, isRegister = m.register()
	}
	isRegister = isRegister && m.peek() == ')'
	m.next = start
	return isRegister
}

// register reads one, if that is what comes next.
func (m *riscv64) register() (rv.Reg, bool) {
	start := m.next
	r, ok := rv.LookupReg(m.word())
	if !ok {
		m.next = start
	}
	return r, ok
}

func (m *riscv64) integerRegister() rv.Reg {
	start := m.next
	r, ok := m.register()
	if !ok || r.IsFloat() {
		m.next = start
		m.expected("an integer register")
	}
	return r
}
