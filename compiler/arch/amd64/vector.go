package amd64

import (
	"encoding/binary"
	"slices"
	"strings"

	"gob/compiler/arch/amd64/x86"
	"gob/compiler/codegen/emit"
	"gob/compiler/codegen/mir"
	"gob/compiler/ir"
)

// Vector instructions are named by their SSE mnemonics. Where the function may use AVX they take its encoding,
// which has a destination of its own, works on 32 bytes too, and is slow to mix with the other.

// level is how much of SSE and AVX a function may use. Each implies those before it.
type level uint8

const (
	sse2 level = iota
	ssse3
	sse41
	sse42
	avx
	avx2
)

// levelNames has the first letters of the extensions that need each level.
var levelNames = [...][]string{
	ssse3: {"ssse3"}, sse41: {"sse4.1"}, sse42: {"sse4.2"}, avx: {"avx", "fma", "f16c"}, avx2: {"avx2", "avx512"},
}

func levelOf(extension string) level {
	if extension == "sse4" {
		return sse42
	}
	for l := avx2; l > sse2; l-- {
		if slices.ContainsFunc(levelNames[l], func(name string) bool { return strings.HasPrefix(extension, name) }) {
			return l
		}
	}
	return sse2
}

// vectorState is what the selector keeps for vector instructions.
type vectorState struct {
	level   level
	vexForm map[x86.Op]x86.Op
	// level holds for these lists of extensions.
	forUnit, forFunction string
}

// findLevel works the level out for an operation on vectors of type t.
func (s *selector) findLevel(t ir.Type) level {
	state := &s.vectorState
	if state.forUnit != s.Extensions || state.forFunction != s.IR.Extensions {
		state.forUnit = s.Extensions
		state.forFunction = s.IR.Extensions
		state.level = sse2
		for name := range strings.SplitSeq(s.Extensions+","+s.IR.Extensions, ",") {
			name, refused := strings.CutPrefix(strings.TrimSpace(name), "no-")
			switch {
			case !refused:
				state.level = max(state.level, levelOf(name))
			case name == "sse3":
				state.level = sse2
			case name == "sse4":
				state.level = min(state.level, ssse3)
			case levelOf(name) > sse2 && name == levelNames[levelOf(name)][0]:
				state.level = min(state.level, levelOf(name)-1)
			}
		}
	}
	if t == ir.V256 {
		return max(state.level, avx)
	}
	return state.level
}

// firstVector plus an x86.Op is the opcode of a vector instruction. Its operands are Dst, then Src[0] unless that
// is tied to Dst, then Src[1] and Src[2] or the address, then any Imm. An address that has ConstantAnchor and no
// Target is that of a vector with Disp<<32 + Imm in every 8 bytes.
const firstVector mir.Opcode = 1 << 15

// The bits of a vector instruction's Mode, which say that an operand is 32 bytes.
const (
	wideDst = 1 << iota
	wideFirst
	wideSecond
)

func (e *encoder) vectorInst(inst *mir.Inst) {
	out := x86.Inst{Op: x86.Op(inst.Op - firstVector)}
	args := out.Args[:0]
	add := func(r mir.Reg, wide uint8) {
		if inst.Mode&wide != 0 {
			args = append(args, e.sized(r, 32))
		} else if r != mir.None {
			args = append(args, e.operand(r))
		}
	}
	add(inst.Dst, wideDst)
	if inst.Flags&mir.TwoAddress == 0 {
		add(inst.Src[0], wideFirst)
	}
	switch {
	case inst.Flags&fromMemory == 0:
		add(inst.Src[1], wideSecond)
		if inst.Src[2] != mir.None {
			add(inst.Src[2], wideSecond)
		}
	case inst.Anchor == mir.ConstantAnchor && inst.Target == 0:
		var pattern [32]byte
		for i := 0; i < len(pattern); i += 8 {
			binary.LittleEndian.PutUint64(pattern[i:], uint64(inst.Disp)<<32|uint64(uint32(inst.Imm)))
		}
		args = append(args, x86.Rip(emit.OwnData, x86.Direct, e.b.Constant(pattern[:16<<(inst.Mode&wideDst)])))
	default:
		args = append(args, e.address(inst))
	}
	if inst.Flags&immediate != 0 {
		out.Args[len(args)] = x86.Imm(int64(inst.Imm))
	}
	e.Emit(&out)
}

// vectors emits the instructions for one operation. Its methods give the register that they write, which is new.
type vectors struct {
	*selector
	level level
	t     ir.Type // V128 or V256
}

func (s *selector) vectorsOf(t ir.Type) vectors {
	return vectors{s, s.findLevel(t), max(t, ir.V128)}
}

// finish makes dst hold result, if it can by having the last instruction write there instead.
func (x vectors) finish(dst, result mir.Reg, since int) {
	last := len(x.Out.Insts) - 1
	if last >= since && x.Out.Insts[last].Dst == result && x.Out.TypeOf(result) == x.Out.TypeOf(dst) {
		x.Out.Insts[last].Dst = dst
		return
	}
	x.Move(dst, result, x.Out.TypeOf(dst))
}

