package emit

import (
	"fmt"
	"slices"

	"gob/compiler/codegen/mir"
	"gob/compiler/dwarf"
	"gob/compiler/internal/reuse"
	"gob/compiler/ir"
	"gob/compiler/target"
	"gob/linker/object"
)

// Result is an encoded function. Its slices last until the Buffer's next use.
type Result struct {
	Code       []byte
	Align      uint32 // that its loops count on
	Relocs     []object.Reloc
	Data       []byte
	DataAlign  uint32
	DataRelocs []object.Reloc
	Symbols    []PlacedSymbol // that it defines within the code
	Pointees   []ir.RefID     // that it reaches through pointers
	Rows       []Row
	Steps      []Step         // under Options.Steps
	BodyStart  uint32         // the end of the prologue
	Unwind     dwarf.Frame    // or, if the encoder gave steps, their record as its program
	LSDA       []byte         // empty if it needs none
	Types      []PlacedSymbol // the entries of the LSDA's type table, from the last to the first

	// These are set under Options.Text, and have holes.
	Text, DataText, LSDAText []byte
	// NeedsText says that Code is incomplete: only the assembler, given the whole unit, can make it.
	NeedsText bool
}

// PlacedSymbol ties a symbol to an offset.
type PlacedSymbol struct {
	Ref    ir.RefID
	Offset uint32
}

// Row says that the code from Offset on comes from a source position.
type Row struct {
	Offset uint32
	Where  ir.PositionID
}

// Step says that the code from Offset on is that of an instruction. A block's Label comes before its others.
type Step struct {
	Offset, Inst uint32
}

// OutsideBlocks is the Inst of code that no instruction stands for.
const OutsideBlocks = ^uint32(0)

// Function encodes f, whose registers are allocated.
func (b *Buffer) Function(f *mir.Func, arch target.Arch, encoder Encoder, options Options) *Result {
	b.F, b.arch, b.encoder, b.Options = f, arch, encoder, options
	b.labels = reuse.Zeroed(b.labels, len(f.Blocks))
	b.marks = b.marks[:0]
	b.rows = b.rows[:0]
	b.insts = b.insts[:0]
	b.rules = b.rules[:0]
	b.steps, b.callEnd, b.result.Pointees = b.steps[:0], -1, b.result.Pointees[:0]
	b.data = b.data[:0]
	b.constants = b.constants[:0]
	b.tables = b.tables[:0]
	b.copying, b.dispatching = false, false
	b.loop.head = noBlock
	b.result.Align = 1
	b.exit = exit{}
	b.dataAlign = 1
	b.state = noFrame
	b.prologue = nil
	b.result.NeedsText = false
	b.asm.count = 0
	for _, table := range f.Tables {
		b.tables = append(b.tables, int32(b.reserve(4*(table.End-table.First), 4)))
	}
	b.chooseBlocks()
	b.findTableTargets()
	if f.NeedsLSDA {
		b.planLandings()
	}

	encoder.Begin(b)
	b.locate(0)
	if f.ProtectBranches {
		encoder.BranchTarget(ByCall)
	}
	if !f.Blocks[f.Layout[0]].Frameless {
		b.enterFrame()
	}
	b.bodyStart = b.here()
	for i, id := range b.order {
		block := &f.Blocks[id]
		if b.hasLandings(id) {
			b.step(OutsideBlocks)
			b.writeLandings(id)
		}
		if block.Aligned {
			b.alignLoop(id)
		}
		if block.Frameless {
			b.assumeFrame(noFrame)
		} else {
			b.assumeFrame(wholeFrame)
		}
		b.Bind(Label(id))
		b.step(block.First)
		b.openBlock(id)
		next := noBlock
		if i+1 < len(b.order) {
			next = b.order[i+1]
			if b.hasLandings(next) {
				next = outOfReach
			}
		}
		b.block(id, next)
		b.fitLoop(id)
	}
	b.sharedExit()
	b.PadCall()
	b.forgetFrame()
	b.checkLabels()
	b.finish()
	return &b.result
}

// checkLabels panics if a jump, a table or an asm goto leads to a label that has no place.
func (b *Buffer) checkLabels() {
	check := func(label Label) {
		if !b.labels[label].bound {
			panic(fmt.Sprintf("a branch goes to label %d, which is never bound", label))
		}
	}
	for i := range b.marks {
		if b.marks[i].Long != 0 {
			check(b.marks[i].to)
		}
	}
	for _, id := range b.order {
		for _, edge := range b.F.Successors(id) {
			check(Label(b.forward[edge.To]))
		}
	}
}

