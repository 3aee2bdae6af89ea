package rv

import (
	"strconv"

	"gob/linker/object"
)

// Listing is instructions as GNU as reads them.
type Listing struct {
	Text []byte
	Name func(object.SymbolID) string
}

// Add appends the line of an instruction that exists.
func (l *Listing) Add(op Op, operands ...Operand) {
	f, _ := match(op, operands)
	l.Text = append(append(l.Text, '\t'), op.String()...)
	separator := " "
	for k, field := range f.fields() {
		l.Text = append(l.Text, separator...)
		l.operand(field, &operands[k])
		separator = ", "
	}
	l.Text = append(l.Text, '\n')
}

func (l *Listing) print(parts ...string) {
	for _, part := range parts {
		l.Text = append(l.Text, part...)
	}
}

func (l *Listing) operand(field Field, o *Operand) {
	switch {
	case o.Kind == Register:
		l.print(o.Reg.String())
	case field == InRounding:
		l.print(roundingNames[o.Value])
	case field == InBefore || field == InAfter:
		for i := range len(accessLetters) {
			if o.Value&(8>>i) != 0 {
				l.Text = append(l.Text, accessLetters[i])
			}
		}
	case o.Part == Whole:
		l.sum(l.Name(o.Symbol), o.Value)
	case o.Part != NoSymbol:
		l.print("%", partNames[o.Part], "(")
		l.sum(l.Name(o.Symbol), o.Value)
		l.print(")")
	case field == InBranch || field == InJump:
		l.sum(".", o.Value)
	default:
		l.Text = strconv.AppendInt(l.Text, o.Value, 10)
	}
	if o.Kind == Memory {
		l.print("(", o.Reg.String(), ")")
	}
}

func (l *Listing) sum(name string, addend int64) {
	l.print(name)
	if addend > 0 {
		l.print("+")
	}
	if addend != 0 {
		l.Text = strconv.AppendInt(l.Text, addend, 10)
	}
}
