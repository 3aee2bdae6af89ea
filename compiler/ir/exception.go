package ir

// Exceptions follow the Itanium C++ ABI's scheme, and cost nothing until one is thrown.
//
// A Call that has somewhere to go when it throws ends its block with an Invoke,
// whose second edge leads to a landing pad. The call's Results mean nothing on that edge.
// A pad is an ordinary block: it may have phis, be shared, and be reached in other ways too.
// Taking such an edge sets two cells of the frame, which Exception and Selector
// read, and which keep their values until another such edge or a SetException.
//
// The unwinder takes the edge only if the Invoke's clauses ask for it: if one is a
// cleanup, or takes the exception. The selector says which did, and Catch branches on
// it. The list must name every handler of the function that the exception may
// reach, since the unwinder looks at each frame once. A pad that has no handler
// for the exception ends in a call that Resumes.

// Personality names the routine that reads a function's clauses. Each can stand in for those before it.
type Personality uint8

// Personalities.
const (
	NoPersonality  Personality = iota // the function has no Invoke, and no call that Terminates
	CPersonality                      // only cleanups
	CxxPersonality                    // any clause
)

// Routine is the name of the personality routine.
func (p Personality) Routine() string {
	return [...]string{CPersonality: "__gcc_personality_v0", CxxPersonality: "__gxx_personality_v0"}[p]
}

// ResumeFunction goes on unwinding after a landing pad.
const ResumeFunction = "_Unwind_Resume"

// Unwinding is what becomes of an exception that comes out of a Call.
type Unwinding uint8

// Ways of unwinding.
const (
	Propagates Unwinding = iota // to the call's Invoke, or else to the caller; only these may have an Invoke
	NoThrow                     // there is never one
	Terminates                  // the program ends
	// Resumes marks the call of _Unwind_Resume that passes an exception on to the caller. Its
	// first argument is the exception. Wherever it may be inlined, the second is the selector.
	Resumes
)

const unwindingShift = 14

// Unwinding is that of a Call.
func (a Aux) Unwinding() Unwinding { return Unwinding(a >> unwindingShift) }

// With gives the flags of a Call with another way of unwinding.
func (a Aux) With(u Unwinding) Aux { return a&(1<<unwindingShift-1) | Aux(u)<<unwindingShift }

// MayThrow reports whether an exception may leave the function or take an edge at such a call.
func (u Unwinding) MayThrow() bool { return u == Propagates || u == Resumes }

// ClauseID is one more than an index of Func.Clauses. Zero ends a list.
type ClauseID uint16

// MaxClauses bounds Func.Clauses.
const MaxClauses = 1<<16 - 1

// Clause is an entry of a list, innermost first, of what a function does with an exception.
// Lists share their tails.
type Clause struct {
	Kind  ClauseKind
	Next  ClauseID // lower than its own
	Types []RefID  // std::type_info objects; never changed in place
}

// ClauseKind is a thing to do with an exception.
type ClauseKind uint8

// Kinds of clause.
const (
	CleanupClause  ClauseKind = iota // land, whatever it is
	CatchClause                      // take it if it matches the one type
	FilterClause                     // take it if it matches none of the types
	CatchAllClause                   // take it
	// TerminateClause is a cleanup after which the program ends, so no outer handler is ever reached.
	TerminateClause
)

// IsFinal reports whether no exception gets past such a clause, which therefore has no Next.
func (k ClauseKind) IsFinal() bool { return k >= CatchAllClause }

// Clause is the first of an Invoke's list, or the one that a Catch tests for.
func (i *Inst) Clause() ClauseID { return ClauseID(i.Aux) }

// Clause gives a clause.
func (f *Func) Clause(id ClauseID) *Clause { return &f.Clauses[id-1] }
