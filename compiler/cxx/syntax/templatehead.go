package syntax

import "gob/compiler/token"

// templateHead parses from the < of a template-head. The caller ends the parameters' scope.
func (r declaratorReader) templateHead(at Index) *TemplateHead {
	head := r.nodes.heads.NewIn(r.arena)
	head.At = at
	r.descend()
	outer := r.openAngle()
	mark := r.nodes.templateParamLists.mark()
	for more := !r.atClosingAngle(); more; more = r.accept(token.Comma) {
		r.nodes.templateParamLists.push(r.templateParameter())
	}
	r.closeAngle(outer)
	head.Params = r.nodes.templateParamLists.take(r.arena, mark)
	if r.accept(token.KwRequires) {
		head.Requires = r.constraint(OpOrOr)
	}
	r.ascend()
	return head
}

func (r declaratorReader) templateParameter() *TemplateParam {
	p := r.nodes.templateParams.NewIn(r.arena)
	p.At = r.pos
	category := Type
	switch {
	case r.kind == token.KwTemplate:
		p.Kind, category = TemplateTemplateParam, TypeTemplate
		locals := len(r.locals)
		p.Head = r.templateHead(r.advance())
		r.locals = r.locals[:locals]
		if !r.accept(token.KwTypename) {
			r.expect(token.KwClass)
		}
		r.parameterName(p, r.pos)
	case (r.kind == token.KwClass || r.kind == token.KwTypename) && r.endsTypeParameter(r.pos+1):
		r.advance()
		r.parameterName(p, r.pos)
	case r.typeConstraint(p):
		r.parameterName(p, p.At)
	default:
		p.Kind, category = ValueParam, Value
		param := r.parameter()
		p.At, p.Name, p.Pack, p.Type = param.At, param.Name, param.Pack, &param.Type
		p.Type.Specifiers.Attributes = append(p.Type.Specifiers.Attributes, param.Attributes...)
	}
	if r.accept(token.Assign) {
		p.Default = &Arg{}
		if p.Kind == TypeParam {
			p.Default.Type = r.typeID(plainType)
		} else {
			p.Default.Expr = r.initializerClause()
		}
	}
	r.addLocal(local{name: p.Name, category: category, templateParameter: true})
	return p
}

// endsTypeParameter reports whether no more than an ellipsis and a name stand between i and a parameter's end.
func (s *scanner) endsTypeParameter(i Index) bool {
	if s.at(i) == token.Ellipsis {
		i++
	}
	if s.at(i) == token.Ident {
		i++
	}
	return s.at(i) == token.Comma || s.at(i) == token.Greater || s.at(i) == token.Assign
}

// typeConstraint takes the concept that introduces a type parameter, if there is one.
func (r declaratorReader) typeConstraint(p *TemplateParam) bool {
	if !r.startsName() {
		return false
	}
	start := r.place
	n := r.name(neverAsking)
	if n.Kind == Identifier && r.endsTypeParameter(r.pos) && r.classify(n, access{}) == Concept {
		p.Constraint = n
		return true
	}
	r.rewind(start)
	return false
}

// parameterName parses the end of a type or template parameter, whose constraint, if any, began at start.
func (r declaratorReader) parameterName(p *TemplateParam, start Index) {
	p.Pack = r.expansionIfAny(start)
	if r.kind == token.Ident {
		p.At = r.pos
		p.Name = r.identifier()
	}
}

// constraint parses the primary expressions of a requires-clause that are joined by op or by a tighter operator.
func (r declaratorReader) constraint(op OperatorKind) *Expr {
	operand := r.constraintOperand
	if op == OpOrOr {
		operand = func() *Expr { return r.constraint(OpAndAnd) }
	}
	x := operand()
	for operatorOf[r.kind] == op {
		e := r.newExpr(Binary)
		r.advance()
		e.Op, e.X, e.Y = op, x, operand()
		x = r.ended(e)
	}
	return x
}

func (r declaratorReader) constraintOperand() *Expr {
	if r.startsName() {
		return r.idExpression(neverAsking)
	}
	if r.kind == token.Not || r.kind == token.KwSizeof {
		r.fail(r.pos, "this expression needs parentheses in a requires-clause")
	}
	return primaryReader(r).primary()
}
