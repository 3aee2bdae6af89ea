// Package syntax parses C++, a piece at a time and only on request.
//
// A unit's tokens are all in one slice, with its brackets matched. Nothing else is done
// until the analyser asks: it outlines the declarations of a namespace or class to learn
// their names, parses one of them when one of its names is looked up, and parses each
// statement just before it first analyses it. Most of a system header is never parsed.
//
// A piece is parsed once, into an immutable tree that holds no meaning and serves every
// instantiation. Where the grammar depends on what a name is ([temp.names], [stmt.ambig],
// [dcl.ambig.res]), the parser asks a Scope; it tracks by itself only the names that the
// piece declares, such as template parameters. It asks as seldom as it can, so a lone name
// that could be a type or a value is left as an expression for the analyser to resolve:
// in a template argument, in sizeof and typeid, and before the ( or { of a call or cast.
//
// A syntax error panics with *Error.
package syntax

import "gob/compiler/token"

// Index is the place of a token in its unit, and so orders declarations. Zero means none.
type Index int32

// Error is a syntax error.
type Error struct {
	Token   token.Token // the one at At
	At      Index
	Message string
}

// Category is what a name stands for, as far as the grammar cares.
type Category uint8

// The categories.
const (
	Undeclared    Category = iota
	Dependent              // a member of an unknown specialisation, or of something that could not be analysed
	Value                  // a variable, an enumerator, or functions of which none is a template
	Type                   // including a template-id that names a type
	TypeTemplate           // a class or alias template, or a template template parameter
	InjectedClass          // a class template's own name inside it: a template before <, and otherwise a type
	ValueTemplate          // a variable template, or functions of which one is a template
	Concept
	Namespace
	// Functions is Value for functions. It lets f<T>(x) find a template by argument-dependent lookup ([temp.names]).
	Functions
)

// Scope answers the parser's questions about names declared outside the piece being parsed.
type Scope interface {
	// Classify looks up name, ignoring the template arguments of its last component.
	Classify(name *Name) Category
	// ClassifyMember looks up the name that follows "object." or "object->".
	ClassifyMember(object *Expr, arrow bool, name *Name) Category
	// Within returns the scope of what follows a qualified declarator-id or class name ([basic.lookup.unqual]).
	Within(heads []*TemplateHead, qualifier *Name) Scope
}

// NameKind is the form of one component of a name.
type NameKind uint8

// The forms of name.
const (
	Identifier      NameKind = iota
	Global                   // the leading ::, only as a Qualifier
	Decltype                 // decltype(Expr), only as a Qualifier or a Target
	Operator                 // operator Op
	Conversion               // operator Type
	LiteralOperator          // operator""Suffix
	Constructor              // only as a declarator-id
	Destructor               // ~Target
)

// Name is the last component of a name that may be qualified.
type Name struct {
	Qualifier *Name
	// Key is what lookup finds it under: the identifier, or for other kinds one of Keys.
	Key      token.Name
	At       Index
	Kind     NameKind
	Op       OperatorKind
	Template bool // the keyword precedes it
	HasArgs  bool // it is followed by < Args >, which may be empty
	Args     []Arg
	Suffix   token.Name
	Type     *TypeID
	Expr     *Expr
	Target   *Name
}

// Arg is a template argument, or an operand of a trait or attribute. It has a Type or an Expr.
type Arg struct {
	Type      *TypeID
	Expr      *Expr
	Expansion *Expansion // set if ... follows
}

// Expansion describes a pack expansion ([temp.variadic]).
type Expansion struct {
	At Index // the ellipsis
	// Mentions are the pattern's unqualified identifiers, outside inner expansions and sizeof... . Those that
	// name packs are what it expands.
	Mentions []Index
}

// Attribute is one attribute in either syntax, or an alignas. Parser.AttributeArgs reads its arguments.
type Attribute struct {
	Namespace string // "gnu" for __attribute__, and empty for the standard's
	Name      string // without __ around it
	At        Index
	Args      Index // its (, if any
	args      []Arg
}

// OperatorKind is an operator, whether it is used or named.
type OperatorKind uint8

// The operators. Unary and binary uses of one token are one operator, as they are one function name.
const (
	NoOperator OperatorKind = iota
	OpPlus
	OpMinus
	OpStar
	OpSlash
	OpPercent
	OpCaret
	OpAmp
	OpPipe
	OpShl
	OpShr
	OpPlusAssign // these ten are in the order of the ten above
	OpMinusAssign
	OpStarAssign
	OpSlashAssign
	OpPercentAssign
	OpCaretAssign
	OpAmpAssign
	OpPipeAssign
	OpShlAssign
	OpShrAssign
	OpAssign
	OpEq
	OpNotEq
	OpLess
	OpGreater
	OpLessEq
	OpGreaterEq
	OpSpaceship
	OpAndAnd
	OpOrOr
	OpNot
	OpTilde
	OpInc
	OpDec
	OpComma
	OpArrowStar
	OpArrow
	OpCall
	OpSubscript
	OpNew
	OpNewArray
	OpDelete
	OpDeleteArray
	OpCoAwait
	OpDotStar // these cannot be overloaded
	OpReal
	OpImag
	NumOperators
)

// Keys are the lookup keys of the names that are not identifiers. No identifier has one of these spellings.
// A literal operator's key is spelled `operator""` and its suffix.
type Keys struct {
	Operators      [NumOperators]token.Name // "operator+" and so on
	Conversion     token.Name               // every conversion function
	Constructor    token.Name
	Destructor     token.Name
	DeductionGuide token.Name
}
