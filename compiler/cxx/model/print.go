package model

import (
	"slices"
	"strconv"
	"strings"

	"gob/compiler/cxx/syntax"
	"gob/compiler/token"
)

// TypeString spells a type for a message.
func (u *Unit) TypeString(t *Type) string { return printer{unit: u}.typ(t) }

// ArgString spells a template argument for a message.
func (u *Unit) ArgString(arg *Arg) string { return printer{unit: u}.arg(arg) }

// EntityString spells an entity's qualified name for a message, with its parameters if it is a function.
func (u *Unit) EntityString(e Entity) string {
	p := printer{unit: u}
	template, isTemplate := e.(*Template)
	if isTemplate && template.Generic != nil {
		p.paramNames, e = template.ParamNames, template.Generic
	}
	return p.entity(e)
}

// PrettyFunction returns the value of __PRETTY_FUNCTION__, as g++ has it.
func (u *Unit) PrettyFunction(f *Function) string {
	plain := printer{unit: u, likeGCC: true}
	p := printer{unit: u, likeGCC: true, generic: true}
	p.home = f.Parent
	for p.home != nil && !isNamespace(p.home) {
		p.home = p.home.Declared().Parent
	}
	plain.home = p.home
	shown := f
	if f.Template != nil && f.Template.Generic != nil && f.Specialisation.Instantiated() {
		p.paramNames, shown = f.Template.ParamNames, f.Template.Generic
	}
	text := p.prefix(f.Parent) + p.functionName(shown) + p.parameters(shown.Signature())
	if f.Owner() != nil && f.Owner().Closure != nil {
		text = p.entity(f.Owner())
	} else {
		text = p.withResult(shown, text)
	}
	var bindings []string
	for e := Entity(f); e != nil; e = e.Declared().Parent {
		bindings = append(bindings, plain.bindings(InstanceOf(e))...)
	}
	if len(bindings) > 0 {
		text += " [with " + strings.Join(bindings, "; ") + "]"
	}
	return text
}

func isNamespace(e Entity) bool {
	_, is := e.(*Namespace)
	return is
}

// printer spells types and entities.
type printer struct {
	unit *Unit
	// likeGCC asks for g++'s spelling, in which programs look for the names of types, and not the shortest.
	likeGCC bool
	inFull  bool // default template arguments are spelled too
	// generic asks for the scopes around a name to have their template parameters in place of arguments.
	generic    bool
	home       Entity       // a namespace that is left out of the names of types
	paramNames []token.Name // of the placeholders at depth 0
}

func (p printer) text(name token.Name) string { return p.unit.Names.Text(name) }

func (p printer) withResult(f *Function, text string) string {
	if f.Kind != Constructor && f.Kind != Destructor && f.Kind != ConversionFunction {
		result := f.Signature().Result
		if f.DeclaredResult != nil {
			result = f.DeclaredResult
		}
		p.generic = false
		text = p.declarator(result, " "+text)
	}
	switch {
	case f.Is(Consteval):
		text = "consteval " + text
	case f.Is(Constexpr):
		text = "constexpr " + text
	}
	switch {
	case f.Is(Virtual):
		return "virtual " + text
	case f.Owner() != nil && !f.Is(Method):
		return "static " + text
	}
	return text
}

func (p printer) bindings(instance *Instance) []string {
	if instance == nil || instance.Template == nil || instance.Specialisation == ExplicitSpecialisation {
		return nil
	}
	p.paramNames = instance.Template.ParamNames
	var list []string
	for i, arg := range instance.Args.List {
		name := p.placeholder(Placeholder{Index: uint16(i)})
		switch {
		case arg.Kind == ValueArg:
			name = p.declarator(arg.Type, " "+name)
		case arg.Kind == PackArg && len(arg.Pack.List) > 0 && arg.Pack.List[0].Kind == ValueArg:
			name = p.typ(arg.Pack.List[0].Type) + " ..." + name
		}
		if arg.Kind == PackArg {
			list = append(list, name+" = {"+p.args(arg.Pack.List)+"}")
		} else {
			list = append(list, name+" = "+p.arg(arg))
		}
	}
	return list
}

