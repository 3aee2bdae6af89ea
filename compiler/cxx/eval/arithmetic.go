package eval

import (
	"cmp"
	"math"
	"math/big"

	"gob/compiler/constant"
	"gob/compiler/ctype"
	"gob/compiler/cxx/model"
	"gob/compiler/cxx/syntax"
	"gob/compiler/token"
)

func (m *operators) float(t *model.Type, x scalar) constant.Float {
	return constant.Float{Bits: x.bits, Format: m.abi.Format(t)}
}

// wrap reduces an integer to the range of t.
func (m *operators) wrap(t *model.Type, bits constant.Bits) scalar {
	return scalar{bits: bits.Truncate(m.abi.Width(t), m.abi.IsSigned(t))}
}

func (m *operators) failOverflow(t *model.Type) {
	m.failType("the result does not fit in %s", t.Unqualified)
}

func (m *operators) unary(op syntax.OperatorKind, t *model.Type, x scalar) scalar {
	switch {
	case op == syntax.OpNot:
		return truth(x.bits.IsZero())
	case op == syntax.OpTilde:
		return m.wrap(t, x.bits.Not())
	case op == syntax.OpPlus:
		return x
	case t.IsFloating():
		f := m.float(t, x)
		return scalar{bits: f.WithSign(!f.IsNegative()).Bits}
	}
	return m.binary(syntax.OpMinus, t, scalar{}, x)
}

func (m *operators) binary(op syntax.OperatorKind, t *model.Type, x, y scalar) scalar {
	if t.IsFloating() {
		return scalar{bits: m.floatBinary(op, t, m.float(t, x), m.float(t, y)).Bits}
	}
	a, b := x.bits, y.bits
	width, signed := m.abi.Width(t), m.abi.IsSigned(t)
	// Up to 64 bits, the result in 128 is exact.
	var result constant.Bits
	switch op {
	case syntax.OpPlus:
		result = a.Add(b)
	case syntax.OpMinus:
		result = a.Sub(b)
	case syntax.OpStar:
		result = a.Mul(b)
	case syntax.OpSlash, syntax.OpPercent:
		return m.divide(op, t, a, b)
	case syntax.OpAmp:
		return scalar{bits: a.And(b)}
	case syntax.OpPipe:
		return scalar{bits: a.Or(b)}
	case syntax.OpCaret:
		return scalar{bits: a.Xor(b)}
	default:
		return m.shift(op, t, a, b)
	}
	wrapped := result.Truncate(width, signed)
	if signed && (wrapped != result || width > 64 && exact(op, a.Big(true), b.Big(true)).Cmp(result.Big(true)) != 0) {
		m.failOverflow(t)
	}
	return scalar{bits: wrapped}
}

// exact returns a+b, a-b or a*b.
func exact(op syntax.OperatorKind, a, b *big.Int) *big.Int {
	switch op {
	case syntax.OpPlus:
		return a.Add(a, b)
	case syntax.OpMinus:
		return a.Sub(a, b)
	}
	return a.Mul(a, b)
}

func (m *operators) divide(op syntax.OperatorKind, t *model.Type, a, b constant.Bits) scalar {
	width, signed := m.abi.Width(t), m.abi.IsSigned(t)
	var quotient, remainder constant.Bits
	switch {
	case b.IsZero():
		m.fail("it divides by zero")
	case signed && b == constant.Int(-1) && a == constant.Int(-1).Shl(uint(width-1)):
		m.failOverflow(t)
	case signed && width <= 64:
		quotient, remainder = constant.Int(int64(a.Low)/int64(b.Low)), constant.Int(int64(a.Low)%int64(b.Low))
	default:
		quotient, remainder = a.DivRem(b, signed)
	}
	if op == syntax.OpSlash {
		return scalar{bits: quotient}
	}
	return scalar{bits: remainder}
}

// shift follows [expr.shift].
func (m *operators) shift(op syntax.OperatorKind, t *model.Type, a, count constant.Bits) scalar {
	width, signed := m.abi.Width(t), m.abi.IsSigned(t)
	if count.High != 0 || count.Low >= uint64(width) {
		m.failType("the shift count is negative, or no less than the width of %s", t.Unqualified)
	}
	n := uint(count.Low)
	if op == syntax.OpShr {
		return scalar{bits: a.Shr(n, signed)}
	}
	std := m.unit.Dialect.Std()
	if signed && std >= token.CXX11 && std < token.CXX20 {
		if a.IsNegative() {
			m.fail("shifting a negative number left needs C++20")
		}
		if a.Len()+int(n) > width {
			m.failOverflow(t)
		}
	}
	return scalar{bits: a.Shl(n).Truncate(width, signed)}
}

