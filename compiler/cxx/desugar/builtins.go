package desugar

import (
	"cmp"
	"slices"
	"strings"

	"gob/compiler/ast"
	"gob/compiler/ctype"
	"gob/compiler/cxx/itanium"
	"gob/compiler/cxx/model"
	"gob/compiler/sema/builtin"
	"gob/compiler/sema/expr"
	"gob/compiler/sema/inlineasm"
)

// builtins hands what C++ shares with C to the packages that know it: builtins, the C library's functions, and asm.
type builtins struct {
	*Desugarer
	check    *expr.Checker
	expander *builtin.Expander
}

// of returns the use of a builtin.
func (b *builtins) of(e *model.Expr) ast.NodeID {
	switch e.Text {
	case "__builtin_is_constant_evaluated":
		return b.integer(0, ctype.Bool)
	case "__builtin_launder":
		return b.values.of(e.List[0])
	}
	if strings.HasPrefix(e.Text, "__builtin_coro_") {
		return b.coroutines.builtin(e)
	}
	use := b.expander.Find(e.Text, b.pos)
	if use == nil {
		return b.libraryBuiltin(e)
	}
	if use.Syntax() >= builtin.OffsetOf {
		return b.refuse(e)
	}
	use.Args = b.operands(e.List)
	switch use.Syntax() {
	case builtin.List, builtin.ListAndIgnored, builtin.ListAndType:
		use.Args = []ast.NodeID{b.deref(use.Args[0], b.shared.VaList)}
	case builtin.TwoLists:
		use.Args = []ast.NodeID{b.deref(use.Args[0], b.shared.VaList), b.deref(use.Args[1], b.shared.VaList)}
	}
	use.Type, use.TypePos = b.types.value(e.Type), b.pos
	return b.adopt(e, true, func() ast.NodeID { return b.expander.Expand(use) })
}

func (b *builtins) refuse(e *model.Expr) ast.NodeID {
	b.errorf("the builtin '%s' is not supported here", e.Text)
	return b.newLocal(b.types.value(e.Type))
}

// operands gives each value exactly its type, since the rules of C will look at what a pointer points to.
func (b *builtins) operands(list []*model.Expr) []ast.NodeID {
	nodes := make([]ast.NodeID, len(list))
	for i, e := range list {
		t := e.Type
		if t.IsPointer() && t.Elem.IsClass() && t.Elem.Class.Complete {
			b.types.define(t.Elem.Class)
		}
		nodes[i] = b.check.Value(b.values.read(e))
		if t.IsPointer() {
			nodes[i] = b.convert(nodes[i], b.types.of(t))
		}
	}
	return nodes
}

// adopt makes the nodes that expand returns fit for the expression e.
func (b *builtins) adopt(e *model.Expr, cannotThrow bool, expand func() ast.NodeID) ast.NodeID {
	first := ast.NodeID(len(b.tree.Nodes))
	n := expand()
	for id := first; int(id) < len(b.tree.Nodes); id++ {
		if b.node(id).Op == ast.Call {
			b.calls.note(id, cannotThrow)
		}
	}
	for _, id := range b.shared.Refs {
		if b.symbols.get(id).Data != nil && b.symbols.get(id).Kind == ast.String && b.symbols.start(id) {
			b.out.Defined = append(b.out.Defined, id)
		}
	}
	b.shared.Refs = b.shared.Refs[:0]
	t := b.types.value(e.Type)
	switch {
	case n == 0: // after an error
		return b.newLocal(t)
	case b.ctypes.Kind(t).IsScalar():
		return b.convert(n, t)
	}
	return n
}

// libraryBuiltin calls the library's f for __builtin_f.
func (b *builtins) libraryBuiltin(e *model.Expr) ast.NodeID {
	function, known := b.expander.Library(b.unit.Names.Intern(e.Text), b.pos)
	if !known {
		return b.refuse(e)
	}
	args := b.operands(e.List)
	for i, param := range b.ctypes.Params(b.typeOf(function)) {
		isList := param == b.shared.VaRecord && b.ctypes.Kind(param) == ctype.KindStruct
		if isList && i < len(args) && b.ctypes.Kind(b.typeOf(args[i])) == ctype.KindPointer {
			args[i] = b.deref(args[i], param)
		}
	}
	return b.call(e, b.check.Value(function), args, true)
}

// isPlainC reports whether a call means the same by the rules of C.
func isPlainC(s *model.Signature, args []*model.Expr) bool {
	isForeign := func(e *model.Expr) bool { return e.IsGLValue() || e.Type.Kind > model.PointerType }
	return s.Result.Kind <= model.PointerType && !slices.ContainsFunc(args, isForeign)
}

// library calls a function with C linkage, whose name may say more about it.
func (b *builtins) library(e *model.Expr) ast.NodeID {
	f := e.Function
	id, args := b.symbols.function(f, itanium.CompleteObject), b.operands(e.List)
	info := &b.shared.Symbols[id]
	info.Format, info.Nonnull = cmp.Or(f.Attrs().Format, info.Format), f.Attrs().Nonnull
	callee := b.add(ast.Addr, b.ctypes.PointerTo(b.types.prototype(f.Signature())), b.global(id), 0)
	for i, param := range f.Signature().Params {
		args[i] = b.convert(args[i], b.types.of(param))
	}
	return b.call(e, callee, args, !b.options.Exceptions || b.symbols.cannotThrow(f))
}

func (b *builtins) call(e *model.Expr, callee ast.NodeID, args []ast.NodeID, cannotThrow bool) ast.NodeID {
	first := len(b.shared.Stack)
	b.shared.Stack = append(b.shared.Stack, args...)
	return b.adopt(e, cannotThrow, func() ast.NodeID { return b.expander.Call(callee, first, b.pos) })
}

// asm emits an asm statement.
func (b *builtins) asm(s *model.AsmStatement) {
	made := ast.AsmStatement{Template: s.Template, Basic: s.Basic}
	made.Volatile = s.Volatile || len(s.Outputs) == 0 || len(s.Labels) > 0
	full := b.cleanups.beginFull()
	for _, operand := range s.Outputs {
		n := inlineasm.Output(b.check, operand.Constraint, b.asmOperand(operand.Value), b.pos)
		made.Outputs = append(made.Outputs, ast.AsmOperand{
			Name: operand.Name, Constraint: operand.Constraint, Value: n,
		})
	}
	for _, operand := range s.Inputs {
		e := operand.Value
		var n ast.NodeID
		if e.Type.IsScalar() && !inlineasm.NeedsMemory(b.shared.Extensions, operand.Constraint) {
			n = b.values.read(e) // which may find a constant
		} else {
			n = b.asmOperand(e)
		}
		n = inlineasm.Input(b.check, operand.Constraint, n, b.pos)
		made.Inputs = append(made.Inputs, ast.AsmOperand{Name: operand.Name, Constraint: operand.Constraint, Value: n})
	}
	for _, clobber := range s.Clobbers {
		made.Clobbers = append(made.Clobbers, inlineasm.Clobber(b.shared.Extensions, clobber))
	}
	for _, l := range s.Labels {
		made.Labels = append(made.Labels, b.statements.label(l))
	}
	b.emit(b.shared.Asm(made, b.pos))
	b.cleanups.endFull(full)
}

func (b *builtins) asmOperand(e *model.Expr) ast.NodeID {
	b.types.sized(e.Type)
	if e.IsGLValue() {
		return b.places.of(e)
	}
	return b.values.of(e)
}
