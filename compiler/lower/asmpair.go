package lower

import (
	"cmp"
	"fmt"
	"regexp"
	"strconv"
	"strings"

	"gob/compiler/ir"
)

// An operand of 16 bytes in integer registers is two: its low half, and its high half after all the others.

// highHalf is the second of those.
type highHalf struct {
	of    int // the operand
	value ir.Value
}

// addHighHalves appends the halves to the statement and to the pending operands. It gives their numbers, by operand.
func (l *asmLowerer) addHighHalves(asm *ir.InlineAsm, halves []highHalf) map[int]int {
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
		default:
			high.Constraint = cmp.Or(l.options.Asm.HighConstraints[low.Constraint], low.Constraint)
		}
		numbers[half.of] = len(asm.Operands)
		l.pending = append(l.pending, ir.Arg{Value: half.value, At: asmSlot(len(asm.Operands))})
		asm.Operands = append(asm.Operands, high)
	}
	return numbers
}

// nextRegister names the one that follows in gcc's numbering.
func (l *asmLowerer) nextRegister(name string) string {
	name = strings.TrimPrefix(name, "%")
	next := l.options.Asm.NextRegister(name)
	if next == "" {
		l.fail(fmt.Sprintf("a variable of 16 bytes cannot start in the register %q", name))
	}
	return next
}

// nameHalves rewrites the modifiers that name the high or the low half of an operand.
func (l *asmLowerer) nameHalves(template string, numbers map[int]int) string {
	dialect := l.options.Asm
	if numbers == nil || dialect.HalfModifier == "" {
		return template
	}
	escapes := regexp.MustCompile(`%%|%[` + dialect.HighModifiers + dialect.LowModifiers + `]\d+`)
	return escapes.ReplaceAllStringFunc(template, func(escape string) string {
		operand, err := strconv.Atoi(escape[2:])
		high, isPair := numbers[operand]
		switch {
		case err != nil || !isPair:
			return escape
		case strings.Contains(dialect.LowModifiers, escape[1:2]):
			high = operand
		}
		return "%" + dialect.HalfModifier + strconv.Itoa(high)
	})
}
