package syntax

import (
	"slices"

	"gob/compiler/token"
)

// declaratorReader holds the methods that parse declarators and template heads.
type declaratorReader struct{ *reader }

// declaratorForm says whether a declarator has a name.
type declaratorForm uint8

const (
	named declaratorForm = iota
	perhapsNamed
	abstract
)

// declarator is what a declarator gives besides its parts.
type declarator struct {
	form declaratorForm
	// mayInitialise says that parentheses after it may hold an initialiser, and void that the specifiers are void.
	mayInitialise, void bool
	firstPart           int
	at, ellipsis        Index
	name                *Name      // if named
	identifier          token.Name // if perhapsNamed
	attributes          []Attribute
}

// parts pushes a declarator's parts in the order in which they apply: the pointer operators, the suffixes from
// right to left, and then whatever is nested in parentheses.
func (r declaratorReader) parts(d *declarator, nested bool) {
	r.descend()
	r.pointerOperators()
	lists := &r.nodes.partLists
	inner := lists.mark()
	if d.form == perhapsNamed && r.kind == token.Ellipsis {
		d.ellipsis = r.advance()
	}
	d.at = r.pos
	switch {
	case r.kind == token.LParen && r.nestsDeclarator(d.form):
		r.advance()
		d.attributes = r.attributes(d.attributes)
		r.parts(d, true)
		d.attributes = r.attributes(d.attributes)
		r.expect(token.RParen)
	case d.form == named:
		r.declaratorID(d)
	case d.form == perhapsNamed && r.kind == token.Ident:
		d.identifier = r.identifier()
		d.attributes = r.attributes(d.attributes)
	}
	innerCount := lists.mark() - inner
	for r.suffix(d, nested) {
	}
	slices.Reverse(lists.stack[inner:])
	slices.Reverse(lists.stack[lists.mark()-innerCount:])
	r.ascend()
}

func (r declaratorReader) declaratorID(d *declarator) {
	d.name = r.name(neverAsking)
	d.at = d.name.At
	if d.name.Kind == Decltype {
		r.failOn(d.at, "expected a name before '%s'")
	}
	if r.inBlock && d.name.Qualifier != nil {
		r.fail(d.at, "a qualified name cannot be declared in a block")
	}
	d.mayInitialise = d.mayInitialise && d.name.Kind == Identifier
	r.enterQualifier(d.name)
	d.attributes = r.attributes(d.attributes)
}

func (r declaratorReader) pointerOperators() {
	for {
		part := Part{At: r.pos}
		switch r.kind {
		case token.Star:
		case token.Amp:
			part.Kind = LValueReferencePart
		case token.AndAnd:
			part.Kind = RValueReferencePart
		default:
			if r.memberPointerEnd(r.pos) == 0 {
				return
			}
			part.Kind, part.Class = MemberPointerPart, r.name(neverAsking)
			r.expect(token.ColonColon)
		}
		r.advance()
		for qualifierOf[r.kind] != 0 || r.isAttribute(r.pos) {
			part.Qualifiers = r.qualifiers(part.Qualifiers)
			part.Attributes = r.attributes(part.Attributes)
		}
		r.nodes.partLists.push(part)
	}
}

// nestsDeclarator tells parentheses around a declarator from those around parameters ([dcl.ambig.res]).
func (r declaratorReader) nestsDeclarator(form declaratorForm) bool {
	if form == named {
		return true
	}
	i := r.skipAttributes(r.pos + 1)
	kind, next := r.at(i), r.at(i+1)
	switch {
	case isPointerOperator(kind) || kind == token.LParen || kind == token.LBracket || r.memberPointerEnd(i) != 0:
		return true
	case form == abstract:
		return false
	case kind == token.Ellipsis:
		return next != token.RParen
	case kind != token.Ident || next != token.RParen && next != token.LParen && next != token.LBracket:
		return false
	}
	start := r.place
	r.seek(i)
	isType := !r.startsName() || r.isType(r.peekName())
	r.rewind(start)
	return !isType
}

// suffix pushes an array or function part, if one stands here.
func (r declaratorReader) suffix(d *declarator, nested bool) bool {
	switch {
	case r.kind == token.LBracket && !r.isStandardAttribute(r.pos):
		r.arrayBound()
	case r.kind != token.LParen:
		return false
	case d.mayInitialise && !nested && !r.parametersFollow(d):
		return false
	default:
		part := Part{Kind: FunctionTypePart, At: r.pos}
		locals := len(r.locals)
		part.Function = r.parameters()
		r.functionQualifiers(&part, d)
		r.locals = r.locals[:locals]
		r.nodes.partLists.push(part)
	}
	return true
}

func (r declaratorReader) arrayBound() {
	part := Part{Kind: ArrayPart, At: r.pos}
	outer := r.open(token.LBracket)
	if r.kind != token.RBracket {
		part.Size = r.expression()
	}
	r.close(token.RBracket, outer)
	part.Attributes = r.attributesWhile(nil, r.isStandardAttribute)
	r.nodes.partLists.push(part)
}

// newBounds pushes the array bounds of a new-type-id.
func (r declaratorReader) newBounds() {
	mark := r.nodes.partLists.mark()
	for r.kind == token.LBracket {
		r.arrayBound()
	}
	slices.Reverse(r.nodes.partLists.stack[mark:])
}

