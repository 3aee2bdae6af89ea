package desugar

import (
	"gob/compiler/ast"
	"gob/compiler/constant"
	"gob/compiler/ctype"
	"gob/compiler/sema/tree"
	"gob/compiler/source"
	"gob/compiler/token"
)

// wordSize is that of a pointer, and of an entry in a virtual table.
const wordSize = 8

// fixedPointer is the type of a local that is set once and holds an address.
const fixedPointer = ctype.VoidPointer | ctype.Type(ctype.Const)

// builder makes nodes at a current position. It knows nothing of C++.
type builder struct {
	shared *tree.Builder
	out    *ast.Unit
	ctypes *ctype.Table
	tree   *ast.Func
	pos    source.Pos
}

// mark is the start of a statement list that is being built.
type mark int

func newBuilder(names *token.Table) builder {
	shared := tree.New(names)
	return builder{shared: shared, out: &shared.Unit, ctypes: &shared.Types, tree: &shared.Func}
}

func (b *builder) beginTree(symbol ast.SymbolID) {
	b.shared.ResetFunction()
	b.shared.InBody = true
	b.tree.Symbol, b.tree.Result = symbol, ctype.Void
	b.tree.Pos, b.tree.End = b.pos, b.pos
}

// node returns a pointer that is good until the next node is made.
func (b *builder) node(n ast.NodeID) *ast.Node { return &b.tree.Nodes[n] }

func (b *builder) typeOf(n ast.NodeID) ctype.Type { return b.tree.Nodes[n].Type }

func (b *builder) add(op ast.Op, t ctype.Type, x, y ast.NodeID) ast.NodeID {
	return b.shared.Add3(op, t, b.pos, x, y, 0)
}

func (b *builder) add3(op ast.Op, t ctype.Type, x, y, z ast.NodeID) ast.NodeID {
	return b.shared.Add3(op, t, b.pos, x, y, z)
}

func (b *builder) primitive(id ast.BuiltinID, t ctype.Type, args ...ast.NodeID) ast.NodeID {
	return b.shared.Builtin(id, t, b.pos, args...)
}

func (b *builder) literal(v constant.Bits, t ctype.Type) ast.NodeID {
	return b.shared.Constant(v, t, b.pos)
}

func (b *builder) integer(v int64, t ctype.Type) ast.NodeID { return b.literal(constant.Int(v), t) }

// wordType is as wide as a pointer, on Windows too.
const wordType = ctype.LongLong

func (b *builder) long(v int64) ast.NodeID { return b.integer(v, wordType) }
func (b *builder) null() ast.NodeID        { return b.integer(0, ctype.VoidPointer) }

// nothing is a void expression.
func (b *builder) nothing() ast.NodeID { return b.add(ast.Convert, ctype.Void, b.long(0), 0) }

// constantOf returns the value of an integer node of up to 64 bits, if it is constant.
func (b *builder) constantOf(id ast.NodeID) (int64, bool) {
	n := b.node(id)
	return int64(n.Low()), n.Op == ast.Const && n.C == 0 && b.ctypes.Kind(n.Type).IsInteger()
}

func (b *builder) newLocal(t ctype.Type) ast.NodeID {
	return b.shared.Local(b.shared.NewLocal(t, b.pos), source.NoPos)
}

// unplaced takes away the position of a node that many lines will share.
func (b *builder) unplaced(n ast.NodeID) ast.NodeID {
	b.node(n).Pos = source.NoPos
	return n
}

func (b *builder) localOf(n ast.NodeID) *ast.LocalVar { return &b.tree.Locals[b.node(n).A] }

func (b *builder) global(id ast.SymbolID) ast.NodeID {
	return b.add(ast.Global, b.out.Symbols[id].Type, ast.NodeID(id), 0)
}

func (b *builder) symbolAddress(id ast.SymbolID) ast.NodeID { return b.addr(b.global(id)) }

func (b *builder) deref(pointer ast.NodeID, t ctype.Type) ast.NodeID {
	return b.add(ast.Deref, t, pointer, 0)
}

// addr is the address of an lvalue.
func (b *builder) addr(lvalue ast.NodeID) ast.NodeID {
	n := b.node(lvalue)
	if n.Op == ast.Deref {
		return n.A
	}
	t := n.Type
	for isPart(n.Op) {
		n = b.node(n.A)
	}
	if n.Op == ast.Local {
		b.tree.Locals[n.A].AddressTaken = true
	}
	return b.add(ast.Addr, b.ctypes.PointerTo(t), lvalue, 0)
}

// isPart reports whether op designates a part of its operand A.
func isPart(op ast.Op) bool { return op >= ast.Member && op <= ast.Imag }

// advance adds a number of bytes to a pointer.
func (b *builder) advance(pointer, bytes ast.NodeID) ast.NodeID {
	return b.add(ast.PtrAdd, b.typeOf(pointer).Unqualified(), pointer, bytes)
}

func (b *builder) offset(pointer ast.NodeID, bytes int64) ast.NodeID {
	if bytes == 0 {
		return pointer
	}
	return b.advance(pointer, b.long(bytes))
}

// wordAt designates the word of type t that lies some bytes from where pointer points.
func (b *builder) wordAt(pointer ast.NodeID, bytes int64, t ctype.Type) ast.NodeID {
	return b.deref(b.offset(pointer, bytes), t)
}

// scale multiplies a long.
func (b *builder) scale(n ast.NodeID, factor int64) ast.NodeID {
	value, known := b.constantOf(n)
	switch {
	case factor == 1:
		return n
	case known:
		return b.integer(value*factor, b.typeOf(n))
	}
	product := b.operateWith(ast.Mul, n, factor)
	b.node(product).Flags = ast.Exact
	return product
}

