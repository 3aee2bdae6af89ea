package assembler

import (
	"strings"

	"gob/compiler/arch/amd64/x86"
)

func lookupRegister(name string) (x86.Operand, bool) {
	register, ok := x86.LookupReg(name)
	if ok || len(name) > len("xmm31") {
		return register, ok
	}
	return x86.LookupReg(strings.ToLower(name))
}

func (m *amd64) atRegister() bool {
	c := m.peek()
	if c == '%' || !m.namesRegisters {
		return c == '%'
	}
	start := m.next
	name := m.word()
	m.next = start
	_, found := m.aliases[name]
	if !found && m.bareRegisters {
		_, found = lookupRegister(name)
	}
	return found
}

func (m *amd64) assignRegister(name string) bool {
	start := m.next
	if m.atRegister() {
		register := m.register()
		if m.atEnd() {
			if m.aliases == nil {
				m.aliases = map[string]x86.Operand{}
			}
			m.aliases[name], m.namesRegisters = register, true
			return true
		}
	}
	m.next = start
	delete(m.aliases, name)
	return false
}

func (m *amd64) register() x86.Operand {
	m.markNext()
	if !m.atRegister() {
		m.expected("a register")
	}
	hasPrefix := m.accept('%')
	name := m.word()
	if !hasPrefix {
		register, isAlias := m.aliases[name]
		if isAlias {
			return register
		}
	}
	register, ok := lookupRegister(name)
	if !ok {
		m.fail("unknown register '%%%s'", name)
	}
	if register.Reg() == x86.ST0 && m.accept('(') {
		register = x86.R(x86.ST0 + x86.Reg(m.constantIn("an x87 register", 0, 7)))
		m.expect(')')
	}
	return register
}

func (m *amd64) registerValue() (int64, bool) {
	if !m.atRegister() {
		return 0, false
	}
	return m.register().Identity(), true
}
