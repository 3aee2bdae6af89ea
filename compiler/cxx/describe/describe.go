// Package describe writes a C++ unit's namespaces, types and declarations in DWARF.
//
// Only what the unit's code mentions is written, and a class has just the members that have been analysed. The code
// is made first, so it is the same with and without this.
//
// An entry must lie inside that of its namespace or class, and writing one mentions more. Each is therefore written
// twice: alone as soon as it is mentioned, only to learn what else is needed, and then in its place in the tree.
package describe

import (
	"slices"

	"gob/compiler/cxx/itanium"
	"gob/compiler/cxx/model"
	"gob/compiler/cxx/syntax"
	"gob/compiler/dwarf"
)

// Describer serves one unit after another, and keeps its buffers.
type Describer struct {
	unit *model.Unit
	abi  *itanium.ABI
	out  *dwarf.Unit

	items     []item // by dwarf.Type; the first is the global namespace
	byType    map[typeKey]dwarf.Type
	byEntity  map[model.Entity]dwarf.Type
	rehearsal dwarf.Unit
	final     dwarf.Unit
}

// typeKey is a type. If object is set, it is that of a member function, and object is the type of its this.
type typeKey struct{ typ, object *model.Type }

// item is an entry: that of an entity, or else of a type that has no name of its own.
type item struct {
	typeKey
	entity            model.Entity
	first, last, next dwarf.Type // its children, and its sibling
}

const global dwarf.Type = 0

// Begin starts a unit.
func (d *Describer) Begin(unit *model.Unit, abi *itanium.ABI) {
	d.unit, d.abi = unit, abi
	d.items = append(d.items[:0], item{})
	d.byType, d.byEntity = map[typeKey]dwarf.Type{}, map[model.Entity]dwarf.Type{}
}

// Finish returns the entries, which are valid until the next Begin.
func (d *Describer) Finish() *dwarf.Unit {
	d.out = &d.rehearsal
	for d.rehearse() {
	}
	d.out = &d.final
	d.out.Reset(dwarf.CPlusPlus, "")
	d.writeChildren(global)
	clear(d.items)
	d.unit, d.abi, d.byType, d.byEntity = nil, nil, nil, nil
	return d.out
}

// rehearse mentions all that the entries need. It reports whether it has completed a class, so they may need more.
func (d *Describer) rehearse() (completed bool) {
	for number := global + 1; int(number) < len(d.items); number++ {
		class, isClass := d.items[number].entity.(*model.Class)
		if isClass && isSetOfOptions(class) && d.unit.Analyser.Complete(class) {
			completed = true
		}
		d.out.Reset(dwarf.CPlusPlus, "")
		d.writeOwn(d.items[number])
	}
	return completed
}

// isSetOfOptions recognises a library class that has only been looked into, and whose template arguments are values.
// Pretty printers read those, which a debugger finds only in a complete class.
func isSetOfOptions(c *model.Class) bool {
	return c.System && c.Stage == model.Opened && c.Args != nil &&
		!slices.ContainsFunc(c.Args.List, func(arg *model.Arg) bool { return arg.Kind != model.ValueArg })
}

func (d *Describer) add(new item, parent dwarf.Type) dwarf.Type {
	number := dwarf.Type(len(d.items))
	d.items = append(d.items, new)
	p := &d.items[parent]
	if p.first == 0 {
		p.first = number
	} else {
		d.items[p.last].next = number
	}
	p.last = number
	return number
}

// Type returns the number of a type's entry.
func (d *Describer) Type(t *model.Type) dwarf.Type { return d.number(typeKey{typ: t}) }

func (d *Describer) number(key typeKey) dwarf.Type {
	t := key.typ
	switch {
	case t.Qualifiers != 0:
	case t.IsVoid():
		return dwarf.Void
	case t.IsClass():
		return d.Entity(t.Class)
	case t.Kind == model.EnumType:
		return d.Entity(t.Enum)
	}
	number, known := d.byType[key]
	if !known {
		number = d.add(item{typeKey: key}, global)
		d.byType[key] = number
	}
	return number
}

// Entity returns the number of the entry that declares an entity.
func (d *Describer) Entity(e model.Entity) dwarf.Type {
	number, known := d.byEntity[e]
	if known || e == model.Entity(d.unit.Global) {
		return number
	}
	// A local class goes beside its function, since a debugger looks for no scope in a declaration.
	parent := e.Declared().Parent
	for isFunction(parent) {
		parent = parent.Declared().Parent
	}
	owner := global
	if parent != nil {
		owner = d.Entity(parent)
	}
	number = d.add(item{entity: e}, owner)
	d.byEntity[e] = number
	return number
}

func isFunction(e model.Entity) bool {
	_, is := e.(*model.Function)
	return is
}

func (d *Describer) writeChildren(parent dwarf.Type) {
	for number := d.items[parent].first; number != 0; number = d.items[number].next {
		d.out.Define(number)
		if d.writeOwn(d.items[number]) {
			d.writeChildren(number)
			d.out.End()
		}
	}
}

// writeOwn writes an entry but for its children in the tree, and reports whether it is left open for them.
func (d *Describer) writeOwn(it item) bool {
	switch e := it.entity.(type) {
	case nil:
		d.writeType(it.typeKey)
	case *model.Namespace:
		d.out.BeginNamespace(d.name(e), e.Inline)
		return true
	case *model.Class:
		d.beginClass(e)
		return true
	case *model.Enum:
		d.writeEnum(e)
	case *model.Function:
		d.writeFunction(e)
	case *model.Variable:
		d.out.AddDeclaredVariable(d.declaration(e, e.Type))
	}
	return false
}

// name spares a rehearsal the spelling, which mentions nothing.
func (d *Describer) name(e model.Entity) string {
	if d.out == &d.rehearsal {
		return "name"
	}
	return d.unit.DebugName(e)
}

var accesses = [...]dwarf.Access{
	syntax.DefaultAccess: dwarf.Public, syntax.Public: dwarf.Public, syntax.Protected: dwarf.Protected,
	syntax.Private: dwarf.Private,
}

func (d *Describer) declaration(e model.Entity, t *model.Type) dwarf.Declaration {
	return dwarf.Declaration{
		Name: d.name(e), Type: d.Type(t), External: d.abi.Linkage(e) != itanium.Internal,
		Access: accesses[e.Declared().Access],
	}
}

func (d *Describer) writeFunction(f *model.Function) {
	signature := f.Signature()
	declaration := d.declaration(f, signature.Result)
	if f.Is(model.Virtual) && f.Owner().Complete {
		index := d.abi.VirtualSlot(f, itanium.CompleteObject) / pointerSize
		d.out.BeginVirtualFunction(declaration, d.Entity(f.Owner()), index)
	} else {
		d.out.BeginDeclaredFunction(declaration)
	}
	var object *model.Type
	if f.Is(model.Method) {
		object = f.Owner().Type
	}
	d.writeParameters(signature, object)
}

// writeParameters ends a declaration or a function type. object is the class of a member function.
func (d *Describer) writeParameters(s *model.Signature, object *model.Type) {
	if object != nil {
		d.out.AddObjectType(d.Type(d.unit.Types.Pointer(d.unit.Types.Qualified(object, s.Qualifiers))))
	}
	for _, param := range s.Params {
		d.out.AddParameterType(d.Type(param))
	}
	if s.Variadic {
		d.out.AddEllipsis()
	}
	d.out.End()
}