func (p printer) placeholder(param Placeholder) string {
	if param.Depth == 0 && int(param.Index) < len(p.paramNames) && p.paramNames[param.Index] != 0 {
		return p.text(p.paramNames[param.Index])
	}
	depth, index := strconv.Itoa(int(param.Depth)+1), strconv.Itoa(int(param.Index)+1)
	switch {
	case p.likeGCC:
		return "<template-parameter-" + depth + "-" + index + ">"
	case param.Depth == 0:
		return "T" + index
	}
	return "T" + depth + "_" + index
}

var fundamentalNames = [syntax.NumFundamentals]struct{ usual, gcc string }{
	syntax.Void: {usual: "void"}, syntax.Bool: {usual: "bool"}, syntax.WChar: {usual: "wchar_t"},
	syntax.Char8: {usual: "char8_t"}, syntax.Char16: {usual: "char16_t"}, syntax.Char32: {usual: "char32_t"},
	syntax.Char: {usual: "char"}, syntax.SignedChar: {usual: "signed char"},
	syntax.UnsignedChar: {usual: "unsigned char"}, syntax.Short: {"short", "short int"},
	syntax.UnsignedShort: {"unsigned short", "short unsigned int"}, syntax.Int: {usual: "int"},
	syntax.UnsignedInt: {usual: "unsigned int"}, syntax.Long: {"long", "long int"},
	syntax.UnsignedLong: {"unsigned long", "long unsigned int"}, syntax.LongLong: {"long long", "long long int"},
	syntax.UnsignedLongLong: {"unsigned long long", "long long unsigned int"}, syntax.Int128: {usual: "__int128"},
	syntax.UnsignedInt128: {"unsigned __int128", "__int128 unsigned"}, syntax.Float16: {usual: "_Float16"},
	syntax.Float: {usual: "float"}, syntax.Double: {usual: "double"}, syntax.LongDouble: {usual: "long double"},
	syntax.Float128: {usual: "__float128"}, syntax.NullptrT: {usual: "std::nullptr_t"},
}

// qualifierWords returns each qualifier after a space.
func qualifierWords(q syntax.Qualifiers) string {
	var words string
	for i, word := range [...]string{" const", " volatile", " __restrict__"} {
		if q&(1<<i) != 0 {
			words += word
		}
	}
	return words
}

func (p printer) typ(t *Type) string {
	if t == nil {
		return "<no type>"
	}
	p.generic = false
	return p.declarator(t, "")
}

// declarator spells the declaration of inner, which has any space that it needs before it, as a t.
func (p printer) declarator(t *Type, inner string) string {
	var operator string
	switch t.Kind {
	case PointerType:
		operator = "*"
	case LValueReference:
		operator = "&"
	case RValueReference:
		operator = "&&"
	case MemberPointerType:
		operator = " " + p.typ(t.Owner) + "::*"
	case ArrayType:
		if inner == "" {
			inner = " "
		}
		return p.declarator(t.Elem, inner+"["+p.bound(t)+"]")
	case FunctionType:
		return p.declarator(t.Signature.Result, inner+p.parameters(t.Signature))
	case ExpansionType:
		return p.declarator(t.Elem, inner) + " ..."
	default:
		return strings.TrimPrefix(qualifierWords(t.Qualifiers)+" ", " ") + p.specifier(t) + inner
	}
	inner = operator + qualifierWords(t.Qualifiers) + inner
	if t.Elem.IsArray() || t.Elem.IsFunction() {
		inner = " (" + strings.TrimPrefix(inner, " ") + ")"
	}
	return p.declarator(t.Elem, inner)
}

func (p printer) bound(t *Type) string {
	switch {
	case t.Bound != nil:
		return p.arg(t.Bound)
	case t.Length < 0:
		return ""
	}
	return strconv.FormatInt(t.Length, 10)
}

