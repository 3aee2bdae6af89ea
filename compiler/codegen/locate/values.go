package locate

import (
	"math/bits"
	"slices"

	"gob/compiler/internal/reuse"
	"gob/compiler/ir"
)

// Where paths that meet disagree about a variable, it is still known if some phi there takes just those values. A
// loop's header is first assumed to keep what enters it, and is looked at again once its back edges have been.

// known says what a part holds.
type known struct {
	part  ir.PartID
	value ir.Operand
}

// mostKnown bounds what is known at the start of a block, and mostPhis the phis that are tried there.
const (
	mostKnown = 256
	mostPhis  = 64
)

type valueBlock struct {
	end              ir.Value // its terminator
	arriving, within extent   // its bindings: on the edges into it, and among its instructions
	preds, succs     extent   // in edges
	entry, exit      extent   // in states
	rank             uint32   // in reverse postorder, from one
	visits           uint8
	stale            bool
}

// candidate is a part that is known on the ways into a block that have been looked at.
type candidate struct {
	known
	phis uint64 // if those differ, the phis that have had its value on each
}

// valueFlow finds what value each part has at the start of each IR block.
type valueFlow struct {
	f      *ir.Func
	blocks []valueBlock
	edges  []ir.BlockID
	order  []ir.BlockID
	states []known
	// lastRank, by part, is the last block in which it can be asked for. Forgetting it there keeps states small.
	lastRank   []uint32
	regionRank []uint32

	current    []ir.Operand // by part
	bound      []ir.PartID  // includes all that current knows
	candidates []candidate
	phis       []ir.Value
	common     []ir.Operand // by phi: its input on all the ways so far, or Unknown
	stack      []extent
	scratch    []known
}

func (v *valueFlow) entryOf(b ir.BlockID) []known { return v.state(v.blocks[b].entry) }

func (v *valueFlow) state(e extent) []known { return v.states[e.first:e.end] }

func (v *valueFlow) solve(f *ir.Func) {
	v.f = f
	v.states, v.bound = v.states[:0], v.bound[:0]
	v.current = reuse.Zeroed(v.current, len(f.Parts))
	v.findBlocks()
	v.findOrder()
	v.findLastRanks()
	budget := 16*len(f.Blocks) + 256
	for again := true; again; {
		again = false
		for _, id := range v.order {
			if v.blocks[id].stale {
				again = v.visit(id) || again
				budget--
			}
		}
		budget -= len(v.order) / 16
		if budget < 0 {
			for id := range v.blocks {
				v.blocks[id].entry = extent{}
			}
			return
		}
	}
}

// findBlocks finds each block's bindings and edges.
func (v *valueFlow) findBlocks() {
	f := v.f
	v.blocks, v.edges = reuse.Zeroed(v.blocks, len(f.Blocks)), v.edges[:0]
	next := uint32(0)
	for id := range f.Blocks { // optimised blocks are numbered along the layout
		b := &v.blocks[id]
		b.end = ir.Value(len(f.Insts) - 1)
		if id+1 < len(f.Blocks) {
			b.end = f.Blocks[id+1].Start - 1
		}
		b.arriving.first = next
		for int(next) < len(f.Bindings) && f.Bindings[next].At == f.Blocks[id].Start {
			next++
		}
		b.arriving.end, b.within.first = next, next
		for int(next) < len(f.Bindings) && f.Bindings[next].At <= b.end {
			next++
		}
		b.within.end = next
		b.succs.first = uint32(len(v.edges))
		v.edges = f.AppendSuccessors(v.edges, &f.Insts[b.end])
		b.succs.end = uint32(len(v.edges))
	}
	for _, to := range v.edges {
		v.blocks[to].preds.end++
	}
	total := uint32(len(v.edges))
	for id := range v.blocks {
		b := &v.blocks[id]
		b.preds, total = extent{total, total}, total+b.preds.end
	}
	v.edges = reuse.Extended(v.edges, int(total))
	for id := range ir.BlockID(len(v.blocks)) {
		for _, to := range v.edges[v.blocks[id].succs.first:v.blocks[id].succs.end] {
			preds := &v.blocks[to].preds
			if preds.end == preds.first || v.edges[preds.end-1] != id {
				v.edges[preds.end] = id
				preds.end++
			}
		}
	}
}

func (v *valueFlow) findOrder() {
	v.order = v.order[:0]
	v.blocks[ir.Entry].stale = true
	// Each entry of the stack is a block, and how many of its edges are left. Later blocks are searched first.
	v.stack = append(v.stack[:0], extent{uint32(ir.Entry), v.blocks[ir.Entry].succs.end})
	for len(v.stack) > 0 {
		top := &v.stack[len(v.stack)-1]
		if top.end == v.blocks[top.first].succs.first {
			v.order = append(v.order, ir.BlockID(reuse.Pop(&v.stack).first))
			continue
		}
		top.end--
		to := v.edges[top.end]
		if !v.blocks[to].stale {
			v.blocks[to].stale = true
			v.stack = append(v.stack, extent{uint32(to), v.blocks[to].succs.end})
		}
	}
	slices.Reverse(v.order)
	for i, id := range v.order {
		v.blocks[id].rank = uint32(i + 1)
	}
}

