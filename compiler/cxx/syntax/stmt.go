package syntax

import "gob/compiler/token"

// LazyStmt is a statement or a condition whose extent is known. Parser.Statement parses it, once the
// declarations before it have been analysed. A condition gives a DeclStmt or an ExprStmt.
type LazyStmt struct {
	At, End Index
	role    stmtRole
	stmt    *Stmt
}

// IsParsed reports whether Parser.Statement has been asked for it.
func (s *LazyStmt) IsParsed() bool { return s.stmt != nil }

// StmtKind is the form of a statement. Its comment says which fields of Stmt it uses.
type StmtKind uint8

// The forms of statement. A label is a statement of its own in a Block. Elsewhere, it is wrapped in a Block with
// the statement that it labels.
const (
	EmptyStmt   StmtKind = iota // perhaps with Attributes
	ExprStmt                    // Expr ;
	DeclStmt                    // Decl
	Block                       // { List }
	If                          // if ( Init Condition ) Body else Else
	IfConstexpr                 // likewise
	IfConsteval                 // if consteval Body else Else; "if !consteval" has them swapped, so either may be nil
	Switch                      // switch ( Init Condition ) Body
	While                       // while ( Condition ) Body
	Do                          // do Body while ( Condition )
	For                         // for ( Init Condition ; Step ) Body
	RangeFor                    // for ( Init Condition : Step ) Body, where Condition is the declaration
	Label                       // Label :
	Case                        // case Expr : , or case Expr ... High :
	Default                     //
	Break                       //
	Continue                    //
	Return                      // return Expr, which may be nil or Braced
	CoReturn                    // likewise
	Goto                        // goto Label, or goto * Expr
	Try                         // try Body Handlers
	AsmStmt                     // Asm
	LocalLabels                 // __label__ Labels ;
)

// Stmt is a statement.
type Stmt struct {
	Kind            StmtKind
	At, End         Index
	Label           token.Name
	Labels          []token.Name
	Attributes      []Attribute
	Expr, High      *Expr
	Decl            *Decl
	List            []LazyStmt
	Init, Condition *LazyStmt
	Step            *LazyExpr
	Body, Else      *LazyStmt
	Handlers        []*Handler
	Asm             *Asm
}

// Handler is catch ( ... ) Body. Parser.HandlerParam parses what it catches.
type Handler struct {
	At    Index // its (
	Body  *LazyStmt
	param *Param
}

// Asm is a GNU asm statement. Its strings are StringLiterals.
type Asm struct {
	Template        *Expr
	Volatile, Goto  bool
	Basic           bool // it has no colons
	Outputs, Inputs []AsmOperand
	Clobbers        []*Expr
	Labels          []Index
}

// AsmOperand is [ Name ] Constraint ( Value ).
type AsmOperand struct {
	Name              token.Name
	Constraint, Value *Expr
}
