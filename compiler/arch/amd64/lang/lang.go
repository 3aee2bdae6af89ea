// Package lang holds what amd64 adds to C and C++: types, builtins, attributes and macros.
package lang

import (
	"slices"
	"strconv"
	"sync"

	"gob/compiler/ctype"
	"gob/compiler/sema/extension"
)

// Extensions is all of that.
var Extensions = extension.Set{
	Macros: `__x86_64 __x86_64__ __amd64 __amd64__ __k8 __k8__ __code_model_small__
		__MMX__ __SSE__ __SSE2__ __SSE_MATH__ __SSE2_MATH__
		__GCC_ASM_FLAG_OUTPUTS__ __SIZEOF_FLOAT80__=16 __SIZEOF_FLOAT128__=16 __GCC_DESTRUCTIVE_SIZE=64`,
	BranchProtectionMacro: "__CET__",
	FeatureMacros:         featureMacros,
	MeetsTarget:           meetsTarget,

	Types: []extension.NamedType{
		{Name: "__float128", Type: ctype.Float128},
		{Name: "__float80", Type: ctype.LongDouble},
	},
	Attributes: []string{
		"cdecl", "cf_check", "fastcall", "fentry_name", "fentry_section", "force_align_arg_pointer",
		"function_return", "gcc_struct", "indirect_branch", "ms_abi", "nocf_check", "regparm", "stdcall",
		"ms_struct", "sysv_abi", "thiscall",
	},
	OwnConvention: "sysv_abi",

	Instruction:        instruction,
	Processors:         &extension.Processors{Vendors: "- intel amd", Features: cpuFeatures},
	Jump:               extension.JumpCode{Register: "rax", Set: setJump, Jump: longJump},
	StackPointerColumn: 7,
	ExceptionColumns:   [2]int64{0, 1},

	NumberedRegister:  numberedRegister,
	MemoryConstraints: "moV<>",
}

// WindowsExtensions is the same with what gcc for mingw-w64 adds.
var WindowsExtensions = sync.OnceValue(func() *extension.Set {
	set := Extensions
	set.Macros += ` _INTEGRAL_MAX_BITS=64 _REENTRANT __GXX_MERGED_TYPEINFO_NAMES=0 __GXX_TYPEINFO_EQUALITY_INLINE=0
		__declspec(x)=__attribute__((x))`
	for _, name := range [...]string{"cdecl", "fastcall", "stdcall", "thiscall"} {
		definition := name + "=__attribute__((__" + name + "__))"
		set.Macros += " __" + definition + " _" + definition
	}
	set.Attributes = slices.Concat(set.Attributes, WindowsAttributes)
	set.OwnConvention = "ms_abi"
	return &set
})

// WindowsAttributes exist on no other system.
var WindowsAttributes = []string{"dllexport", "dllimport", "selectany", "shared"}

// The buffer of __builtin_setjmp holds %rbp, the place to resume, %rsp, the frame's base
// pointer %rbx, and the shadow stack pointer. Without a shadow stack, rdsspq does nothing.
const (
	readShadowStack = "xorl %%edx, %%edx; rdsspq %%rdx; "

	setJump = readShadowStack + "movq %%rdx, 32(%0); " +
		"movq %%rbp, (%0); leaq 1f(%%rip), %%rcx; movq %%rcx, 8(%0); movq %%rsp, 16(%0); movq %%rbx, 24(%0); " +
		"xorl %k0, %k0\n1: endbr64"
	longJump = readShadowStack +
		"\n1: cmpq 32(%0), %%rdx; jae 2f; movl $1, %%ecx; incsspq %%rcx; addq $8, %%rdx; jmp 1b\n2: " +
		"movq (%0), %%rbp; movq 8(%0), %%rcx; movq 24(%0), %%rbx; movq 16(%0), %%rsp; movl $1, %k0; jmp *%%rcx"
)

