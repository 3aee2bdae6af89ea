package lower

import (
	"slices"

	"gob/compiler/abi"
	"gob/compiler/ast"
	"gob/compiler/ctype"
	"gob/compiler/ir"
)

// argument is a value on its way to a call.
type argument struct {
	value value
	typ   ctype.Type
}

func pointer(v ir.Value) argument { return argument{scalar(v), ctype.VoidPointer} }

func (l *Lowerer) intArgument(n int64) argument {
	return argument{scalar(l.constant(ir.I32, n)), ctype.Int}
}

func (l *Lowerer) sizeArgument(n int64) argument { return argument{scalar(l.long(n)), ctype.SizeT} }

// callSite is a call whose arguments are being gathered in Lowerer.pending.
type callSite struct {
	assigner abi.Assigner
	passing  abi.Passing // of the result
	result   place       // has a base only if the result comes by reference, or is built in place
	mark     int
	indirect bool // the callee gets the address of something
}

func (l *Lowerer) beginCall(site *callSite, result ctype.Type) {
	site.assigner.Types, site.assigner.AVX, site.mark, site.result.typ = l.types, l.avx, len(l.pending), result.Unqualified()
	if site.assigner.Result(result, &site.passing); site.passing.Mode == abi.ByReference {
		if site.result.base == ir.None {
			site.result = l.temporary(result)
		}
		site.indirect = true
		l.pending = append(l.pending, ir.Arg{Value: site.result.base, At: site.passing.Pieces()[0].At})
	}
}

// nextArgument assigns the place of an argument or parameter.
func (l *Lowerer) nextArgument(assigner *abi.Assigner, t ctype.Type, passing *abi.Passing) {
	if int64(assigner.StackBytes)+l.types.Size(t) > maxArgumentBytes {
		l.exceeds("the bytes of a function's arguments", maxArgumentBytes)
	}
	assigner.Argument(t, passing)
}

func (l *Lowerer) passArgument(site *callSite, v value, t ctype.Type) {
	var passing abi.Passing
	l.nextArgument(&site.assigner, t, &passing)
	if passing.Mode == abi.InRegisters {
		l.sendPieces(&passing, v, t)
		return
	}
	arg := ir.Arg{Value: v.lo, At: l.stackLocation(&passing, t)}
	if passing.Mode == abi.ByReference {
		arg.Value, site.indirect = l.snapshot(v, t).base, true
	} else if arg.At.Kind == ir.StackBytes {
		arg.Value, site.indirect = l.materialize(v, t).base, true
	}
	l.pending = append(l.pending, arg)
}

// stackLocation is the place of an argument that is not InRegisters.
func (l *Lowerer) stackLocation(passing *abi.Passing, t ctype.Type) ir.Location {
	piece := passing.Pieces()[0]
	if passing.Mode == abi.OnStack && l.machineType(t) == ir.Void {
		piece.At.Kind, piece.At.Size = ir.StackBytes, piece.Size
	}
	return piece.At
}

// travelsAsIs reports whether the pieces of t are just the parts of its value.
func (l *Lowerer) travelsAsIs(pieces []abi.Piece, t ctype.Type) bool {
	machine, parts := l.partMachineType(t)
	return len(pieces) == parts && pieces[0].Type() == machine
}

// sendPieces adds a value's registers to the pending list.
func (l *Lowerer) sendPieces(passing *abi.Passing, v value, t ctype.Type) {
	pieces := passing.Pieces()
	if l.travelsAsIs(pieces, t) {
		for i, piece := range pieces {
			l.pending = append(l.pending, ir.Arg{Value: [...]ir.Value{v.lo, v.hi}[i], At: piece.At})
		}
		return
	}
	if len(pieces) > 0 {
		whole := l.materialize(v, t)
		for _, piece := range pieces {
			l.pending = append(l.pending, ir.Arg{Value: l.loadPiece(whole, piece), At: piece.At})
		}
	}
}

