package ast

import (
	"gob/compiler/ctype"
	"gob/compiler/source"
	"gob/compiler/token"
)

// Func is the definition of one function. Element zero of Nodes, Locals, Labels,
// Scopes and Cleanups is unused, so that a zero id means none.
type Func struct {
	Symbol SymbolID
	Pos    source.Pos // its name
	End    source.Pos // its closing brace
	Result ctype.Type
	// Params receive the arguments, each as its own type. (An old-style definition
	// gets hidden ones of the promoted types.)
	Params   []LocalID
	Variadic bool
	// Body is a Block. If control can reach its end, the function returns nothing
	// in particular; main has an explicit return of 0.
	Body NodeID
	// CallsReturnsTwice says that it calls setjmp or the like.
	CallsReturnsTwice bool
	// Personality says whether, and by whose rules, it acts on exceptions.
	Personality Personality
	// Noexcept says that the program terminates if an exception would leave it.
	Noexcept bool
	// Lines has the tokens that __LINE__ has given to an inline function. PassesLines says that each has become a node
	// with LineNumber.
	Lines       []token.Token
	PassesLines bool
	// Statics are the static variables that it declares.
	Statics []SymbolID

	Nodes    []Node
	Lists    []NodeID
	High     []uint64 // the upper halves of 16-byte constants
	Locals   []LocalVar
	Labels   []LabelInfo
	Scopes   []Scope
	Cleanups []Cleanup
	Inits    []InitItem
	Switches []SwitchTable
	Tries    []TryTable
	Asms     []AsmStatement
}

// Node returns a node.
func (f *Func) Node(id NodeID) *Node { return &f.Nodes[id] }

// List returns the statements of a Block or the arguments of a Call or Builtin.
func (f *Func) List(n *Node) []NodeID { return f.Lists[n.B : n.B+n.C] }

// Items returns the items of an Init.
func (f *Func) Items(n *Node) []InitItem { return f.Inits[n.B : n.B+n.C] }

// Bits returns the value of a Const. An integer is extended to 64 bits by its
// type's sign; a floating constant is encoded in its type's format. The high
// half is meaningful only for types of 16 bytes.
func (f *Func) Bits(n *Node) (low, high uint64) { return n.Low(), f.High[n.C] }

// Low returns the low half of Func.Bits.
func (n *Node) Low() uint64 { return uint64(n.A) | uint64(n.B)<<32 }

// LocalID indexes Func.Locals.
type LocalID uint32

// LocalVar is a parameter, an automatic variable or a hidden temporary.
type LocalVar struct {
	Name  token.Name // zero if hidden
	Pos   source.Pos
	Type  ctype.Type
	Align uint32 // at least that of its type
	Scope ScopeID
	// Register is the name in `register int x asm("name")`, or zero.
	Register token.Name
	// AddressTaken says that it, or part of it, is under an Addr or is a memory
	// operand of an asm statement.
	AddressTaken bool
	IsParam      bool
	IsTemporary  bool // it ends with the FullExpr that mentions it
	// These are for a front end that describes its own types to a debugger: its number for the variable's, and
	// whether the local holds only the variable's address.
	IsAddress bool
	Described uint32
}

// ScopeID indexes Func.Scopes.
type ScopeID uint32

// FunctionScope holds the parameters and the outermost block.
const FunctionScope ScopeID = 1

// Scope is a block or a for statement.
type Scope struct {
	Parent      ScopeID
	Entry, Exit CleanupID // the innermost cleanup in force at its start and at its end
}

// LabelID indexes Func.Labels.
type LabelID uint32

// LabelInfo describes a label: a named one, a case, or where break or continue goes.
type LabelInfo struct {
	Name         token.Name // zero if hidden
	Pos          source.Pos
	Cleanup      CleanupID // the innermost cleanup in force there
	AddressTaken bool      // by LabelAddr or in a static initialiser
	Announced    bool      // a case that a fallthrough attribute leads to
}

// InitItem stores Value in the object being initialised. Value has the type of
// the subobject at Offset. If that is an array, Value is a Global string whose
// node type gives the number of bytes to copy.
type InitItem struct {
	Offset int64
	Value  NodeID
	Bits   ctype.BitField
}

// SwitchTable lists the targets of a Switch. No cleanups run on the way to them.
type SwitchTable struct {
	Cases   []Case // disjoint, and ascending in the order of the controlling type
	Default LabelID
}

// Case sends the values from Low to High, extended as in Func.Bits, to Label.
type Case struct {
	Low, High uint64
	Label     LabelID
}

// AsmStatement is a GNU asm statement.
type AsmStatement struct {
	Template string
	Basic    bool // it has no colons, so % means nothing in Template
	Volatile bool // also set if it has no outputs or may jump
	Outputs  []AsmOperand
	Inputs   []AsmOperand
	Clobbers []string
	Labels   []LabelID // Template names them by LabelInfo.Name or by number
}

// AsmOperand is an operand of an asm statement. An output is an lvalue. An input
// is not promoted, and is left as an lvalue, even an array, if its constraint
// allows only memory.
type AsmOperand struct {
	Name       string // from [name], or empty
	Constraint string
	Value      NodeID
}
