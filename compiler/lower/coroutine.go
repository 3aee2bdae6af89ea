package lower

import (
	"slices"

	"gob/compiler/ast"
	"gob/compiler/ir"
)

// coroutine turns a function that suspends into one that returns, and is called again to go on.
//
// The function is lowered like any other, with a Return and a new block at each suspension, and a Switch at its start
// that leads to those blocks. What must last from one call to the next is then moved to the end of the record that the
// function's parameter points to: the slots of every scope that has a suspension, and the values that are live at one.
type coroutine struct {
	*Lowerer
	record   ir.Value // the slot that holds the record's address
	size     int64    // of the record so far
	state    int32    // the offset of the number of the place to go on from
	dispatch int      // indexes the function's Switches
	resumes  []ir.BlockID

	suspends  map[ir.ScopeID]bool
	transient map[ir.SlotID]bool // those that are used when the record may be gone
	prepared  int                // how many slots there were at the last PrepareSuspend
}

func (l *Lowerer) coroutineBuiltin(id ast.BuiltinID, args []ast.NodeID) value {
	switch id {
	case ast.ResumeCoroutine:
		l.frame.coroutine = &coroutine{Lowerer: l, suspends: map[ir.ScopeID]bool{}, transient: map[ir.SlotID]bool{}}
		l.frame.coroutine.begin(int32(l.intConstant(args[0])), l.intConstant(args[1]))
	case ast.PrepareSuspend:
		l.frame.coroutine.prepare()
	case ast.Suspend:
		l.frame.coroutine.suspend(l.expr(args[0]))
	case ast.CoroutineSize:
		return scalar(l.long(l.coroutineSizes[ast.SymbolID(l.intConstant(args[0]))]))
	}
	return value{}
}

func (c *coroutine) address() ir.Value { return c.loadWord(ir.I64, c.record, 0) }

func (c *coroutine) begin(state int32, size int64) {
	c.record, c.state, c.size = c.localSlot(c.tree.Params[0]), state, size
	start := c.newBlock()
	c.dispatch = len(c.fn.Switches)
	c.fn.Switches = append(c.fn.Switches, ir.SwitchTable{Default: start})
	c.terminate(ir.Inst{Op: ir.Switch, A: c.loadWord(ir.I32, c.address(), state), B: ir.Value(c.dispatch)})
	c.open(start)
}

func (c *coroutine) prepare() {
	c.storeWord(c.address(), c.state, c.constant(ir.I32, int64(len(c.resumes)+1)))
	c.prepared = len(c.fn.Slots)
	clear(c.joinSlots[:])
}

func (c *coroutine) suspend(result value) {
	for slot := c.prepared; slot < len(c.fn.Slots); slot++ {
		c.transient[ir.SlotID(slot)] = true
	}
	clear(c.joinSlots[:])
	if !c.reachable {
		return
	}
	for scope := c.scope; !c.suspends[scope]; scope = c.fn.Scopes[scope].Parent {
		c.suspends[scope] = true
	}
	c.leave(result)
	c.resumes = append(c.resumes, c.newBlock())
	c.open(c.resumes[len(c.resumes)-1])
}

// finish follows the last instruction of the function.
func (c *coroutine) finish() {
	if slices.ContainsFunc(c.fn.Insts, func(inst ir.Inst) bool { return inst.Op == ir.Alloca }) {
		c.host.Error(c.tree.Pos, "a coroutine cannot use alloca or a variable-length array")
	}
	for _, slot := range [...]ir.Value{c.record, c.frame.guard, c.cleanups.unwinder.exception,
		c.cleanups.unwinder.selector} {
		if slot != ir.None {
			c.transient[c.fn.Insts[slot].Slot()] = true
		}
	}
	c.relocate(c.placeSlots(), c.placeValues())
	table := &c.fn.Switches[c.dispatch]
	table.First, table.Count = uint32(len(c.fn.Cases)), uint32(len(c.resumes))
	for i, block := range c.resumes {
		c.fn.Cases = append(c.fn.Cases, ir.Case{Low: int64(i + 1), High: int64(i + 1), Target: block})
	}
	if c.coroutineSizes == nil {
		c.coroutineSizes = map[ast.SymbolID]int64{}
	}
	c.coroutineSizes[c.tree.Symbol] = c.size
}

// reserve adds storage to the record, and returns its offset, which is never zero.
func (c *coroutine) reserve(size, align int64) int64 {
	offset := (c.size + align - 1) &^ (align - 1)
	c.size = offset + size
	return offset
}

