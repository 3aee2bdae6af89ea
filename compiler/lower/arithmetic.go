package lower

import (
	"math/bits"

	"gob/compiler/ast"
	"gob/compiler/ctype"
	"gob/compiler/instrument/sanitize"
	"gob/compiler/ir"
)

// operators applies C's operators and conversions to values, by their types. Whatever the IR has no
// instruction for becomes several, or a call of the runtime.
type operators struct {
	objects
	avx2 bool // the function may use integer vectors of 32 bytes
}

// arithmetic applies one of the operators from Add to Shr at type t.
func (l *operators) arithmetic(op ast.Op, flags ast.Flags, t ctype.Type, a, b value) value {
	switch l.types.Kind(t) {
	case ctype.KindFloat:
		return scalar(l.floatArithmetic(op, t, a.lo, b.lo))
	case ctype.KindComplex:
		return l.complexArithmetic(op, t, a, b)
	case ctype.KindVector:
		return l.vectorArithmetic(op, t, a, b)
	}
	signed := l.types.IsSigned(t)
	if a.hi != ir.None {
		return l.normalize(l.wideArithmetic(op, t, a, b), t)
	}
	inst := ir.Inst{Op: unsignedOps[op], Type: l.typeOf(a.lo), A: a.lo, B: b.lo}
	if signed {
		switch op {
		case ast.Add, ast.Sub, ast.Mul:
			inst.Aux = l.noWrap(t)
		case ast.Div:
			inst.Op = ir.SignedDiv
		case ast.Rem:
			inst.Op = ir.SignedRem
		case ast.Shr:
			inst.Op = ir.SignedShr
		}
	}
	n, ok := l.constantOf(b.lo)
	if ok && n > 0 && n&(n-1) == 0 {
		// These come from indexing and pointer differences, so even unoptimised code needs them.
		shift := int64(bits.TrailingZeros64(uint64(n)))
		switch {
		case inst.Op == ir.SignedDiv && flags&ast.Exact != 0:
			return scalar(l.immediate(ir.SignedShr, a.lo, shift))
		case inst.Op == ir.UnsignedDiv:
			return scalar(l.immediate(ir.UnsignedShr, a.lo, shift))
		case inst.Op == ir.UnsignedRem:
			return scalar(l.immediate(ir.And, a.lo, n-1))
		case inst.Op == ir.Mul && shift == 0:
			return a
		case inst.Op == ir.Mul:
			inst.Op, inst.B = ir.Shl, l.constant(inst.Type, shift)
		}
	}
	result := scalar(l.fold(inst))
	if l.types.Width(t) < 8*int(inst.Type.Size()) {
		return l.normalize(result, t)
	}
	return result
}

var unsignedOps = [...]ir.Op{
	ast.Add: ir.Add, ast.Sub: ir.Sub, ast.Mul: ir.Mul, ast.Div: ir.UnsignedDiv, ast.Rem: ir.UnsignedRem,
	ast.And: ir.And, ast.Or: ir.Or, ast.Xor: ir.Xor, ast.Shl: ir.Shl, ast.Shr: ir.UnsignedShr,
}

func (l *operators) noWrap(t ctype.Type) ir.Aux {
	if l.options.WrapSigned || !l.types.IsSigned(t) {
		return 0
	}
	return ir.NoSignedWrap
}

// negate applies Neg or BitNot.
func (l *operators) negate(op ast.Op, t ctype.Type, v value) value {
	switch l.types.Kind(t) {
	case ctype.KindFloat:
		return scalar(l.floatNegate(t, v.lo))
	case ctype.KindComplex:
		elem := l.types.Elem(t)
		if op == ast.Neg {
			v.lo = l.negate(ast.Neg, elem, scalar(v.lo)).lo
		}
		return value{v.lo, l.negate(ast.Neg, elem, scalar(v.hi)).lo}
	case ctype.KindVector:
		return l.negateVector(op, t, v)
	}
	switch {
	case op == ast.BitNot:
		v.lo = l.unary(ir.Not, l.typeOf(v.lo), v.lo)
		if v.hi != ir.None {
			v.hi = l.unary(ir.Not, ir.I64, v.hi)
		}
	case v.hi != ir.None:
		v = l.wideArithmetic(ast.Sub, t, l.literal(t, 0, 0), v)
	default:
		v.lo = l.unary(ir.Neg, l.typeOf(v.lo), v.lo)
	}
	return l.normalize(v, t)
}

