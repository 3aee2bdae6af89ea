package preprocessor

import (
	"strconv"
	"strings"

	"gob/compiler/arch/lang"
	"gob/compiler/target"
	"gob/compiler/token"
)

// GCCVersion is the release of GCC whose language gob claims to compile.
const GCCVersion = "12.2.0"

type predefinedKey struct {
	Settings
	dialect        token.Dialect
	noSystemMacros bool
}

func (s *Session) predefinedText(o *Options) []byte {
	key := predefinedKey{o.Settings, o.Dialect, o.NoSystemMacros}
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
	d.name(parts[:len(parts)-1]...)
	d.value(parts[len(parts)-1])
}

// name starts a definition. It and value take parts, since joining them first would slow every run's start.
func (d *definitions) name(parts ...string) {
	text := append(d.text, "#define "...)
	for _, part := range parts {
		text = append(text, part...)
	}
	d.text = append(text, ' ')
}

// value ends a definition.
func (d *definitions) value(parts ...string) {
	text := d.text
	for _, part := range parts {
		text = append(text, part...)
	}
	d.text = append(text, '\n')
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
	d.list(true, "__gob__")
	d.list(d.Target.Format == target.ELF, "__ELF__")
	d.list(true, d.Target.SystemMacros)
	d.list(d.Target.LongSize == 8 && d.Target.PointerSize == 8, "_LP64 __LP64__")
	d.list(true, `__GXX_ABI_VERSION=1017 __REGISTER_PREFIX__= __USER_LABEL_PREFIX__= __PRAGMA_REDEFINE_EXTNAME
		__GNUC_EXECUTION_CHARSET_NAME="UTF-8"
		__ORDER_LITTLE_ENDIAN__=1234 __ORDER_BIG_ENDIAN__=4321 __ORDER_PDP_ENDIAN__=3412
		__BYTE_ORDER__=__ORDER_LITTLE_ENDIAN__ __FLOAT_WORD_ORDER__=__ORDER_LITTLE_ENDIAN__ __CHAR_BIT__=8
		__BIGGEST_ALIGNMENT__=16 __BITINT_MAXWIDTH__=128 __ATOMIC_RELAXED=0 __ATOMIC_CONSUME=1 __ATOMIC_ACQUIRE=2
		__ATOMIC_RELEASE=3 __ATOMIC_ACQ_REL=4 __ATOMIC_SEQ_CST=5 __GCC_ATOMIC_TEST_AND_SET_TRUEVAL
		__GCC_CONSTRUCTIVE_SIZE=64`)
	d.list(d.Target.Unwind == target.DWARFUnwind, "__GCC_HAVE_DWARF2_CFI_ASM")
	d.name("__GNUC_WIDE_EXECUTION_CHARSET_NAME")
	d.value(`"UTF-`, strconv.Itoa(8*int(d.Target.WcharSize())), `LE"`)
	for name := range strings.FieldsSeq("BOOL CHAR CHAR16_T CHAR32_T WCHAR_T SHORT INT LONG LLONG POINTER") {
		d.define("__GCC_ATOMIC_", name, "_LOCK_FREE", "2")
	}
	for size := range strings.FieldsSeq("1 2 4 8") {
		d.define("__GCC_HAVE_SYNC_COMPARE_AND_SWAP_", size, "1")
	}
	wideBits := strconv.FormatInt(8*d.Target.WcharSize(), 10)
	d.define("__GNUC_WIDE_EXECUTION_CHARSET_NAME", `"UTF-`+wideBits+`LE"`)
	d.sizes()
	d.list(!d.dialect.Strict, d.Target.UnreservedMacros)
	d.list(d.dialect.Strict, "__STRICT_ANSI__")
}

func (d *definitions) sizes() {
	t := d.Target
	for _, s := range [...]struct {
		name string
		size int64
	}{
		{"SHORT", 2}, {"INT", 4}, {"LONG", t.LongSize}, {"LONG_LONG", 8}, {"INT128", 16}, {"POINTER", t.PointerSize},
		{"FLOAT", 4}, {"DOUBLE", 8}, {"LONG_DOUBLE", t.LongDouble.Size()},
		{"SIZE_T", t.SizeOf(t.SizeType)}, {"PTRDIFF_T", t.SizeOf(t.SizeType)},
		{"WCHAR_T", t.SizeOf(t.WcharType)}, {"WINT_T", t.SizeOf(t.WintType)},
	} {
		d.define("__SIZEOF_", s.name, "__", strconv.FormatInt(s.size, 10))
	}
}

type integerType struct{ name, max, suffix, width string }

// integerOf describes one of the target's integer types.
func (d *definitions) integerOf(i target.Integer) integerType {
	size := int(d.Target.SizeOf(i))
	name := i.String()
	largest, suffix := "0xffffffffffffffff", "ULL"[:1+strings.Count(name, "long")]
	if i.Signed() {
		largest = "0x7fffffffffffffff"
	}
	if i.Signed() || i < target.UnsignedInt {
		suffix = suffix[1:]
	}
	return integerType{name: name, max: largest[:len("0x")+2*size], suffix: suffix, width: strconv.Itoa(8 * size)}
}

