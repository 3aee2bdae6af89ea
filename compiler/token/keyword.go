package token

type keyword struct {
	text string
	kind Kind
	c    Std  // the first edition of C to reserve it
	cxx  Std  // and of C++
	gnu  bool // reserved in every GNU dialect as well
}

const noStandard Std = 9999

// keywords[i] has the Name i+1 in every Table.
var keywords = [...]keyword{
	{"void", KwVoid, C89, CXX98, false},
	{"_Bool", KwBool, C89, noStandard, false},
	{"bool", KwBool, C23, CXX98, false},
	{"char", KwChar, C89, CXX98, false},
	{"short", KwShort, C89, CXX98, false},
	{"int", KwInt, C89, CXX98, false},
	{"long", KwLong, C89, CXX98, false},
	{"float", KwFloat, C89, CXX98, false},
	{"double", KwDouble, C89, CXX98, false},
	{"signed", KwSigned, C89, CXX98, false},
	{"__signed", KwSigned, C89, CXX98, false},
	{"__signed__", KwSigned, C89, CXX98, false},
	{"unsigned", KwUnsigned, C89, CXX98, false},
	{"_Complex", KwComplex, C89, CXX98, false},
	{"__complex", KwComplex, C89, CXX98, false},
	{"__complex__", KwComplex, C89, CXX98, false},
	{"_Imaginary", KwImaginary, C89, noStandard, false},
	{"__int128", KwInt128, C89, CXX98, false},
	{"__int128__", KwInt128, C89, CXX98, false},
	{"_BitInt", KwBitInt, C89, noStandard, false},
	{"_Float16", KwFloat16, C89, CXX98, false},
	{"_Float32", KwFloat32, C89, noStandard, false},
	{"_Float64", KwFloat64, C89, noStandard, false},
	{"_Float128", KwFloat128, C89, noStandard, false},
	{"_Float32x", KwFloat32x, C89, noStandard, false},
	{"_Float64x", KwFloat64x, C89, noStandard, false},
	{"_Decimal32", KwDecimal, C89, noStandard, false},
	{"_Decimal64", KwDecimal, C89, noStandard, false},
	{"_Decimal128", KwDecimal, C89, noStandard, false},
	{"struct", KwStruct, C89, CXX98, false},
	{"union", KwUnion, C89, CXX98, false},
	{"enum", KwEnum, C89, CXX98, false},
	{"typeof", KwTypeof, C23, noStandard, true},
	{"__typeof__", KwTypeof, C89, CXX98, false},
	{"__typeof", KwTypeof, C89, CXX98, false},
	{"typeof_unqual", KwTypeofUnqual, C23, noStandard, false},
	{"__typeof_unqual__", KwTypeofUnqual, C89, noStandard, false},
	{"__typeof_unqual", KwTypeofUnqual, C89, noStandard, false},
	{"__auto_type", KwAutoType, C89, noStandard, false},
	{"const", KwConst, C89, CXX98, false},
	{"__const", KwConst, C89, CXX98, false},
	{"__const__", KwConst, C89, CXX98, false},
	{"volatile", KwVolatile, C89, CXX98, false},
	{"__volatile", KwVolatile, C89, CXX98, false},
	{"__volatile__", KwVolatile, C89, CXX98, false},
	{"restrict", KwRestrict, C99, noStandard, false},
	{"__restrict", KwRestrict, C89, CXX98, false},
	{"__restrict__", KwRestrict, C89, CXX98, false},
	{"_Atomic", KwAtomic, C89, noStandard, false},
	{"typedef", KwTypedef, C89, CXX98, false},
	{"extern", KwExtern, C89, CXX98, false},
	{"static", KwStatic, C89, CXX98, false},
	{"auto", KwAuto, C89, CXX98, false},
	{"register", KwRegister, C89, CXX98, false},
	{"_Thread_local", KwThreadLocal, C89, noStandard, false},
	{"__thread", KwThreadLocal, C89, CXX98, false},
	{"thread_local", KwThreadLocal, C23, CXX11, false},
	{"constexpr", KwConstexpr, C23, CXX11, false},
	{"inline", KwInline, C99, CXX98, true},
	{"__inline", KwInline, C89, CXX98, false},
	{"__inline__", KwInline, C89, CXX98, false},
	{"_Noreturn", KwNoreturn, C89, noStandard, false},
	{"_Alignas", KwAlignas, C89, noStandard, false},
	{"alignas", KwAlignas, C23, CXX11, false},
	{"__attribute__", KwAttribute, C89, CXX98, false},
	{"__attribute", KwAttribute, C89, CXX98, false},
	{"__extension__", KwExtension, C89, CXX98, false},
	{"_Static_assert", KwStaticAssert, C89, noStandard, false},
	{"static_assert", KwStaticAssert, C23, CXX11, false},
	{"asm", KwAsm, noStandard, CXX98, true},
	{"__asm__", KwAsm, C89, CXX98, false},
	{"__asm", KwAsm, C89, CXX98, false},
	{"__label__", KwLabel, C89, CXX98, false},
	{"if", KwIf, C89, CXX98, false},
	{"else", KwElse, C89, CXX98, false},
	{"switch", KwSwitch, C89, CXX98, false},
	{"case", KwCase, C89, CXX98, false},
	{"default", KwDefault, C89, CXX98, false},
	{"while", KwWhile, C89, CXX98, false},
	{"do", KwDo, C89, CXX98, false},
	{"for", KwFor, C89, CXX98, false},
	{"goto", KwGoto, C89, CXX98, false},
	{"continue", KwContinue, C89, CXX98, false},
	{"break", KwBreak, C89, CXX98, false},
	{"return", KwReturn, C89, CXX98, false},
	{"sizeof", KwSizeof, C89, CXX98, false},
	{"_Alignof", KwAlignof, C89, noStandard, false},
	{"alignof", KwAlignof, C23, CXX11, false},
	{"__alignof__", KwGNUAlignof, C89, CXX98, false},
	{"__alignof", KwGNUAlignof, C89, CXX98, false},
	{"_Generic", KwGeneric, C89, noStandard, false},
	{"__real__", KwReal, C89, CXX98, false},
	{"__real", KwReal, C89, CXX98, false},
	{"__imag__", KwImag, C89, CXX98, false},
	{"__imag", KwImag, C89, CXX98, false},
	{"true", KwTrue, C23, CXX98, false},
	{"false", KwFalse, C23, CXX98, false},
	{"nullptr", KwNullptr, C23, CXX11, false},
	{"catch", KwCatch, noStandard, CXX98, false},
	{"class", KwClass, noStandard, CXX98, false},
	{"const_cast", KwConstCast, noStandard, CXX98, false},
	{"delete", KwDelete, noStandard, CXX98, false},
	{"dynamic_cast", KwDynamicCast, noStandard, CXX98, false},
	{"explicit", KwExplicit, noStandard, CXX98, false},
	{"export", KwExport, noStandard, CXX98, false},
	{"friend", KwFriend, noStandard, CXX98, false},
	{"mutable", KwMutable, noStandard, CXX98, false},
	{"namespace", KwNamespace, noStandard, CXX98, false},
	{"new", KwNew, noStandard, CXX98, false},
	{"operator", KwOperator, noStandard, CXX98, false},
	{"private", KwPrivate, noStandard, CXX98, false},
	{"protected", KwProtected, noStandard, CXX98, false},
	{"public", KwPublic, noStandard, CXX98, false},
	{"reinterpret_cast", KwReinterpretCast, noStandard, CXX98, false},
	{"static_cast", KwStaticCast, noStandard, CXX98, false},
	{"template", KwTemplate, noStandard, CXX98, false},
	{"this", KwThis, noStandard, CXX98, false},
	{"throw", KwThrow, noStandard, CXX98, false},
	{"try", KwTry, noStandard, CXX98, false},
	{"typeid", KwTypeid, noStandard, CXX98, false},
	{"typename", KwTypename, noStandard, CXX98, false},
	{"using", KwUsing, noStandard, CXX98, false},
	{"virtual", KwVirtual, noStandard, CXX98, false},
	{"wchar_t", KwWChar, noStandard, CXX98, false},
	{"__null", KwNull, noStandard, CXX98, false},
	{"decltype", KwDecltype, noStandard, CXX11, false},
	{"__decltype", KwDecltype, noStandard, CXX98, false},
	{"noexcept", KwNoexcept, noStandard, CXX11, false},
	{"char16_t", KwChar16, noStandard, CXX11, false},
	{"char32_t", KwChar32, noStandard, CXX11, false},
	{"char8_t", KwChar8, noStandard, CXX20, false},
	{"concept", KwConcept, noStandard, CXX20, false},
	{"requires", KwRequires, noStandard, CXX20, false},
	{"consteval", KwConsteval, noStandard, CXX20, false},
	{"constinit", KwConstinit, noStandard, CXX20, false},
	{"co_await", KwCoAwait, noStandard, CXX20, false},
	{"co_return", KwCoReturn, noStandard, CXX20, false},
	{"co_yield", KwCoYield, noStandard, CXX20, false},
	{"__constinit", KwConstinit, noStandard, CXX98, false},
	// Alternative tokens are punctuators that keep their Name, for its spelling ([lex.digraph]).
	{"and", AndAnd, noStandard, CXX98, false},
	{"and_eq", AmpAssign, noStandard, CXX98, false},
	{"bitand", Amp, noStandard, CXX98, false},
	{"bitor", Pipe, noStandard, CXX98, false},
	{"compl", Tilde, noStandard, CXX98, false},
	{"not", Not, noStandard, CXX98, false},
	{"not_eq", NotEq, noStandard, CXX98, false},
	{"or", OrOr, noStandard, CXX98, false},
	{"or_eq", PipeAssign, noStandard, CXX98, false},
	{"xor", Caret, noStandard, CXX98, false},
	{"xor_eq", CaretAssign, noStandard, CXX98, false},
}

// Keywords maps the first few Names to their kinds in one dialect.
type Keywords [len(keywords) + 1]Kind

// Keywords returns the dialect's reserved words. Assembly has none.
func (d Dialect) Keywords() *Keywords {
	table := &Keywords{Ident}
	for i, w := range &keywords {
		table[i+1] = Ident
		since := w.c
		if d.Language == CPlusPlus {
			since = w.cxx
		}
		reserved := d.Std() >= since || w.gnu && d.GNUKeywords.Or(!d.Strict)
		switch w.kind {
		case KwChar8:
			reserved = d.Has(d.Char8)
		case KwConcept, KwRequires:
			reserved = d.Has(d.Concepts)
		case KwCoAwait, KwCoReturn, KwCoYield:
			reserved = d.Has(d.Coroutines)
		}
		if reserved && d.Language != Assembly {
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
