package parser

import (
	"gob/compiler/ast"
	"gob/compiler/ctype"
	"gob/compiler/diag"
	"gob/compiler/source"
	"gob/compiler/token"
)

// declarator is one declared name, with its full type.
type declarator struct {
	attrs attributes
	name  token.Name
	pos   source.Pos
	typ   ctype.Type
	// params is the index of the token that opens the parameter list, if the name
	// is declared as a function by one.
	params   int
	oldStyle bool // that list holds only names
	// arrayQualifiers are those in a parameter's outermost brackets.
	arrayQualifiers ctype.Qualifiers
}

// naming says whether a declarator has a name.
type naming uint8

const (
	named naming = iota
	abstract
	parameter // it may or may not
)

// derivation is one *, [] or () of a declarator.
type derivation struct {
	kind       ctype.Kind
	qualifiers ctype.Qualifiers
	microsoft  bool // ms_abi stands at the start of the parentheses that this is outermost in
	decorated  bool // brackets with static or qualifiers
	star       bool // [*]
	oldStyle   bool
	signature  ctype.Signature
	pos        source.Pos
	align      uint32     // of a pointer
	length     ast.NodeID // of an array; zero if it is missing or invalid
	hasLength  bool
	at         int32 // the token that opens a parameter list
	from, to   int32 // its types in Parser.paramTypes
}

// declarator parses a declarator and derives its type from base.
func (p *Parser) declarator(d *declarator, base ctype.Type, mode naming) {
	d.pos = p.tok.Pos
	first, types := len(p.derivations), len(p.paramTypes)
	p.declaratorParts(d, mode)
	for i := len(p.derivations) - 1; i >= first; i-- {
		step := &p.derivations[i]
		if step.microsoft {
			base = p.withMicrosoftABI(base, d.pos)
		}
		switch step.kind {
		case ctype.KindPointer:
			if step.qualifiers&ctype.Restrict != 0 && p.types.Kind(base) == ctype.KindFunction {
				p.nonconforming(d.pos, "a pointer to a function cannot be restrict")
			}
			if base != ctype.Invalid {
				base = p.types.PointerTo(base).With(step.qualifiers)
			}
			if step.align != 0 {
				base = p.types.NewTypedef(ctype.Typedef{Target: base, Align: int64(step.align)})
			}
		case ctype.KindArray:
			if step.decorated && (mode != parameter || i != first) {
				p.errorf(step.pos, "static and qualifiers belong only in the outermost brackets of a parameter")
			}
			d.arrayQualifiers = step.qualifiers
			base = p.deriveArray(base, step)
		default:
			if i == first {
				d.params, d.oldStyle = int(step.at), step.oldStyle
			}
			if !step.signature.Prototyped && p.wants(diag.StrictPrototypes) && (i != first || !p.definesPrototyped(d)) {
				p.warnf(diag.StrictPrototypes, step.pos, "this function declaration is not a prototype")
			}
			base = p.deriveFunction(base, step)
		}
	}
	p.derivations, p.paramTypes, d.typ = p.derivations[:first], p.paramTypes[:types], base
	p.checkParts(base, d.pos)
}

// definesPrototyped reports whether a function's declarator starts its definition, and a prototype came before.
func (p *Parser) definesPrototyped(d *declarator) bool {
	if d.name == 0 || p.tok.Kind != token.LBrace && !d.oldStyle {
		return false
	}
	old := p.symbol(p.global(d.name).linked).Type
	return p.types.Kind(old) == ctype.KindFunction && p.types.Signature(old).Prototyped
}

