package builtin

import (
	"gob/compiler/ast"
	"gob/compiler/ctype"
	"gob/compiler/sema/tree"
)

// tgmath expands __builtin_tgmath(functions..., arguments...), which <tgmath.h> uses (7.25p3).
// The generic parameters are those in which the functions differ. Their arguments give a real
// type, and say whether a complex function is needed.
func (ex *Expander) tgmath(c *Use) ast.NodeID {
	params, isFunction := ex.paramsOf(c.Args[0])
	if !isFunction {
		return ex.wrongArgument(c, 0, "a function")
	}
	count := len(c.Args) - len(params)
	generic := make([]bool, len(params))
	for i := 1; i < max(count, 2); i++ {
		others, isFunction := ex.paramsOf(c.Args[i])
		if !isFunction || len(others) != len(params) || count < 2 {
			return ex.wrongArgument(c, i, "a function like the first")
		}
		for j, other := range others {
			generic[j] = generic[j] || !ex.types.Compatible(other, params[j])
		}
	}
	functions, args := c.Args[:count], c.Args[count:]
	chosen := ex.chooseFunction(functions, ex.genericTypeOf(args, generic))
	if chosen == tree.Bad {
		ex.env.Errorf(c.Pos, "no function suits the arguments of this type-generic call")
		return tree.Bad
	}
	return ex.CallWith(chosen, c.Pos, args...)
}

func (ex *Expander) paramsOf(n ast.NodeID) (params []ctype.Type, isFunction bool) {
	tt := ex.types
	t := ex.tree.TypeOf(n)
	if tt.Kind(t) != ctype.KindPointer || tt.Kind(tt.Elem(t)) != ctype.KindFunction {
		return nil, false
	}
	return tt.Params(tt.Elem(t)), true
}

// genericType is what the generic arguments of a call ask for.
type genericType struct {
	real      ctype.Type // Invalid if none of them is a number
	isComplex bool
	parameter int // the first of them
}

func (ex *Expander) genericTypeOf(args []ast.NodeID, generic []bool) (g genericType) {
	tt := ex.types
	for i, arg := range args {
		t := tt.RealType(ex.tree.TypeOf(arg))
		if !generic[i] || !tt.Kind(t).IsReal() {
			continue
		}
		if tt.Kind(t) != ctype.KindFloat {
			t = ctype.Double
		}
		if g.real == ctype.Invalid {
			g.real, g.parameter = t, i
		}
		g.real = tt.Common(g.real, t)
		g.isComplex = g.isComplex || ex.tree.Kind(arg) == ctype.KindComplex
	}
	return g
}

// chooseFunction returns the first exact match or, failing that, the first function that loses nothing.
func (ex *Expander) chooseFunction(functions []ast.NodeID, g genericType) ast.NodeID {
	tt := ex.types
	wider := tree.Bad
	if g.real == ctype.Invalid {
		return tree.Bad
	}
	for _, function := range functions {
		params, _ := ex.paramsOf(function)
		param := params[g.parameter]
		part := tt.Canonical(tt.RealType(param))
		switch {
		case g.isComplex && tt.Kind(param) != ctype.KindComplex, tt.Kind(part) != ctype.KindFloat:
		case part == tt.Canonical(g.real):
			return function
		case wider == tree.Bad && tt.Format(part) >= tt.Format(g.real):
			wider = function
		}
	}
	return wider
}
