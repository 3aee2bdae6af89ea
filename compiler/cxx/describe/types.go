package describe

import (
	"strings"

	"gob/compiler/cxx/model"
	"gob/compiler/cxx/syntax"
	"gob/compiler/dwarf"
)

const pointerSize = 8

func (d *Describer) writeType(key typeKey) {
	t, out, table := key.typ, d.out, d.unit.Types
	switch {
	case t.Undeduced || t.Dependent:
		out.AddUnspecified("auto")
	case t.IsArray() || t.Kind == model.VectorType && t.Qualifiers == 0:
		out.AddArray(d.Type(t.Elem), !t.IsArray(), max(t.Length, -1), dwarf.Place{})
	case t.IsConst():
		out.AddQualified(dwarf.Const, d.Type(table.WithQualifiers(t, t.Qualifiers&syntax.Volatile)))
	case t.Qualifiers != 0:
		out.AddQualified(dwarf.Volatile, d.Type(t.Unqualified))
	case t.IsPointer():
		out.AddPointer(d.Type(t.Elem))
	case t.IsReference():
		out.AddReference(d.Type(t.Elem), t.Kind == model.RValueReference)
	case t.IsMemberFunctionPointer():
		out.AddMemberPointer(d.number(typeKey{t.Elem, t.Owner}), d.Type(t.Owner))
	case t.Kind == model.MemberPointerType:
		out.AddMemberPointer(d.Type(t.Elem), d.Type(t.Owner))
	case t.IsFunction():
		out.BeginSignature(d.Type(t.Signature.Result), true)
		d.writeParameters(t.Signature, key.object)
	case t.Is(syntax.NullptrT):
		out.AddUnspecified("decltype(nullptr)")
	default:
		out.AddBase(strings.Replace(d.unit.TypeString(t), "__complex__", "complex", 1), d.baseKind(t), d.abi.Size(t))
	}
}

func (d *Describer) baseKind(t *model.Type) dwarf.BaseKind {
	switch {
	case t.Kind == model.ComplexType && t.Elem.IsFloating():
		return dwarf.ComplexFloat
	case t.Kind == model.ComplexType:
		return dwarf.ComplexInteger
	case t.IsFloating():
		return dwarf.Float
	case t.Is(syntax.Bool):
		return dwarf.Boolean
	case t.Is(syntax.Char16) || t.Is(syntax.Char32):
		return dwarf.Unicode
	}
	return dwarf.IntegerKind(d.abi.Size(t), d.abi.IsSigned(t))
}

func (d *Describer) writeEnum(e *model.Enum) {
	name := d.name(e)
	if e.Underlying == nil {
		d.out.AddOpaque(dwarf.Enum, name)
		return
	}
	size, base := d.abi.Size(e.Underlying), d.Type(e.Underlying)
	switch {
	case name == "":
		d.out.BeginUnnamed(dwarf.Enum, size, base)
	case e.Scoped:
		d.out.BeginScopedEnum(name, size, base)
	default:
		d.out.BeginComposite(dwarf.Enum, name, size, base)
	}
	for _, member := range e.Enumerators {
		d.out.AddEnumerator(d.unit.Names.Text(member.Name), int64(member.Value.Low))
	}
	d.out.End()
}

var composites = [...]dwarf.Composite{
	syntax.Struct: dwarf.Struct, syntax.Class: dwarf.Class, syntax.Union: dwarf.Union,
}

func (d *Describer) beginClass(c *model.Class) {
	name, kind := d.name(c), composites[c.Key]
	switch {
	case !c.Complete:
		d.out.BeginOpaque(name)
		return
	case name == "":
		d.out.BeginUnnamed(kind, d.abi.Size(c.Type), dwarf.Void)
	default:
		d.out.BeginComposite(kind, name, d.abi.Size(c.Type), dwarf.Void)
	}
	d.writeLayout(c)
	d.writeArguments(c)
	for _, f := range c.Virtuals {
		d.Entity(f)
	}
	for i := range c.Entries {
		for _, m := range c.Entries[i].Members {
			if m.Entity.Declared().Owner() == c {
				d.writeMember(c, m.Entity)
			}
		}
	}
}

func (d *Describer) writeLayout(c *model.Class) {
	layout := d.abi.Layout(c)
	for _, base := range c.Bases {
		number, access := d.Entity(base.Class), accesses[base.Access]
		if base.Virtual {
			d.out.AddVirtualInheritance(number, -d.abi.VirtualBaseSlot(c, base.Class), access)
		} else {
			d.out.AddInheritance(number, layout.Bases[base.Index], access)
		}
	}
	if c.IsDynamic() && layout.Primary == nil {
		table := d.unit.Types
		pointer := d.Type(table.Pointer(table.Pointer(table.Fundamental(syntax.Void))))
		d.out.AddTablePointer("_vptr."+d.unit.Names.Text(c.Name), pointer)
	}
	for i, f := range c.Fields {
		at, name := &layout.Fields[i], d.unit.Names.Text(f.Name)
		if c.Closure != nil && name != "__this" { // so that the body's names find the captures
			name = strings.TrimPrefix(name, "__")
		}
		switch {
		case !f.BitField:
			d.out.AddClassMember(name, d.Type(f.Type), at.Offset, accesses[f.Access])
		case f.Name != 0:
			d.out.AddBitField(name, d.Type(f.Type), 8*at.Offset+int64(at.Shift), at.Width)
		}
	}
}

// writeArguments serves pretty printers, which count template arguments. So it writes all or none, and a debugger
// then reads them from the name.
func (d *Describer) writeArguments(c *model.Class) {
	if c.Args == nil {
		return
	}
	for _, arg := range c.Args.List {
		if arg.Kind != model.TypeArg && (arg.Kind != model.ValueArg || arg.Value.Kind != model.IntegerValue) {
			return
		}
	}
	for i, arg := range c.Args.List {
		name := d.unit.Names.Text(c.Template.ParamNames[i])
		if arg.Kind == model.TypeArg {
			d.out.AddTypeArgument(name, d.Type(arg.Type))
		} else {
			d.out.AddValueArgument(name, d.Type(arg.Type), int64(arg.Value.Bits.Low))
		}
	}
}

// writeMember declares what a debugger may be asked about, though this unit does not define it.
func (d *Describer) writeMember(c *model.Class, member model.Entity) {
	switch e := member.(type) {
	case *model.Typedef:
		d.out.AddTypedef(d.name(e), d.Type(e.Type))
	case *model.Enum:
		d.Entity(e)
	case *model.Function:
		if !c.Specialisation.Instantiated() && !c.System && !e.Is(model.Implicit|model.Deleted) {
			d.Entity(e)
		}
	}
}
