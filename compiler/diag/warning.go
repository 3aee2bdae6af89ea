package diag

// Warning is a kind of warning that flags and pragmas can control.
type Warning uint8

// The warnings.
const (
	Attributes Warning = iota
	AttributeWarning
	BuiltinMacroRedefined
	CompareDistinctPointerTypes
	Cpp
	DeprecatedDeclarations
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
	SizeofArrayArgument
	UnknownEscape
	UnusedResult
	Varargs
	General       // on by default, with no flag of its own
	Nonconforming // likewise, and an error under -pedantic-errors
	CXXReturnType // C++ has these under the same names as C, but is quicker to give them
	CXXSignCompare

	Address
	ArrayBounds
	CatchValue
	CharSubscripts
	DeleteNonVirtualDestructor
	Format
	FormatExtraArgs
	Main
	MissingBraces
	Nonnull
	Parentheses
	PessimizingMove
	PointerSign
	Reorder
	ReturnType
	Switch
	Uninitialized
	UnknownPragmas
	UnusedButSetVariable
	UnusedFunction
	UnusedLabel
	UnusedValue
	UnusedVariable

	EmptyBody
	SignCompare
	UnusedParameter

	DeclarationAfterStatement
	FormatSecurity
	LongLong
	MissingPrototypes
	NonVirtualDestructor
	OldStyleCast
	OldStyleDefinition
	OverloadedVirtual
	Pedantic
	PointerArith
	Shadow
	StrictPrototypes
	SuggestOverride
	SwitchEnum
	Undef
	VariadicMacros
	VLA

	numWarnings
)

// level says which flag turns a warning on when none names it.
type level uint8

const (
	byDefault level = iota
	withAll
	withExtra
	onRequest
)

var warnings = [numWarnings]struct {
	name  string
	level level
}{
	Attributes:                  {"attributes", byDefault},
	AttributeWarning:            {"attribute-warning", byDefault},
	BuiltinMacroRedefined:       {"builtin-macro-redefined", byDefault},
	CompareDistinctPointerTypes: {"compare-distinct-pointer-types", byDefault},
	Cpp:                         {"cpp", byDefault},
	DeprecatedDeclarations:      {"deprecated-declarations", byDefault},
	DiscardedQualifiers:         {"discarded-qualifiers", byDefault},
	DivByZero:                   {"div-by-zero", byDefault},
	ExcessInitializers:          {"excess-initializers", byDefault},
	ExtraTokens:                 {"endif-labels", byDefault},
	ImplicitFunctionDeclaration: {"implicit-function-declaration", byDefault},
	ImplicitInt:                 {"implicit-int", byDefault},
	IncompatiblePointerTypes:    {"incompatible-pointer-types", byDefault},
	IntConversion:               {"int-conversion", byDefault},
	IntToPointerCast:            {"int-to-pointer-cast", byDefault},
	InvalidToken:                {"invalid-pp-token", byDefault},
	MacroRedefined:              {"macro-redefined", byDefault},
	Narrowing:                   {"narrowing", byDefault},
	Multichar:                   {"multichar", byDefault},
	Overflow:                    {"overflow", byDefault},
	PointerToIntCast:            {"pointer-to-int-cast", byDefault},
	Pragmas:                     {"pragmas", byDefault},
	ReturnLocalAddr:             {"return-local-addr", byDefault},
	ReturnMismatch:              {"return-mismatch", byDefault},
	ShiftCountNegative:          {"shift-count-negative", byDefault},
	ShiftCountOverflow:          {"shift-count-overflow", byDefault},
	SizeofArrayArgument:         {"sizeof-array-argument", byDefault},
	UnknownEscape:               {"unknown-escape-sequence", byDefault},
	UnusedResult:                {"unused-result", byDefault},
	Varargs:                     {"varargs", byDefault},
	General:                     {"", byDefault},
	Nonconforming:               {"", byDefault},

	Address:              {"address", withAll},
	ArrayBounds:          {"array-bounds", withAll},
	CharSubscripts:       {"char-subscripts", withAll},
	Format:               {"format", withAll},
	FormatExtraArgs:      {"format-extra-args", withAll},
	Main:                 {"main", withAll},
	MissingBraces:        {"missing-braces", withAll},
	Nonnull:              {"nonnull", withAll},
	Parentheses:          {"parentheses", withAll},
	PointerSign:          {"pointer-sign", withAll},
	ReturnType:           {"return-type", withAll},
	Switch:               {"switch", withAll},
	Uninitialized:        {"uninitialized", withAll},
	UnknownPragmas:       {"unknown-pragmas", withAll},
	UnusedButSetVariable: {"unused-but-set-variable", withAll},
	UnusedFunction:       {"unused-function", withAll},
	UnusedLabel:          {"unused-label", withAll},
	UnusedValue:          {"unused-value", withAll},
	UnusedVariable:       {"unused-variable", withAll},

	CXXReturnType:              {"return-type", byDefault},
	CXXSignCompare:             {"sign-compare", withAll},
	CatchValue:                 {"catch-value", withAll},
	DeleteNonVirtualDestructor: {"delete-non-virtual-dtor", withAll},
	PessimizingMove:            {"pessimizing-move", withAll},
	Reorder:                    {"reorder", withAll},
	NonVirtualDestructor:       {"non-virtual-dtor", onRequest},
	OldStyleCast:               {"old-style-cast", onRequest},
	OverloadedVirtual:          {"overloaded-virtual", onRequest},
	SuggestOverride:            {"suggest-override", onRequest},

	EmptyBody:       {"empty-body", withExtra},
	SignCompare:     {"sign-compare", withExtra},
	UnusedParameter: {"unused-parameter", withExtra},

	DeclarationAfterStatement: {"declaration-after-statement", onRequest},
	FormatSecurity:            {"format-security", onRequest},
	LongLong:                  {"long-long", onRequest},
	MissingPrototypes:         {"missing-prototypes", onRequest},
	OldStyleDefinition:        {"old-style-definition", onRequest},
	Pedantic:                  {"pedantic", onRequest},
	PointerArith:              {"pointer-arith", onRequest},
	Shadow:                    {"shadow", onRequest},
	StrictPrototypes:          {"strict-prototypes", onRequest},
	SwitchEnum:                {"switch-enum", onRequest},
	Undef:                     {"undef", onRequest},
	VariadicMacros:            {"variadic-macros", onRequest},
	VLA:                       {"vla", onRequest},
}

// isRequired reports whether w is for code that ISO C does not allow.
func (w Warning) isRequired() bool {
	switch w {
	case CompareDistinctPointerTypes, DiscardedQualifiers, ExcessInitializers, ExtraTokens,
		ImplicitFunctionDeclaration, ImplicitInt,
		IncompatiblePointerTypes, IntConversion, MacroRedefined, ReturnMismatch, Nonconforming,
		Main, PointerSign, Pedantic,
		LongLong, PointerArith, VariadicMacros, UnknownEscape:
		return true
	}
	return false
}

// String returns the warning's flag without its -W.
func (w Warning) String() string { return warnings[w].name }
