package machinecode

// checkRules compares an instruction's unwind row with the state before it.
func (w *walk) checkRules(at int, s *state) {
	rules := w.rulesAt(w.code[at].address)
	base, top := s.registers[rules.base], s.registers[w.stackPointer]
	switch {
	case base.kind != inFrame:
		w.fail(at, "the row finds the CFA from register %d, which is not known to point into the frame", rules.base)
	case base.number != -rules.offset:
		w.fail(at, "the row puts the CFA at register %d plus %d, but it is at plus %d",
			rules.base, rules.offset, -base.number)
	}
	for r := range none {
		place := rules.saved[r]
		switch {
		case place == 0:
			if (w.kept.has(r) || r == w.returnAddress) && !s.holdsOriginal(r) {
				w.fail(at, "register %d has changed, but the row does not say where it is saved", r)
			}
		case place != s.saved[r]:
			w.fail(at, "the row says that register %d is saved at CFA%+d, but it is not", r, place)
		case top.kind == inFrame && int64(place) < top.number-w.redZone:
			w.fail(at, "the row says that register %d is saved at CFA%+d, which is below the stack", r, place)
		}
	}
}

// leftOver gives a register that is not as the caller needs it, or none.
func (w *walk) leftOver(s *state) register {
	if s.registers[w.stackPointer] != (value{kind: inFrame, number: -w.pushed}) {
		return w.stackPointer
	}
	for r := range none {
		if (w.kept.has(r) || r == w.returnAddress && w.pushed == 0) && !s.holdsOriginal(r) {
			return r
		}
	}
	return none
}

func (w *walk) isFrameGone(s *state) bool { return w.leftOver(s) == none }

func (w *walk) checkFrameGone(at int, s *state, what string) {
	if !w.isFrameGone(s) {
		w.fail(at, "register %d is not restored at %s", w.leftOver(s), what)
	}
}
