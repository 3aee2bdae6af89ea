package itanium

import (
	"encoding/hex"
	"slices"
	"strconv"

	"gob/compiler/cxx/model"
	"gob/compiler/cxx/syntax"
)

// isPrimary reports whether a constant is an <expr-primary>, which needs no X and E as a template argument.
func isPrimary(t *model.Type, v *model.Value) bool {
	switch v.Kind {
	case model.AddressValue:
		return t.IsReference() && len(v.Address.Path) == 0
	case model.MemberValue, model.AggregateValue:
		return false
	}
	return true
}

// value writes a constant as an expression (ABI 5.1.6.1).
func (m *mangler) value(t *model.Type, v *model.Value) {
	switch v.Kind {
	case model.AddressValue:
		m.address(t, v.Address)
	case model.MemberValue:
		m.write("ad")
		m.externalName(v.Member)
	case model.AggregateValue:
		m.write("tl")
		m.typ(t.Unqualified)
		m.elements(t, v)
		m.write("E")
	default:
		m.literal(t.Unqualified, v)
	}
}

func (m *mangler) literal(t *model.Type, v *model.Value) {
	m.write("L")
	m.typ(t)
	bits := v.Bits
	switch {
	case t.Is(syntax.NullptrT):
	case v.Kind == model.FloatValue:
		encoding := make([]byte, m.abi.Size(t))
		bits.Store(encoding)
		slices.Reverse(encoding)
		m.out = hex.AppendEncode(m.out, encoding)
	default:
		if bits.IsNegative() && m.abi.IsSigned(t) {
			m.write("n")
			bits = bits.Neg()
		}
		if bits.High == 0 {
			m.out = strconv.AppendUint(m.out, bits.Low, 10)
		} else {
			m.out = bits.Big(false).Append(m.out, 10)
		}
	}
	m.write("E")
}

func (m *mangler) externalName(e model.Entity) {
	m.write("L_Z")
	switch e := e.(type) {
	case *model.Function:
		m.functionEncoding(e, CompleteObject)
	case *model.Variable:
		m.variableEncoding(e)
	default:
		m.name(e, CompleteObject)
	}
	m.write("E")
}

func (m *mangler) address(t *model.Type, address *model.Address) {
	path := address.Path
	// An array that has decayed is written as the array's own address.
	if len(path) == 1 && path[0] == (model.Step{}) && !address.PastEnd && !t.IsReference() {
		path = nil
	}
	if address.PastEnd {
		m.write("pl")
	}
	if !t.IsReference() {
		m.write("ad")
	}
	m.designator(address, path)
	if address.PastEnd {
		m.write("Ll1E")
	}
}

func (m *mangler) designator(address *model.Address, path []model.Step) {
	if len(path) == 0 {
		m.addressed(address)
		return
	}
	last, rest := path[len(path)-1], path[:len(path)-1]
	switch {
	case last.Base != nil:
		m.write("sc")
		m.typ(m.abi.unit.Types.LValueRef(last.Base.Class.Type))
		m.designator(address, rest)
	case last.Field != nil && last.Field.Name == 0:
		m.designator(address, rest)
	case last.Field != nil:
		m.write("dt")
		m.designator(address, rest)
		m.sourceName(m.text(last.Field.Name))
	default:
		m.write("ix")
		m.designator(address, rest)
		m.write("Ll")
		m.number(last.Index)
		m.write("E")
	}
}

func (m *mangler) addressed(address *model.Address) {
	switch {
	case address.Variable != nil:
		m.externalName(address.Variable)
	case address.Function != nil:
		m.externalName(address.Function)
	default:
		m.write("L")
		m.typ(address.Literal.Type)
		m.write("E")
	}
}

// elements leaves out those at the end that are zero.
func (m *mangler) elements(t *model.Type, v *model.Value) {
	if t.IsClass() && t.Class.IsUnion() {
		if v.Field != nil && (v.Field.Index != 0 || !isZero(v.Elements[0])) {
			m.write("di")
			m.sourceName(m.text(v.Field.Name))
			m.value(v.Field.Type, v.Elements[0])
		}
		return
	}
	count := len(v.Elements)
	if !isZero(v.Filler) {
		count = int(t.Length)
	}
	for count > 0 && isZero(v.Element(count-1)) {
		count--
	}
	for i := range count {
		element := t.Elem
		if t.IsClass() && i < len(t.Class.Bases) {
			element = t.Class.Bases[i].Class.Type
		} else if t.IsClass() {
			element = t.Class.Fields[i-len(t.Class.Bases)].Type
		}
		switch {
		case v.Element(i) == nil || element.IsClass() && m.abi.IsEmpty(element.Class):
		case t.IsArray() && (element.Is(syntax.Char) || element.Is(syntax.SignedChar)):
			// g++ takes the array for a string of bytes.
			m.literal(element.Unqualified, model.Integer(v.Element(i).Bits.Truncate(8, false)))
		default:
			m.value(element, v.Element(i))
		}
	}
}

func isZero(v *model.Value) bool {
	switch {
	case v == nil:
		return true
	case v.Kind == model.AddressValue || v.Kind == model.MemberValue || v.Field != nil && v.Field.Index != 0:
		return false
	}
	isNotZero := func(element *model.Value) bool { return !isZero(element) }
	return v.Bits.IsZero() && isZero(v.Filler) && !slices.ContainsFunc(v.Elements, isNotZero)
}
