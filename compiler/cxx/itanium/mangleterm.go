package itanium

import (
	"strconv"

	"gob/compiler/cxx/model"
	"gob/compiler/cxx/syntax"
)

// expression follows ABI 5.1.6.
func (m *mangler) expression(arg *model.Arg) {
	switch arg.Kind {
	case model.ValueArg:
		m.value(arg.Type, arg.Value)
	case model.TermArg:
		m.term(arg.Term)
	case model.ExpansionArg:
		m.write("sp")
		m.expression(arg.Pattern)
	default:
		m.templateArg(arg)
	}
}

func (m *mangler) expressions(args []*model.Arg) {
	for _, arg := range args {
		m.expression(arg)
	}
}

func operandsOf(term *model.Term) []*model.Arg {
	if term.Operands == nil {
		return nil
	}
	return term.Operands.List
}

func hasForm(arg *model.Arg, form syntax.ExprKind) bool {
	return arg.Kind == model.TermArg && arg.Term.Kind == model.SyntaxTerm && arg.Term.Form == form
}

func (m *mangler) term(term *model.Term) {
	switch term.Kind {
	case model.ParamTerm:
		m.templateParam(term.Param)
	case model.FunctionParamTerm:
		m.write("f")
		if m.paramDepth > 0 {
			m.write("L")
			m.number(int64(m.paramDepth - 1))
		}
		m.write("p")
		m.ordinal(int(term.Param.Index), 10)
	case model.NameTerm:
		v, isVariable := term.Entity.(*model.Variable)
		if isVariable {
			m.externalName(v)
		} else {
			m.unresolvedName(term)
		}
	case model.SyntaxTerm:
		m.syntaxTerm(term, operandsOf(term))
	case model.OpaqueTerm:
		m.vendorExpression("__opaque_"+strconv.FormatUint(term.Hash, 16), operandsOf(term))
	}
}

func (m *mangler) vendorExpression(name string, operands []*model.Arg) {
	m.write("u")
	m.sourceName(name)
	for _, operand := range operands {
		m.templateArg(operand)
	}
	m.write("E")
}

func (m *mangler) unresolvedName(term *model.Term) {
	if term.Owner != nil {
		m.write("sr")
		m.typ(term.Owner)
	}
	switch {
	case term.Op != syntax.NoOperator:
		m.write("on")
		m.operatorName(term.Op, false)
	case term.Name == m.abi.unit.Keys.Destructor && term.Args != nil:
		m.write("dn")
		m.expressions(term.Args.List)
		return
	case term.Name == m.abi.unit.Keys.Conversion && term.Args != nil:
		m.write("oncv")
		m.expressions(term.Args.List)
		return
	default:
		m.sourceName(m.text(term.Name))
	}
	if term.Args != nil {
		m.templateArgs(term.Args)
	}
}

// formCodes are those of the forms whose operands simply follow.
var formCodes = map[syntax.ExprKind]string{
	syntax.This: "fpT", syntax.PackExpansion: "sp", syntax.Conditional: "qu", syntax.Subscript: "ix",
	syntax.Cast:       "cv",
	syntax.StaticCast: "sc", syntax.DynamicCast: "dc", syntax.ReinterpretCast: "rc", syntax.ConstCast: "cc",
	syntax.Noexcept: "nx", syntax.Nullptr: "LDnE", syntax.True: "Lb1E", syntax.False: "Lb0E", syntax.GNUNull: "Ll0E",
}

