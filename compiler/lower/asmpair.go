package lower

import (
	"fmt"
	"regexp"
	"strconv"
	"strings"

	"gob/compiler/ir"
	"gob/compiler/target"
)

// An operand of 16 bytes in integer registers is two: its low half, and its high half after all the others.

// highHalf is the second of those.
type highHalf struct {
	of    int // the operand
	value ir.Value
}

// addHighHalves appends the halves to the statement and to the pending operands. It gives their numbers, by operand.
func (l *Lowerer) addHighHalves(asm *ir.InlineAsm, halves []highHalf) map[int]int {
	if len(halves) == 0 {
		return nil
	}
	numbers := map[int]int{}
	for _, half := range halves {
		low := &asm.Operands[half.of]
		low.Size = 8
		high := *low
		switch {
		case low.Role == ir.AsmTied:
			high.Tie = uint8(numbers[int(low.Tie)])
		case low.Register != "":
			high.Register = l.nextRegister(low.Register)
		case low.Constraint == "A":
			high.Constraint = "d"
		}
		numbers[half.of] = len(asm.Operands)
		l.pending = append(l.pending, ir.Arg{Value: half.value, At: asmSlot(len(asm.Operands))})
		asm.Operands = append(asm.Operands, high)
	}
	return numbers
}

// nextRegister names the one that follows in gcc's numbering.
func (l *Lowerer) nextRegister(name string) string {
	name = strings.TrimPrefix(name, "%")
	number, err := strconv.Atoi(strings.TrimLeft(name, "rxw"))
	next := map[string]string{"rax": "rdx", "rdx": "rcx", "rcx": "rbx", "rbx": "rsi", "rsi": "rdi"}[name]
	if err == nil {
		next = "r" + strconv.Itoa(number+1)
	} else if next == "" {
		l.fail(fmt.Sprintf("a variable of 16 bytes cannot start in the register %q", name))
	}
	return next
}

// nameHalves rewrites arm64's %H and %R, which name a high half, and %Q, which names a low one.
func (l *Lowerer) nameHalves(template string, numbers map[int]int) string {
	if numbers == nil || l.arch != target.ARM64 {
		return template
	}
	return regexp.MustCompile(`%%|%[HRQ]\d+`).ReplaceAllStringFunc(template, func(escape string) string {
		operand, err := strconv.Atoi(escape[2:])
		high, isPair := numbers[operand]
		switch {
		case err != nil || !isPair:
			return escape
		case escape[1] == 'Q':
			high = operand
		}
		return "%x" + strconv.Itoa(high)
	})
}
