// Package itanium is the Itanium C++ ABI as g++ 12 has it: the layout of classes, virtual
// tables, run-time type information, and the names, linkage and visibility of symbols.
//
// It generates no code. It answers with data, which it works out at first need and keeps, so
// no caller may change what it returns. One ABI serves one unit, on one goroutine. Sizes and
// offsets are in bytes. Clauses are cited as "ABI 2.4".
package itanium

import (
	"gob/compiler/cxx/model"
)

// Options are the flags that change the ABI.
type Options struct {
	UnsignedChar  bool             // the sign of plain char, after flags and the target have had their say
	ShortWchar    bool             // -fshort-wchar
	NoRTTI        bool             // -fno-rtti
	Visibility    model.Visibility // -fvisibility, or zero
	InlinesHidden bool             // -fvisibility-inlines-hidden
}

// ABI answers for one unit.
type ABI struct {
	unit    *model.Unit
	options Options
}

// New returns the ABI of a unit, whose Analyser need not be set until the first question.
func New(unit *model.Unit, options Options) *ABI {
	return &ABI{unit: unit, options: options}
}
