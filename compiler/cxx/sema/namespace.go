package sema

import (
	"slices"

	"gob/compiler/cxx/journal"
	"gob/compiler/cxx/model"
	"gob/compiler/cxx/syntax"
	"gob/compiler/source"
	"gob/compiler/token"
)

// namespaces walks the unit's namespaces ([basic.namespace]), and decides which declarations can wait.
type namespaces struct{ *analyser }

func (a namespaces) translationUnit() {
	end := a.sequence(1, a.unit.Global.Scope, syntax.NoLinkageSpec)
	if !a.stopped && a.parser.Tokens[end].Kind != token.EOF {
		a.fail(end, "this '}' closes nothing")
	}
}

// sequence goes through declarations up to a closing brace or the end, and returns that token.
func (a namespaces) sequence(at syntax.Index, scope *model.Scope, linkage syntax.Linkage) syntax.Index {
	oracle := a.oracle(scope)
	for !a.stopped {
		a.spread(at)
		at = a.pastPadding(at)
		kind := a.parser.Tokens[at].Kind
		if kind == token.EOF || kind == token.RBrace {
			break
		}
		if a.options.Declaring != nil {
			a.options.Declaring(a.parser.Tokens[at].Pos)
		}
		o := a.parser.Outline(at, oracle, 0)
		at = o.End
		if a.history != nil {
			a.history.reached = at
		}
		switch o.Kind {
		case syntax.NamespaceBegin:
			at = a.sequence(at, a.enter(o, scope.Namespace).Scope, linkage) + 1
		case syntax.LinkageBegin:
			at = a.sequence(at, scope, o.Linkage) + 1
		case syntax.AccessLabel:
			a.fail(o.At, "an access specifier belongs in a class")
		default:
			a.declaration(o, scope, linkage)
		}
	}
	if a.options.Declaring != nil {
		a.options.Declaring(source.NoPos)
	}
	return at
}

func (a namespaces) declaration(o *syntax.Outline, scope *model.Scope, linkage syntax.Linkage) {
	pending := a.slabs.pendings.NewIn(a.arena)
	pending.Outline, pending.Scope, pending.Linkage = o, scope, linkage
	if o.Linkage != syntax.NoLinkageSpec {
		pending.Linkage = o.Linkage
	}
	isClass := len(o.Declared) > 0 && o.Declared[0].Role == syntax.ClassRole && (o.Heads == 0 || o.Specialisation)
	if !a.inSystemHeader(o.At) || isNeededUnasked(o) || isClass && a.mayHaveInlineVariable(o.At, o.End) {
		a.analyse(pending)
		return
	}
	a.noteElaborated(pending)
	isOutOfLine := func(d syntax.Declared) bool { return d.Qualified && d.Role != syntax.MentionedRole }
	if slices.ContainsFunc(o.Declared, isOutOfLine) {
		a.outside.postpone(pending)
		return
	}
	if o.Heads == 0 && len(o.Declared) > 0 && o.Declared[0].Role == syntax.ClassRole {
		a.lazyClasses = append(a.lazyClasses, pending)
	}
	for _, d := range o.Declared {
		if d.Qualified {
			continue
		}
		entry := a.entryForOutline(scope.Namespace, d)
		if entry.Eager {
			a.analyse(pending)
			return
		}
		entry.Pending = append(entry.Pending, model.PendingName{Pending: pending, At: d.At})
	}
}

func (a namespaces) noteElaborated(p *model.Pending) {
	for ; len(a.parser.Elaborated) > 0; a.parser.Elaborated = a.parser.Elaborated[1:] {
		at := a.parser.Elaborated[0]
		if at >= p.Outline.End {
			return
		}
		if at > p.Outline.At && p.Outline.Heads == 0 && a.parser.Tokens[at].Kind == token.Ident &&
			a.elaborated[a.nameAt(at)].Pending == nil {
			a.elaborated[a.nameAt(at)] = model.PendingName{Pending: p, At: at}
		}
	}
}

