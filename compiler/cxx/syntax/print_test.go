package syntax

import (
	"fmt"
	"reflect"
	"strings"

	"gob/compiler/token"
)

// Trees print as (Form fields...), without positions or zero fields. Names, types and the commonest expressions have
// shorter forms. A type is in ‹›, with its parts in the order in which they apply.

var kindNames = map[reflect.Type][]string{
	reflect.TypeFor[ExprKind](): strings.Fields(`- Number Char String True False Nullptr GNUNull This ID Paren Braced
		Parenthesised Designated Expand Prefix Postfix Binary Conditional Call Construct Subscript Member Cast
		StaticCast DynamicCast ReinterpretCast ConstCast Sizeof Alignof Typeid SizeofPack Noexcept New Delete Throw
		Yield Fold Lambda Requires Trait Offsetof StatementExpr LabelAddress`),
	reflect.TypeFor[StmtKind](): strings.Fields(`Empty Expr Decl Block If IfConstexpr IfConsteval Switch While Do For
		RangeFor Label Case Default Break Continue Return CoReturn Goto Try Asm LocalLabels`),
	reflect.TypeFor[DeclKind](): strings.Fields(`EmptyDecl Declare Alias Using UsingEnum UsingDirective NamespaceAlias
		StaticAssert Concept Guide Bind AsmDecl`),
	reflect.TypeFor[TypeKind](): strings.Fields(`NoType Fundamental Named Class Enum auto decltype(auto) decltype
		typeof Trait`),
	reflect.TypeFor[OutlineKind](): strings.Fields(`Declaration Namespace Linkage Access`),
	reflect.TypeFor[Role](): strings.Fields(`Object Function Typedef Class Mentioned Enum Enumerator Using Concept
		Guide Namespace`),
	reflect.TypeFor[PartKind]():        strings.Fields(`* & && ::* Array Function`),
	reflect.TypeFor[ParamKind]():       strings.Fields(`TypeParam ValueParam TemplateParam`),
	reflect.TypeFor[RequirementKind](): strings.Fields(`Simple Type Compound Nested`),
	reflect.TypeFor[Fundamental](): strings.Fields(`- void bool wchar_t char8_t char16_t char32_t char schar uchar
		short ushort int uint long ulong llong ullong int128 uint128 float16 float double ldouble`),
}

// printer shows a tree whose lazy parts have been parsed.
type printer struct{ *unit }

func (p printer) show(node any) string { return p.value(reflect.ValueOf(node)) }

func (p printer) value(v reflect.Value) string {
	names := kindNames[v.Type()]
	switch {
	case names != nil:
		return names[v.Uint()]
	case v.Type() == reflect.TypeFor[token.Name]():
		return p.names.Text(token.Name(v.Uint()))
	case v.Type() == reflect.TypeFor[Index]():
		return p.names.Spelling(p.toks[v.Int()])
	case v.Kind() == reflect.Pointer:
		return p.value(v.Elem())
	case v.Kind() == reflect.Slice:
		return "[" + p.items(v) + "]"
	case v.Kind() == reflect.Struct:
		return p.node(v)
	}
	return fmt.Sprint(v.Interface())
}

func (p printer) items(list reflect.Value) string {
	var items []string
	for i := range list.Len() {
		items = append(items, p.value(list.Index(i)))
	}
	return strings.Join(items, ", ")
}

func (p printer) node(v reflect.Value) string {
	switch n := v.Addr().Interface().(type) {
	case *LazyStmt:
		return p.show(n.stmt)
	case *LazyExpr:
		return p.show(n.expr)
	case *Name:
		return p.name(n)
	case *ClassSpecifier:
		if n.Body != 0 {
			return "(" + p.fields(v) + " {" + p.items(reflect.ValueOf(p.classes[n])) + "})"
		}
	case *Expansion:
		return "…" + p.show(n.Mentions)
	case *Attribute:
		return strings.TrimSuffix(n.Namespace+":"+n.Name+p.show(n.args), "[]")
	case *TypeID:
		return "‹" + p.fields(v) + "›"
	case *Arg, *FunctionPart, *Specifiers, *Initializer:
		return p.fields(v)
	case *FunctionBody:
		return strings.TrimPrefix(p.show(n.initializers)+p.fields(v), "[]")
	case *Handler:
		if n.param != nil {
			return "(" + p.show(n.param) + " " + p.fields(v) + ")"
		}
	case *Part:
		if n.Kind <= RValueReferencePart && n.Qualifiers == 0 && n.Attributes == nil {
			return p.show(n.Kind)
		}
	case *Expr:
		return p.expr(n, v)
	case *Stmt:
		if n.Kind == DeclStmt || n.Kind == ExprStmt {
			return strings.TrimPrefix(strings.TrimPrefix(p.fields(v), "Decl "), "Expr ")
		}
	}
	return "(" + p.fields(v) + ")"
}

func (p printer) expr(e *Expr, v reflect.Value) string {
	switch e.Kind {
	case NumberLiteral, CharLiteral, StringLiteral:
		return p.Text(e.At, e.End)
	case ID:
		return p.show(e.Name)
	case Binary:
		return "(" + p.show(e.X) + " " + e.Op.String() + " " + p.show(e.Y) + ")"
	}
	return "(" + p.fields(v) + ")"
}

var unlabelled = strings.Fields(`Kind Op X Name Type List Args Expr Decl Specifiers Declarators Parts Function
	Expansion Fundamental Lambda Block Params Size Class Enum Attributes`)

func (p printer) fields(v reflect.Value) string {
	var items []string
	for i := range v.NumField() {
		field, value := v.Type().Field(i), v.Field(i)
		text := ""
		switch {
		case !field.IsExported() || field.Type == reflect.TypeFor[Index]():
		case field.Name == "Kind":
			text = strings.TrimSuffix(strings.TrimSuffix(p.value(value), "Named"), "Fundamental")
		case value.IsZero():
		case value.Kind() == reflect.Bool:
			text = field.Name
		case strings.Contains(" "+strings.Join(unlabelled, " ")+" ", " "+field.Name+" "):
			text = p.value(value)
		default:
			text = field.Name + "=" + p.value(value)
		}
		if text != "" {
			items = append(items, text)
		}
	}
	return strings.Join(items, " ")
}

func (p printer) name(n *Name) string {
	text := p.names.Text(n.Key)
	switch n.Kind {
	case Decltype:
		text = "decltype(" + p.show(n.Expr) + ")"
	case Conversion:
		text = "operator" + p.show(n.Type)
	case Destructor:
		text = "~" + p.show(n.Target)
	}
	if n.Template {
		text = "template " + text
	}
	if n.HasArgs {
		text += "<" + p.items(reflect.ValueOf(n.Args)) + ">"
	}
	if n.Qualifier != nil {
		text = p.show(n.Qualifier) + "::" + text
	}
	return text
}
