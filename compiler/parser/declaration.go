package parser

import (
	"strings"

	"gob/compiler/ast"
	"gob/compiler/ctype"
	"gob/compiler/diag"
	"gob/compiler/token"
)

// declaration parses a declaration or a function definition. In a block, it
// emits the statements that the declaration implies.
func (p *Parser) declaration() {
	if p.tok.Kind == token.KwStaticAssert {
		p.staticAssert()
		return
	}
	outer := p.sizes
	p.sizes = 0
	var s specifiers
	p.specifiers(&s)
	if p.tok.Kind == token.Semicolon {
		if !s.tagged && (!s.implicit || s.storage != 0) && s.typ != ctype.Invalid {
			p.warnf(diag.Nonconforming, s.pos, "this declares nothing")
		}
		p.emitSizes()
		p.next()
	} else {
		p.declarators(&s)
	}
	p.sizes = outer
}

func (p *Parser) emitSizes() {
	p.emit(p.sizes)
	p.sizes = 0
}

func (p *Parser) declarators(s *specifiers) {
	for first := true; first || p.accept(token.Comma); first = false {
		d := declarator{attrs: s.attrs}
		p.attributes(&d.attrs)
		p.declarator(&d, s.typ, named)
		if d.params != 0 && first && (p.tok.Kind == token.LBrace || d.oldStyle && p.tok.Kind != token.KwAttribute && p.startsDeclaration()) {
			p.functionDefinition(s, &d)
			return
		}
		if p.accept(token.KwAsm) {
			p.expect(token.LParen)
			d.attrs.label = p.names.Intern(p.plainString())
			p.expect(token.RParen)
		}
		p.finishDeclarator(s, &d)
		if d.oldStyle {
			p.warnf(diag.Nonconforming, d.pos, "parameter names without types belong only in a function definition")
		}
		if p.failed {
			return
		}
		p.emitSizes()
		p.declare(s, &d)
	}
	p.endWithSemicolon("a declaration")
}

// declare enters one declarator into the scope, and parses its initialiser.
func (p *Parser) declare(s *specifiers, d *declarator) {
	kind := p.types.Kind(d.typ)
	if d.attrs.alignas != 0 && (s.storage == token.KwTypedef || s.storage == token.KwRegister || kind == ctype.KindFunction) {
		p.errorf(d.attrs.alignas, "_Alignas cannot be applied to '%s'", p.spell(d.name))
	}
	switch {
	case s.storage == token.KwTypedef:
		p.checkFunctionSpecifiers(s, d, false)
		p.declareTypedef(d)
	case kind == ctype.KindFunction:
		p.declareFunction(s, d)
	default:
		p.declareObject(s, d)
		return
	}
	if p.tok.Kind == token.Assign {
		p.errorf(p.tok.Pos, "'%s' cannot have an initializer: it is not a variable", p.spell(d.name))
		p.fail()
	}
}

func (p *Parser) declareTypedef(d *declarator) {
	old := p.lookupHere(d.name)
	switch {
	case old.kind == unbound || old.typ == ctype.Invalid || d.typ == ctype.Invalid:
	case old.kind != bindTypedef:
		p.redeclared(old, bindTypedef, d.pos)
	case old.pos != 0 && (!p.types.Compatible(old.typ, d.typ) || p.isComplete(old.typ) != p.isComplete(d.typ)):
		notePrevious(p.errorf(d.pos, "conflicting types for '%s': %s, but it was %s", p.spell(d.name), p.quote(d.typ), p.quote(p.types.Typedef(old.typ).Target)), old.pos)
	case p.types.IsVariablyModified(d.typ):
		p.nonconforming(d.pos, "a variably modified typedef cannot be defined again")
	case old.pos != 0 && int64(d.attrs.align) <= p.types.Typedef(old.typ).Align:
		if p.std < token.C11 && !p.in.Positions.InSystemHeader(old.pos) {
			p.since(token.C11, d.pos, "defining a typedef again")
		}
		return
	}
	p.bind(binding{
		name: d.name, pos: d.pos, kind: bindTypedef, typ: p.typedefOf(d),
		standing: d.attrs.traits.standing(),
	})
	p.guardIfVariablyModified(d)
}

