package sema

import (
	"slices"

	"gob/compiler/cxx/model"
	"gob/compiler/cxx/syntax"
)

// deducer deduces template arguments in each of the contexts of [temp.deduct].
type deducer struct{ *analyser }

func (a deducer) start(p *model.Pattern, at syntax.Index) deduction {
	return deduction{a: a.analyser, pattern: p, depth: p.Scope.Depth, at: at,
		values: a.slabs.args.MakeIn(a.arena, len(p.Params))}
}

// explicitly gives a deduction its explicit arguments ([temp.arg.explicit]), and reports whether they fit.
func (a deducer) explicitly(d *deduction, set *model.OverloadSet, s site) bool {
	if set == nil || len(set.Args) == 0 {
		return true
	}
	rest := set.Args
	params := d.pattern.Params
	// Most misfits are of the wrong kind, which needs no attempt to find.
	for i, w := range rest {
		if i >= len(params) {
			return false
		}
		isType := w.Arg != nil && w.Arg.Kind == model.TypeArg
		if isType != (params[i].Kind == syntax.TypeParam) && w.Injected == nil {
			return false
		}
		if params[i].Pack != nil {
			break
		}
	}
	failed := a.attempt(func() {
		for i := 0; len(rest) > 0; i++ {
			d.given++
			if params[i].Pack != nil {
				d.prefix = a.templates.convertPack(d.pattern, i, d.values, rest, s)
				return
			}
			d.values[i] = a.templates.convertOne(d.pattern, i, d.values, rest[0], 0, s)
			rest = rest[1:]
		}
	})
	return failed == nil
}

// canFinish reports whether every parameter has a value or can get one.
func (a deducer) canFinish(d *deduction, t *model.Template) bool {
	for i, value := range d.values {
		hasDefault := t != nil && t.Defaults != nil && t.Defaults[i].Arg != nil
		if value == nil && d.pattern.Params[i].Pack == nil && !hasDefault {
			return false
		}
	}
	return true
}

// finish adds the default arguments, and converts the deduced values to their parameters' types.
func (a deducer) finish(d *deduction, t *model.Template, s site) {
	for i, param := range d.pattern.Params {
		value := d.values[i]
		isGivenPack := i == d.given-1 && param.Pack != nil
		switch {
		case value == nil && isGivenPack:
			value = a.table.PackArg(d.prefix)
		case value == nil && param.Pack != nil:
			value = a.table.PackArg(nil)
			if param.Kind == syntax.ValueParam && len(param.Pack.Mentions) > 0 {
				// Its type may be a condition, as in "enable_if_t<...>...".
				scope := a.scopes.instantiate(d.pattern, d.values[:i:i])
				if len(a.packs.named(param.Pack, nil, scope)) == 0 {
					a.types.withPlaceholder(param.Type, scope)
				}
			}
		case value == nil:
			value = a.templates.defaultArgument(t, i, d.values, s)
		case isGivenPack && (len(value.Pack.List) < len(d.prefix) ||
			!slices.Equal(value.Pack.List[:len(d.prefix)], d.prefix)):
			a.fail(s.at, "the deduced pack does not start with the explicit arguments")
		case param.Kind == syntax.ValueParam && param.Pack != nil:
			value = a.table.PackArg(a.templates.convertPack(d.pattern, i, d.values, asWritten(value.Pack.List, s.at),
				s))
		case param.Kind == syntax.ValueParam:
			converted := a.templates.convertOne(d.pattern, i, d.values, model.WrittenArg{Arg: value, At: s.at}, 0, s)
			if converted.Type != value.Type && value.Type != a.common.size {
				a.fail(s.at, "a value of type '%s' is deduced for a parameter of type '%s'", value.Type,
					converted.Type)
			}
			value = converted
		}
		d.values[i] = value
	}
}

// specialise ends a deduction with the function that it gives, or with why there is none.
func (a deducer) specialise(d *deduction, t *model.Template, s site) (f *model.Function, failed *failure) {
	if !a.canFinish(d, t) {
		return nil, nil
	}
	failed = a.attempt(func() {
		a.ranking = false
		a.finish(d, t, s)
		f = a.templates.function(t, a.table.List(d.values), s.at)
	})
	if failed != nil {
		return nil, failed
	}
	return f, nil
}

