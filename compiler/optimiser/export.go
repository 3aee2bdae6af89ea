package optimiser

import (
	"gob/compiler/internal/reuse"
	"gob/compiler/ir"
)

// exporter writes the graph out as a function that holds only what is in use.
// Each map gives one more than an entry's new index, or zero if it has none yet.
type exporter struct {
	*graph
	out         *Func
	valueMap    []value
	blockNumber []blockID
	slotNumber  []uint32
	refNumber   []uint32
	placeNumber []uint32
	fileNumbers []uint32
	listed      []value // by block, the last phi to have an entry for it
	// keepVariables keeps every slot, scope and variable, for a debugger.
	keepVariables bool
}

// export writes the given blocks in that order, with their coldness if it has been predicted.
func (e *exporter) export(out *Func, order []blockID, predicted bool) {
	e.out = out
	out.Reset()
	out.Attributes, out.Line, out.Signature, out.Anchors = e.attributes, e.debug.Line, e.debug.Signature, out.Anchors[:0]
	out.Positions = out.Positions[:0]
	e.valueMap, e.blockNumber, e.listed = reuse.Zeroed(e.valueMap, len(e.nodes)), reuse.Zeroed(e.blockNumber, len(e.blocks)), reuse.Zeroed(e.listed, len(e.blocks))
	e.slotNumber, e.refNumber = reuse.Zeroed(e.slotNumber, len(e.slots)), reuse.Zeroed(e.refNumber, len(e.symbols))
	e.placeNumber, e.fileNumbers = reuse.Zeroed(e.placeNumber, len(e.debug.Positions)), reuse.Zeroed(e.fileNumbers, len(e.anchors))
	e.ref(0)
	e.position(0)
	if e.keepVariables {
		for _, variable := range e.debug.Variables {
			variable.Slot = e.slot(variable.Slot)
			out.Variables = append(out.Variables, variable)
		}
	}

	for _, b := range order {
		e.blockNumber[b] = blockID(len(out.Blocks))
		label := e.blocks[b].label
		start := out.Append(ir.Inst{Op: ir.Label, A: value(len(out.Blocks))}, e.position(e.at(e.first(b)).where))
		out.Blocks = append(out.Blocks, ir.Block{Start: start, Cold: predicted && e.blocks[b].cold})
		for v := e.next(label); v != none; v = e.next(v) {
			if e.op(v) != ir.Result {
				e.placeLeaves(v)
			}
			e.valueMap[v] = out.Append(ir.Inst{}, e.position(e.at(v).where))
		}
	}
	for _, b := range order {
		for v := e.first(b); v != none; v = e.next(v) {
			out.Insts[e.valueMap[v]] = e.instruction(v)
		}
	}
	e.defineBlockSymbols()

	if len(out.Slots) > 0 || e.keepVariables {
		out.Scopes = append(out.Scopes[:0], e.debug.Scopes...)
		return
	}
	for i := range out.Positions {
		out.Positions[i].Scope = 0
	}
}

// defineBlockSymbols gives each block whose address is taken its symbol, even if nothing reaches it.
func (e *exporter) defineBlockSymbols() {
	out := e.out
	for b := range e.blocks {
		symbol := e.blocks[b].symbol
		if symbol == 0 {
			continue
		}
		number := e.blockNumber[b]
		if number == ir.Entry {
			number = out.NewBlock()
			out.Blocks[number] = ir.Block{Start: out.Append(ir.Inst{Op: ir.Label, A: value(number)}, 0), Cold: true}
			out.Append(ir.Inst{Op: ir.Trap}, 0)
		}
		out.Blocks[number].Symbol = e.ref(symbol)
	}
}

func (e *exporter) placeLeaves(user value) {
	for _, v := range e.operands(user) {
		inst := e.at(v).Inst
		if !inst.Op.IsLeaf() || e.valueMap[v] != none {
			continue
		}
		switch inst.Op {
		case ir.SlotAddr:
			inst.A = value(e.slot(inst.Slot()))
		case ir.SymbolAddr:
			inst.A = value(e.ref(inst.Ref()))
		case ir.WideConst:
			e.out.Wides = append(e.out.Wides, e.wides[inst.A])
			inst.A = value(len(e.out.Wides) - 1)
		}
		e.valueMap[v] = e.out.Append(inst, e.position(e.at(user).where))
	}
}

