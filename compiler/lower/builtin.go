package lower

import (
	"fmt"

	"gob/compiler/ast"
	"gob/compiler/ctype"
	"gob/compiler/instrument/sanitize"
	"gob/compiler/ir"
	"gob/compiler/token"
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
		return scalar(l.guardedAlloca(arg(0), l.intConstant(args[1])))
	case ast.CheckLength, ast.CheckRange, ast.CheckPointer, ast.CheckDynamicType:
		return l.pointers.builtin(id, n, args)
	case ast.LeaveFrame:
		l.leaveFrame()
	case ast.Trap:
		l.terminate(ir.Inst{Op: ir.Trap})
	case ast.Unreachable:
		l.placeReports(n)
		l.reportArrival(sanitize.Unreachable, "__ubsan_handle_builtin_unreachable")
		l.terminate(ir.Inst{Op: ir.Unreachable})
	case ast.Expect:
		return l.expr(args[0])
	case ast.Prefetch:
		l.emit(ir.Inst{Op: ir.Prefetch, Aux: ir.Aux(4*l.intConstant(args[1]) + l.intConstant(args[2])), A: arg(0)})
	case ast.FrameAddress:
		return scalar(l.frameAddress(l.intConstant(args[0])))
	case ast.ReturnAddress:
		level := l.intConstant(args[0])
		if level > 0 {
			return scalar(l.loadWord(ir.I64, l.frameAddress(level), l.target.Code.FrameRecord+8))
		}
		return scalar(l.emit(ir.Inst{Op: ir.ReturnAddr, Type: ir.I64}))
	case ast.CanonicalFrame:
		return scalar(l.emit(ir.Inst{Op: ir.IncomingStack, Type: ir.I64}))
	case ast.ResultAddress:
		return scalar(l.loadWord(ir.I64, l.frame.resultPointer, 0))
	case ast.CopyBytes:
		source := arg(1)
		l.copyBytes(arg(0), source, extent{l.intConstant(args[2]), 1}, 0)
	case ast.ZeroBytes:
		l.zeroBytes(arg(0), extent{l.intConstant(args[1]), 1})
	case ast.ResumeCoroutine, ast.PrepareSuspend, ast.Suspend, ast.CoroutineSize:
		return l.coroutineBuiltin(id, args)
	case ast.ThreadPointer:
		if l.target.Code.EmulatedTLS {
			l.fail("this target has no thread pointer")
		}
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
		if l.checks.Has(sanitize.Thread) {
			l.callRuntime("__tsan_atomic_thread_fence", ctype.Void, l.intArgument(l.intConstant(args[0])))
		}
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

// intConstant is the value of an argument that the parser has folded.
func (l *Lowerer) intConstant(id ast.NodeID) int64 { return int64(l.tree.Node(id).Low()) }

func (l *Lowerer) atomicBuiltin(id ast.BuiltinID, t ctype.Type, args []ast.NodeID) value {
	order := ir.Order(l.intConstant(args[len(args)-1]))
	p := place{base: l.expr(args[0]).lo, typ: t}
	if id == ast.AtomicLoad {
		return l.atomicLoad(p, order)
	}
	operand := l.expr(args[1])
	switch id {
	case ast.AtomicStore:
		p.typ = l.tree.Node(args[1]).Type
		l.atomicStore(p, operand, order)
		return value{}
	case ast.AtomicExchange:
		return l.atomicExchange(p, operand, order)
	case ast.AtomicCompareExchange:
		expected := l.snapshot(operand, t)
		l.compareSwap(p, expected, l.expr(args[2]), order)
		return l.load(expected)
	}
	before, ok := l.atomicAdd(p, fetchOps[id], operand, order)
	if ok {
		return before
	}
	work := l.types.IntegerOfSize(l.types.Size(t), false)
	before, _ = l.atomicUpdate(p, order, func(old value) value {
		result := l.arithmetic(fetchOps[id], 0, work, old, operand)
		if id == ast.AtomicFetchNand {
			return l.negate(ast.BitNot, work, result)
		}
		return result
	})
	return before
}

func (l *Lowerer) laneBuiltin(t ctype.Type, args []ast.NodeID) value {
	name := l.unit.Names.Text(token.Name(l.intConstant(args[0])))
	var operands []ir.Value
	for _, arg := range args[1:] {
		v, argType := l.expr(arg), l.tree.Node(arg).Type
		if l.inMemory(argType) && l.shapeOf(argType).machine == ir.F64 {
			v.lo = l.loadWord(ir.F64, v.lo, 0)
		}
		operands = append(operands, v.lo)
	}
	source, result := l.shapeOf(l.tree.Node(args[1]).Type), l.shapeOf(t)
	if l.types.Kind(t) != ctype.KindVector {
		result.machine = l.machineType(t)
	}
	inst, problem := l.namedLaneInst(name, source, result, operands)
	types := [...]ir.Type{l.typeOf(inst.A), l.typeOf(inst.B), l.typeOf(inst.C)}
	if problem == "" && !inst.Aux.LaneTypesAgree(inst.Type, types) {
		problem = "cannot take or give such types"
	}
	if problem != "" {
		l.fail(fmt.Sprintf("the vector operation '%s' %s", name, problem))
		return l.undefined(t)
	}
	if !l.inMemory(t) {
		return l.normalize(scalar(l.emit(inst)), t)
	}
	single := l.temporary(t)
	l.storeWord(single.base, 0, l.emit(inst))
	return scalar(single.base)
}
