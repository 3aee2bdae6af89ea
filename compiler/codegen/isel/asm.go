package isel

import (
	"slices"
	"strings"

	"gob/compiler/codegen/mir"
	"gob/compiler/ir"
)

// maxAsmOperands is GNU C's limit.
const maxAsmOperands = 30

// asmOperand is an operand of an assembly statement on its way to a place.
type asmOperand struct {
	in, out mir.Reg    // the values that it takes and gives
	allowed mir.RegSet // zero if it needs no register
	early   bool       // shares its register with no other operand
	place   mir.Reg
	result  mir.Reg  // if not None, what out only stands in for
	address ir.Value // of a memory operand
	offset  int32    // from the leaf that is such an operand's place
	shared  bool     // another operand has already put the same value in its place
}

func (s *Selection) selectAsm(v ir.Value, inst *ir.Inst) {
	source := &s.IR.Asms[inst.A]
	if len(source.Operands) > maxAsmOperands {
		s.Out.Fail(s.where, "more than %d operands in 'asm'", maxAsmOperands)
		return
	}
	var buffer [maxAsmOperands]asmOperand
	operands := buffer[:len(source.Operands)]
	if inst.Op == ir.Asm {
		for r := s.NextResult(v); r != ir.None; r = s.NextResult(r) {
			operands[s.Def(r).Location().Index].out = s.Reg(r)
		}
	}
	for _, arg := range s.IR.List(inst) {
		if source.Operands[arg.At.Index].Role == ir.AsmImmediate {
			s.takeImmediate(&operands[arg.At.Index], arg.Value)
		} else if arg.Value != ir.None {
			operands[arg.At.Index].in, operands[arg.At.Index].address = s.Reg(arg.Value), arg.Value
		}
	}
	clobbers := s.asmClobbers(source)
	s.classifyAsmOperands(source, operands)
	for i := range operands {
		s.crossClasses(&operands[i])
	}

	if !s.isRegisterAccess(source, operands) {
		s.emitAsm(inst, operands, clobbers)
	}
	for i, operand := range operands {
		inReserved := operand.place.IsPhysical() && s.Out.Reserved.Has(operand.place)
		if (operand.place.IsMemory() || inReserved) && operand.out != mir.None {
			s.Move(operand.out, operand.place, source.Operands[i].Type)
		}
		if operand.result != mir.None {
			s.Move(operand.result, operand.out, source.Operands[i].Type)
		}
	}
}

func (s *Selection) emitAsm(inst *ir.Inst, operands []asmOperand, clobbers mir.RegSet) {
	source := &s.IR.Asms[inst.A]
	asm := mir.Inst{Op: mir.Asm, Target: uint32(len(s.Out.Asms))}
	if inst.Op == ir.AsmGoto || clobbers != 0 || !s.placeInFields(operands, &asm) {
		for !s.placeInRegisters(operands, clobbers) {
			if !s.spareAsmRegister(source, operands) {
				s.Out.Fail(s.where, "'asm' operands have impossible constraints: there are too few registers")
				break
			}
		}
		asm.Fixed = s.bindAsm(operands, clobbers)
	}
	s.Out.Asms = append(s.Out.Asms, mir.InlineAsm{Source: uint32(inst.A), FirstPlace: uint32(len(s.Out.Places))})
	for i := range operands {
		if source.Operands[i].Role == ir.AsmTied {
			i = int(source.Operands[i].Tie)
		}
		s.Out.Places = append(s.Out.Places, operands[i].place)
		s.Out.Offsets = append(s.Out.Offsets, operands[i].offset)
	}
	s.Emit(asm)
}

// spareAsmRegister has one more operand do without a register, if any can. Memory at a fixed
// address needs none, and what may be in either goes to the frame, inputs first.
func (s *Selection) spareAsmRegister(source *ir.InlineAsm, operands []asmOperand) bool {
	if s.Out.Machine.BareAsmAddresses {
		return false
	}
	for i := range operands {
		if operands[i].allowed != 0 && source.Operands[i].Role == ir.AsmMemory && s.placeAtLeaf(&operands[i]) {
			return true
		}
	}
	for i, described := range slices.Backward(source.Operands) {
		operand := &operands[i]
		if operand.allowed != 0 && strings.HasSuffix(described.Constraint, ir.OrMemory) {
			operand.allowed, operand.place = 0, s.Out.NewSlot(max(described.Type.Size(), 8))
			if operand.in != mir.None {
				s.Move(operand.place, operand.in, described.Type)
			}
			return true
		}
	}
	return false
}

// withoutOffsets looks through the constants that are added to v.
func (s *Selection) withoutOffsets(v ir.Value) (base ir.Value, offset int64) {
	for def := s.Def(v); def.Op == ir.Add; def = s.Def(v) {
		step, constant := s.Const(def.B)
		if !constant || !FitsOffset(step) || !FitsOffset(offset+step) {
			break
		}
		v = def.A
		offset += step
	}
	return v, offset
}

