package parser

import (
	"sort"

	"gob/compiler/ast"
	"gob/compiler/constant"
	"gob/compiler/ctype"
	"gob/compiler/diag"
	"gob/compiler/source"
)

func (p *Parser) warnDeprecated(b *binding, pos source.Pos) {
	if b.standing == unavailable {
		p.errorf(pos, "'%s' is unavailable", p.spell(b.name)).Notef(b.pos, "it is declared here")
		return
	}
	p.warnf(diag.DeprecatedDeclarations, pos, "'%s' is deprecated", p.spell(b.name)).Notef(b.pos, "it is declared here")
}

func (p *Parser) warnShadow(d *declarator) {
	old := p.lookup(d.name)
	if old.kind != unbound && p.lookupHere(d.name).kind == unbound && p.types.Kind(old.typ) != ctype.KindFunction && !p.in.Positions.InSystemHeader(old.pos) {
		notePrevious(p.warnf(diag.Shadow, d.pos, "'%s' hides an earlier declaration", p.spell(d.name)), old.pos)
	}
}

// noteAssigned records that all or part of n is given a value.
func (p *Parser) noteAssigned(n ast.NodeID) {
	if whole := p.whole(n); whole.Op == ast.Local {
		p.locals[whole.A].assigned = true
	}
}

// noteEarlyRead records a read of a local that nothing above has assigned.
func (p *Parser) noteEarlyRead(n *ast.Node) {
	if info := &p.locals[n.A]; info.earlyRead == source.NoPos && p.unevaluated == 0 && p.reachable {
		info.earlyRead, info.certainlyEarly = n.Pos, info.joins == p.joins
	}
}

func (p *Parser) warnUnusedLocals() {
	if p.noWarnings || p.in.Reporter.HasErrors() {
		return
	}
	for _, id := range p.tree.Statics {
		p.warnIfUnused(id)
	}
	for id := range p.locals {
		info, local := &p.locals[id], &p.tree.Locals[id]
		switch {
		case local.Name == 0:
		case info.earlyRead != source.NoPos && (info.certainlyEarly || !info.assigned):
			p.warnf(diag.Uninitialized, info.earlyRead, "'%s' is used uninitialized", p.spell(local.Name)).Notef(local.Pos, "it is declared here")
		case info.mayBeUnused || info.mentions > info.stores:
		case local.IsParam:
			if info.mentions == 0 && p.wants(diag.UnusedParameter) {
				p.warnf(diag.UnusedParameter, local.Pos, "unused parameter '%s'", p.spell(local.Name))
			}
		case local.Type.Has(ctype.Volatile):
		case info.mentions == 0:
			p.warnf(diag.UnusedVariable, local.Pos, "unused variable '%s'", p.spell(local.Name))
		default:
			p.warnf(diag.UnusedButSetVariable, local.Pos, "variable '%s' is set but never used", p.spell(local.Name))
		}
	}
}

func (p *Parser) warnUnusedSymbols() {
	if p.in.Reporter.HasErrors() {
		return
	}
	for id := range p.unit.Symbols {
		switch sym := &p.unit.Symbols[id]; {
		case !sym.Is(ast.Internal) || sym.Owner != 0:
		case p.symbols[id].needed && !sym.Is(ast.Defined):
			p.warnf(diag.Nonconforming, sym.Pos, "static function '%s' is used but never defined", p.spell(sym.Name))
		default:
			p.warnIfUnused(ast.SymbolID(id))
		}
	}
}

func (p *Parser) warnIfUnused(id ast.SymbolID) {
	switch sym, info := p.symbol(id), &p.symbols[id]; {
	case sym.Name == 0 || info.mentioned || info.has(isUnused) || sym.Is(ast.Inline|ast.Constructor|ast.Destructor):
	case sym.Kind == ast.Function:
		p.warnf(diag.UnusedFunction, sym.Pos, "unused function '%s'", p.spell(sym.Name))
	case !sym.Type.Has(ctype.Const | ctype.Volatile):
		p.warnf(diag.UnusedVariable, sym.Pos, "unused variable '%s'", p.spell(sym.Name))
	}
}

