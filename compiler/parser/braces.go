package parser

import (
	"gob/compiler/ctype"
	"gob/compiler/diag"
	"gob/compiler/token"
)

// This file walks lists in braces; initializer.go stores the values they hold.

func isAggregate(kind ctype.Kind) bool { return kind >= ctype.KindVector && kind <= ctype.KindArray }

// descend starts on the first element or member of an aggregate. A scalar counts
// as its own only element.
func (p *Parser) descend(at subobject) {
	l := level{subobject: at, index: -1, count: 1}
	switch kind := p.types.Kind(at.typ); {
	case kind.IsRecord():
		l.count = int64(p.types.Record(at.typ).Count)
	case isAggregate(kind):
		l.count = p.types.Length(at.typ)
	}
	p.levels = append(p.levels, l)
	p.step(p.top())
}

func (p *Parser) top() *level { return &p.levels[len(p.levels)-1] }

// step moves to the next element, or the next member that takes a value.
func (p *Parser) step(l *level) {
	kind := p.types.Kind(l.typ)
	if kind == ctype.KindUnion && l.index >= 0 {
		l.index = l.count
		return
	}
	if l.index++; kind.IsRecord() {
		for fields := p.types.Fields(l.typ); l.index < l.count && fields[l.index].IsBitField && fields[l.index].Name == 0; {
			l.index++
		}
	}
}

func (l *level) exhausted() bool { return l.count >= 0 && l.index >= l.count }

// current returns the subobject at the innermost level, which is about to be written.
func (p *Parser) current(init *initializer) subobject {
	l := p.top()
	switch kind := p.types.Kind(l.typ); {
	case kind.IsRecord():
		if kind == ctype.KindUnion && (l.index != 0 || init.unions != nil) {
			p.switchMember(init, l)
		}
		f := &p.types.Fields(l.typ)[l.index]
		return subobject{l.offset + f.Offset, f.Type, f.Bits}
	case isAggregate(kind):
		if l.count < 0 {
			p.grow(init, l.subobject, l.index+1, false)
		}
		elem := p.types.Elem(l.typ)
		return subobject{offset: l.offset + l.index*p.types.Size(elem), typ: elem, bits: l.bits}
	}
	return l.subobject
}

// switchMember erases a union if a different member of it was initialised before.
func (p *Parser) switchMember(init *initializer, union *level) {
	if init.unions[union.subobject] != union.index {
		p.eraseAll(init, union.subobject)
		if init.unions == nil {
			init.unions = map[subobject]int64{}
		}
		init.unions[union.subobject] = union.index
	}
}

// braced parses a list in braces for the subobject whole.
func (p *Parser) braced(init *initializer, whole subobject) {
	if whole.typ == ctype.Invalid {
		p.skipBalanced()
		return
	}
	p.nest()
	if open := p.take(); p.tok.Kind == token.RBrace {
		p.since(token.C23, open, "an empty initializer")
	}
	p.eraseAll(init, whole)
	root, repeats, warned := len(p.levels), len(init.repeats), false
	p.descend(whole)
	for first := true; p.tok.Kind != token.RBrace && !p.failed; first = false {
		nodes, high := len(p.tree.Nodes), len(p.tree.High)
		designated, valid := p.designators(init, root)
		for !designated && len(p.levels) > root+1 && p.top().exhausted() {
			p.levels = p.levels[:len(p.levels)-1]
			p.step(p.top())
		}
		if valid && !p.top().exhausted() {
			p.element(init, first && !designated)
		} else {
			if valid && !warned {
				p.warnf(diag.ExcessInitializers, p.tok.Pos, "too many initializers for %s", p.quote(whole.typ))
			}
			warned = true
			p.skipInitializer()
		}
		init.repeats = init.repeats[:repeats]
		if init.data != nil {
			p.tree.Nodes, p.tree.High = p.tree.Nodes[:nodes], p.tree.High[:high]
		}
		if !p.acceptComma() {
			break
		}
	}
	p.levels = p.levels[:root]
	if p.tok.Kind != token.RBrace {
		p.expected("',' or '}'")
	}
	p.next()
	p.unnest()
}

func (p *Parser) skipInitializer() {
	if p.tok.Kind == token.LBrace {
		p.skipBalanced()
	} else {
		p.guarded(assigns, true)
	}
}

