package optimiser

import "gob/compiler/ir"

// lateStore is a store of a variable that takes the place of those in a loop.
type lateStore struct {
	loop     loopID
	store    ir.Inst
	contents variableID
}

// placeUse sums up what a loop does to one place.
type placeUse struct {
	class    ir.AliasClass // that covers all the accesses to it
	loaded   bool
	readable bool // it can be read before the loop
	written  bool // on every way through the loop
	seen     bool // something else may depend on when it is stored to
	byType   bool // only its type keeps it apart from some other access
}

// carry keeps in a variable a place that an innermost loop stores to, if nothing
// else can change it. If nothing else can see it either, and the loop is sure to
// store to it, the store is put off until the loop is left.
func (l *looper) carry(store value, id loopID) {
	original := l.inst(store)
	if original.Op != ir.Store || !l.isInvariant(original.A, id) {
		return
	}
	p, t := l.placeOf(store), l.typeOf(original.B)
	if l.effects[id].calls && !l.isPrivate(p.root) || uint32(p.size) != t.Size() {
		return
	}
	use, ok := l.surveyPlace(&p, t, id)
	late := use.written && !use.seen
	if !ok || !use.readable || !use.loaded && !late || use.byType && use.class != p.class {
		return
	}
	contents, landing := l.newVariable(t), l.blocks[l.shapes[id].preheader].last
	first := l.insert(ir.Inst{Op: ir.Load, Type: t, Aux: use.class.Aux(), A: p.base, C: value(p.offset)}, landing)
	l.set(contents, first, landing)
	for _, v := range l.scratch {
		n := l.at(v)
		if n.Op == ir.Load {
			n.Inst = ir.Inst{Op: getVariable, Type: t, B: contents}
			continue
		}
		l.set(contents, n.B, v)
		if late {
			l.unlink(v) // the loops' lists of writes can still describe it
		}
	}
	if late {
		original.Aux = use.class.Aux()
		l.lateStores = append(l.lateStores, lateStore{id, original, contents})
	}
}

// surveyPlace lists in scratch the loop's loads and stores of p as a t. It fails if anything else may change p.
func (l *looper) surveyPlace(p *place, t ir.Type, id loopID) (use placeUse, ok bool) {
	l.scratch = l.scratch[:0]
	use.class = p.class
	// Another slot may have this one's memory by the time that the loop is left.
	use.seen = p.root == anyRoot || l.op(p.root) == ir.SlotAddr
	for _, b := range l.region {
		for v := l.first(b); v != none; v = l.next(v) {
			op := l.op(v)
			if op < ir.Load || op > ir.Zero {
				use.seen = use.seen || op > ir.Zero && op < ir.Jump || op == ir.AsmGoto || op == ir.IndirectJump
				continue
			}
			q, n := l.placeOf(v), l.at(v)
			same := q.covers(p) && q.size == p.size && n.Aux&ir.Volatile == 0
			switch {
			case same && op == ir.Load && n.Type == t:
				use.loaded = true
			case same && op == ir.Store && l.typeOf(n.B) == t:
				use.written = use.written || l.surelyRuns(b, id)
			default:
				relation := l.alias(p, &q)
				if op != ir.Load && relation == overlapping {
					return use, false
				}
				// Stores of different types keep their order, as either may be the one that lasts.
				isStoreBeside := op != ir.Load && relation == otherType
				use.byType = use.byType || relation == otherType
				mayRead := op == ir.Copy || n.Aux&ir.Volatile != 0 || relation == overlapping
				use.seen = use.seen || mayRead || isStoreBeside
				continue
			}
			if q.class != p.class {
				use.class = 0
			}
			l.scratch = append(l.scratch, v)
			use.readable = use.readable || l.isSafeToRead(p, b, id)
		}
	}
	return use, true
}

// sinkStores puts the late stores on the ways out of their loops.
func (l *looper) sinkStores() {
	for i, late := range l.lateStores {
		if i == 0 || l.lateStores[i-1].loop != late.loop {
			l.splitExits(late.loop)
		}
		for _, exit := range l.sources {
			end := l.blocks[l.target(exit).block].last
			late.store.B = l.get(late.contents, end)
			l.insert(late.store, end)
		}
	}
	l.lateStores = l.lateStores[:0]
}

// splitExits gives each way out of a loop a block of its own, and lists them in sources.
func (l *looper) splitExits(id loopID) {
	l.sources = l.sources[:0]
	for _, b := range l.ownBlocks(id) {
		for i, succ := range l.blocks[b].succs {
			if !l.inLoop(succ.block, id) {
				l.sources = append(l.sources, edge{b, uint32(i)})
				l.splitEdge(edge{b, uint32(i)})
			}
		}
	}
}
