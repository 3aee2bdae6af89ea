package model

import (
	"gob/compiler/constant"
	"gob/compiler/cxx/syntax"
	"gob/compiler/instrument/sanitize"
	"gob/compiler/sema/attribute"
	"gob/compiler/token"
)

// Entity is anything that a name can stand for.
type Entity interface {
	Declared() *Declaration
}

// Declaration is what all entities have.
type Declaration struct {
	Name   token.Name   // its lookup key; zero if it has none
	At     syntax.Index // its definition if that has been seen, and otherwise its first declaration
	Access syntax.Access
	// Parent is the namespace, class, enumeration or function that it is a member of. A friend's is a namespace.
	Parent Entity
	// Discriminator tells apart, from 0, a function's local entities of one name, the unnamed types of one parent,
	// and its closures of one signature.
	Discriminator int32
	Attributes    *Attributes // nil for most: use Attrs
}

// Declared returns d.
func (d *Declaration) Declared() *Declaration { return d }

var noAttributes Attributes

// Attrs returns the attributes, for reading.
func (d *Declaration) Attrs() *Attributes {
	if d.Attributes == nil {
		return &noAttributes
	}
	return d.Attributes
}

// Owner returns the class that it is a member of, or nil.
func (d *Declaration) Owner() *Class {
	owner, _ := d.Parent.(*Class)
	return owner
}

// AttributeFlags are the attributes that take no argument.
type AttributeFlags uint32

// The flags, each for the attribute of that name.
const (
	NoReturn AttributeFlags = 1 << iota
	NoThrow
	AlwaysInline
	NoInline
	GNUInline
	Weak
	Used
	Retain
	Unused
	Cold
	Hot
	ConstFunction
	PureFunction
	Malloc
	ReturnsTwice
	Naked
	Flatten
	NoStackProtector
	Packed
	NoUniqueAddress
	NoDiscard
	Deprecated
	MayAlias
	Unavailable
	RunsAtStart // constructor
	RunsAtExit  // destructor
	DLLExport
	SelectAny
	MicrosoftStruct // ms_struct
	GCCStruct
	ReturnsNonnull
	Uncounted // no_profile_instrument_function
)

// Visibility is an ELF symbol's visibility, as an attribute or pragma gives it.
type Visibility uint8

// The visibilities.
const (
	InheritedVisibility Visibility = iota // that of the parent, and in the end -fvisibility's
	DefaultVisibility
	ProtectedVisibility
	HiddenVisibility
	InternalVisibility
)

// Attributes are the rarer properties of an entity.
type Attributes struct {
	Flags      AttributeFlags
	Visibility Visibility
	Priority   uint16 // of init_priority, constructor or destructor; zero if none is given
	Align      int64
	ABITags    []string
	Label      string // an asm label
	Alias      string
	Section    string
	Target     string
	Optimize   string // its options, with commas between them
	TLSModel   string
	Message    string // of deprecated
	Cleanup    *Function
	Format     attribute.Format
	Unchecked  sanitize.Checks
	Nonnull    uint32 // a bit for each parameter, of which this is the first
}

// Has reports whether any of flags is set.
func (a *Attributes) Has(flags AttributeFlags) bool { return a.Flags&flags != 0 }

// Specialisation says how a function, variable or class came from a template.
type Specialisation uint8

// The ways. All but the first and last are instantiated from a template, or from a member of one.
const (
	NotInstantiated       Specialisation = iota
	ImplicitInstantiation                // defined by each unit that needs it
	ExternInstantiation                  // defined by some other unit
	ExplicitInstantiation                // defined here
	ExplicitSpecialisation
)

// Instantiated reports whether the definition comes from a template.
func (s Specialisation) Instantiated() bool {
	return s != NotInstantiated && s != ExplicitSpecialisation
}

// Instance is what specialisations have. Template and Args are nil for a member that is not itself a template.
type Instance struct {
	Specialisation Specialisation
	Template       *Template // the primary one
	Args           *ArgList
}

