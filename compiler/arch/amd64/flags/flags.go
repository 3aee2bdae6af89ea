// Package flags reads gcc's -m flags for amd64.
package flags

import (
	"slices"
	"strings"

	"github.com/klauspost/cpuid/v2"

	"gob/compiler/codegen/mir"
	"gob/compiler/gccflags/option"
	"gob/compiler/target"
)

// An extension is a part of the amd64 instruction set that a flag can turn on.
type extension struct {
	flag    string
	macro   string
	implies string
	cpu     cpuid.FeatureID
}

// extensions lists what gob has intrinsics for. Each comes after those it implies.
var extensions = [...]extension{
	{"sse3", "__SSE3__", "", cpuid.SSE3},
	{"ssse3", "__SSSE3__", "sse3", cpuid.SSSE3},
	{"sse4.1", "__SSE4_1__", "ssse3", cpuid.SSE4},
	{"popcnt", "__POPCNT__", "", cpuid.POPCNT},
	{"crc32", "__CRC32__", "", cpuid.SSE42},
	{"sse4.2", "__SSE4_2__", "sse4.1 popcnt crc32", cpuid.SSE42},
	{"cx16", "__GCC_HAVE_SYNC_COMPARE_AND_SWAP_16", "", cpuid.CX16},
	{"avx", "__AVX__", "sse4.2", cpuid.AVX},
	{"avx2", "__AVX2__", "avx", cpuid.AVX2},
	{"bmi", "__BMI__", "", cpuid.BMI1},
	{"bmi2", "__BMI2__", "", cpuid.BMI2},
	{"lzcnt", "__LZCNT__", "", cpuid.LZCNT},
	{"fma", "__FMA__", "avx", cpuid.FMA3},
	{"f16c", "__F16C__", "avx", cpuid.F16C},
	{"movbe", "__MOVBE__", "", cpuid.MOVBE},
	{"sha", "__SHA__", "", cpuid.SHA},
	{"adx", "__ADX__", "", cpuid.ADX},
	{"rdrnd", "__RDRND__", "", cpuid.RDRAND},
	{"rdseed", "__RDSEED__", "", cpuid.RDSEED},
	{"aes", "__AES__", "", cpuid.AESNI},
	{"pclmul", "__PCLMUL__", "", cpuid.CLMUL},
}

// What some processors have.
const (
	level2    = "sse4.2 cx16 "
	level3    = level2 + "avx2 bmi bmi2 lzcnt fma f16c movbe "
	broadwell = level3 + "pclmul rdrnd rdseed adx "
	bulldozer = level2 + "avx lzcnt aes pclmul "
)

// A processor is the values of -march that have the same extensions, with those that these imply.
type processor struct{ has, names string }

var processors = [...]processor{
	{"", "x86-64 k8 opteron athlon64 athlon-fx"},
	{"sse3", "k8-sse3 opteron-sse3 athlon64-sse3 eden-x2"},
	{"ssse3", "nano nano-1000 nano-2000"},
	{"sse4.1", "nano-3000 nano-x2 nano-x4 eden-x4"},
	{"sse3 cx16", "nocona"},
	{"ssse3 cx16", "core2"},
	{"ssse3 cx16 movbe", "atom bonnell"},
	{"sse3 cx16 popcnt lzcnt", "amdfam10 barcelona"},
	{"ssse3 cx16 popcnt lzcnt", "btver1"},
	{level2, "x86-64-v2 nehalem corei7"},
	{level2 + "pclmul", "westmere"},
	{level2 + "pclmul avx", "sandybridge corei7-avx"},
	{level2 + "pclmul f16c rdrnd", "ivybridge core-avx-i"},
	{level2 + "pclmul movbe rdrnd", "silvermont slm"},
	{level2 + "pclmul movbe rdrnd rdseed aes sha", "goldmont goldmont-plus tremont"},
	{bulldozer, "bdver1"},
	{bulldozer + "bmi f16c fma", "bdver2 bdver3"},
	{bulldozer + "bmi f16c movbe", "btver2"},
	{bulldozer + level3 + "rdrnd", "bdver4"},
	{level3, "x86-64-v3 x86-64-v4"},
	{level3 + "pclmul rdrnd", "haswell core-avx2"},
	{broadwell, "broadwell knl knm"},
	{broadwell + "aes", "skylake skylake-avx512 cascadelake cooperlake"},
	{broadwell + "aes sha", `cannonlake icelake-client icelake-server tigerlake rocketlake alderlake raptorlake
		meteorlake sapphirerapids emeraldrapids graniterapids znver1 znver2 znver3 znver4 znver5`},
}