// Stand-ins for the block that comes next.
const (
	noBlock    = ^mir.BlockID(0) // the function ends
	outOfReach = noBlock - 1     // other code comes first
)

// chooseBlocks leaves out the blocks that only jump. Debug code keeps those that
// take an instruction, as a break or a goto is a place to stop. It leaves
// b.forward giving the end of each chain of such blocks in one step.
func (b *Buffer) chooseBlocks() {
	f := b.F
	b.forward, b.order = reuse.Zeroed(b.forward, len(f.Blocks)), b.order[:0]
	for id := range b.forward {
		b.forward[id] = mir.BlockID(id)
	}
	for i := len(f.Layout) - 1; i > 0; i-- {
		id := f.Layout[i]
		block := &f.Blocks[id]
		if block.Symbol == 0 && b.onlyJumps(block) {
			to := f.Successors(id)[0].To
			if b.resolve(to) != id && (b.Release || i+1 < len(f.Layout) && b.resolve(f.Layout[i+1]) == b.resolve(to)) {
				b.forward[id] = to
			}
		}
	}
	for _, id := range f.Layout {
		b.forward[id] = b.resolve(id)
		if b.forward[id] == id {
			b.order = append(b.order, id)
		}
	}
}

func (b *Buffer) onlyJumps(block *mir.Block) bool {
	insts := b.F.Insts[block.First+1 : block.End]
	for ; insts[0].Op == mir.Move; insts = insts[1:] {
		src := insts[0].Src[0]
		if !src.IsLeaf() || b.F.Source.Insts[src.Value()].Op != ir.Undefined {
			return false
		}
	}
	return insts[0].Op == mir.Jump && insts[0].Mode == 0
}

func (b *Buffer) resolve(id mir.BlockID) mir.BlockID {
	for b.forward[id] != id {
		b.forward[id] = b.forward[b.forward[id]]
		id = b.forward[id]
	}
	return id
}

// findTableTargets fills b.inTable, if the jump through a table is one that the processor checks.
func (b *Buffer) findTableTargets() {
	f := b.F
	b.inTable = b.inTable[:0]
	if !f.ProtectBranches || !f.Machine.TracksTableJumps {
		return
	}
	b.inTable = reuse.Zeroed(b.inTable, len(f.Blocks))
	for _, table := range f.Tables {
		for _, edge := range f.Successors(table.Block) {
			b.inTable[b.forward[edge.To]] = true
		}
	}
}

// openBlock writes what comes between a block's label and its instructions.
func (b *Buffer) openBlock(id mir.BlockID) {
	symbol := b.F.Blocks[id].Symbol
	if symbol != 0 && b.Options.Text {
		b.Print(SymbolText(object.SymbolID(symbol)) + ":\n")
	}
	if b.F.ProtectBranches && (symbol != 0 || len(b.inTable) > 0 && b.inTable[id]) {
		if b.Release {
			b.locateIfNew(b.F.Insts[b.F.Blocks[id].First+1].Where)
		}
		b.encoder.BranchTarget(ByJump)
	}
}

// block encodes a block's instructions, given the block that follows them.
func (b *Buffer) block(id, next mir.BlockID) {
	f := b.F
	block := &f.Blocks[id]
	insts, edges := f.Insts[block.First:block.End], f.Successors(id)
	last := len(insts) - 1
	b.asm.edges = edges
	for i := 1; i < last; i++ {
		inst := &insts[i]
		b.step(block.First + uint32(i))
		switch inst.Op {
		case mir.Entry, mir.Nop:
		case mir.EnterFrame:
			b.locateIfNew(inst.Where)
			b.enterFrame()
		case mir.LeaveFrame:
			b.locateIfNew(inst.Where)
			b.leaveFrame(inst, false)
		default:
			b.locateIfNew(inst.Where)
			if f.NeedsLSDA && inst.Flags&mir.Calls != 0 {
				b.encodeCall(id, insts, i)
			} else {
				b.encoder.Encode(insts, i)
			}
		}
	}
	inst := &insts[last]
	b.step(block.End - 1)
	switch {
	case inst.Op == mir.Jump:
		if inst.Mode != 0 && b.forward[edges[0].To] == next {
			b.standOn(inst.Where)
		}
		b.goTo(block, b.forward[edges[0].To], next, inst.Where)
	case inst.Flags&mir.Conditional != 0:
		to, other := b.forward[edges[0].To], b.forward[edges[1].To]
		negate := to == next || other != next && edges[1].Weight > edges[0].Weight
		if b.dispatching {
			negate = edges[0].Weight >= edges[1].Weight
		}
		if negate {
			to, other = other, to
		}
		b.locateIfNew(inst.Where)
		b.encoder.Branch(inst, negate, Label(to), Label(other))
		b.goTo(block, other, next, inst.Where)
	case inst.Op == mir.Invoke:
		to := b.forward[edges[0].To]
		if f.Insts[f.Blocks[to].First+1].Op != mir.Unreachable {
			b.goTo(block, to, next, inst.Where)
		}
	case inst.Op == mir.Unreachable:
	case inst.Op == mir.Return && f.Source.Exit != 0:
		b.goToExit(inst, next == noBlock)
	case inst.Op == mir.Return || inst.Flags&mir.Leaves != 0:
		b.locateIfNew(inst.Where)
		if !block.Frameless {
			b.leaveFrame(inst, next == noBlock)
		}
		b.encoder.Encode(insts, last)
	default:
		b.locateIfNew(inst.Where)
		b.encoder.Encode(insts, last)
		if inst.Op == mir.Asm {
			b.goTo(block, b.forward[edges[0].To], next, inst.Where)
		}
	}
}

