package loops

import (
	"slices"

	"gob/compiler/ir"
	"gob/compiler/optimiser/alias"
	"gob/compiler/optimiser/analysis"
	"gob/compiler/optimiser/ssa"
)

// vectoriser puts in front of a loop of one block another that does several of its
// trips at once. The old loop stays: for the last few trips, and for all of them
// if there are few or the arrays turn out to overlap.
//
// Each lane does just what one trip would, so floating-point results are the same.
// The new blocks are reached only once all has gone well, so giving up undoes nothing.
type vectoriser struct {
	*loopOptimiser
	id         ssa.LoopID
	block      ir.BlockID          // its header
	members    []ir.Value          // the loop's instructions
	notes      map[ir.Value]member // of those, and of the invariants that they use
	accesses   []arrayAccess
	reductions []reduction
	overlaps   []overlap

	nest

	size                              uint32      // of a lane
	newPreheader, newHeader, newLatch ir.BlockID  // the new loop's preheader, header and latch
	offsets                           [9]ir.Value // by the size of an element, how far the new loop has come
	unsupported                       bool
}

// member is what is known of one value.
type member struct {
	usesWithin uint32
	wanted     bool     // the new loop needs it
	partOf     ir.Value // the phi of the reduction that it adds to
	vector     ir.Value // of a Compare, the mask of its condition without any negation

	// In a nest, an affine value grows by stride from one lane to the next, and the first lane's is scalar.
	affine bool
	stride int64
	scalar ir.Value
}

// arrayAccess is a Load or Store that steps through an array, or a Load that stays in place.
type arrayAccess struct {
	alias.Place
	access  ir.Value
	isStore bool
	stride  int64
}

// reduction is a phi that gathers integers by one operation, in any order. Select stands for a minimum or maximum.
type reduction struct {
	phi, next ir.Value
	op        ir.Op
	biases    int64 // the signed terms of a wide total (totals.go)
}

const (
	vectorBytes      = 16
	maxVectorised    = 256 // instructions in a loop
	fewestVectorised = 4   // trips
)

// OptimiseArrayLoops finds a faster way for each loop of one block, or nest of two, that steps through arrays: a
// call of memset or memcpy (idioms.go), or else a vector loop. For that it checks that every access has unit stride
// or stays in place, and that every phi is an induction variable or a reduction; lists the overlaps to test for at
// run time (overlaps.go); builds the new body (lanes.go); and only then leads into it.
func OptimiseArrayLoops(g *ssa.Graph, space *Workspace) bool {
	z := space.vectoriserFor(g)
	if z.Options.PreferSize || !z.canonicalise() {
		return false
	}
	alias.FindEscapes(z.Graph)
	ssa.RemoveDeadCode(z.Graph)
	analysis.Predict(z.Graph)
	for id := ssa.LoopID(1); int(id) < len(z.Loops); id++ {
		z.id, z.block = id, z.Loops[id].Header
		z.members = z.members[:0]
		z.accesses = z.accesses[:0]
		z.reductions = z.reductions[:0]
		z.narrowIndexes = z.narrowIndexes[:0]
		isFlat := z.shapes[id].latch == z.block
		if !z.shapes[id].canonical || !isFlat && z.Loops[id].Count != 2 {
			continue
		}
		z.findInductions(id)
		switch {
		case z.Attributes.GeneralRegistersOnly(): // memset and memcpy use vectors too
		case isFlat && z.replaceIdiom(id), z.Blocks[z.block].Cold, z.Attributes.Cold, z.Options.RoundingMath:
		case z.Options.Omit.Vectors, z.Options.StrictAlign:
		case isFlat:
			z.inner, z.assumptions = ssa.NoLoop, z.assumptions[:0]
			z.vectorise()
		case z.Loops[id-1].Parent == id:
			z.inner = id - 1
			z.vectoriseNest()
		}
	}
	return !z.DominatorsValid
}