func (v *valueFlow) findLastRanks() {
	f := v.f
	v.regionRank = reuse.Zeroed(v.regionRank, len(f.Regions))
	v.lastRank = reuse.Zeroed(v.lastRank, len(f.Parts))
	for _, id := range v.order {
		b := &v.blocks[id]
		for _, where := range f.Where[f.Blocks[id].Start : b.end+1] {
			v.regionRank[f.Positions[where].Region] = b.rank
		}
		for _, binding := range f.Bindings[b.arriving.first:b.within.end] {
			if binding.Value.Kind() == ir.PartOperand {
				last := &v.lastRank[binding.Value.Index()]
				*last = max(*last, b.rank)
				if binding.From != 0 {
					*last = max(*last, v.blocks[binding.From-1].rank)
				}
			}
		}
	}
	for id := len(f.Regions) - 1; id > 0; id-- {
		parent := &v.regionRank[f.Regions[id].Parent]
		*parent = max(*parent, v.regionRank[id])
	}
	for id := range f.Parts {
		if f.Parts[id].Variable != ir.StandIn {
			v.lastRank[id] = v.regionRank[f.Parts[id].Region]
		}
	}
}

// visit works out a block's entry and exit, and reports whether an earlier block must be visited again.
func (v *valueFlow) visit(id ir.BlockID) (again bool) {
	const patience = 6 // after so many visits a block may only lose knowledge, so that the analysis ends
	b := &v.blocks[id]
	isFirst, oldEntry := b.visits == 0, b.entry
	b.stale = false
	switch {
	case id == ir.Entry:
		b.entry = v.parameters()
	case b.preds.end-b.preds.first == 1 && b.arriving.end == b.arriving.first && b.visits < patience:
		b.entry = v.blocks[v.edges[b.preds.first]].exit
	default:
		v.merge(id)
		if b.visits >= patience {
			v.scratch = slices.DeleteFunc(v.scratch, func(k known) bool {
				return !slices.Contains(v.state(oldEntry), k)
			})
		}
		b.entry = v.keep(oldEntry)
	}
	b.visits = min(b.visits+1, patience)
	if !isFirst && b.entry == oldEntry {
		return false
	}
	oldExit := b.exit
	b.exit = b.entry
	if b.within.end > b.within.first {
		v.load(b.entry)
		for i := b.within.first; i < b.within.end; i++ {
			v.bind(&v.f.Bindings[i])
		}
		v.collect(b.rank)
		b.exit = v.keep(oldExit)
	}
	if !isFirst && b.exit == oldExit {
		return false
	}
	for _, to := range v.edges[b.succs.first:b.succs.end] {
		v.blocks[to].stale = true
		again = again || v.blocks[to].rank <= b.rank
	}
	return again
}

// parameters gives what is known even in the prologue.
func (v *valueFlow) parameters() extent {
	v.load(extent{})
	within := v.blocks[ir.Entry].within
	for i := within.end; i > within.first; i-- {
		b := &v.f.Bindings[i-1]
		if v.f.Parts[b.Part].Parameter && v.f.Parts[b.Part].Region == 0 {
			v.bind(b)
		}
	}
	v.collect(0)
	slices.SortFunc(v.scratch, func(a, b known) int { return int(a.part) - int(b.part) })
	return v.keep(extent{})
}

// keep gives a lasting copy of scratch, which is old if that is the same.
func (v *valueFlow) keep(old extent) extent {
	if slices.Equal(v.scratch, v.state(old)) {
		return old
	}
	v.states = append(v.states, v.scratch...)
	return extent{uint32(len(v.states) - len(v.scratch)), uint32(len(v.states))}
}

func (v *valueFlow) load(state extent) {
	for _, id := range v.bound {
		v.current[id] = ir.Unknown
	}
	v.bound = v.bound[:0]
	for _, k := range v.state(state) {
		v.current[k.part], v.bound = k.value, append(v.bound, k.part)
	}
}

func (v *valueFlow) bind(b *ir.Binding) {
	value := b.Value
	if value.Kind() == ir.PartOperand {
		value = v.current[value.Index()]
	}
	if v.current[b.Part] == ir.Unknown {
		v.bound = append(v.bound, b.Part)
	}
	v.current[b.Part] = value
}

// collect empties current into scratch, but for the parts that no block from a rank on can ask for.
func (v *valueFlow) collect(rank uint32) {
	v.scratch = v.scratch[:0]
	for _, id := range v.bound {
		value := v.current[id]
		v.current[id] = ir.Unknown
		if value != ir.Unknown && v.lastRank[id] >= rank && len(v.scratch) < mostKnown {
			v.scratch = append(v.scratch, known{id, value})
		}
	}
	v.bound = v.bound[:0]
}