func (p *Parser) declareFunction(s *specifiers, d *declarator) ast.SymbolID {
	if s.threadLocal || s.constexpr || s.inferred || s.storage == token.KwAuto || s.storage == token.KwRegister ||
		s.storage == token.KwStatic && !p.atFileScope() {
		p.errorf(d.pos, "invalid storage class for function '%s'", p.spell(d.name))
		s.storage, s.threadLocal = 0, false
	}
	p.checkFunctionSpecifiers(s, d, true)
	if d.typ.Qualifiers() != 0 {
		p.extension(d.pos, "qualifying a function type")
	}
	d.typ = d.typ.Unqualified()
	id := p.declareLinked(s, d, ast.Function)
	sym, info := p.symbol(id), &p.symbols[id]
	if s.inline {
		sym.Flags |= ast.Inline
	}
	if p.atFileScope() {
		info.externalByC99 = info.externalByC99 || !s.inline || s.storage == token.KwExtern
		info.externalByGNU = info.externalByGNU || s.inline && s.storage != token.KwExtern
	}
	if info.body != nil && !info.listed {
		p.reconsiderInline(id)
	}
	return id
}

func (p *Parser) checkAlignas(d *declarator) {
	if d.attrs.alignas != 0 && d.attrs.align != 0 && int64(d.attrs.align) < p.types.Align(d.typ) {
		p.errorf(d.attrs.alignas, "_Alignas cannot lower the alignment of '%s'", p.spell(d.name))
	}
}

func (p *Parser) declareObject(s *specifiers, d *declarator) {
	p.checkAlignas(d)
	p.checkFunctionSpecifiers(s, d, false)
	static := p.atFileScope() || s.storage == token.KwStatic || s.storage == token.KwExtern || s.constexpr
	if s.threadLocal && !static {
		p.errorf(d.pos, "the thread-local variable '%s' must be static or extern", p.spell(d.name))
	}
	if d.attrs.cleanup != 0 && static {
		p.warnf(diag.Attributes, d.attrs.pos, "'cleanup' applies only to automatic variables")
	}
	if s.constexpr {
		if d.typ = d.typ.With(ctype.Const); p.tok.Kind != token.Assign || s.storage == token.KwExtern || s.threadLocal {
			p.errorf(d.pos, "constexpr '%s' needs an initializer, and cannot be extern or thread-local", p.spell(d.name))
		}
	}
	var init initializer
	init.refs = len(p.refs)
	if s.inferred {
		p.inferType(s, d, &init, static)
	}
	if p.types.Kind(d.typ) == ctype.KindVoid && s.storage != token.KwExtern {
		p.errorf(d.pos, "variable '%s' cannot have type 'void'", p.spell(d.name))
		d.typ = ctype.Invalid
	}
	if static && (p.types.Kind(d.typ) == ctype.KindVLA || s.storage == token.KwExtern && p.types.IsVariablyModified(d.typ)) {
		p.errorf(d.pos, "'%s' has static storage, so its size must be constant", p.spell(d.name))
		d.typ = ctype.Invalid
	}
	init.present = init.parsed || p.accept(token.Assign)
	switch {
	case !static:
		p.declareAutomatic(s, d, &init)
	case p.atFileScope() || s.storage == token.KwExtern:
		p.declareGlobal(s, d, &init)
	default:
		p.declareStaticLocal(s, d, &init)
	}
}

