// Package token defines C's tokens, interns their spellings for a whole build,
// and decodes literals.
//
// A Token is 12 bytes and holds no pointer. Interned ids depend on scheduling:
// they may index a table, but never decide an order or enter an output.
package token

import (
	"strings"

	"gob/compiler/source"
)

// Token is one preprocessing token.
type Token struct {
	Kind  Kind
	Flags Flags
	// Value is the Name of an identifier or keyword. For literals, use Table's methods.
	Value uint32
	Pos   source.Pos
}

// Flags describe how a token was written.
type Flags uint8

// The flags of a token.
const (
	SpaceBefore Flags = 1 << iota
	LineStart         // first on its line
	NoExpand          // named a macro during that macro's own expansion
	Digraph           // written <: :> <% %> %: or %:%:
	Small             // a Number whose Value is the number itself
	PasteLeft         // in a macro's body, the left operand of ##
	Stringify         // in a macro's body, the operand of #
	FromLine          // a Number that __LINE__ has given
)

// Name is an interned identifier. Names are dense, so a slice indexed by Name
// finds a binding without hashing. The zero Name is the empty string.
type Name uint32

// Name returns the name of an identifier or keyword.
func (t Token) Name() Name { return Name(t.Value) }

// SmallInt returns the value of an unsuffixed decimal constant of at most nine
// digits (or 0), whose type is therefore int. Other numbers need Table.Number.
func (t Token) SmallInt() (value int32, ok bool) { return int32(t.Value), t.Flags&Small != 0 }

// BareName turns __name__ into name, as attributes and the parameters of #embed allow.
func BareName(name string) string {
	if len(name) > 4 && strings.HasPrefix(name, "__") && strings.HasSuffix(name, "__") {
		return name[2 : len(name)-2]
	}
	return name
}

// Language is the language of a source file.
type Language uint8

// The languages that can be preprocessed.
const (
	C Language = iota
	CPlusPlus
	Assembly // assembler-with-cpp
)

// Std is an edition of a language standard, named by its year.
type Std uint16

// The editions of C and C++.
const (
	C89 Std = 1989
	C94 Std = 1994
	C99 Std = 1999
	C11 Std = 2011
	C17 Std = 2017
	C23 Std = 2023

	CXX98 Std = 1998
	CXX11 Std = 2011
	CXX14 Std = 2014
	CXX17 Std = 2017
	CXX20 Std = 2020
	CXX23 Std = 2023
)

// Dialect decides how text is split into tokens and which names are keywords.
// The zero Dialect is gnu17.
type Dialect struct {
	Language Language
	Year     Std  // zero for the default; read it through Std
	Strict   bool // -std=cNN rather than -std=gnuNN

	GNUKeywords Choice // -fasm: asm, typeof and inline are keywords in any edition
	Dollars     Choice // -fdollars-in-identifiers

	// These bring a feature of C++20 to an older edition, or take it away.
	Char8, Concepts, Coroutines Choice
}

// Choice overrides what a dialect would decide.
type Choice uint8

// The choices.
const (
	AsUsual Choice = iota
	Enabled
	Disabled
)

// Or gives the choice, or the usual answer if there is none.
func (c Choice) Or(usual bool) bool { return c == Enabled || c == AsUsual && usual }

// Has reports whether C++ has the feature for which one of the dialect's choices was made.
func (d Dialect) Has(feature Choice) bool {
	return d.Language == CPlusPlus && feature.Or(d.Std() >= CXX20)
}

// Std returns the dialect's edition.
func (d Dialect) Std() Std {
	if d.Year == 0 {
		return C17
	}
	return d.Year
}

// MaxRepeatedText bounds the bytes that a unit's macros spell out: a limit on tokens does not bound their length.
const MaxRepeatedText = 1 << 28

// TooMuchText is the message for passing it, given it in MiB.
const TooMuchText = "macros can add at most %d MiB of text to one source"
