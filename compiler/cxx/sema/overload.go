package sema

import (
	"slices"

	"gob/compiler/cxx/model"
	"gob/compiler/cxx/syntax"
)

// overloads chooses among functions ([over.match], [over.over]).
type overloads struct{ *analyser }

// shownCandidates is how many functions an error lists.
const shownCandidates = 4

// resolution is one run of overload resolution.
type resolution struct {
	a    *analyser
	s    site
	args []*model.Expr
	set  *model.OverloadSet // for its template arguments; may be nil
	// class is what the implicit object parameter of a member refers to. For constructors, it is what they make.
	class *model.Class

	noExplicit bool
	// isOperator says that the first argument is a member's object.
	isOperator bool
	// first says how the first argument may be converted: to any parameter, and to one of the class itself.
	first, firstToClass allowance
	// These are given to the candidates that are added next.
	rewritten, reversed bool

	viable []candidate
	tried  [2][]model.Meaning
	object *model.Expr
}

// candidate is a viable function.
type candidate struct {
	function *model.Function // nil for a built-in operator
	access   syntax.Access
	from     *model.Class // the class that it was found in
	// conversions has the object's first, unless it is an operator that is no member.
	conversions []conversion
	// result is that from a conversion function's type to the one that is wanted.
	result conversion
	// operands are the parameters of a built-in operator, and surrogate the function that a conversion leads to.
	operands            [2]*model.Type
	surrogate           *model.Signature
	rewritten, reversed bool
}

func (a overloads) start(s site, args []*model.Expr) resolution {
	return resolution{a: a.analyser, s: s, args: args}
}

// addAll considers some functions. As in g++, a perfect match that is no template spares deducing for the templates.
func (r *resolution) addAll(members []model.Meaning, object *model.Expr) {
	if r.tried[0] == nil {
		r.tried[0] = members
	} else if r.tried[1] == nil {
		r.tried[1] = members
	}
	templates := false
	for _, m := range members {
		_, isFunction := m.Entity.(*model.Function)
		if isFunction {
			r.add(m, object)
		} else {
			templates = true
		}
	}
	if !templates || r.hasPerfectMatch() {
		return
	}
	for _, m := range members {
		_, isTemplate := m.Entity.(*model.Template)
		if isTemplate {
			r.add(m, object)
		}
	}
}

func (r *resolution) hasPerfectMatch() bool {
	if slices.ContainsFunc(r.args, func(e *model.Expr) bool { return e.Kind == model.BracedList }) {
		return false // a std::initializer_list would be better still
	}
	for i := range r.viable {
		c := &r.viable[i]
		if c.function != nil && c.function.Template == nil && !c.rewritten && c.result.kind == noConversion &&
			c.function.Kind != model.DeductionGuide && !slices.ContainsFunc(c.conversions, conversion.isImperfect) {
			return true
		}
	}
	return false
}

// takes reports whether a function can be called with n arguments.
func takes(f *model.Function, n int) bool {
	signature := f.Signature()
	if n <= len(signature.Params) && n >= int(f.Required) || n > len(signature.Params) && signature.Variadic {
		return true
	}
	return f.Type.Dependent && n >= int(f.Required) &&
		slices.ContainsFunc(signature.Params, func(t *model.Type) bool { return t.Kind == model.ExpansionType })
}