func (z *vectoriser) vectorise() {
	if !z.survey() || !z.findReductions() || !z.findOverlaps() {
		return
	}
	z.Cursor = z.Blocks[z.shapes[z.id].preheader].Last
	left := z.tripsLeft(z.id)
	if left == ir.None {
		return
	}
	z.markWanted()
	widest := uint32(slices.MaxFunc(z.accesses, func(a, b arrayAccess) int { return int(a.Size) - int(b.Size) }).Size)
	// Bytes and shorts that need all of an int's bits are widened.
	if z.buildLoop(widest) || widest < 4 && z.buildLoop(4) {
		z.attachLoop(left)
	}
}

// listMembers adds the instructions of b, if it does nothing but compute, load and store.
func (z *vectoriser) listMembers(b ir.BlockID) bool {
	for v := z.First(b); v != ir.None; v = z.Next(v) {
		inst := z.Inst(v)
		if inst.Op == ir.Load || inst.Op == ir.Store {
			size, _ := ssa.AccessSize(z.Graph, &inst)
			if inst.Aux&ir.Volatile != 0 || size > 8 {
				return false
			}
		} else if inst.Op != ir.Phi && inst.Op != ir.Branch && inst.Op != ir.Jump && !ssa.IsPure(inst.Op) {
			return false
		}
		z.members = append(z.members, v)
		if len(z.members) > maxVectorised || int(v) >= len(z.Uses) {
			return false
		}
	}
	return true
}

// survey lists the loop's instructions and accesses, if those all walk arrays or stay in place.
func (z *vectoriser) survey() bool {
	if !z.listMembers(z.block) {
		return false
	}
	for _, v := range z.members {
		n := z.At(v)
		if n.Op != ir.Load && n.Op != ir.Store {
			continue
		}
		w := arrayAccess{Place: alias.PlaceOf(z.Graph, v), access: v, isStore: n.Op == ir.Store}
		if z.isUnitStride(&w.Place, z.id) {
			w.stride = int64(w.Size)
		} else if w.isStore || !z.IsInvariant(w.Base, z.id) {
			return false
		}
		z.accesses = append(z.accesses, w)
	}
	z.countUses()
	return slices.ContainsFunc(z.accesses, func(w arrayAccess) bool { return w.stride != 0 })
}

func findAccess(walks []arrayAccess, access ir.Value) *arrayAccess {
	return &walks[slices.IndexFunc(walks, func(w arrayAccess) bool { return w.access == access })]
}

// countUses starts the notes.
func (z *vectoriser) countUses() {
	z.notes = map[ir.Value]member{}
	for _, v := range z.members {
		for _, operand := range z.Operands(v) {
			z.note(operand, func(m *member) { m.usesWithin++ })
		}
	}
}

func (z *vectoriser) note(v ir.Value, change func(*member)) {
	m := z.notes[v]
	change(&m)
	z.notes[v] = m
}

// findReductions reports whether every phi is an induction variable or a reduction.
func (z *vectoriser) findReductions() bool {
	for phi := z.First(z.block); z.Op(phi) == ir.Phi; phi = z.Next(phi) {
		if z.inductionAt(phi) != nil {
			continue
		}
		t := reduction{phi: phi, next: z.Input(phi, z.shapes[z.id].back)}
		if !z.TypeOf(phi).IsInt() || z.notes[t.next].usesWithin != 1 || !z.findMinOrMax(&t) && !z.findSum(&t) {
			return false
		}
		z.reductions = append(z.reductions, t)
	}
	return true
}

func (z *vectoriser) findMinOrMax(t *reduction) bool {
	choice := z.Inst(t.next)
	if choice.Op != ir.Select || choice.B != t.phi && choice.C != t.phi || choice.B == choice.C {
		return false
	}
	test := z.Inst(choice.A)
	t.op = ir.Select
	isOrder := test.Op == ir.Compare && test.Aux.Condition() > ir.NotEqual
	picksOperand := test.A == choice.B && test.B == choice.C || test.A == choice.C && test.B == choice.B
	hasOtherUses := z.notes[t.phi].usesWithin != 2 || z.notes[choice.A].usesWithin != 1
	return isOrder && picksOperand && !hasOtherUses
}

