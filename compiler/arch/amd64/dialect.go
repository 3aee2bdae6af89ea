package amd64

import (
	"strconv"
	"strings"

	"gob/compiler/ir"
)

// AsmDialect describes x86-64's inline assembly, as gcc's manual does under "Machine Constraints".
func AsmDialect() *ir.AsmDialect {
	return &ir.AsmDialect{
		Integer: "rqQRUlaAbcdSD", Vector: "xvy", X87: "ftu", Memory: "moV<>", Ranged: "IJKLMNOeZ",
		InRange:         inRange,
		VectorNames:     []string{"Yz"},
		StackPointers:   []string{"rsp", "esp", "sp"},
		SetExit:         "movl $%d, %%%d",
		Jump:            "jmp",
		NextRegister:    nextRegister,
		HighConstraints: map[string]string{"A": "d"},
		PairSwap: ir.PairSwap{
			Template:    "lock cmpxchg16b (%2)",
			Constraints: [...]string{"a", "d", "r", "a", "d", "b", "c"},
		},
	}
}

func inRange(letter rune, n int64) bool {
	switch letter {
	case 'K':
		return n == int64(int8(n))
	case 'L':
		return n == 0xFF || n == 0xFFFF
	case 'e':
		return n == int64(int32(n))
	}
	limits := map[rune]uint64{'I': 32, 'J': 64, 'M': 4, 'N': 256, 'O': 128, 'Z': 1 << 31}
	return uint64(n) < limits[letter]
}

func nextRegister(name string) string {
	number, err := strconv.Atoi(strings.TrimPrefix(name, "r"))
	if err == nil {
		return "r" + strconv.Itoa(number+1)
	}
	return map[string]string{"rax": "rdx", "rdx": "rcx", "rcx": "rbx", "rbx": "rsi", "rsi": "rdi"}[name]
}
