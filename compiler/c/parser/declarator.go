package parser

import (
	"gob/compiler/ast"
	"gob/compiler/c/cursor"
	"gob/compiler/c/scope"
	"gob/compiler/ctype"
	"gob/compiler/diag"
	"gob/compiler/instrument/sanitize"
	"gob/compiler/sema/attribute"
	"gob/compiler/source"
	"gob/compiler/token"
)

// declarator parses a declarator (6.7.6) and derives its type from base. A declarator reads from its name
// outwards, but its type is built from base inwards. So each *, [] and () is first pushed on a stack, and they are
// then applied in the opposite order.
type declarator struct {
	attrs attribute.Set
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
	kind            ctype.Kind
	qualifiers      ctype.Qualifiers
	otherConvention bool // its attribute stands at the start of the parentheses that this is outermost in
	decorated       bool // brackets with static or qualifiers
	star            bool // [*]
	oldStyle        bool
	signature       ctype.Signature
	pos             source.Pos
	align           uint32     // of a pointer
	length          ast.NodeID // of an array; zero if it is missing or invalid
	hasLength       bool
	at              int32 // the token that opens a parameter list
	from, to        int32 // its types in typeParser.paramTypes
}

// declarator parses a declarator and derives its type from base.
func (p *typeParser) declarator(d *declarator, base ctype.Type, mode naming) {
	d.pos = p.in.Tok.Pos
	first, types := len(p.derivations), len(p.paramTypes)
	p.declaratorParts(d, mode)
	for i := len(p.derivations) - 1; i >= first; i-- {
		step := &p.derivations[i]
		if step.otherConvention {
			base = p.attrs.WithOtherConvention(base, d.pos)
		}
		switch step.kind {
		case ctype.KindPointer:
			if step.qualifiers&ctype.Restrict != 0 && p.types.Kind(base) == ctype.KindFunction {
				p.env.Nonconforming(d.pos, "a pointer to a function cannot be restrict")
			}
			if base != ctype.Invalid {
				base = p.types.PointerTo(base).With(step.qualifiers)
			}
			if step.align != 0 {
				base = p.types.NewTypedef(ctype.Typedef{Target: base, Align: int64(step.align)})
			}
		case ctype.KindArray:
			if step.decorated && (mode != parameter || i != first) {
				p.env.Errorf(step.pos, "static and qualifiers belong only in the outermost brackets of a parameter")
			}
			d.arrayQualifiers = step.qualifiers
			base = p.deriveArray(base, step)
		default:
			if i == first {
				d.params = int(step.at)
				d.oldStyle = step.oldStyle
			}
			if !step.signature.Prototyped && p.env.Wants(diag.StrictPrototypes) &&
				(i != first || !p.definesPrototyped(d)) {
				p.env.Warnf(diag.StrictPrototypes, step.pos, "this function declaration is not a prototype")
			}
			base = p.deriveFunction(base, step)
		}
	}
	p.derivations = p.derivations[:first]
	p.paramTypes = p.paramTypes[:types]
	d.typ = base
	p.checkParts(base, d.pos)
}

// definesPrototyped reports whether a function's declarator starts its definition, and a prototype came before.
func (p *typeParser) definesPrototyped(d *declarator) bool {
	if d.name == 0 || p.in.Tok.Kind != token.LBrace && !d.oldStyle {
		return false
	}
	old := p.tree.Symbol(p.scopes.Global(d.name).Linked).Type
	return p.types.Kind(old) == ctype.KindFunction && p.types.Signature(old).Prototyped
}

