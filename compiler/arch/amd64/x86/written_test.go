package x86

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"gob/linker/object"
)

// WrittenSamples returns lines of AT&T text that between them use every form at every size, with
// the masks, broadcasts and rounding modes that it takes.
func WrittenSamples(t *testing.T) (lines []string) {
	const perForm = 4
	random := rand.New(rand.NewPCG(3, 4))
	for op := Op(1); int(op) < len(mnemonics); op++ {
		for i := range op.forms() {
			index := int(mnemonics[op].first) + i
			f := &forms[index]
			for size := Size(1); size <= 8; size *= 2 {
				if f.flags&sized != 0 && f.sizes&uint8(size) == 0 || f.flags&sized == 0 && size != 8 {
					continue
				}
				found := 0
				for try := 0; try < 400 && found < perForm; try++ {
					w := randomWritten(random, op, f, size, try >= 200)
					chosen := w
					first, _ := chosen.find(0)
					if first == index && w.isValid(f) {
						lines = append(lines, w.text(f))
						found++
					}
				}
				if found == 0 && !onlyIntel(f) {
					t.Errorf("form %d of %v is never chosen at size %d", i, op, size)
				}
			}
		}
	}
	return lines
}

// onlyIntel reports whether it takes Intel syntax to state the size of the form's memory operand.
func onlyIntel(f *form) bool {
	s := &signatures[f.signature]
	return f.traits&(stated|assumed) == stated && s.classes(int(s.rm)) == isMem && f.memory < 16
}

func randomWritten(random *rand.Rand, op Op, f *form, size Size, insistent bool) Written {
	s := &signatures[f.signature]
	w := Written{Inst: Inst{Op: op}}
	if f.flags&sized != 0 {
		w.Size = size
	}
	for i, slot := range s.slots {
		w.Args[i] = randomOperand(random, &w.Inst, s.classes(i), slot)
		w.Args[i] = w.asWritten(random, w.Args[i], f, slot)
	}
	inMemory := s.rm != absent && w.Args[s.rm].IsMem()
	if f.traits&stated != 0 && inMemory && f.memory >= 16 {
		w.VectorSuffix = f.memory
	}
	if insistent || random.IntN(8) == 0 {
		w.Preferences = randomPreferences(random, f, inMemory)
	}
	if f.traits&evex != 0 {
		w.decorate(random, f, inMemory)
	}
	return w
}

// asWritten gives a register its width, and sometimes changes it to what only EVEX can encode.
func (w *Written) asWritten(random *rand.Rand, o Operand, f *form, s slot) Operand {
	upper := Reg(0)
	if f.traits&evex != 0 && random.IntN(2) == 0 {
		upper = XMM16 - XMM0
	}
	switch {
	case o.IsMem() && o.ref() == GOTPCREL && f.traits&addr32 == 0:
	case o.IsMem() && f.traits&addr32 != 0:
		o = Mem(RBX, 8)
		o.bits |= addr32Bit
	case o.IsMem() && (w.Op == PREFETCHIT0 || w.Op == PREFETCHIT1):
		return Mem(RIP, 64)
	case o.IsMem():
		if o.index().isVector() {
			o.bits += uint64(upper) << indexShift
		}
		if f.traits&evex != 0 && o.reg() < RIP && random.IntN(2) == 0 { // on each side of each limit of disp8*N
			o.value = [...]int64{-129, -128, 1, 127, 128}[random.IntN(5)] << random.IntN(7)
		}
	case o.Reg().isVector():
		return R(o.reg() + upper)
	case o.Reg() < XMM0 && s.width == wLong:
		return o.withWidth(w32)
	case o.Reg() < XMM0:
		return o.withWidth(s.width.under(w.Size))
	}
	return o
}

func randomPreferences(random *rand.Rand, f *form, inMemory bool) (p Preferences) {
	switch {
	case f.traits&evex != 0:
		p.Encoding = WithEVEX
	case f.flags&vex != 0:
		p.Encoding = WithVEX + Encoding(random.IntN(2))
	}
	s := &signatures[f.signature]
	switch {
	case inMemory:
		p.Displacement = [...]uint8{0, 1, 4}[random.IntN(3)]
	case s.reg == 0 && s.rm != absent && s.vex == absent:
		p.Direction = Load
	case s.rm == 0 && s.reg != absent:
		p.Direction = Store
	}
	return p
}

func (w *Written) decorate(random *rand.Rand, f *form, inMemory bool) {
	if f.traits&unmasked == 0 && random.IntN(3) != 0 {
		w.Mask, w.Zeroing = K0+1+Reg(random.IntN(7)), random.IntN(2) == 0
	}
	switch {
	case random.IntN(3) == 0:
	case inMemory && f.traits&broadcasts != 0:
		w.Broadcast = f.memory / f.element
	case !inMemory && f.traits&sae != 0:
		w.Rounding = SuppressOnly
	case !inMemory && f.traits&rounds != 0:
		w.Rounding = ToNearest + Rounding(random.IntN(4))
	}
}

func (w *Written) text(f *form) string {
	var words []string
	for _, word := range []string{
		[...]string{WithVEX: "vex", WithVEX3: "vex3", WithEVEX: "evex"}[w.Encoding],
		[...]string{Load: "load", Store: "store"}[w.Direction],
		[...]string{1: "disp8", 4: "disp32"}[w.Displacement],
	} {
		if word != "" {
			words = append(words, "{"+word+"}")
		}
	}
	name := w.Op.String() + map[uint8]string{16: "x", 32: "y", 64: "z"}[w.VectorSuffix]
	if f.flags&(sized|unsuffixed) == sized {
		name += " bw l   q"[w.Size : w.Size+1]
	}
	operands := w.operandTexts(f)
	if f.traits&unreversed == 0 {
		slices.Reverse(operands)
	}
	return strings.Join(append(words, name, strings.Join(operands, ", ")), " ")
}

func (w *Written) operandTexts(f *form) (operands []string) {
	for i, o := range w.Args {
		if o.class() == classNone {
			break
		}
		text := string(o.appendText(nil, o.width(), func(object.SymbolID) string { return "symbol" }))
		if o.bits&addr32Bit != 0 {
			text = strings.ReplaceAll(text, "%r", "%e")
		}
		if (w.Op == CALL || w.Op == JMP || w.Op.IsFar()) && o.class() != classTarget {
			text = "*" + text
		}
		if o.IsMem() && w.Broadcast != 0 {
			text += fmt.Sprintf("{1to%d}", w.Broadcast)
		}
		if i == 0 && w.Mask != 0 {
			text += "{" + w.Mask.String() + "}"
		}
		if i == 0 && w.Zeroing {
			text += "{z}"
		}
		operands = append(operands, text)
	}
	if w.Rounding != 0 { // after the last vector or mask register
		at := len(operands)
		for w.Args[at-1].IsImm() || w.Args[at-1].Reg() < XMM0 {
			at--
		}
		mode := [...]string{"", "rn-", "rd-", "ru-", "rz-", ""}[w.Rounding]
		operands = slices.Insert(operands, at, "{"+mode+"sae}")
	}
	return operands
}
