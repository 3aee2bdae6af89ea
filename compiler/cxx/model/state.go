package model

import (
	"gob/compiler/cxx/syntax"
	"gob/compiler/token"
)

// This file holds what only the analyser needs of each entity: where its syntax is, and how far it has got.

// Progress is how far a piece of lazy work has got.
type Progress uint8

// The steps.
const (
	NotStarted Progress = iota
	Underway
	Finished
	Failed
)

// Request says what asked for an instantiation, and what asked for that.
type Request struct {
	Entity Entity
	At     syntax.Index
	Depth  int32
	Parent *Request
}

// NamespaceState is the analyser's part of a Namespace.
type NamespaceState struct {
	Scope     *Scope
	Enclosing *Namespace
	Nominated bool // some using-directive names it
	Unnamed   *Namespace
	Mark      uint32
}

// Pattern is one declaration of a template or of a partial specialisation.
type Pattern struct {
	Params   []*syntax.TemplateParam // with those that auto parameters invent
	Requires *syntax.Expr
	Scope    *Scope // what encloses it
	// Lead is where the names before a qualified declarator-id are looked up. It is nil if there is none.
	Lead       *Scope
	Decl       *syntax.Decl
	Declarator *syntax.InitDeclarator
	Template   *Template
	Args       *ArgList // of a partial specialisation
	Generic    *Scope   // its parameters bound to placeholders
	// These are found when first wanted.
	ParamTypes []*Type     // of its non-type parameters, generically
	Key        *ArgList    // its constraints, to compare with another declaration's
	Normal     *Constraint // and to order by
	Checked    Progress
	Plain      bool // substituting into Args cannot fail
	// Also is the class template whose parameters come first in an implicit deduction guide.
	Also *Pattern
	// Bind and Build stand in for the syntax in an implicit deduction guide.
	Bind  func(args []*Arg) *Scope
	Build func(*Scope) *Function
}

// Constraint is in normal form ([temp.constr.normal]): Left Op Right, or an Atom with the arguments that it names.
type Constraint struct {
	Op          syntax.OperatorKind
	Left, Right *Constraint
	Atom        *syntax.Expr
	Mapping     *ArgList
}

// TemplateDefault is a default template argument, with the declaration that gave it.
type TemplateDefault struct {
	Arg     *syntax.Arg
	Pattern *Pattern
}

// TemplateState is the analyser's part of a Template.
type TemplateState struct {
	Pattern    *Pattern
	Definition *Pattern
	Defaults   []TemplateDefault
	Partials   []*Pattern
	Instances  HashTable[uint32, Entity] // by the IDs of their arguments
	// Guides are a class template's deduction guides, and ImplicitGuides those made from its constructors.
	Guides, ImplicitGuides []Meaning
	Entry                  *Entry // where it is declared, if that is a namespace
	Mark                   uint32
	// Specialised says that it is a member of one class, which has been given a definition of its own.
	Specialised bool
	// These describe an implicit deduction guide: how many parameters are its class's, and what it was made from.
	ClassParams             int
	CopyGuide, FromTemplate bool
	// Preset has the arguments of a deduction guide that an alias template has fixed, and nil for the rest.
	Preset []*Arg
}

// Definition is the syntax of a function's or variable's definition.
type Definition struct {
	Decl       *syntax.Decl
	Declarator *syntax.InitDeclarator
	Scope      *Scope
}

// DefaultArgument is that of one parameter.
type DefaultArgument struct {
	Syntax *syntax.LazyExpr
	Scope  *Scope
}

// SpecialKind says which special member a function is.
type SpecialKind uint8

// The special members.
const (
	NotSpecial SpecialKind = iota
	DefaultConstructor
	CopyConstructor
	MoveConstructor
	CopyAssignment
	MoveAssignment
	SpecialDestructor
	NumSpecialKinds
)

// FunctionState is the analyser's part of a Function.
type FunctionState struct {
	Prototype  *Scope // nil if it has no declarator of its own
	Definition Definition
	Defaults   []DefaultArgument // by parameter; nil if there are none
	Required   int32             // parameters with no default
	Special    SpecialKind
	// DefaultedLater says that it is defaulted, but not on its first declaration.
	DefaultedLater bool
	// Hidden says that only a friend declaration or one in a block has declared it.
	Hidden          bool
	WrittenOverride bool
	Settled         bool
	Queued          bool
	Followed        bool
	NoThrow         bool
	Exceptions      Progress
	Defining        Progress
	Examining       Progress // whether a defaulted function is deleted or trivial
	Constraints     Progress
	Mark            uint32
	Request         *Request
	Entry           *Entry
	// Synthesize writes the body of a function that has no syntax.
	Synthesize func(*Scope)
}

// VariableState is the analyser's part of a Variable.
type VariableState struct {
	Definition   Definition
	InClass      Definition // the declaration that has its initialiser, if that is no definition
	Initializing Progress
	Open         bool // it stands for a pack whose length is unknown
	Written      uint16
	Queued       bool
	Followed     bool
	IsHandler    bool
	Capture      bool // an init-capture
	Request      *Request
	Entry        *Entry
}

