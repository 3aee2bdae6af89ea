package parser

import (
	"cmp"
	"slices"

	"gob/compiler/ast"
	"gob/compiler/constant"
	"gob/compiler/ctype"
	"gob/compiler/diag"
	"gob/compiler/source"
	"gob/compiler/token"
)

type labelInfo struct {
	guard   guardID
	defined bool
	used    bool
}

// hiddenLabel remembers what a name meant before __label__ declared it.
type hiddenLabel struct {
	name  token.Name
	outer ast.LabelID
}

// guardID indexes function.guards; zero means none.
type guardID uint32

// guard is a stretch of a function that no jump may enter. Guards are numbered
// as they open, so those inside one are the ids from its own up to its end.
type guard struct {
	parent, end guardID
	pos         source.Pos
	what        string
}

// jump is a goto, to be checked once every label is known.
type jump struct {
	label   ast.LabelID
	guard   guardID
	cleanup ast.CleanupID
	pos     source.Pos
	fromAsm bool
}

// jumpTarget is where break or continue goes. Its label is made on first use.
type jumpTarget struct {
	label   ast.LabelID
	cleanup ast.CleanupID
	exists  bool
	reached bool
}

type switchState struct {
	typ        ctype.Type // promoted
	guard      guardID
	defaultsTo ast.LabelID
	exists     bool
	reachable  bool
}

type pendingCase struct {
	low, high constant.Bits
	label     ast.LabelID
}

func (p *Parser) addCleanup(call ast.NodeID) ast.CleanupID {
	p.tree.Cleanups = append(p.tree.Cleanups, ast.Cleanup{Parent: p.cleanup, Call: call})
	p.cleanup = ast.CleanupID(len(p.tree.Cleanups) - 1)
	return p.cleanup
}

func (p *Parser) addGuard(pos source.Pos, what string) {
	p.guards = append(p.guards, guard{parent: p.guard, pos: pos, what: what})
	p.guard = guardID(len(p.guards) - 1)
}

func (p *Parser) closeGuards(outer guardID) {
	for ; p.guard != outer; p.guard = p.guards[p.guard].parent {
		p.guards[p.guard].end = guardID(len(p.guards))
	}
}

func (p *Parser) newLabel(name token.Name, pos source.Pos) ast.LabelID {
	p.tree.Labels = append(p.tree.Labels, ast.LabelInfo{Name: name, Pos: pos, Cleanup: p.cleanup})
	p.labels = append(p.labels, labelInfo{})
	return ast.LabelID(len(p.labels) - 1)
}

func (p *Parser) labelNamed(name token.Name, pos source.Pos) ast.LabelID {
	if p.slots[name].label == 0 {
		p.slots[name].label = p.newLabel(name, pos)
	}
	return p.slots[name].label
}

// useLabel parses the name of a label that is jumped to or whose address is taken.
func (p *Parser) useLabel() ast.LabelID {
	name, pos := p.identifier()
	if name == 0 {
		return 0
	}
	id := p.labelNamed(name, pos)
	p.labels[id].used = true
	return id
}

func (p *Parser) localLabels() {
	p.checkKeyword()
	for first := true; first || p.tok.Kind == token.Comma; first = false {
		p.next()
		if name, pos := p.identifier(); name != 0 {
			p.hidden = append(p.hidden, hiddenLabel{name, p.slots[name].label})
			p.slots[name].label = p.newLabel(name, pos)
		}
	}
	p.endWithSemicolon("__label__")
}

func (p *Parser) closeLocalLabels(first int) {
	for i := len(p.hidden) - 1; i >= first; i-- {
		p.slots[p.hidden[i].name].label = p.hidden[i].outer
	}
	p.hidden = p.hidden[:first]
}

func (p *Parser) emitLabel(id ast.LabelID, pos source.Pos) {
	p.emit(p.add(ast.Label, ctype.Void, pos, ast.NodeID(id), 0))
}

func (p *Parser) namedLabel() {
	name, pos := p.identifier()
	p.next()
	id := p.labelNamed(name, pos)
	var attrs attributes
	p.gnuAttributes(&attrs)
	label, info := &p.tree.Labels[id], &p.labels[id]
	if info.defined {
		notePrevious(p.errorf(pos, "redefinition of label '%s'", p.spell(name)), label.Pos)
	}
	label.Pos, label.Cleanup = pos, p.cleanup
	info.defined, info.guard, info.used = true, p.guard, info.used || attrs.has(isUnused)
	p.emitLabel(id, pos)
	p.reachable = true
	p.joins++
	p.entries++
}