// findSum follows a phi through all that depends on it. That may only add to it, or choose among such sums.
func (z *vectoriser) findSum(t *reduction) bool {
	t.op = ir.Nop
	isPart := func(v ir.Value) bool { return v == t.phi || z.notes[v].partOf == t.phi }
	for _, v := range z.members {
		inst := z.Inst(v)
		if inst.Op == ir.Phi || !slices.ContainsFunc(z.Operands(v), isPart) {
			continue
		}
		op := inst.Op
		if op == ir.Sub && isPart(inst.A) {
			op = ir.Add
		}
		isAssociative := op == ir.Add || op >= ir.And && op <= ir.Xor
		switch {
		case z.notes[v].partOf != ir.None:
			return false
		case op == ir.Select && !isPart(inst.A) && isPart(inst.B) && isPart(inst.C):
		case isAssociative && (t.op == ir.Nop || t.op == op) && isPart(inst.A) != isPart(inst.B):
			t.op = op
		default:
			return false
		}
		z.note(v, func(m *member) { m.partOf = t.phi })
	}
	return t.op != ir.Nop && z.notes[t.next].partOf == t.phi
}

// markWanted finds what is stored or totalled, as opposed to what only finds addresses and counts trips.
func (z *vectoriser) markWanted() {
	want := func(v ir.Value) { z.note(v, func(m *member) { m.wanted = true }) }
	for _, t := range z.reductions {
		want(t.next)
	}
	for _, v := range z.members {
		if z.Op(v) == ir.Phi && z.inner != ssa.NoLoop && z.isInner(v) && !z.notes[v].affine {
			want(z.Input(v, z.shapes[z.inner].back))
			want(v)
		}
	}
	for _, v := range slices.Backward(z.members) {
		op := z.Op(v)
		switch {
		case op == ir.Store:
			want(v)
			want(z.At(v).B)
		case !z.notes[v].wanted || z.notes[v].affine:
		case op == ir.Phi && z.At(v).Block != z.block:
			want(z.entering(v))
		case ssa.IsPure(op):
			for _, operand := range z.Operands(v) {
				want(operand)
			}
		}
	}
}

// attachLoop leads into the new loop when it pays and is safe, and from it to the old one or past that.
func (z *vectoriser) attachLoop(left ir.Value) {
	preheader := z.shapes[z.id].preheader
	lanes := int64(vectorBytes / z.size)
	where := z.Terminator(z.block).Where
	checks, after := z.NewBlock(where), z.NewBlock(where)

	// The old loop makes the last trip if any but the usual values are wanted from it.
	mayFinish := !slices.ContainsFunc(z.members, func(v ir.Value) bool {
		return z.isUsedAfter(v) && (z.inner != ssa.NoLoop || z.phiAfter(v) == ir.None)
	})
	z.Cursor = z.Blocks[preheader].Last
	trips := left
	if mayFinish {
		trips = z.Immediate(ir.Add, left, 1)
	}
	z.BranchTo(preheader,
		z.Compare(ir.SignedGreaterEqual, trips, z.Constant(ir.I64, max(lanes, fewestVectorised))), checks)
	z.SwapSuccs(preheader, 0, 1)

	z.Cursor = z.Blocks[checks].Last
	safe := z.Binary(ir.And, z.staysLinear(left, z.id), z.areApart(left))
	for _, way := range z.assumptions {
		tested := z.Inst(z.Blocks[way.Block].Last).A
		c := ir.NotEqual
		if way.Index != 0 {
			c = ir.Equal
		}
		safe = z.Binary(ir.And, safe, z.Compare(c, tested, z.Zero(z.TypeOf(tested))))
	}
	z.Connect(checks, z.newPreheader)
	z.BranchTo(checks, safe, z.block)
	for phi := z.First(z.block); z.Op(phi) == ir.Phi; phi = z.Next(phi) {
		z.AddInput(phi, z.Input(phi, z.shapes[z.id].entry))
	}

	z.Cursor = z.Blocks[z.newPreheader].Last
	z.forgetLoop(z.id, z.Cursor)
	if z.inner != ssa.NoLoop {
		z.forgetLoop(z.inner, z.Cursor)
	}
	done := z.Immediate(ir.And, trips, -lanes)
	element := slices.IndexFunc(z.offsets[:], func(v ir.Value) bool { return v != ir.None })
	end := z.Immediate(ir.Mul, done, int64(element))
	z.Cursor = z.Blocks[z.newLatch].Last
	z.BranchTo(z.newLatch, z.Compare(ir.NotEqual, z.Input(z.offsets[element], 1), end), after)

	z.Cursor = z.Blocks[after].Last
	z.resume(after, done)
	if mayFinish {
		z.bypassScalarLoop(after, z.Compare(ir.NotEqual, done, trips))
	}
}