// Flags that ask for what gob does anyway, or that only tune.
const (
	neutral = `64 fxsr fpmath=sse red-zone no-red-zone sahf no-sahf ieee-fp abi=sysv
		asm=att vzeroupper no-vzeroupper accumulate-outgoing-args no-accumulate-outgoing-args no-ms-bitfields
		tls-dialect=gnu tls-dialect=gnu2 128bit-long-double long-double-80 align-double fancy-math-387
		push-args no-push-args tls-direct-seg-refs direct-extern-access address-mode=long function-return=keep
		indirect-branch=keep stack-protector-guard=tls prefer-avx128 align-stringops
		no-align-stringops inline-all-stringops inline-stringops-dynamically 8bit-idiv no-8bit-idiv stv no-stv recip
		no-recip avx256-split-unaligned-load avx256-split-unaligned-store no-avx256-split-unaligned-load
		no-avx256-split-unaligned-store skip-rax-setup no-fxsr no-fancy-math-387`
	tuning = `cpu= prefer-vector-width= branch-cost= stringop-strategy= memcpy-strategy= memset-strategy=
		tune-ctrl= move-max= store-max= recip= align-loops= align-jumps=`
	// absent are extensions without intrinsics in gob, which can be declined but not asked for.
	absent = "avx512 avxvnni fma4 xop sse4a gfni vaes vpclmulqdq xsave amx 3dnow tbm rtm hle " +
		"shstk prfchw clflushopt clwb fsgsbase lwp mwait pku rdpid sgx waitpkg"
)

// Apply applies flags, which lack their "-m", to code, and returns the macros of the extensions that are on.
func Apply(flags []string, code *mir.Policy) (features string, err error) {
	chosen, fromArch := map[int]bool{}, map[int]bool{}
	var basics baseline
	for _, flag := range flags {
		name, off := strings.CutPrefix(flag, "no-")
		switch flag {
		case "sse4":
			name = "sse4.2"
		case "no-sse4":
			name = "sse4.1"
		}
		model, isArch := strings.CutPrefix(flag, "arch=")
		i := extensionIndex(name)
		if i >= 0 && !off && needsSSE2(name) {
			basics.noSSE2 = false
		}
		switch {
		case basics.apply(flag, code):
		case option.Listed(neutral, flag), option.HasPrefixIn(tuning, flag):
		case off && option.HasPrefixIn(absent, name):
		case i >= 0:
			setExtension(chosen, i, !off)
		case name == "abm":
			setExtension(chosen, extensionIndex("lzcnt"), !off)
			setExtension(chosen, extensionIndex("popcnt"), !off)
		case name == "stackrealign":
			code.RealignStack = !off
		case flag == "incoming-stack-boundary=3", flag == "incoming-stack-boundary=4":
			code.RealignStack = strings.HasSuffix(flag, "3")
		case isArch:
			fromArch = extensionsOf(model)
			if fromArch == nil {
				return "", option.Unsupported("-m" + flag)
			}
		default:
			return "", option.Unsupported("-m" + flag)
		}
	}
	macros := basics.finish(code)
	for i, e := range &extensions {
		on, named := chosen[i]
		if (on || !named && fromArch[i]) && (!basics.noSSE2 || !needsSSE2(e.flag)) {
			macros = append(macros, e.macro)
		}
	}
	return strings.Join(macros, " "), nil
}

// extensionsOf gives what a value of -march has, or nil if there is no such processor.
func extensionsOf(model string) map[int]bool {
	has := map[int]bool{}
	if model == "native" && target.Host().Arch == target.AMD64 {
		for i, e := range &extensions {
			has[i] = cpuid.CPU.Has(e.cpu)
		}
		return has
	}
	i := slices.IndexFunc(processors[:], func(p processor) bool { return option.Listed(p.names, model) })
	if i < 0 {
		return nil
	}
	for name := range strings.FieldsSeq(processors[i].has) {
		setExtension(has, extensionIndex(name), true)
	}
	return has
}

func extensionIndex(flag string) int {
	return slices.IndexFunc(extensions[:], func(e extension) bool { return e.flag == flag })
}

// setExtension turns on an extension with all that it needs, or off with all that need it.
func setExtension(chosen map[int]bool, index int, on bool) {
	chosen[index] = on
	for i, e := range &extensions {
		if on && option.Listed(extensions[index].implies, e.flag) ||
			!on && option.Listed(e.implies, extensions[index].flag) {
			setExtension(chosen, i, on)
		}
	}
}
