package sema

import (
	"gob/compiler/constant"
	"gob/compiler/cxx/model"
	"gob/compiler/cxx/syntax"
	"gob/compiler/token"
)

// This file matches template arguments with their parameters ([temp.arg]).

// oddTemplateKey interns the templates that are placeholders or dependent members.
type oddTemplateKey struct {
	param model.Placeholder
	owner *model.Type
	name  token.Name
}

func (a templates) odd(kind model.TemplateKind, key oddTemplateKey) *model.Arg {
	t := a.oddities[key]
	if t == nil {
		t = &model.Template{Declaration: model.Declaration{Name: key.name}, Kind: kind}
		t.Param, t.Qualifier = key.param, key.owner
		a.oddities[key] = t
	}
	return a.table.TemplateArg(t)
}

// placeholders returns the arguments that stand for a template's own parameters.
func (a templates) placeholders(params []*syntax.TemplateParam, depth uint8) []*model.Arg {
	args := make([]*model.Arg, len(params))
	for i, param := range params {
		place := model.Placeholder{Depth: depth, Index: uint16(i), Pack: param.Pack != nil}
		switch param.Kind {
		case syntax.TypeParam:
			args[i] = a.table.TypeArg(a.table.Intern(model.Type{Kind: model.ParamType, Param: place}))
		case syntax.ValueParam:
			args[i] = a.table.TermArg(model.Term{Kind: model.ParamTerm, Param: place, Dependent: true})
		default:
			args[i] = a.odd(model.ParamTemplate, oddTemplateKey{param: place})
		}
		if place.Pack {
			args[i] = a.table.PackArg([]*model.Arg{a.table.ExpansionArg(args[i])})
		}
	}
	return args
}

func kindOfArg(arg *model.Arg) syntax.ParamKind {
	switch arg.Kind {
	case model.TypeArg:
		return syntax.TypeParam
	case model.TemplateArg:
		return syntax.TemplateTemplateParam
	case model.ExpansionArg:
		return kindOfArg(arg.Pattern)
	}
	return syntax.ValueParam
}

// written analyses template arguments as far as it can without their parameters, expanding any packs.
func (a templates) written(args []syntax.Arg, scope *model.Scope) []model.WrittenArg {
	if len(args) == 0 {
		return nil
	}
	list := a.slabs.writtenArgs.MakeIn(a.arena, len(args))[:0]
	outer := a.unevaluated
	a.unevaluated = true
	for i := range args {
		arg := &args[i]
		switch {
		case arg.Expansion == nil:
			list = append(list, a.writtenOne(arg, scope))
		case arg.Expr != nil && arg.Expr.Kind == syntax.TraitExpr && arg.Expr.Name.Key == a.words.integerPack:
			list = append(list, a.integerPack(arg.Expr, scope)...)
		default:
			list = append(list, a.expanded(arg, scope)...)
		}
	}
	a.unevaluated = outer
	return list
}

func (a templates) expanded(arg *syntax.Arg, scope *model.Scope) (list []model.WrittenArg) {
	if arg.Expr != nil && arg.Expr.Kind == syntax.ID && arg.Expr.Name.Qualifier == nil && !arg.Expr.Name.HasArgs {
		// The commonest expansion, of a bare pack, needs no scopes.
		pack, isArg := a.packs.find(arg.Expr.Name.Key, arg.Expr.At, scope).(*model.Arg)
		if isArg {
			list = make([]model.WrittenArg, len(pack.Pack.List))
			for i, element := range pack.Pack.List {
				list[i] = model.WrittenArg{Arg: element, At: arg.Expr.At}
			}
			return list
		}
	}
	a.packs.expandOrOnce(arg.Expansion, scope, func(s *model.Scope, open bool) {
		one := a.writtenOne(arg, s)
		if open {
			one.Arg = a.table.ExpansionArg(a.looseOne(one))
		}
		list = append(list, one)
	})
	return list
}

// maxIntegerPack bounds __integer_pack.
const maxIntegerPack = 1 << 18

