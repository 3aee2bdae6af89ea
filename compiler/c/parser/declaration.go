package parser

import (
	"strconv"
	"strings"

	"gob/compiler/ast"
	"gob/compiler/c/initializer"
	"gob/compiler/c/scope"
	"gob/compiler/ctype"
	"gob/compiler/diag"
	"gob/compiler/sema"
	"gob/compiler/sema/attribute"
	"gob/compiler/sema/tree"
	"gob/compiler/token"
)

// declParser parses declarations (6.7), and enters what they declare.
type declParser struct {
	parts
	main token.Name
}

// Declaration parses a declaration or a function definition. In a block, it
// emits the statements that the declaration implies.
func (p *declParser) declaration() {
	if p.in.Tok.Kind == token.KwStaticAssert {
		p.staticAssert()
		return
	}
	outer := p.typing.sizes
	p.typing.sizes = 0
	var s specifiers
	p.typing.specifiers(&s)
	if p.in.Tok.Kind == token.Semicolon {
		if !s.tagged && (!s.implicit || s.storage != 0) && s.typ != ctype.Invalid {
			p.env.Warnf(diag.Nonconforming, s.pos, "this declares nothing")
		}
		p.emitSizes()
		p.in.Next()
	} else {
		p.declarators(&s)
	}
	p.typing.sizes = outer
}

func (p *declParser) emitSizes() {
	p.tree.Emit(p.typing.sizes)
	p.typing.sizes = 0
}

func (p *declParser) declarators(s *specifiers) {
	for first := true; first || p.in.Accept(token.Comma); first = false {
		d := declarator{attrs: s.attrs}
		p.attrSyntax.attributes(&d.attrs)
		p.typing.declarator(&d, s.typ, named)
		if d.params != 0 && first && (p.in.Tok.Kind == token.LBrace ||
			d.oldStyle && p.in.Tok.Kind != token.KwAttribute && p.typing.startsDeclaration()) {
			p.funcs.functionDefinition(s, &d)
			return
		}
		if p.in.Accept(token.KwAsm) {
			p.in.Expect(token.LParen)
			d.attrs.Label = p.env.Names.Intern(p.in.PlainString())
			p.in.Expect(token.RParen)
		}
		p.typing.finishDeclarator(s, &d)
		if d.oldStyle {
			p.env.Warnf(diag.Nonconforming, d.pos,
				"parameter names without types belong only in a function definition")
		}
		if p.env.Failed {
			return
		}
		p.emitSizes()
		p.declare(s, &d)
	}
	p.in.EndWithSemicolon("a declaration")
}

// declare enters one declarator into the scope, and parses its initialiser.
func (p *declParser) declare(s *specifiers, d *declarator) {
	kind := p.types.Kind(d.typ)
	if d.attrs.Alignas != 0 &&
		(s.storage == token.KwTypedef || s.storage == token.KwRegister || kind == ctype.KindFunction) {
		p.env.Errorf(d.attrs.Alignas, "_Alignas cannot be applied to '%s'", p.env.Spell(d.name))
	}
	switch {
	case s.storage == token.KwTypedef:
		p.checkFunctionSpecifiers(s, d, false)
		p.declareTypedef(d)
		p.noteTypedef(d)
	case kind == ctype.KindFunction:
		p.declareFunction(s, d)
	default:
		p.declareObject(s, d)
		return
	}
	if p.in.Tok.Kind == token.Assign {
		p.env.Errorf(p.in.Tok.Pos, "'%s' cannot have an initializer: it is not a variable", p.env.Spell(d.name))
		p.in.Fail()
	}
}