// declaratorParts pushes a declarator's derivations, those nearest its name first.
func (p *typeParser) declaratorParts(d *declarator, mode naming) {
	switch {
	case p.in.Tok.Kind == token.Ident && mode != abstract:
		d.name = p.in.Tok.Name()
		d.pos = p.in.Tok.Pos
		p.in.Next()
	case p.in.Tok.Kind == token.Star:
		p.pointerDeclarator(d, mode)
		return
	case p.in.Tok.Kind == token.LParen && (mode == named || p.opensDeclarator(mode)):
		p.in.Nest()
		p.in.Next()
		outer := d.attrs.Traits & attribute.OtherConvention
		steps := len(p.derivations)
		d.attrs.Traits &^= attribute.OtherConvention
		p.attrSyntax.attributes(&d.attrs)
		otherConvention := d.attrs.Traits & attribute.OtherConvention
		d.attrs.Traits = d.attrs.Traits&^attribute.OtherConvention | outer
		p.declaratorParts(d, mode)
		if len(p.derivations) > steps {
			p.derivations[len(p.derivations)-1].otherConvention = otherConvention != 0
		} else {
			d.attrs.Traits |= otherConvention
		}
		p.in.Expect(token.RParen)
		p.in.Unnest()
	case mode == named:
		p.in.Expected("a name to declare")
	}
	for suffixes := 0; ; suffixes++ {
		switch {
		case p.in.Tok.Kind == token.LParen:
			p.parameterList()
		case p.in.Tok.Kind != token.LBracket:
			return
		case p.attrSyntax.atStandardAttribute():
			p.attrSyntax.attributes(&d.attrs)
		default:
			p.arraySuffix()
		}
		if suffixes > cursor.MaxNesting {
			p.in.TooDeep()
		}
	}
}

func (p *typeParser) pointerDeclarator(d *declarator, mode naming) {
	p.in.Nest()
	p.in.Next()
	var qualifiers ctype.Qualifiers
	var align uint32
	for {
		kind := p.in.Tok.Kind
		if kind >= token.KwConst && kind <= token.KwAtomic {
			qualifiers |= qualifierOf(kind)
			p.in.Next()
		} else if p.attrSyntax.atAttribute() {
			// Alignment here is the pointer's; the rest goes to what is declared.
			outer := d.attrs.Align
			d.attrs.Align = 0
			p.attrSyntax.attributes(&d.attrs)
			align = d.attrs.Align
			d.attrs.Align = outer
		} else {
			break
		}
	}
	p.declaratorParts(d, mode)
	p.derivations = append(p.derivations, derivation{kind: ctype.KindPointer, qualifiers: qualifiers, align: align})
	p.in.Unnest()
}

// opensDeclarator reports whether the parenthesis at the cursor, where a name is
// optional, encloses a declarator rather than parameters.
func (p *typeParser) opensDeclarator(mode naming) bool {
	look := p.in.Place
	p.in.Next()
	for p.in.Accept(token.KwAttribute) {
		p.in.SkipBalanced()
	}
	tok := p.in.Tok
	attribute := p.attrSyntax.atStandardAttribute()
	if !p.env.Failed {
		p.in.Place = look
	}
	switch tok.Kind {
	case token.Star, token.LParen:
		return true
	case token.LBracket:
		return !attribute
	}
	return tok.Kind == token.Ident && mode == parameter && !p.scopes.IsTypedefName(tok)
}

func (p *typeParser) arraySuffix() {
	step := derivation{kind: ctype.KindArray, pos: p.in.Take()}
	p.attrSyntax.gnuAttributes(&attribute.Set{})
	static := false
	for ; p.in.Tok.Kind == token.KwStatic ||
		p.in.Tok.Kind >= token.KwConst && p.in.Tok.Kind <= token.KwAtomic; p.in.Next() {
		static = static || p.in.Tok.Kind == token.KwStatic
		step.decorated = true
		if p.in.Tok.Kind != token.KwStatic {
			step.qualifiers |= qualifierOf(p.in.Tok.Kind)
		}
	}
	if p.in.Tok.Kind == token.Star && p.in.Peek(1).Kind == token.RBracket {
		step.star = true
		p.in.Next()
	} else if p.in.Tok.Kind != token.RBracket {
		step.length = p.exprs.constantOperand(assigns)
		step.hasLength = true
	}
	if static && !step.hasLength {
		p.env.Nonconforming(step.pos, "'static' in brackets needs a length")
	}
	p.in.Expect(token.RBracket)
	p.derivations = append(p.derivations, step)
}