func (p *Parser) emitGoto(id ast.LabelID, pos source.Pos) {
	p.emit(p.add(ast.Goto, ctype.Void, pos, ast.NodeID(id), ast.NodeID(p.cleanup)))
}

func (p *Parser) gotoStatement() {
	pos := p.take()
	if p.accept(token.Star) {
		p.extension(pos, "a computed goto")
		target := p.value(p.expression())
		if p.isNullConstant(target) {
			target = p.convert(target, ctype.VoidPointer)
		}
		if kind := p.kind(target); kind != ctype.KindPointer && kind != ctype.KindInvalid {
			p.errorf(p.first(target), "a computed goto needs a pointer, not %s", p.quote(p.typeOf(target)))
		}
		p.emit(p.add(ast.GotoIndirect, ctype.Void, pos, target, 0))
	} else {
		id := p.useLabel()
		p.jumps = append(p.jumps, jump{label: id, guard: p.guard, pos: pos})
		p.emitGoto(id, pos)
	}
	p.endWithSemicolon("goto")
	p.reachable = false
}

// leave parses break or continue.
func (p *Parser) leave(target *jumpTarget, misplaced string) {
	keyword, pos := p.takeKind()
	if !target.exists {
		p.errorf(pos, "%s", misplaced)
	} else {
		if target.label == 0 {
			target.label = p.newLabel(0, pos)
			p.tree.Labels[target.label].Cleanup = target.cleanup
		}
		target.reached = target.reached || p.reachable
		p.emitGoto(target.label, pos)
	}
	if !p.accept(token.Semicolon) {
		p.missingSemicolon(keyword.String())
	}
	p.reachable = false
}

// place emits the label of a break or continue target, if it has one.
func (p *Parser) place(target jumpTarget, pos source.Pos) {
	if target.label != 0 {
		p.emitLabel(target.label, pos)
		p.reachable = p.reachable || target.reached
	}
}

func (p *Parser) reportEntry(pos source.Pos, how string, g guardID) {
	p.errorf(pos, "%s jumps into %s", how, p.guards[g].what).Notef(p.guards[g].pos, "which begins here")
}

// checkJumps checks a finished function's labels, and unbinds them.
func (p *Parser) checkJumps() {
	for id, label := range p.tree.Labels {
		if label.Name == 0 {
			continue
		}
		p.slots[label.Name].label = 0
		if info := p.labels[id]; info.used && !info.defined {
			p.errorf(label.Pos, "label '%s' is not defined", p.spell(label.Name)).Suggest(p.closestLabel(label.Name))
		} else if !info.used {
			p.warnf(diag.UnusedLabel, label.Pos, "unused label '%s'", p.spell(label.Name))
		}
	}
	for _, j := range p.jumps {
		if g := p.labels[j.label].guard; g != 0 && (j.guard < g || j.guard >= p.guards[g].end) {
			p.reportEntry(j.pos, "goto", g)
		} else if j.fromAsm && p.labels[j.label].defined && p.tree.Labels[j.label].Cleanup != j.cleanup {
			p.errorf(j.pos, "asm goto cannot leave the scope of a variable-length array or a cleanup function")
		}
	}
}

func (p *Parser) closestLabel(name token.Name) string {
	return diag.Closest(p.spell(name), func(yield func(string) bool) {
		for id, label := range p.tree.Labels {
			if p.labels[id].defined && !yield(p.spell(label.Name)) {
				return
			}
		}
	})
}

