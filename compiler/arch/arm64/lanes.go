package arm64

import (
	"gob/compiler/arch/arm64/a64"
	"gob/compiler/codegen/mir"
	"gob/compiler/ir"
)

type byClass struct{ integer, float a64.Op }

func (c byClass) of(lane ir.Lane) a64.Op {
	if lane.IsFloat() {
		return c.float
	}
	return c.integer
}

// laneInstructions holds the operations that are one instruction, which sees all its operands alike.
var laneInstructions = [ir.LaneOpCount]byClass{
	ir.LaneAdd: {a64.ADD, a64.FADD}, ir.LaneSub: {a64.SUB, a64.FSUB},
	ir.LaneMul: {a64.MUL, a64.FMUL}, ir.LaneDiv: {float: a64.FDIV},

	ir.LaneAnd: {a64.AND, a64.AND}, ir.LaneOr: {a64.ORR, a64.ORR},
	ir.LaneXor: {a64.EOR, a64.EOR}, ir.LaneAndNot: {a64.BIC, a64.BIC},

	ir.LaneEqual:   {a64.CMEQ, a64.FCMEQ},
	ir.LaneGreater: {a64.CMGT, a64.FCMGT}, ir.LaneGreaterEqual: {a64.CMGE, a64.FCMGE},
	ir.LaneUnsignedGreater: {integer: a64.CMHI}, ir.LaneUnsignedGreaterEqual: {integer: a64.CMHS},

	ir.LaneMin: {a64.SMIN, a64.FMIN}, ir.LaneUnsignedMin: {integer: a64.UMIN},
	ir.LaneMax: {a64.SMAX, a64.FMAX}, ir.LaneUnsignedMax: {integer: a64.UMAX},

	ir.LaneSaturatingAdd: {integer: a64.SQADD}, ir.LaneUnsignedSaturatingAdd: {integer: a64.UQADD},
	ir.LaneSaturatingSub: {integer: a64.SQSUB}, ir.LaneUnsignedSaturatingSub: {integer: a64.UQSUB},
	ir.LaneUnsignedAverage: {integer: a64.URHADD},

	ir.LaneShl: {integer: a64.SHL}, ir.LaneShlEach: {integer: a64.USHL},
	ir.LaneUnsignedShr: {integer: a64.USHR}, ir.LaneUnsignedShrEach: {integer: a64.USHL},
	ir.LaneSignedShr: {integer: a64.SSHR}, ir.LaneSignedShrEach: {integer: a64.SSHL},

	ir.LaneSqrt: {float: a64.FSQRT}, ir.LaneNeg: {float: a64.FNEG}, ir.LaneAbs: {a64.ABS, a64.FABS},
}

// withZeroFirst holds the comparisons of zero with a vector. The others take zero as their second operand.
var withZeroFirst = [ir.LaneGreaterEqual + 1]byClass{
	ir.LaneEqual: {a64.CMEQ, a64.FCMEQ}, ir.LaneGreater: {a64.CMLT, a64.FCMLT},
	ir.LaneGreaterEqual: {a64.CMLE, a64.FCMLE},
}

func (s *selector) selectLanes(v ir.Value, inst *ir.Inst) {
	var out mir.Inst
	if inst.Type != ir.V256 && s.Def(inst.A).Type != ir.V256 {
		out = s.laneInst(inst)
	}
	if out.Target == 0 {
		op, lane, _ := inst.Aux.Lanes()
		s.Out.Fail(s.IR.Where[v], "arm64 has no vector operation '%v' on such lanes of %d bytes", op, lane.Size())
		out = withImmediate(s.vectorInst(a64.MOVI, ir.V128, lanesView(1, 16)), 0)
		if inst.Type.IsInt() {
			out = mir.Inst{Op: opConstant, Size: 8}
		}
	}
	out.Dst = s.Reg(v)
	s.Emit(out)
}

