package sema

import (
	"encoding/binary"
	"slices"

	"gob/compiler/constant"
	"gob/compiler/cxx/model"
	"gob/compiler/cxx/syntax"
	"gob/compiler/token"
)

// literals gives literals their types and values ([lex.literal]).
type literals struct{ *analyser }

// zero is the literal 0.
func (a literals) zero(at syntax.Index) *model.Expr {
	e := a.exprs.integer(0, a.common.int, at)
	e.Flags = model.NullConstant
	return e
}

var floatOfSuffix = [...]syntax.Fundamental{
	token.SuffixNone: syntax.Double, token.SuffixF: syntax.Float, token.SuffixL: syntax.LongDouble,
	token.SuffixF16: syntax.Float16, token.SuffixF32: syntax.Float, token.SuffixF64: syntax.Double,
	token.SuffixF128: syntax.Float128, token.SuffixF32x: syntax.Double, token.SuffixF64x: syntax.LongDouble,
}

func (a literals) number(s site) *model.Expr {
	tok := a.parser.Tokens[s.at]
	n, suffix, err := a.options.Names.CXXNumber(tok)
	if err != nil {
		a.fail(s.at, "%s", err.Error())
	}
	if suffix != "" && (!n.Imaginary || len(a.operatorsFor(suffix, s)) > 0) {
		return a.userNumber(n, suffix, s)
	}
	var e *model.Expr
	if n.IsFloat {
		e = a.floating(n, floatOfSuffix[n.Float], s.at)
		if n.Base == 16 {
			a.rules.since(2017, s.at, "a hexadecimal floating literal")
		}
	} else {
		e = a.exprs.constant(integerValue(constant.Uint(n.Value)), a.integerType(n, s.at), s.at)
		if n.Value == 0 {
			e.Flags = model.NullConstant
		}
	}
	if !n.Imaginary {
		return e
	}
	parts := &model.Value{Kind: model.AggregateValue, Elements: []*model.Value{{Kind: e.Value.Kind}, e.Value}}
	return a.exprs.constant(parts, a.table.Intern(model.Type{Kind: model.ComplexType, Elem: e.Type}), s.at)
}

func (a literals) floating(n token.Numeral, f syntax.Fundamental, at syntax.Index) *model.Expr {
	t := a.table.Fundamental(f)
	bits := constant.ParseFloat(n.Digits, a.abi.Format(t)).Bits
	return a.exprs.constant(&model.Value{Kind: model.FloatValue, Bits: bits}, t, at)
}

// integerType is the table in [lex.icon].
func (a literals) integerType(n token.Numeral, at syntax.Index) *model.Type {
	if n.Overflow {
		a.tolerate(at, "this integer is too large for any type")
	}
	first := syntax.Int + 2*syntax.Fundamental(n.Longs)
	if n.Size {
		first = a.common.ptrdiff.Fundamental
	}
	for f := first; f <= syntax.UnsignedLongLong; f++ {
		t := a.table.Fundamental(f)
		signed := a.abi.IsSigned(t)
		allowed := signed && !n.Unsigned || !signed && (n.Unsigned || n.Base != 10)
		if allowed && a.constants.fits(constant.Uint(n.Value), false, t) {
			return t
		}
	}
	return a.table.Fundamental(syntax.UnsignedLongLong)
}

func (a literals) unitType(encoding token.Encoding) *model.Type {
	switch {
	case encoding == token.UTF8 && a.options.Dialect.Has(a.options.Dialect.Char8):
		return a.table.Fundamental(syntax.Char8)
	case encoding == token.UTF16:
		return a.table.Fundamental(syntax.Char16)
	case encoding == token.UTF32:
		return a.table.Fundamental(syntax.Char32)
	case encoding == token.Wide, encoding == token.ShortWide:
		return a.table.Fundamental(syntax.WChar)
	}
	return a.common.char
}

func (a literals) character(s site) *model.Expr {
	tok := a.parser.Tokens[s.at]
	n, encoding := a.options.Names.CharValue(tok, a.options.LiteralRules(), a.reporter)
	t := a.unitType(encoding)
	if encoding == token.Plain && !a.constants.fits(constant.Int(n), true, t) {
		t = a.common.int // a multicharacter literal
	}
	e := a.exprs.constant(integerValue(constant.Int(n).Truncate(a.abi.Width(t), a.abi.IsSigned(t))), t, s.at)
	suffix := a.options.Names.UserSuffix(tok)
	if suffix == "" {
		return e
	}
	return a.callOperator(a.operatorsFor(suffix, s), suffix, nil, []*model.Expr{e}, s)
}

// array makes a string literal from its code units.
func (a literals) array(units []byte, unit *model.Type, at syntax.Index) *model.Expr {
	size := a.abi.Size(unit)
	units = append(units, make([]byte, size)...)
	t := a.table.Array(a.table.Qualified(unit, syntax.Const), int64(len(units))/size)
	e := a.exprs.new(model.String, t, model.LValue, at)
	e.Rare = &model.Rare{Text: string(units)}
	return e
}

