package machinecode

import "fmt"

// Call frame instructions, from DWARF 5, section 7.24. The first three hold an operand in their low six bits.
const (
	cfaAdvance          = 0x40
	cfaOffset           = 0x80
	cfaRestore          = 0xc0
	cfaNop              = 0x00
	cfaAdvance1         = 0x02
	cfaAdvance2         = 0x03
	cfaAdvance4         = 0x04
	cfaOffsetExtended   = 0x05
	cfaRestoreExtended  = 0x06
	cfaUndefined        = 0x07
	cfaSameValue        = 0x08
	cfaRegister         = 0x09
	cfaRemember         = 0x0a
	cfaRestoreState     = 0x0b
	cfaDefine           = 0x0c
	cfaDefineRegister   = 0x0d
	cfaDefineOffset     = 0x0e
	cfaDefineExpression = 0x0f
	cfaExpression       = 0x10
	cfaOffsetSigned     = 0x11
	cfaDefineSigned     = 0x12
	cfaOffsetOnlySigned = 0x13
	cfaValueExpression  = 0x16
	cfaNegateReturn     = 0x2d // arm64's pointer authentication
	cfaArgumentsSize    = 0x2e // GNU
)

// rowTable runs the call frame instructions of a function.
type rowTable struct {
	*common
	*function
	current    row
	initial    rules
	remembered []rules
}

func (t *rowTable) advance(delta uint64) {
	if delta > 0 {
		t.rows = append(t.rows, t.current)
		t.current.start += delta * t.codeFactor
	}
}

func (t *rowTable) save(column uint64, factored int64) {
	t.current.saved[registerOf(column)] = int32(factored * t.dataFactor)
	t.current.saved[none] = 0
}

func (t *rowTable) restore(column uint64) {
	t.current.saved[registerOf(column)] = t.initial.saved[registerOf(column)]
}

func (t *rowTable) execute(c *cursor) error {
	for len(c.data) > 0 {
		op, operand := c.fixed(1), uint64(0)
		if op >= cfaAdvance {
			op, operand = op&0xc0, op&0x3f
		}
		switch op {
		case cfaNop, cfaNegateReturn:
		case cfaArgumentsSize:
			c.unsigned()
		case cfaAdvance:
			t.advance(operand)
		case cfaAdvance1, cfaAdvance2, cfaAdvance4:
			t.advance(c.fixed(1 << (op - cfaAdvance1)))
		case cfaOffset:
			t.save(operand, int64(c.unsigned()))
		case cfaOffsetExtended:
			t.save(c.unsigned(), int64(c.unsigned()))
		case cfaOffsetSigned:
			t.save(c.unsigned(), c.signed())
		case cfaSameValue:
			t.save(c.unsigned(), 0)
		case cfaRestore:
			t.restore(operand)
		case cfaRestoreExtended:
			t.restore(c.unsigned())
		case cfaRemember:
			t.remembered = append(t.remembered, t.current.rules)
		case cfaRestoreState:
			t.restoreState()
		case cfaDefine:
			t.current.base, t.current.offset = registerOf(c.unsigned()), int64(c.unsigned())
		case cfaDefineSigned:
			t.current.base, t.current.offset = registerOf(c.unsigned()), c.signed()*t.dataFactor
		case cfaDefineRegister:
			t.current.base = registerOf(c.unsigned())
		case cfaDefineOffset:
			t.current.offset = int64(c.unsigned())
		case cfaOffsetOnlySigned:
			t.current.offset = c.signed() * t.dataFactor
		case cfaUndefined, cfaRegister, cfaDefineExpression, cfaExpression, cfaValueExpression:
			t.opaque = true
			skipOperands(c, op)
		default:
			return fmt.Errorf("call frame instruction %#x is unknown", op)
		}
	}
	return nil
}

func (t *rowTable) restoreState() {
	last := len(t.remembered) - 1
	if last < 0 {
		t.unpaired = "a row is restored that was never remembered"
		return
	}
	t.current.rules = t.remembered[last]
	t.remembered = t.remembered[:last]
}

func skipOperands(c *cursor, op uint64) {
	if op != cfaDefineExpression {
		c.unsigned()
	}
	switch op {
	case cfaUndefined:
	case cfaRegister:
		c.unsigned()
	default:
		c.take(c.unsigned())
	}
}