// takeImmediate accepts a symbol plus an offset that became constant only after inlining.
func (s *Selection) takeImmediate(operand *asmOperand, v ir.Value) {
	base, offset := s.withoutOffsets(v)
	if s.Def(base).Op == ir.SymbolAddr {
		v = base
		operand.offset = int32(offset)
	}
	operand.in = s.Reg(v)
}

func (s *Selection) placeAtLeaf(operand *asmOperand) bool {
	base, offset := s.withoutOffsets(operand.address)
	def := s.Def(base)
	if def.Op == ir.SlotAddr && !s.Out.Huge || def.Op == ir.SymbolAddr && s.IR.Refs[def.Ref()].Reach == ir.Near {
		operand.allowed, operand.place, operand.offset = 0, s.Reg(base), int32(offset)
	}
	return operand.allowed == 0
}

func (s *Selection) asmClobbers(source *ir.InlineAsm) (clobbers mir.RegSet) {
	for _, name := range source.Clobbers {
		r, known := s.selector.RegisterNamed(name)
		switch {
		case name == ir.OtherRegisters:
			clobbers = s.Out.Allocatable
			for _, operand := range source.Operands {
				r, _ = s.selector.RegisterNamed(operand.Register)
				if r != mir.None {
					clobbers &^= r.Set()
				}
			}
		case !known:
			s.Out.Fail(s.where, "unknown register name '%s' in 'asm'", name)
		case r == mir.None, s.Out.Reserved.Has(r):
		case (s.Out.Machine.Allocatable &^ s.Out.Allocatable).Has(r):
			s.Out.Fail(s.where, "'asm' clobbers '%s', which this function needs for its frame", name)
		default:
			clobbers |= r.Set() & s.Out.Allocatable
		}
	}
	return clobbers
}

// classifyAsmOperands merges tied inputs into their outputs, places the operands
// that need no register, and finds the choices of the rest.
func (s *Selection) classifyAsmOperands(source *ir.InlineAsm, operands []asmOperand) {
	for i := range operands {
		described := &source.Operands[i]
		if described.Role == ir.AsmTied {
			operands[described.Tie].in, operands[i].in = operands[i].in, mir.None
		}
	}
	for i := range operands {
		operand, described := &operands[i], &source.Operands[i]
		switch described.Role {
		case ir.AsmTied:
			continue
		case ir.AsmImmediate:
			operand.place = operand.in
			if !s.isAsmImmediate(operand.in) {
				s.Out.Fail(s.where, "'asm' operand %d must be a constant", i)
			}
			continue
		case ir.AsmMemory:
			if operand.in.IsLeaf() && s.Def(operand.in.Value()).Op == ir.SlotAddr &&
				!s.Out.Huge && !s.Out.Machine.BareAsmAddresses {
				operand.place = operand.in
			} else {
				operand.allowed, operand.early = mir.Ints&s.Out.Allocatable, true
			}
			continue
		case ir.AsmOutput, ir.AsmInOut:
			if operand.out == mir.None {
				operand.out = s.Out.NewReg(described.Type)
			}
		}
		operand.early = described.EarlyClobber
		allowed, inSlot := s.selector.AsmRegisters(described)
		switch {
		case inSlot:
			operand.place = s.Out.NewSlot(16)
			if operand.in != mir.None {
				s.Move(operand.place, operand.in, described.Type)
			}
		case described.Register != "":
			s.pinAsmOperand(operand, described)
		case allowed&s.Out.Allocatable == 0 || described.Type == ir.F80:
			s.Out.Fail(s.where, "impossible constraint '%s' in 'asm'", described.Constraint)
		default:
			operand.allowed = allowed & s.Out.Allocatable
		}
	}
}

// crossClasses has an integer that is wanted in a floating-point register, or the
// reverse, go through a value of the other kind.
func (s *Selection) crossClasses(operand *asmOperand) {
	t := ir.F64
	if operand.allowed&mir.Ints != 0 {
		t = ir.I64
	}
	crosses := func(r mir.Reg) bool {
		return r != mir.None && operand.allowed != 0 && s.Out.TypeOf(r).IsInt() != t.IsInt()
	}
	value := operand.in
	if crosses(value) {
		own := s.Out.NewReg(s.Out.TypeOf(value))
		operand.in = s.Out.NewReg(t)
		s.Move(own, value, s.Out.TypeOf(own))
		s.Move(operand.in, own, t)
	}
	if crosses(operand.out) {
		operand.result, operand.out = operand.out, s.Out.NewReg(t)
	}
}

func (s *Selection) isAsmImmediate(r mir.Reg) bool {
	return r.IsLeaf() && (s.Def(r.Value()).Op == ir.Const || s.Def(r.Value()).Op == ir.SymbolAddr)
}

