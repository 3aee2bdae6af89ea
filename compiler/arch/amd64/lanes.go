package amd64

import (
	"gob/compiler/arch/amd64/x86"
	"gob/compiler/codegen/mir"
	"gob/compiler/ir"
)

// A portable operation on lanes uses no more than the function's level allows, and is built from others if need be.
// Any other has come from an intrinsic, whose caller vouches for the instruction. So has any on the integers of a
// V256, or else from a function with AVX2.

type byLane = [ir.LaneCount]x86.Op

// laneInstructions holds the operations that are one instruction. Floats are compared the other way round.
var laneInstructions = [ir.LaneOpCount]byLane{
	ir.LaneAdd:    {x86.PADDB, x86.PADDW, x86.PADDD, x86.PADDQ, x86.ADDPS, x86.ADDPD},
	ir.LaneSub:    {x86.PSUBB, x86.PSUBW, x86.PSUBD, x86.PSUBQ, x86.SUBPS, x86.SUBPD},
	ir.LaneMul:    {0, x86.PMULLW, x86.PMULLD, 0, x86.MULPS, x86.MULPD},
	ir.LaneDiv:    {ir.Float32: x86.DIVPS, x86.DIVPD},
	ir.LaneAnd:    {x86.PAND, x86.PAND, x86.PAND, x86.PAND, x86.ANDPS, x86.ANDPS},
	ir.LaneOr:     {x86.POR, x86.POR, x86.POR, x86.POR, x86.ORPS, x86.ORPS},
	ir.LaneXor:    {x86.PXOR, x86.PXOR, x86.PXOR, x86.PXOR, x86.XORPS, x86.XORPS},
	ir.LaneAndNot: {x86.PANDN, x86.PANDN, x86.PANDN, x86.PANDN, x86.ANDNPS, x86.ANDNPS},

	ir.LaneEqual:        {x86.PCMPEQB, x86.PCMPEQW, x86.PCMPEQD, x86.PCMPEQQ, x86.CMPEQPS, x86.CMPEQPD},
	ir.LaneGreater:      {x86.PCMPGTB, x86.PCMPGTW, x86.PCMPGTD, x86.PCMPGTQ, x86.CMPLTPS, x86.CMPLTPD},
	ir.LaneGreaterEqual: {ir.Float32: x86.CMPLEPS, x86.CMPLEPD},
	ir.LaneUnordered:    {ir.Float32: x86.CMPUNORDPS, x86.CMPUNORDPD},

	ir.LaneMin:                   {x86.PMINSB, x86.PMINSW, x86.PMINSD},
	ir.LaneMax:                   {x86.PMAXSB, x86.PMAXSW, x86.PMAXSD},
	ir.LaneUnsignedMin:           {x86.PMINUB, x86.PMINUW, x86.PMINUD},
	ir.LaneUnsignedMax:           {x86.PMAXUB, x86.PMAXUW, x86.PMAXUD},
	ir.LanePickLess:              {ir.Float32: x86.MINPS, x86.MINPD},
	ir.LanePickGreater:           {ir.Float32: x86.MAXPS, x86.MAXPD},
	ir.LaneSaturatingAdd:         {x86.PADDSB, x86.PADDSW},
	ir.LaneSaturatingSub:         {x86.PSUBSB, x86.PSUBSW},
	ir.LaneUnsignedSaturatingAdd: {x86.PADDUSB, x86.PADDUSW},
	ir.LaneUnsignedSaturatingSub: {x86.PSUBUSB, x86.PSUBUSW},
	ir.LaneUnsignedAverage:       {x86.PAVGB, x86.PAVGW},
	ir.LaneMulHigh:               {ir.Int16: x86.PMULHW},
	ir.LaneUnsignedMulHigh:       {ir.Int16: x86.PMULHUW},
	ir.LaneShlEach:               {ir.Int32: x86.VPSLLVD, x86.VPSLLVQ},
	ir.LaneUnsignedShrEach:       {ir.Int32: x86.VPSRLVD, x86.VPSRLVQ},
	ir.LaneSignedShrEach:         {ir.Int32: x86.VPSRAVD},

	ir.LaneMulEven:         {ir.Int32: x86.PMULDQ},
	ir.LaneUnsignedMulEven: {ir.Int32: x86.PMULUDQ},
	ir.LaneMulAddPairs:     {ir.Int16: x86.PMADDWD},
	ir.LaneSumDifferences:  {x86.PSADBW},
	ir.LanePack:            {ir.Int16: x86.PACKSSWB, x86.PACKSSDW},
	ir.LaneUnsignedPack:    {ir.Int16: x86.PACKUSWB, x86.PACKUSDW},
	ir.LaneLookUpMasked:    {x86.PSHUFB},

	ir.LaneShl:         {ir.Int16: x86.PSLLW, x86.PSLLD, x86.PSLLQ},
	ir.LaneUnsignedShr: {ir.Int16: x86.PSRLW, x86.PSRLD, x86.PSRLQ},
	ir.LaneSignedShr:   {ir.Int16: x86.PSRAW, x86.PSRAD},

	ir.LaneSqrt:     {ir.Float32: x86.SQRTPS, x86.SQRTPD},
	ir.LaneAbs:      {x86.PABSB, x86.PABSW, x86.PABSD},
	ir.LaneBlend:    {x86.PBLENDVB, 0, x86.BLENDVPS, x86.BLENDVPD, x86.BLENDVPS, x86.BLENDVPD},
	ir.LaneSignMask: {x86.PMOVMSKB, 0, x86.MOVMSKPS, x86.MOVMSKPD, x86.MOVMSKPS, x86.MOVMSKPD},
}