// forCall is [temp.deduct.call]. Before substituting, it asks viable whether each argument for a parameter that is
// not dependent converts to it (CWG 1391).
func (a deducer) forCall(
	t *model.Template, set *model.OverloadSet, args []*model.Expr, s site, viable func(int, *model.Type) bool,
) (*model.Function, *failure) {
	d := a.start(t.Pattern, s.at)
	if !a.explicitly(&d, set, s) {
		return nil, nil
	}
	d.preset = t.Preset
	copy(d.values, t.Preset)
	params := t.Generic.Signature().Params
	next := 0
	aligned := len(params)
	for i, p := range params {
		switch {
		case p.Kind == model.ExpansionType && i == len(params)-1:
			rest := args[min(next, len(args)):]
			ok := d.expansion(len(rest), func(n int) (bool, bool) {
				d.usedPrefix = !d.hasUnknowns(p.Elem, n)
				return d.usedPrefix || a.fromArgument(&d, t, p.Elem, rest[n]), false
			})
			if !ok {
				return nil, nil
			}
			aligned = min(aligned, i)
		case p.Kind == model.ExpansionType:
			next += len(d.prefix)
			aligned = min(aligned, i)
		case next < len(args):
			if d.hasUnknowns(p, -1) && !a.fromArgument(&d, t, p, args[next]) {
				return nil, nil
			}
			next++
		}
	}
	if !a.canFinish(&d, t) {
		return nil, nil
	}
	if !a.constraints.any(t.Pattern) {
		for i, p := range params[:min(aligned, len(args))] {
			if !p.Dependent && !viable(i, p) {
				return nil, nil
			}
		}
	}
	return a.specialise(&d, t, s)
}

// isForwarding reports whether a parameter is a forwarding reference. A class's own parameter makes none in a guide.
func isForwarding(t *model.Template, p *model.Type) bool {
	if p.Kind != model.RValueReference || p.Elem.Qualifiers != 0 {
		return false
	}
	return p.Elem.Kind == model.AutoType || p.Elem.Kind == model.ParamType && int(p.Elem.Param.Index) >= t.ClassParams
}

func (a deducer) fromArgument(d *deduction, t *model.Template, p *model.Type, e *model.Expr) bool {
	switch e.Kind {
	case model.BracedList:
		return a.fromList(d, t, p.Referent(), e)
	case model.Overloads:
		return a.fromOverloads(d, t, p, e)
	case model.BoundMember, model.Designated:
		return false
	}
	return a.fromType(d, t, p, e.Type, e.Category == model.LValue)
}

func (a deducer) fromType(d *deduction, t *model.Template, p, arg *model.Type, isLValue bool) bool {
	if arg.IsVoid() && d.pattern != nil {
		return false
	}
	if !p.IsReference() {
		return d.typ(p.Unqualified, a.types.decay(arg), addBelow|toBase)
	}
	if isLValue && isForwarding(t, p) {
		arg = a.table.LValueRef(arg)
	}
	return d.typ(p.Elem, arg, addQualifiers|addBelow|toBase)
}

func (a deducer) fromList(d *deduction, t *model.Template, p *model.Type, list *model.Expr) bool {
	elem := a.inits.listElement(p)
	if p.IsArray() {
		elem = p.Elem
	}
	if elem == nil || len(list.List) == 0 || list.List[0].Kind == model.Designated {
		return true
	}
	for _, item := range list.List {
		if d.hasUnknowns(elem, -1) && !a.fromArgument(d, t, elem, item) {
			return false
		}
	}
	return p.Bound == nil || d.length(p.Bound, int64(len(list.List)))
}

// fromOverloads deduces from the one function of a set that fits. Otherwise nothing is deduced.
func (a deducer) fromOverloads(d *deduction, t *model.Template, p *model.Type, e *model.Expr) bool {
	before := slices.Clone(d.values)
	var deduced []*model.Arg
	var fitted *model.Type
	for _, m := range e.Set.Members {
		f, isFunction := m.Entity.(*model.Function)
		switch {
		case isFunction && e.Set.HasArgs:
			continue
		case !isFunction && !e.Set.HasArgs:
			copy(d.values, before)
			return true
		case !isFunction:
			f = a.forType(m.Entity.(*model.Template), e.Set, nil, site{a.scopes.trusted(a.unit.Global.Scope), e.At})
		}
		if f == nil || !a.constraints.satisfiedFunction(f) {
			continue
		}
		copy(d.values, before)
		arg := a.overloads.typeOfChoice(f, e)
		if !a.fromType(d, t, p, arg, !e.Set.Address) || arg == fitted {
			continue
		}
		if deduced != nil {
			copy(d.values, before)
			return true
		}
		deduced, fitted = slices.Clone(d.values), arg
	}
	copy(d.values, before)
	copy(d.values, deduced)
	return true
}

// forType is [temp.deduct.funcaddr]. With no function type to match, it uses only the explicit arguments.
func (a deducer) forType(t *model.Template, set *model.OverloadSet, wanted *model.Type, s site) *model.Function {
	d := a.start(t.Pattern, s.at)
	if !a.explicitly(&d, set, s) {
		return nil
	}
	if wanted != nil && !a.fromSignature(&d, t.Generic.Signature(), wanted.Signature) {
		return nil
	}
	f, _ := a.specialise(&d, t, s)
	return f
}

