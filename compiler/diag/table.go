package diag

import (
	"strings"
	"sync"
)

// warnings gives each one's flag, and the other flags that turn it on. The group "default" is on from the start.
var warnings = [numWarnings]struct{ name, groups string }{
	Attributes:                  {"attributes", "default"},
	CoverageMismatch:            {"coverage-mismatch", "default"},
	MissingProfile:              {"missing-profile", "default"},
	AttributeWarning:            {"attribute-warning", "default"},
	AddressOfPackedMember:       {"address-of-packed-member", "default"},
	BuiltinMacroRedefined:       {"builtin-macro-redefined", "default"},
	CompareDistinctPointerTypes: {"compare-distinct-pointer-types", "default"},
	Cpp:                         {"cpp", "default"},
	DeprecatedDeclarations:      {"deprecated-declarations", "default"},
	DesignatedInit:              {"designated-init", "default"},
	DiscardedQualifiers:         {"discarded-qualifiers", "default"},
	DivByZero:                   {"div-by-zero", "default"},
	ExcessInitializers:          {"excess-initializers", "default"},
	ExtraTokens:                 {"endif-labels", "default"},
	ImplicitFunctionDeclaration: {"implicit-function-declaration", "default implicit"},
	ImplicitInt:                 {"implicit-int", "default implicit"},
	IncompatiblePointerTypes:    {"incompatible-pointer-types", "default"},
	IntConversion:               {"int-conversion", "default"},
	IntToPointerCast:            {"int-to-pointer-cast", "default"},
	InvalidToken:                {"invalid-pp-token", "default"},
	MacroRedefined:              {"macro-redefined", "default"},
	Multichar:                   {"multichar", "default"},
	Narrowing:                   {"narrowing", "default"},
	Overflow:                    {"overflow", "default"},
	PointerToIntCast:            {"pointer-to-int-cast", "default"},
	Pragmas:                     {"pragmas", "default"},
	ReturnLocalAddr:             {"return-local-addr", "default"},
	ReturnMismatch:              {"return-mismatch", "default"},
	ShiftCountNegative:          {"shift-count-negative", "default"},
	ShiftCountOverflow:          {"shift-count-overflow", "default"},
	ShiftOverflow:               {"shift-overflow", "default"},
	SizeofArrayArgument:         {"sizeof-array-argument", "default"},
	UnknownEscape:               {"unknown-escape-sequence", "default"},
	UnusedResult:                {"unused-result", "default"},
	Varargs:                     {"varargs", "default"},
	General:                     {"", "default"},
	Nonconforming:               {"", "default"},

	CXXReturnType:     {"return-type", "default"},
	CXXInitSelf:       {"init-self", "all"},
	CXXSignCompare:    {"sign-compare", "all"},
	CXXSignConversion: {"sign-conversion", ""},
	CXXWriteStrings:   {"write-strings", "default"},

	Address:                    {"address", "all"},
	ArrayBounds:                {"array-bounds", "all"},
	ArrayCompare:               {"array-compare", "all"},
	BoolCompare:                {"bool-compare", "all"},
	BoolOperation:              {"bool-operation", "all"},
	CatchValue:                 {"catch-value", "all"},
	CharSubscripts:             {"char-subscripts", "all"},
	ClassMemaccess:             {"class-memaccess", "all"},
	DanglingElse:               {"dangling-else", "all parentheses"},
	DanglingPointer:            {"dangling-pointer", "all"},
	DeleteNonVirtualDestructor: {"delete-non-virtual-dtor", "all"},
	DuplicateDeclSpecifier:     {"duplicate-decl-specifier", "all"},
	EnumCompare:                {"enum-compare", "all"},
	Format:                     {"format", "all"},
	FormatExtraArgs:            {"format-extra-args", "all format"},
	FormatOverflow:             {"format-overflow", "all format"},
	FormatTruncation:           {"format-truncation", "all format"},
	FormatZeroLength:           {"format-zero-length", "all format"},
	FreeNonheapObject:          {"free-nonheap-object", "all"},
	InfiniteRecursion:          {"infinite-recursion", "all"},
	IntInBoolContext:           {"int-in-bool-context", "all"},
	LogicalNotParentheses:      {"logical-not-parentheses", "all"},
	Main:                       {"main", "all pedantic"},
	MaybeUninitialized:         {"maybe-uninitialized", "all extra uninitialized"},
	MemsetEltSize:              {"memset-elt-size", "all"},
	MemsetTransposedArgs:       {"memset-transposed-args", "all"},
	MisleadingIndentation:      {"misleading-indentation", "all"},
	MismatchedNewDelete:        {"mismatched-new-delete", "all"},
	MissingBraces:              {"missing-braces", "all"},
	MultistatementMacros:       {"multistatement-macros", "all"},
	Nonnull:                    {"nonnull", "all format"},
	NonnullCompare:             {"nonnull-compare", "all"},
	Parentheses:                {"parentheses", "all"},
	PessimizingMove:            {"pessimizing-move", "all"},
	PointerSign:                {"pointer-sign", "all pedantic"},
	RangeLoopConstruct:         {"range-loop-construct", "all"},
	Reorder:                    {"reorder", "all"},
	Restrict:                   {"restrict", "all"},
	ReturnType:                 {"return-type", "all"},
	SequencePoint:              {"sequence-point", "all"},
	SizeofArrayDiv:             {"sizeof-array-div", "all"},
	SizeofPointerDiv:           {"sizeof-pointer-div", "all"},
	SizeofPointerMemaccess:     {"sizeof-pointer-memaccess", "all"},
	StrictAliasing:             {"strict-aliasing", "all"},
	StringopOverflow:           {"stringop-overflow", "all"},
	StringopOverread:           {"stringop-overread", "all"},
	StringopTruncation:         {"stringop-truncation", "all"},
	Switch:                     {"switch", "all"},
	SwitchBool:                 {"switch-bool", "all"},
	TautologicalCompare:        {"tautological-compare", "all"},
	Terminate:                  {"terminate", "all"},
	Trigraphs:                  {"trigraphs", "all"},
	Uninitialized:              {"uninitialized", "all extra"},
	UnknownPragmas:             {"unknown-pragmas", "all"},
	UnusedButSetVariable:       {"unused-but-set-variable", "all unused"},
	UnusedConstVariable:        {"unused-const-variable", "all unused unused-variable"},
	UnusedFunction:             {"unused-function", "all unused"},
	UnusedLabel:                {"unused-label", "all unused"},
	UnusedLocalTypedefs:        {"unused-local-typedefs", "all unused"},
	UnusedValue:                {"unused-value", "all unused"},
	UnusedVariable:             {"unused-variable", "all unused"},
	UseAfterFree:               {"use-after-free", "all"},

	AbsoluteValue:            {"absolute-value", "extra"},
	CastFunctionType:         {"cast-function-type", "extra"},
	DeprecatedCopy:           {"deprecated-copy", "extra"},
	EmptyBody:                {"empty-body", "extra"},
	EnumConversion:           {"enum-conversion", "extra"},
	ExpansionToDefined:       {"expansion-to-defined", "extra"},
	Extra:                    {"extra", ""},
	IgnoredQualifiers:        {"ignored-qualifiers", "extra"},
	ImplicitFallthrough:      {"implicit-fallthrough", "extra"},
	MissingFieldInitializers: {"missing-field-initializers", "extra"},
	OldStyleDeclaration:      {"old-style-declaration", "extra"},
	OverrideInit:             {"override-init", "extra"},
	RedundantMove:            {"redundant-move", "extra"},
	ShiftNegativeValue:       {"shift-negative-value", "extra"},
	SignCompare:              {"sign-compare", "extra"},
	TypeLimits:               {"type-limits", "extra"},
	UnusedButSetParameter:    {"unused-but-set-parameter", "extra"},
	UnusedParameter:          {"unused-parameter", "extra"},

	Alloca:                    {"alloca", ""},
	BadFunctionCast:           {"bad-function-cast", ""},
	CastAlign:                 {"cast-align", ""},
	CastQual:                  {"cast-qual", ""},
	Conversion:                {"conversion", ""},
	DateTime:                  {"date-time", ""},
	DeclarationAfterStatement: {"declaration-after-statement", ""},
	DoublePromotion:           {"double-promotion", ""},
	DuplicatedBranches:        {"duplicated-branches", ""},
	DuplicatedCond:            {"duplicated-cond", ""},
	FloatConversion:           {"float-conversion", "conversion"},
	FloatEqual:                {"float-equal", ""},
	FormatNonliteral:          {"format-nonliteral", "format=2"},
	FormatSecurity:            {"format-security", "format=2"},
	FormatSignedness:          {"format-signedness", ""},
	InitSelf:                  {"init-self", ""},
	LogicalOp:                 {"logical-op", ""},
	LongLong:                  {"long-long", "pedantic"},
	MissingDeclarations:       {"missing-declarations", ""},
	MissingPrototypes:         {"missing-prototypes", ""},
	NestedExterns:             {"nested-externs", ""},
	NonVirtualDestructor:      {"non-virtual-dtor", ""},
	NullDereference:           {"null-dereference", ""},
	OldStyleCast:              {"old-style-cast", ""},
	OldStyleDefinition:        {"old-style-definition", ""},
	OverloadedVirtual:         {"overloaded-virtual", ""},
	Pedantic:                  {"pedantic", ""},
	PointerArith:              {"pointer-arith", "pedantic"},
	RedundantDecls:            {"redundant-decls", ""},
	Shadow:                    {"shadow", ""},
	SignConversion:            {"sign-conversion", "conversion"},
	StrictPrototypes:          {"strict-prototypes", ""},
	SuggestOverride:           {"suggest-override", ""},
	SwitchDefault:             {"switch-default", ""},
	SwitchEnum:                {"switch-enum", ""},
	Undef:                     {"undef", ""},
	VariadicMacros:            {"variadic-macros", "pedantic"},
	VLA:                       {"vla", ""},
	WriteStrings:              {"write-strings", ""},
	ZeroAsNullPointer:         {"zero-as-null-pointer-constant", ""},
}

// rank says how closely a flag names a warning. The closest flag decides, whatever their order.
type rank uint8

const (
	byName   rank = iota
	byFamily      // such as -Wunused or -Wformat
	byLevel       // -Wall, -Wextra or -Wpedantic
	numRanks
)

type member struct {
	warning Warning
	rank    rank
}

// members lists the warnings that each flag controls.
var members = sync.OnceValue(func() map[string][]member {
	index := make(map[string][]member, numWarnings)
	for w := range numWarnings {
		if w.String() != "" {
			index[w.String()] = append(index[w.String()], member{w, byName})
		}
		for group := range strings.FieldsSeq(warnings[w].groups) {
			switch group {
			case "default":
			case "all", "extra", "pedantic":
				index[group] = append(index[group], member{w, byLevel})
			default:
				index[group] = append(index[group], member{w, byFamily})
			}
		}
	}
	return index
})

func (w Warning) isDefault() bool { return strings.HasPrefix(warnings[w].groups, "default") }
