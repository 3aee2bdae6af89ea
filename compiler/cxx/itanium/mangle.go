package itanium

import (
	"slices"
	"strconv"
	"strings"

	"gob/compiler/cxx/model"
	"gob/compiler/cxx/syntax"
	"gob/compiler/token"
)

// mangler writes one symbol (ABI 5.1). Its methods are named after the productions of the grammar.
type mangler struct {
	abi        *ABI
	out        []byte
	candidates []candidate
	paramDepth int // how many parameter lists are open
}

// candidate is a component that a later one may abbreviate (ABI 5.1.10): a type, or a namespace or template.
// The zero candidate takes a number and matches nothing.
type candidate struct {
	t        *model.Type
	declared *model.Declaration
}

func (a *ABI) newMangler(prefix string) *mangler {
	m := a.spare
	if m == nil {
		m = &mangler{abi: a}
	}
	a.spare = nil
	m.out, m.candidates = append(m.out[:0], prefix...), m.candidates[:0]
	return m
}

func (m *mangler) finish() string {
	m.abi.spare = m
	return string(m.out)
}

func (m *mangler) write(text string) { m.out = append(m.out, text...) }

func (m *mangler) text(name token.Name) string { return m.abi.unit.Names.Text(name) }

func (m *mangler) number(n int64) {
	if n < 0 {
		m.write("n")
		n = -n
	}
	m.out = strconv.AppendUint(m.out, uint64(n), 10)
}

// ordinal writes _ for 0, 0_ for 1, and so on.
func (m *mangler) ordinal(n, base int) {
	if n > 0 {
		start := len(m.out)
		m.out = strconv.AppendInt(m.out, int64(n-1), base)
		for i := start; i < len(m.out); i++ {
			if m.out[i] >= 'a' {
				m.out[i] -= 'a' - 'A'
			}
		}
	}
	m.write("_")
}

func (m *mangler) sourceName(text string) {
	m.number(int64(len(text)))
	m.write(text)
}

// substitute writes the abbreviation of c, if it has one.
func (m *mangler) substitute(c candidate) bool {
	i := slices.Index(m.candidates, c)
	if i >= 0 {
		m.write("S")
		m.ordinal(i, 36)
	}
	return i >= 0
}

func (m *mangler) remember(c candidate) { m.candidates = append(m.candidates, c) }

func isGlobal(e model.Entity) bool { return e == nil || e.Declared().Parent == nil }

func (m *mangler) isStd(e model.Entity) bool {
	n, isNamespace := e.(*model.Namespace)
	return isNamespace && n.Parent != nil && isGlobal(n.Parent) && m.text(n.Name) == "std"
}

// standardAbbreviation returns that of one of the four classes that have one, or nothing.
func (m *mangler) standardAbbreviation(c *model.Class) string {
	if c.Args == nil || len(c.Args.List) < 2 || !isChar(c.Args.List[0]) || !m.isStd(c.Parent) {
		return ""
	}
	args := c.Args.List
	if !m.isStdOfChar(args[1], "char_traits") {
		return ""
	}
	name := m.text(c.Name)
	switch {
	case len(args) == 3 && name == "basic_string" && m.isStdOfChar(args[2], "allocator"):
		return "Ss"
	case len(args) == 2 && name == "basic_istream":
		return "Si"
	case len(args) == 2 && name == "basic_ostream":
		return "So"
	case len(args) == 2 && name == "basic_iostream":
		return "Sd"
	}
	return ""
}

func isChar(arg *model.Arg) bool {
	return arg.Kind == model.TypeArg && arg.Type.Is(syntax.Char) && arg.Type.Qualifiers == 0
}

func (m *mangler) isStdOfChar(arg *model.Arg, name string) bool {
	if arg.Kind != model.TypeArg || !arg.Type.IsClass() || arg.Type.Qualifiers != 0 {
		return false
	}
	c := arg.Type.Class
	return c.Args != nil && len(c.Args.List) == 1 && isChar(c.Args.List[0]) && m.isStd(c.Parent) &&
		m.text(c.Name) == name
}

// substituteClass writes a class's abbreviation of either kind, if it has one.
func (m *mangler) substituteClass(c *model.Class) bool {
	standard := m.standardAbbreviation(c)
	m.write(standard)
	return standard != "" || m.substitute(candidate{t: c.Type})
}

func (m *mangler) substituteTemplate(t *model.Template) bool {
	if t.Kind == model.ClassTemplate && m.isStd(t.Parent) {
		switch m.text(t.Name) {
		case "allocator":
			m.write("Sa")
			return true
		case "basic_string":
			m.write("Sb")
			return true
		}
	}
	return m.substitute(candidate{declared: &t.Declaration})
}

// pattern returns the declaration whose type a function's symbol spells.
func pattern(f *model.Function) *model.Function {
	if f.Template != nil && f.Template.Generic != nil {
		return f.Template.Generic
	}
	return f
}

