package ir

// Aux holds an instruction's small modifiers, which depend on its operation.
type Aux uint16

// NoSignedWrap promises that signed overflow does not happen.
const NoSignedWrap Aux = 1

// Expectations about a Branch's operand.
const (
	Likely Aux = 1 + iota
	Unlikely
)

// Modes of ObjectSize.
const (
	AtLeast Aux = 1 << iota // a lower bound, which is 0 if nothing is known
	Dynamic                 // the answer need not be a constant
)

// Call flags.
const (
	Variadic     Aux = 1 << iota // the callee may want to know how many float registers are in use
	NoReturn                     // an Unreachable follows
	ReturnsTwice                 // as setjmp does
	ReadsOnly                    // the callee writes no memory
	ReadsNothing                 // nor reads any
	Foreign                      // it has been inlined from another file
)

// Width is how many bits a narrow access or an Extend covers, and how they widen.
type Width uint8

// Widths. Full is the whole of the value's type. Stores use the unsigned ones.
const (
	Full Width = iota
	Signed8
	Unsigned8
	Signed16
	Unsigned16
	Signed32 // with I64 only
	Unsigned32
)

// Bytes is the size in memory of a value of type t accessed at w.
func (w Width) Bytes(t Type) uint32 {
	if w == Full {
		return t.Size()
	}
	return 1 << ((w - 1) / 2)
}

// IsSigned reports whether w widens with copies of the top bit.
func (w Width) IsSigned() bool { return w&1 != 0 }

// Apply widens the low bits of v.
func (w Width) Apply(v int64) int64 {
	if w == Full {
		return v
	}
	shift := 64 - 8*w.Bytes(I64)
	if w.IsSigned() {
		return v << shift >> shift
	}
	return int64(uint64(v) << shift >> shift)
}

// Width is the width of an access, an atomic or an Extend.
func (a Aux) Width() Width { return Width(a & 7) }

// Volatile marks an access that happens exactly as written. The Aux of a Load
// or Store is its Width, perhaps Volatile, and its AliasClass.
const Volatile Aux = 8

// AliasClass is what the source language knows about the memory that an access
// touches: a kind in the low three bits, and above them, for a member of a
// record, a tag made from its offset there. Zero stands for any kind, or any
// tag. Classes mean the same in every unit.
type AliasClass uint16

// MemberTags is the number of distinct non-zero tags.
const MemberTags = 511

// AliasClass is the class of a Load or Store.
func (a Aux) AliasClass() AliasClass { return AliasClass(a >> 4) }

// Aux places c in an access.
func (c AliasClass) Aux() Aux { return Aux(c) << 4 }

// MayAlias reports whether accesses of the two classes can touch the same bytes.
func (c AliasClass) MayAlias(d AliasClass) bool {
	if c&7 == 0 || d&7 == 0 {
		return true
	}
	return c&7 == d&7 && (c>>3 == 0 || d>>3 == 0 || c == d)
}

// Includes reports whether every class that may alias d may alias c too.
func (c AliasClass) Includes(d AliasClass) bool {
	return c&7 == 0 || c == d || c == d&7
}

// Order is a memory order, numbered as in C11.
type Order uint8

// Memory orders.
const (
	Relaxed Order = iota
	Consume
	Acquire
	Release
	AcquireRelease
	Sequential
)

// Order is the order of an atomic or a Fence.
func (a Aux) Order() Order { return Order(a >> 4) }

// Aux places o in an atomic or a Fence.
func (o Order) Aux() Aux { return Aux(o) << 4 }

// Condition is the relation that a Compare tests.
type Condition uint8

// Conditions, each beside its negation. FloatEqual, FloatLess and their kin
// are false of a NaN; the negations are true of it.
const (
	Equal Condition = iota
	NotEqual
	SignedLess
	SignedGreaterEqual
	SignedGreater
	SignedLessEqual
	UnsignedLess
	UnsignedGreaterEqual
	UnsignedGreater
	UnsignedLessEqual
	FloatEqual
	FloatNotEqual
	FloatLess
	FloatNotLess
	FloatGreater
	FloatNotGreater
	FloatLessEqual
	FloatNotLessEqual
	FloatGreaterEqual
	FloatNotGreaterEqual
	FloatUnordered
	FloatOrdered
	ConditionCount
)

// Condition is the relation of a Compare.
func (a Aux) Condition() Condition { return Condition(a) }

// Negated holds exactly when c does not.
func (c Condition) Negated() Condition { return c ^ 1 }

// Swapped holds of (b, a) exactly when c holds of (a, b).
func (c Condition) Swapped() Condition {
	switch c &^ 1 {
	case SignedLess, UnsignedLess, FloatLess, FloatLessEqual:
		return c + 2
	case SignedGreater, UnsignedGreater, FloatGreater, FloatGreaterEqual:
		return c - 2
	}
	return c
}

// Holds evaluates an integer condition on constants as Const keeps them.
func (c Condition) Holds(a, b int64) bool {
	var holds bool
	switch c &^ 1 {
	case Equal:
		holds = a == b
	case SignedLess:
		holds = a < b
	case SignedGreater:
		holds = a > b
	case UnsignedLess:
		holds = uint64(a) < uint64(b)
	case UnsignedGreater:
		holds = uint64(a) > uint64(b)
	}
	return holds != (c&1 != 0)
}
