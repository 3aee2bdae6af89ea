package syntax

import "gob/compiler/token"

// nameMode says how to tell whether a < starts template arguments.
type nameMode uint8

const (
	lookingUp   nameMode = iota // by what the name before it is
	neverAsking                 // it always does, as in a type or a declarator
)

// nameMemo is the result of parsing a name. Whatever nests in C++'s ambiguous forms nests through names, so
// reading each once keeps tentative parsing from being exponential.
type nameMemo struct {
	at       Index
	mode     nameMode
	category Category
	name     *Name
	end      place
	fault    fault
}

func (r *reader) startsName() bool {
	switch r.kind {
	case token.Ident:
		return r.traitAt(r.pos) == notTrait
	case token.ColonColon:
		return r.peek(1) != token.KwNew && r.peek(1) != token.KwDelete
	case token.KwDecltype:
		return !r.isDecltypeAuto(r.pos)
	}
	return false
}

// recall finds the memo of the name that starts here. The token's entry in match leads to it, or is stale.
func (r *reader) recall(mode nameMode) *nameMemo {
	slot := int(r.match[r.pos])
	if slot >= len(r.memos) || r.memos[slot].at != r.pos {
		return nil
	}
	memo := &r.memos[slot]
	if memo.mode == mode || mode == neverAsking && memo.end.kind != token.Less && memo.fault.at == 0 {
		return memo
	}
	return nil
}

// remember parses a name, which must start with an identifier, :: or decltype, and makes a memo of it.
func (r *reader) remember(mode nameMode, member access) *nameMemo {
	at := r.pos
	name, category := r.components(mode, member)
	r.match[at] = Index(len(r.memos))
	r.memos = append(r.memos, nameMemo{at, mode, category, name, r.place, r.fault})
	return &r.memos[len(r.memos)-1]
}

// name parses a name that may be qualified. A decltype-specifier counts as one, even with no :: after it.
func (r *reader) name(mode nameMode) *Name { return r.memberName(mode, access{}) }

func (r *reader) memberName(mode nameMode, member access) *Name {
	memo := r.recall(mode)
	if memo != nil {
		r.place, r.fault = memo.end, memo.fault
		return memo.name
	}
	compound := r.kind == token.Ident && (r.peek(1) == token.Less || r.peek(1) == token.ColonColon)
	if compound || r.kind == token.ColonColon || r.kind == token.KwDecltype {
		return r.remember(mode, member).name
	}
	name, _ := r.components(mode, member)
	return name
}

// peekName parses the name that startsName has seen, and stays before it. The result lasts until the next parse.
func (r *reader) peekName() *nameMemo {
	memo := r.recall(lookingUp)
	if memo == nil {
		start := r.place
		memo = r.remember(lookingUp, access{})
		r.rewind(start)
	}
	return memo
}

// isType reports whether a peeked name is that of a type.
func (r *reader) isType(memo *nameMemo) bool {
	n := memo.name
	if memo.fault.at != 0 || n.Kind != Identifier {
		return memo.fault.at == 0 && n.Kind == Decltype
	}
	if memo.category == unasked {
		memo.category = r.classify(n, access{})
	}
	return memo.category == Type || memo.category == InjectedClass || memo.category == TypeTemplate && n.HasArgs
}

func (r *reader) newName(kind NameKind, key token.Name, qualifier *Name) *Name {
	n := r.nodes.names.NewIn(r.arena)
	n.Kind, n.Key, n.At, n.Qualifier = kind, key, r.pos, qualifier
	return n
}

// simpleName parses a lone identifier.
func (r *reader) simpleName() *Name {
	n := r.newName(Identifier, 0, nil)
	n.Key = r.identifier()
	return n
}

// components parses a name, and also returns the category of its last component if that had to be found.
func (r *reader) components(mode nameMode, member access) (*Name, Category) {
	var n *Name
	if r.kind == token.ColonColon {
		n = r.newName(Global, 0, nil)
		r.advance()
	}
	for {
		template := (n != nil || member.object != nil) && r.accept(token.KwTemplate)
		n = r.component(n)
		n.Template = template
		category := unasked
		if r.kind == token.Less && n.Kind != Decltype && n.Kind != Conversion {
			category = r.argumentsIfTemplate(n, mode, member)
		}
		if r.kind != token.ColonColon || r.peek(1) == token.Star || n.Kind != Identifier && n.Kind != Decltype {
			return n, category
		}
		r.advance()
	}
}

