package loops

import (
	"gob/compiler/ir"
	"gob/compiler/optimiser/alias"
	"gob/compiler/optimiser/ssa"
)

// shortestFill is how many elements it takes for a call to beat the loop.
const shortestFill = 16

// soleAccesses gives the one store of a block, and the load of what it stores, if
// the block does nothing else and no other block uses its values.
func (l *loopOptimiser) soleAccesses(b ir.BlockID) (store, load ir.Value) {
	outsideUses := -1 // its terminator counts as used
	for v := l.First(b); v != ir.None; v = l.Next(v) {
		n := l.At(v)
		switch {
		case int(v) >= len(l.Uses):
			return ir.None, ir.None
		case n.Op == ir.Store && n.Aux&ir.Volatile == 0 && store == ir.None:
			store, outsideUses = v, outsideUses-1
		case ssa.IsPlainLoad(&n.Inst) && load == ir.None:
			load = v
		case n.Op != ir.Phi && n.Op != ir.Branch && !ssa.IsSpeculatable(&n.Inst):
			return ir.None, ir.None
		}
		outsideUses += int(l.Uses[v])
		for _, operand := range l.Operands(v) {
			if l.At(operand).Block == b {
				outsideUses--
			}
		}
	}
	if outsideUses != 0 || load != ir.None && (store == ir.None || l.At(store).B != load || !l.UsedOnce(load)) {
		return ir.None, ir.None
	}
	return store, load
}

// fillerOf gives the byte that a store repeats, or none.
func (l *loopOptimiser) fillerOf(stored ir.Value, size uint32, id ssa.LoopID) ir.Value {
	k, isConstant := l.ConstantOf(stored)
	mask := ssa.LowBits(8 * int64(size))
	if isConstant && uint64(k)&mask == uint64(uint8(k))*0x0101010101010101&mask {
		return l.Constant(ir.I32, int64(uint8(k)))
	}
	if size == 1 && l.TypeOf(stored) == ir.I32 && l.IsInvariant(stored, id) {
		return stored
	}
	return ir.None
}

// replaceIdiom puts memset or memcpy in front of a loop of one block that only
// fills or copies an array. The loop stays, for when the array is short.
func (l *loopOptimiser) replaceIdiom(id ssa.LoopID) bool {
	b := l.Loops[id].Header
	preheader := l.shapes[id].preheader
	store, load := l.soleAccesses(b)
	if store == ir.None || l.Options.NoBuiltin || l.Options.Omit.LoopCalls {
		return false
	}
	l.narrowIndexes = l.narrowIndexes[:0]
	written := alias.PlaceOf(l.Graph, store)
	size := uint32(written.Size)
	function := ssa.Memcpy
	source := ir.None
	if size > 8 {
		return false
	}
	if load == ir.None {
		function = ssa.Memset
		source = l.fillerOf(l.At(store).B, size, id)
	} else {
		read := alias.PlaceOf(l.Graph, load)
		if read.Size == written.Size && l.isUnitStride(&read, id) &&
			!alias.MayShareRoot(l.Graph, read.Root, written.Root) {
			source = load
		}
	}
	if source == ir.None || !l.isUnitStride(&written, id) {
		return false
	}
	l.Cursor = l.Blocks[preheader].Last
	left := l.tripsLeft(id)
	if left == ir.None {
		return false
	}
	ref, ok := l.World.Library(function)
	if !ok {
		return false
	}
	startOf := func(access ir.Value) ir.Value {
		p := alias.PlaceOf(l.Graph, access)
		return l.Immediate(ir.Add, l.startOf(p.Base, id), int64(p.Offset))
	}
	isLong := l.Binary(ir.And, l.staysLinear(left, id),
		l.Compare(ir.SignedGreaterEqual, left, l.Constant(ir.I64, shortestFill)))
	shortcut := l.NewBlock(l.At(store).Where)
	l.Cursor = l.Blocks[shortcut].Last
	l.forgetLoop(id, l.Cursor)
	if load != ir.None {
		source = startOf(load)
	}
	ssa.EmitCall(l.Graph, ref, startOf(store), source, l.Immediate(ir.Mul, l.Immediate(ir.Add, left, 1), int64(size)))
	way, _ := l.exitOf(b, id)
	exit := l.Blocks[b].Succs[way]
	l.Connect(shortcut, exit.Block)
	for phi := l.First(exit.Block); l.Op(phi) == ir.Phi; phi = l.Next(phi) {
		l.AddInput(phi, l.Input(phi, exit.Index))
	}
	l.BranchTo(preheader, isLong, shortcut)
	l.SwapSuccs(preheader, 0, 1)
	return true
}
