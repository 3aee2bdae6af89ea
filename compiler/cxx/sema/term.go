package sema

import (
	"hash/fnv"
	"slices"

	"gob/compiler/constant"
	"gob/compiler/cxx/model"
	"gob/compiler/cxx/syntax"
	"gob/compiler/token"
)

// terms describes expressions that may be dependent, without evaluating them ([temp.dep]).
type terms struct{ *analyser }

func (a terms) isDependent(e *syntax.Expr, scope *model.Scope) bool {
	return scope.Dependent && a.of(e, scope).Dependent
}

// asTerm returns the term of what "of" gave for a dependent expression.
func (a terms) asTerm(arg *model.Arg) *model.Term {
	if arg.Kind == model.TermArg {
		return arg.Term
	}
	return a.table.TermArg(model.Term{Kind: model.OpaqueTerm, Operands: a.table.List([]*model.Arg{arg})}).Term
}

// of returns an expression's term. For a constant that needs no work, or a type's name, it returns that instead.
func (a terms) of(e *syntax.Expr, scope *model.Scope) *model.Arg {
	shape := model.Term{Kind: model.SyntaxTerm, Form: e.Kind, Op: e.Op, Global: e.Global}
	switch e.Kind {
	case syntax.NumberLiteral, syntax.CharLiteral, syntax.True, syntax.False, syntax.Nullptr, syntax.GNUNull:
		literal := a.exprs.of(e, scope)
		if literal.Kind == model.Constant {
			return a.table.ValueArg(literal.Type, literal.Value)
		}
		return a.opaque(e, scope, false)
	case syntax.StringLiteral:
		return a.opaque(e, scope, false)
	case syntax.LambdaExpr, syntax.RequiresExpr, syntax.StatementExpr, syntax.Offsetof:
		return a.opaque(e, scope, true)
	case syntax.Paren:
		return a.of(e.X, scope)
	case syntax.ID:
		result, owner := a.lookups.name(e.Name, scope, anything)
		return a.name(result, owner, e.Name, scope)
	case syntax.Yield, syntax.LabelAddress:
		shape.Dependent = a.isPreviewing
	case syntax.Prefix:
		shape.Dependent = a.isPreviewing && e.Op == syntax.OpCoAwait
	case syntax.This:
		shape.Dependent = scope.This != nil && scope.This.Dependent
	case syntax.SizeofPack:
		return a.sizeofPack(e, scope)
	case syntax.Fold:
		return a.fold(e, scope)
	case syntax.TraitExpr, syntax.Designated:
		if e.Name != nil {
			shape.Name = e.Name.Key
		}
	}
	operands := a.operands(e, scope)
	if e.Kind == syntax.Call && operands[0].Kind == model.TypeArg {
		arguments := model.Term{Kind: model.SyntaxTerm, Form: syntax.Parenthesised,
			Operands: a.table.List(operands[1:])}
		shape.Form, operands = syntax.Construct, []*model.Arg{operands[0], a.table.TermArg(arguments)}
	}
	shape.Operands = a.table.List(operands)
	return a.table.TermArg(shape)
}

func (a terms) operands(e *syntax.Expr, scope *model.Scope) []*model.Arg {
	var operands []*model.Arg
	if e.Type != nil {
		operands = append(operands, a.table.TypeArg(a.typeOperand(e, scope)))
	}
	for _, operand := range [...]*syntax.Expr{e.X, e.Y, e.Z} {
		switch {
		case operand == nil:
		case e.Kind == syntax.Call && operand.Kind == syntax.ID && operand.Name.Qualifier == nil:
			operands = append(operands, a.callee(operand.Name, scope))
		default:
			operands = append(operands, a.of(operand, scope))
		}
	}
	for _, item := range e.List {
		if item.Kind != syntax.PackExpansion {
			operands = append(operands, a.of(item, scope))
			continue
		}
		a.packs.expandOrOnce(item.Expansion, scope, func(s *model.Scope, open bool) {
			operand := a.of(item.X, s)
			if open {
				operand = a.table.ExpansionArg(operand)
			}
			operands = append(operands, operand)
		})
	}
	for _, w := range a.templates.written(e.Args, scope) {
		operands = append(operands, a.templates.looseOne(w))
	}
	if e.Kind == syntax.Member {
		operands = append(operands, a.memberName(e.Name, scope))
	}
	return operands
}

// typeOperand allows for a new-expression's bound, which need not be constant.
func (a terms) typeOperand(e *syntax.Expr, scope *model.Scope) *model.Type {
	last := len(e.Type.Parts) - 1
	if e.Kind != syntax.New || last < 0 || e.Type.Parts[last].Size == nil {
		return a.types.withPlaceholder(e.Type, scope)
	}
	elem := a.types.withPlaceholder(&syntax.TypeID{Specifiers: e.Type.Specifiers, Parts: e.Type.Parts[:last]}, scope)
	bound := a.of(e.Type.Parts[last].Size, scope)
	if bound.Dependent {
		return a.table.DependentArray(elem, bound)
	}
	return a.table.Array(elem, model.UnknownLength)
}

