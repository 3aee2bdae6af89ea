package syntax

import (
	"reflect"
	"slices"

	"gob/compiler/lexer"
	"gob/compiler/token"
)

var cxx23 = token.Dialect{Language: token.CPlusPlus, Year: token.CXX23}

// lex splits text that has no directives but pragmas, which it drops.
func lex(text string, names *token.Table, dialect token.Dialect) (tokens []token.Token) {
	l := lexer.Lexer{Recent: new(lexer.RecentNames)}
	l.Reset(lexer.NewRules(dialect, names), []byte(text), 1)
	for {
		batch, stop := l.Text(nil)
		tokens = append(tokens, batch...)
		switch stop {
		case lexer.AtEnd:
			return tokens
		case lexer.AtDirective:
			l.Line(nil)
		}
	}
}

// table is a Scope that knows only the categories of names. Specialisations share their template's members.
type table struct {
	unit    *unit
	outer   *table
	symbols map[token.Name]*symbol
	also    []*table // bases, inline namespaces and using-directives
	visited int
}

type symbol struct {
	category Category
	members  *table
}

// unit parses everything in a text, as an analyser would that wanted it all.
type unit struct {
	*Parser
	global    *table
	templates map[token.Name]bool // every name that some function template has
	classes   map[*ClassSpecifier][]*Decl
	searches  int
	asked     []string
	// outlined sees each outline with the scope that it was made in.
	outlined func(*Outline, Scope)
	// bodies waits for the outermost class to be complete.
	bodies     []func()
	classDepth int
	statements int
}

func newUnit(text string, dialect token.Dialect) *unit {
	names := token.NewTable()
	return unitOf(NewParser(lex(text, names, dialect), names, dialect, nil))
}

func unitOf(p *Parser) *unit {
	u := &unit{Parser: p, templates: map[token.Name]bool{}, classes: map[*ClassSpecifier][]*Decl{}}
	u.global = &table{unit: u}
	for _, name := range []string{"__builtin_va_list", "__float128", "__int128_t", "__uint128_t"} {
		u.global.declare(p.names.Intern(name), Type)
	}
	return u
}

func (t *table) inner() *table { return &table{unit: t.unit, outer: t} }

func (t *table) declare(name token.Name, category Category) *symbol {
	if t.symbols == nil {
		t.symbols = map[token.Name]*symbol{}
	}
	s := t.symbols[name]
	if s == nil {
		s = &symbol{}
		t.symbols[name] = s
	}
	if s.category != ValueTemplate {
		s.category = category
	}
	return s
}

func (t *table) member(name token.Name) *symbol {
	t.unit.searches++
	return t.search(name)
}

func (t *table) search(name token.Name) *symbol {
	if t.visited == t.unit.searches {
		return nil
	}
	t.visited = t.unit.searches
	found := t.symbols[name]
	for _, other := range t.also {
		if found == nil {
			found = other.search(name)
		}
	}
	return found
}

func (t *table) find(n *Name) *symbol {
	if n.Kind == Global {
		return &symbol{Namespace, t.unit.global}
	}
	if n.Qualifier != nil {
		owner := t.membersOf(n.Qualifier)
		if owner == nil {
			return nil
		}
		return owner.member(n.Key)
	}
	for ; t != nil; t = t.outer {
		found := t.member(n.Key)
		if found != nil {
			return found
		}
	}
	return nil
}

func (t *table) membersOf(n *Name) *table {
	if n == nil {
		return nil
	}
	found := t.find(n)
	if found == nil {
		return nil
	}
	return found.members
}

func (t *table) Classify(n *Name) Category {
	t.unit.asked = append(t.unit.asked, t.unit.names.Text(n.Key))
	found := t.find(n)
	switch {
	case found != nil:
		return found.category
	case n.Qualifier == nil:
		return Undeclared
	case t.unit.templates[n.Key]:
		return Functions
	}
	return Dependent
}

func (t *table) ClassifyMember(_ *Expr, _ bool, n *Name) Category {
	t.unit.asked = append(t.unit.asked, "."+t.unit.names.Text(n.Key))
	if t.unit.templates[n.Key] {
		return Functions
	}
	return Dependent
}