// deriveArray applies one pair of brackets (6.7.6.2).
func (p *typeParser) deriveArray(elem ctype.Type, step *derivation) ctype.Type {
	tt := p.types
	kind := tt.Kind(elem)
	if kind.IsRecord() && p.env.Wants(diag.Pedantic) && tt.EndsFlexibly(elem) {
		p.env.Extension(step.pos, "an array of structures that have a flexible array member")
	}
	switch {
	case kind == ctype.KindInvalid, step.hasLength && p.tree.TypeOf(step.length) == ctype.Invalid:
	case kind == ctype.KindFunction:
		p.env.Errorf(step.pos, "an array cannot hold functions")
	case !p.env.IsComplete(elem):
		p.env.Errorf(step.pos, "an array cannot hold the incomplete type %s", p.env.Quote(elem))
	case tt.Size(elem)%tt.Align(elem) != 0:
		p.env.Errorf(step.pos, "an array cannot hold %s: its size is not a multiple of its alignment",
			p.env.Quote(elem))
	case step.star && !p.tree.InPrototype:
		p.env.Errorf(step.pos, "[*] is allowed only in a function prototype")
	case step.star:
		return tt.VLAOf(elem, ctype.VLA{})
	case !step.hasLength:
		return tt.ArrayOf(elem, -1)
	default:
		return p.arrayOfLength(elem, step.length, step.pos)
	}
	return ctype.Invalid
}

func (p *typeParser) arrayOfLength(elem ctype.Type, length ast.NodeID, pos source.Pos) ctype.Type {
	tb := p.tree
	switch {
	case !tb.Kind(length).IsInteger():
		tb.Errorf(tb.FirstPos(length), "the size of an array must be an integer, not %s", tb.QuoteTypeOf(length))
	case !tb.IsConstant(length):
		return p.variableArray(elem, length, pos)
	case tb.Saturated(length) < 0:
		tb.Errorf(tb.FirstPos(length), "the size of an array is negative")
	case tb.Saturated(length) > ctype.MaxSize/max(p.types.Size(elem), 1):
		tb.Errorf(tb.FirstPos(length), "the array is too large")
	case p.types.Kind(elem) == ctype.KindVLA:
		return p.variableArray(elem, length, pos)
	default:
		n := tb.Saturated(length)
		if n == 0 {
			tb.Extension(tb.FirstPos(length), "an array of no elements")
		}
		return p.types.ArrayOf(elem, n)
	}
	return ctype.Invalid
}

// variableArray makes a VLA type (6.7.6.2p4), and adds the computing of its size to p.sizes.
func (p *typeParser) variableArray(elem ctype.Type, length ast.NodeID, pos source.Pos) ctype.Type {
	if !p.tree.InBody && !p.tree.InPrototype && p.tree.Unevaluated == 0 {
		p.env.Errorf(p.tree.FirstPos(length), "the size of an array at file scope must be an integer constant")
		return ctype.Invalid
	}
	p.env.SinceC99(diag.VLA, pos, "variable-length arrays")
	if p.env.Wants(diag.VLA) {
		p.env.Warnf(diag.VLA, pos, "variable-length array")
	}
	var v ctype.VLA
	if p.tree.IsConstant(length) {
		v.FixedLength = p.tree.Saturated(length)
	}
	if p.tree.InPrototype || !p.tree.InBody {
		return p.types.VLAOf(elem, v)
	}
	if p.env.Options.Sanitize.Has(sanitize.VLABound) {
		length = p.tree.Builtin(ast.CheckLength, p.tree.TypeOf(length).Unqualified(), p.tree.Pos(length), length)
	}
	count := p.tree.Stash(&p.sizes, p.tree.Add(ast.Convert, p.types.SizeT, pos, length, 0))
	size := p.tree.Stash(&p.sizes, p.tree.Add(ast.Mul, p.types.SizeT, pos, count, p.tree.SizeOf(elem, pos)))
	v.LengthLocal, v.SizeLocal = uint32(p.tree.Node(count).A), uint32(p.tree.Node(size).A)
	// A statement expression can carry the type out of its block.
	p.tree.Func.Locals[v.LengthLocal].Scope = ast.FunctionScope
	p.tree.Func.Locals[v.SizeLocal].Scope = ast.FunctionScope
	return p.types.VLAOf(elem, v)
}

func (p *typeParser) deriveFunction(result ctype.Type, step *derivation) ctype.Type {
	kind := p.types.Kind(result)
	switch {
	case kind.IsArray():
		p.env.Errorf(step.pos, "a function cannot return an array")
		result = ctype.Invalid
	case kind == ctype.KindFunction:
		p.env.Errorf(step.pos, "a function cannot return a function")
		result = ctype.Invalid
	}
	if result.Has(ctype.Const | ctype.Volatile) {
		p.env.Warnf(diag.IgnoredQualifiers, step.pos, "the qualifiers of a function's result have no effect")
	}
	return p.types.FunctionOf(withoutCVR(result), p.paramTypes[step.from:step.to], step.signature)
}

