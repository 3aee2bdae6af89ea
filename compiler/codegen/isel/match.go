package isel

import (
	"gob/compiler/codegen/mir"
	"gob/compiler/ir"
)

// The methods that look through a value give a Nop when its definition may not be folded.

// Def is the instruction that defines v, wherever it is. Its operands are not for Reg.
func (s *Selection) Def(v ir.Value) *ir.Inst { return &s.IR.Insts[v] }

// Const gives v's value, if it is an integer constant.
func (s *Selection) Const(v ir.Value) (value int64, ok bool) {
	inst := &s.IR.Insts[v]
	return inst.Bits(), inst.Op == ir.Const && inst.Type.IsInt()
}

// IsNeeded reports whether v will be computed whatever the current instruction does.
func (s *Selection) IsNeeded(v ir.Value) bool {
	return s.values[v].reg != mir.None || s.values[v].early
}

// Inner looks through v if it is defined in the current block or, in release
// code, in one that leads straight there. Its operands then live no further than
// the current instruction, so in release code no call may come between.
func (s *Selection) Inner(v ir.Value) *ir.Inst {
	if v > s.Current || s.values[v].stretch != s.values[s.Current].stretch {
		v = ir.None
	}
	return &s.IR.Insts[v]
}

// Sole is Inner for a value that has one user.
func (s *Selection) Sole(v ir.Value) *ir.Inst {
	if s.values[v].uses != 1 {
		v = ir.None
	}
	return s.Inner(v)
}

// Shared is Inner for a value that nothing needs so far.
func (s *Selection) Shared(v ir.Value) *ir.Inst {
	if s.IsNeeded(v) {
		v = ir.None
	}
	return s.Inner(v)
}

// Unneeded looks through v, in any block, if nothing needs it so far.
func (s *Selection) Unneeded(v ir.Value) *ir.Inst {
	if v > s.Current || s.IsNeeded(v) || !s.Release && v < s.blockStart {
		v = ir.None
	}
	return &s.IR.Insts[v]
}

// InLoop reports whether this is release code that a backward jump spans, so that a leaf may be loaded before it.
func (s *Selection) InLoop() bool {
	if s.Release && len(s.nesting) == 0 {
		s.findNesting()
	}
	return s.Release && s.nesting[s.ordinal] > 0
}

// Load gives v's definition if it is a load with one user that may happen at
// the current instruction instead, and otherwise nil.
func (s *Selection) Load(v ir.Value) *ir.Inst {
	inst := s.Sole(v)
	if inst.Op != ir.Load || inst.Aux&ir.Volatile != 0 || s.values[v].promoted {
		return nil
	}
	if s.lastWrite >= s.Current {
		s.lastWrite = s.Current - 1
		for !hasEffect[s.IR.Insts[s.lastWrite].Op] && !isVolatileLoad(&s.IR.Insts[s.lastWrite]) {
			s.lastWrite--
		}
	}
	if v < s.lastWrite {
		return nil
	}
	return inst
}

// SameValue reports whether a and b are one value, or equal leaves.
func (s *Selection) SameValue(a, b ir.Value) bool {
	return a == b || s.IR.Insts[a].Op.IsLeaf() && s.IR.Insts[a] == s.IR.Insts[b]
}

// maxOffset keeps the sums that SplitOffset makes, with a slot's offset too, within 32 bits.
const maxOffset = 1 << 29

// FitsOffset reports whether a constant is small enough to add to a displacement.
func FitsOffset(offset int64) bool { return offset > -maxOffset && offset < maxOffset }

// SplitOffset finds the best way to see the address v+offset as a value plus a constant.
func (s *Selection) SplitOffset(v ir.Value, offset int64) (ir.Value, int64) {
	for v < s.Current && !s.IsNeeded(v) && (s.Release || v > s.blockStart) {
		inst := &s.IR.Insts[v]
		if inst.Op != ir.Add {
			break
		}
		c, ok := s.Const(inst.B)
		if !ok || !FitsOffset(c) || !FitsOffset(offset+c) {
			break
		}
		v, offset = inst.A, offset+c
	}
	// In *p++, reaching back from the new pointer lets the old one die at the addition.
	next := s.values[v].stepped
	if s.Release && next > s.blockStart && next < s.Current && s.IsNeeded(next) && !s.IsNeeded(v) &&
		!s.IR.Insts[v].Op.IsLeaf() {
		c := s.IR.Insts[s.IR.Insts[next].B].Bits()
		if FitsOffset(c) && FitsOffset(offset-c) {
			return next, offset - c
		}
	}
	return v, offset
}
