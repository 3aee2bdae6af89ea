package gccflags

import (
	"slices"
	"strconv"
	"strings"

	"github.com/klauspost/cpuid/v2"

	"gob/compiler/codegen/mir"
	"gob/linker/object"
)

// armExtensions is a set of the optional parts of A64 that programs can use with gob and that a macro announces.
type armExtensions uint8

const (
	armCRC armExtensions = 1 << iota
	armAES
	armSHA2
	armLSE

	armCrypto = armAES | armSHA2
	armV81    = armCRC | armLSE
)

// An armModel is the values of -march or -mcpu that have the same extensions.
type armModel struct {
	has   armExtensions
	names string
}

var (
	armArchitectures = []armModel{
		{0, "armv8-a"},
		{armV81, `armv8.1-a armv8.2-a armv8.3-a armv8.4-a armv8.5-a armv8.6-a armv8.7-a armv8.8-a armv8.9-a armv8-r
			armv9-a armv9.1-a armv9.2-a armv9.3-a armv9.4-a`},
	}
	armProcessors = []armModel{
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
	armModifiers = []armModel{
		{armCRC, "crc"}, {armAES, "aes"}, {armSHA2, "sha2"}, {armCrypto, "crypto"}, {armLSE, "lse"},
		{0, "fp simd rcpc profile sb ssbs predres flagm pauth"},
	}
)

const (
	// absentARM64 are extensions without intrinsics in gob, which can be declined but not asked for.
	absentARM64 = `fp16 fp16fml bf16 rdma dotprod i8mm f32mm f64mm sha3 sm4 rng memtag tme ls64 mops sme sme2
		sve sve2 sve2-aes sve2-bitperm sve2-sha3 sve2-sm4`
	// neutralARM64 ask for what gob does anyway, or only tune. The linker always works round erratum 843419.
	neutralARM64 = `abi=lp64 little-endian outline-atomics no-outline-atomics no-strict-align fix-cortex-a53-843419
		no-fix-cortex-a53-843419 tls-dialect=desc tls-dialect=trad tls-size=24 sve-vector-bits=scalable
		pc-relative-literal-loads no-pc-relative-literal-loads low-precision-div low-precision-sqrt
		low-precision-recip-sqrt stack-protector-guard=global`
)

func findModel(models []armModel, name string) (has armExtensions, known bool) {
	i := slices.IndexFunc(models, func(m armModel) bool { return listed(m.names, name) })
	if i < 0 {
		return 0, false
	}
	return models[i].has, true
}

// applyARM64Flags applies the -m flags. Code is always generated for Armv8.0.
func (c *Command) applyARM64Flags() (err error) {
	var fromArch, fromCPU armExtensions
	hasArch := false
	for _, flag := range c.machine {
		switch name, value, _ := strings.Cut(flag, "="); {
		case name == "arch":
			hasArch = true
			fromArch, err = parseARMModel(flag, value, armArchitectures)
		case name == "cpu":
			fromCPU, err = parseARMModel(flag, value, armProcessors)
		case name == "branch-protection":
			err = c.setBranchProtection(flag, value)
		case name == "sign-return-address":
			spellings := map[string]string{"none": "none", "non-leaf": "pac-ret", "all": "pac-ret+leaf"}
			err = c.setBranchProtection(flag, spellings[value])
		case strings.TrimPrefix(flag, "no-") == "fix-cortex-a53-835769":
			c.Code.FixErratum835769 = flag[0] == 'f'
		case !isNeutralAnywhere(flag) && !listed(neutralARM64, flag):
			err = unsupported("-m" + flag)
		}
		if err != nil {
			return err
		}
	}
	if !hasArch {
		fromArch = fromCPU // given both, gcc only tunes for the processor
	}
	c.Features = c.armMacros(fromArch)
	return nil
}

// parseARMModel reads a name followed by any number of +EXTENSION or +noEXTENSION.
func parseARMModel(flag, value string, models []armModel) (armExtensions, error) {
	words := strings.Split(value, "+")
	big, _, _ := strings.Cut(words[0], ".cortex-") // of a big.LITTLE pair
	has, known := findModel(models, big)
	switch {
	case big == "native" && object.HostArch() != object.ARM64:
		return 0, invalid("-m"+flag, "'-m%s' needs a compiler that runs on arm64", flag)
	case big == "native":
		has = nativeARMExtensions()
	case !known:
		return 0, invalid("-m"+flag, "unknown value '%s' in '-m%s'", words[0], flag)
	}
	for _, word := range words[1:] {
		name, off := strings.CutPrefix(word, "no")
		set, known := findModel(armModifiers, name)
		switch absent := listed(absentARM64, name); {
		case !known && !absent:
			return 0, invalid("-m"+flag, "unknown extension '%s' in '-m%s'", word, flag)
		case absent && !off, word == "nofp", word == "nosimd":
			refusal := invalid("-m"+flag, "gob does not support '+%s' in the option '-m%s'", word, flag)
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

func nativeARMExtensions() (has armExtensions) {
	for i, feature := range [...]cpuid.FeatureID{cpuid.CRC32, cpuid.AESARM, cpuid.SHA2, cpuid.ATOMICS} {
		if cpuid.CPU.Has(feature) {
			has |= 1 << i
		}
	}
	return has
}

func (c *Command) setBranchProtection(flag, value string) error {
	code := &c.Code
	code.ProtectBranches, code.ProtectReturns = false, mir.ProtectNoReturns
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
			return unsupported("-m" + flag)
		}
	}
	return nil
}

// armMacros gives the macros that the Arm C Language Extensions define for the settings.
func (c *Command) armMacros(has armExtensions) string {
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
	define(c.Code.ProtectBranches, "BTI_DEFAULT")
	const keyA, leaves = 1, 4
	signing := [...]int{mir.ProtectSavedReturns: keyA, mir.ProtectAllReturns: keyA | leaves}[c.Code.ProtectReturns]
	define(signing != 0, "PAC_DEFAULT="+strconv.Itoa(signing))
	return strings.Join(macros, " ")
}
