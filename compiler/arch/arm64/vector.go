package arm64

import (
	"gob/compiler/arch/arm64/a64"
	"gob/compiler/codegen/mir"
	"gob/compiler/ir"
)

// An opVector is the a64.Op Target. Its operands are Dst, the sources but one that is tied to Dst, and then Imm
// under the flag immediate. Disp has a byte for each of Dst and the sources, which is its view.

// view is how an instruction sees a register: a kind, and an a64.Shape or a size.
type view uint8

const (
	wholeView   view = iota << 5 // a general or scalar register of that size
	vectorView                   // lanes of that shape
	listView                     // a list of one such
	indexedView                  // the lane of that size whose index is the instruction's Scale
	lowestView                   // the first lane of that size

	viewDetail = 1<<5 - 1
)

// lanesView sees a vector of some bytes as lanes of a size. A single lane is a scalar.
func lanesView(size, bytes uint32) view {
	if size == bytes {
		return wholeView | view(size)
	}
	return vectorView | view(a64.Arrangement(int(size), int(bytes)))
}

func (w view) of(r mir.Reg, index uint8) a64.Operand {
	detail := w & viewDetail
	switch w - detail {
	case vectorView:
		return a64.Vector(register(r), a64.Shape(detail))
	case listView:
		return a64.Vector(register(r), a64.Shape(detail)).List(1)
	case indexedView:
		return a64.Lane(register(r), int(detail), int(index))
	case lowestView:
		return a64.Lane(register(r), int(detail), 0)
	}
	return sized(r, uint8(detail))
}

func (e *encoder) vector(inst *mir.Inst) {
	out := a64.Inst{Op: a64.Op(inst.Target)}
	args := out.Args[:0]
	for i, r := range [...]mir.Reg{inst.Dst, inst.Src[0], inst.Src[1], inst.Src[2]} {
		if r != mir.None && (i != 1 || inst.Flags&mir.TwoAddress == 0) {
			args = append(args, view(inst.Disp>>(8*i)).of(r, inst.Scale))
		}
	}
	switch {
	case inst.Flags&immediate == 0:
	case inst.Mode == floatZero:
		out.Args[len(args)] = a64.Float(0)
	default:
		out.Args[len(args)] = a64.Imm(int64(inst.Imm))
	}
	e.Emit(&out)
}

// floatZero, as an opVector's Mode, says that its immediate is 0.0.
const floatZero = 1

// operand is a register as an instruction sees it.
type operand struct {
	reg  mir.Reg
	view view
}

// vectorInst makes an instruction whose result is a new register of type t.
func (s *selector) vectorInst(op a64.Op, t ir.Type, result view, sources ...operand) mir.Inst {
	out := mir.Inst{Op: opVector, Target: uint32(op), Dst: s.Out.NewReg(t), Disp: int32(result)}
	for i, source := range sources {
		out.Src[i] = source.reg
		out.Disp |= int32(source.view) << (8 * (i + 1))
	}
	return out
}

// alike is vectorInst for one that sees all its operands in one way.
func (s *selector) alike(op a64.Op, t ir.Type, w view, sources ...mir.Reg) mir.Inst {
	var operands [3]operand
	for i, r := range sources {
		operands[i] = operand{r, w}
	}
	return s.vectorInst(op, t, w, operands[:len(sources)]...)
}

func withImmediate(out mir.Inst, value uint32) mir.Inst {
	out.Flags |= immediate
	out.Imm = int32(value)
	return out
}

func withIndex(out mir.Inst, index uint32) mir.Inst {
	out.Scale = uint8(index)
	return out
}

// tied makes an instruction change its first source.
func tied(out mir.Inst) mir.Inst {
	out.Flags |= mir.TwoAddress
	return out
}

// put emits an instruction on the way to another, and gives its result.
func (s *selector) put(out mir.Inst) mir.Reg {
	s.Emit(out)
	return out.Dst
}

// vectorConstant gives the bytes of v, if it is a constant.
func (s *selector) vectorConstant(v ir.Value) (bits ir.Vector, ok bool) {
	def := s.Def(v)
	if def.Op == ir.WideConst {
		return s.IR.Wides[def.A], true
	}
	return ir.VectorOf(min(def.Type, ir.F64), def.Bits()), def.Op == ir.Const
}

// isSplat reports whether v is a constant with value in every byte.
func (s *selector) isSplat(v ir.Value, value byte) bool {
	bits, ok := s.vectorConstant(v)
	return ok && bits == ir.Splat(s.Def(v).Type, 1, uint64(value))
}

// moveImmediate sets a register to a vector in one instruction, if there is such a one.
func (e *encoder) moveImmediate(dst mir.Reg, bits ir.Vector, t ir.Type) bool {
	try := func(op a64.Op, size uint32, imm a64.Operand) bool {
		whole := a64.Vector(register(dst), a64.Arrangement(int(size), 16))
		return e.Try(&a64.Inst{Op: op, Args: [a64.MaxOperands]a64.Operand{whole, imm}}) == nil
	}
	for size := uint32(1); size <= 8; size *= 2 {
		value := bits.Lane(size, 0)
		if bits != ir.Splat(t, size, value) {
			continue
		}
		if (size == 1 || size == 8) && try(a64.MOVI, size, a64.Imm(int64(value))) {
			return true
		}
		inverse := ^value & (1<<(8*size) - 1)
		for shift := 0; (size == 2 || size == 4) && shift < int(8*size); shift += 8 {
			if value&^(0xFF<<shift) == 0 {
				return try(a64.MOVI, size, a64.Imm(int64(value>>shift)).With(a64.ShiftLSL, shift))
			}
			if inverse&^(0xFF<<shift) == 0 {
				return try(a64.MVNI, size, a64.Imm(int64(inverse>>shift)).With(a64.ShiftLSL, shift))
			}
		}
	}
	return false
}
