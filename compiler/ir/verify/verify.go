// Package verify checks a function against the rules of package ir: its
// structure, its types, and that definitions dominate uses. It shares no
// analysis with the optimiser, whose work it judges.
package verify

import (
	"fmt"
	"slices"

	"gob/compiler/ir"
)

type checker struct {
	f       *ir.Func
	at      ir.Value
	err     error
	blockOf []ir.BlockID
	succs   [][]ir.BlockID
	preds   [][]ir.BlockID
}

// Func reports the first rule that f breaks.
func Func(f *ir.Func) error {
	if len(f.Refs) == 0 || len(f.Insts) == 0 || len(f.Where) != len(f.Insts) || len(f.Blocks) == 0 {
		return fmt.Errorf("a function lacks its name, its blocks or its positions")
	}
	c := checker{
		f: f, blockOf: make([]ir.BlockID, len(f.Insts)),
		succs: make([][]ir.BlockID, len(f.Blocks)), preds: make([][]ir.BlockID, len(f.Blocks)),
	}
	c.eachInst(c.checkIndexes)
	checkAllTypes := func() { c.eachInst(c.checkTypes) }
	for _, check := range []func(){c.checkLayout, checkAllTypes, c.checkDominance, c.checkExceptions} {
		if c.err == nil {
			check()
		}
	}
	return c.err
}

// FrontEndForm is Func, and also holds f to what the debug driver needs: no
// phis, and each definition before its uses in layout order.
func FrontEndForm(f *ir.Func) error {
	c := checker{f: f, err: Func(f)}
	c.eachInst(func(inst *ir.Inst) {
		c.require(inst.Op != ir.Phi, "is not allowed before optimisation")
		f.Operands(inst, func(v *ir.Value) {
			c.require(*v < c.at || f.Insts[*v].Op.IsLeaf(), "uses a value that is defined later")
		})
	})
	return c.err
}

func (c *checker) eachInst(check func(*ir.Inst)) {
	for c.at = 1; int(c.at) < len(c.f.Insts) && c.err == nil; c.at++ {
		check(&c.f.Insts[c.at])
	}
}

func (c *checker) require(holds bool, problem string) bool {
	if !holds && c.err == nil {
		label := c.at
		for label > 0 && c.f.Insts[label].Op != ir.Label {
			label--
		}
		c.err = fmt.Errorf("%s: b%d: instruction %d (%s) %s", c.f.Name(), c.f.Insts[label].Block(),
			c.at, c.f.Insts[c.at].Op, problem)
	}
	return holds
}

func (c *checker) checkIndexes(inst *ir.Inst) {
	f := c.f
	within := func(index ir.Value, length int, table string) bool {
		return int(index) < length || c.require(false, "refers to a missing "+table)
	}
	if within(ir.Value(f.Where[c.at]), len(f.Positions), "position") {
		position := f.Positions[f.Where[c.at]]
		within(ir.Value(position.File), max(1, len(f.Files)), "file")
		within(ir.Value(position.Scope), len(f.Scopes), "scope")
	}
	if inst.Op.Fields()&ir.FieldList != 0 && !within(inst.B+inst.C, len(f.Args)+1, "operand list") {
		return
	}
	f.Operands(inst, func(v *ir.Value) {
		if within(*v, len(f.Insts), "value") && inst.Op != ir.Result && inst.Op != ir.Invoke {
			c.require(f.Insts[*v].Op != ir.Nop && f.Insts[*v].Type != ir.Void, "uses something that is not a value")
		}
	})
	switch inst.Op {
	case ir.Label:
		within(inst.A, len(f.Blocks), "block")
	case ir.WideConst:
		within(inst.A, len(f.Wides), "constant")
	case ir.SlotAddr:
		within(inst.A, len(f.Slots), "slot")
	case ir.SymbolAddr, ir.ThreadAddr:
		within(inst.A, len(f.Refs), "symbol")
	case ir.Invoke, ir.Catch:
		within(ir.Value(inst.Clause())-1, len(f.Clauses), "clause")
	case ir.Asm, ir.AsmGoto:
		if within(inst.A, len(f.Asms), "assembly statement") {
			c.require(int(inst.C) == len(f.Asms[inst.A].Operands), "needs one list entry for each operand")
		}
	case ir.Switch:
		if within(inst.B, len(f.Switches), "table") {
			table := f.Switches[inst.B]
			within(ir.Value(table.First+table.Count), len(f.Cases)+1, "case")
		}
	}
}

