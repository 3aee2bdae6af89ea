// Package warn and those beneath it find code that is valid but probably wrong, for every front end.
//
//	warn/layout   judges tokens: indentation, precedence, and branches that are spelled alike
//	warn/operand  judges an operator or conversion from its operands, as a front end builds it
//	warn/flow     follows values through the typed tree of a whole function
//
// None changes the tree or looks at the optimiser's work, so the answers are the same at every -O level. Builds use
// -Werror, so a check that is in doubt says nothing. A front end asks whether a package's warnings are on before it
// does anything for them.
package warn

import (
	"gob/compiler/diag"
	"gob/compiler/source"
)

// Sink takes a front end's warnings.
type Sink interface {
	// Wants reports whether the check for w is worth making.
	Wants(w diag.Warning) bool
	// Warnf returns nil if the warning is not shown.
	Warnf(w diag.Warning, pos source.Pos, format string, args ...any) *diag.Report
}
