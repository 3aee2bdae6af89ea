package optimiser

import (
	"slices"

	"gob/compiler/internal/reuse"
	"gob/compiler/ir"
)

// loader maps the tables of a function that is being copied into the graph.
type loader struct {
	blockMap  []blockID
	refMap    []ir.RefID
	fileMap   []uint32
	succIndex []uint32 // by source block, one more than its place in succs
	inputFrom []value  // by source block
	targets   []blockID
}

func (g *graph) start(f *Func, options Options, world World) {
	if g.refOf == nil {
		g.refOf = map[ir.SymbolID]ir.RefID{}
		g.learnArities()
	}
	for i := range g.symbols {
		delete(g.refOf, g.symbols[i].ID)
	}
	g.options, g.world, g.attributes = options, world, f.Attributes
	g.nodes, g.blocks, g.lists, g.locations = append(g.nodes[:0], node{}), g.blocks[:0], g.lists[:0], g.locations[:0]
	g.slots, g.symbols, g.switches, g.cases = g.slots[:0], g.symbols[:0], g.switches[:0], g.cases[:0]
	g.wides, g.asms, g.anchors, g.variables = g.wides[:0], g.asms[:0], g.anchors[:0], g.variables[:0]
	g.debug = ir.Debug{
		Line: f.Line, Signature: f.Signature, Files: g.debug.Files[:0], Positions: g.debug.Positions[:0],
		Scopes: g.debug.Scopes[:0], Variables: g.debug.Variables[:0],
	}
	g.refine = nil
	g.leaves.reset(len(f.Insts) / 8)
	g.splice(f, 0)
}

// splice adds a copy of f's blocks, numbered in layout order, and gives the
// first. Its outermost scope becomes a child of parent.
func (g *graph) splice(f *Func, parent ir.ScopeID) blockID {
	entry := blockID(len(g.blocks))
	g.blockMap = reuse.Zeroed(g.blockMap, len(f.Blocks))
	g.refMap = g.refMap[:0]
	for _, ref := range f.Refs {
		g.refMap = append(g.refMap, g.refer(ref))
	}
	firstSlot, firstPosition := value(len(g.slots)), ir.PositionID(len(g.debug.Positions))
	g.spliceScopes(f, parent)

	// Instruction i becomes node base+i, so operands need no map.
	base := value(len(g.nodes) - 1)
	g.nodes = slices.Grow(g.nodes, len(f.Insts))[:int(base)+len(f.Insts)]
	var b blockID
	var previous value
	for i := 1; i < len(f.Insts); i++ {
		v, inst := base+value(i), f.Insts[i]
		switch arity := g.arity[inst.Op]; {
		case inst.Op == ir.Nop:
			g.nodes[v] = node{}
			continue
		case inst.Op.IsLeaf():
			leaf := g.spliceLeaf(f, inst, firstSlot)
			g.nodes[v] = node{Inst: ir.Inst{Op: forwarded, Type: inst.Type, A: leaf}}
			continue
		case inst.Op == ir.Label:
			b, previous = g.addBlock(), none
			g.blockMap[inst.Block()], g.blocks[b].label = b, v
			g.blocks[b].symbol = f.Blocks[inst.Block()].Symbol
			if symbol := &g.blocks[b].symbol; *symbol != 0 {
				*symbol = g.refMap[*symbol]
			}
		case inst.Op == ir.ThreadAddr:
			inst.A = value(g.refMap[inst.Ref()])
		case arity == hasList:
			g.spliceList(f, &inst, base)
		case arity == 3:
			inst.A, inst.B, inst.C = inst.A+base, inst.B+base, inst.C+base
		case arity == 2:
			inst.A, inst.B = inst.A+base, inst.B+base
		case arity == 1:
			inst.A += base
		}
		g.nodes[v] = node{Inst: inst, prev: previous, block: b, where: firstPosition + f.Where[i]}
		g.nodes[previous].next, g.blocks[b].last, previous = v, v, v
	}
	g.succIndex, g.inputFrom = reuse.Zeroed(g.succIndex, len(f.Blocks)), reuse.Zeroed(g.inputFrom, len(f.Blocks))
	for b := entry; int(b) < len(g.blocks); b++ {
		g.spliceEdges(f, b, &f.Insts[g.blocks[b].last-base])
	}
	for b := entry; int(b) < len(g.blocks); b++ {
		for phi := g.first(b); g.op(phi) == ir.Phi; phi = g.next(phi) {
			for _, arg := range f.List(&f.Insts[phi-base]) {
				g.inputFrom[g.blockMap[arg.At.Index]-entry] = arg.Value + base
			}
			for _, pred := range g.blocks[b].preds {
				g.addInput(phi, g.inputFrom[pred.block-entry])
			}
		}
	}
	return entry
}

