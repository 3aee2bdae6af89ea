package parser

import (
	"gob/compiler/ast"
	"gob/compiler/ctype"
	"gob/compiler/diag"
	"gob/compiler/source"
	"gob/compiler/token"
)

// function is the state of the definition being parsed. Outside one, its tree
// serves for the expressions of the current declaration.
type function struct {
	tree   ast.Func
	locals []localInfo // parallel to tree.Locals
	labels []labelInfo // parallel to tree.Labels
	guards []guard
	jumps  []jump
	cases  []pendingCase
	hidden []hiddenLabel

	scope   ast.ScopeID
	cleanup ast.CleanupID
	guard   guardID

	breakTo, continueTo jumpTarget
	choice              switchState

	reachable      bool
	armReturns     bool       // whether the last guarded operand can finish
	joins          uint32     // counts the loops and labels so far
	entries        uint32     // counts the labels and cases so far
	lastExpression ast.NodeID // the last expression statement
	nameString     ast.SymbolID
	argPack        argumentPack
}

// localInfo is what the parser tracks of a local, mostly for warnings.
type localInfo struct {
	mentions, stores uint32
	joins            uint32     // function.joins at its declaration
	earlyRead        source.Pos // the first read before any assignment
	align            uint32     // what its attributes ask for, which may be less than its type has
	assigned         bool
	certainlyEarly   bool // no loop or label could bring an assignment before earlyRead
	register         bool
	mayBeUnused      bool
	wasArray         bool // a parameter declared as an array
}

func (f *function) resetFunction() {
	t := &f.tree
	clear(t.Switches)
	clear(t.Asms)
	*f = function{
		tree: ast.Func{
			Params: t.Params[:0], Statics: t.Statics[:0], Lists: t.Lists[:0], Inits: t.Inits[:0],
			Switches: t.Switches[:0], Asms: t.Asms[:0],
			Nodes: append(t.Nodes[:0], ast.Node{}), High: append(t.High[:0], 0),
			Locals: append(t.Locals[:0], ast.LocalVar{}), Labels: append(t.Labels[:0], ast.LabelInfo{}),
			Scopes: append(t.Scopes[:0], ast.Scope{}), Cleanups: append(t.Cleanups[:0], ast.Cleanup{}),
		},
		locals: append(f.locals[:0], localInfo{}), labels: append(f.labels[:0], labelInfo{}),
		guards: append(f.guards[:0], guard{}), jumps: f.jumps[:0], cases: f.cases[:0], hidden: f.hidden[:0],
		reachable: true,
	}
}

// savedBody lets an inline function be parsed again when it turns out to be
// needed, which is cheaper than keeping the trees of the many that are not.
type savedBody struct {
	toks   []token.Token // from its parameter list to its closing brace
	after  int           // the token after its declarator
	pos    source.Pos
	pack   int64
	extern bool // it was defined `extern inline`

	forwards  bool // it uses __builtin_va_arg_pack
	isVariant bool
	packed    []ctype.Type // what a variant has for its ellipsis
}

func (p *Parser) functionDefinition(s *specifiers, d *declarator) {
	if !p.atFileScope() {
		p.errorf(d.pos, "nested functions are not supported; is a '}' missing above?")
		p.bind(binding{name: d.name, pos: d.pos, kind: bindUndeclared})
		p.fail()
		return
	}
	if s.storage == token.KwTypedef {
		p.errorf(s.pos, "a function definition cannot be a typedef")
		s.storage = 0
	}
	p.finishDeclarator(s, d)
	p.checkDefinition(s, d)
	id := p.declareFunction(s, d)
	sym, info := p.symbol(id), &p.symbols[id]
	if info.has(isVectorPCS) {
		p.errorf(d.pos, "attribute 'aarch64_vector_pcs' is not supported on a definition")
	}
	// The variants that a system header promises are the library's own.
	if info.has(hasVectorVariants) && !sym.Is(ast.Internal|ast.Inline) && !p.in.Positions.InSystemHeader(sym.Pos) {
		p.errorf(d.pos, "attribute 'simd' is not supported on an external definition")
	}
	if sym.Is(ast.Defined) || info.body != nil && (!info.body.extern || s.inline && s.storage == token.KwExtern) {
		notePrevious(p.errorf(d.pos, "redefinition of '%s'", p.spell(d.name)), sym.Pos)
	}
	if sym.Is(ast.InlineOnly) && !s.inline {
		sym.Flags &^= ast.Inline | ast.AlwaysInline
	}
	sym.Pos, sym.Flags = d.pos, sym.Flags&^ast.InlineOnly|ast.Defined
	info.body, info.handedOver = nil, false

	body := savedBody{after: p.at - d.params, pos: d.pos, pack: p.pack, extern: s.inline && s.storage == token.KwExtern}
	if p.horizon != noHorizon {
		// Another unit has checked it, and found it to be inline.
		body.toks = p.toks[d.params:]
		p.keepInline(id, body)
		return
	}
	if p.functionBody(id, d.pos, d.params, p.at); p.failed {
		return
	}
	if p.symbol(id).Is(ast.Inline) {
		body.toks, body.forwards = p.save(p.toks[d.params:p.at]), p.argPack.used != source.NoPos
		if !p.keepInline(id, body) {
			return
		}
	}
	p.handOver(id, 0)
}

