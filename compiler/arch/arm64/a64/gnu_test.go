package a64_test

import (
	"testing"

	"gob/compiler/arch/arm64/a64"
	"gob/compiler/assembler/gnutest"
	"gob/compiler/target"
	"gob/linker/object"
)

func TestEveryFormAgainstGNU(t *testing.T) {
	var instructions []gnutest.Instruction
	for _, in := range a64.Samples(t) {
		e := a64.Encoder{Listing: &a64.Listing{Name: func(object.SymbolID) string { return "symbol" }}}
		e.Emit(&in)
		instructions = append(instructions, gnutest.Instruction{
			Text: string(e.Listing.Text), Code: e.Code, Relocs: e.Relocs,
		})
	}
	gnutest.CheckInstructions(t, target.ARM64, instructions)
}
