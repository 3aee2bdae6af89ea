package config

import (
	"math"

	"github.com/hashicorp/hcl/v2"
	"github.com/zclconf/go-cty/cty"
)

func tooManyDigits(at hcl.Range) hcl.Diagnostics {
	return failure(at, "this number has more than %d digits", maxDigits)
}

// isLongNumber reports whether a value is a number with too many digits on either side of its point.
// A large exponent is cheap to hold, but takes minutes to print.
func isLongNumber(v cty.Value) bool {
	if v.Type() != cty.Number || v.IsNull() || !v.IsKnown() {
		return false
	}
	bits := v.AsBigFloat().MantExp(nil)
	return math.Abs(float64(bits))*math.Log10(2) > maxDigits+1
}

// holdsLongNumber looks for one at any depth.
func holdsLongNumber(v cty.Value) bool {
	for _, inner := range cty.DeepValues(v) {
		if isLongNumber(inner) {
			return true
		}
	}
	return false
}

// formatsLongNumber reports whether a call of format would read one from text.
func formatsLongNumber(args []cty.Value) bool {
	checked := map[int]bool{}
	for verb := range verbsOf(args) {
		if !verb.numeric || checked[verb.arg] {
			continue
		}
		checked[verb.arg] = true
		for text := range textsIn(args[verb.arg]) {
			if len(text) > maxDigits {
				return true
			}
			number, err := cty.ParseNumberVal(text)
			if err == nil && isLongNumber(number) {
				return true
			}
		}
	}
	return false
}