func (t *table) Within(_ []*TemplateHead, qualifier *Name) Scope { return t.within(qualifier) }

func (t *table) within(qualifier *Name) *table {
	inner := t.inner()
	for owner := t.membersOf(qualifier); owner != nil && owner != t.unit.global; owner = owner.outer {
		inner.also = append(inner.also, owner)
	}
	return inner
}

// members parses the declarations from at up to a closing brace, and returns them with what follows that.
func (u *unit) members(at Index, t *table, class token.Name) (decls []*Decl, end Index) {
	for u.at(at) != token.RBrace && u.at(at) != token.EOF {
		o := u.Outline(at, t, class)
		if u.outlined != nil {
			u.outlined(o, t)
		}
		at = o.End
		switch o.Kind {
		case NamespaceBegin:
			_, at = u.members(at, t.namespace(o), 0)
		case LinkageBegin:
			_, at = u.members(at, t, 0)
		case Declaration:
			d := u.Declaration(o, t)
			decls = append(decls, d)
			u.declaration(d, t)
		}
	}
	return decls, at + 1
}

func (t *table) namespace(o *Outline) *table {
	for _, component := range o.Path {
		s := t.declare(component.Name, Namespace)
		if s.members == nil {
			s.members = t.inner()
			if component.Inline {
				t.also = append(t.also, s.members)
			}
		}
		t = s.members
	}
	return t
}

func (u *unit) declaration(d *Decl, t *table) {
	inner := t.inner()
	u.walk(d.Heads, inner)
	generic := len(d.Heads) > 0
	pick := func(plain, template Category) Category {
		if generic {
			return template
		}
		return plain
	}
	switch d.Kind {
	case AliasDecl:
		t.declare(d.Name.Key, pick(Type, TypeTemplate)).members = t.membersOf(d.Type.Specifiers.Name)
	case ConceptDecl:
		t.declare(d.Name.Key, Concept)
	case NamespaceAlias:
		t.declare(d.Name.Key, Namespace).members = t.membersOf(d.Target)
	case UsingDirective:
		t.alsoSee(d.Name)
	}
	for _, using := range d.Using {
		found := t.find(using.Name)
		if using.Typename {
			t.declare(using.Name.Key, Type)
		} else if found != nil {
			t.declare(using.Name.Key, found.category).members = found.members
		}
	}
	u.specifiers(&d.Specifiers, t, inner, pick(Type, TypeTemplate))
	u.walk([]any{d.Attributes, d.Type, d.Expr}, inner)
	for _, item := range d.Declarators {
		for _, at := range item.Bindings {
			t.declare(u.toks[at].Name(), Value)
		}
		switch {
		case item.Name == nil || item.Name.Qualifier != nil || d.Kind == DeductionGuide || d.Instantiation:
		case d.Specifiers.Flags&Typedef != 0:
			t.declare(item.Name.Key, Type).members = t.membersOf(d.Specifiers.Name)
		case item.function() != nil:
			t.declare(item.Name.Key, pick(Functions, ValueTemplate))
			u.templates[item.Name.Key] = u.templates[item.Name.Key] || generic
		default:
			t.declare(item.Name.Key, pick(Value, ValueTemplate))
		}
		u.later(func() {
			scope := inner.inner()
			if item.Name != nil && item.Name.Qualifier != nil {
				scope = inner.within(item.Name.Qualifier)
				u.walk(d.Heads, scope)
			}
			u.walk(item, scope)
		})
	}
}

func (t *table) alsoSee(n *Name) {
	other := t.membersOf(n)
	if other != nil {
		t.also = append(t.also, other)
	}
}

func (u *unit) later(work func()) {
	if u.classDepth > 0 {
		u.bodies = append(u.bodies, work)
	} else {
		work()
	}
}