func (p *typeParser) parameterList() {
	step := derivation{kind: ctype.KindFunction, at: int32(p.in.At), pos: p.in.Tok.Pos, from: int32(len(p.paramTypes))}
	p.in.Nest()
	outer := p.scopes.Open()
	inPrototype := p.tree.InPrototype
	p.tree.InPrototype = true
	step.signature, step.oldStyle = p.parameters()
	p.tree.InPrototype = inPrototype
	p.scopes.Close(outer)
	p.in.Unnest()
	step.to = int32(len(p.paramTypes))
	p.derivations = append(p.derivations, step)
}

// parameters parses a parenthesised parameter list, declares its names, and
// pushes its types. Outside a prototype, it makes them locals too.
func (p *typeParser) parameters() (s ctype.Signature, oldStyle bool) {
	p.in.Next()
	if p.in.Accept(token.RParen) {
		return ctype.Signature{Prototyped: p.env.Std >= token.C23}, false
	}
	after := p.in.Peek(1).Kind
	if (after == token.Comma || after == token.RParen) && p.in.Tok.Kind == token.Ident &&
		!p.scopes.IsTypedefName(p.in.Tok) {
		for p.in.Identifier(); p.in.Accept(token.Comma); {
			p.in.Identifier()
		}
		p.in.Expect(token.RParen)
		return s, true
	}
	s.Prototyped = true
	for first := true; first || p.in.Accept(token.Comma); first = false {
		if p.in.Tok.Kind == token.Ellipsis {
			if first && p.env.Std < token.C23 {
				p.env.Errorf(p.in.Tok.Pos, "'...' needs a named parameter before it until C23")
			}
			p.in.Next()
			s.Variadic = true
			break
		}
		p.parameter(first)
	}
	p.in.Expect(token.RParen)
	return s, false
}

func (p *typeParser) parameter(first bool) {
	var s specifiers
	start := p.in.At
	p.specifiers(&s)
	if p.in.At == start {
		if p.in.Tok.Kind != token.Ident {
			p.in.Expected("a parameter")
			return
		}
		p.unknownType()
		p.in.Next()
		s.typ = ctype.Invalid
		s.implicit = false
	}
	d := declarator{attrs: s.attrs}
	p.declarator(&d, s.typ, parameter)
	p.finishDeclarator(&s, &d)
	if p.types.Kind(d.typ) == ctype.KindVoid {
		if d.name == 0 && first && p.in.Tok.Kind == token.RParen && d.typ.Qualifiers() == 0 && s.storage == 0 {
			return
		}
		p.env.Errorf(d.pos, "a parameter cannot have type 'void'")
		d.typ = ctype.Invalid
	}
	p.declareParameter(&s, &d)
	p.paramTypes = append(p.paramTypes, withoutCVR(d.typ))
}

// withoutCVR drops the qualifiers that are no part of a function's type.
func withoutCVR(t ctype.Type) ctype.Type { return t.Unqualified().With(t.Qualifiers() & ctype.Atomic) }

// declareParameter adjusts d's type to that of a parameter, and declares it.
func (p *typeParser) declareParameter(s *specifiers, d *declarator) {
	if s.storage != 0 && s.storage != token.KwRegister || s.threadLocal || s.constexpr || s.inferred {
		p.env.Errorf(s.pos, "the only storage class that a parameter can have is 'register'")
	}
	p.decls.checkFunctionSpecifiers(s, d, false)
	if d.attrs.Alignas != 0 {
		p.env.Nonconforming(d.attrs.Alignas, "_Alignas cannot be applied to a parameter")
	}
	kind := p.types.Kind(d.typ)
	if kind.IsArray() {
		d.typ = p.types.PointerTo(p.types.Elem(d.typ)).With(d.arrayQualifiers)
	} else if kind == ctype.KindFunction {
		d.typ = p.types.PointerTo(d.typ)
	}
	var id ast.LocalID
	if !p.tree.InPrototype {
		id = p.decls.newVariable(s, d)
		p.tree.Func.Locals[id].IsParam = true
		p.tree.Locals[id].WasArray = kind.IsArray()
		p.tree.Func.Params = append(p.tree.Func.Params, id)
	}
	if d.name != 0 {
		p.scopes.BindNew(scope.Binding{Name: d.name, Pos: d.pos, Kind: scope.Local, Type: d.typ, ID: uint32(id)})
	}
}

