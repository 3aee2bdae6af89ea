package sema

import (
	"reflect"
	"slices"

	"gob/compiler/cxx/journal"
	"gob/compiler/cxx/model"
	"gob/compiler/cxx/syntax"
	"gob/compiler/token"
)

// This file tells the journal of the analyser's lazy work. Most work leaves its result in a field, which a replay
// finds undone, so that whatever looks at it meanwhile sees what it did the first time; that work calls begin. The
// rest is kept in tables, calls start, and is recalled wherever it is found there.
//
// What neither asks for other work nor can be told from outside needs no steps: interning a type, for one.

// history is what an analysis that can be revised keeps, beside its journal.
type history struct {
	from     syntax.Index // where the declarations start that may change
	bodies   []revisable  // by owner
	last     *revisable
	turns    int
	reached  syntax.Index // the end of the latest declaration in a namespace
	ownerOf  map[*model.Function]journal.Owner
	owners   []journal.Owner // of types and lists of arguments by their IDs, plus one; zero until found
	forced   map[*model.Entry][]model.PendingName
	passed   int          // stretches whose padding has been skipped
	horizon  syntax.Index // the end of the body that is being analysed again, or everywhere
	declared journal.Position
	finished journal.Position

	early     earlyWarnings
	located   int // how often a place that may move has been asked for
	explained int // how much of volatile is due to bodies that are always analysed again
	spoiled   bool
	analysed  int // functions, in the latest replay
}

// work is a span, with the value of volatile at its start.
type work struct {
	journal.Span
	volatile int
}

// volatile counts the results that redoing a span would not give again: messages, and lines that may move.
func (a *analyser) volatile() int { return a.reporter.Count() + a.history.located }

// context is the part of the mode that work may inherit.
func (a *analyser) context() (context journal.Context) {
	for i, set := range [...]bool{a.following, a.soft, a.unevaluated, a.discarded, a.ranking, a.request != nil} {
		if set {
			context |= 1 << i
		}
	}
	return context
}

// begin starts the work that fills a field of an entity, and reports whether a replay has done so instead.
func begin[T any](a *analyser, of model.Entity, field *T) (w work, redone bool) {
	if a.journal == nil {
		return w, false
	}
	return beginFor(a, a.owners.entity(of), field)
}

// beginIn is begin for a field of a pattern.
func beginIn[T any](a *analyser, p *model.Pattern, field *T) (w work, redone bool) {
	if a.journal == nil {
		return w, false
	}
	return beginFor(a, a.owners.scope(p.Scope), field)
}

func beginFor[T any](a *analyser, owner journal.Owner, field *T) (work, bool) {
	span, redone := journal.Begin(a.journal, owner, field, a.context())
	return work{span, a.volatile()}, redone
}

func (a *analyser) end(w work) {
	if a.journal != nil {
		a.journal.End(w.Span)
		a.checkVolatile(w)
	}
}

// start starts the work for a key that is about an entity, and about args if they are not nil.
func (a *analyser) start(of model.Entity, args *model.ArgList) work {
	if a.journal == nil {
		return work{}
	}
	return work{a.journal.Start(max(a.owners.entity(of), a.owners.list(args)), a.context()), a.volatile()}
}

func (a *analyser) endAs(key journal.Key, w work) {
	if a.journal != nil {
		a.journal.EndAs(key, w.Span)
		a.checkVolatile(w)
	}
}

func (a *analyser) checkVolatile(w work) {
	switch {
	case a.replaying || a.volatile() == w.volatile:
	case w.Owner == journal.Shared:
		a.history.spoiled = true
	default:
		a.journal.Drop(w.Owner)
	}
}

// recall is called on finding that the work for a key has been done. It reports whether it was so only just now.
func (a *analyser) recall(key journal.Key) bool {
	return a.replaying && a.journal.Recall(key, a.context())
}

func instanceKey(t *model.Template, args *model.ArgList) journal.Key {
	return journal.Key{Subject: t, Detail: uint64(args.ID)}
}

func memberKey(c *model.Class, index int32) journal.Key {
	return journal.Key{Subject: c, Detail: uint64(index)}
}

