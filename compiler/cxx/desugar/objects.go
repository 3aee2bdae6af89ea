package desugar

import (
	"cmp"
	"encoding/binary"
	"slices"

	"gob/compiler/ast"
	"gob/compiler/ctype"
	"gob/compiler/cxx/model"
	"gob/compiler/instrument/sanitize"
)

// objects emits the initialisation, assignment and destruction of objects.
type objects struct {
	*Desugarer
	// enclosing is the address of the object whose member is about to be initialised.
	enclosing ast.NodeID
}

// object is the storage of an object or a reference.
type object struct {
	at   ast.NodeID // an lvalue that can be evaluated any number of times
	typ  *model.Type
	role role
	vtt  ast.NodeID // for a base that has virtual bases
}

// role says how much of its type's size an object has to itself.
type role uint8

const (
	wholeObject role = iota
	overlapping      // a [[no_unique_address]] member, whose tail padding may be another's
	baseObject
)

// extent is the number of bytes that initialising an object may write.
func (o *objects) extent(of object) int64 {
	if !of.typ.IsClass() {
		return o.abi.Size(of.typ)
	}
	layout := o.abi.Layout(of.typ.Class)
	switch {
	case layout.Empty:
		return 0
	case of.role == baseObject:
		return layout.NonVirtualSize
	case of.role == overlapping:
		return o.abi.DataSize(of.typ)
	}
	return layout.Size
}

func (o *objects) field(whole ast.NodeID, f *model.Field) object {
	part := object{at: o.places.field(whole, f, o.typeOf(whole).Qualifiers()&ctype.Volatile), typ: f.Type}
	if f.Attrs().Has(model.NoUniqueAddress) {
		part.role = overlapping
	}
	return part
}

// base is a base of the object at an address. If it is virtual, the object must be complete.
func (o *objects) base(address ast.NodeID, b *model.Base) object {
	t := b.Class.Type
	return object{at: o.wordAt(address, o.abi.BaseOffset(b), o.types.sized(t)), typ: t, role: baseObject}
}

// temporary emits the making of one that lasts to the end of the full-expression, and returns it.
func (o *objects) temporary(e *model.Expr) ast.NodeID {
	made := object{at: o.newLocal(o.types.value(e.Type)), typ: e.Type}
	if o.options.Sanitize.Has(sanitize.Address) {
		o.localOf(made.at).IsTemporary = true
		o.cleanups.entered++
	}
	o.initialize(made, e)
	if o.types.destructor(e.Type) != nil {
		o.cleanups.atFullEnd(func() { o.destroy(made) })
	}
	return made.at
}

// destroyAtScopeEnd reports whether there is anything to do then.
func (o *objects) destroyAtScopeEnd(target object) bool {
	if o.types.destructor(target.typ) == nil {
		return false
	}
	o.cleanups.atScopeEnd(ast.Always, func() { o.destroy(target) })
	return true
}

func (o *objects) destroy(target object) {
	if target.typ.IsArray() {
		o.arrays.destroy(o.arrays.of(target))
		return
	}
	o.calls.structor(o.types.destructor(target.typ), target, nil)
}

// enterMemberInit makes this the enclosing object, and returns what it was.
func (o *objects) enterMemberInit() ast.NodeID {
	outer := o.frame.this
	o.frame.this = o.enclosing
	return outer
}

// initialize gives an object the value of a prvalue, or binds a reference to a glvalue.
func (o *objects) initialize(target object, e *model.Expr) {
	t := target.typ
	switch {
	case t.IsReference():
		o.store(target.at, o.checks.address(e, sanitize.ReferenceBinding))
	case t.IsClass() || t.IsArray() || e.Kind == model.Uninitialised || e.Kind == model.DefaultMemberInit:
		outer := o.moveTo(e.At)
		o.build(target, e)
		o.pos = outer
	default:
		o.store(target.at, o.values.of(e))
	}
}

