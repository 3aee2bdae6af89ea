package lower

import (
	"gob/compiler/ast"
	"gob/compiler/constant"
	"gob/compiler/ctype"
	"gob/compiler/instrument/sanitize"
	"gob/compiler/ir"
)

// This file has the checks of UndefinedBehaviorSanitizer on operators and conversions.

// operand is a value with its type.
type operand = argument

// checkedArithmetic is arithmetic as the source states it. A shift's count keeps the type that it has there.
func (l *operators) checkedArithmetic(op ast.Op, t ctype.Type, a value, right operand) value {
	b := l.convert(right.value, right.typ, t)
	describe := func() []ir.Value { return []ir.Value{l.record(t), l.handle(a, t), l.handle(b, t)} }
	const division = "__ubsan_handle_divrem_overflow_abort"
	kind := l.types.Kind(t)
	overflows := l.checks.Has(sanitize.SignedOverflow) && l.noWrap(t) != 0
	switch {
	case kind == ctype.KindFloat && op == ast.Div && l.checks.Has(sanitize.FloatDivideByZero):
		l.reportIf(l.versusZero(ast.Eq, b, t), sanitize.FloatDivideByZero, division, describe)
	case kind != ctype.KindInteger:
	case op == ast.Shl || op == ast.Shr:
		l.checkShift(op, operand{a, t}, right)
	case op == ast.Div || op == ast.Rem:
		if l.checks.Has(sanitize.IntegerDivideByZero) {
			l.reportIf(l.versusZero(ast.Eq, b, t), sanitize.IntegerDivideByZero, division, describe)
		}
		if overflows {
			l.reportIf(l.both(l.relation(ast.Eq, t, b, l.integer(t, constant.Int(-1))), l.isLeast(a, t)),
				sanitize.SignedOverflow, division, describe)
		}
	case op <= ast.Mul && overflows:
		handler := [...]string{
			"__ubsan_handle_add_overflow_abort", "__ubsan_handle_sub_overflow_abort",
			"__ubsan_handle_mul_overflow_abort",
		}[op-ast.Add]
		wrapped := l.arithmetic(op, 0, l.types.Unsigned(t), a, b)
		l.reportIf(l.overflowed(op, t, a, b, wrapped), sanitize.SignedOverflow, handler, describe)
		return wrapped
	}
	return l.arithmetic(op, 0, t, a, b)
}

// checkLanes reports each lane of a vector operation that overflows.
func (l *operators) checkLanes(op ast.Op, t ctype.Type, a, b value) {
	lane := l.types.Elem(t)
	if !l.checks.Has(sanitize.SignedOverflow) || l.types.Kind(lane) != ctype.KindInteger || l.noWrap(lane) == 0 ||
		l.types.Size(lane) < 4 {
		return
	}
	left, right := l.materialize(a, t), l.materialize(b, t)
	for offset := int64(0); offset < l.types.Size(t); offset += l.types.Size(lane) {
		l.checkedArithmetic(op, lane, l.load(left.part(offset, lane)), operand{l.load(right.part(offset, lane)), lane})
	}
}

func (l *operators) integer(t ctype.Type, n constant.Bits) value { return l.literal(t, n.Low, n.High) }

func (l *operators) isLeast(v value, t ctype.Type) ir.Value {
	return l.relation(ast.Eq, t, v, l.integer(t, constant.Int(-1).Shl(uint(l.types.Width(t)-1))))
}

// overflowed tests whether the wrapped result of a signed operation is not the true one.
func (l *operators) overflowed(op ast.Op, t ctype.Type, a, b, wrapped value) ir.Value {
	step, known := l.constantOf(b.lo)
	switch {
	case op == ast.Mul && a.hi == ir.None:
		return l.productOverflows(true, a.lo, b.lo)
	case op == ast.Mul:
		return l.wideProductOverflowed(t, a, b, wrapped)
	case known && a.hi == ir.None && (step >= 0) == (op == ast.Add):
		return l.compare(ir.SignedLess, wrapped.lo, a.lo)
	case known && a.hi == ir.None:
		return l.compare(ir.SignedGreater, wrapped.lo, a.lo)
	}
	top := func(v value) ir.Value {
		if v.hi != ir.None {
			return v.hi
		}
		return v.lo
	}
	other := wrapped // a sum overflows if its sign is that of neither operand
	if op == ast.Sub {
		other = a
	}
	signs := l.binary(ir.And, l.binary(ir.Xor, top(a), top(wrapped)), l.binary(ir.Xor, top(b), top(other)))
	return l.compareTo(ir.SignedLess, signs, 0)
}

// wideProductOverflowed divides the product again, unless a is 0 or -1.
func (l *operators) wideProductOverflowed(t ctype.Type, a, b, product value) ir.Value {
	isZero, negates := l.versusZero(ast.Eq, a, t), l.relation(ast.Eq, t, a, l.integer(t, constant.Int(-1)))
	special := l.either(isZero, negates)
	divisor := value{l.choose(special, l.long(1), a.lo), l.choose(special, l.long(0), a.hi)}
	differs := l.relation(ast.Ne, t, l.arithmetic(ast.Div, 0, t, product, divisor), b)
	return l.choose(special, l.both(negates, l.isLeast(b, t)), differs)
}

