package syntax

import "gob/compiler/token"

// lookup is the Scope that a reader asks. Entering a qualifier's scope is put off until there is a question.
type lookup struct {
	scope  Scope
	within *Name
}

// local is a name that the piece itself declares, of which the Scope knows nothing.
type local struct {
	name              token.Name
	category          Category
	templateParameter bool
}

// These are categories that only the parser uses.
const (
	unasked Category = 255 - iota
	// unaskable is a member of something that involves a variable or class declared in the piece. It need not be
	// dependent, so it may be a template without the keyword.
	unaskable
)

// access is the "object." or "object->" before a member's name.
type access struct {
	object *Expr
	first  Index // the object's first token
	arrow  bool
}

func (r *reader) declare(name token.Name, category Category) {
	r.addLocal(local{name: name, category: category})
}

// fewLocals is how many are searched in turn. Later ones, as of a long enumeration, are indexed.
const fewLocals = 32

func (r *reader) addLocal(l local) {
	if l.name == 0 {
		return
	}
	if len(r.locals) >= fewLocals {
		if r.localIndex == nil {
			r.localIndex = map[token.Name][]int{}
		}
		r.localIndex[l.name] = append(r.localIndex[l.name], len(r.locals))
	}
	r.locals = append(r.locals, l)
}

// declareEntity declares a class or variable, which is a template if the declaration has a head.
func (r *reader) declareEntity(name *Name, plain, template Category) {
	if name == nil || name.Qualifier != nil {
		return
	}
	if len(r.heads) > 0 {
		plain = template
	}
	r.declare(name.Key, plain)
}

func (r *reader) findLocal(name token.Name) *local {
	for places := r.localIndex[name]; len(places) > 0; {
		last := places[len(places)-1]
		if last < len(r.locals) && r.locals[last].name == name {
			return &r.locals[last]
		}
		places = places[:len(places)-1] // its scope has ended
		r.localIndex[name] = places
	}
	for i := min(len(r.locals), fewLocals) - 1; i >= 0; i-- {
		if r.locals[i].name == name {
			return &r.locals[i]
		}
	}
	return nil
}

// enterQualifier makes later lookups start in the scope that a declared name belongs to.
func (r *reader) enterQualifier(name *Name) {
	if name != nil && name.Qualifier != nil {
		r.lookup.within = name.Qualifier
	}
}

func (r *reader) scope() Scope {
	if r.lookup.within != nil {
		r.lookup = lookup{scope: r.lookup.scope.Within(r.heads, r.lookup.within)}
	}
	return r.lookup.scope
}

// classify says what a name is, and asks only if the piece has no part in the answer.
func (r *reader) classify(n *Name, member access) Category {
	if r.failed() {
		return Value
	}
	first := n.First()
	if member.object != nil {
		first = member.first
	}
	if first == n.At {
		found := r.findLocal(n.Key)
		if found != nil {
			return found.category
		}
	}
	category := r.localMentions(first, n.At)
	switch {
	case category != unasked:
		return category
	case member.object != nil:
		return r.scope().ClassifyMember(member.object, member.arrow, n)
	}
	return r.scope().Classify(n)
}

// localMentions classifies a member of what some tokens spell, if they mention a name that the piece declares.
func (r *reader) localMentions(first, end Index) Category {
	category := unasked
	for i := first; i < end && len(r.locals) > 0; i++ {
		if !r.isUnqualified(i) {
			continue
		}
		found := r.findLocal(r.toks[i].Name())
		if found != nil && found.templateParameter {
			return Dependent
		}
		if found != nil {
			category = unaskable
		}
	}
	return category
}

// isUnqualified reports whether the token at i is an identifier that ordinary lookup may apply to.
func (s *scanner) isUnqualified(i Index) bool {
	if s.toks[i].Kind != token.Ident {
		return false
	}
	switch s.toks[i-1].Kind {
	case token.ColonColon, token.KwTemplate:
		return false
	case token.Dot:
		return s.at(i+1) == token.ColonColon
	case token.Arrow:
		// After a parenthesis, this may be a trailing return type.
		return s.at(i+1) == token.ColonColon || s.at(i-2) != token.Ident && s.at(i-2) != token.KwThis
	}
	return true
}

// First returns the first token of a name with its qualifiers.
func (n *Name) First() Index {
	for n.Qualifier != nil {
		n = n.Qualifier
	}
	return n.At
}