// build is initialize for a class or array, and for the scalars that are put together in memory.
func (o *objects) build(target object, e *model.Expr) {
	e = cmp.Or(o.wrappers.instead(e), e)
	switch e.Kind {
	case model.Uninitialised:
	case model.Constant:
		o.constant(target, e.Value)
	case model.Zero:
		o.zero(target)
	case model.Load:
		o.copy(target, e.X)
	case model.Construct, model.Aggregate, model.StringInit, model.ArrayLoop:
		o.compose(target, e)
	case model.Call, model.CallIndirect, model.CallByPointer:
		o.receive(target, e)
	case model.Conditional:
		o.values.either(e, func(arm *model.Expr) { o.initializeUnlessThrow(target, arm) })
	case model.Comma, model.Let:
		o.initialize(target, o.values.prelude(e))
	case model.Convert, model.Retype:
		o.initialize(target, e.X)
	case model.DefaultMemberInit:
		outer := o.enterMemberInit()
		o.initialize(target, e.X)
		o.frame.this = outer
	case model.StatementExpr:
		o.statements.expression(e, func(last *model.Expr) { o.initialize(target, last) })
	case model.Throw:
		o.exceptions.throw(e)
	case model.BitCast:
		o.copyBytes(o.addr(target.at), o.inMemory(e.X), o.extent(target))
	case model.Builtin:
		o.store(target.at, o.builtins.of(e))
	default:
		panic("desugar: not an initialiser")
	}
}

func (o *objects) initializeUnlessThrow(target object, e *model.Expr) {
	if e.Type.IsVoid() {
		o.values.discard(e)
	} else {
		o.initialize(target, e)
	}
}

// inMemory returns the address of a glvalue, or of a temporary that holds a prvalue.
func (o *objects) inMemory(e *model.Expr) ast.NodeID {
	if e.IsGLValue() {
		return o.places.address(e)
	}
	return o.addr(o.temporary(e))
}

func (o *objects) compose(target object, e *model.Expr) {
	switch {
	case !target.typ.IsClass():
		o.arrays.initialize(o.arrays.of(target), e)
	case e.Kind == model.Aggregate:
		o.aggregate(target, e)
	default:
		if e.Is(model.ZeroFirst) {
			o.zero(target)
		}
		o.calls.structor(e.Function, target, e.List)
	}
}

// receive takes the result of a call.
func (o *objects) receive(target object, e *model.Expr) {
	size := o.extent(target)
	switch {
	case o.types.isIndirect(e.Type) || size == o.abi.Size(e.Type):
		o.emit(o.calls.of(e, o.addr(target.at)))
	case size == 0:
		o.emit(o.calls.of(e, 0))
	default:
		result := o.keep(o.calls.of(e, 0))
		o.copyBytes(o.addr(target.at), o.addr(result), size)
	}
}

// copy is a trivial one.
func (o *objects) copy(target object, source *model.Expr) {
	size := o.extent(target)
	if size == 0 {
		o.values.discard(source)
		return
	}
	o.transfer(target.at, o.places.of(source), target.typ, size)
}

// transfer copies the first bytes of an object. It evaluates source before target.
func (o *objects) transfer(target, source ast.NodeID, t *model.Type, size int64) {
	if t.IsClass() && size == o.ctypes.Size(o.types.sized(t)) {
		o.store(target, source)
	} else {
		o.copyBytes(o.addr(target), o.addr(source), size)
	}
}

// assign emits a trivial assignment of a class or array, and if designates returns its left operand.
func (o *objects) assign(e *model.Expr, designates bool) ast.NodeID {
	size := o.abi.DataSize(e.Type)
	if e.Type.IsClass() && o.abi.IsEmpty(e.Type.Class) {
		size = 0
	}
	source, target := o.places.of(e.Y), o.places.of(e.X)
	if size == 0 || designates && !o.isPinned(target) {
		source = o.pin(source)
		target = o.pin(target)
	}
	o.transfer(target, source, e.Type, size)
	if designates {
		return target
	}
	return 0
}

func (o *objects) zero(target object) {
	switch {
	case o.types.zeroIsBlank(target.typ):
		o.zeroBytes(o.addr(target.at), o.extent(target))
	case target.typ.IsArray():
		o.arrays.zero(o.arrays.of(target))
	default:
		o.fill(target, o.data.contents(target.typ, nil))
	}
}