// discard notes that the value of n is not used.
func (p *Parser) discard(id ast.NodeID) {
	n := p.node(id)
	for n.Op == ast.Comma && n.Flags&ast.Explicit == 0 {
		id, n = n.B, p.node(n.B)
	}
	switch op := n.Op; {
	case op == ast.Assign:
		if whole := p.whole(n.A); whole.Op == ast.Local {
			p.locals[whole.A].stores++
		}
	case op == ast.Call:
		if callee := p.calledSymbol(n.A); p.symbols[callee].has(isNoDiscard|mustUseResult) && p.kind(id) != ctype.KindVoid {
			p.warnf(diag.UnusedResult, n.Pos, "the result of '%s' should not be ignored", p.spell(p.symbol(callee).Name))
		}
	case op == ast.Bad, op >= ast.LogAnd, op == ast.Convert, op == ast.Literal, n.Flags&ast.Explicit != 0, n.Pos.InMacro(), n.Type.Has(ctype.Volatile):
	case op == ast.Eq:
		p.warnf(diag.UnusedValue, n.Pos, "the result of this comparison is not used").Suggest("=")
	case p.kind(id) != ctype.KindVoid:
		p.warnf(diag.UnusedValue, n.Pos, "the result of this expression is not used").Range(p.first(id), p.last(id))
	}
}

// warnOddCondition looks at an Assign or Addr whose truth is tested.
func (p *Parser) warnOddCondition(id ast.NodeID) {
	n := p.node(id)
	if n.Flags&ast.Parenthesized != 0 || n.Pos.InMacro() {
		return
	}
	if n.Op == ast.Assign {
		p.warnf(diag.Parentheses, n.Pos, "this assignment is used as a condition").Suggest("==").Range(p.first(id), p.last(id))
	} else if object := p.node(n.A); object.Op == ast.Global && object.Flags&ast.Parenthesized == 0 {
		if sym := p.symbol(ast.SymbolID(object.A)); sym.Kind == ast.Function && !sym.Is(ast.Weak) {
			p.warnf(diag.Address, n.Pos, "the address of '%s' is always true; is a call missing?", p.spell(sym.Name))
		}
	}
}

func (p *Parser) warnReturnedLocal(id ast.NodeID) {
	n := p.node(id)
	for n.Op == ast.Convert || n.Op == ast.PtrAdd {
		n = p.node(n.A)
	}
	if n.Op != ast.Addr {
		return
	}
	if whole := p.whole(n.A); whole.Op == ast.Local {
		p.warnf(diag.ReturnLocalAddr, n.Pos, "this returns the address of the local variable '%s'", p.spell(p.tree.Locals[whole.A].Name))
	}
}

// warnOutOfBounds looks at a constant subscript of a variable. One past the end
// passes, since its address may be wanted.
func (p *Parser) warnOutOfBounds(array, index ast.NodeID) {
	if op := p.node(array).Op; op != ast.Local && op != ast.Global || p.kind(array) != ctype.KindArray || p.unevaluated > 0 || p.pos(index).InMacro() {
		return
	}
	if i, length := p.saturated(index), p.types.Length(p.typeOf(array)); length > 0 && (i < 0 || i > length) {
		p.warnf(diag.ArrayBounds, p.first(index), "index %d is outside %s, which has %d elements", i, p.describe(array), length)
	}
}

// warnBadOperand looks at the constant right operand of op, which works in type t.
func (p *Parser) warnBadOperand(op ast.Op, t ctype.Type, right ast.NodeID, pos source.Pos) {
	if p.unevaluated > 0 || !p.types.Kind(t).IsInteger() {
		return
	}
	switch v := p.saturated(right); {
	case op <= ast.Rem && v == 0:
		p.warnf(diag.DivByZero, pos, "division by zero")
	case op >= ast.Shl && v < 0:
		p.warnf(diag.ShiftCountNegative, pos, "the shift count is negative")
	case op >= ast.Shl && v >= int64(p.types.Width(t)):
		p.warnf(diag.ShiftCountOverflow, pos, "the shift count is at least the width of %s", p.quote(t))
	}
}

