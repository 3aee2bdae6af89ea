package parser

import (
	"bytes"
	"math"
	"strings"

	"gob/compiler/ast"
	"gob/compiler/constant"
	"gob/compiler/ctype"
	"gob/compiler/diag"
	"gob/compiler/source"
	"gob/compiler/token"
	"gob/linker/object"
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
	case "abs", "feclearexcept", "feraiseexcept", "fesetround", "fetestexcept", "putchar_unlocked", "putchar", "ffs", "isalnum", "isalpha", "isascii", "isblank", "iscntrl", "isdigit", "isgraph",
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
	for _, variant := range [...]struct{ suffix, real, complex string }{{"", "d", "y"}, {"f", "f", "x"}, {"l", "D", "Y"}, {"f128", "q", "Q"}} {
		if stem, ok := strings.CutSuffix(name, variant.suffix); ok && mathSignature(stem) != "" {
			return strings.ReplaceAll(strings.ReplaceAll(mathSignature(stem), "d", variant.real), "y", variant.complex)
		}
	}
	return ""
}

func mathSignature(name string) string {
	switch name {
	case "acos", "acosh", "asin", "asinh", "atan", "atanh", "cbrt", "ceil", "cos", "cosh", "erf", "erfc", "exp",
		"exp10", "exp2", "expm1", "fabs", "floor", "lgamma", "log", "log10", "log1p", "log2", "logb", "nearbyint",
		"rint", "round", "roundeven", "sin", "sinh", "sqrt", "tan", "tanh", "tgamma", "trunc", "j0", "j1", "y0", "y1", "significand":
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

// libraryFunction gives sym the type of the library function called name, if it is a builtin.
func (p *Parser) libraryFunction(name string, sym *ast.Symbol) bool {
	letters := librarySignature(name)
	if letters == "" {
		return false
	}
	letters, variadic := strings.CutSuffix(letters, ".")
	var types []ctype.Type
	for _, letter := range letters {
		t := [...]ctype.Type{
			ctype.Void, ctype.Void, ctype.Int, ctype.Long, ctype.LongLong, ctype.SizeT, ctype.VoidPointer,
			ctype.ConstVoidPointer, ctype.CharPointer, ctype.ConstCharPointer, p.vaList,
			ctype.Float, ctype.Double, ctype.LongDouble, ctype.Float128, ctype.Float, ctype.Double, ctype.LongDouble, ctype.Float128,
			ctype.UnsignedInt,
		}[strings.IndexRune("vNilLzpPsSafdDqxyYQu", letter)]
		if letter == 'a' && p.in.Options.Arch == object.AMD64 {
			t = p.types.PointerTo(t)
		} else if strings.ContainsRune("xyYQ", letter) {
			t = p.types.ComplexOf(t)
		}
		types = append(types, t)
	}
	sym.Type = p.types.FunctionOf(types[0], types[1:], ctype.Signature{Prototyped: true, Variadic: variadic})
	if letters[0] == 'N' {
		sym.Flags |= ast.NoReturn
	}
	return true
}

// libraryBuiltin declares __builtin_f as another name for the library's f.
func (p *Parser) libraryBuiltin(name token.Name, pos source.Pos) (n ast.NodeID, ok bool) {
	function, prefixed := strings.CutPrefix(p.spell(name), "__builtin_")
	if !prefixed {
		return bad, false
	}
	id := p.library[name]
	if id == 0 {
		sym := ast.Symbol{Name: name, Kind: ast.Function, Extra: &ast.Attributes{Label: function}}
		if !p.libraryFunction(function, &sym) {
			p.errorf(pos, "the builtin '%s' is not supported", p.spell(name))
			if p.tok.Kind == token.LParen {
				p.skipBalanced()
			}
			return bad, true
		}
		id = p.newSymbol(sym)
		p.library[name] = id
	}
	return p.symbolNode(id, p.symbol(id).Type, pos), true
}

// callLibrary calls one of the functions that librarySignature knows.
func (p *Parser) callLibrary(name string, pos source.Pos, args ...ast.NodeID) ast.NodeID {
	function, _ := p.libraryBuiltin(p.names.Intern("__builtin_"+name), pos)
	first := len(p.stack)
	p.stack = append(p.stack, args...)
	return p.finishCall(p.value(function), first, pos)
}

// libraryRole says what a call to a function means beyond a call.
type libraryRole uint8

const (
	unclassified libraryRole = iota
	plainCall
	returnsTwice
	neverReturns
	allocates
	measuresString
	comparesStrings
	takesAbsolute
	takesRoot
	computes      // a function of <math.h> that constant.Call may know
	checksSize    // its last argument is the size of the destination
	actsAsBuiltin // like the floating builtin of the same name
)

// classifyCallee settles what is known of a function by its name.
func (p *Parser) classifyCallee(id ast.SymbolID) {
	sym, info := p.symbol(id), &p.symbols[id]
	name, prefixed := strings.CutPrefix(p.spell(sym.Name), "__builtin_")
	standard := !sym.Is(ast.Internal) && (prefixed || !p.in.Options.NoBuiltin)
	if standard && info.format == (formatSpec{}) {
		info.format = standardFormat(name)
	}
	info.library = p.roleOf(sym, name, standard && (prefixed || sym.Extra == nil))
}

func (p *Parser) roleOf(sym *ast.Symbol, name string, standard bool) libraryRole {
	switch strings.TrimLeft(name, "_") {
	case "setjmp", "sigsetjmp", "vfork", "getcontext", "savectx":
		return returnsTwice
	}
	if !standard {
		return plainCall
	}
	role := plainCall
	switch name {
	case "abort", "exit", "_exit", "_Exit":
		return neverReturns
	case "alloca":
		role = allocates
	case "strlen":
		role = measuresString
	case "strcmp", "strncmp", "memcmp":
		role = comparesStrings
	case "abs", "labs", "llabs", "imaxabs":
		role = takesAbsolute
	case "sqrt", "sqrtf":
		role = takesRoot
	case "fabs", "fabsf", "fabsl", "copysign", "copysignf", "copysignl",
		"creal", "crealf", "creall", "cimag", "cimagf", "cimagl", "conj", "conjf", "conjl":
		role = actsAsBuiltin
	default:
		if letters := mathSignature(strings.TrimSuffix(name, "f")); strings.HasPrefix(letters, "dd") && !strings.Contains(letters, "p") {
			role = computes
		}
	}
	if strings.HasSuffix(name, "_chk") && !strings.Contains(name, "printf") {
		role = checksSize
	}
	var expected ast.Symbol
	if role == plainCall || !p.libraryFunction(name, &expected) || !p.types.Compatible(sym.Type, expected.Type) {
		return plainCall
	}
	return role
}

// specialCall notes what calling id implies. It returns what replaces the call, or bad.
func (p *Parser) specialCall(id ast.SymbolID, args []ast.NodeID, result ctype.Type, pos source.Pos) ast.NodeID {
	sym, info := p.symbol(id), &p.symbols[id]
	if sym.Is(ast.NoReturn) || info.library == neverReturns {
		p.reachable = false
	}
	if sym.Is(ast.ReturnsTwice) || info.library == returnsTwice {
		sym.Flags, p.tree.CallsReturnsTwice = sym.Flags|ast.ReturnsTwice, true
	}
	if info.library < allocates || len(args) == 0 || args[0] == bad || sym.Is(ast.Defined) {
		return bad
	}
	c := &builtinCall{name: "__builtin_" + strings.TrimPrefix(p.spell(sym.Name), "__builtin_"), pos: pos, args: args}
	switch text := p.stringAt(args[0]); info.library {
	case measuresString:
		if text != nil {
			return p.integer(int64(len(text)), result, pos)
		}
	case comparesStrings:
		return p.foldComparison(c, result)
	case takesAbsolute:
		var before ast.NodeID
		n := p.once(&before, p.assignable(args[0], result, use{kind: passing, argument: 1, callee: id}))
		return p.after(before, p.choose(p.binary(ast.Lt, n, p.zero(result, pos), pos), p.negate(ast.Neg, n, pos), n, pos))
	case checksSize:
		if size := args[len(args)-1]; p.isConstant(size) && p.bits(size).Low == math.MaxUint64 {
			return p.callLibrary(strings.TrimSuffix(c.name[len("__builtin___"):], "_chk"), pos, args[:len(args)-1]...)
		}
	case computes:
		return p.foldMathCall(c, result)
	case takesRoot:
		return p.squareRoot(id, args[0], result, pos)
	default:
		if spec := findBuiltin(c, p.types.Arch); len(args) == spec.least {
			return spec.expand(p, c)
		}
	}
	return bad
}

// foldComparison gives the value of strcmp, strncmp or memcmp on string literals, or bad.
func (p *Parser) foldComparison(c *builtinCall, t ctype.Type) ast.NodeID {
	if len(c.args) < 2 {
		return bad
	}
	a, b := p.stringAt(c.args[0]), p.stringAt(c.args[1])
	if a == nil || b == nil || len(c.args) > 2 && !p.isConstant(c.args[2]) {
		return bad
	}
	if len(c.args) > 2 {
		length := p.saturated(c.args[2])
		if c.name == "__builtin_memcmp" && length > int64(min(len(a), len(b)))+1 {
			return bad // it would read past a zero
		}
		a, b = a[:min(int64(len(a)), length)], b[:min(int64(len(b)), length)]
	}
	return p.integer(int64(bytes.Compare(a, b)), t, c.pos)
}

// foldMathCall gives the value of a call on constants, or bad.
func (p *Parser) foldMathCall(c *builtinCall, t ctype.Type) ast.NodeID {
	var args []constant.Float
	for _, arg := range c.args {
		if !p.isConstant(arg) || !p.kind(arg).IsReal() || p.roundsAtRunTime() {
			return bad
		}
		args = append(args, p.float(p.convert(arg, ctype.Double)))
	}
	name := strings.TrimSuffix(strings.TrimPrefix(c.name, "__builtin_"), "f")
	if len(args) != len(mathSignature(name))-1 {
		return bad
	}
	if value, ok := constant.Call(name, p.types.Format(t), args, p.inStatic); ok {
		return p.constant(value.Bits, t, c.pos)
	}
	return bad
}

// squareRoot computes in line what it can of a call to sqrt or sqrtf, and leaves
// to the library only the cases that set errno.
func (p *Parser) squareRoot(id ast.SymbolID, n ast.NodeID, t ctype.Type, pos source.Pos) ast.NodeID {
	if p.types.Canonical(p.typeOf(n)) != p.types.Canonical(t) {
		return bad
	}
	if p.isConstant(n) && !p.float(n).IsNegative() && !p.roundsAtRunTime() {
		// Rounding a square root to double and then to float does no harm.
		root := math.Sqrt(math.Float64frombits(p.bits(p.convert(n, ctype.Double)).Low))
		return p.convert(p.constant(constant.Uint(math.Float64bits(root)), ctype.Double, pos), t)
	}
	if !p.in.Options.Optimize {
		return bad
	}
	var before ast.NodeID
	n = p.stash(&before, n)
	callee, first := p.value(p.symbolNode(id, p.symbol(id).Type, pos)), len(p.stack)
	p.stack = append(p.stack, n)
	call := p.popList(ast.Call, t, pos, callee, first)
	negative := p.builtinNode(ast.Expect, ctype.Long, pos, p.convert(p.binary(ast.Lt, n, p.zero(t, pos), pos), ctype.Long), p.zero(ctype.Long, pos))
	return p.sequence(before, p.choose(negative, call, p.builtinNode(ast.Sqrt, t, pos, n), pos))
}

// standardHeaders lists, for hints, the names that people most often use without their header.
var standardHeaders = [...]struct{ header, names string }{
	{"stdio.h", " FILE EOF stdin stdout stderr printf fprintf sprintf snprintf puts fputs putchar getchar fopen fclose fgets fread fwrite scanf sscanf perror "},
	{"stdlib.h", " malloc calloc realloc free exit abort atoi strtol qsort getenv rand abs EXIT_SUCCESS EXIT_FAILURE "},
	{"string.h", " memcpy memmove memset memcmp strlen strcpy strncpy strcat strcmp strncmp strchr strrchr strstr strdup strerror "},
	{"stdint.h", " int8_t int16_t int32_t int64_t uint8_t uint16_t uint32_t uint64_t intptr_t uintptr_t SIZE_MAX "},
	{"stddef.h", " NULL size_t ptrdiff_t wchar_t offsetof "},
	{"stdbool.h", " bool true false "},
	{"stdarg.h", " va_list va_start va_arg va_end "},
	{"limits.h", " CHAR_BIT INT_MAX INT_MIN UINT_MAX LONG_MAX LONG_MIN "},
	{"ctype.h", " isalpha isdigit isalnum isspace isupper islower toupper tolower "},
	{"math.h", " sqrt pow sin cos exp log floor ceil fabs "},
	{"assert.h", " assert static_assert "},
	{"errno.h", " errno "},
}

// suggestHeader names the standard header that declares name, or else suggests similar.
func (p *Parser) suggestHeader(report *diag.Report, name token.Name, similar string) {
	for _, h := range &standardHeaders {
		if strings.Contains(h.names, " "+p.spell(name)+" ") {
			report.Notef(source.NoPos, "'%s' comes from <%s>; is an #include missing?", p.spell(name), h.header)
			return
		}
	}
	report.Suggest(similar)
}
