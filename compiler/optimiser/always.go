package optimiser

import (
	"slices"

	"gob/compiler/ir"
)

// unknownWorld knows nothing.
type unknownWorld struct{}

func (unknownWorld) Traits(ir.SymbolID) Traits   { return Traits{} }
func (unknownWorld) Summary(ir.SymbolID) Summary { return Summary{} }
func (unknownWorld) Body(ir.SymbolID) *Func      { return nil }

func (unknownWorld) Cost(ir.SymbolID, Limits) (int, bool)                 { return 0, false }
func (unknownWorld) Library(LibraryFunction) (ir.Ref, bool)               { return ir.Ref{}, false }
func (unknownWorld) Contents(ir.SymbolID, int64, uint32) (Contents, bool) { return Contents{}, false }

// CanInline reports whether a front end's function could be copied into a caller.
func CanInline(f *ir.Func) bool {
	return !f.CallsSetjmp &&
		!slices.ContainsFunc(f.Blocks, func(b ir.Block) bool { return b.Symbol != 0 }) &&
		!slices.ContainsFunc(f.Insts, func(inst ir.Inst) bool { return inst.Op == ir.SavedRegisters || inst.Op == ir.IncomingStack })
}

// InlineAlways is all the optimisation that unoptimised code gets. It writes to
// out a copy of f in which each call of a function that bodyOf gives is replaced
// by that body, and likewise within those, short of recursion. The bodies must
// be of f's unit and pass CanInline. The result keeps the front end's form.
func (o *Optimiser) InlineAlways(f *ir.Func, bodyOf func(ir.SymbolID) *ir.Func, out *Func) {
	o.Load(&Func{Func: *f}, Options{}, unknownWorld{})
	order := o.inliner.expandAll(make([]blockID, 0, 2*len(o.blocks)), ir.Entry, []ir.SymbolID{f.Refs[0].ID}, bodyOf)
	o.exporter.keepVariables = true
	o.exporter.export(out, order, false)
	o.exporter.keepVariables = false
	out.ResolveLines(func(anchor ir.SymbolID) int32 {
		if anchor == f.Refs[0].ID {
			return f.Line
		}
		return bodyOf(anchor).Line
	})
}

// expandAll inlines into the blocks from first on, which are the body of the
// last of the active functions, and appends them to order with what they became.
func (in *inliner) expandAll(order []blockID, first blockID, active []ir.SymbolID, bodyOf func(ir.SymbolID) *ir.Func) []blockID {
	for b, end := first, blockID(len(in.blocks)); b < end; b++ {
		order = append(order, b)
		// The last call first, as in inline. Each piece is reversed twice.
		start := len(order)
		for v := in.blocks[b].last; v != none; v = in.at(v).prev {
			if in.op(v) != ir.Call || in.callee(v) == nil {
				continue
			}
			id := in.callee(v).ID
			if body := bodyOf(id); body != nil && !slices.Contains(active, id) && in.fits(v, &Func{Func: *body}) {
				if !in.force(&Func{Func: *body}) {
					break
				}
				piece, tail := len(order), blockID(len(in.blocks))
				in.expand(v, &Func{Func: *body})
				order = append(in.expandAll(order, tail+1, append(active, id), bodyOf), tail)
				slices.Reverse(order[piece:])
			}
		}
		slices.Reverse(order[start:])
	}
	return order
}