// Namespace is a namespace. The global one has no Parent, and an unnamed one no Name.
type Namespace struct {
	Declaration
	Inline bool
	NamespaceState
}

// Typedef is a typedef or an alias.
type Typedef struct {
	Declaration
	Type *Type
}

// Enum is an enumeration.
type Enum struct {
	Declaration
	LinkageName token.Name // the typedef that names it, if it has no Name
	Type        *Type
	Underlying  *Type
	Promoted    *Type // nil if it is scoped
	Scoped      bool
	Fixed       bool // its underlying type is
	Defined     bool
	Enumerators []*Enumerator
	Scope       *Scope
}

// Enumerator is a member of an enumeration.
type Enumerator struct {
	Declaration
	Type  *Type // its enumeration, once that is complete
	Value constant.Bits
}

// Storage is a storage duration.
type Storage uint8

// The storage durations.
const (
	Automatic Storage = iota
	StaticStorage
	ThreadStorage
)

// Variable is a variable, a parameter, a static data member, or a hidden object such as a range-for's range, a
// template parameter object or the object behind a structured binding.
type Variable struct {
	Declaration
	Instance
	Type      *Type
	Storage   Storage
	IsParam   bool
	Inline    bool
	Constexpr bool
	Constinit bool
	Static    bool // it has internal linkage by its own declaration, being static or const
	CLinkage  bool
	GNUThread bool // __thread, which needs no initialising wrapper
	// Defined says that its definition has been analysed. Init is then its initialiser: a glvalue for a reference.
	Defined bool
	Init    *Expr
	// Constant is its value if it is constant-initialised. Only then may it be missing its definition and have an
	// Init, as a static member does that is initialised in its class.
	Constant *Value
	// Usable says that it is usable in constant expressions ([expr.const]).
	Usable bool
	// Length is the number of elements of a variable-length array, as a size_t.
	Length *Expr
	// Bindings are the names of the structured binding whose object it is.
	Bindings []token.Name
	// ParamObject is the argument whose template parameter object it is.
	ParamObject *Arg
	// ExtendedBy is the variable that extends its life, if it is a temporary. Discriminator numbers those of one
	// variable, in the order in which their expressions begin.
	ExtendedBy *Variable
	// Slot is for the passes after analysis: it numbers the automatic variables of a function, from 0.
	Slot int32
	VariableState
}

// Binding is a structured binding. It stands for an element or a member of Object, or for a hidden reference.
type Binding struct {
	Declaration
	Object *Variable
	Type   *Type // as decltype gives it
	Expr   *Expr
}

// FunctionKind says what is special about a function.
type FunctionKind uint8

// The kinds of function.
const (
	OrdinaryFunction FunctionKind = iota
	OperatorFunction              // see Function.Op
	ConversionFunction
	LiteralOperator // its Name is `operator""` and the suffix
	Constructor
	Destructor
	DeductionGuide
)

// FunctionFlags are the properties of a function.
type FunctionFlags uint32

// The flags.
const (
	Method   FunctionFlags = 1 << iota // it has an implicit object parameter
	Inline                             // by any means
	Static                             // at namespace scope
	CLinkage                           //
	Constexpr
	Consteval
	Explicit
	Virtual
	Pure
	Final
	Deleted
	Defaulted // on its first declaration, or implicitly
	Implicit  // declared by the compiler
	Trivial   // calls of it never reach a checked tree
	Main
	InlineInClass // inline by the end of its class, and so not a key function
	ExplicitObject
)

