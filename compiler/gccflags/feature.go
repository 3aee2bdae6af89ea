package gccflags

import (
	"cmp"
	"fmt"
	"math/bits"
	"strconv"
	"strings"

	"gob/compiler/codegen/mir"
	"gob/compiler/gccflags/option"
	"gob/compiler/preprocessor"
	"gob/compiler/token"
	"gob/linker/object"
)

// setFeature applies a flag given without its -f.
func (c *Command) setFeature(flag string) error {
	name, off := strings.CutPrefix(flag, "no-")
	name, value, _ := strings.Cut(name, "=")
	switch name {
	case "exceptions":
		c.NoExceptions = off
	case "ms-extensions":
		c.noMSExtensions = off
	}
	isCXX, err := c.setCXXFeature(flag, name, value, off)
	if isCXX {
		return err
	}
	if strings.HasPrefix(name, "sanitize") {
		return c.setSanitizer(flag, name, value, off)
	}
	field, inverted := c.featureSwitch(name)
	if field != nil {
		*field = off == inverted
		return nil
	}
	switch name {
	case "pic", "PIC", "pie", "PIE":
		c.chosePIC = true
		c.PIC, c.PIE = 1, strings.EqualFold(name, "pie") && !off
		if off {
			c.PIC = 0
		} else if name[0] == 'P' {
			c.PIC = 2
		}
	case "signed-char", "unsigned-char":
		c.charSign = "signed"
		if (name == "unsigned-char") != off {
			c.charSign = "unsigned"
		}
	case "stack-protector", "stack-protector-all", "stack-protector-strong", "stack-protector-explicit":
		levels := map[string]uint8{"": 1, "-all": 2, "-strong": 3, "-explicit": 4}
		c.StackProtector = levels[name[len("stack-protector"):]]
		if off {
			c.StackProtector = 0
		}
	case "cf-protection":
		if off {
			value = "none"
		}
		return choose(&c.CFProtection, flag, value, map[string]uint8{
			"": 3, "full": 3, "branch": 1, "return": 2, "none": 0, "check": 0,
		})
	case "visibility":
		return choose(&c.Visibility, flag, value, map[string]object.Visibility{
			"default": object.Default, "hidden": object.Hidden, "internal": object.Hidden,
			"protected": object.Protected,
		})
	case "diagnostics-color", "color-diagnostics":
		if off {
			value = "never"
		}
		return choose(&c.Colour, flag, value, map[string]string{
			"": "always", "always": "always", "never": "never", "auto": "",
		})
	case "file-prefix-map", "macro-prefix-map", "debug-prefix-map":
		return c.addPrefixMap(name, value)
	case "max-errors":
		n, err := strconv.ParseUint(value, 10, 31)
		c.Warnings.MaxErrors = int(n)
		if n == 0 {
			c.Warnings.MaxErrors = 1 << 30
		}
		return badValue(flag, err == nil)
	case "pack-struct":
		if off {
			value = "0"
		}
		return choose(&c.PackStruct, flag, value, map[string]int64{
			"": 1, "0": 0, "1": 1, "2": 2, "4": 4, "8": 8, "16": 16,
		})
	case "input-charset", "exec-charset":
		if !strings.EqualFold(strings.ReplaceAll(value, "-", ""), "utf8") {
			return option.Unsupported("-f" + flag)
		}
	case "trivial-auto-var-init":
		c.PatternLocals = value == "pattern"
		return choose(&c.ZeroLocals, flag, value, map[string]bool{
			"uninitialized": false, "zero": true, "pattern": true,
		})
	case "zero-call-used-regs":
		return c.setZeroing(flag, value)
	case "profile-generate":
		c.Profile.Generate, c.ProfilePath = !off, cmp.Or(value, c.ProfilePath)
	case "profile-use", "branch-probabilities":
		c.Profile.Use, c.ProfilePath = !off, cmp.Or(value, c.ProfilePath)
	case "profile-dir":
		c.ProfilePath = value
	case "profile-update":
		return choose(&c.atomicCounts, flag, value, map[string]token.Choice{
			"single": token.Disabled, "atomic": token.Enabled, "prefer-atomic": token.Enabled,
		})
	case "tls-model":
		c.TLSModel = value
		return badValue(flag, option.Listed("global-dynamic local-dynamic initial-exec local-exec", value))
	case "stack-reuse":
		c.Code.NoSlotSharing = value != "all"
		return badValue(flag, option.Listed("all named_vars none", value))
	case "align-functions":
		return c.setFunctionAlignment(flag, value)
	case "strict-aliasing":
		c.strictAliasing = choiceOf(!off)
	case "strict-flex-arrays":
		if off {
			value = "0"
		}
		return choose(&c.StrictFlexArrays, flag, value, map[string]uint8{"": 3, "0": 0, "1": 1, "2": 2, "3": 3})
	case "asm", "gnu-keywords":
		c.gnuKeywords = choiceOf(!off)
	case "dollars-in-identifiers":
		c.dollars = choiceOf(!off)
	case "diagnostics-format":
		return choose(&c.MessageFormat, flag, value, map[string]MessageFormat{
			"text": TextMessages, "json": JSONMessages, "json-stderr": JSONMessages, "json-file": JSONFile,
			"sarif": SARIFMessages, "sarif-stderr": SARIFMessages, "sarif-file": SARIFFile,
		})
	case "math-errno", "signed-zeros", "trapping-math":
		c.FastMath = c.FastMath && off
	case "finite-math-only", "unsafe-math-optimizations", "associative-math", "reciprocal-math":
		c.FastMath = c.FastMath && !off
	case "wrapv-pointer":
		c.WrapSigned = c.WrapSigned || !off
	case "use-ld":
		// There is one linker.
	default:
		return c.setOtherFeature(flag, name, off)
	}
	return nil
}

