package mir

import (
	"cmp"
	"fmt"
	"slices"
	"sort"

	"gob/compiler/internal/reuse"
	"gob/compiler/ir"
)

// Handles into a Func's tables. The IR's blocks and slots keep their numbers.
type (
	BlockID uint32
	SlotID  uint32
)

// Func is one function. Its buffers serve the next function after a Reset.
type Func struct {
	Source  *ir.Func
	Machine *Machine
	Policy

	Insts  []Inst
	Blocks []Block
	Layout []BlockID // the blocks in output order
	Edges  []Edge
	Types  []ir.Type // by virtual register

	Fixed    []Fixed
	Bindings []Binding
	Copies   []Copy // what phis do, sorted by edge
	Tables   []Table
	Entries  []uint32 // of tables: indexes among the successors of the table's block
	Asms     []InlineAsm
	Places   []Reg   // of the operands of Asms
	Offsets  []int32 // likewise: what a memory operand adds to the leaf that is its place

	Allocatable RegSet
	Variables   RegSet // that hold slots, in debug code
	Reserved    RegSet // that belong to the whole program, and are never saved
	Written     RegSet // by the allocated code
	Frame
	Exceptions
	Trail Trail

	Error *Error // the first, if any; the function's code is then meaningless
}

// Block is a run of instructions from a Label to a terminator.
type Block struct {
	First, End               uint32 // in Insts
	FirstEdge, EdgeEnd       uint32
	firstCopy, copyEnd       uint32     // of those from the IR block with this number
	Origin                   ir.BlockID // the IR block whose code this is
	Symbol                   ir.RefID   // defined at its start, if not zero
	Frequency                float32    // estimated runs for each call of the function; release only
	Cold, Aligned, Frameless bool       // a Frameless block starts with no frame
	Measured                 bool       // the weights of its edges come from training
}

// Edge leads to a successor. Its weight counts only against its siblings'.
type Edge struct {
	To     BlockID
	Weight float32
}

// Copy gives a phi its value on the way from one IR block to another.
type Copy struct {
	From, To ir.BlockID
	Dst, Src Reg
	Size     uint8
}

// Table is a jump table.
type Table struct {
	Block      BlockID // that ends in the jump
	First, End uint32  // in Entries
}

// InlineAsm says where the operands of an assembly statement are. A place is a
// physical register, a slot, a leaf, or a field of the instruction.
type InlineAsm struct {
	Source     uint32 // in ir.Func.Asms
	FirstPlace uint32
}

// Places that name an instruction's own operands.
const (
	DstField Reg = 1 + iota
	FirstSrcField
)

// Reset empties f, to hold the code for source.
func (f *Func) Reset(source *ir.Func, machine *Machine, policy Policy) {
	insts, blocks := len(source.Insts), len(source.Blocks)*5/4
	*f = Func{
		Source:      source,
		Machine:     machine,
		Policy:      policy,
		Allocatable: machine.Allocatable,
		Insts:       reuse.Emptied(f.Insts, insts),
		Blocks:      reuse.Emptied(f.Blocks, blocks),
		Layout:      reuse.Emptied(f.Layout, blocks),
		Edges:       reuse.Emptied(f.Edges, 2*blocks),
		Types:       append(reuse.Emptied(f.Types, insts), ir.Void),
		Fixed:       append(f.Fixed[:0], Fixed{}),
		Bindings:    f.Bindings[:0],
		Copies:      f.Copies[:0],
		Tables:      f.Tables[:0],
		Entries:     f.Entries[:0],
		Asms:        f.Asms[:0],
		Places:      f.Places[:0],
		Offsets:     f.Offsets[:0],
		Trail:       f.Trail.emptied(),
		Frame:       Frame{Slots: f.Slots[:0], scopes: f.scopes, Align: machine.StackAlign},
	}
	for id, block := range source.Blocks {
		f.Blocks = append(f.Blocks, Block{Origin: ir.BlockID(id), Symbol: block.Symbol, Cold: block.Cold})
	}
	for _, slot := range source.Slots {
		if source.CallsSetjmp || policy.NoSlotSharing {
			slot.Scope = 0
		}
		f.Slots = append(f.Slots, Slot{Slot: slot})
	}
}