// operateWith combines an integer with a constant of its type.
func (b *builder) operateWith(op ast.Op, n ast.NodeID, value int64) ast.NodeID {
	t := b.typeOf(n).Unqualified()
	return b.add(op, t, n, b.integer(value, t))
}

func (b *builder) compare(op ast.Op, x, y ast.NodeID) ast.NodeID { return b.add(op, ctype.Bool, x, y) }

func (b *builder) compareWith(op ast.Op, n ast.NodeID, value int64) ast.NodeID {
	return b.compare(op, n, b.integer(value, b.typeOf(n).Unqualified()))
}

func (b *builder) convert(n ast.NodeID, t ctype.Type) ast.NodeID {
	t = t.Unqualified()
	if b.typeOf(n).Unqualified() == t {
		return n
	}
	return b.shared.Retype(n, t, b.pos)
}

func (b *builder) assignment(lvalue, value ast.NodeID) ast.NodeID {
	return b.add(ast.Assign, b.typeOf(lvalue).Unqualified(), lvalue, value)
}

func (b *builder) choose(test, yes, no ast.NodeID) ast.NodeID {
	return b.add3(ast.Cond, b.typeOf(yes).Unqualified(), test, yes, no)
}

func (b *builder) mark() mark { return mark(len(b.shared.Stack)) }

func (b *builder) emit(n ast.NodeID) { b.shared.Emit(n) }

func (b *builder) store(lvalue, value ast.NodeID) { b.emit(b.assignment(lvalue, value)) }

// collect takes what has been emitted since from as one statement, which is zero if that is nothing.
func (b *builder) collect(from mark) ast.NodeID { return b.shared.Group(int(from)) }

// then takes what has been emitted since from, to run before the value n.
func (b *builder) then(from mark, n ast.NodeID) ast.NodeID {
	before := b.collect(from)
	if before == 0 {
		return n
	}
	return b.add(ast.Comma, b.typeOf(n).Unqualified(), before, n)
}

// thenDesignate is then for an lvalue, which may be a bit-field.
func (b *builder) thenDesignate(from mark, lvalue ast.NodeID) ast.NodeID {
	n := *b.node(lvalue)
	switch {
	case from == b.mark():
		return lvalue
	case isPart(n.Op):
		return b.add(n.Op, n.Type, b.thenDesignate(from, n.A), n.B)
	}
	return b.again(n, b.then(from, b.addr(lvalue)))
}

// again designates the same object as an lvalue, through another pointer.
func (b *builder) again(lvalue ast.Node, pointer ast.NodeID) ast.NodeID {
	id := b.deref(pointer, lvalue.Type)
	if lvalue.Op == ast.Deref {
		b.node(id).Flags = lvalue.Flags
	}
	return id
}

// arm takes what has been emitted since from as a void expression. Unlike a branch of an If, it may enter cleanups.
func (b *builder) arm(from mark) ast.NodeID { return b.then(from, b.nothing()) }

// onlyIf makes what has been emitted since from depend on a test.
func (b *builder) onlyIf(test ast.NodeID, from mark) {
	b.emit(b.choose(test, b.arm(from), b.nothing()))
}

// isFixed reports whether a value has no effects, and stays the same whatever else is evaluated.
func (b *builder) isFixed(value ast.NodeID) bool {
	n := b.node(value)
	switch n.Op {
	case ast.Const:
		return true
	case ast.Local:
		return n.Type.Qualifiers()&^ctype.Restrict == ctype.Const && !b.ctypes.Kind(n.Type).IsRecord()
	case ast.Addr:
		return b.isPinned(n.A)
	case ast.Convert:
		return b.isFixed(n.A)
	case ast.PtrAdd:
		return b.isFixed(n.A) && b.isFixed(n.B)
	}
	return false
}

// isPinned reports whether an lvalue has no effects, and always designates the same object.
func (b *builder) isPinned(lvalue ast.NodeID) bool {
	n := b.node(lvalue)
	switch n.Op {
	case ast.Local, ast.Global:
		return true
	case ast.Member, ast.Real, ast.Imag:
		return b.isPinned(n.A)
	case ast.Deref:
		return b.isFixed(n.A)
	}
	return false
}

// keep emits the evaluation of a value, and returns a node that gives that value each time.
func (b *builder) keep(value ast.NodeID) ast.NodeID {
	if b.isFixed(value) {
		return value
	}
	kept := b.newLocal(b.typeOf(value).Unqualified().With(ctype.Const))
	b.store(kept, value)
	return kept
}

// pin emits the evaluation of an lvalue, and returns a node that designates that object each time.
func (b *builder) pin(lvalue ast.NodeID) ast.NodeID {
	n := *b.node(lvalue)
	switch {
	case b.isPinned(lvalue):
		return lvalue
	case n.Op == ast.Member:
		return b.add(n.Op, n.Type, b.pin(n.A), n.B)
	}
	return b.again(n, b.keep(b.addr(lvalue)))
}

// unlessNull applies a change to a pointer that may be null.
func (b *builder) unlessNull(pointer ast.NodeID, change func(ast.NodeID) ast.NodeID) ast.NodeID {
	from := b.mark()
	pointer = b.keep(pointer)
	return b.then(from, b.choose(pointer, change(pointer), b.null()))
}

// copyBytes emits a copy. It evaluates source before target.
func (b *builder) copyBytes(target, source ast.NodeID, size int64) {
	if size > 0 {
		b.emit(b.primitive(ast.CopyBytes, ctype.Void, target, source, b.long(size)))
	}
}

func (b *builder) zeroBytes(target ast.NodeID, size int64) {
	if size > 0 {
		b.emit(b.primitive(ast.ZeroBytes, ctype.Void, target, b.long(size)))
	}
}
