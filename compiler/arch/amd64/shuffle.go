package amd64

import (
	"cmp"

	"gob/compiler/arch/amd64/x86"
	"gob/compiler/codegen/mir"
	"gob/compiler/ir"
)

// Moving lanes: within and between vectors, and to and from scalars.

var (
	interleaveLow  = byLane{x86.PUNPCKLBW, x86.PUNPCKLWD, x86.PUNPCKLDQ, x86.PUNPCKLQDQ, x86.UNPCKLPS, x86.UNPCKLPD}
	interleaveHigh = byLane{x86.PUNPCKHBW, x86.PUNPCKHWD, x86.PUNPCKHDQ, x86.PUNPCKHQDQ, x86.UNPCKHPS, x86.UNPCKHPD}

	extractions = byLane{x86.PEXTRB, x86.PEXTRW, x86.PEXTRD, x86.PEXTRQ}
	insertions  = byLane{x86.PINSRB, x86.PINSRW, x86.PINSRD, x86.PINSRQ}
	broadcasts  = byLane{
		x86.VPBROADCASTB, x86.VPBROADCASTW, x86.VPBROADCASTD, x86.VPBROADCASTQ, x86.VBROADCASTSS, x86.VPBROADCASTQ,
	}
)

// repeating gives the immediate of pshufd that copies one lane to all.
func repeating(lane ir.Lane, index uint32) uint32 {
	if lane.Size() == 8 {
		return 0b01_00_01_00 + 0b10_10_10_10*index
	}
	return 0b01_01_01_01 * index
}

func moveBetweenClasses(t ir.Type) x86.Op {
	if t.Size() == 4 {
		return x86.MOVD
	}
	return x86.MOVQ
}

// scalarInVector gives a register whose lowest lane is v. For an integer the rest of its 16 bytes are zero.
func (x vectors) scalarInVector(v ir.Value) mir.Reg {
	t := x.Def(v).Type
	if !t.IsInt() {
		return x.Reg(v)
	}
	load := x.Load(v)
	if load == nil || load.Aux.Width() != ir.Full {
		return x.unary(moveBetweenClasses(t), ir.V128, x.Reg(v))
	}
	out := x.start(moveBetweenClasses(t), ir.V128, mir.None, mir.None)
	x.access(load).in(&out, fromMemory)
	return x.put(out)
}

func (x vectors) splat(lane ir.Lane, v ir.Value) mir.Reg {
	a := x.scalarInVector(v)
	if x.level >= avx2 {
		return x.unary(broadcasts[lane], x.t, a)
	}
	whole := x.t
	x.t = ir.V128
	if lane == ir.Int8 {
		a = x.binary(x86.PUNPCKLBW, a, a)
	}
	if lane <= ir.Int16 {
		a = x.permute(x86.PSHUFLW, a, 0)
	}
	a = x.permute(x86.PSHUFD, a, repeating(lane, 0))
	if whole == ir.V256 {
		return x.joinRegisters(a, a)
	}
	return a
}

func (x vectors) half(v ir.Value, index uint32) mir.Reg {
	if index == 0 {
		return x.as(ir.V128, x.Reg(v))
	}
	return x.putWith(x.start(x86.VEXTRACTF128, ir.V128, mir.None, x.Reg(v)), 1)
}

func (x vectors) join(low, high ir.Value) mir.Reg {
	if x.isSplat(high, 0) || x.Def(high).Op == ir.Undefined {
		return x.as(ir.V256, x.Reg(low))
	}
	if x.wholeOf(high, 1) != ir.None {
		return x.putWith(x.start(x86.VINSERTF128, ir.V256, x.Reg(x.wholeOf(high, 1)), x.Reg(low)), 0)
	}
	return x.joinRegisters(x.Reg(cmp.Or(x.wholeOf(low, 0), low)), x.Reg(high))
}

// wholeOf gives the vector of which v is a given half, if that may be folded into its user, and otherwise None.
func (x vectors) wholeOf(v ir.Value, half uint32) ir.Value {
	def := x.Sole(v)
	op, _, index := def.Aux.Lanes()
	if def.Op != ir.LaneUnary || op != ir.LaneHalf || index != half {
		return ir.None
	}
	return def.A
}

