package sema

import (
	"slices"

	"gob/compiler/constant"
	"gob/compiler/cxx/model"
	"gob/compiler/cxx/syntax"
)

// deduction finds the values of one template's parameters by matching its patterns ([temp.deduct.type]).
// Placeholders in what is matched against are constants, so partial ordering can use another template's patterns.
type deduction struct {
	a       *analyser
	pattern *model.Pattern // nil when deducing auto, which is then the only parameter
	depth   uint8
	at      syntax.Index
	values  []*model.Arg
	// given counts the parameters that have explicit arguments. If the last is a pack, prefix has its elements.
	given  int
	prefix []*model.Arg
	preset []*model.Arg // as in Template
	// usedPrefix says that the element being matched is one of prefix.
	usedPrefix bool
	// skipped says that something was not compared, so that success must be confirmed by substituting.
	skipped bool
	// exact is set for partial specialisations, where a template's default arguments may not be left out.
	exact bool
}

// leniency is how the type that is matched against may differ from the pattern ([temp.deduct.call]/4).
type leniency uint8

const (
	addQualifiers  leniency = 1 << iota // the pattern may be more qualified here
	addBelow                            // and under pointers
	toBase                              // it may be a base class
	dropQualifiers                      // it may be less qualified, as for a conversion function
)

func (d *deduction) indexOf(p model.Placeholder) (int, bool) {
	return int(p.Index), d.pattern != nil && p.Depth == d.depth && int(p.Index) < len(d.values)
}

func (d *deduction) set(i int, value *model.Arg) bool {
	old := d.values[i]
	if old == nil {
		d.values[i] = value
		return true
	}
	// An array's bound has no type of its own, and an explicit argument has been converted where it is used.
	return old == value || old.Kind == model.ValueArg && value.Kind == model.ValueArg &&
		old.Value.Kind == model.IntegerValue && old.Value.Equivalent(value.Value) &&
		(old.Type == d.a.common.size || value.Type == d.a.common.size || i < d.given)
}

func (d *deduction) typ(p, arg *model.Type, l leniency) bool {
	table := d.a.table
	if !p.Dependent && !p.Undeduced && p == arg {
		return true
	}
	switch p.Kind {
	case model.ParamType, model.AutoType:
		i, isOurs := d.indexOf(p.Param)
		if p.Kind == model.AutoType && d.pattern != nil {
			return true
		}
		if !isOurs && p.Kind == model.ParamType {
			return p == arg
		}
		if p.Qualifiers&^arg.Qualifiers != 0 && l&addQualifiers == 0 {
			return false
		}
		return d.set(i, table.TypeArg(table.WithQualifiers(arg, arg.Qualifiers&^p.Qualifiers)))
	case model.MemberType, model.DecltypeType, model.TraitType, model.DecltypeAutoType:
		d.skipped = true
		return true
	case model.ArrayType:
		return arg.IsArray() && d.typ(p.Elem, arg.Elem, l&^toBase) && d.bound(p, arg)
	}
	added, dropped := p.Qualifiers&^arg.Qualifiers != 0, arg.Qualifiers&^p.Qualifiers != 0
	if added && l&addQualifiers == 0 || dropped && l&dropQualifiers == 0 {
		return false
	}
	if p.Kind == model.ParamInstanceType || p.IsClass() && p.Dependent {
		return d.class(p, arg) || l&toBase != 0 && d.base(p, arg)
	}
	if p.Kind != arg.Kind {
		return false
	}
	below := l & dropQualifiers
	if l&addBelow != 0 {
		below = addQualifiers | addBelow
	}
	switch p.Kind {
	case model.PointerType:
		if !p.Elem.IsPointer() && l&addBelow != 0 {
			below |= l & toBase
		}
		return d.typ(p.Elem, arg.Elem, below)
	case model.MemberPointerType:
		return d.typ(p.Owner, arg.Owner, 0) && d.typ(p.Elem, arg.Elem, below)
	case model.LValueReference, model.RValueReference, model.ComplexType:
		return d.typ(p.Elem, arg.Elem, 0)
	case model.VectorType:
		d.skipped = d.skipped || p.Bound != nil
		return d.typ(p.Elem, arg.Elem, 0) && (p.Bound != nil || p.Length == arg.Length)
	case model.FunctionType:
		return d.function(p.Signature, arg.Signature, l != 0)
	}
	return p.Unqualified == arg.Unqualified
}

