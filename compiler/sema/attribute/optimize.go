package attribute

import (
	"strings"

	"gob/compiler/ast"
)

// ApplyOptimize applies a list of the flags that gcc calls optimisation options, with commas between them.
// It returns one that is not supported, or "".
func ApplyOptimize(list string, flags *ast.SymbolFlags, options *ast.FunctionOptions) (refused string) {
	for option := range strings.SplitSeq(list, ",") {
		option = strings.TrimSpace(option)
		if !applyOption(option, flags, options) {
			return option
		}
	}
	return ""
}

// applyOption accepts the flags that are not named here, since they only tune.
func applyOption(option string, flags *ast.SymbolFlags, options *ast.FunctionOptions) bool {
	name := strings.TrimPrefix(strings.TrimPrefix(option, "-f"), "-")
	switch name {
	case "O0", "0", "stack-reuse=none", "stack-reuse=named_vars", "no-dse", "no-tree-dse":
		*options |= ast.Unoptimised | ast.WrapSigned | ast.NoStrictAliasing
	case "O2", "2", "O3", "3", "Os", "Oz", "Ofast":
		*options &^= ast.Unoptimised
	case "O", "O1", "1", "Og":
		*options = *options&^ast.Unoptimised | ast.NoStrictAliasing
	case "no-strict-aliasing":
		*options |= ast.NoStrictAliasing
	case "wrapv", "wrapv-pointer", "no-strict-overflow", "no-aggressive-loop-optimizations":
		*options |= ast.WrapSigned
	case "rounding-math", "signaling-nans":
		*options |= ast.RoundingMath
	case "no-optimize-sibling-calls":
		*options |= ast.NoSiblingCalls
	case "no-tree-loop-distribute-patterns", "no-builtin":
		*options |= ast.NoLoopPatterns
	case "no-omit-frame-pointer":
		*options |= ast.KeepFramePointer
	case "stack-protector", "stack-protector-strong", "stack-protector-all":
		*options |= ast.ProtectStack
	case "no-stack-protector":
		*flags |= ast.NoStackProtector
	case "trivial-auto-var-init=uninitialized", "stack-check=no", "patchable-function-entry=0":
	default:
		family, _, _ := strings.Cut(name, "=")
		return !isRefusedOption(family) && name != "excess-precision=16"
	}
	return true
}

func isRefusedOption(family string) bool {
	switch family {
	case "exceptions", "harden-compares", "harden-conditional-branches", "live-patching", "no-jump-tables",
		"non-call-exceptions", "pack-struct", "patchable-function-entry", "pcc-struct-return", "short-enums",
		"short-wchar", "single-precision-constant", "stack-check", "stack-clash-protection", "trapv",
		"trivial-auto-var-init", "zero-call-used-regs":
		return true
	}
	return false
}
