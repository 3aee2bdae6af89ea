package optimiser

import (
	"slices"

	"gob/compiler/ir"
)

// vectoriser puts in front of a loop of one block another that does several of its
// trips at once. The old loop stays: for the last few trips, and for all of them
// if there are few or the arrays turn out to overlap.
//
// Each lane does just what one trip would, so floating-point results are the same.
// The new blocks are reached only once all has gone well, so giving up undoes nothing.
type vectoriser struct {
	*looper
	id       loopID
	block    blockID          // its header
	members  []value          // the loop's instructions
	notes    map[value]member // of those, and of the invariants that they use
	accesses []walk
	totals   []total
	overlaps []overlap

	nest

	size               uint32   // of a lane
	setUp, wide, round blockID  // the new loop's preheader, header and latch
	offsets            [9]value // by the size of an element, how far the new loop has come
	unsupported        bool
}

// member is what is known of one value.
type member struct {
	usesWithin uint32
	wanted     bool  // the new loop needs it
	partOf     value // the phi of the total that it adds to
	vector     value // of a Compare, the mask of its condition without any negation

	// In a nest, a steady value grows by stride from one lane to the next, and the first lane's is scalar.
	steady bool
	stride int64
	scalar value
}

// walk is a Load or Store that steps through an array, or a Load that stays in place.
type walk struct {
	place
	access  value
	isStore bool
	stride  int64
}

// total is a phi that gathers integers by one operation, in any order. Select stands for a minimum or maximum.
type total struct {
	phi, next value
	op        ir.Op
}

const (
	vectorBytes      = 16
	maxVectorised    = 256 // instructions in a loop
	fewestVectorised = 4   // trips
)

// speedUpArrays finds a faster way for each simple loop, or nest of two, that walks arrays.
func (z *vectoriser) speedUpArrays() bool {
	if z.options.PreferSize || !z.prepare() {
		return false
	}
	z.findEscapes()
	z.removeDeadCode()
	z.predict()
	for id := loopID(1); int(id) < len(z.loops); id++ {
		z.id, z.block = id, z.loops[id].Header
		z.members, z.accesses, z.totals, z.narrowIndexes = z.members[:0], z.accesses[:0], z.totals[:0], z.narrowIndexes[:0]
		isFlat := z.shapes[id].latch == z.block
		if !z.shapes[id].regular || !isFlat && z.loops[id].Count != 2 {
			continue
		}
		z.findCounters(id)
		switch {
		case z.attributes.GeneralRegistersOnly(): // memset and memcpy use vectors too
		case isFlat && z.replaceFill(id), z.blocks[z.block].cold, z.attributes.Cold, z.options.RoundingMath:
		case z.options.Omit.Vectors:
		case isFlat:
			z.inner, z.assumptions = noLoop, z.assumptions[:0]
			z.vectorise()
		case z.loops[id-1].Parent == id:
			z.inner = id - 1
			z.vectoriseNest()
		}
	}
	return !z.analysed
}

func (z *vectoriser) vectorise() {
	if !z.survey() || !z.findTotals() || !z.findOverlaps() {
		return
	}
	z.cursor = z.blocks[z.shapes[z.id].preheader].last
	left := z.tripsLeft(z.id)
	if left == none {
		return
	}
	z.markWanted()
	widest := uint32(slices.MaxFunc(z.accesses, func(a, b walk) int { return int(a.size) - int(b.size) }).size)
	// Bytes and shorts that need all of an int's bits are widened.
	if z.buildLoop(widest) || widest < 4 && z.buildLoop(4) {
		z.attachLoop(left)
	}
}

