// Package isel is the part of instruction selection that every architecture shares.
//
// It walks a function backward, and offers its Selector only the instructions
// that have an effect or whose value a later one has asked for through Reg. So
// an instruction that all its users have folded, or that is dead, costs nothing.
package isel

import (
	"slices"
	"strings"

	"gob/compiler/codegen/mir"
	"gob/compiler/ir"
)

// Selector chooses one architecture's instructions. Its methods emit in program order.
type Selector interface {
	// Select handles one instruction. It sees no leaf, Label, Phi, Result,
	// free Truncate, Jump, Switch, assembly, operation on exceptions or parameter in a register.
	// The successors
	// of a terminator are already recorded.
	Select(v ir.Value, inst *ir.Inst)

	// The pieces of a switch. All but Rebase end a block.

	// Rebase gives r-low, computed in type t and zero-extended.
	Rebase(t ir.Type, r mir.Reg, low int64) mir.Reg
	BranchOnConst(t ir.Type, r mir.Reg, cond ir.Condition, value int64)
	BranchOnBit(mask uint64, index mir.Reg)
	JumpThrough(table uint32, index mir.Reg)

	// AsmRegisters gives the registers that a constraint accepts. An operand
	// that is inSlot instead reaches the encoder in a slot, for it to place.
	AsmRegisters(operand *ir.AsmOperand) (registers mir.RegSet, inSlot bool)
	// RegisterNamed finds a register; None stands for one that is never allocated.
	RegisterNamed(name string) (r mir.Reg, known bool)
}

// Options say what kind of code is wanted.
type Options struct {
	Release          bool
	KeepFramePointer bool
	Extensions       string // with commas, as in ir.Attributes
}

// Selection is the state of selecting one function.
type Selection struct {
	IR  *ir.Func
	Out *mir.Func
	Options

	// Current is the instruction being selected, and IsTailCall says whether it is
	// a Call that stands for the Return after it too.
	Current    ir.Value
	IsTailCall bool

	selector     Selector
	values       []value
	labels       []ir.Value // of the blocks not yet selected
	blockStart   ir.Value
	ordinal      int // of the current block, along the layout
	block        mir.BlockID
	lastWrite    ir.Value // the nearest write before Current, when it is below Current
	where        ir.PositionID
	callClobbers mir.RegSet
	usesSlots    bool
	entries      []uint8 // by block: how many edges lead there, up to two
	phis         []ir.Value
	clauses      []clauseCodes // by ir.ClauseID

	switchScratch
	promotion
}

type value struct {
	reg       mir.Reg  // set once some instruction needs it
	uses      uint32   // operands that name it
	stepped   ir.Value // some addition of a constant to it; of a promoted load, the next store
	stretch   uint32   // values of one stretch run one after another, with no call or join between
	early     bool     // has a user that selection reaches only after passing it
	dirty     bool     // an I32 whose upper half may not be zero
	forwarded bool     // a promoted load that is really the value stepped
	promoted  bool     // an access of a slot that is really a register
}

// Run selects the instructions of f into out.
func (s *Selection) Run(f *ir.Func, out *mir.Func, selector Selector, options Options) {
	s.IR, s.Out, s.selector, s.Options = f, out, selector, options
	s.survey()
	s.planFrame()
	s.reserveRegisters()
	s.promoteVariables()
	if len(f.Clauses) > 0 {
		s.numberClauses()
	}
	s.lastWrite = ir.Value(len(f.Insts))
	for i := len(s.labels) - 1; i >= 0; i-- {
		end := ir.Value(len(f.Insts))
		if i+1 < len(s.labels) {
			end = s.labels[i+1]
		}
		s.ordinal = i
		s.selectBlock(s.labels[i], end)
	}
	slices.Reverse(out.Insts)
	var block *mir.Block
	for at := range out.Insts {
		inst := &out.Insts[at]
		if inst.Op == mir.Label {
			block = &out.Blocks[inst.Target]
			block.First = uint32(at)
			out.Layout = append(out.Layout, mir.BlockID(inst.Target))
		}
		block.End = uint32(at + 1)
	}
	out.SortCopies()
	if out.Trail.Wanted {
		slices.Reverse(out.Trail.Sources)
		for v := range s.values {
			out.Trail.Registers = append(out.Trail.Registers, s.values[v].reg)
		}
	}
}