func (p *Parser) switchStatement() {
	pos, outer := p.take(), p.openScope()
	p.expect(token.LParen)
	cond := p.value(p.expression())
	p.expect(token.RParen)
	written := p.typeOf(cond)
	if kind := p.kind(cond); !kind.IsInteger() && kind != ctype.KindInvalid {
		p.errorf(p.first(cond), "a switch needs an integer, not %s", p.quote(written))
		cond = bad
	}
	cond = p.promote(cond)

	breakTo, choice, first := p.breakTo, p.choice, len(p.cases)
	p.breakTo = jumpTarget{exists: true, cleanup: p.cleanup}
	p.choice = switchState{exists: true, typ: p.typeOf(cond), guard: p.guard, reachable: p.reachable}
	p.reachable = false
	body := p.statement()
	cases, defaultsTo := p.cases[first:], p.choice.defaultsTo
	p.sortCases(cases)
	covered := p.checkEnumCases(written, cases, defaultsTo != 0, pos)
	p.reachable = p.reachable || p.choice.reachable && defaultsTo == 0 && !covered

	table := ast.SwitchTable{Default: defaultsTo}
	if t := p.typeOf(cond); p.types.Size(t) > 8 {
		cond, table.Cases = p.numberCases(cond, cases)
	} else {
		cond = p.convert(cond, ctype.IntegerOfSize(max(p.types.Size(t), 4), p.types.IsSigned(t)))
		table.Cases = make([]ast.Case, len(cases))
		for i, c := range cases {
			table.Cases[i] = ast.Case{Low: c.low.Low, High: c.high.Low, Label: c.label}
		}
	}
	p.tree.Switches = append(p.tree.Switches, table)
	p.emit(p.add3(ast.Switch, ctype.Void, pos, cond, body, ast.NodeID(len(p.tree.Switches)-1)))
	p.place(p.breakTo, p.previous())
	p.breakTo, p.choice, p.cases = breakTo, choice, p.cases[:first]
	p.closeScope(outer)
}

// numberCases turns a switch on 128 bits into one on the index of the matching case.
func (p *Parser) numberCases(cond ast.NodeID, cases []pendingCase) (ast.NodeID, []ast.Case) {
	var before ast.NodeID
	t, pos := p.typeOf(cond), p.pos(cond)
	v, index := p.stash(&before, cond), p.integer(-1, ctype.Int, pos)
	p.lengthen(len(cases))
	table := make([]ast.Case, len(cases))
	for i, c := range cases {
		table[i] = ast.Case{Low: uint64(i), High: uint64(i), Label: c.label}
		within := p.add(ast.LogAnd, ctype.Int, pos,
			p.binary(ast.Ge, v, p.constant(c.low, t, pos), pos), p.binary(ast.Le, v, p.constant(c.high, t, pos), pos))
		index = p.add3(ast.Cond, ctype.Int, pos, within, p.integer(int64(i), ctype.Int, pos), index)
	}
	return p.sequence(before, index), table
}

func (p *Parser) sortCases(cases []pendingCase) {
	signed := p.types.IsSigned(p.choice.typ)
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
		if a, b := cases[i-1], cases[i]; !a.high.Less(b.low, signed) {
			p.errorf(p.tree.Labels[max(a.label, b.label)].Pos, "duplicate case value %s", b.low.Big(signed)).
				Notef(p.tree.Labels[min(a.label, b.label)].Pos, "the previous case is here")
		}
	}
}

func (p *Parser) caseLabel() {
	keyword, pos := p.takeKind()
	id := p.newLabel(0, pos)
	if keyword == token.KwCase {
		low := p.constantExpression("a case label")
		high := low
		if p.accept(token.Ellipsis) {
			p.extension(pos, "case ranges")
			high = p.constantExpression("a case label")
		}
		if t := p.choice.typ; low != bad && high != bad && t != ctype.Invalid {
			c := pendingCase{p.bits(p.convert(low, t)), p.bits(p.convert(high, t)), id}
			if c.high.Less(c.low, p.types.IsSigned(t)) {
				p.warnf(diag.General, pos, "this case range is empty")
			} else {
				p.cases = append(p.cases, c)
			}
		}
	} else if old := p.choice.defaultsTo; old != 0 && p.choice.exists {
		p.errorf(pos, "this switch already has a default").Notef(p.tree.Labels[old].Pos, "the previous default is here")
	} else {
		p.choice.defaultsTo = id
	}
	p.expect(token.Colon)
	if !p.choice.exists {
		p.errorf(pos, "'%s' is not in a switch", keyword)
	} else if p.guard != p.choice.guard {
		p.reportEntry(pos, "the switch", p.guard)
	}
	p.emitLabel(id, pos)
	p.reachable = p.reachable || p.choice.reachable
	p.entries++
}
