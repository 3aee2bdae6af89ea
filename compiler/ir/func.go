package ir

// Handles into a Func's tables.
type (
	BlockID    uint32
	SlotID     uint32
	RefID      uint32
	PositionID uint32
	ScopeID    uint32
)

// Entry is the block that a function starts in. Nothing jumps to it.
const Entry BlockID = 0

// Func is one function. The first entry of Refs is the function itself.
type Func struct {
	Attributes

	Insts []Inst
	Where []PositionID // one for each of Insts

	Blocks   []Block
	Args     []Arg
	Slots    []Slot
	Refs     []Ref
	Switches []SwitchTable
	Cases    []Case
	Wides    [][32]byte
	Asms     []InlineAsm
	Clauses  []Clause

	Debug
}

// Attributes are what the source says about a function as a whole.
type Attributes struct {
	Section string // empty for the usual one
	Align   uint32 // zero for the usual alignment
	// Extensions names the instruction set extensions that it alone may use. Unless
	// it is empty, only a caller with the very same ones can take in its body.
	Extensions string
	// Reserved names, with spaces, the registers that it must leave alone but for asm operands that ask for them.
	Reserved    string
	Inlining    Inlining
	Personality Personality
	// ResultBytes is the size of its result if that is an integer narrower than I32, and otherwise zero.
	ResultBytes uint8
	// InlineOnly marks a body that is never emitted. Its symbol is External, and
	// may share its name with another symbol that the body calls.
	InlineOnly bool
	Variadic   bool
	Cold       bool
	// HotFrom is the least heat of a block that is hot, or Unmeasured if the function has no profile.
	HotFrom Heat
	// Microsoft says that its callers expect it to preserve rsi, rdi and xmm6 to xmm15 too.
	Microsoft bool
	// Naked says that it has no prologue. It then holds only assembly, and never reaches a Return.
	Naked bool
	// CallsSetjmp says that some call in it returns twice. Its slots must then
	// stay in memory and be shared with nothing, and so must its spills.
	CallsSetjmp bool
}

// Inlining is the source's wish about copying a function into its callers.
type Inlining uint8

// Wishes.
const (
	MayInline Inlining = iota
	ShouldInline
	AlwaysInline
	NeverInline
)

// Block describes a basic block. One whose Start is None is not in the function.
//
// From the front end, a Cold block is a detour. It stands between a block that branches to it, or else to the next
// one, and that next one; it goes on there or nowhere; and nothing else leads to either.
type Block struct {
	Start  Value // its Label
	Symbol RefID // if not zero, its address is taken, and this symbol is defined at its start
	Cold   bool
	Heat   Heat
}

// Slot is fixed storage in the frame.
type Slot struct {
	Size  uint64
	Align uint32
	Scope ScopeID // it is dead outside, so slots of disjoint scopes may overlap
	Guard bool    // a stack canary: it lies between the other slots and the saved registers
	Kept  bool    // the optimiser leaves it in memory, for a debugger
}

// Ref is a symbol as one function sees it.
type Ref struct {
	Name  string // empty for an anonymous one
	ID    SymbolID
	Reach Reach
}

// Reach is how code gets at a symbol.
type Reach uint8

// Reaches. A call goes straight to its symbol whatever the reach: the linker
// puts a stub in between where one is needed.
const (
	Near           Reach = iota // at a fixed distance from the code
	Far                         // through the global offset table
	LocalExec                   // thread storage of the executable
	InitialExec                 // thread storage of a module loaded at start-up
	GeneralDynamic              // thread storage of any module
	Imported                    // through a DLL's entry in the import table, even by a call
)

// SwitchTable is the target list of one Switch: Func.Cases[First:First+Count],
// disjoint and in ascending signed order.
type SwitchTable struct {
	First, Count uint32
	Default      BlockID
}

// Case sends the values from Low to High inclusive, as Const keeps them, to Target.
type Case struct {
	Low, High int64
	Target    BlockID
}

// Reset empties f, keeping its buffers, and leaves the reserved entries in place.
func (f *Func) Reset() {
	*f = Func{
		Insts:    append(f.Insts[:0], Inst{}),
		Where:    append(f.Where[:0], 0),
		Blocks:   f.Blocks[:0],
		Args:     f.Args[:0],
		Slots:    f.Slots[:0],
		Refs:     f.Refs[:0],
		Switches: f.Switches[:0],
		Cases:    f.Cases[:0],
		Wides:    f.Wides[:0],
		Asms:     f.Asms[:0],
		Clauses:  f.Clauses[:0],
		Debug: Debug{
			Files: f.Files[:0], Variables: f.Variables[:0], Tracking: f.Emptied(),
			Positions: append(f.Positions[:0], Position{}), Scopes: append(f.Scopes[:0], Scope{}),
		},
	}
}

// Name is the function's symbol name.
func (f *Func) Name() string { return f.Refs[0].Name }

// Append adds an instruction at the end of the layout.
func (f *Func) Append(inst Inst, where PositionID) Value {
	f.Insts = append(f.Insts, inst)
	f.Where = append(f.Where, where)
	return Value(len(f.Insts) - 1)
}

// NewBlock adds a block that is not yet in the layout.
func (f *Func) NewBlock() BlockID {
	f.Blocks = append(f.Blocks, Block{})
	return BlockID(len(f.Blocks) - 1)
}

// List is the operand list of an instruction that has one.
func (f *Func) List(inst *Inst) []Arg { return f.Args[inst.B : inst.B+inst.C] }

// CasesOf gives the cases of a table.
func (f *Func) CasesOf(table *SwitchTable) []Case {
	return f.Cases[table.First : table.First+table.Count]
}

// Operands calls visit with the place of each of inst's value operands.
func (f *Func) Operands(inst *Inst, visit func(*Value)) {
	fields := inst.Op.Fields()
	if fields&FieldA != 0 {
		visit(&inst.A)
	}
	if fields&FieldB != 0 {
		visit(&inst.B)
	}
	if fields&FieldC != 0 {
		visit(&inst.C)
	}
	if fields&FieldList != 0 {
		list := f.List(inst)
		for i := range list {
			if list[i].Value != None {
				visit(&list[i].Value)
			}
		}
	}
}

// AppendSuccessors adds the blocks that a terminator may continue at, with repeats.
func (f *Func) AppendSuccessors(to []BlockID, inst *Inst) []BlockID {
	switch inst.Op {
	case Jump:
		to = append(to, inst.Block())
	case Branch, Invoke, Catch:
		to = append(to, inst.Then(), inst.Else())
	case Switch:
		table := &f.Switches[inst.B]
		to = append(to, table.Default)
		for _, c := range f.CasesOf(table) {
			to = append(to, c.Target)
		}
	case IndirectJump:
		for id, block := range f.Blocks {
			if block.Symbol != 0 && block.Start != None {
				to = append(to, BlockID(id))
			}
		}
	case AsmGoto:
		to = append(to, f.Asms[inst.A].Targets...)
	}
	return to
}
