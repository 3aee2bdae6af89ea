package optimiser

import "gob/compiler/ir"

// lateStore is a store of a variable that takes the place of those in a loop.
type lateStore struct {
	loop     loopID
	store    ir.Inst
	contents variableID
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
	if l.loops[id].effects.calls && !l.isPrivate(p.root) || uint32(p.size) != t.Size() {
		return
	}
	l.scratch = l.scratch[:0]
	// Another slot may have this one's memory by the time that the loop is left.
	seen := p.root == anyRoot || l.op(p.root) == ir.SlotAddr
	loaded, readable, written := false, false, false
	for _, b := range l.region {
		for v := l.first(b); v != none; v = l.next(v) {
			op := l.op(v)
			if op < ir.Load || op > ir.Zero {
				seen = seen || op > ir.Zero && op < ir.Jump || op == ir.AsmGoto || op == ir.IndirectJump
				continue
			}
			q, n := l.placeOf(v), l.at(v)
			switch same := q.covers(&p) && q.size == p.size && n.Aux&ir.Volatile == 0; {
			case same && op == ir.Load && n.Type == t:
				loaded = true
			case same && op == ir.Store && l.typeOf(n.B) == t:
				written = written || l.surelyRuns(b, id)
			case op != ir.Load && l.mayAlias(&p, &q):
				return
			default:
				seen = seen || op == ir.Copy || n.Aux&ir.Volatile != 0 || l.mayAlias(&p, &q)
				continue
			}
			l.scratch, readable = append(l.scratch, v), readable || l.isSafeToRead(&p, b, id)
		}
	}
	late := written && !seen
	if !readable || !loaded && !late {
		return
	}
	contents, landing := l.newVariable(t), l.blocks[l.shapes[id].preheader].last
	l.set(contents, l.insert(ir.Inst{Op: ir.Load, Type: t, Aux: p.class.Aux(), A: p.base, C: value(p.offset)}, landing), landing)
	for _, v := range l.scratch {
		n := l.at(v)
		if n.Op == ir.Load {
			n.Inst = ir.Inst{Op: getVariable, Type: t, B: contents}
			continue
		}
		if n.Aux != original.Aux {
			original.Aux = 0 // of any class
		}
		if l.set(contents, n.B, v); late {
			l.unlink(v) // the loops' lists of writes can still describe it
		}
	}
	if late {
		l.lateStores = append(l.lateStores, lateStore{id, original, contents})
	}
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