func (p printer) parameters(s *Signature) string {
	params := make([]string, 0, len(s.Params)+1)
	for _, param := range s.Params {
		params = append(params, p.typ(param))
	}
	if s.Variadic {
		params = append(params, "...")
	}
	text := "(" + strings.Join(params, ", ") + ")" + qualifierWords(s.Qualifiers)
	text += [...]string{syntax.LValueRef: " &", syntax.RValueRef: " &&"}[s.Ref]
	switch {
	case s.NoexceptIf != nil:
		return text + " noexcept(" + p.arg(s.NoexceptIf) + ")"
	case s.Noexcept:
		return text + " noexcept"
	}
	return text
}

func (p printer) specifier(t *Type) string {
	switch t.Kind {
	case FundamentalType:
		names := fundamentalNames[t.Fundamental]
		if p.likeGCC && names.gcc != "" {
			return names.gcc
		}
		return names.usual
	case EnumType:
		return p.entity(t.Enum)
	case ClassType:
		return p.entity(t.Class)
	case ComplexType:
		return "__complex__ " + p.typ(t.Elem)
	case VectorType:
		return "__vector(" + p.bound(t) + ") " + p.typ(t.Elem)
	case ParamType:
		return p.placeholder(t.Param)
	case ParamInstanceType:
		return p.entity(t.Template) + p.argList(t.Args)
	case MemberType:
		return "typename " + strings.TrimPrefix(p.typ(t.Owner), "typename ") + "::" +
			p.text(t.Name) + p.argList(t.Args)
	case DecltypeType:
		return "decltype(" + p.term(t.Term) + ")"
	case TraitType:
		return p.text(t.Name) + "(" + p.args(t.Args.List) + ")"
	case DecltypeAutoType:
		return "decltype(auto)"
	case DeducedClassType:
		return p.entity(t.Template)
	}
	return "auto"
}

// prefix spells a scope and the :: after it, if it is one that is shown.
func (p printer) prefix(scope Entity) string {
	switch scope := scope.(type) {
	case nil:
		return ""
	case *Namespace:
		if !p.generic && p.home == Entity(scope) {
			return ""
		}
		if scope.Parent == nil || !p.likeGCC && (scope.Inline || scope.Name == 0) {
			return p.prefix(scope.Parent)
		}
	case *Enum:
		if !scope.Scoped {
			return p.prefix(scope.Parent)
		}
	case *Class:
		if scope.Anonymous {
			return p.prefix(scope.Parent)
		}
	case *Function:
		if p.inFull || scope.Owner() != nil && scope.Owner().Closure != nil {
			return p.prefix(scope.Parent)
		}
	}
	return p.entity(scope) + "::"
}

func (p printer) entity(e Entity) string {
	prefix := p.prefix(e.Declared().Parent)
	name := LinkageName(e)
	switch e := e.(type) {
	case *Namespace:
		if e.Parent == nil {
			return "::"
		}
		if name == 0 && p.inFull {
			return prefix + "(anonymous namespace)"
		}
		if name == 0 {
			return prefix + "{anonymous}"
		}
	case *Function:
		if p.generic && e.Template != nil && e.Template.Generic != nil {
			p.paramNames = e.Template.ParamNames
			return prefix + p.functionName(e) + p.parameters(e.Template.Generic.Signature())
		}
		return prefix + p.functionName(e) + p.argList(e.Args) + p.parameters(e.Signature())
	case *Class:
		return prefix + p.className(e, prefix == "std::")
	case *Variable:
		if name != 0 {
			return prefix + p.text(name) + p.argList(e.Args)
		}
	case *Enum:
		if name == 0 {
			return prefix + "<unnamed enum>"
		}
	case *Template:
		if e.Kind == ParamTemplate {
			return p.placeholder(e.Param)
		}
		if e.Kind == MemberTemplate {
			prefix = p.typ(e.Qualifier) + "::template "
		}
	}
	if name == 0 {
		return prefix + "<unnamed>"
	}
	return prefix + p.text(name)
}

