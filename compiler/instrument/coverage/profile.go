package coverage

import (
	"hash/crc32"
	"slices"

	"gob/compiler/ir"
)

// Identity tells a function's counts from those of another, or of itself before an edit that changed its flow.
type Identity struct{ Name, Shape uint32 }

// Identity leaves lines out, so counts outlast the edits that only move a function.
func (f *Function) Identity() Identity {
	var shape writer
	for _, node := range f.Nodes {
		shape.words(uint32(len(node.Arcs)))
		for _, arc := range node.Arcs {
			shape.words(uint32(arc.To), uint32(arc.Flags))
		}
	}
	return Identity{crc32.ChecksumIEEE([]byte(f.Name)), crc32.ChecksumIEEE(shape)}
}

// Profile is the counts of one unit, read without its notes.
type Profile struct {
	// Greatest is about the highest count in the whole program.
	Greatest  uint64
	functions map[uint32]*measured // by Identity.Name
}

type measured struct {
	shape    uint32
	counters []uint64
}

// Add adds the counts that a program wrote.
func (p *Profile) Add(counts []byte) error {
	r := reader(counts)
	if r.word() != countsMagic || r.word() != Version {
		return ErrForeignCounts
	}
	r.take(8)
	if p.functions == nil {
		p.functions = map[uint32]*measured{}
	}
	var id Identity
	for len(r) > 0 {
		tag, size := r.word(), r.word()
		body := r.take(size)
		switch {
		case len(body) != int(size):
			return ErrForeignCounts
		case tag == summaryTag:
			body.word()
			p.Greatest += uint64(body.word())
		case tag == functionTag:
			body.word()
			id = Identity{body.word(), body.word()}
		case tag == countersTag:
			p.addFunction(id, body)
		}
	}
	return nil
}

func (p *Profile) addFunction(id Identity, counts reader) {
	m := p.functions[id.Name]
	if m == nil || m.shape != id.Shape || len(m.counters) != len(counts)/8 {
		m = &measured{id.Shape, make([]uint64, len(counts)/8)}
		p.functions[id.Name] = m
	}
	for i := range m.counters {
		m.counters[i] += uint64(counts.word())
		m.counters[i] += uint64(counts.word()) << 32
	}
}

// Match is what a profile has for a function.
type Match uint8

// The matches.
const (
	Absent  Match = iota
	Changed       // its flow is not what was trained
	NotRun
	Ran
)

// hotFraction is the least share of the highest count that makes a block hot.
const hotFraction = 100000

// Annotate gives heats to the blocks of a function that ran, and odds to its branches. The function is fresh from
// the front end.
func (p *Profile) Annotate(f *ir.Func) Match {
	probe := *f // finding the graph splits edges
	probe.Insts, probe.Blocks = slices.Clone(f.Insts), slices.Clone(f.Blocks)
	probe.Switches, probe.Cases = slices.Clone(f.Switches), slices.Clone(f.Cases)
	in := graphOf(&probe)
	id := in.graph.Identity()
	m := p.functions[id.Name]
	switch {
	case m == nil:
		return Absent
	case m.shape != id.Shape || len(m.counters) != int(in.counters):
		return Changed
	}
	flows := in.graph.Solve(m.counters)
	if flows[entryNode].Runs == 0 {
		return NotRun
	}
	f.HotFrom = max(ir.HeatOf(p.Greatest/hotFraction), ir.HeatOf(leastHotRuns))
	for b, head := range in.heads {
		if in.abnormal[b] {
			head++
		}
		if in.heads[b] != entryNode {
			f.Blocks[b].Heat = ir.HeatOf(flows[head].Runs)
		}
	}
	for _, c := range in.choices {
		taken := flows[c.node].Branches
		if len(taken) == 2 && taken[0]+taken[1] > 0 {
			f.Insts[c.branch].Aux = ir.Odds(taken[0], taken[1])
		}
	}
	return Ran
}

// leastHotRuns keeps a short training from making everything hot.
const leastHotRuns = 100
