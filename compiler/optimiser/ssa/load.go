package ssa

import (
	"slices"

	"gob/compiler/internal/reuse"
	"gob/compiler/ir"
)

// Copying a function into the graph: the one to be optimised, or a callee that is being inlined.

// loader maps the tables of a function that is being copied into the graph.
type loader struct {
	blockMap  []ir.BlockID
	refMap    []ir.RefID
	fileMap   []uint32
	clauseMap []ir.ClauseID
	succIndex []uint32   // by source block, one more than its place in succs
	inputFrom []ir.Value // by source block
	targets   []ir.BlockID
}

func Load(g *Graph, f *Func, options Options, world World) {
	if g.refOf == nil {
		g.refOf = map[ir.SymbolID]ir.RefID{}
		g.wideIndex = map[[32]byte]int{}
		learnArities(g)
	}
	for _, bits := range g.Wides {
		delete(g.wideIndex, bits)
	}
	for i := range g.Symbols {
		delete(g.refOf, g.Symbols[i].ID)
	}
	g.Options = options
	g.World = world
	g.Attributes = f.Attributes
	g.Nodes = append(g.Nodes[:0], Node{})
	g.Blocks = g.Blocks[:0]
	g.Lists = g.Lists[:0]
	g.Locations = g.Locations[:0]
	g.Slots = g.Slots[:0]
	g.Symbols = g.Symbols[:0]
	g.Switches = g.Switches[:0]
	g.Cases = g.Cases[:0]
	g.Wides = g.Wides[:0]
	g.Asms = g.Asms[:0]
	g.Clauses = g.Clauses[:0]
	clear(g.clauseIDs)
	g.anchors = g.anchors[:0]
	g.Variables = g.Variables[:0]
	g.Debug = ir.Debug{
		Line: f.Line, Signature: f.Signature, Files: g.Debug.Files[:0], Positions: g.Debug.Positions[:0],
		Scopes: g.Debug.Scopes[:0], Variables: g.Debug.Variables[:0], Tracking: g.Debug.Emptied(),
	}
	g.Notes.reset(g, len(f.Regions) > 0)
	g.Simplifier = nil
	g.leaves.Reset(len(f.Insts) / 8)
	Splice(g, f, ir.None)
}

// Splice adds a copy of f's blocks, numbered in layout order, and gives the
// first. Its outermost scope becomes a child of that of the call, if there is one.
func Splice(g *Graph, f *Func, call ir.Value) ir.BlockID {
	entry := ir.BlockID(len(g.Blocks))
	g.blockMap = reuse.Zeroed(g.blockMap, len(f.Blocks))
	g.refMap = g.refMap[:0]
	for _, ref := range f.Refs {
		g.refMap = append(g.refMap, g.refer(ref))
	}
	firstSlot := ir.Value(len(g.Slots))
	firstPosition := ir.PositionID(len(g.Debug.Positions))
	firstRegion := spliceScopes(g, f, call)
	spliceClauses(g, f)

	// Instruction i becomes node base+i, so operands need no map.
	base := ir.Value(len(g.Nodes) - 1)
	g.Nodes = slices.Grow(g.Nodes, len(f.Insts))[:int(base)+len(f.Insts)]
	var b ir.BlockID
	var previous ir.Value
	for i := 1; i < len(f.Insts); i++ {
		v, inst := base+ir.Value(i), f.Insts[i]
		arity := g.Arity[inst.Op]
		switch {
		case inst.Op == ir.Nop:
			g.Nodes[v] = Node{}
			continue
		case inst.Op.IsLeaf():
			leaf := spliceLeaf(g, f, inst, firstSlot)
			g.Nodes[v] = Node{Inst: ir.Inst{Op: forwarded, Type: inst.Type, A: leaf}}
			continue
		case inst.Op == ir.Label:
			b, previous = g.addBlock(), ir.None
			g.blockMap[inst.Block()], g.Blocks[b].label = b, v
			g.Blocks[b].Symbol = f.Blocks[inst.Block()].Symbol
			g.Blocks[b].Heat = f.Blocks[inst.Block()].Heat
			symbol := &g.Blocks[b].Symbol
			if *symbol != 0 {
				*symbol = g.refMap[*symbol]
			}
		case inst.Op == ir.ThreadAddr:
			inst.A = ir.Value(g.refMap[inst.Ref()])
		case inst.Op == ir.Invoke || inst.Op == ir.Catch:
			inst.A += base
			inst.Aux = ir.Aux(g.clauseMap[inst.Clause()])
		case arity == hasList:
			spliceList(g, f, &inst, base)
		case arity == 3:
			inst.A = inst.A + base
			inst.B = inst.B + base
			inst.C = inst.C + base
		case arity == 2:
			inst.A, inst.B = inst.A+base, inst.B+base
		case arity == 1:
			inst.A += base
		}
		g.Nodes[v] = Node{Inst: inst, Prev: previous, Block: b, Where: firstPosition + f.Where[i]}
		if inst.Op == ir.Jump {
			g.Nodes[v].Where |= aside // it has the line of some statement before it, which need not have run
		}
		g.Nodes[previous].next = v
		g.Blocks[b].Last = v
		previous = v
	}
	g.succIndex = reuse.Zeroed(g.succIndex, len(f.Blocks))
	g.inputFrom = reuse.Zeroed(g.inputFrom, len(f.Blocks))
	for b := entry; int(b) < len(g.Blocks); b++ {
		spliceEdges(g, f, b, &f.Insts[g.Blocks[b].Last-base])
	}
	for b := entry; int(b) < len(g.Blocks); b++ {
		for phi := g.First(b); g.Op(phi) == ir.Phi; phi = g.Next(phi) {
			for _, arg := range f.List(&f.Insts[phi-base]) {
				g.inputFrom[g.blockMap[arg.At.Index]-entry] = arg.Value + base
			}
			for _, pred := range g.Blocks[b].Preds {
				g.AddInput(phi, g.inputFrom[pred.Block-entry])
			}
		}
	}
	if g.Notes.active {
		g.Notes.splice(f, spliced{base, entry, ir.SlotID(firstSlot), firstRegion})
	}
	return entry
}

