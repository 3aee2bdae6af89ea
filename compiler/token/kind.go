package token

// Kind classifies a token.
type Kind uint8

// The kinds of token. Every kind from Ident on has a Name. The spellings of a
// keyword share one kind, and a word that the dialect does not reserve is an Ident.
const (
	EOF    Kind = iota
	Number      // any preprocessing number
	Char        // with its prefix and quotes
	String      // with its prefix and quotes
	Other       // a character that starts no token, or an unterminated literal

	// Embed stands for numbers from 0 to 255 with commas between them: see
	// Table.Embedded. A comma comes before it, and another after.
	Embed

	// Pragma starts a pragma for the parser: the tokens after the word
	// "pragma" follow, and then PragmaEnd.
	Pragma
	PragmaEnd

	// These never reach the parser.
	HeaderName  // <stdio.h>
	Param       // in a macro's body; Value is the parameter's index
	VAOpt       // in a macro's body; Value counts the tokens that it governs
	Placemarker // an empty operand of ##
	FileChange  // for -E, where a linemarker goes
	Comment     // for -E -C

	LParen        // (
	RParen        // )
	LBrace        // {
	RBrace        // }
	LBracket      // [
	RBracket      // ]
	Semicolon     // ;
	Comma         // ,
	Colon         // :
	Question      // ?
	Dot           // .
	Arrow         // ->
	Ellipsis      // ...
	Inc           // ++
	Dec           // --
	Tilde         // ~
	Not           // !
	Star          // *
	Slash         // /
	Percent       // %
	Plus          // +
	Minus         // -
	Shl           // <<
	Shr           // >>
	Amp           // &
	Caret         // ^
	Pipe          // |
	Less          // <
	Greater       // >
	LessEq        // <=
	GreaterEq     // >=
	Eq            // ==
	NotEq         // !=
	AndAnd        // &&
	OrOr          // ||
	Assign        // =
	StarAssign    // *=
	SlashAssign   // /=
	PercentAssign // %=
	PlusAssign    // +=
	MinusAssign   // -=
	ShlAssign     // <<=
	ShrAssign     // >>=
	AmpAssign     // &=
	CaretAssign   // ^=
	PipeAssign    // |=
	Hash          // #
	HashHash      // ##
	ColonColon    // ::
	DotStar       // .*
	ArrowStar     // ->*
	Spaceship     // <=>

	Ident

	// KwVoid to KwExtension can start a declaration; KwVoid to KwAtomic a type name.
	KwVoid
	KwBool
	KwChar
	KwShort
	KwInt
	KwLong
	KwFloat
	KwDouble
	KwSigned
	KwUnsigned
	KwComplex
	KwImaginary
	KwInt128
	KwBitInt
	KwFloat16
	KwFloat32
	KwFloat64
	KwFloat128
	KwFloat32x
	KwFloat64x
	KwDecimal
	KwStruct
	KwUnion
	KwEnum
	KwTypeof
	KwTypeofUnqual
	KwAutoType
	KwConst
	KwVolatile
	KwRestrict
	KwAtomic
	KwTypedef
	KwExtern
	KwStatic
	KwAuto
	KwRegister
	KwThreadLocal
	KwConstexpr
	KwInline
	KwNoreturn
	KwAlignas
	KwAttribute
	KwExtension
	KwStaticAssert
	KwAsm
	KwLabel
	KwIf
	KwElse
	KwSwitch
	KwCase
	KwDefault
	KwWhile
	KwDo
	KwFor
	KwGoto
	KwContinue
	KwBreak
	KwReturn
	KwSizeof
	KwAlignof
	KwGNUAlignof
	KwGeneric
	KwReal
	KwImag
	KwTrue
	KwFalse
	KwNullptr

	// These are only in C++.
	KwCatch
	KwClass
	KwConstCast
	KwDelete
	KwDynamicCast
	KwExplicit
	KwExport
	KwFriend
	KwMutable
	KwNamespace
	KwNew
	KwOperator
	KwPrivate
	KwProtected
	KwPublic
	KwReinterpretCast
	KwStaticCast
	KwTemplate
	KwThis
	KwThrow
	KwTry
	KwTypeid
	KwTypename
	KwUsing
	KwVirtual
	KwWChar
	KwNull
	KwDecltype
	KwNoexcept
	KwChar16
	KwChar32
	KwChar8
	KwConcept
	KwRequires
	KwConsteval
	KwConstinit
	KwCoAwait
	KwCoReturn
	KwCoYield

	NumKinds
)

// IsName reports whether tokens of kind k are identifiers or keywords.
func (k Kind) IsName() bool { return k >= Ident }

// IsKeyword reports whether k is a keyword.
func (k Kind) IsKeyword() bool { return k > Ident }

// IsPunctuator reports whether k is a punctuator.
func (k Kind) IsPunctuator() bool { return k >= LParen && k < Ident }

// String returns the usual spelling of a punctuator or keyword, and describes other kinds.
func (k Kind) String() string {
	if k.IsKeyword() {
		for _, w := range keywords {
			if w.kind == k {
				return w.text
			}
		}
	}
	return kindText[k]
}

var kindText = [NumKinds]string{
	EOF: "end of file", Number: "number", Char: "character constant", String: "string literal",
	Other: "stray character", Pragma: "#pragma", PragmaEnd: "end of pragma", HeaderName: "header name",
	Embed: "#embed", Comment: "comment", Ident: "identifier",
	LParen: "(", RParen: ")", LBrace: "{", RBrace: "}", LBracket: "[", RBracket: "]",
	Semicolon: ";", Comma: ",", Colon: ":", Question: "?", Dot: ".", Arrow: "->",
	Ellipsis: "...", Inc: "++", Dec: "--", Tilde: "~", Not: "!", Star: "*",
	Slash: "/", Percent: "%", Plus: "+", Minus: "-", Shl: "<<", Shr: ">>",
	Amp: "&", Caret: "^", Pipe: "|", Less: "<", Greater: ">", LessEq: "<=",
	GreaterEq: ">=", Eq: "==", NotEq: "!=", AndAnd: "&&", OrOr: "||", Assign: "=",
	StarAssign: "*=", SlashAssign: "/=", PercentAssign: "%=", PlusAssign: "+=", MinusAssign: "-=", ShlAssign: "<<=",
	ShrAssign: ">>=", AmpAssign: "&=", CaretAssign: "^=", PipeAssign: "|=", Hash: "#", HashHash: "##",
	ColonColon: "::", DotStar: ".*", ArrowStar: "->*", Spaceship: "<=>",
}
