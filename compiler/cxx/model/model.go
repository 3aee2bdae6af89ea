// Package model is the meaning of one C++ translation unit: its types, its entities, and
// the checked trees of its functions and initialisers.
//
// Types, template arguments and dependent expressions are interned in a Table, so equal
// ones are the same pointer, and a typedef is just the type that it names. Everything here
// belongs to one unit and one goroutine, and is made in an order that depends on nothing
// but the unit's tokens.
//
// Entities are lazy. A class has no members, a function no body and a variable no
// initialiser until someone asks the Analyser. Checked trees are never dependent: a
// template is analysed afresh from its syntax for each set of arguments. Dependent types
// and Terms exist only as patterns, to deduce from, compare and mangle.
package model

import (
	"gob/compiler/cxx/journal"
	"gob/compiler/cxx/syntax"
	"gob/compiler/source"
	"gob/compiler/target"
	"gob/compiler/token"
)

// Unit is an analysed translation unit.
type Unit struct {
	Types    *Table
	Names    *token.Table
	Keys     *syntax.Keys
	Tokens   []token.Token
	Target   *target.Target
	Dialect  token.Dialect
	Analyser Analyser
	Global   *Namespace
	// Roots are the functions, variables and classes that the object file defines whether or not anything uses
	// them, in order. A class stands for its virtual table, and is listed if it is explicitly instantiated.
	Roots []Entity
	// Variables lists the non-local variables whose definitions have been analysed, in order of initialisation.
	// It grows as templates are instantiated. One that is not a root is needed only if it is used or its
	// initialisation or destruction does something.
	Variables []*Variable
	Asm       []FileAsm
}

// FileAsm is an asm declaration at namespace scope.
type FileAsm struct {
	Text string
	At   syntax.Index
}

// Pos returns the position of a token. In a revised unit, one that has been edited away has none.
func (u *Unit) Pos(at syntax.Index) source.Pos {
	if syntax.IsStale(u.Tokens[at]) {
		panic(journal.Divergence{})
	}
	return u.Tokens[at].Pos
}

// Analyser does the work that was put off. It reports errors by itself, and may be called at any time.
type Analyser interface {
	// Complete instantiates or analyses a class, and reports whether it has a definition.
	Complete(*Class) bool
	// Define gives a function its Params and Body, and reports whether this unit has a valid definition. It does so
	// even for an ExternInstantiation, whose code must nevertheless be left to another unit unless it is Inline.
	Define(*Function) bool
	// Initialize gives a variable its Init and Constant, and reports whether this unit has its definition.
	Initialize(*Variable) bool
	// InstantiateNeeded defines what the calls above have odr-used and may have an effect though no code reaches it.
	InstantiateNeeded()
	// CannotThrow reports whether a function has a non-throwing exception specification.
	CannotThrow(*Function) bool
	// Destructor returns that of a complete class, or nil if it is trivial.
	Destructor(*Class) *Function
	// DeletingCall returns the call of operator delete that ends a virtual destructor's deleting variant. It uses
	// This.
	DeletingCall(destructor *Function) *Expr
	// IsTrivialForCalls reports whether a class may travel in registers (Itanium C++ ABI 3.1.2.3).
	IsTrivialForCalls(*Class) bool
	// IsLayoutPOD reports whether a class's tail padding is its own (Itanium C++ ABI 1.1).
	IsLayoutPOD(*Class) bool
	// Conclude reports what is wrong with the parts of the unit that nothing has needed. Nothing may be asked after
	// it.
	Conclude()
}
