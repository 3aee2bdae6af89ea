package x86

import (
	"math/rand/v2"
	"testing"
)

// Samples returns instructions that between them use every form that Emit can choose, at every size.
func Samples(t *testing.T) (samples []Inst) {
	const perForm = 5
	random := rand.New(rand.NewPCG(1, 2))
	for op := Op(1); int(op) < len(mnemonics); op++ {
		for index := int(mnemonics[op].first); index < int(mnemonics[op].end); index++ {
			f := &forms[index]
			if onlyWritten(op, f) {
				continue
			}
			for size := Size(1); size <= 8; size *= 2 {
				if f.flags&sized != 0 && f.sizes&uint8(size) == 0 || f.flags&sized == 0 && size != 8 {
					continue
				}
				found := 0
				for try := 0; try < 200 && found < perForm; try++ {
					in := Inst{Op: op, Size: size}
					for i, slot := range signatures[f.signature].slots {
						in.Args[i] = randomOperand(random, &in, signatures[f.signature].classes(i), slot)
					}
					if f.flags&sized == 0 {
						in.Size = 0
					}
					if in.usesForm(index) && in.isValid(f) {
						samples = append(samples, in)
						found++
					}
				}
			}
		}
	}
	return samples
}

// onlyWritten reports whether the form needs what only Assemble does. WrittenSamples covers these.
func onlyWritten(op Op, f *form) bool {
	s := &signatures[f.signature]
	hasTwoImmediates := s.imm != absent && s.imm > 0 && s.slots[s.imm-1].role == inImmediate
	isSpecial := s.accept&(isSpecial*(1|1<<16|1<<32|1<<48)) != 0
	needsRIP := op == PREFETCHIT0 || op == PREFETCHIT1
	needsWidths := s.slots[2].role == implied
	return f.traits&^swapped != 0 || hasTwoImmediates || isSpecial || op.IsFar() || needsRIP || needsWidths
}

func (in *Inst) usesForm(index int) bool {
	chosen := in.find()
	return chosen == index ||
		chosen == index-1 && forms[chosen].flags&reversible != 0 && in.Args[1].Reg()&8 > in.Args[0].reg()&8 ||
		chosen == index-1 && forms[chosen].flags&reversible != 0 && in.Args[2].Reg()&8 > in.Args[0].reg()&8
}

// isValid rules out what the processor or GNU as refuses for reasons beyond a form.
func (in *Inst) isValid(f *form) bool {
	a := &in.Args
	s := &signatures[f.signature]
	differ := func(x, y, z Reg) bool { return x.number() != y.number() && x.number() != z.number() }
	switch {
	case s.slots[1].width >= wIndexX:
		return differ(a[1].index(), a[0].reg(), a[2].reg()) && a[0].reg().number() != a[2].reg().number()
	case s.slots[2].width == wTile, f.escape == 6 && f.prefix != 0x66 && f.prefix != 0:
		return differ(a[0].reg(), a[1].reg(), a[2].reg()) && a[1] != a[2]
	case s.slots[s.rm&3].role == inOffset && in.Op == MOV:
		return a[s.rm].value>>32 != 0
	case in.Op == XCHG && in.Size == 8: // GNU as drops the REX prefix
		return a[0] != a[1]
	case in.Op == INT: // and makes int $3 int3
		return a[0].value != 3
	}
	return a[0].Reg() != ES+1
}

func randomOperand(random *rand.Rand, in *Inst, accepted uint16, s slot) Operand {
	var c class
	for c = class(random.IntN(16)); accepted>>c&1 == 0; c = class(random.IntN(16)) {
	}
	number := Reg(random.IntN(16))
	switch s.role {
	case impliedCX, impliedDX, impliedBX, impliedFS, impliedGS, impliedXMM0:
		return R(s.role.register())
	case impliedSI, impliedDI, impliedTable:
		return Mem(s.role.register(), 0)
	case inOffset:
		return Mem(NoReg, 0).Offset(0x123456789A)
	}
	switch c {
	case classNone:
		return Operand{}
	case classAcc:
		return R(RAX)
	case classGPR:
		return R(number)
	case classXMM:
		return R(XMM0 + number)
	case classYMM:
		return R(YMM0 + number)
	case classST0:
		return R(ST0)
	case classST:
		return R(ST0 + number%8)
	case classMMX:
		return R(MM0 + number%8)
	case classSegment:
		return R(ES + number%6)
	case classSpecial:
		if s.width == wMask || s.width == wTile {
			number %= 8
		}
		return R(s.width.file() + number)
	case classMem:
		return randomAddress(random, s)
	case classOne:
		return Imm(1)
	case classTarget:
		if s.width == w8 {
			return Target(0, Direct)
		}
		return Target(0, PLT)
	}
	length := 8 * s.immediateLength(in.Size)
	switch {
	case c == classImm8 || length == 8:
		return Imm(random.Int64N(128))
	case number == 0 && length >= 32:
		return Imm(8).Plus(0, Direct)
	}
	return Imm(int64(random.Uint64()) >> (64 - length))
}

func randomAddress(random *rand.Rand, s slot) (m Operand) {
	base := Reg(random.IntN(16))
	index := Reg(random.IntN(16))
	scale := uint8(1 << random.IntN(4))
	displacement := [...]int32{0, 0, 8, -128, 128, -70000}[random.IntN(6)]
	if s.width >= wIndexX {
		return Indexed(base, s.width.file()+index, scale, displacement)
	}
	kind := random.IntN(12)
	switch {
	case kind == 0:
		return Rip(0, Direct, displacement)
	case kind == 1:
		return Rip(0, GOTPCREL, 0)
	case kind == 2:
		return Mem(NoReg, displacement).In(FS)
	case kind == 3:
		return Mem(base, displacement).Plus(0, Direct)
	case kind < 8 || index == RSP:
		return Mem(base, displacement)
	case kind == 8:
		base = NoReg
	}
	return Indexed(base, index, scale, displacement)
}
