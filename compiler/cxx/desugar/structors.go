package desugar

import (
	"slices"

	"gob/compiler/ast"
	"gob/compiler/ctype"
	"gob/compiler/cxx/itanium"
	"gob/compiler/cxx/model"
)

// structors builds the bodies of constructors and destructors.
type structors struct {
	*Desugarer
	built []builtPart
	// early is this while a constructor's bases are being built, when the object has no virtual table of its own.
	early ast.NodeID
}

// builtPart is a subobject that an exception must destroy, if one can arise after it is built.
type builtPart struct {
	object   object
	cleanup  ast.CleanupID
	throwing int
}

func (s *structors) reset() {
	clear(s.built)
	s.built, s.early = s.built[:0], 0
}

func (s *structors) class() *model.Class { return s.frame.function.Owner() }

// self is the object being built or destroyed.
func (s *structors) self() object {
	c := s.class()
	whole := object{at: s.deref(s.frame.this, s.types.sized(c.Type)), typ: c.Type, vtt: s.frame.vtt}
	if s.frame.variant == itanium.BaseObject || !hasVirtualBases(c) {
		whole.role = baseObject
	}
	return whole
}

func (s *structors) isComplete() bool { return s.frame.variant == itanium.CompleteObject }

func (s *structors) base(b *model.Base) object {
	part := s.objects.base(s.frame.this, b)
	if !hasVirtualBases(b.Class) {
		return part
	}
	vtt := s.frame.vtt
	if s.isComplete() {
		vtt = s.symbolAddress(s.tables.vtt(s.class()))
	}
	part.vtt = s.offset(vtt, int64(s.abi.SubVTTIndex(b))*wordSize)
	return part
}

func (s *structors) constructor() {
	function := s.frame.function
	inits := function.Inits
	s.objects.enclosing = s.frame.this
	s.early = s.frame.this
	if len(inits) == 1 && inits[0].Base == nil && inits[0].Field == nil {
		s.build(s.self(), inits[0].Init)
		inits = nil
	} else {
		for ; len(inits) > 0 && inits[0].Base != nil; inits = inits[1:] {
			if !inits[0].Base.Virtual || s.isComplete() {
				s.build(s.base(inits[0].Base), inits[0].Init)
			}
		}
		s.setTablePointers()
	}
	s.early = 0
	for _, init := range inits {
		part := s.self()
		for _, f := range init.Field {
			part = s.objects.field(part.at, f)
		}
		s.objects.enclosing = s.frame.this
		s.build(part, init.Init)
	}
	s.statements.inline(function.Body)
	s.protectParts()
}

func (s *structors) build(part object, init *model.Expr) {
	s.moveTo(init.At)
	full := s.cleanups.beginFull()
	s.objects.initialize(part, init)
	if s.options.Exceptions && s.types.destructor(part.typ) != nil && s.mayUnwind() {
		id := s.cleanups.atScopeEnd(ast.OnUnwind, func() {})
		// The destructors of the initialiser's temporaries are still to come, and have been counted already.
		throwing := s.cleanups.throwing
		if s.cleanups.entered != full.entered {
			throwing--
		}
		s.built = append(s.built, builtPart{part, id, max(throwing, 0)})
	}
	s.cleanups.endFull(full)
}

// mayUnwind is false if any exception from the constructor's initialisers or body ends the program.
func (s *structors) mayUnwind() bool {
	return len(s.frame.function.Handlers) > 0 || !s.analyser.CannotThrow(s.frame.function)
}

// protectParts fills in the cleanups that an exception can reach.
func (s *structors) protectParts() {
	throwing := s.cleanups.throwing
	s.pos = s.tree.End
	for _, part := range s.built {
		if part.throwing != throwing {
			call := s.cleanups.action(func() { s.objects.destroy(part.object) })
			s.tree.Cleanups[part.cleanup].Call = call
		}
	}
}

