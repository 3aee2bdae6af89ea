package regalloc

import (
	"cmp"
	"slices"

	"gob/compiler/codegen/mir"
)

// A value that only passes through a loop is worth a register there just if that spares moves at the loop's edges.
// So these idle intervals are placed last, when it is known where the value is on the other side of each edge.

// What each run of an edge gains if the idle interval has a register. A store on the way in is often needless.
const (
	spareStore = 0.5
	spareLoad  = 1
	copyCost   = 0.4
)

// bridge is the register that an idle interval would do best to have.
type bridge struct {
	interval intervalID
	reg      mir.Reg
	gain     float32
}

func (a *Global) placeIdle() {
	a.bridges = a.bridges[:0]
	for _, id := range a.idle {
		a.webs[a.intervals[id].web].split = true
		best := a.bestBridge(id)
		if best.reg != mir.None {
			a.bridges = append(a.bridges, best)
		}
	}
	slices.SortStableFunc(a.bridges, func(x, y bridge) int { return cmp.Compare(y.gain, x.gain) })
	for _, b := range a.bridges {
		if a.untouched(&a.intervals[b.interval]).Has(b.reg) {
			a.assign(b.interval, b.reg, 0)
		}
	}
	for _, id := range a.idle {
		w := &a.webs[a.intervals[id].web]
		w.spills = w.spills || a.intervals[id].reg == mir.None
	}
	a.idle = a.idle[:0]
}

// untouched gives the registers that nothing holds or clobbers during an interval.
func (a *Global) untouched(p *interval) mir.RegSet {
	free := p.allowed &^ a.unopened
	for _, s := range a.segmentsOf(p.segments) {
		free &^= a.during(s)
		for _, c := range a.clobbersWithin(s) {
			free &^= c.registers
		}
	}
	return free
}

func (a *Global) bestBridge(id intervalID) bridge {
	p := &a.intervals[id]
	best, free := bridge{interval: id}, a.untouched(p)
	if free == 0 {
		return best
	}
	var kept [64]float32 // how often the value would stay in each register
	var common float32   // the gain with a register that it never stays in
	own, whole := a.segmentsOf(p.segments), a.segmentsOf(a.webs[p.web].segments)
	cross := func(far position, frequency, spared, wasted float32) {
		if covers(own, far) || !covers(whole, far) {
			return
		}
		r := a.registerAt(p.web, far)
		if r == mir.None {
			common -= wasted * frequency
			return
		}
		common += (spared - copyCost) * frequency
		kept[r.Number()] += frequency
	}
	for _, s := range own {
		for at := s.from; at < s.to; {
			b := a.blockAt[at/2]
			block := &a.f.Blocks[b]
			for _, pred := range a.predsOf(b) {
				cross(2*a.f.Blocks[pred.from].End-1, a.frequency[pred.edge], spareStore, spareLoad)
			}
			for e := block.FirstEdge; e < block.EdgeEnd; e++ {
				cross(2*a.f.Blocks[a.f.Edges[e].To].First+1, a.frequency[e], spareLoad, spareStore)
			}
			at = 2 * block.End
		}
	}
	for r := range free.All {
		gain := common + copyCost*kept[r.Number()]
		if gain > best.gain {
			best.reg, best.gain = r, gain
		}
	}
	return best
}

func covers(segments []segment, at position) bool {
	i := firstAfter(segments, at)
	return i < len(segments) && segments[i].from <= at
}
