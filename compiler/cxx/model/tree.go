package model

import "gob/compiler/cxx/syntax"

// Category is a value category ([basic.lval]).
type Category uint8

// The value categories.
const (
	PRValue Category = iota
	LValue
	XValue
)

// ExprKind is the form of a checked expression. Its comment says which fields of Expr it uses.
//
// Every conversion is a node, and no expression has reference type. A glvalue designates an object or function.
// A prvalue of class or array type initialises whatever object its context gives it, and is never copied: the
// context is a variable, a subobject, a parameter, a result, a Materialize, a New or a Throw. Where a reference is
// initialised, the initialiser is the glvalue to bind. Operands are evaluated in the order X, Y, Z, List, unless
// something else is said. A node may be shared, as a default argument is, and is evaluated each time it is reached.
// Types said to be the same may differ in qualifiers.
type ExprKind uint8

// The forms of expression.
const (
	// Constant is the prvalue Value, which may be of any type.
	Constant ExprKind = iota + 1
	// String is the lvalue array whose bytes, with their terminator, are Text.
	String
	// VariableRef is the lvalue Variable, or what it refers to. Lambdas' captures have been rewritten as Members.
	VariableRef
	// FunctionRef is the lvalue Function, which is not a Method.
	FunctionRef
	// This is the pointer to the object of the current function, or of the innermost DefaultMemberInit.
	This
	// Member is the Field of the glvalue X, or what it refers to.
	Member
	// ToBase is the base subobject of X along Path. X is a glvalue, or a pointer that may be null unless NonNull.
	// Only the first step of Path can be virtual, and may then be one of the class's VirtualBases.
	ToBase
	// ToDerived is the reverse, where Path leads from the result's class to X's and is never virtual.
	ToDerived
	// MemberByPointer is X .* Y for a data member, where X is a glvalue of the pointer's class.
	MemberByPointer
	// Dereference is the lvalue that the pointer X points to.
	Dereference
	// Retype is the glvalue X with another type or category, at the same address.
	Retype
	// Element is lane Y (a ptrdiff_t) of the glvalue vector X.
	Element
	// Real and Imag are the parts of the complex X, and are glvalues if it is.
	Real
	Imag
	// Materialize makes a temporary, initialises it with the prvalue X, and designates it. It is destroyed at the end
	// of the full-expression, unless Variable is set: it then is that hidden variable, declared along with the
	// reference that extends its life, and with the same storage duration.
	Materialize
	// Typeid is the lvalue std::type_info of the type Operand, or of the polymorphic glvalue X if that is set.
	Typeid

	// Load is the value of the glvalue X. For a class or array, that is a trivial copy.
	Load
	// AddressOf is a pointer to the glvalue X, or to its first element: it is also the decay of arrays and functions.
	AddressOf
	// LabelAddress is && Label.
	LabelAddress
	// Convert converts the prvalue X from any scalar type to any other, as C would; a member pointer only to bool,
	// to another with the same representation, or from nullptr_t. To void, it discards X, which may be a glvalue
	// but is never a prvalue of class type.
	Convert
	// MemberPointerConvert converts X along Path, which leads from the derived class to the base. It converts to a
	// member of the derived class, or with Reverse to one of the base.
	MemberPointerConvert
	// BitCast reinterprets X, a glvalue or a scalar prvalue, as a prvalue of a type of the same size.
	BitCast
	// Splat is a vector with the scalar X in every lane.
	Splat
	// DynamicCast casts X, a pointer or a glvalue, at run time.
	DynamicCast

	// Unary is Op X, for OpMinus and OpTilde on X's own type, and OpNot on bool.
	Unary
	// Binary is X Op Y for the operators from OpPlus to OpShr. Both have the node's type, but for a shift's count.
	Binary
	// PointerAdd is the pointer X plus Y elements, or minus if Op is OpMinus. Y is a ptrdiff_t.
	PointerAdd
	// PointerDifference is the number of elements from the pointer Y to X.
	PointerDifference
	// Compare is X Op Y, from OpEq to OpGreaterEq, on prvalues of one scalar type. It gives bool, or a vector.
	Compare
	// Logical is X Op Y for OpAndAnd and OpOrOr on bool.
	Logical
	// Conditional is X ? Y : Z, where X is bool. Y and Z have the node's type and category, or are a Throw.
	Conditional
	// Comma discards X, which is void, and is then Y, whatever its category.
	Comma
	// Let initialises the hidden local Variable, a scalar or a reference, with its Init, and is then X.
	Let
	// Assign evaluates Y, then the lvalue X, stores, and designates X. For a class or array Y is a glvalue, and the
	// copy is trivial: it leaves alone the tail padding that another object may be using.
	Assign
	// CompoundAssign is X = X Op Y, with Y evaluated first and X once. The old value is converted to the type
	// Operand, combined as by Binary or PointerAdd, and converted back. It designates X; with Postfix it is instead
	// the old value.
	CompoundAssign

	// Call calls Function with the arguments List. For a Method, X is the object, a glvalue of the function's own
	// class, and Dispatch makes it virtual. Calling a destructor destroys a complete object. With Reverse, the
	// arguments are evaluated last to first, and before X. Arguments for an ellipsis have been promoted.
	// A glvalue for a parameter of class type is a parameter of the caller's, which is passed on and not copied.
	// A call is a glvalue if the function returns a reference.
	Call
	// CallIndirect calls the function pointer X.
	CallIndirect
	// CallByPointer calls (X .* Y), where X is a glvalue of the pointer's class.
	CallByPointer
	// Builtin calls the compiler's own function named Text with the prvalues List, converted as its signature asks.
	// A va_list is passed by its address. For __builtin_va_arg the node's type is the one wanted.
	Builtin

	// Construct calls the constructor Function with List, after zeroing the object if ZeroFirst. If Type is an array,
	// it does so for every element.
	Construct
	// Aggregate initialises an array, vector or complex number from List, and its remaining elements each from X; a
	// union's Field from List[0]; or a class's Bases and then its Fields from List, where an unnamed bit-field has
	// nil.
	Aggregate
	// Zero zero-initialises an object of any type, which makes member pointers null.
	Zero
	// Uninitialised is default-initialisation that does nothing.
	Uninitialised
	// StringInit initialises an array with Text, and zeroes the rest.
	StringInit
	// ArrayLoop initialises each element of an array, in order, with Y. The hidden reference Variable is bound to
	// the corresponding element of the glvalue X.
	ArrayLoop
	// DefaultMemberInit is X, with This being the object that has the member that X initialises.
	DefaultMemberInit

	// New is a new-expression: see Allocation.
	New
	// Delete destroys what the pointer X points to, unless it is null, and frees it: see Allocation. With Dispatch,
	// the deleting destructor does both, or under Allocation.Global the complete one and then Deallocate.
	Delete
	// Throw initialises an exception of type Operand with X, or rethrows if X is nil.
	Throw
	// StatementExpr runs the Block Body, and then X, which may be nil, before the block's variables are destroyed.
	StatementExpr
	// Suspend is void. Unless the bool X holds, it suspends the coroutine and evaluates the full-expression Y: void, a
	// bool that says whether to stay suspended, or the address of a coroutine to resume.
	Suspend

	// The rest exist only during analysis.

	Overloads   // a name of functions, yet to be chosen from: Set, on the object X if there is one
	BoundMember // X .* Y for a member function, yet to be called
	BracedList  // { List }
	Designated  // an element of a BracedList: X, for the member named in Syntax
)

