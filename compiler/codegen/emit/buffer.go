// Package emit turns allocated instructions into one function's bytes or assembly text.
//
// An architecture's Encoder writes every instruction but the jumps between
// labels, which are only marked. Once their lengths are settled the code is
// copied with the jumps in place, and all offsets recorded so far are moved to match.
package emit

import (
	"bytes"

	"gob/compiler/codegen/mir"
	"gob/compiler/ir"
	"gob/compiler/target"
	"gob/linker/object"
)

// Encoder writes one architecture's instructions.
type Encoder interface {
	// Begin starts a function: it lays out the frame, empties the encoder's
	// streams and points b's Streams at them.
	Begin(b *Buffer)
	// FrameBase is the DWARF number of the register that slot offsets count from.
	FrameBase() uint8
	// FrameSize is how many bytes of the stack the function takes, apart from realignment and alloca.
	FrameSize() int64
	// DWARF is a physical register's number in debug information.
	DWARF(r mir.Reg) uint8

	// Prologue builds the frame, and Epilogue takes it down for exit: a Return, a
	// tail call or a LeaveFrame. Both describe each step with Buffer.Unwind.
	Prologue()
	Epilogue(exit *mir.Inst)
	// BranchTarget marks a place that an indirect branch may reach.
	BranchTarget(by Arrival)

	// Encode writes block[i], which is neither a Label, an Entry, a Jump, an
	// Unreachable, a Nop, a change of frame nor Conditional.
	Encode(block []mir.Inst, i int)
	// Branch goes to a label if the condition of inst holds, or under negate if it
	// does not. Otherwise it falls through, or may go to the other label.
	Branch(inst *mir.Inst, negate bool, to, other Label)
	// Jump goes to a label.
	Jump(to Label)

	// AppendJump encodes a marked jump to a place distance bytes from its start.
	AppendJump(code []byte, jump *Jump, long bool, distance int32) []byte
	// AppendPadding adds instructions that do nothing.
	AppendPadding(code []byte, length int) []byte

	// AppendAsmOperand spells an operand of inline assembly, and reports whether
	// the modifier, a letter or zero, suits it. The place is a register, slot or leaf.
	AppendAsmOperand(text []byte, place mir.Reg, operand *ir.AsmOperand, modifier byte) ([]byte, bool)
}

// Arrival is a kind of indirect branch.
type Arrival uint8

// Kinds of arrival.
const (
	ByCall Arrival = iota
	ByJump
)

// Options say what to produce besides the code.
type Options struct {
	Release bool
	Lines   bool
	Text    bool
	Steps   bool
}

// Streams are where an Encoder appends. The symbol of a relocation is an ir.RefID or one of those below.
type Streams struct {
	Code   *[]byte
	Relocs *[]object.Reloc
	Text   *[]byte // used only under Options.Text
}

// Symbols that are not among a function's Refs.
const (
	OwnCode     object.SymbolID = 1<<31 + iota // the function's start, whatever interposes its name
	OwnData                                    // the start of its constants
	FirstHelper                                // then each of the architecture's runtime helpers

	FirstPointer object.SymbolID = 3 << 30 // then a pointer to each of the Refs
)

// Label is a place in the code. The first ones are the blocks, by number.
type Label uint32

// Jump describes a jump with a short and a long form.
type Jump struct {
	Kind        uint32 // the encoder's
	Min, Max    int32  // the distances from its start that the short form reaches
	Short, Long uint8
	// Between lists any forms between those two, from the shortest. Each in turn takes the short form's place.
	Between [2]JumpForm
}

// JumpForm is a length of jump, for distances from -Reach up to Reach.
type JumpForm struct {
	Reach  int32
	Length uint8
}

// point is a place in the code before jumps are inserted.
type point struct {
	offset uint32
	marks  uint32 // how many precede it
}

// binding is where a label stands.
type binding struct {
	point
	bound bool
}

// mark is a jump, or if Long is zero, padding of up to Max bytes to a multiple of Kind.
type mark struct {
	Jump
	offset uint32
	to     Label
	length uint8
}

type row struct {
	point
	where ir.PositionID
}

// placedInst is a Step before jumps are inserted.
type placedInst struct {
	point
	inst uint32
}

type constant struct {
	offset, length uint32
}

