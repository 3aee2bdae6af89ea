package regalloc

import (
	"gob/compiler/codegen/mir"
	"gob/compiler/internal/reuse"
)

// chunk is how many positions one entry of a summary covers.
const chunk = 32

// occupancy records which interval holds each register at each position.
type occupancy struct {
	busy    []mir.RegSet
	summary []mir.RegSet // the union of busy over each chunk
	owners  [64][]intervalID
}

func (o *occupancy) reset(positions int) {
	chunks := positions/chunk + 1
	o.busy, o.summary = reuse.Zeroed(o.busy, chunks*chunk), reuse.Zeroed(o.summary, chunks)
}

// during gives the registers that are held anywhere in s.
func (o *occupancy) during(s segment) (held mir.RegSet) {
	for at := s.from; at < s.to; {
		if at%chunk == 0 && at+chunk <= s.to {
			held |= o.summary[at/chunk]
			at += chunk
		} else {
			held |= o.busy[at]
			at++
		}
	}
	return held
}

func (o *occupancy) hold(s segment, reg mir.Reg, owner intervalID) {
	owners, set := &o.owners[reg.Number()], reg.Set()
	if len(*owners) < len(o.busy) {
		*owners = reuse.Emptied(*owners, len(o.busy))
		*owners = (*owners)[:cap(*owners)]
	}
	busy, held := o.busy[s.from:s.to], (*owners)[s.from:s.to]
	for i := range busy {
		busy[i] |= set
		held[i] = owner
	}
	for c := s.from / chunk; c*chunk < s.to; c++ {
		o.summary[c] |= set
	}
}

func (o *occupancy) release(s segment, reg mir.Reg) {
	for at := s.from; at < s.to; at++ {
		o.busy[at] &^= reg.Set()
	}
	for c := s.from / chunk; c*chunk < s.to; c++ {
		o.summary[c] = 0
		for _, held := range o.busy[c*chunk : (c+1)*chunk] {
			o.summary[c] |= held
		}
	}
}

// firstOwner gives the first interval that holds reg during s, and where it does.
func (o *occupancy) firstOwner(s segment, reg mir.Reg) (intervalID, position) {
	for at := s.from; at < s.to; at++ {
		if !o.summary[at/chunk].Has(reg) {
			at |= chunk - 1
		} else if o.busy[at].Has(reg) {
			return o.owners[reg.Number()][at], at
		}
	}
	return noInterval, s.to
}
