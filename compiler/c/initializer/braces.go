package initializer

import (
	"gob/compiler/ctype"
	"gob/compiler/diag"
	"gob/compiler/sema/static"
	"gob/compiler/sema/tree"
	"gob/compiler/token"
)

// This file walks lists in braces; initializer.go stores the values they hold.

func isAggregate(kind ctype.Kind) bool { return kind >= ctype.KindVector && kind <= ctype.KindArray }

// descend starts on the first element or member of an aggregate. A scalar counts
// as its own only element.
func (rd *Reader) descend(at subobject) {
	l := level{subobject: at, index: -1, count: 1}
	kind := rd.types.Kind(at.typ)
	switch {
	case kind.IsRecord():
		l.count = int64(rd.types.Record(at.typ).Count)
	case isAggregate(kind):
		l.count = rd.types.Length(at.typ)
	}
	rd.levels = append(rd.levels, l)
	rd.step(rd.top())
}

func (rd *Reader) top() *level { return &rd.levels[len(rd.levels)-1] }

// step moves to the next element, or the next member that takes a value.
func (rd *Reader) step(l *level) {
	kind := rd.types.Kind(l.typ)
	if kind == ctype.KindUnion && l.index >= 0 {
		l.index = l.count
		return
	}
	l.index++
	if kind.IsRecord() {
		for fields := rd.types.Fields(l.typ); l.index < l.count && fields[l.index].IsBitField &&
			fields[l.index].Name == 0; {
			l.index++
		}
	}
}

func (l *level) exhausted() bool { return l.count >= 0 && l.index >= l.count }

// current returns the subobject at the innermost level, which is about to be written.
func (rd *Reader) current(init *State) subobject {
	l := rd.top()
	kind := rd.types.Kind(l.typ)
	switch {
	case kind.IsRecord():
		if kind == ctype.KindUnion && (l.index != 0 || init.unions != nil) {
			rd.switchMember(init, l)
		}
		f := &rd.types.Fields(l.typ)[l.index]
		return subobject{l.offset + f.Offset, f.Type, f.Bits}
	case isAggregate(kind):
		if l.count < 0 {
			rd.grow(init, l.subobject, l.index+1, false)
		}
		elem := rd.types.Elem(l.typ)
		return subobject{offset: l.offset + l.index*rd.types.Size(elem), typ: elem, bits: l.bits}
	}
	return l.subobject
}

// switchMember erases a union if a different member of it was initialised before.
func (rd *Reader) switchMember(init *State, union *level) {
	if init.unions[union.subobject] != union.index {
		rd.eraseAll(init, union.subobject)
		if init.unions == nil {
			init.unions = map[subobject]int64{}
		}
		init.unions[union.subobject] = union.index
	}
}

// braced parses a list in braces for the subobject whole.
func (rd *Reader) braced(init *State, whole subobject) {
	if whole.typ == ctype.Invalid {
		rd.in.SkipBalanced()
		return
	}
	rd.in.Nest()
	open := rd.in.Take()
	if rd.in.Tok.Kind == token.RBrace {
		rd.env.Since(token.C23, open, "an empty initializer")
	}
	rd.eraseAll(init, whole)
	root := len(rd.levels)
	repeats := len(init.repeats)
	warned := false
	var seen list
	outerDesignated := init.designated
	rd.descend(whole)
	for first := true; rd.in.Tok.Kind != token.RBrace && !rd.env.Failed; first = false {
		nodes, high := len(rd.tree.Func.Nodes), len(rd.tree.Func.High)
		designated, valid := rd.designators(init, root)
		for !designated && len(rd.levels) > root+1 && rd.top().exhausted() {
			rd.levels = rd.levels[:len(rd.levels)-1]
			rd.step(rd.top())
		}
		if valid && !rd.top().exhausted() {
			init.designated = init.designated || designated
			rd.noteElement(&seen, root, designated)
			rd.element(init, first && !designated)
		} else {
			if valid && !warned {
				rd.env.Warnf(diag.ExcessInitializers, rd.in.Tok.Pos, "too many initializers for %s",
					rd.env.Quote(whole.typ))
			}
			warned = true
			rd.skipInitializer()
		}
		init.repeats = init.repeats[:repeats]
		if init.data != nil {
			rd.tree.Func.Nodes = rd.tree.Func.Nodes[:nodes]
			rd.tree.Func.High = rd.tree.Func.High[:high]
		}
		if !rd.in.AcceptComma() {
			break
		}
	}
	rd.warnMissing(init, &seen, root, rd.in.Tok.Pos)
	init.designated = outerDesignated
	rd.levels = rd.levels[:root]
	if rd.in.Tok.Kind != token.RBrace {
		rd.in.Expected("',' or '}'")
	}
	rd.in.Next()
	rd.in.Unnest()
}

func (rd *Reader) skipInitializer() {
	if rd.in.Tok.Kind == token.LBrace {
		rd.in.SkipBalanced()
	} else {
		rd.exprs.Skip()
	}
}

