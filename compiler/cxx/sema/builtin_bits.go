package sema

import (
	"strings"

	"gob/compiler/cxx/model"
	"gob/compiler/cxx/syntax"
)

// countBits is __builtin_clzg, ctzg and popcountg, which take any unsigned type. They become the builtins for 64 bits.
// A second argument of the first two is their result for zero.
func (a builtins) countBits(call *syntax.Expr, s site) *model.Expr {
	name := strings.TrimSuffix(a.text(call.X.Name.Key), "g")
	count := 1
	if name != "__builtin_popcount" && len(call.List) == 2 {
		count = 2
	}
	args := a.exactly(count, call, s)
	operand := a.exprs.value(args[0])
	if !operand.Type.IsIntegral() || a.abi.IsSigned(operand.Type) || operand.Type.Is(syntax.Bool) {
		a.fail(operand.At, "'%s' takes an unsigned integer, and this has type '%s'", call.X.Name, operand)
	}
	held := a.variables.hidden(operand.Type, operand, s)
	whole := func() *model.Expr { return a.exprs.value(a.names.reference(held, s.at)) }
	result := a.countOf(name, whole, s)
	if count == 2 {
		result = a.operators.choice(a.conversions.toBool(whole(), s), result, a.inits.copy(a.common.int, args[1], s))
	}
	return a.operators.let(held, result)
}

func (a builtins) countOf(name string, whole func() *model.Expr, s site) *model.Expr {
	const half = 64
	number := func(n int) *model.Expr { return a.exprs.integer(int64(n), a.common.int, s.at) }
	plus := func(x, y *model.Expr) *model.Expr { return a.operators.builtinBinary(syntax.OpPlus, x, y, s) }
	count := func(word *model.Expr) *model.Expr { return a.node(name+"ll", a.common.int, []*model.Expr{word}, s) }
	word := a.table.Fundamental(syntax.UnsignedLongLong)
	low, width := a.exprs.convert(whole(), word), a.abi.Width(whole().Type)
	switch {
	case width <= half && name == "__builtin_clz":
		return plus(count(low), number(width-half))
	case width <= half:
		return count(low)
	}
	first, second := low, a.exprs.convert(a.operators.builtinBinary(syntax.OpShr, whole(), number(half), s), word)
	switch name {
	case "__builtin_popcount":
		return plus(count(first), count(second))
	case "__builtin_clz":
		first, second = second, first
	}
	return a.operators.choice(a.conversions.toBool(first, s), count(first), plus(count(second), number(half)))
}
