package syntax

import "gob/compiler/token"

// tokenClass is a set of the grammar's uses for a kind of token.
type tokenClass uint16

const (
	fundamentalWord tokenClass = 1 << iota // part of a fundamental type
	simpleTypeWord                         // starts a simple-type-specifier, and so perhaps a functional cast
	typeOnlyWord                           // starts a type, and never an expression
	flagWord                               // a decl-specifier that is no part of a type
	operandOnly                            // starts an operand, and cannot follow one
	operandOrInfix                         // starts an operand, and can also follow one
	argumentEnd                            // may follow a template argument or a type in parentheses
	functionTail                           // may follow a function's parameters, but not an initialiser
	groupEnd                               // no scan within a statement passes it

	specifierWord = simpleTypeWord | typeOnlyWord | flagWord
)

var classOf = classifyKinds()

func is(k token.Kind, class tokenClass) bool { return classOf[k]&class != 0 }

func classifyKinds() (table [256]tokenClass) {
	add := func(class tokenClass, kinds ...token.Kind) {
		for _, k := range kinds {
			table[k] |= class
		}
	}
	add(fundamentalWord|simpleTypeWord|operandOnly, token.KwVoid, token.KwBool, token.KwChar, token.KwShort,
		token.KwInt, token.KwLong, token.KwFloat, token.KwDouble, token.KwSigned, token.KwUnsigned, token.KwComplex,
		token.KwInt128, token.KwFloat16, token.KwWChar, token.KwChar8, token.KwChar16, token.KwChar32)
	add(simpleTypeWord|operandOnly, token.KwTypename, token.KwDecltype, token.KwTypeof, token.KwAuto)
	add(typeOnlyWord, token.KwConst, token.KwVolatile, token.KwRestrict, token.KwStruct, token.KwClass,
		token.KwUnion, token.KwEnum, token.KwAttribute)
	add(flagWord, token.KwTypedef, token.KwExtern, token.KwStatic, token.KwThreadLocal, token.KwMutable,
		token.KwRegister, token.KwInline, token.KwVirtual, token.KwExplicit, token.KwFriend, token.KwConstexpr,
		token.KwConsteval, token.KwConstinit)
	add(operandOnly, token.Ident, token.Number, token.Char, token.String, token.Not, token.Tilde, token.ColonColon,
		token.KwThis, token.KwTrue, token.KwFalse, token.KwNullptr, token.KwNull, token.KwSizeof, token.KwAlignof,
		token.KwGNUAlignof, token.KwNoexcept, token.KwNew, token.KwDelete, token.KwTypeid, token.KwStaticCast,
		token.KwDynamicCast, token.KwReinterpretCast, token.KwConstCast, token.KwOperator, token.KwCoAwait,
		token.KwReal, token.KwImag, token.KwExtension, token.KwRequires)
	add(operandOrInfix, token.LParen, token.LBracket, token.LBrace, token.Plus, token.Minus, token.Star, token.Amp,
		token.AndAnd, token.Inc, token.Dec)
	add(argumentEnd, token.Comma, token.Greater, token.Shr, token.GreaterEq, token.ShrAssign, token.Ellipsis,
		token.RParen)
	add(functionTail, token.LBrace, token.Assign, token.Arrow, token.KwConst, token.KwVolatile, token.Amp,
		token.AndAnd, token.KwNoexcept, token.KwThrow, token.KwTry, token.KwRequires, token.Colon, token.KwAsm)
	add(groupEnd, token.EOF, token.Semicolon, token.RParen, token.RBrace, token.RBracket)
	return table
}

var flagOf = [token.NumKinds]SpecifierFlags{
	token.KwTypedef: Typedef, token.KwExtern: Extern, token.KwStatic: Static, token.KwThreadLocal: ThreadLocal,
	token.KwMutable: Mutable, token.KwRegister: Register, token.KwInline: Inline, token.KwVirtual: Virtual,
	token.KwExplicit: Explicit, token.KwFriend: Friend, token.KwConstexpr: Constexpr, token.KwConsteval: Consteval,
	token.KwConstinit: Constinit,
}

var qualifierOf = [token.NumKinds]Qualifiers{
	token.KwConst: Const, token.KwVolatile: Volatile, token.KwRestrict: Restrict,
}

var accessOf = [token.NumKinds]Access{token.KwPublic: Public, token.KwProtected: Protected, token.KwPrivate: Private}

var namedCastOf = [token.NumKinds]ExprKind{
	token.KwStaticCast: StaticCast, token.KwDynamicCast: DynamicCast, token.KwReinterpretCast: ReinterpretCast,
	token.KwConstCast: ConstCast,
}

func isPointerOperator(k token.Kind) bool {
	return k == token.Star || k == token.Amp || k == token.AndAnd
}

// words are the identifiers that have a meaning in some places.
type words struct {
	final, override, gnuThread token.Name
	// eager holds the attributes that Outline.Attributed reports.
	eager [8]token.Name
}

func internWords(names *token.Table) words {
	w := words{final: names.Intern("final"), override: names.Intern("override"), gnuThread: names.Intern("__thread")}
	for i, name := range [...]string{"used", "constructor", "destructor", "alias"} {
		w.eager[2*i] = names.Intern(name)
		w.eager[2*i+1] = names.Intern("__" + name + "__")
	}
	return w
}