// listMembers adds the instructions of b, if it does nothing but compute, load and store.
func (z *vectoriser) listMembers(b blockID) bool {
	for v := z.first(b); v != none; v = z.next(v) {
		inst := z.inst(v)
		if inst.Op == ir.Load || inst.Op == ir.Store {
			if size, _ := z.accessSize(&inst); inst.Aux&ir.Volatile != 0 || size > 8 {
				return false
			}
		} else if inst.Op != ir.Phi && inst.Op != ir.Branch && inst.Op != ir.Jump && !isPure(inst.Op) {
			return false
		}
		if z.members = append(z.members, v); len(z.members) > maxVectorised || int(v) >= len(z.uses) {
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
		n := z.at(v)
		if n.Op != ir.Load && n.Op != ir.Store {
			continue
		}
		w := walk{place: z.placeOf(v), access: v, isStore: n.Op == ir.Store}
		if z.walksArray(&w.place, z.id) {
			w.stride = int64(w.size)
		} else if w.isStore || !z.isInvariant(w.base, z.id) {
			return false
		}
		z.accesses = append(z.accesses, w)
	}
	z.countUses()
	return slices.ContainsFunc(z.accesses, func(w walk) bool { return w.stride != 0 })
}

func walkOf(walks []walk, access value) *walk {
	return &walks[slices.IndexFunc(walks, func(w walk) bool { return w.access == access })]
}

// countUses starts the notes.
func (z *vectoriser) countUses() {
	z.notes = map[value]member{}
	for _, v := range z.members {
		for _, operand := range z.operands(v) {
			z.note(operand, func(m *member) { m.usesWithin++ })
		}
	}
}

func (z *vectoriser) note(v value, change func(*member)) {
	m := z.notes[v]
	change(&m)
	z.notes[v] = m
}

// findTotals reports whether every phi is a counter or a total.
func (z *vectoriser) findTotals() bool {
	for phi := z.first(z.block); z.op(phi) == ir.Phi; phi = z.next(phi) {
		if z.counterAt(phi) != nil {
			continue
		}
		t := total{phi: phi, next: z.input(phi, z.shapes[z.id].back)}
		if !z.typeOf(phi).IsInt() || z.notes[t.next].usesWithin != 1 || !z.findExtreme(&t) && !z.findSum(&t) {
			return false
		}
		z.totals = append(z.totals, t)
	}
	return true
}

func (z *vectoriser) findExtreme(t *total) bool {
	choice := z.inst(t.next)
	if choice.Op != ir.Select || choice.B != t.phi && choice.C != t.phi || choice.B == choice.C {
		return false
	}
	test := z.inst(choice.A)
	t.op = ir.Select
	return test.Op == ir.Compare && test.Aux.Condition() > ir.NotEqual && z.notes[t.phi].usesWithin == 2 && z.notes[choice.A].usesWithin == 1 &&
		(test.A == choice.B && test.B == choice.C || test.A == choice.C && test.B == choice.B)
}

// findSum follows a phi through all that depends on it. That may only add to it, or choose among such sums.
func (z *vectoriser) findSum(t *total) bool {
	t.op = ir.Nop
	isPart := func(v value) bool { return v == t.phi || z.notes[v].partOf == t.phi }
	for _, v := range z.members {
		inst := z.inst(v)
		if inst.Op == ir.Phi || !slices.ContainsFunc(z.operands(v), isPart) {
			continue
		}
		op := inst.Op
		if op == ir.Sub && isPart(inst.A) {
			op = ir.Add
		}
		switch {
		case z.notes[v].partOf != none:
			return false
		case op == ir.Select && !isPart(inst.A) && isPart(inst.B) && isPart(inst.C):
		case (op == ir.Add || op >= ir.And && op <= ir.Xor) && (t.op == ir.Nop || t.op == op) && isPart(inst.A) != isPart(inst.B):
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
	want := func(v value) { z.note(v, func(m *member) { m.wanted = true }) }
	for _, t := range z.totals {
		want(t.next)
	}
	for _, v := range z.members {
		if z.op(v) == ir.Phi && z.inner != noLoop && z.isInner(v) && !z.notes[v].steady {
			want(z.input(v, z.shapes[z.inner].back))
			want(v)
		}
	}
	for _, v := range slices.Backward(z.members) {
		switch op := z.op(v); {
		case op == ir.Store:
			want(v)
			want(z.at(v).B)
		case !z.notes[v].wanted || z.notes[v].steady:
		case op == ir.Phi && z.at(v).block != z.block:
			want(z.entering(v))
		case isPure(op):
			for _, operand := range z.operands(v) {
				want(operand)
			}
		}
	}
}

// attachLoop leads into the new loop when it pays and is safe, and from it to the old one or past that.
func (z *vectoriser) attachLoop(left value) {
	preheader, lanes := z.shapes[z.id].preheader, int64(vectorBytes/z.size)
	where := z.terminator(z.block).where
	checks, after := z.newBlock(where), z.newBlock(where)

	// The old loop makes the last trip if any but the usual values are wanted from it.
	mayFinish := !slices.ContainsFunc(z.members, func(v value) bool { return z.isUsedAfter(v) && (z.inner != noLoop || z.phiAfter(v) == none) })
	z.cursor = z.blocks[preheader].last
	trips := left
	if mayFinish {
		trips = z.immediate(ir.Add, left, 1)
	}
	z.branchTo(preheader, z.compare(ir.SignedGreaterEqual, trips, z.constant(ir.I64, max(lanes, fewestVectorised))), checks)
	z.swapSuccs(preheader, 0, 1)

	z.cursor = z.blocks[checks].last
	safe := z.binary(ir.And, z.staysLinear(left, z.id), z.areApart(left))
	for _, way := range z.assumptions {
		tested, c := z.inst(z.blocks[way.block].last).A, ir.NotEqual
		if way.index != 0 {
			c = ir.Equal
		}
		safe = z.binary(ir.And, safe, z.compare(c, tested, z.zero(z.typeOf(tested))))
	}
	z.connect(checks, z.setUp)
	z.branchTo(checks, safe, z.block)
	for phi := z.first(z.block); z.op(phi) == ir.Phi; phi = z.next(phi) {
		z.addInput(phi, z.input(phi, z.shapes[z.id].entry))
	}

	z.cursor = z.blocks[z.setUp].last
	done := z.immediate(ir.And, trips, -lanes)
	element := slices.IndexFunc(z.offsets[:], func(v value) bool { return v != none })
	end := z.immediate(ir.Mul, done, int64(element))
	z.cursor = z.blocks[z.round].last
	z.branchTo(z.round, z.compare(ir.NotEqual, z.input(z.offsets[element], 1), end), after)

	z.cursor = z.blocks[after].last
	if z.resume(after, done); mayFinish {
		z.leadPast(after, z.compare(ir.NotEqual, done, trips))
	}
}

// resume leads from a block, which holds the cursor, into the old loop with some trips done.
func (z *vectoriser) resume(from blockID, done value) {
	z.connect(from, z.block)
	for phi := z.first(z.block); z.op(phi) == ir.Phi; phi = z.next(phi) {
		z.addInput(phi, z.valueAfter(phi, done))
	}
}

func (z *vectoriser) isUsedAfter(v value) bool {
	return z.typeOf(v) != ir.Void && z.uses[v] > z.notes[v].usesWithin
}

// phiAfter gives the phi that takes on v's value in the next trip, or none.
func (z *vectoriser) phiAfter(v value) value {
	for phi := z.first(z.block); z.op(phi) == ir.Phi; phi = z.next(phi) {
		if z.input(phi, z.shapes[z.id].back) == v {
			return phi
		}
	}
	return none
}

// valueAfter emits what a phi holds once the new loop has done some trips.
func (z *vectoriser) valueAfter(phi, done value) value {
	t := z.typeOf(phi)
	if c := z.counterAt(phi); c != nil {
		return z.binary(ir.Add, c.start, z.binary(ir.Mul, c.step, z.reinterpret(done, 0, t, ir.Full)))
	}
	gathered := z.totals[slices.IndexFunc(z.totals, func(t total) bool { return t.phi == phi })]
	result := z.input(phi, z.shapes[z.id].entry)
	for index := range vectorBytes / z.size {
		part := z.emit(ir.Inst{Op: ir.LaneUnary, Type: t, Aux: ir.LaneExtract.Aux(z.laneOf(t), index), A: z.notes[gathered.next].vector})
		if gathered.op != ir.Select {
			result = z.binary(gathered.op, result, part)
			continue
		}
		choice := z.inst(gathered.next)
		test := z.inst(choice.A)
		c := test.Aux.Condition()
		if test.A != choice.B {
			c = c.Swapped()
		}
		result = z.emit(ir.Inst{Op: ir.Select, Type: t, A: z.compare(c, result, part), B: result, C: part})
	}
	return result
}

// leadPast lets the block after the new loop go round the old one, unless more is not zero.
func (z *vectoriser) leadPast(after blockID, more value) {
	latch := z.shapes[z.id].latch
	way, _ := z.exitOf(latch, z.id)
	exit, resumed := z.splitEdge(edge{latch, way}), z.blocks[after].succs[0].index
	z.branchTo(after, more, exit)
	for _, v := range z.members {
		if !z.isUsedAfter(v) {
			continue
		}
		// Only the loop's own uses can be found, so they get a twin, and v comes to mean the merged value.
		final, twin := z.input(z.phiAfter(v), resumed), z.insert(z.inst(v), v)
		for user := z.first(z.block); user != none; user = z.next(user) {
			for i, operand := range z.operands(user) {
				if operand == v {
					z.staleOperands(user)[i] = twin
				}
			}
		}
		merged := z.newPhi(exit, z.typeOf(v))
		z.setInput(merged, 0, twin)
		z.setInput(merged, 1, final)
		z.replace(v, merged)
	}
}