// hasEffect is true of the operations that run whether or not their value is wanted.
var hasEffect = [256]bool{
	ir.Label: true, ir.Store: true, ir.Copy: true, ir.Zero: true, ir.AtomicLoad: true, ir.AtomicStore: true,
	ir.AtomicSwap: true, ir.AtomicAdd: true, ir.CompareSwap: true, ir.Fence: true, ir.Prefetch: true,
	ir.StackRestore: true, ir.Call: true, ir.Asm: true, ir.Jump: true, ir.Branch: true, ir.Switch: true,
	ir.IndirectJump: true, ir.AsmGoto: true, ir.Return: true, ir.Trap: true, ir.Unreachable: true,
	ir.SetException: true, ir.Invoke: true, ir.Catch: true,
}

func isVolatileLoad(inst *ir.Inst) bool { return inst.Op == ir.Load && inst.Aux&ir.Volatile != 0 }

func (s *Selection) selectBlock(start, end ir.Value) {
	f, out := s.IR, s.Out
	s.blockStart, s.block = start, mir.BlockID(f.Insts[start].Block())
	for v := end - 1; v >= start; v-- {
		inst, info := &f.Insts[v], &s.values[v]
		if info.reg == mir.None && !info.early && !hasEffect[inst.Op] && !isVolatileLoad(inst) || inst.Op.IsLeaf() {
			continue
		}
		s.IsTailCall = false
		if inst.Op == ir.Return && s.Release {
			call := s.tailCall(v)
			if call != ir.None {
				v, inst, s.IsTailCall = call, &f.Insts[call], true
			}
		}
		s.Current, s.where = v, f.Where[v]
		first := len(out.Insts)
		s.selectInst(v, inst)
		if len(out.Insts)-first > 1 {
			slices.Reverse(out.Insts[first:])
		}
		for out.Trail.Wanted && len(out.Trail.Sources) < len(out.Insts) {
			out.Trail.Sources = append(out.Trail.Sources, v)
		}
	}
}

func (s *Selection) selectInst(v ir.Value, inst *ir.Inst) {
	switch inst.Op {
	case ir.Label:
		s.Emit(mir.Inst{Op: mir.Label, Target: uint32(inst.Block())})
		if inst.Block() == ir.Entry {
			s.bindParams(v)
		}
	case ir.Result:
	case ir.Truncate, ir.Extend:
		if s.isFree(inst) {
			s.Reg(v)
		} else {
			s.selector.Select(v, inst)
		}
	case ir.Param:
		if s.Out.Machine.ArgRegister(inst.Location()) == mir.None {
			s.selector.Select(v, inst)
		}
	case ir.Phi:
		s.selectPhi(v, inst)
	case ir.Jump:
		s.jump(mir.BlockID(inst.Block()))
		s.Out.Insts[len(s.Out.Insts)-1].Mode = uint8(inst.Aux & ir.Stated)
	case ir.Branch:
		s.selectBranch(v, inst)
	case ir.Switch:
		s.selectSwitch(inst)
	case ir.IndirectJump:
		s.setTargets(inst)
		s.selector.Select(v, inst)
	case ir.AsmGoto:
		s.setTargets(inst)
		s.selectAsm(v, inst)
	case ir.Asm:
		s.selectAsm(v, inst)
	case ir.Invoke:
		s.selectInvoke(v, inst)
	case ir.Catch:
		s.selectCatch(inst)
	case ir.Exception, ir.Selector:
		s.Move(s.Reg(v), s.cell(inst.Op), inst.Type)
	case ir.SetException:
		s.selectSetException(inst)
	case ir.Unreachable:
		s.Emit(mir.Inst{Op: mir.Unreachable})
	default:
		if s.values[v].promoted {
			s.selectPromoted(v, inst)
		} else {
			s.selector.Select(v, inst)
		}
	}
}

func (s *Selection) selectPhi(v ir.Value, inst *ir.Inst) {
	dst := s.Reg(v)
	for _, arg := range s.IR.List(inst) {
		s.Out.Copies = append(s.Out.Copies, mir.Copy{
			From: ir.BlockID(arg.At.Index), To: ir.BlockID(s.block), Dst: dst, Src: s.Reg(arg.Value),
			Size: mir.MoveSize(inst.Type),
		})
	}
}

func (s *Selection) jump(to mir.BlockID) {
	s.Out.SetSuccessors(s.block, mir.Edge{To: to, Weight: 1})
	s.Emit(mir.Inst{Op: mir.Jump})
}

