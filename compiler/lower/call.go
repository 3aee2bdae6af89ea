package lower

import (
	"gob/compiler/abi"
	"gob/compiler/ctype"
	"gob/compiler/ir"
)

// maxArgumentBytes keeps offsets on the stack from overflowing.
const maxArgumentBytes = 1 << 28

// argument is a value on its way to a call.
type argument struct {
	value value
	typ   ctype.Type
}

func pointer(v ir.Value) argument { return argument{scalar(v), ctype.VoidPointer} }

func (l *objects) intArgument(n int64) argument {
	return argument{scalar(l.constant(ir.I32, n)), ctype.Int}
}

func (l *objects) sizeArgument(n int64) argument { return argument{scalar(l.long(n)), l.types.SizeT} }

// callSite is a call whose arguments are being gathered in Lowerer.pending.
type callSite struct {
	assigner abi.Assigner
	passing  abi.Passing // of the result
	result   place       // has a base only if the result comes by reference, or is built in place
	mark     int
	indirect bool // the callee gets the address of something

	pad     ir.BlockID // where its exceptions land, unless that is ir.Entry
	clauses ir.ClauseID
}

func (l *objects) beginCall(site *callSite, result ctype.Type) {
	site.assigner.Types, site.assigner.AVX = l.types, l.avx
	site.mark, site.result.typ = len(l.pending), result.Unqualified()
	site.assigner.Result(result, &site.passing)
	if site.passing.Mode == abi.ByReference {
		if site.result.base == ir.None {
			site.result = l.temporary(result)
		}
		site.indirect = true
		l.pending = append(l.pending, ir.Arg{Value: site.result.base, At: site.passing.Pieces()[0].At})
	}
}

// nextArgument assigns the place of an argument or parameter.
func (l *objects) nextArgument(assigner *abi.Assigner, t ctype.Type, passing *abi.Passing) {
	if int64(assigner.StackBytes)+l.types.Size(t) > maxArgumentBytes {
		l.exceeds("the bytes of a function's arguments", maxArgumentBytes)
	}
	assigner.Argument(t, passing)
}

func (l *objects) passArgument(site *callSite, v value, t ctype.Type) {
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
func (l *objects) stackLocation(passing *abi.Passing, t ctype.Type) ir.Location {
	piece := passing.Pieces()[0]
	if passing.Mode == abi.OnStack && l.machineType(t) == ir.Void {
		piece.At.Kind, piece.At.Size = ir.StackBytes, piece.Size
	}
	return piece.At
}

// travelsAsIs reports whether the pieces of t are just the parts of its value.
func (l *objects) travelsAsIs(pieces []abi.Piece, t ctype.Type) bool {
	machine, parts := l.partMachineType(t)
	return len(pieces) == parts && pieces[0].Type() == machine
}

// sendPieces adds a value's registers to the pending list.
func (l *objects) sendPieces(passing *abi.Passing, v value, t ctype.Type) {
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
	integer = ir.I32
	if size > 4 || machine == ir.I64 {
		integer = ir.I64
	}
	return bitRange{width: 8 * size, bytes: size}, integer, machine.IsInt() || piece.Size < machine.Size()
}

func (l *objects) loadPiece(whole place, piece abi.Piece) ir.Value {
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

func (l *objects) storePiece(whole place, piece abi.Piece, v ir.Value) {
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
func (l *objects) finishCall(site *callSite, callee ir.Value, flags ir.Aux) value {
	if site.indirect {
		flags &^= ir.ReadsOnly | ir.ReadsNothing
	}
	call, t := l.listed(ir.Inst{Op: ir.Call, Aux: flags, A: callee}, site.mark), site.result.typ
	var registers [4]ir.Value
	pieces := site.passing.Pieces()
	if site.passing.Mode == abi.InRegisters && flags&ir.NoReturn == 0 {
		for i, piece := range pieces {
			registers[i] = l.emit(ir.LocatedInst(ir.Result, piece.Type(), call, piece.At))
		}
	}
	if site.pad != ir.Entry {
		returned := l.newBlock()
		invoke := ir.Inst{Op: ir.Invoke, Aux: ir.Aux(site.clauses), A: call}
		invoke.B, invoke.C = l.edgeTo(returned), l.edgeTo(site.pad)
		l.terminate(invoke)
		l.land(returned)
	}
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
func (l *objects) callRuntime(name string, result ctype.Type, args ...argument) value {
	var site callSite
	l.beginCall(&site, result)
	for _, arg := range args {
		l.passArgument(&site, arg.value, arg.typ)
	}
	return l.finishCall(&site, l.refAddress(l.runtimeSymbol(name)), ir.Aux(0).With(ir.NoThrow))
}

// finishMicrosoftArguments makes room for the callee to store its registers, and repeats any floats that it may not
// expect.
func (l *objects) finishMicrosoftArguments(site *callSite, variadic bool) {
	for _, arg := range l.pending[site.mark:] {
		if variadic && arg.At.Kind == ir.FloatRegister {
			bits := ir.I64
			if l.typeOf(arg.Value) == ir.F32 {
				bits = ir.I32
			}
			l.pending = append(l.pending, ir.Arg{
				Value: l.unary(ir.Bitcast, bits, arg.Value), At: site.assigner.IntegerFor(arg.At),
			})
		}
	}
	if !site.assigner.Other {
		return // every frame has that room
	}
	l.pending = append(l.pending, ir.Arg{
		Value: l.long(0), At: ir.Location{Kind: ir.Stack, Index: abi.HomeBytes - 8, AlignLog2: 3},
	})
}
