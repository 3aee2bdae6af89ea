package lower

import (
	"gob/compiler/ast"
	"gob/compiler/ctype"
	"gob/compiler/ir"
)

func (l *Lowerer) builtin(n *ast.Node) value {
	id, args := ast.BuiltinID(n.A), l.tree.List(n)
	arg := func(i int) ir.Value { return l.expr(args[i]).lo }
	argType := func(i int) ctype.Type { return l.tree.Node(args[i]).Type }
	switch id {
	case ast.VaStart:
		l.vaStart(arg(0), &l.frame.named)
	case ast.VaArg:
		return l.vaArg(arg(0), n.Type)
	case ast.VaCopy:
		l.vaCopy(arg(0), arg(1))
	case ast.Alloca:
		return scalar(l.alloca(arg(0), l.intConstant(args[1])))
	case ast.Trap:
		l.terminate(ir.Inst{Op: ir.Trap})
	case ast.Unreachable:
		l.terminate(ir.Inst{Op: ir.Unreachable})
	case ast.Expect:
		return l.expr(args[0])
	case ast.Prefetch:
		l.emit(ir.Inst{Op: ir.Prefetch, Aux: ir.Aux(4*l.intConstant(args[1]) + l.intConstant(args[2])), A: arg(0)})
	case ast.FrameAddress:
		return scalar(l.frameAddress(l.intConstant(args[0])))
	case ast.ReturnAddress:
		if level := l.intConstant(args[0]); level > 0 {
			return scalar(l.loadWord(ir.I64, l.frameAddress(level), 8))
		}
		return scalar(l.emit(ir.Inst{Op: ir.ReturnAddr, Type: ir.I64}))
	case ast.CanonicalFrame:
		return scalar(l.emit(ir.Inst{Op: ir.IncomingStack, Type: ir.I64}))
	case ast.ResultAddress:
		return scalar(l.loadWord(ir.I64, l.frame.resultPointer, 0))
	case ast.CopyBytes:
		source := arg(1)
		l.copyBytes(arg(0), source, l.intConstant(args[2]), 0)
	case ast.ZeroBytes:
		l.zeroBytes(arg(0), l.intConstant(args[1]))
	case ast.ThreadPointer:
		return scalar(l.emit(ir.Inst{Op: ir.ThreadPointer, Type: ir.I64}))
	case ast.LeadingZeros:
		return l.countBits(ir.LeadingZeros, arg(0))
	case ast.TrailingZeros:
		return l.countBits(ir.TrailingZeros, arg(0))
	case ast.PopCount:
		return l.popCount(arg(0))
	case ast.ByteSwap:
		return scalar(l.swapBytes(arg(0), n.Type))
	case ast.AddOverflows, ast.SubOverflows:
		return scalar(l.sumOverflows(id == ast.SubOverflows, l.types.IsSigned(argType(0)), arg(0), arg(1)))
	case ast.MulOverflows:
		return scalar(l.productOverflows(l.types.IsSigned(argType(0)), arg(0), arg(1)))
	case ast.FloatAbs:
		return scalar(l.floatAbs(n.Type, arg(0)))
	case ast.CopySign:
		return scalar(l.copySign(n.Type, arg(0), arg(1)))
	case ast.SignBit:
		word, mask, _ := l.signWord(arg(0), argType(0))
		return scalar(l.compareTo(ir.NotEqual, l.immediate(ir.And, word, mask), 0))
	case ast.Sqrt:
		return scalar(l.unary(ir.FloatSqrt, l.machineType(n.Type), arg(0)))
	case ast.ThreadFence:
		l.emit(ir.Inst{Op: ir.Fence, Aux: ir.Order(l.intConstant(args[0])).Aux()})
	case ast.SignalFence:
		l.emit(ir.Inst{Op: ir.Fence, Aux: ir.Relaxed.Aux()})
	case ast.IsConstant:
		return scalar(l.emit(ir.Inst{Op: ir.IsConstant, Type: ir.I32, A: arg(0)}))
	case ast.ObjectSize:
		mode := ir.AtLeast*ir.Aux(l.intConstant(args[1])) | ir.Dynamic*ir.Aux(l.intConstant(args[2]))
		return scalar(l.emit(ir.Inst{Op: ir.ObjectSize, Type: ir.I64, Aux: mode, A: arg(0)}))
	case ast.Shuffle:
		return l.shuffle(n.Type, args)
	case ast.Lanes:
		return l.laneBuiltin(n.Type, args)
	case ast.ConvertVector:
		return l.convertVector(n.Type, args[0])
	default:
		return l.atomicBuiltin(id, n.Type, args)
	}
	return value{}
}

