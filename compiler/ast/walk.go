package ast

// Children calls visit with each node directly beneath n, in the order of the source. A cleanup's Call is not one.
func (f *Func) Children(n *Node, visit func(NodeID)) {
	each := func(ids ...NodeID) {
		for _, id := range ids {
			if id != 0 {
				visit(id)
			}
		}
	}
	switch n.Op {
	case Bad, Const, Local, Global, LabelAddr, AllocVLA, EnterCleanup, LeaveCleanup, Label, Goto:
	case Member, StmtExpr, Return:
		each(n.A)
	case AssignOp, Switch:
		each(n.A, n.B)
	case Call:
		each(n.A)
		each(f.List(n)...)
	case Builtin, Block:
		each(f.List(n)...)
	case Init:
		for _, item := range f.Items(n) {
			each(item.Value)
		}
	case Try:
		each(n.A)
		for _, handler := range f.Tries[n.B].Handlers {
			each(handler.Body)
		}
	case Asm:
		for _, operand := range f.Asms[n.A].Outputs {
			each(operand.Value)
		}
		for _, operand := range f.Asms[n.A].Inputs {
			each(operand.Value)
		}
	default:
		each(n.A, n.B, n.C)
	}
}