// negatedComparisons holds the opposites of the comparisons of floats.
var negatedComparisons = [ir.LaneUnordered + 1]byLane{
	ir.LaneEqual:        {ir.Float32: x86.CMPNEQPS, x86.CMPNEQPD},
	ir.LaneGreater:      {ir.Float32: x86.CMPNLTPS, x86.CMPNLTPD},
	ir.LaneGreaterEqual: {ir.Float32: x86.CMPNLEPS, x86.CMPNLEPD},
	ir.LaneUnordered:    {ir.Float32: x86.CMPORDPS, x86.CMPORDPD},
}

// The immediates of pshufd that copy the odd 32-bit lanes over the even ones, and that exchange them.
const (
	oddLanes     = 0b11_11_01_01
	swappedLanes = 0b10_11_00_01
)

func (s *selector) selectLanes(v ir.Value, inst *ir.Inst) {
	op, lane, _ := inst.Aux.Lanes()
	since := len(s.Out.Insts)
	x := s.vectorsOf(max(inst.Type, s.Def(inst.A).Type))
	result := x.operation(inst)
	if result == mir.None {
		s.Out.Fail(s.IR.Where[v], "amd64 has no vector operation '%v' on such lanes of %d bytes", op, lane.Size())
		result = x.zero()
	}
	x.finish(s.Reg(v), result, since)
}