func (p *declParser) declareTypedef(d *declarator) {
	old := p.scopes.LookupHere(d.name)
	switch {
	case old.Kind == scope.Unbound || old.Type == ctype.Invalid || d.typ == ctype.Invalid:
	case old.Kind != scope.Typedef:
		p.scopes.Redeclared(old, scope.Typedef, d.pos)
	case old.Pos != 0 &&
		(!p.types.Compatible(old.Type, d.typ) || p.env.IsComplete(old.Type) != p.env.IsComplete(d.typ)):
		sema.NotePrevious(p.env.Errorf(d.pos, "conflicting types for '%s': %s, but it was %s",
			p.env.Spell(d.name), p.env.Quote(d.typ), p.env.Quote(p.types.Typedef(old.Type).Target)), old.Pos)
	case p.types.IsVariablyModified(d.typ):
		p.env.Nonconforming(d.pos, "a variably modified typedef cannot be defined again")
	case old.Pos != 0 && int64(d.attrs.Align) <= p.types.Typedef(old.Type).Align:
		if p.env.Std < token.C11 && !p.env.Positions.InSystemHeader(old.Pos) {
			p.env.Since(token.C11, d.pos, "defining a typedef again")
		}
		return
	}
	p.scopes.Bind(scope.Binding{
		Name: d.name, Pos: d.pos, Kind: scope.Typedef, Type: p.typing.typedefOf(d),
		Standing: d.attrs.Traits.Standing(),
	})
	p.protectIfVariablyModified(d)
}

func (p *declParser) declareFunction(s *specifiers, d *declarator) ast.SymbolID {
	if s.threadLocal || s.constexpr || s.inferred || s.storage == token.KwAuto || s.storage == token.KwRegister ||
		s.storage == token.KwStatic && !p.scopes.AtFileScope() {
		p.env.Errorf(d.pos, "invalid storage class for function '%s'", p.env.Spell(d.name))
		s.storage, s.threadLocal = 0, false
	}
	p.checkFunctionSpecifiers(s, d, true)
	if d.typ.Qualifiers() != 0 {
		p.env.Extension(d.pos, "qualifying a function type")
	}
	d.typ = d.typ.Unqualified()
	id := p.declareLinked(s, d, ast.Function)
	sym := p.tree.Symbol(id)
	info := &p.tree.Symbols[id]
	state := p.funcs.state(id)
	if s.inline {
		sym.Flags |= ast.Inline
	}
	if p.scopes.AtFileScope() {
		state.externalByC99 = state.externalByC99 || !s.inline || s.storage == token.KwExtern
		state.externalByGNU = state.externalByGNU || s.inline && s.storage != token.KwExtern
	}
	if state.body != nil && !info.Listed {
		p.funcs.reconsiderInline(id)
	}
	return id
}

func (p *declParser) checkAlignas(d *declarator) {
	if d.attrs.Alignas != 0 && d.attrs.Align != 0 && int64(d.attrs.Align) < p.types.Align(d.typ) {
		p.env.Errorf(d.attrs.Alignas, "_Alignas cannot lower the alignment of '%s'", p.env.Spell(d.name))
	}
}

func (p *declParser) declareObject(s *specifiers, d *declarator) {
	p.checkAlignas(d)
	p.checkFunctionSpecifiers(s, d, false)
	static := p.scopes.AtFileScope() || s.storage == token.KwStatic || s.storage == token.KwExtern || s.constexpr
	if s.threadLocal && !static {
		p.env.Errorf(d.pos, "the thread-local variable '%s' must be static or extern", p.env.Spell(d.name))
	}
	if d.attrs.Cleanup != 0 && static {
		p.env.Warnf(diag.Attributes, d.attrs.Pos, "'cleanup' applies only to automatic variables")
	}
	if s.constexpr {
		d.typ = d.typ.With(ctype.Const)
		if p.in.Tok.Kind != token.Assign || s.storage == token.KwExtern || s.threadLocal {
			p.env.Errorf(d.pos, "constexpr '%s' needs an initializer, and cannot be extern or thread-local",
				p.env.Spell(d.name))
		}
	}
	var init initializer.State
	init.Refs = len(p.tree.Refs)
	if s.inferred {
		p.inferType(s, d, &init, static)
	}
	if p.types.Kind(d.typ) == ctype.KindVoid && s.storage != token.KwExtern {
		p.env.Errorf(d.pos, "variable '%s' cannot have type 'void'", p.env.Spell(d.name))
		d.typ = ctype.Invalid
	}
	if static &&
		(p.types.Kind(d.typ) == ctype.KindVLA || s.storage == token.KwExtern && p.types.IsVariablyModified(d.typ)) {
		p.env.Errorf(d.pos, "'%s' has static storage, so its size must be constant", p.env.Spell(d.name))
		d.typ = ctype.Invalid
	}
	init.Present = init.Parsed || p.in.Accept(token.Assign)
	switch {
	case !static:
		p.declareAutomatic(s, d, &init)
	case p.scopes.AtFileScope() || s.storage == token.KwExtern:
		p.declareGlobal(s, d, &init)
	default:
		p.declareStaticLocal(s, d, &init)
	}
}

