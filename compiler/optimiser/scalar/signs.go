package scalar

import (
	"slices"

	"gob/compiler/ir"
	"gob/compiler/optimiser/ssa"
)

// mostWidened bounds the values that are widened to spare one extension.
const mostWidened = 12

// widener is the state of WidenSigned.
type widener struct {
	*ssa.Graph
	web      []ir.Value // the I32 values that are to be worked out in 64 bits
	wides    []ir.Value // beside them
	firstNew ir.Value   // every truncation from here on is of such a wide value
	depth    uint32     // in loops, of the extension
}

// WidenSigned removes the sign extensions, each a cycle on the way to an address or a product, of values that can as
// well be had in 64 bits from the start: loads, narrower extensions, sums with constants that cannot overflow, and
// choices among those. Other users get a truncation, which is free.
func WidenSigned(g *ssa.Graph, space *Workspace) bool {
	if g.Options.Lacks.FreeTruncation {
		return false
	}
	w := &space.widener
	w.Graph, w.firstNew = g, ir.Value(len(g.Nodes))
	g.FindLoops()
	for _, b := range g.Order {
		for v := g.First(b); v != ir.None; v = g.Next(v) {
			n := g.At(v)
			if n.Op != ir.Extend || n.Aux.Width() != ir.Signed32 || g.TypeOf(g.Inst(v).A) != ir.I32 {
				continue
			}
			w.web, w.depth = w.web[:0], w.depthOf(b)
			if w.gather(n.A) {
				narrow := n.A
				w.widenWeb()
				g.Replace(v, w.wideOf(narrow, v))
			}
		}
	}
	return false
}

func (w *widener) depthOf(b ir.BlockID) uint32 { return w.Loops[w.Blocks[b].Loop].Depth }

// extended gives the 64-bit value that v is the low half of, if that is v with its sign extended.
func (w *widener) extended(v ir.Value) (wide ir.Value, ok bool) {
	n := w.Inst(v)
	return n.A, n.Op == ir.Truncate && v >= w.firstNew
}

// gather adds to the web what v is made of, and reports whether all of that can be widened for nothing.
func (w *widener) gather(v ir.Value) bool {
	n := w.Inst(v)
	_, isWide := w.extended(v)
	if isWide || n.Op == ir.Const || n.Op == ir.Undefined || slices.Contains(w.web, v) {
		return true
	}
	if len(w.web) == mostWidened {
		return false
	}
	w.web = append(w.web, v)
	switch n.Op {
	case ir.Load:
		return n.Aux&ir.Volatile == 0
	case ir.Extend:
		return true
	case ir.Add:
		return ssa.HasNoWrap(&n) && w.Op(n.B) == ir.Const && w.gather(n.A)
	case ir.Select:
		return w.gather(n.B) && w.gather(n.C)
	case ir.Phi:
		return w.gatherInputs(v)
	}
	return false
}

// gatherInputs lets an input that comes from outside the extension's loop be extended on its way in.
func (w *widener) gatherInputs(phi ir.Value) bool {
	preds := w.Blocks[w.At(phi).Block].Preds
	if len(preds) > mostWidened {
		return false
	}
	for i, pred := range preds {
		size := len(w.web)
		if w.gather(w.Input(phi, uint32(i))) {
			continue
		}
		if w.depthOf(pred.Block) >= w.depth || w.Terminator(pred.Block).Op > ir.Branch {
			return false
		}
		w.web = w.web[:size]
	}
	return true
}

// widenWeb gives each value of the web a wide twin, and makes it the truncation of that.
func (w *widener) widenWeb() {
	w.wides = w.wides[:0]
	for _, v := range w.web {
		inst := w.Inst(v)
		if inst.Op == ir.Phi {
			w.wides = append(w.wides, w.NewPhi(w.At(v).Block, ir.I64))
			continue
		}
		inst.Type = ir.I64
		if inst.Op == ir.Load && inst.Aux.Width() == ir.Full {
			inst.Aux |= ir.Aux(ir.Signed32)
		}
		w.wides = append(w.wides, w.Insert(inst, v))
	}
	for i, v := range w.web {
		inst := w.Inst(w.wides[i])
		switch inst.Op {
		case ir.Add:
			inst.A, inst.B = w.wideOf(inst.A, v), w.wideOf(inst.B, v)
		case ir.Select:
			inst.B, inst.C = w.wideOf(inst.B, v), w.wideOf(inst.C, v)
		case ir.Phi:
			w.widenInputs(v, w.wides[i])
		}
		w.At(w.wides[i]).Inst = inst
	}
	for i, v := range w.web {
		low := ir.Inst{Op: ir.Truncate, Type: ir.I32, A: w.wides[i]}
		w.Replace(v, w.Insert(low, w.After(v)))
	}
}

func (w *widener) widenInputs(phi, wide ir.Value) {
	preds := w.Blocks[w.At(phi).Block].Preds
	for i, pred := range preds {
		// Two edges from one block must bring the same value.
		first := slices.IndexFunc(preds, func(e ssa.Edge) bool { return e.Block == pred.Block })
		input := w.Input(wide, uint32(first))
		if first == i {
			input = w.wideOf(w.Input(phi, uint32(i)), w.Blocks[pred.Block].Last)
		}
		w.SetInput(wide, uint32(i), input)
	}
}

// wideOf gives v with its sign extended, if need be by a new instruction.
func (w *widener) wideOf(v, before ir.Value) ir.Value {
	at := slices.Index(w.web, v)
	if at >= 0 {
		return w.wides[at]
	}
	wide, isWide := w.extended(v)
	k, isConstant := w.ConstantOf(v)
	switch {
	case isWide:
		return wide
	case isConstant || w.Op(v) == ir.Undefined:
		return w.Constant(ir.I64, k)
	}
	return w.Insert(ir.Inst{Op: ir.Extend, Type: ir.I64, Aux: ir.Aux(ir.Signed32), A: v}, before)
}