// placeSlots returns the offsets of the slots that move to the record, and zero for the others.
func (c *coroutine) placeSlots() []int64 {
	offsets := make([]int64, len(c.fn.Slots))
	for id := range c.fn.Slots {
		slot := &c.fn.Slots[id]
		if c.suspends[slot.Scope] && !c.transient[ir.SlotID(id)] {
			offsets[id] = c.reserve(int64(slot.Size), int64(slot.Align))
			*slot = ir.Slot{Size: 8, Align: 8} // for a debugger, it holds the address
		}
	}
	return offsets
}

// placeValues returns the offsets at which to keep the values that are live where the function is resumed.
func (c *coroutine) placeValues() map[ir.Value]int64 {
	fn := c.fn
	blockOf := make([]ir.BlockID, len(fn.Insts))
	predecessors := make([][]ir.BlockID, len(fn.Blocks))
	var block ir.BlockID
	for v := range fn.Insts {
		inst := &fn.Insts[v]
		if inst.Op == ir.Label {
			block = inst.Block()
		}
		blockOf[v] = block
		for _, next := range fn.AppendSuccessors(nil, inst) {
			predecessors[next] = append(predecessors[next], block)
		}
	}
	isResume := make([]bool, len(fn.Blocks))
	for _, resume := range c.resumes {
		isResume[resume] = true
	}
	offsets := map[ir.Value]int64{}
	seenFor := make([]ir.Value, len(fn.Blocks))
	var liveInto func(ir.Value, ir.BlockID) bool
	liveInto = func(v ir.Value, block ir.BlockID) bool {
		if block == blockOf[v] || seenFor[block] == v {
			return false
		}
		seenFor[block] = v
		return isResume[block] || slices.ContainsFunc(predecessors[block], func(b ir.BlockID) bool {
			return liveInto(v, b)
		})
	}
	for user := range fn.Insts {
		fn.Operands(&fn.Insts[user], func(v *ir.Value) {
			if *v != ir.None && !fn.Insts[*v].Op.IsLeaf() && offsets[*v] == 0 && liveInto(*v, blockOf[user]) {
				size := int64(fn.Insts[*v].Type.Size())
				offsets[*v] = c.reserve(size, min(size, 16))
			}
		})
	}
	return offsets
}

// relocate writes the function again, with the record in place of some slots and values.
func (c *coroutine) relocate(slots []int64, values map[ir.Value]int64) {
	fn := c.fn
	old, where := slices.Clone(fn.Insts), slices.Clone(fn.Where)
	fn.Insts, fn.Where = fn.Insts[:1], fn.Where[:1]
	renamed := make([]ir.Value, len(old))
	for v, inst := range old {
		if inst.Op.IsLeaf() {
			renamed[v] = fn.Append(inst, 0)
		}
	}
	c.record, c.reachable = renamed[c.record], true
	var unsaved []ir.Value
	for v, inst := range old {
		if inst.Op == ir.Nop || inst.Op.IsLeaf() {
			continue
		}
		c.where = where[v]
		if inst.Op != ir.Result && inst.Op != ir.Invoke && inst.Op != ir.Label {
			for _, earlier := range unsaved {
				c.storeWord(c.within(values[earlier]), 0, renamed[earlier])
			}
			unsaved = unsaved[:0]
		}
		if inst.Op == ir.Switch && int(inst.B) == c.dispatch {
			c.locateVariables(slots)
		}
		fn.Operands(&inst, func(operand *ir.Value) {
			source := &old[*operand]
			switch {
			case source.Op == ir.SlotAddr && slots[source.Slot()] != 0:
				*operand = c.within(slots[source.Slot()])
			case values[*operand] != 0:
				*operand = c.loadWord(source.Type, c.within(values[*operand]), 0)
			default:
				*operand = renamed[*operand]
			}
		})
		renamed[v] = c.emit(inst)
		if inst.Op == ir.Label {
			fn.Blocks[inst.Block()].Start = renamed[v]
		} else if values[ir.Value(v)] != 0 {
			unsaved = append(unsaved, ir.Value(v))
		}
	}
	c.reachable = false
}

func (c *coroutine) within(offset int64) ir.Value { return c.immediate(ir.Add, c.address(), offset) }

// locateVariables tells a debugger where the variables have moved to.
func (c *coroutine) locateVariables(slots []int64) {
	for i := range c.fn.Variables {
		variable := &c.fn.Variables[i]
		if !c.options.Optimize && slots[variable.Slot] != 0 {
			variable.Indirect = true
			slot := c.fn.Append(ir.Inst{Op: ir.SlotAddr, Type: ir.I64, A: ir.Value(variable.Slot)}, 0)
			c.storeWord(slot, 0, c.within(slots[variable.Slot]))
		}
	}
}
