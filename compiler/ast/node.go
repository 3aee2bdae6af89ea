// Package ast is the typed tree of one C function, and the symbols of its
// translation unit.
//
// The tree is flat: nodes are pointer-free and name each other by index, and
// the buffers are reused for the next function. It is fully checked: every
// conversion is a node, constant operands are folded, and whatever C spells in
// terms of simpler things (a[i], p->m, ++, a ?: b, break, continue, case
// labels, sizeof, _Generic) has been rewritten to them. A node may have more
// than one parent; it is evaluated each time it is reached.
//
// There is no node for loading. An lvalue (Local, Global, Deref, and Member,
// Lane, Real, Imag or Literal) is read wherever a value is wanted, and its type
// keeps the qualifiers that say how. Arrays and functions are never read: they
// appear only under Addr, as a discarded value, or as an InitItem.
//
// A condition may have any scalar type, and is true if unequal to zero.
// Operands said to have the same type may differ in qualifiers and typedefs,
// and pointers in what they point to.
package ast

import (
	"gob/compiler/ctype"
	"gob/compiler/source"
)

// NodeID indexes Func.Nodes. Zero means no node.
type NodeID uint32

// Node is an expression or a statement. Its Op says what A, B and C hold; where
// that is not a node, use the accessor named there.
type Node struct {
	Op    Op
	Sub   Op // AssignOp only
	Flags Flags
	Type  ctype.Type // Void for statements
	Pos   source.Pos
	A     NodeID
	B     NodeID
	C     NodeID
}

// Flags modify a node.
type Flags uint16

// Node flags.
const (
	Postfix  Flags = 1 << iota // AssignOp yields the old value
	Exact                      // Div leaves no remainder, or Mul only scales an index
	ZeroFill                   // Init zeroes the object first
	PostTest                   // Loop runs its body before the first test
	// no exception comes out of this Call; a direct call of a NoThrow symbol need not say so
	CannotThrow
	// InPlace says that the first of a Call's list is no argument, but the address at which
	// to build its result, a record. The call's value is the object there.
	InPlace
	InOrder  // a Call evaluates its arguments from first to last
	Abandons // a Goto also runs the cleanups that are only for exceptions
	// Stated says that the source has this Deref or Label, or the subscript that this PtrAdd computes.
	Stated
	TablePointer // this Deref is an object's pointer to its virtual table
	// LineNumber marks a Const argument of a Call that is __LINE__, and that nothing else depends on.
	LineNumber

	// The rest matter only to the parser.

	Parenthesized
	Explicit  // written as a cast or a call, whatever it has become
	Recast    // a pointer cast from a pointer, which is never a null pointer constant
	Constexpr // an lvalue that is all or part of a constexpr object
	Excess    // a Convert to _Float16 that operators and other conversions look through
)

// Op is a kind of node.
type Op uint8

