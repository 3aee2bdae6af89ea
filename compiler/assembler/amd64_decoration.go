package assembler

import (
	"slices"
	"strings"

	"gob/compiler/arch/amd64/x86"
)

// This file reads what AVX-512 puts in braces, which is the same in both syntaxes.

// rounding reads {rn-sae} and the like.
func (m *amd64) rounding() {
	m.markNext()
	m.expect('{')
	name := m.until("}")
	mode := slices.Index([]string{"rn-sae", "rd-sae", "ru-sae", "rz-sae", "sae"}, strings.ToLower(name))
	switch {
	case mode < 0:
		m.fail("unknown decoration '{%s}'", name)
	case m.written.Rounding != 0:
		m.fail("an instruction has one rounding mode at most")
	}
	m.written.Rounding = x86.ToNearest + x86.Rounding(mode)
	m.expect('}')
}

// decorations reads the mask, {z}, broadcast or rounding mode after the current operand.
func (m *amd64) decorations() {
	w := &m.written
	for m.peek() == '{' {
		m.markNext()
		start := m.next
		m.next++
		if m.atRegister() {
			m.mask(start)
			continue
		}
		name := strings.ToLower(m.word())
		copies := slices.Index([]string{"1to2", "1to4", "1to8", "1to16", "1to32"}, name)
		switch {
		case name == "z":
			w.Zeroing = true
			m.checkIsDestination(start)
		case copies >= 0 && w.Args[m.count].IsMem():
			w.Broadcast = 2 << copies
			m.expect('}')
		case copies >= 0:
			m.fail("only a memory operand can be broadcast")
		default:
			m.next = start
			m.rounding()
		}
	}
}

func (m *amd64) mask(start int) {
	mask := m.register().Reg()
	switch {
	case mask <= x86.K0 || mask > x86.K0+7:
		m.fail("a mask is one of %%k1 to %%k7")
	case m.written.Mask != 0:
		m.fail("an instruction has one mask at most")
	}
	m.written.Mask = mask
	m.checkIsDestination(start)
}

// checkIsDestination reads the brace that ends a mask or {z}, and checks which operand it follows.
func (m *amd64) checkIsDestination(start int) {
	m.expect('}')
	if m.intel && m.count > 0 || !m.intel && strings.Contains(m.text[m.next:], ",") {
		m.mark = start
		m.fail("a mask or {z} can only follow the destination")
	}
}
