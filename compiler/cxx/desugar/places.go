package desugar

import (
	"gob/compiler/ast"
	"gob/compiler/ctype"
	"gob/compiler/cxx/itanium"
	"gob/compiler/cxx/model"
	"gob/compiler/instrument/sanitize"
)

// places turns glvalues into lvalue nodes, and finds bases and derived objects.
type places struct{ *Desugarer }

// address returns a pointer to what a glvalue designates.
func (p *places) address(e *model.Expr) ast.NodeID { return p.addr(p.of(e)) }

// of returns the lvalue that a glvalue designates.
func (p *places) of(e *model.Expr) ast.NodeID {
	if e.Kind == model.VariableRef {
		return p.variable(e.Variable)
	}
	outer := p.moveTo(e.At)
	from := p.mark()
	lvalue := p.thenDesignate(from, p.designate(e))
	p.pos = outer
	return lvalue
}

// designate emits what must precede the lvalue that it returns.
func (p *places) designate(e *model.Expr) ast.NodeID {
	t := p.types.of(e.Type)
	switch e.Kind {
	case model.Member:
		return p.member(p.checks.whole(e.X), e.Field, t)
	case model.Dereference:
		return p.checks.dereference(e, t)
	case model.Call, model.CallIndirect, model.CallByPointer:
		computed := p.wrappers.instead(e)
		if computed != nil {
			return p.of(computed)
		}
		return p.deref(p.calls.of(e, 0), t)
	case model.String:
		return p.global(p.symbols.text(e.Text, p.types.of(e.Type.Elem)))
	case model.FunctionRef:
		return p.global(p.symbols.function(e.Function, itanium.CompleteObject))
	case model.ToBase:
		return p.deref(p.toBase(p.address(e.X), e.X.Type.Class, e.Path), t)
	case model.ToDerived:
		derived := p.offset(p.checks.address(e.X, sanitize.ReferenceBinding), -p.abi.PathOffset(e.Path))
		return p.deref(p.checks.dynamicType(derived, e.Type, sanitize.DowncastReference), t)
	case model.MemberByPointer:
		return p.deref(p.advance(p.address(e.X), p.values.of(e.Y)), t)
	case model.Retype:
		return p.retype(p.of(e.X), t)
	case model.Element:
		return p.add(ast.Lane, t, p.of(e.X), p.values.of(e.Y))
	case model.Real:
		return p.add(ast.Real, t, p.of(e.X), 0)
	case model.Imag:
		return p.add(ast.Imag, t, p.of(e.X), 0)
	case model.Materialize:
		return p.materialize(e)
	case model.Typeid:
		return p.deref(p.typeid(e), t)
	case model.DynamicCast:
		return p.deref(p.dynamicReference(e), t)
	case model.Assign, model.CompoundAssign:
		return p.values.modify(e, true)
	case model.Comma, model.Let:
		return p.of(p.values.prelude(e))
	case model.DefaultMemberInit:
		outer := p.objects.enterMemberInit()
		lvalue := p.of(e.X)
		p.frame.this = outer
		return lvalue
	}
	return p.deref(p.chosen(e), t)
}

// chosen emits what precedes, and returns, the address of a glvalue that passes on one of its operands.
func (p *places) chosen(e *model.Expr) ast.NodeID {
	switch e.Kind {
	case model.Conditional:
		return p.choose(p.values.of(e.X), p.address(e.Y), p.address(e.Z))
	case model.Throw:
		p.exceptions.throw(e)
		return p.null()
	case model.Constant:
		return p.values.address(e.Value)
	case model.Builtin:
		return p.builtins.of(e)
	case model.StatementExpr:
		pointer := p.newLocal(fixedPointer)
		p.statements.expression(e, func(last *model.Expr) { p.store(pointer, p.address(last)) })
		return pointer
	}
	panic("desugar: not a glvalue")
}

