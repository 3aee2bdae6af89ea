package builtin

import (
	"strings"

	"gob/compiler/arch/lang"
	"gob/compiler/ctype"
	"gob/compiler/target"
)

// Prototype describes a builtin to a front end that must type a call before it can expand it, or is "" if there is
// none that takes only values. It has librarySignature's letters, and these: b bool, c unsigned char, h unsigned
// short, U unsigned long, W unsigned long long, o unsigned __int128, H _Float16, A the address of a va_list, * any
// value, 0 the type of the first argument, e what that points to, and ? a result that the arguments' values decide.
func Prototype(t *target.Target, name string) string {
	c := &Use{Name: name}
	extensions := lang.Of(t)
	stem, prefixed := strings.CutPrefix(name, "__builtin_")
	switch {
	case !find(c, t, extensions).exists():
		if !prefixed {
			return ""
		}
		return librarySignature(stem)
	case !prefixed:
		return atomicPrototype(c)
	case c.typ != ctype.Invalid || strings.Contains(stem, "_overflow"):
		return familyPrototype(c)
	}
	in, isInstruction := extensions.Instruction(stem)
	if !isInstruction {
		return namedPrototype(stem)
	}
	letters := letterOf(in.Result.Type)
	for _, param := range in.Params {
		letters += letterOf(param.Type)
	}
	return letters
}

var typeLetters = map[ctype.Type]string{
	ctype.Invalid: "v", ctype.UnsignedChar: "c", ctype.UnsignedShort: "h", ctype.Int: "i", ctype.UnsignedInt: "u",
	ctype.Long: "l", ctype.UnsignedLong: "U", ctype.LongLong: "L", ctype.UnsignedLongLong: "W",
	ctype.VoidPointer: "p", ctype.ConstVoidPointer: "P",
	ctype.Float16: "H", ctype.Float: "f", ctype.Float32: "f", ctype.Double: "d", ctype.Float64: "d",
	ctype.Float32x: "d", ctype.LongDouble: "D", ctype.Float64x: "D", ctype.Float128: "q",
}

func letterOf(t ctype.Type) string {
	letter, known := typeLetters[t]
	if !known {
		return "*"
	}
	return letter
}

func namedPrototype(stem string) string {
	switch stem {
	case "va_start":
		return "vA."
	case "va_end":
		return "vA"
	case "va_copy":
		return "vAA"
	case "va_arg_pack", "va_arg_pack_len", "cpu_init":
		return "i"
	case "classify_type", "constant_p", "isinf_sign", "isfinite", "isnormal":
		return "i*"
	case "isgreater", "isgreaterequal", "isless", "islessequal", "islessgreater", "isunordered":
		return "i**"
	case "fpclassify":
		return "iiiiii*"
	case "object_size", "dynamic_object_size":
		return "z*i"
	case "shuffle":
		return "0**."
	case "shufflevector":
		return "?***."
	case "complex":
		return "?**"
	case "trap", "unreachable":
		return "N"
	case "unwind_init":
		return "v"
	case "thread_pointer", "dwarf_cfa":
		return "p"
	case "dwarf_sp_column":
		return "u"
	case "eh_return_data_regno":
		return "ii"
	case "expect":
		return "lll"
	case "expect_with_probability":
		return "llld"
	case "alloca", "alloca_with_align", "alloca_with_align_and_max":
		return "pz."
	case "assoc_barrier":
		return "0*"
	case "setjmp":
		return "ip"
	case "longjmp":
		return "Npi"
	case "prefetch":
		return "v*."
	case "frame_address", "return_address":
		return "pu"
	case "assume_aligned":
		return "pPz."
	case "extract_return_addr", "frob_return_addr":
		return "pp"
	case "bswap16":
		return "hh"
	case "bswap32":
		return "uu"
	case "bswap64":
		return "UU"
	case "bswap128":
		return "oo"
	case "cpu_supports", "cpu_is":
		return "iS"
	}
	return ""
}

// familyPrototype is for the builtins whose names may end with a type.
func familyPrototype(c *Use) string {
	t := letterOf(c.typ)
	complexType := strings.NewReplacer("f", "x", "d", "y", "D", "Y", "q", "Q").Replace(t)
	switch c.stem {
	case "add", "sub", "mul":
		if c.typ == ctype.Invalid {
			return "b***"
		}
		return "b" + t + t + "*"
	case "clz", "ctz", "popcount", "parity":
		return "i" + strings.NewReplacer("i", "u", "l", "U", "L", "W").Replace(t)
	case "ffs", "clrsb", "finite":
		return "i" + t
	case "inf", "huge_val":
		return t
	case "nan", "nans":
		return t + "S"
	case "fabs":
		return t + t
	case "copysign":
		return t + t + t
	case "powi":
		return t + t + "i"
	case "creal", "cimag":
		return t + complexType
	case "conj":
		return complexType + complexType
	}
	if strings.HasSuffix(c.Name, c.stem) {
		return "i*"
	}
	return "i" + t
}

func atomicPrototype(c *Use) string {
	letters := "e**i"
	switch c.stem {
	case "synchronize":
		return "v."
	case "thread_fence", "signal_fence":
		return "vi"
	case "always_lock_free", "is_lock_free":
		return "bz*"
	case "test_and_set":
		return "b*i"
	case "clear":
		return "v*i"
	case "load", "store":
		return "v**i"
	case "exchange":
		return "v***i"
	case "compare_exchange":
		return "b***bii"
	case "lock_release":
		return "v*."
	case "load_n":
		letters = "e*i"
	case "store_n":
		letters = "v*ei"
	case "exchange_n":
		letters = "e*ei"
	case "compare_exchange_n":
		letters = "b**ebii"
	case "bool_compare_and_swap":
		letters = "b*ee."
	case "val_compare_and_swap":
		letters = "e*ee."
	default:
		if c.isSync() {
			letters = "e**."
		}
	}
	if c.size == 0 {
		return letters
	}
	return strings.ReplaceAll(letters, "e", map[int64]string{1: "c", 2: "h", 4: "u", 8: "U", 16: "o"}[c.size])
}