// joinRegisters uses only the first 16 bytes of low.
func (x vectors) joinRegisters(low, high mir.Reg) mir.Reg {
	out := x.start(x86.VINSERTF128, ir.V256, low, high)
	out.Mode |= wideFirst
	return x.putWith(out, 1)
}

func (x vectors) extract(lane ir.Lane, a mir.Reg, index uint32) mir.Reg {
	t := lane.Scalar()
	switch {
	case lane.IsFloat() && index == 0:
		return x.as(t, a)
	case lane.IsFloat():
		return x.putWith(x.start(x86.PSHUFD, t, mir.None, a), repeating(lane, index))
	case lane >= ir.Int32 && index == 0:
		return x.unary(moveBetweenClasses(t), t, a)
	case lane == ir.Int16 || x.level >= sse41:
		return x.putWith(x.start(extractions[lane], t, mir.None, a), index)
	case lane >= ir.Int32:
		return x.extract(lane, x.permute(x86.PSHUFD, a, repeating(lane, index)), 0)
	case index%2 == 0:
		return x.scalar(x86.AND, x.extract(ir.Int16, a, index/2), 0xFF)
	}
	return x.scalar(x86.SHR, x.extract(ir.Int16, a, index/2), 8)
}

// scalar emits an operation on an I32 and a constant.
func (x vectors) scalar(op x86.Op, a mir.Reg, imm int32) mir.Reg {
	dst := x.Out.NewReg(ir.I32)
	x.withImm(op, 4, dst, a, imm)
	return dst
}

// word makes 16 bits of two I32, each of which has only its own byte's bits set.
func (x vectors) word(low, high mir.Reg) mir.Reg {
	out := mir.Inst{Op: plain(x86.OR), Flags: mir.TwoAddress | mir.Commutative, Size: 4, Src: [3]mir.Reg{low, high}}
	out.Dst = x.Out.NewReg(ir.I32)
	return x.put(out)
}

// insert sees whether inst is the last of a run that sets every lane. Unless each has an instruction, it then
// interleaves the scalars in pairs, and the pairs in pairs, and so on.
func (x vectors) insert(inst *ir.Inst) mir.Reg {
	_, lane, index := inst.Aux.Lanes()
	count, link := 16/lane.Size(), inst
	var scalars [16]ir.Value
	for i := int(count) - 1; i >= 0 && link.Op == ir.LaneBinary &&
		link.Aux == ir.LaneInsert.Aux(lane, uint32(i)); i-- {
		scalars[i], link = link.B, x.Sole(link.A)
	}
	if scalars[0] == ir.None || lane == ir.Int16 || x.level >= sse41 {
		return x.insertValue(lane, inst.A, inst.B, index)
	}
	var group func(part []ir.Value) mir.Reg
	group = func(part []ir.Value) mir.Reg {
		if len(part) == 1 {
			return x.scalarInVector(part[0])
		}
		half := len(part) / 2
		low, high := x.as(ir.V128, group(part[:half])), group(part[half:])
		return x.binary(interleaveLow[ir.LaneOf(uint32(half)*lane.Size(), lane.IsFloat())], low, high)
	}
	return group(scalars[:count])
}

func (x vectors) insertValue(lane ir.Lane, vector, scalar ir.Value, index uint32) mir.Reg {
	isUndefined := x.Def(vector).Op == ir.Undefined
	switch {
	case index == 0 && isUndefined, index == 0 && x.isSplat(vector, 0) && (lane == ir.Int32 || lane == ir.Int64):
		return x.as(ir.V128, x.scalarInVector(scalar))
	case lane == ir.Int16 || !lane.IsFloat() && x.level >= sse41:
		return x.binaryWith(insertions[lane], x.Reg(vector), x.Reg(scalar), index)
	case lane == ir.Int8:
		shift := 8 * int32(index%2)
		other := x.scalar(x86.AND, x.extract(ir.Int16, x.Reg(vector), index/2), 0xFF00>>shift)
		own := x.scalar(x86.AND, x.Reg(scalar), 0xFF)
		if shift != 0 {
			own = x.scalar(x86.SHL, own, shift)
		}
		return x.binaryWith(x86.PINSRW, x.Reg(vector), x.word(other, own), index/2)
	}
	a, b := x.Reg(vector), x.scalarInVector(scalar)
	switch {
	case index == 0 && lane.Size() == 4:
		return x.binary(x86.MOVSS, a, b)
	case index == 0:
		return x.binary(x86.MOVSD, a, b)
	case lane.Size() == 8:
		return x.binary(interleaveLow[lane], a, b)
	case x.level >= sse41:
		return x.binaryWith(x86.INSERTPS, a, b, index<<4)
	}
	lanes := [4]uint32{0, 1, 2, 3}
	lanes[index] = 4
	return x.anyFour(a, x.as(ir.V128, b), lanes)
}

