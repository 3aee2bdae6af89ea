package syntax

import "gob/compiler/token"

// declReader holds the methods that parse declarations.
type declReader struct{ *reader }

func (r declReader) newDecl() *Decl {
	d := r.nodes.decls.NewIn(r.arena)
	d.At = r.pos
	return d
}

// declaration parses anything that Outline calls a Declaration, or that a block may hold.
func (r declReader) declaration() *Decl {
	d := r.newDecl()
	external := r.prefixes(d)
	d.Attributes = r.attributes(d.Attributes)
	switch r.kind {
	case token.Semicolon:
		if d.Heads != nil || d.Instantiation {
			r.expected("a declaration")
		}
	case token.KwUsing:
		r.using(d)
	case token.KwNamespace:
		r.namespaceAlias(d)
	case token.KwStaticAssert:
		r.staticAssert(d)
	case token.KwConcept:
		r.advance()
		d.Kind, d.Name = ConceptDecl, r.simpleName()
		d.Attributes = r.attributes(d.Attributes)
		r.expect(token.Assign)
		d.Expr = r.binary(1)
	case token.KwAsm:
		d.Kind, d.Expr = AsmDecl, r.asmLabel()
	case token.KwExport:
		r.fail(r.pos, "modules and exported templates are not supported")
	default:
		d.Specifiers.Flags = external
		if r.simpleDeclaration(d) {
			d.End = r.pos
			return d
		}
	}
	r.expect(token.Semicolon)
	d.End = r.pos
	return d
}

// prefixes parses template heads and their like. It returns Extern for "extern template".
func (r declReader) prefixes(d *Decl) (flags SpecifierFlags) {
	for {
		switch {
		case r.accept(token.KwExtension):
		case r.kind == token.KwExtern && r.peek(1) == token.String && !r.inBlock && d.Heads == nil:
			r.seek(r.pos + 2)
		case r.kind == token.KwExtern && r.peek(1) == token.KwTemplate:
			flags = Extern
			r.advance()
		case r.kind != token.KwTemplate:
			return flags
		case r.inBlock:
			r.fail(r.pos, "a template cannot be declared in a block")
		case r.peek(1) == token.Less:
			d.Heads = append(d.Heads, declaratorReader(r).templateHead(r.advance()))
			r.heads = d.Heads
		default:
			d.Instantiation = true
			r.advance()
		}
	}
}

func (r declReader) using(d *Decl) {
	r.advance()
	switch {
	case r.accept(token.KwNamespace):
		d.Kind, d.Name = UsingDirective, r.typeName()
		d.Attributes = r.attributes(d.Attributes)
	case r.accept(token.KwEnum):
		d.Kind, d.Name = UsingEnum, r.typeName()
	case r.kind == token.Ident && r.at(r.skipAttributes(r.pos+1)) == token.Assign:
		d.Kind, d.Name = AliasDecl, r.simpleName()
		d.Attributes = r.attributes(d.Attributes)
		r.advance()
		d.Type = r.typeID(plainType)
	default:
		d.Kind = UsingDecl
		for more := true; more; more = r.accept(token.Comma) {
			d.Using = append(d.Using, r.usingDeclarator())
			d.Attributes = r.attributes(d.Attributes)
		}
	}
}

func (r declReader) usingDeclarator() UsingDeclarator {
	start := r.pos
	u := UsingDeclarator{Typename: r.accept(token.KwTypename)}
	n := r.name(neverAsking)
	if n.Qualifier == nil {
		r.fail(n.At, "a using-declaration needs a qualified name")
	} else if r.class != 0 && n.Kind == Identifier && n.Key == n.Qualifier.Key && !u.Typename {
		n.Kind, n.Key = Constructor, r.parser.Keys.Constructor
	}
	u.Name, u.Expansion = n, r.expansionIfAny(start)
	return u
}

func (r declReader) namespaceAlias(d *Decl) {
	at := r.advance()
	if r.peek(1) != token.Assign {
		r.fail(at, "a namespace can only be defined in another namespace")
	}
	d.Kind, d.Name = NamespaceAlias, r.simpleName()
	r.advance()
	d.Target = r.typeName()
}

func (r declReader) staticAssert(d *Decl) {
	r.advance()
	outer := r.open(token.LParen)
	d.Kind, d.Expr = StaticAssert, r.assignment()
	if r.accept(token.Comma) {
		d.Message = r.stringLiteral()
	}
	r.close(token.RParen, outer)
}