func (p *places) variable(v *model.Variable) ast.NodeID {
	if v.Storage == model.Automatic {
		lvalue := p.frame.lookup(v)
		if lvalue == 0 {
			lvalue = p.foreign(v)
		}
		return lvalue
	}
	from := p.mark()
	if v.Storage == model.ThreadStorage {
		p.startup.reachThreadLocal(v)
	}
	if !v.Type.IsReference() {
		return p.thenDesignate(from, p.global(p.symbols.variable(v)))
	}
	p.analyser.Initialize(v)
	if v.Constant != nil {
		return p.deref(p.then(from, p.values.address(v.Constant)), p.types.of(v.Type.Elem))
	}
	return p.deref(p.then(from, p.global(p.symbols.variable(v))), p.types.of(v.Type.Elem))
}

// foreign stands in for a constant of an enclosing function, which can be read without being captured.
func (p *places) foreign(v *model.Variable) ast.NodeID {
	switch {
	case v.Constant == nil:
		p.errorf("'%s' belongs to another function", p.unit.Names.Text(v.Name))
		return p.deref(p.null(), p.types.sized(v.Type.Referent()))
	case v.Type.IsReference():
		return p.deref(p.values.address(v.Constant), p.types.of(v.Type.Elem))
	}
	return p.global(p.symbols.constant(p.types.sized(v.Type), p.data.contents(v.Type, v.Constant)))
}

// member designates a field, of type t, or what it refers to.
func (p *places) member(whole ast.NodeID, f *model.Field, t ctype.Type) ast.NodeID {
	stored := p.field(whole, f, t.Qualifiers())
	if f.Type.IsReference() {
		return p.deref(stored, t)
	}
	return stored
}

// field designates the storage of a field.
func (p *places) field(whole ast.NodeID, f *model.Field, q ctype.Qualifiers) ast.NodeID {
	id := p.types.field(f)
	t := p.ctypes.Field(id).Type
	if !f.Type.IsReference() {
		t = t.With(q)
	}
	return p.add(ast.Member, t, whole, ast.NodeID(id))
}

func (p *places) retype(lvalue ast.NodeID, t ctype.Type) ast.NodeID {
	n := *p.node(lvalue)
	switch {
	case n.Type|ctype.Type(ctype.Const) == t|ctype.Type(ctype.Const):
		return lvalue
	case n.Type.Unqualified() == t.Unqualified():
		return p.add(n.Op, t, n.A, n.B)
	}
	return p.deref(p.add(ast.Convert, p.ctypes.PointerTo(t), p.addr(lvalue), 0), t)
}

func (p *places) materialize(e *model.Expr) ast.NodeID {
	v := e.Variable
	switch {
	case v == nil:
		return p.objects.temporary(e.X)
	case v.Storage != model.Automatic:
		return p.startup.extended(v, e.X)
	}
	whole := p.frame.allocate(v)
	p.objects.initialize(whole, e.X)
	if p.objects.destroyAtScopeEnd(whole) {
		p.cleanups.entered++ // it may be in one arm of a conditional
	}
	return whole.at
}

// tableOf designates the virtual table pointer of an object.
func (p *places) tableOf(pointer ast.NodeID) ast.NodeID {
	table := p.deref(pointer, ctype.VoidPointer)
	p.node(table).Flags = ast.TablePointer
	return table
}

// offsetFromTable moves a pointer by the offset at a slot of its object's virtual table, unless slot is zero.
func (p *places) offsetFromTable(pointer ast.NodeID, slot int64) ast.NodeID {
	if slot == 0 {
		return pointer
	}
	from := p.mark()
	pointer = p.keep(pointer)
	return p.then(from, p.advance(pointer, p.wordAt(p.tableOf(pointer), slot, wordType)))
}

// completeObject finds the most derived object that a polymorphic one is part of.
func (p *places) completeObject(pointer ast.NodeID) ast.NodeID {
	return p.offsetFromTable(pointer, itanium.OffsetToTopEntry*wordSize)
}

