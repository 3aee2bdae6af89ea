package syntax

import "gob/compiler/token"

// DeclKind is the form of a declaration. Its comment says which fields of Decl it uses.
type DeclKind uint8

// The forms of declaration. Namespaces, linkage blocks and access specifiers are only ever outlined.
const (
	EmptyDecl      DeclKind = iota // perhaps with Attributes
	SimpleDecl                     // Specifiers Declarators; a function definition has one, with a Body
	AliasDecl                      // using Name = Type
	UsingDecl                      // using Using
	UsingEnum                      // using enum Name
	UsingDirective                 // using namespace Name
	NamespaceAlias                 // namespace Name = Target
	StaticAssert                   // static_assert ( Expr , Message ), where Message may be nil
	ConceptDecl                    // concept Name = Expr
	// Specifiers (explicit) and one declarator: the template's name and a function part
	DeductionGuide
	StructuredBinding // Specifiers, and one declarator with Bindings in place of a name
	AsmDecl           // asm ( Expr )
)

// Decl is a declaration.
type Decl struct {
	Kind DeclKind
	// Instantiation says that "template" precedes it with no head. Specifiers then has Extern if that does too.
	Instantiation bool
	At, End       Index
	Heads         []*TemplateHead // outermost first; an explicit specialisation's has no Params
	Attributes    []Attribute
	Specifiers    Specifiers
	Declarators   []*InitDeclarator
	Name, Target  *Name
	Type          *TypeID
	Expr, Message *Expr
	Using         []UsingDeclarator
}

// UsingDeclarator is one name of a using-declaration.
type UsingDeclarator struct {
	Name      *Name
	Typename  bool
	Expansion *Expansion
}

// TemplateHead is template < Params > requires Requires.
type TemplateHead struct {
	At       Index
	Params   []*TemplateParam
	Requires *Expr
}

// ParamKind is what a template parameter stands for.
type ParamKind uint8

// The kinds of template parameter.
const (
	TypeParam ParamKind = iota
	ValueParam
	TemplateTemplateParam
)

// TemplateParam is a template parameter.
type TemplateParam struct {
	Kind       ParamKind
	At         Index
	Name       token.Name    // may be zero
	Pack       *Expansion    // set for a pack; its mentions are those of the Type or Constraint
	Constraint *Name         // of a TypeParam: a concept, less its first argument
	Type       *TypeID       // of a ValueParam
	Head       *TemplateHead // of a TemplateTemplateParam
	Default    *Arg
}

// Qualifiers is a set of cv-qualifiers.
type Qualifiers uint8

// The qualifiers.
const (
	Const Qualifiers = 1 << iota
	Volatile
	Restrict
)

// SpecifierFlags are the decl-specifiers that are no part of the type.
type SpecifierFlags uint16

// The flags.
const (
	Typedef SpecifierFlags = 1 << iota
	Extern
	Static
	ThreadLocal
	GNUThread // __thread, beside ThreadLocal
	Mutable
	Register
	Inline
	Virtual
	Explicit
	Friend
	Constexpr
	Consteval
	Constinit
)

// Fundamental is a type spelled with keywords.
type Fundamental uint8

// The fundamental types. Integers from SignedChar on are in order of rank, each signed type before its unsigned one.
const (
	Void Fundamental = iota + 1
	Bool
	WChar
	Char8
	Char16
	Char32
	Char
	SignedChar
	UnsignedChar
	Short
	UnsignedShort
	Int
	UnsignedInt
	Long
	UnsignedLong
	LongLong
	UnsignedLongLong
	Int128
	UnsignedInt128
	Float16
	Float
	Double
	LongDouble
	Float128
	NullptrT // never from the parser
	NumFundamentals
)

// TypeKind is the form of a type specifier. Its comment says which fields of Specifiers it uses.
type TypeKind uint8

// The forms of type specifier.
const (
	NoType          TypeKind = iota // a constructor, destructor, conversion function or deduction guide
	FundamentalType                 // Fundamental
	NamedType                       // Name, after "typename" if Typename; a template's name asks for deduction
	ClassType                       // Class: a definition, or an elaborated type specifier
	EnumType                        // Enum, likewise
	AutoType                        // with the concept Name, if any, as for the next
	DecltypeAuto                    //
	DecltypeType                    // decltype ( Expr )
	TypeofType                      // typeof ( Operands[0] )
	TraitType                       // Name ( Operands ), such as __underlying_type
)

// Specifiers is a decl-specifier-seq.
type Specifiers struct {
	At          Index
	Flags       SpecifierFlags
	Qualifiers  Qualifiers
	Kind        TypeKind
	Fundamental Fundamental
	Complex     bool
	Typename    bool
	Name        *Name
	Expr        *Expr
	Operands    []Arg
	Class       *ClassSpecifier
	Enum        *EnumSpecifier
	Explicit    *Expr       // of explicit ( Expr )
	Attributes  []Attribute // those among the specifiers
}

