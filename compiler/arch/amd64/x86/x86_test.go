package x86

import (
	"testing"

	"gob/linker/object"
)

func TestEncodingDoesNotAllocate(t *testing.T) {
	var e Encoder
	n := testing.AllocsPerRun(10, func() { emitTypical(&e) })
	if n != 0 {
		t.Errorf("%v allocations", n)
	}
}

const typicalCount = 10

func emitTypical(e *Encoder) {
	e.Code, e.Relocs = e.Code[:0], e.Relocs[:0]
	e.Emit2(MOV, 8, R(RAX), Mem(RBP, -8))
	e.Emit2(MOV, 4, Mem(RSP, 200), R(R9))
	e.Emit2(MOV, 8, R(RDI), R(RBX))
	e.Emit2(MOV, 4, R(RSI), Imm(1000))
	e.Emit2(ADD, 8, R(RAX), Imm(16))
	e.Emit2(CMP, 4, R(RAX), R(RCX))
	e.Emit2(LEA, 8, R(RDI), Rip(object.SymbolID(1), Direct, 0))
	e.Emit2(MOVZB, 4, R(RAX), Indexed(RAX, RCX, 1, 0))
	e.Emit2(ADDSD, 0, R(XMM0), R(XMM0+1))
	e.Emit1(CALL, 0, Target(2, PLT))
}

func BenchmarkEmit(b *testing.B) {
	var e Encoder
	for b.Loop() {
		emitTypical(&e)
	}
	b.ReportMetric(float64(b.Elapsed().Nanoseconds())/float64(b.N*typicalCount), "ns/inst")
}
