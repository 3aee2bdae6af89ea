package expr

import (
	"gob/compiler/ast"
	"gob/compiler/ctype"
	"gob/compiler/diag"
	"gob/compiler/sema/tree"
	"gob/compiler/source"
)

// In these, t is the type of the function called, and id its symbol, or zero for a call through a pointer.

// CheckArgumentCount reports a call with too few or too many arguments (6.5.2.2p2).
func (ch *Checker) CheckArgumentCount(t ctype.Type, id ast.SymbolID, count int, pos source.Pos) {
	wanted := len(ch.types.Params(t))
	signature := ch.types.Signature(t)
	if count == wanted || count > wanted && (signature.Variadic || !signature.Prototyped) {
		return
	}
	problem, what, atLeast := "few", "the function", ""
	if count > wanted {
		problem = "many"
	}
	sym := ch.tree.Symbol(id)
	if id != 0 {
		what = "'" + ch.env.Spell(sym.Name) + "'"
	}
	if signature.Variadic {
		atLeast = "at least "
	}
	report := ch.env.Errorf(pos, "too %s arguments: %s takes %s%d, but has %d", problem, what, atLeast, wanted, count)
	if sym.Pos != source.NoPos && !ch.tree.Symbols[id].Predeclared {
		report.Notef(sym.Pos, "it is declared here")
	}
}

// CheckNonnull warns of a null pointer constant for a parameter that has the nonnull attribute.
func (ch *Checker) CheckNonnull(id ast.SymbolID, args []ast.NodeID, params []ctype.Type) {
	tb := ch.tree
	nonnull := tb.Symbols[id].Nonnull
	for i, arg := range args[:min(len(args), len(params))] {
		isNull := nonnull>>i&1 != 0 && tb.IsConstant(arg) && tb.IsNullConstant(arg)
		if isNull && ch.types.Kind(params[i]) == ctype.KindPointer && tb.Unevaluated == 0 {
			name := ch.env.Spell(tb.Symbol(id).Name)
			ch.env.Warnf(diag.Nonnull, tb.FirstPos(arg), "argument %d of '%s' must not be null", i+1, name)
		}
	}
}

// ConvertArguments converts values in place: as if by assignment where there is a parameter, and
// by the default promotions where there is none (6.5.2.2p6-7). It returns the type of the call, or Invalid.
func (ch *Checker) ConvertArguments(t ctype.Type, id ast.SymbolID, args []ast.NodeID, pos source.Pos) ctype.Type {
	params := ch.types.Params(t)
	for i, arg := range args {
		if i < len(params) {
			args[i] = ch.Assignable(arg, params[i], Use{Kind: Passing, Argument: int32(i + 1), Callee: id})
		} else {
			args[i] = ch.promoteArgument(arg)
		}
	}
	result := ch.types.Elem(t).Unqualified()
	if !ch.env.IsComplete(result) && ch.types.Kind(result) != ctype.KindVoid {
		ch.env.Errorf(pos, "the function returns the incomplete type %s", ch.env.Quote(result))
		return ctype.Invalid
	}
	return result
}

func (ch *Checker) promoteArgument(n ast.NodeID) ast.NodeID {
	if ch.tree.Kind(n) == ctype.KindVoid {
		ch.env.Errorf(ch.tree.FirstPos(n), "an argument cannot have type 'void'")
		return tree.Bad
	}
	if ch.Judges(&arithmeticWarnings) {
		ch.Judge.Promotion(n, ch.tree.FirstPos(n))
	}
	n = ch.tree.Promote(n)
	return ch.tree.Convert(n, ch.types.PromoteArgument(ch.tree.TypeOf(n)))
}