// Buffer holds a function while it is encoded, and serves one after another.
type Buffer struct {
	F *mir.Func
	Options
	Streams

	encoder   Encoder
	arch      target.Arch
	labels    []binding
	marks     []mark
	shifts    []uint32 // by count of marks: their total length
	rows      []row
	rules     []placedRule
	steps     []placedStep
	callEnd   int // of the last call that EndCall was told of, or -1
	bodyStart point
	where     ir.PositionID
	located   point // where the code of that position starts
	insts     []placedInst

	data      []byte
	dataAlign uint32
	constants []constant
	tables    []int32 // by table: its offset in data

	forward     []mir.BlockID // by block: where a jump to it really goes
	order       []mir.BlockID
	exit        exit
	loop        alignedLoop
	copying     bool // a block is being written a second time
	dispatching bool // the copy goes on as far as an indirect jump
	state       frameState
	prologue    []placedRule
	remembered  rememberedFrame
	inTable     []bool // by block: a jump table leads there; kept only where that needs a mark

	landings landings
	asm      asmScratch
	result   Result
}

func (b *Buffer) here() point { return point{uint32(len(*b.Code)), uint32(len(b.marks))} }

// NewLabel makes a label, for Bind to place.
func (b *Buffer) NewLabel() Label {
	b.labels = append(b.labels, binding{})
	return Label(len(b.labels) - 1)
}

// Bind places a label at the end of the code so far.
func (b *Buffer) Bind(label Label) {
	b.labels[label] = binding{b.here(), true}
	if b.Options.Text {
		*b.Streams.Text = append(AppendLabel(*b.Streams.Text, label), ":\n"...)
	}
}

// MarkJump leaves room for a jump. The encoder writes its text, if that is wanted.
func (b *Buffer) MarkJump(jump Jump, to Label) {
	b.marks = append(b.marks, mark{Jump: jump, offset: uint32(len(*b.Code)), to: to, length: jump.Short})
}

// Print adds to the text, if that is wanted.
func (b *Buffer) Print(text string) {
	if b.Options.Text {
		*b.Streams.Text = append(*b.Streams.Text, text...)
	}
}

// locate says that the code that follows comes from a source position.
func (b *Buffer) locate(where ir.PositionID) {
	b.where, b.located = where, b.here()
	if !b.Lines {
		return
	}
	b.rows = append(b.rows, row{b.here(), where})
	if b.Options.Text {
		*b.Streams.Text = appendHole(*b.Streams.Text, LineHole, uint32(where))
	}
}

// step says that the code that follows is that of an instruction.
func (b *Buffer) step(inst uint32) {
	if b.Steps {
		b.insts = append(b.insts, placedInst{b.here(), inst})
	}
}

// recentConstants bounds the search for an equal constant.
const recentConstants = 32

// Constant gives the offset from OwnData of some bytes, aligned to their length, a power of two.
func (b *Buffer) Constant(value []byte) int32 {
	for _, c := range b.constants[max(0, len(b.constants)-recentConstants):] {
		if bytes.Equal(b.data[c.offset:c.offset+c.length], value) {
			return int32(c.offset)
		}
	}
	offset := b.reserve(uint32(len(value)), uint32(len(value)))
	copy(b.data[offset:], value)
	b.constants = append(b.constants, constant{offset, uint32(len(value))})
	return int32(offset)
}

// ConstantOf is Constant for a Const or WideConst.
func (b *Buffer) ConstantOf(v ir.Value) int32 {
	inst := &b.F.Source.Insts[v]
	if inst.Op == ir.WideConst {
		return b.Constant(b.F.Source.Wides[inst.A][:inst.Type.Size()])
	}
	var value [8]byte
	for i := range value {
		value[i] = byte(inst.Bits() >> (8 * i))
	}
	return b.Constant(value[:inst.Type.Size()])
}

// Table gives the offset from OwnData of a jump table, whose entries are 32-bit distances from its start.
func (b *Buffer) Table(table uint32) int32 { return b.tables[table] }

func (b *Buffer) reserve(length, align uint32) uint32 {
	offset := uint32(mir.AlignUp(uint64(len(b.data)), uint64(align)))
	b.data = append(b.data, make([]byte, int(offset+length)-len(b.data))...)
	b.dataAlign = max(b.dataAlign, align)
	return offset
}