func (d *deduction) bound(p, arg *model.Type) bool {
	switch {
	case p.Bound == nil:
		return arg.Bound == nil && p.Length == arg.Length
	case arg.Bound != nil:
		return d.arg(p.Bound, arg.Bound)
	}
	return arg.Length >= 0 && d.length(p.Bound, arg.Length)
}

func (d *deduction) length(bound *model.Arg, n int64) bool {
	return d.arg(bound, d.a.table.ValueArg(d.a.common.size, model.Integer(constant.Int(n))))
}

func (d *deduction) function(p, arg *model.Signature, mayDropNoexcept bool) bool {
	if p.Variadic != arg.Variadic || p.Qualifiers != arg.Qualifiers || p.Ref != arg.Ref {
		return false
	}
	switch {
	case p.NoexceptIf != nil && arg.NoexceptIf != nil:
		if !d.arg(p.NoexceptIf, arg.NoexceptIf) {
			return false
		}
	case p.NoexceptIf != nil:
		if !d.arg(p.NoexceptIf, d.a.table.ValueArg(d.a.common.bool, boolValue(arg.Noexcept))) {
			return false
		}
	case arg.NoexceptIf != nil || p.Noexcept != arg.Noexcept && (p.Noexcept || !mayDropNoexcept):
		return false
	}
	return d.typ(p.Result, arg.Result, 0) && d.list(d.asArgs(p.Params), d.asArgs(arg.Params))
}

func (d *deduction) asArgs(types []*model.Type) []*model.Arg {
	args := make([]*model.Arg, len(types))
	for i, t := range types {
		if t.Kind == model.ExpansionType {
			args[i] = d.a.table.ExpansionArg(d.a.table.TypeArg(t.Elem))
		} else {
			args[i] = d.a.table.TypeArg(t)
		}
	}
	return args
}

// specialisationOf returns the template and arguments of a class or a dependent template-id.
func specialisationOf(t *model.Type) (*model.Template, *model.ArgList) {
	if t.IsClass() {
		return t.Class.Template, t.Class.Args
	}
	if t.Kind == model.ParamInstanceType {
		return t.Template, t.Args
	}
	return nil, nil
}

func (d *deduction) class(p, arg *model.Type) bool {
	template, args := specialisationOf(p)
	if template == nil || template.Kind == model.AliasTemplate || template.Kind == model.MemberTemplate ||
		template.InDependentScope {
		d.skipped = true
		return true
	}
	argTemplate, argArgs := specialisationOf(arg)
	if argTemplate == nil {
		return false
	}
	if template.Kind != model.ParamTemplate {
		return template == argTemplate && d.list(flatten(args), flatten(argArgs))
	}
	patterns, actual := flatten(args), flatten(argArgs)
	if !d.exact && len(patterns) < len(actual) && !slices.ContainsFunc(patterns, isExpansion) &&
		d.areDefaults(arg, actual[:len(patterns)]) {
		actual = actual[:len(patterns)]
	}
	return d.arg(d.a.table.TemplateArg(template), d.a.table.TemplateArg(argTemplate)) && d.list(patterns, actual)
}

// areDefaults reports whether a specialisation can be named with only its first arguments.
func (d *deduction) areDefaults(t *model.Type, first []*model.Arg) (same bool) {
	if t.Dependent {
		return false
	}
	d.a.succeeds(func() {
		same = d.a.templates.typeFor(t.Class.Template, asWritten(first, d.at),
			site{d.pattern.Scope, d.at}) == t.Unqualified
	})
	return same
}

func asWritten(args []*model.Arg, at syntax.Index) []model.WrittenArg {
	written := make([]model.WrittenArg, len(args))
	for i, arg := range args {
		written[i] = model.WrittenArg{Arg: arg, At: at}
	}
	return written
}

