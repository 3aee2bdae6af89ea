package tests

import (
	"flag"
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"
)

var floatSeeds = flag.Int("float-seeds", 1, "how many random programs of floating expressions to try")

// floatWriter makes expressions whose leaves are wrapped in K, which may or may not hide their constants.
type floatWriter struct {
	*rand.Rand
	types []string
}

func (w floatWriter) pick(choices ...string) string { return choices[w.IntN(len(choices))] }

func (w floatWriter) expression(depth int) string {
	if depth == 0 {
		// Small and positive, so that few results are infinite and none is a NaN.
		value := w.pick("1", "3", "7", "0.1", "0.3f", "2.7L", "33", "1.0009765625", "0.5")
		return fmt.Sprintf("%s((%s)%s)", w.pick("K", "K", "OPAQUE"), w.pick(w.types...), value)
	}
	a, b := w.expression(depth-1), w.expression(w.IntN(depth))
	switch w.IntN(12) {
	case 0:
		return fmt.Sprintf("(%s)%s", w.pick(w.types...), a)
	case 1:
		return fmt.Sprintf("(%s %s %s ? %s : K(2049))", a, w.pick("<", "==", ">="), b, w.expression(depth-1))
	case 2:
		return fmt.Sprintf("({ %s x%d = %s; x%[2]d %[4]s= %s; })", w.pick(w.types...), depth, a, w.pick("+", "*"), b)
	case 3:
		return fmt.Sprintf("(-(-%s - %s))", a, b)
	case 4:
		return fmt.Sprintf("((void)0, %s + K(%s))", a, w.pick("2049", "16777217", "9007199254740993"))
	}
	return fmt.Sprintf("(%s %s %s)", a, w.pick("+", "*", "/"), b)
}

func (w floatWriter) program() string {
	var text strings.Builder
	text.WriteString(`#include <fenv.h>
#include <stdio.h>
#include "check.h"
static void show(_Float128 x) {
	union { _Float128 x; unsigned long words[2]; } u = {x == x ? x : 0};
	printf("%016lx%016lx\n", u.words[1], u.words[0]);
}
static void all(void) {
`)
	for range 150 {
		fmt.Fprintf(&text, "show(%s);\n", w.expression(1+w.IntN(3)))
	}
	return text.String() + `}
int main(void) {
	static const int modes[] = {FE_TONEAREST, FE_UPWARD, FE_DOWNWARD, FE_TOWARDZERO};
	for (int i = 0; i < MODES; i++) {
		fesetround(modes[i]);
		all();
	}
}
`
}

// TestFloats compares random expressions on constants with what gcc's code computes from the same values at run time:
// as they are, and in every rounding mode under -frounding-math.
func TestFloats(t *testing.T) {
	types := []string{"_Float16", "_Float16", "_Float16", "_Float16", "float", "double", "long double", "_Float128"}
	eachSetting(t, func(t *testing.T, s setting) {
		types := types
		if s.name == "riscv64" { // gcc 12 has no _Float16 there
			types = types[4:]
		}
		for seed := range uint64(*floatSeeds) {
			file := scratch(t)
			write(t, file("f.c"), floatWriter{rand.New(rand.NewPCG(seed, 0)), types}.program())
			for _, flags := range [][]string{{"-DMODES=1"}, {"-DMODES=4", "-frounding-math"}} {
				args := append(flags, file("f.c"), "-lm", "-o", file("program"))
				s.gcc(t, append(args, "-DK=OPAQUE")...)
				want := strings.Split(s.execute(t, file("program")), "\n")
				s.cc(t, append(args, "-DK=")...)
				for i, got := range strings.Split(s.execute(t, file("program")), "\n") {
					if got != want[i] {
						t.Fatalf("seed %d, %s, result %d: got %s, want %s", seed, flags, i, got, want[i])
					}
				}
			}
		}
	})
}
