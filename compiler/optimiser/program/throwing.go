package program

import "gob/compiler/ir"

// Which functions may throw is worked out from the front end's code, so the answer holds for
// functions too large to simplify first, for recursion, and for every copy of a link-once function.
// A function may throw if it calls, with no handler for everything around the call, something
// unknown or something that may throw. That spreads from callees to callers until nothing changes.
// Only code with exception edges asks, so C does not pay for it, or come to depend on it.

// noteThrows records the calls of f whose exceptions may leave it.
func (s *source) noteThrows(f *ir.Func) {
	var caught map[ir.Value]bool
	for i := 0; len(f.Clauses) > 0 && i < len(f.Insts); i++ {
		inst := &f.Insts[i]
		if inst.Op == ir.Invoke && stopsEverything(f, inst.Clause()) {
			if caught == nil {
				caught = map[ir.Value]bool{}
			}
			caught[inst.A] = true
		}
	}
	// Assembly may call anything. A call that Resumes only passes on what another has thrown.
	s.throws = len(f.Asms) > 0
	for v := range f.Insts {
		inst := &f.Insts[v]
		if inst.Op != ir.Call || inst.Aux.Unwinding() != ir.Propagates || caught[ir.Value(v)] {
			continue
		}
		callee := &f.Insts[inst.A]
		if callee.Op == ir.SymbolAddr {
			s.uses[callee.Ref()].propagates = true
		} else {
			s.throws = true
		}
	}
}

func stopsEverything(f *ir.Func, list ir.ClauseID) bool {
	for f.Clause(list).Next != 0 {
		list = f.Clause(list).Next
	}
	return f.Clause(list).Kind.IsFinal()
}

// knownBody gives the function whose code a call of an entity runs, or code equivalent to that, if there is one.
func (r *run) knownBody(id entityID) *function {
	e := &r.entities[id]
	if e.settled || e.isLinkOnce() {
		return e.function
	}
	return nil
}

func (r *run) mayThrow(id entityID) bool {
	r.throwingOnce.Do(r.findThrowing)
	f := r.knownBody(id)
	return f == nil || f.mayThrow
}

func (r *run) findThrowing() {
	r.knowsThrowing = true
	callers := map[*function][]*function{}
	var pending []*function
	mark := func(f *function) {
		if !f.mayThrow {
			f.mayThrow, pending = true, append(pending, f)
		}
	}
	for id := range r.entities {
		f := r.entities[id].function
		if f == nil {
			continue
		}
		if f.throws {
			mark(f)
		}
		for i, u := range f.uses {
			if !u.propagates {
				continue
			}
			callee := r.knownBody(f.targets[i])
			if callee == nil {
				mark(f)
			} else {
				callers[callee] = append(callers[callee], f)
			}
		}
	}
	for ; len(pending) > 0; pending = pending[1:] {
		for _, caller := range callers[pending[0]] {
			mark(caller)
		}
	}
}
