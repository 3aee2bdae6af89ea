package ssa

import (
	"gob/compiler/internal/reuse"
	"gob/compiler/ir"
)

// Exporter writes the graph out as a function that holds only what is in use.
// Each map gives one more than an entry's new index, or zero if it has none yet.
type Exporter struct {
	*Graph
	out          *Func
	valueMap     []ir.Value
	blockNumber  []ir.BlockID
	slotNumber   []uint32
	refNumber    []uint32
	clauseNumber []ir.ClauseID
	placeNumber  []uint32 // two for each position, of which the second is aside
	tracking     trackingExporter
	fileNumbers  []uint32
	listed       []ir.Value // by block, the last phi to have an entry for it
	// KeepVariables keeps every slot, scope and variable, for a debugger.
	KeepVariables bool
}

// Export writes the given blocks in that order, with their coldness if it has been predicted.
func (e *Exporter) Export(out *Func, order []ir.BlockID, predicted bool) {
	e.out = out
	out.Reset()
	out.Attributes = e.Attributes
	out.Line = e.Debug.Line
	out.Signature = e.Debug.Signature
	out.Anchors = out.Anchors[:0]
	out.Positions = out.Positions[:0]
	e.valueMap = reuse.Zeroed(e.valueMap, len(e.Nodes))
	e.blockNumber = reuse.Zeroed(e.blockNumber, len(e.Blocks))
	e.listed = reuse.Zeroed(e.listed, len(e.Blocks))
	e.slotNumber = reuse.Zeroed(e.slotNumber, len(e.Slots))
	e.refNumber = reuse.Zeroed(e.refNumber, len(e.Symbols))
	e.placeNumber = reuse.Zeroed(e.placeNumber, 2*len(e.Debug.Positions))
	e.tracking.Exporter = e
	e.tracking.regionNumber = reuse.Zeroed(e.tracking.regionNumber, len(e.Debug.Regions))
	e.fileNumbers = reuse.Zeroed(e.fileNumbers, len(e.anchors))
	e.clauseNumber = reuse.Zeroed(e.clauseNumber, len(e.Clauses))
	e.ref(0)
	e.position(0)
	if e.KeepVariables {
		for _, variable := range e.Debug.Variables {
			variable.Slot = e.slot(variable.Slot)
			out.Variables = append(out.Variables, variable)
		}
	}

	for _, b := range order {
		e.blockNumber[b] = ir.BlockID(len(out.Blocks))
		label := e.Blocks[b].label
		start := out.Append(ir.Inst{Op: ir.Label, A: ir.Value(len(out.Blocks))}, e.position(e.At(e.First(b)).Where))
		out.Blocks = append(out.Blocks, ir.Block{
			Start: start, Cold: predicted && e.Blocks[b].Cold, Heat: e.Blocks[b].Heat,
		})
		for v := e.Next(label); v != ir.None; v = e.Next(v) {
			if e.Op(v) != ir.Result {
				e.placeLeaves(v)
			}
			e.valueMap[v] = out.Append(ir.Inst{}, e.position(e.At(v).Where))
		}
	}
	for _, b := range order {
		for v := e.First(b); v != ir.None; v = e.Next(v) {
			out.Insts[e.valueMap[v]] = e.instruction(v)
		}
	}
	e.defineBlockSymbols()
	if len(e.Notes.parts) > 0 && !e.Notes.overflowed {
		e.tracking.variables(order)
	}

	if len(out.Slots) > 0 || e.KeepVariables {
		out.Scopes = append(out.Scopes[:0], e.Debug.Scopes...)
		return
	}
	for i := range out.Positions {
		out.Positions[i].Scope = 0
	}
}

// defineBlockSymbols gives each block whose address is taken its symbol, even if nothing reaches it.
func (e *Exporter) defineBlockSymbols() {
	out := e.out
	for b := range e.Blocks {
		symbol := e.Blocks[b].Symbol
		if symbol == 0 {
			continue
		}
		number := e.blockNumber[b]
		if number == ir.Entry {
			number = out.NewBlock()
			out.Blocks[number] = ir.Block{Start: out.Append(ir.Inst{Op: ir.Label, A: ir.Value(number)}, 0), Cold: true}
			out.Append(ir.Inst{Op: ir.Trap}, 0)
		}
		out.Blocks[number].Symbol = e.ref(symbol)
	}
}

func (e *Exporter) placeLeaves(user ir.Value) {
	for _, v := range e.Operands(user) {
		inst := e.At(v).Inst
		if !inst.Op.IsLeaf() || e.valueMap[v] != ir.None {
			continue
		}
		switch inst.Op {
		case ir.SlotAddr:
			inst.A = ir.Value(e.slot(inst.Slot()))
		case ir.SymbolAddr:
			inst.A = ir.Value(e.ref(inst.Ref()))
		case ir.WideConst:
			e.out.Wides = append(e.out.Wides, e.Wides[inst.A])
			inst.A = ir.Value(len(e.out.Wides) - 1)
		}
		e.valueMap[v] = e.out.Append(inst, e.position(e.At(user).Where))
	}
}