func (r *reader) component(qualifier *Name) *Name {
	n := r.newName(Identifier, 0, qualifier)
	switch {
	case r.kind == token.Ident:
		n.Key = r.identifier()
	case r.kind == token.KwDecltype && qualifier == nil:
		n.Kind = Decltype
		r.advance()
		r.descend()
		n.Expr = r.parenthesisedExpression()
		r.ascend()
	case r.kind == token.Tilde && (r.peek(1) == token.Ident || r.peek(1) == token.KwDecltype):
		r.advance()
		n.Kind, n.Key = Destructor, r.parser.Keys.Destructor
		n.Target = r.component(nil)
		if r.kind == token.Less {
			r.templateArguments(n.Target)
		}
	case r.kind == token.KwOperator:
		r.advance()
		r.operatorName(n)
	default:
		r.expected("a name")
	}
	return n
}

func (r *reader) operatorName(n *Name) {
	op, end := r.operatorAt(r.pos)
	switch {
	case op != NoOperator:
		n.Kind, n.Op, n.Key = Operator, op, r.parser.Keys.Operators[op]
		r.seek(end)
	case r.kind == token.String:
		n.Suffix, end = r.literalSuffixAt(r.pos)
		if n.Suffix == 0 {
			r.fail(r.pos, `a literal operator's name is "" and then a suffix`)
		}
		n.Kind, n.Key = LiteralOperator, r.parser.LiteralKey(n.Suffix)
		r.seek(end)
	case !r.kind.IsName() && r.kind != token.ColonColon:
		r.expected("an operator or a type")
	default:
		n.Kind, n.Key = Conversion, r.parser.Keys.Conversion
		n.Type = r.typeID(conversionType)
	}
}

// argumentsIfTemplate parses what follows n as its template arguments, if that is what they are ([temp.names]).
func (r *reader) argumentsIfTemplate(n *Name, mode nameMode, member access) Category {
	if mode == neverAsking || n.Template {
		r.templateArguments(n)
		return unasked
	}
	if !r.mayCloseAngle(r.pos) {
		return unasked
	}
	if n.Kind != Identifier {
		r.templateArguments(n)
		return unasked
	}
	category := r.classify(n, member)
	switch category {
	case Value, Namespace:
	case Functions:
		r.argumentsBefore(n, token.LParen)
	case unaskable:
		if r.isOnlyType(r.pos + 1) {
			r.templateArguments(n)
		} else if !r.inAngles {
			r.argumentsBefore(n, token.LParen, token.ColonColon)
		}
	case Undeclared, Dependent:
		r.argumentsOfUnknown(n, category, member)
	default:
		r.templateArguments(n)
	}
	return category
}

func (r *reader) argumentsOfUnknown(n *Name, category Category, member access) {
	switch {
	case member.object != nil && n.Qualifier == nil:
		// In p->Base<T>::f, the template is also looked for around the expression.
		outside := r.classify(n, access{})
		if outside == TypeTemplate || outside == InjectedClass {
			r.argumentsBefore(n, token.ColonColon)
		}
	case category == Undeclared:
		// Only a call can be valid. The others let the analyser say that the template is not declared.
		r.argumentsBefore(n, token.LParen, token.Ident, token.ColonColon, token.LBrace)
	}
	if n.HasArgs || !r.isOnlyType(r.pos+1) {
		return
	}
	if category == Dependent {
		r.failOn(n.At, "'%s' depends on a template parameter, so it needs 'template' before it")
	} else {
		r.templateArguments(n)
	}
}

// argumentsBefore takes template arguments only if they parse, and one of some tokens follows them.
func (r *reader) argumentsBefore(n *Name, followers ...token.Kind) {
	start := r.place
	r.templateArguments(n)
	for _, kind := range followers {
		if r.kind == kind {
			return
		}
	}
	r.rewind(start)
	n.HasArgs, n.Args = false, nil
}

func (r *reader) templateArguments(n *Name) {
	r.descend()
	outer := r.openAngle()
	mark := r.nodes.argLists.mark()
	for more := !r.atClosingAngle(); more; more = r.accept(token.Comma) {
		r.nodes.argLists.push(r.argument())
	}
	r.closeAngle(outer)
	n.HasArgs, n.Args = true, r.nodes.argLists.take(r.arena, mark)
	r.ascend()
}

// argument parses a type or an expression, either of which may be expanded.
func (r *reader) argument() Arg {
	start := r.pos
	arg := Arg{Type: r.typeIfAny(leaveLoneName)}
	if arg.Type == nil {
		arg.Expr = r.initializerClause()
	}
	arg.Expansion = r.expansionIfAny(start)
	return arg
}

// typeArgument is argument where there can only be a type.
func (r *reader) typeArgument() Arg {
	start := r.pos
	arg := Arg{Type: r.typeID(plainType)}
	arg.Expansion = r.expansionIfAny(start)
	return arg
}

// operands parses a list in parentheses.
func (r *reader) operands(operand func() Arg) []Arg {
	outer := r.open(token.LParen)
	mark := r.nodes.argLists.mark()
	for more := r.kind != token.RParen; more; more = r.accept(token.Comma) {
		r.nodes.argLists.push(operand())
	}
	r.close(token.RParen, outer)
	return r.nodes.argLists.take(r.arena, mark)
}