// finishDeclarator parses the attributes after a declarator, and applies those
// that change its type.
func (p *typeParser) finishDeclarator(s *specifiers, d *declarator) {
	p.attrSyntax.attributes(&d.attrs)
	if d.attrs.Mode != 0 || d.attrs.VectorSize != 0 {
		d.typ = p.attrs.Reshape(d.typ, &d.attrs)
	}
	if d.attrs.Has(attribute.BigEndian) {
		p.env.Errorf(d.pos, "'scalar_storage_order' is supported only where a structure or union is defined")
	}
	if d.attrs.Has(attribute.OtherConvention) {
		d.typ = p.attrs.WithOtherConvention(d.typ, d.pos)
	}
	if d.attrs.Flags&ast.NoReturn != 0 && p.types.Kind(d.typ) == ctype.KindPointer {
		t := p.types.Elem(d.typ)
		if p.types.Kind(t) == ctype.KindFunction {
			signature := p.types.Signature(t)
			signature.NoReturn = true
			d.typ = p.types.PointerTo(p.types.FunctionOf(p.types.Elem(t), p.types.Params(t),
				signature)).With(d.typ.Qualifiers())
		}
	}
	if s.implicit {
		p.warnImplicitInt(d.name, d.pos)
	}
}

// typeName parses a type name. sizes, if not zero, must run before the type is used.
func (p *typeParser) typeName() (t ctype.Type, sizes ast.NodeID) {
	var s specifiers
	t, sizes = p.typeNameWithStorage(&s)
	p.checkNoStorage(&s)
	if s.attrs.Alignas != 0 {
		p.env.Nonconforming(s.attrs.Alignas, "_Alignas cannot be applied to a type name")
	}
	return t, sizes
}

func (p *typeParser) checkNoStorage(s *specifiers) {
	if s.storage != 0 || s.threadLocal || s.constexpr || s.inline {
		p.env.Errorf(s.pos, "a type name cannot have a storage class")
	}
}

func (p *typeParser) typeNameWithStorage(s *specifiers) (t ctype.Type, sizes ast.NodeID) {
	p.in.Nest()
	outer, start := p.sizes, p.in.At
	p.sizes = 0
	p.specifiers(s)
	if p.in.At == start && p.in.Tok.Kind == token.Ident {
		p.unknownType()
		p.in.Next()
		s.typ = ctype.Invalid
		s.implicit = false
	} else if p.in.At == start || s.inferred {
		p.in.Expected("a type")
	}
	d := declarator{attrs: s.attrs}
	p.declarator(&d, s.typ, abstract)
	p.finishDeclarator(s, &d)
	t = d.typ
	if d.attrs.Align != 0 || d.attrs.Has(attribute.MayAlias) {
		t = p.typedefOf(&d)
	}
	sizes, p.sizes = p.sizes, outer
	p.in.Unnest()
	return t, sizes
}

// typedefOf returns d's type under d's name and attributes.
func (p *typeParser) typedefOf(d *declarator) ctype.Type {
	if d.typ == ctype.Invalid {
		return d.typ
	}
	transparent := d.attrs.Has(attribute.Transparent) && p.members.CanBeTransparent(d.typ, d.pos)
	return p.types.NewTypedef(ctype.Typedef{
		Name: d.name, Pos: d.pos, Target: d.typ, Align: int64(d.attrs.Align),
		MayAlias: d.attrs.Has(attribute.MayAlias), Transparent: transparent,
	})
}

// checkParts refuses a type that typedefs or members have made exponentially larger than its text.
func (p *typeParser) checkParts(t ctype.Type, pos source.Pos) {
	if p.types.Parts(t) > ctype.MaxParts {
		p.env.Exceed(pos, "a type is limited to %d parts, counting those of its typedefs and members", ctype.MaxParts)
	}
}
