package optimiser

import (
	"slices"

	"gob/compiler/ir"
	"gob/compiler/optimiser/inline"
	"gob/compiler/optimiser/ssa"
)

// unknownWorld knows nothing.
type unknownWorld struct{}

func (unknownWorld) Traits(ir.SymbolID) ssa.Traits { return ssa.Traits{} }

func (unknownWorld) Summary(ir.SymbolID) ssa.Summary { return ssa.Summary{} }

func (unknownWorld) Body(ir.SymbolID) *Func { return nil }

func (unknownWorld) Cost(ir.SymbolID, ssa.Limits) (int, bool) { return 0, false }

func (unknownWorld) Literal(ir.SymbolID) (ssa.Literal, bool)    { return ssa.Literal{}, false }
func (unknownWorld) Library(ssa.LibraryFunction) (ir.Ref, bool) { return ir.Ref{}, false }

func (unknownWorld) MayThrow(ir.SymbolID) bool { return true }

func (unknownWorld) Contents(ir.SymbolID, int64, uint32) (ssa.Contents, bool) {
	return ssa.Contents{}, false
}

// CanInline reports whether a front end's function could be copied into a caller.
func CanInline(f *ir.Func) bool {
	return !f.CallsSetjmp &&
		!slices.ContainsFunc(f.Blocks, func(b ir.Block) bool { return b.Symbol != 0 }) &&
		!slices.ContainsFunc(f.Insts, func(inst ir.Inst) bool {
			return inst.Op == ir.SavedRegisters || inst.Op == ir.IncomingStack
		})
}

// InlineAlways is all the optimisation that unoptimised code gets. It writes to
// out a copy of f in which each call of a function that bodyOf gives is replaced
// by that body, and likewise within those, short of recursion. The bodies must
// be of f's unit and pass CanInline. The result keeps the front end's form.
func (o *Optimiser) InlineAlways(f *ir.Func, bodyOf func(ir.SymbolID) *ir.Func, out *Func) {
	o.Load(&Func{Func: *f}, Options{}, unknownWorld{})
	order := inline.ExpandAlways(&o.graph, &o.inline, bodyOf)
	o.exporter.KeepVariables = true
	o.exporter.Export(out, order, false)
	o.exporter.KeepVariables = false
	out.ResolveLines(func(anchor ir.SymbolID) int32 {
		if anchor == f.Refs[0].ID {
			return f.Line
		}
		return bodyOf(anchor).Line
	})
}
