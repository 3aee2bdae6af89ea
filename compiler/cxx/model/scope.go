package model

import (
	"gob/compiler/cxx/syntax"
	"gob/compiler/token"
)

// ScopeKind is the form of a scope. Its comment says which fields of Scope hold its names.
type ScopeKind uint8

// The forms of scope.
const (
	NamespaceScope ScopeKind = iota // Namespace
	ClassScope                      // Class
	TemplateScope                   // Params, bound to Args
	PrototypeScope                  // Prototype
	BlockScope                      // Locals; also an enumeration
	ExpansionScope                  // Locals: the packs of an expansion, each bound to one element
)

// Scope is the environment that syntax is analysed in. Instantiating a template is analysing its syntax in a
// scope that binds its parameters.
type Scope struct {
	Kind ScopeKind
	Inherited
	Parent     *Scope
	Class      *Class
	Params     []*syntax.TemplateParam
	Args       []*Arg // may be shorter than Params, while they are being found
	Prototype  *Prototype
	Locals     []Meaning
	Index      map[token.Name][]Meaning // Locals by name, once there are many
	Directives []Directive
	// Entity is what the scope belongs to, which has its own access rights and numbers its lambdas.
	Entity Entity
}

// Inherited is what a scope takes from its parent.
type Inherited struct {
	Dependent     bool  // some template parameter is bound to a placeholder
	Templated     bool  // it is inside an instantiation
	CompleteClass bool  // it sees all the members of the enclosing classes ([class.mem])
	Trusted       bool  // access is not checked
	Immediate     bool  // it is in the first branch of "if consteval"
	Depth         uint8 // for the placeholders of a template declared here
	Namespace     *Namespace
	This          *Type // what this points to, if there is one
	Body          *Body
}

// Meaning is what a name means in one scope, from a place on.
type Meaning struct {
	Entity Entity
	Name   token.Name
	At     syntax.Index
	Access syntax.Access
}

// Entry is all that one name means in one namespace or class.
type Entry struct {
	Members []Meaning
	// Applied counts the definitions outside the class that have been tried against it.
	Applied int32
	// The rest are for namespaces.
	Eager     bool // a new declaration is analysed at once
	Pending   []PendingName
	Namespace *Namespace
	Next      *Entry // the same name in another namespace
}

// PendingName is the place of a name in a declaration that has only been outlined.
type PendingName struct {
	*Pending
	At syntax.Index
}

// Pending is a declaration in a namespace that has only been outlined.
type Pending struct {
	Outline *syntax.Outline
	Scope   *Scope
	Linkage syntax.Linkage
	Started bool
}

// Directive is a using-directive.
type Directive struct {
	Namespace *Namespace
	At        syntax.Index
}

// Prototype holds the parameters of a function declarator.
type Prototype struct {
	Syntax   *syntax.FunctionPart
	Params   []Parameter
	Variadic bool
	Visible  int      // how many of the written parameters are in scope
	Entities []Entity // by written parameter, made when first looked up
}

// Parameter is one parameter, after packs are expanded.
type Parameter struct {
	Type    *Type // adjusted, but with its qualifiers
	Written int
}

// Body is the state of a function while its statements are analysed.
type Body struct {
	Function *Function
	Labels   map[token.Name]*Label
	// HiddenLabels are those that the __label__ declarations in force have displaced.
	HiddenLabels []*Label
	Jumps        []Jump
	Returns      []Returned
	Barrier      *Barrier
	Enclosing
	InFunctionHandler bool // the handlers of a function-try-block have been reached
	// Uncaptured are uses of an enclosing function's constants, which a lambda captures only if they are not folded.
	Uncaptured []*Expr
	Names      map[token.Name]int32 // for discriminators
	Outermost  *Scope
	FuncNames  [2]*Expr

	// Scrutinised says that it is the user's own, so the rest is kept for warnings.
	Scrutinised bool
	Announced   bool // [[fallthrough]] has come since the last case
	Locals      []*Variable
	Unmarked    []*Label // those that have no attribute
}

// Enclosing describes the statements around the one that is being analysed.
type Enclosing struct {
	Switch    *SwitchState
	Loops     int
	Breaks    int // loops and switches
	Handlers  int
	Discarded int // by if constexpr
}

// Jump is a goto statement, or with Indirect the taking of a label's address.
type Jump struct {
	Indirect bool
	At       syntax.Index
	Label    *Label
	Barrier  *Barrier
}

// Returned is a return statement, with the local variable that it returns if it does.
type Returned struct {
	Stmt     *Stmt
	Variable *Variable
}

// SwitchState is that of the innermost switch statement.
type SwitchState struct {
	Type    *Type
	Cases   []*Label
	Barrier *Barrier
}
