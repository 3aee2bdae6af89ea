package preprocessor

import (
	"slices"
	"strings"
	"sync"

	"gob/compiler/target"
	"gob/compiler/token"
)

// What gob predefines for C++ describes g++ 12, which may be what reads the output of -E.

// cxxFeatures lists the __cpp_ macros that each standard adds or raises, but for those that a flag decides.
var cxxFeatures = [...]struct {
	std    token.Std
	macros string
}{
	{1998, `binary_literals=201304 hex_float=201603 runtime_arrays=198712`},
	{2011, `alias_templates=200704 attributes=200809 constexpr=200704 decltype=200707 delegating_constructors=200604
		inheriting_constructors=201511 initializer_lists=200806 lambdas=200907 nsdmi=200809 range_based_for=200907
		raw_strings=200710 ref_qualifiers=200710 rvalue_reference=200610 rvalue_references=200610 static_assert=200410
		unicode_characters=200704 unicode_literals=200710 user_defined_literals=200809 variadic_templates=200704`},
	{2014, `aggregate_nsdmi=201304 constexpr=201304 decltype_auto=201304 digit_separators=201309 generic_lambdas=201304
		init_captures=201304 return_type_deduction=201304 variable_templates=201304`},
	{2017, `aggregate_bases=201603 capture_star_this=201603 constexpr=201603 deduction_guides=201703
		enumerator_attributes=201411 fold_expressions=201603 guaranteed_copy_elision=201606 if_constexpr=201606
		inline_variables=201606 namespace_attributes=201411 nested_namespace_definitions=201411
		noexcept_function_type=201510 nontype_template_args=201411 nontype_template_parameter_auto=201606
		range_based_for=201603 static_assert=201411 structured_bindings=201606 template_auto=201606
		template_template_args=201611 unicode_characters=201411 variadic_using=201611`},
	{2020, `aggregate_paren_init=201902 conditional_explicit=201806 consteval=201811 constexpr=202002
		constexpr_dynamic_alloc=201907 constexpr_in_decltype=201711 constinit=201907 deduction_guides=201907
		designated_initializers=201707 generic_lambdas=201707 impl_destroying_delete=201806
		impl_three_way_comparison=201907 init_captures=201803 nontype_template_args=201911
		nontype_template_parameter_class=201806 using_enum=201907`},
	{2023, `constexpr=202110 if_consteval=202106 multidimensional_subscript=202110 size_t_suffix=202011`},
}

func (d *definitions) cxx() {
	if d.dialect.Language != token.CPlusPlus {
		return
	}
	std := d.dialect.Std()
	d.list(true, "_GNU_SOURCE __GNUG__=12 __DEPRECATED __GXX_WEAK__")
	d.list(!d.dialect.Strict, "__GLIBCXX_BITSIZE_INT_N_0=128 __GLIBCXX_TYPE_INT_N_0=__int128")
	d.list(std >= 2011, "__GXX_EXPERIMENTAL_CXX0X__ __STDCPP_THREADS__")
	d.list(d.Exceptions, "__cpp_exceptions=199711L")
	d.list(!d.NoRTTI, "__GXX_RTTI __cpp_rtti=199711L")
	d.list(!d.NoThreadSafeStatics, "__cpp_threadsafe_static_init=200806L")
	d.list(d.HasSizedDeallocation(d.dialect), "__cpp_sized_deallocation=201309L")
	d.list(d.HasAlignedNew(d.dialect), "__STDCPP_DEFAULT_NEW_ALIGNMENT__=16 __cpp_aligned_new=201606L")
	d.list(d.dialect.Has(d.dialect.Concepts) && std >= 2020, "__cpp_concepts=202002L")
	d.list(d.dialect.Has(d.dialect.Concepts) && std < 2020, "__cpp_concepts=201507L")
	d.list(d.dialect.Has(d.dialect.Coroutines), "__cpp_impl_coroutine=201902L")
	if d.dialect.Has(d.dialect.Char8) {
		d.define("__cpp_char8_t", "201811L")
		d.integer("CHAR8", d.integerOf(target.UnsignedChar), "T")
		d.define("__GCC_ATOMIC_CHAR8_T_LOCK_FREE", "2")
	}
	for _, edition := range &cxxFeatures {
		for word := range strings.FieldsSeq(edition.macros) {
			name, date, _ := strings.Cut(word, "=")
			if edition.std <= std {
				d.define("__cpp_", name, date+"L")
			}
		}
	}
}

// cxxFeature answers the queries that only C++ says yes to.
func cxxFeature(b builtin, name string) int {
	if b == builtinHasBuiltin {
		return int(truth(slices.Contains(cxxBuiltins(), name)).bits)
	}
	return map[string]int{
		"noreturn": 200809, "deprecated": 201309, "fallthrough": 201603, "maybe_unused": 201603,
		"likely": 201803, "unlikely": 201803,
		"no_unique_address": 201803, "nodiscard": 201907, "abi_tag": 1, "init_priority": 1,
	}[token.BareName(name)]
}

// cxxBuiltins are those that C does not have.
var cxxBuiltins = sync.OnceValue(func() []string {
	return strings.Fields(`
		__add_lvalue_reference __add_pointer __add_rvalue_reference __array_rank __builtin_COLUMN __builtin_addressof
		__builtin_bit_cast __builtin_clear_padding __builtin_is_constant_evaluated __builtin_is_corresponding_member
		__builtin_is_implicit_lifetime __builtin_is_pointer_interconvertible_with_class __builtin_is_virtual_base_of
		__builtin_launder __builtin_operator_delete __builtin_operator_new __builtin_source_location __decay
		__has_nothrow_assign __has_nothrow_constructor __has_nothrow_copy __has_trivial_assign
		__has_trivial_constructor __has_trivial_copy __has_trivial_destructor __has_unique_object_representations
		__has_virtual_destructor __integer_pack __is_abstract __is_aggregate __is_array __is_assignable __is_base_of
		__is_bounded_array __is_class __is_const __is_constructible __is_convertible __is_destructible __is_empty
		__is_enum __is_final __is_function __is_invocable __is_layout_compatible __is_literal_type
		__is_member_function_pointer __is_member_object_pointer __is_member_pointer __is_nothrow_assignable
		__is_nothrow_constructible __is_nothrow_convertible __is_nothrow_destructible __is_nothrow_invocable
		__is_object __is_pod __is_pointer __is_pointer_interconvertible_base_of __is_polymorphic __is_reference
		__is_same __is_same_as __is_scoped_enum __is_standard_layout __is_trivial __is_trivially_assignable
		__is_trivially_constructible __is_trivially_copyable __is_trivially_destructible __is_unbounded_array
		__is_union __is_volatile __reference_constructs_from_temporary __reference_converts_from_temporary
		__remove_all_extents __remove_cv __remove_cvref __remove_extent __remove_pointer __remove_reference
		__type_pack_element __underlying_type __builtin_clzg __builtin_ctzg __builtin_popcountg`)
})
