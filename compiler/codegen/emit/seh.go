package emit

import (
	"fmt"

	"gob/compiler/ir"
	"gob/compiler/seh"
	"gob/linker/object"
)

type placedStep struct {
	point
	step seh.Step
}

// Step records, for Windows, what the instruction just written has done to the frame. name spells the register.
func (b *Buffer) Step(op seh.Op, register uint8, name string, value int64) {
	b.steps = append(b.steps, placedStep{b.here(), seh.Step{Op: op, Register: register, Value: uint32(value)}})
	if !b.Options.Text {
		return
	}
	b.Print("\t.seh_" + [...]string{
		seh.Push:        "pushreg " + name,
		seh.Allocate:    fmt.Sprint("stackalloc ", value),
		seh.SetFrame:    fmt.Sprint("setframe ", name, ", ", value),
		seh.SaveVector:  fmt.Sprint("savexmm ", name, ", ", value),
		seh.EndPrologue: "endprologue",
	}[op] + "\n")
}

// encodeSteps gives the function's unwind record.
func (b *Buffer) encodeSteps(record []byte) []byte {
	var room [24]seh.Step
	steps := room[:0]
	for _, placed := range b.steps {
		placed.step.Offset = b.final(placed.point)
		steps = append(steps, placed.step)
	}
	record, err := seh.AppendRecord(record, steps)
	if err != nil {
		panic(err)
	}
	return record
}

// EndCall notes that a call has just been written, for PadCall.
func (b *Buffer) EndCall() { b.callEnd = len(*b.Code) }

// PadCall keeps a return address off what comes next. Windows skips a function's handler if that address is at an
// epilogue, and takes the next function's if it is at the end.
func (b *Buffer) PadCall() {
	if b.callEnd == len(*b.Code) {
		*b.Code = b.encoder.AppendPadding(*b.Code, int(b.F.Machine.InstructionAlign))
		b.Print("\tnop\n")
	}
}

// PointerTo gives the symbol of a word that holds another's address, for a format that has no global offset table.
func (b *Buffer) PointerTo(ref ir.RefID) object.SymbolID {
	pointees := b.result.Pointees
	if len(pointees) == 0 || pointees[len(pointees)-1] != ref {
		b.result.Pointees = append(pointees, ref)
	}
	return FirstPointer + object.SymbolID(ref)
}
