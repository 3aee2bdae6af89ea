package sema

import (
	"slices"

	"gob/compiler/cxx/model"
	"gob/compiler/cxx/syntax"
)

// This file has the rules that a function's declaration can break. They are checked in the project's own files.

func (a functions) checkDeclaration(f *model.Function, d *syntax.Decl, dc *syntax.InitDeclarator, p place) {
	flags := d.Specifiers.Flags
	inClass := p.class() != nil && p.lead == nil
	signature := f.Signature()
	isStructor := f.Kind == model.Constructor || f.Kind == model.Destructor
	refuse := func(condition bool, message string) {
		if condition {
			a.fail(dc.At, "%s", message)
		}
	}
	refuse(flags&(syntax.Mutable|syntax.Register|syntax.ThreadLocal|syntax.Constinit) != 0,
		"this specifier cannot be used on a function")
	refuse(!inClass && (flags&(syntax.Virtual|syntax.Explicit) != 0 || dc.Pure || dc.Override || dc.Final),
		"this specifier is allowed only on a declaration inside a class")
	refuse(p.class() != nil && (flags&syntax.Extern != 0 || !inClass && flags&syntax.Static != 0),
		"this storage class cannot be used here")
	refuse(p.inBlock() && flags&(syntax.Static|syntax.Inline) != 0, "a function declared in a block must be extern")
	refuse(!f.Is(model.Method) && (signature.Qualifiers != 0 || signature.Ref != syntax.NoRef),
		"only a non-static member function can have qualifiers")
	refuse(isStructor && (signature.Qualifiers != 0 || signature.Ref != syntax.NoRef),
		"a constructor or destructor cannot have qualifiers")
	refuse(!f.Is(model.Method) && (isStructor || f.Kind == model.ConversionFunction && !f.Is(model.ExplicitObject)),
		"this must be a non-static member function")
	refuse(f.Is(model.Virtual) && (!f.Is(model.Method) || f.Kind == model.Constructor), "this cannot be virtual")
	if f.Is(model.Virtual) && f.Is(model.Constexpr) {
		a.rules.since(2020, dc.At, "a constexpr virtual function")
	}
	refuse(f.Type.Undeduced && len(d.Declarators) > 1, "a function with a deduced return type is declared by itself")
	refuse(f.Is(model.Virtual) && f.Type.Undeduced, "a virtual function cannot have a deduced return type")
	refuse(flags&syntax.Explicit != 0 && f.Kind != model.Constructor && f.Kind != model.ConversionFunction,
		"only a constructor or a conversion function can be explicit")
	refuse((f.Kind == model.Destructor || f.Kind == model.ConversionFunction) &&
		(len(otherParams(f)) > 0 || signature.Variadic), "this function takes no parameters")
	refuse(dc.Init.Expr != nil && functionPart(dc) != nil, "a function has no initialiser")
	refuse(f.Kind == model.Constructor && len(signature.Params) > 0 && f.Required <= 1 && p.class() != nil &&
		signature.Params[0] == p.class().Type, "a constructor cannot take its own class by value")
	if f.Kind == model.Destructor && p.class() != nil && dc.Name.Target.Key != p.class().Name {
		a.fail(dc.At, "'%s' is not the destructor of '%s'", dc.Name, p.class())
	}
	if f.Name == a.words.main && p.scope == a.unit.Global.Scope {
		refuse(signature.Result != a.common.int, "main must return int")
		refuse(f.Is(model.Inline|model.Static), "main cannot be inline, constexpr, deleted or static")
	}
	if f.Kind == model.OperatorFunction && p.lead == nil {
		a.checkOperator(f, p)
	}
	part := functionPart(dc)
	if part == nil {
		return
	}
	if inClass && part.Exceptions == syntax.NoexceptIf && !f.Prototype.Templated && a.classes.isEager(p.class()) {
		a.classes.later(func() { a.cannotThrow(f) })
	}
	refuse(len(signature.Params) == 0 && hasDefaultArguments(dc) && !f.Prototype.Templated, "'void' is no parameter")
	refuse(part.Exceptions == syntax.DynamicSpec && a.std >= 2017, "C++17 has no dynamic exception specifications")
	refuse(part.Requires != nil && !p.scope.Templated && len(d.Heads) == 0 && !f.Type.Dependent,
		"only a templated function can have a requires-clause")
	for i, param := range part.Params {
		sameName := func(other *syntax.Param) bool { return other.Name == param.Name }
		if param.Name != 0 && slices.ContainsFunc(part.Params[:i], sameName) {
			a.fail(param.At, "there are two parameters named '%s'", param.Name)
		}
	}
}

