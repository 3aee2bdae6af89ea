package attribute

import (
	"gob/compiler/ast"
	"gob/compiler/instrument/sanitize"
	"gob/compiler/source"
	"gob/compiler/target"
	"gob/compiler/token"
	"gob/linker/object"
)

// Set gathers the attributes of one declaration or type. Texts are
// interned, to keep it small and free of pointers.
type Set struct {
	Facts
	Flags      ast.SymbolFlags
	Options    ast.FunctionOptions
	Visibility object.Visibility
	SizeParams uint16
	Unchecked  sanitize.Checks
	Align      uint32
	Alignas    source.Pos // where _Alignas was written
	VectorSize uint32
	Pos        source.Pos // of the last mode, vector_size or cleanup
	Priorities [2]uint16  // constructor, destructor
	Cleanup    ast.SymbolID

	Mode, Label, Section, Alias, TLSModel, Target token.Name
	Versions                                      token.Name // from symver, separated by spaces
	Complaint                                     token.Name // from error or warning
}

func (a *Set) runAtStartOrExit(kind id, priority uint16) {
	a.Flags |= ast.Constructor << (kind - attrConstructor)
	a.Priorities[kind-attrConstructor] = priority
}

// Facts are the attributes that only a front end acts on. A symbol keeps them too.
type Facts struct {
	Traits  Traits
	Nonnull uint32 // a bit for each parameter
	Format  Format
}

// Has reports whether any of the traits t is present.
func (f *Facts) Has(t Traits) bool { return f.Traits&t != 0 }

// Format is the format attribute, for the families that gob checks.
type Format struct {
	Text, First uint8 // parameter numbers; First is 0 for a va_list
	Scans       bool
}

// Traits is a set of attributes that have no value.
type Traits uint32

// The traits, each after the attribute of that name.
const (
	Packed Traits = 1 << iota
	MayAlias
	Transparent
	Unused
	IsDeprecated
	GNUInline
	NoDiscard     // a cast to void excuses it
	MustUseResult // warn_unused_result
	WeakRef
	Indirect // ifunc
	Common
	NoCommon
	OtherConvention // whichever of ms_abi and sysv_abi is not the target's own
	BigEndian
	LittleEndian
	IsUnavailable
	ErrorText
	WarningText
	Ordered // no_reorder
	// A caller may ignore these two, but a definition may not.
	VectorVariants // simd
	VectorPCS
	DLLImport
	DLLExport
	SelectAny
	MicrosoftStruct // ms_struct
	GCCStruct
	ReturnsNonnull
	DesignatedInit
)

// BitFields gives the rules that a record's attributes ask for, or else those given.
func (f *Facts) BitFields(otherwise target.BitFieldRules) target.BitFieldRules {
	switch {
	case f.Has(MicrosoftStruct):
		return target.MicrosoftBitFields
	case f.Has(GCCStruct):
		return target.SysVBitFields
	}
	return otherwise
}

// Standing says whether a name may still be used.
type Standing uint8

// The standings.
const (
	Current Standing = iota
	Deprecated
	Unavailable
)

// Standing returns that of a name with these traits.
func (t Traits) Standing() Standing {
	switch {
	case t&IsUnavailable != 0:
		return Unavailable
	case t&IsDeprecated != 0:
		return Deprecated
	}
	return Current
}

// Pragmas is what #pragma lines give to the declarations that follow, as attributes would.
type Pragmas struct {
	Pack                int64
	Target              token.Name
	Flags               ast.SymbolFlags // from GCC optimize, like Options
	Options             ast.FunctionOptions
	AccessesEnvironment bool // STDC FENV_ACCESS
	BigEndian           bool
	Visibility          object.Visibility
	HasVisibility       bool
}
