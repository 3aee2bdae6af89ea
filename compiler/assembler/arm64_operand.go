package assembler

import (
	"strings"

	"gob/compiler/arch/arm64/a64"
)

func (m *arm64) operands(in *a64.Inst, syntax *a64.Syntax) {
	count, modifiable := 0, false
	for more := !m.atEnd(); more; more = m.accept(',') {
		m.markNext()
		if modifiable && (count == len(in.Args) || !syntax.IsTarget(count)) {
			modifier, amount, ok := m.modifier()
			if ok {
				in.Args[count-1] = in.Args[count-1].With(modifier, amount)
				modifiable = false
				continue
			}
		}
		if count == len(in.Args) {
			m.fail("too many operands")
		}
		in.Args[count], modifiable = m.operand(in, count, syntax)
		count++
	}
	m.expectEnd()
}

// modifier reads a shift or an extension, if one comes next.
func (m *arm64) modifier() (modifier a64.Modifier, amount int, ok bool) {
	if strings.IndexByte("lusarm", m.peek()|0x20) < 0 {
		return 0, 0, false
	}
	start := m.next
	word := m.word()
	name := strings.TrimRight(word, "0123456789") // lsl12 is lsl 12
	modifier, ok = a64.LookupModifier(strings.ToLower(name))
	if !ok {
		m.next = start
		return 0, 0, false
	}
	m.next -= len(word) - len(name)
	c := m.peek()
	if modifier < a64.ExtendUXTB || c != 0 && c != ']' && c != ',' {
		m.accept('#')
		amount = int(m.constantIn("a shift", 0, 63))
	}
	return modifier, amount, true
}

// operand reads operand i, and reports whether a modifier may follow it.
func (m *arm64) operand(in *a64.Inst, i int, syntax *a64.Syntax) (o a64.Operand, modifiable bool) {
	c := m.peek()
	switch {
	case c == '[':
		return m.address(i), false
	case c == '{':
		return m.registerList(), false
	case syntax.IsTarget(i):
		return m.target(in, i), false
	case characters[c]&inName != 0 && !isDigit(c):
		start := m.next
		name, ok := syntax.Name(i, strings.ToLower(m.word()))
		if ok {
			return name, false
		}
		m.next = start
		register, ok := m.register()
		if ok {
			return register, register.IsX() || register.IsW()
		}
	}
	m.accept('#')
	if m.atFloat() {
		return a64.Float(m.float(64)), false
	}
	return m.offset(a64.Imm(0), i), true
}

// atFloat reports whether a decimal number with a point or an exponent comes next.
func (m *arm64) atFloat() bool {
	m.peek()
	number := strings.TrimLeft(m.text[m.next:], "+-")
	digits := 0
	for digits < len(number) && isDigit(number[digits]) {
		digits++
	}
	return digits > 0 && digits < len(number) && (number[digits] == '.' || number[digits]|0x20 == 'e')
}

// operatorAndValue reads an expression, with a :relocation operator: if it has one.
func (m *arm64) operatorAndValue() value {
	if !m.accept(':') {
		return m.expression()
	}
	m.markNext()
	name := m.word()
	ref, ok := a64.LookupRef(strings.ToLower(name))
	if !ok {
		m.fail("unknown relocation operator ':%s:'", name)
	}
	m.expect(':')
	v := m.expression()
	v.ref = reference(ref)
	return v
}

// offset reads a value and adds it to operand i.
func (m *arm64) offset(o a64.Operand, i int) a64.Operand {
	return m.withValue(o, m.operatorAndValue(), i)
}

func (m *arm64) withValue(o a64.Operand, v value, i int) a64.Operand {
	if v.isConstant() && v.ref == 0 {
		return o.Offset(v.n)
	}
	if m.unknownIndex >= 0 {
		m.fail("only one operand can depend on what is defined later%s", m.whyUnknown(v))
	}
	m.unknown, m.unknownIndex = v, i
	return o.Plus(0, a64.Ref(v.ref))
}

func (m *arm64) target(in *a64.Inst, i int) a64.Operand {
	var v value
	if m.accept('=') {
		length := in.Args[0].Size()
		if in.Op != a64.LDR || length != 4 && length != 8 {
			m.fail("only ldr of a 32- or 64-bit register can take =value")
		}
		v.plus = m.poolLabel(literal{m.expression(), length})
	} else {
		m.accept('#')
		v = m.operatorAndValue()
	}
	if !v.isConstant() {
		v.ref = max(v.ref, reference(a64.Direct))
	}
	return m.withValue(a64.Relative(0), v, i)
}