// laneInst emits all that inst needs but the last instruction, which it gives. That is zero if there is no way.
func (s *selector) laneInst(inst *ir.Inst) mir.Inst {
	op, lane, index := inst.Aux.Lanes()
	t, size := inst.Type, lane.Size()
	lanes, bytes := lanesView(size, max(t.Size(), 8)), lanesView(1, max(t.Size(), 8))
	scalar := wholeView | view(lane.Scalar().Size())
	switch op.Form() {
	case ir.BinaryForm:
		return s.binaryLanes(inst)
	case ir.ShiftForm:
		return s.shiftLanes(inst)
	case ir.ShuffleForm:
		return s.shuffle(inst)
	case ir.ConvertForm:
		return s.convertLanes(inst)
	case ir.UnaryForm:
		return s.alike(laneInstructions[op].of(lane), t, lanes, s.Reg(inst.A))
	case ir.SplatForm:
		return s.splat(lane, t, inst.A)
	case ir.ExtractForm:
		source := operand{s.Reg(inst.A), indexedView | view(size)}
		return withIndex(s.vectorInst(byClass{a64.UMOV, a64.DUP}.of(lane), t, scalar, source), index)
	case ir.InsertForm:
		source := operand{s.Reg(inst.B), scalar}
		if index == 0 && s.Def(inst.A).Op == ir.Undefined {
			return s.vectorInst(a64.FMOV, t, scalar, source)
		}
		if lane.IsFloat() {
			source.view = lowestView | view(size)
		}
		target := indexedView | view(size)
		return tied(withIndex(s.vectorInst(a64.INS, t, target, operand{s.Reg(inst.A), target}, source), index))
	case ir.HalfForm:
		return withIndex(s.vectorInst(a64.DUP, t, wholeView|8, operand{s.Reg(inst.A), indexedView | 8}), index)
	case ir.JoinForm:
		return s.alike(a64.ZIP1, t, lanesView(8, 16), s.Reg(inst.A), s.Reg(inst.B))
	}
	if op == ir.LaneSelectBits {
		return tied(s.alike(a64.BSL, t, bytes, s.Reg(inst.C), s.Reg(inst.A), s.Reg(inst.B)))
	}
	return mir.Inst{}
}

// soleLanes gives v's definition if it is op and may be folded into its user, and otherwise nil.
func (s *selector) soleLanes(v ir.Value, op ir.LaneOp) *ir.Inst {
	def := s.Sole(v)
	actual, _, _ := def.Aux.Lanes()
	if !def.Op.IsLanes() || actual != op {
		return nil
	}
	return def
}

// complemented gives the vector whose bits v flips, if that may be folded into its user, and otherwise None.
func (s *selector) complemented(v ir.Value) ir.Value {
	def := s.soleLanes(v, ir.LaneXor)
	if def == nil || !s.isSplat(def.B, 0xFF) {
		return ir.None
	}
	return def.A
}

func (s *selector) splat(lane ir.Lane, t ir.Type, v ir.Value) mir.Inst {
	size := lane.Size()
	lanes := lanesView(size, t.Size())
	extract := s.soleLanes(v, ir.LaneExtract)
	if extract != nil {
		_, from, index := extract.Aux.Lanes()
		if from == lane {
			source := operand{s.Reg(extract.A), indexedView | view(size)}
			return withIndex(s.vectorInst(a64.DUP, t, lanes, source), index)
		}
	}
	switch {
	case size == t.Size():
		return s.alike(a64.FMOV, t, lanes, s.Reg(v))
	case lane.IsFloat():
		return s.vectorInst(a64.DUP, t, lanes, operand{s.Reg(v), lowestView | view(size)})
	}
	return s.vectorInst(a64.DUP, t, lanes, operand{s.Reg(v), wholeView | view(lane.Scalar().Size())})
}

