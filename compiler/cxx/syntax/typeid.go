package syntax

import "gob/compiler/token"

// typeForm is the grammar of a type-id's declarator.
type typeForm uint8

const (
	plainType      typeForm = iota
	trailingType            // a body may follow it
	conversionType          // it has only pointer operators
	newType                 // and then perhaps array bounds
)

func (r *reader) typeID(form typeForm) *TypeID {
	t := r.nodes.types.NewIn(r.arena)
	use := ofTypeBefore
	if form == plainType {
		use = ofType
	}
	r.descend()
	r.specifiers(&t.Specifiers, use)
	d := declarator{form: abstract, attributes: t.Specifiers.Attributes}
	declarators := declaratorReader{r}
	mark := r.nodes.partLists.mark()
	if form == plainType || form == trailingType {
		declarators.parts(&d, false)
	} else {
		declarators.pointerOperators()
	}
	if form == newType {
		declarators.newBounds()
	}
	t.Parts, t.Specifiers.Attributes = r.nodes.partLists.take(r.arena, mark), d.attributes
	r.ascend()
	return t
}

func (r *reader) parenthesisedType() *TypeID {
	outer := r.open(token.LParen)
	t := r.typeID(plainType)
	r.close(token.RParen, outer)
	return t
}

// loneName says what to make of a name with nothing after it, where there may be a type or an expression.
type loneName uint8

const (
	leaveLoneName loneName = iota // an expression, for the analyser to resolve
	lookUpLoneName
	takeLoneName // a type
)

// typeIfAny parses a type-id if the whole of an argument or operand can be one ([dcl.ambig.res]).
func (r *reader) typeIfAny(lone loneName) *TypeID {
	switch {
	case r.isOnlyType(r.pos):
		return r.typeID(plainType)
	case r.startsName():
		if !r.nameStartsType(lone) {
			return nil
		}
	case !is(r.kind, simpleTypeWord) && r.traitAt(r.pos) != typeTrait:
		return nil
	}
	start, outer := r.place, r.context
	r.doubtful = true
	t := r.typeID(plainType)
	r.context = outer
	if is(r.kind, argumentEnd) {
		return t
	}
	r.rewind(start)
	return nil
}

// nameStartsType reports whether the name here starts a type-id or parameter. What follows it mostly tells.
func (r *reader) nameStartsType(lone loneName) bool {
	memo := r.peekName()
	next := memo.end
	switch {
	case memo.fault.at != 0:
		return false
	case memo.name.Kind != Identifier:
		return memo.name.Kind == Decltype
	case next.kind == token.GreaterEq && lone == leaveLoneName:
		return r.isType(memo) // then the > closes a list
	case is(next.kind, argumentEnd) || next.kind == token.Assign:
		return lone == takeLoneName || lone == lookUpLoneName && r.isType(memo)
	case next.kind == token.Ident || is(next.kind, specifierWord):
		return true
	case isPointerOperator(next.kind):
		second := r.at(next.pos + 1)
		if is(second, argumentEnd) && second != token.Ellipsis || qualifierOf[second] != 0 {
			return true
		}
		if second == token.Ellipsis && r.at(next.pos+2) != token.RParen && r.at(next.pos+2) != next.kind {
			return true // not a fold
		}
		named := lone == lookUpLoneName && second == token.Ident
		mayDeclare := named || !is(second, operandOnly) || r.memberPointerEnd(next.pos+1) != 0
		return mayDeclare && r.isType(memo)
	}
	return (next.kind == token.LParen || next.kind == token.LBracket) && r.isType(memo)
}

// typeInParentheses parses "( type-id )", if that is what stands here.
func (r *reader) typeInParentheses(lone loneName) *TypeID {
	start := r.place
	outer := r.open(token.LParen)
	committed := r.isOnlyType(r.pos)
	t := r.typeIfAny(lone)
	if committed || t != nil && r.kind == token.RParen {
		r.close(token.RParen, outer)
		return t
	}
	r.context = outer
	r.rewind(start)
	return nil
}
