package verify

import (
	"fmt"

	"gob/compiler/ir"
)

func (c *checker) checkExceptions() {
	f := c.f
	for i, clause := range f.Clauses {
		problem := c.clauseProblem(ir.ClauseID(i+1), &clause)
		if problem != "" {
			c.err = fmt.Errorf("%s: clause c%d %s", f.Name(), i+1, problem)
			return
		}
	}
	unset := c.reachedWithoutException()
	c.eachInst(func(inst *ir.Inst) {
		switch inst.Op {
		case ir.Call:
			terminates := inst.Aux.Unwinding() == ir.Terminates
			c.require(!terminates || f.Personality == ir.CxxPersonality, "needs C++'s personality")
		case ir.Invoke:
			c.require(f.Insts[inst.A].Aux.Unwinding() == ir.Propagates, "follows a call that cannot take its edge")
		case ir.Catch:
			kind := f.Clause(inst.Clause()).Kind
			c.require(kind == ir.CatchClause || kind == ir.FilterClause, "tests for a clause that is no choice")
		case ir.Exception, ir.Selector:
			c.require(!unset[c.at], "may run before any exception has landed")
		}
	})
	c.checkResultsOfInvokes()
}

func (c *checker) clauseProblem(id ir.ClauseID, clause *ir.Clause) string {
	for _, ref := range clause.Types {
		if ref == 0 || int(ref) >= len(c.f.Refs) {
			return "refers to a missing symbol"
		}
	}
	switch {
	case clause.Next >= id || clause.Next != 0 && clause.Kind.IsFinal():
		return "has a bad successor"
	case clause.Kind == ir.CatchClause && len(clause.Types) != 1,
		clause.Kind != ir.CatchClause && clause.Kind != ir.FilterClause && len(clause.Types) != 0:
		return "has the wrong number of types"
	case c.f.Personality == ir.NoPersonality, c.f.Personality == ir.CPersonality && clause.Kind != ir.CleanupClause:
		return "is more than the function's personality can do"
	}
	return ""
}

// reachedWithoutException marks the instructions to which some path leads that sets no exception.
func (c *checker) reachedWithoutException() []bool {
	f := c.f
	reached := make([]bool, len(f.Insts))
	for work := []ir.BlockID{ir.Entry}; len(work) > 0; {
		block := work[len(work)-1]
		work = work[:len(work)-1]
		for at := f.Blocks[block].Start; !reached[at] && f.Insts[at].Op != ir.SetException; at++ {
			reached[at] = true
			inst := &f.Insts[at]
			if inst.Op == ir.Invoke {
				work = append(work, inst.Then())
			} else if inst.Op.IsTerminator() {
				work = append(work, c.succs[block]...)
			}
			if inst.Op.IsTerminator() {
				break
			}
		}
	}
	return reached
}

// checkResultsOfInvokes requires of a result that only the normal edge of its call leads to its uses.
// Dominance alone cannot tell, as both edges leave the block that defines it.
func (c *checker) checkResultsOfInvokes() {
	f := c.f
	invokes := map[ir.Value]*ir.Inst{} // by call
	c.eachInst(func(inst *ir.Inst) {
		if inst.Op == ir.Invoke {
			invokes[inst.A] = inst
		}
	})
	if len(invokes) == 0 {
		return
	}
	first, size := c.dominance()
	dominates := func(a, b ir.BlockID) bool {
		return size[b] == 0 || first[a] <= first[b] && first[b] < first[a]+size[a]
	}
	// returned reports whether v has its value on the way from one block to another, which may be the same.
	returned := func(v ir.Value, from, to ir.BlockID) bool {
		invoke := invokes[f.Insts[v].A]
		if f.Insts[v].Op != ir.Result || invoke == nil || size[from] == 0 {
			return true
		}
		if from == c.blockOf[v] {
			return to != invoke.Else()
		}
		for _, pred := range c.preds[invoke.Then()] {
			if pred != c.blockOf[v] && !dominates(invoke.Then(), pred) {
				return false
			}
		}
		return invoke.Then() != invoke.Else() && dominates(invoke.Then(), from)
	}
	const problem = "uses the result of a call that may have thrown"
	c.eachInst(func(inst *ir.Inst) {
		block := c.blockOf[c.at]
		if inst.Op != ir.Phi {
			f.Operands(inst, func(v *ir.Value) { c.require(returned(*v, block, block), problem) })
			return
		}
		for _, arg := range f.List(inst) {
			c.require(returned(arg.Value, ir.BlockID(arg.At.Index), block), problem)
		}
	})
}
