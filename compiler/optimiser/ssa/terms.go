package ssa

import "gob/compiler/ir"

// A variable whose value nothing uses can still be shown if that is simple arithmetic on values that are used. A dead
// node keeps its operands, so it serves as such a term until it must be copied or exported.

// deepestTerm bounds the nesting of a term.
const deepestTerm = 4

// bury notes what a dead node was, before it is removed.
func (n *Notes) bury(v ir.Value) {
	op := n.g.Op(v)
	if op.IsRecomputable() || op == ir.Param {
		n.remarkOn(v).formerOp = op
	}
}

// resolved gives what has taken the place of an operand.
func (n *Notes) resolved(o ir.Operand) ir.Operand {
	for o.Kind() == ir.TermOperand && n.terms[o.Index()].Op == ir.Nop {
		o = ir.Operand(n.terms[o.Index()].A)
	}
	if o.Kind() != ir.ValueOperand {
		return o
	}
	v := n.g.Resolve(ir.Value(o))
	if int(v) < len(n.remarks) && n.remarks[v].disowned {
		return ir.Unknown
	}
	return ir.Operand(v)
}

// termOf gives the term that a resolved operand is, if it is one or is a dead node. One that is lost is a Nop.
func (n *Notes) termOf(o ir.Operand) (term ir.Inst, ok bool) {
	switch {
	case o.Kind() == ir.TermOperand:
		return n.terms[o.Index()], true
	case o.Kind() != ir.ValueOperand || n.g.Op(ir.Value(o)) != ir.Nop:
		return ir.Inst{}, false
	case o.Index() < len(n.remarks):
		term = n.g.At(ir.Value(o)).Inst
		term.Op = n.remarks[o].formerOp
	}
	return term, true
}

// withOperands gives a term with what change makes of its operands, or a Nop if one of those is unknown.
func withOperands(term ir.Inst, change func(ir.Operand) ir.Operand) ir.Inst {
	fields := term.Op.Fields()
	if fields&ir.FieldA != 0 {
		term.A = ir.Value(change(ir.Operand(term.A)))
		if term.A == ir.None {
			return ir.Inst{}
		}
	}
	if fields&ir.FieldB != 0 {
		term.B = ir.Value(change(ir.Operand(term.B)))
		if term.B == ir.None {
			return ir.Inst{}
		}
	}
	return term
}

// rewritten gives an operand like o, with other nodes in place of the live ones that it mentions.
func (n *Notes) rewritten(o ir.Operand, replacement func(ir.Value) ir.Value, depth int) ir.Operand {
	o = n.resolved(o)
	term, isTerm := n.termOf(o)
	switch {
	case !isTerm && o.Kind() == ir.ValueOperand:
		return ir.Operand(replacement(ir.Value(o)))
	case !isTerm:
		return o
	case depth == 0:
		return ir.Unknown
	}
	changed := withOperands(term, func(operand ir.Operand) ir.Operand {
		return n.rewritten(operand, replacement, depth-1)
	})
	switch {
	case changed.Op == ir.Nop:
		return ir.Unknown
	case changed == term:
		return o
	}
	n.terms = append(n.terms, changed)
	return ir.NewOperand(ir.TermOperand, len(n.terms)-1)
}

// PassArguments gives their values to the unused parameters of the function that has just been spliced in.
func (n *Notes) PassArguments(f *Func, argument func(ir.Location) ir.Value) {
	if !n.active {
		return
	}
	terms := n.terms[len(n.terms)-len(f.Terms):]
	for i, term := range terms {
		if term.Op != ir.Param {
			continue
		}
		terms[i] = ir.Inst{}
		passed := argument(term.Location())
		if term.Location().Kind != ir.StackBytes && n.g.TypeOf(passed) == term.Type {
			terms[i].A = passed
		}
	}
}

// ForgetArguments says that the unused parameters may come to hold other values than were passed.
func (n *Notes) ForgetArguments() {
	for i := range n.terms {
		if n.terms[i].Op == ir.Param {
			n.terms[i] = ir.Inst{}
		}
	}
	for i := range n.remarks {
		if n.remarks[i].formerOp == ir.Param {
			n.remarks[i].formerOp = ir.Nop
		}
	}
}