// inferType parses the initialiser of an auto or __auto_type declaration.
func (p *declParser) inferType(s *specifiers, d *declarator, init *initializer.State, static bool) {
	if p.types.Kind(d.typ) != ctype.KindInteger || !p.in.Accept(token.Assign) {
		p.env.Errorf(d.pos, "to infer the type of '%s', it must be a plain name with an initializer",
			p.env.Spell(d.name))
		d.typ = ctype.Invalid
		return
	}
	inStatic := p.tree.InStatic
	p.tree.InStatic = static
	init.Value = p.check.Value(p.exprs.Assignment())
	init.Parsed = true
	p.tree.InStatic = inStatic
	d.typ = p.tree.TypeOf(init.Value).Unqualified()
	if d.typ != ctype.Invalid {
		d.typ = d.typ.With(s.typ.Qualifiers())
	}
	if s.constexpr {
		d.typ = d.typ.With(ctype.Const)
	}
}

// newVariable adds the local that d declares.
func (p *declParser) newVariable(s *specifiers, d *declarator) ast.LocalID {
	if d.name != 0 && p.env.Wants(diag.Shadow) {
		p.warnShadow(d)
	}
	id := p.tree.NewLocal(d.typ, d.pos)
	local := &p.tree.Func.Locals[id]
	local.Name = d.name
	local.Align = max(local.Align, d.attrs.Align)
	p.tree.Locals[id] = tree.LocalInfo{
		Register: s.storage == token.KwRegister, MayBeUnused: d.attrs.Has(attribute.Unused),
	}
	p.tree.Locals[id].Align = d.attrs.Align
	return id
}

