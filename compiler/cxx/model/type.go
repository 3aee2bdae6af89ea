package model

import (
	"gob/compiler/cxx/syntax"
	"gob/compiler/token"
)

// TypeKind is the form of a type. Its comment says which fields of Type it uses.
type TypeKind uint8

// The forms of type.
const (
	FundamentalType   TypeKind = iota + 1 // Fundamental
	EnumType                              // Enum
	PointerType                           // to Elem
	MemberPointerType                     // to an Elem in Owner
	ComplexType                           // of Elem
	VectorType                            // Length of Elem
	ClassType                             // Class, which is dependent if its template arguments are
	ArrayType                             // Length of Elem, or Bound if that is dependent; its qualifiers are Elem's
	FunctionType                          // Signature
	LValueReference                       // to Elem
	RValueReference                       // to Elem

	// The rest are dependent, or stand for a type that is yet to be deduced.

	ParamType         // the template parameter Param
	ParamInstanceType // Template < Args >, where Template is a template template parameter or a dependent member
	MemberType        // typename Owner :: Name, with < Args > unless Args is nil
	DecltypeType      // decltype ( Term )
	TraitType         // Name ( Args ), such as __underlying_type
	ExpansionType     // Elem ... , only among a Signature's Params
	AutoType          // auto
	DecltypeAutoType  // decltype ( auto )
	DeducedClassType  // Template, with its arguments yet to be deduced
)

// The lengths of arrays that have no constant one.
const (
	UnknownLength  = -1
	VariableLength = -2 // only the type of a local variable, in its first dimension: see Variable.Length
)

// Type is a type. Make one with a Table.
type Type struct {
	Kind        TypeKind
	Qualifiers  syntax.Qualifiers
	Fundamental syntax.Fundamental
	Dependent   bool
	Undeduced   bool // it contains auto, decltype(auto) or a DeducedClassType
	ID          uint32
	Name        token.Name
	Param       Placeholder
	Length      int64
	Unqualified *Type
	Elem, Owner *Type
	Class       *Class
	Enum        *Enum
	Signature   *Signature
	Template    *Template
	Args        *ArgList
	Bound       *Arg
	Term        *Term

	// These save looking in a map for the commonest derivations.
	qualified, pointer, lvalue, rvalue *Type
	nextQualified                      *Type
	arg                                *Arg
}

// Signature describes a function type. Its parameters have been adjusted ([dcl.fct]).
type Signature struct {
	Result     *Type
	Params     []*Type
	Variadic   bool
	Qualifiers syntax.Qualifiers
	Ref        syntax.RefQualifier
	Noexcept   bool
	NoexceptIf *Arg  // a dependent condition
	next       *Type // with the same hash
}

// Placeholder is a template parameter, named by its place. Depth counts the enclosing template heads whose
// arguments are not yet known, so it is 0 for a member template of a class that has been instantiated.
type Placeholder struct {
	Depth uint8
	Pack  bool
	Index uint16
}

// Is reports whether t is the given fundamental type, however qualified.
func (t *Type) Is(f syntax.Fundamental) bool { return t.Fundamental == f }

// IsVoid reports whether t is cv void.
func (t *Type) IsVoid() bool { return t.Fundamental == syntax.Void }

// IsConst reports whether t is const-qualified.
func (t *Type) IsConst() bool { return t.Qualifiers&syntax.Const != 0 }

// IsVolatile reports whether t is volatile-qualified.
func (t *Type) IsVolatile() bool { return t.Qualifiers&syntax.Volatile != 0 }

// IsIntegral reports whether t is bool, a character type or an integer type.
func (t *Type) IsIntegral() bool {
	return t.Fundamental >= syntax.Bool && t.Fundamental <= syntax.UnsignedInt128
}

// IsFloating reports whether t is a real floating type.
func (t *Type) IsFloating() bool {
	return t.Fundamental >= syntax.Float16 && t.Fundamental <= syntax.Float128
}

// IsArithmetic reports whether t is integral or floating.
func (t *Type) IsArithmetic() bool {
	return t.Fundamental >= syntax.Bool && t.Fundamental <= syntax.Float128
}

// IsUnscopedEnum reports whether t is an enumeration that converts to integers.
func (t *Type) IsUnscopedEnum() bool { return t.Kind == EnumType && !t.Enum.Scoped }

// IsIntegralOrEnum reports whether t's values are integers.
func (t *Type) IsIntegralOrEnum() bool { return t.Kind == EnumType || t.IsIntegral() }

// IsScalar reports whether t is a scalar type, or one of GNU's complex and vector types.
func (t *Type) IsScalar() bool { return t.Kind <= VectorType && !t.IsVoid() }

// IsPointer reports whether t is a pointer to an object, a function or void.
func (t *Type) IsPointer() bool { return t.Kind == PointerType }

// IsReference reports whether t is a reference of either kind.
func (t *Type) IsReference() bool { return t.Kind == LValueReference || t.Kind == RValueReference }

// IsClass reports whether t is a class or a union.
func (t *Type) IsClass() bool { return t.Kind == ClassType }

// IsArray reports whether t is an array.
func (t *Type) IsArray() bool { return t.Kind == ArrayType }

// IsFunction reports whether t is a function.
func (t *Type) IsFunction() bool { return t.Kind == FunctionType }

// IsMemberFunctionPointer reports whether t is a pointer to a member function.
func (t *Type) IsMemberFunctionPointer() bool {
	return t.Kind == MemberPointerType && t.Elem.IsFunction()
}

// Referent returns what a reference refers to, and any other type itself.
func (t *Type) Referent() *Type {
	if t.IsReference() {
		return t.Elem
	}
	return t
}

// Innermost returns the element type of an array of any rank, and any other type itself.
func (t *Type) Innermost() *Type {
	for t.IsArray() {
		t = t.Elem
	}
	return t
}

// Underlying returns the underlying type of an enumeration, and any other type itself, without qualifiers.
func (t *Type) Underlying() *Type {
	if t.Kind == EnumType {
		return t.Enum.Underlying
	}
	return t.Unqualified
}
