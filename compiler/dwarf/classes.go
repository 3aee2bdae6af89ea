package dwarf

// This file has the entries that only C++ needs. A declaration has a number, as a type does, so that its definition
// can refer to it.

// Access is a member's accessibility.
type Access uint8

// Accessibilities.
const (
	Public Access = 1 + iota
	Protected
	Private
)

// Class is the Composite of a C++ class.
const Class = Composite(shapeClass)

// Adopt starts a unit's entries with a copy of another's, which hold no addresses.
func (u *Unit) Adopt(other *Unit) {
	e := &u.entries
	u.Language, e.used = other.Language, other.entries.used
	e.data = append(e.data[:0], other.entries.data...)
	e.typeOffsets = append(e.typeOffsets[:0], other.entries.typeOffsets...)
	e.typeUses = append(e.typeUses[:0], other.entries.typeUses...)
}

// BeginNamespace opens a namespace, which may have no name.
func (u *Unit) BeginNamespace(name string, inline bool) {
	if name == "" {
		u.entries.entry(shapeUnnamedNamespace, Void)
		return
	}
	u.entries.entry(shapeNamespace, Void)
	u.entries.text(name)
	u.entries.flag(inline)
}

// BeginUnnamed opens a complete type that has no name, not even an empty one.
func (u *Unit) BeginUnnamed(kind Composite, size int64, base Type) {
	u.entries.entry(shape(kind)-shapeStruct+shapeUnnamedStruct, base)
	u.entries.uleb(uint64(size))
}

// BeginScopedEnum opens an enumeration whose constants need its name before them.
func (u *Unit) BeginScopedEnum(name string, size int64, base Type) {
	u.entries.entry(shapeScopedEnum, base)
	u.entries.text(name)
	u.entries.uleb(uint64(size))
}

// AddReference adds a reference type.
func (u *Unit) AddReference(to Type, isRValue bool) {
	if isRValue {
		u.entries.entry(shapeRValueReference, to)
	} else {
		u.entries.entry(shapeReference, to)
	}
	u.entries.bytes(8)
}

// AddMemberPointer adds the type of a pointer to a member of class.
func (u *Unit) AddMemberPointer(to, class Type) {
	u.entries.entry(shapeMemberPointer, to)
	u.entries.reference(class)
}

// AddUnspecified adds a type of which only the name is known.
func (u *Unit) AddUnspecified(name string) {
	u.entries.entry(shapeUnspecified, Void)
	u.entries.text(name)
}

// AddInheritance adds a base class.
func (u *Unit) AddInheritance(base Type, offset int64, access Access) {
	u.entries.entry(shapeInheritance, base)
	u.entries.uleb(uint64(offset))
	u.entries.bytes(byte(access))
}

// AddVirtualInheritance adds a base whose offset is in the virtual table, so many bytes before the address point.
func (u *Unit) AddVirtualInheritance(base Type, before int64, access Access) {
	const dup, deref, constu, minus, plus, virtual = 0x12, 0x06, 0x10, 0x1C, 0x22, 1
	e := &u.entries
	e.entry(shapeVirtualInheritance, base)
	e.expression(append(AppendULEB([]byte{dup, deref, constu}, uint64(before)), minus, deref, plus))
	e.bytes(byte(access), virtual)
}

func (e *entries) expression(operations []byte) {
	e.bytes(byte(len(operations)))
	e.bytes(operations...)
}

// AddTablePointer adds the pointer to the virtual table, at the start of a class.
func (u *Unit) AddTablePointer(name string, t Type) {
	u.entries.entry(shapeTablePointer, t)
	u.entries.text(name)
	u.entries.uleb(0)
}

// AddClassMember adds a data member.
func (u *Unit) AddClassMember(name string, t Type, offset int64, access Access) {
	e := &u.entries
	e.entry(shapeClassMember, t)
	e.text(name)
	e.uleb(uint64(offset))
	e.bytes(byte(access))
}

// AddTypeArgument adds a template argument that is a type.
func (u *Unit) AddTypeArgument(name string, t Type) {
	u.entries.entry(shapeTypeArgument, t)
	u.entries.text(name)
}

// AddValueArgument adds a template argument that is an integer.
func (u *Unit) AddValueArgument(name string, t Type, value int64) {
	u.entries.entry(shapeValueArgument, t)
	u.entries.text(name)
	u.entries.data = AppendSLEB(u.entries.data, value)
}

// Declaration describes a function or variable apart from where it is.
type Declaration struct {
	Name     string
	Type     Type // of a function, its result
	External bool
	Access   Access
}

func (e *entries) declaration(s shape, d Declaration) {
	e.entry(s, d.Type)
	e.text(d.Name)
	e.flag(d.External)
	e.bytes(byte(d.Access))
}

// AddDeclaredVariable adds a variable's declaration.
func (u *Unit) AddDeclaredVariable(d Declaration) { u.entries.declaration(shapeDeclaredVariable, d) }

// BeginDeclaredFunction opens a function's declaration, for the types of its parameters.
func (u *Unit) BeginDeclaredFunction(d Declaration) { u.entries.declaration(shapeDeclaredFunction, d) }

// BeginVirtualFunction is BeginDeclaredFunction for one that has an entry in the virtual table of class.
func (u *Unit) BeginVirtualFunction(d Declaration, class Type, index int64) {
	const constu, virtual = 0x10, 1
	e := &u.entries
	e.declaration(shapeVirtualFunction, d)
	e.bytes(virtual)
	e.expression(AppendULEB([]byte{constu}, uint64(index)))
	e.reference(class)
}

// AddObjectType adds the type of this to a declaration or a function type.
func (u *Unit) AddObjectType(t Type) { u.entries.entry(shapeObjectType, t) }

// BeginDefinedFunction is BeginFunction for one that has been declared. c has the name of its symbol.
func (u *Unit) BeginDefinedFunction(c Code, file File, line int32, declared Type) {
	e := &u.entries
	u.code(shapeDefinedFunction, Void, c)
	e.uleb(uint64(file))
	e.uleb(uint64(line))
	e.reference(declared)
	e.bytes(1, callFrameCFA)
}
