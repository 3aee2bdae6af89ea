package lower

import (
	"math"

	"gob/compiler/ast"
	"gob/compiler/ctype"
	"gob/compiler/ir"
)

// Half and quad floats have no instructions. Halves are computed as floats, and
// the rest goes to the runtime, whose functions are named after these modes.
var modes = [...]string{
	ctype.Binary16: "h", ctype.Binary32: "s", ctype.Binary64: "d", ctype.X87: "x", ctype.Binary128: "t",
}

func (l *operators) mode(t ctype.Type) string {
	if l.types.Kind(t) == ctype.KindFloat {
		return modes[l.types.Format(t)] + "f"
	}
	if l.types.Size(t) == 16 {
		return "ti"
	}
	return "di"
}

func (l *operators) isSoftFloat(t ctype.Type) bool {
	return l.isFormat(t, ctype.Binary16) || l.isFormat(t, ctype.Binary128)
}

var floatOps = [...]struct {
	op   ir.Op
	name string
}{
	ast.Add: {ir.FloatAdd, "add"}, ast.Sub: {ir.FloatSub, "sub"}, ast.Mul: {ir.FloatMul, "mul"},
	ast.Div: {ir.FloatDiv, "div"},
}

func (l *operators) floatArithmetic(op ast.Op, t ctype.Type, a, b ir.Value) ir.Value {
	switch l.types.Format(t) {
	case ctype.Binary16:
		a, b = l.convertFloat(a, t, ctype.Float), l.convertFloat(b, t, ctype.Float)
		return l.convertFloat(l.binary(floatOps[op].op, a, b), ctype.Float, t)
	case ctype.Binary128:
		return l.callRuntime("__"+floatOps[op].name+"tf3", t, argument{scalar(a), t}, argument{scalar(b), t}).lo
	}
	return l.binary(floatOps[op].op, a, b)
}

var quadRelations = [...]string{
	ast.Eq: "__eqtf2", ast.Ne: "__netf2", ast.Lt: "__lttf2", ast.Le: "__letf2", ast.Gt: "__gttf2", ast.Ge: "__getf2",
}

func (l *operators) floatRelation(op ast.Op, t ctype.Type, a, b ir.Value) ir.Value {
	switch l.types.Format(t) {
	case ctype.Binary16:
		a, b = l.convertFloat(a, t, ctype.Float), l.convertFloat(b, t, ctype.Float)
	case ctype.Binary128:
		order := l.callRuntime(quadRelations[op], ctype.Int, argument{scalar(a), t}, argument{scalar(b), t})
		return l.compareTo(conditions[op].signed, order.lo, 0)
	}
	return l.compare(conditions[op].float, a, b)
}

func (l *operators) convertFloat(v ir.Value, from, to ctype.Type) ir.Value {
	source, target := l.types.Format(from), l.types.Format(to)
	switch {
	case source == target:
		return v
	case source == ctype.Binary16 && target != ctype.Binary32:
		return l.convertFloat(l.convertFloat(v, from, ctype.Float), ctype.Float, to)
	case !l.isSoftFloat(from) && !l.isSoftFloat(to):
		return l.unary(ir.FloatConvert, formatTypes[target], v)
	case source < target:
		return l.callRuntime("__extend"+l.mode(from)+l.mode(to)+"2", to, argument{scalar(v), from}).lo
	}
	return l.callRuntime("__trunc"+l.mode(from)+l.mode(to)+"2", to, argument{scalar(v), from}).lo
}

// carrier is the type that an integer of type t passes through on its way to or
// from a float: int or long if one holds all its values, else itself in 64 or 128 bits.
func (l *operators) carrier(t, float ctype.Type) ctype.Type {
	width, signed := l.types.Width(t), l.types.IsSigned(t)
	if !signed {
		width++
	}
	switch {
	case width <= 32 && !l.isSoftFloat(float):
		return ctype.Int
	case width <= 64:
		return l.types.IntegerOfSize(8, true)
	}
	return l.types.IntegerOfSize(l.types.Size(t), signed)
}

// powerOfTwo is the constant 2**exponent in a hardware format.
func (l *operators) powerOfTwo(t ctype.Type, exponent int) ir.Value {
	switch l.types.Format(t) {
	case ctype.Binary32:
		return l.literal(t, uint64(math.Float32bits(float32(math.Ldexp(1, exponent)))), 0).lo
	case ctype.Binary64:
		return l.literal(t, math.Float64bits(math.Ldexp(1, exponent)), 0).lo
	}
	return l.literal(t, 1<<63, uint64(16383+exponent)).lo
}

