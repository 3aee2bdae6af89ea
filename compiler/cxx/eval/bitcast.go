package eval

import (
	"gob/compiler/constant"
	"gob/compiler/ctype"
	"gob/compiler/cxx/model"
	"gob/compiler/cxx/syntax"
)

// image is the representation of an object, with a mask of the bits that have a value.
type image struct {
	bytes, known []byte
}

// bitCast initialises o with the bits of e.X ([bit.cast]).
func (m *machine) bitCast(o *object, e *model.Expr) {
	from := m.operand(e.X)
	m.at = e.At
	size := max(m.abi.Size(from.t), m.abi.Size(o.t))
	if size > maxParts {
		m.failType("%s is too large to reinterpret", o.t)
	}
	im := image{make([]byte, size), make([]byte, size)}
	m.requireAlive(from)
	m.eachScalar(from, 0, func(part *object, first int64, width int) {
		if part.state == indeterminate || part.t.Is(syntax.NullptrT) {
			return
		}
		bits := m.get(part).bits
		for i := range int64(width) {
			im.bytes[(first+i)/8] |= byte(bits.Shr(uint(i), false).Low&1) << ((first + i) % 8)
			im.known[(first+i)/8] |= 1 << ((first + i) % 8)
		}
	})
	m.eachScalar(o, 0, func(part *object, first int64, width int) { m.decode(part, im, first, width) })
}

func (m *machine) decode(o *object, im image, first int64, width int) {
	var bits constant.Bits
	for i := range int64(width) {
		index, shift := (first+i)/8, (first+i)%8
		if im.known[index]>>shift&1 == 0 && !o.t.Is(syntax.NullptrT) {
			if o.t.Underlying().Is(syntax.UnsignedChar) {
				return
			}
			m.failType("it reinterprets padding or uninitialised bits as %s", o.t)
		}
		bits = bits.Or(constant.Uint(uint64(im.bytes[index] >> shift & 1)).Shl(uint(i)))
	}
	switch {
	case o.t.Is(syntax.Bool) && bits.Low > 1:
		m.fail("it makes a bool that is neither true nor false")
	case o.t.Is(syntax.NullptrT):
		bits = constant.Bits{}
	case o.t.IsIntegralOrEnum():
		bits = bits.Truncate(width, m.abi.IsSigned(o.t))
	}
	m.set(o, scalar{bits: bits})
}

// eachScalar visits the scalars of o, which starts at the bit first, with their places in bits.
func (m *machine) eachScalar(o *object, first int64, visit func(part *object, first int64, width int)) {
	m.step()
	t := o.t
	switch {
	case o.isUnion() || t.IsPointer() || t.IsReference() || t.Kind == model.MemberPointerType || t.IsVolatile():
		m.failType("it reinterprets the bits of %s", t)
	case t.IsClass():
		for _, base := range t.Class.Bases {
			m.eachScalar(m.base(o, base), first+8*m.abi.BaseOffset(base), visit)
		}
		for i, place := range m.abi.Layout(t.Class).Fields {
			f := t.Class.Fields[i]
			if !isPadding(f) {
				m.eachScalar(m.field(o, f), first+8*place.Offset+int64(place.Shift), visit)
			}
		}
	case isComposite(t):
		for i := range o.length() {
			m.eachScalar(m.part(o, i), first+8*i*m.abi.Size(t.Elem), visit)
		}
	case o.width != 0:
		visit(o, first, int(o.width))
	case m.abi.Format(t) == ctype.X87:
		visit(o, first, 80)
	default:
		visit(o, first, int(8*m.abi.Size(t)))
	}
}