// ExprFlags modify an expression.
type ExprFlags uint16

// The flags.
const (
	Dispatch ExprFlags = 1 << iota
	NonNull
	Reverse
	Postfix
	ZeroFirst
	Subscripted   // a Dereference written with brackets
	Parenthesised // for the analyser alone, as are the rest
	NullConstant  // a literal 0, or __null
	Qualified     // named with a nested-name-specifier
	Named         // a name whose declared type is Operand
	Folded        // a VariableRef whose value alone is used ([basic.def.odr])
	Unextended    // an Aggregate in parentheses, whose references extend no lifetime
)

// Expr is a checked expression.
type Expr struct {
	Kind     ExprKind
	Category Category
	Op       syntax.OperatorKind
	Flags    ExprFlags
	At       syntax.Index
	Type     *Type
	X, Y, Z  *Expr
	List     []*Expr
	Value    *Value
	Variable *Variable
	Function *Function
	Field    *Field
	*Rare    // nil for the kinds that use none of its fields
}

// Rare holds the operands that few expressions have.
type Rare struct {
	Path       []*Base
	Operand    *Type
	Text       string
	Body       *Stmt
	Label      *Label
	Allocation *Allocation
	Set        *OverloadSet
	Syntax     *syntax.Expr
}

// Is reports whether e has any of flags.
func (e *Expr) Is(flags ExprFlags) bool { return e.Flags&flags != 0 }