// operation emits inst, or gives None if there is no way.
func (x vectors) operation(inst *ir.Inst) mir.Reg {
	op, lane, index := inst.Aux.Lanes()
	instruction := laneInstructions[op][lane]
	operand := x.Def(inst.A).Type
	form := op.Form()
	switch {
	case form == ir.ConvertForm:
		return x.convert(inst)
	case form == ir.ExtractForm && operand == ir.V128:
		return x.extract(lane, x.Reg(inst.A), index)
	case form == ir.SignMaskForm && operand >= ir.V128 && instruction != 0:
		return x.unary(instruction, ir.I32, x.Reg(inst.A))
	case form == ir.HalfForm && operand == ir.V256:
		return x.half(inst.A, index)
	case inst.Type < ir.V128:
	case form == ir.InsertForm:
		return x.insert(inst)
	case form == ir.JoinForm && inst.Type == ir.V256:
		return x.join(inst.A, inst.B)
	case form == ir.SplatForm:
		return x.splat(lane, inst.A)
	case form == ir.ShuffleForm:
		return x.shuffleValues(inst)
	case form == ir.ShiftForm:
		return x.shiftLanes(op, lane, x.Reg(inst.A), inst.B)
	case form == ir.BinaryForm:
		return x.binaryLanes(op, lane, inst.A, inst.B)
	case op == ir.LaneNeg:
		return x.withPattern(x86.XORPS, x.Reg(inst.A), lane.Size(), topBit(lane))
	case op == ir.LaneAbs && lane.IsFloat():
		return x.withPattern(x86.ANDPS, x.Reg(inst.A), lane.Size(), topBit(lane)-1)
	case op == ir.LaneSelectBits:
		xor, otherwise := laneInstructions[ir.LaneXor][lane], x.Reg(inst.B)
		difference := x.commuting(xor, x.Reg(inst.A), otherwise)
		return x.commuting(xor, x.commuting(laneInstructions[ir.LaneAnd][lane], difference, x.Reg(inst.C)), otherwise)
	case instruction == 0:
	case op == ir.LaneBlend:
		return x.blend(instruction, x.Reg(inst.A), x.Reg(inst.B), x.Reg(inst.C))
	default:
		return x.unary(instruction, x.t, x.Reg(inst.A))
	}
	return mir.None
}

func topBit(lane ir.Lane) uint64 { return 1 << (8*lane.Size() - 1) }

func (x vectors) blend(op x86.Op, then, otherwise, mask mir.Reg) mir.Reg {
	out := x.start(op, x.t, otherwise, then)
	if x.level >= avx {
		out.Src[2] = mask
		return x.put(out)
	}
	out.Fixed = x.NewFixed(0)
	x.Input(mask, xmm0)
	return x.put(out)
}

func (x vectors) binaryLanes(op ir.LaneOp, lane ir.Lane, a, b ir.Value) mir.Reg {
	instruction := laneInstructions[op][lane]
	switch {
	case op == ir.LaneXor && x.isSplat(b, 0xFF) && x.isFloatComparison(a):
		test := x.Def(a)
		comparison, compared, _ := test.Aux.Lanes()
		return x.folding(negatedComparisons[comparison][compared], test.B, test.A, comparison.IsCommutative())
	case op == ir.LaneAndNot, lane.IsFloat() && (op == ir.LaneGreater || op == ir.LaneGreaterEqual):
		a, b = b, a
	case op == ir.LaneMul && lane == ir.Int8:
		return x.multiplyInt8(x.Reg(a), x.Reg(b))
	case op == ir.LaneMul && lane == ir.Int32 && x.level < sse41:
		return x.multiplyInt32(x.Reg(a), x.Reg(b))
	case op == ir.LaneEqual && lane == ir.Int64 && x.level < sse41:
		halves := x.commuting(x86.PCMPEQD, x.Reg(a), x.Reg(b))
		return x.commuting(x86.PAND, halves, x.permute(x86.PSHUFD, halves, swappedLanes))
	case op == ir.LaneGreater && lane == ir.Int64 && x.level < sse42:
		return x.greater(lane, x.Reg(a), x.Reg(b))
	case op == ir.LaneGreaterEqual:
		return x.not(x.greater(lane, x.Reg(b), x.Reg(a)))
	case op == ir.LaneUnsignedGreater:
		return x.greater(lane, x.biased(lane, a), x.biased(lane, b))
	case op == ir.LaneUnsignedGreaterEqual && lane <= ir.Int16:
		shortfall := x.folding(laneInstructions[ir.LaneUnsignedSaturatingSub][lane], b, a, false)
		return x.commuting(laneInstructions[ir.LaneEqual][lane], shortfall, x.zero())
	case op == ir.LaneUnsignedGreaterEqual:
		return x.not(x.greater(lane, x.biased(lane, b), x.biased(lane, a)))
	case op >= ir.LaneShlEach && op <= ir.LaneSignedShrEach:
		x.level = avx2
	}
	if instruction == 0 {
		return mir.None
	}
	return x.folding(instruction, a, b, op.IsCommutative())
}

