package gccflags

import (
	"slices"
	"strings"

	"github.com/klauspost/cpuid/v2"

	"gob/linker/object"
)

// An extension is a part of the amd64 instruction set that a flag can turn on.
type extension struct {
	flag    string
	macro   string
	implies string
	level   int // the first of x86-64-v1 to v3 to have it, or 0
	cpu     cpuid.FeatureID
}

// extensions lists what gob has intrinsics for. Each comes after those it implies.
var extensions = [...]extension{
	{"sse3", "__SSE3__", "", 2, cpuid.SSE3},
	{"ssse3", "__SSSE3__", "sse3", 2, cpuid.SSSE3},
	{"sse4.1", "__SSE4_1__", "ssse3", 2, cpuid.SSE4},
	{"popcnt", "__POPCNT__", "", 2, cpuid.POPCNT},
	{"crc32", "__CRC32__", "", 2, cpuid.SSE42},
	{"sse4.2", "__SSE4_2__", "sse4.1 popcnt crc32", 2, cpuid.SSE42},
	{"cx16", "__GCC_HAVE_SYNC_COMPARE_AND_SWAP_16", "", 2, cpuid.CX16},
	{"avx", "__AVX__", "sse4.2", 3, cpuid.AVX},
	{"avx2", "__AVX2__", "avx", 3, cpuid.AVX2},
	{"bmi", "__BMI__", "", 3, cpuid.BMI1},
	{"bmi2", "__BMI2__", "", 3, cpuid.BMI2},
	{"lzcnt", "__LZCNT__", "", 3, cpuid.LZCNT},
	{"fma", "__FMA__", "avx", 3, cpuid.FMA3},
	{"f16c", "__F16C__", "avx", 3, cpuid.F16C},
	{"sha", "__SHA__", "", 0, cpuid.SHA},
	{"adx", "__ADX__", "", 0, cpuid.ADX},
	{"rdrnd", "__RDRND__", "", 0, cpuid.RDRAND},
	{"rdseed", "__RDSEED__", "", 0, cpuid.RDSEED},
	{"aes", "__AES__", "", 0, cpuid.AESNI},
	{"pclmul", "__PCLMUL__", "", 0, cpuid.CLMUL},
}

// processors lists the values of -march by the level that they reach.
var processors = [...]string{
	1: "x86-64 nocona core2 k8 k8-sse3 opteron athlon64 amdfam10 barcelona atom bonnell btver1",
	2: "x86-64-v2 nehalem corei7 westmere sandybridge corei7-avx ivybridge core-avx-i silvermont goldmont tremont bdver1 bdver2 bdver3 btver2",
	3: "x86-64-v3 x86-64-v4 haswell core-avx2 broadwell skylake skylake-avx512 cascadelake cannonlake icelake-client icelake-server " +
		"tigerlake rocketlake alderlake sapphirerapids bdver4 znver1 znver2 znver3",
}

// Flags that ask for what gob does anyway, or that only tune.
const (
	neutralAnywhere = "tune= omit-leaf-frame-pointer no-omit-leaf-frame-pointer cmodel=small tls-dialect="
	neutralAMD64    = "64 mmx sse sse2 fxsr fpmath=sse red-zone no-red-zone sahf 80387 hard-float ieee-fp abi=sysv asm=att vzeroupper no-vzeroupper " +
		"stackrealign accumulate-outgoing-args no-ms-bitfields"
	neutralARM64 = "abi=lp64 little-endian outline-atomics no-outline-atomics no-strict-align branch-protection=none fix-cortex no-fix-cortex"
	// absentAMD64 are extensions without intrinsics in gob, which can be declined but not asked for.
	absentAMD64 = "avx512 avxvnni fma4 movbe xop sse4a gfni vaes vpclmulqdq xsave amx 3dnow tbm rtm hle"
)

func (c *Command) applyMachineFlags() error {
	if c.Arch == object.ARM64 {
		return c.applyARM64Flags()
	}
	var fromArch [len(extensions)]bool
	chosen := map[int]bool{}
	for _, flag := range c.machine {
		name, off := strings.CutPrefix(flag, "no-")
		if name == "sse4" {
			name = map[bool]string{false: "sse4.2", true: "sse4.1"}[off]
		}
		processor, isArch := strings.CutPrefix(flag, "arch=")
		switch i := extensionIndex(name); {
		case hasPrefixIn(neutralAnywhere, flag):
		case listed(neutralAMD64, flag), off && hasPrefixIn(absentAMD64, name), strings.HasPrefix(flag, "prefer-vector-width="):
		case i >= 0:
			setExtension(chosen, i, !off)
		case isArch:
			level := slices.IndexFunc(processors[:], func(list string) bool { return listed(list, processor) })
			if level < 0 && processor != "native" {
				return unsupported("-m" + flag)
			}
			for i, e := range &extensions {
				fromArch[i] = e.level != 0 && e.level <= level || level < 0 && cpuid.CPU.Has(e.cpu)
			}
		default:
			return unsupported("-m" + flag)
		}
	}
	var macros []string
	for i, e := range &extensions {
		if on, named := chosen[i]; on || !named && fromArch[i] {
			macros = append(macros, e.macro)
		}
	}
	c.Features = strings.Join(macros, " ")
	return nil
}

// applyARM64Flags reads the extensions out of -march and -mcpu. Code is always generated for Armv8.0.
func (c *Command) applyARM64Flags() error {
	macros := map[string]string{
		"crc": "__ARM_FEATURE_CRC32 ", "aes": "__ARM_FEATURE_AES ", "crypto": "__ARM_FEATURE_AES ",
	}
	for _, flag := range c.machine {
		if hasPrefixIn("arch= cpu=", flag) {
			c.Features = ""
			for extension := range strings.SplitSeq(flag, "+") {
				c.Features += macros[extension]
			}
		} else if !hasPrefixIn(neutralAnywhere, flag) && !hasPrefixIn(neutralARM64, flag) {
			return unsupported("-m" + flag)
		}
	}
	return nil
}

func extensionIndex(flag string) int {
	return slices.IndexFunc(extensions[:], func(e extension) bool { return e.flag == flag })
}

// setExtension turns on an extension with all that it needs, or off with all that need it.
func setExtension(chosen map[int]bool, index int, on bool) {
	chosen[index] = on
	for i, e := range &extensions {
		if on && listed(extensions[index].implies, e.flag) || !on && listed(e.implies, extensions[index].flag) {
			setExtension(chosen, i, on)
		}
	}
}
