package lower

import (
	"slices"
	"strings"

	"gob/compiler/abi"
	"gob/compiler/ast"
	"gob/compiler/ctype"
	"gob/compiler/instrument/sanitize"
	"gob/compiler/ir"
	"gob/compiler/source"
)

// frame is the state that starts afresh with each function.
type frame struct {
	named         abi.Assigner // after the last named parameter
	result        abi.Passing
	resultPointer ir.Value // the slot that holds it
	guard         ir.Value // the canary's slot
	guardFailed   ir.BlockID
	coroutine     *coroutine
	dispatchSlot  ir.Value
	dispatch      ir.BlockID
	entries       map[ast.NodeID]bool // the statements that hasEntry has said yes to
	skipped       bool                // some statement could not be reached
	options       ast.FunctionOptions // those that need instructions of their own
	zones         *redZones
	firstLabel    source.Pos // of those since the last statement
}

// Function lowers tree into fn, which it resets first.
func (l *Lowerer) Function(tree *ast.Func, fn *ir.Func) {
	l.begin(fn, tree.Pos)
	l.tree, l.frame, l.values = tree, frame{}, l.values[:0]
	l.LineNumbers = l.LineNumbers[:0]
	clear(l.joinSlots[:])
	l.locals, l.labels = cleared(l.locals, len(tree.Locals)), cleared(l.labels, len(tree.Labels))

	symbol := l.unit.Symbol(tree.Symbol)
	if symbol.Options != 0 {
		defer func(options Options) { l.options = options }(l.options)
		l.adoptOptions(symbol)
	}
	l.cleanups.start(l)
	l.describe(symbol)
	l.reserveRegisters()
	l.ref(l.symbol(tree.Symbol))
	l.open(l.newBlock())
	l.beginChecks(symbol)
	if symbol.Is(ast.Naked) {
		l.nakedBody(tree.Body)
		l.terminate(ir.Inst{Op: ir.Trap})
		l.endRefs()
		return
	}
	l.declareVariables()
	l.receiveParameters()
	if symbol.Is(ast.RealignStack) {
		// A frame is realigned if a slot needs more than the convention promises.
		l.store(place{
			base: l.newSlot(ir.Slot{Size: 4, Align: 32}), typ: ctype.Int.With(ctype.Volatile),
		}, l.literal(ctype.Int, 0, 0))
	}
	l.beginUnderOptions()
	l.placeGuard(symbol)
	l.beginBody()
	l.statement(tree.Body)
	l.at(tree.End)
	if l.options.IsCXX && !l.isVoid(tree.Result) && l.frame.coroutine == nil {
		l.reportArrival(sanitize.Return, "__ubsan_handle_missing_return")
	}
	l.leave(value{})
	l.endFunction()
	l.endUnderOptions()
}

// nakedBody lowers the statements of a function with no frame, which must need none.
func (l *Lowerer) nakedBody(id ast.NodeID) {
	n := l.tree.Node(id)
	l.at(n.Pos)
	needsPlace := func(operand ast.AsmOperand) bool { return strings.Trim(operand.Constraint, "insS") != "" }
	switch {
	case n.Op == ast.Block:
		for _, statement := range l.tree.List(n) {
			l.nakedBody(statement)
		}
	case n.Op == ast.Asm && len(l.tree.Asms[n.A].Outputs) == 0 &&
		!slices.ContainsFunc(l.tree.Asms[n.A].Inputs, needsPlace):
		l.statement(id)
	case n.Op == ast.Convert && l.tree.Node(n.A).Op == ast.Local,
		n.Op == ast.Builtin && ast.BuiltinID(n.A) == ast.Unreachable:
	default:
		l.fail("a naked function can hold only asm statements, with no operands but constants")
	}
}

