package a64

import (
	_ "embed"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"sync"
)

//go:embed system.txt
var systemTable string

const systemSpelling = "s%d_%d_c%d_c%d_%d"

// systemIndex is system.txt, read when something first needs it.
type systemIndex struct {
	list   []name
	byText map[string][]name
}

var systemNames = sync.OnceValue(func() systemIndex {
	kinds := map[string]Shape{
		"": shapeSystem, "dc:": shapeDataCache, "ic:": shapeCodeCache, "ic!": shapeWholeCodeCache,
		"at:": shapeTranslation, "tlbi:": shapeInvalidation, "tlbi!": shapeWholeInvalidation,
	}
	index := systemIndex{byText: map[string][]name{}}
	var number int64
	for line := range strings.Lines(systemTable) {
		fields := strings.Fields(line)
		if len(fields) == 0 || fields[0] == "#" {
			continue
		}
		if fields[0] != "+" {
			number = firstOfRow(fields[0])
		}
		for _, field := range fields[1:] {
			for word := range strings.SplitSeq(field, "/") {
				start := strings.IndexAny(word, ":!") + 1
				if word != "-" {
					n := name{word[start:], kinds[word[:start]], number}
					index.list = append(index.list, n)
					index.byText[n.text] = append(index.byText[n.text], n)
				}
			}
			number++
		}
	}
	return index
})

// firstOfRow gives the number of op0_op1_CRn_CRm with an op2 of zero.
func firstOfRow(row string) (number int64) {
	shifts := [...]int{14, 11, 7, 3}
	for i, part := range strings.Split(row, "_") {
		n, _ := strconv.ParseInt(part, 10, 64)
		number |= n << shifts[i]
	}
	return number
}

// systemName returns the operand that a word is, if it has one of a set of shapes.
func systemName(text string, accepted uint64) (Operand, bool) {
	if accepted&(1<<shapeControl) != 0 {
		digits, isControl := strings.CutPrefix(text, "c")
		number, err := strconv.ParseUint(digits, 10, 4)
		return Operand{int64(number), uint64(shapeControl)}, isControl && err == nil
	}
	if accepted&(1<<shapeSystem) == 0 && accepted>>shapeDataCache == 0 {
		return Operand{}, false
	}
	for _, n := range systemNames().byText[text] {
		if accepted&(1<<n.shape) != 0 {
			return Operand{n.number, uint64(n.shape)}, true
		}
	}
	var op0, op1, n, m, op2 uint8
	_, err := fmt.Sscanf(text, systemSpelling, &op0, &op1, &n, &m, &op2)
	number := int64(op0)<<14 | int64(op1)<<11 | int64(n)<<7 | int64(m)<<3 | int64(op2)
	valid := err == nil && op0 < 4 && op1|op2 < 8 && n|m < 16
	return Operand{number, uint64(shapeSystem)}, valid && accepted&(1<<shapeSystem) != 0
}

func (o Operand) appendSystemName(text []byte) []byte {
	if o.shape() == shapeControl {
		return strconv.AppendInt(append(text, 'c'), o.value, 10)
	}
	list := systemNames().list
	i := slices.IndexFunc(list, func(n name) bool { return n.shape == o.shape() && n.number == o.value })
	if i >= 0 {
		return append(text, list[i].text...)
	}
	v := o.value
	return fmt.Appendf(text, systemSpelling, v>>14, v>>11&7, v>>7&15, v>>3&15, v&7)
}

// stateBit gives the op1 and op2 by which MSR sets, from an immediate, the bit of PSTATE that a register shows.
func stateBit(register int64) (bits uint32, ok bool) {
	const (
		privileged = 3<<14 | 4<<7 | 2<<3
		user       = privileged | 3<<11
	)
	switch register {
	case privileged: // spsel
		return 5 << 5, true
	case privileged | 3: // pan
		return 4 << 5, true
	case privileged | 4: // uao
		return 3 << 5, true
	case user | 5: // dit
		return 3<<16 | 2<<5, true
	case user | 6: // ssbs
		return 3<<16 | 1<<5, true
	case user | 7: // tco
		return 3<<16 | 4<<5, true
	}
	return 0, false
}