func (s *selector) binaryLanes(inst *ir.Inst) mir.Inst {
	op, lane, _ := inst.Aux.Lanes()
	t, a, b := inst.Type, inst.A, inst.B
	instruction := laneInstructions[op].of(lane)
	lanes, bytes := lanesView(lane.Size(), t.Size()), lanesView(1, t.Size())
	withZero := func(comparison a64.Op, v ir.Value) mir.Inst {
		out := withImmediate(s.alike(comparison, t, lanes, s.Reg(v)), 0)
		if lane.IsFloat() {
			out.Mode = floatZero
		}
		return out
	}
	isSignedTest := op >= ir.LaneEqual && op <= ir.LaneGreaterEqual
	switch {
	case op == ir.LaneXor && s.isSplat(b, 0xFF):
		return s.alike(a64.MVN, t, bytes, s.Reg(a))
	case op == ir.LaneOr && s.complemented(a) != ir.None:
		return s.alike(a64.ORN, t, bytes, s.Reg(b), s.Reg(s.complemented(a)))
	case op == ir.LaneOr && s.complemented(b) != ir.None:
		return s.alike(a64.ORN, t, bytes, s.Reg(a), s.Reg(s.complemented(b)))
	case op.IsLogic():
		lanes = bytes
	case op == ir.LaneSub && !lane.IsFloat() && s.isSplat(a, 0):
		return s.alike(a64.NEG, t, lanes, s.Reg(b))
	case isSignedTest && s.isSplat(b, 0):
		return withZero(instruction, a)
	case isSignedTest && s.isSplat(a, 0):
		return withZero(withZeroFirst[op].of(lane), b)
	case op == ir.LaneLookUp && t == ir.V128:
		table := operand{s.Reg(a), listView | bytes&viewDetail}
		return s.vectorInst(a64.TBL, t, bytes, table, operand{s.Reg(b), bytes})
	case op == ir.LaneUnsignedShrEach || op == ir.LaneSignedShrEach: // a negative count shifts right
		return s.alike(instruction, t, lanes, s.Reg(a), s.put(s.alike(a64.NEG, t, lanes, s.Reg(b))))
	case lane == ir.Int64 && (op == ir.LaneMul || op >= ir.LaneMin && op <= ir.LaneUnsignedMax):
		return mir.Inst{}
	}
	return s.alike(instruction, t, lanes, s.Reg(a), s.Reg(b))
}

func (s *selector) shiftLanes(inst *ir.Inst) mir.Inst {
	op, lane, _ := inst.Aux.Lanes()
	t, width := inst.Type, 8*lane.Size()
	lanes, bytes := lanesView(lane.Size(), t.Size()), lanesView(1, t.Size())
	k, known := s.Const(inst.B)
	count := min(uint32(k), width)
	switch {
	case known && count == 0:
		return s.alike(a64.MOV, t, bytes, s.Reg(inst.A))
	case known && count == width && op == ir.LaneShl: // only right shifts go so far
		return withImmediate(s.alike(a64.USHR, t, lanes, s.Reg(inst.A)), count)
	case known:
		return withImmediate(s.alike(laneInstructions[op].integer, t, lanes, s.Reg(inst.A)), count)
	}
	// By a register, only the low byte of each lane counts, and a negative one shifts right.
	signed, instruction := s.Reg(inst.B), a64.USHL
	if op != ir.LaneShl {
		signed = s.Out.NewReg(ir.I32)
		s.emit(a64.NEG, ir.I32, signed, s.Reg(inst.B))
	}
	if op == ir.LaneSignedShr {
		instruction = a64.SSHL
	}
	counts := s.put(s.vectorInst(a64.DUP, t, bytes, operand{signed, wholeView | 4}))
	return s.alike(instruction, t, lanes, s.Reg(inst.A), counts)
}