// isFloatComparison reports whether v is one, and may be folded into its user.
func (x vectors) isFloatComparison(v ir.Value) bool {
	def := x.Sole(v)
	op, lane, _ := def.Aux.Lanes()
	return def.Op == ir.LaneBinary && op >= ir.LaneEqual && op <= ir.LaneUnordered && lane.IsFloat()
}

// biased flips the top bit of each lane, which turns the unsigned order into the signed one.
func (x vectors) biased(lane ir.Lane, v ir.Value) mir.Reg {
	return x.withPattern(x86.PXOR, x.Reg(v), lane.Size(), topBit(lane))
}

func (x vectors) greater(lane ir.Lane, a, b mir.Reg) mir.Reg {
	if lane != ir.Int64 || x.level >= sse42 {
		return x.binary(laneInstructions[ir.LaneGreater][lane], a, b)
	}
	// The high halves decide. Where they are equal, that of b-a is all ones just if the low halves borrow.
	borrows := x.commuting(x86.PAND, x.commuting(x86.PCMPEQD, a, b), x.binary(x86.PSUBQ, b, a))
	return x.permute(x86.PSHUFD, x.commuting(x86.POR, borrows, x.binary(x86.PCMPGTD, a, b)), oddLanes)
}

// multiplyInt8 takes the even bytes from the products of whole words, and the odd ones from those of their high bytes.
func (x vectors) multiplyInt8(a, b mir.Reg) mir.Reg {
	even := x.withPattern(x86.PAND, x.commuting(x86.PMULLW, a, b), 2, 0x00FF)
	odd := x.commuting(x86.PMULLW, x.shift(x86.PSRLW, a, 8), x.withPattern(x86.PAND, b, 2, 0xFF00))
	return x.commuting(x86.POR, even, odd)
}

// multiplyInt32 multiplies the even lanes and the odd ones, and interleaves the products' low halves.
func (x vectors) multiplyInt32(a, b mir.Reg) mir.Reg {
	const lowHalves = 0b00_00_10_00
	odd := x.commuting(x86.PMULUDQ, x.permute(x86.PSHUFD, a, oddLanes), x.permute(x86.PSHUFD, b, oddLanes))
	even := x.commuting(x86.PMULUDQ, a, b)
	return x.binary(x86.PUNPCKLDQ, x.permute(x86.PSHUFD, even, lowHalves), x.permute(x86.PSHUFD, odd, lowHalves))
}

func (x vectors) shiftLanes(op ir.LaneOp, lane ir.Lane, a mir.Reg, count ir.Value) mir.Reg {
	k, known := x.Const(count)
	var inVector mir.Reg
	if !known {
		inVector = x.unary(x86.MOVD, ir.V128, x.Reg(count))
	}
	by := func(instruction x86.Op, r mir.Reg) mir.Reg {
		if known {
			return x.shift(instruction, r, uint32(k))
		}
		return x.binary(instruction, r, inVector)
	}
	switch {
	case laneInstructions[op][lane] != 0:
		return by(laneInstructions[op][lane], a)
	case lane == ir.Int64:
		// With the negative lanes complemented, shifting in zeros is right for all.
		signs := x.shift(x86.PSRAD, x.permute(x86.PSHUFD, a, oddLanes), 31)
		return x.commuting(x86.PXOR, by(x86.PSRLQ, x.commuting(x86.PXOR, a, signs)), signs)
	case known && op == ir.LaneShl:
		return x.withPattern(x86.PAND, by(x86.PSLLW, a), 1, 0xFF<<uint32(k))
	case known && op == ir.LaneUnsignedShr:
		return x.withPattern(x86.PAND, by(x86.PSRLW, a), 1, 0xFF>>uint32(k))
	}
	// Only words can be shifted. The even bytes and the odd ones each take a turn in their high halves.
	words := laneInstructions[op][ir.Int16]
	even := x.shift(x86.PSRLW, by(words, x.shift(x86.PSLLW, a, 8)), 8)
	odd := x.withPattern(x86.PAND, by(words, x.withPattern(x86.PAND, a, 2, 0xFF00)), 2, 0xFF00)
	return x.commuting(x86.POR, even, odd)
}