func isExpansion(arg *model.Arg) bool { return arg.Kind == model.ExpansionArg }

// flatten lists a specialisation's arguments with the elements of its pack in place of the pack.
func flatten(args *model.ArgList) []*model.Arg {
	last := len(args.List) - 1
	switch {
	case last < 0 || args.List[last].Kind != model.PackArg:
		return args.List
	case last == 0:
		return args.List[0].Pack.List
	}
	return append(args.List[:last:last], args.List[last].Pack.List...)
}

// base matches a pattern with the one base that fits. Those of a base that fits are not tried (CWG 2303).
func (d *deduction) base(p, arg *model.Type) bool {
	if !arg.IsClass() || arg.Dependent || !d.a.classes.open(arg.Class, d.at) || len(arg.Class.Bases) == 0 {
		return false
	}
	before := slices.Clone(d.values)
	var matched []*model.Class
	var search func(c *model.Class)
	search = func(c *model.Class) {
		for _, base := range c.Bases {
			copy(d.values, before)
			if d.class(p, base.Class.Type) {
				matched = addOnce(matched, base.Class)
			} else {
				search(base.Class)
			}
		}
	}
	search(arg.Class)
	all := slices.Clone(matched)
	matched = slices.DeleteFunc(matched, func(c *model.Class) bool {
		return slices.ContainsFunc(all, func(other *model.Class) bool { return derivesFrom(other, c) })
	})
	copy(d.values, before)
	return len(matched) == 1 && d.class(p, matched[0].Type)
}

func (d *deduction) arg(p, arg *model.Arg) bool {
	switch {
	case !p.Dependent:
		return p == arg || p.Kind == model.ValueArg && arg.Kind == model.ValueArg && p.Value.Equivalent(arg.Value)
	case kindOfArg(p) != kindOfArg(arg) || isExpansion(arg):
		return false
	case p.Kind == model.TypeArg:
		return d.typ(p.Type, arg.Type, 0)
	case p.Kind == model.TemplateArg && p.Template.Kind == model.ParamTemplate:
		i, isOurs := d.indexOf(p.Template.Param)
		if !isOurs {
			return p == arg
		}
		return (arg.Dependent || acceptsArguments(arg.Template, d.pattern.Params[i].Head.Params)) && d.set(i, arg)
	case p.Kind == model.TermArg && p.Term.Kind == model.ParamTerm:
		i, isOurs := d.indexOf(p.Term.Param)
		if !isOurs {
			return p == arg
		}
		return d.set(i, arg) && d.typeOfValue(i, arg)
	}
	d.skipped = true
	return true
}

// typeOfValue deduces from the type of a non-type argument, as in template <class T, T v>.
func (d *deduction) typeOfValue(i int, arg *model.Arg) bool {
	if arg.Kind != model.ValueArg {
		return true
	}
	declared := d.a.templates.genericParamType(d.pattern, i)
	if !declared.Dependent || declared.Kind == model.ExpansionType {
		return true
	}
	if declared.Kind == model.ParamType && arg.Type == d.a.common.size {
		index, isOurs := d.indexOf(declared.Param)
		if isOurs && d.values[index] != nil {
			return true
		}
	}
	return d.typ(declared, arg.Type, 0)
}

// list matches two lists, of which the first may end with an expansion.
func (d *deduction) list(patterns, args []*model.Arg) bool {
	first := slices.IndexFunc(patterns, isExpansion)
	if first >= 0 && first < len(patterns)-1 {
		d.skipped = true
		return true
	}
	for i, p := range patterns {
		if i == first {
			rest := args[i:]
			return d.expansion(len(rest), func(n int) (bool, bool) {
				if isExpansion(rest[n]) {
					return d.arg(p.Pattern, rest[n].Pattern), true
				}
				return d.arg(p.Pattern, rest[n]), false
			})
		}
		if i >= len(args) || !d.arg(p, args[i]) {
			return false
		}
	}
	// [temp.deduct.type]/9 would ignore an expansion with nothing to match, but then X<T> would not beat X<T, U...>.
	return len(args) == len(patterns)
}