func (m *mangler) syntaxTerm(term *model.Term, operands []*model.Arg) {
	if term.Global {
		m.write("gs")
	}
	// pick chooses by whether the operand is a type.
	pick := func(ofType, ofExpression string) {
		if operands[0].Kind == model.TypeArg {
			m.write(ofType)
		} else {
			m.write(ofExpression)
		}
	}
	switch term.Form {
	case syntax.Prefix:
		m.operatorName(term.Op, true)
		if term.Op == syntax.OpInc || term.Op == syntax.OpDec {
			m.write("_")
		}
	case syntax.Postfix, syntax.Binary, syntax.Delete:
		m.operatorName(term.Op, false)
	case syntax.Member:
		if term.Op == syntax.OpArrow {
			m.write("pt")
		} else {
			m.write("dt")
		}
	case syntax.Sizeof:
		pick("st", "sz")
	case syntax.Alignof:
		pick("at", "az")
	case syntax.Typeid:
		pick("ti", "te")
	case syntax.Throw:
		m.write([...]string{"tr", "tw"}[len(operands)])
	case syntax.Designated:
		m.write("di")
	case syntax.Fold:
		m.foldOperator(term, len(operands))
	default:
		code := formCodes[term.Form]
		if code == "" {
			m.listTerm(term, operands)
			return
		}
		m.write(code)
	}
	m.expressions(operands)
}

func (m *mangler) foldOperator(term *model.Term, operands int) {
	codes := [...]string{1: "fl", 2: "fL"}
	if term.Right {
		codes = [...]string{1: "fr", 2: "fR"}
	}
	m.write(codes[operands])
	m.operatorName(term.Op, false)
}

// listTerm writes the forms that have any number of operands.
func (m *mangler) listTerm(term *model.Term, operands []*model.Arg) {
	switch term.Form {
	case syntax.Call:
		m.list("cl", operands)
	case syntax.Braced:
		m.list("il", operands)
	case syntax.Parenthesised:
		m.list("pi", operands)
	case syntax.Construct:
		m.construct(operands[0], operands[1])
	case syntax.New:
		m.newExpression(operands[0], operands[1:])
	case syntax.SizeofPack:
		m.sizeofPack(operands)
	case syntax.TraitExpr:
		m.vendorExpression(m.text(term.Name), operands)
	default:
		m.vendorExpression("__form_"+strconv.Itoa(int(term.Form)), operands)
	}
}

func (m *mangler) list(code string, operands []*model.Arg) {
	m.write(code)
	m.expressions(operands)
	m.write("E")
}

func (m *mangler) construct(t, initialiser *model.Arg) {
	arguments := []*model.Arg{initialiser}
	if hasForm(initialiser, syntax.Braced) || hasForm(initialiser, syntax.Parenthesised) {
		arguments = operandsOf(initialiser.Term)
	}
	if hasForm(initialiser, syntax.Braced) {
		m.write("tl")
		m.templateArg(t)
		m.list("", arguments)
		return
	}
	m.write("cv")
	m.templateArg(t)
	if len(arguments) == 1 {
		m.expression(arguments[0])
	} else {
		m.list("_", arguments)
	}
}

func (m *mangler) newExpression(t *model.Arg, placement []*model.Arg) {
	var initialiser *model.Arg
	if len(placement) > 0 && (hasForm(placement[0], syntax.Braced) || hasForm(placement[0], syntax.Parenthesised)) {
		initialiser, placement = placement[0], placement[1:]
	}
	if t.Kind == model.TypeArg && t.Type.IsArray() {
		m.write("na")
	} else {
		m.write("nw")
	}
	m.expressions(placement)
	m.write("_")
	m.templateArg(t)
	if initialiser == nil {
		m.write("E")
	} else {
		m.expression(initialiser)
	}
}

func (m *mangler) sizeofPack(operands []*model.Arg) {
	if len(operands) == 1 && operands[0].Kind == model.PackArg {
		operands = operands[0].Pack.List
	}
	if len(operands) == 1 && operands[0].Kind == model.ExpansionArg {
		operands = []*model.Arg{operands[0].Pattern}
	}
	if len(operands) == 1 {
		m.write("sZ")
		if operands[0].Kind == model.TypeArg && operands[0].Type.Kind == model.ParamType {
			m.templateParam(operands[0].Type.Param) // it is not a <type> here, so takes no part in substitution
		} else {
			m.expression(operands[0])
		}
		return
	}
	m.write("sP")
	for _, operand := range operands {
		m.templateArg(operand)
	}
	m.write("E")
}