func (l *operators) integerToFloat(v value, from, to ctype.Type) ir.Value {
	if l.isFormat(to, ctype.Binary16) {
		// Any integer that a float rounds is too large for a half, so this rounds once.
		return l.convertFloat(l.integerToFloat(v, from, ctype.Float), ctype.Float, to)
	}
	carrier, machine := l.carrier(from, to), l.machineType(to)
	v = l.convert(v, from, carrier)
	signed := l.types.IsSigned(carrier)
	switch {
	case v.hi != ir.None || l.isSoftFloat(to):
		name := "__floatun"
		if signed {
			name = "__float"
		}
		return l.callRuntime(name+l.mode(carrier)+l.mode(to), to, argument{v, carrier}).lo
	case signed:
		return l.unary(ir.SignedToFloat, machine, v.lo)
	case l.target.Code.UnsignedConversions:
		return l.unary(ir.UnsignedToFloat, machine, v.lo)
	case machine == ir.F80:
		// Both halves and their sum are exact.
		high := l.unary(ir.SignedToFloat, machine, l.immediate(ir.UnsignedShr, v.lo, 32))
		low := l.unary(ir.SignedToFloat, machine, l.extend(ir.I64, ir.Unsigned32, v.lo))
		return l.binary(ir.FloatAdd, l.binary(ir.FloatMul, high, l.powerOfTwo(to, 32)), low)
	}
	// Halve a value past the signed range, keeping its lowest bit so that it rounds the same.
	large := l.compareTo(ir.SignedLess, v.lo, 0)
	half := l.binary(ir.Or, l.immediate(ir.UnsignedShr, v.lo, 1), l.immediate(ir.And, v.lo, 1))
	result := l.unary(ir.SignedToFloat, machine, l.choose(large, half, v.lo))
	return l.choose(large, l.binary(ir.FloatAdd, result, result), result)
}

func (l *operators) floatToInteger(v ir.Value, from, to ctype.Type) value {
	if l.isFormat(from, ctype.Binary16) {
		v, from = l.convertFloat(v, from, ctype.Float), ctype.Float
	}
	carrier := l.carrier(to, from)
	machine, signed := l.machineType(carrier), l.types.IsSigned(carrier)
	var result value
	switch {
	case machine == ir.Void || l.isSoftFloat(from):
		name := "__fixuns"
		if signed {
			name = "__fix"
		}
		result = l.callRuntime(name+l.mode(from)+l.mode(carrier), carrier, argument{scalar(v), from})
	case signed:
		result.lo = l.unary(ir.FloatToSigned, machine, v)
	case l.target.Code.UnsignedConversions:
		result.lo = l.unary(ir.FloatToUnsigned, machine, v)
	default:
		// Converting out of range raises "invalid", so only the right conversion runs.
		limit := l.powerOfTwo(from, 63)
		large := l.newBlock()
		small := l.newBlock()
		done := l.newBlock()
		either := l.newJoin(carrier)
		l.branch(l.compare(ir.FloatGreaterEqual, v, limit), large, small, ir.Unlikely)
		l.land(large)
		l.put(&either,
			scalar(l.immediate(ir.Xor, l.unary(ir.FloatToSigned, machine, l.binary(ir.FloatSub, v, limit)),
				math.MinInt64)))
		l.jump(done)
		l.land(small)
		l.put(&either, scalar(l.unary(ir.FloatToSigned, machine, v)))
		l.land(done)
		result = l.take(&either)
	}
	return l.convert(result, carrier, to)
}

// signWord gives the integer that holds a float's sign in its bit mask, and a
// function that rebuilds the float from a changed one.
func (l *operators) signWord(v ir.Value, t ctype.Type) (word ir.Value, mask int64, rebuild func(ir.Value) ir.Value) {
	size := l.types.Size(t)
	if size <= 8 {
		integer := l.types.IntegerOfSize(size, false)
		return l.reinterpret(scalar(v), t, integer).lo, 1 << (8*size - 1), func(word ir.Value) ir.Value {
			return l.reinterpret(scalar(word), integer, t).lo
		}
	}
	whole, offset := l.snapshot(scalar(v), t), int64(14)
	if l.isFormat(t, ctype.X87) {
		offset = 8
	}
	top := whole.part(offset, ctype.UnsignedShort)
	return l.load(top).lo, 1 << 15, func(word ir.Value) ir.Value {
		l.store(top, scalar(word))
		return l.load(whole).lo
	}
}

func (l *operators) floatNegate(t ctype.Type, v ir.Value) ir.Value {
	if !l.isSoftFloat(t) {
		return l.unary(ir.FloatNeg, l.typeOf(v), v)
	}
	word, mask, rebuild := l.signWord(v, t)
	return rebuild(l.immediate(ir.Xor, word, mask))
}

func (l *operators) floatAbs(t ctype.Type, v ir.Value) ir.Value {
	if !l.isSoftFloat(t) {
		return l.unary(ir.FloatAbs, l.typeOf(v), v)
	}
	word, mask, rebuild := l.signWord(v, t)
	return rebuild(l.immediate(ir.And, word, ^mask))
}

func (l *operators) copySign(t ctype.Type, magnitude, sign ir.Value) ir.Value {
	word, mask, rebuild := l.signWord(magnitude, t)
	signed, _, _ := l.signWord(sign, t)
	return rebuild(l.binary(ir.Or, l.immediate(ir.And, word, ^mask), l.immediate(ir.And, signed, mask)))
}