// declaratorParts pushes a declarator's derivations, those nearest its name first.
func (p *Parser) declaratorParts(d *declarator, mode naming) {
	switch {
	case p.tok.Kind == token.Ident && mode != abstract:
		d.name, d.pos = p.tok.Name(), p.tok.Pos
		p.next()
	case p.tok.Kind == token.Star:
		p.pointerDeclarator(d, mode)
		return
	case p.tok.Kind == token.LParen && (mode == named || p.opensDeclarator(mode)):
		p.nest()
		p.next()
		outer, steps := d.attrs.traits&isMicrosoft, len(p.derivations)
		d.attrs.traits &^= isMicrosoft
		p.attributes(&d.attrs)
		microsoft := d.attrs.traits & isMicrosoft
		d.attrs.traits = d.attrs.traits&^isMicrosoft | outer
		if p.declaratorParts(d, mode); len(p.derivations) > steps {
			p.derivations[len(p.derivations)-1].microsoft = microsoft != 0
		} else {
			d.attrs.traits |= microsoft
		}
		p.expect(token.RParen)
		p.unnest()
	case mode == named:
		p.expected("a name to declare")
	}
	for suffixes := 0; ; suffixes++ {
		switch {
		case p.tok.Kind == token.LParen:
			p.parameterList()
		case p.tok.Kind != token.LBracket:
			return
		case p.atStandardAttribute():
			p.attributes(&d.attrs)
		default:
			p.arraySuffix()
		}
		if suffixes > maxNesting {
			p.tooDeep()
		}
	}
}

func (p *Parser) pointerDeclarator(d *declarator, mode naming) {
	p.nest()
	p.next()
	var qualifiers ctype.Qualifiers
	var align uint32
	for {
		if kind := p.tok.Kind; kind >= token.KwConst && kind <= token.KwAtomic {
			qualifiers |= qualifierOf(kind)
			p.next()
		} else if p.atAttribute() {
			// Alignment here is the pointer's; the rest goes to what is declared.
			outer := d.attrs.align
			d.attrs.align = 0
			p.attributes(&d.attrs)
			align, d.attrs.align = d.attrs.align, outer
		} else {
			break
		}
	}
	p.declaratorParts(d, mode)
	p.derivations = append(p.derivations, derivation{kind: ctype.KindPointer, qualifiers: qualifiers, align: align})
	p.unnest()
}

// opensDeclarator reports whether the parenthesis at the cursor, where a name is
// optional, encloses a declarator rather than parameters.
func (p *Parser) opensDeclarator(mode naming) bool {
	look := p.cursor
	p.next()
	for p.accept(token.KwAttribute) {
		p.skipBalanced()
	}
	tok, attribute := p.tok, p.atStandardAttribute()
	if !p.failed {
		p.cursor = look
	}
	switch tok.Kind {
	case token.Star, token.LParen:
		return true
	case token.LBracket:
		return !attribute
	}
	return tok.Kind == token.Ident && mode == parameter && !p.isTypedefName(tok)
}

func (p *Parser) arraySuffix() {
	step := derivation{kind: ctype.KindArray, pos: p.take()}
	p.gnuAttributes(&attributes{})
	static := false
	for ; p.tok.Kind == token.KwStatic || p.tok.Kind >= token.KwConst && p.tok.Kind <= token.KwAtomic; p.next() {
		static = static || p.tok.Kind == token.KwStatic
		if step.decorated = true; p.tok.Kind != token.KwStatic {
			step.qualifiers |= qualifierOf(p.tok.Kind)
		}
	}
	if p.tok.Kind == token.Star && p.peek(1).Kind == token.RBracket {
		step.star = true
		p.next()
	} else if p.tok.Kind != token.RBracket {
		step.length, step.hasLength = p.constantOperand(assigns), true
	}
	if static && !step.hasLength {
		p.nonconforming(step.pos, "'static' in brackets needs a length")
	}
	p.expect(token.RBracket)
	p.derivations = append(p.derivations, step)
}

