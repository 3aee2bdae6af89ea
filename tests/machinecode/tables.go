package machinecode

// goThrough follows an indirect jump: through a switch's table, to a label whose address is taken, or to a function.
func (w *walk) goThrough(at int, s *state) {
	through := s.read(w.code[at].via)
	if through.kind == tableEntry && through.size < 8 && through.base != 0 {
		w.goThroughTable(at, through, s)
		return
	}
	// With the frame gone this may be a tail call, which reaches no label in a frame.
	gone, found := w.isFrameGone(s), false
	for to := 1; to < len(w.code); to++ {
		address := w.code[to].address
		if w.taken[address] && (!gone || *w.rulesAt(address) == *w.rulesAt(w.code[at].address)) {
			w.flowTo(to, s)
			found = true
		}
	}
	if !found {
		w.checkFrameGone(at, s, "an indirect jump with no table or labels")
	}
}

// goThroughTable follows every entry that the test of the index allows. Without such a test, the
// table ends at the next thing that has its address taken, or at an entry that leaves the function.
func (w *walk) goThroughTable(at int, table value, s *state) {
	entries := cursor{data: w.bytesAt(uint64(table.number)), address: uint64(table.number)}
	count := 0
	for ; table.entries == 0 || count < int(table.entries); count++ {
		mayEnd := table.entries == 0 && count > 0
		if mayEnd && w.taken[entries.address] {
			break
		}
		entry := entries.fixed(uint64(table.size))
		if table.signed {
			entry = uint64(signExtend(entry, 8*uint(table.size)))
		}
		target := uint64(table.base) + entry<<table.shift
		if mayEnd && (entries.short || entry == 0 || w.functionAt(target) != w.function) {
			break
		}
		w.goTo(at, target, s)
		if w.failed {
			break
		}
	}
	if !w.counted[at] {
		w.counted[at] = true
		w.report.TableEntries += count
	}
}