// callee is for an unqualified name before (, which argument-dependent lookup may yet find.
func (a terms) callee(name *syntax.Name, scope *model.Scope) *model.Arg {
	result, owner := a.lookups.name(name, scope, anything)
	if result.entity == nil {
		return a.table.TermArg(a.unresolved(name, scope))
	}
	return a.name(result, owner, name, scope)
}

func (a terms) unresolved(name *syntax.Name, scope *model.Scope) model.Term {
	shape := model.Term{Kind: model.NameTerm, Name: name.Key, Op: name.Op}
	if name.HasArgs {
		shape.Args = a.templates.loose(a.templates.written(name.Args, scope))
	}
	if name.Kind == syntax.Conversion {
		shape.Args = a.table.List([]*model.Arg{a.table.TypeArg(a.types.withPlaceholder(name.Type, scope))})
	}
	return shape
}

func (a terms) memberName(name *syntax.Name, scope *model.Scope) *model.Arg {
	shape := a.unresolved(name, scope)
	// These may be looked up in the object's class, which may not be known.
	switch {
	case name.Kind == syntax.Destructor:
		a.attempt(func() {
			shape.Args = a.table.List([]*model.Arg{a.table.TypeArg(a.types.named(name.Target, scope))})
		})
	case name.Qualifier != nil:
		a.attempt(func() { shape.Owner = a.lookups.qualifier(name.Qualifier, scope).typ })
	}
	return a.table.TermArg(shape)
}

// name returns the term for a name that has been looked up.
func (a terms) name(result found, owner qualifier, name *syntax.Name, scope *model.Scope) *model.Arg {
	switch entity := result.entity.(type) {
	case nil:
		if slices.Contains(functionNames, a.text(name.Key)) {
			return a.previews.unknownValue()
		}
		if !owner.isDependent() {
			a.lookups.failUndeclared(name, owner, "member")
		}
	case *model.Arg:
		if entity.Kind == model.PackArg {
			a.packs.failUnexpanded(name)
		}
		if !name.HasArgs && (entity.Kind != model.TemplateArg || entity.Dependent) {
			return entity
		}
	case *model.Pack:
		a.packs.failUnexpanded(name)
	case *model.Variable:
		if entity.IsParam && entity.Parent == nil {
			param := model.Placeholder{Index: entity.Written}
			return a.table.TermArg(model.Term{Kind: model.FunctionParamTerm, Param: param,
				Dependent: entity.Type.Dependent})
		}
	}
	if result.entity != nil && (typeOf(result.entity) != nil || typeTemplateOf(result.entity) != nil) {
		return a.table.TypeArg(a.types.fromLookup(result, owner, name, scope))
	}
	shape := a.unresolved(name, scope)
	shape.Owner = owner.typ
	switch {
	case result.class != nil && result.class.Dependent,
		result.class != nil && (result.naming.Dependent || scope.This != nil && scope.This.Dependent) &&
			needsObject(result):
		shape.Dependent = true
	case result.entity == nil || result.class != nil || isFunctions(result.entity):
	default:
		shape.Entity = result.entity
		enumerator, isEnumerator := result.entity.(*model.Enumerator)
		if isEnumerator && !enumerator.Type.Dependent {
			return a.table.ValueArg(enumerator.Type, model.Integer(enumerator.Value))
		}
	}
	return a.table.TermArg(shape)
}

func (a terms) sizeofPack(e *syntax.Expr, scope *model.Scope) *model.Arg {
	n, known := a.packs.size(e.Name, scope)
	if known {
		return a.table.ValueArg(a.common.size, model.Integer(constant.Int(int64(n))))
	}
	var operand *model.Arg
	switch pack := a.packs.find(e.Name.Key, e.Name.At, scope).(type) {
	case *model.Arg:
		operand = pack
		if n == 1 {
			operand = pack.Pack.List[0].Pattern
		}
	case *model.Pack:
		param := model.Placeholder{Index: pack.Elements[0].Written}
		operand = a.table.TermArg(model.Term{Kind: model.FunctionParamTerm, Param: param, Dependent: true})
	}
	operands := a.table.List([]*model.Arg{operand})
	return a.table.TermArg(model.Term{Kind: model.SyntaxTerm, Form: syntax.SizeofPack, Operands: operands})
}

