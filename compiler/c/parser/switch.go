package parser

import (
	"cmp"
	"slices"
	"sort"

	"gob/compiler/ast"
	"gob/compiler/constant"
	"gob/compiler/ctype"
	"gob/compiler/diag"
	"gob/compiler/sema/tree"
	"gob/compiler/source"
	"gob/compiler/token"
)

type switchState struct {
	typ        ctype.Type // promoted
	protected  protectedID
	defaultsTo ast.LabelID
	exists     bool
	reachable  bool
}

type pendingCase struct {
	low, high constant.Bits
	label     ast.LabelID
}

// switchStatement parses a switch (6.8.4.2). Its cases gather on a stack as the body is read, and are then sorted,
// which also finds the duplicates.
func (p *stmtParser) switchStatement() {
	pos, outer := p.in.Take(), p.scopes.Open()
	p.in.Expect(token.LParen)
	cond := p.check.Value(p.exprs.expression())
	p.in.Expect(token.RParen)
	written := p.tree.TypeOf(cond)
	kind := p.tree.Kind(cond)
	if !kind.IsInteger() && kind != ctype.KindInvalid {
		p.env.Errorf(p.tree.FirstPos(cond), "a switch needs an integer, not %s", p.env.Quote(written))
		cond = tree.Bad
	}
	unpromoted := cond
	cond = p.tree.Promote(cond)

	breakTo, outerSwitch, first := p.breakTo, p.inSwitch, len(p.cases)
	p.breakTo = jumpTarget{exists: true, cleanup: p.tree.Cleanup}
	p.inSwitch = switchState{
		exists: true, typ: p.tree.TypeOf(cond), protected: p.protected, reachable: p.tree.Reachable,
	}
	p.tree.Reachable = false
	body := p.statement()
	cases, defaultsTo := p.cases[first:], p.inSwitch.defaultsTo
	p.sortCases(cases)
	p.warnOddSwitch(unpromoted, cases, defaultsTo != 0, pos)
	p.warnForeignCases(written, cases)
	covered := p.checkEnumCases(written, cases, defaultsTo != 0, pos)
	p.tree.Reachable = p.tree.Reachable || p.inSwitch.reachable && defaultsTo == 0 && !covered

	table := ast.SwitchTable{Default: defaultsTo}
	t := p.tree.TypeOf(cond)
	if p.types.Size(t) > 8 {
		cond, table.Cases = p.numberCases(cond, cases)
	} else {
		cond = p.tree.Convert(cond, p.types.IntegerOfSize(max(p.types.Size(t), 4), p.types.IsSigned(t)))
		table.Cases = make([]ast.Case, len(cases))
		for i, c := range cases {
			table.Cases[i] = ast.Case{Low: c.low.Low, High: c.high.Low, Label: c.label}
		}
	}
	p.tree.Func.Switches = append(p.tree.Func.Switches, table)
	p.tree.Emit(p.tree.Add3(ast.Switch, ctype.Void, pos, cond, body, ast.NodeID(len(p.tree.Func.Switches)-1)))
	p.place(p.breakTo, p.in.Previous())
	p.breakTo = breakTo
	p.inSwitch = outerSwitch
	p.cases = p.cases[:first]
	p.scopes.Close(outer)
}

// numberCases turns a switch on 128 bits into one on the index of the matching case.
func (p *stmtParser) numberCases(cond ast.NodeID, cases []pendingCase) (ast.NodeID, []ast.Case) {
	var before ast.NodeID
	t := p.tree.TypeOf(cond)
	pos := p.tree.Pos(cond)
	v := p.tree.Stash(&before, cond)
	index := p.tree.Integer(-1, ctype.Int, pos)
	p.in.Lengthen(len(cases))
	table := make([]ast.Case, len(cases))
	for i, c := range cases {
		table[i] = ast.Case{Low: uint64(i), High: uint64(i), Label: c.label}
		within := p.tree.Add(ast.LogAnd, ctype.Int, pos,
			p.check.Binary(ast.Ge, v, p.tree.Constant(c.low, t, pos), pos),
			p.check.Binary(ast.Le, v, p.tree.Constant(c.high, t, pos), pos))
		index = p.tree.Add3(ast.Cond, ctype.Int, pos, within, p.tree.Integer(int64(i), ctype.Int, pos), index)
	}
	return p.tree.Sequence(before, index), table
}