// expansion matches a pattern with n elements. While it does, each pack's value is that of the current element,
// unless an inner expansion gives it a whole one.
func (d *deduction) expansion(n int, match func(element int) (ok, open bool)) bool {
	if n == 0 {
		d.skipped = true // its packs are left to be empty by default, if nothing else has made them longer
		return true
	}
	type collected struct {
		index    int
		before   *model.Arg
		elements []*model.Arg
		whole    *model.Arg
	}
	var packs []collected
	for i, param := range d.pattern.Params {
		if param.Pack != nil {
			packs = append(packs, collected{index: i, before: d.values[i]})
		}
	}
	for element := range n {
		for _, pack := range packs {
			d.values[pack.index] = pack.whole
		}
		ok, open := match(element)
		if !ok {
			return false
		}
		for k := range packs {
			pack := &packs[k]
			value := d.values[pack.index]
			if value == nil && pack.index == d.given-1 && element < len(d.prefix) && d.usedPrefix {
				value = d.prefix[element]
			}
			switch {
			case value == nil:
			case value.Kind == model.PackArg:
				pack.whole = value
			case open:
				pack.elements = append(pack.elements, d.a.table.ExpansionArg(value))
			default:
				pack.elements = append(pack.elements, value)
			}
		}
		d.usedPrefix = false
	}
	for _, pack := range packs {
		d.values[pack.index] = pack.before
		value := pack.whole
		if len(pack.elements) > 0 {
			value = d.a.table.PackArg(pack.elements)
			if len(pack.elements) != n {
				return false
			}
		}
		if value != nil && !d.set(pack.index, value) {
			return false
		}
	}
	return true
}

// hasUnknowns reports whether a pattern can deduce a parameter that no explicit argument has given. If element is
// within the explicit part of a pack, that pack counts as given.
func (d *deduction) hasUnknowns(t *model.Type, element int) bool {
	if !t.Dependent {
		return t.Undeduced && d.pattern == nil
	}
	if d.given == 0 && d.preset == nil && t.Referent().Kind == model.ParamType {
		return true
	}
	unknown := false
	visitPlaceholders(d.a.table.TypeArg(t), func(p model.Placeholder) {
		i, isOurs := d.indexOf(p)
		isOurs = isOurs && (d.preset == nil || d.preset[i] == nil)
		unknown = unknown || isOurs && (i >= d.given || p.Pack && (element < 0 || element >= len(d.prefix)))
	})
	return unknown
}

// visitPlaceholders calls visit for the template parameters that something could be deduced for.
func visitPlaceholders(arg *model.Arg, visit func(model.Placeholder)) {
	if arg == nil || !arg.Dependent {
		return
	}
	switch arg.Kind {
	case model.TypeArg:
		visitType(arg.Type, visit)
	case model.TemplateArg:
		if arg.Template.Kind == model.ParamTemplate {
			visit(arg.Template.Param)
		}
	case model.TermArg:
		if arg.Term.Kind == model.ParamTerm {
			visit(arg.Term.Param)
		}
	case model.ExpansionArg:
		visitPlaceholders(arg.Pattern, visit)
	case model.PackArg:
		for _, element := range arg.Pack.List {
			visitPlaceholders(element, visit)
		}
	}
}

func visitType(t *model.Type, visit func(model.Placeholder)) {
	if t == nil || !t.Dependent {
		return
	}
	switch t.Kind {
	case model.ParamType:
		visit(t.Param)
	case model.ClassType, model.ParamInstanceType:
		template, args := specialisationOf(t)
		if template == nil {
			return
		}
		if template.Kind == model.ParamTemplate {
			visit(template.Param)
		}
		for _, arg := range args.List {
			visitPlaceholders(arg, visit)
		}
	case model.FunctionType:
		visitType(t.Signature.Result, visit)
		visitPlaceholders(t.Signature.NoexceptIf, visit)
		for _, param := range t.Signature.Params {
			visitType(param, visit)
		}
	case model.MemberPointerType:
		visitType(t.Owner, visit)
		visitType(t.Elem, visit)
	default:
		visitType(t.Elem, visit)
		visitPlaceholders(t.Bound, visit)
	}
}
