package a64

import (
	"bytes"
	"math/bits"
	"testing"
)

func encodes(op Op, args ...Operand) bool {
	in := Inst{Op: op}
	copy(in.Args[:], args)
	return new(Encoder).Try(&in) == nil
}

func TestEveryLogicalImmediate(t *testing.T) {
	valid := map[uint64]bool{}
	for element := 2; element <= 64; element *= 2 {
		for ones := 1; ones < element; ones++ {
			pattern := uint64(1)<<ones - 1
			for filled := element; filled < 64; filled *= 2 {
				pattern |= pattern << filled
			}
			for rotation := range element {
				valid[bits.RotateLeft64(pattern, rotation)] = true
			}
		}
	}
	encodings := map[uint32]bool{}
	for v := range valid {
		encoding, _ := logicalBits(v, 64)
		encodings[encoding] = true
		for bit := range 65 { // the last leaves v as it is
			near := v ^ 1<<bit
			if IsLogicalImm(int64(near), 8) != valid[near] {
				t.Fatalf("IsLogicalImm(%#x) is %v", near, !valid[near])
			}
		}
	}
	if len(encodings) != 5334 {
		t.Errorf("%d distinct encodings, want 5334", len(encodings))
	}
}

func TestPredicatesAgreeWithTheEncoder(t *testing.T) {
	for _, around := range []int64{0, 256, 4096, 8192, 16384, 32768, 65536, 0xFFF000, 1 << 24, 1 << 32, -1 << 63} {
		for n := around - 17; n != around+18; n++ {
			for _, v := range []int64{n, -n} {
				if IsAddImm(v) != encodes(ADD, X(0), X(1), Imm(v)) {
					t.Errorf("IsAddImm(%d) is %v", v, IsAddImm(v))
				}
				f := float64(v) / 8
				if IsFloatImm(f) != encodes(FMOV, R(V0, 8), Float(f)) {
					t.Errorf("IsFloatImm(%v) is %v", f, IsFloatImm(f))
				}
				for size := 1; size <= 16; size *= 2 {
					if IsOffset(v, size) != encodes(LDR, R(V0, size), Mem(SP, v)) {
						t.Errorf("IsOffset(%d, %d) is %v", v, size, IsOffset(v, size))
					}
				}
			}
		}
	}
}

func TestPatchReachesAsFarAsTheEncoder(t *testing.T) {
	for reach, in := range map[int64]Inst{
		1 << 27:   {Op: BL},
		1 << 20:   {Op: BNE},
		1 << 15:   {Op: TBNZ, Args: [MaxOperands]Operand{X(30), Imm(63)}},
		1<<20 + 1: {Op: ADR, Args: [MaxOperands]Operand{X(30)}},
	} {
		last := 0
		for in.Args[last] != (Operand{}) {
			last++
		}
		for _, distance := range []int64{0, 2, reach - 5, reach - 4, reach, -reach + 1, -reach, -reach - 4} {
			var patched, direct Encoder
			in.Args[last] = Relative(-4)
			patched.Emit(&in)
			in.Args[last] = Relative(distance)
			reaches := direct.Try(&in) == nil
			if Patch(patched.Code, distance) != reaches || reaches && !bytes.Equal(patched.Code, direct.Code) {
				t.Errorf("%v by %d is patched to % x but encodes as % x", in.Op, distance, patched.Code, direct.Code)
			}
		}
	}
}

const typicalCount = 8

func emitTypical(e *Encoder) {
	e.Code, e.Relocs = e.Code[:0], e.Relocs[:0]
	e.Emit2(LDR, X(0), Mem(SP, 16))
	e.Emit2(STR, W(1), Mem(FP, -20))
	e.Emit2(MOV, X(2), X(19))
	e.Emit2(MOV, W(3), Imm(1000))
	e.Emit3(ADD, X(0), X(0), Imm(16))
	e.Emit2(CMP, W(0), W(1))
	e.Emit3(FADD, R(V0, 8), R(V0, 8), R(V0+1, 8))
	e.Emit1(BL, Target(2, Direct, 0))
}

func TestEncodingDoesNotAllocate(t *testing.T) {
	var e Encoder
	n := testing.AllocsPerRun(10, func() { emitTypical(&e) })
	if n != 0 {
		t.Errorf("%v allocations", n)
	}
}

func BenchmarkEmit(b *testing.B) {
	var e Encoder
	for b.Loop() {
		emitTypical(&e)
	}
	b.ReportMetric(float64(b.Elapsed().Nanoseconds())/float64(b.N*typicalCount), "ns/inst")
}