// IsGLValue reports whether e designates an object or function.
func (e *Expr) IsGLValue() bool { return e.Category != PRValue }

// Allocation describes a new-expression or a delete-expression.
type Allocation struct {
	// Type is that of the object, or of each element of an Array.
	Type   *Type
	Array  bool
	Global bool
	// Count is the number of elements of a new Array, of any integer type.
	Count *Expr
	// Init initialises the object. For an Array, Elements initialise the first ones, and Init each of the rest.
	Init     *Expr
	Elements []*Expr
	// Allocate is called with the size, the alignment if Aligned, and Placement. If MayBeNull, a null result is
	// neither initialised nor adjusted.
	Allocate  *Function
	Aligned   bool
	Placement []*Expr
	MayBeNull bool
	// Cookie says that the number of elements is stored before them (Itanium C++ ABI 2.7).
	Cookie bool
	// Deallocate is called by a Delete, and by a New whose initialiser throws, where it may be nil. It takes the
	// pointer, then a std::destroying_delete_t if Destroying, the size if Sized, the alignment if DeallocateAligned,
	// and last the values that Placement had.
	Deallocate        *Function
	Destroying        bool
	Sized             bool
	DeallocateAligned bool
}

// StmtKind is the form of a checked statement. Its comment says which fields of Stmt it uses.
type StmtKind uint8

// The forms of statement. A nil statement does nothing. Each Expr is a full-expression, and each condition a bool.
const (
	Block    StmtKind = iota + 1 // List; its variables are destroyed on any way out
	Evaluate                     // Expr, which is void
	Declare                      // Variable, of any storage duration, which is initialised with its Init
	If                           // Expr, Body, Else
	// IfConsteval runs Body during constant evaluation, and otherwise Else.
	IfConsteval
	// Loop repeats: the Declare in List if any, the test Expr if any, Body, and the void Step, after which that
	// variable is destroyed. With PostTest it starts at Body.
	Loop
	Switch   // on the promoted integer or enumeration Expr, to one of Cases in Body
	Place    // Label, which may be a case
	Break    //
	Continue //
	Goto     // Label, or the pointer Expr
	// Return initialises the result with Expr, or evaluates it if it is void. Expr is nil if there is no operand, or
	// if that is the function's ResultVariable. A function's end is a return too; main's has an explicit one.
	Return
	Try // Body, Handlers
	Asm // Asm
)

// Stmt is a checked statement.
type Stmt struct {
	Kind       StmtKind
	PostTest   bool
	At, End    syntax.Index
	Expr, Step *Expr
	Body, Else *Stmt
	List       []*Stmt
	Variable   *Variable
	Label      *Label
	Cases      []*Label // ascending, with any default last
	Handlers   []Handler
	Asm        *AsmStatement
}

// Label is a named label or a case.
type Label struct {
	Declaration
	Default      bool
	Low, High    *Value // of a case
	AddressTaken bool
	Announced    bool // by [[fallthrough]]
	LabelState
}

// Handler is one catch clause.
type Handler struct {
	At syntax.Index
	// Type is what it matches, without reference and qualifiers, or nil for anything.
	Type *Type
	// Exception is a hidden reference to the exception object, or its base of that Type; for a pointer, it refers to
	// the converted pointer. Variable is the declared one, whose Init uses it. Both are nil for "...".
	Exception *Variable
	Variable  *Variable
	Body      *Stmt
}

// AsmStatement is a GNU asm statement.
type AsmStatement struct {
	Template        string
	Basic, Volatile bool
	Outputs, Inputs []AsmOperand
	Clobbers        []string
	Labels          []*Label
}

// AsmOperand is an operand of an asm statement. One that is an lvalue is left so, even among the inputs.
type AsmOperand struct {
	Name, Constraint string
	Value            *Expr
}