// integer defines some macros of one type: Type, Max, Width, Constant and miN.
func (d *definitions) integer(name string, t integerType, which string) {
	for _, letter := range which {
		switch letter {
		case 'T':
			d.define("__", name, "_TYPE__", t.name)
		case 'M':
			d.name("__", name, "_MAX__")
			d.value(t.max, t.suffix)
		case 'W':
			d.define("__", name, "_WIDTH__", t.width)
		case 'C':
			d.name("__", name, "_C(c)")
			if t.suffix == "" {
				d.value("c")
			} else {
				d.value("c ## ", t.suffix)
			}
		case 'N':
			if strings.Contains(t.name, "unsigned") {
				d.define("__", name, "_MIN__", "0"+t.suffix)
			} else {
				d.define("__", name, "_MIN__", "(-__"+name+"_MAX__ - 1)")
			}
		}
	}
}

func (d *definitions) integers() {
	model := &d.Target.DataModel
	standard := [...]target.Integer{target.SignedChar, target.Short, target.Int, target.Long}
	for i, exact := range [...]target.Integer{target.SignedChar, target.Short, target.Int, model.Int64Type} {
		signed, unsigned := d.integerOf(exact), d.integerOf(exact.Unsigned())
		fast := model.FastTypes[i]
		d.integer([...]string{"SCHAR", "SHRT", "INT", "LONG"}[i], d.integerOf(standard[i]), "MW")
		d.integer("INT"+signed.width, signed, "TMC")
		d.integer("UINT"+signed.width, unsigned, "TMC")
		d.integer("INT_LEAST"+signed.width, signed, "TMW")
		d.integer("UINT_LEAST"+signed.width, unsigned, "TM")
		d.integer("INT_FAST"+signed.width, d.integerOf(fast), "TMW")
		d.integer("UINT_FAST"+signed.width, d.integerOf(fast.Unsigned()), "TM")
	}
	size, ptrdiff := d.integerOf(model.SizeType), d.integerOf(model.PtrdiffType())
	d.integer("LONG_LONG", d.integerOf(target.LongLong), "MW")
	d.integer("INTMAX", d.integerOf(model.Int64Type), "TMWC")
	d.integer("UINTMAX", d.integerOf(model.Int64Type.Unsigned()), "TMC")
	d.integer("INTPTR", ptrdiff, "TMW")
	d.integer("UINTPTR", size, "TM")
	d.integer("PTRDIFF", ptrdiff, "TMW")
	d.integer("SIZE", size, "TMW")
	d.integer("SIG_ATOMIC", d.integerOf(target.Int), "TMWN")
	d.integer("WINT", d.integerOf(model.WintType), "TMWN")
	d.integer("CHAR16", d.integerOf(target.UnsignedShort), "T")
	d.integer("CHAR32", d.integerOf(target.UnsignedInt), "T")
	d.integer("WCHAR", d.integerOf(model.WcharType), "TMWN")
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
	longDouble := [...]*floatFormat{
		target.Binary64: &binary64, target.X87: &x87Extended, target.Binary128: &binary128,
	}[d.Target.LongDouble]
	d.float("__FLT_", &binary32, "F")
	d.float("__DBL_", &binary64, "")
	d.float("__LDBL_", longDouble, "L")
	d.float("__FLT16_", &binary16, "F16")
	// In C++ these types are only glibc's typedefs, and libstdc++ 13 takes the macros to say that they are more.
	if d.dialect.Language != token.CPlusPlus {
		d.float("__FLT32_", &binary32, "F32")
		d.float("__FLT64_", &binary64, "F64")
		d.float("__FLT128_", &binary128, "F128")
		d.float("__FLT32X_", &binary64, "F32x")
		d.float("__FLT64X_", longDouble, "F64x")
	}
	d.define("__DECIMAL_DIG__", longDouble.decimalDigits)
	d.list(true, "__FLT_RADIX__=2 __FLT_EVAL_METHOD__=0 __FLT_EVAL_METHOD_TS_18661_3__=0")
}

func (d *definitions) float(prefix string, f *floatFormat, suffix string) {
	for _, m := range [...][2]string{
		{"MANT_DIG__", f.mantissa}, {"DIG__", f.digits}, {"DECIMAL_DIG__", f.decimalDigits},
		{"MIN_EXP__", f.minExp}, {"MIN_10_EXP__", f.min10Exp}, {"MAX_EXP__", f.maxExp}, {"MAX_10_EXP__", f.max10Exp},
		{"HAS_DENORM__", "1"}, {"HAS_INFINITY__", "1"}, {"HAS_QUIET_NAN__", "1"}, {"IS_IEC_60559__", "2"},
	} {
		d.define(prefix, m[0], m[1])
	}
	for _, m := range [...][2]string{
		{"MAX__", f.max}, {"NORM_MAX__", f.max}, {"MIN__", f.min},
		{"EPSILON__", f.epsilon}, {"DENORM_MIN__", f.trueMin},
	} {
		d.name(prefix, m[0])
		d.value(m[1], suffix)
	}
}

func (d *definitions) machine() {
	set := lang.Of(d.Target)
	d.list(true, set.Macros)
	if set.WcharSizeMacro != "" {
		d.define(set.WcharSizeMacro, strconv.FormatInt(d.Target.WcharSize(), 10))
	}
	for word := range strings.FieldsSeq(d.Features) {
		name, withdrawn := strings.CutPrefix(word, "!")
		if withdrawn {
			d.text = append(d.text, "#undef "+name+"\n"...)
		} else {
			d.list(true, word)
		}
	}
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
	protection := lang.Of(d.Target).BranchProtectionMacro
	d.list(d.CFProtection != 0 && protection != "", protection+"="+strconv.Itoa(int(d.CFProtection)))
}