// merge leaves in scratch what is known on all the ways into a block that have been reached so far.
func (v *valueFlow) merge(id ir.BlockID) {
	f, b := v.f, &v.blocks[id]
	v.phis, v.common = v.phis[:0], v.common[:0]
	for at := f.Blocks[id].Start + 1; f.Insts[at].Op <= ir.Phi && len(v.phis) < mostPhis; at++ {
		if f.Insts[at].Op == ir.Phi {
			v.phis = append(v.phis, at)
		}
	}
	isFirst := true
	for i := range b.preds.end - b.preds.first {
		from := v.edges[b.preds.first+i]
		if len(v.phis) > 0 { // all of a block's phis list its preds in one order
			from = ir.BlockID(f.List(&f.Insts[v.phis[0]])[i].At.Index)
		}
		if v.blocks[from].visits == 0 {
			continue
		}
		v.load(v.blocks[from].exit)
		v.cross(from, b.arriving)
		if isFirst {
			v.startCandidates(b.rank, i)
		} else {
			v.narrowCandidates(i)
		}
		isFirst = false
	}
	v.scratch = v.scratch[:0]
	for _, c := range v.candidates {
		if c.phis != 0 {
			c.value = ir.Operand(v.phis[bits.TrailingZeros64(c.phis)])
		}
		v.scratch = append(v.scratch, c.known)
	}
}

// cross makes the bindings of the edge from a block.
func (v *valueFlow) cross(from ir.BlockID, arriving extent) {
	bindings := v.f.Bindings[arriving.first:arriving.end]
	first, _ := slices.BinarySearchFunc(bindings, from+1, func(b ir.Binding, from ir.BlockID) int {
		return int(b.From) - int(from)
	})
	for i := first; i < len(bindings) && bindings[i].From == from+1; i++ {
		v.bind(&bindings[i])
	}
}

func (v *valueFlow) input(phi int, way uint32) ir.Operand {
	return ir.Operand(v.f.Args[uint32(v.f.Insts[v.phis[phi]].B)+way].Value)
}

func (v *valueFlow) startCandidates(rank, way uint32) {
	v.collect(rank)
	v.candidates = v.candidates[:0]
	for _, k := range v.scratch {
		v.candidates = append(v.candidates, candidate{known: k})
	}
	for phi := range v.phis {
		v.common = append(v.common, v.input(phi, way))
	}
}

func (v *valueFlow) narrowCandidates(way uint32) {
	kept := v.candidates[:0]
	for _, c := range v.candidates {
		value := v.current[c.part]
		if c.phis == 0 && value == c.value {
			kept = append(kept, c)
		} else if value != ir.Unknown && v.narrow(&c, value, way) {
			kept = append(kept, c)
		}
	}
	v.candidates = kept
	for phi, common := range v.common {
		if v.input(phi, way) != common {
			v.common[phi] = ir.Unknown
		}
	}
}

// narrow reports whether a candidate is still known, given its value on one more way.
func (v *valueFlow) narrow(c *candidate, value ir.Operand, way uint32) bool {
	size := v.f.Parts[c.part].Size
	if c.phis == 0 {
		if v.agree(value, c.value, size) {
			return true
		}
		for phi, common := range v.common {
			if common != ir.Unknown && v.agree(common, c.value, size) {
				c.phis |= 1 << phi
			}
		}
	}
	for rest := c.phis; rest != 0; rest &= rest - 1 {
		phi := bits.TrailingZeros64(rest)
		if !v.agree(v.input(phi, way), value, size) {
			c.phis &^= 1 << phi
		}
	}
	return c.phis != 0
}

// agree reports whether two operands surely have the same low bytes.
func (v *valueFlow) agree(a, b ir.Operand, size uint16) bool {
	a, b = v.plainest(a, size), v.plainest(b, size)
	if a == b {
		return true
	}
	x, y := definition(v.f, a), definition(v.f, b)
	if x.Op != ir.Const || y.Op != ir.Const || x.Type.IsInt() != y.Type.IsInt() {
		return false
	}
	return x.B == y.B && (size <= 4 || x.C == y.C)
}

// plainest looks through the conversions that keep an operand's low bytes.
func (v *valueFlow) plainest(o ir.Operand, size uint16) ir.Operand {
	for size <= 4 {
		inst := definition(v.f, o)
		if inst.Op != ir.Truncate && (inst.Op != ir.Extend || inst.Aux.Width().Bytes(inst.Type) < uint32(size)) {
			break
		}
		o = ir.Operand(inst.A)
	}
	return o
}

// definition gives the instruction or term that an operand names, or a Nop.
func definition(f *ir.Func, o ir.Operand) *ir.Inst {
	switch o.Kind() {
	case ir.ValueOperand:
		return &f.Insts[o]
	case ir.TermOperand:
		return &f.Terms[o.Index()]
	}
	return &f.Insts[ir.None]
}
