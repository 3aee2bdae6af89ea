package builtin

import (
	"strings"

	"gob/compiler/ctype"
	"gob/compiler/sema/extension"
	"gob/compiler/target"
)

// find fills in c's stem and type for the builtin c.Name, and says what it is. The result is zero if there is none.
func find(c *Use, t *target.Target, extensions *extension.Set) spec {
	stem, prefixed := strings.CutPrefix(c.Name, "__builtin_")
	c.stem = stem
	if !prefixed {
		return findAtomic(c)
	}
	if t.OtherConvention != 0 &&
		(stem == "ms_va_start" || stem == "ms_va_end" || stem == "ms_va_copy") {
		return findNamed(strings.TrimPrefix(stem, "ms_"))
	}
	found := findNamed(stem)
	if !found.exists() {
		found = findMachine(stem, extensions)
	}
	switch {
	case found.exists():
		return found
	case isBitCount(c, t):
		return takes(1, 1, (*Expander).countBits)
	case strings.Contains(stem, "_overflow"):
		return findOverflow(c)
	}
	return findFloating(c)
}

// findNamed knows the builtins that are not of a family.
func findNamed(stem string) spec {
	switch stem {
	case "va_start", "c23_va_start":
		return spec{syntax: ListAndIgnored, expand: (*Expander).vaStart}
	case "va_end":
		return spec{syntax: List, expand: (*Expander).vaEnd}
	case "va_copy":
		return spec{syntax: TwoLists, expand: (*Expander).vaCopy}
	case "va_arg":
		return spec{syntax: ListAndType, expand: (*Expander).vaArg}
	case "va_arg_pack":
		return spec{syntax: ArgumentPack}
	case "va_arg_pack_len":
		return spec{syntax: ArgumentPackLength}
	case "offsetof":
		return spec{syntax: OffsetOf}
	case "types_compatible_p":
		return spec{syntax: TypesCompatible}
	case "choose_expr":
		return spec{syntax: ChooseExpr}
	case "classify_type":
		return spec{syntax: Unevaluated, expand: (*Expander).classifyType}
	case "constant_p":
		return spec{syntax: Query, expand: (*Expander).constantQuery}
	case "object_size", "dynamic_object_size":
		return spec{syntax: QueryAndValue, expand: (*Expander).sizeQuery}
	case "convertvector":
		return spec{syntax: ValueAndType, expand: (*Expander).convertVector}
	case "gob_lanes":
		return spec{syntax: TypeAndValues, expand: (*Expander).laneOperation}
	case "shuffle":
		return takes(2, 3, (*Expander).shuffle)
	case "shufflevector":
		return takes(3, many, (*Expander).shuffleVector)
	case "tgmath":
		return takes(3, many, (*Expander).tgmath)
	case "trap", "unreachable":
		return takes(0, 0, (*Expander).stop)
	case "thread_pointer", "dwarf_cfa", "dwarf_sp_column":
		return takes(0, 0, (*Expander).specialRegister)
	case "LINE", "FILE", "FUNCTION":
		return takes(0, 0, (*Expander).sourceLocation)
	case "unwind_init":
		return takes(0, 0, (*Expander).saveRegisters)
	case "eh_return_data_regno":
		return takes(1, 1, (*Expander).exceptionRegister)
	case "expect":
		return takes(2, 2, (*Expander).expectation)
	case "expect_with_probability":
		return takes(3, 3, (*Expander).expectation)
	case "alloca":
		return takes(1, 1, (*Expander).alloca)
	case "alloca_with_align":
		return takes(2, 2, (*Expander).alloca)
	case "alloca_with_align_and_max":
		return takes(3, 3, (*Expander).alloca)
	case "assoc_barrier":
		return takes(1, 1, (*Expander).sameValue)
	case "setjmp":
		return takes(1, 1, (*Expander).nonLocalJump)
	case "longjmp":
		return takes(2, 2, (*Expander).nonLocalJump)
	case "prefetch":
		return takes(1, 3, (*Expander).prefetch)
	case "frame_address", "return_address":
		return takes(1, 1, (*Expander).frameAddress)
	case "assume_aligned":
		return takes(2, 3, (*Expander).samePointer)
	case "extract_return_addr", "frob_return_addr":
		return takes(1, 1, (*Expander).samePointer)
	case "bswap16", "bswap32", "bswap64", "bswap128":
		return takes(1, 1, (*Expander).byteSwap)
	}
	return spec{}
}

// isBitCount recognises clz, popcountll, ffsimax and their kin, and fills in c if so.
func isBitCount(c *Use, t *target.Target) bool {
	for _, suffix := range [...]struct {
		text string
		typ  ctype.Type
	}{{"", ctype.Int}, {"l", ctype.Long}, {"ll", ctype.LongLong}, {"imax", ctype.Standard(t.Int64Type)}} {
		stem, found := strings.CutSuffix(c.stem, suffix.text)
		if !found {
			continue
		}
		switch stem {
		case "clz", "ctz", "popcount", "parity", "ffs", "clrsb":
			c.stem, c.typ = stem, suffix.typ
			return true
		}
	}
	return false
}
