package mir

import (
	"gob/compiler/dwarf"
	"gob/compiler/ir"
)

// The allocators know nothing of exceptions. To them a call with a landing pad
// returns as any other does, and its block ends in an Invoke with two ordinary
// edges. Between the call and the Invoke they put only moves: of the results,
// and of values coming back to registers that the call clobbered. The unwinder
// skips those, so package emit repeats the second kind on the way to the pad.
// The usual path thus has no instruction that it would not have without the pad.

// Exceptions is what selection has settled about a function's exceptions.
type Exceptions struct {
	// NeedsLSDA says that some call has a landing pad, or must terminate the program if it throws.
	NeedsLSDA bool
	Actions   dwarf.Actions
	// Cells are the slots that receive the exception and its selector, or None if nothing reads them.
	Cells [2]Reg
}

// CallKind is the Scale of an instruction that Calls.
type CallKind uint8

// Resumed says that a call may come back by an indirect jump, as setjmp does.
const Resumed CallKind = 1

// Only a call in the source can throw, and no helper of the selector's can.
const fromSource CallKind = 2

// NewCallKind describes a call in the source.
func NewCallKind(unwinding ir.Unwinding) CallKind { return fromSource | CallKind(unwinding)<<2 }

// IsResumed reports whether a call is Resumed.
func (i *Inst) IsResumed() bool { return CallKind(i.Scale)&Resumed != 0 }

// Unwinding says what becomes of an exception that comes out of the instruction.
func (i *Inst) Unwinding() ir.Unwinding {
	if i.Flags&Calls == 0 || CallKind(i.Scale)&fromSource == 0 {
		return ir.NoThrow
	}
	return ir.Unwinding(i.Scale >> 2)
}