// add considers one function or template. A member's object may be nil, and then matches anything.
func (r *resolution) add(m model.Meaning, object *model.Expr) {
	a := r.a
	declared := declarationOf(m.Entity)
	args := r.args
	if r.reversed {
		args = []*model.Expr{args[1], args[0]}
	}
	hasObject := !r.isOperator || declared.Owner() != nil
	if r.isOperator && hasObject {
		object, args = args[0], args[1:]
	}
	r.object = object
	if declared.Is(model.ExplicitObject) {
		if object == nil {
			return
		}
		args, hasObject = append([]*model.Expr{object}, args...), false
	}
	if !takes(declared, len(args)) || r.noExplicit && declared.Is(model.Explicit) {
		return
	}
	var buffer [6]conversion
	conversions := buffer[:0]
	if hasObject {
		conversions = append(conversions, a.conversions.ofObject(object, declared, r.class))
		if conversions[0].kind == noConversion {
			return
		}
	}
	f := r.specialise(m.Entity, args)
	if f == nil || r.noExplicit && f.Is(model.Explicit) || r.isExcluded(f, args) {
		return
	}
	params := f.Signature().Params
	for i, arg := range args {
		c := conversion{kind: ellipsisConversion}
		if i < len(params) {
			c = r.convert(i, arg, params[i])
		}
		if c.kind == noConversion {
			return
		}
		conversions = append(conversions, c)
	}
	if f.Is(model.Defaulted) && (f.Special == model.MoveConstructor || f.Special == model.MoveAssignment) {
		a.specials.examine(f)
		if f.Is(model.Deleted) {
			return // [over.match.funcs.general]
		}
	}
	if r.reversed {
		slices.Reverse(conversions)
	}
	r.viable = append(r.viable, candidate{
		function: f, access: m.Access, from: r.class, rewritten: r.rewritten, reversed: r.reversed,
		conversions: r.a.slabs.conversions.CloneIn(r.a.arena, conversions),
	})
}

// specialise returns the function that a member gives for the arguments, or nil.
func (r *resolution) specialise(entity model.Entity, args []*model.Expr) *model.Function {
	f, isFunction := entity.(*model.Function)
	if isFunction {
		if r.set != nil && r.set.HasArgs || !r.a.constraints.satisfiedFunction(f) {
			return nil
		}
		return f
	}
	f, _ = r.deduce(entity.(*model.Template), args)
	if f == nil || !takes(f, len(args)) {
		return nil
	}
	return f
}

func (r *resolution) deduce(t *model.Template, args []*model.Expr) (*model.Function, *failure) {
	return r.a.deducer.forCall(t, r.set, args, r.s, func(i int, param *model.Type) bool {
		return r.convert(i, args[i], param).kind != noConversion
	})
}

func (r *resolution) convert(i int, arg *model.Expr, param *model.Type) conversion {
	var allowed allowance
	if i == 0 {
		allowed = r.first
		if r.class != nil && param.Referent().Class == r.class {
			allowed |= r.firstToClass
		}
	}
	return r.a.conversions.implicit(arg, param, allowed, r.s)
}

// isExcluded leaves out the constructors that would copy wrongly, and operators that only a class can ask for.
func (r *resolution) isExcluded(f *model.Function, args []*model.Expr) bool {
	params := f.Signature().Params
	if r.isOperator && f.Owner() == nil {
		// [over.match.oper]: with no operand of class type, a parameter must have an operand's enumeration.
		for i, arg := range args {
			t := arg.Type
			if t.IsClass() || i < len(params) && t.Kind == model.EnumType && params[i].Referent().Enum == t.Enum {
				return false
			}
		}
		return true
	}
	if f.Kind != model.Constructor || len(args) != 1 || len(params) == 0 || !params[0].Referent().IsClass() {
		return false
	}
	taken := params[0].Referent().Class
	if f.Owner() == r.class || !params[0].IsReference() {
		return params[0] == f.Owner().Type
	}
	// [over.match.funcs.general]: an inherited constructor does not copy.
	return (taken == f.Owner() || derivesFrom(taken, f.Owner())) && (taken == r.class || derivesFrom(r.class, taken))
}

// addSurrogate considers calling what a conversion function gives ([over.call.object]).
func (r *resolution) addSurrogate(through model.Conversion, object *model.Expr) {
	f, isFunction := through.Entity.(*model.Function)
	if !isFunction || f.Is(model.Explicit) {
		return
	}
	t := f.Signature().Result.Referent()
	if t.IsPointer() {
		t = t.Elem
	}
	if !t.IsFunction() || len(r.args) < len(t.Signature.Params) ||
		len(r.args) > len(t.Signature.Params) && !t.Signature.Variadic ||
		r.a.conversions.ofObject(object, f, object.Type.Class).kind == noConversion {
		return
	}
	conversions := []conversion{{kind: userConversion, user: f}}
	for i, arg := range r.args {
		c := conversion{kind: ellipsisConversion}
		if i < len(t.Signature.Params) {
			c = r.convert(i, arg, t.Signature.Params[i])
		}
		if c.kind == noConversion {
			return
		}
		conversions = append(conversions, c)
	}
	r.viable = append(r.viable, candidate{
		function: f, access: through.Access, from: through.From, conversions: conversions, surrogate: t.Signature,
	})
}

