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

func TestSystemNamesAgainstGNU(t *testing.T) {
	var application, realTime string
	for _, line := range a64.SystemSamples() {
		if a64.OfRealTimeProfile.MatchString(line) {
			realTime += line + "\n"
		} else {
			application += line + "\n"
		}
	}
	gnutest.CheckText(t, target.ARM64, application+".arch armv8-r\n"+realTime)
}
