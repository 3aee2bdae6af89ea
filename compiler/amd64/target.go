// Package amd64 selects and encodes x86-64 instructions for the System V ABI.
package amd64

import "gob/compiler/codegen"

// NewTarget makes the x86-64 half of one generator.
func NewTarget() codegen.Target { return nil }