// spliceScopes copies what f says of its source: scopes, slots, files, positions and variables.
func (g *graph) spliceScopes(f *Func, parent ir.ScopeID) {
	d := &g.debug
	firstScope, firstSlot := ir.ScopeID(len(d.Scopes)), ir.SlotID(len(g.slots))
	ownScopes := len(f.Slots) > 0 || firstScope == 0
	if ownScopes {
		d.Scopes = append(d.Scopes, ir.Scope{Parent: parent})
		for _, scope := range f.Scopes[1:] {
			d.Scopes = append(d.Scopes, ir.Scope{Parent: firstScope + scope.Parent})
		}
	}
	for _, s := range f.Slots {
		s.Scope, s.Guard = s.Scope+firstScope, s.Guard && firstScope == 0
		g.slots = append(g.slots, slot{Slot: s, escapes: true})
	}
	g.fileMap = g.fileMap[:0]
	for i, name := range f.Files {
		anchor := NoAnchor
		if i == 0 {
			anchor = f.Refs[0].ID
		} else if i < len(f.Anchors) {
			anchor = f.Anchors[i]
		}
		g.fileMap = append(g.fileMap, g.fileNumber(name, anchor))
	}
	for _, position := range f.Positions {
		position.File = g.fileMap[position.File]
		if position.Scope += firstScope; !ownScopes {
			position.Scope = parent
		}
		d.Positions = append(d.Positions, position)
	}
	for _, variable := range f.Variables {
		variable.Slot += firstSlot
		variable.Scope += firstScope
		variable.Parameter = variable.Parameter && firstScope == 0
		d.Variables = append(d.Variables, variable)
	}
}

func (g *graph) fileNumber(name string, anchor ir.SymbolID) uint32 {
	const recent = 64 // older equal entries are merely not shared
	for i := max(0, len(g.anchors)-recent); i < len(g.anchors); i++ {
		if g.anchors[i] == anchor && g.debug.Files[i] == name {
			return uint32(i)
		}
	}
	g.debug.Files, g.anchors = append(g.debug.Files, name), append(g.anchors, anchor)
	return uint32(len(g.anchors) - 1)
}

func (g *graph) spliceLeaf(f *Func, inst ir.Inst, firstSlot value) value {
	switch inst.Op {
	case ir.SlotAddr:
		inst.A += firstSlot
	case ir.SymbolAddr:
		inst.A = value(g.refMap[inst.Ref()])
	case ir.WideConst:
		return g.wideConstant(inst.Type, f.Wides[inst.A])
	}
	return g.leaf(inst)
}

func (g *graph) spliceList(f *Func, inst *ir.Inst, base value) {
	args := f.List(inst)
	inst.B = value(len(g.lists))
	switch inst.Op {
	case ir.Phi: // filled once there are edges
		g.newList(len(args))
		inst.A, inst.C = inst.C, 0
		return
	case ir.Call:
		g.lists, g.locations = append(g.lists, inst.A+base), append(g.locations, ir.Location{})
		inst.A, inst.C = none, inst.C+1
	case ir.Asm, ir.AsmGoto:
		g.asms = append(g.asms, f.Asms[inst.A])
		inst.A = value(len(g.asms) - 1)
	}
	for _, arg := range args {
		if arg.Value != none {
			arg.Value += base
		}
		g.lists, g.locations = append(g.lists, arg.Value), append(g.locations, arg.At)
	}
}

func (g *graph) spliceEdges(f *Func, b blockID, original *ir.Inst) {
	g.targets = f.AppendSuccessors(g.targets[:0], original)
	if original.Op != ir.Switch {
		for _, target := range g.targets {
			g.connect(b, g.blockMap[target])
		}
		return
	}
	for _, target := range g.targets {
		if g.succIndex[target] == 0 {
			g.connect(b, g.blockMap[target])
			g.succIndex[target] = uint32(len(g.blocks[b].succs))
		}
	}
	table := &f.Switches[original.B]
	g.terminator(b).B = value(len(g.switches))
	g.switches = append(g.switches, ir.SwitchTable{First: uint32(len(g.cases)), Count: table.Count})
	for _, c := range f.CasesOf(table) {
		c.Target = blockID(g.succIndex[c.Target] - 1)
		g.cases = append(g.cases, c)
	}
	for _, target := range g.targets {
		g.succIndex[target] = 0
	}
}
