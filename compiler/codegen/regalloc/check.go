package regalloc

import (
	"fmt"
	"maps"
	"slices"

	"gob/compiler/codegen/mir"
)

// The checker is a forward data-flow analysis. Its state maps each register and slot to the values, as named
// before allocation, that it is certain to hold. Moves copy that knowledge, other instructions replace it, and
// paths that meet keep what they agree on. It shares nothing with the allocators.

// Trace ties allocated code to the code that it came from, so that Check can compare them.
type Trace struct {
	insts  []mir.Inst // before allocation
	blocks int        // how many there were
	steps  []step
}

// step says that an input instruction happens just before output instruction
// next, and whether the one before that is its allocated form.
type step struct {
	input, next int
	kept        bool
}

func (t *Trace) begin(f *mir.Func) {
	*t = Trace{insts: slices.Clone(f.Insts), blocks: len(f.Blocks)}
}

func (t *Trace) note(input, next int, kept bool) { t.steps = append(t.steps, step{input, next, kept}) }

// contents says which values each register and slot is known to hold. A leaf,
// or a physical register that selection named, counts as a value too.
type contents map[mir.Reg][]mir.Reg

func (c contents) holds(place, value mir.Reg) bool {
	return place == value || slices.Contains(c[place], value)
}

func (c contents) at(place mir.Reg) []mir.Reg {
	if place.IsMemory() {
		return c[place]
	}
	return append(slices.Clip(c[place]), place)
}

// rename gives each copy's Dst the places of its Src, all at once.
func (c contents) rename(copies []mir.Copy) {
	for place, old := range c {
		var values []mir.Reg
		for _, value := range old {
			if !slices.ContainsFunc(copies, func(k mir.Copy) bool { return k.Dst == value }) {
				values = append(values, value)
			}
		}
		for _, k := range copies {
			if slices.Contains(old, k.Src) {
				values = append(values, k.Dst)
			}
		}
		c[place] = values
		if values == nil {
			delete(c, place)
		}
	}
}

func (c contents) define(place, value mir.Reg) {
	c.rename([]mir.Copy{{Dst: value}})
	c[place] = []mir.Reg{value}
}

// meet keeps only what other knows too, and reports whether that is less.
func (c contents) meet(other contents) (changed bool) {
	for place, values := range c {
		common := slices.DeleteFunc(slices.Clone(values), func(v mir.Reg) bool {
			return !slices.Contains(other[place], v)
		})
		if len(common) < len(values) {
			c[place], changed = common, true
		}
	}
	return changed
}

type checker struct {
	*Trace
	f      *mir.Func
	steps  map[int][]step      // by next
	leaves map[mir.Reg]mir.Reg // the leaf that a virtual register is a copy of
	err    error
}

// Check runs the allocated function symbolically, and reports the first operand
// that is not certain to hold the value which it had before allocation.
func (t *Trace) Check(f *mir.Func) error {
	c := checker{Trace: t, f: f, steps: map[int][]step{}, leaves: map[mir.Reg]mir.Reg{}}
	for _, s := range t.steps {
		c.steps[s.next] = append(c.steps[s.next], s)
	}
	for _, inst := range t.insts {
		if inst.Op == mir.Move && inst.Dst.IsVirtual() && inst.Src[0].IsLeaf() {
			c.leaves[inst.Dst] = inst.Src[0]
		}
	}
	entry := map[mir.BlockID]contents{f.Layout[0]: {}}
	stale := map[mir.BlockID]bool{f.Layout[0]: true}
	for len(stale) > 0 && c.err == nil {
		for _, id := range f.Layout {
			if !stale[id] {
				continue
			}
			delete(stale, id)
			state := maps.Clone(entry[id])
			c.run(id, state)
			for _, edge := range f.Successors(id) {
				next := maps.Clone(state)
				if int(edge.To) < t.blocks {
					next.rename(c.phiCopies(id, edge.To))
				}
				known, seen := entry[edge.To]
				if !seen {
					entry[edge.To], stale[edge.To] = next, true
				} else if known.meet(next) {
					stale[edge.To] = true
				}
			}
		}
	}
	return c.err
}

func (c *checker) phiCopies(from, to mir.BlockID) []mir.Copy {
	copies := slices.DeleteFunc(slices.Clone(c.f.CopiesOn(from, to)), func(k mir.Copy) bool {
		return !k.Dst.IsVirtual()
	})
	for i := range copies {
		copies[i].Src = c.same(copies[i].Src)
	}
	return copies
}