func (p *Parser) deriveArray(elem ctype.Type, step *derivation) ctype.Type {
	tt, length := &p.types, step.length
	if tt.Kind(elem).IsRecord() && p.wants(diag.Pedantic) && p.endsFlexibly(elem) {
		p.extension(step.pos, "an array of structures that have a flexible array member")
	}
	switch kind := tt.Kind(elem); {
	case kind == ctype.KindInvalid, step.hasLength && p.typeOf(length) == ctype.Invalid:
	case kind == ctype.KindFunction:
		p.errorf(step.pos, "an array cannot hold functions")
	case !p.isComplete(elem):
		p.errorf(step.pos, "an array cannot hold the incomplete type %s", p.quote(elem))
	case tt.Size(elem)%tt.Align(elem) != 0:
		p.errorf(step.pos, "an array cannot hold %s: its size is not a multiple of its alignment", p.quote(elem))
	case step.star && !p.inPrototype:
		p.errorf(step.pos, "[*] is allowed only in a function prototype")
	case step.star:
		return tt.VLAOf(elem, ctype.VLA{})
	case !step.hasLength:
		return tt.ArrayOf(elem, -1)
	case !p.kind(length).IsInteger():
		p.errorf(p.first(length), "the size of an array must be an integer, not %s", p.quote(p.typeOf(length)))
	case !p.isConstant(length):
		return p.variableArray(elem, length, step.pos)
	default:
		n := p.bits(length)
		if n.IsNegative() && tt.IsSigned(p.typeOf(length)) {
			p.errorf(p.first(length), "the size of an array is negative")
		} else if n.High != 0 || n.Low > uint64(ctype.MaxSize/max(tt.Size(elem), 1)) {
			p.errorf(p.first(length), "the array is too large")
		} else if tt.Kind(elem) == ctype.KindVLA {
			return p.variableArray(elem, length, step.pos)
		} else {
			if n.IsZero() {
				p.extension(p.first(length), "an array of no elements")
			}
			return tt.ArrayOf(elem, int64(n.Low))
		}
	}
	return ctype.Invalid
}

// variableArray makes a VLA type, and adds the computing of its size to p.sizes.
func (p *Parser) variableArray(elem ctype.Type, length ast.NodeID, pos source.Pos) ctype.Type {
	if !p.inBody && !p.inPrototype && p.unevaluated == 0 {
		p.errorf(p.first(length), "the size of an array at file scope must be an integer constant")
		return ctype.Invalid
	}
	p.sinceC99(diag.VLA, pos, "variable-length arrays")
	if p.wants(diag.VLA) {
		p.warnf(diag.VLA, pos, "variable-length array")
	}
	var v ctype.VLA
	if p.isConstant(length) {
		v.FixedLength = p.saturated(length)
	}
	if p.inPrototype || !p.inBody {
		return p.types.VLAOf(elem, v)
	}
	count := p.stash(&p.sizes, p.add(ast.Convert, ctype.SizeT, pos, length, 0))
	size := p.stash(&p.sizes, p.add(ast.Mul, ctype.SizeT, pos, count, p.sizeOf(elem, pos)))
	v.LengthLocal, v.SizeLocal = uint32(p.node(count).A), uint32(p.node(size).A)
	// A statement expression can carry the type out of its block.
	p.tree.Locals[v.LengthLocal].Scope = ast.FunctionScope
	p.tree.Locals[v.SizeLocal].Scope = ast.FunctionScope
	return p.types.VLAOf(elem, v)
}

func (p *Parser) deriveFunction(result ctype.Type, step *derivation) ctype.Type {
	switch kind := p.types.Kind(result); {
	case kind.IsArray():
		p.errorf(step.pos, "a function cannot return an array")
		result = ctype.Invalid
	case kind == ctype.KindFunction:
		p.errorf(step.pos, "a function cannot return a function")
		result = ctype.Invalid
	}
	return p.types.FunctionOf(withoutCVR(result), p.paramTypes[step.from:step.to], step.signature)
}

