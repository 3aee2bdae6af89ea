package a64

import (
	"fmt"
	"math/bits"
	"math/rand/v2"
	"regexp"
	"slices"
	"testing"
)

// Samples returns instructions that between them use every form. Operands are
// drawn from well beyond what is legal and kept if the form takes them, so that
// a field that takes too much is caught along with one that encodes wrongly.
func Samples(t *testing.T) (samples []Inst) {
	random := rand.New(rand.NewPCG(1, 2))
	for op := Op(1); int(op) < len(mnemonics); op++ {
		all := forms[mnemonics[op].first:mnemonics[op].end]
		for index, f := range all {
			found := 0
			for try := 0; try < 20000 && found < 8; try++ {
				in, ok := randomInst(random, op, &signatures[f.signature])
				if ok && in.chosenForm(all) == index {
					samples = append(samples, in)
					found++
				}
			}
			if found == 0 {
				t.Errorf("form %d of %v is never chosen", index, op)
			}
		}
	}
	return samples
}

// OfRealTimeProfile matches the registers that GNU as takes only for Armv8-R.
var OfRealTimeProfile = regexp.MustCompile(`\b(mpuir|pr[bl]ar|prenr|prselr|vsctlr)`)

// SystemSamples returns a line of assembly for each name in system.txt, and for each bit of PSTATE.
func SystemSamples() (lines []string) {
	patterns := map[Shape]string{
		shapeSystem: "mrs x1, %s", shapeDataCache: "dc %s, x2", shapeCodeCache: "ic %s, x3",
		shapeWholeCodeCache: "ic %s", shapeTranslation: "at %s, x4",
		shapeInvalidation: "tlbi %s, x5", shapeWholeInvalidation: "tlbi %s",
	}
	for _, n := range systemNames().list {
		lines = append(lines, fmt.Sprintf(patterns[n.shape], n.text))
		_, isBit := stateBit(n.number)
		if isBit {
			lines = append(lines, "msr "+n.text+", #1")
		}
	}
	return lines
}

func (in *Inst) chosenForm(all []form) int {
	var wanted shapes
	for i, o := range in.Args {
		wanted[i] = o.shape()
	}
	for index, f := range all {
		s := &signatures[f.signature]
		if s.shapes == wanted {
			_, failed := new(Encoder).encode(in, f.word, s)
			if failed < 0 {
				return index
			}
		}
	}
	return -1
}

// randomInst redraws each operand until its field takes it.
func randomInst(random *rand.Rand, op Op, s *signature) (Inst, bool) {
	in := Inst{Op: op}
	for i := 0; i < MaxOperands && s.shapes[i] != shapeNone; i++ {
		for try := 0; ; try++ {
			in.Args[i] = randomOperand(random, s.shapes[i])
			_, failed := new(Encoder).encode(&in, 0, s)
			if failed < 0 || failed > i {
				break
			}
			if try == 300 {
				return in, false
			}
		}
	}
	return in, true
}

func randomOperand(random *rand.Rand, shape Shape) Operand {
	general := func() Reg {
		if random.IntN(6) == 0 {
			return [...]Reg{SP, ZR}[random.IntN(2)]
		}
		return Reg(random.IntN(31))
	}
	modifier := func() Modifier {
		m := Modifier(random.IntN(16))
		if modifierNames[m] != "" {
			return m
		}
		return ShiftLSL
	}
	vector, sometimes := V0+Reg(random.IntN(32)), random.IntN(3) == 0
	switch {
	case shape&isList != 0:
		return randomOperand(random, shape&^isList).List(1 + random.IntN(4))
	case shape <= shapeX && sometimes:
		return register(general(), shape).With(modifier(), random.IntN(64)>>random.IntN(6))
	case shape <= shapeX:
		return register(general(), shape)
	case shape < laneB:
		return register(vector, shape)
	case shape <= lane4B:
		return register(vector, shape).with(random.Uint64N(16), auxShift)
	case shape == shapeImm:
		return randomImmediate(random)
	case shape == shapeTarget && sometimes:
		return Target(0, [...]Ref{Direct, Direct, GOT, GOTTPRel, TLSDesc, TLSGD}[random.IntN(6)], 0)
	case shape == shapeTarget:
		return Relative(randomNumber(random))
	case shape == shapeMem:
		base, offset := general(), randomNumber(random)
		return [...]Operand{
			Mem(base, 0), Mem(base, offset), Pre(base, offset), Post(base, offset),
			Post(base, random.Int64N(65)), PostBy(base, general()),
			Indexed(base, general(), modifier(), random.IntN(5)), Mem(base, 0).Plus(0, randomRef(random)),
		}[random.IntN(8)]
	case shape == shapeSystem && sometimes:
		return Operand{1<<15 | random.Int64N(1<<15), uint64(shape)}
	}
	if shape == shapeControl {
		return Operand{random.Int64N(16), uint64(shape)}
	}
	all := slices.Concat(names[:], systemNames().list)
	for {
		n := all[random.IntN(len(all))]
		if n.shape == shape && !OfRealTimeProfile.MatchString(n.text) {
			return Operand{n.number, uint64(shape)}
		}
	}
}

func randomRef(random *rand.Rand) Ref { return Lo12 + Ref(random.IntN(len(references)-int(Lo12))) }

func randomNumber(random *rand.Rand) int64 {
	n := random.Int64N(1<<random.IntN(14)) << random.IntN(5)
	if random.IntN(3) == 0 {
		return -n
	}
	return n
}

func randomImmediate(random *rand.Rand) Operand {
	switch random.IntN(10) {
	case 0:
		return Imm(randomNumber(random)).With([...]Modifier{ShiftLSL, ShiftMSL}[random.IntN(2)], 4*random.IntN(14))
	case 1:
		return Float(float64(random.IntN(66)-33) / float64(int(1)<<random.IntN(9)))
	case 2:
		return Imm(randomNumber(random)<<(4*random.IntN(13)) ^ -random.Int64N(2))
	case 3: // a repeated run of ones
		element := 2 << random.IntN(6)
		pattern := uint64(1)<<random.IntN(element) - 1
		for ; element < 64; element *= 2 {
			pattern |= pattern << element
		}
		return Imm(int64(bits.RotateLeft64(pattern, random.IntN(64)) >> (32 * random.IntN(2))))
	case 4:
		return Imm(int64(random.Uint64() & 0x0101010101010101 * 0xFF))
	case 5:
		return Imm(0).Plus(0, randomRef(random))
	case 6:
		return Imm(random.Int64N(66))
	}
	return Imm(randomNumber(random))
}