func (p *declParser) declareAutomatic(s *specifiers, d *declarator, init *initializer.State) {
	id := p.newVariable(s, d)
	p.scopes.BindNew(scope.Binding{
		Name: d.name, Pos: d.pos, Kind: scope.Local, Type: d.typ, ID: uint32(id),
		Standing: d.attrs.Traits.Standing(),
	})
	if d.attrs.Label != 0 && s.storage == token.KwRegister {
		p.tree.Func.Locals[id].Register = d.attrs.Label
	} else if d.attrs.Label != 0 {
		p.env.Warnf(diag.General, d.pos, "an asm label means nothing for the automatic variable '%s'",
			p.env.Spell(d.name))
	}
	if d.attrs.Flags&ast.Weak != 0 {
		p.env.Errorf(d.pos, "the automatic variable '%s' cannot be weak", p.env.Spell(d.name))
	}
	if d.attrs.Section != 0 {
		p.env.Errorf(d.pos, "the automatic variable '%s' cannot have a section", p.env.Spell(d.name))
	}
	if p.types.Kind(d.typ) == ctype.KindVLA {
		p.tree.Emit(p.tree.Add(ast.AllocVLA, ctype.Void, d.pos, ast.NodeID(id), ast.NodeID(p.tree.AddCleanup(0))))
	}
	p.protectIfVariablyModified(d)
	if init.Present {
		p.tree.Emit(p.inits.InitializeLocal(id, init))
		t := p.tree.Func.Locals[id].Type
		if t != d.typ {
			p.scopes.Lookup(d.name).Type = t
		}
	} else if !p.env.IsComplete(d.typ) {
		p.env.Errorf(d.pos, "variable '%s' has the incomplete type %s", p.env.Spell(d.name), p.env.Quote(d.typ))
		p.scopes.Lookup(d.name).Type = ctype.Invalid
	} else if p.env.Options.ZeroLocals && d.attrs.Label == 0 {
		p.tree.Emit(p.inits.FillLocal(id, d.pos))
	}
	fn := d.attrs.Cleanup
	if fn != 0 {
		first := len(p.tree.Stack)
		p.tree.Locals[id].MayBeUnused = true
		p.tree.Stack = append(p.tree.Stack, p.check.AddressOf(p.tree.Local(id, d.attrs.Pos), d.attrs.Pos))
		reachable := p.tree.Reachable
		call := p.exprs.finishCall(p.check.Value(p.tree.Reference(fn, d.attrs.Pos)), first, d.attrs.Pos)
		p.tree.Emit(p.tree.Add(ast.EnterCleanup, ctype.Void, d.pos, ast.NodeID(p.tree.AddCleanup(call)), 0))
		p.tree.Reachable = reachable

	}
}

func (p *declParser) protectIfVariablyModified(d *declarator) {
	if p.types.IsVariablyModified(d.typ) {
		p.stmts.beginProtected(d.pos, "the scope of a variable-length array")
	}
}

func (p *declParser) declareStaticLocal(s *specifiers, d *declarator, init *initializer.State) {
	if !d.typ.Has(ctype.Const) && p.funcs.isInlineDefinition() {
		p.env.Extension(d.pos, "a static variable in an inline function that is not static")
	}
	id := p.newStaticLocal(d.name, d)
	p.symbols.ApplyAttributes(id, &d.attrs, d.pos)
	if s.threadLocal {
		p.tree.Symbol(id).Flags |= ast.ThreadLocal
	}
	p.tree.Symbols[id].Constexpr = s.constexpr
	p.scopes.BindNew(scope.Binding{
		Name: d.name, Pos: d.pos, Kind: scope.Symbol, Type: d.typ, ID: uint32(id),
		Standing: d.attrs.Traits.Standing(),
	})
	p.protectIfVariablyModified(d)
	if init.Present {
		p.inits.InitializeStatic(id, init)
		p.scopes.Lookup(d.name).Type = p.tree.Symbol(id).Type
	} else {
		p.symbols.ZeroFill(id)
	}
}

// newStaticLocal adds a static object of the current function. Its label comes
// from that function alone, so that an edit elsewhere does not change it.
func (p *declParser) newStaticLocal(name token.Name, d *declarator) ast.SymbolID {
	owner := p.tree.Func.Symbol
	id := p.tree.NewSymbol(ast.Symbol{
		Name: name, Pos: d.pos, Type: d.typ, Kind: ast.Variable, Flags: ast.Internal | ast.Defined, Owner: owner,
	})
	if name != 0 {
		tree.Extra(p.tree.Symbol(id)).Label = p.env.Spell(p.tree.Symbol(owner).Name) + "." +
			p.env.Spell(name) + "." + strconv.Itoa(len(p.tree.Func.Statics))
		tree.Extra(p.tree.Symbol(id)).Scope = p.tree.Scope
	}
	p.tree.Func.Statics = append(p.tree.Func.Statics, id)
	return id
}

