package builtin

import (
	"strings"

	"gob/compiler/ast"
	"gob/compiler/ctype"
)

// librarySignature describes a library function that is also a builtin, or is "".
// The letters are the result and then the parameters: v void, N void and does not
// return, i int, u unsigned, l long, L long long, z size_t, p void *, P const void *, s char *,
// S const char *, a va_list, f float, d double, D long double, q _Float128, x y Y Q their
// complex types, and . for an ellipsis.
func librarySignature(name string) string {
	switch name {
	case "abort":
		return "N"
	case "exit", "_exit", "_Exit":
		return "Ni"
	case "abs", "feclearexcept", "feraiseexcept", "fesetround", "fetestexcept", "putchar_unlocked",
		"putchar", "ffs", "isalnum", "isalpha", "isascii", "isblank", "iscntrl", "isdigit", "isgraph",
		"islower", "isprint", "ispunct", "isspace", "isupper", "isxdigit", "toascii", "tolower", "toupper":
		return "ii"
	case "iswalnum", "iswalpha", "iswblank", "iswcntrl", "iswdigit", "iswgraph", "iswlower", "iswprint", "iswpunct",
		"iswspace", "iswupper", "iswxdigit":
		return "iu"
	case "towlower", "towupper":
		return "uu"
	case "fegetround", "fork":
		return "i"
	case "posix_memalign":
		return "ipzz"
	case "labs", "imaxabs":
		return "ll"
	case "llabs":
		return "LL"
	case "malloc", "alloca":
		return "pz"
	case "calloc", "aligned_alloc":
		return "pzz"
	case "realloc":
		return "ppz"
	case "free":
		return "vp"
	case "__clear_cache":
		return "vpp"
	case "memcpy", "memmove", "mempcpy":
		return "ppPz"
	case "memset":
		return "ppiz"
	case "memchr":
		return "pPiz"
	case "memcmp", "bcmp":
		return "iPPz"
	case "bcopy":
		return "vPpz"
	case "bzero":
		return "vpz"
	case "strcpy", "strcat", "stpcpy":
		return "ssS"
	case "strncpy", "strncat", "stpncpy":
		return "ssSz"
	case "strcmp", "strcasecmp":
		return "iSS"
	case "strncmp", "strncasecmp":
		return "iSSz"
	case "strlen":
		return "zS"
	case "strnlen":
		return "zSz"
	case "strspn", "strcspn":
		return "zSS"
	case "strchr", "strrchr", "index", "rindex":
		return "sSi"
	case "strstr", "strpbrk":
		return "sSS"
	case "strdup":
		return "sS"
	case "strndup":
		return "sSz"
	case "puts":
		return "iS"
	case "fputs", "fputs_unlocked":
		return "iSp"
	case "fputc", "putc", "fputc_unlocked", "putc_unlocked":
		return "iip"
	case "fwrite", "fwrite_unlocked":
		return "zPzzp"
	case "printf", "scanf":
		return "iS."
	case "fprintf", "fscanf":
		return "ipS."
	case "sprintf":
		return "isS."
	case "snprintf":
		return "iszS."
	case "sscanf":
		return "iSS."
	case "vprintf", "vscanf":
		return "iSa"
	case "vsscanf":
		return "iSSa"
	case "__vprintf_chk":
		return "iiSa"
	case "__vfprintf_chk":
		return "ipiSa"
	case "vfprintf", "vfscanf":
		return "ipSa"
	case "vsprintf":
		return "isSa"
	case "vsnprintf":
		return "iszSa"
	case "__sprintf_chk":
		return "isizS."
	case "__snprintf_chk":
		return "iszizS."
	case "__vsprintf_chk":
		return "isizSa"
	case "__vsnprintf_chk":
		return "iszizSa"
	case "__printf_chk":
		return "iiS."
	case "__fprintf_chk":
		return "ipiS."
	case "__memcpy_chk", "__memmove_chk", "__mempcpy_chk", "__memset_chk", "__strcpy_chk", "__stpcpy_chk",
		"__strcat_chk", "__strncpy_chk", "__stpncpy_chk", "__strncat_chk":
		return librarySignature(name[2:len(name)-4]) + "z"
	}
	for _, variant := range [...]struct{ suffix, real, complex string }{
		{"", "d", "y"}, {"f", "f", "x"}, {"l", "D", "Y"}, {"f128", "q", "Q"},
	} {
		stem, ok := strings.CutSuffix(name, variant.suffix)
		if ok && mathSignature(stem) != "" {
			return strings.ReplaceAll(strings.ReplaceAll(mathSignature(stem), "d", variant.real), "y", variant.complex)
		}
	}
	return ""
}