func (p *stmtParser) sortCases(cases []pendingCase) {
	signed := p.types.IsSigned(p.inSwitch.typ)
	slices.SortFunc(cases, func(a, b pendingCase) int {
		switch {
		case a.low == b.low:
			return cmp.Compare(a.label, b.label)
		case a.low.Less(b.low, signed):
			return -1
		}
		return 1
	})
	for i := 1; i < len(cases); i++ {
		a, b := cases[i-1], cases[i]
		if !a.high.Less(b.low, signed) {
			p.env.Errorf(p.tree.Func.Labels[max(a.label, b.label)].Pos, "duplicate case value %s", b.low.Big(signed)).
				Notef(p.tree.Func.Labels[min(a.label, b.label)].Pos, "the previous case is here")
		}
	}
}

func (p *stmtParser) caseLabel() {
	keyword, pos := p.in.TakeKind()
	id := p.newLabel(0, pos)
	p.tree.Func.Labels[id].Announced, p.announced = p.announced, false
	if keyword == token.KwCase {
		low := p.exprs.constantExpression("a case label")
		high := low
		if p.in.Accept(token.Ellipsis) {
			p.env.Extension(pos, "case ranges")
			high = p.exprs.constantExpression("a case label")
		}
		t := p.inSwitch.typ
		if low != tree.Bad && high != tree.Bad && t != ctype.Invalid {
			c := pendingCase{p.tree.Bits(p.tree.Convert(low, t)), p.tree.Bits(p.tree.Convert(high, t)), id}
			if c.high.Less(c.low, p.types.IsSigned(t)) {
				p.env.Warnf(diag.General, pos, "this case range is empty")
			} else {
				p.cases = append(p.cases, c)
			}
		}
	} else {
		old := p.inSwitch.defaultsTo
		if old != 0 && p.inSwitch.exists {
			p.env.Errorf(pos, "this switch already has a default").Notef(p.tree.Func.Labels[old].Pos,
				"the previous default is here")
		} else {
			p.inSwitch.defaultsTo = id
		}
	}
	p.in.Expect(token.Colon)
	if !p.inSwitch.exists {
		p.env.Errorf(pos, "'%s' is not in a switch", keyword)
	} else if p.protected != p.inSwitch.protected {
		p.reportEntry(pos, "the switch", p.protected)
	}
	p.emitLabel(id, pos)
	p.tree.Node(p.tree.Stack[len(p.tree.Stack)-1]).Flags = ast.Stated
	p.tree.Reachable = p.tree.Reachable || p.inSwitch.reachable
	p.entries++
}

// checkEnumCases warns of the enumerators of t that sorted cases leave out, and
// reports whether t is an enumeration with none left out.
func (p *stmtParser) checkEnumCases(t ctype.Type, cases []pendingCase, hasDefault bool, pos source.Pos) bool {
	w := diag.Switch
	if hasDefault {
		w = diag.SwitchEnum
	}
	if p.types.Enum(t) == nil || hasDefault && !p.env.Wants(w) {
		return false
	}
	var missing []string
	signed := p.types.IsSigned(p.inSwitch.typ)
	for _, e := range p.types.Enumerators(t) {
		v := constant.Int(e.Value).Truncate(p.types.Width(t), p.types.IsSigned(t))
		i := sort.Search(len(cases), func(i int) bool { return !cases[i].high.Less(v, signed) })
		if i == len(cases) || v.Less(cases[i].low, signed) {
			missing = append(missing, p.env.Spell(e.Name))
		}
	}
	if len(missing) > 0 {
		p.env.Warnf(w, pos, "this switch does not handle %s", diag.SomeOf(missing))
	}
	return len(missing) == 0
}