// conditions gives, for each comparison, the condition for unsigned, signed and floating operands.
var conditions = [...]struct{ unsigned, signed, float ir.Condition }{
	ast.Eq: {ir.Equal, ir.Equal, ir.FloatEqual},
	ast.Ne: {ir.NotEqual, ir.NotEqual, ir.FloatNotEqual},
	ast.Lt: {ir.UnsignedLess, ir.SignedLess, ir.FloatLess},
	ast.Le: {ir.UnsignedLessEqual, ir.SignedLessEqual, ir.FloatLessEqual},
	ast.Gt: {ir.UnsignedGreater, ir.SignedGreater, ir.FloatGreater},
	ast.Ge: {ir.UnsignedGreaterEqual, ir.SignedGreaterEqual, ir.FloatGreaterEqual},
}

// relation compares two scalars of type t, giving 0 or 1.
func (l *operators) relation(op ast.Op, t ctype.Type, a, b value) ir.Value {
	if l.types.Kind(t) == ctype.KindFloat {
		return l.floatRelation(op, t, a.lo, b.lo)
	}
	if a.hi != ir.None && (op == ast.Eq || op == ast.Ne) {
		part, both := l.partType(t), ir.And
		if op == ast.Ne {
			both = ir.Or
		}
		return l.binary(both, l.relation(op, part, scalar(a.lo), scalar(b.lo)),
			l.relation(op, part, scalar(a.hi), scalar(b.hi)))
	}
	c := conditions[op].unsigned
	if l.types.IsSigned(t) {
		c = conditions[op].signed
	}
	if a.hi == ir.None {
		return l.compare(c, a.lo, b.lo)
	}
	low, high := l.compare(conditions[op].unsigned, a.lo, b.lo), l.compare(c, a.hi, b.hi)
	return l.choose(l.compare(ir.Equal, a.hi, b.hi), low, high)
}

// versusZero compares a scalar with zero by Eq or Ne.
func (l *operators) versusZero(op ast.Op, v value, t ctype.Type) ir.Value {
	part := l.partType(t)
	if part != ctype.Invalid {
		zero := l.literal(part, 0, 0).lo
		return l.relation(op, t, v, value{zero, zero})
	}
	return l.relation(op, t, v, l.literal(t, 0, 0))
}

// convert converts between any two scalar types.
func (l *operators) convert(v value, from, to ctype.Type) value {
	types := l.types
	source, target := types.Kind(from), types.Kind(to)
	switch {
	case types.Canonical(from) == types.Canonical(to) || !source.IsScalar():
		return v
	case target == ctype.KindBool:
		return scalar(l.versusZero(ast.Ne, v, from))
	case source == ctype.KindComplex && target == ctype.KindComplex:
		from, to = types.Elem(from), types.Elem(to)
		return value{l.convert(scalar(v.lo), from, to).lo, l.convert(scalar(v.hi), from, to).lo}
	case source == ctype.KindComplex:
		return l.convert(scalar(v.lo), types.Elem(from), to)
	case target == ctype.KindComplex:
		return value{l.convert(v, from, types.Elem(to)).lo, l.literal(types.Elem(to), 0, 0).lo}
	case source == ctype.KindFloat && target == ctype.KindFloat:
		return scalar(l.convertFloat(v.lo, from, to))
	case source == ctype.KindFloat:
		if l.checks.Has(sanitize.FloatCastOverflow) && target == ctype.KindInteger {
			l.checkFloatCast(v.lo, from, to)
		}
		return l.floatToInteger(v.lo, from, to)
	case target == ctype.KindFloat:
		return scalar(l.integerToFloat(v, from, to))
	}
	signed := types.IsSigned(from)
	machine := l.machineType(to)
	if machine != ir.Void {
		v = scalar(l.resize(v.lo, machine, signed))
	} else if v.hi == ir.None {
		v = l.widen(v.lo, signed)
	}
	if types.Width(from) < types.Width(to) && (!signed || types.IsSigned(to)) {
		return v // every value fits
	}
	return l.normalize(v, to)
}
