// Package lang holds what arm64 adds to C and C++: types, builtins, attributes and macros.
package lang

import (
	"slices"
	"strconv"
	"strings"

	"gob/compiler/ctype"
	"gob/compiler/sema/extension"
)

// Extensions is all of that.
var Extensions = extension.Set{
	Macros: `__aarch64__ __AARCH64EL__ __AARCH64_CMODEL_SMALL__ __ARM_64BIT_STATE __ARM_PCS_AAPCS64
		__ARM_ARCH=8 __ARM_ARCH_8A __ARM_ARCH_ISA_A64 __ARM_ARCH_PROFILE=65
		__ARM_ALIGN_MAX_PWR=28 __ARM_ALIGN_MAX_STACK_PWR=16
		__ARM_FEATURE_CLZ __ARM_FEATURE_FMA __ARM_FEATURE_IDIV __ARM_FEATURE_NUMERIC_MAXMIN __ARM_FEATURE_UNALIGNED
		__ARM_FP=14 __GCC_HAVE_SYNC_COMPARE_AND_SWAP_16 __ARM_NEON __GCC_ASM_FLAG_OUTPUTS__
		__ARM_SIZEOF_MINIMAL_ENUM=4 __FLT_EVAL_METHOD_C99__=0 __GCC_DESTRUCTIVE_SIZE=256`,
	WcharSizeMacro: "__ARM_SIZEOF_WCHAR_T",
	FeatureMacros:  featureMacros,
	MeetsTarget:    meetsTarget,

	Types: []extension.NamedType{
		{Name: "__fp16", Type: ctype.FP16},
		// glibc's <math.h> declares its vector variants with these. The scalable ones stay incomplete.
		{Name: "__Float32x4_t", Type: ctype.Float, Lanes: 4},
		{Name: "__Float64x2_t", Type: ctype.Double, Lanes: 2},
		{Name: "__SVFloat32_t"},
		{Name: "__SVFloat64_t"},
		{Name: "__SVBool_t"},
	},
	Attributes: []string{"aarch64_vector_pcs"},

	Instruction: instruction,
	// The buffer holds x29, the place to resume, sp and the frame's base pointer x19. Hint 36 is bti j.
	Jump: extension.JumpCode{
		Register: "x0",
		Set:      "adr x1, 1f; mov x2, sp; stp x29, x1, [%0]; stp x2, x19, [%0, 16]; mov %0, 0\n1: hint 36",
		Jump:     "ldp x29, x1, [%0]; ldp x2, x19, [%0, 16]; mov sp, x2; mov %0, 1; br x1",
	},
	StackPointerColumn: 31,
	ExceptionColumns:   [2]int64{0, 1},

	NumberedRegister:  numberedRegister,
	MemoryConstraints: "moV<>Q",
}

func featureMacros(name string) []string {
	switch name {
	case "crc":
		return []string{"__ARM_FEATURE_CRC32"}
	case "aes", "crypto":
		return []string{"__ARM_FEATURE_AES"}
	}
	return nil
}

func meetsTarget(option string, _ []string) bool {
	name, value, _ := strings.Cut(option, "=")
	switch name {
	case "general-regs-only", "strict-align", "fix-cortex-a53-835769":
		return false
	case "branch-protection", "sign-return-address":
		return value == "none"
	case "cmodel":
		return value == "small"
	}
	// +nothing+crc only starts the list afresh.
	extensions := strings.Split(option, "+")
	forbidsVectors := slices.Contains(extensions, "nofp") || slices.Contains(extensions, "nosimd") ||
		strings.HasSuffix(option, "+nothing")
	return !forbidsVectors
}

func instruction(name string) (extension.Instruction, bool) {
	var in extension.Instruction
	switch name {
	case "aarch64_get_fpcr", "aarch64_get_fpsr":
		in.Template = "mrs %x0, " + strings.TrimPrefix(name, "aarch64_get_")
		in.Result = extension.Operand{Type: ctype.UnsignedInt, Constraint: "=r"}
	case "aarch64_set_fpcr", "aarch64_set_fpsr":
		in.Template = "mov w16, %w0; msr " + strings.TrimPrefix(name, "aarch64_set_") + ", x16"
		in.Params = []extension.Operand{{Type: ctype.UnsignedInt, Constraint: "r"}}
		in.Clobbers = []string{"x16"}
	}
	return in, in.Template != ""
}

func numberedRegister(n int) string {
	switch {
	case n < 31:
		return "x" + strconv.Itoa(n)
	case n >= 32 && n < 64:
		return "v" + strconv.Itoa(n-32)
	}
	return ""
}
