package dwarf

import (
	"encoding/binary"

	"gob/linker/object"
)

// The methods here add entries to a Unit in document order. Those named Begin
// open an entry that has children, and End closes it.

// Type is the caller's number for a type, counted densely from 1. It may be used
// before it is defined, and must be defined by the time of AddTo.
type Type uint32

// Void is the absence of a type.
const Void Type = 0

// entries holds the children of the unit's own entry.
type entries struct {
	writer
	used        codeSet
	typeOffsets []uint32 // by Type
	typeUses    []uint32 // offsets of words that hold a Type for now
}

func (e *entries) entry(s shape, of Type) {
	e.code(s.code(of != Void))
	if of != Void {
		e.reference(of)
	}
}

func (e *entries) code(code abbreviationCode) {
	e.used[code] = true
	e.uleb(uint64(code))
}

// Stand-ins for the symbols of sections that AddTo makes.
const (
	inRangeLists = ^object.SymbolID(iota)
	inLocationLists
)

// rebase makes what counts from a stand-in count from an address.
func (e *entries) rebase(standIn object.SymbolID, to Address) {
	for i := range e.relocs {
		r := &e.relocs[i]
		if r.Symbol == standIn {
			r.Symbol, r.Addend = to.Symbol, r.Addend+to.Offset
		}
	}
}

func (e *entries) reference(to Type) {
	e.typeUses = append(e.typeUses, uint32(len(e.data)))
	e.word(uint32(to))
}

func (e *entries) flag(set bool) {
	if set {
		e.bytes(1)
	} else {
		e.bytes(0)
	}
}

// resolve points each use of a type at its entry, given where the entries start in their unit.
func (e *entries) resolve(start int) {
	for _, at := range e.typeUses {
		t := binary.LittleEndian.Uint32(e.data[at:])
		binary.LittleEndian.PutUint32(e.data[at:], uint32(start)+e.typeOffsets[t])
	}
}

// End closes the innermost open entry.
func (u *Unit) End() { u.entries.bytes(0) }

// Code is a named run of instructions.
type Code struct {
	Name     string
	External bool
	Start    Address
	Length   uint64
}

func (u *Unit) code(s shape, result Type, c Code) {
	e := &u.entries
	e.entry(s, result)
	e.text(c.Name)
	e.flag(c.External)
	e.address(c.Start, 8, false)
	e.uleb(c.Length)
}

// AddFunction names the function at start, so that debuggers step into it.
func (u *Unit) AddFunction(name string, external bool, start Address, length uint64) {
	u.code(shapeBareFunction, Void, Code{name, external, start, length})
}

const callFrameCFA = 0x9C

// BeginFunction opens a function that will have its variables described.
func (u *Unit) BeginFunction(c Code, file File, line int32, result Type, prototyped bool) {
	u.code(shapeFunction, result, c)
	u.entries.uleb(uint64(file))
	u.entries.uleb(uint64(line))
	u.entries.flag(prototyped)
	u.entries.bytes(1, callFrameCFA)
}

// Place says where a local is. The zero Place is nowhere.
type Place struct {
	Known      bool
	InRegister bool // else at Register+Offset
	Indirect   bool // what is there is its address
	Register   uint8
	Offset     int64
	Within     uint32 // unless it is zero, what is there points to so many bytes before the place
}

func (e *entries) place(p Place) {
	const deref, plus, regx, bregx = 0x06, 0x23, 0x90, 0x92
	indirect := p.Indirect
	p.Indirect = p.Indirect || p.Within != 0
	e.bytes(0)
	start := len(e.data)
	switch {
	case !p.Known:
	case p.InRegister && !p.Indirect:
		e.bytes(regx, p.Register)
	case p.InRegister:
		e.bytes(bregx, p.Register, 0)
	default:
		e.bytes(bregx, p.Register)
		e.data = AppendSLEB(e.data, p.Offset)
		if p.Indirect {
			e.bytes(deref)
		}
	}
	if p.Known && p.Within != 0 {
		e.bytes(plus)
		e.uleb(uint64(p.Within))
		if indirect {
			e.bytes(deref)
		}
	}
	e.data[start-1] = byte(len(e.data) - start)
}

// AddLocal adds a parameter or an automatic variable.
func (u *Unit) AddLocal(name string, t Type, parameter bool, at Place) {
	switch {
	case parameter && name == "this" && u.Language == CPlusPlus:
		u.entries.entry(shapeThis, t)
	case parameter:
		u.entries.entry(shapeParameter, t)
	default:
		u.entries.entry(shapeLocal, t)
	}
	u.entries.text(name)
	u.entries.place(at)
}

// AddStatic adds a variable that a symbol locates.
func (u *Unit) AddStatic(name string, t Type, external, threadLocal bool, at object.SymbolID) {
	u.entries.entry(shapeStatic, t)
	u.entries.text(name)
	u.entries.flag(external)
	u.locate(threadLocal, at)
}

// AddDefinedStatic is AddStatic for one that has been declared.
func (u *Unit) AddDefinedStatic(declared Type, symbol string, threadLocal bool, at object.SymbolID) {
	u.entries.entry(shapeDefinedStatic, Void)
	u.entries.reference(declared)
	u.entries.text(symbol)
	u.locate(threadLocal, at)
}

func (u *Unit) locate(threadLocal bool, at object.SymbolID) {
	const addr, const8u, formTLSAddress = 0x03, 0x0E, 0x9B
	e := &u.entries
	switch {
	case !threadLocal:
		e.bytes(9, addr)
		e.address(Address{Symbol: at}, 8, false)
	case u.ThreadOffset != object.NoReloc:
		e.bytes(10, const8u)
		e.address(Address{Symbol: at}, 8, false)
		e.relocs[len(e.relocs)-1].Kind = u.ThreadOffset
		e.bytes(formTLSAddress)
	default:
		e.bytes(0)
	}
}

