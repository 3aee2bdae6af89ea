package itanium

import (
	"gob/compiler/cxx/model"
	"gob/compiler/cxx/syntax"
)

var builtinCodes = [syntax.NumFundamentals]string{
	syntax.Void: "v", syntax.Bool: "b", syntax.WChar: "w", syntax.Char8: "Du", syntax.Char16: "Ds",
	syntax.Char32: "Di",
	syntax.Char:   "c", syntax.SignedChar: "a", syntax.UnsignedChar: "h", syntax.Short: "s", syntax.UnsignedShort: "t",
	syntax.Int: "i", syntax.UnsignedInt: "j", syntax.Long: "l", syntax.UnsignedLong: "m", syntax.LongLong: "x",
	syntax.UnsignedLongLong: "y", syntax.Int128: "n", syntax.UnsignedInt128: "o", syntax.Float16: "DF16_",
	syntax.Float: "f", syntax.Double: "d", syntax.LongDouble: "e", syntax.Float128: "g", syntax.NullptrT: "Dn",
}

// typ follows ABI 5.1.5.
func (m *mangler) typ(t *model.Type) {
	qualified := t.Qualifiers != 0 && !t.IsArray()
	switch {
	case qualified:
	case t.Kind == model.FundamentalType:
		m.write(builtinCodes[t.Fundamental])
		return
	case t.Kind == model.AutoType:
		m.write("Da")
		return
	case t.Kind == model.DecltypeAutoType:
		m.write("Dc")
		return
	case t.Kind == model.DeducedClassType:
		m.templateName(t.Template)
		return
	case t.Kind == model.ClassType:
		if !m.substituteClass(t.Class) {
			m.name(t.Class, CompleteObject)
			m.remember(candidate{t: t})
		}
		return
	}
	if m.substitute(candidate{t: t}) {
		return
	}
	if qualified {
		m.qualifiers(t.Qualifiers)
		m.typ(t.Unqualified)
	} else {
		m.compoundType(t)
	}
	m.remember(candidate{t: t})
}

var derivationCodes = [...]string{
	model.PointerType: "P", model.LValueReference: "R", model.RValueReference: "O", model.ComplexType: "C",
	model.ExpansionType: "Dp",
}

func (m *mangler) compoundType(t *model.Type) {
	switch t.Kind {
	case model.EnumType:
		m.name(t.Enum, CompleteObject)
	case model.PointerType, model.LValueReference, model.RValueReference, model.ComplexType, model.ExpansionType:
		m.write(derivationCodes[t.Kind])
		m.typ(t.Elem)
	case model.MemberPointerType:
		m.write("M")
		m.typ(t.Owner)
		if t.Elem.IsFunction() {
			// A member function's type includes its class, and so is like no other (ABI 5.1.10).
			m.functionType(t.Elem.Signature)
			m.remember(candidate{})
		} else {
			m.typ(t.Elem)
		}
	case model.ArrayType:
		m.write("A")
		m.dimension(t)
	case model.VectorType:
		m.write("Dv")
		if t.Bound != nil {
			m.write("_")
		}
		m.dimension(t)
	case model.FunctionType:
		m.functionType(t.Signature)
	case model.ParamType:
		m.templateParam(t.Param)
	case model.ParamInstanceType, model.MemberType:
		nested := t.Kind == model.MemberType || t.Template.Kind == model.MemberTemplate
		if nested {
			m.write("N")
		}
		m.dependentName(t)
		if nested {
			m.write("E")
		}
	case model.DecltypeType:
		m.decltype(t.Term)
	case model.TraitType:
		m.write("u")
		m.sourceName(m.text(t.Name))
		m.templateArgs(t.Args)
	}
}

func (m *mangler) dimension(t *model.Type) {
	if t.Bound != nil {
		m.expression(t.Bound)
	} else if t.Length >= 0 {
		m.number(t.Length)
	}
	m.write("_")
	m.typ(t.Elem)
}

func (m *mangler) qualifiers(q syntax.Qualifiers) {
	if q&syntax.Restrict != 0 {
		m.write("r")
	}
	if q&syntax.Volatile != 0 {
		m.write("V")
	}
	if q&syntax.Const != 0 {
		m.write("K")
	}
}

func (m *mangler) refQualifier(ref syntax.RefQualifier) {
	m.write([...]string{syntax.LValueRef: "R", syntax.RValueRef: "O"}[ref])
}