const cpuFeatures = `cmov mmx popcnt sse sse2 sse3 ssse3 sse4.1 sse4.2 avx
	avx2 sse4a fma4 xop fma avx512f bmi bmi2 aes pclmul
	avx512vl avx512bw avx512dq avx512cd avx512er avx512pf avx512vbmi avx512ifma avx5124vnniw avx5124fmaps
	avx512vpopcntdq avx512vbmi2 gfni vpclmulqdq avx512vnni avx512bitalg avx512bf16 avx512vp2intersect - -
	adx abm - clflushopt clwb - cmpxchg16b cmpxchg8b - f16c
	fsgsbase fxsave hle - lahf_lm lm - lzcnt movbe -
	- - osxsave - - - prfchw - rdpid rdrnd
	rdseed rtm - - sha - - - vaes -
	- xsave xsavec xsaveopt xsaves amx-tile amx-int8 amx-bf16 - -
	- - - avxvnni avx512fp16 x86-64 x86-64-v2 x86-64-v3 x86-64-v4`

func instruction(name string) (extension.Instruction, bool) {
	const u32, u64 = ctype.UnsignedInt, ctype.UnsignedLongLong
	const joinHalves = "; shlq $32, %%rdx; orq %%rdx, %%rax"
	var in extension.Instruction
	switch name {
	case "ia32_pause", "ia32_lfence", "ia32_mfence", "ia32_sfence":
		in.Template = name[len("ia32_"):]
		in.Clobbers = []string{"memory"}
	case "ia32_rdtsc":
		in.Template = "rdtsc" + joinHalves
		in.Result = operand(u64, "=a")
		in.Clobbers = []string{"rdx"}
	case "ia32_rdtscp":
		in.Template = "rdtscp; movl %%ecx, (%1)" + joinHalves
		in.Result = operand(u64, "=&a")
		in.Params = []extension.Operand{operand(ctype.VoidPointer, "r")}
		in.Clobbers = []string{"rdx", "rcx", "memory"}
	case "ia32_stmxcsr":
		in.Template = "stmxcsr %0"
		in.Result = operand(u32, "=m")
	case "ia32_ldmxcsr":
		in.Template = "ldmxcsr %0"
		in.Params = []extension.Operand{operand(u32, "m")}
	case "ia32_bsrsi":
		in = inPlace("bsr %0, %0", ctype.Int)
	case "ia32_bsrdi":
		in = inPlace("bsr %0, %0", ctype.LongLong)
	case "ia32_crc32qi":
		in = inPlace("crc32b %2, %0", u32, operand(ctype.UnsignedChar, "r"))
	case "ia32_crc32hi":
		in = inPlace("crc32w %2, %0", u32, operand(ctype.UnsignedShort, "r"))
	case "ia32_crc32si":
		in = inPlace("crc32l %2, %0", u32, operand(u32, "r"))
	case "ia32_crc32di":
		in = inPlace("crc32q %2, %0", u64, operand(u64, "r"))
	}
	return in, in.Template != ""
}

func operand(t ctype.Type, constraint string) extension.Operand {
	return extension.Operand{Type: t, Constraint: constraint}
}

// inPlace describes a pure instruction that overwrites its first argument, of type t, with its result.
func inPlace(template string, t ctype.Type, others ...extension.Operand) extension.Instruction {
	return extension.Instruction{
		Template: template,
		Result:   operand(t, "=r"),
		Params:   append([]extension.Operand{operand(t, "0")}, others...),
		Pure:     true,
	}
}

func numberedRegister(n int) string {
	switch {
	case n < 8:
		return [...]string{"rax", "rdx", "rcx", "rbx", "rsi", "rdi", "rbp", "rsp"}[n]
	case n < 16:
		return "st(" + strconv.Itoa(n-8) + ")"
	case n >= 20 && n < 28:
		return "xmm" + strconv.Itoa(n-20)
	case n >= 28 && n < 36:
		return "mm" + strconv.Itoa(n-28)
	case n >= 36 && n < 44:
		return "r" + strconv.Itoa(n-28)
	case n >= 44 && n < 52:
		return "xmm" + strconv.Itoa(n-36)
	}
	return ""
}
