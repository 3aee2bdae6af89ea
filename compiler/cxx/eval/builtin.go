package eval

import (
	"math/bits"
	"slices"
	"strings"

	"gob/compiler/constant"
	"gob/compiler/cxx/model"
	"gob/compiler/cxx/syntax"
)

// builtin evaluates a Builtin, or a Call of a function of the C library, that has a scalar or void result.
func (m *machine) builtin(e *model.Expr, fullName string) scalar {
	name, isPrefixed := strings.CutPrefix(fullName, "__builtin_")
	m.at = e.At
	result, known := m.stringBuiltin(e, name)
	if !known {
		result, known = m.floatBuiltin(e, name)
	}
	if !known {
		result, known = m.integerBuiltin(e, name, isPrefixed)
	}
	if !known && e.Kind == model.Builtin {
		result, known = m.languageBuiltin(e, name)
	}
	switch {
	case known:
	case e.Kind == model.Call:
		m.failAbout("it calls %s, which is not constexpr", e.Function)
	default:
		m.fail("it calls '" + fullName + "'")
	}
	return result
}

// scalars evaluates all the arguments.
func (m *machine) scalars(e *model.Expr) []scalar {
	values := make([]scalar, len(e.List))
	for i, argument := range e.List {
		values[i] = m.eval(argument)
	}
	m.at = e.At
	return values
}

func (m *machine) languageBuiltin(e *model.Expr, name string) (result scalar, known bool) {
	switch name {
	case "is_constant_evaluated":
		m.requireManifest()
		return truth(true), true
	case "constant_p":
		isConstant := !hasEffects(e.List[0]) && m.isConstant(e.List[0])
		if !isConstant && m.mode == Fold {
			m.fail("the optimiser may yet find it constant")
		}
		return truth(isConstant), true
	case "expect", "expect_with_probability", "launder", "assume_aligned", "addressof", "assoc_barrier":
		return m.scalars(e)[0], true
	case "prefetch":
		m.scalars(e)
		return scalar{}, m.mode == Required
	case "operator_new":
		return m.callAllocator(e, syntax.OpNew), true
	case "operator_delete":
		return m.callAllocator(e, syntax.OpDelete), true
	case "__atomic_always_lock_free", "__atomic_is_lock_free":
		values := m.scalars(e)
		size := values[0].index()
		isFree := size > 0 && size&(size-1) == 0 && size <= m.unit.Target.PointerSize
		return truth(isFree), values[1] == scalar{} && (isFree || name == "__atomic_always_lock_free")
	}
	return scalar{}, false
}

// hasEffects reports whether e assigns to something by itself.
func hasEffects(e *model.Expr) bool {
	return e != nil && (e.Kind == model.Assign || e.Kind == model.CompoundAssign ||
		hasEffects(e.X) || hasEffects(e.Y) || hasEffects(e.Z) || slices.ContainsFunc(e.List, hasEffects))
}

func (m *machine) compositeBuiltin(o *object, e *model.Expr) {
	m.at = e.At
	switch e.Text {
	case "__builtin_complex":
		m.setLanes(o, m.scalars(e))
	case "__builtin_convertvector":
		from := e.List[0]
		m.setLanes(o, m.convertLanes(m.lanes(m.operand(from), from.Type), from.Type, e.Type))
	default:
		m.fail("it calls '" + e.Text + "'")
	}
}

func (m *machine) integerBuiltin(e *model.Expr, name string, isPrefixed bool) (result scalar, known bool) {
	if len(e.List) == 0 || !e.List[0].Type.IsIntegralOrEnum() {
		return scalar{}, false
	}
	switch {
	case name == "abs" || name == "labs" || name == "llabs" || name == "imaxabs":
		x := m.scalars(e)[0]
		if x.bits.IsNegative() {
			x = m.unary(syntax.OpMinus, e.Type, x)
		}
		return x, true
	case !isPrefixed:
		return scalar{}, false
	case strings.Contains(name, "_overflow"):
		return m.checkedArithmetic(e, name), true
	}
	operation := strings.TrimRight(name, "lg0123456789")
	if !slices.Contains([]string{"clz", "ctz", "clrsb", "ffs", "popcount", "parity", "bswap"}, operation) {
		return scalar{}, false
	}
	values := m.scalars(e)
	width := m.abi.Width(e.List[0].Type)
	x := values[0].bits.Truncate(width, false)
	if x.IsZero() && (operation == "clz" || operation == "ctz") {
		if len(values) == 1 {
			m.fail("it counts the leading or trailing zeros of 0")
		}
		return values[1], true
	}
	return scalar{bits: bitOperation(operation, x, width)}, true
}

func bitOperation(operation string, x constant.Bits, width int) constant.Bits {
	ones := bits.OnesCount64(x.Low) + bits.OnesCount64(x.High)
	lowest := x.And(x.Neg()).Len()
	var n int
	switch operation {
	case "bswap":
		return constant.Bits{
			Low: bits.ReverseBytes64(x.High), High: bits.ReverseBytes64(x.Low),
		}.Shr(uint(128-width), false)
	case "clz":
		n = width - x.Len()
	case "ctz":
		n = lowest - 1
	case "ffs":
		n = lowest
	case "popcount":
		n = ones
	case "parity":
		n = ones % 2
	case "clrsb":
		if x.Len() == width {
			x = x.Not().Truncate(width, false)
		}
		n = width - 1 - x.Len()
	}
	return constant.Int(int64(n))
}

// checkedArithmetic evaluates __builtin_add_overflow and its kin.
func (m *machine) checkedArithmetic(e *model.Expr, name string) scalar {
	op := syntax.OpStar
	if strings.Contains(name, "add") {
		op = syntax.OpPlus
	} else if strings.Contains(name, "sub") {
		op = syntax.OpMinus
	}
	values := m.scalars(e)
	a := values[0].bits.Big(m.abi.IsSigned(e.List[0].Type))
	b := values[1].bits.Big(m.abi.IsSigned(e.List[1].Type))
	whole := exact(op, a, b)
	t := e.List[2].Type
	stores := !strings.HasSuffix(name, "_p")
	if stores {
		t = t.Elem
	}
	wrapped := m.wrap(t, constant.FromBig(whole))
	if stores {
		o := m.resolve(values[2])
		m.requireWritable(o)
		m.set(o, wrapped)
	}
	return truth(wrapped.bits.Big(m.abi.IsSigned(t)).Cmp(whole) != 0)
}
