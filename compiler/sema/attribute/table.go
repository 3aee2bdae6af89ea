package attribute

import (
	"gob/compiler/ast"
	"gob/compiler/token"
)

// id says how an attribute is handled: by one of the constants below,
// or as simpleAttributes[id-firstSimple]. Zero means not yet looked up.
type id uint8

const (
	attrUnknown id = iota + 1
	attrHarmless
	attrUnsupported
	attrAligned
	attrAlias
	attrAllocSize
	attrCleanup
	attrCopy
	attrConstructor
	attrDestructor
	attrError
	attrFormat
	attrIfunc
	attrMode
	attrNoBranchCheck
	attrNoIPA
	attrNonnull
	attrNoSanitize
	attrOptimize
	attrPatchable
	attrSection
	attrStorageOrder
	attrSymver
	attrTarget
	attrThunk
	attrTLSModel
	attrVectorSize
	attrVisibility
	attrWarning
	attrWeakRef
	attrZeroRegisters
	firstSimple
)

var simpleAttributes = [...]struct {
	name   string
	flags  ast.SymbolFlags
	traits Traits
}{
	{"always_inline", ast.AlwaysInline, 0}, {"noinline", ast.NoInline, 0},
	{"noreturn", ast.NoReturn, 0}, {"_Noreturn", ast.NoReturn, 0}, {"returns_twice", ast.ReturnsTwice, 0},
	{"const", ast.ConstFunction, 0}, {"pure", ast.PureFunction, 0}, {"malloc", ast.Malloc, 0},
	{"cold", ast.Cold, 0}, {"hot", ast.Hot, 0}, {
		"naked", ast.Naked | ast.NoInline | ast.NoStackProtector, 0,
	}, {"flatten", ast.Flatten, 0},
	{"stack_protect", ast.StackProtect, 0}, {"force_align_arg_pointer", ast.RealignStack | ast.NoInline, 0},
	{"no_stack_protector", ast.NoStackProtector, 0}, {"weak", ast.Weak, 0},
	{"no_profile_instrument_function", ast.Uncounted, 0},
	{"nothrow", ast.NoThrow, 0}, {"used", ast.Used, Unused}, {"retain", ast.Retain, 0},
	{"packed", 0, Packed}, {"may_alias", 0, MayAlias}, {"transparent_union", 0, Transparent},
	{"unused", 0, Unused}, {"maybe_unused", 0, Unused}, {"deprecated", 0, IsDeprecated},
	{"unavailable", 0, IsUnavailable}, {"no_reorder", 0, Ordered}, {"externally_visible", ast.Used, 0},
	{"ms_abi", 0, OtherConvention}, {"sysv_abi", 0, OtherConvention},
	{"ms_struct", 0, MicrosoftStruct}, {"gcc_struct", 0, GCCStruct},
	{"dllimport", 0, DLLImport}, {"dllexport", 0, DLLExport}, {"selectany", 0, SelectAny},
	{"simd", 0, VectorVariants}, {"aarch64_vector_pcs", 0, VectorPCS},
	{"gnu_inline", 0, GNUInline}, {"nodiscard", 0, NoDiscard}, {"warn_unused_result", 0, MustUseResult},
	{"common", 0, Common}, {"nocommon", 0, NoCommon}, {"returns_nonnull", 0, ReturnsNonnull},
	{"designated_init", 0, DesignatedInit},
}

func classify(name string) id {
	switch name {
	case "aligned":
		return attrAligned
	case "alias":
		return attrAlias
	case "alloc_size":
		return attrAllocSize
	case "cleanup":
		return attrCleanup
	case "copy":
		return attrCopy
	case "constructor":
		return attrConstructor
	case "destructor":
		return attrDestructor
	case "format":
		return attrFormat
	case "ifunc":
		return attrIfunc
	case "error":
		return attrError
	case "warning":
		return attrWarning
	case "function_return", "indirect_branch":
		return attrThunk
	case "nocf_check":
		return attrNoBranchCheck
	case "noipa":
		return attrNoIPA
	case "patchable_function_entry":
		return attrPatchable
	case "zero_call_used_regs":
		return attrZeroRegisters
	case "mode":
		return attrMode
	case "nonnull":
		return attrNonnull
	case "no_sanitize", "no_sanitize_address", "no_address_safety_analysis", "no_sanitize_thread",
		"no_sanitize_undefined":
		return attrNoSanitize
	case "optimize":
		return attrOptimize
	case "section":
		return attrSection
	case "scalar_storage_order":
		return attrStorageOrder
	case "symver":
		return attrSymver
	case "target":
		return attrTarget
	case "tls_model":
		return attrTLSModel
	case "vector_size":
		return attrVectorSize
	case "visibility":
		return attrVisibility
	case "weakref":
		return attrWeakRef
	// These only promise something, or ask for a warning or an optimisation.
	case "access", "alloc_align", "artificial", "assume", "assume_aligned", "cdecl", "cf_check",
		"fallthrough", "fastcall", "format_arg",
		"leaf", "no_icf", "no_instrument_function", "no_sanitize_coverage",
		"no_split_stack", "no_stack_limit", "noclone", "nonstring", "noplt",
		"regparm", "reproducible", "sentinel", "stdcall",
		"target_clones", "thiscall", "uninitialized", "unsequenced", "warn_if_not_aligned",
		"warn_unused", "tainted_args", "fentry_name", "fentry_section":
		return attrHarmless
	case "arm_sve_vector_bits", "ext_vector_type", "hardbool", "indirect_return", "interrupt", "ms_hook_prologue",
		"shared", "musttail", "no_caller_saved_registers", "nodirect_extern_access", "noinit", "overloadable",
		"persistent", "strub":
		return attrUnsupported
	}
	for i := range simpleAttributes {
		if simpleAttributes[i].name == name {
			return firstSimple + id(i)
		}
	}
	return attrUnknown
}

// StandardVersion answers __has_c_attribute for a standard attribute.
func StandardVersion(name string) int {
	switch token.BareName(name) {
	case "deprecated":
		return 201904
	case "fallthrough":
		return 201910
	case "nodiscard":
		return 202003
	case "maybe_unused":
		return 202106
	case "noreturn", "_Noreturn":
		return 202202
	case "reproducible", "unsequenced":
		return 202207
	}
	return 0
}