// save is called before a field of an entity is written.
func save[T any](a *analyser, of model.Entity, field *T) {
	if a.journal != nil {
		journal.Save(a.journal, a.owners.entity(of), field)
	}
}

func (a *analyser) saveDefinition(f *model.Function) {
	save(a, f, &f.Definition)
	save(a, f, &f.At)
}

// push adds an entity to one of the unit's lists.
func push[T interface {
	comparable
	model.Entity
}](a *analyser, list *[]T, e T) {
	owner := journal.Shared
	if a.journal != nil {
		owner = a.owners.entity(e)
	}
	journal.Push(a.journal, owner, list, e)
}

func (a *analyser) addRoot(e model.Entity) { push(a, &a.unit.Roots, e) }

// enqueue adds a function or a variable to a queue.
//
// For a plain one that takes no steps, so that an edit may be the first to use it, or the last. Trying to define it
// once more does nothing, and a replay always does. If there is any work in defining it, that has steps of its own.
func (a *analyser) enqueue(queue *[]model.Entity, e model.Entity) {
	if isPlain(e) {
		journal.Push(a.journal, journal.Anyone, queue, e)
	} else {
		push(a, queue, e)
	}
}

// isFirst sets a flag of an entity that guards a queue, and reports whether it must count as having been clear.
func (a *analyser) isFirst(e model.Entity, flag *bool) bool {
	if *flag {
		return a.replaying && isPlain(e)
	}
	if a.journal != nil && !isPlain(e) {
		save(a, e, flag)
	}
	*flag = true
	return true
}

// isPlain reports whether a function or variable is written out, and comes from no template.
func isPlain(e model.Entity) bool {
	f, isFunction := e.(*model.Function)
	if isFunction {
		return f.Specialisation == model.NotInstantiated && !f.Is(model.Defaulted|model.Implicit)
	}
	return e.(*model.Variable).Specialisation == model.NotInstantiated
}

// bar records a change that a replay can neither undo nor make.
func (a *analyser) bar() { a.journal.Bar(journal.Shared) }

// noteFriend bars a function that outlasts the class that declares it.
func (a *analyser) noteFriend(f *model.Function, c *model.Class) {
	if a.journal != nil && a.owners.typ(f.Type) != a.owners.entity(c) {
		a.bar()
	}
}

// members is the place of a class's members of one name. Its entries move as more are added.
type members struct {
	class *model.Class
	slot  int32
	other []model.Meaning
}

func (m *members) Swap() {
	entry := entryAt(m.class, m.slot)
	entry.Members, m.other = m.other, entry.Members
}

// saveMembers is called before a class gets a member that is no function. A debugger is told of those that it has.
func (a *analyser) saveMembers(c *model.Class, name token.Name) {
	slot := slotFor(c.Body, name)
	a.journal.Add(a.owners.entity(c), &members{c, slot, entryAt(c, slot).Members})
}

// amend is told of a declaration that changes what an earlier one means. The bodies before it saw the old meaning, so
// they cannot be analysed again.
func (a *analyser) amend(at syntax.Index) {
	if a.journal == nil {
		return
	}
	for i, s := range a.parser.Stretches {
		if s.At > at {
			break
		}
		if s.End <= at {
			a.history.bodies[i+1].entity = nil
		}
	}
}

// amendAttributes is amend for a declaration with attributes, which may say nothing new.
func (a *analyser) amendAttributes(earlier, later *model.Declaration) {
	if a.journal != nil && later.Attributes != nil && !reflect.DeepEqual(earlier.Attributes, later.Attributes) {
		a.amend(later.At)
	}
}

// amendTemplate is amend for the redeclaration of a template, which need do no more than define it.
func (a *analyser) amendTemplate(later *model.Pattern, p place) {
	class := later.Decl.Specifiers.Class
	hasDefault := func(param *syntax.TemplateParam) bool { return param.Default != nil }
	if p.specialises || class != nil && class.Attributes != nil || slices.ContainsFunc(later.Params, hasDefault) {
		a.amend(later.Decl.At)
	}
}

