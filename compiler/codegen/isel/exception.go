package isel

import (
	"slices"

	"gob/compiler/codegen/mir"
	"gob/compiler/dwarf"
	"gob/compiler/ir"
)

// clauseCodes is how the LSDA spells a clause.
type clauseCodes struct {
	selector dwarf.Selector
	action   dwarf.Action // the list that starts with it
}

// numberClauses fills the tables of actions and types, since a Catch needs its selector as a constant.
func (s *Selection) numberClauses() {
	clauses, actions := s.IR.Clauses, &s.Out.Actions
	s.clauses = append(s.clauses[:0], clauseCodes{})
	hasHandlers := slices.ContainsFunc(clauses, func(c ir.Clause) bool {
		return c.Kind != ir.CleanupClause && c.Kind != ir.TerminateClause
	})
	for _, clause := range clauses {
		var codes clauseCodes
		switch clause.Kind {
		case ir.CatchClause:
			codes.selector = actions.Catch(dwarf.TypeID(clause.Types[0]))
		case ir.CatchAllClause:
			codes.selector = actions.Catch(0)
		case ir.FilterClause:
			var allowed []dwarf.TypeID
			for _, ref := range clause.Types {
				allowed = append(allowed, dwarf.TypeID(ref))
			}
			codes.selector = actions.Filter(allowed)
		}
		if hasHandlers {
			codes.action = actions.Add(codes.selector, s.clauses[clause.Next].action)
		}
		s.clauses = append(s.clauses, codes)
	}
}

// throwWeight is how often a call is taken to throw, for each time that it returns.
const throwWeight = 1.0 / 4096

func (s *Selection) selectInvoke(v ir.Value, inst *ir.Inst) {
	next := s.following(inst.A)
	for s.Def(next).Op == ir.Result {
		next = s.following(next)
	}
	if next != v {
		panic("isel: an invoke does not follow its call")
	}
	s.Out.NeedsLSDA = true
	returned := mir.Edge{To: mir.BlockID(inst.Then()), Weight: 1}
	s.Out.SetSuccessors(s.block, returned, mir.Edge{To: mir.BlockID(inst.Else()), Weight: throwWeight})
	s.Emit(mir.Inst{Op: mir.Invoke, Target: uint32(s.clauses[inst.Clause()].action)})
}

func (s *Selection) selectCatch(inst *ir.Inst) {
	then, otherwise := mir.BlockID(inst.Then()), mir.BlockID(inst.Else())
	if then == otherwise {
		s.jump(then)
		return
	}
	s.Out.SetSuccessors(s.block, mir.Edge{To: then, Weight: 1}, mir.Edge{To: otherwise, Weight: 1})
	s.selector.BranchOnConst(ir.I32, s.Reg(inst.A), ir.Equal, int64(s.clauses[inst.Clause()].selector))
}

// cell gives the slot of the exception, or of its selector.
func (s *Selection) cell(op ir.Op) mir.Reg {
	slot := &s.Out.Cells[op-ir.Exception]
	if *slot == mir.None {
		*slot = s.Out.NewSlot(ir.I64.Size())
	}
	return *slot
}

func (s *Selection) selectSetException(inst *ir.Inst) {
	s.Move(s.cell(ir.Exception), s.Reg(inst.A), ir.I64)
	s.Move(s.cell(ir.Selector), s.Reg(inst.B), ir.I32)
}