// checkLayout checks what stands where, and finds the edges.
func (c *checker) checkLayout() {
	f := c.f
	var block ir.BlockID
	var previous ir.Value // the last instruction that is not a leaf
	labels := 0
	follows := func(source ir.Value) bool {
		return previous == source || f.Insts[previous].Op == ir.Result && f.Insts[previous].A == source
	}
	c.eachInst(func(inst *ir.Inst) {
		if inst.Op == ir.Nop || inst.Op.IsLeaf() {
			return
		}
		before := &f.Insts[previous]
		closed := previous == ir.None || before.Op.IsTerminator()
		c.require(!closed || inst.Op == ir.Label, "is outside any block")
		switch inst.Op {
		case ir.Label:
			block = inst.Block()
			labels++
			c.require(closed, "follows a block that has no terminator")
			c.require(f.Blocks[block].Start == c.at, "is not its block's start")
			c.require(previous != ir.None || block == ir.Entry, "comes before the entry block")
		case ir.Param:
			c.require(block == ir.Entry && (before.Op == ir.Label || before.Op == ir.Param),
				"is not first in the entry block")
		case ir.Phi:
			c.require(before.Op == ir.Label || before.Op == ir.Phi, "is not first in its block")
		case ir.Invoke:
			c.require(f.Insts[inst.A].Op == ir.Call, "needs a call")
			c.require(follows(inst.A), "is not straight after its call")
		case ir.Result:
			source := f.Insts[inst.A].Op
			c.require(source == ir.Call || source == ir.Asm, "needs a call or assembly")
			c.require(follows(inst.A), "is not straight after its source")
		}
		if inst.Op.IsTerminator() {
			c.addEdges(block, inst)
		}
		c.blockOf[c.at], previous = block, c.at
	})
	c.at = previous
	c.require(f.Insts[previous].Op.IsTerminator(), "ends the function, but is no terminator")
	for _, b := range f.Blocks {
		if b.Start != ir.None {
			labels--
		}
	}
	c.require(labels == 0, "ends a function in which some block has a start but no label")
}

func (c *checker) addEdges(from ir.BlockID, inst *ir.Inst) {
	targets := c.f.AppendSuccessors(nil, inst)
	slices.Sort(targets)
	for _, to := range slices.Compact(targets) {
		if c.require(int(to) < len(c.f.Blocks) && c.f.Blocks[to].Start != ir.None, "goes to a missing block") &&
			c.require(to != ir.Entry, "goes to the entry block") {
			c.succs[from], c.preds[to] = append(c.succs[from], to), append(c.preds[to], from)
		}
	}
}

// dominance numbers the dominator tree so that a block's span holds the spans
// of those that it dominates. An unreachable block's span is empty. It is the iterative
// algorithm of Cooper, Harvey and Kennedy, chosen because the optimiser uses another.
func (c *checker) dominance() (first, size []int) {
	count := len(c.f.Blocks)
	var order []ir.BlockID // postorder
	rank := make([]int, count)
	var visit func(ir.BlockID)
	visit = func(b ir.BlockID) {
		rank[b] = -1
		for _, next := range c.succs[b] {
			if rank[next] == 0 {
				visit(next)
			}
		}
		order = append(order, b)
		rank[b] = len(order)
	}
	visit(ir.Entry)
	parent := make([]int, len(order)+1) // by rank
	parent[len(order)] = len(order)
	for changed := true; changed; {
		changed = false
		for r := len(order) - 1; r > 0; r-- {
			common := 0
			for _, pred := range c.preds[order[r-1]] {
				for other := rank[pred]; parent[other] != 0 && other != common; {
					if common == 0 {
						common = other
					} else {
						common, other = max(common, other), parent[min(common, other)]
					}
				}
			}
			changed, parent[r] = changed || parent[r] != common, common
		}
	}
	first, size = make([]int, count), make([]int, count)
	for r, b := range order {
		size[b]++
		if b != ir.Entry {
			size[order[parent[r+1]-1]] += size[b]
		}
	}
	used := make([]int, count)
	for r := len(order) - 1; r > 0; r-- {
		b, up := order[r-1], order[parent[r]-1]
		first[b] = first[up] + 1 + used[up]
		used[up] += size[b]
	}
	return first, size
}

func (c *checker) checkDominance() {
	first, size := c.dominance()
	available := func(v ir.Value, in ir.BlockID) bool {
		home := c.blockOf[v]
		return size[in] == 0 || c.f.Insts[v].Op.IsLeaf() ||
			first[home] <= first[in] && first[in] < first[home]+size[home]
	}
	c.eachInst(func(inst *ir.Inst) {
		block := c.blockOf[c.at]
		if inst.Op != ir.Phi {
			c.f.Operands(inst, func(v *ir.Value) {
				inOrder := *v < c.at || c.blockOf[*v] != block || c.f.Insts[*v].Op.IsLeaf()
				c.require(inOrder && available(*v, block), "uses a value that does not dominate it")
			})
			return
		}
		var sources []ir.BlockID
		for _, arg := range c.f.List(inst) {
			from := ir.BlockID(arg.At.Index)
			if c.require(arg.At.Kind == ir.Edge && int(from) < len(size) && arg.Value != ir.None,
				"has an entry that is not a value on an edge") {
				c.require(available(arg.Value, from), "uses a value that does not dominate its edge")
			}
			sources = append(sources, from)
		}
		slices.Sort(sources)
		slices.Sort(c.preds[block])
		c.require(slices.Equal(sources, c.preds[block]), "needs one entry for each predecessor")
	})
}
