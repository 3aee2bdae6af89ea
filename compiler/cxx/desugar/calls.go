package desugar

import (
	"slices"

	"gob/compiler/ast"
	"gob/compiler/ctype"
	"gob/compiler/cxx/itanium"
	"gob/compiler/cxx/model"
	"gob/compiler/instrument/sanitize"
	"gob/compiler/sema/format"
)

// calls makes calls.
type calls struct {
	*Desugarer
	operands []ast.NodeID // the arguments of the calls being built, innermost last
}

// through returns a call of a function pointer, whose arguments are evaluated in order.
func (c *calls) through(callee ast.NodeID, result ctype.Type, cannotThrow bool, args []ast.NodeID) ast.NodeID {
	first := len(c.shared.Stack)
	c.shared.Stack = append(c.shared.Stack, args...)
	n := c.shared.PopList(ast.Call, result, c.pos, callee, first)
	c.note(n, cannotThrow)
	return n
}

// note gives a new call its flags.
func (c *calls) note(n ast.NodeID, cannotThrow bool) {
	c.node(n).Flags |= ast.InOrder
	if cannotThrow || !c.options.Exceptions {
		c.node(n).Flags |= ast.CannotThrow
	} else {
		c.cleanups.throwing++
	}
}

func (c *calls) direct(id ast.SymbolID, result ctype.Type, args ...ast.NodeID) ast.NodeID {
	symbol := c.symbols.get(id)
	if symbol.Is(ast.ReturnsTwice) {
		c.tree.CallsReturnsTwice = true
	}
	return c.through(c.symbolAddress(id), result, symbol.Is(ast.NoThrow), args)
}

// plain calls a function that is not a member and returns no class.
func (c *calls) plain(f *model.Function, args ...ast.NodeID) ast.NodeID {
	return c.direct(c.symbols.function(f, itanium.CompleteObject), c.types.result(f.Signature().Result), args...)
}

// virtual calls the final overrider for the object at this, which args must hold too.
func (c *calls) virtual(f *model.Function, variant itanium.Variant, this ast.NodeID, args ...ast.NodeID) ast.NodeID {
	t := c.ctypes.PointerTo(c.types.of(f.Type))
	callee := c.wordAt(c.places.tableOf(this), c.abi.VirtualSlot(f, variant), t)
	cannotThrow := !c.options.Exceptions || c.symbols.cannotThrow(f)
	return c.through(callee, c.types.result(f.Signature().Result), cannotThrow, args)
}

// of emits what must precede a call expression, and returns the call. If into is not zero, a result of class type is
// built at that address. The call gives the address of a result that is a reference.
func (c *calls) of(e *model.Expr, into ast.NodeID) ast.NodeID {
	if into == 0 && !e.IsGLValue() && c.types.isIndirect(e.Type) {
		return c.addr(c.objects.temporary(e))
	}
	first := len(c.operands)
	if into != 0 {
		c.push(into)
	}
	var n ast.NodeID
	if e.Kind == model.Call {
		n = c.named(e, first)
	} else {
		n = c.computed(e, first)
	}
	c.operands = c.operands[:first]
	if into != 0 {
		c.node(n).Flags |= ast.InPlace
	}
	return n
}

func (c *calls) push(n ast.NodeID) { c.operands = append(c.operands, n) }

func (c *calls) named(e *model.Expr, first int) ast.NodeID {
	f, start := e.Function, len(c.operands)
	switch {
	case f.Is(model.CLinkage) && isPlainC(f.Signature(), e.List):
		return c.builtins.library(e)
	case f.Is(model.Method):
		c.push(c.checks.address(e.X, sanitize.MemberCall))
	case e.X != nil:
		c.values.discard(e.X)
	}
	c.arguments(e.List)
	if f.Attrs().Format.First != 0 {
		c.checkFormat(e, c.operands[start:])
	}
	if e.Is(model.Reverse) {
		c.reverse(c.operands[start:])
	}
	if !e.Is(model.Dispatch) || !f.Is(model.Virtual) || isFinal(f) {
		return c.plain(f, c.operands[first:]...)
	}
	c.operands[start] = c.keep(c.operands[start])
	return c.virtual(f, itanium.CompleteObject, c.operands[start], c.operands[first:]...)
}

