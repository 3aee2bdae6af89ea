package lower

import (
	"gob/compiler/ast"
	"gob/compiler/ir"
)

// A function's own options are put in terms of its IR, so that they hold wherever it is inlined.

func (l *Lowerer) adoptOptions(symbol *ast.Symbol) {
	options := symbol.Options
	l.options.WrapSigned = l.options.WrapSigned || options&ast.WrapSigned != 0
	l.options.StrictAliasing = l.options.StrictAliasing && options&ast.NoStrictAliasing == 0
	l.roundingMath = l.roundingMath || options&ast.RoundingMath != 0
	if options&ast.ProtectStack != 0 {
		l.options.StackProtector = ProtectAll
	}
	// An intrinsic's arguments must still reach its asm statement as constants.
	if l.options.Optimize && !symbol.Is(ast.AlwaysInline) {
		l.frame.options = options
	}
}

func (l *Lowerer) beginUnderOptions() {
	if l.frame.options&(ast.Unoptimised|ast.KeepFramePointer) != 0 {
		l.barrier(l.frameAddress(0))
	} else if l.frame.options&ast.Opaque != 0 {
		l.barrier()
	}
}

func (l *Lowerer) endUnderOptions() {
	unoptimised := l.frame.options&ast.Unoptimised != 0
	if !unoptimised && l.frame.options&ast.NoLoopPatterns == 0 {
		return
	}
	fn := l.fn
	for i := range fn.Insts {
		inst := &fn.Insts[i]
		switch {
		case unoptimised && (inst.Op == ir.Load || inst.Op == ir.Store || inst.Op == ir.Copy),
			inst.Op == ir.Store && fn.Insts[inst.A].Op != ir.SlotAddr:
			inst.Aux |= ir.Volatile
		}
	}
	if !unoptimised {
		return
	}
	fn.Inlining = ir.NeverInline
	for i := range fn.Slots {
		fn.Slots[i].Scope = 0
	}
}

// keepCall stops the call just made from becoming a jump, and what it wrote through its arguments from seeming dead.
func (l *Lowerer) keepCall(arguments []ir.Arg) {
	var addresses []ir.Value
	for _, arg := range arguments {
		if l.frame.options&ast.Unoptimised != 0 && arg.At.Kind == ir.IntRegister && l.typeOf(arg.Value) == ir.I64 {
			addresses = append(addresses, arg.Value)
		}
	}
	l.barrier(addresses...)
}
