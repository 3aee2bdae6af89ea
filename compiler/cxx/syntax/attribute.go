package syntax

import "gob/compiler/token"

// attributes adds to list the attributes, in any syntax, that stand here.
func (r *reader) attributes(list []Attribute) []Attribute {
	if !r.isAttribute(r.pos) {
		return list
	}
	return r.attributesWhile(list, r.isAttribute)
}

func (s *scanner) isGNUAttribute(i Index) bool { return s.at(i) == token.KwAttribute }

func (r *reader) attributesWhile(list []Attribute, wanted func(Index) bool) []Attribute {
	if !wanted(r.pos) {
		return list
	}
	lists := &r.nodes.attributeLists
	mark := lists.mark()
	lists.stack = append(lists.stack, list...)
	for wanted(r.pos) {
		switch r.kind {
		case token.KwAlignas:
			alignas := Attribute{Name: "alignas", At: r.advance()}
			alignas.Args, _ = r.skipGroup(token.LParen)
			lists.push(alignas)
		case token.KwAttribute:
			r.advance()
			r.attributeList(token.LParen, "gnu")
		default:
			r.attributeList(token.LBracket, "")
		}
	}
	return lists.take(r.arena, mark)
}

// attributeList pushes the attributes between doubled brackets.
func (r *reader) attributeList(opener token.Kind, namespace string) {
	r.expect(opener)
	r.expect(opener)
	if opener == token.LBracket && r.accept(token.KwUsing) {
		namespace = r.attributeWord()
		r.expect(token.Colon)
	}
	for more := true; more; more = r.accept(token.Comma) {
		if !r.atWord() {
			continue
		}
		a := Attribute{Namespace: namespace, At: r.pos}
		a.Name = r.attributeWord()
		if opener == token.LBracket && r.accept(token.ColonColon) {
			a.Namespace, a.At = a.Name, r.pos
			a.Name = r.attributeWord()
		}
		if r.kind == token.LParen {
			a.Args, _ = r.skipGroup(token.LParen)
		}
		if r.kind == token.Ellipsis {
			r.fail(r.pos, "a pack expansion of an attribute is not supported")
		}
		r.nodes.attributeLists.push(a)
	}
	r.expect(opener + 1)
	r.expect(opener + 1)
}

// atWord is true of identifiers, keywords and alternative tokens, any of which may name an attribute.
func (c *cursor) atWord() bool {
	return c.kind.IsName() || c.kind.IsPunctuator() && c.toks[c.pos].Value != 0
}

func (c *cursor) attributeWord() string {
	if !c.atWord() {
		c.expected("an attribute's name")
		return ""
	}
	return token.BareName(c.names.Text(c.toks[c.advance()].Name()))
}