// inferType parses the initialiser of an auto or __auto_type declaration.
func (p *Parser) inferType(s *specifiers, d *declarator, init *initializer, static bool) {
	if p.types.Kind(d.typ) != ctype.KindInteger || !p.accept(token.Assign) {
		p.errorf(d.pos, "to infer the type of '%s', it must be a plain name with an initializer", p.spell(d.name))
		d.typ = ctype.Invalid
		return
	}
	inStatic := p.inStatic
	p.inStatic = static
	init.value, init.parsed = p.value(p.assignment()), true
	p.inStatic = inStatic
	if d.typ = p.typeOf(init.value).Unqualified(); d.typ != ctype.Invalid {
		d.typ = d.typ.With(s.typ.Qualifiers())
	}
	if s.constexpr {
		d.typ = d.typ.With(ctype.Const)
	}
}

// newVariable adds the local that d declares.
func (p *Parser) newVariable(s *specifiers, d *declarator) ast.LocalID {
	if d.name != 0 && p.wants(diag.Shadow) {
		p.warnShadow(d)
	}
	id := p.newLocal(d.typ, d.pos)
	local := &p.tree.Locals[id]
	local.Name, local.Align = d.name, max(local.Align, d.attrs.align)
	p.locals[id] = localInfo{register: s.storage == token.KwRegister, mayBeUnused: d.attrs.has(isUnused), joins: p.joins}
	p.locals[id].align = d.attrs.align
	return id
}

func (p *Parser) declareAutomatic(s *specifiers, d *declarator, init *initializer) {
	id := p.newVariable(s, d)
	p.bindNew(binding{
		name: d.name, pos: d.pos, kind: bindLocal, typ: d.typ, id: uint32(id),
		standing: d.attrs.traits.standing(),
	})
	if d.attrs.label != 0 && s.storage == token.KwRegister {
		p.tree.Locals[id].Register, p.locals[id].assigned = d.attrs.label, true
	} else if d.attrs.label != 0 {
		p.warnf(diag.General, d.pos, "an asm label means nothing for the automatic variable '%s'", p.spell(d.name))
	}
	if d.attrs.flags&ast.Weak != 0 {
		p.errorf(d.pos, "the automatic variable '%s' cannot be weak", p.spell(d.name))
	}
	if d.attrs.section != 0 {
		p.errorf(d.pos, "the automatic variable '%s' cannot have a section", p.spell(d.name))
	}
	if p.types.Kind(d.typ) == ctype.KindVLA {
		p.emit(p.add(ast.AllocVLA, ctype.Void, d.pos, ast.NodeID(id), ast.NodeID(p.addCleanup(0))))
	}
	p.guardIfVariablyModified(d)
	if init.present {
		p.locals[id].assigned = true
		p.emit(p.initializeLocal(id, init))
		if t := p.tree.Locals[id].Type; t != d.typ {
			p.lookup(d.name).typ = t
		}
	} else if !p.isComplete(d.typ) {
		p.errorf(d.pos, "variable '%s' has the incomplete type %s", p.spell(d.name), p.quote(d.typ))
		p.lookup(d.name).typ = ctype.Invalid
	}
	if fn := d.attrs.cleanup; fn != 0 {
		first := len(p.stack)
		p.locals[id].mayBeUnused = true
		p.stack = append(p.stack, p.addressOf(p.local(id, d.attrs.pos), d.attrs.pos))
		reachable := p.reachable
		call := p.finishCall(p.value(p.symbolNode(fn, p.symbol(fn).Type, d.attrs.pos)), first, d.attrs.pos)
		p.emit(p.add(ast.EnterCleanup, ctype.Void, d.pos, ast.NodeID(p.addCleanup(call)), 0))
		p.reachable = reachable

	}
}

func (p *Parser) guardIfVariablyModified(d *declarator) {
	if p.types.IsVariablyModified(d.typ) {
		p.addGuard(d.pos, "the scope of a variable-length array")
	}
}