// swapBytes reverses an unsigned integer of type t.
func (l *Lowerer) swapBytes(v ir.Value, t ctype.Type) ir.Value {
	machine := l.machineType(t)
	return l.immediate(ir.UnsignedShr, l.unary(ir.ByteSwap, machine, v), 8*(int64(machine.Size())-l.types.Size(t)))
}

func (l *Lowerer) frameAddress(level int64) ir.Value {
	frame := l.emit(ir.Inst{Op: ir.FrameAddr, Type: ir.I64})
	for range level {
		frame = l.loadWord(ir.I64, frame, 0)
	}
	return frame
}

func (l *Lowerer) countBits(op ir.Op, v ir.Value) value {
	return scalar(l.resize(l.unary(op, l.typeOf(v), v), ir.I32, false))
}

func (l *Lowerer) popCount(v ir.Value) value {
	if l.options.PopCount || l.avx || l.target.Code.PopCount {
		return l.countBits(ir.PopCount, v)
	}
	// Sum neighbouring bits, then pairs, then nibbles; the product adds up the bytes.
	const ones = 0x0101010101010101
	masked := func(v ir.Value, shift, pattern int64) ir.Value {
		return l.immediate(ir.And, l.immediate(ir.UnsignedShr, v, shift), pattern*ones)
	}
	v = l.binary(ir.Sub, v, masked(v, 1, 0x55))
	v = l.binary(ir.Add, masked(v, 0, 0x33), masked(v, 2, 0x33))
	v = masked(l.binary(ir.Add, v, l.immediate(ir.UnsignedShr, v, 4)), 0, 0x0f)
	top := 8*int64(l.typeOf(v).Size()) - 8
	return scalar(l.resize(l.immediate(ir.UnsignedShr, l.immediate(ir.Mul, v, ones), top), ir.I32, false))
}

func (l *Lowerer) sumOverflows(subtract, signed bool, a, b ir.Value) ir.Value {
	switch {
	case !signed && subtract:
		return l.compare(ir.UnsignedLess, a, b)
	case !signed:
		return l.compare(ir.UnsignedLess, l.binary(ir.Add, a, b), a)
	case subtract:
		a, b = b, l.binary(ir.Sub, a, b) // a-b overflows exactly when adding b back does
	}
	sum := l.binary(ir.Add, a, b)
	return l.compareTo(ir.SignedLess, l.binary(ir.And, l.binary(ir.Xor, sum, a), l.binary(ir.Xor, sum, b)), 0)
}

func (l *Lowerer) productOverflows(signed bool, a, b ir.Value) ir.Value {
	switch {
	case l.typeOf(a) == ir.I32:
		exact := l.binary(ir.Mul, l.resize(a, ir.I64, signed), l.resize(b, ir.I64, signed))
		return l.compare(ir.NotEqual, exact, l.resize(l.resize(exact, ir.I32, signed), ir.I64, signed))
	case signed:
		return l.compare(ir.NotEqual, l.binary(ir.SignedMulHigh, a, b), l.immediate(ir.SignedShr, l.binary(ir.Mul, a, b), 63))
	}
	return l.compareTo(ir.NotEqual, l.binary(ir.UnsignedMulHigh, a, b), 0)
}
