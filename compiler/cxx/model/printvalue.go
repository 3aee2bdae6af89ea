package model

import (
	"fmt"
	"math"
	"strconv"
	"strings"

	"gob/compiler/constant"
	"gob/compiler/ctype"
	"gob/compiler/cxx/syntax"
	"gob/compiler/target"
)

// ValueString spells a constant of type t for a message.
func (u *Unit) ValueString(t *Type, v *Value) string { return printer{unit: u}.value(t, v) }

func (p printer) value(t *Type, v *Value) string {
	p.home = nil
	switch v.Kind {
	case IntegerValue:
		return p.integer(t, v.Bits)
	case FloatValue:
		return constant.Float{Bits: v.Bits, Format: p.format(t)}.String()
	case NullValue:
		if p.likeGCC && !t.Is(syntax.NullptrT) {
			return "0"
		}
		return "nullptr"
	case AddressValue:
		return p.address(t, v.Address)
	case MemberValue:
		return "&" + p.unadorned(v.Member)
	case AggregateValue:
		return p.aggregate(t, v)
	}
	return "?"
}

func (p printer) format(t *Type) ctype.Format {
	switch {
	case t.Is(syntax.Float16):
		return ctype.Binary16
	case t.Is(syntax.Float):
		return ctype.Binary32
	case t.Is(syntax.Double), t.Is(syntax.LongDouble) && p.unit.Target.LongDouble == target.Binary64:
		return ctype.Binary64
	case t.Is(syntax.LongDouble) && p.unit.Target.LongDouble == target.X87:
		return ctype.X87
	}
	return ctype.Binary128
}

func (p printer) integer(t *Type, bits constant.Bits) string {
	digits := bits.Big(!t.Is(syntax.UnsignedInt128)).String()
	switch {
	case t.Kind == EnumType:
		for _, enumerator := range t.Enum.Enumerators {
			if enumerator.Value == bits && !p.inFull { // a debugger must find the name that it demangles
				return p.entity(enumerator)
			}
		}
		return "(" + p.typ(t.Unqualified) + ")" + digits
	case t.Is(syntax.Bool):
		return strconv.FormatBool(!bits.IsZero())
	case t.Is(syntax.Char) && bits.Low >= ' ' && bits.Low < math.MaxInt8:
		return strconv.QuoteRune(rune(bits.Low))
	case t.Is(syntax.Char):
		return fmt.Sprintf(`'\%03o'`, uint8(bits.Low))
	}
	return digits
}

// unadorned spells a qualified name, without a function's parameters.
func (p printer) unadorned(e Entity) string {
	f, isFunction := e.(*Function)
	if isFunction {
		return p.prefix(f.Parent) + p.functionName(f) + p.argList(f.Args)
	}
	return p.entity(e)
}

func (p printer) address(t *Type, address *Address) string {
	var text string
	switch {
	case address.Function != nil:
		return p.unadorned(address.Function)
	case address.Variable == nil:
		text = "<literal>"
	case address.Variable.ParamObject != nil:
		text = p.arg(address.Variable.ParamObject)
	default:
		text = p.entity(address.Variable)
	}
	for _, step := range address.Path {
		switch {
		case step.Field != nil && step.Field.Name != 0:
			text += "." + p.text(step.Field.Name)
		case step.Field == nil && step.Base == nil:
			text += "[" + strconv.FormatInt(step.Index, 10) + "]"
		}
	}
	if !t.IsReference() {
		text = "(& " + text + ")"
	}
	if address.PastEnd {
		text += " + 1"
	}
	return text
}

func (p printer) aggregate(t *Type, v *Value) string {
	var list []string
	for i, element := range v.Elements {
		of := t.Elem
		switch {
		case element == nil:
			continue
		case v.Field != nil:
			of = v.Field.Type
		case t.IsClass() && i < len(t.Class.Bases):
			of = t.Class.Bases[i].Class.Type
		case t.IsClass():
			of = t.Class.Fields[i-len(t.Class.Bases)].Type
		}
		list = append(list, p.value(of, element))
	}
	return p.typ(t.Unqualified) + "{" + strings.Join(list, ", ") + "}"
}

var formKeywords = map[syntax.ExprKind]string{
	syntax.StaticCast: "static_cast", syntax.DynamicCast: "dynamic_cast", syntax.ReinterpretCast: "reinterpret_cast",
	syntax.ConstCast: "const_cast", syntax.Sizeof: "sizeof", syntax.Alignof: "alignof", syntax.Typeid: "typeid",
	syntax.SizeofPack: "sizeof...", syntax.Noexcept: "noexcept", syntax.New: "new", syntax.Delete: "delete",
	syntax.Throw: "throw", syntax.Yield: "co_yield", syntax.Offsetof: "__builtin_offsetof",
}

func (p printer) term(term *Term) string {
	switch term.Kind {
	case ParamTerm:
		return p.placeholder(term.Param)
	case FunctionParamTerm:
		return "{parameter " + strconv.Itoa(int(term.Param.Index)+1) + "}"
	case NameTerm:
		name := p.text(term.Name)
		if term.Entity != nil {
			name = p.unadorned(term.Entity)
		} else if term.Owner != nil {
			name = strings.TrimPrefix(p.typ(term.Owner), "typename ") + "::" + name
		}
		return name + p.argList(term.Args)
	case OpaqueTerm:
		return "<expression>"
	}
	var operands []*Arg
	if term.Operands != nil {
		operands = term.Operands.List
	}
	return p.syntaxTerm(term, operands)
}

func (p printer) syntaxTerm(term *Term, operands []*Arg) string {
	operand := func(i int) string {
		if i >= len(operands) {
			return ""
		}
		return p.arg(operands[i])
	}
	op := term.Op.String()
	switch term.Form {
	case syntax.This:
		return "this"
	case syntax.Braced:
		return "{" + p.args(operands) + "}"
	case syntax.PackExpansion:
		return operand(0) + "..."
	case syntax.Prefix:
		return op + operand(0)
	case syntax.Postfix:
		return operand(0) + op
	case syntax.Binary:
		return "(" + operand(0) + " " + op + " " + operand(1) + ")"
	case syntax.Conditional:
		return "(" + operand(0) + " ? " + operand(1) + " : " + operand(2) + ")"
	case syntax.Call:
		return operand(0) + "(" + p.args(operands[1:]) + ")"
	case syntax.Subscript:
		return operand(0) + "[" + p.args(operands[1:]) + "]"
	case syntax.Construct:
		return operand(0) + operand(1)
	case syntax.Member:
		if term.Op != syntax.OpArrow {
			op = "."
		}
		return operand(0) + op + operand(1)
	case syntax.Cast:
		return "(" + operand(0) + ")" + operand(1)
	case syntax.StaticCast, syntax.DynamicCast, syntax.ReinterpretCast, syntax.ConstCast:
		return formKeywords[term.Form] + p.bracketed(operand(0)) + "(" + operand(1) + ")"
	case syntax.Fold:
		switch {
		case len(operands) == 2:
			return "(" + operand(0) + " " + op + " ... " + op + " " + operand(1) + ")"
		case term.Right:
			return "(" + operand(0) + " " + op + " ...)"
		}
		return "(... " + op + " " + operand(0) + ")"
	case syntax.TraitExpr:
		return p.text(term.Name) + "(" + p.args(operands) + ")"
	}
	return formKeywords[term.Form] + "(" + p.args(operands) + ")"
}