// same gives the name by which contents know a value.
func (c *checker) same(value mir.Reg) mir.Reg {
	leaf, ok := c.leaves[value]
	if ok {
		return leaf
	}
	return value
}

func (c *checker) run(id mir.BlockID, state contents) {
	block := &c.f.Blocks[id]
	for at := int(block.First); at < int(block.End); at++ {
		inst, steps := &c.f.Insts[at], c.steps[at+1]
		switch {
		case len(steps) > 0 && steps[0].kept && inst.Op != mir.Move:
			c.execute(&c.insts[steps[0].input], inst, steps[0].input, state)
		case inst.Op == mir.Move:
			state[inst.Dst] = state.at(inst.Src[0])
		case inst.Op == mir.Swap:
			state[inst.Dst], state[inst.Src[0]] = state[inst.Src[0]], state[inst.Dst]
		}
		for _, s := range steps {
			original := &c.insts[s.input]
			if original.Op == mir.Move {
				c.copied(original, inst, s, state)
			}
		}
	}
}

// copied follows a Move of the input, whose bits, if they had to go anywhere, have gone.
func (c *checker) copied(original, inst *mir.Inst, s step, state contents) {
	dst, src := original.Dst, original.Src[0]
	switch {
	case !dst.IsVirtual():
		if s.kept && src.IsVirtual() {
			c.expect(inst.Dst, src, s.input, state)
		}
	case src.IsVirtual():
		state.rename([]mir.Copy{{Dst: dst, Src: c.same(src)}})
	case !src.IsLeaf():
		state.define(inst.Dst, dst)
	}
}

func (c *checker) expect(place, value mir.Reg, input int, state contents) {
	if !state.holds(place, c.same(value)) && c.err == nil {
		c.err = fmt.Errorf("register allocation of %s: instruction %d %+v wants %#x in %#x, which holds %#x",
			c.f.Source.Name(), input, c.insts[input], value, place, state[place])
	}
}

func (c *checker) execute(original, inst *mir.Inst, input int, state contents) {
	var clobbers mir.RegSet
	fixed := &c.f.Fixed[inst.Fixed]
	if inst.Fixed != 0 {
		clobbers = fixed.Clobbers
		for _, in := range c.f.Inputs(fixed) {
			c.expect(in.At, in.Value, input, state)
		}
	}
	sources := original.Src
	if inst.Flags&mir.Commutative != 0 &&
		(!state.holds(inst.Src[0], c.same(sources[0])) || !state.holds(inst.Src[1], c.same(sources[1]))) {
		sources[0], sources[1] = sources[1], sources[0]
	}
	for k, place := range inst.Src {
		c.expect(place, sources[k], input, state)
	}
	problem := breach(original, inst, clobbers)
	if problem != "" && c.err == nil {
		c.err = fmt.Errorf("register allocation of %s: instruction %d %+v has %s",
			c.f.Source.Name(), input, *inst, problem)
	}
	for r := range clobbers.All {
		delete(state, r)
	}
	if original.Dst.IsVirtual() {
		state.define(inst.Dst, original.Dst)
	}
	for _, out := range c.f.Outputs(fixed) {
		state.define(out.At, out.Value)
	}
}

// breach names a constraint that an allocated instruction does not meet.
func breach(original, inst *mir.Inst, clobbers mir.RegSet) string {
	if inst.Dst != mir.None && (!inst.Dst.IsPhysical() || clobbers.Has(inst.Dst)) {
		return "a bad destination"
	}
	if inst.Flags&(mir.TwoAddress|mir.MayUntie) == mir.TwoAddress && inst.Dst != inst.Src[0] {
		return "an untied source"
	}
	for k, place := range inst.Src {
		switch {
		case place == mir.None || place == original.Src[k] && !place.IsLeaf() && !place.IsVirtual():
		case !place.IsPhysical() && (!place.IsMemory() || !inst.TakesMemory(k)):
			return "a source outside the registers"
		case place.IsPhysical() && clobbers.Has(place):
			return "a source in a clobbered register"
		case place == inst.Dst && inst.Flags&mir.EarlyDst != 0:
			return "a source in its early destination"
		}
	}
	return ""
}
