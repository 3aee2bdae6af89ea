package itanium

import (
	"gob/compiler/ctype"
	"gob/compiler/cxx/model"
)

// MaxSize is the largest size of an object. Size gives more than this for any type that is too large.
const MaxSize = 1<<59 - 1

// Size returns that of a type, completing it if need be. A reference has a pointer's, void and a function 1, and an
// array of unknown or variable length 0.
func (a *ABI) Size(t *model.Type) int64 { panic("itanium: unwritten") }

// Align returns the alignment of a type.
func (a *ABI) Align(t *model.Type) int64 { panic("itanium: unwritten") }

// DataSize returns the bytes that a trivial assignment may write: Size, less tail padding that others may use.
func (a *ABI) DataSize(t *model.Type) int64 { panic("itanium: unwritten") }

// IsSigned reports whether t is an integer type or an enumeration that has negative values.
func (a *ABI) IsSigned(t *model.Type) bool { panic("itanium: unwritten") }

// Width returns the number of value bits of an integer type or an enumeration, with the sign. That of bool is 1.
func (a *ABI) Width(t *model.Type) int { panic("itanium: unwritten") }

// Format returns that of a real floating type.
func (a *ABI) Format(t *model.Type) ctype.Format { panic("itanium: unwritten") }

// CookieSize returns the bytes before the elements of a new array that has a cookie. The count is in the last
// size_t of them (ABI 2.7).
func (a *ABI) CookieSize(element *model.Type) int64 { panic("itanium: unwritten") }

// Layout is that of a class (ABI 2.4).
type Layout struct {
	Size, Align int64
	DataSize    int64
	// NonVirtualSize and NonVirtualAlign are those of the class as a base. An empty class has no data, and so
	// a constructor must not zero it.
	NonVirtualSize, NonVirtualAlign int64
	// Primary is the base that shares the virtual table pointer, which is at offset 0 of every dynamic class.
	Primary          *model.Class
	PrimaryIsVirtual bool
	Empty            bool
	// HasMemberPointer says that it holds, at some depth, a pointer to a data member, whose null value is -1.
	HasMemberPointer bool
	Fields           []FieldLayout // by Field.Index
	Bases            []int64       // the offsets in a complete object, by Base.Index
	VirtualBases     []int64       // likewise, in the order of Class.VirtualBases
}

// FieldLayout is the place of a field.
type FieldLayout struct {
	Offset int64
	Align  int64 // as packing and attributes have made it
	// A bit-field is Width bits from bit Shift, which is below 8, of the byte at Offset. Width is no more than its
	// type has, since the rest is padding.
	Shift, Width uint8
	// Empty says that it is an empty class under [[no_unique_address]], and may lie over other members.
	Empty bool
}

// Layout returns that of a class, completing it if need be. One with no definition is laid out as if empty.
func (a *ABI) Layout(c *model.Class) *Layout { panic("itanium: unwritten") }

// IsEmpty reports whether a class has no data (ABI 1.1).
func (a *ABI) IsEmpty(c *model.Class) bool { panic("itanium: unwritten") }

// FieldOffset returns that of a field in its class.
func (a *ABI) FieldOffset(f *model.Field) int64 { panic("itanium: unwritten") }

// BaseOffset returns that of a base in its Derived class. For a virtual one it holds only in a complete object.
func (a *ABI) BaseOffset(b *model.Base) int64 { panic("itanium: unwritten") }

// PathOffset returns the sum of the offsets of the bases of a path that are not virtual.
func (a *ABI) PathOffset(path []*model.Base) int64 { panic("itanium: unwritten") }

// VirtualBaseOffset returns the offset of a virtual base in a complete object of class c.
func (a *ABI) VirtualBaseOffset(c, base *model.Class) int64 { panic("itanium: unwritten") }

// MemberPointer is the representation of a constant pointer to a member (ABI 2.3).
type MemberPointer struct {
	// Function, if set, is the function whose address is the first word. Otherwise Pointer is that word.
	Function *model.Function
	Pointer  int64
	// Adjustment is the second word, which only a pointer to a function has.
	Adjustment int64
}

