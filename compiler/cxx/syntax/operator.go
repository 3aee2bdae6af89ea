package syntax

import "gob/compiler/token"

var operatorText = [NumOperators]string{
	OpPlus: "+", OpMinus: "-", OpStar: "*", OpSlash: "/", OpPercent: "%", OpCaret: "^", OpAmp: "&", OpPipe: "|",
	OpShl: "<<", OpShr: ">>", OpPlusAssign: "+=", OpMinusAssign: "-=", OpStarAssign: "*=", OpSlashAssign: "/=",
	OpPercentAssign: "%=", OpCaretAssign: "^=", OpAmpAssign: "&=", OpPipeAssign: "|=", OpShlAssign: "<<=",
	OpShrAssign: ">>=", OpAssign: "=", OpEq: "==", OpNotEq: "!=", OpLess: "<", OpGreater: ">", OpLessEq: "<=",
	OpGreaterEq: ">=", OpSpaceship: "<=>", OpAndAnd: "&&", OpOrOr: "||", OpNot: "!", OpTilde: "~", OpInc: "++",
	OpDec: "--", OpComma: ",", OpArrowStar: "->*", OpArrow: "->", OpCall: "()", OpSubscript: "[]", OpNew: "new",
	OpNewArray: "new[]", OpDelete: "delete", OpDeleteArray: "delete[]", OpCoAwait: "co_await", OpDotStar: ".*",
	OpReal: "__real__", OpImag: "__imag__",
}

// String returns the operator's spelling.
func (op OperatorKind) String() string { return operatorText[op] }

func operatorName(op OperatorKind) string {
	if op >= OpNew && op != OpDotStar {
		return "operator " + op.String()
	}
	return "operator" + op.String()
}

// operatorOf gives the operator that one token spells.
var operatorOf = [token.NumKinds]OperatorKind{
	token.Plus: OpPlus, token.Minus: OpMinus, token.Star: OpStar, token.Slash: OpSlash, token.Percent: OpPercent,
	token.Caret: OpCaret, token.Amp: OpAmp, token.Pipe: OpPipe, token.Shl: OpShl, token.Shr: OpShr,
	token.PlusAssign: OpPlusAssign, token.MinusAssign: OpMinusAssign, token.StarAssign: OpStarAssign,
	token.SlashAssign: OpSlashAssign, token.PercentAssign: OpPercentAssign, token.CaretAssign: OpCaretAssign,
	token.AmpAssign: OpAmpAssign, token.PipeAssign: OpPipeAssign, token.ShlAssign: OpShlAssign,
	token.ShrAssign: OpShrAssign, token.Assign: OpAssign, token.Eq: OpEq, token.NotEq: OpNotEq, token.Less: OpLess,
	token.Greater: OpGreater, token.LessEq: OpLessEq, token.GreaterEq: OpGreaterEq, token.Spaceship: OpSpaceship,
	token.AndAnd: OpAndAnd, token.OrOr: OpOrOr, token.Not: OpNot, token.Tilde: OpTilde, token.Inc: OpInc,
	token.Dec: OpDec, token.Comma: OpComma, token.ArrowStar: OpArrowStar, token.Arrow: OpArrow, token.KwNew: OpNew,
	token.KwDelete: OpDelete, token.KwCoAwait: OpCoAwait, token.DotStar: OpDotStar, token.KwReal: OpReal,
	token.KwImag: OpImag,
}
