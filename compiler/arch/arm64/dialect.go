package arm64

import (
	"strconv"
	"strings"

	"gob/compiler/ir"
)

// AsmDialect describes A64's inline assembly, as gcc's manual does under "Machine Constraints".
func AsmDialect() *ir.AsmDialect {
	return &ir.AsmDialect{
		Integer: "r", Vector: "wxy", Memory: "moV<>Q", Ranged: "IJKLMNSYZ",
		MemoryPrefixes: []string{"Um", "Ut"},
		StackPointers:  []string{"sp"},
		SetExit:        "mov %%w%[2]d, %[1]d",
		Jump:           "b",
		NextRegister:   nextRegister,
		HighModifiers:  "HR", LowModifiers: "Q", HalfModifier: "x",
		// A pair of loads is atomic only if the store after it succeeds.
		PairSwap: ir.PairSwap{
			Template: "1: ldaxp %0, %1, [%2]; cmp %0, %3; ccmp %1, %4, 0, eq; " +
				"csel x14, %5, %0, eq; csel x15, %6, %1, eq; stlxp w16, x14, x15, [%2]; cbnz w16, 1b; dmb ish",
			Constraints:  [...]string{"r", "r", "r", "r", "r", "r", "r"},
			Clobbers:     []string{"x14", "x15"},
			EarlyClobber: true,
		},
	}
}

func nextRegister(name string) string {
	number, err := strconv.Atoi(strings.TrimLeft(name, "rxw"))
	if err != nil {
		return ""
	}
	return "r" + strconv.Itoa(number+1)
}
