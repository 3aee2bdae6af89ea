// Package flags reads gcc's -m flags for arm64.
package flags

import (
	"slices"
	"strconv"
	"strings"

	"github.com/klauspost/cpuid/v2"

	"gob/compiler/codegen/mir"
	"gob/compiler/gccflags/option"
	"gob/compiler/target"
)

// extensions is a set of the optional parts of A64 that programs can use with gob and that a macro announces.
type extensions uint8

const (
	armCRC extensions = 1 << iota
	armAES
	armSHA2
	armLSE
	armNoVectors // +nofp or +nosimd

	armCrypto = armAES | armSHA2
	armV81    = armCRC | armLSE
)

// A model is the values of -march or -mcpu that have the same extensions.
type model struct {
	has   extensions
	names string
}

var (
	architectures = []model{
		{0, "armv8-a"},
		{armV81, `armv8.1-a armv8.2-a armv8.3-a armv8.4-a armv8.5-a armv8.6-a armv8.7-a armv8.8-a armv8.9-a armv8-r
			armv9-a armv9.1-a armv9.2-a armv9.3-a armv9.4-a`},
	}
	processors = []model{
		{0, "generic xgene1"},
		{armCRC, "cortex-a34 cortex-a35 cortex-a53 cortex-a57 cortex-a72 cortex-a73"},
		{armCRC | armCrypto, `thunderx thunderxt81 thunderxt83 thunderxt88 thunderxt88p1 octeontx octeontx81 octeontx83
			emag falkor qdf24xx exynos-m1 phecda`},
		{armV81, `a64fx ampere1 ampere1a ares cortex-a55 cortex-a65 cortex-a65ae cortex-a75 cortex-a76 cortex-a76ae
			cortex-a77 cortex-a78 cortex-a78ae cortex-a78c cortex-a510 cortex-a520 cortex-a710 cortex-a715 cortex-a720
			cortex-r82 cortex-x1 cortex-x1c cortex-x2 cortex-x3 cortex-x4 demeter neoverse-512tvb neoverse-e1
			neoverse-n1 neoverse-n2 neoverse-v1 neoverse-v2 zeus`},
		{armV81 | armCrypto, `octeontx2 octeontx2f95 octeontx2f95mm octeontx2f95n octeontx2t93 octeontx2t96
			octeontx2t98 saphira thunderx2t99 thunderx2t99p1 thunderx3t110 tsv110 vulcan`},
	}
	modifiers = []model{
		{armCRC, "crc"}, {armAES, "aes"}, {armSHA2, "sha2"}, {armCrypto, "crypto"}, {armLSE, "lse"},
		{0, "fp simd rcpc profile sb ssbs predres flagm pauth"},
	}
)

const (
	// absentExtensions are extensions without intrinsics in gob, which can be declined but not asked for.
	absentExtensions = `fp16 fp16fml bf16 rdma dotprod i8mm f32mm f64mm sha3 sm4 rng memtag tme ls64 mops sme sme2
		sve sve2 sve2-aes sve2-bitperm sve2-sha3 sve2-sm4`
	// neutral ask for what gob does anyway, or only tune. The linker always works round erratum 843419.
	neutral = `abi=lp64 little-endian outline-atomics no-outline-atomics fix-cortex-a53-843419
		no-fix-cortex-a53-843419 tls-dialect=desc tls-dialect=trad tls-size=24 sve-vector-bits=scalable
		pc-relative-literal-loads no-pc-relative-literal-loads low-precision-div low-precision-sqrt
		low-precision-recip-sqrt stack-protector-guard=global`
)

func findModel(models []model, name string) (has extensions, known bool) {
	i := slices.IndexFunc(models, func(m model) bool { return option.Listed(m.names, name) })
	if i < 0 {
		return 0, false
	}
	return models[i].has, true
}

// Apply applies flags, which lack their "-m", to code, and returns the macros of the extensions
// that are on. Code is always generated for Armv8.0.
func Apply(flags []string, code *mir.Policy) (features string, err error) {
	var fromArch, fromCPU extensions
	hasArch := false
	for _, flag := range flags {
		name, value, _ := strings.Cut(flag, "=")
		switch {
		case name == "arch":
			hasArch = true
			fromArch, err = parseModel(flag, value, architectures)
		case name == "cpu":
			fromCPU, err = parseModel(flag, value, processors)
		case name == "branch-protection":
			err = setBranchProtection(code, flag, value)
		case name == "sign-return-address":
			spellings := map[string]string{"none": "none", "non-leaf": "pac-ret", "all": "pac-ret+leaf"}
			err = setBranchProtection(code, flag, spellings[value])
		case strings.TrimPrefix(flag, "no-") == "fix-cortex-a53-835769":
			code.FixErratum835769 = flag[0] == 'f'
		case strings.TrimPrefix(flag, "no-") == "strict-align":
			code.StrictAlign = flag[0] == 's'
		case flag == "general-regs-only":
			code.NoVectorRegisters = true
		case flag == "cmodel=small":
			code.Model = mir.SmallModel
		case flag == "cmodel=tiny":
			code.Model = mir.TinyModel
		case flag == "cmodel=large":
			code.Model = mir.LargeModel
		case !option.Listed(neutral, flag):
			err = option.Unsupported("-m" + flag)
		}
		if err != nil {
			return "", err
		}
	}
	if !hasArch {
		fromArch = fromCPU // given both, gcc only tunes for the processor
	}
	if fromArch&armNoVectors != 0 || code.NoVectorRegisters {
		code.NoVectorRegisters = true
		fromArch &^= armCrypto
	}
	return macrosFor(fromArch, code), nil
}