func (p *Parser) parameterList() {
	step := derivation{kind: ctype.KindFunction, at: int32(p.at), pos: p.tok.Pos, from: int32(len(p.paramTypes))}
	p.nest()
	outer, inPrototype := p.openScope(), p.inPrototype
	p.inPrototype = true
	step.signature, step.oldStyle = p.parameters()
	p.inPrototype = inPrototype
	p.closeScope(outer)
	p.unnest()
	step.to = int32(len(p.paramTypes))
	p.derivations = append(p.derivations, step)
}

// parameters parses a parenthesised parameter list, declares its names, and
// pushes its types. Outside a prototype, it makes them locals too.
func (p *Parser) parameters() (s ctype.Signature, oldStyle bool) {
	p.next()
	if p.accept(token.RParen) {
		return ctype.Signature{Prototyped: p.std >= token.C23}, false
	}
	if after := p.peek(1).Kind; (after == token.Comma || after == token.RParen) && p.tok.Kind == token.Ident && !p.isTypedefName(p.tok) {
		for p.identifier(); p.accept(token.Comma); {
			p.identifier()
		}
		p.expect(token.RParen)
		return s, true
	}
	s.Prototyped = true
	for first := true; first || p.accept(token.Comma); first = false {
		if p.tok.Kind == token.Ellipsis {
			if first && p.std < token.C23 {
				p.errorf(p.tok.Pos, "'...' needs a named parameter before it until C23")
			}
			p.next()
			s.Variadic = true
			break
		}
		p.parameter(first)
	}
	p.expect(token.RParen)
	return s, false
}

func (p *Parser) parameter(first bool) {
	var s specifiers
	start := p.at
	if p.specifiers(&s); p.at == start {
		if p.tok.Kind != token.Ident {
			p.expected("a parameter")
			return
		}
		p.unknownType()
		p.next()
		s.typ, s.implicit = ctype.Invalid, false
	}
	d := declarator{attrs: s.attrs}
	p.declarator(&d, s.typ, parameter)
	p.finishDeclarator(&s, &d)
	if p.types.Kind(d.typ) == ctype.KindVoid {
		if d.name == 0 && first && p.tok.Kind == token.RParen && d.typ.Qualifiers() == 0 && s.storage == 0 {
			return
		}
		p.errorf(d.pos, "a parameter cannot have type 'void'")
		d.typ = ctype.Invalid
	}
	p.declareParameter(&s, &d)
	p.paramTypes = append(p.paramTypes, withoutCVR(d.typ))
}

// withoutCVR drops the qualifiers that are no part of a function's type.
func withoutCVR(t ctype.Type) ctype.Type { return t.Unqualified().With(t.Qualifiers() & ctype.Atomic) }

// declareParameter adjusts d's type to that of a parameter, and declares it.
func (p *Parser) declareParameter(s *specifiers, d *declarator) {
	if s.storage != 0 && s.storage != token.KwRegister || s.threadLocal || s.constexpr || s.inferred {
		p.errorf(s.pos, "the only storage class that a parameter can have is 'register'")
	}
	p.checkFunctionSpecifiers(s, d, false)
	if d.attrs.alignas != 0 {
		p.nonconforming(d.attrs.alignas, "_Alignas cannot be applied to a parameter")
	}
	kind := p.types.Kind(d.typ)
	if kind.IsArray() {
		d.typ = p.types.PointerTo(p.types.Elem(d.typ)).With(d.arrayQualifiers)
	} else if kind == ctype.KindFunction {
		d.typ = p.types.PointerTo(d.typ)
	}
	var id ast.LocalID
	if !p.inPrototype {
		id = p.newVariable(s, d)
		p.tree.Locals[id].IsParam = true
		p.locals[id].assigned, p.locals[id].wasArray = true, kind.IsArray()
		p.tree.Params = append(p.tree.Params, id)
	}
	if d.name != 0 {
		p.bindNew(binding{name: d.name, pos: d.pos, kind: bindLocal, typ: d.typ, id: uint32(id)})
	}
}