// save returns a copy of toks that ends in EOF. Earlier copies stay where they are, so a full block is not moved.
func (p *Parser) save(toks []token.Token) []token.Token {
	const largestBlock = 1 << 18
	if len(toks) >= cap(p.saved)-len(p.saved) {
		p.saved = make([]token.Token, 0, len(toks)+1+min(2*cap(p.saved), largestBlock))
	}
	first := len(p.saved)
	p.saved = append(append(p.saved, toks...), token.Token{})
	return p.saved[first:]
}

// keepInline saves the body of an inline function, and reports whether it must be handed over now.
func (p *Parser) keepInline(id ast.SymbolID, body savedBody) bool {
	p.symbols[id].body = &body
	return p.classifyInline(id)
}

// checkDefinition checks a definition against the declaration before it.
func (p *Parser) checkDefinition(s *specifiers, d *declarator) {
	old := p.symbol(p.global(d.name).linked).Type
	prototyped := p.types.Kind(old) == ctype.KindFunction && p.types.Signature(old).Prototyped
	if !p.types.Signature(d.typ).Prototyped {
		p.warnf(diag.OldStyleDefinition, d.pos, "old-style definition of '%s'", p.spell(d.name))
		// Its parameters are compared one by one later.
		if prototyped && p.types.Compatible(p.types.Elem(old), p.types.Elem(d.typ)) {
			d.typ = old
		}
	}
	if d.name == p.known.main {
		p.checkMain(s, d)
		if result := p.types.Elem(d.typ); p.types.Canonical(result) != ctype.Int && result != ctype.Invalid {
			p.warnf(diag.Main, d.pos, "'main' should return 'int'")
		}
	} else if !prototyped && s.storage != token.KwStatic && !s.inline && p.wants(diag.MissingPrototypes) {
		p.warnf(diag.MissingPrototypes, d.pos, "no previous prototype for '%s'", p.spell(d.name))
	}
}

// classifyInline decides whether an inline function's body is only for inlining,
// and reports whether it must be handed over now.
func (p *Parser) classifyInline(id ast.SymbolID) bool {
	sym, info := p.symbol(id), &p.symbols[id]
	external := info.externalByC99
	if info.has(isGNUInline) || p.in.Options.GNUInline || p.std < token.C99 {
		external = info.externalByGNU || !info.body.extern
	}
	if !external && !sym.Is(ast.Internal) {
		sym.Flags = sym.Flags&^ast.Defined | ast.InlineOnly
		return info.needed && !info.handedOver && !info.body.forwards && (sym.Is(ast.AlwaysInline) || p.in.Options.Optimize)
	}
	if sym.Is(ast.InlineOnly) {
		sym.Flags, info.handedOver = sym.Flags&^ast.InlineOnly|ast.Defined, false
	}
	return !info.handedOver && (info.needed || !sym.Is(ast.Internal) || sym.Is(ast.Used|ast.Constructor|ast.Destructor))
}

