package parser

import (
	"gob/compiler/ast"
	"gob/compiler/ctype"
	"gob/compiler/diag"
	"gob/compiler/source"
	"gob/compiler/token"
)

// initializer is the state of one object's initialiser. A static object's values
// go straight to bytes; an automatic one's become items on Parser.items.
type initializer struct {
	present bool
	parsed  bool // the whole initialiser has been parsed, as value
	value   ast.NodeID
	refs    int // len(Parser.refs) before it

	data      *ast.Data // nil for an automatic object
	constexpr bool
	firstItem int
	end       int64 // how far anything has been written
	length    int64 // of the object, if it is an array of unknown length
	size      int64 // how far a flexible array member reaches

	repeats  []repeat
	before   ast.NodeID // evaluates the values that ranges repeat
	elided   bool       // braces have been left out
	erasures []erasure
	unions   map[subobject]int64 // the member last designated in each union
}

// subobject is part of the object being initialised.
type subobject struct {
	offset int64
	typ    ctype.Type
	bits   ctype.BitField
}

// level is a place among the elements or members of an aggregate.
type level struct {
	subobject
	index, count int64 // count is -1 for an array of unknown length
}

// repeat is a designator [first ... last] in force. The place is at its last element.
type repeat struct{ count, stride int64 }

// erasure says that bytes were initialised again after the first `after` items
// or relocations, which therefore no longer apply there.
type erasure struct {
	offset, size int64
	after        int
}

// initialize parses the initialiser of an object of type t, and returns its completed type.
func (p *Parser) initialize(init *initializer, t ctype.Type, pos source.Pos) ctype.Type {
	kind := p.types.Kind(t)
	switch {
	case kind == ctype.KindVLA && (p.tok.Kind != token.LBrace || p.peek(1).Kind != token.RBrace):
		p.errorf(pos, "a variable-length array can be initialized only with {}")
		t = ctype.Invalid
	case kind != ctype.KindArray && !p.isComplete(t):
		p.errorf(pos, "an object of the incomplete type %s cannot be initialized", p.quote(t))
		t = ctype.Invalid
	}
	whole := subobject{typ: t}
	switch {
	case init.parsed:
		p.storeValue(init, whole, init.value)
	case p.tok.Kind == token.LBrace:
		p.braced(init, whole)
	default:
		if n := p.assignment(); p.initializesArray(n, t) {
			p.storeArray(init, whole, n)
		} else if kind != ctype.KindArray {
			p.storeValue(init, whole, p.value(n))
		} else if n != bad {
			p.errorf(p.first(n), "an array must be initialized with braces or a suitable string literal")
		}
	}
	if kind == ctype.KindArray && !p.isComplete(t) {
		return p.types.ArrayOf(p.types.Elem(t), init.length)
	}
	return t
}

// initializeLocal parses the initialiser of a local, and returns its Init, or
// for a VLA the call that clears it.
func (p *Parser) initializeLocal(id ast.LocalID, init *initializer) ast.NodeID {
	pos, braces := p.tree.Locals[id].Pos, p.tok.Kind == token.LBrace
	init.firstItem = len(p.items)
	t := p.initialize(init, p.tree.Locals[id].Type, pos)
	p.tree.Locals[id].Type = t
	if init.size > 0 {
		p.errorf(pos, "only a static object's flexible array member can be initialized")
	}
	if p.types.Kind(t) == ctype.KindVLA {
		return p.callLibrary("memset", pos, p.value(p.local(id, pos)), p.boolean(false, pos), p.sizeOf(t, pos))
	}
	items := p.items[init.firstItem:]
	if len(init.erasures) > 0 {
		items = survivors(items, init.erasures, func(item ast.InitItem) (int64, int64) { return item.Offset, p.itemSize(item) })
	}
	for i := 0; init.before != 0 && i < len(items); i++ {
		if !p.kind(items[i].Value).IsArray() {
			items[i].Value, init.before = p.sequence(init.before, items[i].Value), 0
		}
	}
	n := p.add3(ast.Init, ctype.Void, pos, ast.NodeID(id), ast.NodeID(len(p.tree.Inits)), ast.NodeID(len(items)))
	if (braces || p.types.Kind(t).IsArray()) && !p.fillsObject(items, t) {
		p.node(n).Flags = ast.ZeroFill
	}
	p.tree.Inits = append(p.tree.Inits, items...)
	p.items = p.items[:init.firstItem]
	return n
}

func (p *Parser) itemSize(item ast.InitItem) int64 {
	if item.Bits.Width != 0 {
		return int64(item.Bits.Bytes)
	}
	return p.types.Size(p.typeOf(item.Value))
}

// fillsObject reports whether items, in order, write every byte of an object of type t.
func (p *Parser) fillsObject(items []ast.InitItem, t ctype.Type) bool {
	var end int64
	for _, item := range items {
		if item.Offset != end || item.Bits.Width != 0 {
			return false
		}
		end += p.itemSize(item)
	}
	return end == p.types.Size(t) && end > 0
}

// survivors filters out the entries that later erasures cover from end to end.
func survivors[T ast.InitItem | ast.Reloc](entries []T, erasures []erasure, extent func(T) (offset, size int64)) []T {
	var end int64
	for _, e := range erasures {
		end = max(end, e.offset+e.size)
	}
	erased := make([]bool, end)
	kept := len(entries)
	for i := len(entries) - 1; i >= 0; i-- {
		for n := len(erasures) - 1; n >= 0 && erasures[n].after > i; n-- {
			for at := range erasures[n].size {
				erased[erasures[n].offset+at] = true
			}
			erasures = erasures[:n]
		}
		if offset, size := extent(entries[i]); size == 0 || offset+size > end || !erased[offset] || !erased[offset+size-1] {
			kept--
			entries[kept] = entries[i]
		}
	}
	return entries[kept:]
}