// featureSwitch returns the field that -fNAME sets, or clears if inverted.
func (c *Command) featureSwitch(name string) (field *bool, inverted bool) {
	switch name {
	case "profile-arcs":
		return &c.Coverage, false
	case "profile-partial-training":
		return &c.Profile.Partial, false
	case "test-coverage":
		return &c.CoverageNotes, false
	case "common":
		return &c.Common, false
	case "short-enums":
		return &c.ShortEnums, false
	case "short-wchar":
		return &c.shortWchar, false
	case "asynchronous-unwind-tables":
		return &c.NoAsyncUnwind, true
	case "unwind-tables":
		return &c.UnwindTables, false
	case "stack-usage":
		return &c.StackUsage, false
	case "ms-extensions":
		return &c.MSExtensions, false
	case "wrapv":
		return &c.WrapSigned, false
	case "function-sections":
		return &c.FunctionSections, false
	case "data-sections":
		return &c.DataSections, false
	case "freestanding":
		return &c.Freestanding, false
	case "gnu89-inline":
		return &c.GNU89Inline, false
	case "fast-math":
		return &c.FastMath, false
	case "preprocessed":
		return &c.Preprocessed, false
	case "stack-clash-protection":
		return &c.ProbeStack, false
	case "rounding-math":
		return &c.RoundingMath, false
	case "exceptions":
		return &c.Exceptions, false
	case "checking":
		return &c.Check, false
	case "signaling-nans":
		return &c.signallingNaNs, false
	case "lax-vector-conversions":
		return &c.LaxVectors, false
	case "jump-tables":
		return &c.Code.NoJumpTables, true
	case "optimize-sibling-calls":
		return &c.Code.NoTailCalls, true
	case "plt":
		return &c.Code.NoPLT, true
	case "reorder-functions":
		return &c.Code.NoColdSection, true
	case "zero-initialized-in-bss":
		return &c.ZerosInData, true
	case "hosted":
		return &c.Freestanding, true
	case "builtin":
		return &c.NoBuiltin, true
	case "lto":
		return &c.NoLTO, true
	case "tree-loop-distribute-patterns":
		return &c.Omit.LoopCalls, true
	case "tree-vectorize", "tree-loop-vectorize":
		return &c.Omit.Vectors, true
	case "dse", "tree-dse":
		return &c.Omit.DeadStores, true
	case "store-merging":
		return &c.Omit.StoreMerging, true
	case "inline-functions-called-once":
		return &c.Omit.InlineOnce, true
	case "inline-small-functions":
		return &c.Omit.InlineSmall, true
	case "delete-null-pointer-checks":
		return &c.NullIsValid, true
	case "toplevel-reorder", "unit-at-a-time":
		return &c.SourceOrder, true
	case "strict-overflow":
		return &c.WrapSigned, true
	case "inline":
		return &c.NoInline, true
	case "semantic-interposition":
		return &c.NoInterposition, true
	case "omit-frame-pointer":
		return &c.KeepFramePointer, true
	}
	return nil, false
}

