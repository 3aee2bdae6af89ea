package sema

import (
	"slices"

	"gob/compiler/cxx/model"
	"gob/compiler/cxx/syntax"
	"gob/compiler/token"
)

// isAggregate is [dcl.init.aggr].
func (a inits) isAggregate(t *model.Type, at syntax.Index) bool {
	if !t.IsClass() {
		return t.IsArray()
	}
	return a.classes.complete(t.Class, at) && a.traits.fact(t.Class, aggregateClass)
}

// filler takes the elements of one list in turn, for an aggregate and those within it whose braces are left out.
type filler struct {
	inits
	s     site
	items []*model.Expr
	// parenthesised allows narrowing, leaves out no braces, and value-initialises what remains.
	parenthesised bool
	// trying only asks whether each element converts, and makes no nodes for them.
	trying bool
}

func (a inits) aggregate(t *model.Type, list *model.Expr, s site) *model.Expr {
	f := filler{inits: a, s: site{s.scope, list.At}, items: list.List}
	return f.whole(t)
}

// parenthesised is C++20's initialisation of an aggregate from arguments.
func (a inits) parenthesised(t *model.Type, args []*model.Expr, s site) *model.Expr {
	f := filler{inits: a, s: s, items: args, parenthesised: true}
	e := f.whole(t)
	e.Flags |= model.Unextended
	return e
}

func (a inits) fitsAggregate(t *model.Type, list *model.Expr, s site) bool {
	f := filler{inits: a, s: s, items: list.List, trying: true}
	return a.succeeds(func() { f.whole(t) })
}

func (f *filler) whole(t *model.Type) *model.Expr {
	e := f.fill(t, true)
	if len(f.items) > 0 && f.items[0].Kind == model.Designated {
		f.fail(f.items[0].At, "this designator names no member of '%s' that is still to be initialised", t)
	}
	if len(f.items) > 0 {
		f.fail(f.items[0].At, "there are too many initialisers for '%s'", t)
	}
	return e
}

// fill makes an aggregate from the next items. Only the one that has the braces heeds designators.
func (f *filler) fill(t *model.Type, braced bool) *model.Expr {
	e := f.exprs.new(model.Aggregate, t, model.PRValue, f.s.at)
	switch {
	case !t.IsClass():
		f.fillArray(e, braced)
	case t.Class.IsUnion():
		f.fillUnion(e, braced)
	default:
		f.fillClass(e, braced)
	}
	return e
}

func (f *filler) hasPlainItem() bool { return len(f.items) > 0 && f.items[0].Kind != model.Designated }

func (f *filler) fillArray(e *model.Expr, braced bool) {
	t := e.Type
	length := t.Length
	if t.Kind == model.ComplexType {
		length = 2
	}
	for len(f.items) > 0 && (length < 0 || int64(len(e.List)) < length) {
		item := f.items[0]
		if item.Kind != model.Designated {
			e.List = append(e.List, f.next(t.Elem))
			continue
		}
		if !braced || item.Y == nil || clampToInt64(item.Y.Value.Bits) != int64(len(e.List)) {
			break
		}
		f.items = f.items[1:]
		e.List = append(e.List, f.from(t.Elem, item.X))
	}
	switch {
	case length == model.UnknownLength:
		e.Type = f.table.Array(t.Elem, int64(len(e.List)))
	case int64(len(e.List)) != length:
		e.X = f.omitted(t.Elem)
	}
	if !t.IsArray() {
		e.Type = t.Unqualified
	}
}

// designates reports whether the next item names a field, or a member of it if it is anonymous.
func (f *filler) designates(field *model.Field) bool {
	if len(f.items) == 0 || f.items[0].Kind != model.Designated || f.items[0].Syntax.Name == nil {
		return false
	}
	if isAnonymous(field) {
		return slices.ContainsFunc(field.Type.Class.Fields, f.designates)
	}
	return field.Name == f.items[0].Syntax.Name.Key
}

func (f *filler) designated(field *model.Field) *model.Expr {
	if isAnonymous(field) {
		return f.fill(field.Type, true)
	}
	item := f.items[0]
	f.items = f.items[1:]
	if item.X.Kind == model.BracedList && !f.trying && f.parser.Tokens[item.X.At-1].Kind != token.Assign {
		return f.fromList(field.Type, item.X, true, f.s)
	}
	if item.X.Kind != model.BracedList && f.takesSeveral(field.Type, item.X) { // g++ lets the braces be left out
		f.items = slices.Concat([]*model.Expr{item.X}, f.items)
		return f.next(field.Type)
	}
	return f.from(field.Type, item.X)
}