// specifiers declares a class or enumeration in home, and parses what it holds in t.
func (u *unit) specifiers(s *Specifiers, home, t *table, category Category) {
	u.later(func() { u.walk([]any{s.Name, s.Expr, s.Operands, s.Explicit, s.Attributes}, t) })
	if s.Enum != nil {
		if s.Enum.Name != nil {
			home.declare(s.Enum.Name.Key, Type)
		}
		for _, e := range s.Enum.Enumerators {
			if !s.Enum.Scoped {
				home.declare(e.Name, Value)
			}
		}
		u.walk(s.Enum, t)
	}
	if s.Class != nil {
		u.class(s.Class, home, t, category)
	}
}

func (u *unit) class(c *ClassSpecifier, home, t *table, category Category) {
	name, self := u.Keys.Constructor, &symbol{}
	if c.Name != nil {
		name = c.Name.Key
		found := t.find(c.Name)
		if found != nil && (c.Body == 0 || c.Name.Qualifier != nil || c.Name.HasArgs) {
			self = found
		} else {
			self = home.declare(name, category)
		}
	}
	if c.Body == 0 {
		return
	}
	members := t.inner()
	if c.Name != nil && c.Name.Qualifier != nil {
		members = t.within(c.Name.Qualifier).inner()
	}
	if self.members == nil {
		self.members = members
	}
	members.declare(name, InjectedClass).members = members
	for _, base := range c.Bases {
		members.alsoSee(base.Type.Specifiers.Name)
	}
	u.walk([]any{c.Name, c.Attributes, c.Bases}, t)
	u.classDepth++
	u.classes[c], _ = u.members(c.Body+1, members, name)
	u.classDepth--
	if u.classDepth == 0 {
		waiting := u.bodies
		u.bodies = nil
		for _, work := range waiting {
			work()
		}
	}
}

// walk parses all the lazy parts of a tree, and declares in t what it declares.
func (u *unit) walk(node any, t *table) { u.visit(reflect.ValueOf(node), t) }

func (u *unit) visit(v reflect.Value, t *table) {
	switch v.Kind() {
	case reflect.Pointer, reflect.Interface:
		if !v.IsNil() {
			u.visit(v.Elem(), t)
		}
	case reflect.Slice:
		for i := range v.Len() {
			u.visit(v.Index(i), t)
		}
	case reflect.Struct:
		t = u.enter(v.Addr().Interface(), t)
		for i := 0; t != nil && i < v.NumField(); i++ {
			if v.Field(i).CanInterface() {
				u.visit(v.Field(i), t)
			}
		}
	}
}

// enter returns the scope of a node's fields, or nil if it has seen to them.
func (u *unit) enter(node any, t *table) *table {
	switch n := node.(type) {
	case *LazyStmt:
		u.statements++
		u.walk(u.Statement(n, t), t)
	case *LazyExpr:
		u.walk(u.Expression(n, t), t)
	case *Attribute:
		u.walk(u.AttributeArgs(n, t), t)
	case *Decl:
		u.declaration(n, t)
		return nil
	case *Specifiers:
		u.specifiers(n, t, t, Type)
		return nil
	case *FunctionBody:
		u.walk(u.MemberInitializers(n, t), t)
	case *Handler:
		t = t.inner()
		u.walk(u.HandlerParam(n, t), t)
	case *Param:
		t.declare(n.Name, Value)
	case *Capture:
		t.declare(n.Name, Value)
	case *TemplateParam:
		t.declare(n.Name, [...]Category{Type, Value, TypeTemplate}[n.Kind])
	case *Lambda, *Requires:
		return t.inner()
	case *Stmt:
		if !slices.Contains([]StmtKind{DeclStmt, ExprStmt}, n.Kind) {
			return t.inner()
		}
	}
	return t
}

// catch returns the syntax error that work panics with, if any.
func catch(work func()) (err *Error) {
	defer func() {
		raised := recover()
		if raised != nil {
			var isSyntax bool
			err, isSyntax = raised.(*Error)
			if !isSyntax {
				panic(raised)
			}
		}
	}()
	work()
	return nil
}

// reoutlined returns the outline that a declaration's tree gives.
func (u *unit) reoutlined(o *Outline, scope Scope) *Outline {
	parsed := &Outline{At: o.At, Linkage: o.Linkage, class: o.class}
	u.outlineByParsing(parsed, scope)
	return parsed
}