func (s *Selection) selectBranch(v ir.Value, inst *ir.Inst) {
	then := mir.Edge{To: mir.BlockID(inst.Then()), Weight: 1}
	otherwise := mir.Edge{To: mir.BlockID(inst.Else()), Weight: 1}
	const expected = 20
	switch {
	case then == otherwise:
		s.jump(then.To)
		return
	case inst.Aux.IsMeasured():
		then.Weight, otherwise.Weight = inst.Aux.Chance(), 1-inst.Aux.Chance()
		s.Out.Blocks[s.block].Measured = true
	case inst.Aux == ir.Likely:
		then.Weight = expected
	case inst.Aux == ir.Unlikely:
		otherwise.Weight = expected
	}
	s.Out.SetSuccessors(s.block, then, otherwise)
	s.selector.Select(v, inst)
}

func (s *Selection) setTargets(inst *ir.Inst) {
	s.targets, s.edges = s.IR.AppendSuccessors(s.targets[:0], inst), s.edges[:0]
	for _, target := range s.targets {
		s.edges = append(s.edges, mir.Edge{To: mir.BlockID(target), Weight: 1})
	}
	s.setWeighedSuccessors(s.edges)
}

// setWeighedSuccessors ends the block with edges that lead to IR blocks, and weighs them by any heats.
func (s *Selection) setWeighedSuccessors(edges []mir.Edge) {
	if s.isMeasured() {
		for i, edge := range edges {
			edges[i].Weight = s.IR.Blocks[edge.To].Heat.Weight()
		}
		s.Out.Blocks[s.block].Measured = true
	}
	s.Out.SetSuccessors(s.block, edges...)
}

// isMeasured reports whether the current block ran in training.
func (s *Selection) isMeasured() bool {
	return s.IR.Blocks[s.Out.Blocks[s.block].Origin].Heat > ir.Never
}

// Emit appends an instruction, at the source position of the current one.
func (s *Selection) Emit(inst mir.Inst) {
	inst.Where = s.where
	s.Out.Insts = append(s.Out.Insts, inst)
}

// Move emits a copy of a value of type t.
func (s *Selection) Move(dst, src mir.Reg, t ir.Type) {
	s.Emit(mir.Inst{Op: mir.Move, Size: mir.MoveSize(t), Dst: dst, Src: [3]mir.Reg{src}})
}

// Reg gives the operand that holds v, and sees to it that v is computed. An F80
// lives in a slot. The upper half of an I32 holds anything unless an
// instruction made the value, and selectors must then leave it zero. Under
// Machine.ExtendsSigns it always holds copies of the sign instead.
func (s *Selection) Reg(v ir.Value) mir.Reg {
	r := s.values[v].reg
	if r != mir.None {
		return r
	}
	return s.newReg(v)
}

func (s *Selection) newReg(v ir.Value) mir.Reg {
	var r mir.Reg
	inst := &s.IR.Insts[v]
	switch {
	case inst.Op.IsLeaf():
		r = mir.Leaf(v)
		if inst.Op == ir.SlotAddr {
			s.Out.Slots[inst.Slot()].Used = true
		}
	case (inst.Op == ir.Truncate || inst.Op == ir.Extend) && s.isFree(inst):
		r = s.Reg(inst.A)
	case s.values[v].forwarded:
		r = s.Reg(s.values[v].stepped)
	case s.values[v].promoted && v > s.blockStart && v < s.Current && s.Current <= s.values[v].stepped:
		r = s.variable(inst)
	case inst.Type == ir.F80:
		r = s.Out.NewSlot(inst.Type.Size())
	default:
		r = s.Out.NewReg(inst.Type)
	}
	s.values[v].reg = r
	return r
}

// Has reports whether the function may use an extension of the instruction set.
func (s *Selection) Has(extension string) (has bool) {
	for _, list := range [...]string{s.Extensions, s.IR.Extensions} {
		for name := range strings.SplitSeq(list, ",") {
			bare, refused := strings.CutPrefix(name, "no-")
			if bare == extension {
				has = !refused
			}
		}
	}
	return has
}

// Slot marks the slot of a SlotAddr as used, and returns it as an instruction's Target.
func (s *Selection) Slot(inst *ir.Inst) uint32 {
	s.Out.Slots[inst.Slot()].Used = true
	return uint32(inst.Slot())
}
