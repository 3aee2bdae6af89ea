// Package parser parses and type-checks a translation unit in one pass, and
// hands over the tree of each function that needs code.
//
// Bindings are found by indexing with a token.Name, never by hashing. A Parser
// keeps its buffers from unit to unit, so the steady state allocates little.
package parser

import (
	"gob/compiler/token"
	"gob/linker/object"
)

// Options are the settings that change what a unit means. With Arch set, the
// zero value is gcc's default.
type Options struct {
	Arch    object.Arch
	Dialect token.Dialect
	// CharSign is CharDefault unless -fsigned-char or -funsigned-char is given.
	CharSign     CharSign
	Optimize     bool              // any -O level above 0
	Common       bool              // -fcommon
	GNUInline    bool              // -fgnu89-inline; implied before C99
	ShortEnums   bool              // -fshort-enums
	MSExtensions bool              // -fms-extensions
	PackStruct   int64             // -fpack-struct=N; 1 without N
	SourceOrder  bool              // -fno-toplevel-reorder
	NoBuiltin    bool              // -fno-builtin or -ffreestanding
	RoundingMath bool              // -frounding-math
	Visibility   object.Visibility // -fvisibility
	LaxVectors   bool              // -flax-vector-conversions
	// StrictFlexArrays says which last members may run past their length: at 0 any array,
	// at 1 those of up to one element, at 2 those of none, and at 3 only flexible ones.
	StrictFlexArrays uint8
	// Features lists the macros of the instruction set extensions that are on, separated by spaces.
	Features        string
	ProtectBranches bool // -fcf-protection=branch
}

// CharSign says whether plain char is signed.
type CharSign uint8

// The choices for plain char.
const (
	CharDefault CharSign = iota // signed on amd64, unsigned on arm64
	CharSigned
	CharUnsigned
)

// UnsignedChar reports whether plain char is unsigned.
func (o Options) UnsignedChar() bool {
	return o.CharSign == CharUnsigned || o.CharSign == CharDefault && o.Arch == object.ARM64
}
