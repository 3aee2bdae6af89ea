package parser

import (
	"gob/compiler/ast"
	"gob/compiler/c/scope"
	"gob/compiler/ctype"
	"gob/compiler/diag"
	"gob/compiler/sema"
	"gob/compiler/sema/attribute"
	"gob/compiler/sema/tree"
	"gob/compiler/source"
	"gob/compiler/token"
	"gob/compiler/warn/flow"
)

// funcParser parses function definitions (6.9.1), and hands them over.
type funcParser struct {
	parts
	receiver func(*ast.Unit, *ast.Func)
	states   []symbolState // by SymbolID; see state

	saved     []token.Token   // the bodies of inline functions
	spare     []functionState // buffers for parsing one function on the way to handing over another
	postponed []ast.SymbolID  // inline functions to hand over when the way there is shorter

	flow     flow.Checker
	typedefs []token.Token // the names of those in the current function

	bodyTracer

	anyForwards bool                    // some function uses __builtin_va_arg_pack
	variants    map[string]ast.SymbolID // see variantFor
}

// symbolState is what C's rules for functions need to remember of a symbol.
type symbolState struct {
	body       *savedBody // of an inline function
	handedOver bool
	implicit   bool // declared only by a call
	// Whether the declarations so far make an inline definition an external one,
	// under each set of rules.
	externalByC99, externalByGNU bool
}

func (p *funcParser) begin(receiver func(*ast.Unit, *ast.Func)) {
	clear(p.states)
	clear(p.variants)
	p.receiver = receiver
	p.states = p.states[:0]
	p.saved = p.saved[:0]
	p.postponed = p.postponed[:0]
	p.anyForwards = false
	p.flow.Begin()
	p.resetFunction()
}

// state returns a pointer that is good until the next symbol is made.
func (p *funcParser) state(id ast.SymbolID) *symbolState {
	for len(p.states) < len(p.tree.Symbols) {
		p.states = append(sema.Roomy(p.states), symbolState{})
	}
	return &p.states[id]
}

// functionState is all that belongs to the definition being parsed.
type functionState struct {
	tree    tree.Function
	flow    controlFlow
	argPack argumentPack
}

// swapFunction puts other in the place of the definition being parsed, which it returns.
func (p *funcParser) swapFunction(other functionState) functionState {
	current := functionState{p.tree.Function, p.stmts.controlFlow, p.exprs.argPack}
	p.tree.Function = other.tree
	p.stmts.controlFlow = other.flow
	p.exprs.argPack = other.argPack
	return current
}

func (p *funcParser) resetFunction() {
	p.tree.ResetFunction()
	p.stmts.reset()
	p.exprs.argPack = argumentPack{}
}

