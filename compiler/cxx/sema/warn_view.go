package sema

import (
	"gob/compiler/ast"
	"gob/compiler/ctype"
	"gob/compiler/cxx/model"
	"gob/compiler/cxx/syntax"
	"gob/compiler/diag"
	"gob/compiler/source"
	"gob/compiler/warn/layout"
	"gob/compiler/warn/operand"
	"slices"
)

// view shows checked expressions to the packages under warn, and takes their warnings.
type view struct{ *analyser }

type shownNode = operand.Node[*model.Expr, *model.Type]

// measurement is the operand of a sizeof.
type measurement struct {
	operand *model.Expr
	typ     *model.Type
}

// placedRemark is a remark of the packages under warn, which know no tokens' indexes.
type placedRemark struct {
	pos    source.Pos
	format string
}

func (a warnings) judge() operand.Checker[*model.Expr, *model.Type] {
	return operand.Checker[*model.Expr, *model.Type]{Tree: view(a), CXX: true}
}

func (a warnings) layout() layout.Checker {
	return layout.Checker{
		Sink: view(a), Tokens: a.parser.Tokens, Positions: a.options.Positions, Names: a.options.Names,
	}
}

func (a view) Wants(w diag.Warning) bool { return !a.soft && a.reporter.Enabled(w) }

func (a view) Warnf(w diag.Warning, pos source.Pos, format string, args ...any) *diag.Report {
	if !a.Wants(w) || a.saidAt[placedRemark{pos, format}] {
		return nil
	}
	if a.saidAt == nil {
		a.saidAt = map[placedRemark]bool{}
	}
	a.saidAt[placedRemark{pos, format}] = true
	return a.reporter.Warnf(w, pos, format, args...)
}

func (a view) Quote(t *model.Type) string { return a.render(note{0, "'%s'", []any{t.Unqualified}}) }

func (a view) Same(x, y *model.Type) bool {
	return x != nil && y != nil && x.Unqualified == y.Unqualified
}

func (a view) Measured(e *model.Expr) (*model.Expr, *model.Type, bool) {
	m, found := a.sizes[e]
	return m.operand, m.typ, found
}

func (a view) Type(t *model.Type) (shown operand.Type[*model.Type]) {
	switch {
	case t == nil:
	case t.Is(syntax.Bool):
		shown.Kind, shown.Width, shown.Size = ctype.KindBool, 1, 1
	case t.IsIntegral(), t.Kind == model.EnumType && t.Enum.Underlying != nil:
		shown.Kind, shown.IsEnum, shown.Size = ctype.KindInteger, t.Kind == model.EnumType, a.abi.Size(t)
		shown.Signed, shown.Width = a.abi.IsSigned(t), a.abi.Width(t)
	case t.Is(syntax.Float):
		shown.Kind, shown.Format, shown.Size = ctype.KindFloat, ctype.Binary32, 4
	case t.Is(syntax.Double):
		shown.Kind, shown.Format, shown.Size = ctype.KindFloat, ctype.Binary64, 8
	case t.IsPointer():
		shown.Kind, shown.Elem, shown.Size = ctype.KindPointer, t.Elem, a.abi.Size(t)
	case t.IsArray() && t.Length > 0:
		shown.Kind, shown.Elem, shown.Size = ctype.KindArray, t.Elem, t.Length*a.Type(t.Elem).Size
	case t.IsFunction():
		shown.Kind = ctype.KindFunction
	case t.IsClass() && t.Class.Complete:
		shown.Kind, shown.Size = ctype.KindStruct, a.abi.Size(t)
	}
	return shown
}

var shownOperators = [syntax.NumOperators]ast.Op{
	syntax.OpPlus: ast.Add, syntax.OpMinus: ast.Sub, syntax.OpStar: ast.Mul, syntax.OpSlash: ast.Div,
	syntax.OpPercent: ast.Rem, syntax.OpCaret: ast.Xor, syntax.OpAmp: ast.And, syntax.OpPipe: ast.Or,
	syntax.OpShl: ast.Shl, syntax.OpShr: ast.Shr, syntax.OpEq: ast.Eq, syntax.OpNotEq: ast.Ne,
	syntax.OpLess: ast.Lt, syntax.OpGreater: ast.Gt, syntax.OpLessEq: ast.Le, syntax.OpGreaterEq: ast.Ge,
	syntax.OpAndAnd: ast.LogAnd, syntax.OpOrOr: ast.LogOr,
}

