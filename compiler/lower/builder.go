package lower

import (
	"fmt"
	"math/bits"

	"gob/compiler/ir"
	"gob/compiler/source"
	"gob/compiler/target"
)

// builder appends instructions to one function. It keeps track of which code can be
// reached, and of the line that it belongs to, and folds arithmetic on constants.
type builder struct {
	unitState
	fn        *ir.Func
	reachable bool
	entered   []bool   // by ir.BlockID: something jumps there
	forks     int      // how many branches have been emitted
	pending   []ir.Arg // the operands of the calls and the assembly being built, innermost last

	pos      source.Pos
	where    ir.PositionID
	scope    ir.ScopeID
	files    map[string]uint32 // the numbers of those but the function's own
	exceeded bool              // some limit
}

// begin starts on a function.
func (l *builder) begin(fn *ir.Func, pos source.Pos) {
	fn.Reset()
	l.fn = fn
	l.reachable = false
	l.entered = l.entered[:0]
	l.pending = l.pending[:0]
	l.pos, l.where, l.scope = pos, 0, 0
	l.files, l.exceeded = nil, false
}

// emit adds an instruction to the current block. Where nothing can be reached
// it gives a stand-in, so that callers need not care.
func (l *builder) emit(inst ir.Inst) ir.Value {
	if !l.reachable {
		if inst.Type == ir.Void {
			return ir.None
		}
		inst = ir.Inst{Op: ir.Undefined, Type: inst.Type}
	}
	return l.fn.Append(inst, l.where)
}

func (l *builder) constant(t ir.Type, bits int64) ir.Value {
	return l.fn.Append(ir.ConstInst(t, bits), 0)
}

func (l *builder) wideConstant(t ir.Type, bytes [32]byte) ir.Value {
	l.fn.Wides = append(l.fn.Wides, bytes)
	return l.fn.Append(ir.Inst{Op: ir.WideConst, Type: t, A: ir.Value(len(l.fn.Wides) - 1)}, 0)
}

func (l *builder) long(n int64) ir.Value { return l.constant(ir.I64, n) }

func (l *builder) typeOf(v ir.Value) ir.Type { return l.fn.Insts[v].Type }

func (l *builder) constantOf(v ir.Value) (bits int64, ok bool) {
	inst := &l.fn.Insts[v]
	return inst.Bits(), inst.Op == ir.Const
}

// fold emits an operation unless its integer operands are constant.
func (l *builder) fold(inst ir.Inst) ir.Value {
	a := &l.fn.Insts[inst.A]
	if a.Op == ir.Const && a.Type.IsInt() && inst.Type.IsInt() {
		b := &l.fn.Insts[inst.B]
		if b.Op == ir.Const || inst.B == ir.None {
			bits, ok := ir.FoldInt(inst.Op, inst.Type, inst.Aux, a.Bits(), b.Bits())
			if ok {
				return l.constant(inst.Type, bits)
			}
		}
	}
	return l.emit(inst)
}

func (l *builder) unary(op ir.Op, t ir.Type, a ir.Value) ir.Value {
	return l.fold(ir.Inst{Op: op, Type: t, A: a})
}

func (l *builder) binary(op ir.Op, a, b ir.Value) ir.Value {
	return l.fold(ir.Inst{Op: op, Type: l.typeOf(a), A: a, B: b})
}

// immediate is binary with a constant for its second operand.
func (l *builder) immediate(op ir.Op, a ir.Value, b int64) ir.Value {
	if b == 0 && op != ir.And && op != ir.Mul {
		return a
	}
	return l.binary(op, a, l.constant(l.typeOf(a), b))
}

func (l *builder) extend(t ir.Type, from ir.Width, a ir.Value) ir.Value {
	return l.fold(ir.Inst{Op: ir.Extend, Type: t, Aux: ir.Aux(from), A: a})
}

// resize converts an integer to the other machine type.
func (l *builder) resize(a ir.Value, to ir.Type, signed bool) ir.Value {
	switch {
	case l.typeOf(a) == to:
		return a
	case to == ir.I32:
		return l.unary(ir.Truncate, to, a)
	case signed:
		return l.extend(to, ir.Signed32, a)
	}
	return l.extend(to, ir.Unsigned32, a)
}

func (l *builder) compare(c ir.Condition, a, b ir.Value) ir.Value {
	return l.fold(ir.Inst{Op: ir.Compare, Type: ir.I32, Aux: ir.Aux(c), A: a, B: b})
}

func (l *builder) compareTo(c ir.Condition, a ir.Value, b int64) ir.Value {
	return l.compare(c, a, l.constant(l.typeOf(a), b))
}

func (l *builder) choose(condition, a, b ir.Value) ir.Value {
	bits, ok := l.constantOf(condition)
	if ok {
		if bits != 0 {
			return a
		}
		return b
	}
	return l.emit(ir.Inst{Op: ir.Select, Type: l.typeOf(a), A: condition, B: a, C: b})
}

// listed emits an instruction whose operand list is what is pending from mark on.
func (l *builder) listed(inst ir.Inst, mark int) ir.Value {
	inst.B, inst.C = ir.Value(len(l.fn.Args)), ir.Value(len(l.pending)-mark)
	l.fn.Args = append(l.fn.Args, l.pending[mark:]...)
	l.pending = l.pending[:mark]
	return l.emit(inst)
}