// choose returns the best viable function, or nil ([over.match.best]).
func (r *resolution) choose() *candidate {
	if len(r.viable) <= 1 {
		if len(r.viable) == 0 {
			return nil
		}
		return &r.viable[0]
	}
	best := champion(len(r.viable), func(i, j int) bool { return r.compare(&r.viable[i], &r.viable[j]) > 0 })
	if best < 0 {
		return nil
	}
	return &r.viable[best]
}

// compare is positive if x is the better function, and negative if y is.
func (r *resolution) compare(x, y *candidate) int {
	a := r.a
	better, worse := false, false
	for i := range min(len(x.conversions), len(y.conversions)) {
		order := a.conversions.compare(&x.conversions[i], &y.conversions[i])
		better, worse = better || order > 0, worse || order < 0
	}
	if better || worse {
		return prefer(better, worse)
	}
	if x.result.kind != noConversion && y.result.kind != noConversion {
		order := a.conversions.compare(&x.result, &y.result)
		if order != 0 {
			return order
		}
	}
	f, g := x.function, y.function
	if f == nil || g == nil {
		// A built-in operator is no template, and gives way to a function that has its parameters.
		return prefer(f != nil && f.Template == nil && !x.rewritten ||
			f == nil && g != nil && (g.Template != nil || y.rewritten),
			g != nil && g.Template == nil && !y.rewritten ||
				g == nil && f != nil && (f.Template != nil || x.rewritten))
	}
	order := r.compareSources(x, y)
	if order != 0 {
		return order
	}
	if f == g && x.reversed == y.reversed {
		return 1 // one function that was found twice
	}
	return r.breakTie(x, y)
}

// compareSources chooses between a copy and a move constructor by the conversion functions that give their
// arguments, as g++ and clang do (CWG 2327).
func (r *resolution) compareSources(x, y *candidate) int {
	source := func(c *candidate) (object conversion) {
		if c.function.Special == model.CopyConstructor || c.function.Special == model.MoveConstructor {
			f, isFunction := c.conversions[len(c.conversions)-1].user.(*model.Function)
			if isFunction && f.Kind == model.ConversionFunction && len(r.args) == 1 {
				object = r.a.conversions.ofObject(r.args[0], f, r.args[0].Type.Class)
			}
		}
		return object
	}
	first, second := source(x), source(y)
	if first.kind == noConversion || second.kind == noConversion || r.a.std < 2017 {
		return 0
	}
	return r.a.conversions.compare(&first, &second)
}

func (r *resolution) breakTie(x, y *candidate) int {
	a := r.a
	f, g := x.function, y.function
	order := prefer(f.Template == nil, g.Template == nil)
	switch {
	case order != 0:
	case f.Template != nil:
		arguments := len(r.args)
		if f.Kind == model.ConversionFunction && g.Kind == model.ConversionFunction {
			arguments = 0
		} else if !r.isOperator && f.Is(model.ExplicitObject) && g.Is(model.ExplicitObject) {
			arguments++
		}
		order = a.ordering.forCall(f.Template, g.Template, arguments, r.isOperator, x.reversed, y.reversed)
	case slices.Equal(f.Signature().Params, g.Signature().Params):
		order = a.constraints.compare(a.constraints.normalFormOf(f), a.constraints.normalFormOf(g))
	}
	if order == 0 && f.Kind == model.Constructor && g.Kind == model.Constructor {
		order = prefer(derivesFrom(f.Owner(), g.Owner()), derivesFrom(g.Owner(), f.Owner()))
	}
	if order == 0 {
		order = prefer(!x.rewritten, !y.rewritten)
	}
	if order == 0 {
		order = prefer(!x.reversed, !y.reversed)
	}
	if order != 0 || f.Kind != model.DeductionGuide {
		return order
	}
	order = prefer(!f.Is(model.Implicit), !g.Is(model.Implicit))
	if order == 0 && f.Template != nil {
		order = prefer(f.Template.CopyGuide, g.Template.CopyGuide)
	}
	if order == 0 && f.Template != nil {
		order = prefer(!f.Template.FromTemplate, !g.Template.FromTemplate)
	}
	return order
}