func (o *objects) constant(target object, v *model.Value) {
	t := target.typ
	switch {
	case v.Kind == model.Indeterminate:
	case t.IsReference():
		o.store(target.at, o.values.address(v))
	case t.Kind <= model.PointerType || isDataMemberPointer(t):
		o.store(target.at, o.values.constant(t, v))
	case t.IsClass() && o.abi.IsEmpty(t.Class):
	default:
		o.fill(target, o.data.contents(t, v))
	}
}

// maxStoredConstant is the size up to which a constant is stored word by word, rather than copied from another.
const maxStoredConstant = 4 * wordSize

func (o *objects) fill(target object, contents *ast.Data) {
	size, address := o.extent(target), o.addr(target.at)
	hasLabel := slices.ContainsFunc(contents.Relocs, func(r ast.Reloc) bool { return r.Label != 0 })
	misaligned := slices.ContainsFunc(contents.Relocs, func(r ast.Reloc) bool { return r.Offset%wordSize != 0 })
	switch {
	case len(contents.Bytes) == 0 && len(contents.Relocs) == 0:
		o.zeroBytes(address, size)
	case size <= maxStoredConstant && !hasLabel && !misaligned:
		o.storeWords(address, size, contents)
	case len(contents.Relocs) == 0 && int64(len(contents.Bytes)) < size/2:
		contents.Size = int64(len(contents.Bytes))
		o.copyConstant(address, target.typ, contents, contents.Size)
		o.zeroBytes(o.offset(address, contents.Size), size-contents.Size)
	default:
		o.copyConstant(address, target.typ, contents, size)
	}
}

func (o *objects) copyConstant(address ast.NodeID, t *model.Type, contents *ast.Data, size int64) {
	id := o.symbols.constant(o.types.sized(t.Innermost()), contents)
	o.copyBytes(address, o.symbolAddress(id), size)
}

func (o *objects) storeWords(address ast.NodeID, size int64, contents *ast.Data) {
	var bytes [maxStoredConstant + wordSize]byte
	copy(bytes[:], contents.Bytes)
	relocs := contents.Relocs
	for offset, step := int64(0), int64(wordSize); offset < size; offset += step {
		for step > size-offset {
			step /= 2
		}
		t := o.types.anyWord(step)
		var value ast.NodeID
		if len(relocs) > 0 && relocs[0].Offset == offset {
			value = o.offset(o.symbolAddress(relocs[0].Symbol), relocs[0].Addend)
			relocs = relocs[1:]
		} else {
			value = o.integer(int64(binary.LittleEndian.Uint64(bytes[offset:])), ctype.UnsignedLongLong)
		}
		o.store(o.wordAt(address, offset, t), o.convert(value, t))
	}
}

// pendingPart is a subobject of an aggregate that has been built while others are still to be.
type pendingPart struct {
	object object
	undo   proposal
}

func (o *objects) aggregate(target object, e *model.Expr) {
	c := target.typ.Class
	enclosing := o.enclosing
	if !c.Anonymous {
		enclosing = o.addr(target.at)
	}
	if c.IsUnion() {
		o.union(target, e, enclosing)
		return
	}
	var built []pendingPart
	for i, init := range e.List {
		if init == nil {
			continue
		}
		var part object
		if i < len(c.Bases) {
			part = o.base(enclosing, c.Bases[i])
		} else {
			part = o.field(target.at, c.Fields[i-len(c.Bases)])
		}
		o.enclosing = enclosing
		o.initialize(part, init)
		if i < len(e.List)-1 && o.options.Exceptions && o.types.destructor(part.typ) != nil {
			built = append(built, pendingPart{part, o.cleanups.propose()})
		}
	}
	for _, part := range slices.Backward(built) {
		o.cleanups.settle(part.undo, func() { o.destroy(part.object) })
	}
}

// union clears the bytes beyond the chosen member, as programs that were written for C expect.
func (o *objects) union(target object, e *model.Expr, enclosing ast.NodeID) {
	if e.Field == nil || e.Field.BitField || o.abi.Size(e.Field.Type) < o.extent(target) {
		o.zeroBytes(o.addr(target.at), o.extent(target))
	}
	if e.Field != nil && len(e.List) > 0 {
		o.enclosing = enclosing
		o.initialize(o.field(target.at, e.Field), e.List[0])
	}
}