func (s *Selection) pinAsmOperand(operand *asmOperand, described *ir.AsmOperand) {
	r, _ := s.selector.RegisterNamed(described.Register)
	switch {
	case r == mir.None:
		s.Out.Fail(s.where, "invalid register name '%s' for a variable", described.Register)
	case s.Out.Reserved.Has(r) && r.IsFloat() == described.Type.IsInt():
		s.Out.Fail(s.where, "the register '%s' does not suit its variable's type", described.Register)
	case s.Out.Reserved.Has(r):
		operand.place = r
		if operand.in != mir.None {
			s.Move(r, operand.in, described.Type)
		}
	case s.Out.Allocatable.Has(r) || r.IsFloat():
		operand.allowed = r.Set()
	default: // such as the stack pointer, which can only be read
		operand.place = r
		if operand.out != mir.None {
			s.Move(operand.out, r, described.Type)
		}
	}
}

// placeInFields makes the statement an ordinary instruction, whose registers
// the allocator chooses, if its operands are few and undemanding enough.
func (s *Selection) placeInFields(operands []asmOperand, asm *mir.Inst) bool {
	output, inputs := -1, 0
	for i, operand := range operands {
		if operand.allowed == 0 {
			continue
		}
		for _, r := range [...]mir.Reg{operand.in, operand.out} {
			if r != mir.None && operand.allowed != mir.ClassOf(s.Out.TypeOf(r))&s.Out.Allocatable {
				return false
			}
		}
		if operand.in != mir.None {
			inputs++
		}
		if operand.out != mir.None {
			if output >= 0 || operand.early && operand.in != mir.None {
				return false
			}
			output = i
		}
	}
	if inputs > len(asm.Src) {
		return false
	}
	next := 0
	if output >= 0 {
		operand := &operands[output]
		asm.Dst, operand.place = operand.out, mir.DstField
		if operand.in != mir.None {
			asm.Flags, asm.Src[0], next = mir.TwoAddress, operand.in, 1
		} else if slices.ContainsFunc(operands, func(o asmOperand) bool { return o.early }) {
			asm.Flags = mir.EarlyDst
		}
	}
	for i := range operands {
		operand := &operands[i]
		if operand.allowed != 0 && i != output {
			asm.Src[next], operand.place = operand.in, mir.FirstSrcField+mir.Reg(next)
			next++
		}
	}
	return true
}

// placeInRegisters picks a register for each operand, the most demanding first.
// Operands share one only when they must. It reports whether there were enough.
func (s *Selection) placeInRegisters(operands []asmOperand, clobbers mir.RegSet) bool {
	for i := range operands {
		if operands[i].allowed != 0 {
			operands[i].place, operands[i].shared = mir.None, false
		}
	}
	reading, writing := clobbers, clobbers
	for {
		var next *asmOperand
		rank := func(o *asmOperand) int {
			if o.early || o.in != mir.None && o.out != mir.None {
				return 2 * o.allowed.Count()
			}
			return 2*o.allowed.Count() + 1
		}
		for i := range operands {
			o := &operands[i]
			if o.allowed != 0 && o.place == mir.None && (next == nil || rank(o) < rank(next)) {
				next = o
			}
		}
		if next == nil {
			return true
		}
		reads, writes := next.in != mir.None || next.early, next.out != mir.None || next.early
		choices := next.allowed
		if reads {
			choices &^= reading
		}
		if writes {
			choices &^= writing
		}
		if choices == 0 && shareInput(next, operands) {
			continue
		} else if choices == 0 {
			return false
		}
		for _, avoid := range [...]mir.RegSet{reading | writing, s.Out.Machine.CalleeSaved} {
			if choices&^avoid != 0 {
				choices &^= avoid
			}
		}
		next.place = choices.First()
		if reads {
			reading |= next.place.Set()
		}
		if writes {
			writing |= next.place.Set()
		}
	}
}

// shareInput puts an input in the register where another operand has the same value, if it may be there.
func shareInput(input *asmOperand, operands []asmOperand) bool {
	for _, other := range operands {
		spoiled := other.out != mir.None && other.early && input.allowed.Count() > 1
		mayShare := input.out == mir.None && other.in == input.in && !spoiled
		if mayShare && other.allowed != 0 && other.place != mir.None && input.allowed.Has(other.place) {
			input.place, input.shared = other.place, true
			return true
		}
	}
	return false
}

func (s *Selection) bindAsm(operands []asmOperand, clobbers mir.RegSet) mir.FixedID {
	fixed := s.NewFixed(clobbers)
	for _, operand := range operands {
		if operand.allowed != 0 && operand.in != mir.None && !operand.shared {
			s.Input(operand.in, operand.place)
		}
	}
	for _, operand := range operands {
		if operand.allowed != 0 && operand.out != mir.None {
			s.Output(operand.out, operand.place)
		}
	}
	return fixed
}