func (p printer) functionName(f *Function) string {
	switch f.Kind {
	case Constructor:
		return p.bareName(f.Owner())
	case Destructor:
		return "~" + p.bareName(f.Owner())
	case ConversionFunction:
		return "operator " + p.typ(f.Signature().Result)
	case DeductionGuide:
		return "<deduction guide>"
	}
	return p.text(f.Name)
}

func (p printer) bareName(c *Class) string {
	switch {
	case c == nil:
		return "<unnamed>"
	case c.Closure != nil && c.Closure.Signature != nil:
		p.paramNames = nil
		return "<lambda" + p.parameters(&Signature{Params: c.Closure.Signature.Signature.Params}) + ">"
	case c.Closure != nil:
		return "<lambda>"
	case LinkageName(c) == 0:
		return "<unnamed " +
			[...]string{syntax.Struct: "struct", syntax.Class: "class", syntax.Union: "union"}[c.Key] + ">"
	}
	return p.text(LinkageName(c))
}

// characterPrefixes turn basic_string<X> and its kin into the names that the library gives them.
var characterPrefixes = map[syntax.Fundamental]string{
	syntax.Char: "", syntax.WChar: "w", syntax.Char8: "u8", syntax.Char16: "u16", syntax.Char32: "u32",
}

func (p printer) className(c *Class, inStd bool) string {
	if p.inFull {
		return p.fullName(c)
	}
	name := p.bareName(c)
	if c.Args == nil {
		return name
	}
	args := c.Args.List
	if p.generic && c.Template != nil && c.Specialisation != ExplicitSpecialisation {
		p.paramNames = c.Template.ParamNames
		names := make([]string, len(args))
		for i := range args {
			names[i] = p.placeholder(Placeholder{Index: uint16(i)})
		}
		return name + p.bracketed(strings.Join(names, ", "))
	}
	if c.WrittenArgs > 0 {
		args = args[:min(c.WrittenArgs, len(args))]
	}
	short, isBasic := strings.CutPrefix(name, "basic_")
	if inStd && isBasic && !p.likeGCC && len(args) == 1 && args[0].Kind == TypeArg && args[0].Type.Qualifiers == 0 {
		f := args[0].Type.Fundamental
		prefix, isCharacter := characterPrefixes[f]
		if isCharacter && (f == syntax.Char || f == syntax.WChar || short == "string" || short == "string_view") {
			return prefix + short
		}
	}
	return name + p.bracketed(p.args(args))
}

func (p printer) argList(args *ArgList) string {
	if args == nil {
		return ""
	}
	return p.bracketed(p.args(args.List))
}

func (p printer) bracketed(text string) string {
	if p.likeGCC && strings.HasSuffix(text, ">") {
		return "<" + text + " >"
	}
	return "<" + text + ">"
}

// messageArgsLimit is about the most text that a message gives to one list of arguments. Nested types share their
// parts, so their full spelling can be exponentially long.
const messageArgsLimit = 400

func (p printer) args(args []*Arg) string {
	var list []string
	length := 0
	for _, arg := range args {
		if length > messageArgsLimit && !p.likeGCC {
			list = append(list, "...")
			break
		}
		list = append(list, p.arg(arg))
		length += len(list[len(list)-1])
	}
	return strings.Join(slices.DeleteFunc(list, func(text string) bool { return text == "" }), ", ")
}

func (p printer) arg(arg *Arg) string {
	if arg == nil {
		return "?"
	}
	p.generic = false
	switch arg.Kind {
	case TypeArg:
		return p.typ(arg.Type)
	case ValueArg:
		return p.value(arg.Type, arg.Value)
	case TemplateArg:
		return p.entity(arg.Template)
	case PackArg:
		return p.args(arg.Pack.List)
	case TermArg:
		return p.term(arg.Term)
	}
	return p.arg(arg.Pattern) + " ..."
}