// FieldState is the analyser's part of a Field.
type FieldState struct {
	Declarator   *syntax.InitDeclarator // set if it has a default member initialiser
	Default      *Expr
	Initializing Progress
}

// IndirectField is a member of an anonymous union or struct, as seen from outside it.
type IndirectField struct {
	Declaration
	Object *Variable // for a union in a namespace or block
	Path   []*Field
}

// Pack is a function parameter pack, or a pack of init-captures.
type Pack struct {
	Declaration
	Elements []*Variable
}

var nameless Declaration

// Declared lets an argument be what a template parameter's name stands for.
func (*Arg) Declared() *Declaration { return &nameless }

// Stage is how much is known of a class.
type Stage uint8

// The stages.
const (
	Unopened   Stage = iota
	Opening          // its bases are being found
	Opened           // its members can be looked up
	Completing       // its fields are being found
	Completed
	Broken
)

// Dependence says whether a base was written in terms of template parameters ([temp.dep.type]).
type Dependence uint8

// The answers.
const (
	Independent Dependence = iota
	PerhapsDependent
	SurelyDependent
)

// ClassBody is the outline of a class definition, shared by all that is instantiated from it.
type ClassBody struct {
	Members []BodyMember
	Slots   HashTable[token.Name, int32] // indexes Declaring, and each class's Entries
	// Declaring lists the members that declare each name, and where.
	Declaring [][]Declaring
	Friends   []int32
	Next      syntax.Index // the first token that has not been outlined
	Access    syntax.Access
	Early     []int32      // members whose names an outline cannot tell
	Effective []int32      // members that may have an effect though nothing looks them up
	Statics   []token.Name // of the static members that are no constants
	// DeclaresSpecial says that it declares a constructor, a destructor or an operator=.
	DeclaresSpecial bool
}

// BodyMember is one member declaration.
type BodyMember struct {
	Outline *syntax.Outline
	Access  syntax.Access
}

// Declaring is the place of a name in a member declaration.
type Declaring struct {
	Member int32
	At     syntax.Index
}

// ClassState is the analyser's part of a Class.
type ClassState struct {
	Stage     Stage
	System    bool
	Phantom   bool // it is only a scope, for a class template's constructors to be read in
	Implicits bool // its implicit members have been declared
	Abstract  bool
	// Visible limits lookup while its members are being declared in order.
	Visible     syntax.Index
	Syntax      *syntax.ClassSpecifier
	Outer       *Scope // what encloses its definition
	Scope       *Scope
	Body        *ClassBody
	Entries     []Entry
	Started     []bool // by member
	Dependences []Dependence
	PatternArgs []*Arg // for the parameters of the template or partial specialisation that it comes from
	Pattern     *Pattern
	Friends     []Entity
	Inherits    []*Class // the bases whose constructors it inherits
	Inheriting  map[*Function]*Function
	Conversions []Conversion
	Associated  *Associated
	Entry       *Entry
	Request     *Request
	Destructor  *Function
	Mark        uint32
	Facts       ClassFacts
}

// ClassFacts caches properties of a complete class. A bit of Values counts if that of Known is set.
type ClassFacts struct{ Known, Values uint16 }

// Conversion is a conversion function or template that a class has or inherits.
type Conversion struct {
	Meaning
	From *Class
}

// Associated is what argument-dependent lookup searches for a class ([basic.lookup.argdep]).
type Associated struct {
	Namespaces []*Namespace
	Classes    []*Class // those that have friends
}

// Capture is what a closure holds: a variable, a structured binding, or with no Entity this.
type Capture struct {
	Entity Entity
	Field  *Field
	Init   *Expr
}

// ClosureState is the analyser's part of a Closure.
type ClosureState struct {
	Syntax   *syntax.Lambda
	Outer    *Scope
	Captures []Capture
	Call     Entity // its operator(), a function or a template
	Sealed   bool   // it can capture no more
}

// LabelState is the analyser's part of a Label.
type LabelState struct {
	Placed  bool
	Barrier *Barrier
}

// Barrier is a link in the chain of the initialisations and try blocks that a jump may not enter ([stmt.dcl]).
type Barrier struct {
	At     syntax.Index
	What   string
	Parent *Barrier
}

// WrittenArg is a template argument that has not met its parameter. It is an Arg, or else an Expr.
type WrittenArg struct {
	Arg      *Arg
	Expr     *Expr
	Injected *Template // set if the type is an injected-class-name, which can also name its template
	At       syntax.Index
}

// OverloadSet is what a name of functions was found to mean.
type OverloadSet struct {
	Name    token.Name
	Members []Meaning
	// Naming is the class that they were looked for in, and Found the one that has them.
	Naming, Found *Class
	Args          []WrittenArg
	HasArgs       bool
	Address       bool // & precedes it
	Implicit      bool // its object is an implicit *this
}