func (p *Parser) declareStaticLocal(s *specifiers, d *declarator, init *initializer) {
	if !d.typ.Has(ctype.Const) && p.isInlineDefinition() {
		p.extension(d.pos, "a static variable in an inline function that is not static")
	}
	id := p.newStaticLocal(d.name, d)
	p.applyAttributes(id, &d.attrs, d.pos)
	if s.threadLocal {
		p.symbol(id).Flags |= ast.ThreadLocal
	}
	p.symbols[id].constexpr = s.constexpr
	p.bindNew(binding{
		name: d.name, pos: d.pos, kind: bindSymbol, typ: d.typ, id: uint32(id),
		standing: d.attrs.traits.standing(),
	})
	p.guardIfVariablyModified(d)
	if init.present {
		p.initializeStatic(id, init)
		p.lookup(d.name).typ = p.symbol(id).Type
	} else {
		p.zeroFill(id)
	}
}

// newStaticLocal adds a static object of the current function. Its label comes
// from that function alone, so that an edit elsewhere does not change it.
func (p *Parser) newStaticLocal(name token.Name, d *declarator) ast.SymbolID {
	owner := p.tree.Symbol
	id := p.newSymbol(ast.Symbol{Name: name, Pos: d.pos, Type: d.typ, Kind: ast.Variable, Flags: ast.Internal | ast.Defined, Owner: owner})
	if name != 0 {
		extra(p.symbol(id)).Label = p.spell(p.symbol(owner).Name) + "." + p.spell(name) + "." + decimal(int64(len(p.tree.Statics)))
		extra(p.symbol(id)).Scope = p.scope
	}
	p.tree.Statics = append(p.tree.Statics, id)
	return id
}

func (p *Parser) declareGlobal(s *specifiers, d *declarator, init *initializer) {
	if s.storage == token.KwAuto && !s.inferred || s.storage == token.KwRegister && d.attrs.label == 0 {
		p.errorf(d.pos, "'%s' is at file scope, so it cannot be '%s'", p.spell(d.name), s.storage)
	}
	register := token.Name(0)
	if s.storage == token.KwRegister {
		register, d.attrs.label = d.attrs.label, 0
	} else if s.constexpr {
		s.storage = token.KwStatic
	}
	id := p.declareLinked(s, d, ast.Variable)
	sym := p.symbol(id)
	p.symbols[id].constexpr = s.constexpr
	switch {
	case init.present && (!p.atFileScope() || register != 0):
		p.errorf(d.pos, "'%s' cannot have an initializer here", p.spell(d.name))
		p.fail()
	case register != 0:
		p.extension(d.pos, "'register' at file scope")
		extra(sym).Register = p.spell(register)
		p.unit.Registers = append(p.unit.Registers, p.spell(register))
		p.cannotDefer()
	case init.present:
		if sym.Is(ast.Defined) && !sym.Is(ast.Tentative) {
			notePrevious(p.errorf(d.pos, "redefinition of '%s'", p.spell(d.name)), sym.Pos)
		}
		sym.Flags, sym.Pos = sym.Flags&^ast.Tentative|ast.Defined, d.pos
		p.initializeStatic(id, init)
		p.lookup(d.name).typ = p.symbol(id).Type
		p.list(id)
	case s.storage != token.KwExtern && !sym.Is(ast.Defined) && !p.symbols[id].has(isWeakRef):
		if sym.Is(ast.Internal) && p.types.Kind(sym.Type).IsArray() && !p.isComplete(sym.Type) {
			p.extension(d.pos, "a static array without a length")
		}
		sym.Flags, sym.Pos = sym.Flags|ast.Defined|ast.Tentative, d.pos
		p.list(id)
	}
}

func (p *Parser) staticAssert() {
	p.checkKeyword()
	pos := p.take()
	p.expect(token.LParen)
	n, message := p.constantExpression("a static assertion"), ""
	if p.accept(token.Comma) {
		message = ": " + p.plainString()
	} else {
		p.since(token.C23, pos, "a static assertion without a message")
	}
	p.expect(token.RParen)
	if n != bad && p.bits(n).IsZero() {
		p.errorf(pos, "static assertion failed%s", strings.TrimSuffix(message, ": "))
	}
	p.endWithSemicolon("a static assertion")
}
