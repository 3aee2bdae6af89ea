// Package abi decides where C values travel in a call: the System V convention
// or Microsoft's on amd64, AAPCS64 on arm64 and LP64D on riscv64.
//
// Callers, callees and va_arg all ask an Assigner, so they cannot disagree. It
// only names places; package lower moves the bytes.
package abi

import (
	"fmt"

	"gob/compiler/ctype"
	"gob/compiler/ir"
	"gob/compiler/target"
)

// Mode is the manner in which a value is passed.
type Mode uint8

// Modes.
const (
	InRegisters Mode = iota // as its Pieces, of which an empty record has none
	OnStack                 // whole, at Pieces[0]
	ByReference             // as the address, at Pieces[0], of storage that the caller provides
)

// Piece is Size bytes from Offset of a value, and their place.
type Piece struct {
	Offset, Size uint32
	At           ir.Location
	// Padded says that the rest of an integer register holds anything, where an I32 would be taken to be extended.
	Padded bool
}

// Type is the machine type that holds a piece in a register.
func (p Piece) Type() ir.Type {
	switch {
	case p.At.Kind == ir.X87Register:
		return ir.F80
	case p.At.Kind != ir.FloatRegister && p.Size <= 4 && !p.Padded:
		return ir.I32
	case p.At.Kind != ir.FloatRegister:
		return ir.I64
	case p.Size <= 4:
		return ir.F32
	case p.Size <= 8:
		return ir.F64
	case p.Size <= 16:
		return ir.V128
	}
	return ir.V256
}

// Passing says how one argument or result travels.
type Passing struct {
	Mode   Mode
	count  uint8
	pieces [4]Piece
}

// Pieces lists the parts in ascending order of offset.
func (p *Passing) Pieces() []Piece { return p.pieces[:p.count] }

func (p *Passing) add(offset, size int64, at ir.Location) {
	p.pieces[p.count] = Piece{Offset: uint32(offset), Size: uint32(size), At: at}
	p.count++
}

// Assigner hands out the places of one call: first Result, then each Argument.
type Assigner struct {
	Types   *ctype.Table
	AVX     bool // 32-byte vectors travel in registers
	Other   bool // the function has asked for the target's OtherConvention
	Unnamed bool // the arguments from here on are those of an ellipsis

	// What the arguments so far have used.
	Ints, Floats uint32
	StackBytes   uint32
}

// Convention is the rules of one calling convention.
type Convention struct {
	// Ints and Floats count the registers that carry arguments.
	Ints, Floats uint32
	// ReturnsResultPointer says that a function whose result is ByReference also gives that
	// address back, in the first integer register. It then receives it as its first argument.
	ReturnsResultPointer bool
	// PointerList says that a va_list is a plain pointer. A variadic function lays its integer registers
	// just below its stack arguments, and no unnamed argument is in any other.
	PointerList bool
}

// ConventionOf describes the convention of a function that names none.
func ConventionOf(t *target.Target) Convention {
	switch t.Convention {
	case target.SysV:
		return Convention{Ints: sysvInts, Floats: sysvFloats, ReturnsResultPointer: true}
	case target.Microsoft:
		return Convention{Ints: microsoftRegisters, Floats: microsoftRegisters, ReturnsResultPointer: true}
	case target.AAPCS64:
		return Convention{Ints: aapcsRegisters, Floats: aapcsRegisters}
	case target.LP64D:
		return Convention{Ints: lp64dRegisters, Floats: lp64dRegisters, PointerList: true}
	}
	panic(unknownConvention(t))
}

func unknownConvention(t *target.Target) string {
	return fmt.Sprintf("abi: no calling convention for %v", t)
}

func (a *Assigner) convention() target.Convention {
	if a.Other {
		return a.Types.Target.OtherConvention
	}
	return a.Types.Target.Convention
}

// IsMicrosoft reports whether the call follows that convention.
func (a *Assigner) IsMicrosoft() bool { return a.convention() == target.Microsoft }

// Result says how a function returns t.
func (a *Assigner) Result(t ctype.Type, p *Passing) {
	*p = Passing{}
	kind := a.Types.Kind(t)
	if kind == ctype.KindVoid {
		return
	}
	if kind.IsRecord() && a.Types.Record(t).ReturnedInMemory {
		a.resultInMemory(p)
		return
	}
	switch a.convention() {
	case target.SysV:
		a.sysvResult(t, p)
		if p.Mode == ByReference {
			a.renumberSysV(p)
		}
	case target.Microsoft:
		a.microsoftResult(t, p)
	case target.AAPCS64:
		a.aapcsResult(t, p)
	case target.LP64D:
		a.lp64dResult(t, p)
	default:
		panic(unknownConvention(a.Types.Target))
	}
}

// resultInMemory passes the address of a result (Itanium C++ ABI 3.1.3.1).
func (a *Assigner) resultInMemory(p *Passing) {
	if a.convention() == target.AAPCS64 {
		p.add(0, 8, ir.Location{Kind: ir.ResultPointer})
	} else {
		a.Argument(ctype.VoidPointer, p)
	}
	p.Mode = ByReference
}

// Argument says how the next argument, of type t, is passed.
func (a *Assigner) Argument(t ctype.Type, p *Passing) {
	*p = Passing{}
	switch a.convention() {
	case target.SysV:
		a.sysvArgument(t, p)
		a.renumberSysV(p)
	case target.Microsoft:
		a.microsoftArgument(t, p)
	case target.AAPCS64:
		a.aapcsArgument(t, p)
	case target.LP64D:
		a.lp64dArgument(t, p)
	default:
		panic(unknownConvention(a.Types.Target))
	}
}

func next(kind ir.LocationKind, counter *uint32) ir.Location {
	*counter++
	return ir.Location{Kind: kind, Index: *counter - 1}
}

// onStack reserves whole eight-byte words.
func (a *Assigner) onStack(size, align int64, p *Passing) {
	at := ir.Location{Kind: ir.Stack, AlignLog2: 3}
	for 1<<at.AlignLog2 < align {
		at.AlignLog2++
	}
	mask := uint32(1)<<at.AlignLog2 - 1
	at.Index = (a.StackBytes + mask) &^ mask
	a.StackBytes = at.Index + uint32(size+7)&^7
	p.Mode = OnStack
	p.add(0, size, at)
}