func mathSignature(name string) string {
	switch name {
	case "acos", "acosh", "asin", "asinh", "atan", "atanh", "cbrt", "ceil", "cos", "cosh", "erf", "erfc", "exp",
		"exp10", "exp2", "expm1", "fabs", "floor", "lgamma", "log", "log10", "log1p", "log2", "logb", "nearbyint",
		"rint", "round", "roundeven", "sin", "sinh", "sqrt", "tan", "tanh", "tgamma", "trunc",
		"j0", "j1", "y0", "y1", "significand":
		return "dd"
	case "atan2", "copysign", "fdim", "fmax", "fmin", "fmod", "hypot", "nextafter", "pow", "remainder":
		return "ddd"
	case "fma":
		return "dddd"
	case "ldexp", "scalbn":
		return "ddi"
	case "scalbln":
		return "ddl"
	case "nexttoward":
		return "ddD"
	case "jn", "yn":
		return "did"
	case "remquo":
		return "dddp"
	case "frexp", "modf":
		return "ddp"
	case "sincos":
		return "vdpp"
	case "ilogb":
		return "id"
	case "lrint", "lround":
		return "ld"
	case "llrint", "llround":
		return "Ld"
	case "cabs", "carg", "creal", "cimag":
		return "dy"
	case "conj", "cacos", "cacosh", "casin", "casinh", "catan", "catanh",
		"ccos", "ccosh", "cexp", "clog", "cproj", "csin", "csinh", "csqrt", "ctan", "ctanh":
		return "yy"
	case "cpow":
		return "yyy"
	}
	return ""
}

// LibraryFunction gives sym the type of the library function called name, if it is a builtin.
func (ex *Expander) LibraryFunction(name string, sym *ast.Symbol) bool {
	letters := librarySignature(name)
	if letters == "" {
		return false
	}
	letters, variadic := strings.CutSuffix(letters, ".")
	var types []ctype.Type
	for _, letter := range letters {
		types = append(types, ex.typeOfLetter(letter))
	}
	sym.Type = ex.types.FunctionOf(types[0], types[1:], ctype.Signature{Prototyped: true, Variadic: variadic})
	if letters[0] == 'N' {
		sym.Flags |= ast.NoReturn
	}
	return true
}

var basicLetters = [...]ctype.Type{
	'v': ctype.Void, 'N': ctype.Void,
	'i': ctype.Int, 'u': ctype.UnsignedInt, 'l': ctype.Long, 'L': ctype.LongLong,
	'p': ctype.VoidPointer, 'P': ctype.ConstVoidPointer, 's': ctype.CharPointer, 'S': ctype.ConstCharPointer,
	'f': ctype.Float, 'd': ctype.Double, 'D': ctype.LongDouble, 'q': ctype.Float128,
}

func (ex *Expander) typeOfLetter(letter rune) ctype.Type {
	switch letter {
	case 'z':
		return ex.types.SizeT
	case 'a':
		if ex.env.VaListDecays() {
			return ex.types.PointerTo(ex.env.VaRecord)
		}
		return ex.env.VaList
	case 'x', 'y', 'Y', 'Q':
		return ex.types.ComplexOf(basicLetters["fdDq"[strings.IndexRune("xyYQ", letter)]])
	}
	return basicLetters[letter]
}