func (m *mangler) functionType(s *model.Signature) {
	m.qualifiers(s.Qualifiers)
	if s.NoexceptIf != nil {
		m.write("DO")
		m.expression(s.NoexceptIf)
		m.write("E")
	} else if s.Noexcept {
		m.write("Do")
	}
	m.write("F")
	m.typ(s.Result)
	m.params(s)
	m.refQualifier(s.Ref)
	m.write("E")
}

func (m *mangler) params(s *model.Signature) {
	m.paramDepth++
	for _, param := range s.Params {
		m.typ(param)
	}
	m.paramDepth--
	if s.Variadic {
		m.write("z")
	} else if len(s.Params) == 0 {
		m.write("v")
	}
}

func (m *mangler) templateParam(p model.Placeholder) {
	m.write("T")
	m.ordinal(int(p.Index), 10)
}

func (m *mangler) decltype(term *model.Term) {
	isName := term.Kind != model.SyntaxTerm && term.Kind != model.OpaqueTerm
	if isName || term.Form == syntax.Member {
		m.write("Dt")
	} else {
		m.write("DT")
	}
	m.term(term)
	m.write("E")
}

// typePrefix writes a type that qualifies a name.
func (m *mangler) typePrefix(t *model.Type) {
	t = t.Unqualified
	switch t.Kind {
	case model.ClassType:
		m.prefix(t.Class)
	case model.EnumType, model.MemberType, model.ParamInstanceType:
		if m.substitute(candidate{t: t}) {
			return
		}
		if t.Kind == model.EnumType {
			m.qualifiedName(t.Enum, CompleteObject)
		} else {
			m.dependentName(t)
		}
		m.remember(candidate{t: t})
	default:
		m.typ(t)
	}
}

// dependentName writes a MemberType or a ParamInstanceType, without N and E.
func (m *mangler) dependentName(t *model.Type) {
	switch {
	case t.Kind == model.ParamInstanceType:
		m.templatePrefix(t.Template)
	case t.Args == nil:
		m.typePrefix(t.Owner)
		m.sourceName(m.text(t.Name))
		return
	default:
		key := candidate{t: m.abi.unit.Types.Intern(model.Type{Kind: model.MemberType, Owner: t.Owner, Name: t.Name})}
		if !m.substitute(key) {
			m.typePrefix(t.Owner)
			m.sourceName(m.text(t.Name))
			m.remember(key)
		}
	}
	m.templateArgs(t.Args)
}

func (m *mangler) templatePrefix(t *model.Template) {
	if m.substituteTemplate(t) {
		return
	}
	switch t.Kind {
	case model.ParamTemplate:
		m.templateParam(t.Param)
	case model.MemberTemplate:
		m.typePrefix(t.Qualifier)
		m.sourceName(m.text(t.Name))
	default:
		m.qualifiedName(t, CompleteObject)
	}
	m.remember(candidate{declared: &t.Declaration})
}

// templateName writes a template that stands alone, as an argument does.
func (m *mangler) templateName(t *model.Template) {
	if m.substituteTemplate(t) {
		return
	}
	nested := t.Kind == model.MemberTemplate ||
		t.Kind != model.ParamTemplate && !isGlobal(t.Parent) && !m.isStd(t.Parent)
	if nested {
		m.write("N")
	}
	m.templatePrefix(t)
	if nested {
		m.write("E")
	}
}

func (m *mangler) templateArgs(args *model.ArgList) {
	m.write("I")
	for _, arg := range args.List {
		m.templateArg(arg)
	}
	m.write("E")
}

func (m *mangler) templateArg(arg *model.Arg) {
	switch {
	case arg.Kind == model.TypeArg:
		m.typ(arg.Type)
	case arg.Kind == model.TemplateArg:
		m.templateName(arg.Template)
	case arg.Kind == model.PackArg:
		m.write("J")
		for _, element := range arg.Pack.List {
			m.templateArg(element)
		}
		m.write("E")
	case arg.Kind == model.ExpansionArg && arg.Pattern.Kind == model.TypeArg:
		m.typ(m.abi.unit.Types.Intern(model.Type{Kind: model.ExpansionType, Elem: arg.Pattern.Type}))
	case arg.Kind == model.ExpansionArg && arg.Pattern.Kind == model.TemplateArg:
		m.write("Dp")
		m.templateName(arg.Pattern.Template)
		m.remember(candidate{})
	case arg.Kind == model.ValueArg && isPrimary(arg.Type, arg.Value):
		m.value(arg.Type, arg.Value)
	default:
		m.write("X")
		m.expression(arg)
		m.write("E")
	}
}