func (s *selector) convertLanes(inst *ir.Inst) mir.Inst {
	op, from, index := inst.Aux.Lanes()
	t := inst.Type
	to := ir.Lane(index)
	operandType := s.Def(inst.A).Type
	bySign := func(signed, unsigned a64.Op) a64.Op {
		if op == ir.LaneConvert {
			return signed
		}
		return unsigned
	}
	if from.Size() == to.Size() && t == operandType && t != ir.F32 {
		instruction := bySign(a64.SCVTF, a64.UCVTF)
		if from.IsFloat() {
			instruction = bySign(a64.FCVTZS, a64.FCVTZU)
		}
		return s.alike(instruction, t, lanesView(to.Size(), t.Size()), s.Reg(inst.A))
	}
	// Each step doubles the lanes of 8 bytes, or halves those of 16.
	var out mir.Inst
	a := s.Reg(inst.A)
	step := func(instruction a64.Op, result, source view) {
		if out.Op == opVector {
			a = s.put(out)
		}
		out = s.vectorInst(instruction, ir.V128, result, operand{a, source})
	}
	switch {
	case from.IsFloat() != to.IsFloat():
	case to > from && t == ir.V128 && operandType.Size() >= 16/to.Size()*from.Size():
		instruction := byClass{bySign(a64.SXTL, a64.UXTL), a64.FCVTL}.of(from)
		for size := from.Size(); size < to.Size(); size *= 2 {
			step(instruction, lanesView(2*size, 16), lanesView(size, 8))
		}
	case to < from && operandType == ir.V128:
		for size := from.Size(); size > to.Size(); size /= 2 {
			step(byClass{a64.XTN, a64.FCVTN}.of(from), lanesView(size/2, 8), lanesView(size, 16))
		}
	}
	return out
}

// permutations holds the shuffles of two vectors that are an instruction for each size of lane.
var permutations = [...]struct {
	op   a64.Op
	pick func(i, count uint32) uint32
}{
	{a64.ZIP1, ir.ZipLow}, {a64.ZIP2, ir.ZipHigh}, {a64.UZP1, ir.UnzipEven}, {a64.UZP2, ir.UnzipOdd},
	{a64.TRN1, ir.TransposeEven}, {a64.TRN2, ir.TransposeOdd},
}

// reversals holds the instruction that turns round the lanes in each group, by the group's bytes.
var reversals = [...]a64.Op{2: a64.REV16, 4: a64.REV32, 8: a64.REV64}

func (s *selector) shuffle(inst *ir.Inst) mir.Inst {
	t := inst.Type
	written := ir.ShuffleIn(s.IR.Wides[s.Def(inst.C).A])
	mask, a, b := written.Canonical(t, inst.A, inst.B)
	size := mask.Granule(t)
	first := uint32(mask[0])
	bytes := lanesView(1, t.Size())
	lanes := lanesView(size, t.Size())
	is := func(size uint32, pick func(i, count uint32) uint32) bool {
		pattern := ir.ShuffleLanes(t, size, pick)
		return mask == pattern || a == b && mask == pattern.OfOne()
	}
	if is(1, ir.Window(first)) {
		return withImmediate(s.alike(a64.EXT, t, bytes, s.Reg(a), s.Reg(b)), first)
	}
	if is(size, func(_, _ uint32) uint32 { return first / size }) {
		source := operand{s.Reg(a), indexedView | view(size)}
		return withIndex(s.vectorInst(a64.DUP, t, lanes, source), first/size)
	}
	for _, p := range permutations {
		if is(size, p.pick) {
			return s.alike(p.op, t, lanes, s.Reg(a), s.Reg(b))
		}
	}
	for group := 2 * size; group <= 8; group *= 2 {
		if is(size, ir.Reverse(group/size)) {
			return s.alike(reversals[group], t, lanes, s.Reg(a))
		}
	}
	// A table of two would need consecutive registers. tbl gives zero for an index past 15, and tbx leaves the byte.
	all := lanesView(1, 16)
	table, indexes := listView|all&viewDetail, s.Reg(inst.C)
	fromA := s.vectorInst(a64.TBL, t, bytes, operand{s.Reg(inst.A), table}, operand{indexes, bytes})
	if written == written.OfOne() {
		return fromA
	}
	sixteen := s.put(withImmediate(s.vectorInst(a64.MOVI, ir.V128, all), 16))
	intoB := operand{s.put(s.alike(a64.EOR, ir.V128, all, indexes, sixteen)), bytes}
	return tied(s.vectorInst(a64.TBX, t, bytes, operand{s.put(fromA), bytes}, operand{s.Reg(inst.B), table}, intoB))
}