// Fail records a fault in the source.
func (f *Func) Fail(where ir.PositionID, format string, args ...any) {
	if f.Error == nil {
		f.Error = &Error{where, fmt.Sprintf(format, args...)}
	}
}

// NewReg makes a virtual register.
func (f *Func) NewReg(t ir.Type) Reg {
	f.Types = append(f.Types, t)
	return Reg(len(f.Types) - 1)
}

// NewBlock adds a block, not yet in the layout, that is part of the same IR block as like.
func (f *Func) NewBlock(like BlockID) BlockID {
	f.Blocks = append(f.Blocks, Block{Origin: f.Blocks[like].Origin, Cold: f.Blocks[like].Cold})
	return BlockID(len(f.Blocks) - 1)
}

// Successors gives the edges out of a block.
func (f *Func) Successors(b BlockID) []Edge {
	block := &f.Blocks[b]
	return f.Edges[block.FirstEdge:block.EdgeEnd]
}

// SetSuccessors records the edges out of a block.
func (f *Func) SetSuccessors(b BlockID, edges ...Edge) {
	block := &f.Blocks[b]
	block.FirstEdge = uint32(len(f.Edges))
	f.Edges = append(f.Edges, edges...)
	block.EdgeEnd = uint32(len(f.Edges))
}

// Terminator is a block's last instruction.
func (f *Func) Terminator(b BlockID) *Inst { return &f.Insts[f.Blocks[b].End-1] }

// Inputs gives the values that an instruction wants in particular registers.
func (f *Func) Inputs(fixed *Fixed) []Binding {
	return f.Bindings[fixed.First : fixed.First+uint32(fixed.Inputs)]
}

// Outputs gives the values that an instruction leaves in particular registers.
func (f *Func) Outputs(fixed *Fixed) []Binding {
	first := fixed.First + uint32(fixed.Inputs)
	return f.Bindings[first : first+uint32(fixed.Outputs)]
}

// SizeOf is the number of bytes that a Move of a virtual register or leaf carries.
func (f *Func) SizeOf(r Reg) uint8 { return MoveSize(f.TypeOf(r)) }

// TypeOf is the type of an operand as selection left it. Only F80 values start out in slots.
func (f *Func) TypeOf(r Reg) ir.Type {
	switch {
	case r.IsVirtual():
		return f.Types[r]
	case r.IsLeaf():
		return f.Source.Insts[r.Value()].Type
	case r.IsMemory():
		return ir.F80
	}
	return ir.I64
}

// SortCopies orders and indexes Copies for CopiesOn.
func (f *Func) SortCopies() {
	slices.SortFunc(f.Copies, func(a, b Copy) int {
		if a.From != b.From {
			return cmp.Compare(a.From, b.From)
		}
		return cmp.Compare(uint64(a.To)<<32|uint64(a.Dst), uint64(b.To)<<32|uint64(b.Dst))
	})
	for i, c := range f.Copies {
		from := &f.Blocks[c.From]
		if from.copyEnd == 0 {
			from.firstCopy = uint32(i)
		}
		from.copyEnd = uint32(i + 1)
	}
}

// CopiesOn gives what phis do on the edge between two blocks.
func (f *Func) CopiesOn(from, to BlockID) []Copy {
	origin := &f.Blocks[f.Blocks[from].Origin]
	copies := f.Copies[origin.firstCopy:origin.copyEnd]
	if len(copies) == 0 {
		return nil
	}
	first := sort.Search(len(copies), func(i int) bool { return BlockID(copies[i].To) >= to })
	end := first
	for end < len(copies) && BlockID(copies[end].To) == to {
		end++
	}
	return copies[first:end]
}

// CallsThroughGOT reports whether a direct call must load its callee's address.
func (f *Func) CallsThroughGOT(call *Inst) bool {
	return f.NoPLT && f.Model != LargeModel && call.Anchor == SymbolAnchor &&
		f.Source.Refs[call.Target].Reach == ir.Far
}