// functionDefinition parses the body that follows d. An inline function's is checked now and kept as tokens, since
// most are never needed; any other is handed over at once.
func (p *funcParser) functionDefinition(s *specifiers, d *declarator) {
	if !p.scopes.AtFileScope() {
		p.env.Errorf(d.pos, "nested functions are not supported; is a '}' missing above?")
		p.scopes.Bind(scope.Binding{Name: d.name, Pos: d.pos, Kind: scope.Undeclared})
		p.in.Fail()
		return
	}
	if s.storage == token.KwTypedef {
		p.env.Errorf(s.pos, "a function definition cannot be a typedef")
		s.storage = 0
	}
	p.typing.finishDeclarator(s, d)
	p.checkDefinition(s, d)
	id := p.decls.declareFunction(s, d)
	sym := p.tree.Symbol(id)
	info := &p.tree.Symbols[id]
	state := p.state(id)
	if info.Has(attribute.VectorPCS) {
		p.env.Errorf(d.pos, "attribute 'aarch64_vector_pcs' is not supported on a definition")
	}
	// The variants that a system header promises are the library's own.
	if info.Has(attribute.VectorVariants) && !sym.Is(ast.Internal|ast.Inline) &&
		!p.env.Positions.InSystemHeader(sym.Pos) {
		p.env.Errorf(d.pos, "attribute 'simd' is not supported on an external definition")
	}
	if sym.Is(ast.Defined) || state.body != nil && (!state.body.extern || s.inline && s.storage == token.KwExtern) {
		sema.NotePrevious(p.env.Errorf(d.pos, "redefinition of '%s'", p.env.Spell(d.name)), sym.Pos)
	}
	if sym.Is(ast.InlineOnly) && !s.inline {
		sym.Flags &^= ast.Inline | ast.AlwaysInline
	}
	sym.Pos = d.pos
	sym.Flags = sym.Flags&^ast.InlineOnly | ast.Defined
	state.body = nil
	state.handedOver = false

	body := savedBody{
		after: p.in.At - d.params, pos: d.pos, pack: p.pragmas.state.Pack,
		extern: s.inline && s.storage == token.KwExtern,
	}
	if p.scopes.IsParsingQueued() {
		// Another unit has checked it, and found it to be inline.
		body.toks = p.in.Tokens[d.params:]
		p.keepInline(id, body)
		return
	}
	switch {
	case p.bodies == nil:
		p.functionBody(id, d.pos, d.params, p.in.At)
	case p.skipBody(id, d.pos):
		return
	default:
		p.followBody(id, d)
	}
	if p.env.Failed {
		return
	}
	if p.tree.Symbol(id).Is(ast.Inline) {
		body.toks = p.save(p.in.Tokens[d.params:p.in.At])
		body.forwards = p.exprs.argPack.used != source.NoPos
		if !p.keepInline(id, body) {
			return
		}
	}
	p.handOver(id, 0)
}

// checkDefinition checks a definition against the declaration before it.
func (p *funcParser) checkDefinition(s *specifiers, d *declarator) {
	old := p.tree.Symbol(p.scopes.Global(d.name).Linked).Type
	prototyped := p.types.Kind(old) == ctype.KindFunction && p.types.Signature(old).Prototyped
	if !p.types.Signature(d.typ).Prototyped {
		p.env.Warnf(diag.OldStyleDefinition, d.pos, "old-style definition of '%s'", p.env.Spell(d.name))
		// Its parameters are compared one by one later.
		if prototyped && p.types.Compatible(p.types.Elem(old), p.types.Elem(d.typ)) {
			d.typ = old
		}
	}
	if d.name == p.decls.main {
		p.checkMain(s, d)
		result := p.types.Elem(d.typ)
		if p.types.Canonical(result) != ctype.Int && result != ctype.Invalid {
			p.env.Warnf(diag.Main, d.pos, "'main' should return 'int'")
		}
	} else if !prototyped && s.storage != token.KwStatic && !s.inline && p.env.Wants(diag.MissingPrototypes) {
		p.env.Warnf(diag.MissingPrototypes, d.pos, "no previous prototype for '%s'", p.env.Spell(d.name))
	} else if old == ctype.Invalid && s.storage != token.KwStatic && !s.inline {
		p.env.Warnf(diag.MissingDeclarations, d.pos, "no previous declaration of '%s'", p.env.Spell(d.name))
	}
}

// handOver passes on the function just parsed, which refers to Refs[refs:].
func (p *funcParser) handOver(id ast.SymbolID, refs int) {
	if p.exprs.argPack.used != source.NoPos {
		p.env.Errorf(p.exprs.argPack.used,
			"a function that uses '__builtin_va_arg_pack' must be static inline or extern inline, "+
				"and can only be called")
	} else if p.exprs.argPack.resolved && len(p.tree.Func.Statics) > 0 {
		p.env.Errorf(p.tree.Func.Pos, "a function that uses '__builtin_va_arg_pack' cannot have static variables")
	}
	p.env.CannotDefer()
	p.state(id).handedOver = true
	if p.state(id).body != nil {
		p.tree.Func.Lines, p.tree.Func.PassesLines = p.lineTokens(p.state(id).body.toks)
	}
	for i := refs; i < len(p.tree.Refs); i++ {
		p.symbols.Need(p.tree.Refs[i])
	}
	if p.tree.Symbol(id).Is(ast.Defined) {
		p.symbols.List(id)
	}
	for _, static := range p.tree.Func.Statics {
		p.symbols.List(static)
	}
	if !p.env.Reporter.HasErrors() && p.receiver != nil {
		p.receiver(&p.tree.Unit, &p.tree.Func)
	}
}

