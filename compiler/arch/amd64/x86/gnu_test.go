package x86_test

import (
	"testing"

	"gob/compiler/arch/amd64/x86"
	"gob/compiler/assembler/gnutest"
	"gob/compiler/target"
	"gob/linker/object"
)

func TestEveryFormAgainstGNU(t *testing.T) {
	var instructions []gnutest.Instruction
	for _, in := range x86.Samples(t) {
		e := x86.Encoder{Listing: &x86.Listing{Name: func(object.SymbolID) string { return "symbol" }}}
		e.Emit(&in)
		instructions = append(instructions, gnutest.Instruction{
			Text: string(e.Listing.Text), Code: e.Code, Relocs: e.Relocs,
		})
	}
	gnutest.CheckInstructions(t, target.AMD64, instructions)
}