// pieceBits describes a piece that has to move as an integer, since it is one
// or is narrower than its register.
func pieceBits(piece abi.Piece) (r bitRange, integer ir.Type, ok bool) {
	size, machine := int64(piece.Size), piece.Type()
	if integer = ir.I32; size > 4 {
		integer = ir.I64
	}
	return bitRange{width: 8 * size, bytes: size}, integer, machine.IsInt() || piece.Size < machine.Size()
}

func (l *Lowerer) loadPiece(whole place, piece abi.Piece) ir.Value {
	p := whole.part(int64(piece.Offset), ctype.Void)
	r, integer, ok := pieceBits(piece)
	if !ok {
		return l.access(ir.Inst{Op: ir.Load, Type: piece.Type()}, p, ir.Full)
	}
	v := l.loadBits(p, r, integer, false)
	if piece.Type() != integer {
		return l.unary(ir.Bitcast, piece.Type(), v)
	}
	return v
}

func (l *Lowerer) storePiece(whole place, piece abi.Piece, v ir.Value) {
	p := whole.part(int64(piece.Offset), ctype.Void)
	r, integer, ok := pieceBits(piece)
	if !ok {
		l.access(ir.Inst{Op: ir.Store, B: v}, p, ir.Full)
		return
	}
	if piece.Type() != integer {
		v = l.unary(ir.Bitcast, integer, v)
	}
	l.storeBits(p, r, v)
}

// finishCall makes the call and gives its result.
func (l *Lowerer) finishCall(site *callSite, callee ir.Value, flags ir.Aux) value {
	if site.indirect {
		flags &^= ir.ReadsOnly | ir.ReadsNothing
	}
	flags, target := l.cleanups.unwinder.classify(flags)
	call, t := l.listed(ir.Inst{Op: ir.Call, Aux: flags, A: callee}, site.mark), site.result.typ
	var registers [4]ir.Value
	pieces := site.passing.Pieces()
	if site.passing.Mode == abi.InRegisters && flags&ir.NoReturn == 0 {
		for i, piece := range pieces {
			registers[i] = l.emit(ir.LocatedInst(ir.Result, piece.Type(), call, piece.At))
		}
	}
	l.cleanups.unwinder.invoke(call, target)
	switch {
	case flags&ir.NoReturn != 0:
		l.terminate(ir.Inst{Op: ir.Unreachable})
		return l.undefined(t)
	case l.isVoid(t):
		return value{}
	case site.passing.Mode == abi.ByReference:
		return l.load(site.result)
	case l.travelsAsIs(pieces, t):
		return l.normalize(value{registers[0], registers[1]}, t)
	case site.result.base == ir.None:
		site.result = l.temporary(t)
	}
	for i, piece := range pieces {
		l.storePiece(site.result, piece, registers[i])
	}
	return l.load(site.result)
}

// callRuntime calls a function of the C library or of gob's runtime.
func (l *Lowerer) callRuntime(name string, result ctype.Type, args ...argument) value {
	var site callSite
	l.beginCall(&site, result)
	for _, arg := range args {
		l.passArgument(&site, arg.value, arg.typ)
	}
	return l.finishCall(&site, l.refAddress(l.runtimeSymbol(name)), ir.Aux(0).With(ir.NoThrow))
}

func (l *Lowerer) callExpr(n *ast.Node) value {
	var site callSite
	signature := l.types.Signature(l.types.Elem(l.tree.Node(n.A).Type))
	site.assigner.Microsoft = signature.Microsoft
	args := l.tree.List(n)
	if n.Flags&ast.InPlace != 0 {
		site.result.base, args = l.expr(args[0]).lo, args[1:]
	}
	l.beginCall(&site, n.Type)
	mark := len(l.values)
	for i := range args {
		l.values = append(l.values, l.expr(args[l.evaluationOrder(n, i, len(args))]))
	}
	for i, arg := range args {
		l.passArgument(&site, l.values[mark+l.evaluationOrder(n, i, len(args))], l.tree.Node(arg).Type)
	}
	l.values = l.values[:mark]
	mattered, target := l.SharedMatters, l.tree.Node(n.A)
	callee := l.expr(n.A).lo
	if target.Op == ast.Addr && l.tree.Node(target.A).Op == ast.Global && !l.options.NoPLT {
		l.SharedMatters = mattered // a direct call is the same at any reach
	}
	l.at(n.Pos)
	flags := l.callFlags(target) | l.callMarks(n, l.pending[site.mark:])
	if n.Flags&ast.CannotThrow != 0 {
		flags = flags.With(ir.NoThrow)
	}
	if signature.Variadic || !signature.Prototyped {
		flags |= ir.Variadic
	}
	if signature.Microsoft {
		l.finishMicrosoftArguments(&site, flags&ir.Variadic != 0)
	}
	if l.frame.options&(ast.Unoptimised|ast.NoSiblingCalls) != 0 {
		defer l.keepCall(slices.Clone(l.pending[site.mark:]))
	}
	return l.finishCall(&site, callee, flags)
}