func (l *Lowerer) describe(symbol *ast.Symbol) {
	fn, tree, attributes := l.fn, l.tree, symbol.Attributes()

	fn.Attributes = ir.Attributes{
		Section:     attributes.Section,
		Align:       symbol.Align,
		Extensions:  attributes.Target,
		InlineOnly:  symbol.Is(ast.InlineOnly),
		Variadic:    tree.Variadic,
		Cold:        symbol.Is(ast.Cold),
		CallsSetjmp: tree.CallsReturnsTwice,
		Microsoft:   l.types.IsMicrosoft(symbol.Type),
		Naked:       symbol.Is(ast.Naked),
	}
	if l.options.GeneralRegisters {
		fn.Extensions = strings.TrimSuffix("general-regs-only,"+fn.Extensions, ",")
	}
	if l.types.Kind(tree.Result).IsInteger() && l.types.Size(tree.Result) < 4 {
		fn.ResultBytes = uint8(l.types.Size(tree.Result))
	}
	switch {
	case symbol.Is(ast.NoInline):
		fn.Inlining = ir.NeverInline
	case symbol.Is(ast.AlwaysInline):
		fn.Inlining = ir.AlwaysInline
	case symbol.Is(ast.Inline):
		fn.Inlining = ir.ShouldInline
	}
	_, processor, _ := strings.Cut(attributes.Target, "arch=")
	processor, _, _ = strings.Cut(processor, ",")
	l.avx2 = l.options.AVX2 || enables(attributes.Target, "avx2", "avx512") || ast.HasAVX2(processor)
	if ast.HasAVX2(processor) {
		fn.Extensions += ",avx2" // instruction selection knows no processors
	}
	l.avx = l.options.AVX || enables(attributes.Target, "avx", "fma", "f16c") || ast.HasAVX(processor)

	var file string
	file, fn.Line = l.host.Line(tree.Pos)
	fn.Files, fn.Signature = append(fn.Files, file), ir.DebugType(symbol.Type)
	for _, scope := range tree.Scopes[min(2, len(tree.Scopes)):] {
		fn.Scopes = append(fn.Scopes, ir.Scope{Parent: irScope(scope.Parent)})
	}
}

// enables reports whether the list of a target attribute has a name with one of the prefixes.
func enables(target string, prefixes ...string) bool {
	return target != "" && slices.ContainsFunc(strings.Split(target, ","), func(name string) bool {
		return slices.ContainsFunc(prefixes, func(prefix string) bool {
			return strings.HasPrefix(strings.TrimSpace(name), prefix)
		})
	})
}

// receiveParameters stores each parameter in its variable. All the Params come
// first, so the convention is walked twice.
func (l *Lowerer) receiveParameters() {
	next := ir.Value(len(l.fn.Insts))
	for _, storing := range [...]bool{false, true} {
		if storing {
			l.enterFrame()
		}
		param := func(t ir.Type, at ir.Location) ir.Value {
			if !storing {
				return l.emit(ir.LocatedInst(ir.Param, t, ir.None, at))
			}
			next++
			return next - 1
		}
		assigner := &l.frame.named
		signature := l.types.Signature(l.unit.Symbol(l.tree.Symbol).Type)
		*assigner = abi.Assigner{Types: l.types, AVX: l.avx, Other: signature.OtherConvention}
		assigner.Result(l.tree.Result, &l.frame.result)
		if l.frame.result.Mode == abi.ByReference {
			address := param(ir.I64, l.frame.result.Pieces()[0].At)
			if storing {
				l.frame.resultPointer = l.wordSlot()
				l.storeWord(l.frame.resultPointer, 0, address)
			}
		}
		for _, id := range l.tree.Params {
			var passing abi.Passing
			variable := place{typ: l.tree.Locals[id].Type &^ ctype.Type(ctype.Atomic)}
			l.nextArgument(assigner, variable.typ, &passing)
			if storing {
				variable.base = l.localSlot(id)
			}
			l.receive(variable, &passing, param)
		}
		// The variable arguments in registers join those on the stack.
		for home := assigner.StackBytes; l.fn.Microsoft && l.fn.Variadic && home < abi.HomeBytes; home += 8 {
			v := param(ir.I64, assigner.IntegerFor(ir.Location{Index: home / 8}))
			if storing {
				l.storeWord(l.emit(ir.Inst{Op: ir.IncomingStack, Type: ir.I64}), int32(home), v)
			}
		}
		if l.fn.Variadic && slices.ContainsFunc(l.tree.Nodes, isVaStart) {
			l.homeRegisters(assigner.Ints, storing, param)
		}
	}
}

