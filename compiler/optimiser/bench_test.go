package optimiser_test

import (
	"fmt"
	"strings"
	"testing"

	"gob/compiler/ir"
	"gob/compiler/optimiser/program"
)

// Each shape is a piece of a function, repeated: %[1]d is its first block and value, %[2]d and %[3]d
// follow, and it goes on to block %[4]d. The cost of a piece should not grow with their number.
var shapes = map[string]string{
	"arithmetic": "b%[1]d:;v%[1]d = load.i32 &s0;v%[2]d = mul.i32 v%[1]d, %[3]d;" +
		"v%[3]d = xor.i32 v%[2]d, v%[1]d;store &s0, v%[3]d;jump b%[4]d;",
	"exits": "b%[1]d:;v%[1]d = call @g ();v%[2]d = result.i32 v%[1]d r0;" +
		"store &s0, v%[2]d;branch v%[2]d, b1, b%[4]d;",
	"loops": "b%[1]d:;v%[1]d = load.i32 &s0;v%[2]d = compare.i32 slt v%[1]d, v1;branch v%[2]d, b%[2]d, b%[4]d;" +
		"b%[2]d:;v%[3]d = add.i32 nsw v%[1]d, 3;store &s0, v%[3]d;store volatile @out, v%[3]d;jump b%[1]d;",
}

func BenchmarkLargeFunctions(b *testing.B) {
	for name, shape := range shapes {
		for _, pieces := range []int{1000, 30000} {
			var text strings.Builder
			text.WriteString("func @f {;slot s0 size=4 align=4;b0:;v1 = param.i32 r0;store &s0, v1;jump b3;" +
				"b1:;v2 = load.i32 &s0;return (r0:v2);")
			for n := 3; n < 3+3*pieces; n += 3 {
				fmt.Fprintf(&text, shape, n, n+1, n+2, n+3)
			}
			fmt.Fprintf(&text, "b%d:;jump b1;}", 3+3*pieces)
			unit, funcs := parse(b, strings.ReplaceAll(text.String(), ";", "\n"))
			var builder program.Builder
			builder.Add(funcs[0])
			p := program.Program{
				Units: []program.Unit{{Module: builder.Finish(unit)}}, Buffers: new(program.Buffers),
				Generate: func(int, *ir.Func) ([]byte, error) { return nil, nil },
			}
			b.Run(fmt.Sprint(name, "/", pieces), func(b *testing.B) {
				b.ReportAllocs()
				for b.Loop() {
					err := p.Optimise()[0].Function(0).Err
					if err != nil {
						b.Fatal(err)
					}
				}
				b.ReportMetric(float64(b.Elapsed().Nanoseconds())/float64(b.N*pieces), "ns/piece")
			})
		}
	}
}