// functionBody builds the tree of a function whose parameter list starts at the
// token params and whose declarator ends before the token after.
func (p *funcParser) functionBody(id ast.SymbolID, pos source.Pos, params, after int) {
	p.resetFunction()
	t := p.tree.Symbol(id).Type
	p.tree.Func.Symbol = id
	p.tree.Func.Pos = pos
	p.tree.Func.Result = p.types.Elem(t).Unqualified()
	if !p.env.IsComplete(p.tree.Func.Result) && p.types.Kind(p.tree.Func.Result) != ctype.KindVoid {
		p.env.Errorf(pos, "'%s' returns the incomplete type %s", p.env.Spell(p.tree.Symbol(id).Name),
			p.env.Quote(p.tree.Func.Result))
		p.tree.Func.Result = ctype.Invalid
	}
	p.tree.InBody, p.typing.sizes = true, 0
	block := p.stmts.openBlock()
	p.defineParameters(t, params, after)
	body := p.state(id).body
	if body != nil && body.isVariant {
		p.receivePack(body.packed)
	}
	p.in.Expect(token.LBrace)
	p.stmts.blockItems()
	p.tree.Func.End = p.in.Previous()
	p.endFunction()
	p.tree.Func.Body = p.stmts.closeBlock(block, pos)
	p.stmts.checkJumps()
	p.exprs.checkPackTaken()
	p.symbols.WarnUnusedLocals()
	p.warnUnusedTypedefs(after)
	p.typedefs = p.typedefs[:0]
	p.flow.Check(p.env, &p.tree.Unit, &p.tree.Func)
	p.tree.InBody = false
}

// defineParameters reads the parameter list a second time, to declare locals.
func (p *funcParser) defineParameters(t ctype.Type, params, after int) {
	noWarnings := p.env.NoWarnings
	types := len(p.typing.paramTypes)
	p.in.Seek(params)
	p.env.NoWarnings, p.env.NoErrors = true, p.env.Reporter.HasErrors()
	signature, oldStyle := p.typing.parameters()
	p.env.NoWarnings = noWarnings
	p.env.NoErrors = false
	p.typing.paramTypes = p.typing.paramTypes[:types]
	end := p.in.At
	if p.env.Failed {
		return
	}
	p.in.Seek(after)
	p.tree.Func.Variadic = p.types.Signature(t).Variadic
	if oldStyle {
		p.oldStyleParameters(p.in.Tokens[params+1 : end])
	}
	for _, id := range p.tree.Func.Params {
		local := &p.tree.Func.Locals[id]
		if !p.env.IsComplete(local.Type) {
			p.env.Errorf(local.Pos, "parameter '%s' has the incomplete type %s",
				p.env.Spell(local.Name), p.env.Quote(local.Type))
		} else if local.Name == 0 {
			p.env.Since(token.C23, local.Pos, "a definition's parameter without a name")
		}
	}
	if !signature.Prototyped {
		p.receivePromoted(t)
	}
	p.decls.emitSizes()
}

// oldStyleParameters parses the declarations before the body of an old-style
// definition; list holds its parameters' names, each followed by a separator.
func (p *funcParser) oldStyleParameters(list []token.Token) {
	for p.typing.startsDeclaration() {
		var s specifiers
		p.typing.specifiers(&s)
		for more := true; more; more = p.in.Accept(token.Comma) {
			d := declarator{attrs: s.attrs}
			p.typing.declarator(&d, s.typ, parameter)
			p.typing.finishDeclarator(&s, &d)
			if d.name != 0 {
				p.typing.declareParameter(&s, &d)
			}
		}
		p.in.EndWithSemicolon("a parameter's declaration")
	}
	declared := append([]ast.LocalID(nil), p.tree.Func.Params...)
	p.tree.Func.Params = p.tree.Func.Params[:0]
	p.scopes.ClearMarks()
	for i := 0; i < len(list); i += 2 {
		name, pos := list[i].Name(), list[i].Pos
		b := p.scopes.LookupHere(name)
		if p.scopes.IsMarked(name) {
			p.env.Errorf(pos, "duplicate parameter '%s'", p.env.Spell(name))
		} else if b.Kind == scope.Local {
			p.tree.Func.Params = append(p.tree.Func.Params, ast.LocalID(b.ID))
		} else {
			p.typing.warnImplicitInt(name, pos)
			p.typing.declareParameter(&specifiers{}, &declarator{name: name, pos: pos, typ: ctype.Int})
		}
		p.scopes.Mark(name)
	}
	for _, id := range declared {
		local := &p.tree.Func.Locals[id]
		if !p.scopes.IsMarked(local.Name) {
			p.env.Errorf(local.Pos, "'%s' is not in the parameter list", p.env.Spell(local.Name))
		}
	}
}

