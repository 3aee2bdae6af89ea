package lower

import (
	"cmp"
	"slices"

	"gob/compiler/ast"
	"gob/compiler/ctype"
	"gob/compiler/ir"
)

func (l *Lowerer) statement(id ast.NodeID) {
	n := l.tree.Node(id)
	if id == 0 {
		return
	}
	if !l.reachable && n.Op != ast.Label && !l.hasEntry(id) {
		l.frame.skipped = true
		return
	}
	if n.Op != ast.Block && n.Op != ast.Label {
		l.at(n.Pos)
		if l.frame.firstLabel != 0 { // as for gcov, labels that stand together count as one
			l.countLine(l.frame.firstLabel)
			l.frame.firstLabel = 0
		}
	}
	switch n.Op {
	case ast.Block:
		l.block(n, 0)
	case ast.Init:
		l.initialize(n)
	case ast.AllocVLA:
		l.allocateVLA(ast.LocalID(n.A), ast.CleanupID(n.B))
	case ast.EnterCleanup:
		l.cleanups.enter(ast.CleanupID(n.A))
	case ast.LeaveCleanup:
		l.cleanups.leave(ast.CleanupID(n.A))
	case ast.Try:
		l.cleanups.unwinder.try(n)
	case ast.If:
		l.ifElse(n.A, n.B, n.C, l.statement)
	case ast.Loop:
		l.loop(n)
	case ast.Switch:
		l.switchStatement(n)
	case ast.Label:
		l.label(ast.LabelID(n.A))
		if n.Flags&ast.Stated != 0 || l.tree.Labels[n.A].Name != 0 {
			l.frame.firstLabel = cmp.Or(l.frame.firstLabel, n.Pos)
		} else {
			l.frame.firstLabel = 0
		}
	case ast.Goto:
		l.countLine(n.Pos)
		l.cleanups.abandoning = n.Flags&ast.Abandons != 0
		l.cleanups.runBeforeJump(ast.LabelID(n.A))
		l.cleanups.abandoning = false
		if l.frame.zones != nil {
			l.frame.zones.jumpTo(ast.LabelID(n.A))
		}
		l.statedJump(l.labelBlock(ast.LabelID(n.A)))
	case ast.GotoIndirect:
		l.gotoIndirect(l.expr(n.A).lo)
	case ast.Return:
		l.returnStatement(n)
	case ast.Asm:
		asm := asmLowerer{Lowerer: l}
		asm.inlineAsm(&l.tree.Asms[n.A])
	default:
		l.discard(id)
	}
}

// hasEntry reports whether a jump from outside may land within a statement.
func (l *Lowerer) hasEntry(id ast.NodeID) bool {
	if !l.frame.entries[id] && l.findEntry(id) {
		if l.frame.entries == nil {
			l.frame.entries = map[ast.NodeID]bool{}
		}
		l.frame.entries[id] = true
	}
	return l.frame.entries[id]
}

func (l *Lowerer) findEntry(id ast.NodeID) bool {
	n := l.tree.Node(id)
	switch n.Op {
	case ast.Label:
		return l.tree.Labels[n.A].Name != 0 || l.labels[n.A] != ir.Entry && l.entered[l.labels[n.A]]
	case ast.Block:
		return slices.ContainsFunc(l.tree.List(n), l.hasEntry)
	case ast.If, ast.Loop:
		return l.hasEntry(n.B) || l.hasEntry(n.C)
	case ast.Switch:
		return l.hasEntry(n.B)
	case ast.Try:
		return l.hasEntry(n.A)
	}
	return false
}

// block runs a Block, giving the value of its statement result unless that is zero.
func (l *Lowerer) block(n *ast.Node, result ast.NodeID) (v value) {
	outer := l.scope
	var kept place
	t := l.tree.Node(result).Type
	if result != 0 && !l.isVoid(t) && l.inMemory(t) {
		kept = l.temporary(t) // the value may be a variable that ends with the block
	}
	var mark scopeMark
	if n.A != 0 {
		mark = l.cleanups.beginScope(&l.tree.Scopes[n.A])
		l.scope = irScope(ast.ScopeID(n.A))
		if l.frame.zones != nil {
			l.frame.zones.markScope(ast.ScopeID(n.A), true)
		}
	}
	statements := l.tree.List(n)
	if result != 0 {
		statements = statements[:len(statements)-1]
	}
	for _, id := range statements {
		l.statement(id)
	}
	if result != 0 {
		l.at(l.tree.Node(result).Pos)
		v = l.expr(result)
		if kept.base != ir.None {
			l.store(kept, v)
			v = scalar(kept.base)
		}
	}
	if n.A != 0 {
		l.cleanups.endScope(mark)
		if l.frame.zones != nil {
			l.frame.zones.markScope(ast.ScopeID(n.A), false)
		}
		l.scope = outer
		if result != 0 {
			l.at(n.Pos)
		}
	}
	return v
}

func (l *Lowerer) allocateVLA(id ast.LocalID, cleanup ast.CleanupID) {
	local := &l.tree.Locals[id]
	l.cleanups.enter(cleanup)
	l.storeWord(l.cleanups.stackMark(cleanup), 0, l.emit(ir.Inst{Op: ir.StackSave, Type: ir.I64}))
	bytes := l.loadWord(ir.I64, l.localSlot(ast.LocalID(l.types.VLA(local.Type).SizeLocal)), 0)
	l.storeWord(l.localSlot(id), 0, l.guardedAlloca(bytes, int64(l.localAlignment(local))))
}

