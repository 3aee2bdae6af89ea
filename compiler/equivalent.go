package compiler

import (
	"reflect"
	"strings"

	"gob/compiler/diag"
)

// HoldsFor reports whether a result of Compile under the options own is also the result under other, for the same
// files and request. They may differ in macros that the unit never names, and in -fPIC where that changes no
// instruction. The session's preprocessor must have KeepVocabulary set.
func (r *Result) HoldsFor(own, other *Options) bool {
	rest := func(o Options) Options {
		o.Macros = nil
		o.PIC = 0
		o.PIE = false
		o.Now = nil
		return o
	}
	switch {
	case own.fixedAddresses() != other.fixedAddresses():
		return false
	case r.Failed, r.sharedMatters && own.Shared() != other.Shared(), !reflect.DeepEqual(rest(*own), rest(*other)):
		return false
	case len(r.Diagnostics) > 0:
		// The lines of these two pseudo-files move with the macros.
		text := diag.Render(r.Diagnostics, false)
		if strings.Contains(text, "<command-line>") || strings.Contains(text, "<built-in>") {
			return false
		}
	}
	return r.vocabulary.Indifferent(&own.Options, &other.Options)
}