func (a deducer) fromSignature(d *deduction, generic, wanted *model.Signature) bool {
	if generic.Variadic != wanted.Variadic || generic.Qualifiers != wanted.Qualifiers || generic.Ref != wanted.Ref {
		return false
	}
	if !generic.Result.Undeduced && d.hasUnknowns(generic.Result, -1) && !d.typ(generic.Result, wanted.Result, 0) {
		return false
	}
	rest := wanted.Params
	for i, p := range generic.Params {
		switch {
		case p.Kind == model.ExpansionType && i == len(generic.Params)-1:
			return d.expansion(len(rest), func(n int) (bool, bool) {
				d.usedPrefix = !d.hasUnknowns(p.Elem, n)
				return d.usedPrefix || d.parameter(p.Elem, rest[n]), false
			})
		case p.Kind == model.ExpansionType:
			rest = rest[min(len(d.prefix), len(rest)):]
		case len(rest) == 0 || d.hasUnknowns(p, -1) && !d.parameter(p, rest[0]) || !p.Dependent && p != rest[0]:
			return false
		default:
			rest = rest[1:]
		}
	}
	return len(rest) == 0
}

// parameter matches one of a function template's with that of a function type ([temp.deduct.type]/10).
func (d *deduction) parameter(p, arg *model.Type) bool {
	if arg.Kind == model.LValueReference && isForwarding(d.pattern.Template, p) {
		p = p.Elem
	}
	return d.typ(p, arg, 0)
}

// forConversion is [temp.deduct.conv].
func (a deducer) forConversion(t *model.Template, to *model.Type, s site) *model.Function {
	d := a.start(t.Pattern, s.at)
	p := t.Generic.Signature().Result
	returnsReference := p.IsReference()
	p = p.Referent()
	arg := to.Referent()
	if !to.IsReference() {
		p = a.types.decay(p)
	}
	if !to.IsReference() || !returnsReference {
		arg = arg.Unqualified
	}
	if !d.typ(p, arg, 0) {
		clear(d.values)
		if !d.typ(p, arg, dropQualifiers|addQualifiers) {
			return nil
		}
	}
	f, _ := a.specialise(&d, t, s)
	return f
}

// forPartial returns a partial specialisation's arguments if it fits those of its template
// ([temp.spec.partial.match]).
func (a deducer) forPartial(p *model.Pattern, args *model.ArgList, at syntax.Index) []*model.Arg {
	d := a.start(p, at)
	d.exact = true
	if !d.list(flatten(p.Args), flatten(args)) || !a.canFinish(&d, nil) {
		return nil
	}
	// An alias can hide a condition, as void_t does, so only what is written with plain names needs no second look.
	if p.Checked == model.NotStarted {
		p.Checked = model.Finished
		p.Plain = !slices.ContainsFunc(specialisationName(p).Args, mayHideCondition)
	}
	isValue := func(param *syntax.TemplateParam) bool { return param.Kind == syntax.ValueParam }
	if !d.skipped && p.Plain && !a.constraints.any(p) && !slices.ContainsFunc(p.Params, isValue) {
		return d.values
	}
	fits := false
	a.succeeds(func() {
		a.finish(&d, nil, site{p.Scope, at})
		scope := a.scopes.instantiate(p, d.values)
		if args.Dependent || a.constraints.satisfied(p, scope) {
			fits = a.templates.argumentsOf(p, scope) == args
		}
	})
	if !fits {
		return nil
	}
	return d.values
}

// mayHideCondition reports whether substituting into a template argument could fail.
func mayHideCondition(arg syntax.Arg) bool {
	if arg.Type == nil {
		return arg.Expr.Kind != syntax.True && arg.Expr.Kind != syntax.False && isComputed(arg)
	}
	spec := &arg.Type.Specifiers
	return spec.Kind != syntax.FundamentalType && (spec.Kind != syntax.NamedType || spec.Name.HasArgs) ||
		slices.ContainsFunc(arg.Type.Parts, func(part syntax.Part) bool {
			return part.Kind >= syntax.MemberPointerPart
		})
}

// forAuto is [dcl.type.auto.deduct]. It returns what auto stands for, or nil.
func (a deducer) forAuto(declared *model.Type, e *model.Expr) *model.Type {
	var value [1]*model.Arg
	d := deduction{a: a.analyser, at: e.At, values: value[:]}
	if !a.fromArgument(&d, nil, declared, e) || value[0] == nil {
		return nil
	}
	return value[0].Type
}

// replaceAuto puts a deduced type in place of the placeholder.
func (a deducer) replaceAuto(t, with *model.Type, at syntax.Index) *model.Type {
	if !t.Undeduced {
		return t
	}
	switch t.Kind {
	case model.PointerType:
		with = a.types.pointerTo(a.replaceAuto(t.Elem, with, at), at)
	case model.LValueReference, model.RValueReference:
		with = a.types.referenceTo(a.replaceAuto(t.Elem, with, at), t.Kind == model.RValueReference, at)
	case model.MemberPointerType:
		with = a.table.MemberPointer(t.Owner, a.replaceAuto(t.Elem, with, at))
	case model.ArrayType:
		with = a.table.Array(a.replaceAuto(t.Elem, with, at), t.Length)
	case model.FunctionType:
		result := a.replaceAuto(t.Signature.Result, with, at)
		with = a.types.changed(t, func(s *model.Signature) { s.Result = result })
	}
	return a.table.Qualified(with, t.Qualifiers)
}