// setTablePointers makes the object's dynamic type that of the class (ABI 2.6).
func (s *structors) setTablePointers() {
	c, this := s.class(), s.frame.this
	if !c.IsDynamic() {
		return
	}
	for _, pointer := range s.abi.VTablePointers(c) {
		var table, at ast.NodeID
		if s.frame.vtt != 0 && pointer.VTTIndex >= 0 {
			table = s.wordAt(s.frame.vtt, int64(pointer.VTTIndex)*wordSize, ctype.VoidPointer)
		} else {
			table = s.offset(s.symbolAddress(s.tables.virtualTable(c)), pointer.Point)
		}
		if pointer.Within != nil {
			at = s.offset(s.virtualBase(pointer.Within), pointer.Offset)
		} else {
			at = s.offset(this, pointer.Offset)
		}
		s.store(s.places.tableOf(at), table)
	}
}

// virtualBase is the address of one of the object's, found without its virtual table pointer.
func (s *structors) virtualBase(base *model.Class) ast.NodeID {
	c, this := s.class(), s.frame.this
	if s.isComplete() {
		return s.offset(this, s.abi.VirtualBaseOffset(c, base))
	}
	table := s.deref(s.frame.vtt, ctype.VoidPointer)
	return s.advance(this, s.wordAt(table, s.abi.VirtualBaseSlot(c, base), wordType))
}

func (s *structors) destructor() {
	c, body := s.class(), s.frame.function.Body
	if s.isComplete() {
		for _, base := range c.VirtualBases {
			s.destroyBaseAfter(base)
		}
	}
	for _, base := range c.Bases {
		if !base.Virtual {
			s.destroyBaseAfter(base)
		}
	}
	hasWork := body != nil && (body.Kind != model.Block || len(body.List) > 0)
	if !c.IsUnion() && (hasWork || slices.ContainsFunc(c.Fields, s.needsDestruction)) {
		s.setTablePointers()
		s.destroyFieldsAfter(s.self().at, c)
	}
	s.statements.inline(body)
}

func (s *structors) destroyBaseAfter(base *model.Base) {
	if s.types.destructor(base.Class.Type) != nil {
		s.cleanups.atScopeEnd(ast.Always, func() { s.objects.destroy(s.base(base)) })
	}
}

// needsDestruction is false of variant members, which are the program's to destroy ([class.dtor]).
func (s *structors) needsDestruction(f *model.Field) bool {
	if f.Type.IsClass() && f.Type.Class.Anonymous {
		return !f.Type.Class.IsUnion() && slices.ContainsFunc(f.Type.Class.Fields, s.needsDestruction)
	}
	return s.types.destructor(f.Type) != nil
}

func (s *structors) destroyFieldsAfter(whole ast.NodeID, c *model.Class) {
	for _, f := range c.Fields {
		if !s.needsDestruction(f) {
			continue
		}
		part := s.objects.field(whole, f)
		if f.Type.IsClass() && f.Type.Class.Anonymous {
			s.destroyFieldsAfter(part.at, f.Type.Class)
		} else {
			s.cleanups.atScopeEnd(ast.Always, func() { s.objects.destroy(part) })
		}
	}
}

// deleting emits the variant of a virtual destructor that also frees the object.
func (s *structors) deleting() {
	function := s.frame.function
	free := s.analyser.DeletingCall(function)
	if free == nil {
		return
	}
	if free.Kind == model.Call && isDestroyingDelete(free.Function) {
		s.statements.evaluate(free)
		return
	}
	s.cleanups.atScopeEnd(ast.Always, func() { s.statements.evaluate(free) })
	s.emit(s.calls.direct(s.symbols.function(function, itanium.CompleteObject), ctype.Void, s.frame.this))
}

// isDestroyingDelete reports whether an operator delete takes the object before its destruction ([basic.stc.dynamic]).
func isDestroyingDelete(f *model.Function) bool { return !f.Signature().Params[0].Elem.IsVoid() }
