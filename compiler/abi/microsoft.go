package abi

import (
	"gob/compiler/ctype"
	"gob/compiler/ir"
)

// Microsoft's x64 convention gives each argument one eight-byte word.
// The first four travel in registers, but have room on the stack all the same.
const (
	microsoftRegisters = 4
	HomeBytes          = 8 * microsoftRegisters // that room, at the bottom of the stack arguments
)

// IntegerFor is the integer register of the word that has the float register at.
// A variadic function expects the value in both.
func (a *Assigner) IntegerFor(at ir.Location) ir.Location {
	if a.Other {
		at.Index = [microsoftRegisters]uint32{3, 2, 4, 5}[at.Index]
	}
	return ir.Location{Kind: ir.IntRegister, Index: at.Index}
}

// Integer registers are numbered in the order of the target's own convention, and those of the other one follow:
//
//	Linux    rdi rsi rdx rcx r8  r9
//	Windows  rcx rdx r8  r9  rdi rsi r10

// SysVMark is the place of an extra argument, by which a call on Windows says that it follows System V's convention.
var SysVMark = ir.Location{Kind: ir.IntRegister, Index: 6}

func (a *Assigner) renumberSysV(p *Passing) {
	for i := 0; a.Other && i < int(p.count); i++ {
		at := &p.pieces[i].At
		if at.Kind == ir.IntRegister {
			at.Index = [sysvInts]uint32{4, 5, 1, 0, 2, 3}[at.Index]
		}
	}
}

// FitsWord reports whether Microsoft's convention passes a value of this size itself, and not its address.
func FitsWord(size int64) bool { return size > 0 && size <= 8 && size&(size-1) == 0 }

func (a *Assigner) isHardwareFloat(t ctype.Type) bool {
	return a.Types.Kind(t) == ctype.KindFloat && (a.Types.Size(t) == 4 || a.Types.Size(t) == 8)
}

func (a *Assigner) microsoftResult(t ctype.Type, p *Passing) {
	kind := a.Types.Kind(t)
	size := a.Types.Size(t)
	switch {
	case a.isHardwareFloat(t), size == 16 && (kind == ctype.KindVector || kind.IsInteger()):
		p.add(0, size, ir.Location{Kind: ir.FloatRegister})
	case FitsWord(size):
		p.add(0, size, ir.Location{Kind: ir.IntRegister})
	case size > 0:
		a.microsoftArgument(ctype.VoidPointer, p)
		p.Mode = ByReference
	}
}

func (a *Assigner) microsoftArgument(t ctype.Type, p *Passing) {
	size := a.Types.Size(t)
	at := ir.Location{Kind: ir.FloatRegister, Index: a.StackBytes / 8}
	switch {
	case !FitsWord(size):
		a.microsoftArgument(ctype.VoidPointer, p)
		p.Mode = ByReference
	case at.Index >= microsoftRegisters:
		a.onStack(size, 8, p)
	default:
		a.StackBytes += 8
		if !a.isHardwareFloat(t) {
			at = a.IntegerFor(at)
		}
		p.add(0, size, at)
	}
}