func (a templates) integerPack(e *syntax.Expr, scope *model.Scope) []model.WrittenArg {
	if a.terms.isDependent(e, scope) {
		return []model.WrittenArg{{Arg: a.table.ExpansionArg(a.terms.of(e, scope)), At: e.At}}
	}
	bits, t := a.constants.integral(e.Args[0].Expr, scope)
	count := clampToInt64(bits)
	if count < 0 || count > maxIntegerPack {
		a.fail(e.At, "a sequence of integers must have from 0 to %d elements", maxIntegerPack)
	}
	list := make([]model.WrittenArg, count)
	for i := range list {
		list[i] = model.WrittenArg{Arg: a.table.ValueArg(t, model.Integer(constant.Int(int64(i)))), At: e.At}
	}
	return list
}

func (a templates) writtenOne(arg *syntax.Arg, scope *model.Scope) model.WrittenArg {
	if arg.Type != nil {
		spec := &arg.Type.Specifiers
		if spec.Kind == syntax.NamedType && !spec.Typename && spec.Qualifiers == 0 && len(arg.Type.Parts) == 0 {
			return a.writtenName(spec.Name, true, scope)
		}
		return model.WrittenArg{Arg: a.table.TypeArg(a.types.of(arg.Type, scope)), At: spec.At}
	}
	e := arg.Expr
	if e.Kind == syntax.ID {
		return a.writtenName(e.Name, false, scope)
	}
	if scope.Dependent {
		term := a.terms.of(e, scope)
		if term.Dependent {
			return model.WrittenArg{Arg: term, At: e.At}
		}
	}
	return model.WrittenArg{Expr: a.exprs.operand(e, scope), At: e.At}
}

// writtenName analyses an argument that is a lone name, which may be a type, a template or a value.
func (a templates) writtenName(name *syntax.Name, isType bool, scope *model.Scope) model.WrittenArg {
	w := model.WrittenArg{At: name.At}
	result, owner := a.lookups.name(name, scope, anything)
	arg, isArg := result.entity.(*model.Arg)
	switch {
	case isArg && !name.HasArgs && arg.Kind != model.PackArg:
		w.Arg = arg
	case owner.isDependent() && name.Template && !name.HasArgs:
		w.Arg = a.odd(model.MemberTemplate, oddTemplateKey{owner: owner.typ, name: name.Key})
	case owner.isDependent() && !isType:
		w.Arg = a.terms.name(result, owner, name, scope)
	case typeTemplateOf(result.entity) != nil && !name.HasArgs:
		w.Arg = a.table.TemplateArg(typeTemplateOf(result.entity))
	case isType || typeOf(result.entity) != nil || typeTemplateOf(result.entity) != nil:
		w.Arg = a.table.TypeArg(a.types.fromLookup(result, owner, name, scope))
		if result.injected && !name.HasArgs {
			w.Injected = result.class.Template
		}
	default:
		if scope.Dependent {
			term := a.terms.name(result, owner, name, scope)
			if term.Dependent {
				w.Arg = term
				return w
			}
		}
		w.Expr = a.names.fromLookup(result, owner, name, scope)
	}
	return w
}

// loose makes a list of arguments whose parameters are not known.
func (a templates) loose(written []model.WrittenArg) *model.ArgList {
	args := make([]*model.Arg, len(written))
	for i, w := range written {
		args[i] = a.looseOne(w)
	}
	return a.table.List(args)
}

func (a templates) looseOne(w model.WrittenArg) *model.Arg {
	if w.Arg != nil {
		return w.Arg
	}
	e := w.Expr
	if e.Kind == model.Overloads {
		return a.table.TermArg(model.Term{Kind: model.NameTerm, Name: e.Set.Name})
	}
	if e.Type.IsScalar() {
		loaded := a.exprs.value(e)
		value := a.constants.try(loaded)
		if value != nil {
			return a.table.ValueArg(loaded.Type, value)
		}
	}
	if e.Kind == model.VariableRef {
		return a.table.TermArg(model.Term{Kind: model.NameTerm, Name: e.Variable.Name, Entity: e.Variable})
	}
	return a.table.TermArg(model.Term{Kind: model.OpaqueTerm, Hash: uint64(w.At), Operands: a.table.List(nil)})
}