func (e *Exporter) slot(id ir.SlotID) ir.SlotID {
	if e.slotNumber[id] == 0 {
		e.out.Slots = append(e.out.Slots, e.Slots[id].Slot)
		e.slotNumber[id] = uint32(len(e.out.Slots))
	}
	return ir.SlotID(e.slotNumber[id] - 1)
}

func (e *Exporter) ref(id ir.RefID) ir.RefID {
	if e.refNumber[id] == 0 {
		e.out.Refs = append(e.out.Refs, e.Symbols[id].Ref)
		e.refNumber[id] = uint32(len(e.out.Refs))
	}
	return ir.RefID(e.refNumber[id] - 1)
}

func (e *Exporter) file(id uint32) uint32 {
	if e.fileNumbers[id] == 0 {
		e.out.Files = append(e.out.Files, e.Debug.Files[id])
		e.out.Anchors = append(e.out.Anchors, e.anchors[id])
		e.fileNumbers[id] = uint32(len(e.out.Files))
	}
	return e.fileNumbers[id] - 1
}

func (e *Exporter) position(where ir.PositionID) ir.PositionID {
	if e.KeepVariables {
		where &^= aside
	}
	number := &e.placeNumber[2*(where&^aside)+where/aside]
	if *number == 0 {
		position := e.Debug.Positions[where&^aside]
		position.Aside = position.Aside || where&aside != 0
		position.File = e.file(position.File)
		if e.Notes.active {
			position.Region = e.tracking.region(position.Region)
		}
		last := len(e.out.Positions) - 1
		if last < 1 || e.out.Positions[last] != position { // the first is the prologue's alone
			e.out.Positions = append(e.out.Positions, position)
		}
		*number = uint32(len(e.out.Positions))
	}
	return ir.PositionID(*number - 1)
}

func (e *Exporter) instruction(v ir.Value) ir.Inst {
	out := e.out
	inst := e.Inst(v)
	b := &e.Blocks[e.At(v).Block]
	succ := func(index ir.BlockID) ir.BlockID { return e.blockNumber[b.Succs[index].Block] }
	switch e.Arity[inst.Op] {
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
		inst.A = ir.Value(e.ref(inst.Ref()))
	case ir.Jump:
		inst.A = ir.Value(succ(0))
	case ir.Branch:
		inst.B, inst.C = ir.Value(succ(0)), ir.Value(succ(1))
	case ir.Invoke, ir.Catch:
		inst.B, inst.C = ir.Value(succ(0)), ir.Value(succ(1))
		inst.Aux = ir.Aux(e.clause(inst.Clause()))
	case ir.Switch:
		table := e.Switches[inst.B]
		first := len(out.Cases)
		for _, c := range e.Cases[table.First : table.First+table.Count] {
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
		inst.B = ir.Value(len(out.Switches))
		out.Switches = append(out.Switches, ir.SwitchTable{
			First: uint32(first), Count: uint32(len(out.Cases) - first), Default: succ(table.Default),
		})
	case ir.Asm, ir.AsmGoto:
		asm := e.Asms[inst.A]
		asm.Targets = make([]ir.BlockID, len(asm.Targets))
		for i := range asm.Targets {
			asm.Targets[i] = succ(ir.BlockID(i))
		}
		inst.A = ir.Value(len(out.Asms))
		out.Asms = append(out.Asms, asm)
	}
	return inst
}

func (e *Exporter) list(v ir.Value, inst *ir.Inst) {
	out := e.out
	operands := e.Operands(v)
	locations := e.LocationsOf(v)
	inst.B = ir.Value(len(out.Args))
	switch inst.Op {
	case ir.Call:
		inst.A = e.valueMap[operands[0]]
		operands = operands[1:]
		locations = locations[1:]
	case ir.Phi:
		for i, pred := range e.Blocks[e.At(v).Block].Preds {
			if e.listed[pred.Block] != v {
				e.listed[pred.Block] = v
				out.Args = append(out.Args, ir.Arg{
					Value: e.valueMap[operands[i]], At: ir.Location{
						Kind: ir.Edge, Index: uint32(e.blockNumber[pred.Block]),
					},
				})
			}
		}
		inst.A, operands = ir.None, nil
	}
	for i, operand := range operands {
		out.Args = append(out.Args, ir.Arg{Value: e.valueMap[operand], At: locations[i]})
	}
	inst.C = ir.Value(len(out.Args)) - inst.B
}

// ResolveLines makes the lines of inlined code absolute, given the first line of each anchor.
func (f *Func) ResolveLines(firstLine func(ir.SymbolID) int32) {
	for i := range f.Positions {
		p := &f.Positions[i]
		if p.File != 0 && f.Anchors[p.File] != NoAnchor {
			p.Line += firstLine(f.Anchors[p.File])
		}
	}
	f.Anchors = f.Anchors[:0]
}