func (r declReader) asmLabel() *Expr {
	r.advance()
	r.expect(token.LParen)
	text := r.stringLiteral()
	r.expect(token.RParen)
	return text
}

// simpleDeclaration parses up to the semicolon, or else returns true after a function's body.
func (r declReader) simpleDeclaration(d *Decl) (defined bool) {
	d.Kind = SimpleDecl
	s := &d.Specifiers
	r.specifiers(s, ofDeclaration)
	if r.kind == token.Semicolon {
		r.withoutDeclarators(d)
		return false
	}
	switch {
	case r.startsDeclarator():
	case s.Kind == NoType:
		r.expected("a declaration")
	case s.definesType():
		r.expect(token.Semicolon)
	}
	lists := &r.nodes.declaratorLists
	mark := lists.mark()
	for more := true; more; more = !defined && d.Heads == nil && r.accept(token.Comma) {
		outer := r.lookup
		item := r.declarator(d, true)
		r.definition(d, item, lists.mark() == mark)
		r.lookup = outer
		defined = item.Body != nil
		lists.push(item)
	}
	d.Declarators = lists.take(r.arena, mark)
	return defined
}

func (r declReader) startsDeclarator() bool {
	switch r.kind {
	case token.Ident, token.ColonColon, token.KwDecltype, token.KwOperator, token.Tilde, token.LParen, token.Colon:
		return true
	}
	return isPointerOperator(r.kind)
}

// withoutDeclarators checks a declaration that is only specifiers.
func (r declReader) withoutDeclarators(d *Decl) {
	s := &d.Specifiers
	if s.Kind == NamedType && s.Name.Qualifier != nil && r.class != 0 && s.Flags == 0 && d.Heads == nil {
		// C++98's access declaration is a using-declaration without the keyword.
		d.Kind, d.Using = UsingDecl, []UsingDeclarator{{Name: s.Name}}
		*s = Specifiers{}
	} else if s.Kind != ClassType && s.Kind != EnumType && s.Flags&Friend == 0 {
		r.fail(s.At, "this declaration declares nothing")
	}
}

func (s *scanner) isBinding(i Index) bool {
	if s.at(i) == token.Amp || s.at(i) == token.AndAnd {
		i++
	}
	return s.at(i) == token.LBracket && !s.isStandardAttribute(i)
}

// declarator parses one declarator of d, and what may come between that and its initialiser.
func (r declReader) declarator(d *Decl, mayInitialise bool) *InitDeclarator {
	item := r.nodes.declarators.NewIn(r.arena)
	s := &d.Specifiers
	shape := declarator{
		mayInitialise: mayInitialise && r.class == 0 && s.Flags&Typedef == 0 && s.Kind != NoType && !d.Instantiation,
		void:          s.Fundamental == Void,
		firstPart:     r.nodes.partLists.mark(),
		attributes:    r.attributes(nil),
		at:            r.pos,
	}
	switch {
	case r.isBinding(r.pos) && r.class == 0:
		d.Kind = StructuredBinding
		declaratorReader(r).pointerOperators()
		shape.at = r.pos
		item.Bindings = r.bindings()
	case r.kind != token.Colon || r.class == 0:
		declaratorReader(r).parts(&shape, false)
	}
	item.At, item.Name, item.Attributes = shape.at, shape.name, shape.attributes
	item.Parts = r.nodes.partLists.take(r.arena, shape.firstPart)
	if s.Kind == NoType && !r.failed() {
		r.withoutType(d, item)
	}
	refersToTemplate := d.Heads != nil || d.Instantiation || s.Flags&Friend != 0 || s.Kind == NoType
	if item.Name != nil && item.Name.HasArgs && !refersToTemplate {
		r.failOn(item.At, "a specialisation of '%s' needs 'template<>' before it")
	}
	if s.Flags&Typedef != 0 {
		r.declareEntity(item.Name, Type, Type)
	} else if item.function() == nil {
		r.declareEntity(item.Name, Value, ValueTemplate)
	}
	for r.trailer(item) {
	}
	return item
}

// function returns the part that makes this a function's declarator, if there is one.
func (d *InitDeclarator) function() *FunctionPart {
	if len(d.Parts) == 0 {
		return nil
	}
	return d.Parts[len(d.Parts)-1].Function
}

func (r declReader) bindings() (list []Index) {
	r.expect(token.LBracket)
	for more := true; more; more = r.accept(token.Comma) {
		list = append(list, r.expect(token.Ident))
	}
	r.expect(token.RBracket)
	return list
}

