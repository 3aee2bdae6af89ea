package model

import (
	"gob/compiler/cxx/syntax"
	"gob/compiler/token"
)

// ArgKind is the form of a template argument. Its comment says which fields of Arg it uses.
type ArgKind uint8

// The forms of argument.
const (
	TypeArg      ArgKind = iota + 1 // Type
	ValueArg                        // Value, of the parameter's Type, which may be a reference
	TemplateArg                     // Template
	PackArg                         // Pack: all the arguments of one parameter pack
	TermArg                         // Term: a dependent expression
	ExpansionArg                    // Pattern ...
)

// Arg is an interned template argument.
type Arg struct {
	Kind      ArgKind
	Dependent bool
	ID        uint32
	Type      *Type
	Value     *Value
	Template  *Template
	Pack      *ArgList
	Term      *Term
	Pattern   *Arg
}

// ArgList is an interned list. That of a specialisation has one Arg for each parameter, unless it holds an
// ExpansionArg that may stand for several.
type ArgList struct {
	List      []*Arg
	Dependent bool
	ID        uint32
	next      *ArgList
	pack      *Arg
}

// TermKind is the form of a Term. Its comment says which fields it uses.
type TermKind uint8

// The forms of term.
const (
	// ParamTerm is the non-type template parameter Param.
	ParamTerm TermKind = iota + 1
	// FunctionParamTerm is parameter Param.Index, counted as written, of the function whose signature this is in.
	FunctionParamTerm
	// NameTerm is Owner :: Name < Args >. Owner and Args may be nil. For an operator function, Op is set too.
	// If lookup found a namespace's variable, variable template or concept, Entity is that.
	NameTerm
	// SyntaxTerm is an expression of the form Form, with Op. Operands has the syntax's Type if any, then X, Y and Z
	// where present, then List and Args. The member of a Member is a last operand, a NameTerm; a TraitExpr has
	// its Name; a Fold has Right set if it associates to the right; and a Paren is left out.
	// A Call of a type's name is a Construct of a Parenthesised.
	SyntaxTerm
	// OpaqueTerm is a lambda, a requires-expression or a statement expression, identified by its tokens' hash in
	// Hash, with the template arguments that it mentions in Operands.
	OpaqueTerm
)

// Term is an interned dependent expression: enough to tell whether two are equivalent ([temp.over.link]), and to
// mangle one. Parts of it that are constants are ValueArgs.
type Term struct {
	Kind      TermKind
	Form      syntax.ExprKind
	Op        syntax.OperatorKind
	Global    bool
	Right     bool
	Dependent bool // false only in a part of a larger term
	Param     Placeholder
	Name      token.Name
	Hash      uint64
	Owner     *Type
	Entity    Entity
	Args      *ArgList
	Operands  *ArgList
}
