package lower

import (
	"slices"

	"gob/compiler/ast"
	"gob/compiler/ctype"
	"gob/compiler/ir"
)

// Protection says which functions get a stack canary.
type Protection uint8

// The levels of -fstack-protector.
const (
	ProtectNone    Protection = iota
	ProtectBuffers            // those with a character array of some size, or that allocate on the stack
	ProtectStrong             // also those with any array, or a variable whose address is taken
	ProtectAll
	ProtectExplicit // only those with the stack_protect attribute
)

func (l *Lowerer) wantsGuard(symbol *ast.Symbol) bool {
	level := l.options.StackProtector
	if level == ProtectNone || level == ProtectAll || symbol.Is(ast.StackProtect) {
		return level != ProtectNone
	}
	if level == ProtectExplicit {
		return false
	}
	return slices.ContainsFunc(l.tree.Locals[1:], func(local ast.LocalVar) bool {
		return level == ProtectStrong && local.AddressTaken || l.holdsBuffer(local.Type)
	}) || slices.ContainsFunc(l.tree.Nodes, func(n ast.Node) bool {
		lent := n.Op == ast.Global && len(l.unguarded) > 0 && l.unguarded[ast.SymbolID(n.A)]
		return lent || n.Op == ast.Builtin && ast.BuiltinID(n.A) == ast.Alloca
	})
}

func (l *Lowerer) holdsBuffer(t ctype.Type) bool {
	switch l.types.Kind(t) {
	case ctype.KindVLA:
		return true
	case ctype.KindArray:
		elem := l.types.Elem(t)
		isBuffer := l.types.Size(elem) == 1 && l.types.Size(t) >= l.options.ProtectedBuffer
		return l.options.StackProtector == ProtectStrong || isBuffer || l.holdsBuffer(elem)
	case ctype.KindStruct, ctype.KindUnion:
		return slices.ContainsFunc(l.types.Fields(t), func(field ctype.Field) bool {
			return l.holdsBuffer(field.Type)
		})
	}
	return false
}

// The canary is read afresh each time, as a copy in the frame could be overwritten too.
const guardWord = ctype.UnsignedLongLong | ctype.Type(ctype.Volatile)

// canary reads the C library's secret: in the thread's control block, or in a variable.
func (l *Lowerer) canary() value {
	if l.target.Code.CanaryOffset != 0 {
		thread := l.emit(ir.Inst{Op: ir.ThreadPointer, Type: ir.I64})
		return l.load(place{base: thread, offset: l.target.Code.CanaryOffset, typ: guardWord})
	}
	return l.load(place{base: l.refAddress(l.runtimeSymbol("__stack_chk_guard")), typ: guardWord})
}

func (l *Lowerer) placeGuard(symbol *ast.Symbol) {
	if symbol.Is(ast.NoStackProtector) || !l.wantsGuard(symbol) {
		return
	}
	if symbol.Is(ast.InlineOnly | ast.AlwaysInline) {
		if l.unguarded == nil {
			l.unguarded = map[ast.SymbolID]bool{}
		}
		l.unguarded[l.tree.Symbol] = true
		// Unoptimised code calls most static always_inline functions.
		if l.options.Optimize || symbol.Is(ast.InlineOnly) {
			return
		}
	}
	l.frame.guard, l.frame.guardFailed = l.newSlot(ir.Slot{Size: 8, Align: 8, Guard: true}), l.newBlock()
	l.store(place{base: l.frame.guard, typ: guardWord}, l.canary())
}

func (l *Lowerer) checkGuard() {
	if l.frame.guard != ir.None {
		intact, kept := l.newBlock(), l.load(place{base: l.frame.guard, typ: guardWord})
		l.branch(l.compare(ir.Equal, kept.lo, l.canary().lo), intact, l.frame.guardFailed, ir.Likely)
		l.land(intact)
	}
}

func (l *Lowerer) reportSmashing() {
	if l.frame.guard != ir.None {
		l.land(l.frame.guardFailed)
		var site callSite
		l.beginCall(&site, ctype.Void)
		l.finishCall(&site, l.refAddress(l.runtimeSymbol("__stack_chk_fail")), ir.NoReturn.With(ir.NoThrow))
	}
}
