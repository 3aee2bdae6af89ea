// Package lang holds what riscv64 adds to C and C++: builtins, attributes and macros.
package lang

import (
	"strconv"
	"strings"

	"gob/compiler/ctype"
	"gob/compiler/sema/extension"
)

// Extensions is all of that. The macros are those of the "RISC-V C API Specification".
var Extensions = extension.Set{
	Macros: `__riscv __riscv_xlen=64 __riscv_flen=64 __riscv_float_abi_double __riscv_arch_test
		__riscv_cmodel_medany __riscv_cmodel_pic __riscv_misaligned_slow
		__riscv_i=2001000 __riscv_m=2000000 __riscv_a=2001000 __riscv_f=2002000 __riscv_d=2002000 __riscv_c=2000000
		__riscv_zicsr=2000000 __riscv_zifencei=2000000
		__riscv_mul __riscv_div __riscv_muldiv __riscv_atomic __riscv_fdiv __riscv_fsqrt __riscv_compressed`,
	FeatureMacros: func(string) []string { return nil },
	MeetsTarget:   meetsTarget,
	Instruction:   instruction,

	// The buffer holds s0, the place to resume, sp and the frame's base pointer s1.
	Jump: extension.JumpCode{
		Register: "a0",
		Set:      "lla a1, 1f; sd s0, 0(%0); sd a1, 8(%0); sd sp, 16(%0); sd s1, 24(%0); li %0, 0\n1:",
		Jump:     "ld s0, 0(%0); ld a1, 8(%0); ld s1, 24(%0); ld sp, 16(%0); li %0, 1; jr a1",
	},
	StackPointerColumn: 2,
	ExceptionColumns:   [2]int64{10, 11},

	NumberedRegister:  numberedRegister,
	MemoryConstraints: "moV<>A",
}

// meetsTarget allows tuning, and adding extensions to those of the command line.
func meetsTarget(option string, _ []string) bool {
	return strings.HasPrefix(option, "tune=") || strings.HasPrefix(option, "arch=+") || strings.HasPrefix(option, "+")
}

func instruction(name string) (extension.Instruction, bool) {
	var in extension.Instruction
	switch name {
	case "riscv_frflags":
		in.Template = "frflags %0"
		in.Result = extension.Operand{Type: ctype.UnsignedInt, Constraint: "=r"}
	case "riscv_fsflags":
		in.Template = "fsflags %0"
		in.Params = []extension.Operand{{Type: ctype.UnsignedInt, Constraint: "r"}}
	case "riscv_pause":
		in.Template = ".insn 0x0100000F" // pause, which older assemblers take only with Zihintpause
	}
	return in, in.Template != ""
}

func numberedRegister(n int) string {
	switch {
	case n < 32:
		return "x" + strconv.Itoa(n)
	case n < 64:
		return "f" + strconv.Itoa(n-32)
	}
	return ""
}
