package lower

import (
	"cmp"
	"gob/compiler/ast"
	"gob/compiler/ctype"
	"gob/compiler/instrument/sanitize"
	"gob/compiler/ir"
)

// place evaluates an lvalue. Any other expression is given a temporary.
func (l *Lowerer) place(id ast.NodeID) place {
	n := l.tree.Node(id)
	switch n.Op {
	case ast.Local:
		base := l.localSlot(ast.LocalID(n.A))
		if l.types.Kind(n.Type) == ctype.KindVLA {
			base = l.loadWord(ir.I64, base, 0)
		}
		return place{base: base, typ: n.Type}
	case ast.Global:
		return place{base: l.symbolAddress(ast.SymbolID(n.A)), typ: n.Type, typed: l.options.StrictAliasing}
	case ast.Deref:
		if l.pointers.addressed != id {
			l.pointers.element = n.A
		}
		p := l.pointee(n.A)
		p.typ = n.Type
		if p.whole == ctype.Invalid {
			p.within = 0
		}
		p.typed = l.options.StrictAliasing && !l.isPunned(n.A)
		return p
	case ast.Member:
		record, field := l.used(n.A, sanitize.MemberAccess), l.types.Field(ctype.FieldID(n.B))
		p := record.part(field.Offset, n.Type)
		p.bits = field.Bits
		if field.IsBitField && p.typ.Has(ctype.Volatile) {
			l.widenVolatile(&p, record.typ, record.within, field)
		}
		if record.typed && l.types.Kind(record.typ) == ctype.KindStruct && !l.types.MayAlias(record.typ) {
			p.typed, p.member = true, uint16(1+field.Offset%ir.MemberTags)
		}
		return p
	case ast.Lane:
		p := l.place(n.A).part(0, n.Type)
		return l.advance(p, l.immediate(ir.Mul, l.expr(n.B).lo, l.types.Size(n.Type)))
	case ast.Real:
		return l.place(n.A).part(0, n.Type)
	case ast.Imag:
		return l.place(n.A).part(l.types.Size(n.Type), n.Type)
	case ast.Literal:
		init := l.tree.Node(n.A)
		l.initialize(init)
		return place{base: l.localSlot(ast.LocalID(init.A)), typ: n.Type}
	}
	return l.materialize(l.expr(id), n.Type)
}

// pointee evaluates a pointer, keeping constant offsets apart from the base.
func (l *Lowerer) pointee(id ast.NodeID) place {
	n := l.tree.Node(id)
	switch {
	case n.Op == ast.Addr:
		if l.checks != 0 && l.types.Kind(l.types.Elem(n.Type)) == l.types.Kind(l.tree.Node(n.A).Type) {
			l.pointers.addressed = n.A
		}
		p := l.place(n.A)
		at := place{base: p.base, offset: p.offset, bits: ctype.BitField{Swapped: p.bits.Swapped}}
		if l.isMisaligned(p) {
			at.whole = p.whole
			at.within = p.within
		}
		return at
	case n.Op == ast.PtrAdd && l.checks != 0:
		return l.pointers.advanced(id, n)
	case n.Op == ast.PtrAdd:
		p := l.pointee(n.A)
		return l.advance(p, l.expr(n.B).lo)
	case n.Op == ast.Convert && l.types.Kind(l.tree.Node(n.A).Type) == ctype.KindPointer:
		p := l.pointee(n.A)
		p.bits.Swapped = false // a cast pointer sees the bytes as they are
		if l.changesAlignment(l.tree.Node(n.A).Type, n.Type) {
			p.whole = ctype.Invalid
		}
		return p
	}
	return place{base: l.expr(id).lo}
}

// isPunned reports whether a pointer is visibly into a union, or made by casting
// an address. Programs use both to look at one object as two types.
func (l *Lowerer) isPunned(id ast.NodeID) bool {
	for cast := false; ; {
		n := l.tree.Node(id)
		switch n.Op {
		case ast.Convert:
			cast = true
		case ast.Addr:
			if cast {
				return true
			}
		case ast.Member:
			record := l.tree.Node(n.A).Type
			if l.types.Kind(record) == ctype.KindUnion || l.types.MayAlias(record) {
				return true
			}
		case ast.PtrAdd, ast.Deref:
		default:
			return false
		}
		// A pointer that is loaded from somewhere says nothing about what it points to.
		next := l.tree.Node(n.A).Op
		if (n.Op == ast.Convert || n.Op == ast.PtrAdd || n.Op == ast.Deref) &&
			next != ast.Convert && next != ast.PtrAdd && next != ast.Addr {
			return false
		}
		id = n.A
	}
}

// localSlot is the address of a variable's slot. That of a VLA holds a pointer.
func (l *Lowerer) localSlot(id ast.LocalID) ir.Value {
	if l.locals[id] != ir.None {
		return l.locals[id]
	}
	if l.frame.zones != nil && l.frame.zones.offsets[id] != 0 {
		return l.frame.zones.addressOf(id)
	}
	local := &l.tree.Locals[id]
	size := uint64(l.types.Size(local.Type))
	slot := ir.Slot{Size: size, Align: l.localAlignment(local), Scope: irScope(local.Scope)}
	if l.types.Kind(local.Type) == ctype.KindVLA {
		slot.Size, slot.Align = 8, 8
	}
	l.locals[id] = l.newSlot(slot)
	if l.checks.Has(sanitize.Thread) && local.AddressTaken {
		l.noteSize(l.locals[id], 0) // another thread may reach it
	}
	l.describeSlot(id, l.fn.Insts[l.locals[id]].Slot())
	return l.locals[id]
}

func (l *Lowerer) describeVariable(local *ast.LocalVar, slot ir.SlotID) *ir.Variable {
	l.fn.Variables = append(l.fn.Variables, ir.Variable{
		Name: l.unit.Names.Text(local.Name), Type: ir.DebugType(cmp.Or(local.Described, uint32(local.Type))),
		Slot: slot, Scope: irScope(local.Scope), Parameter: local.IsParam,
		Indirect: l.types.Kind(local.Type) == ctype.KindVLA || local.IsAddress,
	})
	return &l.fn.Variables[len(l.fn.Variables)-1]
}

// describeLengths tells debuggers where the dimensions of t's variable-length arrays are.
func (l *Lowerer) describeLengths(t ctype.Type) {
	for ; l.types.IsVariablyModified(t); t = l.types.Elem(t) {
		if l.types.Kind(t) == ctype.KindVLA && l.types.VLA(t).LengthLocal != 0 {
			length := l.localSlot(ast.LocalID(l.types.VLA(t).LengthLocal))
			l.fn.Variables = append(l.fn.Variables, ir.Variable{
				Type: ir.DebugType(t), Slot: l.fn.Insts[length].Slot(),
			})
		}
	}
}

// irScope renumbers a scope: the tree's outermost is 1, and the IR's is 0.
func irScope(id ast.ScopeID) ir.ScopeID { return ir.ScopeID(max(id, 1) - 1) }