// toBase moves a pointer, which is not null, from an object of class c to a base.
func (p *places) toBase(pointer ast.NodeID, c *model.Class, path []*model.Base) ast.NodeID {
	if len(path) == 0 {
		return pointer
	}
	first := path[0]
	switch {
	case !first.Virtual:
	case pointer == p.structors.early && c == p.structors.class():
		pointer = p.structors.virtualBase(first.Class)
	case c.Final:
		pointer = p.offset(pointer, p.abi.VirtualBaseOffset(c, first.Class))
	default:
		pointer = p.offsetFromTable(pointer, p.abi.VirtualBaseSlot(c, first.Class))
	}
	return p.offset(pointer, p.abi.PathOffset(path))
}

// castPointer is ToBase or ToDerived on a pointer.
func (p *places) castPointer(e *model.Expr) ast.NodeID {
	pointer, distance := p.values.of(e.X), p.abi.PathOffset(e.Path)
	move := func(pointer ast.NodeID) ast.NodeID {
		if e.Kind == model.ToDerived {
			return p.checks.dynamicType(p.offset(pointer, -distance), e.Type.Elem, sanitize.DowncastPointer)
		} else if len(e.Path) > 0 && e.Path[0].Virtual && e.X.Kind != model.This {
			pointer = p.checks.dynamicType(pointer, e.X.Type.Elem, sanitize.UpcastToVirtualBase)
		}
		return p.toBase(pointer, e.X.Type.Elem.Class, e.Path)
	}
	stays := distance == 0 && (len(e.Path) == 0 || !e.Path[0].Virtual)
	stays = stays && (e.Kind != model.ToDerived || !p.options.Sanitize.Has(sanitize.Vptr))
	if stays || e.Is(model.NonNull) || e.X.Kind == model.This {
		return move(pointer)
	}
	return p.unlessNull(pointer, move)
}

func (p *places) dynamicCast(pointer ast.NodeID, from, to *model.Type) ast.NodeID {
	if to.IsVoid() {
		return p.completeObject(pointer)
	}
	source, target := p.symbolAddress(p.tables.typeInfo(from)), p.symbolAddress(p.tables.typeInfo(to))
	return p.calls.routine(dynamicCast, pointer, source, target, p.long(p.abi.DynamicCastHint(from.Class, to.Class)))
}

func (p *places) dynamicPointer(e *model.Expr) ast.NodeID {
	return p.unlessNull(p.values.of(e.X), func(pointer ast.NodeID) ast.NodeID {
		return p.dynamicCast(pointer, e.X.Type.Elem, e.Type.Elem)
	})
}

func (p *places) dynamicReference(e *model.Expr) ast.NodeID {
	return p.require(p.dynamicCast(p.address(e.X), e.X.Type, e.Type), badCast)
}

// require emits the call of a routine that throws if a pointer is null, and returns the pointer.
func (p *places) require(pointer ast.NodeID, failure routine) ast.NodeID {
	pointer = p.keep(pointer)
	from := p.mark()
	p.emit(p.calls.routine(failure))
	p.onlyIf(p.compareWith(ast.Eq, pointer, 0), from)
	return pointer
}

func (p *places) typeid(e *model.Expr) ast.NodeID {
	if e.X == nil {
		return p.symbolAddress(p.tables.typeInfo(e.Operand))
	}
	pointer := p.address(e.X)
	if mayBeNull(e.X) {
		pointer = p.require(pointer, badTypeid)
	}
	return p.wordAt(p.tableOf(pointer), itanium.TypeInfoEntry*wordSize, ctype.VoidPointer)
}

// mayBeNull reports whether a glvalue comes from dereferencing a pointer ([expr.typeid]).
func mayBeNull(e *model.Expr) bool {
	switch e.Kind {
	case model.Comma:
		return mayBeNull(e.Y)
	case model.Conditional:
		return mayBeNull(e.Y) || mayBeNull(e.Z)
	case model.Retype:
		return mayBeNull(e.X)
	}
	return e.Kind == model.Dereference && e.X.Kind != model.This
}