func (l *builder) newSlot(slot ir.Slot) ir.Value {
	l.fn.Slots = append(l.fn.Slots, slot)
	return l.fn.Append(ir.Inst{Op: ir.SlotAddr, Type: ir.I64, A: ir.Value(len(l.fn.Slots) - 1)}, 0)
}

// wordSlot makes a slot for one pointer, alive throughout the function.
func (l *builder) wordSlot() ir.Value { return l.newSlot(ir.Slot{Size: 8, Align: 8}) }

func (l *builder) newBlock() ir.BlockID {
	l.entered = append(l.entered, false)
	return l.fn.NewBlock()
}

// open starts a block that later code may jump back to. Control falls into it.
func (l *builder) open(block ir.BlockID) {
	l.jump(block)
	l.reachable = true
	l.fn.Blocks[block].Start = l.emit(ir.Inst{Op: ir.Label, A: ir.Value(block)})
}

// land starts a block that only earlier code jumps to, if any does.
func (l *builder) land(block ir.BlockID) {
	if l.entered[block] {
		l.open(block)
	}
}

// edgeTo notes that the current block may continue at block.
func (l *builder) edgeTo(block ir.BlockID) ir.Value {
	if l.reachable {
		l.entered[block] = true
	}
	return ir.Value(block)
}

func (l *builder) terminate(inst ir.Inst) {
	l.emit(inst)
	l.reachable = false
}

func (l *builder) jump(to ir.BlockID) { l.terminate(ir.Inst{Op: ir.Jump, A: l.edgeTo(to)}) }

func (l *builder) branch(condition ir.Value, yes, no ir.BlockID, expect ir.Aux) {
	bits, constant := l.constantOf(condition)
	switch {
	case !constant:
		l.forks++
		l.terminate(ir.Inst{Op: ir.Branch, Aux: expect, A: condition, B: l.edgeTo(yes), C: l.edgeTo(no)})
	case bits != 0:
		l.jump(yes)
	default:
		l.jump(no)
	}
}

// at attributes what is emitted next to the line of pos.
func (l *builder) at(pos source.Pos) {
	l.pos = pos
	l.where = l.position(pos, l.scope)
}

func (l *builder) position(pos source.Pos, scope ir.ScopeID) ir.PositionID {
	fn := l.fn
	file, line := l.host.Line(pos)
	p := ir.Position{Line: line - fn.Line, Scope: scope}
	if file == "" { // code that a front end has made up
		p.Line = 0
	} else if file != fn.Files[0] {
		p.File, p.Line = l.files[file], line
		if p.File == 0 {
			if l.files == nil {
				l.files = map[string]uint32{}
			}
			p.File, fn.Files = uint32(len(fn.Files)), append(fn.Files, file)
			l.files[file] = p.File
		}
	}
	if fn.Positions[l.where] == p {
		return l.where
	}
	fn.Positions = append(fn.Positions, p)
	return ir.PositionID(len(fn.Positions) - 1)
}

func (l *builder) fail(message string) { l.host.Error(l.pos, message) }

func (l *builder) exceeds(what string, limit int) {
	if !l.exceeded {
		l.exceeded = true
		l.fail(fmt.Sprintf("%s are limited to %d", what, limit))
	}
}

func (l *builder) loadWord(t ir.Type, base ir.Value, offset int32) ir.Value {
	return l.emit(ir.Inst{Op: ir.Load, Type: t, A: base, C: ir.Value(offset)})
}

func (l *builder) storeWord(base ir.Value, offset int32, v ir.Value) {
	l.emit(ir.Inst{Op: ir.Store, A: base, B: v, C: ir.Value(offset)})
}

func (l *builder) alloca(bytes ir.Value, align int64) ir.Value {
	return l.emit(ir.Inst{Op: ir.Alloca, Type: ir.I64, Aux: ir.Aux(bits.TrailingZeros64(uint64(align))), A: bytes})
}

func (l *builder) frameAddress(level int64) ir.Value {
	if level > 0 && l.target.Unwind == target.SEHUnwind {
		l.fail("on Windows, frames are not chained, so only level 0 has an address")
	}
	frame := l.emit(ir.Inst{Op: ir.FrameAddr, Type: ir.I64})
	for range level {
		frame = l.loadWord(ir.I64, frame, l.target.Code.FrameRecord)
	}
	return frame
}

// assemble emits an Asm or AsmGoto whose operands are pending from mark on.
func (l *builder) assemble(op ir.Op, asm ir.InlineAsm, mark int) ir.Value {
	l.fn.Asms = append(l.fn.Asms, asm)
	return l.listed(ir.Inst{Op: op, A: ir.Value(len(l.fn.Asms) - 1)}, mark)
}

// barrier emits an empty asm statement that may use the words, and read or write any memory that it can reach.
func (l *builder) barrier(words ...ir.Value) {
	asm, mark := ir.InlineAsm{Volatile: true, Memory: true}, len(l.pending)
	for i, word := range words {
		asm.Operands = append(asm.Operands, ir.AsmOperand{Role: ir.AsmInput, Type: ir.I64, Size: 8, Constraint: "r"})
		l.pending = append(l.pending, ir.Arg{Value: word, At: asmSlot(i)})
	}
	l.assemble(ir.Asm, asm, mark)
}

func asmSlot(operand int) ir.Location { return ir.Location{Kind: ir.AsmSlot, Index: uint32(operand)} }
