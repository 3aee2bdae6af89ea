package a64

import (
	"fmt"
	"math"
	"strconv"

	"gob/linker/object"
)

// Listing collects instructions as text, one to a line. Its owner may append
// labels and directives to Text between them.
type Listing struct {
	Text []byte
	Name func(object.SymbolID) string // spells the symbols of operands
}

// Add prints an instruction without encoding it.
func (l *Listing) Add(in *Inst) {
	l.Text = append(append(l.Text, '\t'), in.Op.String()...)
	separator := "\t"
	for _, o := range in.Args {
		if o.shape() != shapeNone {
			l.Text = o.AppendText(append(l.Text, separator...), l.Name)
			separator = ", "
		}
	}
	l.Text = append(l.Text, '\n')
}

// AppendText appends the operand as the assembler reads it. Inline assembly
// substitutes its operands with it.
func (o Operand) AppendText(text []byte, name func(object.SymbolID) string) []byte {
	shape := o.shape()
	switch {
	case shape&isList != 0:
		return o.appendList(text)
	case shape >= shapeCond:
		return o.appendName(text)
	case shape == shapeTarget && o.ref() == noRef:
		return fmt.Appendf(text, ".%+d", o.value)
	case shape == shapeTarget:
		return o.appendValue(text, name)
	case shape == shapeMem:
		return o.appendAddress(text, name)
	case o.modifier() == isFloat:
		return strconv.AppendFloat(append(text, '#'), math.Float64frombits(uint64(o.value)), 'e', 7, 64)
	case shape == shapeImm:
		text = o.appendValue(append(text, '#'), name)
	case shape >= laneB:
		return o.appendLane(appendRegister(text, o.reg(), shape))
	default:
		text = appendRegister(text, o.reg(), shape)
	}
	return appendModifier(text, o.modifier(), int64(o.aux()))
}

func (r Reg) String() string {
	if r.IsVector() {
		return "v" + strconv.Itoa(int(r-V0))
	}
	return string(appendRegister(nil, r, shapeX))
}

func appendRegister(text []byte, r Reg, shape Shape) []byte {
	switch {
	case r == SP && shape == shapeX:
		return append(text, "sp"...)
	case r == SP:
		return append(text, "wsp"...)
	case r == ZR:
		return append(append(text, shapeNames[shape]...), "zr"...)
	case shape <= shapeQ:
		return strconv.AppendUint(append(text, shapeNames[shape]...), uint64(r&31), 10)
	}
	text = strconv.AppendUint(append(text, 'v'), uint64(r&31), 10)
	return append(append(text, '.'), shapeNames[shape]...)
}

func (o Operand) appendLane(text []byte) []byte {
	return append(strconv.AppendUint(append(text, '['), uint64(o.aux()), 10), ']')
}

func (o Operand) appendList(text []byte) []byte {
	shape, separator := o.shape()&^isList, "{"
	for i := range Reg(o.value) {
		text = appendRegister(append(text, separator...), V0+(o.reg()+i)&31, shape)
		separator = ", "
	}
	text = append(text, '}')
	if shape >= laneB {
		return o.appendLane(text)
	}
	return text
}

func appendModifier(text []byte, m Modifier, amount int64) []byte {
	if m == noModifier {
		return text
	}
	text = append(append(text, ", "...), modifierNames[m]...)
	if m >= ExtendUXTB && amount == 0 {
		return text
	}
	return strconv.AppendInt(append(text, " #"...), amount, 10)
}

func (o Operand) appendName(text []byte) []byte {
	for _, n := range &names {
		if n.shape == o.shape() && n.number == o.value {
			return append(text, n.text...)
		}
	}
	return o.appendSystemName(text)
}

func (o Operand) appendAddress(text []byte, name func(object.SymbolID) string) []byte {
	text = appendRegister(append(text, '['), o.reg(), shapeX)
	m := o.modifier()
	switch {
	case o.mode() == postRegisterMode:
		return appendRegister(append(text, "], "...), Reg(o.aux()), shapeX)
	case o.mode() == postMode:
		return o.appendValue(append(text, "], #"...), name)
	case o.mode() == preMode:
		return append(o.appendValue(append(text, ", #"...), name), "]!"...)
	case m == ExtendUXTW || m == ExtendSXTW:
		text = appendModifier(appendRegister(append(text, ", "...), Reg(o.aux()), shapeW), m, o.value)
	case m != noModifier:
		text = appendRegister(append(text, ", "...), Reg(o.aux()), shapeX)
		if m != ShiftLSL || o.value != 0 {
			text = appendModifier(text, m, o.value)
		}
	case o.value != 0 || o.ref() != noRef:
		text = o.appendValue(append(text, ", #"...), name)
	}
	return append(text, ']')
}

func (o Operand) appendValue(text []byte, name func(object.SymbolID) string) []byte {
	if o.ref() != noRef {
		if o.ref() != Direct {
			text = append(append(append(text, ':'), references[o.ref()].name...), ':')
		}
		text = append(text, name(o.symbol())...)
		if o.value == 0 {
			return text
		}
		if o.value > 0 {
			text = append(text, '+')
		}
	}
	return strconv.AppendInt(text, o.value, 10)
}