// conversions holds those that are one instruction, from one lane to another, with signed integers.
var conversions = [ir.LaneCount]byLane{
	ir.Int8:    {ir.Int16: x86.PMOVSXBW, x86.PMOVSXBD, x86.PMOVSXBQ},
	ir.Int16:   {ir.Int32: x86.PMOVSXWD, x86.PMOVSXWQ},
	ir.Int32:   {ir.Int64: x86.PMOVSXDQ, x86.CVTDQ2PS, x86.CVTDQ2PD},
	ir.Float32: {ir.Int32: x86.CVTTPS2DQ, ir.Float64: x86.CVTPS2PD},
	ir.Float64: {ir.Int32: x86.CVTTPD2DQ, ir.Float32: x86.CVTPD2PS},
}

var unsignedConversions = [ir.LaneCount]byLane{
	ir.Int8:  {ir.Int16: x86.PMOVZXBW, x86.PMOVZXBD, x86.PMOVZXBQ},
	ir.Int16: {ir.Int32: x86.PMOVZXWD, x86.PMOVZXWQ},
	ir.Int32: {ir.Int64: x86.PMOVZXDQ},
}

func (x vectors) convert(inst *ir.Inst) mir.Reg {
	op, from, index := inst.Aux.Lanes()
	to, a := ir.Lane(index), x.Reg(inst.A)
	instruction := conversions[from][to]
	if op == ir.LaneUnsignedConvert {
		instruction = unsignedConversions[from][to]
	}
	// An instruction's shorter operand is never 32 bytes, and has no more lanes than the longer.
	short, long := x.Def(inst.A).Type, inst.Type
	if from.Size() > to.Size() {
		short, long = long, short
	}
	fits := short == long && long >= ir.V128
	if from.Size() != to.Size() {
		count := long.Size() / max(from.Size(), to.Size())
		fits = long >= ir.V128 && short <= ir.V128 && short.Size() >= count*min(from.Size(), to.Size())
	}
	switch {
	case !fits:
	case from == ir.Int32 && to < from && long == ir.V128 && short.Size() == 4*to.Size():
		return x.as(inst.Type, x.narrow(a, to))
	case instruction == 0:
	case to > from && !to.IsFloat() && x.level < sse41:
		return x.widen(a, from, to, op == ir.LaneConvert)
	default:
		return x.unary(instruction, inst.Type, a)
	}
	return mir.None
}

// narrow keeps the low bits of 32-bit lanes. Packing saturates, so each is first made to fit.
func (x vectors) narrow(a mir.Reg, to ir.Lane) mir.Reg {
	spareBits := 32 - 8*to.Size()
	a = x.shift(x86.PSRAD, x.shift(x86.PSLLD, a, spareBits), spareBits)
	a = x.binary(x86.PACKSSDW, a, a)
	if to == ir.Int8 {
		a = x.binary(x86.PACKSSWB, a, a)
	}
	return a
}

// widen interleaves the lanes with themselves, and shifts each down from the top of its new lane. No shift
// brings the sign into 64 bits, so for that they are interleaved with their high halves.
func (x vectors) widen(a mir.Reg, from, to ir.Lane, signed bool) mir.Reg {
	a = x.as(ir.V128, a)
	middle := min(to, ir.Int32)
	if from < middle {
		for lane := from; lane < middle; lane++ {
			a = x.binary(interleaveLow[lane], a, a)
		}
		shift := ir.LaneUnsignedShr
		if signed {
			shift = ir.LaneSignedShr
		}
		a = x.shift(laneInstructions[shift][middle], a, 8*(middle.Size()-from.Size()))
	}
	switch {
	case to == middle:
		return a
	case signed:
		return x.binary(x86.PUNPCKLDQ, a, x.shift(x86.PSRAD, a, 31))
	}
	return x.binary(x86.PUNPCKLDQ, a, x.zero())
}
