package parser

import (
	"gob/compiler/ast"
	"gob/compiler/ctype"
	"gob/compiler/diag"
	"gob/compiler/sema"
	"gob/compiler/sema/attribute"
	"gob/compiler/source"
	"gob/compiler/token"
)

type labelInfo struct {
	protected protectedID
	defined   bool
	used      bool
}

// hiddenLabel remembers what a name meant before __label__ declared it.
type hiddenLabel struct {
	name  token.Name
	outer ast.LabelID
}

// protectedID indexes controlFlow.protectedScopes; zero means none.
type protectedID uint32

// protectedScope is a stretch of a function that no jump may enter. They are numbered
// as they open, so those inside one are the ids from its own up to its end.
type protectedScope struct {
	parent, end protectedID
	pos         source.Pos
	what        string
}

// jump is a goto, to be checked once every label is known.
type jump struct {
	label     ast.LabelID
	protected protectedID
	cleanup   ast.CleanupID
	pos       source.Pos
	fromAsm   bool
}

// jumpTarget is where break or continue goes. Its label is made on first use.
type jumpTarget struct {
	label   ast.LabelID
	cleanup ast.CleanupID
	exists  bool
	reached bool
}

func (p *stmtParser) beginProtected(pos source.Pos, what string) {
	p.protectedScopes = append(p.protectedScopes, protectedScope{parent: p.protected, pos: pos, what: what})
	p.protected = protectedID(len(p.protectedScopes) - 1)
}

func (p *stmtParser) endProtected(outer protectedID) {
	for ; p.protected != outer; p.protected = p.protectedScopes[p.protected].parent {
		p.protectedScopes[p.protected].end = protectedID(len(p.protectedScopes))
	}
}

func (p *stmtParser) newLabel(name token.Name, pos source.Pos) ast.LabelID {
	p.tree.Func.Labels = append(p.tree.Func.Labels, ast.LabelInfo{Name: name, Pos: pos, Cleanup: p.tree.Cleanup})
	p.labels = append(p.labels, labelInfo{})
	return ast.LabelID(len(p.labels) - 1)
}

func (p *stmtParser) labelNamed(name token.Name, pos source.Pos) ast.LabelID {
	if *p.scopes.Label(name) == 0 {
		*p.scopes.Label(name) = p.newLabel(name, pos)
	}
	return *p.scopes.Label(name)
}

// useLabel parses the name of a label that is jumped to or whose address is taken.
func (p *stmtParser) useLabel() ast.LabelID {
	name, pos := p.in.Identifier()
	if name == 0 {
		return 0
	}
	id := p.labelNamed(name, pos)
	p.labels[id].used = true
	return id
}

func (p *stmtParser) localLabels() {
	p.typing.checkKeyword()
	for first := true; first || p.in.Tok.Kind == token.Comma; first = false {
		p.in.Next()
		name, pos := p.in.Identifier()
		if name != 0 {
			p.hidden = append(p.hidden, hiddenLabel{name, *p.scopes.Label(name)})
			*p.scopes.Label(name) = p.newLabel(name, pos)
		}
	}
	p.in.EndWithSemicolon("__label__")
}

func (p *stmtParser) closeLocalLabels(first int) {
	for i := len(p.hidden) - 1; i >= first; i-- {
		*p.scopes.Label(p.hidden[i].name) = p.hidden[i].outer
	}
	p.hidden = p.hidden[:first]
}

func (p *stmtParser) emitLabel(id ast.LabelID, pos source.Pos) {
	p.tree.Emit(p.tree.Add(ast.Label, ctype.Void, pos, ast.NodeID(id), 0))
}

func (p *stmtParser) namedLabel() {
	p.tree.Loops++
	name, pos := p.in.Identifier()
	p.in.Next()
	id := p.labelNamed(name, pos)
	var attrs attribute.Set
	p.attrSyntax.gnuAttributes(&attrs)
	label, info := &p.tree.Func.Labels[id], &p.labels[id]
	if info.defined {
		sema.NotePrevious(p.env.Errorf(pos, "redefinition of label '%s'", p.env.Spell(name)), label.Pos)
	}
	label.Pos = pos
	label.Cleanup = p.tree.Cleanup
	info.defined = true
	info.protected = p.protected
	info.used = info.used || attrs.Has(attribute.Unused)
	p.emitLabel(id, pos)
	p.tree.Reachable = true
	p.entries++
}