// revealElaborated analyses the declaration that may have introduced a name in passing, and reports whether it did.
func (a namespaces) revealElaborated(q query) bool {
	first := a.elaborated[q.name]
	if first.Pending == nil || first.Started || first.At >= q.at {
		return false
	}
	a.analyse(first.Pending)
	return true
}

// entryForOutline gives a specialisation the entry of its template, which may be in an inline namespace.
func (a namespaces) entryForOutline(ns *model.Namespace, d syntax.Declared) *model.Entry {
	if d.HasArgs || d.Role == syntax.GuideRole {
		for entry := a.entriesNamed(d.Key); entry != nil; entry = entry.Next {
			if inlineWithin(entry.Namespace, ns) {
				return entry
			}
		}
	}
	return a.entry(ns, d.Key)
}

// isNeededUnasked reports whether a declaration matters even if none of its names is ever looked up.
func isNeededUnasked(o *syntax.Outline) bool {
	switch {
	case o.Decl == syntax.UsingDirective || o.Decl == syntax.UsingEnum || o.Decl == syntax.AsmDecl:
		return true
	case o.Decl == syntax.StructuredBinding || o.Anonymous || o.Attributed:
		return true
	case o.Instantiation:
		return o.Flags&syntax.Extern == 0
	case o.Decl != syntax.SimpleDecl || o.Heads > 0 && !o.Specialisation:
		return false
	case o.Flags&(syntax.Typedef|syntax.Constexpr|syntax.Consteval) != 0:
		return false
	}
	for _, d := range o.Declared {
		switch d.Role {
		case syntax.FunctionRole:
			return o.Defines && o.Flags&(syntax.Inline|syntax.Static) == 0
		case syntax.ObjectRole:
			declaresOnly := o.Flags&syntax.Extern != 0 || o.Linkage != syntax.NoLinkageSpec || o.Specialisation
			return o.Defines || !declaresOnly
		}
	}
	return false
}

// analyse gives a declaration its meaning, if that has not been started.
func (a namespaces) analyse(p *model.Pending) {
	key := journal.Key{Subject: p}
	if p.Started {
		a.recall(key)
		return
	}
	p.Started = true
	if a.journal == nil || p.Outline.At >= a.history.from {
		a.declare(p)
		return
	}
	w := a.start(nil, nil)
	a.declare(p)
	// What C declares means the same whenever it is read, so an edit is free to use more of it, or less.
	isOfC := p.Linkage == syntax.CLinkage || p.Outline.Decl == syntax.UsingDecl
	if !isOfC || a.volatile() != w.volatile || !a.journal.Forget(w.Span) {
		a.endAs(key, w)
	}
}

func (a namespaces) declare(p *model.Pending) {
	ok := a.isolate(nil, func() {
		d := a.parser.Declaration(p.Outline, a.oracle(p.Scope))
		a.declarations.declare(d, placeOf(p))
	})
	if !ok {
		a.declarations.poison(p.Outline)
	}
}

func placeOf(p *model.Pending) place {
	return place{scope: p.Scope, linkage: p.Linkage, extern: p.Outline.Linkage != syntax.NoLinkageSpec}
}

// force analyses the declarations of a name that come before a place.
func (a namespaces) force(entry *model.Entry, before syntax.Index) {
	if a.replaying {
		for _, p := range a.history.forced[entry] {
			if p.At <= before {
				a.analyse(p.Pending)
			}
		}
	}
	for len(entry.Pending) > 0 && entry.Pending[0].At <= before {
		if a.history != nil {
			a.history.forced[entry] = append(a.history.forced[entry], entry.Pending[0])
		}
		next := entry.Pending[0].Pending
		entry.Pending = entry.Pending[1:]
		a.analyse(next)
	}
}