// finishDeclarator parses the attributes after a declarator, and applies those
// that change its type.
func (p *Parser) finishDeclarator(s *specifiers, d *declarator) {
	p.attributes(&d.attrs)
	if d.attrs.mode != 0 || d.attrs.vectorSize != 0 {
		d.typ = p.reshape(d.typ, &d.attrs)
	}
	if d.attrs.has(isBigEndian) {
		p.errorf(d.pos, "'scalar_storage_order' is supported only where a structure or union is defined")
	}
	if d.attrs.has(isMicrosoft) {
		d.typ = p.withMicrosoftABI(d.typ, d.pos)
	}
	if d.attrs.flags&ast.NoReturn != 0 && p.types.Kind(d.typ) == ctype.KindPointer {
		if t := p.types.Elem(d.typ); p.types.Kind(t) == ctype.KindFunction {
			signature := p.types.Signature(t)
			signature.NoReturn = true
			d.typ = p.types.PointerTo(p.types.FunctionOf(p.types.Elem(t), p.types.Params(t), signature)).With(d.typ.Qualifiers())
		}
	}
	if s.implicit {
		p.warnImplicitInt(d.name, d.pos)
	}
}

// withMicrosoftABI applies ms_abi to a function, or to the one that pointers and arrays lead to.
func (p *Parser) withMicrosoftABI(t ctype.Type, pos source.Pos) ctype.Type {
	tt := &p.types
	switch tt.Kind(t) {
	case ctype.KindInvalid:
	case ctype.KindFunction:
		signature := tt.Signature(t)
		signature.Microsoft = true
		return tt.FunctionOf(tt.Elem(t), tt.Params(t), signature)
	case ctype.KindPointer:
		return tt.PointerTo(p.withMicrosoftABI(tt.Elem(t), pos)).With(t.Qualifiers())
	case ctype.KindArray:
		return tt.ArrayOf(p.withMicrosoftABI(tt.Elem(t), pos), tt.Length(t))
	default:
		p.errorf(pos, "'ms_abi' applies only to functions")
	}
	return t
}

// typeName parses a type name. sizes, if not zero, must run before the type is used.
func (p *Parser) typeName() (t ctype.Type, sizes ast.NodeID) {
	var s specifiers
	t, sizes = p.typeNameWithStorage(&s)
	p.checkNoStorage(&s)
	if s.attrs.alignas != 0 {
		p.nonconforming(s.attrs.alignas, "_Alignas cannot be applied to a type name")
	}
	return t, sizes
}

func (p *Parser) checkNoStorage(s *specifiers) {
	if s.storage != 0 || s.threadLocal || s.constexpr || s.inline {
		p.errorf(s.pos, "a type name cannot have a storage class")
	}
}

func (p *Parser) typeNameWithStorage(s *specifiers) (t ctype.Type, sizes ast.NodeID) {
	p.nest()
	outer, start := p.sizes, p.at
	p.sizes = 0
	if p.specifiers(s); p.at == start && p.tok.Kind == token.Ident {
		p.unknownType()
		p.next()
		s.typ, s.implicit = ctype.Invalid, false
	} else if p.at == start || s.inferred {
		p.expected("a type")
	}
	d := declarator{attrs: s.attrs}
	p.declarator(&d, s.typ, abstract)
	p.finishDeclarator(s, &d)
	if t = d.typ; d.attrs.align != 0 || d.attrs.has(isMayAlias) {
		t = p.typedefOf(&d)
	}
	sizes, p.sizes = p.sizes, outer
	p.unnest()
	return t, sizes
}

// typedefOf returns d's type under d's name and attributes.
func (p *Parser) typedefOf(d *declarator) ctype.Type {
	if d.typ == ctype.Invalid {
		return d.typ
	}
	transparent := d.attrs.has(isTransparent) && p.canBeTransparent(d.typ, d.pos)
	return p.types.NewTypedef(ctype.Typedef{
		Name: d.name, Pos: d.pos, Target: d.typ, Align: int64(d.attrs.align),
		MayAlias: d.attrs.has(isMayAlias), Transparent: transparent,
	})
}