func (m *mangler) functionEncoding(f *model.Function, variant Variant) {
	if isUnmangled(f) {
		m.sourceName(m.text(f.Name))
		return
	}
	outerDepth := m.paramDepth
	m.paramDepth = 0
	m.name(f, variant)
	hasResult := f.Kind != model.Constructor && f.Kind != model.Destructor && f.Kind != model.ConversionFunction
	if f.Template != nil && hasResult {
		m.typ(declaredResult(pattern(f)))
	}
	m.params(pattern(f).Signature())
	m.paramDepth = outerDepth
}

func declaredResult(f *model.Function) *model.Type {
	if f.DeclaredResult != nil {
		return f.DeclaredResult
	}
	return f.Signature().Result
}

func (m *mangler) variableEncoding(v *model.Variable) {
	switch {
	case v.ExtendedBy != nil:
		m.write("GR")
		m.variableEncoding(v.ExtendedBy)
		m.ordinal(int(v.Discriminator), 36)
	case v.ParamObject != nil:
		m.write("TA")
		m.templateArg(v.ParamObject)
	default:
		m.name(v, CompleteObject)
	}
}

// scopeOf returns what qualifies e's name: its parent, or the variable or field whose initialiser has a closure.
func scopeOf(e model.Entity) model.Entity {
	c, isClass := e.(*model.Class)
	if isClass && c.Closure != nil && c.Closure.Context != nil {
		return c.Closure.Context
	}
	return e.Declared().Parent
}

func (m *mangler) name(e model.Entity, variant Variant) {
	for local := e; local != nil; local = scopeOf(local) {
		f, isLocal := scopeOf(local).(*model.Function)
		if isLocal {
			m.write("Z")
			m.functionEncoding(f, unified)
			m.write("E")
			m.nonLocalName(e, variant)
			m.discriminator(local)
			return
		}
	}
	m.nonLocalName(e, variant)
}

// discriminator follows ABI 5.1.6. An unnamed type has its number in its name.
func (m *mangler) discriminator(local model.Entity) {
	n := int64(local.Declared().Discriminator) - 1
	_, isVariable := local.(*model.Variable)
	switch {
	case n < 0 || !isVariable && model.LinkageName(local) == 0:
	case n < 10:
		m.write("_")
		m.number(n)
	default:
		m.write("__")
		m.number(n)
		m.write("_")
	}
}

// nonLocalName writes e's name from the function that it is in, if any.
func (m *mangler) nonLocalName(e model.Entity, variant Variant) {
	scope := scopeOf(e)
	_, isLocal := scope.(*model.Function)
	if isLocal || isGlobal(scope) || m.isStd(scope) {
		m.qualifiedName(e, variant)
		return
	}
	m.write("N")
	f, isFunction := e.(*model.Function)
	if isFunction && f.Is(model.ExplicitObject) {
		m.write("H")
	} else if isFunction {
		m.qualifiers(f.Signature().Qualifiers &^ syntax.Restrict)
		m.refQualifier(f.Signature().Ref)
	}
	m.qualifiedName(e, variant)
	m.write("E")
}

// qualifiedName writes the prefix, the name and the template arguments of e.
func (m *mangler) qualifiedName(e model.Entity, variant Variant) {
	instance := model.InstanceOf(e)
	if instance == nil || instance.Template == nil {
		m.prefix(scopeOf(e))
		m.unqualifiedName(e, variant)
		return
	}
	if !m.substituteTemplate(instance.Template) {
		m.prefix(scopeOf(e))
		m.unqualifiedName(e, variant)
		m.remember(candidate{declared: &instance.Template.Declaration})
	}
	m.templateArgs(instance.Args)
}

func (m *mangler) prefix(scope model.Entity) {
	switch scope := scope.(type) {
	case *model.Namespace:
		key := candidate{declared: &scope.Declaration}
		if m.isStd(scope) {
			m.write("St")
		} else if !isGlobal(scope) && !m.substitute(key) {
			m.qualifiedName(scope, CompleteObject)
			m.remember(key)
		}
	case *model.Class:
		if !m.substituteClass(scope) {
			m.qualifiedName(scope, CompleteObject)
			m.remember(candidate{t: scope.Type})
		}
	case *model.Enum:
		m.typePrefix(scope.Type)
	case *model.Variable, *model.Field:
		m.closurePrefix(scope)
	}
}

// closurePrefix writes a closure's context. g++ treats one that is a template like any other prefix.
func (m *mangler) closurePrefix(context model.Entity) {
	key := candidate{declared: context.Declared()}
	instance := model.InstanceOf(context)
	switch {
	case instance == nil || instance.Template == nil:
		m.qualifiedName(context, CompleteObject)
		m.write("M")
	case !m.substitute(key):
		m.qualifiedName(context, CompleteObject)
		m.remember(key)
	}
}

func (m *mangler) unqualifiedName(e model.Entity, variant Variant) {
	name := model.LinkageName(e)
	switch e := e.(type) {
	case *model.Namespace:
		if name == 0 {
			m.sourceName("_GLOBAL__N_1")
		} else {
			m.sourceName(m.text(name))
		}
		return
	case *model.Function:
		m.functionName(e, variant)
	case *model.Variable:
		m.variableName(e)
	default:
		if name == 0 {
			m.unnamedTypeName(e)
		} else {
			m.sourceName(m.text(name))
		}
	}
	m.abiTags(e)
}

