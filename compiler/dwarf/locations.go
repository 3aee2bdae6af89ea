package dwarf

// Operations of expressions (DWARF 5, section 7.7.1).
const (
	OpDeref      = 0x06
	OpAnd        = 0x1A
	OpMinus      = 0x1C
	OpMul        = 0x1E
	OpNeg        = 0x1F
	OpNot        = 0x20
	OpOr         = 0x21
	OpPlus       = 0x22
	OpPlusUconst = 0x23
	OpShl        = 0x24
	OpShr        = 0x25
	OpShra       = 0x26
	OpXor        = 0x27
	OpEq         = 0x29
	OpGe         = 0x2A
	OpGt         = 0x2B
	OpLe         = 0x2C
	OpLt         = 0x2D
	OpNe         = 0x2E
	OpStackValue = 0x9F

	opConsts = 0x11
	opLit0   = 0x30
	opReg0   = 0x50
	opBreg0  = 0x70
	opRegx   = 0x90
	opBregx  = 0x92
	opPiece  = 0x93

	shortForms = 32 // of opLit0, opReg0 and opBreg0
)

// Kinds of entry in a list of locations (section 7.7.3) or of ranges (section 7.25).
const (
	endOfList           = 0
	offsetPair          = 4
	rangeBaseAddress    = 5
	locationBaseAddress = 6
	rangeStartLength    = 7
)

// AppendConstant appends the operation that pushes a number.
func AppendConstant(b []byte, value int64) []byte {
	if value >= 0 && value < shortForms {
		return append(b, opLit0+byte(value))
	}
	return AppendSLEB(append(b, opConsts), value)
}

// AppendRegister appends the location that is a register.
func AppendRegister(b []byte, register uint8) []byte {
	if register < shortForms {
		return append(b, opReg0+register)
	}
	return AppendULEB(append(b, opRegx), uint64(register))
}

// AppendRegisterPlus appends the operation that pushes the sum of a register and an offset.
func AppendRegisterPlus(b []byte, register uint8, offset int64) []byte {
	if register < shortForms {
		return AppendSLEB(append(b, opBreg0+register), offset)
	}
	return AppendSLEB(AppendULEB(append(b, opBregx), uint64(register)), offset)
}

// AppendPiece appends the location of a variable's next bytes, if there are any. An empty one is nowhere.
func AppendPiece(b, location []byte, size uint16) []byte {
	if size == 0 {
		return b
	}
	return AppendULEB(append(append(b, location...), opPiece), uint64(size))
}

// AppendLocation appends to a list the location that holds between two offsets in a function.
func AppendLocation(list []byte, from, to uint32, location []byte) []byte {
	list = AppendULEB(AppendULEB(append(list, offsetPair), uint64(from)), uint64(to))
	return append(AppendULEB(list, uint64(len(location))), location...)
}

// Range is a run of a function's code.
type Range struct{ From, To uint32 }

// ranged writes the attributes that say where some code is: its start and length, or else its list of ranges.
func (u *Unit) ranged(start Address, ranges []Range) {
	e := &u.entries
	if len(ranges) == 1 {
		e.address(Address{start.Symbol, start.Offset + int64(ranges[0].From)}, 8, false)
		e.uleb(uint64(ranges[0].To - ranges[0].From))
		return
	}
	w := &u.rangeLists
	e.address(Address{inRangeLists, int64(len(w.data))}, 4, false)
	w.bytes(rangeBaseAddress)
	w.address(start, 8, false)
	for _, r := range ranges {
		w.bytes(offsetPair)
		w.uleb(uint64(r.From))
		w.uleb(uint64(r.To))
	}
	w.bytes(endOfList)
}

// BeginBlock opens a lexical block of the function at start.
func (u *Unit) BeginBlock(start Address, ranges []Range) {
	if len(ranges) == 1 {
		u.entries.entry(shapeBlock, Void)
	} else {
		u.entries.entry(shapeSplitBlock, Void)
	}
	u.ranged(start, ranges)
}

// BeginInlined opens the code that stands for a call, at a line, of what AddAbstractFunction has described.
func (u *Unit) BeginInlined(abstract Type, start Address, ranges []Range, file File, line int32) {
	e := &u.entries
	if len(ranges) == 1 {
		e.entry(shapeInlined, Void)
	} else {
		e.entry(shapeSplitInlined, Void)
	}
	e.reference(abstract)
	u.ranged(start, ranges)
	e.uleb(uint64(file))
	e.uleb(uint64(line))
}

// AddListedLocal adds a parameter or variable of the function at start, with a list from AppendLocation.
func (u *Unit) AddListedLocal(name string, t Link, parameter bool, start Address, list []byte) {
	e, s := &u.entries, shapeListedLocal
	switch {
	case parameter && name == "this":
		s = shapeListedThis
	case parameter:
		s = shapeListedParameter
	}
	if len(list) == 0 {
		s += shapeLostLocal - shapeListedLocal
	}
	e.linkedEntry(s, t)
	e.text(name)
	if len(list) == 0 {
		return
	}
	w := &u.locationLists
	e.address(Address{inLocationLists, int64(len(w.data))}, 4, false)
	w.bytes(locationBaseAddress)
	w.address(start, 8, false)
	w.bytes(list...)
	w.bytes(endOfList)
}
