package lower

import (
	"slices"

	"gob/compiler/ast"
	"gob/compiler/ctype"
	"gob/compiler/ir"
	"gob/linker/object"
)

// runCleanups runs those of the chain from that are not on the chain to. A parent has the lower number.
func (l *Lowerer) runCleanups(from, to ast.CleanupID) {
	inForce := l.frame.cleanup
	for id := from; id != 0 && l.reachable; id = l.tree.Cleanups[id].Parent {
		for ; to > id; to = l.tree.Cleanups[to].Parent {
			l.frame.cleanupCalls++
		}
		if id == to {
			break
		}
		if l.frame.cleanupCalls++; l.frame.cleanupCalls > maxCleanupCalls {
			l.exceeds("the cleanups that one function's jumps run", maxCleanupCalls)
			break
		}
		if cleanup := l.tree.Cleanups[id]; cleanup.Call != 0 {
			l.frame.cleanup = cleanup.Parent
			l.discard(cleanup.Call)
		} else if !cleanup.KeepsStack {
			l.emit(ir.Inst{Op: ir.StackRestore, A: l.loadWord(ir.I64, l.stackMark(id), 0)})
		}
	}
	l.frame.cleanup = inForce
}

func (l *Lowerer) stackMark(id ast.CleanupID) ir.Value {
	if l.stackMarks[id] == ir.None {
		l.stackMarks[id] = l.wordSlot()
	}
	return l.stackMarks[id]
}

// Under -fexceptions, cleanups also run when an exception or the end of a thread
// unwinds the stack. A function has one landing pad for all its calls, in an asm
// statement at its start, which therefore returns twice as setjmp does. Each call
// first notes which cleanups are in force.

// landingPad is the state of a function that has one.
type landingPad struct {
	inForce, exception place
	start, unwinding   ir.BlockID
	noted              []bool // by ast.CleanupID
}

// padTemplate has the exception, or zero, as operand 0, and the function as
// operand 1. Given an exception, it goes on unwinding, from the one call that the
// table leaves out. The table is the call-site list that __gcc_personality_v0 reads.
const padTemplate = `.cfi_personality 0x9b, .Lpersonality%=
.cfi_lsda 0x1b, .Lsites%=
.pushsection .data.rel.ro, "aw"
.balign 8
.Lpersonality%=: .quad __gcc_personality_v0
.popsection
.pushsection .gcc_except_table, "a"
.Lsites%=: .byte 0xff, 0xff, 3, 26
.long 0, .Lresume%= - %c1, .Lpad%= - %c1
.byte 0
.long .Lpad%= - %c1, 0x70000000, .Lpad%= - %c1
.byte 0
.popsection
`

var padCode = [...]struct{ register, text string }{
	object.AMD64: {"rax", "testq %0, %0; jz .Lpad%=; movq %0, %%rdi\n.Lresume%=: call _Unwind_Resume@PLT\n.Lpad%=: endbr64"},
	object.ARM64: {"x0", "cbz %0, .Lpad%=\n.Lresume%=: bl _Unwind_Resume\n.Lpad%=: hint 36"}, // bti j
}

func (l *Lowerer) placeLandingPad() {
	if !l.options.Exceptions || !slices.ContainsFunc(l.tree.Cleanups, func(c ast.Cleanup) bool { return c.Call != 0 }) {
		return
	}
	word := func() place {
		p := place{base: l.wordSlot(), typ: ctype.Long.With(ctype.Volatile)}
		l.store(p, scalar(l.long(0)))
		return p
	}
	pad := &landingPad{word(), word(), l.newBlock(), l.newBlock(), make([]bool, len(l.tree.Cleanups))}
	l.frame.pad, l.fn.CallsSetjmp = pad, true
	l.open(pad.start)
	code, mark := padCode[l.arch], len(l.pending)
	for i, v := range [...]ir.Value{l.load(pad.exception).lo, l.symbolAddress(l.tree.Symbol)} {
		l.pending = append(l.pending, ir.Arg{Value: v, At: asmSlot(i)})
	}
	statement := l.assemble(ir.Asm, ir.InlineAsm{
		Template: padTemplate + code.text, Volatile: true, Memory: true, Clobbers: []string{ir.OtherRegisters},
		Operands: []ir.AsmOperand{{Role: ir.AsmInOut, Type: ir.I64, Size: 8, Constraint: "r", Register: code.register}, {Role: ir.AsmImmediate, Size: 8}},
	}, mark)
	exception, body := l.emit(ir.LocatedInst(ir.Result, ir.I64, statement, asmSlot(0))), l.newBlock()
	l.store(pad.exception, scalar(exception))
	l.branch(exception, pad.unwinding, body, ir.Unlikely)
	l.land(body)
}

// noteCleanups precedes a call.
func (l *Lowerer) noteCleanups() {
	if pad := l.frame.pad; pad != nil && l.reachable {
		pad.noted[l.frame.cleanup] = true
		l.store(pad.inForce, scalar(l.long(int64(l.frame.cleanup))))
	}
}

// unwindFrame emits what the landing pad leads to. A cleanup's parent has a lower
// number, and is in force once it has been called, so one pass runs a whole chain.
func (l *Lowerer) unwindFrame() {
	pad := l.frame.pad
	if pad == nil {
		return
	}
	l.land(pad.unwinding)
	for id := ast.CleanupID(len(pad.noted) - 1); id > 0; id-- {
		if !pad.noted[id] {
			continue
		}
		cleanup, run, next := l.tree.Cleanups[id], l.newBlock(), l.newBlock()
		l.branch(l.compareTo(ir.Equal, l.load(pad.inForce).lo, int64(id)), run, next, 0)
		l.land(run)
		l.frame.cleanup = cleanup.Parent
		l.noteCleanups()
		l.discard(cleanup.Call)
		l.land(next)
	}
	l.jump(pad.start)
}