// reconsiderInline parses an inline function again and hands it over, if it has
// become necessary.
func (p *Parser) reconsiderInline(id ast.SymbolID) {
	if !p.atFileScope() || !p.classifyInline(id) || p.in.Reporter.HasErrors() {
		return
	}
	// Each function on the way here holds buffers and stack. Only one that may be inlined at once must come before its caller.
	if p.nesting > maxEagerDepth && !p.symbol(id).Is(ast.AlwaysInline) {
		p.postponed = append(p.postponed, id)
		return
	}
	if p.nest(); !p.failed {
		p.parseInline(id)
	}
	for p.unnest(); p.nesting == 0 && len(p.postponed) > 0; {
		next := p.postponed[0]
		p.postponed = p.postponed[1:]
		p.nesting++
		p.reconsiderInline(next)
		p.nesting--
	}
}

const maxEagerDepth = 100

func (p *Parser) parseInline(id ast.SymbolID) {
	body, refs := p.symbols[id].body, len(p.refs)
	cursor0, context0, function0, pack := p.cursor, p.context, p.function, p.pack
	p.cursor, p.context, p.function, p.pack = cursor{toks: body.toks}, context{noWarnings: true}, function{}, body.pack
	if n := len(p.spare); n > 0 {
		p.function, p.spare = p.spare[n-1], p.spare[:n-1]
	}
	if body.isVariant {
		p.nameVariant(id)
	}
	p.functionBody(id, body.pos, 0, body.after)
	p.handOver(id, refs)
	p.spare = append(p.spare, p.function)
	p.cursor, p.context, p.function, p.pack = cursor0, context0, function0, pack
	p.refs = p.refs[:refs]
}

// handOver passes on the function just parsed, which refers to p.refs[refs:].
func (p *Parser) handOver(id ast.SymbolID, refs int) {
	if p.argPack.used != source.NoPos {
		p.errorf(p.argPack.used, "a function that uses '__builtin_va_arg_pack' must be static inline or extern inline, and can only be called")
	} else if p.argPack.resolved && len(p.tree.Statics) > 0 {
		p.errorf(p.tree.Pos, "a function that uses '__builtin_va_arg_pack' cannot have static variables")
	}
	p.cannotDefer()
	p.symbols[id].handedOver = true
	for i := refs; i < len(p.refs); i++ {
		p.need(p.refs[i])
	}
	if p.symbol(id).Is(ast.Defined) {
		p.list(id)
	}
	for _, static := range p.tree.Statics {
		p.list(static)
	}
	if !p.in.Reporter.HasErrors() && p.in.Function != nil {
		p.in.Function(&p.unit, &p.tree)
	}
}

// functionBody builds the tree of a function whose parameter list starts at the
// token params and whose declarator ends before the token after.
func (p *Parser) functionBody(id ast.SymbolID, pos source.Pos, params, after int) {
	p.resetFunction()
	t := p.symbol(id).Type
	p.tree.Symbol, p.tree.Pos, p.tree.Result = id, pos, p.types.Elem(t).Unqualified()
	if !p.isComplete(p.tree.Result) && p.types.Kind(p.tree.Result) != ctype.KindVoid {
		p.errorf(pos, "'%s' returns the incomplete type %s", p.spell(p.symbol(id).Name), p.quote(p.tree.Result))
		p.tree.Result = ctype.Invalid
	}
	p.inBody, p.sizes = true, 0
	block := p.openBlock()
	p.defineParameters(t, params, after)
	if body := p.symbols[id].body; body != nil && body.isVariant {
		p.receivePack(body.packed)
	}
	p.expect(token.LBrace)
	p.blockItems()
	p.tree.End = p.previous()
	p.endFunction()
	p.tree.Body = p.closeBlock(block, pos)
	p.checkJumps()
	p.checkPackTaken()
	p.warnUnusedLocals()
	p.inBody = false
}

// defineParameters reads the parameter list a second time, to declare locals.
func (p *Parser) defineParameters(t ctype.Type, params, after int) {
	noWarnings, types := p.noWarnings, len(p.paramTypes)
	p.seek(params)
	p.noWarnings, p.noErrors = true, p.in.Reporter.HasErrors()
	signature, oldStyle := p.parameters()
	p.noWarnings, p.noErrors, p.paramTypes = noWarnings, false, p.paramTypes[:types]
	end := p.at
	if p.failed {
		return
	}
	p.seek(after)
	p.tree.Variadic = p.types.Signature(t).Variadic
	if oldStyle {
		p.oldStyleParameters(p.toks[params+1 : end])
	}
	for _, id := range p.tree.Params {
		if local := &p.tree.Locals[id]; !p.isComplete(local.Type) {
			p.errorf(local.Pos, "parameter '%s' has the incomplete type %s", p.spell(local.Name), p.quote(local.Type))
		} else if local.Name == 0 {
			p.since(token.C23, local.Pos, "a definition's parameter without a name")
		}
	}
	if !signature.Prototyped {
		p.receivePromoted(t)
	}
	p.emitSizes()
}