// element parses the initialiser of the current subobject, and moves past it.
func (p *Parser) element(init *initializer, opensList bool) {
	if p.tok.Kind == token.LBrace {
		p.braced(init, p.current(init))
		p.step(p.top())
		return
	}
	if p.tok.Kind == token.Embed && p.embedInArray(init) {
		return
	}
	n := p.assignment()
	if l := p.top(); opensList && p.initializesArray(n, l.typ) {
		p.storeArray(init, l.subobject, n)
		l.index, l.count = 0, 0
		return
	}
	at := p.current(init)
	for isAggregate(p.types.Kind(at.typ)) && n != bad {
		if p.initializesArray(n, at.typ) {
			p.storeArray(init, at, n)
			p.step(p.top())
			return
		}
		if kind := p.kind(n); kind == ctype.KindVector && p.types.Kind(at.typ) == kind || kind.IsRecord() && p.types.CompatibleUnqualified(p.typeOf(n), at.typ) {
			break
		}
		// The braces were left out, so the value goes to the first member.
		if !init.elided && !p.isNullConstant(n) {
			p.warnf(diag.MissingBraces, p.first(n), "the initializer of this %s has no braces of its own", p.quote(at.typ))
			init.elided = true
		}
		if p.descend(at); p.top().exhausted() {
			p.warnf(diag.ExcessInitializers, p.first(n), "too many initializers for %s", p.quote(at.typ))
			return
		}
		at = p.current(init)
	}
	p.storeValue(init, at, p.value(n))
	p.step(p.top())
}

// designators parses any designation, and moves to what it names in the aggregate at p.levels[root].
func (p *Parser) designators(init *initializer, root int) (designated, valid bool) {
	if p.tok.Kind == token.Ident && p.peek(1).Kind == token.Colon {
		p.extension(p.tok.Pos, "a designator with ':'")
		p.levels = p.levels[:root+1]
		valid = p.memberDesignator(init)
		p.next()
		return true, valid
	}
	for valid = true; p.tok.Kind == token.Dot || p.tok.Kind == token.LBracket; designated = true {
		switch {
		case !designated:
			p.since(token.C99, p.tok.Pos, "designators")
			p.levels = p.levels[:root+1]
		case valid:
			p.descend(p.current(init))
		default:
			p.descend(subobject{})
		}
		if p.accept(token.Dot) {
			valid = p.memberDesignator(init)
		} else {
			valid = p.indexDesignator(init)
		}
	}
	if designated && !p.accept(token.Assign) {
		if p.toks[p.at-1].Kind != token.RBracket {
			p.expected("'='")
		}
		p.extension(p.tok.Pos, "a designator without '='")
	}
	return designated, valid
}

func (p *Parser) memberDesignator(init *initializer) bool {
	name, pos := p.identifier()
	for {
		t := p.top().typ
		if !p.types.Kind(t).IsRecord() {
			if t != ctype.Invalid {
				p.errorf(pos, "%s has no members to designate", p.quote(t))
			}
			return false
		}
		id, ok := p.requireField(t, name, pos)
		if !ok {
			return false
		}
		if p.top().index = int64(id - p.types.Record(t).First); p.types.Field(id).Name == name {
			return true
		}
		p.descend(p.current(init))
	}
}

func (p *Parser) indexDesignator(init *initializer) bool {
	pos := p.take()
	first, valid := p.integerConstant("an index in a designator")
	last := first
	if p.accept(token.Ellipsis) {
		p.extension(pos, "range designators")
		var ok bool
		last, ok = p.integerConstant("an index in a designator")
		valid = valid && ok
	}
	p.expect(token.RBracket)
	l := p.top()
	if !valid || l.typ == ctype.Invalid {
		return false
	}
	if p.types.Kind(l.typ) != ctype.KindArray {
		p.errorf(pos, "%s has no elements to designate", p.quote(l.typ))
		return false
	}
	stride := p.types.Size(p.types.Elem(l.typ))
	switch {
	case first < 0 || l.count >= 0 && last >= l.count:
		p.errorf(pos, "this index is outside %s", p.quote(l.typ))
	case last < first:
		p.errorf(pos, "this range of indexes is empty")
	case last >= maxInitialized/max(stride, 1) || l.offset+last*stride >= maxInitialized:
		p.errorf(pos, "an initializer can reach at most %d GiB into its object", maxInitialized>>30)
	default:
		if l.index = last; last > first && stride > 0 {
			init.repeats = append(init.repeats, repeat{last - first + 1, stride})
		}
		return true
	}
	return false
}