// checkShift applies C17 6.5.7p3-4, or [expr.shift].
func (l *operators) checkShift(op ast.Op, base, count operand) {
	t, width := base.typ, int64(l.types.Width(base.typ))
	describe := func() []ir.Value {
		return []ir.Value{l.record(t, count.typ), l.handle(base.value, t), l.handle(count.value, count.typ)}
	}
	const handler = "__ubsan_handle_shift_out_of_bounds_abort"
	tooFar := l.never()
	if l.checks.Has(sanitize.ShiftExponent | sanitize.ShiftBase) {
		unsigned := l.types.Unsigned(count.typ)
		tooFar = l.relation(ast.Ge, unsigned, count.value, l.integer(unsigned, constant.Int(width)))
	}
	if l.checks.Has(sanitize.ShiftExponent) {
		l.reportIf(tooFar, sanitize.ShiftExponent, handler, describe)
	}
	if op != ast.Shl || !l.checks.Has(sanitize.ShiftBase) || l.noWrap(t) == 0 || l.options.Shifts == AnyShift {
		return
	}
	unsigned := l.types.Unsigned(t)
	places := l.convert(count.value, count.typ, t)
	room := l.arithmetic(ast.Sub, 0, unsigned, l.integer(t, constant.Int(width-1)), places)
	lost := l.arithmetic(ast.Shr, 0, unsigned, base.value, room)
	bad := l.versusZero(ast.Ne, lost, unsigned)
	if l.options.Shifts == IntoSignBit {
		bad = l.either(l.relation(ast.Gt, unsigned, lost, l.integer(t, constant.Int(1))),
			l.relation(ast.Lt, t, base.value, l.integer(t, constant.Int(0))))
	}
	l.reportIf(l.both(bad, l.compareTo(ir.Equal, tooFar, 0)), sanitize.ShiftBase, handler, describe)
}

// LeftShifts says which left shifts of signed integers a language defines.
type LeftShifts uint8

// The rules.
const (
	AnyShift    LeftShifts = iota // C89, C++98 and C++20
	IntoSignBit                   // C++11 to C++17
	BelowSignBit
)

func (l *operators) checkNegation(v value, t ctype.Type) {
	if l.types.Kind(t) == ctype.KindInteger && l.noWrap(t) != 0 {
		l.reportIf(l.isLeast(v, t), sanitize.SignedOverflow, "__ubsan_handle_negate_overflow_abort",
			func() []ir.Value { return []ir.Value{l.record(t), l.handle(v, t)} })
	}
}

// checkFloatCast reports a float whose integral part is outside an integer type (C17 6.3.1.4p1).
func (l *operators) checkFloatCast(v ir.Value, from, to ctype.Type) {
	format, signed := l.types.Format(from), l.types.IsSigned(to)
	one := constant.FromInteger(constant.Uint(1), false, format)
	half := constant.FromInteger(constant.Uint(1).Shl(uint(l.types.Width(to)-1)), false, format)
	least, above := half.WithSign(true), half
	if !signed {
		least, above = one.Arithmetic('-', one), half.Arithmetic('+', half)
	}
	below, lower := least.Arithmetic('-', one), ast.Gt
	if below.IsFinite() && below.Compare(least) == 0 {
		lower = ast.Ge
	}
	bound := func(op ast.Op, limit constant.Float) ir.Value {
		return l.floatRelation(op, from, v, l.integer(from, limit.Bits).lo)
	}
	fits := l.both(bound(lower, below), bound(ast.Lt, above))
	l.reportIf(l.compareTo(ir.Equal, fits, 0), sanitize.FloatCastOverflow, "__ubsan_handle_float_cast_overflow_abort",
		func() []ir.Value { return []ir.Value{l.record(from, to), l.handle(scalar(v), from)} })
}

// checkRange reports a loaded value that its type cannot have.
func (l *operators) checkRange(check sanitize.Checks, v ir.Value, t ctype.Type, low, high int64) {
	bad := l.compareTo(ir.UnsignedGreater, l.immediate(ir.Sub, v, low), high-low)
	l.reportIf(bad, check, "__ubsan_handle_load_invalid_value_abort",
		func() []ir.Value { return []ir.Value{l.record(t), l.handle(scalar(v), t)} })
}

func (l *operators) checkLength(v value, t ctype.Type) {
	l.reportIf(l.relation(ast.Le, t, v, l.literal(t, 0, 0)), sanitize.VLABound,
		"__ubsan_handle_vla_bound_not_positive_abort",
		func() []ir.Value { return []ir.Value{l.record(t), l.handle(v, t)} })
}

// checkZerosCounted reports the counting of the zeros of zero.
func (l *operators) checkZerosCounted(op ir.Op, v ir.Value) {
	l.reportIf(l.compareTo(ir.Equal, v, 0), sanitize.Builtin, "__ubsan_handle_invalid_builtin_abort",
		func() []ir.Value {
			record, leading := l.record(), uint64(0)
			if op == ir.LeadingZeros {
				leading = 1
			}
			l.records.word(leading)
			return []ir.Value{record}
		})
}

// reportArrival is for a place that control must never reach.
func (l *operators) reportArrival(check sanitize.Checks, handler string) {
	if l.checks.Has(check) && l.reachable {
		l.report(check, handler, func() []ir.Value { return []ir.Value{l.record()} })
	}
}