func (l *Lowerer) initialize(n *ast.Node) {
	whole := place{base: l.localSlot(ast.LocalID(n.A)), typ: l.tree.Locals[n.A].Type}
	if l.initializeVector(whole, l.tree.Items(n)) {
		return
	}
	if n.Flags&ast.ZeroFill != 0 {
		l.zeroBytes(whole.base, l.extentAt(whole))
	}
	for _, item := range l.tree.Items(n) {
		p := whole.part(item.Offset, l.tree.Node(item.Value).Type.Unqualified())
		p.bits = item.Bits
		l.store(p, l.expr(item.Value))
	}
}

// loop puts the test after the body, so that each turn takes one branch.
func (l *Lowerer) loop(n *ast.Node) {
	postTest, test := n.Flags&ast.PostTest != 0, l.tree.Node(n.A)
	if test.Op == ast.Const && l.machineType(test.Type).IsInt() {
		if test.Low() == 0 && postTest {
			l.statement(n.B)
			l.statement(n.C)
			return
		} else if test.Low() == 0 && !l.hasEntry(n.B) {
			return
		}
	}
	body, check, done := l.newBlock(), l.newBlock(), l.newBlock()
	if n.A != 0 && !postTest {
		l.jump(check)
	}
	l.open(body)
	l.statement(n.B)
	l.statement(n.C)
	if n.A == 0 {
		l.jump(body)
		return
	}
	l.land(check)
	l.at(test.Pos)
	l.condition(n.A, body, done, 0)
	l.land(done)
}

func (l *Lowerer) label(id ast.LabelID) {
	info := &l.tree.Labels[id]
	l.cleanups.catchUp(info.Cleanup)
	if info.Name == 0 {
		if l.labels[id] != ir.Entry {
			l.land(l.labels[id])
		}
		return
	}
	block := l.labelBlock(id)
	l.open(block)
	if info.AddressTaken {
		l.fn.Blocks[block].Symbol = l.ref(l.labelSymbol(l.tree.Symbol, id))
	}
}

// gotoIndirect sends every computed goto through one block, which keeps the
// number of edges linear. endFunction emits it.
func (l *Lowerer) gotoIndirect(target ir.Value) {
	if l.frame.dispatchSlot == ir.None {
		l.frame.dispatchSlot, l.frame.dispatch = l.wordSlot(), l.newBlock()
	}
	l.storeWord(l.frame.dispatchSlot, 0, target)
	l.jump(l.frame.dispatch)
}

func (l *Lowerer) switchStatement(n *ast.Node) {
	done := l.newBlock()
	if l.reachable {
		v := l.expr(n.A)
		if l.frame.zones != nil && l.frame.zones.labelScopes != nil {
			l.frame.zones.enterCases(&l.tree.Switches[n.C])
		}
		l.dispatch(v.lo, l.tree.Node(n.A).Type, &l.tree.Switches[n.C], done)
	}
	l.statement(n.B)
	l.land(done)
}

func (l *Lowerer) dispatch(v ir.Value, t ctype.Type, source *ast.SwitchTable, otherwise ir.BlockID) {
	fn, machine := l.fn, l.machineType(t)
	if source.Default != 0 {
		otherwise = l.labelBlock(source.Default)
	}
	first, largest := len(fn.Cases), int64(1)<<(8*machine.Size()-1)-1
	for _, c := range source.Cases {
		low, high := ir.ConstInst(machine, int64(c.Low)), ir.ConstInst(machine, int64(c.High))
		next := ir.Case{Low: low.Bits(), High: high.Bits(), Target: l.labelBlock(c.Label)}
		if next.Low > next.High { // an unsigned range that crosses the sign bit
			fn.Cases = append(fn.Cases, ir.Case{Low: next.Low, High: largest, Target: next.Target})
			next.Low = ^largest
		}
		fn.Cases = append(fn.Cases, next)
	}
	cases := fn.Cases[first:]
	if !l.types.IsSigned(t) {
		slices.SortFunc(cases, func(a, b ir.Case) int { return cmp.Compare(a.Low, b.Low) })
	}
	n, constant := l.constantOf(v)
	if constant || len(cases) == 0 {
		i := slices.IndexFunc(cases, func(c ir.Case) bool { return c.Low <= n && n <= c.High })
		if i >= 0 {
			otherwise = cases[i].Target
		}
		fn.Cases = fn.Cases[:first]
		l.jump(otherwise)
		return
	}
	for _, c := range cases {
		l.edgeTo(c.Target)
	}
	l.edgeTo(otherwise)
	fn.Switches = append(fn.Switches, ir.SwitchTable{
		First: uint32(first), Count: uint32(len(cases)), Default: otherwise,
	})
	l.terminate(ir.Inst{Op: ir.Switch, A: v, B: ir.Value(len(fn.Switches) - 1)})
}

// labelBlock is the block of a label of the tree.
func (l *Lowerer) labelBlock(id ast.LabelID) ir.BlockID {
	if l.labels[id] == ir.Entry {
		l.labels[id] = l.newBlock()
	}
	return l.labels[id]
}