func (b *Buffer) locateIfNew(where ir.PositionID) {
	if where != b.where {
		b.locate(where)
	}
}

func (b *Buffer) goTo(from *mir.Block, to, next mir.BlockID, where ir.PositionID) {
	switch {
	case to == next:
	case b.dispatching:
		b.copyBlock(to, next)
	case b.Release && !b.copying && b.leadsToDispatch(from, to):
		b.dispatching = true
		b.copyBlock(to, next)
		b.dispatching = false
	case b.Release && !b.copying && b.worthCopying(from, to, next):
		b.copying = true
		b.copyBlock(to, next)
		b.copying = false
	default:
		b.locateIfNew(where)
		b.encoder.Jump(Label(to))
	}
}

func (b *Buffer) copyBlock(id, next mir.BlockID) {
	b.step(b.F.Blocks[id].First)
	b.block(id, next)
}

// leadsToDispatch reports whether the likely path from a block soon reaches the jump of an interpreter's loop. A copy
// of that path spares a jump, and lets the processor predict each operation from the one before.
func (b *Buffer) leadsToDispatch(from *mir.Block, id mir.BlockID) bool {
	const longest, fewestTargets, likely, leastShare = 22, 12, 0.7, 0.1
	f := b.F
	isSpecial := func(i mir.Inst) bool {
		return i.Flags&mir.Calls != 0 || i.Op == mir.Asm || i.Op == mir.EnterFrame || i.Op == mir.LeaveFrame
	}
	for length := 0; !from.Cold && !f.PreferSize; {
		block, end, edges := &f.Blocks[id], f.Terminator(id), f.Successors(id)
		length += int(block.End-block.First) - 1
		switch {
		case length > longest || slices.ContainsFunc(f.Insts[block.First:block.End], isSpecial):
			return false
		case len(edges) >= fewestTargets:
			repeats := block.Frequency >= 2 || end.Flags&mir.Computed != 0
			return repeats && from.Frequency*float32(len(edges)) >= leastShare*block.Frequency
		case end.Op == mir.Jump, end.Flags&mir.Conditional != 0 && edges[0].Weight >= max(likely, edges[1].Weight):
			id = b.forward[edges[0].To]
		case end.Flags&mir.Conditional != 0 && edges[1].Weight > max(likely, edges[0].Weight):
			id = b.forward[edges[1].To]
		default:
			return false
		}
	}
	return false
}

// worthCopying reports whether a copy of a block should stand in for a jump to
// it: each computed goto is then predicted on its own, and a frequent path
// returns, or goes round its loop, with one jump fewer.
func (b *Buffer) worthCopying(from *mir.Block, to, next mir.BlockID) bool {
	const longestDispatch, longest, frequent = 16, 6, 0.1
	f := b.F
	block, end := &f.Blocks[to], f.Terminator(to)
	length := block.End - block.First
	isAsm := func(i mir.Inst) bool { return i.Op == mir.Asm }
	switch {
	case length > longestDispatch || slices.ContainsFunc(f.Insts[block.First:block.End], isAsm):
		return false
	case end.Flags&mir.Computed != 0:
		return true
	case length > longest || from.Frequency < frequent && !block.Frameless:
		return false
	case end.Flags&mir.Conditional != 0:
		edges := f.Successors(to)
		return from.Frequency >= 1 && slices.ContainsFunc(edges, func(e mir.Edge) bool {
			return b.forward[e.To] == next || e.Weight > 0.75 && f.Blocks[e.To].First <= block.First
		})
	}
	return end.Op == mir.Return
}

func (b *Buffer) entryLabel(table mir.Table, entry uint32) Label {
	return Label(b.forward[b.F.Successors(table.Block)[entry].To])
}
