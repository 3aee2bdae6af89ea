package regalloc

import (
	"cmp"
	"slices"

	"gob/compiler/codegen/mir"
	"gob/compiler/internal/reuse"
)

// Global allocates registers across a whole function.
//
// Virtual registers that phis and two-address instructions connect are joined
// into webs where their lives do not overlap. Each web starts as one interval, or
// one for each outer loop that is short of registers, and intervals take registers in
// order of how often they are used. An interval may keep a register that calls
// clobber, and is then saved round them. One that finds no register evicts
// less busy intervals, or else is split: at loops, then into runs of uses, and at
// last into single instructions. Wherever no interval has a register, the web is in its slot.
type Global struct {
	writer
	flow
	leaves
	liveness
	assignment
	resolution
}

// Allocate rewrites f. It fills trace, unless that is nil.
func (a *Global) Allocate(f *mir.Func, trace *Trace) {
	a.f = f
	a.analyse(f)
	a.loadLeaves()
	a.begin(f, trace)
	a.findWebs()
	a.assignAll()
	a.resolve()
	a.rewrite()
	if a.wrapped {
		a.confirmWrapping()
	}
	a.finish()
}

type leafInLoop struct {
	leaf mir.Reg
	loop loopID
}

type leafUse struct {
	frequency float32
	reg       mir.Reg
}

// hoisted is a leaf that is loaded at the end of a block, for the loop that follows.
type hoisted struct {
	rank      uint32
	reg, leaf mir.Reg
}

type leaves struct {
	inLoop    map[leafInLoop]leafUse
	hoists    []hoisted
	entrances []mir.BlockID // by loop; noEntrance if it has not just one
}

const noEntrance = ^mir.BlockID(0)

// nearby is the most instructions between two uses of a leaf that share one load of it.
const nearby = 24

// loadedLeaf is a leaf that a block has put in a register, and the last instruction to use that.
type loadedLeaf struct {
	leaf, reg mir.Reg
	used      uint32
}

type recentLeaves [4]loadedLeaf

// entryFor gives the entry that has a leaf, or else the one that has gone unused longest.
func (r *recentLeaves) entryFor(leaf mir.Reg) *loadedLeaf {
	oldest := &r[0]
	for i := range r {
		if r[i].leaf == leaf {
			return &r[i]
		}
		if r[i].used < oldest.used {
			oldest = &r[i]
		}
	}
	return oldest
}

// loadLeaves gives a virtual register to each leaf that an instruction needs in
// a register: before the loop if it is used often enough there, or else on the
// spot. Should that register be spilled, the leaf is simply loaded again.
func (a *Global) loadLeaves() {
	f := a.f
	a.hoistLeaves()
	out, hoists := reuse.Emptied(a.out, len(f.Insts)*5/4), a.hoists
	load := func(reg, leaf mir.Reg, before *mir.Inst) {
		out = append(out, mir.Inst{
			Op: mir.Move, Size: f.SizeOf(leaf), Dst: reg, Src: [3]mir.Reg{leaf}, Where: before.Where,
		})
	}
	for rank, id := range f.Layout {
		block, first := &f.Blocks[id], uint32(len(out))
		var recent recentLeaves
		for at := block.First; at < block.End; at++ {
			inst := &f.Insts[at]
			for ; at == block.End-1 && len(hoists) > 0 && hoists[0].rank == uint32(rank); hoists = hoists[1:] {
				load(hoists[0].reg, hoists[0].leaf, inst)
			}
			for k, leaf := range inst.Src {
				if !leaf.IsLeaf() || inst.TakesLeaf(k) {
					continue
				}
				copied := recent.entryFor(leaf)
				if copied.leaf != leaf || at-copied.used > nearby {
					copied.leaf, copied.reg = leaf, f.NewReg(f.TypeOf(leaf))
					load(copied.reg, leaf, inst)
				}
				inst.Src[k], copied.used = copied.reg, at
			}
			if inst.Flags&mir.Calls != 0 {
				recent = recentLeaves{}
			}
			out = append(out, *inst)
		}
		block.First, block.End = first, uint32(len(out))
	}
	f.Insts, a.out = out, f.Insts
}

func (a *Global) hoistLeaves() {
	f := a.f
	a.hoists = a.hoists[:0]
	if len(a.loops) == 1 {
		return
	}
	if len(a.inLoop) > 0 || a.inLoop == nil {
		a.inLoop = map[leafInLoop]leafUse{}
	}
	a.entrances = append(a.entrances[:0], noEntrance)
	for id := 1; id < len(a.loops); id++ {
		from, ok := a.entrance(loopID(id))
		if !ok {
			from = noEntrance
		}
		a.entrances = append(a.entrances, from)
	}
	a.eachLeafInLoop(func(leaf *mir.Reg, l loopID, frequency float32) {
		use := a.inLoop[leafInLoop{*leaf, l}]
		use.frequency += frequency
		a.inLoop[leafInLoop{*leaf, l}] = use
	})
	a.eachLeafInLoop(func(leaf *mir.Reg, l loopID, _ float32) {
		use, from := a.inLoop[leafInLoop{*leaf, l}], a.entrances[l]
		if use.frequency < 2*f.Blocks[from].Frequency {
			return
		}
		if use.reg == mir.None {
			use.reg = f.NewReg(f.TypeOf(*leaf))
			a.inLoop[leafInLoop{*leaf, l}] = use
			a.hoists = append(a.hoists, hoisted{a.blocks[from].rank, use.reg, *leaf})
		}
		*leaf = use.reg
	})
	slices.SortStableFunc(a.hoists, func(x, y hoisted) int { return cmp.Compare(x.rank, y.rank) })
}

// eachLeafInLoop visits the leaves that need a register in loops that have one entrance.
func (a *Global) eachLeafInLoop(visit func(leaf *mir.Reg, l loopID, frequency float32)) {
	for _, id := range a.f.Layout {
		block, l := &a.f.Blocks[id], a.blocks[id].loop
		for at := block.First; at < block.End && a.entrances[l] != noEntrance; at++ {
			inst := &a.f.Insts[at]
			for k := range inst.Src {
				if inst.Src[k].IsLeaf() && !inst.TakesLeaf(k) {
					visit(&inst.Src[k], l, block.Frequency)
				}
			}
		}
	}
}
