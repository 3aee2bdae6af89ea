package rv

import "math/bits"

// Step is an instruction that helps to make a constant. Its source is what the one before made, or else zero.
type Step struct {
	Op  Op
	Imm int32
}

// Recipe is the steps that make a constant.
type Recipe struct {
	steps [8]Step
	Count int
}

func (r *Recipe) add(op Op, imm int64) {
	r.steps[r.Count] = Step{op, int32(imm)}
	r.Count++
}

// RecipeFor finds a short way to make a value. One with leading zeros may be shorter made at the top of the
// register, with ones or zeros below it, and shifted down.
func RecipeFor(value int64) Recipe {
	var best Recipe
	best.build(value)
	if best.Count <= 2 || value <= 0 {
		return best
	}
	zeros := bits.LeadingZeros64(uint64(value))
	for _, below := range [...]int64{1<<zeros - 1, 0} {
		var other Recipe
		other.build(value<<zeros | below)
		if other.Count+1 < best.Count {
			other.add(SRLI, int64(zeros))
			best = other
		}
	}
	return best
}

// build works from the low end: an addition gives the last 12 bits, and a shift the zeros above them.
func (r *Recipe) build(value int64) {
	high, low := Split(value)
	switch {
	case high == 0:
		r.add(ADDI, low)
		return
	case fitsSigned(value, 32):
		r.add(LUI, high&UpperMask)
		if low != 0 {
			r.add(ADDIW, low)
		}
		return
	}
	shift := bits.TrailingZeros64(uint64(value - low))
	rest := (value - low) >> shift
	if !IsImm(rest) && fitsSigned(rest, 20) { // lui has 12 of the zeros for nothing
		rest, shift = rest<<12, shift-12
	}
	r.build(rest)
	r.add(SLLI, int64(shift))
	if low != 0 {
		r.add(ADDI, low)
	}
}

// Follow makes a recipe's constant in a register, and changes no other.
func (e *Encoder) Follow(dst Reg, recipe *Recipe) {
	for i, step := range recipe.steps[:recipe.Count] {
		imm := Imm(int64(step.Imm))
		switch {
		case step.Op == LUI:
			e.Emit(LUI, R(dst), imm)
		case i == 0:
			e.Emit(step.Op, R(dst), R(Zero), imm)
		default:
			e.Emit(step.Op, R(dst), R(dst), imm)
		}
	}
}

// LoadImm is the pseudo-instruction li.
func (e *Encoder) LoadImm(dst Reg, value int64) {
	recipe := RecipeFor(value)
	e.Follow(dst, &recipe)
}