var shownPrefixes = [syntax.NumOperators]ast.Op{
	syntax.OpMinus: ast.Neg, syntax.OpTilde: ast.BitNot, syntax.OpNot: ast.Not,
}

func (a view) Node(e *model.Expr) shownNode {
	if e == nil {
		return shownNode{}
	}
	shown := shownNode{Type: e.Type, Pos: a.unit.Pos(e.At)}
	if e.Is(model.Parenthesised) {
		shown.Flags |= operand.Parenthesized
	}
	if e.Type.IsVolatile() {
		shown.Flags |= operand.Volatile
	}
	if e.Kind == model.Load {
		e = e.X
	}
	if e.Type.IsScalar() && mayBeConstant(e, 8) {
		a.showConstant(&shown, e)
	} else {
		a.showShape(&shown, e)
	}
	return shown
}

func (a view) showShape(shown *shownNode, e *model.Expr) {
	shown.A, shown.B, shown.C = e.X, e.Y, e.Z
	switch e.Kind {
	case model.VariableRef:
		shown.Op, shown.Entity = ast.Local, uint64(e.Variable.At)
		if e.Variable.Attrs().Has(model.Weak) || e.Variable.Type.IsReference() {
			shown.Flags |= operand.Weak
		}
	case model.This:
		shown.Op = ast.Local
	case model.Member:
		shown.Op, shown.Entity = ast.Member, uint64(e.Field.Index)
		if e.Field.BitField {
			shown.Width = uint8(min(e.Field.Width, int64(a.abi.Width(e.Type))))
		}
	case model.Dereference:
		shown.Op = ast.Deref
	case model.AddressOf:
		shown.Op = ast.Addr
	case model.Convert:
		shown.Op = ast.Convert
	case model.Unary:
		shown.Op = shownPrefixes[e.Op]
	case model.Binary, model.Compare, model.Logical:
		shown.Op = shownOperators[e.Op]
	case model.Conditional:
		shown.Op = ast.Cond
	case model.Builtin:
		shown.Flags |= operand.Opaque
	}
}

// showConstant evaluates e if that can have no effect on the analysis.
func (a view) showConstant(shown *shownNode, e *model.Expr) {
	value := e.Value
	if e.Kind == model.VariableRef {
		value = e.Variable.Constant
	} else if e.Kind != model.Constant && !e.IsGLValue() && isPlainArithmetic(e) {
		value = a.constants.try(e)
	}
	if value != nil && value.Kind >= model.IntegerValue && value.Kind <= model.NullValue {
		shown.Op, shown.Value = ast.Const, value.Bits
	} else {
		shown.Flags |= operand.Opaque
	}
}

// mayBeConstant reports whether g++ might find a value for e.
func mayBeConstant(e *model.Expr, depth int) bool {
	all := func(list ...*model.Expr) bool {
		return !slices.ContainsFunc(list, func(x *model.Expr) bool { return x != nil && !mayBeConstant(x, depth-1) })
	}
	switch e.Kind {
	case model.Constant:
		return true
	case model.VariableRef:
		v := e.Variable
		return v.Type.Innermost().IsConst() && !v.IsParam && (v.Storage != model.Automatic || v.Constant != nil)
	case model.Call:
		return e.Function.Is(model.Constexpr) && (depth == 0 || all(e.List...))
	case model.Conditional, model.Logical:
		return depth == 0 || all(e.X)
	case model.Load, model.Convert, model.Unary, model.Binary, model.Compare, model.Member, model.Materialize:
		return depth == 0 || all(e.X, e.Y)
	}
	return false
}

// isPlainArithmetic reports whether e is made of operators on constants that are already known.
func isPlainArithmetic(e *model.Expr) bool {
	switch e.Kind {
	case model.Constant:
		return true
	case model.VariableRef:
		return e.Variable.Constant != nil
	case model.Load, model.Convert, model.Unary:
		return isPlainArithmetic(e.X)
	case model.Binary:
		return isPlainArithmetic(e.X) && isPlainArithmetic(e.Y)
	}
	return false
}