// foldParts returns a fold's pattern with its expansion, its other operand if any, and whether it goes rightward.
func (a packs) foldParts(
	e *syntax.Expr, scope *model.Scope,
) (pattern, init *syntax.Expr, x *syntax.Expansion, right bool) {
	switch {
	case e.Y == nil:
		return e.X, nil, e.Expansion, true
	case e.X == nil:
		return e.Y, nil, e.Expansion, false
	case len(a.named(e.Expansion, nil, scope)) > 0:
		return e.X, e.Y, e.Expansion, true
	}
	return e.Y, e.X, e.RightFold, false
}

func (a terms) fold(e *syntax.Expr, scope *model.Scope) *model.Arg {
	pattern, init, expansion, right := a.packs.foldParts(e, scope)
	var elements []*model.Arg
	shape := model.Term{Kind: model.SyntaxTerm, Form: syntax.Fold, Op: e.Op, Right: right}
	a.packs.expandOrOnce(expansion, scope, func(s *model.Scope, open bool) {
		elements = append(elements, a.of(pattern, s))
		shape.Dependent = shape.Dependent || open
	})
	operands := elements
	if len(elements) != 1 {
		operands = []*model.Arg{a.table.PackArg(elements)}
	}
	if init != nil {
		operands = append(operands, a.of(init, scope))
		if !right {
			slices.Reverse(operands)
		}
	}
	shape.Operands = a.table.List(operands)
	return a.table.TermArg(shape)
}

// opaque identifies an expression by its tokens, with template parameters by what they are bound to.
func (a terms) opaque(e *syntax.Expr, scope *model.Scope, mayDepend bool) *model.Arg {
	hash := fnv.New64a()
	var mentioned []*model.Arg
	var spelling []byte
	for at := e.At; at < e.End; at++ {
		arg := a.parameterAt(at, scope)
		if arg != nil {
			mentioned = append(mentioned, arg)
			continue
		}
		spelling = a.options.Names.AppendSpelling(spelling[:0], a.parser.Tokens[at])
		hash.Write(spelling)
	}
	return a.table.TermArg(model.Term{
		Kind: model.OpaqueTerm, Hash: hash.Sum64(), Operands: a.table.List(mentioned),
		Dependent: mayDepend && scope.Dependent,
	})
}

// isPlainName reports whether a token is an identifier that unqualified lookup would be asked about.
func (a terms) isPlainName(at syntax.Index) bool {
	tokens := a.parser.Tokens
	before := tokens[at-1].Kind
	if before == token.KwTemplate {
		before = tokens[at-2].Kind
	}
	return tokens[at].Kind == token.Ident && before != token.ColonColon && before != token.Dot && before != token.Arrow
}

// parameterAt returns the argument of the template parameter that a token names, or nil.
func (a terms) parameterAt(at syntax.Index, scope *model.Scope) *model.Arg {
	if !a.isPlainName(at) {
		return nil
	}
	q := query{a.nameAt(at), at, anything}
	for s := scope; s.Templated; s = s.Parent {
		if s.Kind == model.TemplateScope || s.Kind == model.ExpansionScope {
			arg, isArg := a.lookups.local(s, q).entity.(*model.Arg)
			if isArg {
				return arg
			}
		}
	}
	return nil
}

// dependenceOf tells from their tokens whether something was written in terms of template parameters, which an
// instantiation has forgotten. It is perhaps so if it names what a template declares.
func (a terms) dependenceOf(from, to syntax.Index, scope *model.Scope) model.Dependence {
	dependence := model.Independent
	for at := from; at < to; at++ {
		if !a.isPlainName(at) {
			continue
		}
		if a.parameterAt(at, scope) != nil {
			return model.SurelyDependent
		}
		name := a.nameAt(at)
		for s := scope; s.Templated && dependence == model.Independent; s = s.Parent {
			declared := len(s.Locals) > 0 && localsNamed(s, name) != nil
			if s.Kind == model.ClassScope {
				_, declared = s.Class.Body.Slots.Get(name)
				declared = declared || s.Class.Name == name
			}
			if declared {
				dependence = model.PerhapsDependent
			}
		}
	}
	return dependence
}

// endOfComponent returns the :: after the template-id or decltype that starts at a token.
func (a terms) endOfComponent(at syntax.Index) syntax.Index {
	depth := 0
	for at++; ; at++ {
		switch a.parser.Tokens[at].Kind {
		case token.LParen, token.LBracket, token.LBrace:
			at = a.parser.Match(at)
		case token.Less:
			depth++
		case token.Greater:
			depth--
		case token.Shr:
			depth -= 2
		case token.ColonColon:
			if depth <= 0 {
				return at
			}
		case token.Semicolon, token.RParen, token.RBrace, token.RBracket, token.EOF:
			return at
		}
	}
}

func (a terms) hasSemicolon(from, to syntax.Index) bool {
	return slices.ContainsFunc(a.parser.Tokens[from:to], func(t token.Token) bool { return t.Kind == token.Semicolon })
}
