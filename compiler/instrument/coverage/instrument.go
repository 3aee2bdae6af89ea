package coverage

import (
	"cmp"
	"slices"
	"strings"

	"gob/compiler/ir"
)

// instrumenter finds the graph of one function, and the places for its counters.
type instrumenter struct {
	f     *ir.Func
	graph Function
	// By ir.BlockID: the node that arcs to it lead to, and whether control also gets there in a way that has no arc.
	// Such a block has a node before its own, whose arc counts all its runs.
	heads    []NodeID
	abnormal []bool
	bumps    []bump
	edges    []edge
	choices  []choice
	counters int32
}

// choice is a Branch, and the node that it ends.
type choice struct {
	branch ir.Value
	node   NodeID
}

// bump adds to a counter just before an instruction.
type bump struct {
	before  ir.Value
	counter int32
}

// edge is a new block that adds to a counter on the way to another.
type edge struct {
	block, to ir.BlockID
	counter   int32
	where     ir.PositionID
}

// Instrument adds counters, of 8 bytes each from the address of a symbol on, to a function that is fresh from the
// front end, and gives its graph.
func Instrument(f *ir.Func, counters ir.RefID, atomic bool) Function {
	in := graphOf(f)
	in.rewrite(counters, atomic)
	return in.graph
}

// graphOf leaves the function's choices leading to blocks that rewrite has yet to fill.
func graphOf(f *ir.Func) *instrumenter {
	in := &instrumenter{f: f, heads: make([]NodeID, len(f.Blocks)), abnormal: make([]bool, len(f.Blocks))}
	in.graph = Function{Name: f.Name(), File: f.Files[0], Line: f.Line, EndLine: f.Line, Nodes: make([]Node, 2)}
	for id, block := range f.Blocks {
		in.abnormal[id] = block.Symbol != 0
	}
	for i := range f.Insts {
		inst := &f.Insts[i]
		switch inst.Op {
		case ir.Invoke:
			in.abnormal[inst.Else()] = true
		case ir.AsmGoto:
			for _, target := range f.Asms[inst.A].Targets {
				in.abnormal[target] = true
			}
		}
	}
	in.walk()
	for i := range in.graph.Nodes {
		node := &in.graph.Nodes[i]
		for k := range node.Arcs {
			if node.Arcs[k].To >= toBlock {
				node.Arcs[k].To = in.heads[node.Arcs[k].To-toBlock]
			}
		}
		slices.SortFunc(node.Lines, func(a, b Line) int {
			return cmp.Or(cmp.Compare(a.File, b.File), cmp.Compare(a.Number, b.Number))
		})
		node.Lines = slices.Compact(node.Lines)
	}
	return in
}

// toBlock plus a block's number stands for its node until all are known.
const toBlock NodeID = 1 << 31

func (in *instrumenter) current() *Node { return &in.graph.Nodes[len(in.graph.Nodes)-1] }

func (in *instrumenter) addArc(to NodeID, flags ArcFlags) {
	in.current().Arcs = append(in.current().Arcs, Arc{to, flags})
}

// nextNode ends the current node with an arc to a new one, counted before an instruction.
func (in *instrumenter) nextNode(from *Node, before ir.Value) {
	from.Arcs = append(from.Arcs, Arc{NodeID(len(in.graph.Nodes)), fallsThrough})
	in.graph.Nodes = append(in.graph.Nodes, Node{})
	in.count(before)
}

func (in *instrumenter) count(before ir.Value) {
	in.bumps = append(in.bumps, bump{before, in.counters})
	in.counters++
}

// following gives the next instruction after v before which another may stand.
func (in *instrumenter) following(v ir.Value) ir.Value {
	for v++; ; v++ {
		op := in.f.Insts[v].Op
		if op != ir.Param && op != ir.Result && op != ir.Exception && !op.IsLeaf() {
			return v
		}
	}
}

func (in *instrumenter) walk() {
	f := in.f
	inDetour, afterDetour := false, false // a sanitizer's checks are no part of the source
	for i := range f.Insts {
		v, inst := ir.Value(i), &f.Insts[i]
		if inst.Op == ir.Label {
			afterDetour, inDetour = inDetour, f.Blocks[inst.Block()].Cold
		}
		switch {
		case inDetour, inst.Op.IsLeaf(), v == ir.None, inst.Op == ir.Label && afterDetour:
		case inst.Op == ir.Label:
			in.openBlock(v, inst.Block())
		case inst.Op == ir.Branch && f.Blocks[inst.Then()].Cold:
		case inst.Op.IsTerminator():
			in.closeBlock(v, inst)
		default:
			in.addLine(f.Where[v])
			if inst.Op == ir.Call && inst.Aux&ir.ReadsOnly == 0 && !in.callsRuntime(inst) {
				in.endCall(v)
			}
		}
	}
}

// callsRuntime reports whether a call is one that only a counting build makes.
func (in *instrumenter) callsRuntime(call *ir.Inst) bool {
	callee := &in.f.Insts[call.A]
	return callee.Op == ir.SymbolAddr && strings.HasPrefix(in.f.Refs[callee.Ref()].Name, "__gcov_")
}

