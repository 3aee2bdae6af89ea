// Package amd64 selects and encodes x86-64 instructions for the System V ABI, and for Windows.
//
// Most machine instructions are a single row of the x86 table, with flags that
// say where its operands come from (see plain). Floats use SSE2, and long
// doubles pass through the x87 stack from one frame slot to another. All code
// is position-independent, and none uses the red zone.
package amd64

import (
	"gob/compiler/codegen"
	"gob/compiler/codegen/isel"
	"gob/compiler/target"
	"gob/linker/object"
)

// NewTarget makes the x86-64 half of one generator.
func NewTarget() codegen.Target {
	selection := new(isel.Selection)
	return codegen.Target{
		Arch: target.AMD64, Machine: newMachine(),
		Selection: selection, Selector: &selector{Selection: selection}, Encoder: new(encoder),
		DebugThreadOffset: object.AMD64DTPOff64,
		Helpers:           []string{"__tls_get_addr"},
		FeatureProperty:   0xC0000002, // GNU_PROPERTY_X86_FEATURE_1_AND
	}
}