// oldStyleParameters parses the declarations before the body of an old-style
// definition; list holds its parameters' names, each followed by a separator.
func (p *Parser) oldStyleParameters(list []token.Token) {
	for p.startsDeclaration() {
		var s specifiers
		p.specifiers(&s)
		for first := true; first || p.accept(token.Comma); first = false {
			d := declarator{attrs: s.attrs}
			p.declarator(&d, s.typ, parameter)
			p.finishDeclarator(&s, &d)
			if d.name != 0 {
				p.declareParameter(&s, &d)
			}
		}
		p.endWithSemicolon("a parameter's declaration")
	}
	declared := append([]ast.LocalID(nil), p.tree.Params...)
	p.tree.Params = p.tree.Params[:0]
	p.mark++
	for i := 0; i < len(list); i += 2 {
		name, pos := list[i].Name(), list[i].Pos
		if b := p.lookupHere(name); p.slots[name].mark == p.mark {
			p.errorf(pos, "duplicate parameter '%s'", p.spell(name))
		} else if b.kind == bindLocal {
			p.tree.Params = append(p.tree.Params, ast.LocalID(b.id))
		} else {
			p.warnImplicitInt(name, pos)
			p.declareParameter(&specifiers{}, &declarator{name: name, pos: pos, typ: ctype.Int})
		}
		p.slots[name].mark = p.mark
	}
	for _, id := range declared {
		if local := &p.tree.Locals[id]; p.slots[local.Name].mark != p.mark {
			p.errorf(local.Pos, "'%s' is not in the parameter list", p.spell(local.Name))
		}
	}
}

// receivePromoted has an old-style definition take its arguments as its callers
// pass them: promoted, or as an earlier prototype in t says.
func (p *Parser) receivePromoted(t ctype.Type) {
	prototype, prototyped := p.types.Params(t), p.types.Signature(t).Prototyped
	if prototyped && len(prototype) != len(p.tree.Params) {
		p.errorf(p.tree.Pos, "the number of parameters does not match the earlier prototype")
		return
	}
	for i, id := range p.tree.Params {
		local := p.tree.Locals[id]
		passed := p.types.PromoteArgument(local.Type)
		if prototyped {
			if !p.types.CompatibleUnqualified(prototype[i], passed) && !p.types.CompatibleUnqualified(prototype[i], local.Type) {
				p.errorf(local.Pos, "parameter '%s' does not match the earlier prototype", p.spell(local.Name))
				continue
			}
			if !p.types.CompatibleUnqualified(prototype[i], passed) {
				p.extension(local.Pos, "an old-style parameter whose promoted type is not the prototype's")
			}
			passed = prototype[i]
		}
		if !p.types.CompatibleUnqualified(passed, local.Type) {
			hidden := p.newLocal(passed, local.Pos)
			p.tree.Params[i], p.tree.Locals[hidden].IsParam, p.tree.Locals[id].IsParam = hidden, true, false
			p.locals[id].mayBeUnused = true
			p.emit(p.add(ast.Assign, local.Type.Unqualified(), local.Pos, p.local(id, local.Pos), p.convert(p.local(hidden, local.Pos), local.Type)))
		}
	}
}

// endFunction deals with control reaching the closing brace.
func (p *Parser) endFunction() {
	sym, end := p.symbol(p.tree.Symbol), p.tree.End
	switch kind := p.types.Kind(p.tree.Result); {
	case sym.Name == p.known.main && p.types.Canonical(p.tree.Result) == ctype.Int:
		p.emit(p.add(ast.Return, ctype.Void, end, p.integer(0, ctype.Int, end), ast.NodeID(p.cleanup)))
	case p.reachable && kind != ctype.KindVoid && kind != ctype.KindInvalid && !sym.Is(ast.Naked) && !p.in.Reporter.HasErrors():
		p.warnf(diag.ReturnType, end, "control reaches the end of '%s' without returning a value", p.spell(sym.Name))
	}
}