func (m *mangler) abiTags(e model.Entity) {
	for _, tag := range m.abi.writtenTags(e) {
		m.write("B")
		m.sourceName(tag)
	}
}

func (m *mangler) unnamedTypeName(e model.Entity) {
	c, isClass := e.(*model.Class)
	if isClass && c.Closure != nil {
		m.write("Ul")
		m.params(c.Closure.Signature.Signature)
		m.write("E")
	} else {
		m.write("Ut")
	}
	m.ordinal(int(e.Declared().Discriminator), 10)
}

func (m *mangler) variableName(v *model.Variable) {
	if len(v.Bindings) > 0 {
		m.write("DC")
		for _, name := range v.Bindings {
			m.sourceName(m.text(name))
		}
		m.write("E")
		return
	}
	_, inNamespace := v.Parent.(*model.Namespace)
	if v.Static && inNamespace {
		m.write("L")
	}
	// An anonymous union goes by its first member's name (ABI 5.1.2).
	name, t := v.Name, v.Type
	for name == 0 && t.IsClass() && t.Class.Anonymous && len(t.Class.Fields) > 0 {
		name, t = t.Class.Fields[0].Name, t.Class.Fields[0].Type
	}
	if name == 0 {
		m.sourceName("__unnamed_" + strconv.Itoa(int(v.At)))
	} else {
		m.sourceName(m.text(name))
	}
}

var variantDigits = [...]string{Deleting: "0", CompleteObject: "1", BaseObject: "2", unified: "4"}

func (m *mangler) functionName(f *model.Function, variant Variant) {
	switch f.Kind {
	case model.Constructor:
		m.write("C")
		if f.Inherited != nil {
			m.write("I")
		}
		m.write(variantDigits[variant])
		if f.Inherited != nil {
			original := f.Inherited
			for original.Inherited != nil {
				original = original.Inherited
			}
			m.typ(original.Owner().Type)
		}
	case model.Destructor:
		m.write("D")
		m.write(variantDigits[variant])
	case model.ConversionFunction:
		m.write("cv")
		m.typ(declaredResult(pattern(f)))
	case model.LiteralOperator:
		m.write("li")
		m.sourceName(strings.TrimLeft(strings.TrimPrefix(m.text(f.Name), "operator"), `" `))
	case model.OperatorFunction:
		operands := len(f.Signature().Params)
		if f.Is(model.Method) && !f.Is(model.ExplicitObject) {
			operands++
		}
		m.operatorName(f.Op, operands == 1)
	default:
		if f.Is(model.Static) && f.Owner() == nil && f.Template == nil {
			m.write("L")
		}
		m.sourceName(m.text(f.Name))
	}
}

var operatorCodes = [syntax.NumOperators]string{
	syntax.OpPlus: "pl", syntax.OpMinus: "mi", syntax.OpStar: "ml", syntax.OpSlash: "dv", syntax.OpPercent: "rm",
	syntax.OpCaret: "eo", syntax.OpAmp: "an", syntax.OpPipe: "or", syntax.OpShl: "ls", syntax.OpShr: "rs",
	syntax.OpPlusAssign: "pL", syntax.OpMinusAssign: "mI", syntax.OpStarAssign: "mL", syntax.OpSlashAssign: "dV",
	syntax.OpPercentAssign: "rM", syntax.OpCaretAssign: "eO", syntax.OpAmpAssign: "aN", syntax.OpPipeAssign: "oR",
	syntax.OpShlAssign: "lS", syntax.OpShrAssign: "rS", syntax.OpAssign: "aS", syntax.OpEq: "eq", syntax.OpNotEq: "ne",
	syntax.OpLess: "lt", syntax.OpGreater: "gt", syntax.OpLessEq: "le", syntax.OpGreaterEq: "ge",
	syntax.OpSpaceship: "ss", syntax.OpAndAnd: "aa", syntax.OpOrOr: "oo", syntax.OpNot: "nt", syntax.OpTilde: "co",
	syntax.OpInc: "pp", syntax.OpDec: "mm", syntax.OpComma: "cm", syntax.OpArrowStar: "pm", syntax.OpArrow: "pt",
	syntax.OpCall: "cl", syntax.OpSubscript: "ix", syntax.OpNew: "nw", syntax.OpNewArray: "na", syntax.OpDelete: "dl",
	syntax.OpDeleteArray: "da", syntax.OpCoAwait: "aw", syntax.OpDotStar: "ds", syntax.OpReal: "v18__real__",
	syntax.OpImag: "v18__imag__",
}

var unaryOperatorCodes = [syntax.NumOperators]string{
	syntax.OpPlus: "ps", syntax.OpMinus: "ng", syntax.OpStar: "de", syntax.OpAmp: "ad",
}

func (m *mangler) operatorName(op syntax.OperatorKind, unary bool) {
	if unary && unaryOperatorCodes[op] != "" {
		m.write(unaryOperatorCodes[op])
	} else {
		m.write(operatorCodes[op])
	}
}