// forceAll analyses every declaration of a name, and those still to come as soon as they do.
func (a namespaces) forceAll(entry *model.Entry) {
	if entry != nil {
		entry.Eager = true
		a.force(entry, everywhere)
	}
}

func (a namespaces) entriesNamed(name token.Name) *model.Entry {
	if int(name) >= len(a.entries) {
		return nil
	}
	return a.entries[name]
}

func (a namespaces) entry(ns *model.Namespace, name token.Name) *model.Entry {
	if int(name) >= len(a.entries) {
		a.entries = append(a.entries, make([]*model.Entry, int(name)+1-len(a.entries))...)
	}
	link := &a.entries[name]
	for ; *link != nil; link = &(*link).Next {
		if (*link).Namespace == ns {
			return *link
		}
	}
	*link = a.slabs.entries.NewIn(a.arena)
	(*link).Namespace = ns
	return *link
}

// entryIfAny returns the entry that a name declared in a scope has, if that is a namespace.
func (a namespaces) entryIfAny(scope *model.Scope, name token.Name) *model.Entry {
	if scope.Kind != model.NamespaceScope || name == 0 {
		return nil
	}
	return a.entry(scope.Namespace, name)
}

func (a namespaces) create(parent *model.Namespace, name token.Name, at syntax.Index, inline bool) *model.Namespace {
	ns := &model.Namespace{Declaration: model.Declaration{Name: name, At: at}, Inline: inline}
	ns.Scope = &model.Scope{Kind: model.NamespaceScope}
	ns.Scope.Namespace = ns
	if parent != nil {
		ns.Parent, ns.Enclosing, ns.Scope.Parent = parent, parent, parent.Scope
		a.scopes.declare(parent.Scope, ns)
	}
	return ns
}

// enter opens or reopens the namespace that a definition names ([namespace.def]).
func (a namespaces) enter(o *syntax.Outline, ns *model.Namespace) *model.Namespace {
	if o.Flags&syntax.Inline != 0 {
		a.rules.since(2011, o.At, "an inline namespace")
	}
	if len(o.Path) == 0 {
		if ns.Unnamed == nil {
			ns.Unnamed = a.create(ns, 0, o.At, o.Flags&syntax.Inline != 0)
			a.nominate(ns.Scope, ns.Unnamed, o.At)
		}
		return ns.Unnamed
	}
	for _, part := range o.Path {
		earlier := a.lookups.inInlineSet(ns, query{part.Name, part.At, anything}).entity
		inner, reopened := earlier.(*model.Namespace)
		switch {
		case earlier == nil:
			inner = a.create(ns, part.Name, part.At, part.Inline)
		case !reopened || inner.Name != part.Name:
			a.failAbout(earlier, part.At, "'%s' is declared again as a namespace", part.Name)
		case part.Inline && !inner.Inline:
			a.failAbout(earlier, part.At, "namespace '%s' was first defined without 'inline'", part.Name)
		}
		ns = inner
	}
	a.attributes.apply(ns, o.Attributes, ns.Scope)
	return ns
}

// nominate records a using-directive. One in an inline namespace counts in the enclosing one too.
func (a namespaces) nominate(scope *model.Scope, ns *model.Namespace, at syntax.Index) {
	ns.Nominated = true
	for {
		if !slices.ContainsFunc(scope.Directives, func(d model.Directive) bool { return d.Namespace == ns }) {
			scope.Directives = append(scope.Directives, model.Directive{Namespace: ns, At: at})
		}
		if scope.Kind != model.NamespaceScope || !scope.Namespace.Inline {
			return
		}
		scope = scope.Parent
	}
}

// named resolves the name of a namespace.
func (a namespaces) named(name *syntax.Name, scope *model.Scope) *model.Namespace {
	result, owner := a.lookups.name(name, scope, namespacesOnly)
	if result.entity == nil {
		a.lookups.failUndeclared(name, owner, "namespace")
	}
	return result.entity.(*model.Namespace)
}
