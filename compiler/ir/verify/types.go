package verify

import "gob/compiler/ir"

func (c *checker) checkTypes(inst *ir.Inst) {
	f, t := c.f, inst.Type
	var operands [3]ir.Type
	for i, v := range [...]ir.Value{inst.A, inst.B, inst.C} {
		if inst.Op.Fields()&(1<<i) != 0 {
			operands[i] = f.Insts[v].Type
		}
	}
	c.require(wellTyped(inst, operands[0], operands[1], operands[2]), "has the wrong types or modifiers")
	switch inst.Op {
	case ir.Phi:
		for _, arg := range f.List(inst) {
			c.require(f.Insts[arg.Value].Type == t, "has an input of another type")
		}
	case ir.Call, ir.Return:
		for _, arg := range f.List(inst) {
			c.require(arg.Value != ir.None && fits(f.Insts[arg.Value].Type, arg.At),
				"passes a value in the wrong kind of location")
		}
	case ir.Switch:
		cases := f.CasesOf(&f.Switches[inst.B])
		for i, one := range cases {
			c.require(one.Low <= one.High && (i == 0 || cases[i-1].High < one.Low), "has cases out of order")
			c.require(operands[0] == ir.I64 || one.Low == int64(int32(one.Low)) && one.High == int64(int32(one.High)),
				"has a case outside its type")
		}
	}
}

func fits(t ir.Type, at ir.Location) bool {
	switch at.Kind {
	case ir.IntRegister:
		return t.IsInt()
	case ir.FloatRegister:
		return t >= ir.F32 && t != ir.F80
	case ir.X87Register:
		return t == ir.F80
	case ir.ResultPointer, ir.StackBytes:
		return t == ir.I64
	}
	return t != ir.Void && at.Kind != ir.Edge
}

// widthSuits reports whether a value of type t can be accessed or extended at w.
func widthSuits(w ir.Width, t ir.Type) bool {
	return w == ir.Full && t != ir.Void || t.IsInt() && w <= ir.Unsigned32 && w.Bytes(t) < t.Size()
}

func wellTyped(inst *ir.Inst, a, b, c ir.Type) bool {
	t, width := inst.Type, inst.Aux.Width()
	switch inst.Op {
	case ir.Const:
		return t >= ir.I64 && t <= ir.F64 || t == ir.I32 && inst.Bits() == int64(int32(inst.Bits()))
	case ir.WideConst:
		return t >= ir.F80
	case ir.Undefined, ir.Phi:
		return t != ir.Void
	case ir.SlotAddr, ir.SymbolAddr, ir.ThreadAddr, ir.ThreadPointer, ir.FrameAddr, ir.ReturnAddr,
		ir.SavedRegisters, ir.IncomingStack, ir.StackSave, ir.Exception:
		return t == ir.I64
	case ir.Selector:
		return t == ir.I32
	case ir.SetException:
		return t == ir.Void && a == ir.I64 && b == ir.I32
	case ir.Catch:
		return t == ir.Void && a == ir.I32
	case ir.Param, ir.Result:
		return fits(t, inst.Location())
	case ir.Add, ir.Sub, ir.Mul, ir.SignedDiv, ir.UnsignedDiv, ir.SignedRem, ir.UnsignedRem, ir.And, ir.Or, ir.Xor:
		return t.IsInt() && a == t && b == t
	case ir.SignedMulHigh, ir.UnsignedMulHigh:
		return t == ir.I64 && a == t && b == t
	case ir.Shl, ir.UnsignedShr, ir.SignedShr, ir.RotateRight:
		return t.IsInt() && a == t && b.IsInt()
	case ir.Neg, ir.Not, ir.LeadingZeros, ir.TrailingZeros, ir.PopCount, ir.ByteSwap:
		return t.IsInt() && a == t
	case ir.Extend:
		return a.IsInt() && width != ir.Full && widthSuits(width, t)
	case ir.IsConstant:
		return t == ir.I32 && a != ir.Void
	case ir.ObjectSize:
		return t == ir.I64 && a == ir.I64
	case ir.Truncate:
		return t == ir.I32 && a == ir.I64
	case ir.FloatAdd, ir.FloatSub, ir.FloatMul, ir.FloatDiv:
		return t.IsFloat() && a == t && b == t
	case ir.FloatNeg, ir.FloatAbs, ir.FloatSqrt:
		return t.IsFloat() && a == t
	case ir.FloatConvert:
		return t.IsFloat() && a.IsFloat() && a != t
	case ir.SignedToFloat:
		return t.IsFloat() && a.IsInt()
	case ir.UnsignedToFloat:
		return t.IsFloat() && a == ir.I64
	case ir.FloatToSigned:
		return t.IsInt() && a.IsFloat()
	case ir.FloatToUnsigned:
		return t == ir.I64 && a.IsFloat()
	case ir.Bitcast:
		return t.IsInt() != a.IsInt() && t.Size() == a.Size()
	case ir.LaneBinary, ir.LaneUnary, ir.LaneTernary:
		return inst.Aux.LaneTypesAgree(t, [3]ir.Type{a, b, c})
	case ir.Compare:
		condition := inst.Aux.Condition()
		return t == ir.I32 && a == b && (a.IsInt() && condition < ir.FloatEqual ||
			a.IsFloat() && condition >= ir.FloatEqual && condition < ir.ConditionCount)
	case ir.Select:
		return t >= ir.I32 && t <= ir.F64 && a.IsInt() && b == t && c == t
	case ir.Load, ir.AtomicLoad:
		return a == ir.I64 && widthSuits(width, t)
	case ir.Store, ir.AtomicStore:
		return t == ir.Void && a == ir.I64 && widthSuits(width, b) && !width.IsSigned()
	case ir.Copy:
		return t == ir.Void && a == ir.I64 && b == ir.I64 && inst.Length() <= ir.MaxInlineCopy
	case ir.Zero:
		return t == ir.Void && a == ir.I64 && inst.Length() <= ir.MaxInlineCopy
	case ir.AtomicSwap, ir.AtomicAdd, ir.CompareSwap:
		return t.IsInt() && a == ir.I64 && b == t && (inst.Op != ir.CompareSwap || c == t) &&
			widthSuits(width, t) && !width.IsSigned()
	case ir.Alloca:
		return t == ir.I64 && a == ir.I64
	case ir.Prefetch, ir.StackRestore, ir.Call, ir.IndirectJump:
		return t == ir.Void && a == ir.I64
	case ir.Branch, ir.Switch, ir.Boundary:
		return t == ir.Void && a.IsInt()
	}
	return t == ir.Void
}