// receivePromoted has an old-style definition take its arguments as its callers
// pass them: promoted, or as an earlier prototype in t says.
func (p *funcParser) receivePromoted(t ctype.Type) {
	prototype := p.types.Params(t)
	prototyped := p.types.Signature(t).Prototyped
	if prototyped && len(prototype) != len(p.tree.Func.Params) {
		p.env.Errorf(p.tree.Func.Pos, "the number of parameters does not match the earlier prototype")
		return
	}
	for i, id := range p.tree.Func.Params {
		local := p.tree.Func.Locals[id]
		passed := p.types.PromoteArgument(local.Type)
		if prototyped {
			if !p.types.CompatibleUnqualified(prototype[i], passed) &&
				!p.types.CompatibleUnqualified(prototype[i], local.Type) {
				p.env.Errorf(local.Pos, "parameter '%s' does not match the earlier prototype", p.env.Spell(local.Name))
				continue
			}
			if !p.types.CompatibleUnqualified(prototype[i], passed) {
				p.env.Extension(local.Pos, "an old-style parameter whose promoted type is not the prototype's")
			}
			passed = prototype[i]
		}
		if !p.types.CompatibleUnqualified(passed, local.Type) {
			hidden := p.tree.NewLocal(passed, local.Pos)
			p.tree.Func.Params[i] = hidden
			p.tree.Func.Locals[hidden].IsParam = true
			p.tree.Func.Locals[id].IsParam = false
			p.tree.Locals[id].MayBeUnused = true
			p.tree.Emit(p.tree.Add(ast.Assign, local.Type.Unqualified(), local.Pos,
				p.tree.Local(id, local.Pos), p.tree.Convert(p.tree.Local(hidden, local.Pos), local.Type)))
		}
	}
}

// endFunction deals with control reaching the closing brace.
func (p *funcParser) endFunction() {
	sym := p.tree.Symbol(p.tree.Func.Symbol)
	end := p.tree.Func.End
	kind := p.types.Kind(p.tree.Func.Result)
	switch {
	case sym.Name == p.decls.main && p.types.Canonical(p.tree.Func.Result) == ctype.Int:
		p.tree.Emit(p.tree.Add(ast.Return, ctype.Void, end, p.tree.Integer(0, ctype.Int, end),
			ast.NodeID(p.tree.Cleanup)))
	case p.tree.Reachable && kind != ctype.KindVoid && kind != ctype.KindInvalid &&
		!sym.Is(ast.Naked) && !p.env.Reporter.HasErrors():
		p.env.Warnf(diag.ReturnType, end, "control reaches the end of '%s' without returning a value",
			p.env.Spell(sym.Name))
	}
}

// checkMain reports a definition of main that C17 5.1.2.2.1 does not describe, and that POSIX does not either.
func (p *funcParser) checkMain(s *specifiers, d *declarator) {
	count := len(p.types.Params(d.typ))
	switch {
	case p.env.Options.NoBuiltin:
	case s.storage == token.KwStatic:
		p.env.Warnf(diag.Main, d.pos, "'main' should not be static")
	case count == 1 || count > 3:
		p.env.Warnf(diag.Main, d.pos, "'main' should take no parameters, or two")
	}
}