// plainText returns the characters of a string literal that is not an expression, such as an attribute's.
func (a literals) plainText(e *syntax.Expr) string {
	if e == nil {
		a.fail(0, "a string literal is needed here")
	}
	if e.Kind != syntax.StringLiteral {
		a.fail(e.At, "a string literal is needed here")
	}
	tokens := a.parser.Tokens[e.At:e.End]
	units, encoding := a.options.Names.AppendString(nil, tokens, a.options.LiteralRules(), a.reporter)
	size := encoding.Size()
	for i := range len(units) / size {
		units[i] = units[i*size]
	}
	return string(units[:len(units)/size])
}

func (a literals) text(e *syntax.Expr, s site) *model.Expr {
	tokens := a.parser.Tokens[e.At:e.End]
	units, encoding := a.options.Names.AppendString(nil, tokens, a.options.LiteralRules(), a.reporter)
	literal := a.array(units, a.unitType(encoding), e.At)
	suffix := ""
	for _, tok := range tokens {
		own := a.options.Names.UserSuffix(tok)
		if own != "" && suffix != "" && own != suffix {
			a.fail(e.At, "these string literals have different suffixes")
		}
		if own != "" {
			suffix = own
		}
	}
	if suffix == "" {
		return literal
	}
	return a.userText(literal, suffix, s)
}

func (a literals) operatorsFor(suffix string, s site) []model.Meaning {
	return a.lookups.unqualified(s.scope, query{a.parser.LiteralKey(a.intern(suffix)), s.at, anything}).members
}

// callOperator calls a literal operator, whose parameters must have the very types of the arguments ([lex.ext]).
func (a literals) callOperator(
	members []model.Meaning, suffix string, given []model.WrittenArg, args []*model.Expr, s site,
) *model.Expr {
	members = slices.DeleteFunc(slices.Clone(members), func(m model.Meaning) bool { return !a.takes(m, args) })
	if len(members) == 0 {
		a.fail(s.at, "there is no literal operator for the suffix '%s' that takes this literal", suffix)
	}
	set := &model.OverloadSet{Name: members[0].Name, Members: members, Args: given, HasArgs: given != nil}
	return a.calls.overloaded(set, nil, false, args, s)
}

func (a literals) takes(m model.Meaning, args []*model.Expr) bool {
	return slices.EqualFunc(declarationOf(m.Entity).Signature().Params, args, func(t *model.Type, e *model.Expr) bool {
		return t == a.types.decay(e.Type)
	})
}

func (a literals) anyTakes(members []model.Meaning, args ...*model.Expr) bool {
	return slices.ContainsFunc(members, func(m model.Meaning) bool { return a.takes(m, args) })
}

func (a literals) userNumber(n token.Numeral, suffix string, s site) *model.Expr {
	members := a.operatorsFor(suffix, s)
	cooked := a.exprs.constant(integerValue(constant.Uint(n.Value)), a.table.Fundamental(syntax.UnsignedLongLong),
		s.at)
	if n.IsFloat {
		cooked = a.floating(n, syntax.LongDouble, s.at)
	}
	if a.anyTakes(members, cooked) {
		return a.callOperator(members, suffix, nil, []*model.Expr{cooked}, s)
	}
	spelling := a.options.Names.Spelling(a.parser.Tokens[s.at])
	raw := a.array([]byte(spelling[:len(spelling)-len(suffix)]), a.common.char, s.at)
	if a.anyTakes(members, raw) {
		return a.callOperator(members, suffix, nil, []*model.Expr{raw}, s)
	}
	return a.callOperator(members, suffix, a.unitsOf(raw), nil, s)
}

// unitsOf gives each code unit of a string literal as a template argument.
func (a literals) unitsOf(literal *model.Expr) []model.WrittenArg {
	unit := literal.Type.Elem.Unqualified
	size := a.abi.Size(unit)
	args := make([]model.WrittenArg, literal.Type.Length-1)
	for i := range args {
		var bytes [8]byte
		copy(bytes[:size], literal.Text[int64(i)*size:])
		bits := constant.Uint(binary.LittleEndian.Uint64(bytes[:])).Truncate(a.abi.Width(unit), a.abi.IsSigned(unit))
		args[i] = model.WrittenArg{Arg: a.table.ValueArg(unit, integerValue(bits)), At: literal.At}
	}
	return args
}

func (a literals) userText(literal *model.Expr, suffix string, s site) *model.Expr {
	members := a.operatorsFor(suffix, s)
	for _, m := range members {
		t, isTemplate := m.Entity.(*model.Template)
		if isTemplate && len(t.Pattern.Params) == 1 && t.Pattern.Params[0].Pack == nil {
			return a.callOperator(members, suffix, []model.WrittenArg{{Expr: literal, At: s.at}}, nil, s)
		}
	}
	length := a.exprs.integer(literal.Type.Length-1, a.common.size, s.at)
	if a.anyTakes(members, literal, length) {
		return a.callOperator(members, suffix, nil, []*model.Expr{literal, length}, s)
	}
	// GNU's template <class Char, Char...>.
	unit := model.WrittenArg{Arg: a.table.TypeArg(literal.Type.Elem.Unqualified), At: s.at}
	return a.callOperator(members, suffix, append([]model.WrittenArg{unit}, a.unitsOf(literal)...), nil, s)
}
