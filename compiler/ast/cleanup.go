package ast

// This file is the contract for cleanups and exceptions.
//
// The cleanups in force form a stack, which lowering keeps as it follows the
// order of evaluation. EnterCleanup pushes one, as a statement or, under a Comma,
// in the middle of an expression. It is popped, and run, at the end of the
// innermost Block that has a scope or, if it is Temporary, of the innermost
// FullExpr; Goto and Return run those that they leave. An exception runs them
// too, from the top of the stack down to a handler that takes it.
//
// C++ is written in these terms as follows, where enter is EnterCleanup:
//
//	T x(a);            FullExpr(T::T(&x, a), enter ~T(&x))
//	f(T())             FullExpr(f((T::T(&t), enter Temporary ~T(&t), &t)))
//	c ? f(T()) : 0     the same: lowering remembers whether the arm ran
//	new T(a)           (p = operator new(n), enter Temporary OnUnwind operator delete(p),
//	                    T::T(p, a), LeaveCleanup, p)
//	a constructor      each base and member is built, then: enter OnUnwind its destructor
//	catch (T &r) {..}  a Handler whose Body is a Block with a scope:
//	                   r = __cxa_begin_catch(exception); enter __cxa_end_catch(); ..
//	throw(A, B)        a Try round the body, whose Filter calls __cxa_call_unexpected(exception)
//	noexcept           Func.Noexcept, and NoThrow on its symbol
//
// Throwing is an ordinary call of __cxa_throw or __cxa_rethrow.

// CleanupID indexes Func.Cleanups.
type CleanupID uint32

// Cleanup is something to do on leaving the scope of a variable or a temporary.
type Cleanup struct {
	// Parent is the next one out that is not Temporary, and has a lower number. So
	// those in force at a label, a jump or a scope are named by the innermost.
	// A Temporary has no Parent, is never one, and is not counted in those places.
	Parent CleanupID
	// Call is the expression or statement to run. It is lowered once for each way
	// out, so it holds no Label, jump, Return or Try; it may hold loops, and cleanups of its own.
	// If it is zero, restore instead the stack pointer that AllocVLA saved.
	Call NodeID
	When Occasion
	// Temporary says that it ends with the innermost FullExpr. Any other that is
	// entered within a FullExpr outlasts it, as a reference's temporary does.
	Temporary bool
	// KeepsStack says that alloca is called while it is in force. The stack pointer then stays, as with gcc.
	KeepsStack bool
}

// Occasion says which ways of leaving run a cleanup.
type Occasion uint8

// Occasions.
const (
	Always   Occasion = iota
	OnUnwind          // only when an exception passes
	OnExit            // only when none does
)

// Personality names the routine that tells the unwinder what a function does with an exception.
type Personality uint8

// Personalities.
const (
	// NoPersonality lets exceptions pass without running anything: C by default,
	// and C++ under -fno-exceptions. No handler is ever entered.
	NoPersonality Personality = iota
	// CPersonality is __gcc_personality_v0, which knows only cleanups.
	CPersonality
	// CxxPersonality is __gxx_personality_v0. Handlers, MustNotThrow and Noexcept need it. Under
	// it, a cleanup that throws while it is run for an exception terminates the program.
	CxxPersonality
)

// TryTable lists the handlers of a Try, in the order in which they are tried.
type TryTable struct {
	Handlers []Handler
	// Exception, unless it is zero, is a pointer variable that receives the
	// unwinder's exception header before a handler starts.
	Exception LocalID
}

// Handler is where some exceptions go. The statement Body runs with the
// cleanups that were in force before the Try; control then goes on after the Try.
type Handler struct {
	Kind  HandlerKind
	Types []SymbolID // std::type_info objects
	Body  NodeID
}

// HandlerKind says which exceptions a handler takes.
type HandlerKind uint8

// Kinds of handler.
const (
	Catch    HandlerKind = iota // those that match its one type
	CatchAll                    // all; it has no types, and stands last
	Filter                      // those that match none of its types: a dynamic exception specification
)
