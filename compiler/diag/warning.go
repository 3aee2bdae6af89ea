package diag

// Warning is a kind of warning that flags and pragmas can control.
type Warning uint8

// The warnings.
const (
	// On by default.

	Attributes Warning = iota
	AttributeWarning
	AddressOfPackedMember
	CoverageMismatch
	MissingProfile
	BuiltinMacroRedefined
	CompareDistinctPointerTypes
	Cpp
	DeprecatedDeclarations
	DesignatedInit
	DiscardedQualifiers
	DivByZero
	ExcessInitializers
	ExtraTokens
	ImplicitFunctionDeclaration
	ImplicitInt
	IncompatiblePointerTypes
	IntConversion
	IntToPointerCast
	InvalidToken
	MacroRedefined
	Multichar
	Narrowing
	Overflow
	PointerToIntCast
	Pragmas
	ReturnLocalAddr
	ReturnMismatch
	ShiftCountNegative
	ShiftCountOverflow
	ShiftOverflow
	SizeofArrayArgument
	UnknownEscape
	UnusedResult
	Varargs
	General       // with no flag of its own
	Nonconforming // likewise, and an error under -pedantic-errors

	// C++ has these under the same names as C, but turns them on by other rules.

	CXXReturnType
	CXXInitSelf
	CXXSignCompare
	CXXSignConversion
	CXXWriteStrings

	// With -Wall.

	Address
	ArrayBounds
	ArrayCompare
	BoolCompare
	BoolOperation
	CatchValue
	CharSubscripts
	ClassMemaccess
	DanglingElse
	DanglingPointer
	DeleteNonVirtualDestructor
	DuplicateDeclSpecifier
	EnumCompare
	Format
	FormatExtraArgs
	FormatOverflow
	FormatTruncation
	FormatZeroLength
	FreeNonheapObject
	InfiniteRecursion
	IntInBoolContext
	LogicalNotParentheses
	Main
	MaybeUninitialized
	MemsetEltSize
	MemsetTransposedArgs
	MisleadingIndentation
	MismatchedNewDelete
	MissingBraces
	MultistatementMacros
	Nonnull
	NonnullCompare
	Parentheses
	PessimizingMove
	PointerSign
	RangeLoopConstruct
	Reorder
	Restrict
	ReturnType
	SequencePoint
	SizeofArrayDiv
	SizeofPointerDiv
	SizeofPointerMemaccess
	StrictAliasing
	StringopOverflow
	StringopOverread
	StringopTruncation
	Switch
	SwitchBool
	TautologicalCompare
	Terminate
	Trigraphs
	Uninitialized
	UnknownPragmas
	UnusedButSetVariable
	UnusedConstVariable
	UnusedFunction
	UnusedLabel
	UnusedLocalTypedefs
	UnusedValue
	UnusedVariable
	UseAfterFree

	// With -Wextra.

	AbsoluteValue
	CastFunctionType
	DeprecatedCopy
	EmptyBody
	EnumConversion
	ExpansionToDefined
	Extra // those that have no other name
	IgnoredQualifiers
	ImplicitFallthrough
	MissingFieldInitializers
	OldStyleDeclaration
	OverrideInit
	RedundantMove
	ShiftNegativeValue
	SignCompare
	TypeLimits
	UnusedButSetParameter
	UnusedParameter

	// On request.

	Alloca
	BadFunctionCast
	CastAlign
	CastQual
	Conversion
	DateTime
	DeclarationAfterStatement
	DoublePromotion
	DuplicatedBranches
	DuplicatedCond
	FloatConversion
	FloatEqual
	FormatNonliteral
	FormatSecurity
	FormatSignedness
	InitSelf
	LogicalOp
	LongLong
	MissingDeclarations
	MissingPrototypes
	NestedExterns
	NonVirtualDestructor
	NullDereference
	OldStyleCast
	OldStyleDefinition
	OverloadedVirtual
	Pedantic
	PointerArith
	RedundantDecls
	Shadow
	SignConversion
	StrictPrototypes
	SuggestOverride
	SwitchDefault
	SwitchEnum
	Undef
	VariadicMacros
	VLA
	WriteStrings
	ZeroAsNullPointer

	numWarnings
)

// isRequired reports whether w is for code that ISO C does not allow.
func (w Warning) isRequired() bool {
	switch w {
	case CompareDistinctPointerTypes, DiscardedQualifiers, ExcessInitializers, ExtraTokens,
		ImplicitFunctionDeclaration, ImplicitInt,
		IncompatiblePointerTypes, IntConversion, MacroRedefined, ReturnMismatch, Nonconforming,
		Main, PointerSign, Pedantic,
		LongLong, PointerArith, VariadicMacros, UnknownEscape, CXXWriteStrings:
		return true
	}
	return false
}

// String returns the warning's flag without its -W.
func (w Warning) String() string { return warnings[w].name }

// Set is a set of warnings.
type Set [(int(numWarnings) + 63) / 64]uint64

// SetOf returns the set of the given warnings.
func SetOf(list ...Warning) (s Set) {
	for _, w := range list {
		s.Add(w)
	}
	return s
}

// Add puts w in s.
func (s *Set) Add(w Warning) { s[w/64] |= 1 << (w % 64) }

// Union returns the warnings that are in either set.
func (s *Set) Union(other Set) Set {
	for i := range s {
		other[i] |= s[i]
	}
	return other
}

// Has reports whether w is in s.
func (s *Set) Has(w Warning) bool { return s[w/64]>>(w%64)&1 != 0 }

// Meets reports whether the two sets have a member in common.
func (s *Set) Meets(other *Set) bool {
	common := uint64(0)
	for i := range s {
		common |= s[i] & other[i]
	}
	return common != 0
}