// checkFormat gives C's checker the operands of a call, with the exact types of those that are pointers.
func (c *calls) checkFormat(e *model.Expr, operands []ast.NodeID) {
	typed := slices.Clone(operands)
	written := typed[len(typed)-len(e.List):]
	for i, argument := range e.List {
		if argument.Type.IsPointer() && !argument.IsGLValue() {
			written[i] = c.convert(written[i], c.types.of(argument.Type))
		}
	}
	format.Check(c.shared, e.Function.Attrs().Format, typed, c.pos)
}

// isFinal reports whether nothing can override a virtual function.
func isFinal(f *model.Function) bool {
	return (f.Is(model.Final) || f.Owner().Final) && !f.Is(model.Pure)
}

// reverse emits the evaluation of operands from last to first, if the order can matter.
func (c *calls) reverse(operands []ast.NodeID) {
	earliest := slices.IndexFunc(operands, func(n ast.NodeID) bool { return !c.isFixed(n) })
	for i := len(operands) - 1; earliest >= 0 && i > earliest; i-- {
		operands[i] = c.keep(operands[i])
	}
}

func (c *calls) computed(e *model.Expr, first int) ast.NodeID {
	var callee ast.NodeID
	var t *model.Type
	if e.Kind == model.CallByPointer {
		var this ast.NodeID
		this, callee = c.members.resolve(e)
		c.push(this)
		t = e.Y.Type.Elem
	} else {
		callee, t = c.values.of(e.X), e.X.Type.Elem
		if !allQuiet(e.List) || !isQuiet(e.X) {
			callee = c.keep(callee)
		}
	}
	c.arguments(e.List)
	callee = c.convert(callee, c.ctypes.PointerTo(c.types.of(t)))
	return c.through(callee, c.types.result(t.Signature.Result), t.Signature.Noexcept, c.operands[first:])
}

// arguments pushes the arguments of a call.
func (c *calls) arguments(list []*model.Expr) {
	for i, e := range list {
		n := c.argument(e)
		// A record is read only when the call is made, by when a later argument might have changed it.
		if c.ctypes.Kind(c.typeOf(n)).IsRecord() && mayBeShared(e) && !allQuiet(list[i+1:]) {
			from := c.mark()
			n = c.then(from, c.keep(n))
		}
		c.push(n)
	}
}

// mayBeShared reports whether the value of a record may be left in an object that other code can name.
func mayBeShared(e *model.Expr) bool {
	return !e.Type.IsClass() || e.Kind == model.Load || e.Kind == model.Comma || e.Kind == model.Let
}

// argument returns what is passed for one. The caller builds and destroys a parameter of class type (ABI 3.1.2.3).
func (c *calls) argument(e *model.Expr) ast.NodeID {
	switch {
	case e.IsGLValue():
		return c.checks.address(e, sanitize.ReferenceBinding)
	case c.types.isIndirect(e.Type):
		from := c.mark()
		return c.then(from, c.addr(c.objects.temporary(e)))
	}
	return c.values.of(e)
}

// isQuiet reports whether an expression plainly has no side effects.
func isQuiet(e *model.Expr) bool {
	for {
		switch e.Kind {
		case model.Constant, model.String, model.FunctionRef, model.This, model.Zero:
			return true
		case model.VariableRef:
			return e.Variable.Storage != model.ThreadStorage
		case model.Load, model.Member, model.AddressOf, model.Convert, model.Dereference, model.Retype, model.ToBase:
			e = e.X
		default:
			return false
		}
	}
}

func allQuiet(list []*model.Expr) bool {
	return !slices.ContainsFunc(list, func(e *model.Expr) bool { return !isQuiet(e) })
}

// structor emits a call of a constructor or destructor for an object.
func (c *calls) structor(f *model.Function, o object, list []*model.Expr) {
	first, variant := len(c.operands), itanium.CompleteObject
	c.push(c.addr(o.at))
	if o.role == baseObject {
		variant = itanium.BaseObject
	}
	if o.vtt != 0 {
		c.push(o.vtt)
	}
	c.arguments(list)
	c.emit(c.direct(c.symbols.function(f, variant), ctype.Void, c.operands[first:]...))
	c.operands = c.operands[:first]
}
