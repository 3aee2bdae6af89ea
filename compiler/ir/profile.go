package ir

import "math"

// Heat is how often a block ran in training, on a logarithmic scale. It only ever guides a choice between
// equivalent forms of the code.
type Heat uint8

// The lowest heats. Each step above Once multiplies the runs by the cube root of two.
const (
	Unmeasured Heat = iota
	Never
	Once

	stepsPerDoubling = 3
)

// HeatOf rounds a count.
func HeatOf(runs uint64) Heat {
	if runs == 0 {
		return Never
	}
	return Once + Heat(math.Round(stepsPerDoubling*math.Log2(float64(runs))))
}

// Weight is in proportion to the runs, and never zero.
func (h Heat) Weight() float32 {
	if h < Once {
		return 1.0 / 64
	}
	return float32(math.Exp2(float64(h-Once) / stepsPerDoubling))
}

// Scaled gives the heat of a block in one copy of a function, given the heats of its entry and of that copy's call.
func (h Heat) Scaled(entry, call Heat) Heat {
	switch {
	case call == Unmeasured || entry < Once:
		return call
	case h < Once || call == Never:
		return min(h, call)
	}
	return Heat(min(max(int(h)+int(call)-int(entry), int(Once)), math.MaxUint8))
}

// A Branch's Aux above Unlikely is its measured odds: evenOdds plus twice their logarithm to base 2.
const (
	longestOdds = 24
	evenOdds    = Unlikely + 1 + longestOdds
	// LastOdds is the greatest Aux of a Branch.
	LastOdds = evenOdds + longestOdds
)

// Odds gives the Aux of a Branch that went each way so often.
func Odds(then, otherwise uint64) Aux {
	steps := math.Round(2 * math.Log2((float64(then)+0.5)/(float64(otherwise)+0.5)))
	return Aux(float64(evenOdds) + min(max(steps, -longestOdds), longestOdds))
}

// IsMeasured reports whether a Branch's Aux comes from training.
func (a Aux) IsMeasured() bool { return a > Unlikely }

// Chance is how likely a measured Branch is to go to Then.
func (a Aux) Chance() float32 {
	return float32(1 / (1 + math.Exp2((float64(evenOdds)-float64(a))/2)))
}

// Opposite is the Aux of a Branch whose targets have been swapped.
func (a Aux) Opposite() Aux {
	switch {
	case a.IsMeasured():
		return 2*evenOdds - a
	case a != 0:
		return Likely + Unlikely - a
	}
	return 0
}
