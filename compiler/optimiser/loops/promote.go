package loops

import (
	"gob/compiler/ir"
	"gob/compiler/optimiser/alias"
	"gob/compiler/optimiser/ssa"
)

// sunkStore is a store of a variable that takes the place of those in a loop.
type sunkStore struct {
	loop     ssa.LoopID
	store    ir.Inst
	contents ssa.VariableID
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

// promoteLocation keeps in a variable a place that an innermost loop stores to, if nothing
// else can change it. If nothing else can see it either, and the loop is sure to
// store to it, the store is put off until the loop is left.
func (l *loopOptimiser) promoteLocation(store ir.Value, id ssa.LoopID) {
	original := l.Inst(store)
	if original.Op != ir.Store || !l.IsInvariant(original.A, id) {
		return
	}
	p := alias.PlaceOf(l.Graph, store)
	t := l.TypeOf(original.B)
	if l.effects[id].Calls && !alias.IsPrivate(l.Graph, p.Root) || uint32(p.Size) != t.Size() {
		return
	}
	use, ok := l.surveyPlace(&p, t, id)
	late := use.written && !use.seen
	if !ok || !use.readable || !use.loaded && !late || use.byType && use.class != p.Class {
		return
	}
	contents := l.NewVariable(t)
	landing := l.Blocks[l.shapes[id].preheader].Last
	first := l.Insert(ir.Inst{Op: ir.Load, Type: t, Aux: use.class.Aux(), A: p.Base, C: ir.Value(p.Offset)}, landing)
	l.WriteVariable(contents, first, landing)
	for _, v := range l.scratch {
		n := l.At(v)
		if n.Op == ir.Load {
			n.Inst = ir.Inst{Op: ssa.GetVariable, Type: t, B: contents}
			continue
		}
		l.WriteVariable(contents, n.B, v)
		if late {
			l.Unlink(v) // the loops' lists of writes can still describe it
		}
	}
	if late {
		original.Aux = use.class.Aux()
		l.sunkStores = append(l.sunkStores, sunkStore{id, original, contents})
	}
}

// surveyPlace lists in scratch the loop's loads and stores of p as a t. It fails if anything else may change p.
func (l *loopOptimiser) surveyPlace(p *alias.Place, t ir.Type, id ssa.LoopID) (use placeUse, ok bool) {
	l.scratch = l.scratch[:0]
	use.class = p.Class
	// Another slot may have this one's memory by the time that the loop is left.
	use.seen = p.Root == alias.AnyRoot || l.Op(p.Root) == ir.SlotAddr
	for _, b := range l.region {
		for v := l.First(b); v != ir.None; v = l.Next(v) {
			op := l.Op(v)
			if op < ir.Load || op > ir.Zero {
				use.seen = use.seen || op > ir.Zero && op < ir.Jump || op == ir.AsmGoto || op == ir.IndirectJump
				continue
			}
			q, n := alias.PlaceOf(l.Graph, v), l.At(v)
			same := q.Covers(p) && q.Size == p.Size && n.Aux&ir.Volatile == 0
			switch {
			case same && op == ir.Load && n.Type == t:
				use.loaded = true
			case same && op == ir.Store && l.TypeOf(n.B) == t:
				use.written = use.written || l.alwaysExecutes(b, id)
			default:
				relation := alias.Relate(l.Graph, p, &q)
				if op != ir.Load && relation == alias.Overlapping {
					return use, false
				}
				// Stores of different types keep their order, as either may be the one that lasts.
				isStoreBeside := op != ir.Load && relation == alias.OtherType
				use.byType = use.byType || relation == alias.OtherType
				mayRead := op == ir.Copy || n.Aux&ir.Volatile != 0 || relation == alias.Overlapping
				use.seen = use.seen || mayRead || isStoreBeside
				continue
			}
			if q.Class != p.Class {
				use.class = 0
			}
			l.scratch = append(l.scratch, v)
			use.readable = use.readable || l.isSafeToRead(p, b, id)
		}
	}
	return use, true
}

// sinkStores puts the sunk stores on the exits of their loops.
func (l *loopOptimiser) sinkStores() {
	for i, late := range l.sunkStores {
		if i == 0 || l.sunkStores[i-1].loop != late.loop {
			l.splitExits(late.loop)
		}
		for _, exit := range l.sources {
			end := l.Blocks[l.Target(exit).Block].Last
			late.store.B = l.ReadVariable(late.contents, end)
			l.Insert(late.store, end)
		}
	}
	l.sunkStores = l.sunkStores[:0]
}

// splitExits gives each exit of a loop a block of its own, and lists them in sources.
func (l *loopOptimiser) splitExits(id ssa.LoopID) {
	l.sources = l.sources[:0]
	for _, b := range l.ownBlocks(id) {
		for i, succ := range l.Blocks[b].Succs {
			if !l.InLoop(succ.Block, id) {
				l.sources = append(l.sources, ssa.Edge{Block: b, Index: uint32(i)})
				l.SplitEdge(ssa.Edge{Block: b, Index: uint32(i)})
			}
		}
	}
}