func (m *operators) floatBinary(op syntax.OperatorKind, t *model.Type, x, y constant.Float) constant.Float {
	if op == syntax.OpSlash && y.IsZero() {
		m.fail("it divides by zero")
	}
	if x.Format == ctype.Binary64 {
		native := nativeBinary(op, math.Float64frombits(x.Bits.Low), math.Float64frombits(y.Bits.Low))
		if math.Abs(native) <= math.MaxFloat64 {
			return constant.Float{Bits: constant.Uint(math.Float64bits(native)), Format: x.Format}
		}
	}
	result := x.Arithmetic(op.String()[0], y)
	switch {
	case result.IsNaN() && !x.IsNaN() && !y.IsNaN():
		m.fail("the result is not a number")
	case !result.IsFinite() && x.IsFinite() && y.IsFinite():
		m.failOverflow(t)
	}
	return result
}

func nativeBinary(op syntax.OperatorKind, x, y float64) float64 {
	switch op {
	case syntax.OpPlus:
		return x + y
	case syntax.OpMinus:
		return x - y
	case syntax.OpStar:
		return x * y
	}
	return x / y
}

func (m *operators) compare(op syntax.OperatorKind, t *model.Type, x, y scalar) bool {
	var order int
	switch {
	case t.IsIntegralOrEnum():
		if x.bits.Less(y.bits, m.abi.IsSigned(t)) {
			order = -1
		} else if x.bits != y.bits {
			order = 1
		}
	case t.IsFloating():
		a, b := m.float(t, x), m.float(t, y)
		switch {
		case a.IsNaN() || b.IsNaN():
			return op == syntax.OpNotEq
		case a.Format == ctype.Binary64:
			order = cmp.Compare(math.Float64frombits(a.Bits.Low), math.Float64frombits(b.Bits.Low))
		default:
			order = a.Compare(b)
		}
	case t.Kind == model.MemberPointerType:
		return m.equalMemberPointers(t, x, y) == (op == syntax.OpEq)
	default:
		order = m.comparePointers(x, y, op == syntax.OpEq || op == syntax.OpNotEq)
	}
	switch op {
	case syntax.OpEq:
		return order == 0
	case syntax.OpNotEq:
		return order != 0
	case syntax.OpLess:
		return order < 0
	case syntax.OpGreater:
		return order > 0
	case syntax.OpLessEq:
		return order <= 0
	}
	return order >= 0
}

func (m *machine) evalConvert(e *model.Expr) scalar {
	switch {
	case e.Type.IsVoid():
		m.discard(e.X)
		return scalar{}
	case isComposite(e.X.Type):
		return m.convertFromComposite(e)
	}
	x := m.eval(e.X)
	m.at = e.At
	return m.convert(x, e.X.Type, e.Type)
}

func (m *operators) convert(x scalar, from, to *model.Type) scalar {
	toBool := to.Is(syntax.Bool) || to.Kind == model.EnumType && to.Underlying().Is(syntax.Bool)
	switch {
	case from.Unqualified == to.Unqualified:
		return x
	case from.IsFloating() && toBool:
		return truth(!m.float(from, x).IsZero())
	case from.IsFloating():
		return m.convertFloat(m.float(from, x), to)
	case toBool:
		return truth(!m.isNull(x))
	case to.IsFloating():
		return scalar{bits: constant.FromInteger(x.bits, m.abi.IsSigned(from), m.abi.Format(to)).Bits}
	case from.IsIntegralOrEnum() && to.IsIntegralOrEnum():
		return m.wrap(to, x.bits)
	case x == scalar{}:
		return x
	case from.IsPointer() && to.IsPointer():
		return m.castPointer(x, to.Elem)
	case to.Kind == model.MemberPointerType && isSimilar(from, to):
		return x
	case !m.lenient || x.ref != nil:
		m.failType("it reinterprets a value as %s", to)
	case to.IsPointer():
		return scalar{bits: x.bits.Truncate(int(8*m.abi.Size(to)), false)}
	}
	return m.wrap(to, x.bits)
}

func (m *operators) convertFloat(x constant.Float, to *model.Type) scalar {
	if to.IsFloating() {
		return scalar{bits: x.Convert(m.abi.Format(to)).Bits}
	}
	bits, fits := x.Truncated(m.abi.Width(to), m.abi.IsSigned(to))
	if !fits {
		m.failOverflow(to)
	}
	return scalar{bits: bits}
}
