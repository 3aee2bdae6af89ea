package lower

import (
	"gob/compiler/ast"
	"gob/compiler/ir"
	"gob/compiler/source"
)

// emit adds an instruction to the current block. Where nothing can be reached
// it gives a stand-in, so that callers need not care.
func (l *Lowerer) emit(inst ir.Inst) ir.Value {
	if !l.reachable {
		if inst.Type == ir.Void {
			return ir.None
		}
		inst = ir.Inst{Op: ir.Undefined, Type: inst.Type}
	}
	return l.fn.Append(inst, l.where)
}

func (l *Lowerer) constant(t ir.Type, bits int64) ir.Value {
	return l.fn.Append(ir.ConstInst(t, bits), 0)
}

func (l *Lowerer) wideConstant(t ir.Type, bytes [32]byte) ir.Value {
	l.fn.Wides = append(l.fn.Wides, bytes)
	return l.fn.Append(ir.Inst{Op: ir.WideConst, Type: t, A: ir.Value(len(l.fn.Wides) - 1)}, 0)
}

func (l *Lowerer) long(n int64) ir.Value { return l.constant(ir.I64, n) }

func (l *Lowerer) typeOf(v ir.Value) ir.Type { return l.fn.Insts[v].Type }

func (l *Lowerer) constantOf(v ir.Value) (bits int64, ok bool) {
	inst := &l.fn.Insts[v]
	return inst.Bits(), inst.Op == ir.Const
}

// fold emits an operation unless its integer operands are constant.
func (l *Lowerer) fold(inst ir.Inst) ir.Value {
	if a := &l.fn.Insts[inst.A]; a.Op == ir.Const && a.Type.IsInt() && inst.Type.IsInt() {
		if b := &l.fn.Insts[inst.B]; b.Op == ir.Const || inst.B == ir.None {
			if bits, ok := ir.FoldInt(inst.Op, inst.Type, inst.Aux, a.Bits(), b.Bits()); ok {
				return l.constant(inst.Type, bits)
			}
		}
	}
	return l.emit(inst)
}

func (l *Lowerer) unary(op ir.Op, t ir.Type, a ir.Value) ir.Value {
	return l.fold(ir.Inst{Op: op, Type: t, A: a})
}

func (l *Lowerer) binary(op ir.Op, a, b ir.Value) ir.Value {
	return l.fold(ir.Inst{Op: op, Type: l.typeOf(a), A: a, B: b})
}

// immediate is binary with a constant for its second operand.
func (l *Lowerer) immediate(op ir.Op, a ir.Value, b int64) ir.Value {
	if b == 0 && op != ir.And && op != ir.Mul {
		return a
	}
	return l.binary(op, a, l.constant(l.typeOf(a), b))
}

func (l *Lowerer) extend(t ir.Type, from ir.Width, a ir.Value) ir.Value {
	return l.fold(ir.Inst{Op: ir.Extend, Type: t, Aux: ir.Aux(from), A: a})
}

// resize converts an integer to the other machine type.
func (l *Lowerer) resize(a ir.Value, to ir.Type, signed bool) ir.Value {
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

func (l *Lowerer) compare(c ir.Condition, a, b ir.Value) ir.Value {
	return l.fold(ir.Inst{Op: ir.Compare, Type: ir.I32, Aux: ir.Aux(c), A: a, B: b})
}

func (l *Lowerer) compareTo(c ir.Condition, a ir.Value, b int64) ir.Value {
	return l.compare(c, a, l.constant(l.typeOf(a), b))
}

func (l *Lowerer) choose(condition, a, b ir.Value) ir.Value {
	if bits, ok := l.constantOf(condition); ok {
		if bits != 0 {
			return a
		}
		return b
	}
	return l.emit(ir.Inst{Op: ir.Select, Type: l.typeOf(a), A: condition, B: a, C: b})
}

// listed emits an instruction whose operand list is what is pending from mark on.
func (l *Lowerer) listed(inst ir.Inst, mark int) ir.Value {
	inst.B, inst.C = ir.Value(len(l.fn.Args)), ir.Value(len(l.pending)-mark)
	l.fn.Args = append(l.fn.Args, l.pending[mark:]...)
	l.pending = l.pending[:mark]
	return l.emit(inst)
}

func (l *Lowerer) newSlot(slot ir.Slot) ir.Value {
	l.fn.Slots = append(l.fn.Slots, slot)
	return l.fn.Append(ir.Inst{Op: ir.SlotAddr, Type: ir.I64, A: ir.Value(len(l.fn.Slots) - 1)}, 0)
}

// wordSlot makes a slot for one pointer, alive throughout the function.
func (l *Lowerer) wordSlot() ir.Value { return l.newSlot(ir.Slot{Size: 8, Align: 8}) }

func (l *Lowerer) newBlock() ir.BlockID {
	l.entered = append(l.entered, false)
	return l.fn.NewBlock()
}

// open starts a block that later code may jump back to. Control falls into it.
func (l *Lowerer) open(block ir.BlockID) {
	l.jump(block)
	l.reachable = true
	l.fn.Blocks[block].Start = l.emit(ir.Inst{Op: ir.Label, A: ir.Value(block)})
}

// land starts a block that only earlier code jumps to, if any does.
func (l *Lowerer) land(block ir.BlockID) {
	if l.entered[block] {
		l.open(block)
	}
}

// edgeTo notes that the current block may continue at block.
func (l *Lowerer) edgeTo(block ir.BlockID) ir.Value {
	if l.reachable {
		l.entered[block] = true
	}
	return ir.Value(block)
}

func (l *Lowerer) terminate(inst ir.Inst) {
	l.emit(inst)
	l.reachable = false
}

func (l *Lowerer) jump(to ir.BlockID) { l.terminate(ir.Inst{Op: ir.Jump, A: l.edgeTo(to)}) }

func (l *Lowerer) branch(condition ir.Value, yes, no ir.BlockID, expect ir.Aux) {
	switch bits, constant := l.constantOf(condition); {
	case !constant:
		l.forks++
		l.terminate(ir.Inst{Op: ir.Branch, Aux: expect, A: condition, B: l.edgeTo(yes), C: l.edgeTo(no)})
	case bits != 0:
		l.jump(yes)
	default:
		l.jump(no)
	}
}

// labelBlock is the block of a label of the tree.
func (l *Lowerer) labelBlock(id ast.LabelID) ir.BlockID {
	if l.labels[id] == ir.Entry {
		l.labels[id] = l.newBlock()
	}
	return l.labels[id]
}

// at attributes what is emitted next to the line of pos.
func (l *Lowerer) at(pos source.Pos) {
	l.pos = pos
	l.where = l.position(pos, l.scope)
}

func (l *Lowerer) position(pos source.Pos, scope ir.ScopeID) ir.PositionID {
	fn := l.fn
	file, line := l.host.Line(pos)
	p := ir.Position{Line: line - fn.Line, Scope: scope}
	if file != fn.Files[0] {
		if p.File, p.Line = l.frame.files[file], line; p.File == 0 {
			if l.frame.files == nil {
				l.frame.files = map[string]uint32{}
			}
			p.File, fn.Files = uint32(len(fn.Files)), append(fn.Files, file)
			l.frame.files[file] = p.File
		}
	}
	if fn.Positions[l.where] == p {
		return l.where
	}
	fn.Positions = append(fn.Positions, p)
	return ir.PositionID(len(fn.Positions) - 1)
}
