package machinecode

import (
	"debug/elf"
	"fmt"
)

// walk follows the paths of one function until nothing new is learnt, or to its first fault.
type walk struct {
	*image
	*function
	report  *Report
	joins   map[int]*state // by instruction
	pending []int
	reached []bool
	pads    map[int]bool // the instructions where exceptions land
	failed  bool

	// A call may never return, and other code follow. If that has other rules, it is
	// taken for the call's continuation only when nothing else leads there.
	doubtful map[int]state
	counted  map[int]bool // jumps whose tables are in the report
}

func (w *walk) fail(at int, format string, args ...any) {
	if !w.failed {
		w.report.Faults = append(w.report.Faults, Fault{w.name, w.code[at].address, fmt.Sprintf(format, args...)})
	}
	w.failed = true
}

func (w *walk) run() {
	w.doubtful, w.counted = map[int]state{}, map[int]bool{}
	targets := make([]bool, len(w.code))
	for _, inst := range w.code {
		if inst.target != 0 {
			at, found := w.indexOf(inst.target)
			if found {
				targets[at] = true
			}
		}
	}
	w.pads = w.checkCallSites()
	for at := range w.code {
		targets[at] = targets[at] || w.pads[at]
	}
	w.flowTo(0, w.entryState())
	w.drain(targets)
	for at := range w.code {
		s, isDoubtful := w.doubtful[at]
		if isDoubtful && !w.reached[at] && !targets[at] {
			w.flowTo(at, &s)
			w.drain(targets)
		}
	}
}

func (w *walk) drain(targets []bool) {
	for len(w.pending) > 0 && !w.failed {
		at := w.pending[len(w.pending)-1]
		w.pending = w.pending[:len(w.pending)-1]
		s := *w.joins[at]
		for w.step(at, &s) {
			at++
			if targets[at] || w.joins[at] != nil {
				w.flowTo(at, &s)
				break
			}
		}
	}
}

func (w *walk) flowTo(at int, s *state) {
	known := w.joins[at]
	if known == nil {
		w.joins[at] = new(*s)
		w.pending = append(w.pending, at)
		return
	}
	before, now := known.registers[w.stackPointer], s.registers[w.stackPointer]
	differ := before.kind == inFrame && now.kind == inFrame && before != now
	if differ && w.rulesAt(w.code[at].address).base == w.stackPointer {
		w.fail(at, "paths meet at stack depths %d and %d", -before.number, -now.number)
	}
	if known.merge(s) {
		w.pending = append(w.pending, at)
	}
}

// step checks and performs an instruction, and reports whether the next one follows.
func (w *walk) step(at int, s *state) bool {
	inst, test := &w.code[at], s.compared
	w.reached[at] = true
	w.checkRules(at, s)
	s.apply(inst)
	if s.compared.op == compare && inst.flow != onward { // the branch makes its own comparison
		test = s.compared
	}
	switch inst.flow {
	case undecodable:
		w.fail(at, "this is no instruction")
	case trap:
		return false
	case leave:
		w.checkFrameGone(at, s, "a return")
		return false
	case jump:
		w.goTo(at, inst.target, s)
		return false
	case jumpIndirect:
		w.goThrough(at, s)
		return false
	case branch, branchAbove:
		w.goTo(at, inst.target, s)
		if inst.flow == branchAbove {
			w.bound(s, test)
		}
	case branchAtMost:
		taken := *s
		w.bound(&taken, test)
		w.goTo(at, inst.target, &taken)
	case call:
		return w.call(at, s)
	}
	if at+1 == len(w.code) {
		w.fail(at, "control runs off the end of the function")
	}
	return !w.failed
}

// bound leaves alone a register whose original value must be seen to survive.
func (w *walk) bound(s *state, test effect) {
	if !w.kept.has(test.from) || !s.holdsOriginal(test.from) {
		s.bound(test)
	}
}

func (w *walk) call(at int, s *state) bool {
	inst := &w.code[at]
	if inst.target != 0 {
		w.checkEntry(at, inst.target, "call")
	}
	s.clobber(^(w.kept | setOf(w.stackPointer)) & (1<<none - 1))
	s.spilled, s.spillPlace = none, value{}
	top := s.registers[w.stackPointer]
	for r, place := range s.saved {
		if top.kind == inFrame && int64(place) < top.number {
			s.saved[r] = 0
		}
	}
	w.unwindFrom(at, s)
	next := at + 1
	for next < len(w.code) && w.code[next].flow == padding {
		next++
	}
	if next == len(w.code) || w.pads[next] { // only a call that never returns stands before a pad
		return false
	}
	if *w.rulesAt(w.code[next].address) != *w.rulesAt(inst.address) {
		w.doubtful[next] = *s
		return false
	}
	return true
}

// goTo follows a branch, within the function or out of it.
func (w *walk) goTo(from int, target uint64, s *state) {
	to, found := w.indexOf(target)
	other := w.functionAt(target)
	switch {
	case found && to == 0:
		w.checkFrameGone(from, s, "a branch to the function's first byte")
	case found:
		w.flowTo(to, s)
	case other == w.function:
		w.fail(from, "a branch goes to %#x, inside an instruction", target)
	case other == nil || w.canFollow(other):
		w.checkEntry(from, target, "branch")
		w.checkFrameGone(from, s, fmt.Sprintf("a branch to %#x, outside the function", target))
	}
}

// checkEntry checks a target that must be the start of some function.
func (w *walk) checkEntry(from int, target uint64, what string) {
	other, s := w.functionAt(target), w.sectionAt(target)
	switch {
	case s == nil || s.Flags&elf.SHF_EXECINSTR == 0:
		w.fail(from, "a %s goes to %#x, which is not code", what, target)
	case other != nil && other.start != target && w.canFollow(other):
		w.fail(from, "a %s goes to %#x, inside %s", what, target, other.name)
	}
}
