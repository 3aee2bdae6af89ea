package lang

import (
	"slices"
	"strings"

	"gob/compiler/ast"
)

// featureMacro is the macro that reveals an extension.
func featureMacro(name string) string {
	return "__" + strings.ToUpper(strings.ReplaceAll(name, ".", "_")) + "__"
}

// featureMacros gives the macros for one of the extensions that gob has intrinsics for, and for those it implies.
func featureMacros(name string) []string {
	own := featureMacro(name)
	switch name {
	case "popcnt", "crc32", "bmi", "bmi2", "lzcnt", "sha", "adx", "rdrnd", "rdseed", "aes", "pclmul":
		return []string{own}
	case "fma", "f16c":
		return append(featureMacros("avx"), own)
	case "sse4":
		return featureMacros("sse4.2")
	}
	chain := strings.Fields("__SSE3__ __SSSE3__ __SSE4_1__ __POPCNT__ __CRC32__ __SSE4_2__ __AVX__ __AVX2__")
	return chain[:slices.Index(chain, own)+1]
}

func meetsTarget(option string, features []string) bool {
	uses := func(name string) bool { return slices.Contains(features, featureMacro(name)) }
	name, value, _ := strings.Cut(option, "=")
	switch name {
	case "general-regs-only", "no-sse", "no-sse2":
		return true
	case "cld":
		return false
	case "fpmath":
		return value == "sse"
	case "arch":
		// An older processor than the command line's would take extensions away.
		return !uses("avx") || ast.HasAVX2(value) || ast.HasAVX(value) && !uses("avx2")
	}
	feature, off := strings.CutPrefix(name, "no-")
	return !off || !uses(feature)
}
