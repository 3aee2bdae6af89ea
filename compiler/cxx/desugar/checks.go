package desugar

import (
	"gob/compiler/ast"
	"gob/compiler/constant"
	"gob/compiler/ctype"
	"gob/compiler/cxx/model"
	"gob/compiler/instrument/sanitize"
)

// checks asks lowering for those of a sanitizer's checks that take a knowledge of C++.
type checks struct{ *Desugarer }

const onObjects = sanitize.Null | sanitize.Alignment | sanitize.Vptr

// address is that of a glvalue which is about to be used.
func (c *checks) address(e *model.Expr, use sanitize.Use) ast.NodeID {
	if !c.options.Sanitize.Has(onObjects) {
		return c.places.address(e)
	}
	if e.Kind == model.ToBase {
		if len(e.Path) > 0 && e.Path[0].Virtual {
			use = sanitize.UpcastToVirtualBase
		}
		return c.places.toBase(c.address(e.X, use), e.X.Type.Class, e.Path)
	}
	pointer := c.places.address(e)
	if isDereferenced(e) || isReferred(e) && c.options.Recovers {
		pointer = c.pointer(pointer, e.Type, use)
	}
	// Until its bases are built, an object is not yet of its class.
	mayBeEarly := use == sanitize.MemberCall && e.Kind == model.Dereference && c.frame.function != nil &&
		c.frame.function.Kind == model.Constructor
	if use != sanitize.ReferenceBinding && (isDereferenced(e) || isReferred(e) || mayBeEarly) {
		pointer = c.dynamicType(pointer, e.Type, use)
	}
	return pointer
}

// isDereferenced reports whether a glvalue is what some pointer other than this points to.
func isDereferenced(e *model.Expr) bool {
	for e.Kind == model.Retype {
		e = e.X
	}
	return e.Kind == model.Dereference && e.X.Kind != model.This
}

// forgetClass emits the clearing of the table pointer of an object that is not yet built, or no longer.
func (c *checks) forgetClass(class *model.Class) {
	if c.options.Sanitize.Has(sanitize.Vptr) && class.IsDynamic() && !hasVirtualBases(class) {
		c.store(c.deref(c.frame.this, ctype.VoidPointer), c.null())
	}
}

// isReferred reports whether a glvalue comes from a reference, which was checked when it was bound.
func isReferred(e *model.Expr) bool {
	for e.Kind == model.Retype {
		e = e.X
	}
	return e.Kind == model.Call || e.Kind == model.VariableRef && e.Variable.Type.IsReference() ||
		e.Kind == model.Member && e.Field.Type.IsReference()
}

// pointer checks that one to a t is aligned and not null.
func (c *checks) pointer(pointer ast.NodeID, t *model.Type, use sanitize.Use) ast.NodeID {
	if !c.options.Sanitize.Has(sanitize.Null | sanitize.Alignment) {
		return pointer
	}
	align, element := int64(1), t.Innermost()
	switch {
	case element.IsClass() && element.Class.Complete && hasVirtualBases(element.Class):
		align = wordSize // as a base it need not be as aligned as its virtual bases
	case !element.IsFunction() && (!element.IsClass() || element.Class.Complete):
		align = c.ctypes.Align(c.types.sized(element))
	}
	return c.primitive(ast.CheckPointer, c.ctypes.PointerTo(c.types.of(t)), pointer, c.long(int64(use)), c.long(align))
}

// dynamicType checks that a pointer, which is not null, is to an object that has the class t.
func (c *checks) dynamicType(pointer ast.NodeID, t *model.Type, use sanitize.Use) ast.NodeID {
	if !c.options.Sanitize.Has(sanitize.Vptr) || c.options.NoRTTI || !t.IsClass() || !t.Class.Complete ||
		!t.Class.IsDynamic() {
		return pointer
	}
	typeInfo := c.long(int64(c.tables.typeInfo(t.Unqualified)))
	return c.primitive(ast.CheckDynamicType, c.ctypes.PointerTo(c.types.of(t)), pointer, c.long(int64(use)), typeInfo)
}

// whole is the object whose member is accessed.
func (c *checks) whole(e *model.Expr) ast.NodeID {
	root := e
	for root.Kind == model.ToBase {
		root = root.X
	}
	if !c.options.Sanitize.Has(onObjects) || isAtConstant(root) || !isDereferenced(root) && !isReferred(root) {
		return c.places.of(e)
	}
	return c.deref(c.address(e, sanitize.MemberAccess), c.types.sized(e.Type))
}

// isAtConstant recognises an object at a constant address, through which old code finds the offsets of members.
func isAtConstant(e *model.Expr) bool {
	if e.Kind != model.Dereference {
		return false
	}
	for e = e.X; e.Kind == model.Convert; {
		e = e.X
	}
	return e.Kind == model.Constant
}

// dereference designates what the source says that a pointer points to.
func (c *checks) dereference(e *model.Expr, t ctype.Type) ast.NodeID {
	pointer := c.values.of(e.X)
	lvalue := c.deref(pointer, t)
	if c.options.Sanitize == 0 || !isDereferenced(e) {
		return lvalue
	}
	if !e.Type.IsClass() || e.Type.Class.Complete && !hasVirtualBases(e.Type.Class) {
		c.node(lvalue).Flags |= ast.Stated
	}
	if e.Is(model.Subscripted) && c.node(pointer).Op == ast.PtrAdd {
		c.node(pointer).Flags |= ast.Stated
	}
	return lvalue
}

// enumerated checks that a loaded value is one of its enumeration's ([dcl.enum]).
func (c *checks) enumerated(value ast.NodeID, t *model.Type) ast.NodeID {
	if !c.options.Sanitize.Has(sanitize.Enum) || t.Kind != model.EnumType || t.Enum.Fixed || c.abi.Size(t) > 4 {
		return value
	}
	var magnitudes constant.Bits
	isSigned := false
	for _, enumerator := range t.Enum.Enumerators {
		v := enumerator.Value
		if v.IsNegative() {
			v, isSigned = v.Not(), true
		}
		magnitudes = magnitudes.Or(v)
	}
	low, high := int64(0), int64(1)<<max(magnitudes.Len(), 1)-1
	if isSigned {
		low = ^high
	}
	named := c.ctypes.NewTypedef(ctype.Typedef{Name: t.Enum.Name, Target: c.types.value(t)})
	return c.primitive(ast.CheckRange, named, value, c.long(low), c.long(high))
}

// length checks that of a variable-length array.
func (c *checks) length(value ast.NodeID) ast.NodeID {
	if !c.options.Sanitize.Has(sanitize.VLABound) {
		return value
	}
	return c.primitive(ast.CheckLength, c.ctypes.PtrdiffT, c.convert(value, c.ctypes.PtrdiffT))
}
