package ir

// Optimised code keeps no variable in one place, so what a debugger must know of it stands in tables beside the
// instructions. Nothing in them counts as a use, and no choice of instruction depends on them.

// Handles into Tracking's tables.
type (
	RegionID uint32
	PartID   uint32
)

// Tracking follows the source's blocks and variables through optimisation. It is empty unless they are described.
type Tracking struct {
	Regions  []Region // Regions[0] is the whole function; a parent comes before its children
	Parts    []Part
	Bindings []Binding // in order of At, then of From, and then as they happen
	// Terms are instructions that are not in the function, and that a debugger can carry out itself. Each is a Const,
	// a SlotAddr, a Param or an operation that IsRecomputable, whose A and B are Operands.
	Terms []Inst
}

// Region is one copy of a lexical block: the function's own, or that of a function that has been inlined.
type Region struct {
	Parent RegionID
	File   uint32     // the entry of Files that holds the function whose block it is
	Scope  ScopeID    // in that function, as the front end left it
	Call   PositionID // of the call that it stands for, if Scope is zero
}

// NoSlot is the slot of a variable that is not in memory.
const NoSlot = ^SlotID(0)

// StandIn is the Variable of a Part that only carries a value to other bindings.
const StandIn int32 = -1

// Part is a variable in a slot, or else some bytes of one, which Bindings give values.
type Part struct {
	Region   RegionID
	Variable int32 // among the Variables that the front end gave the region's function
	Slot     SlotID
	Within   uint32 // these three as in the Variable
	Indirect bool
	// Parameter's first binding holds from the function's start.
	Parameter bool
	// Unless it has a slot, it is Size bytes from Offset, of Total.
	Offset, Size, Total uint16
}

// Binding gives a Part a value, just before the instruction At.
type Binding struct {
	At    Value
	From  BlockID // if not zero, At is a Label, and the binding happens only on the way from the block From-1
	Part  PartID
	Value Operand
}

// Operand is what a variable holds: a Value, one of the Terms, what another Part holds now, or a constant below.
type Operand uint32

// OperandKind says what an Operand's Index counts.
type OperandKind uint8

// Kinds of operand.
const (
	ValueOperand OperandKind = iota
	TermOperand
	PartOperand
	MarkOperand
)

const operandKindShift = 30

// A Part in a slot is bound to Stale, or before its first store to Unborn, while the slot does not hold its value.
// Binding it to Unknown ends that.
const (
	Unknown Operand = 0
	Stale           = Operand(MarkOperand) << operandKindShift
	Unborn          = Stale + 1
)

// NewOperand makes an operand.
func NewOperand(kind OperandKind, index int) Operand {
	return Operand(kind)<<operandKindShift | Operand(index)
}

// Kind says what o names.
func (o Operand) Kind() OperandKind { return OperandKind(o >> operandKindShift) }

// Index is the Value, the index of the term, or the PartID.
func (o Operand) Index() int { return int(o & (1<<operandKindShift - 1)) }

// IsRecomputable reports whether a debugger can work out an operation on integers from its operands.
func (op Op) IsRecomputable() bool {
	switch op {
	case Add, Sub, Mul, And, Or, Xor, Shl, UnsignedShr, SignedShr, Neg, Not, Extend, Truncate, Compare:
		return true
	}
	return false
}

// Emptied gives tables with nothing in them, in t's memory.
func (t *Tracking) Emptied() Tracking {
	return Tracking{t.Regions[:0], t.Parts[:0], t.Bindings[:0], t.Terms[:0]}
}

// StartTracking fills the tables of a front end's function from its scopes and variables.
func (f *Func) StartTracking() {
	for id, scope := range f.Scopes {
		f.Regions = append(f.Regions, Region{Parent: RegionID(scope.Parent), Scope: ScopeID(id)})
	}
	for i := range f.Positions {
		f.Positions[i].Region = RegionID(f.Positions[i].Scope)
	}
	for i, v := range f.Variables {
		if v.Slot != NoSlot {
			f.Parts = append(f.Parts, Part{
				Region: RegionID(v.Scope), Variable: int32(i), Slot: v.Slot, Within: v.Within, Indirect: v.Indirect,
				Parameter: v.Parameter,
			})
		}
	}
	first := f.firstOrdinary(func(PositionID) bool { return true })
	body := f.firstOrdinary(func(where PositionID) bool { return where != 0 })
	f.bindParameters(first, Unborn)
	f.bindParameters(max(first, body), Unknown)
}

// firstOrdinary finds the first instruction after the Params whose position is wanted, or None.
func (f *Func) firstOrdinary(isWanted func(PositionID) bool) Value {
	for v := range f.Insts {
		if f.Insts[v].Op > Phi && isWanted(f.Where[v]) {
			return Value(v)
		}
	}
	return None
}

func (f *Func) bindParameters(at Value, to Operand) {
	for id := range f.Parts {
		if f.Parts[id].Parameter {
			f.Bindings = append(f.Bindings, Binding{At: at, Part: PartID(id), Value: to})
		}
	}
}