func isVaStart(n ast.Node) bool { return n.Op == ast.Builtin && ast.BuiltinID(n.A) == ast.VaStart }

// homeRegisters does the same where the convention has a PointerList, from the first that no parameter has.
func (l *Lowerer) homeRegisters(first uint32, storing bool, param func(ir.Type, ir.Location) ir.Value) {
	convention := abi.ConventionOf(l.target)
	for i := first; convention.PointerList && i < convention.Ints; i++ {
		v := param(ir.I64, ir.Location{Kind: ir.IntRegister, Index: i})
		if storing {
			l.storeWord(l.emit(ir.Inst{Op: ir.IncomingStack, Type: ir.I64}), homeOffset(convention, i), v)
		}
	}
}

// receive takes one parameter from param, and stores it if variable has a base.
func (l *Lowerer) receive(variable place, passing *abi.Passing, param func(ir.Type, ir.Location) ir.Value) {
	t, storing := variable.typ, variable.base != ir.None
	if passing.Mode == abi.InRegisters {
		asIs := len(passing.Pieces()) == 1 && l.travelsAsIs(passing.Pieces(), t)
		for _, piece := range passing.Pieces() {
			v := param(piece.Type(), piece.At)
			if storing && asIs {
				l.store(variable, scalar(v))
			} else if storing {
				l.storePiece(variable, piece, v)
			}
		}
		return
	}
	at := l.stackLocation(passing, t)
	if passing.Mode == abi.OnStack && at.Kind == ir.Stack {
		v := param(l.machineType(t), at)
		if storing {
			l.store(variable, scalar(v))
		}
	} else {
		address := param(ir.I64, at)
		if storing {
			l.copyBytes(variable.base, address, l.extentAt(variable), 0)
		}
	}
}

func (l *Lowerer) returnStatement(n *ast.Node) {
	var v value
	t := l.tree.Result
	if l.isVoid(t) {
		l.discard(n.A)
	} else if n.A != 0 {
		v = l.expr(n.A)
		if l.checks.Has(sanitize.ReturnsNonnull) {
			l.placeReports(n)
			l.pointers.checkResult(v.lo)
		}
		if l.inMemory(t) && l.cleanups.anyInForce() {
			v = scalar(l.snapshot(v, t).base) // a cleanup may change the original
		}
	}
	l.cleanups.runDownTo(0)
	l.leave(v)
}

// leave returns v, or nothing in particular if that is the zero value.
func (l *Lowerer) leave(v value) {
	if !l.reachable {
		return
	}
	l.checkGuard()
	t := l.tree.Result.Unqualified()
	passing := &l.frame.result
	mark := len(l.pending)
	switch {
	case passing.Mode == abi.ByReference:
		address := l.loadWord(ir.I64, l.frame.resultPointer, 0)
		if v.lo != ir.None {
			l.store(place{base: address, typ: t}, v)
		}
		if abi.ConventionOf(l.target).ReturnsResultPointer {
			l.pending = append(l.pending, ir.Arg{Value: address})
		}
	case v.lo != ir.None:
		l.sendPieces(passing, v, t)
	default:
		for _, piece := range passing.Pieces() {
			l.pending = append(l.pending, ir.Arg{
				Value: l.fn.Append(ir.Inst{Op: ir.Undefined, Type: piece.Type()}, 0), At: piece.At,
			})
		}
	}
	l.leaveFrame()
	l.listed(ir.Inst{Op: ir.Return}, mark)
	l.reachable = false
}

// endFunction emits the blocks that the whole function shares.
func (l *Lowerer) endFunction() {
	if l.frame.dispatchSlot != ir.None {
		l.land(l.frame.dispatch)
		l.terminate(ir.Inst{Op: ir.IndirectJump, A: l.loadWord(ir.I64, l.frame.dispatchSlot, 0)})
	}
	l.cleanups.unwinder.finish()
	l.reportSmashing()
	if l.frame.coroutine != nil {
		l.frame.coroutine.finish()
	}
	l.applyProfile()
	l.addCounters()
	l.endRefs()
}
