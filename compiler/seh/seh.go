// Package seh encodes the tables by which Windows unwinds a stack (Microsoft, "x64 exception handling").
//
// A function has a row in .pdata, which leads to its record in .xdata. The record describes only the prologue. The
// unwinder knows an epilogue by its instructions, so that must be an add or a lea to the stack pointer, pops, and a
// return or a jump.
package seh

import (
	"encoding/binary"
	"errors"
	"math"
	"slices"

	"gob/linker/object"
)

// Op is what one instruction of a prologue does.
type Op uint8

// Operations. Registers are numbered as in instructions. Saves count from the stack pointer as the prologue leaves
// it, or as it was when the frame pointer was set.
const (
	Push         Op = iota // of Register
	Allocate               // Value bytes
	SetFrame               // Register to the stack pointer plus Value
	Save                   // Register at offset Value
	SaveVector             // likewise
	MachineFrame           // the processor pushed an interrupt's frame, and an error code if Value is 1
	EndPrologue
)

// Step is one operation, which is done Offset bytes into the function.
type Step struct {
	Op       Op
	Register uint8
	Offset   uint32
	Value    uint32
}

// Phases says when a function's handler is called.
type Phases uint8

// The phases.
const (
	Searching Phases = 1 << iota
	Unwinding
)

// ErrLongPrologue is the only way in which steps can fail to fit a record.
var ErrLongPrologue = errors.New("a prologue may have at most 255 bytes, and as many unwind codes")

// AppendRecord adds the record for a prologue. The address of a handler and its data may follow; see SetHandler.
func AppendRecord(out []byte, steps []Step) ([]byte, error) {
	const version = 1
	start := len(out)
	out = append(out, version, 0, 0, 0)
	for _, step := range slices.Backward(steps) {
		if step.Offset > math.MaxUint8 {
			return out, ErrLongPrologue
		}
		out[start+1] = max(out[start+1], byte(step.Offset))
		if step.Op == SetFrame {
			out[start+3] = step.Register | byte(step.Value)
		}
		out = appendCode(out, step)
	}
	count := (len(out) - start - 4) / 2
	if count > math.MaxUint8 {
		return out, ErrLongPrologue
	}
	out[start+2] = byte(count)
	return append(out, make([]byte, 2*(count%2))...), nil
}

func appendCode(out []byte, step Step) []byte {
	const push, large, small, setFrame, save, saveVector, machineFrame = 0, 1, 2, 3, 4, 8, 10
	code := func(op, info byte) []byte { return append(out, byte(step.Offset), op|info<<4) }
	// An operand takes one slot, scaled, if it fits. Otherwise it takes two, after the next code.
	scaled := func(op, info byte, scale uint32) []byte {
		switch {
		case step.Value/scale <= math.MaxUint16:
			return binary.LittleEndian.AppendUint16(code(op, info), uint16(step.Value/scale))
		case op == large:
			return binary.LittleEndian.AppendUint32(code(op, 1), step.Value)
		}
		return binary.LittleEndian.AppendUint32(code(op+1, info), step.Value)
	}
	switch {
	case step.Op == Push:
		return code(push, step.Register)
	case step.Op == Allocate && step.Value > 128:
		return scaled(large, 0, 8)
	case step.Op == Allocate && step.Value > 0:
		return code(small, byte(step.Value/8-1))
	case step.Op == SetFrame:
		return code(setFrame, 0)
	case step.Op == Save:
		return scaled(save, step.Register, 8)
	case step.Op == SaveVector:
		return scaled(saveVector, step.Register, 16)
	case step.Op == MachineFrame:
		return code(machineFrame, byte(step.Value))
	}
	return out
}

// SetHandler marks a record as being followed by a handler.
func SetHandler(record []byte, phases Phases) { record[0] |= byte(phases) << 3 }

// Address is a place in an object.
type Address struct {
	Symbol object.SymbolID
	Offset int64
}

// AppendAddress adds a word that holds an address, from the start of the image, to a section.
func AppendAddress(s *object.Section, a Address) {
	s.Relocs = append(s.Relocs, object.Reloc{
		Offset: uint64(len(s.Data)), Kind: object.ImageRel32, Symbol: a.Symbol, Addend: a.Offset,
	})
	s.Data = append(s.Data, 0, 0, 0, 0)
}

// AppendRow adds a function to a .pdata section.
func AppendRow(table *object.Section, start Address, length uint64, record Address) {
	table.Align = 4
	AppendAddress(table, start)
	AppendAddress(table, Address{start.Symbol, start.Offset + int64(length)})
	AppendAddress(table, record)
}