// shuffle is a LaneShuffle in canonical form.
type shuffle struct {
	ir.Shuffle
	a, b  ir.Value
	float bool
}

// is reports whether the shuffle picks its lanes of a size as a pattern does.
func (s *shuffle) is(size uint32, pick func(i, count uint32) uint32) bool {
	pattern := ir.ShuffleLanes(ir.V128, size, pick)
	if s.a == s.b {
		pattern = pattern.OfOne()
	}
	return s.Shuffle == pattern
}

// four gives the sources of four lanes of a size, from an offset on. Those of b are numbered on from a's.
func (s *shuffle) four(offset, size uint32) (lanes [4]uint32) {
	for i := range uint32(4) {
		lanes[i] = uint32(s.Shuffle[offset+i*size]) / size
	}
	return lanes
}

// order gives the immediate that picks four lanes, each from among four.
func order(lanes [4]uint32) uint32 { return lanes[0]&3 | lanes[1]&3<<2 | lanes[2]&3<<4 | lanes[3]&3<<6 }

func (x vectors) shuffleValues(inst *ir.Inst) mir.Reg {
	_, lane, _ := inst.Aux.Lanes()
	mask := ir.ShuffleIn(x.IR.Wides[x.Def(inst.C).A])
	s := shuffle{float: lane.IsFloat()}
	s.Shuffle, s.a, s.b = mask.Canonical(ir.V128, inst.A, inst.B)
	result := x.shuffleInOne(&s)
	if result != mir.None {
		return result
	}
	granule, a, b := s.Granule(ir.V128), x.Reg(s.a), x.Reg(s.b)
	switch {
	case granule >= 4:
		return x.anyFour(a, b, s.four(0, 4))
	case x.level >= ssse3:
		return x.anyBytes(inst)
	}
	// All that SSE2 has left is to go through the general registers, a word at a time.
	part := func(lane ir.Lane, offset uint32) mir.Reg {
		source := uint32(s.Shuffle[offset])
		return x.extract(lane, [...]mir.Reg{a, b}[source/16], source%16/lane.Size())
	}
	result = a
	for offset := uint32(0); offset < 16; offset += 2 {
		source, whole := s.Source(offset, 2)
		if !whole {
			word := x.word(part(ir.Int8, offset), x.scalar(x86.SHL, part(ir.Int8, offset+1), 8))
			result = x.binaryWith(x86.PINSRW, result, word, offset/2)
		} else if source != offset {
			result = x.binaryWith(x86.PINSRW, result, part(ir.Int16, offset), offset/2)
		}
	}
	return result
}

