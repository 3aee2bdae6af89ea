package syntax

import "strings"

// traitForm says how a builtin that takes types is written.
type traitForm uint8

const (
	notTrait     traitForm = iota
	valueTrait             // gives a value, and takes only types
	mixedTrait             // gives a value, and may take expressions
	typeTrait              // gives a type
	offsetofForm           // __builtin_offsetof
)

// traitFormOf knows the traits of g++ 12 to 15. They are ordinary names unless a parenthesis follows.
func traitFormOf(name string) traitForm {
	bare, reserved := strings.CutPrefix(name, "__")
	if !reserved {
		return notTrait
	}
	switch bare {
	case "array_rank", "builtin_is_implicit_lifetime", "builtin_is_virtual_base_of", "has_nothrow_assign",
		"has_nothrow_constructor", "has_nothrow_copy", "has_trivial_assign", "has_trivial_constructor",
		"has_trivial_copy", "has_trivial_destructor", "has_unique_object_representations", "has_virtual_destructor",
		"is_abstract", "is_aggregate", "is_array", "is_assignable", "is_base_of", "is_bounded_array", "is_class",
		"is_const", "is_constructible", "is_convertible", "is_empty", "is_enum", "is_final", "is_function",
		"is_invocable", "is_layout_compatible", "is_literal_type", "is_member_function_pointer",
		"is_member_object_pointer", "is_member_pointer", "is_nothrow_assignable", "is_nothrow_constructible",
		"is_nothrow_convertible", "is_nothrow_invocable", "is_object", "is_pod", "is_pointer",
		"is_pointer_interconvertible_base_of", "is_polymorphic", "is_reference", "is_same", "is_same_as",
		"is_scoped_enum", "is_standard_layout", "is_trivial", "is_trivially_assignable",
		"is_trivially_constructible", "is_trivially_copyable", "is_unbounded_array", "is_union", "is_volatile",
		"is_destructible", "is_nothrow_destructible", "is_trivially_destructible",
		"reference_constructs_from_temporary", "reference_converts_from_temporary":
		return valueTrait
	case "integer_pack", "builtin_va_arg", "builtin_bit_cast", "builtin_convertvector", "builtin_gob_lanes":
		return mixedTrait
	case "add_lvalue_reference", "add_pointer", "add_rvalue_reference", "bases", "decay", "direct_bases",
		"remove_all_extents", "remove_cv", "remove_cvref", "remove_extent", "remove_pointer", "remove_reference",
		"type_pack_element", "underlying_type":
		return typeTrait
	case "builtin_offsetof":
		return offsetofForm
	}
	return notTrait
}

// IsTrait reports whether name is a builtin that the parser reads specially, for __has_builtin.
func IsTrait(name string) bool { return traitFormOf(name) != notTrait }

// IsTrait is the function of that name.
func (p *Parser) IsTrait(name string) bool { return IsTrait(name) }

// packElement is the one trait whose operands are in angle brackets.
const packElement = "__type_pack_element"

// typeOperandOf says which operand of a mixedTrait is a type, counting from one.
func typeOperandOf(name string) (position int, mixed bool) {
	switch name {
	case "__builtin_bit_cast", "__builtin_gob_lanes":
		return 1, true
	case "__builtin_va_arg", "__builtin_convertvector":
		return 2, true
	}
	return 0, traitFormOf(name) == mixedTrait
}