// each calls visit with the offset of every copy of at that the ranges in force make.
func each(at int64, repeats []repeat, visit func(offset int64)) {
	if len(repeats) == 0 {
		visit(at)
		return
	}
	for back := repeats[0].count - 1; back >= 0; back-- {
		each(at-back*repeats[0].stride, repeats[1:], visit)
	}
}

// erase cancels whatever was written to size bytes at offset.
func (p *Parser) erase(init *initializer, offset, size int64) {
	if size = min(size, init.end-offset); size <= 0 {
		return
	}
	after := len(p.items) - init.firstItem
	if data := init.data; data != nil {
		clear(data.Bytes[min(offset, int64(len(data.Bytes))):min(offset+size, int64(len(data.Bytes)))])
		after = len(data.Relocs)
	}
	if after > 0 {
		init.erasures = append(init.erasures, erasure{offset, size, after})
	}
}

func (p *Parser) eraseAll(init *initializer, at subobject) {
	if at.bits.Width == 0 && (at.offset < init.end || len(init.repeats) > 0) {
		each(at.offset, init.repeats, func(offset int64) { p.erase(init, offset, p.types.Size(at.typ)) })
	}
}

func (p *Parser) storeValue(init *initializer, at subobject, n ast.NodeID) {
	converted := p.assignable(n, at.typ, use{kind: initializing})
	if init.constexpr {
		p.checkExact(n, converted)
	}
	p.store(init, at, converted)
}

// store initialises a subobject with a value of its type.
func (p *Parser) store(init *initializer, at subobject, n ast.NodeID) {
	if n == bad {
		return
	}
	if init.data != nil {
		n = p.evaluate(n)
	}
	if len(init.repeats) == 0 {
		p.storeAt(init, at, n)
		return
	}
	// A range evaluates its value once.
	if init.data == nil && !p.kind(n).IsArray() {
		n = p.once(&init.before, n)
	}
	valid := true
	each(at.offset, init.repeats, func(offset int64) {
		at.offset = offset
		valid = valid && p.storeAt(init, at, n)
	})
}

func (p *Parser) storeAt(init *initializer, at subobject, n ast.NodeID) bool {
	item := ast.InitItem{Offset: at.offset, Value: n, Bits: at.bits}
	if at.offset < init.end && at.bits.Width == 0 {
		p.erase(init, at.offset, p.types.Size(at.typ))
	}
	init.end = max(init.end, at.offset+p.itemSize(item))
	if init.data != nil {
		return p.storeStatic(init.data, item)
	}
	p.items = append(p.items, item)
	return true
}

// initializesArray reports whether the expression n can initialise the array type t.
func (p *Parser) initializesArray(id ast.NodeID, t ctype.Type) bool {
	n := p.node(id)
	if p.types.Kind(t) != ctype.KindArray || n.Op != ast.Global || p.kind(id) != ctype.KindArray {
		return false
	}
	sym, elem, unit := p.symbol(ast.SymbolID(n.A)), p.types.Elem(t), p.types.Elem(n.Type)
	if sym.Kind == ast.String {
		return p.types.Kind(elem) == ctype.KindInteger && p.types.Size(elem) == p.types.Size(unit) && ast.SymbolID(n.A) != p.nameString
	}
	return sym.Name == 0 && p.inStatic && p.types.CompatibleUnqualified(n.Type, t)
}

// storeArray initialises an array from a string, or from a static compound literal.
func (p *Parser) storeArray(init *initializer, at subobject, n ast.NodeID) {
	elem, length := p.types.Elem(at.typ), p.types.Length(at.typ)
	given := p.types.Length(p.typeOf(n))
	if length < 0 {
		length = given
		p.grow(init, at, given)
	} else if given > length+1 {
		p.warnf(diag.General, p.pos(n), "this string is too long for the array of %d", length)
	}
	if length > 0 {
		p.store(init, at, p.add(ast.Global, p.types.ArrayOf(elem, min(length, given)), p.pos(n), p.node(n).A, 0))
	}
}

// grow notes that an array of unknown length has at least length elements.
func (p *Parser) grow(init *initializer, array subobject, length int64) {
	if array.offset == 0 {
		init.length = max(init.length, length)
	} else {
		init.size = max(init.size, array.offset+length*p.types.Size(p.types.Elem(array.typ)))
	}
}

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
			p.grow(init, l.subobject, l.index+1)
		}
		elem := p.types.Elem(l.typ)
		return subobject{offset: l.offset + l.index*p.types.Size(elem), typ: elem}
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
	p.next()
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
		if !p.accept(token.Comma) {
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
		p.levels = p.levels[:root+1]
		valid = p.memberDesignator(init)
		p.next()
		return true, valid
	}
	for valid = true; p.tok.Kind == token.Dot || p.tok.Kind == token.LBracket; designated = true {
		switch {
		case !designated:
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
	if designated && !p.accept(token.Assign) && p.toks[p.at-1].Kind != token.RBracket {
		p.expected("'='")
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
	case last >= maxInitialized/max(stride, 1):
		p.tooMuchData(pos)
	default:
		if l.index = last; last > first {
			init.repeats = append(init.repeats, repeat{last - first + 1, stride})
		}
		return true
	}
	return false
}