func (m *arm64) lookupRegister(name string) (a64.Operand, bool) {
	register, ok := a64.LookupReg(name)
	if !ok {
		name = strings.ToLower(name)
		register, ok = a64.LookupReg(name)
		if !ok {
			register, ok = m.aliases[name]
		}
	}
	return register, ok
}

// registerAndSuffix reads a register's name and what follows its dot, if a
// register comes next.
func (m *arm64) registerAndSuffix() (register a64.Operand, suffix string, ok bool) {
	m.markNext()
	name := m.word()
	register, ok = a64.LookupReg(name)
	if !ok {
		name, suffix, _ = strings.Cut(name, ".")
		register, ok = m.lookupRegister(name)
	}
	if !ok || suffix != "" && !register.NeedsSuffix() {
		m.next = m.mark
		return register, "", false
	}
	return register, strings.ToLower(suffix), true
}

func (m *arm64) register() (a64.Operand, bool) {
	register, suffix, ok := m.registerAndSuffix()
	if ok && register.NeedsSuffix() {
		register = m.suffixed(register.Reg(), suffix)
	}
	return register, ok
}

// suffixed reads the lane, if any, that follows a vector register or a list.
func (m *arm64) suffixed(r a64.Reg, suffix string) a64.Operand {
	start, lane := m.mark, -1
	if m.accept('[') {
		lane = int(m.constantIn("a lane", 0, 15))
		m.expect(']')
	}
	register, ok := a64.Suffixed(r, suffix, lane)
	if !ok {
		m.mark = start
		m.fail("%v needs an arrangement such as .4s, or a lane such as .s[0]", r)
	}
	return register
}

// registerList reads {v0.4s, v1.4s} or {v0.4s-v1.4s}.
func (m *arm64) registerList() a64.Operand {
	next := func() (a64.Reg, string) {
		register, suffix, ok := m.registerAndSuffix()
		if !ok || !register.NeedsSuffix() {
			m.next = m.mark
			m.expected("a vector register")
		}
		return register.Reg(), suffix
	}
	m.expect('{')
	first, suffix := next()
	count := 1
	for !m.accept('}') {
		isRange := m.accept('-')
		if !isRange {
			m.expect(',')
		}
		r, other := next()
		place := int((r - first) & 31)
		if other != suffix || place < count || place > count && !isRange || place > 3 {
			m.fail("a list is up to four consecutive registers with the same arrangement")
		}
		count = place + 1
	}
	return m.suffixed(first, suffix).List(count)
}

func (m *arm64) address(i int) a64.Operand {
	m.expect('[')
	base, ok := m.register()
	if !ok || !base.IsX() || base.Reg() == a64.ZR {
		m.next = m.mark
		m.expected("an x register or sp")
	}
	if m.accept(']') {
		if m.accept('!') {
			return a64.Pre(base.Reg(), 0)
		}
		return m.postIndex(base.Reg(), i)
	}
	m.expect(',')
	if !m.accept('#') {
		index, ok := m.register()
		if ok {
			return m.indexed(base.Reg(), index)
		}
	}
	v := m.operatorAndValue()
	m.expect(']')
	if m.accept('!') {
		return m.withValue(a64.Pre(base.Reg(), 0), v, i)
	}
	return m.withValue(a64.Mem(base.Reg(), 0), v, i)
}

func (m *arm64) postIndex(base a64.Reg, i int) a64.Operand {
	if !m.accept(',') {
		return a64.Mem(base, 0)
	}
	if !m.accept('#') {
		step, ok := m.register()
		if ok {
			if !step.IsX() {
				m.fail("the step must be an x register")
			}
			return a64.PostBy(base, step.Reg())
		}
	}
	return m.offset(a64.Post(base, 0), i)
}

func (m *arm64) indexed(base a64.Reg, index a64.Operand) a64.Operand {
	indexAt := m.mark
	modifier, amount := a64.ShiftLSL, 0
	if m.accept(',') {
		var ok bool
		modifier, amount, ok = m.modifier()
		if !ok {
			m.expected("lsl, uxtw, sxtw or sxtx")
		}
	}
	m.expect(']')
	extendsWord := modifier == a64.ExtendUXTW || modifier == a64.ExtendSXTW
	if extendsWord && !index.IsW() || !extendsWord && !index.IsX() {
		m.mark = indexAt
		m.fail("an index is a w register with uxtw or sxtw, or an x register")
	}
	return a64.Indexed(base, index.Reg(), modifier, amount)
}
