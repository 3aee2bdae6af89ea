package initializer

import (
	"cmp"
	"slices"

	"gob/compiler/ast"
	"gob/compiler/ctype"
	"gob/compiler/diag"
	"gob/compiler/sema/expr"
	"gob/compiler/sema/static"
	"gob/compiler/sema/tree"
	"gob/compiler/source"
	"gob/compiler/token"
)

// State is the state of one object's initialiser. A static object's values
// go straight to bytes; an automatic one's become items on Reader.items.
type State struct {
	Present bool
	Parsed  bool // the whole initialiser has been parsed, as value
	Value   ast.NodeID
	Refs    int // len(Builder.Refs) before it

	data       *ast.Data // nil for an automatic object
	constexpr  bool
	firstItem  int
	end        int64 // how far anything has been written
	length     int64 // of the object, if it is an array of unknown length
	flexible   int64 // the bytes of a flexible array member's elements
	firstLevel int   // len(Reader.levels) before it
	refused    bool  // a flexible array member has been reported

	repeats     []repeat
	before      ast.NodeID // evaluates the values that ranges repeat
	elided      bool       // braces have been left out
	endsNonzero bool       // the last value was not the constant 0
	designated  bool       // a list that is open has had a designator
	erasures    []erasure
	unions      map[subobject]int64 // the member last designated in each union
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
func (rd *Reader) initialize(init *State, t ctype.Type, pos source.Pos) ctype.Type {
	kind := rd.types.Kind(t)
	switch {
	case kind == ctype.KindVLA && (rd.in.Tok.Kind != token.LBrace || rd.in.Peek(1).Kind != token.RBrace):
		rd.env.Errorf(pos, "a variable-length array can be initialized only with {}")
		t = ctype.Invalid
	case kind != ctype.KindArray && !rd.env.IsComplete(t):
		rd.env.Errorf(pos, "an object of the incomplete type %s cannot be initialized", rd.env.Quote(t))
		t = ctype.Invalid
	}
	whole := subobject{typ: t}
	init.firstLevel = len(rd.levels)
	switch {
	case init.Parsed:
		rd.storeValue(init, whole, init.Value)
	case rd.in.Tok.Kind == token.LBrace:
		rd.braced(init, whole)
	default:
		n := rd.exprs.Assignment()
		if rd.initializesArray(n, t) {
			rd.storeArray(init, whole, n)
		} else if kind != ctype.KindArray {
			rd.storeValue(init, whole, rd.check.Value(n))
		} else if n != tree.Bad {
			rd.env.Errorf(rd.tree.FirstPos(n), "an array must be initialized with braces or a suitable string literal")
		}
	}
	if kind == ctype.KindArray && !rd.env.IsComplete(t) {
		return rd.types.ArrayOf(rd.types.Elem(t), init.length)
	}
	return t
}

// InitializeLocal parses the initialiser of a local, and returns its Init, or
// for a VLA the call that clears it.
func (rd *Reader) InitializeLocal(id ast.LocalID, init *State) ast.NodeID {
	pos := rd.tree.Func.Locals[id].Pos
	braces := rd.in.Tok.Kind == token.LBrace
	init.firstItem = len(rd.items)
	t := rd.initialize(init, rd.tree.Func.Locals[id].Type, pos)
	rd.tree.Func.Locals[id].Type = t
	if init.flexible > 0 && !init.refused {
		rd.env.Errorf(pos, "only a static object's flexible array member can be initialized")
	}
	if rd.types.Kind(t) == ctype.KindVLA {
		return rd.ZeroLocal(id, pos)
	}
	items := rd.items[init.firstItem:]
	if len(init.erasures) > 0 {
		items = survivors(items, init.erasures, func(item ast.InitItem) (int64, int64) {
			return item.Offset, rd.static.ItemSize(item)
		})
	}
	for i := 0; init.before != 0 && i < len(items); i++ {
		if !rd.tree.Kind(items[i].Value).IsArray() {
			items[i].Value = rd.tree.Sequence(init.before, items[i].Value)
			init.before = 0
		}
	}
	n := rd.tree.Init(id, items, pos)
	if (braces || rd.types.Kind(t).IsArray()) && !rd.fillsObject(items, t) {
		rd.tree.Node(n).Flags = ast.ZeroFill
	}
	rd.items = rd.items[:init.firstItem]
	return n
}

// fillsObject reports whether items, in order, write every byte of an object of type t.
func (rd *Reader) fillsObject(items []ast.InitItem, t ctype.Type) bool {
	var end int64
	for _, item := range items {
		if item.Offset != end || item.Bits.Width != 0 {
			return false
		}
		end += rd.static.ItemSize(item)
	}
	return end == rd.types.Size(t) && end > 0
}

func (rd *Reader) storeValue(init *State, at subobject, n ast.NodeID) {
	converted := rd.check.Assignable(n, at.typ, expr.Use{Kind: expr.Initializing})
	if init.constexpr {
		rd.static.CheckExact(n, converted)
	}
	rd.store(init, at, converted)
}

// store initialises a subobject with a value of its type.
func (rd *Reader) store(init *State, at subobject, n ast.NodeID) {
	if n == tree.Bad {
		return
	}
	if init.data != nil {
		if rd.tree.Node(n).Op == ast.Global {
			rd.checkCopied(n)
		}
		n = rd.static.Evaluate(n)
	}
	if len(init.repeats) == 0 {
		rd.storeAt(init, at, n)
	} else {
		rd.storeRange(init, at, n)
	}
}

func (rd *Reader) storeAt(init *State, at subobject, n ast.NodeID) {
	item := ast.InitItem{Offset: at.offset, Value: n, Bits: at.bits}
	end := at.offset + rd.static.ItemSize(item)
	if rd.env.Failed || init.data != nil && end > init.end && !rd.static.SpendBytes(end-init.end, rd.tree.Pos(n)) {
		return
	}
	if at.offset < init.end && at.bits.Width == 0 {
		rd.erase(init, at.offset, rd.extent(init, at))
	}
	init.end = max(init.end, end)
	if init.data != nil {
		rd.static.Store(init.data, item)
	} else {
		rd.items = append(rd.items, item)
	}
}

// initializesArray reports whether the expression n can initialise the array type t.
func (rd *Reader) initializesArray(id ast.NodeID, t ctype.Type) bool {
	n := rd.tree.Node(id)
	if rd.types.Kind(t) != ctype.KindArray || n.Op != ast.Global || rd.tree.Kind(id) != ctype.KindArray {
		return false
	}
	sym := rd.tree.Symbol(ast.SymbolID(n.A))
	elem := rd.types.Elem(t)
	unit := rd.types.Elem(n.Type)
	if sym.Kind == ast.String {
		return rd.types.Kind(elem) == ctype.KindInteger && rd.types.Size(elem) == rd.types.Size(unit) &&
			ast.SymbolID(n.A) != rd.tree.NameString
	}
	return sym.Name == 0 && rd.tree.InStatic && rd.types.CompatibleUnqualified(n.Type, t)
}

// storeArray initialises an array from a string, or from a static compound literal.
func (rd *Reader) storeArray(init *State, at subobject, n ast.NodeID) {
	elem := rd.types.Elem(at.typ)
	length := rd.types.Length(at.typ)
	given := rd.types.Length(rd.tree.TypeOf(n))
	if rd.tree.Node(n).Flags&ast.Parenthesized != 0 {
		rd.env.Extension(rd.tree.Pos(n), "parentheses round the initializer of an array")
	}
	if at.bits.Swapped {
		rd.env.Errorf(rd.tree.Pos(n), "a big-endian array must be initialized with a list")
	}
	if length < 0 {
		length = given
		rd.grow(init, at, given, true)
	} else if given > length+1 {
		rd.env.Warnf(diag.Nonconforming, rd.tree.Pos(n), "this string is too long for the array of %d", length)
	}
	if length > 0 {
		rd.store(init, at,
			rd.tree.Add(ast.Global, rd.types.ArrayOf(elem, min(length, given)), rd.tree.Pos(n), rd.tree.Node(n).A, 0))
	}
}

// grow notes that an array of unknown length has at least length elements. They may come from a string.
func (rd *Reader) grow(init *State, array subobject, length int64, fromString bool) {
	holders := rd.levels[init.firstLevel:]
	if len(holders) > 0 && holders[len(holders)-1].subobject == array {
		holders = holders[:len(holders)-1]
	}
	if len(holders) == 0 {
		init.length = max(init.length, length)
		return
	}
	// The elements go after the whole object. gcc lets only a string go there from within another structure.
	nested := len(holders) > 1 && (!fromString || slices.ContainsFunc(holders, rd.mayHaveMore))
	if nested && !init.refused {
		rd.env.Errorf(rd.in.Previous(),
			"a flexible array member cannot be initialized inside an array or another structure")
		init.refused = true
	}
	init.flexible = max(init.flexible, length*rd.types.Size(rd.types.Elem(array.typ)))
}

// mayHaveMore reports whether anything may lie after the element or member that l is at.
func (rd *Reader) mayHaveMore(l level) bool {
	kind := rd.types.Kind(l.typ)
	return kind != ctype.KindUnion && (kind != ctype.KindStruct || l.index != l.count-1)
}

// extent returns how many bytes initialising a subobject afresh replaces.
func (rd *Reader) extent(init *State, at subobject) int64 {
	if rd.types.IsComplete(at.typ) {
		return rd.types.Size(at.typ)
	}
	return init.end - at.offset
}

// InitializeStatic parses the initialiser of a static object, and gives it its data.
func (rd *Reader) InitializeStatic(id ast.SymbolID, init *State) {
	sym := *rd.tree.Symbol(id)
	inStatic := rd.tree.InStatic
	init.data = &ast.Data{}
	init.constexpr = rd.tree.Symbols[id].Constexpr
	rd.tree.InStatic = true
	t := rd.initialize(init, sym.Type, sym.Pos)
	rd.tree.InStatic = inStatic
	rd.tree.Refs = rd.tree.Refs[:init.Refs]

	data := init.data
	data.Size = rd.types.Size(t) + init.flexible
	switch {
	case init.flexible == 0 || init.refused:
	case sym.Name == 0:
		rd.env.Errorf(sym.Pos, "a compound literal's flexible array member cannot be initialized")
	default:
		rd.env.Extension(sym.Pos, "initializing a flexible array member")
	}
	if len(init.erasures) > 0 {
		data.Relocs = survivors(data.Relocs, init.erasures, func(r ast.Reloc) (int64, int64) { return r.Offset, 1 })
		slices.SortFunc(data.Relocs, func(a, b ast.Reloc) int { return cmp.Compare(a.Offset, b.Offset) })
	}
	rd.tree.Symbol(id).Type = t
	rd.symbols.SetData(id, data)
}

// checkCopied reports a compound literal whose value initialises a static object. #embed makes the like itself.
func (rd *Reader) checkCopied(n ast.NodeID) {
	id := ast.SymbolID(rd.tree.Node(n).A)
	sym := rd.tree.Symbol(id)
	embedded := rd.tree.Kind(n).IsArray() && sym.Is(ast.ReadOnly)
	if sym.Kind == ast.Variable && sym.Name == 0 && !embedded && !rd.tree.Symbols[id].Constexpr {
		rd.env.Extension(rd.tree.Pos(n), "initializing a static object with a compound literal")
	}
}

// embedInArray initialises many elements at once from the Embed token at the
// cursor, and reports whether it could: they must be characters.
func (rd *Reader) embedInArray(init *State) bool {
	l, pos := rd.top(), rd.in.Tok.Pos
	if rd.types.Kind(l.typ) != ctype.KindArray || init.constexpr {
		return false
	}
	elem := rd.types.Elem(l.typ)
	if rd.types.Kind(elem) != ctype.KindInteger || rd.types.Size(elem) != 1 {
		return false
	}
	room := l.count - l.index
	if l.count < 0 {
		room = static.MaxInitialized
	}
	bytes := rd.in.TakeEmbedded(room)
	size := int64(len(bytes))
	t := rd.types.ArrayOf(ctype.UnsignedChar, size)
	source := rd.tree.NewSymbol(ast.Symbol{
		Pos: pos, Type: t, Kind: ast.Variable, Flags: ast.Internal | ast.Defined | ast.ReadOnly,
		Data: &ast.Data{Size: size, Bytes: bytes},
	})
	rd.store(init, subobject{offset: l.offset + l.index, typ: t}, rd.tree.SymbolNode(source, t, pos))
	l.index += size
	if l.count < 0 {
		rd.grow(init, l.subobject, l.index, false)
	}
	return true
}

// ZeroLocal returns the statement that clears every byte of a local.
func (rd *Reader) ZeroLocal(id ast.LocalID, pos source.Pos) ast.NodeID {
	t := rd.tree.Func.Locals[id].Type
	if rd.types.Kind(t) == ctype.KindVLA {
		return rd.builtins.CallLibrary("memset", pos, rd.check.Value(rd.tree.Local(id, pos)),
			rd.tree.Boolean(false, pos), rd.tree.SizeOf(t, pos))
	}
	n := rd.tree.Init(id, nil, pos)
	rd.tree.Node(n).Flags = ast.ZeroFill
	return n
}
