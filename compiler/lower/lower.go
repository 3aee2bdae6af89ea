// Package lower turns the typed tree of a function into IR, and a unit's
// symbols into IR data.
//
// It decides everything that is C's or the calling convention's, so that the
// IR knows neither. Variables live in slots, and control flow meets through
// slots too, so the output has no phis. Constant conditions are decided here,
// and code that cannot be reached is never emitted: programs rely on that to
// mention functions that do not exist.
//
// The work is in layers, each of which embeds the one before and cannot see those after:
//
//	unitState  options, symbols and data
//	builder    instructions, blocks and positions
//	objects    values of any type: loading, storing, passing and returning them
//	operators  arithmetic and conversions
//	Lowerer    the walk of the tree, helped by cleanups, unwinder and asmLowerer
//
// The files named check*.go add the sanitizers' checks to those layers.
//
// A Lowerer runs on the parser's goroutine, while the tree is valid, and serves
// one unit after another.
package lower

import (
	"gob/compiler/ast"
	"gob/compiler/ctype"
	"gob/compiler/instrument/sanitize"
	"gob/compiler/ir"
	"gob/compiler/source"
	"gob/compiler/target"
)

// Options are the settings that change the IR.
type Options struct {
	Asm *ir.AsmDialect

	Optimize            bool // the optimiser will read the output
	StrictAliasing      bool
	WrapSigned          bool // signed overflow wraps
	Shared              bool // the code may end up in a shared library
	AVX, AVX2, PopCount bool // extensions that every function may use
	Exceptions          bool // a function with no personality gets C's
	Variables           bool // name variables for a debugger; unoptimised code needs it
	KeepVariables       bool // have the optimiser leave them in memory
	StackProtector      Protection
	ProtectedBuffer     int64  // the size from which ProtectBuffers guards a character array
	TLSModel            string // the slowest way to reach thread storage that may be used
	ZerosInData         bool   // a variable with an initialiser never goes in .bss
	Reserved            string // by -ffixed, as in ir.Attributes
	NoPLT               bool   // a direct call depends on its callee's reach

	FixedAddresses bool // every symbol that is not weak is in the same image as the code

	NoCopyRelocations bool // a position-independent program reaches a library's variables through the GOT

	FarSymbols       bool // but at any distance from it
	GeneralRegisters bool // there are no others, except in a function whose target says so
	StrictAlign      bool // see strict.go

	Sanitize sanitize.Options
	Coverage Coverage
	Shifts   LeftShifts
	IsCXX    bool
}

// Host is what lowering needs of the front end.
type Host interface {
	// Line gives the place that line tables show for pos.
	Line(pos source.Pos) (file string, line int32)
	Column(pos source.Pos) int
	InSystemHeader(pos source.Pos) bool
	// Error reports a construct that cannot be compiled.
	Error(pos source.Pos, message string)
	// Mismatch reports a function whose counts are those of other code.
	Mismatch(pos source.Pos, function string)
	// Objection gives the mark, if any, for a call of a function with a warning attribute, or an error attribute.
	Objection(pos source.Pos, forbidden bool) ir.Aux
}

// unitState is what lasts from one function of a unit to the next.
type unitState struct {
	options Options
	host    Host
	unit    *ast.Unit
	types   *ctype.Table
	target  *target.Target
	symbols symbolTable
	// SharedMatters says that the unit's code so far would differ under the other value of Options.Shared.
	SharedMatters bool
	hasFunction   bool
	firstReserved string // as the first function saw it
	// unguarded holds the functions whose buffers will lie in their callers' frames, which need the canary.
	unguarded    map[ast.SymbolID]bool
	roundingMath bool // some function has asked for it

	callbacks         []callback
	hooks, fatalHooks accessHooks
}

// Lowerer walks the trees of one unit after another. Its buffers outlive each.
type Lowerer struct {
	// LineNumbers lists the constants that the last function has for nodes with ast.LineNumber. It has ir.None for one
	// from which another may have been derived.
	LineNumbers []ir.Value

	described []int // by local: one more than its place among the function's Variables

	operators

	tree     *ast.Func
	locals   []ir.Value   // by ast.LocalID: the address of its slot, once it has one
	labels   []ir.BlockID // by ast.LabelID, once something jumps there
	values   []value      // the arguments of the calls being built, before they have places
	frame    frame
	cleanups cleanups
	pointers pointerChecks
	counted

	coroutineSizes map[ast.SymbolID]int64
}

// Start begins a unit.
func (l *Lowerer) Start(unit *ast.Unit, host Host, options Options) {
	l.options, l.host, l.unit = options, host, unit
	l.types, l.target = unit.Types, unit.Types.Target
	l.symbols.reset()
	l.hasFunction, l.callbacks = false, nil
	l.counted = counted{}
	l.chooseHooks()
	clear(l.unguarded)
	clear(l.coroutineSizes)
	l.SharedMatters, l.roundingMath = false, false
}

// cleared returns s with length n and every element zero.
func cleared[T ~uint32](s []T, n int) []T {
	return append(s[:0], make([]T, n)...)
}