// fail reports that there is no best function. The message is for when none is viable.
func (r *resolution) fail(format string, args ...any) {
	if r.a.soft {
		r.a.fail(r.s.at, format, args...)
	}
	kept := *r
	if len(r.viable) == 0 {
		r.a.failWith(kept.rejections, r.s.at, format, args...)
	}
	r.a.failWith(kept.rivals, r.s.at, "the choice of function for the arguments (%s) is ambiguous", r.args)
}

func (r *resolution) rivals() (notes []note) {
	for i := range r.viable {
		c := &r.viable[i]
		beaten := slices.ContainsFunc(r.viable, func(other candidate) bool {
			return other.function != c.function && r.compare(&other, c) > 0
		})
		switch {
		case beaten || len(notes) == shownCandidates:
		case c.function == nil:
			notes = append(notes, note{r.s.at, "it could be the built-in operator for '%s'", []any{c.operands[0]}})
		default:
			notes = append(notes, note{c.function.At, "it could be '%s'", []any{c.function}})
		}
	}
	return notes
}

// rejections says what is wrong with a few of the functions, the user's first.
func (r *resolution) rejections() (notes []note) {
	members := slices.Concat(r.tried[0], r.tried[1])
	remoteness := func(m model.Meaning) (n int) {
		if r.a.inSystemHeader(m.Entity.Declared().At) {
			n += 2
		}
		if !r.isOperator && !takes(declarationOf(m.Entity), len(r.args)) {
			n++
		}
		return n
	}
	slices.SortStableFunc(members, func(x, y model.Meaning) int { return remoteness(x) - remoteness(y) })
	shown := min(len(members), shownCandidates)
	for shown > 0 && r.isOperator && len(members) > shownCandidates && remoteness(members[shown-1]) > 0 {
		shown--
	}
	for _, m := range members[:shown] {
		var reason string
		r.a.attempt(func() { reason = r.a.render(r.whyNot(m.Entity)) })
		notes = append(notes, note{m.Entity.Declared().At, "'%s' %s", []any{declarationOf(m.Entity), reason}})
	}
	if shown > 0 && shown < len(members) {
		last := &notes[len(notes)-1]
		last.format, last.args = last.format+"; %d more do not fit either", append(last.args, len(members)-shown)
	}
	return notes
}

func (r *resolution) whyNot(entity model.Entity) note {
	a := r.a
	f, args, object := declarationOf(entity), r.args, r.object
	if r.isOperator && f.Owner() != nil {
		object, args = args[0], args[1:]
	}
	if f.Is(model.ExplicitObject) && object != nil {
		args = append([]*model.Expr{object}, args...)
	}
	switch {
	case !takes(f, len(args)):
		return note{format: "does not take %d arguments", args: []any{len(args)}}
	case r.noExplicit && f.Is(model.Explicit):
		return note{format: "is explicit"}
	case f.Is(model.Method) && a.conversions.ofObject(object, f, f.Owner()).kind == noConversion:
		return note{format: "cannot be called on '%s'", args: []any{a.types.withCategory(object)}}
	}
	t, isTemplate := entity.(*model.Template)
	if isTemplate {
		deduced, failed := r.deduce(t, args)
		if failed != nil {
			return note{format: "is left out, since %s", args: []any{failed}}
		}
		if deduced != nil {
			f = deduced
		}
	} else if !a.constraints.satisfiedFunction(f) {
		return note{format: "has constraints that are not satisfied"}
	}
	for i, param := range f.Signature().Params[:min(len(args), len(f.Signature().Params))] {
		if !param.Dependent && r.convert(i, args[i], param).kind == noConversion {
			return note{format: "needs '%s' for argument %d, which has type '%s'", args: []any{param, i + 1, args[i]}}
		}
	}
	return note{format: "has template arguments that cannot be deduced"}
}