// checkOperator is [over.oper].
func (a functions) checkOperator(f *model.Function, p place) {
	params := f.Signature().Params
	operands := len(params)
	if f.Is(model.Method) {
		operands++
	}
	least, most := 2, 2
	switch f.Op {
	case syntax.OpNew, syntax.OpNewArray, syntax.OpDelete, syntax.OpDeleteArray:
		a.checkAllocation(f, p)
		return
	case syntax.OpCall, syntax.OpSubscript, syntax.OpAssign, syntax.OpArrow:
		if p.class() == nil {
			a.fail(f.At, "'%s' must be a member function", f.Name)
		}
		if f.Op == syntax.OpCall || f.Op == syntax.OpSubscript && a.std >= 2023 {
			return
		}
		if f.Op == syntax.OpArrow {
			least, most = 1, 1
		}
	case syntax.OpPlus, syntax.OpMinus, syntax.OpStar, syntax.OpAmp, syntax.OpInc, syntax.OpDec:
		least = 1
	case syntax.OpNot, syntax.OpTilde, syntax.OpCoAwait:
		least, most = 1, 1
	}
	overloadable := func(t *model.Type) bool {
		return t.Dependent || t.Referent().IsClass() || t.Referent().Kind == model.EnumType
	}
	switch {
	case slices.ContainsFunc(params, func(t *model.Type) bool { return t.Kind == model.ExpansionType }):
	case operands < least || operands > most || f.Signature().Variadic:
		a.fail(f.At, "'%s' has the wrong number of parameters", f.Name)
	case p.class() != nil && !f.Is(model.Method|model.ExplicitObject):
		a.fail(f.At, "'%s' cannot be static", f.Name)
	case p.class() == nil && !slices.ContainsFunc(params, overloadable):
		a.fail(f.At, "'%s' needs a parameter of class or enumeration type", f.Name)
	case f.Defaults != nil:
		a.fail(f.At, "'%s' cannot have default arguments", f.Name)
	case (f.Op == syntax.OpInc || f.Op == syntax.OpDec) && operands == 2:
		last := params[len(params)-1]
		if last != a.common.int && !last.Dependent {
			a.fail(f.At, "the last parameter of a postfix '%s' must be an int", f.Name)
		}
	}
}

// checkAllocation is [basic.stc.dynamic].
func (a functions) checkAllocation(f *model.Function, p place) {
	s := f.Signature()
	result, first := a.common.void, a.common.voidPointer
	if f.Op == syntax.OpNew || f.Op == syntax.OpNewArray {
		result, first = a.common.voidPointer, a.common.size
	}
	switch {
	case p.class() == nil && (p.scope.Namespace != a.unit.Global && !p.inBlock() || f.Is(model.Static)):
		a.fail(f.At, "'%s' must be a member, or global and not static", f.Name)
	case s.Result != result:
		a.fail(f.At, "'%s' must return '%s'", f.Name, result)
	case len(s.Params) == 0 || s.Params[0] != first && !a.allocations.isDestroying(f):
		a.fail(f.At, "the first parameter of '%s' must be '%s'", f.Name, first)
	}
}

func (a functions) checkDefaults(f *model.Function, dc *syntax.InitDeclarator) {
	first := slices.IndexFunc(f.Defaults, func(d model.DefaultArgument) bool { return d.Syntax != nil })
	if first < int(f.Required) && !f.Prototype.Templated {
		a.fail(dc.At, "parameter %d of '%s' has no default argument, but an earlier one has", f.Required, f)
	}
	if f.Prototype.Templated {
		return
	}
	a.classes.later(func() {
		for i := first; i < len(f.Defaults); i++ {
			written := f.Defaults[i].Syntax
			// Converting one could instantiate what a call may never need.
			if written.At > dc.At && !f.Signature().Params[i].Referent().IsClass() {
				a.defaultArgument(f, i, site{f.Prototype, dc.At})
			}
		}
	})
}

func (a functions) checkRedeclaration(f, later *model.Function) {
	switch {
	case later.Is(model.Static) && !f.Is(model.Static):
		a.permit(later.At, "'%s' is declared static after it has been declared extern", f)
	case later.Is(model.Deleted) && !f.Is(model.Deleted):
		a.failAbout(f, later.At, "'%s' must be deleted on its first declaration", f)
	case f.Is(model.Constexpr) != later.Is(model.Constexpr) && !f.Is(model.Defaulted):
		a.failAbout(f, later.At, "'%s' must be constexpr in all its declarations, or in none", f)
	}
	implied := f.Kind == model.Destructor || f.Op == syntax.OpDelete || f.Op == syntax.OpDeleteArray
	if implied || f.Prototype == nil || later.Prototype == nil || !hasExceptionSpec(f) && !hasExceptionSpec(later) {
		return
	}
	a.classes.later(func() {
		first, _ := a.types.exceptionSpec(f.Prototype)
		second, _ := a.types.exceptionSpec(later.Prototype)
		if first != second {
			a.failAbout(f, later.At, "'%s' is declared again with another exception specification", f)
		}
	})
}
