package model

// CoroutineParts are what [dcl.fct.def.coroutine] adds to the body of a coroutine. That body uses the function's
// Params to mean their Copies.
type CoroutineParts struct {
	// These are hidden variables whose values the later passes give: the size and the address of the coroutine state,
	// and the address that its handles hold.
	Size, Storage, Handle *Variable
	Allocate, Deallocate  *Expr
	// OnFailure returns if Allocate gives null. It is nil if that cannot happen.
	OnFailure *Stmt
	Copies    []*Variable
	Promise   *Variable
	// MakeResult calls get_return_object before the coroutine starts, and Return follows its first suspension.
	MakeResult, Return *Stmt
	// These are void: the two implicit await-expressions, and the call of unhandled_exception.
	Initial, Final, Unhandled *Expr
	// End is where co_return goes to, just before Final.
	End *Label
}
