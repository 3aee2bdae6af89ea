package ir

// Debug ties a function to its source.
type Debug struct {
	Files     []string // Files[0] holds the function
	Line      int32    // where it starts there
	Positions []Position
	Scopes    []Scope // Scopes[0] is the whole function; a parent comes before its children
	Variables []Variable
	Signature DebugType
	// Exit, unless it is zero, is the closing brace. Every Return then passes through one epilogue there.
	Exit PositionID

	Tracking
}

// Stated, on a Jump, says that the source spells it out. Debug code then has an instruction for it.
const Stated Aux = 1

// Position is a source line. Positions[0] is the function's first.
type Position struct {
	File  uint32
	Line  int32 // in Files[0], relative to Debug.Line
	Scope ScopeID
	// Region is the innermost that holds it, if the function has any.
	Region RegionID
	// Aside marks optimised code that stands away from its statement, and so is no place for a breakpoint.
	Aside bool
}

// AbsoluteLine is the line number of p in its file.
func (d *Debug) AbsoluteLine(p Position) int32 {
	if p.File == 0 {
		return d.Line + p.Line
	}
	return p.Line
}

// Scope is a lexical block.
type Scope struct {
	Parent ScopeID
}

// DebugType is the front end's handle for a type. Only the front end can
// describe it, and only within the same unit.
type DebugType uint32

// Variable is a named parameter or local that lives in a slot. One
// without a name holds the length of the array type Type.
type Variable struct {
	Name      string
	Type      DebugType
	Slot      SlotID // NoSlot if it is for the optimiser, and nothing mentions it
	Scope     ScopeID
	Parameter bool
	Indirect  bool // the slot holds its address
	// Within, unless it is zero, says that the slot is not its own, but points to so many bytes before that.
	Within uint32
}