// absentFeatures are what gob cannot do: asking for one is an error, and declining it is fine.
const absentFeatures = `sanitize profile openmp openacc trapv single-precision-constant
split-stack instrument-functions non-call-exceptions stack-check plan9-extensions unsigned-bitfields
leading-underscore patchable-function-entry analyzer plugin
directives-only pcc-struct-return harden- gnu-tm dump- call-saved- call-used- sso-struct wide-exec-charset
cond-mismatch stack-limit live-patching callgraph-info auto-profile max-include-depth time-report mem-report`

// defaultFeatures ask for what gob does anyway.
const defaultFeatures = `signed-bitfields extended-identifiers reg-struct-return excess-precision=standard
excess-precision=fast stack-check=no
patchable-function-entry=0 sso-struct=native sso-struct=little-endian`

func choiceOf(enabled bool) token.Choice {
	if enabled {
		return token.Enabled
	}
	return token.Disabled
}

// setZeroing reads skip, or else used or all, then -gpr, then -arg. gcc's leafy is served by all.
func (c *Command) setZeroing(flag, value string) error {
	value, onlyArguments := strings.CutSuffix(value, "-arg")
	value, onlyGeneral := strings.CutSuffix(value, "-gpr")
	choices := map[string]mir.Zeroing{
		"all": mir.ZeroRegisters, "leafy": mir.ZeroRegisters, "used": mir.ZeroRegisters | mir.OnlyUsed,
	}
	if !onlyArguments && !onlyGeneral {
		choices["skip"] = 0
	}
	err := choose(&c.Code.Zeroing, flag, value, choices)
	if onlyArguments {
		c.Code.Zeroing |= mir.OnlyArguments
	}
	if onlyGeneral {
		c.Code.Zeroing |= mir.OnlyGeneral
	}
	return err
}

// setFunctionAlignment reads N[:M[:N2[:M2]]], of which the rest only say when to give up.
func (c *Command) setFunctionAlignment(flag, value string) error {
	first, _, _ := strings.Cut(value, ":")
	n, err := strconv.ParseUint(cmp.Or(first, "1"), 10, 32)
	if err != nil || n > 1<<16 {
		return badValue(flag, false)
	}
	c.Code.FunctionAlign = 1 << bits.Len64(max(n, 1)-1)
	return nil
}

func (c *Command) setOtherFeature(flag, name string, off bool) error {
	switch {
	case strings.HasPrefix(flag, "fixed-"):
		c.Reserved = strings.TrimSpace(c.Reserved + " " + flag[len("fixed-"):])
	case off && strings.HasPrefix(name, "builtin-"):
		c.NoBuiltin = true
	case option.Listed(defaultFeatures, flag), option.Listed(tuningFlags, name),
		option.HasPrefixIn(tuningFamilies, name):
	case option.Listed("no-extended-identifiers no-signed-bitfields no-reg-struct-return excess-precision=16", flag):
		return option.Unsupported("-f" + flag)
	case !option.HasPrefixIn(absentFeatures, name):
		return unrecognized("-f" + flag)
	case !off:
		return option.Unsupported("-f" + flag)
	}
	return nil
}

func (c *Command) addPrefixMap(name, value string) error {
	split := strings.LastIndexByte(value, '=')
	if split < 0 {
		return fmt.Errorf("'-f%s' needs OLD=NEW", name)
	}
	m := preprocessor.PrefixMap{Old: value[:split], New: value[split+1:]}
	if name != "debug-prefix-map" {
		c.PrefixMaps = append(c.PrefixMaps, m)
	}
	if name != "macro-prefix-map" {
		c.DebugPrefixMaps = append(c.DebugPrefixMaps, m)
	}
	return nil
}

func choose[T any](field *T, flag, value string, choices map[string]T) error {
	choice, ok := choices[value]
	*field = choice
	return badValue(flag, ok)
}

func badValue(flag string, ok bool) error {
	if ok {
		return nil
	}
	return fmt.Errorf("invalid value in '-f%s'", flag)
}