// warnTruncation reports a constant that fits its new type neither as signed nor as unsigned.
func (p *Parser) warnTruncation(given, converted ast.NodeID) {
	v, t := p.bits(given), p.typeOf(converted)
	if width := p.types.Width(t); v.Truncate(width, true) != v && v.Truncate(width, false) != v && v.Not().Len() > width && p.unevaluated == 0 {
		p.warnf(diag.Overflow, p.pos(given), "conversion to %s changes %s to %s", p.quote(t), v.Big(p.types.IsSigned(p.typeOf(given))), p.bits(converted).Big(p.types.IsSigned(t)))
	}
}

func (p *Parser) warnSignCompare(op ast.Op, left, right ast.NodeID, pos source.Pos) {
	// No negative value can be mistaken for a small constant.
	small := func(n ast.NodeID) bool { return p.isConstant(n) && p.bits(n).Len() < p.types.Width(p.typeOf(n)) }
	if op <= ast.Ne && (small(left) || small(right)) {
		return
	}
	if p.unevaluated == 0 && (p.mayBeNegative(left) || p.mayBeNegative(right)) && p.wants(diag.SignCompare) {
		p.warnf(diag.SignCompare, pos, "comparison of integers of different signs: %s and %s", p.quote(p.typeOf(left).Unqualified()), p.quote(p.typeOf(right).Unqualified()))
	}
}

func (p *Parser) mayBeNegative(id ast.NodeID) bool {
	n := p.node(id)
	if !p.types.IsSigned(n.Type) {
		return false
	}
	switch n.Op {
	case ast.Const:
		return p.bits(id).IsNegative()
	case ast.Convert:
		return p.types.Size(p.typeOf(n.A)) >= p.types.Size(n.Type) && !p.types.IsSigned(p.typeOf(n.A)) || p.mayBeNegative(n.A)
	case ast.And:
		return p.mayBeNegative(n.A) && p.mayBeNegative(n.B)
	case ast.Shr, ast.Shl, ast.Rem:
		return p.mayBeNegative(n.A)
	case ast.Add, ast.Mul, ast.Div, ast.Or, ast.Xor:
		return p.mayBeNegative(n.A) || p.mayBeNegative(n.B)
	case ast.Cond:
		return p.mayBeNegative(n.B) || p.mayBeNegative(n.C)
	}
	return n.Op != ast.Not && (n.Op < ast.Eq || n.Op > ast.LogOr)
}

// checkEnumCases warns of the enumerators of t that sorted cases leave out, and
// reports whether t is an enumeration with none left out.
func (p *Parser) checkEnumCases(t ctype.Type, cases []pendingCase, hasDefault bool, pos source.Pos) bool {
	w := diag.Switch
	if hasDefault {
		w = diag.SwitchEnum
	}
	if p.types.Enum(t) == nil || hasDefault && !p.wants(w) {
		return false
	}
	var missing []string
	signed := p.types.IsSigned(p.choice.typ)
	for _, e := range p.types.Enumerators(t) {
		v := constant.Int(e.Value).Truncate(p.types.Width(t), p.types.IsSigned(t))
		i := sort.Search(len(cases), func(i int) bool { return !cases[i].high.Less(v, signed) })
		if i == len(cases) || v.Less(cases[i].low, signed) {
			missing = append(missing, p.spell(e.Name))
		}
	}
	switch len(missing) {
	case 0:
		return true
	case 1:
		p.warnf(w, pos, "this switch does not handle '%s'", missing[0])
	case 2:
		p.warnf(w, pos, "this switch does not handle '%s' or '%s'", missing[0], missing[1])
	default:
		p.warnf(w, pos, "this switch does not handle '%s', '%s' or %d more", missing[0], missing[1], len(missing)-2)
	}
	return false
}