// checkHorizon stops a replay in which a lookup would see what was declared after the body.
func (a *analyser) checkHorizon(entry *model.Entry, at syntax.Index) {
	for _, m := range entry.Members {
		if m.At > a.history.horizon && m.At <= at {
			panic(journal.Divergence{})
		}
	}
}

// owners finds the function, if any, whose local types or variables something involves. Those cannot leave a function
// that can be revised, so there is at most one.
type owners struct{ *analyser }

// within returns the owner of what is declared in an entity.
func (a owners) within(parent model.Entity) journal.Owner {
	f, isFunction := parent.(*model.Function)
	if isFunction && a.history.ownerOf[f] != journal.Shared {
		return a.history.ownerOf[f]
	}
	return a.entity(parent)
}

func (a owners) entity(entity model.Entity) journal.Owner {
	switch e := entity.(type) {
	case nil, *model.Namespace:
		return journal.Shared
	case *model.Class:
		return a.typ(e.Type)
	case *model.Function:
		return max(a.instance(e.Parent, &e.Instance), a.typ(e.Type))
	case *model.Variable:
		return a.instance(e.Parent, &e.Instance)
	case *model.Template:
		if e.Pattern != nil {
			return a.scope(e.Pattern.Scope)
		}
	}
	return a.within(entity.Declared().Parent)
}

func (a owners) instance(parent model.Entity, instance *model.Instance) journal.Owner {
	if instance.Template != nil {
		return max(a.entity(instance.Template), a.list(instance.Args))
	}
	return a.within(parent)
}

func (a owners) scope(s *model.Scope) (owner journal.Owner) {
	for ; s != nil && s.Kind != model.NamespaceScope; s = s.Parent {
		for _, arg := range s.Args {
			owner = max(owner, a.arg(arg))
		}
		if s.Kind == model.ClassScope {
			return max(owner, a.typ(s.Class.Type))
		}
		if s.Body != nil {
			return max(owner, a.within(s.Body.Function))
		}
	}
	return owner
}

func (a owners) known(id uint32) (journal.Owner, bool) {
	h := a.history
	if int(id) >= len(h.owners) {
		h.owners = append(h.owners, make([]journal.Owner, 2*int(id)+1-len(h.owners))...)
	}
	return h.owners[id] - 1, h.owners[id] != 0
}

func (a owners) typ(t *model.Type) journal.Owner {
	if t == nil {
		return journal.Shared
	}
	owner, known := a.known(t.ID)
	if known {
		return owner
	}
	a.history.owners[t.ID] = journal.Shared + 1 // a function's type may have one of its local classes
	switch {
	case t.Class != nil:
		owner = a.instance(t.Class.Parent, &t.Class.Instance)
	case t.Enum != nil:
		owner = a.within(t.Enum.Parent)
	case t.Signature != nil:
		owner = a.typ(t.Signature.Result)
		for _, param := range t.Signature.Params {
			owner = max(owner, a.typ(param))
		}
	default:
		owner = max(a.typ(t.Elem), a.typ(t.Owner), a.list(t.Args), a.term(t.Term))
	}
	a.history.owners[t.ID] = owner + 1
	return owner
}

func (a owners) list(list *model.ArgList) journal.Owner {
	if list == nil {
		return journal.Shared
	}
	owner, known := a.known(list.ID)
	if !known {
		owner = journal.Shared
		for _, arg := range list.List {
			owner = max(owner, a.arg(arg))
		}
		a.history.owners[list.ID] = owner + 1
	}
	return owner
}

func (a owners) arg(arg *model.Arg) journal.Owner {
	switch {
	case arg == nil:
		return journal.Shared
	case arg.Template != nil:
		return a.entity(arg.Template)
	}
	return max(a.typ(arg.Type), a.list(arg.Pack), a.term(arg.Term), a.arg(arg.Pattern))
}

func (a owners) term(t *model.Term) journal.Owner {
	if t == nil {
		return journal.Shared
	}
	return max(a.typ(t.Owner), a.list(t.Args), a.list(t.Operands))
}
