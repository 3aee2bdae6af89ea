package parser

import (
	"slices"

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

	data       *ast.Data // nil for an automatic object
	constexpr  bool
	firstItem  int
	end        int64 // how far anything has been written
	length     int64 // of the object, if it is an array of unknown length
	flexible   int64 // the bytes of a flexible array member's elements
	firstLevel int   // len(Parser.levels) before it
	refused    bool  // a flexible array member has been reported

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
	init.firstLevel = len(p.levels)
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
	if init.flexible > 0 && !init.refused {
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
		if p.node(n).Op == ast.Global {
			p.checkCopied(n)
		}
		n = p.evaluate(n)
	}
	if len(init.repeats) == 0 {
		p.storeAt(init, at, n)
	} else {
		p.storeRange(init, at, n)
	}
}

func (p *Parser) storeAt(init *initializer, at subobject, n ast.NodeID) {
	item := ast.InitItem{Offset: at.offset, Value: n, Bits: at.bits}
	end := at.offset + p.itemSize(item)
	if p.failed || init.data != nil && end > init.end && !p.spendBytes(end-init.end, p.pos(n)) {
		return
	}
	if at.offset < init.end && at.bits.Width == 0 {
		p.erase(init, at.offset, p.extent(init, at))
	}
	if init.end = max(init.end, end); init.data != nil {
		p.storeStatic(init.data, item)
	} else {
		p.items = append(p.items, item)
	}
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
	if p.node(n).Flags&ast.Parenthesized != 0 {
		p.extension(p.pos(n), "parentheses round the initializer of an array")
	}
	if at.bits.Swapped {
		p.errorf(p.pos(n), "a big-endian array must be initialized with a list")
	}
	if length < 0 {
		length = given
		p.grow(init, at, given, true)
	} else if given > length+1 {
		p.warnf(diag.Nonconforming, p.pos(n), "this string is too long for the array of %d", length)
	}
	if length > 0 {
		p.store(init, at, p.add(ast.Global, p.types.ArrayOf(elem, min(length, given)), p.pos(n), p.node(n).A, 0))
	}
}

// grow notes that an array of unknown length has at least length elements. They may come from a string.
func (p *Parser) grow(init *initializer, array subobject, length int64, fromString bool) {
	holders := p.levels[init.firstLevel:]
	if len(holders) > 0 && holders[len(holders)-1].subobject == array {
		holders = holders[:len(holders)-1]
	}
	if len(holders) == 0 {
		init.length = max(init.length, length)
		return
	}
	// The elements go after the whole object. gcc lets only a string go there from within another structure.
	nested := len(holders) > 1 && (!fromString || slices.ContainsFunc(holders, p.mayHaveMore))
	if nested && !init.refused {
		p.errorf(p.previous(), "a flexible array member cannot be initialized inside an array or another structure")
		init.refused = true
	}
	init.flexible = max(init.flexible, length*p.types.Size(p.types.Elem(array.typ)))
}

// mayHaveMore reports whether anything may lie after the element or member that l is at.
func (p *Parser) mayHaveMore(l level) bool {
	kind := p.types.Kind(l.typ)
	return kind != ctype.KindUnion && (kind != ctype.KindStruct || l.index != l.count-1)
}

// extent returns how many bytes initialising a subobject afresh replaces.
func (p *Parser) extent(init *initializer, at subobject) int64 {
	if p.types.IsComplete(at.typ) {
		return p.types.Size(at.typ)
	}
	return init.end - at.offset
}