func (in *instrumenter) addLine(where ir.PositionID) {
	position := in.f.Positions[where]
	line := Line{in.f.Files[position.File], in.f.AbsoluteLine(position)}
	lines := &in.current().Lines
	if line.Number > 0 && (len(*lines) == 0 || (*lines)[len(*lines)-1] != line) {
		*lines = append(*lines, line)
	}
	if position.File == 0 {
		in.graph.EndLine = max(in.graph.EndLine, line.Number)
	}
}

func (in *instrumenter) openBlock(label ir.Value, block ir.BlockID) {
	in.heads[block] = NodeID(len(in.graph.Nodes))
	if block == ir.Entry {
		in.nextNode(&in.graph.Nodes[entryNode], in.following(label))
		in.addLine(0)
		return
	}
	in.graph.Nodes = append(in.graph.Nodes, Node{})
	if in.abnormal[block] {
		in.nextNode(in.current(), in.following(label))
	}
}

func (in *instrumenter) endCall(call ir.Value) {
	next := in.following(call)
	op := in.f.Insts[next].Op
	if op != ir.Invoke && op != ir.Unreachable {
		caller := len(in.graph.Nodes) - 1
		in.nextNode(in.current(), next)
		in.graph.Nodes[caller].Arcs = append(in.graph.Nodes[caller].Arcs, Arc{exitNode, derived | fake})
	}
}

func (in *instrumenter) closeBlock(v ir.Value, inst *ir.Inst) {
	f := in.f
	if inst.Op != ir.Jump && inst.Op != ir.Unreachable && inst.Op != ir.Invoke || inst.Op == ir.Jump && inst.Aux != 0 {
		in.addLine(f.Where[v])
	}
	split := map[ir.BlockID]ir.BlockID{}
	through := func(to ir.BlockID) ir.BlockID {
		if split[to] == 0 {
			split[to] = f.NewBlock()
			in.addArc(toBlock+NodeID(to), 0)
			in.edges = append(in.edges, edge{split[to], to, in.counters, f.Where[v]})
			in.counters++
		}
		return split[to]
	}
	switch inst.Op {
	case ir.Jump:
		if f.Blocks[inst.Block()].Start > v {
			in.addArc(toBlock+NodeID(inst.Block()), derived|fallsThrough)
		} else {
			in.addArc(toBlock+NodeID(inst.Block()), 0)
			in.count(v)
		}
	case ir.Branch, ir.Catch:
		if inst.Op == ir.Branch {
			in.choices = append(in.choices, choice{v, NodeID(len(in.graph.Nodes) - 1)})
		}
		inst.B = ir.Value(through(inst.Then()))
		inst.C = ir.Value(through(inst.Else()))
	case ir.Switch:
		table := &f.Switches[inst.B]
		for i, c := range f.CasesOf(table) {
			f.CasesOf(table)[i].Target = through(c.Target)
		}
		table.Default = through(table.Default)
	case ir.Invoke:
		inst.B = ir.Value(through(inst.Then()))
		in.current().Arcs[0].Flags = fallsThrough
		in.addArc(exitNode, derived|fake)
	case ir.Return:
		in.addArc(exitNode, derived)
	default:
		in.addArc(exitNode, derived|fake)
	}
}

// rewrite puts the counters' instructions in.
func (in *instrumenter) rewrite(counters ir.RefID, atomic bool) {
	f := in.f
	insts, where := slices.Clone(f.Insts), slices.Clone(f.Where)
	f.Insts, f.Where = f.Insts[:1], f.Where[:1]
	var base, one ir.Value
	add := func(counter int32, at ir.PositionID) {
		if base == ir.None {
			base = f.Append(ir.Inst{Op: ir.SymbolAddr, Type: ir.I64, A: ir.Value(counters)}, 0)
			one = f.Append(ir.ConstInst(ir.I64, 1), 0)
		}
		offset := 8 * counter
		if atomic {
			distance := f.Append(ir.ConstInst(ir.I64, int64(offset)), 0)
			address := f.Append(ir.Inst{Op: ir.Add, Type: ir.I64, A: base, B: distance}, at)
			f.Append(ir.Inst{Op: ir.AtomicAdd, Type: ir.I64, Aux: ir.Relaxed.Aux(), A: address, B: one}, at)
			return
		}
		old := f.Append(ir.Inst{Op: ir.Load, Type: ir.I64, A: base, C: ir.Value(offset)}, at)
		sum := f.Append(ir.Inst{Op: ir.Add, Type: ir.I64, A: old, B: one}, at)
		f.Append(ir.Inst{Op: ir.Store, A: base, B: sum, C: ir.Value(offset)}, at)
	}
	moved, bumps := make([]ir.Value, len(insts)), in.bumps
	for i := 1; i < len(insts); i++ {
		for ; len(bumps) > 0 && int(bumps[0].before) == i; bumps = bumps[1:] {
			add(bumps[0].counter, where[i])
		}
		moved[i] = f.Append(insts[i], where[i])
		if insts[i].Op == ir.Label {
			f.Blocks[insts[i].Block()].Start = moved[i]
		}
	}
	for _, v := range moved[1:] {
		f.Operands(&f.Insts[v], func(operand *ir.Value) { *operand = moved[*operand] })
	}
	for _, e := range in.edges {
		f.Blocks[e.block].Start = f.Append(ir.Inst{Op: ir.Label, A: ir.Value(e.block)}, e.where)
		add(e.counter, e.where)
		f.Append(ir.Inst{Op: ir.Jump, A: ir.Value(e.to)}, e.where)
	}
}