// Define says that the next entry is the type t.
func (u *Unit) Define(t Type) {
	e := &u.entries
	for int(t) >= len(e.typeOffsets) {
		e.typeOffsets = append(e.typeOffsets, 0)
	}
	e.typeOffsets[t] = uint32(len(e.data))
}

// BaseKind is how a base type's bits are read.
type BaseKind uint8

// Kinds of base type.
const (
	Boolean        BaseKind = 0x02
	ComplexFloat   BaseKind = 0x03
	Float          BaseKind = 0x04
	Signed         BaseKind = 0x05
	SignedChar     BaseKind = 0x06
	Unsigned       BaseKind = 0x07
	UnsignedChar   BaseKind = 0x08
	Unicode        BaseKind = 0x10
	ComplexInteger BaseKind = 0x80 // gcc's extension
)

// IntegerKind is that of an integer type.
func IntegerKind(size int64, signed bool) BaseKind {
	switch {
	case size == 1 && signed:
		return SignedChar
	case size == 1:
		return UnsignedChar
	case signed:
		return Signed
	}
	return Unsigned
}

// AddBase adds a base type.
func (u *Unit) AddBase(name string, kind BaseKind, size int64) {
	u.entries.entry(shapeBase, Void)
	u.entries.text(name)
	u.entries.bytes(byte(kind), byte(size))
}

// AddBigEndianBase adds a base type whose bytes are in the other order.
func (u *Unit) AddBigEndianBase(name string, kind BaseKind, size int64) {
	const endBig = 1
	u.entries.entry(shapeBigEndianBase, Void)
	u.entries.text(name)
	u.entries.bytes(byte(kind), byte(size), endBig)
}

// AddPointer adds a pointer type.
func (u *Unit) AddPointer(to Type) {
	u.entries.entry(shapePointer, to)
	u.entries.bytes(8)
}

// Qualifier is a type qualifier.
type Qualifier shape

// Qualifiers.
const (
	Const    = Qualifier(shapeConst)
	Volatile = Qualifier(shapeVolatile)
	Restrict = Qualifier(shapeRestrict)
	Atomic   = Qualifier(shapeAtomic)
)

// AddQualified adds a qualified type.
func (u *Unit) AddQualified(q Qualifier, of Type) { u.entries.entry(shape(q), of) }

// AddTypedef adds another name for a type.
func (u *Unit) AddTypedef(name string, of Type) {
	u.entries.entry(shapeTypedef, of)
	u.entries.text(name)
}

// AddArray adds an array or vector type. A negative length is not a constant:
// it is then read from lengthAt, if that is known.
func (u *Unit) AddArray(elem Type, vector bool, length int64, lengthAt Place) {
	e := &u.entries
	if vector {
		e.entry(shapeVector, elem)
	} else {
		e.entry(shapeArray, elem)
	}
	lengthAt.Indirect = true
	switch {
	case length >= 0:
		e.entry(shapeFixedRange, Void)
		e.uleb(uint64(length))
	case lengthAt.Known:
		e.entry(shapeVariableRange, Void)
		e.place(lengthAt)
	default:
		e.entry(shapeOpenRange, Void)
	}
	u.End()
}

// Composite is a kind of type that has a tag.
type Composite shape

// Composites.
const (
	Struct = Composite(shapeStruct)
	Union  = Composite(shapeUnion)
	Enum   = Composite(shapeEnum)
)

// BeginComposite opens a complete type. Only an enumeration has a base.
func (u *Unit) BeginComposite(kind Composite, name string, size int64, base Type) {
	u.entries.entry(shape(kind), base)
	u.entries.text(name)
	u.entries.uleb(uint64(size))
}

// AddOpaque adds an incomplete type.
func (u *Unit) AddOpaque(kind Composite, name string) {
	u.entries.entry(shape(kind)-shapeStruct+shapeOpaqueStruct, Void)
	u.entries.text(name)
}

// BeginOpaque opens an incomplete class, for what is declared in it.
func (u *Unit) BeginOpaque(name string) {
	u.entries.entry(shapeOpaqueScope, Void)
	u.entries.text(name)
}

// AddMember adds a member of a structure or union.
func (u *Unit) AddMember(name string, t Type, offset int64) {
	u.entries.entry(shapeMember, t)
	u.entries.text(name)
	u.entries.uleb(uint64(offset))
}

// AddBitField adds a member that is measured in bits.
func (u *Unit) AddBitField(name string, t Type, firstBit int64, width uint8) {
	u.entries.entry(shapeBitField, t)
	u.entries.text(name)
	u.entries.uleb(uint64(firstBit))
	u.entries.bytes(width)
}

// AddEnumerator adds a constant of an enumeration.
func (u *Unit) AddEnumerator(name string, value int64) {
	u.entries.entry(shapeEnumerator, Void)
	u.entries.text(name)
	u.entries.data = AppendSLEB(u.entries.data, value)
}

// BeginSignature opens a function type.
func (u *Unit) BeginSignature(result Type, prototyped bool) {
	u.entries.entry(shapeSignature, result)
	u.entries.flag(prototyped)
}

// AddParameterType adds a parameter to a function type.
func (u *Unit) AddParameterType(t Type) { u.entries.entry(shapeParameterType, t) }

// AddEllipsis says that a function or function type takes more arguments.
func (u *Unit) AddEllipsis() { u.entries.entry(shapeEllipsis, Void) }