// convert matches arguments with a template's parameters, and adds its defaults. If an expansion of unknown
// length comes to a parameter that is no pack, it returns the arguments as written, and false.
func (a templates) convert(t *model.Template, written []model.WrittenArg, s site) (*model.ArgList, bool) {
	p := t.Pattern
	args := a.slabs.args.MakeIn(a.arena, len(p.Params))[:0]
	rest := written
	for i, param := range p.Params {
		switch {
		case param.Pack != nil:
			args = append(args, a.table.PackArg(a.convertPack(p, i, args, rest, s)))
			rest = nil
		case len(rest) == 0:
			arg := a.defaultArgument(t, i, args, s)
			if arg == nil {
				a.failAbout(t, s.at, "too few template arguments for '%s'", t)
			}
			args = append(args, arg)
		case rest[0].Arg != nil && rest[0].Arg.Kind == model.ExpansionArg:
			return a.loose(written), false
		default:
			args = append(args, a.convertOne(p, i, args, rest[0], 0, s))
			rest = rest[1:]
		}
	}
	for _, w := range rest {
		if w.Arg == nil || w.Arg.Kind != model.ExpansionArg {
			a.failAbout(t, s.at, "too many template arguments for '%s'", t)
		}
	}
	return a.table.List(args), true
}

func (a templates) convertPack(
	p *model.Pattern, i int, earlier []*model.Arg, written []model.WrittenArg, s site,
) []*model.Arg {
	elements := make([]*model.Arg, len(written))
	for n, w := range written {
		elements[n] = a.convertOne(p, i, earlier, w, n, s)
	}
	return elements
}

// defaultArgument returns that of parameter i, or nil.
func (a templates) defaultArgument(t *model.Template, i int, earlier []*model.Arg, s site) *model.Arg {
	if t.Defaults == nil || t.Defaults[i].Arg == nil {
		// A later declaration may give it.
		a.namespaces.forceAll(t.Entry)
		if t.Defaults == nil || t.Defaults[i].Arg == nil {
			return nil
		}
	}
	given := t.Defaults[i]
	scope := a.scopes.instantiate(given.Pattern, earlier[:i:i])
	outer := a.unevaluated
	a.unevaluated = true
	a.deeper(s.at)
	w := a.writtenOne(given.Arg, scope)
	a.nesting--
	a.unevaluated = outer
	return a.convertOne(t.Pattern, i, earlier, w, 0, site{scope, w.At})
}

var kindWords = [...]string{
	syntax.TypeParam: "a type", syntax.ValueParam: "a constant", syntax.TemplateTemplateParam: "a template",
}

// convertOne checks an argument against parameter i, or against one element of it if it is a pack.
func (a templates) convertOne(
	p *model.Pattern, i int, earlier []*model.Arg, w model.WrittenArg, element int, s site,
) *model.Arg {
	param := p.Params[i]
	if param.Kind == syntax.TemplateTemplateParam && w.Injected != nil {
		w.Arg = a.table.TemplateArg(w.Injected)
	}
	given := syntax.ValueParam
	if w.Arg != nil {
		given = kindOfArg(w.Arg)
	}
	switch {
	case given == param.Kind:
	case w.Arg != nil && w.Arg.Kind == model.TermArg && w.Arg.Term.Kind == model.NameTerm && w.Arg.Term.Owner != nil:
		// A dependent name that has no "typename" or "template" before it.
		term := w.Arg.Term
		if param.Kind == syntax.TemplateTemplateParam {
			return a.odd(model.MemberTemplate, oddTemplateKey{owner: term.Owner, name: term.Name})
		}
		a.permit(w.At, "'typename' is needed before this dependent name")
		member := model.Type{Kind: model.MemberType, Owner: term.Owner, Name: term.Name, Args: term.Args}
		return a.table.TypeArg(a.table.Intern(member))
	default:
		a.fail(w.At, "this template argument must be %s, and is %s", kindWords[param.Kind], kindWords[given])
	}
	switch {
	case param.Kind == syntax.TemplateTemplateParam && !w.Arg.Dependent:
		if !acceptsArguments(w.Arg.Template, param.Head.Params) {
			a.failAbout(w.Arg.Template, w.At, "'%s' does not have the template parameters that are needed", w.Arg)
		}
	case param.Kind == syntax.ValueParam && (w.Arg == nil || !w.Arg.Dependent):
		return a.convertValue(a.paramType(p, i, earlier, element), &param.Type.Specifiers, w, p, earlier[:i:i], s)
	}
	return w.Arg
}