// typeOfChoice returns the type that the name of several functions has if it means f.
func (a overloads) typeOfChoice(f *model.Function, e *model.Expr) *model.Type {
	if f.Type.Undeduced {
		a.functions.deduceResult(f, e.At)
	}
	t := a.functions.typeOf(f)
	switch {
	case !e.Set.Address:
		return t
	case f.Is(model.Method):
		return a.table.MemberPointer(f.Owner().Type, t)
	}
	return a.table.Pointer(t)
}

// only returns the one function that a set can mean with nothing to go by, or nil.
func (a overloads) only(e *model.Expr, s site) *model.Function { return a.matching(e, nil, s) }

// forTarget returns the function that a set means when it initialises a pointer or reference, or nil ([over.over]).
func (a overloads) forTarget(e *model.Expr, target *model.Type, s site) *model.Function {
	target = target.Referent()
	if target.IsPointer() && target.Elem.IsFunction() || target.IsMemberFunctionPointer() || target.IsFunction() {
		return a.matching(e, target, s)
	}
	return a.only(e, s)
}

func (a overloads) matching(e *model.Expr, target *model.Type, s site) *model.Function {
	wanted := target
	if target != nil && !target.IsFunction() {
		wanted = target.Elem
	}
	var plain, deduced []*model.Function
	for _, m := range e.Set.Members {
		f, isFunction := m.Entity.(*model.Function)
		switch {
		case target != nil && declarationOf(m.Entity).Is(model.Method) != (target.Kind == model.MemberPointerType):
			continue
		case !isFunction && target == nil && !e.Set.HasArgs:
			return nil
		case !isFunction:
			f = a.deducer.forType(m.Entity.(*model.Template), e.Set, wanted, s)
		case e.Set.HasArgs || !a.constraints.satisfiedFunction(f):
			continue
		}
		if f != nil && wanted != nil && f.Type.Undeduced {
			a.functions.deduceResult(f, s.at)
		}
		switch {
		case f == nil:
		case wanted != nil && f.Type != a.types.withoutNoexcept(wanted):
		case wanted != nil && wanted.Signature.Noexcept && !a.functions.cannotThrow(f):
		case isFunction:
			plain = addOnce(plain, f)
		default:
			deduced = addOnce(deduced, f)
		}
	}
	return a.mostEligible(plain, deduced, target != nil)
}

func (a overloads) mostEligible(plain, deduced []*model.Function, sameType bool) *model.Function {
	switch {
	case len(plain) > 0:
		best := champion(len(plain), func(i, j int) bool {
			return a.constraints.compare(a.constraints.normalFormOf(plain[i]),
				a.constraints.normalFormOf(plain[j])) > 0
		})
		if best >= 0 {
			return plain[best]
		}
	case len(deduced) == 1:
		return deduced[0]
	case len(deduced) > 1 && sameType:
		return a.ordering.mostSpecialised(deduced)
	}
	return nil
}

// chosen makes the expression that a set is, now that it is known to mean f.
func (a overloads) chosen(f *model.Function, e *model.Expr, s site) *model.Expr {
	set := e.Set
	if set.Found != nil {
		at := slices.IndexFunc(set.Members, func(m model.Meaning) bool {
			return m.Entity == model.Entity(f) || f.Template != nil && m.Entity == model.Entity(f.Template)
		})
		var object *model.Class
		if f.Is(model.Method) {
			object = set.Naming
		}
		a.access.check(s, f, set.Members[at].Access, set.Found, set.Naming, object)
	}
	a.functions.use(f, e.At)
	if f.Is(model.Method) {
		if !set.Address || !e.Is(model.Qualified) || e.X != nil {
			a.failAbout(f, e.At, "'%s' is not static: call it, or take its address as '&Class::name'", f)
		}
		a.classes.complete(f.Owner(), e.At)
		return a.exprs.constant(&model.Value{Kind: model.MemberValue, Member: f}, a.typeOfChoice(f, e), e.At)
	}
	result := a.exprs.new(model.FunctionRef, a.functions.typeOf(f), model.LValue, e.At)
	result.Function, result.Flags = f, e.Flags&model.Parenthesised
	if e.X != nil {
		result = a.names.after(e.X, result, s.scope)
	}
	if set.Address {
		return a.exprs.addressOf(result)
	}
	return result
}