// spliceScopes copies what f says of its source: scopes, slots, files, positions and variables.
// It gives the region of f's outermost block.
func spliceScopes(g *Graph, f *Func, call ir.Value) ir.RegionID {
	d := &g.Debug
	var parent ir.ScopeID
	if call != ir.None {
		parent = PositionOf(g, call).Scope
	}
	firstScope := ir.ScopeID(len(d.Scopes))
	firstSlot := ir.SlotID(len(g.Slots))
	ownScopes := len(f.Slots) > 0 || firstScope == 0
	if ownScopes {
		d.Scopes = append(d.Scopes, ir.Scope{Parent: parent})
		for _, scope := range f.Scopes[1:] {
			d.Scopes = append(d.Scopes, ir.Scope{Parent: firstScope + scope.Parent})
		}
	}
	for _, s := range f.Slots {
		s.Scope = s.Scope + firstScope
		s.Guard = s.Guard && firstScope == 0
		g.Slots = append(g.Slots, Slot{Slot: s, Escapes: true})
	}
	g.fileMap = g.fileMap[:0]
	for i, name := range f.Files {
		anchor := NoAnchor
		if i == 0 {
			anchor = f.Refs[0].ID
		} else if i < len(f.Anchors) {
			anchor = f.Anchors[i]
		}
		g.fileMap = append(g.fileMap, fileNumber(g, name, anchor))
	}
	firstRegion, ownRegions := spliceRegions(g, f, call)
	for _, position := range f.Positions {
		position.Region += firstRegion
		if !ownRegions {
			position.Region = firstRegion
		}
		position.File = g.fileMap[position.File]
		position.Scope += firstScope
		if !ownScopes {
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
	return firstRegion
}

func fileNumber(g *Graph, name string, anchor ir.SymbolID) uint32 {
	const recent = 64 // older equal entries are merely not shared
	for i := max(0, len(g.anchors)-recent); i < len(g.anchors); i++ {
		if g.anchors[i] == anchor && g.Debug.Files[i] == name {
			return uint32(i)
		}
	}
	g.Debug.Files = append(g.Debug.Files, name)
	g.anchors = append(g.anchors, anchor)
	return uint32(len(g.anchors) - 1)
}

func spliceLeaf(g *Graph, f *Func, inst ir.Inst, firstSlot ir.Value) ir.Value {
	switch inst.Op {
	case ir.SlotAddr:
		inst.A += firstSlot
	case ir.SymbolAddr:
		inst.A = ir.Value(g.refMap[inst.Ref()])
	case ir.WideConst:
		return g.WideConstant(inst.Type, f.Wides[inst.A])
	}
	return g.leaf(inst)
}

func spliceList(g *Graph, f *Func, inst *ir.Inst, base ir.Value) {
	args := f.List(inst)
	inst.B = ir.Value(len(g.Lists))
	switch inst.Op {
	case ir.Phi: // filled once there are edges
		g.NewList(len(args))
		inst.A, inst.C = inst.C, 0
		return
	case ir.Call:
		g.Lists = append(g.Lists, inst.A+base)
		g.Locations = append(g.Locations, ir.Location{})
		inst.A, inst.C = ir.None, inst.C+1
	case ir.Asm, ir.AsmGoto:
		g.Asms = append(g.Asms, f.Asms[inst.A])
		inst.A = ir.Value(len(g.Asms) - 1)
	}
	for _, arg := range args {
		if arg.Value != ir.None {
			arg.Value += base
		}
		g.Lists = append(g.Lists, arg.Value)
		g.Locations = append(g.Locations, arg.At)
	}
}

func spliceEdges(g *Graph, f *Func, b ir.BlockID, original *ir.Inst) {
	g.targets = f.AppendSuccessors(g.targets[:0], original)
	if original.Op != ir.Switch {
		for _, target := range g.targets {
			g.Connect(b, g.blockMap[target])
		}
		return
	}
	for _, target := range g.targets {
		if g.succIndex[target] == 0 {
			g.Connect(b, g.blockMap[target])
			g.succIndex[target] = uint32(len(g.Blocks[b].Succs))
		}
	}
	table := &f.Switches[original.B]
	g.Terminator(b).B = ir.Value(len(g.Switches))
	g.Switches = append(g.Switches, ir.SwitchTable{First: uint32(len(g.Cases)), Count: table.Count})
	for _, c := range f.CasesOf(table) {
		c.Target = ir.BlockID(g.succIndex[c.Target] - 1)
		g.Cases = append(g.Cases, c)
	}
	for _, target := range g.targets {
		g.succIndex[target] = 0
	}
}
