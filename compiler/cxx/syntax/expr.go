package syntax

import "gob/compiler/token"

// ExprKind is the form of an expression. Its comment says which fields of Expr it uses.
type ExprKind uint8

// The forms of expression.
const (
	NumberLiteral   ExprKind = iota + 1 // the token at At, with any ud-suffix, as for the next
	CharLiteral                         //
	StringLiteral                       // the tokens from At up to End
	True                                //
	False                               //
	Nullptr                             //
	GNUNull                             // __null
	This                                //
	ID                                  // Name
	Paren                               // ( X )
	Braced                              // { List }: not an expression, but stands where one may
	Parenthesised                       // ( List ), only as an initialiser
	Designated                          // .Name = X, or [Y] = X; only in a Braced
	PackExpansion                       // X ... with Expansion; only in a List
	Prefix                              // Op X, including co_await, __real__ and __imag__
	Postfix                             // X Op
	Binary                              // X Op Y, including assignment (Y may be Braced), comma, .* and ->*
	Conditional                         // X ? Y : Z, where GNU lets Y be nil
	Call                                // X ( List ); a functional cast if X is an ID that names a type
	Construct                           // Type X, where X is Braced or Parenthesised
	Subscript                           // X [ List ]
	Member                              // X . Name, or X -> Name if Op is OpArrow
	Cast                                // ( Type ) X; a compound literal if X is Braced
	StaticCast                          // static_cast < Type > ( X ), as for the next three
	DynamicCast                         //
	ReinterpretCast                     //
	ConstCast                           //
	Sizeof                              // of Type or X, as for the next two
	Alignof                             //
	Typeid                              //
	SizeofPack                          // sizeof ... ( Name )
	Noexcept                            // noexcept ( X )
	New                                 // [::] new ( List ) Type X; X is nil, Braced or Parenthesised
	Delete                              // [::] delete X, where Op is OpDelete or OpDeleteArray
	Throw                               // throw X, which may be nil
	Yield                               // co_yield X
	Fold                                // ( X Op ... Op Y ) with Expansion; either may be nil, and see RightFold
	LambdaExpr                          // Lambda
	RequiresExpr                        // Requires
	TraitExpr                           // Name ( Args ), where Name is a builtin whose operands may be types
	Offsetof                            // __builtin_offsetof ( Type , X ): X is an ID under Members and Subscripts
	StatementExpr                       // ( Body )
	LabelAddress                        // && Name
)

// Expr is an expression.
type Expr struct {
	Kind ExprKind
	Op   OperatorKind
	// Global says that :: precedes new or delete.
	Global bool
	// A fold with both operands cannot tell which holds the packs: Expansion has X's mentions, and RightFold Y's.
	RightFold *Expansion
	At        Index // its operator, or else its first token
	End       Index
	X, Y, Z   *Expr
	Name      *Name
	Type      *TypeID
	List      []*Expr
	Args      []Arg
	Expansion *Expansion
	Lambda    *Lambda
	Requires  *Requires
	Body      *LazyStmt
}

// LazyExpr is an expression or braced list that Parser.Expression parses when it is wanted.
type LazyExpr struct {
	At, End Index
	expr    *Expr
}

// CaptureDefault is how a lambda captures what it does not list.
type CaptureDefault uint8

// The capture defaults.
const (
	CaptureNothing CaptureDefault = iota
	CaptureByCopy
	CaptureByReference
)

// Lambda is a lambda-expression ([expr.prim.lambda]).
type Lambda struct {
	At       Index
	Default  CaptureDefault
	Captures []Capture
	Head     *TemplateHead // nil if none is written
	// Function is never nil. Its Requires is the trailing requires-clause.
	Function   *FunctionPart
	Flags      SpecifierFlags // Mutable, Constexpr, Consteval, Static
	Attributes []Attribute
	Body       *FunctionBody
}

// Capture is one entry of a lambda's introducer.
type Capture struct {
	At          Index
	Name        token.Name // zero for this and *this
	ByReference bool       // true for this, and false for *this
	Init        Initializer
	Expansion   *Expansion // of "x..." or "...x = init"
}

// Requires is a requires-expression ([expr.prim.req]).
type Requires struct {
	Params       []*Param
	Requirements []Requirement
}

// RequirementKind is the form of a requirement.
type RequirementKind uint8

// The forms of requirement.
const (
	SimpleRequirement   RequirementKind = iota // Expr ;
	TypeRequirement                            // typename Name ;
	CompoundRequirement                        // { Expr } noexcept -> Name ; where the concept Name may be nil
	NestedRequirement                          // requires Expr ;
)

// Requirement is one entry of a requires-expression.
type Requirement struct {
	Kind     RequirementKind
	Noexcept bool
	At       Index
	Expr     *Expr
	Name     *Name
}