// ClassKey is the keyword of a class.
type ClassKey uint8

// The class keys.
const (
	Struct ClassKey = iota
	Class
	Union
)

// Access is an access specifier, ordered from the most open.
type Access uint8

// The access specifiers.
const (
	DefaultAccess Access = iota // none is written
	Public
	Protected
	Private
)

// ClassSpecifier is a class definition, or an elaborated type specifier if it has no Body.
type ClassSpecifier struct {
	At         Index
	Key        ClassKey
	Final      bool
	Name       *Name       // nil if unnamed
	Attributes []Attribute // before the name, and GNU's after the body
	Bases      []BaseSpecifier
	Body       Index // its {
}

// BaseSpecifier is one entry of a base-clause.
type BaseSpecifier struct {
	Type      *TypeID
	Access    Access
	Virtual   bool
	Expansion *Expansion
}

// EnumSpecifier is a definition, an opaque declaration or an elaborated type specifier.
type EnumSpecifier struct {
	At          Index
	Scoped      bool
	HasBody     bool
	Name        *Name // nil if unnamed
	Base        *TypeID
	Attributes  []Attribute
	Enumerators []Enumerator
}

// Enumerator is one entry of an enumeration.
type Enumerator struct {
	At         Index
	Name       token.Name
	Value      *Expr
	Attributes []Attribute
}

// TypeID is a type-id.
type TypeID struct {
	Specifiers Specifiers
	Parts      []Part
}

// PartKind is the form of one part of a declarator.
type PartKind uint8

// The forms of part.
const (
	PointerPart PartKind = iota
	LValueReferencePart
	RValueReferencePart
	MemberPointerPart // Class :: *
	ArrayPart         // [ Size ], which may be nil
	FunctionTypePart
)

// Part derives one type from another. A declarator's parts are listed in the order in which they apply to the
// specifiers' type, so the last one says what is declared.
type Part struct {
	Kind       PartKind
	Qualifiers Qualifiers
	At         Index
	Class      *Name
	Size       *Expr
	Function   *FunctionPart
	Attributes []Attribute
}

// RefQualifier is that of a member function.
type RefQualifier uint8

// The ref-qualifiers.
const (
	NoRef RefQualifier = iota
	LValueRef
	RValueRef
)

// ExceptionSpec is the form of an exception specification.
type ExceptionSpec uint8

// The forms of exception specification.
const (
	NoExceptionSpec ExceptionSpec = iota
	NoexceptSpec                  // noexcept, or throw()
	NoexceptIf                    // noexcept ( Condition )
	DynamicSpec                   // throw ( Throws )
)

// FunctionPart is parameters-and-qualifiers, with what may trail them.
type FunctionPart struct {
	At         Index
	Params     []*Param // (void) is given as written
	Variadic   bool
	Qualifiers Qualifiers
	Ref        RefQualifier
	Exceptions ExceptionSpec
	SaysThrow  bool // the specification is written with throw
	Condition  *LazyExpr
	Throws     []Arg
	Result     *TypeID // a trailing return type
	Requires   *Expr
}

// Param is a function parameter, or the declaration of a handler.
type Param struct {
	At   Index
	Name token.Name // may be zero
	Type TypeID
	// Pack is set if an ellipsis comes before the name's place. With no name, no auto and no pack among its
	// mentions, that is C's ellipsis written without a comma.
	Pack           *Expansion
	ExplicitObject bool // "this" precedes it
	Default        *LazyExpr
	Attributes     []Attribute
}

// Initializer is "= Expr" if Copy, and otherwise a Braced or Parenthesised Expr. Expr is nil if there is none.
type Initializer struct {
	Expr *Expr
	Copy bool
}

// InitDeclarator declares one entity.
type InitDeclarator struct {
	At         Index // its name, or the place for one
	Name       *Name // nil for an unnamed bit-field and a structured binding
	Bindings   []Index
	Parts      []Part
	Attributes []Attribute
	AsmLabel   *Expr
	Width      *Expr // of a bit-field
	Init       Initializer
	// MemberInit stands in for Init.Expr in a non-static data member, since it sees the complete class.
	MemberInit         *LazyExpr
	Override, Final    bool
	Pure               bool
	Defaulted, Deleted bool
	Body               *FunctionBody
}

// FunctionBody is the definition of a function or lambda.
type FunctionBody struct {
	Initializers Index // the colon of a ctor-initializer: see Parser.MemberInitializers
	Block        *LazyStmt
	Handlers     []*Handler // of a function-try-block
	initializers []MemberInitializer
}

// MemberInitializer is one entry of a ctor-initializer.
type MemberInitializer struct {
	Name      *Name // may be of kind Decltype
	Init      *Expr // Braced or Parenthesised
	Expansion *Expansion
}