func (f *filler) fillUnion(e *model.Expr, braced bool) {
	fields := e.Type.Class.Fields
	at := slices.IndexFunc(fields, f.designates)
	if at >= 0 && braced {
		e.Field, e.List = fields[at], []*model.Expr{f.designated(fields[at])}
		return
	}
	at = slices.IndexFunc(fields, hasDefaultInit)
	if at < 0 || f.hasPlainItem() {
		at = slices.IndexFunc(fields, func(field *model.Field) bool { return !isUnnamedBitField(field) })
	}
	if at >= 0 {
		e.Field, e.List = fields[at], []*model.Expr{f.member(fields[at])}
	}
}

func (f *filler) fillClass(e *model.Expr, braced bool) {
	c := e.Type.Class
	e.List = make([]*model.Expr, 0, len(c.Bases)+len(c.Fields))
	for _, base := range c.Bases {
		if f.hasPlainItem() {
			e.List = append(e.List, f.next(base.Class.Type))
		} else {
			e.List = append(e.List, f.omitted(base.Class.Type))
		}
	}
	isListed := braced && f.hasPlainItem() && !f.trying && !f.parenthesised && !isZeroList(f.items)
	for _, field := range c.Fields {
		var init *model.Expr
		switch {
		case isUnnamedBitField(field):
		case braced && f.designates(field):
			init = f.designated(field)
		case field.Type.IsArray() && field.Type.Length == model.UnknownLength:
			if f.hasPlainItem() && (f.items[0].Kind != model.BracedList || len(f.items[0].List) > 0) {
				f.fail(f.items[0].At, "initialising the flexible array '%s' is not supported", field)
			}
			f.items = f.items[min(1, len(f.items)):]
		default:
			if isListed && len(f.items) == 0 && field.Declarator == nil {
				f.warnings.missingField(field, f.s)
				isListed = false
			}
			init = f.member(field)
		}
		e.List = append(e.List, init)
	}
}

func (f *filler) member(field *model.Field) *model.Expr {
	switch {
	case f.hasPlainItem():
		return f.next(field.Type)
	case field.Declarator != nil && f.trying:
		return nil
	case field.Declarator != nil:
		return f.defaultMemberInit(field, f.s.at)
	case field.Type.IsReference():
		f.failAbout(field, f.s.at, "the reference '%s' is not initialised", field)
	}
	return f.omitted(field.Type)
}

func (f *filler) omitted(t *model.Type) *model.Expr {
	if f.parenthesised || t.IsScalar() {
		return f.byValue(t, construction{}, f.s)
	}
	return f.from(t, f.exprs.new(model.BracedList, f.common.unknown, model.PRValue, f.s.at))
}

// next initialises an element from the next item, or from several if its braces are left out.
func (f *filler) next(t *model.Type) *model.Expr {
	item := f.items[0]
	if item.Kind != model.BracedList && !f.parenthesised && f.takesSeveral(t, item) {
		before := len(f.items)
		e := f.fill(t, false)
		if len(f.items) == before {
			f.fail(item.At, "'%s' has no element for this initialiser", t)
		}
		return e
	}
	f.items = f.items[1:]
	return f.from(t, item)
}

func (f *filler) takesSeveral(t *model.Type, item *model.Expr) bool {
	switch {
	case t.IsArray():
		return !f.initialisesArray(t, item) && (item.IsGLValue() || item.Type.Unqualified != t.Unqualified)
	case t.Kind == model.VectorType:
		return item.Type.Kind != model.VectorType && !item.Type.IsClass()
	}
	return t.IsClass() && f.isAggregate(t, f.s.at) && (!item.Type.IsClass() || !f.conversions.exists(item, t, f.s))
}

func (f *filler) from(t *model.Type, item *model.Expr) *model.Expr {
	if f.trying {
		if (!t.IsArray() || !f.initialisesArray(t, item)) && !f.conversions.exists(item, t, f.s) {
			f.fail(item.At, "'%s' cannot be converted to '%s'", item, t)
		}
		return nil
	}
	if t.IsClass() && !t.Class.Anonymous {
		f.types.requireComplete(t, item.At)
		f.specials.usableDestructor(t.Class, f.s, true)
	}
	if f.parenthesised {
		return f.copy(t, item, f.s)
	}
	return f.element(t, item, f.s)
}