func (e *exporter) slot(id ir.SlotID) ir.SlotID {
	if e.slotNumber[id] == 0 {
		e.out.Slots = append(e.out.Slots, e.slots[id].Slot)
		e.slotNumber[id] = uint32(len(e.out.Slots))
	}
	return ir.SlotID(e.slotNumber[id] - 1)
}

func (e *exporter) ref(id ir.RefID) ir.RefID {
	if e.refNumber[id] == 0 {
		e.out.Refs = append(e.out.Refs, e.symbols[id].Ref)
		e.refNumber[id] = uint32(len(e.out.Refs))
	}
	return ir.RefID(e.refNumber[id] - 1)
}

func (e *exporter) position(id ir.PositionID) ir.PositionID {
	if out := e.out; e.placeNumber[id] == 0 {
		position := e.debug.Positions[id]
		if e.fileNumbers[position.File] == 0 {
			out.Files, out.Anchors = append(out.Files, e.debug.Files[position.File]), append(out.Anchors, e.anchors[position.File])
			e.fileNumbers[position.File] = uint32(len(out.Files))
		}
		position.File = e.fileNumbers[position.File] - 1
		out.Positions = append(out.Positions, position)
		e.placeNumber[id] = uint32(len(out.Positions))
	}
	return ir.PositionID(e.placeNumber[id] - 1)
}

func (e *exporter) instruction(v value) ir.Inst {
	out, inst, b := e.out, e.inst(v), &e.blocks[e.at(v).block]
	succ := func(index blockID) blockID { return e.blockNumber[b.succs[index].block] }
	switch e.arity[inst.Op] {
	case hasList:
		e.list(v, &inst)
	case 3:
		inst.C = e.valueMap[inst.C]
		fallthrough
	case 2:
		inst.B = e.valueMap[inst.B]
		fallthrough
	case 1:
		inst.A = e.valueMap[inst.A]
	}
	switch inst.Op {
	case ir.ThreadAddr:
		inst.A = value(e.ref(inst.Ref()))
	case ir.Jump:
		inst.A = value(succ(0))
	case ir.Branch:
		inst.B, inst.C = value(succ(0)), value(succ(1))
	case ir.Switch:
		table := e.switches[inst.B]
		first := len(out.Cases)
		for _, c := range e.cases[table.First : table.First+table.Count] {
			c.Target = succ(c.Target)
			last := len(out.Cases) - 1
			switch {
			case c.Target == succ(table.Default):
			case last >= first && out.Cases[last].Target == c.Target && out.Cases[last].High+1 == c.Low:
				out.Cases[last].High = c.High
			default:
				out.Cases = append(out.Cases, c)
			}
		}
		inst.B = value(len(out.Switches))
		out.Switches = append(out.Switches, ir.SwitchTable{First: uint32(first), Count: uint32(len(out.Cases) - first), Default: succ(table.Default)})
	case ir.Asm, ir.AsmGoto:
		asm := e.asms[inst.A]
		asm.Targets = make([]blockID, len(asm.Targets))
		for i := range asm.Targets {
			asm.Targets[i] = succ(blockID(i))
		}
		inst.A, out.Asms = value(len(out.Asms)), append(out.Asms, asm)
	}
	return inst
}

func (e *exporter) list(v value, inst *ir.Inst) {
	out, operands, locations := e.out, e.operands(v), e.locationsOf(v)
	inst.B = value(len(out.Args))
	switch inst.Op {
	case ir.Call:
		inst.A, operands, locations = e.valueMap[operands[0]], operands[1:], locations[1:]
	case ir.Phi:
		for i, pred := range e.blocks[e.at(v).block].preds {
			if e.listed[pred.block] != v {
				e.listed[pred.block] = v
				out.Args = append(out.Args, ir.Arg{Value: e.valueMap[operands[i]], At: ir.Location{Kind: ir.Edge, Index: uint32(e.blockNumber[pred.block])}})
			}
		}
		inst.A, operands = none, nil
	}
	for i, operand := range operands {
		out.Args = append(out.Args, ir.Arg{Value: e.valueMap[operand], At: locations[i]})
	}
	inst.C = value(len(out.Args)) - inst.B
}

// ResolveLines makes the lines of inlined code absolute, given the first line of each anchor.
func (f *Func) ResolveLines(firstLine func(ir.SymbolID) int32) {
	for i := range f.Positions {
		if p := &f.Positions[i]; p.File != 0 && f.Anchors[p.File] != NoAnchor {
			p.Line += firstLine(f.Anchors[p.File])
		}
	}
	f.Anchors = f.Anchors[:0]
}
