// Package operand warns about operators, conversions and calls, from the types and shapes of their operands.
//
// A front end shows its own expressions and types through Tree, and calls a Checker with operands as they were
// written, before their implicit conversions. No check looks deeper than maxDepth, so the cost is linear.
package operand

import (
	"gob/compiler/ast"
	"gob/compiler/constant"
	"gob/compiler/ctype"
	"gob/compiler/diag"
	"gob/compiler/source"
	"gob/compiler/warn"
)

// Tree shows expressions E and types T.
type Tree[E, T comparable] interface {
	warn.Sink
	Node(e E) Node[E, T]
	Type(t T) Type[T]
	// Quote spells a type for a message.
	Quote(t T) string
	// Measured returns what the expression e takes the size of, if it is a sizeof. The operand is zero for a type.
	Measured(e E) (operand E, t T, ok bool)
	// Same reports whether two types differ at most in qualifiers and typedefs.
	Same(a, b T) bool
}

// Node is an expression in the terms of package ast. Local stands for any variable, and Bad for whatever has no Op.
type Node[E, T comparable] struct {
	Op      ast.Op
	Flags   Flags
	Width   uint8 // of a bit-field
	Type    T
	Enum    T // the enumeration of a constant that C gives the type int
	Pos     source.Pos
	A, B, C E
	Value   constant.Bits // of a Const
	Entity  uint64        // tells variables apart, and the members of one record
}

// Flags describe a Node.
type Flags uint8

// The flags.
const (
	Parenthesized Flags = 1 << iota
	Opaque              // it may be a constant, or a builtin, whose value gcc would know something of
	Weak                // its address may be null
	Nonnull             // a parameter that has the attribute
	Volatile
)

// Type describes a type. Its Kind is KindInvalid if no check should judge it.
type Type[T comparable] struct {
	Kind   ctype.Kind
	Signed bool
	IsEnum bool
	Format ctype.Format
	Width  int
	Size   int64
	Elem   T // of a pointer or array
}

// Checker makes the checks for one front end.
type Checker[E, T comparable] struct {
	Tree[E, T]
	CXX bool
	// HidesCast says that an operand has a cast that changed nothing and left no node, but might on another target.
	HidesCast bool
	// precise has valueRange follow all arithmetic. A comparison of signs is reported without, as gcc does.
	precise bool
}

const maxDepth = 6

// These sets say when each method of Checker has something to do.
var (
	BinaryWarnings = diag.SetOf(diag.SignCompare, diag.CXXSignCompare, diag.TypeLimits, diag.BoolCompare,
		diag.LogicalNotParentheses, diag.TautologicalCompare, diag.EnumCompare, diag.FloatEqual, diag.Address,
		diag.ArrayCompare, diag.SizeofPointerDiv, diag.SizeofArrayDiv, diag.ShiftNegativeValue, diag.LogicalOp,
		diag.NonnullCompare)
	ConversionWarnings = diag.SetOf(diag.Conversion, diag.SignConversion, diag.CXXSignConversion,
		diag.FloatConversion, diag.DoublePromotion, diag.EnumConversion)
	ConditionWarnings = diag.SetOf(diag.IntInBoolContext, diag.Address, diag.NonnullCompare)
	CallWarnings      = diag.SetOf(diag.SizeofPointerMemaccess, diag.MemsetTransposedArgs, diag.MemsetEltSize,
		diag.Restrict, diag.AbsoluteValue)
	SizeofWarnings = diag.SetOf(diag.SizeofPointerMemaccess, diag.SizeofPointerDiv, diag.SizeofArrayDiv)
)

// operand is an expression with its descriptions.
type operand[E, T comparable] struct {
	Node[E, T]
	is Type[T]
	id E
}

func (c Checker[E, T]) look(e E) operand[E, T] {
	n := c.Node(e)
	return operand[E, T]{n, c.Type(n.Type), e}
}

// pick returns the warning of this language.
func (c Checker[E, T]) pick(inC, inCXX diag.Warning) diag.Warning {
	if c.CXX {
		return inCXX
	}
	return inC
}

func (t Type[T]) isInteger() bool {
	return (t.Kind == ctype.KindInteger || t.Kind == ctype.KindBool) && t.Width <= 64
}

func (o *operand[E, T]) isInteger() bool  { return o.Op == ast.Const && o.is.isInteger() }
func (o *operand[E, T]) isZero() bool     { return o.isInteger() && o.Value.IsZero() }
func (o *operand[E, T]) isVariable() bool { return o.Op != ast.Const && o.Flags&Opaque == 0 }

// enumeration returns the one that o belongs to, or zero.
func (o *operand[E, T]) enumeration() T {
	if o.is.IsEnum {
		return o.Type
	}
	return o.Enum
}

// differ reports whether two results of enumeration are different ones.
func (c Checker[E, T]) differ(a, b T) bool {
	var none T
	return a != none && b != none && !c.Same(a, b)
}

// isBoolean reports whether o is a truth value, whatever its type.
func (o *operand[E, T]) isBoolean() bool {
	return o.is.Kind == ctype.KindBool || o.Op == ast.Not || o.Op >= ast.Eq && o.Op <= ast.LogOr
}

// unwidened looks through conversions between integers that lose nothing.
func (c Checker[E, T]) unwidened(o operand[E, T]) operand[E, T] {
	for depth := 0; o.Op == ast.Convert && o.is.isInteger() && depth < maxDepth; depth++ {
		inner := c.look(o.A)
		if !inner.is.isInteger() || !rangeOfType(&o.is).holds(inner.typeRange()) {
			break
		}
		o = inner
	}
	return o
}

// uncast looks through conversions between pointers.
func (c Checker[E, T]) uncast(o operand[E, T]) operand[E, T] {
	for depth := 0; o.Op == ast.Convert && depth < maxDepth; depth++ {
		inner := c.look(o.A)
		if inner.is.Kind != ctype.KindPointer {
			break
		}
		o = inner
	}
	return o
}

// equal reports whether two expressions surely have the same value, no effects, and nothing from a macro.
func (c Checker[E, T]) equal(x, y E, depth int) bool {
	a, b := c.Node(x), c.Node(y)
	if a.Op != b.Op || a.Entity != b.Entity || depth == 0 || (a.Flags|b.Flags)&(Volatile|Opaque) != 0 ||
		a.Pos.InMacro() || b.Pos.InMacro() || !c.Same(a.Type, b.Type) {
		return false
	}
	switch {
	case a.Op == ast.Const:
		return a.Value == b.Value
	case a.Op == ast.Local:
		return true
	case a.Op == ast.Deref, a.Op == ast.Member, a.Op == ast.Addr, a.Op == ast.Convert,
		a.Op >= ast.Neg && a.Op <= ast.Not:
		return c.equal(a.A, b.A, depth-1)
	case a.Op >= ast.Add && a.Op <= ast.LogOr:
		return c.equal(a.A, b.A, depth-1) && c.equal(a.B, b.B, depth-1)
	}
	return false
}