// Function is a function.
type Function struct {
	Declaration
	Instance
	Kind  FunctionKind
	Op    syntax.OperatorKind
	Flags FunctionFlags
	// Type never has Noexcept: ask Analyser.CannotThrow. Its result is deduced before any tree mentions it.
	Type *Type
	// DeclaredResult is the result type as written, if that has a placeholder.
	DeclaredResult *Type
	// Overrides are the virtual functions that it overrides: on each path through the bases, the nearest.
	Overrides []*Function
	// Inherited is the base's constructor that this one inherits.
	Inherited *Function

	// These are set by Analyser.Define.

	Params []*Variable
	// Inits are a constructor's, in order, for virtual bases, other bases and members. Any left out does nothing.
	// A destructor's Body does not destroy members and bases.
	Inits []MemberInit
	Body  *Stmt
	// Handlers are those of a constructor's or destructor's function-try-block, which rethrow at their end.
	// Another function's is a Try in its Body.
	Handlers []Handler
	// Throws lists a dynamic exception specification. It is nil if there is none, as from C++17 on.
	Throws []*Type
	// ResultVariable is the local that every return statement returns, which must be built in the result's place.
	ResultVariable *Variable
	Coroutine      *CoroutineParts // nil if it is none
	Slots          int32
	End            syntax.Index
	FunctionState
}

// Is reports whether f has any of flags.
func (f *Function) Is(flags FunctionFlags) bool { return f.Flags&flags != 0 }

// Signature returns that of f's type.
func (f *Function) Signature() *Signature { return f.Type.Signature }

// MemberInit initialises a base, a member, or with neither the whole object by delegating. Each is a full-expression.
type MemberInit struct {
	Base *Base // one of the class's Bases or VirtualBases
	// Field is the member, after the anonymous unions and structs that lead to it.
	Field []*Field
	Init  *Expr
}

// Class is a class or union.
type Class struct {
	Declaration
	Instance
	LinkageName token.Name // the typedef that names it, if it has no Name
	Type        *Type
	Key         syntax.ClassKey
	Dependent   bool
	Final       bool
	Anonymous   bool // its members are its parent's
	// WrittenArgs is how many of Args a message shows, if the rest are the defaults; zero means all.
	WrittenArgs int
	// Closure is set for the type of a lambda.
	Closure *Closure

	// These are set by Analyser.Complete.

	Complete    bool
	Polymorphic bool
	Bases       []*Base
	// VirtualBases are the direct and indirect ones, in order of initialisation.
	VirtualBases []*Base
	Fields       []*Field
	// Virtuals are those that it declares, in order, with an implicit destructor last.
	Virtuals []*Function
	// MaxAlign is what #pragma pack allows its members, or zero.
	MaxAlign  int64
	debugName string
	ClassState
}

// IsUnion reports whether c is a union.
func (c *Class) IsUnion() bool { return c.Key == syntax.Union }

// IsDynamic reports whether c needs a virtual table.
func (c *Class) IsDynamic() bool { return c.Polymorphic || len(c.VirtualBases) > 0 }

// Closure describes the type of a lambda. Its captures are ordinary fields.
type Closure struct {
	// Signature is the call operator's type, which is dependent if the lambda is generic.
	Signature *Type
	// Context is the non-local variable or the field that it is in the initialiser of, or nil.
	Context Entity
	ClosureState
}

// Base is a base class of another.
type Base struct {
	Class   *Class
	Derived *Class
	Virtual bool
	Access  syntax.Access
	Index   int32 // in Derived.Bases, or -1 for an indirect virtual base
}

// Field is a non-static data member, an unnamed bit-field, or the object of an anonymous union or struct.
type Field struct {
	Declaration
	Type     *Type
	Index    int32 // in its class's Fields
	Mutable  bool
	BitField bool
	Width    int64
	FieldState
}

// TemplateKind says what a template makes.
type TemplateKind uint8

// The kinds of template.
const (
	ClassTemplate TemplateKind = iota + 1
	AliasTemplate
	FunctionTemplate
	VariableTemplate
	ConceptTemplate
	ParamTemplate  // the template template parameter Param
	MemberTemplate // Qualifier :: template Name, where Qualifier is dependent
)

// Template is a primary template.
type Template struct {
	Declaration
	Kind      TemplateKind
	Param     Placeholder
	Qualifier *Type
	// ParamNames are those of its parameters, with zero for one that has none.
	ParamNames []token.Name
	// InDependentScope says that it is a member of a class whose own arguments are unknown.
	InDependentScope bool
	// Generic is a function template's declaration with its parameters as placeholders.
	Generic *Function
	TemplateState
}