// finishMicrosoftArguments makes room for the callee to store its registers, and repeats any floats that it may not expect.
func (l *Lowerer) finishMicrosoftArguments(site *callSite, variadic bool) {
	for _, arg := range l.pending[site.mark:] {
		if variadic && arg.At.Kind == ir.FloatRegister {
			bits := ir.I64
			if l.typeOf(arg.Value) == ir.F32 {
				bits = ir.I32
			}
			l.pending = append(l.pending, ir.Arg{Value: l.unary(ir.Bitcast, bits, arg.Value), At: abi.IntegerFor(arg.At)})
		}
	}
	l.pending = append(l.pending, ir.Arg{Value: l.long(0), At: ir.Location{Kind: ir.Stack, Index: abi.HomeBytes - 8, AlignLog2: 3}})
}

// evaluationOrder follows gcc, on whose order some programs have come to
// depend.
func (l *Lowerer) evaluationOrder(call *ast.Node, i, count int) int {
	if l.target.Code.LastArgumentFirst && call.Flags&ast.InOrder == 0 {
		return count - 1 - i
	}
	return i
}

func (l *Lowerer) callFlags(callee *ast.Node) (flags ir.Aux) {
	if callee.Op != ast.Addr || l.tree.Node(callee.A).Op != ast.Global {
		return flags
	}
	symbol := l.unit.Symbol(ast.SymbolID(l.tree.Node(callee.A).A))
	switch {
	case symbol.Is(ast.NoReturn):
		flags |= ir.NoReturn
	case symbol.Is(ast.ReturnsTwice):
		flags |= ir.ReturnsTwice
	case symbol.Is(ast.ConstFunction):
		flags |= ir.ReadsOnly | ir.ReadsNothing
	case symbol.Is(ast.PureFunction):
		flags |= ir.ReadsOnly
	}
	// A call that may be left out or repeated cannot be allowed an exception's effect.
	if symbol.Is(ast.NoThrow) || flags&ir.ReadsOnly != 0 {
		flags = flags.With(ir.NoThrow)
	}
	return flags
}

// callMarks carries the attributes of a direct call's callee that the optimiser's result must answer for.
func (l *Lowerer) callMarks(call *ast.Node, arguments []ir.Arg) (marks ir.Aux) {
	target := l.tree.Node(call.A)
	if target.Op != ast.Addr || l.tree.Node(target.A).Op != ast.Global {
		return 0
	}
	symbol := l.unit.Symbol(ast.SymbolID(l.tree.Node(target.A).A))
	if symbol.Extra != nil && symbol.Extra.Complains {
		marks = l.host.Objection(call.Pos, symbol.Extra.Forbidden)
	}
	// Unless each argument is one entry, a parameter's number does not lead to its register.
	written := l.tree.List(call)
	if symbol.SizeParams == 0 || !l.options.Optimize || len(arguments) != len(written) {
		return marks
	}
	var factors ir.Aux
	for i, arg := range arguments {
		switch {
		case l.machineType(l.tree.Node(written[i]).Type) == ir.Void:
			return marks
		case symbol.SizeParams>>i&1 == 0:
		case arg.At.Kind != ir.IntRegister || arg.At.Index >= ir.SizeRegisters:
			return marks
		default:
			factors |= ir.SizedBy(arg.At.Index)
		}
	}
	return marks | factors
}
