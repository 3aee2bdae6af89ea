package dwarf

import (
	"encoding/binary"
)

// Call frame instructions.
const (
	cfaAdvance1       = 0x02
	cfaAdvance2       = 0x03
	cfaAdvance4       = 0x04
	cfaRestoreExt     = 0x06
	cfaUndefined      = 0x07
	cfaSameValue      = 0x08
	cfaRegister       = 0x09
	cfaRememberState  = 0x0A
	cfaRestoreState   = 0x0B
	cfaDefine         = 0x0C
	cfaDefineRegister = 0x0D
	cfaDefineOffset   = 0x0E
	cfaOffsetSigned   = 0x11
	cfaDefineSigned   = 0x12
	cfaDefineOffsetSF = 0x13
	cfaValueSigned    = 0x15
	cfaNegateRAState  = 0x2D
	cfaAdvance        = 0x40 // these three hold their first operand in six bits
	cfaOffset         = 0x80
	cfaRestore        = 0xC0
)

// SlotSize divides the offset of every saved register, and a negative CFA offset.
const SlotSize = 8

// Frame encodes how to unwind one function. The zero value is ready, and
// describes the state just after a call. Registers have their DWARF numbers.
// The canonical frame address (CFA) is the stack pointer before that call.
type Frame struct {
	Program []byte
	offset  uint32
}

// Reset starts another function, reusing Program's memory.
func (f *Frame) Reset() { *f = Frame{Program: f.Program[:0]} }

// At makes the rules that follow hold from a code offset on, which is the end
// of the instruction that brought them about. Offsets must not decrease.
func (f *Frame) At(offset uint32) {
	delta := offset - f.offset
	switch {
	case delta == 0:
	case delta < 0x40:
		f.Program = append(f.Program, cfaAdvance|byte(delta))
	case delta <= 0xFF:
		f.Program = append(f.Program, cfaAdvance1, byte(delta))
	case delta <= 0xFFFF:
		f.Program = binary.LittleEndian.AppendUint16(append(f.Program, cfaAdvance2), uint16(delta))
	default:
		f.Program = binary.LittleEndian.AppendUint32(append(f.Program, cfaAdvance4), delta)
	}
	f.offset = offset
}

func (f *Frame) op(code byte, operand int) {
	f.Program = AppendULEB(append(f.Program, code), uint64(operand))
}

func (f *Frame) slots(offset int) { f.Program = AppendSLEB(f.Program, int64(offset/-SlotSize)) }

// DefineCFA says that the CFA is register+offset.
func (f *Frame) DefineCFA(register, offset int) {
	if offset < 0 {
		f.op(cfaDefineSigned, register)
		f.slots(offset)
		return
	}
	f.op(cfaDefine, register)
	f.Program = AppendULEB(f.Program, uint64(offset))
}

// DefineCFARegister changes the CFA's register alone.
func (f *Frame) DefineCFARegister(register int) { f.op(cfaDefineRegister, register) }

// DefineCFAOffset changes the CFA's offset alone.
func (f *Frame) DefineCFAOffset(offset int) {
	if offset < 0 {
		f.Program = append(f.Program, cfaDefineOffsetSF)
		f.slots(offset)
		return
	}
	f.op(cfaDefineOffset, offset)
}

// Saved says that the caller's register is stored at CFA+offset.
func (f *Frame) Saved(register, offset int) {
	if register < 0x40 && offset <= 0 {
		f.op(cfaOffset|byte(register), offset/-SlotSize)
		return
	}
	f.op(cfaOffsetSigned, register)
	f.slots(offset)
}

// Equals says that the caller's register is CFA+offset.
func (f *Frame) Equals(register, offset int) {
	f.op(cfaValueSigned, register)
	f.slots(offset)
}

// Moved says that the caller's register is held in another.
func (f *Frame) Moved(register, holder int) {
	f.op(cfaRegister, register)
	f.Program = AppendULEB(f.Program, uint64(holder))
}

// Restored gives a register the rule that it had on entry.
func (f *Frame) Restored(register int) {
	if register < 0x40 {
		f.Program = append(f.Program, cfaRestore|byte(register))
		return
	}
	f.op(cfaRestoreExt, register)
}

// Undefined says that the caller's register is lost. Said of the return
// address, it ends the stack.
func (f *Frame) Undefined(register int) { f.op(cfaUndefined, register) }

// Unchanged says that a register still has the caller's value.
func (f *Frame) Unchanged(register int) { f.op(cfaSameValue, register) }

// RememberState pushes every rule, as before an epilogue with code after it.
func (f *Frame) RememberState() { f.Program = append(f.Program, cfaRememberState) }

// RestoreState pops what RememberState pushed.
func (f *Frame) RestoreState() { f.Program = append(f.Program, cfaRestoreState) }

// ToggleReturnAddressSigned follows an arm64 instruction that signs or
// authenticates the return address.
func (f *Frame) ToggleReturnAddressSigned() { f.Program = append(f.Program, cfaNegateRAState) }