// MemberPointer encodes v, which is a MemberValue or a NullValue of the type t.
func (a *ABI) MemberPointer(v *model.Value, t *model.Type) MemberPointer { panic("itanium: unwritten") }

// Variant is one of the functions that a constructor or destructor becomes.
type Variant uint8

// The variants. Any other function has only the first.
const (
	CompleteObject Variant = iota
	BaseObject             // leaves out virtual bases, and takes a VTT after this if the class has any
	Deleting
)

// VirtualSlot returns the distance from an address point of f's own class to its entry for the virtual function f.
// A destructor has entries for CompleteObject and Deleting.
func (a *ABI) VirtualSlot(f *model.Function, variant Variant) int64 { panic("itanium: unwritten") }

// VirtualBaseSlot returns the distance, which is negative, from an address point of class c to the entry that holds
// the offset of its virtual base.
func (a *ABI) VirtualBaseSlot(c, base *model.Class) int64 { panic("itanium: unwritten") }

// The distances from any address point to the two entries before it, in pointers.
const (
	OffsetToTopEntry = -2
	TypeInfoEntry    = -1
)

// VTable is a virtual table group (ABI 2.5), or a construction group (ABI 2.6). Each entry is the size of a pointer.
type VTable struct {
	Symbol  string
	Entries []Entry
}

// EntryKind says what an entry of a virtual table holds. Its comment says which fields of Entry it uses.
type EntryKind uint8

// The kinds of entry.
const (
	OffsetEntry   EntryKind = iota // the integer Offset, which is also 0 for a pointer that nothing will use
	RTTIEntry                      // the address of Class's type_info
	FunctionEntry                  // the address of Function's Variant, or of Thunk if that is set
	PureEntry                      // the address of __cxa_pure_virtual
	DeletedEntry                   // the address of __cxa_deleted_virtual
)

// Entry is one word of a virtual table.
type Entry struct {
	Kind     EntryKind
	Variant  Variant
	Offset   int64
	Class    *model.Class
	Function *model.Function
	Thunk    *Thunk
}

// Thunk adjusts this, calls a variant of a function directly, and adjusts the result unless that is null.
// It has the linkage and visibility of its function. Equal thunks are the same pointer.
type Thunk struct {
	Symbol   string
	Function *model.Function
	Variant  Variant
	// This takes its Fixed step first, and Result its Virtual one.
	This, Result Adjustment
}

// Adjustment moves a pointer by Fixed; and unless Virtual is zero, by the offset that lies Virtual bytes from the
// address point of the object that it then points to.
type Adjustment struct {
	Fixed, Virtual int64
}

// VTable returns the group of a dynamic class.
func (a *ABI) VTable(c *model.Class) *VTable { panic("itanium: unwritten") }

// Thunks returns those that a unit defines along with a variant of a virtual function, for other units' tables
// to use. A table may need others too, which only a function with a covariant result can have; these are LinkOnce.
func (a *ABI) Thunks(f *model.Function, variant Variant) []*Thunk { panic("itanium: unwritten") }

// VTablePointer is one that a constructor or destructor must set.
type VTablePointer struct {
	// It lies Offset bytes into the virtual base Within, or into the class itself if that is nil.
	Within *model.Class
	Offset int64
	// Point is the distance of its address point from the start of the class's own group.
	Point int64
	// VTTIndex is where a variant that takes a VTT finds it instead, or -1 if even that uses Point.
	VTTIndex int
}

// VTablePointers lists those of a dynamic class.
func (a *ABI) VTablePointers(c *model.Class) []VTablePointer { panic("itanium: unwritten") }

// VTT is the array of address points of a class with virtual bases (ABI 2.6.2). It and its construction groups are
// defined where the class's own group is, with the same linkage.
type VTT struct {
	Symbol       string
	Entries      []AddressPoint
	Construction []*VTable
}

// AddressPoint is an address Point bytes into a group.
type AddressPoint struct {
	Table *VTable
	Point int64
}

// VTT returns that of a class with virtual bases.
func (a *ABI) VTT(c *model.Class) *VTT { panic("itanium: unwritten") }