// parseModel reads a name followed by any number of +EXTENSION or +noEXTENSION.
func parseModel(flag, value string, models []model) (extensions, error) {
	words := strings.Split(value, "+")
	big, _, _ := strings.Cut(words[0], ".cortex-") // of a big.LITTLE pair
	has, known := findModel(models, big)
	switch {
	case big == "native" && target.Host().Arch != target.ARM64:
		return 0, option.Invalid("-m"+flag, "'-m%s' needs a compiler that runs on arm64", flag)
	case big == "native":
		has = nativeExtensions()
	case !known:
		return 0, option.Invalid("-m"+flag, "unknown value '%s' in '-m%s'", words[0], flag)
	}
	for _, word := range words[1:] {
		name, off := strings.CutPrefix(word, "no")
		set, known := findModel(modifiers, name)
		absent := option.Listed(absentExtensions, name)
		switch {
		case !known && !absent:
			return 0, option.Invalid("-m"+flag, "unknown extension '%s' in '-m%s'", word, flag)
		case word == "nofp", word == "nosimd":
			has |= armNoVectors
		case word == "simd", !off && set&armCrypto != 0:
			has = has&^armNoVectors | set
		case absent && !off:
			refusal := option.Invalid("-m"+flag, "gob does not support '+%s' in the option '-m%s'", word, flag)
			refusal.Unsupported = true
			return 0, refusal
		case off:
			has &^= set
		default:
			has |= set
		}
	}
	return has, nil
}

func nativeExtensions() (has extensions) {
	for i, feature := range [...]cpuid.FeatureID{cpuid.CRC32, cpuid.AESARM, cpuid.SHA2, cpuid.ATOMICS} {
		if cpuid.CPU.Has(feature) {
			has |= 1 << i
		}
	}
	return has
}

func setBranchProtection(code *mir.Policy, flag, value string) error {
	code.ProtectBranches = false
	code.ProtectReturns = mir.ProtectNoReturns
	if value == "standard" {
		value = "bti+pac-ret"
	}
	for word := range strings.SplitSeq(value, "+") {
		switch {
		case value == "none":
		case word == "bti":
			code.ProtectBranches = true
		case word == "pac-ret":
			code.ProtectReturns = mir.ProtectSavedReturns
		case word == "leaf" && code.ProtectReturns != mir.ProtectNoReturns:
			code.ProtectReturns = mir.ProtectAllReturns
		default:
			return option.Unsupported("-m" + flag)
		}
	}
	return nil
}

// macrosFor gives the macros that the Arm C Language Extensions define for the settings.
func macrosFor(has extensions, code *mir.Policy) string {
	var macros []string
	define := func(wanted bool, name string) {
		if wanted {
			macros = append(macros, "__ARM_FEATURE_"+name)
		}
	}
	define(has&armCRC != 0, "CRC32")
	define(has&armAES != 0, "AES")
	define(has&armSHA2 != 0, "SHA2")
	define(has&armCrypto == armCrypto, "CRYPTO")
	define(has&armLSE != 0, "ATOMICS")
	define(code.ProtectBranches, "BTI_DEFAULT")
	const keyA, leaves = 1, 4
	signing := [...]int{mir.ProtectSavedReturns: keyA, mir.ProtectAllReturns: keyA | leaves}[code.ProtectReturns]
	define(signing != 0, "PAC_DEFAULT="+strconv.Itoa(signing))
	if code.NoVectorRegisters {
		macros = append(macros, "!__ARM_FP !__ARM_NEON !__ARM_FEATURE_FMA !__ARM_FEATURE_NUMERIC_MAXMIN")
	}
	if code.StrictAlign {
		macros = append(macros, "!__ARM_FEATURE_UNALIGNED")
	}
	switch code.Model {
	case mir.TinyModel:
		macros = append(macros, "!__AARCH64_CMODEL_SMALL__ __AARCH64_CMODEL_TINY__")
	case mir.LargeModel:
		macros = append(macros, "!__AARCH64_CMODEL_SMALL__ __AARCH64_CMODEL_LARGE__")
	}
	return strings.Join(macros, " ")
}