func (p *declParser) declareGlobal(s *specifiers, d *declarator, init *initializer.State) {
	if s.storage == token.KwAuto && !s.inferred || s.storage == token.KwRegister && d.attrs.Label == 0 {
		p.env.Errorf(d.pos, "'%s' is at file scope, so it cannot be '%s'", p.env.Spell(d.name), s.storage)
	}
	register := token.Name(0)
	if s.storage == token.KwRegister {
		register = d.attrs.Label
		d.attrs.Label = 0
	} else if s.constexpr {
		s.storage = token.KwStatic
	}
	id := p.declareLinked(s, d, ast.Variable)
	sym := p.tree.Symbol(id)
	p.tree.Symbols[id].Constexpr = s.constexpr
	switch {
	case init.Present && (!p.scopes.AtFileScope() || register != 0):
		p.env.Errorf(d.pos, "'%s' cannot have an initializer here", p.env.Spell(d.name))
		p.in.Fail()
	case register != 0:
		p.env.Extension(d.pos, "'register' at file scope")
		tree.Extra(sym).Register = p.env.Spell(register)
		p.tree.Unit.Registers = append(p.tree.Unit.Registers, p.env.Spell(register))
		p.env.CannotDefer()
	case init.Present:
		if sym.Is(ast.Defined) && !sym.Is(ast.Tentative) {
			sema.NotePrevious(p.env.Errorf(d.pos, "redefinition of '%s'", p.env.Spell(d.name)), sym.Pos)
		}
		sym.Flags = sym.Flags&^ast.Tentative | ast.Defined
		sym.Pos = d.pos
		p.inits.InitializeStatic(id, init)
		p.scopes.Lookup(d.name).Type = p.tree.Symbol(id).Type
		p.symbols.List(id)
	case s.storage != token.KwExtern && !sym.Is(ast.Defined) && !p.tree.Symbols[id].Has(attribute.WeakRef):
		if sym.Is(ast.Internal) && p.types.Kind(sym.Type).IsArray() && !p.env.IsComplete(sym.Type) {
			p.env.Extension(d.pos, "a static array without a length")
		}
		sym.Flags = sym.Flags | ast.Defined | ast.Tentative
		sym.Pos = d.pos
		p.symbols.List(id)
	}
}

func (p *declParser) staticAssert() {
	p.typing.checkKeyword()
	pos := p.in.Take()
	p.in.Expect(token.LParen)
	n := p.exprs.constantExpression("a static assertion")
	message := ""
	if p.in.Accept(token.Comma) {
		message = ": " + p.in.PlainString()
	} else {
		p.env.Since(token.C23, pos, "a static assertion without a message")
	}
	p.in.Expect(token.RParen)
	if n != tree.Bad && p.tree.Bits(n).IsZero() {
		p.env.Errorf(pos, "static assertion failed%s", strings.TrimSuffix(message, ": "))
	}
	p.in.EndWithSemicolon("a static assertion")
}

// checkFunctionSpecifiers reports inline and _Noreturn on what is not a function, or is main (C17 6.7.4).
func (p *declParser) checkFunctionSpecifiers(s *specifiers, d *declarator, isFunction bool) {
	switch {
	case !s.inline && !s.noReturn:
	case !isFunction:
		p.env.Nonconforming(d.pos, "'inline' and '_Noreturn' apply only to functions")
	case d.name == p.decls.main:
		p.env.Extension(d.pos, "'main' to be inline or _Noreturn")
	}
}

func (p *declParser) warnShadow(d *declarator) {
	old := p.scopes.Lookup(d.name)
	if old.Kind != scope.Unbound && p.scopes.LookupHere(d.name).Kind == scope.Unbound &&
		p.types.Kind(old.Type) != ctype.KindFunction && !p.env.Positions.InSystemHeader(old.Pos) &&
		(old.Kind == scope.Local || !p.env.Reporter.Levels().LocalShadow) {
		sema.NotePrevious(p.env.Warnf(diag.Shadow, d.pos, "'%s' hides an earlier declaration", p.env.Spell(d.name)),
			old.Pos)
	}
}
