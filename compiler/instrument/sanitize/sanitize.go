// Package sanitize names the checks that -fsanitize asks for.
//
// Lowering emits them, as calls of the runtimes that come with gcc and LLVM (libasan, libubsan and libtsan), so
// objects of either compiler can share a program.
package sanitize

import "strings"

// Checks is a set of checks.
type Checks uint32

// The checks, each after gcc's name for it.
const (
	Address Checks = 1 << iota
	Thread
	Leak
	PointerCompare
	PointerSubtract

	ShiftBase
	ShiftExponent
	IntegerDivideByZero
	Unreachable
	VLABound
	Null
	Return
	SignedOverflow
	Bool
	Enum
	Bounds
	Alignment
	ObjectSize
	NonnullAttribute
	ReturnsNonnull
	Vptr
	PointerOverflow
	Builtin

	FloatDivideByZero
	FloatCastOverflow
	BoundsStrict

	All = 1<<iota - 1
	// Undefined is the group of that name, and AnyUndefined all that libubsan reports.
	Undefined    = FloatDivideByZero - ShiftBase
	AnyUndefined = All &^ (ShiftBase - 1)
	// Recoverable are those that let the program go on, unless a flag says otherwise.
	Recoverable = AnyUndefined &^ (Unreachable | Return)
)

const names = `address thread leak pointer-compare pointer-subtract shift-base shift-exponent integer-divide-by-zero
	unreachable vla-bound null return signed-integer-overflow bool enum bounds alignment object-size nonnull-attribute
	returns-nonnull-attribute vptr pointer-overflow builtin float-divide-by-zero float-cast-overflow bounds-strict`

// Parse reads names that commas separate. unknown is the first that it does not know.
func Parse(list string) (checks Checks, unknown string) {
	for name := range strings.SplitSeq(list, ",") {
		one := named(strings.TrimSpace(name))
		if one == 0 && unknown == "" {
			unknown = name
		}
		checks |= one
	}
	return checks, unknown
}

func named(name string) Checks {
	switch name {
	case "all":
		return All
	case "undefined":
		return Undefined
	case "shift":
		return ShiftBase | ShiftExponent
	case "bounds-strict":
		return Bounds | BoundsStrict
	}
	for i, known := range strings.Fields(names) {
		if name == known {
			return 1 << i
		}
	}
	return 0
}

// Excluded gives what an attribute without arguments turns off, or zero for any other name.
func Excluded(attribute string) Checks {
	switch attribute {
	case "no_sanitize_address", "no_address_safety_analysis":
		return Address | PointerCompare | PointerSubtract
	case "no_sanitize_thread":
		return Thread
	case "no_sanitize_undefined":
		return AnyUndefined
	}
	return 0
}

// Has reports whether any of some is in the set.
func (c Checks) Has(some Checks) bool { return c&some != 0 }

// Options are the -fsanitize flags.
type Options struct {
	Checks  Checks
	Recover Checks // after which the program goes on
	Trap    Checks // that stop with a trap, and need no runtime

	NoScopes, NoStack, NoGlobals, NoFakeStack bool // parts of Address
}

// Library is a runtime.
type Library struct {
	File    string
	Package string // Debian's
}

// Libraries lists the runtimes that the checks need, in the order in which they must be loaded.
func (o *Options) Libraries() (needed []Library) {
	switch {
	case o.Checks.Has(Address):
		needed = append(needed, Library{"libasan.so.8", "libasan8"})
	case o.Checks.Has(Thread):
		needed = append(needed, Library{"libtsan.so.2", "libtsan2"})
	case o.Checks.Has(Leak):
		needed = append(needed, Library{"liblsan.so.0", "liblsan0"})
	}
	if o.Checks.Has(AnyUndefined &^ o.Trap) {
		needed = append(needed, Library{"libubsan.so.1", "libubsan1"})
	}
	return needed
}

// Use is what a program does with a pointer, numbered as libubsan's TypeCheckKind.
type Use uint8

// The uses.
const (
	Load Use = iota
	Store
	ReferenceBinding
	MemberAccess
	MemberCall
	ConstructorCall
	DowncastPointer
	DowncastReference
	Upcast
	UpcastToVirtualBase
)
