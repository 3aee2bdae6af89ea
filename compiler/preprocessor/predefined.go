package preprocessor

import (
	"strconv"
	"strings"

	"gob/compiler/token"
	"gob/linker/object"
)

// GCCVersion is the release of GCC whose language gob claims to compile.
const GCCVersion = "12.2.0"

type predefinedKey struct {
	Target
	dialect        token.Dialect
	noSystemMacros bool
}

func (s *Session) predefinedText(o *Options) []byte {
	key := predefinedKey{o.Target, o.Dialect, o.NoSystemMacros}
	return s.predefined.get(key, func() []byte {
		d := definitions{predefinedKey: key, text: make([]byte, 0, 16<<10)}
		d.standard()
		if !d.noSystemMacros {
			d.compiler()
			d.integers()
			d.floats()
			d.machine()
			d.options()
			d.cxx()
		}
		return d.text
	})
}

// commandLineText spells -D and -U as directives. Equal lists give the very same slice, and so share their runs.
func (s *Session) commandLineText(macros []Macro) []byte {
	text := make([]byte, 0, 512)
	for _, m := range macros {
		line, _, _ := strings.Cut(m.Text, "\n")
		name, value, hasValue := strings.Cut(line, "=")
		switch {
		case m.Undefine:
			text = append(append(text, "#undef "...), line...)
		case hasValue:
			text = append(append(append(append(text, "#define "...), name...), ' '), value...)
		default:
			text = append(append(append(text, "#define "...), name...), " 1"...)
		}
		if strings.HasSuffix(strings.TrimSpace(line), `\`) {
			text = append(text, '\n') // for the backslash to splice
		}
		text = append(text, '\n')
	}
	return s.commandLines.get(string(text), func() []byte { return text })
}

// definitions builds the text of the predefined macros.
type definitions struct {
	predefinedKey
	text []byte
}

// define adds a macro whose name is all the parts but the last, which is its value.
func (d *definitions) define(parts ...string) {
	d.text = append(d.text, "#define "...)
	for _, part := range parts[:len(parts)-1] {
		d.text = append(d.text, part...)
	}
	d.text = append(append(append(d.text, ' '), parts[len(parts)-1]...), '\n')
}

// list adds macros written NAME or NAME=value, if wanted.
func (d *definitions) list(wanted bool, macros string) {
	if !wanted {
		return
	}
	for word := range strings.FieldsSeq(macros) {
		name, value, hasValue := strings.Cut(word, "=")
		if !hasValue {
			value = "1"
		}
		d.define(name, value)
	}
}

func (d *definitions) standard() {
	std := d.dialect.Std()
	d.list(true, "__STDC__")
	d.define("__STDC_HOSTED__", strconv.Itoa(int(truth(!d.Freestanding).bits)))
	version := map[token.Std]string{
		token.C94: "199409L", token.C99: "199901L", token.C11: "201112L", token.C17: "201710L", token.C23: "202311L",
	}[std]
	switch d.dialect.Language {
	case token.Assembly:
		d.list(true, "__ASSEMBLER__")
		return
	case token.CPlusPlus:
		d.define("__cplusplus", map[token.Std]string{
			1998: "199711L", 2011: "201103L", 2014: "201402L", 2017: "201703L", 2020: "202002L", 2023: "202100L",
		}[std])
	case token.C:
		d.list(version != "", "__STDC_VERSION__="+version)
	}
	d.list(std >= token.C11 || std == token.C99 && !d.dialect.Strict, "__STDC_UTF_16__ __STDC_UTF_32__")
	d.list(true, "__STDC_EMBED_NOT_FOUND__=0 __STDC_EMBED_FOUND__=1 __STDC_EMBED_EMPTY__=2")
}

func (d *definitions) compiler() {
	version := strings.Split(GCCVersion, ".")
	d.define("__GNUC__", version[0])
	d.define("__GNUC_MINOR__", version[1])
	d.define("__GNUC_PATCHLEVEL__", version[2])
	d.define("__VERSION__", `"`+GCCVersion+` (gob)"`)
	d.list(true, `__gob__ __ELF__ __linux __linux__ __gnu_linux__ __unix __unix__ _LP64 __LP64__
		__GXX_ABI_VERSION=1017 __REGISTER_PREFIX__= __USER_LABEL_PREFIX__= __PRAGMA_REDEFINE_EXTNAME
		__GNUC_EXECUTION_CHARSET_NAME="UTF-8" __GNUC_WIDE_EXECUTION_CHARSET_NAME="UTF-32LE"
		__ORDER_LITTLE_ENDIAN__=1234 __ORDER_BIG_ENDIAN__=4321 __ORDER_PDP_ENDIAN__=3412
		__BYTE_ORDER__=__ORDER_LITTLE_ENDIAN__ __FLOAT_WORD_ORDER__=__ORDER_LITTLE_ENDIAN__
		__CHAR_BIT__=8 __BIGGEST_ALIGNMENT__=16 __BITINT_MAXWIDTH__=128
		__ATOMIC_RELAXED=0 __ATOMIC_CONSUME=1 __ATOMIC_ACQUIRE=2 __ATOMIC_RELEASE=3 __ATOMIC_ACQ_REL=4 __ATOMIC_SEQ_CST=5
		__GCC_ATOMIC_TEST_AND_SET_TRUEVAL __GCC_HAVE_DWARF2_CFI_ASM __GCC_CONSTRUCTIVE_SIZE=64`)
	for name := range strings.FieldsSeq("BOOL CHAR CHAR16_T CHAR32_T WCHAR_T SHORT INT LONG LLONG POINTER") {
		d.define("__GCC_ATOMIC_", name, "_LOCK_FREE", "2")
	}
	for size := range strings.FieldsSeq("1 2 4 8") {
		d.define("__GCC_HAVE_SYNC_COMPARE_AND_SWAP_", size, "1")
	}
	for word := range strings.FieldsSeq(`SHORT=2 INT=4 LONG=8 LONG_LONG=8 INT128=16 POINTER=8 FLOAT=4 DOUBLE=8 LONG_DOUBLE=16
		SIZE_T=8 PTRDIFF_T=8 WCHAR_T=4 WINT_T=4`) {
		name, size, _ := strings.Cut(word, "=")
		d.define("__SIZEOF_", name, "__", size)
	}
	d.list(!d.dialect.Strict, "linux unix")
	d.list(d.dialect.Strict, "__STRICT_ANSI__")
}

type integerType struct{ name, max, suffix, width string }

var (
	signedTypes = [...]integerType{
		{"signed char", "0x7f", "", "8"}, {"short int", "0x7fff", "", "16"},
		{"int", "0x7fffffff", "", "32"}, {"long int", "0x7fffffffffffffff", "L", "64"},
	}
	unsignedTypes = [...]integerType{
		{"unsigned char", "0xff", "", "8"}, {"short unsigned int", "0xffff", "", "16"},
		{"unsigned int", "0xffffffff", "U", "32"}, {"long unsigned int", "0xffffffffffffffff", "UL", "64"},
	}
)

// Indexes of signedTypes and unsignedTypes.
const (
	bits8 = iota
	bits16
	bits32
	bits64
)

// integer defines some macros of one type: Type, Max, Width, Constant and miN.
func (d *definitions) integer(name string, t integerType, which string) {
	for _, letter := range which {
		switch letter {
		case 'T':
			d.define("__", name, "_TYPE__", t.name)
		case 'M':
			d.define("__", name, "_MAX__", t.max+t.suffix)
		case 'W':
			d.define("__", name, "_WIDTH__", t.width)
		case 'C':
			d.define("__", name, "_C(c)", strings.TrimSuffix("c ## "+t.suffix, " ## "))
		case 'N':
			if strings.Contains(t.name, "unsigned") {
				d.define("__", name, "_MIN__", "0U")
			} else {
				d.define("__", name, "_MIN__", "(-__"+name+"_MAX__ - 1)")
			}
		}
	}
}

func (d *definitions) integers() {
	for i, signed := range &signedTypes {
		fast := bits64
		if i == bits8 {
			fast = bits8
		}
		d.integer([...]string{"SCHAR", "SHRT", "INT", "LONG"}[i], signed, "MW")
		d.integer("INT"+signed.width, signed, "TMC")
		d.integer("UINT"+signed.width, unsignedTypes[i], "TMC")
		d.integer("INT_LEAST"+signed.width, signed, "TMW")
		d.integer("UINT_LEAST"+signed.width, unsignedTypes[i], "TM")
		d.integer("INT_FAST"+signed.width, signedTypes[fast], "TMW")
		d.integer("UINT_FAST"+signed.width, unsignedTypes[fast], "TM")
	}
	long, unsignedLong := signedTypes[bits64], unsignedTypes[bits64]
	d.integer("LONG_LONG", integerType{max: long.max, suffix: "LL", width: "64"}, "MW")
	d.integer("INTMAX", long, "TMWC")
	d.integer("UINTMAX", unsignedLong, "TMC")
	d.integer("INTPTR", long, "TMW")
	d.integer("UINTPTR", unsignedLong, "TM")
	d.integer("PTRDIFF", long, "TMW")
	d.integer("SIZE", unsignedLong, "TMW")
	d.integer("SIG_ATOMIC", signedTypes[bits32], "TMWN")
	d.integer("WINT", unsignedTypes[bits32], "TMWN")
	d.integer("CHAR16", unsignedTypes[bits16], "T")
	d.integer("CHAR32", unsignedTypes[bits32], "T")
	if d.Arch == object.ARM64 {
		d.integer("WCHAR", unsignedTypes[bits32], "TMWN")
	} else {
		d.integer("WCHAR", signedTypes[bits32], "TMWN")
	}
}

// floatFormat describes a binary floating-point format in the terms of <float.h>.
type floatFormat struct {
	mantissa, digits, decimalDigits    string
	minExp, min10Exp, maxExp, max10Exp string
	max, min, epsilon, trueMin         string
}

var (
	binary16 = floatFormat{
		"11", "3", "5", "(-13)", "(-4)", "16", "4",
		"6.55040000000000000000000000000000000e+4", "6.10351562500000000000000000000000000e-5",
		"9.76562500000000000000000000000000000e-4", "5.96046447753906250000000000000000000e-8",
	}
	binary32 = floatFormat{
		"24", "6", "9", "(-125)", "(-37)", "128", "38",
		"3.40282346638528859811704183484516925e+38", "1.17549435082228750796873653722224568e-38",
		"1.19209289550781250000000000000000000e-7", "1.40129846432481707092372958328991613e-45",
	}
	binary64 = floatFormat{
		"53", "15", "17", "(-1021)", "(-307)", "1024", "308",
		"1.79769313486231570814527423731704357e+308", "2.22507385850720138309023271733240406e-308",
		"2.22044604925031308084726333618164062e-16", "4.94065645841246544176568792868221372e-324",
	}
	x87Extended = floatFormat{
		"64", "18", "21", "(-16381)", "(-4931)", "16384", "4932",
		"1.18973149535723176502126385303097021e+4932", "3.36210314311209350626267781732175260e-4932",
		"1.08420217248550443400745280086994171e-19", "3.64519953188247460252840593361941982e-4951",
	}
	binary128 = floatFormat{
		"113", "33", "36", "(-16381)", "(-4931)", "16384", "4932",
		"1.18973149535723176508575932662800702e+4932", "3.36210314311209350626267781732175260e-4932",
		"1.92592994438723585305597794258492732e-34", "6.47517511943802511092443895822764655e-4966",
	}
)

func (d *definitions) floats() {
	longDouble := &x87Extended
	if d.Arch == object.ARM64 {
		longDouble = &binary128
	}
	d.float("__FLT_", &binary32, "F")
	d.float("__DBL_", &binary64, "")
	d.float("__LDBL_", longDouble, "L")
	d.float("__FLT16_", &binary16, "F16")
	d.float("__FLT32_", &binary32, "F32")
	d.float("__FLT64_", &binary64, "F64")
	d.float("__FLT128_", &binary128, "F128")
	d.float("__FLT32X_", &binary64, "F32x")
	d.float("__FLT64X_", longDouble, "F64x")
	d.define("__DECIMAL_DIG__", longDouble.decimalDigits)
	d.list(true, "__FLT_RADIX__=2 __FLT_EVAL_METHOD__=0 __FLT_EVAL_METHOD_TS_18661_3__=0")
}

func (d *definitions) float(prefix string, f *floatFormat, suffix string) {
	for _, m := range [...][2]string{
		{"MANT_DIG__", f.mantissa}, {"DIG__", f.digits}, {"DECIMAL_DIG__", f.decimalDigits},
		{"MIN_EXP__", f.minExp}, {"MIN_10_EXP__", f.min10Exp}, {"MAX_EXP__", f.maxExp}, {"MAX_10_EXP__", f.max10Exp},
		{"HAS_DENORM__", "1"}, {"HAS_INFINITY__", "1"}, {"HAS_QUIET_NAN__", "1"}, {"IS_IEC_60559__", "2"},
		{"MAX__", f.max + suffix}, {"NORM_MAX__", f.max + suffix}, {"MIN__", f.min + suffix},
		{"EPSILON__", f.epsilon + suffix}, {"DENORM_MIN__", f.trueMin + suffix},
	} {
		d.define(prefix, m[0], m[1])
	}
}

func (d *definitions) machine() {
	d.list(d.Arch == object.AMD64, `__x86_64 __x86_64__ __amd64 __amd64__ __k8 __k8__ __code_model_small__
		__MMX__ __SSE__ __SSE2__ __SSE_MATH__ __SSE2_MATH__
		__GCC_ASM_FLAG_OUTPUTS__ __SIZEOF_FLOAT80__=16 __SIZEOF_FLOAT128__=16 __GCC_DESTRUCTIVE_SIZE=64`)
	d.list(d.Arch == object.ARM64, `__aarch64__ __AARCH64EL__ __AARCH64_CMODEL_SMALL__ __ARM_64BIT_STATE __ARM_PCS_AAPCS64
		__ARM_ARCH=8 __ARM_ARCH_8A __ARM_ARCH_ISA_A64 __ARM_ARCH_PROFILE=65 __ARM_ALIGN_MAX_PWR=28 __ARM_ALIGN_MAX_STACK_PWR=16
		__ARM_FEATURE_CLZ __ARM_FEATURE_FMA __ARM_FEATURE_IDIV __ARM_FEATURE_NUMERIC_MAXMIN __ARM_FEATURE_UNALIGNED __ARM_FP=14
		__GCC_HAVE_SYNC_COMPARE_AND_SWAP_16
		__ARM_NEON __GCC_ASM_FLAG_OUTPUTS__ __ARM_SIZEOF_MINIMAL_ENUM=4 __ARM_SIZEOF_WCHAR_T=4 __FLT_EVAL_METHOD_C99__=0 __GCC_DESTRUCTIVE_SIZE=256`)
	d.list(true, d.Features)
}

func (d *definitions) options() {
	oldInline := d.GNU89Inline || d.dialect.Std() < token.C99
	d.list(oldInline, "__GNUC_GNU_INLINE__")
	d.list(!oldInline, "__GNUC_STDC_INLINE__")
	d.list(d.UnsignedChar, "__CHAR_UNSIGNED__")
	d.list(d.Optimize, "__OPTIMIZE__")
	d.list(d.Exceptions, "__EXCEPTIONS")
	d.list(!d.Optimize, "__NO_INLINE__")
	d.list(d.OptimizeSize, "__OPTIMIZE_SIZE__")
	d.list(d.FastMath, "__FAST_MATH__ __NO_MATH_ERRNO__ __FINITE_MATH_ONLY__ __GCC_IEC_559=0 __GCC_IEC_559_COMPLEX=0")
	d.list(!d.FastMath, "__FINITE_MATH_ONLY__=0 __GCC_IEC_559=2 __GCC_IEC_559_COMPLEX=2")
	level := strconv.Itoa(int(d.PIC))
	d.list(d.PIC != 0, "__PIC__="+level+" __pic__="+level)
	d.list(d.PIC != 0 && d.PIE, "__PIE__="+level+" __pie__="+level)
	protectors := [...]string{1: "__SSP__=1", 2: "__SSP_ALL__=2", 3: "__SSP_STRONG__=3", 4: "__SSP_EXPLICIT__=4"}
	d.list(true, protectors[d.StackProtector])
	d.list(d.CFProtection != 0 && d.Arch == object.AMD64, "__CET__="+strconv.Itoa(int(d.CFProtection)))
}
