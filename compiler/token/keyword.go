package token

type keyword struct {
	text  string
	kind  Kind
	since Std  // the first standard to reserve it
	gnu   bool // reserved in every GNU dialect as well
}

const noStandard Std = 9999

// keywords[i] has the Name i+1 in every Table.
var keywords = [...]keyword{
	{"void", KwVoid, C89, false},
	{"_Bool", KwBool, C89, false}, {"bool", KwBool, C23, false},
	{"char", KwChar, C89, false},
	{"short", KwShort, C89, false},
	{"int", KwInt, C89, false},
	{"long", KwLong, C89, false},
	{"float", KwFloat, C89, false},
	{"double", KwDouble, C89, false},
	{"signed", KwSigned, C89, false}, {"__signed", KwSigned, C89, false}, {"__signed__", KwSigned, C89, false},
	{"unsigned", KwUnsigned, C89, false},
	{"_Complex", KwComplex, C89, false}, {"__complex", KwComplex, C89, false}, {"__complex__", KwComplex, C89, false},
	{"_Imaginary", KwImaginary, C89, false},
	{"__int128", KwInt128, C89, false}, {"__int128__", KwInt128, C89, false},
	{"_BitInt", KwBitInt, C89, false},
	{"_Float16", KwFloat16, C89, false},
	{"_Float32", KwFloat32, C89, false},
	{"_Float64", KwFloat64, C89, false},
	{"_Float128", KwFloat128, C89, false},
	{"_Float32x", KwFloat32x, C89, false},
	{"_Float64x", KwFloat64x, C89, false},
	{"_Decimal32", KwDecimal, C89, false}, {"_Decimal64", KwDecimal, C89, false}, {"_Decimal128", KwDecimal, C89, false},
	{"struct", KwStruct, C89, false},
	{"union", KwUnion, C89, false},
	{"enum", KwEnum, C89, false},
	{"typeof", KwTypeof, C23, true}, {"__typeof__", KwTypeof, C89, false}, {"__typeof", KwTypeof, C89, false},
	{"typeof_unqual", KwTypeofUnqual, C23, false}, {"__typeof_unqual__", KwTypeofUnqual, C89, false}, {"__typeof_unqual", KwTypeofUnqual, C89, false},
	{"__auto_type", KwAutoType, C89, false},
	{"const", KwConst, C89, false}, {"__const", KwConst, C89, false}, {"__const__", KwConst, C89, false},
	{"volatile", KwVolatile, C89, false}, {"__volatile", KwVolatile, C89, false}, {"__volatile__", KwVolatile, C89, false},
	{"restrict", KwRestrict, C99, false}, {"__restrict", KwRestrict, C89, false}, {"__restrict__", KwRestrict, C89, false},
	{"_Atomic", KwAtomic, C89, false},
	{"typedef", KwTypedef, C89, false},
	{"extern", KwExtern, C89, false},
	{"static", KwStatic, C89, false},
	{"auto", KwAuto, C89, false},
	{"register", KwRegister, C89, false},
	{"_Thread_local", KwThreadLocal, C89, false}, {"__thread", KwThreadLocal, C89, false}, {"thread_local", KwThreadLocal, C23, false},
	{"constexpr", KwConstexpr, C23, false},
	{"inline", KwInline, C99, true}, {"__inline", KwInline, C89, false}, {"__inline__", KwInline, C89, false},
	{"_Noreturn", KwNoreturn, C89, false},
	{"_Alignas", KwAlignas, C89, false}, {"alignas", KwAlignas, C23, false},
	{"__attribute__", KwAttribute, C89, false}, {"__attribute", KwAttribute, C89, false},
	{"__extension__", KwExtension, C89, false},
	{"_Static_assert", KwStaticAssert, C89, false}, {"static_assert", KwStaticAssert, C23, false},
	{"asm", KwAsm, noStandard, true}, {"__asm__", KwAsm, C89, false}, {"__asm", KwAsm, C89, false},
	{"__label__", KwLabel, C89, false},
	{"if", KwIf, C89, false},
	{"else", KwElse, C89, false},
	{"switch", KwSwitch, C89, false},
	{"case", KwCase, C89, false},
	{"default", KwDefault, C89, false},
	{"while", KwWhile, C89, false},
	{"do", KwDo, C89, false},
	{"for", KwFor, C89, false},
	{"goto", KwGoto, C89, false},
	{"continue", KwContinue, C89, false},
	{"break", KwBreak, C89, false},
	{"return", KwReturn, C89, false},
	{"sizeof", KwSizeof, C89, false},
	{"_Alignof", KwAlignof, C89, false}, {"alignof", KwAlignof, C23, false},
	{"__alignof__", KwGNUAlignof, C89, false}, {"__alignof", KwGNUAlignof, C89, false},
	{"_Generic", KwGeneric, C89, false},
	{"__real__", KwReal, C89, false}, {"__real", KwReal, C89, false},
	{"__imag__", KwImag, C89, false}, {"__imag", KwImag, C89, false},
	{"true", KwTrue, C23, false},
	{"false", KwFalse, C23, false},
	{"nullptr", KwNullptr, C23, false},
}

// Keywords maps the first few Names to their kinds in one dialect.
type Keywords [len(keywords) + 1]Kind

// Keywords returns the dialect's reserved words. Only C has any.
func (d Dialect) Keywords() *Keywords {
	table := &Keywords{Ident}
	for i, w := range &keywords {
		table[i+1] = Ident
		if d.Language == C && (d.Std() >= w.since || w.gnu && d.GNUKeywords.Or(!d.Strict)) {
			table[i+1] = w.kind
		}
	}
	return table
}

// Kind returns the kind of a token spelled n.
func (k *Keywords) Kind(n Name) Kind {
	if int(n) < len(k) {
		return k[n]
	}
	return Ident
}