func (p *stmtParser) emitGoto(id ast.LabelID, pos source.Pos) {
	p.tree.Emit(p.tree.Add(ast.Goto, ctype.Void, pos, ast.NodeID(id), ast.NodeID(p.tree.Cleanup)))
}

func (p *stmtParser) gotoStatement() {
	pos := p.in.Take()
	if p.in.Accept(token.Star) {
		p.env.Extension(pos, "a computed goto")
		target := p.check.Value(p.exprs.expression())
		if p.tree.IsNullConstant(target) {
			target = p.tree.Convert(target, ctype.VoidPointer)
		}
		kind := p.tree.Kind(target)
		if kind != ctype.KindPointer && kind != ctype.KindInvalid {
			p.env.Errorf(p.tree.FirstPos(target), "a computed goto needs a pointer, not %s",
				p.tree.QuoteTypeOf(target))
		}
		p.tree.Emit(p.tree.Add(ast.GotoIndirect, ctype.Void, pos, target, 0))
	} else {
		id := p.useLabel()
		p.jumps = append(p.jumps, jump{label: id, protected: p.protected, pos: pos})
		p.emitGoto(id, pos)
	}
	p.in.EndWithSemicolon("goto")
	p.tree.Reachable = false
}

// leave parses break or continue.
func (p *stmtParser) leave(target *jumpTarget, misplaced string) {
	keyword, pos := p.in.TakeKind()
	if !target.exists {
		p.env.Errorf(pos, "%s", misplaced)
	} else {
		if target.label == 0 {
			target.label = p.newLabel(0, pos)
			p.tree.Func.Labels[target.label].Cleanup = target.cleanup
		}
		target.reached = target.reached || p.tree.Reachable
		p.emitGoto(target.label, pos)
	}
	if !p.in.Accept(token.Semicolon) {
		p.in.MissingSemicolon(keyword.String())
	}
	p.tree.Reachable = false
}

// place emits the label of a break or continue target, if it has one.
func (p *stmtParser) place(target jumpTarget, pos source.Pos) {
	if target.label != 0 {
		p.emitLabel(target.label, pos)
		p.tree.Reachable = p.tree.Reachable || target.reached
	}
}

func (p *stmtParser) reportEntry(pos source.Pos, how string, g protectedID) {
	p.env.Errorf(pos, "%s jumps into %s", how, p.protectedScopes[g].what).Notef(p.protectedScopes[g].pos,
		"which begins here")
}

// checkJumps checks a finished function's labels and gotos (6.8.6.1p1), and unbinds the labels.
func (p *stmtParser) checkJumps() {
	for id, label := range p.tree.Func.Labels {
		if label.Name == 0 {
			continue
		}
		*p.scopes.Label(label.Name) = 0
		info := p.labels[id]
		if info.used && !info.defined {
			p.env.Errorf(label.Pos, "label '%s' is not defined",
				p.env.Spell(label.Name)).Suggest(p.closestLabel(label.Name))
		} else if !info.used {
			p.env.Warnf(diag.UnusedLabel, label.Pos, "unused label '%s'", p.env.Spell(label.Name))
		}
	}
	for _, j := range p.jumps {
		g := p.labels[j.label].protected
		if g != 0 && (j.protected < g || j.protected >= p.protectedScopes[g].end) {
			p.reportEntry(j.pos, "goto", g)
		} else if j.fromAsm && p.labels[j.label].defined && p.tree.Func.Labels[j.label].Cleanup != j.cleanup {
			p.env.Errorf(j.pos, "asm goto cannot leave the scope of a variable-length array or a cleanup function")
		}
	}
}

func (p *stmtParser) closestLabel(name token.Name) string {
	return diag.Closest(p.env.Spell(name), func(yield func(string) bool) {
		for id, label := range p.tree.Func.Labels {
			if p.labels[id].defined && !yield(p.env.Spell(label.Name)) {
				return
			}
		}
	})
}