// Expressions.
const (
	Bad Op = iota // stands in after an error; never handed over

	// Const is an integer, pointer or real floating constant: see Func.Bits.
	Const
	// Local designates the variable LocalID(A).
	Local
	// Global designates the object, string or function SymbolID(A).
	Global
	// Deref designates what the pointer A points to. Its type may be void.
	Deref
	// Member designates field ctype.FieldID(B) of the record A, which need not be
	// an lvalue. A bit-field has its declared type and is extended by its sign.
	Member
	// Lane designates element B (a long) of the vector A, which need not be an lvalue.
	Lane
	// Real and Imag designate a part of the complex A, which need not be an lvalue.
	Real
	Imag
	// Literal runs the Init A, then designates the local that it initialised.
	Literal

	// Addr is the address of A, as any pointer type: it is also the decay of an
	// array or function. A is an lvalue, or an array member of a record value
	// that must last until the end of the full expression.
	Addr
	// LabelAddr is &&LabelID(A).
	LabelAddr

	// Convert converts A to Type, from any scalar to any scalar (complex, _Bool
	// and _BitInt included), or from anything to void. It may change nothing.
	Convert
	// Bitcast reinterprets A as a type of the same size. At least one of the two
	// is a vector; the other is a vector or an integer.
	Bitcast
	// Splat is the vector with the scalar A, of its element type, in every lane.
	Splat
	// MakeComplex is A + Bi; both have the element type.
	MakeComplex

	// Neg and BitNot (the conjugate, if complex) have A's type.
	Neg
	BitNot
	// Not, the comparisons and the logical operators may give a _Bool in place of an int.

	// Not is the int 1 if the condition A is false, else 0.
	Not

	// Add to Shr combine A and B, which have the node's type, even for shifts:
	// an integer no narrower than int, a _BitInt, or a floating, complex or vector
	// type. One operand of a complex operation may be of its element type instead.
	Add
	Sub
	Mul
	Div
	Rem
	And
	Or
	Xor
	Shl
	Shr
	// PtrAdd is the pointer A plus B bytes; B is a long.
	PtrAdd

	// Eq to Ge compare A and B, which have the same scalar or vector type, and give
	// the int 0 or 1; vectors give a vector of signed integers, 0 or -1.
	Eq
	Ne
	Lt
	Le
	Gt
	Ge

	// LogAnd and LogOr give the int 0 or 1 from the conditions A and B.
	LogAnd
	LogOr
	// Cond is A ? B : C, where B and C have its type.
	Cond
	// Comma runs A, a statement or an expression, and then gives the value of B.
	Comma

	// Assign stores B, of A's type, in the lvalue A, and gives the value that A
	// then has (which a bit-field truncates).
	Assign
	// AssignOp is A = A Sub B, with A evaluated once, and in one indivisible step
	// if A is _Atomic. The old value is converted to ctype.Type(C), combined with B
	// as by a node Sub (Add to PtrAdd) of that type, and converted back.
	AssignOp

	// Call calls the function pointer A (a direct call is Addr of Global) with
	// the arguments Func.List. Pass each by its own type, not the parameter's: they
	// differ for transparent unions and old-style functions.
	Call
	// Builtin performs BuiltinID(A) on the arguments Func.List.
	Builtin
	// FullExpr runs A, an expression or a statement, and takes its value, if any. It then
	// runs the Temporary cleanups that were entered meanwhile. It is not an lvalue.
	FullExpr
	// MustNotThrow runs A, an expression or a statement, and gives its value, if any. The program
	// terminates if an exception would leave A; cleanups entered within A need not run first.
	MustNotThrow
	// StmtExpr runs the Block A. If B is not zero, it is the last statement of that
	// block, an expression, whose value is taken before the block's cleanups run.
	StmtExpr
)

// Statements. An expression may stand wherever a statement may, and is then
// evaluated for its effects. An empty statement is NodeID zero, and is left out
// of lists.
const (
	// Block runs the statements Func.List. Unless ScopeID(A) is zero, leaving by
	// the end then runs the cleanups from that Scope's Exit up to its Entry.
	Block Op = iota + StmtExpr + 1
	// Init initialises LocalID(A) with Func.Items, in order, after zeroing it if the
	// node has ZeroFill. Later items may overwrite earlier ones.
	Init
	// AllocVLA saves the stack pointer for CleanupID(B), then allocates LocalID(A),
	// whose size has been assigned to its type's SizeLocal.
	AllocVLA
	// EnterCleanup puts CleanupID(A), which has a Call, in force. If it stands in an arm
	// of a Cond, LogAnd or LogOr, that must be within a FullExpr.
	EnterCleanup
	// LeaveCleanup takes the Temporary CleanupID(A) out of force without running it. Those entered
	// after it stay. It must be reached whenever its EnterCleanup was, but for exceptions.
	LeaveCleanup
	// Try runs the statement A. An exception that leaves A goes to the first handler of
	// Func.Tries[B] that takes it. A jump may lead into A, but not into a handler.
	Try
	// If runs B if the condition A holds, else C.
	If
	// Loop runs B then C for as long as the condition A holds, or for ever if A
	// is zero. See PostTest. The targets of break and continue are Label nodes.
	Loop
	// Switch jumps by the value of A, an int or long of either sign, to a label of
	// Func.Switches[C] inside B. With no match and no default it skips B.
	Switch
	// Label places LabelID(A).
	Label
	// Goto runs the cleanups from CleanupID(B) that are not in force at LabelID(A), then jumps there.
	Goto
	// GotoIndirect jumps to the pointer A, one of the labels whose address is taken.
	GotoIndirect
	// Return evaluates A, if not zero, runs all the cleanups from CleanupID(B), and
	// returns. A has the result type, which may be void; it may be missing anyway. A function
	// that has built its result at ResultAddress returns with no A.
	Return
	// Asm is the statement Func.Asms[A].
	Asm
)

// IsStatement reports whether op is a statement rather than an expression.
func (op Op) IsStatement() bool { return op >= Block }

// IsComparison reports whether op is one of Eq to Ge.
func (op Op) IsComparison() bool { return op >= Eq && op <= Ge }
