package syntax

import (
	"slices"

	"gob/compiler/token"
)

// Outline outlines the declaration at a token that is neither a closing brace nor EOF. class is the name of the
// enclosing class: zero in a namespace, and Keys.Constructor if it has none.
//
// Nearly every declaration is skimmed, from its tokens alone. One that is in doubt, or malformed, is parsed.
func (p *Parser) Outline(at Index, scope Scope, class token.Name) *Outline {
	o := p.outlines.NewIn(p.arena)
	o.At, o.class = at, class
	i := p.skipLinkage(o)
	kind := p.at(i)
	switch {
	case kind == token.LBrace && o.Linkage != NoLinkageSpec:
		o.Kind, o.End = LinkageBegin, i+1
	case class == 0 && p.beginsNamespace(i):
		r := p.begin(i, 0, scope)
		declReader{r}.namespaceHead(o)
		p.finish(r)
	case class != 0 && accessOf[kind] != DefaultAccess:
		if p.at(i+1) != token.Colon {
			panic(p.report(fault{at: i + 1, expected: token.Colon, form: expectedFault}))
		}
		o.Kind, o.Access, o.End = AccessLabel, accessOf[kind], i+2
	case !p.skim(o, i):
		*o = Outline{At: at, Linkage: o.Linkage, class: class}
		p.Doubts++
		p.outlineByParsing(o, scope)
	}
	return o
}

// skipLinkage passes any linkage specifications at the start of o, and records the innermost.
func (p *Parser) skipLinkage(o *Outline) Index {
	i := o.At
	for {
		if p.at(i) == token.KwExtension {
			i++
			continue
		}
		if p.at(i) != token.KwExtern || p.at(i+1) != token.String {
			return i
		}
		language := p.names.Spelling(p.toks[i+1])
		switch {
		case o.class != 0:
			panic(p.errorAt(i, "a linkage specification cannot be in a class"))
		case language == `"C"`:
			o.Linkage = CLinkage
		case language == `"C++"`:
			o.Linkage = CXXLinkage
		default:
			panic(p.errorAt(i+1, `unknown language %s: only "C" and "C++" are known`, language))
		}
		i += 2
	}
}

func (s *scanner) beginsNamespace(i Index) bool {
	if s.at(i) == token.KwInline {
		return s.at(i+1) == token.KwNamespace
	}
	return s.at(i) == token.KwNamespace && (s.at(i+1) != token.Ident || s.at(i+2) != token.Assign)
}

func (r declReader) namespaceHead(o *Outline) {
	o.Kind = NamespaceBegin
	inline := r.accept(token.KwInline)
	if inline {
		o.Flags = Inline
	}
	r.advance()
	o.Attributes = r.attributes(nil)
	for more := r.kind == token.Ident; more; more = r.accept(token.ColonColon) {
		if o.Path != nil {
			inline = r.accept(token.KwInline)
		}
		component := NamespaceName{At: r.pos, Inline: inline}
		component.Name = r.identifier()
		o.Path = append(o.Path, component)
	}
	o.Attributes = r.attributes(o.Attributes)
	o.End = r.expect(token.LBrace) + 1
}

// outlineByParsing fills in an outline from its declaration's tree.
func (p *Parser) outlineByParsing(o *Outline, scope Scope) {
	r := p.begin(o.At, 0, scope)
	r.class = o.class
	d := declReader{r}.declaration()
	p.finish(r)
	o.Decl, o.End, o.Instantiation, o.Flags = d.Kind, d.End, d.Instantiation, d.Specifiers.Flags
	o.Heads = uint8(len(d.Heads))
	o.Specialisation = len(d.Heads) > 0 && d.Heads[len(d.Heads)-1].Params == nil
	for i := o.At; i < o.End; i = p.after(i) {
		o.Attributed = o.Attributed || p.isAttribute(i) && p.isEagerAttribute(i)
	}
	switch d.Kind {
	case AliasDecl:
		o.addSpecifiers(&d.Type.Specifiers, false)
		o.add(d.Name, TypedefRole)
	case ConceptDecl:
		o.add(d.Name, ConceptRole)
	case NamespaceAlias:
		o.add(d.Name, NamespaceRole)
	}
	for _, u := range d.Using {
		o.add(u.Name, UsingRole)
	}
	o.addSpecifiers(&d.Specifiers, d.Declarators == nil)
	for _, item := range d.Declarators {
		o.addDeclarator(item)
		for _, at := range item.Bindings {
			o.Declared = append(o.Declared, Declared{Key: p.toks[at].Name(), At: at})
		}
	}
}

func (o *Outline) add(n *Name, role Role) {
	if n == nil {
		return
	}
	declared := Declared{Key: n.Key, At: n.At, Role: role, HasArgs: n.HasArgs, Qualified: n.Qualifier != nil}
	if declared.Qualified {
		declared.Owner = n.Qualifier.Key
	}
	o.Declared = append(o.Declared, declared)
}

func (o *Outline) addSpecifiers(s *Specifiers, alone bool) {
	switch {
	case s.Kind == ClassType && (s.Class.Body != 0 || alone):
		o.add(s.Class.Name, ClassRole)
		o.Anonymous = alone && s.Class.Name == nil
	case s.Kind == ClassType:
		o.add(s.Class.Name, MentionedRole)
	case s.Kind == EnumType && (s.Enum.HasBody || alone):
		o.add(s.Enum.Name, EnumRole)
		for _, e := range s.Enum.Enumerators {
			if !s.Enum.Scoped {
				o.Declared = append(o.Declared, Declared{Key: e.Name, At: e.At, Role: EnumeratorRole})
			}
		}
	}
}

func (o *Outline) addDeclarator(item *InitDeclarator) {
	if item.Override || item.Final {
		o.Flags |= Virtual
	}
	o.Defines = o.Defines || item.Body != nil || item.Init.Expr != nil || item.MemberInit != nil || item.Defaulted
	if item.Name == nil && item.Bindings == nil {
		o.Declared = append(o.Declared, Declared{At: item.At})
	}
	o.add(item.Name, o.roleOf(item.function() != nil))
}

func (o *Outline) roleOf(function bool) Role {
	switch {
	case o.Decl == DeductionGuide:
		return GuideRole
	case o.Flags&Typedef != 0:
		return TypedefRole
	case function:
		return FunctionRole
	}
	return ObjectRole
}

// isEagerAttribute reports whether the attribute specifier at i has one that Outline.Attributed reports.
func (s *scanner) isEagerAttribute(i Index) bool {
	if s.at(i) == token.KwAlignas {
		return false
	}
	if s.at(i) == token.KwAttribute {
		i++
	}
	for i += 2; !is(s.at(i), groupEnd); i = s.after(i) {
		if s.at(i) == token.Ident && slices.Contains(s.words.eager[:], s.toks[i].Name()) {
			return true
		}
	}
	return false
}