// withoutType finds what a declarator with no type before it declares.
func (r declReader) withoutType(d *Decl, item *InitDeclarator) {
	n, f := item.Name, item.function()
	switch {
	case n == nil:
		r.fail(item.At, "this declaration has no type")
	case f != nil && (n.Kind == Destructor || n.Kind == Conversion):
	case f != nil && n.Kind == Identifier && n.Qualifier == nil && f.Result != nil && n.Key != r.class:
		d.Kind = DeductionGuide
	case f != nil && n.Kind == Identifier && (n.Key == r.owner(n) || n.Qualifier != nil):
		n.Kind, n.Key = Constructor, r.parser.Keys.Constructor
	case f != nil && r.class == 0 && r.names.Text(n.Key) == "main":
		d.Specifiers.Kind, d.Specifiers.Fundamental = FundamentalType, Int // as g++ allows
	default:
		r.failOn(n.At, "'%s' is declared with no type")
	}
}

// trailer parses one of the things that may follow a declarator, if there is one.
func (r declReader) trailer(item *InitDeclarator) bool {
	f := item.function()
	switch {
	case r.isAttribute(r.pos):
		item.Attributes = r.attributes(item.Attributes)
	case r.kind == token.KwAsm && item.AsmLabel == nil:
		item.AsmLabel = r.asmLabel()
	case r.isWord(r.pos, r.words.override) && !item.Override:
		item.Override = true
		r.advance()
	case r.isWord(r.pos, r.words.final) && !item.Final:
		item.Final = true
		r.advance()
	case f != nil && f.Requires == nil && r.accept(token.KwRequires):
		locals := len(r.locals)
		for _, param := range f.Params {
			r.declare(param.Name, Value)
		}
		f.Requires = declaratorReader(r).constraint(OpOrOr)
		r.locals = r.locals[:locals]
	case f == nil && r.class != 0 && item.Width == nil && r.accept(token.Colon):
		r.inWidth = true
		item.Width = r.conditional()
		r.inWidth = false
	default:
		return false
	}
	return true
}

// definition parses a declarator's initialiser or body, if it has one.
func (r declReader) definition(d *Decl, item *InitDeclarator, first bool) {
	flags := d.Specifiers.Flags
	isFunction := item.function() != nil || flags&Virtual != 0 || item.Override || item.Final
	switch {
	case isFunction && (r.kind == token.LBrace || r.kind == token.Colon || r.kind == token.KwTry):
		if r.inBlock || !first || flags&Typedef != 0 {
			r.fail(r.pos, "a function cannot be defined here")
		}
		item.Body = r.functionBody()
	case isFunction && r.accept(token.Assign):
		item.Defaulted, item.Deleted = r.kind == token.KwDefault, r.kind == token.KwDelete
		item.Pure = r.class != 0 && r.isZero(r.pos)
		if !item.Defaulted && !item.Deleted && !item.Pure {
			r.expected("'0', 'default' or 'delete'")
		}
		r.advance()
	case r.class == 0 || flags&Static != 0:
		item.Init = r.initializer()
		item.Attributes = r.attributesWhile(item.Attributes, r.isGNUAttribute)
	case r.kind == token.LBrace:
		item.MemberInit = r.lazyUpTo(r.after(r.pos))
	case r.accept(token.Assign):
		item.Init.Copy = true
		item.MemberInit = r.lazyUpTo(r.initializerEnd(r.pos, false))
	}
}

func (s *scanner) isZero(i Index) bool {
	value, small := s.toks[i].SmallInt()
	return small && value == 0
}

func (r declReader) functionBody() *FunctionBody {
	body := r.nodes.bodies.NewIn(r.arena)
	tries := r.accept(token.KwTry)
	if r.kind == token.Colon {
		body.Initializers = r.pos
		r.seek(r.bodyAfterInitializers(r.pos))
	}
	body.Block = r.lazyBlock()
	if tries {
		body.Handlers = r.handlers()
	}
	return body
}

func (r declReader) handlers() (list []*Handler) {
	r.expect(token.KwCatch)
	for more := true; more; more = r.accept(token.KwCatch) {
		h := &Handler{}
		h.At, _ = r.skipGroup(token.LParen)
		h.Body = r.lazyBlock()
		list = append(list, h)
	}
	return list
}

func (r declReader) memberInitializers() (list []MemberInitializer) {
	for more := true; more; more = r.accept(token.Comma) {
		start := r.pos
		item := MemberInitializer{Name: r.name(neverAsking)}
		item.Init = r.directInitializer()
		item.Expansion = r.expansionIfAny(start)
		list = append(list, item)
	}
	return list
}
