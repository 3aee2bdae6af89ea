// Package riscv64 selects and encodes RV64GC instructions for the LP64D calling convention.
//
// An I32 is always kept sign-extended to 64 bits, whatever its sign in the source. The convention passes it so, the
// W instructions leave it so, and it is the form in which a comparison of whole registers orders it rightly, signed
// or unsigned. Extending one by its sign is therefore free, and a Truncate is not, unless its users read only the
// low half.
//
// t0, t1 and ft11 are never allocated: the encoder uses them for offsets, constants and jumps that do not fit an
// instruction. All code is position-independent. None of it lets the linker shorten it, so every distance within a
// function is final.
package riscv64

import (
	"gob/compiler/codegen"
	"gob/compiler/codegen/emit"
	"gob/compiler/codegen/isel"
	"gob/compiler/target"
)

const tlsGetAddr = emit.FirstHelper

// NewTarget makes the riscv64 half of one generator.
func NewTarget() codegen.Target {
	selection := new(isel.Selection)
	return codegen.Target{
		Arch: target.RISCV64, Machine: newMachine(),
		Selection: selection, Selector: &selector{selection}, Encoder: new(encoder),
		Helpers: []string{"__tls_get_addr"},
		// Tables count on distances between labels, and la is written only for loads from the GOT.
		TextPreamble: "\t.option norelax\n\t.option pic\n",
	}
}
