// Package arm64 selects and encodes A64 instructions for AAPCS64.
//
// Most machine instructions are a single row of the a64 table (see plain). x16,
// x17 and v31 are never allocated: the encoder uses them for offsets and
// constants that do not fit an instruction. Only Armv8.0 instructions are used,
// and all but the large model's code is position-independent.
package arm64

import (
	"gob/compiler/codegen"
	"gob/compiler/codegen/isel"
	"gob/compiler/target"
)

// NewTarget makes the arm64 half of one generator.
func NewTarget() codegen.Target {
	selection := new(isel.Selection)
	return codegen.Target{
		Arch: target.ARM64, Machine: newMachine(),
		Selection: selection, Selector: &selector{selection}, Encoder: new(encoder),
		FeatureProperty: 0xC0000000, // GNU_PROPERTY_AARCH64_FEATURE_1_AND
	}
}