// acceptsArguments reports whether a template can stand for a parameter with the given head ([temp.arg.template]).
func acceptsArguments(t *model.Template, wanted []*syntax.TemplateParam) bool {
	have := t.Pattern.Params
	i := 0
	for _, want := range wanted {
		if want.Pack != nil {
			for ; i < len(have); i++ {
				if have[i].Kind != want.Kind {
					return t.Defaults != nil && t.Defaults[i].Arg != nil
				}
			}
			return true
		}
		if i == len(have) || have[i].Kind != want.Kind {
			return false
		}
		if have[i].Pack == nil {
			i++
		}
	}
	return i == len(have) || have[i].Pack != nil || t.Defaults != nil && t.Defaults[i].Arg != nil
}

// paramType returns the type of a non-type parameter, given the arguments before it.
func (a templates) paramType(p *model.Pattern, i int, earlier []*model.Arg, element int) *model.Type {
	param := p.Params[i]
	id := param.Type
	if id.Specifiers.Kind == syntax.FundamentalType && len(id.Parts) == 0 {
		return a.table.Fundamental(id.Specifiers.Fundamental)
	}
	scope := a.scopes.instantiate(p, earlier[:i:i])
	if param.Pack != nil {
		n := 0
		var chosen *model.Scope
		expands := a.packs.expand(param.Pack, nil, scope, func(s *model.Scope, open bool) {
			if n == element || open && n < element {
				chosen = s
			}
			n++
		})
		if expands && chosen == nil {
			a.fail(param.At, "there are too many template arguments for this pack")
		}
		if expands {
			scope = chosen
		}
	}
	return a.types.decay(a.types.withPlaceholder(id, scope))
}

// genericParamType is paramType with placeholders for the other parameters.
func (a templates) genericParamType(p *model.Pattern, i int) *model.Type {
	if p.ParamTypes == nil {
		p.ParamTypes = make([]*model.Type, len(p.Params))
	}
	if p.ParamTypes[i] != nil {
		return p.ParamTypes[i]
	}
	w, redone := beginIn(a.analyser, p, &p.ParamTypes[i])
	if !redone {
		p.ParamTypes[i] = a.common.unknown
		a.attempt(func() { p.ParamTypes[i] = a.paramType(p, i, a.placeholders(p.Params, p.Scope.Depth), 0) })
		a.end(w)
	}
	return p.ParamTypes[i]
}

// convertValue is [temp.arg.nontype].
func (a templates) convertValue(
	t *model.Type, spec *syntax.Specifiers, w model.WrittenArg, p *model.Pattern, earlier []*model.Arg, s site,
) *model.Arg {
	if t.Dependent || w.Arg != nil && (w.Arg.Type == t || w.Arg.Kind == model.TermArg) {
		return a.looseOne(w)
	}
	e := w.Expr
	if e == nil {
		e = a.names.ofValue(w.Arg, w.At)
	}
	s.at = w.At
	if t.Undeduced {
		t = a.inits.deduce(t, spec, initializer{copyInit, []*model.Expr{e}},
			site{a.scopes.instantiate(p, earlier), w.At})
		t = a.types.decay(t)
	}
	a.checkParamType(t, w.At)
	if (t.IsPointer() || t.Kind == model.MemberPointerType) && e.Type.IsIntegral() {
		a.fail(w.At, "an integer cannot be the argument for a parameter of type '%s'", t)
	}
	outer := a.unevaluated
	a.unevaluated = true
	value := a.constants.converted(e, t, s)
	a.unevaluated = outer
	if value.Kind == model.AddressValue && value.Address.Literal != nil {
		a.fail(w.At, "a template argument cannot point to a string literal")
	}
	return a.table.ValueArg(t, value)
}