// SubVTTIndex returns the entry of its Derived class's VTT whose address is passed to the BaseObject variants of a
// base that has virtual bases.
func (a *ABI) SubVTTIndex(b *model.Base) int { panic("itanium: unwritten") }

// FinalOverrider returns the function that a virtual call of f reaches, in a complete object of class c, when made
// on the subobject at path, which is of f's class. It also returns the path to the overrider's own subobject. In both
// paths only the first step can be virtual.
func (a *ABI) FinalOverrider(c *model.Class, path []*model.Base, f *model.Function) (*model.Function, []*model.Base) {
	panic("itanium: unwritten")
}

// KeyFunction returns the function in whose unit a dynamic class's tables are defined, or nil (ABI 5.2.3).
func (a *ABI) KeyFunction(c *model.Class) *model.Function { panic("itanium: unwritten") }

// DefinesVTable reports whether this unit must define a dynamic class's tables if it uses them, and whether it must
// do so even if it does not. Ask only once the whole unit has been read.
func (a *ABI) DefinesVTable(c *model.Class) (ifUsed, always bool) { panic("itanium: unwritten") }

// TypeInfo describes a std::type_info object (ABI 2.9.5). It holds an address two pointers into the symbol VTable,
// the address of the string Name whose symbol is NameSymbol, and then Fields.
type TypeInfo struct {
	Symbol string
	// Defined says that this unit defines both symbols if it uses them. If not, the fields below are not set.
	Defined    bool
	Linkage    Linkage
	Visibility model.Visibility
	VTable     string
	Name       string
	NameSymbol string
	Fields     []TypeInfoField
}

// TypeInfoField is the address of Type's type_info, or if that is nil an integer. It is aligned to its Size.
type TypeInfoField struct {
	Size  int64
	Value int64
	Type  *model.Type
}

// TypeInfo describes that of a type, without its reference and qualifiers. Ask only once the whole unit has been read.
func (a *ABI) TypeInfo(t *model.Type) *TypeInfo { panic("itanium: unwritten") }

// DynamicCastHint returns the last argument of __dynamic_cast (ABI 2.9.7).
func (a *ABI) DynamicCastHint(from, to *model.Class) int64 { panic("itanium: unwritten") }

// Linkage says how a symbol is bound, in a unit that defines it.
type Linkage uint8

// The linkages.
const (
	Internal Linkage = iota + 1
	LinkOnce         // weak, in a COMDAT group: any unit that needs it may define it
	External
)

// Linkage returns that of a function, of a variable that is not automatic, or of a class's tables.
// A guard or an extended temporary has its variable's.
func (a *ABI) Linkage(e model.Entity) Linkage { panic("itanium: unwritten") }

// Visibility returns that of the same symbols; never InheritedVisibility. -fvisibility and
// -fvisibility-inlines-hidden count only if this unit defines the symbol.
func (a *ABI) Visibility(e model.Entity, defined bool) model.Visibility { panic("itanium: unwritten") }

// FunctionName returns the symbol of a variant of a function. It honours asm labels, C linkage and main.
func (a *ABI) FunctionName(f *model.Function, variant Variant) string { panic("itanium: unwritten") }

// VariableName returns the symbol of a variable that is not automatic. That includes the object of a structured
// binding, a template parameter object and an extended temporary.
func (a *ABI) VariableName(v *model.Variable) string { panic("itanium: unwritten") }

// GuardName returns the symbol of a variable's guard, which has 8 bytes (ABI 2.8).
func (a *ABI) GuardName(v *model.Variable) string { panic("itanium: unwritten") }

// ThreadWrapperName returns the symbol of the function that initialises a thread_local variable and gives its address.
func (a *ABI) ThreadWrapperName(v *model.Variable) string { panic("itanium: unwritten") }

// ThreadInitName returns the symbol of the function that the wrapper calls, if it exists.
func (a *ABI) ThreadInitName(v *model.Variable) string { panic("itanium: unwritten") }

// VTableName returns the symbol of a class's virtual table group.
func (a *ABI) VTableName(c *model.Class) string { panic("itanium: unwritten") }

// TypeName returns a type's mangling.
func (a *ABI) TypeName(t *model.Type) string { panic("itanium: unwritten") }