// resume leads from a block, which holds the cursor, into the old loop with some trips done.
func (z *vectoriser) resume(from ir.BlockID, done ir.Value) {
	z.Connect(from, z.block)
	for phi := z.First(z.block); z.Op(phi) == ir.Phi; phi = z.Next(phi) {
		z.AddInput(phi, z.valueAfter(phi, done))
	}
}

func (z *vectoriser) isUsedAfter(v ir.Value) bool {
	return z.TypeOf(v) != ir.Void && z.Uses[v] > z.notes[v].usesWithin
}

// phiAfter gives the phi that takes on v's value in the next trip, or none.
func (z *vectoriser) phiAfter(v ir.Value) ir.Value {
	for phi := z.First(z.block); z.Op(phi) == ir.Phi; phi = z.Next(phi) {
		if z.Input(phi, z.shapes[z.id].back) == v {
			return phi
		}
	}
	return ir.None
}

// valueAfter emits what a phi holds once the new loop has done some trips.
func (z *vectoriser) valueAfter(phi, done ir.Value) ir.Value {
	t := z.TypeOf(phi)
	c := z.inductionAt(phi)
	if c != nil {
		return z.Binary(ir.Add, c.start, z.Binary(ir.Mul, c.step, z.Reinterpret(done, 0, t, ir.Full)))
	}
	total := z.wideTotalOf(phi)
	if total != nil {
		return z.wideTotalAfter(total, done)
	}
	gathered := z.reductions[slices.IndexFunc(z.reductions, func(t reduction) bool { return t.phi == phi })]
	result := z.Input(phi, z.shapes[z.id].entry)
	for index := range vectorBytes / z.size {
		part := z.Emit(ir.Inst{
			Op: ir.LaneUnary, Type: t, Aux: ir.LaneExtract.Aux(z.laneOf(t), index), A: z.notes[gathered.next].vector,
		})
		if gathered.op != ir.Select {
			result = z.Binary(gathered.op, result, part)
			continue
		}
		choice := z.Inst(gathered.next)
		test := z.Inst(choice.A)
		c := test.Aux.Condition()
		if test.A != choice.B {
			c = c.Swapped()
		}
		result = z.Emit(ir.Inst{Op: ir.Select, Type: t, A: z.Compare(c, result, part), B: result, C: part})
	}
	return result
}

// bypassScalarLoop lets the block after the new loop go round the old one, unless more is not zero.
func (z *vectoriser) bypassScalarLoop(after ir.BlockID, more ir.Value) {
	latch := z.shapes[z.id].latch
	way, _ := z.exitOf(latch, z.id)
	exit := z.SplitEdge(ssa.Edge{Block: latch, Index: way})
	resumed := z.Blocks[after].Succs[0].Index
	z.BranchTo(after, more, exit)
	for _, v := range z.members {
		if !z.isUsedAfter(v) {
			continue
		}
		// Only the loop's own uses can be found, so they get a twin, and v comes to mean the merged value.
		final := z.Input(z.phiAfter(v), resumed)
		twin := z.Insert(z.Inst(v), v)
		for user := z.First(z.block); user != ir.None; user = z.Next(user) {
			for i, operand := range z.Operands(user) {
				if operand == v {
					z.StaleOperands(user)[i] = twin
				}
			}
		}
		merged := z.NewPhi(exit, z.TypeOf(v))
		z.SetInput(merged, 0, twin)
		z.SetInput(merged, 1, final)
		z.Replace(v, merged)
	}
}
