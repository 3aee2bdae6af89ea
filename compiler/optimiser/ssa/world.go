package ssa

import (
	"gob/compiler/ir"
	"gob/compiler/target"
)

// Options are the settings of the unit that a function belongs to.
type Options struct {
	// IndexedOffsets is the target's.
	IndexedOffsets bool
	// ArgumentsByPosition says that a call's nth argument has the nth register of its kind, as on Windows.
	ArgumentsByPosition bool
	Lacks               target.Lacks
	NoBuiltin           bool // memcpy and its kin are ordinary functions
	NoInline            bool // inline only what must be
	PreferSize          bool
	// RoundingMath says that the rounding mode may change at run time.
	RoundingMath bool
	NoTailCalls  bool // recursion keeps its frames
	Omit         Omissions
	NullIsValid  bool // a symbol may be at address zero
	// StrictAlign says that every Load and Store is aligned to its size. No pass may then make a wider one.
	StrictAlign bool
}

// Omissions are the optimisations that the command line turns off by name.
type Omissions struct {
	LoopCalls    bool // making a call of memset or memcpy of a loop
	Vectors      bool
	DeadStores   bool
	StoreMerging bool
	InlineOnce   bool // inlining a function because it has one caller
	InlineSmall  bool // inlining a function that is not declared inline because it is small
}

// Func is a function whose lines may count from the starts of other functions,
// so that it stays the same when those move.
type Func struct {
	ir.Func
	// Anchors has, for each of Files, the function whose first line its
	// positions count from, or NoAnchor. It is empty in a front end's function.
	Anchors []ir.SymbolID
}

// NoAnchor marks a file whose lines are absolute.
const NoAnchor = ^ir.SymbolID(0)

// World answers questions about the symbols that a function refers to.
type World interface {
	Traits(ir.SymbolID) Traits
	// Summary describes a function. The zero Summary says nothing.
	Summary(ir.SymbolID) Summary
	// Cost gives the size of a function if it can be inlined and is within the limits.
	// Asking this way, a caller does not come to depend on the sizes that it turns down.
	Cost(symbol ir.SymbolID, limits Limits) (cost int, ok bool)
	// Body is the code of a function that has a Cost. It is valid until the next call.
	Body(ir.SymbolID) *Func
	// MayThrow reports whether an exception may come out of a call of a symbol.
	MayThrow(ir.SymbolID) bool
	// Library gives a function of the C library, unless the program has its own of that name.
	Library(LibraryFunction) (ir.Ref, bool)
	// Contents reads 1 to 8 bytes of a symbol whose Traits say that it is ReadOnly.
	Contents(symbol ir.SymbolID, offset int64, size uint32) (Contents, bool)
	// Literal describes such a symbol, if it is a string of char.
	Literal(ir.SymbolID) (Literal, bool)
}

// Literal is a string literal.
type Literal struct {
	Text string
	// IsLine says that it ends in a newline, and that there is a literal of the rest.
	IsLine         bool
	WithoutNewline ir.Ref
}

// Limits bound what a caller will take in.
type Limits struct {
	Cost  int
	Frame uint32 // bytes of slots
}

// LibraryFunction is one that the optimiser may add calls of.
type LibraryFunction uint8

// Library functions.
const (
	Sincos LibraryFunction = iota
	Sincosf
	Puts
	Fputs
	Putchar
	Fputc
	Memset
	Memcpy
	Memmove
	Mempcpy
	Strncpy
	Stpncpy
	Strncat
	Strcpy // from here on they take no length
	Stpcpy
	Strcat
	LibraryFunctionCount
)

func (f LibraryFunction) String() string {
	return [...]string{
		"sincos", "sincosf", "puts", "fputs", "putchar", "fputc",
		"memset", "memcpy", "memmove", "mempcpy", "strncpy", "stpncpy",
		"strncat", "strcpy", "stpcpy", "strcat",
	}[f]
}

// Traits are what is certain about a symbol without looking at any code.
type Traits struct {
	Size     uint64 // this many bytes can be read from it
	NotNull  bool
	Distinct bool // no other symbol names the same storage
	ReadOnly bool
	Unseen   bool // no pointer to it exists but those made from its name on the spot
	Library  bool // a global function that the function's own unit does not define, except weakly
	Cold     bool // a function that is seldom called
	Foreign  bool // another file defines it
	// Recursive says of the function being optimised that it may be called again before it returns.
	Recursive bool
}

// Summary is what callers may know of a function once it has been simplified.
type Summary struct {
	Inlining  ir.Inlining
	OneCaller bool   // inlining it leaves no other copy
	Hot       bool   // training called it often
	Quick     bool   // its likely paths are short
	Effects   ir.Aux // ir.ReadsOnly, ir.ReadsNothing, ir.NoReturn or none
	// Inert says of another file's function that it writes nothing. Effects never does: see boundary.go.
	Inert bool
}

// Contents is a piece of constant data: the address of Target plus Bits, or just Bits.
type Contents struct {
	Bits      int64
	IsAddress bool
	Target    ir.Ref
}

// KeepsAlignment reports whether a misaligned access would fault or be slow, so that narrow ones are left apart.
func (o *Options) KeepsAlignment() bool { return o.StrictAlign || o.Lacks.MisalignedAccess }
