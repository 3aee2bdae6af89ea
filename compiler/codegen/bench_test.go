package codegen_test

import (
	"fmt"
	"math/rand/v2"
	"testing"

	"gob/compiler/codegen"
	"gob/compiler/ir"
)

// longProgram is a chain of blocks that also jump a short way back and forth.
func longProgram(blocks int) *program {
	p := invent(1)
	g := inventor{rand.New(rand.NewPCG(1, 2)), p}
	p.blocks = nil
	for i := range blocks {
		b := g.block(8)
		if b.exit == ir.IndirectJump {
			b.exit = ir.Branch
		}
		for k := range b.targets {
			b.targets[k] = min(max(i+b.targets[k]-1, 0), blocks-1)
		}
		b.targets[0] = min(i+1, blocks-1)
		p.blocks = append(p.blocks, b)
	}
	return p
}

// BenchmarkGenerate shows the time for each IR instruction, which should not grow with the function.
func BenchmarkGenerate(b *testing.B) {
	for _, release := range []bool{false, true} {
		for _, blocks := range []int{10, 1000, 20000} {
			b.Run(fmt.Sprintf("release=%v/blocks=%d", release, blocks), func(b *testing.B) {
				target := architectures()[0].newTarget()
				f := longProgram(blocks).translate(newUnit(), "long", release, uint32(len(target.Machine.IntArgs)))
				g := codegen.NewGenerator(target)
				b.ReportAllocs()
				for b.Loop() {
					_, err := g.Generate(f, codegen.Options{Release: release, Lines: true})
					if err != nil {
						b.Fatal(err)
					}
				}
				b.ReportMetric(float64(b.Elapsed().Nanoseconds())/float64(b.N*len(f.Insts)), "ns/inst")
			})
		}
	}
}