// element parses the initialiser of the current subobject, and moves past it. Where braces are left out, it
// descends to the first member that the value suits (6.7.9p20).
func (rd *Reader) element(init *State, opensList bool) {
	if rd.in.Tok.Kind == token.LBrace {
		rd.braced(init, rd.current(init))
		rd.step(rd.top())
		return
	}
	if rd.in.Tok.Kind == token.Embed && rd.embedInArray(init) {
		return
	}
	n := rd.exprs.Assignment()
	init.endsNonzero = !rd.tree.IsConstant(n) || rd.tree.Node(n).Low() != 0
	l := rd.top()
	if opensList && rd.initializesArray(n, l.typ) {
		rd.storeArray(init, l.subobject, n)
		l.index, l.count = 0, 0
		return
	}
	at := rd.current(init)
	for isAggregate(rd.types.Kind(at.typ)) && n != tree.Bad {
		if rd.initializesArray(n, at.typ) {
			rd.storeArray(init, at, n)
			rd.step(rd.top())
			return
		}
		kind := rd.tree.Kind(n)
		if kind == ctype.KindVector && rd.types.Kind(at.typ) == kind ||
			kind.IsRecord() && rd.types.CompatibleUnqualified(rd.tree.TypeOf(n), at.typ) {
			break
		}
		// The braces were left out, so the value goes to the first member.
		if !init.elided && !rd.tree.IsNullConstant(n) {
			rd.env.Warnf(diag.MissingBraces, rd.tree.FirstPos(n),
				"the initializer of this %s has no braces of its own", rd.env.Quote(at.typ))
			init.elided = true
		}
		rd.descend(at)
		if rd.top().exhausted() {
			rd.env.Warnf(diag.ExcessInitializers, rd.tree.FirstPos(n), "too many initializers for %s",
				rd.env.Quote(at.typ))
			return
		}
		at = rd.current(init)
	}
	rd.storeValue(init, at, rd.check.Value(n))
	rd.step(rd.top())
}

// designators parses any designation (6.7.9p17-18), and moves to what it names in the aggregate at levels[root].
func (rd *Reader) designators(init *State, root int) (designated, valid bool) {
	if rd.in.Tok.Kind == token.Ident && rd.in.Peek(1).Kind == token.Colon {
		rd.env.Extension(rd.in.Tok.Pos, "a designator with ':'")
		rd.levels = rd.levels[:root+1]
		valid = rd.memberDesignator(init)
		rd.in.Next()
		return true, valid
	}
	for valid = true; rd.in.Tok.Kind == token.Dot || rd.in.Tok.Kind == token.LBracket; designated = true {
		switch {
		case !designated:
			rd.env.Since(token.C99, rd.in.Tok.Pos, "designators")
			rd.levels = rd.levels[:root+1]
		case valid:
			rd.descend(rd.current(init))
		default:
			rd.descend(subobject{})
		}
		if rd.in.Accept(token.Dot) {
			valid = rd.memberDesignator(init)
		} else {
			valid = rd.indexDesignator(init)
		}
	}
	if designated && !rd.in.Accept(token.Assign) {
		if rd.in.Tokens[rd.in.At-1].Kind != token.RBracket {
			rd.in.Expected("'='")
		}
		rd.env.Extension(rd.in.Tok.Pos, "a designator without '='")
	}
	return designated, valid
}

func (rd *Reader) memberDesignator(init *State) bool {
	name, pos := rd.in.Identifier()
	for {
		t := rd.top().typ
		if !rd.types.Kind(t).IsRecord() {
			if t != ctype.Invalid {
				rd.env.Errorf(pos, "%s has no members to designate", rd.env.Quote(t))
			}
			return false
		}
		id, ok := rd.members.RequireField(t, name, pos)
		if !ok {
			return false
		}
		rd.top().index = int64(id - rd.types.Record(t).First)
		if rd.types.Field(id).Name == name {
			return true
		}
		rd.descend(rd.current(init))
	}
}

func (rd *Reader) indexDesignator(init *State) bool {
	pos := rd.in.Take()
	first, valid := rd.exprs.IntegerConstant("an index in a designator")
	last := first
	if rd.in.Accept(token.Ellipsis) {
		rd.env.Extension(pos, "range designators")
		var ok bool
		last, ok = rd.exprs.IntegerConstant("an index in a designator")
		valid = valid && ok
	}
	rd.in.Expect(token.RBracket)
	l := rd.top()
	if !valid || l.typ == ctype.Invalid {
		return false
	}
	if rd.types.Kind(l.typ) != ctype.KindArray {
		rd.env.Errorf(pos, "%s has no elements to designate", rd.env.Quote(l.typ))
		return false
	}
	stride := rd.types.Size(rd.types.Elem(l.typ))
	switch {
	case first < 0 || l.count >= 0 && last >= l.count:
		rd.env.Errorf(pos, "this index is outside %s", rd.env.Quote(l.typ))
	case last < first:
		rd.env.Errorf(pos, "this range of indexes is empty")
	case last >= static.MaxInitialized/max(stride, 1) || l.offset+last*stride >= static.MaxInitialized:
		rd.env.Errorf(pos, "an initializer can reach at most %d GiB into its object", static.MaxInitialized>>30)
	default:
		l.index = last
		if last > first && stride > 0 {
			init.repeats = append(init.repeats, repeat{last - first + 1, stride})
		}
		return true
	}
	return false
}