// parametersFollow tells parameters from an initialiser: whatever can be the first, is.
func (r declaratorReader) parametersFollow(d *declarator) bool {
	if d.void && r.nodes.partLists.mark() == d.firstPart {
		return true
	}
	answer := r.holdsParameters(r.pos)
	if answer != inDoubt {
		return answer == yes
	}
	start, outer, locals := r.place, r.context, len(r.locals)
	r.advance()
	r.inAngles = false
	if r.startsName() {
		if !r.nameStartsType(lookUpLoneName) {
			answer = no
		} else if !isOpening(r.peekName().end.kind) && r.kind != token.KwDecltype {
			answer = yes
		}
	}
	r.rewind(start)
	if answer == inDoubt {
		r.doubtful = true
		r.parameters()
		if !r.failed() {
			answer = yes
		}
		r.rewind(start)
	}
	r.context, r.locals = outer, r.locals[:locals]
	return answer == yes
}

// parameters parses a parameter-declaration-clause in its parentheses. The caller ends the parameters' scope.
func (r declaratorReader) parameters() *FunctionPart {
	f := r.nodes.functions.NewIn(r.arena)
	f.At = r.pos
	outer := r.open(token.LParen)
	r.doubtful = outer.doubtful
	mark := r.nodes.paramLists.mark()
	for more := r.kind != token.RParen; more && r.kind != token.Ellipsis; more = r.accept(token.Comma) {
		param := r.parameter()
		if r.accept(token.Assign) {
			param.Default = r.lazyUpTo(r.initializerEnd(r.pos, true))
		}
		if param.Pack != nil && cannotBePack(param) && r.kind == token.RParen {
			param.Pack, f.Variadic = nil, true
		}
		r.declare(param.Name, Value)
		r.nodes.paramLists.push(param)
	}
	if r.kind == token.Ellipsis {
		f.Variadic = true
		r.match[r.pos] = r.pos // it expands nothing
		r.advance()
	}
	if r.kind != token.RParen && !f.Variadic {
		r.expected("',' or ')'")
	}
	r.close(token.RParen, outer)
	f.Params = r.nodes.paramLists.take(r.arena, mark)
	return f
}

func cannotBePack(p *Param) bool {
	return p.Name == 0 && len(p.Pack.Mentions) == 0 && p.Type.Specifiers.Kind == FundamentalType
}

// parameter parses a parameter-declaration, up to its default argument.
func (r *reader) parameter() *Param {
	p := r.nodes.params.NewIn(r.arena)
	start := r.pos
	d := declarator{form: perhapsNamed, attributes: r.attributes(nil)}
	p.ExplicitObject = !r.doubtful && r.accept(token.KwThis)
	if r.doubtful && r.startsName() && !r.nameStartsType(lookUpLoneName) {
		r.expected("a type")
	}
	r.specifiers(&p.Type.Specifiers, ofParameter)
	mark := r.nodes.partLists.mark()
	declaratorReader{r}.parts(&d, false)
	p.Type.Parts = r.nodes.partLists.take(r.arena, mark)
	if r.doubtful && p.Type.Specifiers.Kind != AutoType && slices.ContainsFunc(p.Type.Parts, hasTrailingResult) {
		r.expected("'auto' before a trailing return type")
	}
	p.Attributes = r.attributes(d.attributes)
	p.At, p.Name = start, d.identifier
	if d.identifier != 0 {
		p.At = d.at
	}
	if d.ellipsis != 0 {
		p.Pack = r.expansion(d.ellipsis, start, r.pos)
	}
	return p
}

func hasTrailingResult(part Part) bool { return part.Function != nil && part.Function.Result != nil }

// functionQualifiers parses what follows the parameters. GNU's attributes there belong to what is declared.
func (r declaratorReader) functionQualifiers(part *Part, d *declarator) {
	f := part.Function
	f.Qualifiers = r.qualifiers(0)
	if r.accept(token.Amp) {
		f.Ref = LValueRef
	} else if r.accept(token.AndAnd) {
		f.Ref = RValueRef
	}
	d.attributes = r.attributesWhile(d.attributes, r.isGNUAttribute)
	r.exceptionSpecification(f)
	part.Attributes = r.attributesWhile(nil, r.isStandardAttribute)
	d.attributes = r.attributes(d.attributes)
	if r.accept(token.Arrow) {
		f.Result = r.typeID(trailingType)
	}
}

func (r declaratorReader) exceptionSpecification(f *FunctionPart) {
	switch {
	case r.accept(token.KwNoexcept):
		f.Exceptions = NoexceptSpec
		if r.accept(token.LParen) {
			f.Exceptions = NoexceptIf
			f.Condition = r.lazyUpTo(r.match[r.pos-1])
			r.expect(token.RParen)
		}
	case r.accept(token.KwThrow):
		f.Exceptions, f.SaysThrow = NoexceptSpec, true
		f.Throws = r.operands(r.typeArgument)
		if f.Throws != nil {
			f.Exceptions = DynamicSpec
		}
	}
}

// lazyUpTo passes an expression that is parsed later.
func (r *reader) lazyUpTo(end Index) *LazyExpr {
	e := r.nodes.lazyExprs.NewIn(r.arena)
	e.At, e.End = r.pos, end
	if end == r.pos {
		r.expected("an expression")
	}
	r.seek(end)
	return e
}
