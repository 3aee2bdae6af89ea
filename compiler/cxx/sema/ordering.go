package sema

import (
	"gob/compiler/cxx/model"
	"slices"
)

// ordering decides which of two templates is more specialised ([temp.func.order], [temp.spec.partial.order]).
// Its comparisons are positive if the first is, negative if the second is, and otherwise zero.
type ordering struct{ *analyser }

func prefer(first, second bool) int {
	switch {
	case first == second:
		return 0
	case first:
		return 1
	}
	return -1
}

func (a ordering) partials(p, q *model.Pattern) int {
	pFitsQ := a.deducer.forPartial(q, p.Args, q.Decl.At) != nil
	qFitsP := a.deducer.forPartial(p, q.Args, p.Decl.At) != nil
	if pFitsQ && qFitsP {
		return a.constraints.compare(a.constraints.normalForm(p), a.constraints.normalForm(q))
	}
	return prefer(pFitsQ, qFitsP)
}

// mostSpecialised returns the best of specialisations that have one type, or nil.
func (a ordering) mostSpecialised(functions []*model.Function) *model.Function {
	best := champion(len(functions), func(i, j int) bool {
		s, t := functions[i].Template, functions[j].Template
		return a.compare(s, t, []*model.Type{s.Generic.Type}, []*model.Type{t.Generic.Type}) > 0
	})
	if best < 0 {
		return nil
	}
	return functions[best]
}

// forCall compares two templates by the parameters that a call has arguments for. For an operator, operands counts
// the object too, and one that is reversed has its two parameters swapped.
func (a ordering) forCall(s, t *model.Template, arguments int, isOperator, sReversed, tReversed bool) int {
	if s.Generic.Kind == model.ConversionFunction && t.Generic.Kind == model.ConversionFunction && arguments == 0 {
		return a.compare(s, t, []*model.Type{s.Generic.Signature().Result},
			[]*model.Type{t.Generic.Signature().Result})
	}
	params := func(template *model.Template, reversed bool) []*model.Type {
		f := template.Generic
		list := f.Signature().Params
		if isOperator && f.Is(model.Method) {
			object := a.table.LValueRef(a.table.Qualified(template.Owner().Type, f.Signature().Qualifiers))
			list = append([]*model.Type{object}, list...)
		}
		if reversed && len(list) == 2 {
			list = []*model.Type{list[1], list[0]}
		}
		return list[:min(len(list), arguments)]
	}
	order := a.compare(s, t, params(s, sReversed), params(t, tReversed))
	if order == 0 {
		return prefer(!endsWithPack(s), !endsWithPack(t)) * a.ifEquivalent(s, t, params(s, sReversed),
			params(t, tReversed))
	}
	return order
}

func (a ordering) ifEquivalent(s, t *model.Template, x, y []*model.Type) int {
	if a.deducible(s, x, y) && a.deducible(t, y, x) {
		return 1
	}
	return 0
}

func endsWithPack(t *model.Template) bool {
	params := t.Generic.Signature().Params
	return len(params) > 0 && params[len(params)-1].Kind == model.ExpansionType
}

// compare is [temp.deduct.partial].
func (a ordering) compare(s, t *model.Template, x, y []*model.Type) int {
	sAtLeast, tAtLeast := a.deducible(t, y, x), a.deducible(s, x, y)
	if !sAtLeast && !tAtLeast {
		return 0
	}
	// Where two parameters are the same but for their references, those break the tie.
	for i := 0; i < min(len(x), len(y)); i++ {
		p, q := patternOf(x[i]), patternOf(y[i])
		if !p.IsReference() || !q.IsReference() {
			continue
		}
		one, other := []*model.Type{p}, []*model.Type{q}
		if !a.deducible(t, other, one) || !a.deducible(s, one, other) || !p.Dependent && !q.Dependent {
			continue
		}
		order := prefer(p.Kind == model.LValueReference, q.Kind == model.LValueReference)
		if order == 0 {
			order = prefer(p.Elem.Qualifiers&^q.Elem.Qualifiers != 0, q.Elem.Qualifiers&^p.Elem.Qualifiers != 0)
		}
		sAtLeast = sAtLeast && order >= 0
		tAtLeast = tAtLeast && order <= 0
	}
	if sAtLeast && tAtLeast {
		return a.constraints.compare(a.constraints.normalForm(s.Pattern), a.constraints.normalForm(t.Pattern))
	}
	return prefer(sAtLeast, tAtLeast)
}

func patternOf(t *model.Type) *model.Type {
	if t.Kind == model.ExpansionType {
		return t.Elem
	}
	return t
}

// deducible reports whether a template's parameters can be deduced from another's, which is then at least as special.
func (a ordering) deducible(t *model.Template, params, args []*model.Type) bool {
	d := a.deducer.start(t.Pattern, t.At)
	d.exact = true
	match := func(p, arg *model.Type) bool {
		p, arg = p.Referent().Unqualified, arg.Referent().Unqualified
		return !p.Dependent && !arg.Dependent || d.typ(p, arg, 0)
	}
	for i, p := range params {
		if p.Kind == model.ExpansionType {
			rest := args[min(i, len(args)):]
			return d.expansion(len(rest), func(n int) (bool, bool) {
				return match(p.Elem, patternOf(rest[n])), rest[n].Kind == model.ExpansionType
			})
		}
		if i >= len(args) {
			break
		}
		if args[i].Kind == model.ExpansionType || !match(p, args[i]) {
			return false
		}
	}
	// [temp.deduct.partial]/12: a template parameter that the types use must have been deduced.
	return !d.skipped || !slices.ContainsFunc(params[:min(len(params), len(args))], d.lacksOwner)
}

// lacksOwner reports whether a parameter is a member of a type whose template parameters have no values.
func (d *deduction) lacksOwner(p *model.Type) (lacks bool) {
	for p.Elem != nil {
		p = p.Elem
	}
	for p.Kind == model.MemberType {
		p = p.Owner
		visitType(p, func(place model.Placeholder) {
			i, isOurs := d.indexOf(place)
			lacks = lacks || isOurs && !place.Pack && d.values[i] == nil
		})
	}
	return lacks
}
