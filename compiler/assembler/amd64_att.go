package assembler

import "gob/compiler/arch/amd64/x86"

// This file reads operands in AT&T syntax.

func (m *amd64) attOperand(mnemonic *amd64Mnemonic) x86.Operand {
	isTarget := mnemonic.isBranch
	if (isTarget || mnemonic.isFar) && m.accept('*') {
		isTarget = false
	}
	switch {
	case m.accept('$'):
		return m.immediate(m.expression())
	case m.atRegister():
		register := m.register()
		if !m.accept(':') {
			return register
		}
		m.setSegment(register)
		isTarget = false
	}
	return m.attMemory(isTarget, mnemonic.takesPort)
}

func (m *amd64) atAddress() bool {
	start := m.next
	found := m.accept('(') && (m.peek() == ',' || m.atRegister())
	if found && m.peek() != ',' { // rather than (%rax == %rbx)
		m.accept('%')
		m.word()
		op, _ := m.peekOperator()
		found = op == noOperator
	}
	m.next = start
	return found
}

func (m *amd64) attMemory(isTarget, takesPort bool) x86.Operand {
	var displacement value
	var base, index x86.Operand
	scale := int64(1)
	start := m.mark
	if m.peek() != '(' || !m.atAddress() {
		displacement = m.expression()
	}
	if !m.accept('(') {
		if isTarget {
			return m.branchTo(displacement)
		}
		return m.address(base, index, scale, displacement, start)
	}
	if m.peek() != ',' {
		base = m.register()
	}
	if m.accept(',') {
		if m.atRegister() {
			index = m.register()
		}
		if (index == x86.Operand{} || m.accept(',')) && m.peek() != ')' {
			scale = m.constant()
		}
	}
	m.expect(')')
	if base.IsPort() && index == (x86.Operand{}) && displacement == (value{}) && takesPort {
		return base
	}
	return m.address(base, index, scale, displacement, start)
}