// shuffleInOne emits the one instruction that does a shuffle, or gives None. That of a V256 of floats needs only AVX.
func (x vectors) shuffleInOne(s *shuffle) mir.Reg {
	granule, lanes := s.Granule(ir.V128), s.four(0, 4)
	isUnary := s.a == s.b
	hasIntegers := !s.float || x.t == ir.V128
	switch {
	case s.is(1, ir.Identity):
		return x.Reg(s.a)
	case isUnary && granule >= 4 && s.float && x.level >= avx:
		return x.permute(x86.VPERMILPS, x.Reg(s.a), order(lanes))
	case isUnary && granule >= 4:
		return x.permute(x86.PSHUFD, x.Reg(s.a), order(lanes))
	case x.t == ir.V128 && x.isSplat(s.b, 0) && granule == 8 && lanes[0] == 0 && lanes[2] >= 4:
		return x.unary(x86.MOVQ, x.t, x.Reg(s.a))
	case s.is(granule, ir.ZipLow):
		return x.binary(interleaveLow[ir.LaneOf(granule, s.float && granule >= 4)], x.Reg(s.a), x.Reg(s.b))
	case s.is(granule, ir.ZipHigh):
		return x.binary(interleaveHigh[ir.LaneOf(granule, s.float && granule >= 4)], x.Reg(s.a), x.Reg(s.b))
	}
	first := uint32(s.Shuffle[0])
	if hasIntegers && s.is(1, ir.Window(first)) {
		switch {
		case x.isSplat(s.b, 0):
			return x.shift(x86.PSRLDQ, x.Reg(s.a), first)
		case x.isSplat(s.a, 0):
			return x.shift(x86.PSLLDQ, x.Reg(s.b), 16-first)
		case x.level >= ssse3 && !s.float:
			return x.binaryWith(x86.PALIGNR, x.Reg(s.b), x.Reg(s.a), first)
		}
	}
	lowWords, highWords := s.four(0, 2), s.four(8, 2)
	staysInHalves := max(lowWords[0], lowWords[1], lowWords[2], lowWords[3]) < 4 &&
		min(highWords[0], highWords[1], highWords[2], highWords[3]) >= 4
	switch {
	case granule >= 4 && lanes[1] < 4 && lanes[2] >= 4 && lanes[3] >= 4:
		return x.binaryWith(x86.SHUFPS, x.Reg(s.a), x.Reg(s.b), order(lanes))
	case granule >= 4 && x.t == ir.V128 && lanes == [4]uint32{0, 5, 6, 7}:
		return x.binary(x86.MOVSS, x.Reg(s.b), x.Reg(s.a))
	case isUnary && granule == 2 && staysInHalves && highWords == [4]uint32{4, 5, 6, 7}:
		return x.permute(x86.PSHUFLW, x.Reg(s.a), order(lowWords))
	case isUnary && granule == 2 && staysInHalves && lowWords == [4]uint32{0, 1, 2, 3}:
		return x.permute(x86.PSHUFHW, x.Reg(s.a), order(highWords))
	case granule >= 2 && x.level >= sse41:
		return x.blendConstant(s, min(granule, 4))
	}
	return mir.None
}

// blendConstant handles a shuffle that leaves each lane of 2 or 4 bytes in its place, or gives None.
func (x vectors) blendConstant(s *shuffle, size uint32) mir.Reg {
	var fromB uint32
	for i := range 16 / size {
		source := uint32(s.Shuffle[i*size])
		if source%16 != i*size {
			return mir.None
		}
		fromB |= source / 16 << i
	}
	if size == 2 {
		return x.binaryWith(x86.PBLENDW, x.Reg(s.a), x.Reg(s.b), fromB)
	}
	if x.t == ir.V256 {
		fromB |= fromB << 4
	}
	return x.binaryWith(x86.BLENDPS, x.Reg(s.a), x.Reg(s.b), fromB)
}

// anyFour picks any four 32-bit lanes of a and b. shufps takes two of one operand and then two of the other, so
// a pair that comes from both is first brought into one vector.
func (x vectors) anyFour(a, b mir.Reg, lanes [4]uint32) mir.Reg {
	sources := [...]mir.Reg{a, b}
	var pairs [2]mir.Reg
	for i := range pairs {
		first, second := lanes[2*i], lanes[2*i+1]
		pairs[i] = sources[first/4]
		if first/4 != second/4 {
			both := order([4]uint32{first, first, second, second})
			pairs[i] = x.binaryWith(x86.SHUFPS, sources[first/4], sources[second/4], both)
			lanes[2*i], lanes[2*i+1] = 0, 2
		}
	}
	return x.binaryWith(x86.SHUFPS, pairs[0], pairs[1], order(lanes))
}

// anyBytes looks the bytes up in each operand, with the top bit set in the indexes that belong to the other.
func (x vectors) anyBytes(inst *ir.Inst) mir.Reg {
	mask, indexes := ir.ShuffleIn(x.IR.Wides[x.Def(inst.C).A]), x.Reg(inst.C)
	if x.t == ir.V256 {
		indexes = x.joinRegisters(indexes, indexes)
	}
	if inst.A == inst.B || mask == mask.OfOne() {
		return x.binary(x86.PSHUFB, x.Reg(inst.A), indexes)
	}
	fromA := x.binary(x86.PSHUFB, x.Reg(inst.A), x.withPattern(x86.PADDB, indexes, 1, 0x70))
	fromB := x.binary(x86.PSHUFB, x.Reg(inst.B), x.withPattern(x86.PSUBB, indexes, 1, 16))
	return x.commuting(x86.POR, fromA, fromB)
}