// start makes the instruction for a op b with a result of type t. Either operand may be None.
func (x vectors) start(op x86.Op, t ir.Type, a, b mir.Reg) mir.Inst {
	out := mir.Inst{Dst: x.Out.NewReg(t), Src: [3]mir.Reg{a, b}}
	for i, r := range [...]mir.Reg{out.Dst, a, b} {
		if r != mir.None && x.Out.TypeOf(r) == ir.V256 {
			out.Mode |= wideDst << i
		}
	}
	if x.level >= avx {
		op = x.vex(op)
	} else if a != mir.None {
		out.Flags = mir.TwoAddress
	}
	out.Op = firstVector + mir.Opcode(op)
	return out
}

// vex gives the AVX form of op, which may be that already.
func (x vectors) vex(op x86.Op) x86.Op {
	if x.vexForm == nil {
		x.vexForm = map[x86.Op]x86.Op{}
	}
	if x.vexForm[op] == 0 {
		x.vexForm[op] = x86.Lookup("v" + strings.TrimPrefix(op.String(), "v"))
	}
	return x.vexForm[op]
}

func (x vectors) put(out mir.Inst) mir.Reg {
	x.Emit(out)
	return out.Dst
}

func (x vectors) putWith(out mir.Inst, imm uint32) mir.Reg {
	out.Flags |= immediate
	out.Imm = int32(uint8(imm))
	return x.put(out)
}

func (x vectors) binary(op x86.Op, a, b mir.Reg) mir.Reg { return x.put(x.start(op, x.t, a, b)) }

// commuting is binary for an operation whose operands may change places.
func (x vectors) commuting(op x86.Op, a, b mir.Reg) mir.Reg {
	out := x.start(op, x.t, a, b)
	out.Flags |= mir.MemorySrc1 // spill slots are aligned
	if out.Flags&mir.TwoAddress != 0 {
		out.Flags |= mir.Commutative
	}
	return x.put(out)
}

func (x vectors) binaryWith(op x86.Op, a, b mir.Reg, imm uint32) mir.Reg {
	return x.putWith(x.start(op, x.t, a, b), imm)
}

// shift is for the instructions that, without AVX, change their one operand by an immediate.
func (x vectors) shift(op x86.Op, a mir.Reg, count uint32) mir.Reg {
	return x.binaryWith(op, a, mir.None, min(count, 255))
}

// permute is for those that only read it.
func (x vectors) permute(op x86.Op, a mir.Reg, imm uint32) mir.Reg {
	return x.binaryWith(op, mir.None, a, imm)
}

func (x vectors) unary(op x86.Op, t ir.Type, a mir.Reg) mir.Reg {
	return x.put(x.start(op, t, mir.None, a))
}

// withPattern emits a op a constant, which has value in each lane of a size.
func (x vectors) withPattern(op x86.Op, a mir.Reg, size uint32, value uint64) mir.Reg {
	vector := ir.Splat(ir.F64, size, value)
	pattern := vector.Lane(8, 0)
	out := x.start(op, x.t, a, mir.None)
	address{anchor: mir.ConstantAnchor, disp: int32(pattern >> 32)}.in(&out, fromMemory)
	out.Imm = int32(pattern)
	return x.put(out)
}

func (x vectors) not(a mir.Reg) mir.Reg { return x.withPattern(x86.XORPS, a, 1, 0xFF) }

func (x vectors) zero() mir.Reg { return x.put(mir.Inst{Op: opClear, Dst: x.Out.NewReg(x.t)}) }

// as copies a vector register to one of another type. What it lacks is zero with AVX, and otherwise anything.
func (x vectors) as(t ir.Type, a mir.Reg) mir.Reg {
	if x.Out.TypeOf(a) == t {
		return a
	}
	out := x.start(x86.MOVAPS, t, mir.None, a)
	out.Mode = 0
	return x.put(out)
}

// isSplat reports whether v is a constant with value in every byte.
func (x vectors) isSplat(v ir.Value, value byte) bool {
	def := x.Def(v)
	return def.Op == ir.WideConst && x.IR.Wides[def.A] == ir.Splat(def.Type, 1, uint64(value))
}

// inMemory gives the address of v, if an instruction may read it there. Without AVX a whole vector must be aligned,
// which only constants are known to be.
func (x vectors) inMemory(v ir.Value) (at address, ok bool) {
	if x.Def(v).Op == ir.WideConst && !x.isSplat(v, 0) {
		return address{anchor: mir.ConstantAnchor, target: uint32(v)}, true
	}
	if x.level < avx {
		return at, false
	}
	load := x.Load(v)
	if load == nil {
		return at, false
	}
	return x.access(load), true
}

// folding emits a op b, with b in memory if it can stay there.
func (x vectors) folding(op x86.Op, a, b ir.Value, commutative bool) mir.Reg {
	at, ok := x.inMemory(b)
	if !ok && commutative {
		a, b = b, a
		at, ok = x.inMemory(b)
		if !ok {
			return x.commuting(op, x.Reg(b), x.Reg(a))
		}
	}
	if !ok {
		return x.binary(op, x.Reg(a), x.Reg(b))
	}
	out := x.start(op, x.t, x.Reg(a), mir.None)
	at.in(&out, fromMemory)
	return x.put(out)
}
