package syntax

import "gob/compiler/token"

// OutlineKind says what an Outline stands for.
type OutlineKind uint8

// The kinds of outline.
const (
	// Declaration is anything that Parser.Declaration parses. Decl says which form.
	Declaration OutlineKind = iota
	// NamespaceBegin is "namespace Path {". Its End is just after the brace, as for the next.
	NamespaceBegin
	// LinkageBegin is `extern "C" {` or `extern "C++" {`.
	LinkageBegin
	// AccessLabel is "Access :".
	AccessLabel
)

// Linkage is a language linkage.
type Linkage uint8

// The language linkages.
const (
	NoLinkageSpec Linkage = iota
	CLinkage
	CXXLinkage
)

// Outline is what can be learnt of a declaration in a namespace or class without parsing its parameters,
// initialisers or bodies: where it ends, and what it declares.
type Outline struct {
	Kind    OutlineKind
	Decl    DeclKind
	Access  Access
	Linkage Linkage // of a LinkageBegin, or written before one declaration
	// Heads counts its template heads. Specialisation says that the last is empty.
	Heads          uint8
	Specialisation bool
	Instantiation  bool
	Flags          SpecifierFlags // Virtual also stands for override and final
	// Defines says that a declarator has a body or an initialiser, or is defaulted.
	Defines bool
	// Anonymous says that it is an unnamed class or union with no declarator.
	Anonymous bool
	// Attributed says that an attribute is named used, constructor, destructor or alias, and so needs it unasked.
	Attributed bool
	At, End    Index
	Declared   []Declared
	Path       []NamespaceName // empty for an unnamed namespace, whose Flags may have Inline
	Attributes []Attribute     // of a namespace
	class      token.Name
	decl       *Decl
}

// NamespaceName is one component of a namespace definition.
type NamespaceName struct {
	At     Index
	Name   token.Name
	Inline bool
}

// Role is what a declaration makes of a name.
type Role uint8

// The roles.
const (
	ObjectRole     Role = iota // a variable, a field (nameless for an unnamed bit-field) or a structured binding
	FunctionRole               // its declarator says so
	TypedefRole                // or alias
	ClassRole                  // defined, or declared alone
	MentionedRole              // a class named by "struct X" in the specifiers, which declares it if nothing else has
	EnumRole                   //
	EnumeratorRole             // of an unscoped enumeration
	UsingRole                  // "using Base::Base" has the constructors' key
	ConceptRole                //
	GuideRole                  // the key is that of the class template
	NamespaceRole              // an alias
)

// Declared is one name that a declaration declares.
type Declared struct {
	Key       token.Name
	At        Index
	Role      Role
	HasArgs   bool // it is a template-id
	Qualified bool
	// Owner is the last identifier of the qualifier, or zero if that is :: or a decltype.
	Owner token.Name
}
