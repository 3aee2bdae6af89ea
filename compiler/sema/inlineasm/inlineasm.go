// Package inlineasm checks the operands and clobbers of a GNU asm statement, and puts
// them in the form that ast.AsmStatement wants. Lowering gives the constraints their meaning.
package inlineasm

import (
	"cmp"
	"strconv"
	"strings"

	"gob/compiler/ast"
	"gob/compiler/ctype"
	"gob/compiler/sema/expr"
	"gob/compiler/sema/extension"
	"gob/compiler/sema/tree"
	"gob/compiler/source"
)

// Clobber names the register that a clobber gives by gcc's own number for it. Any other clobber stays as it is.
func Clobber(extensions *extension.Set, clobber string) string {
	n, err := strconv.ParseUint(clobber, 10, 8)
	if err != nil {
		return clobber
	}
	return cmp.Or(extensions.NumberedRegister(int(n)), clobber)
}

// Output checks an output, whose constraint is at pos. n is the expression as written.
func Output(check *expr.Checker, constraint string, n ast.NodeID, pos source.Pos) ast.NodeID {
	tb := check.Builder()
	if !isWritten(constraint) {
		tb.Errorf(pos, "the constraint of an output must have '=' or '+'")
	}
	// A cast that changes nothing is accepted, as old code expects.
	for tb.Node(n).Op == ast.Convert && tb.Types.Size(tb.TypeOf(n)) == tb.Types.Size(tb.TypeOf(tb.Node(n).A)) {
		n = tb.Node(n).A
	}
	memory := NeedsMemory(tb.Extensions, constraint)
	if !tb.IsLvalue(n) && n != tree.Bad {
		tb.Errorf(tb.FirstPos(n), "an asm output must be an lvalue")
	} else if !memory && tb.Types.Kind(tb.TypeOf(n)) != ctype.KindArray {
		check.CheckModifiable(n, tb.FirstPos(n))
	}
	if !memory {
		refuseVoid(tb, n)
	} else if tb.IsLvalue(n) {
		check.TakeAddress(n, pos)
	}
	return n
}

// Input is Output for an input.
func Input(check *expr.Checker, constraint string, n ast.NodeID, pos source.Pos) ast.NodeID {
	tb := check.Builder()
	if isWritten(constraint) {
		tb.Errorf(pos, "the constraint of an input cannot have '=' or '+'")
	}
	memory := NeedsMemory(tb.Extensions, constraint)
	if memory && tb.IsLvalue(n) {
		check.TakeAddress(n, pos)
		return n
	}
	n = check.Value(n)
	if !memory {
		refuseVoid(tb, n)
	}
	return n
}

func isWritten(constraint string) bool { return strings.ContainsAny(constraint, "=+") }

// NeedsMemory reports whether every alternative of a constraint is a place in memory.
func NeedsMemory(extensions *extension.Set, constraint string) bool {
	letters := strings.Trim(constraint, "=+&%,")
	return letters != "" && strings.Trim(letters, extensions.MemoryConstraints+",") == ""
}

func refuseVoid(tb *tree.Builder, n ast.NodeID) {
	if tb.Kind(n) == ctype.KindVoid {
		tb.Errorf(tb.FirstPos(n), "an asm operand cannot have type 'void'")
	}
}
