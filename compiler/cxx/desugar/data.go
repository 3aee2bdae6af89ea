package desugar

import (
	"cmp"
	"slices"

	"gob/compiler/ast"
	"gob/compiler/constant"
	"gob/compiler/cxx/itanium"
	"gob/compiler/cxx/model"
)

// data turns constants into the contents of objects.
type data struct{ *Desugarer }

// image is an object's contents in the making. Its Bytes reach only as far as the last that is not zero.
type image struct {
	ast.Data
	writes int
}

func (m *image) put(offset, size int64, bits constant.Bits) {
	if bits.IsZero() {
		return
	}
	m.reach(offset + size)
	bits.Store(m.Bytes[offset : offset+size])
}

// putBits stores a bit-field, which starts shift bits into the byte at offset.
func (m *image) putBits(offset int64, shift, width uint8, bits constant.Bits) {
	for bits = bits.Truncate(int(width), false); !bits.IsZero(); offset++ {
		m.reach(offset + 1)
		m.Bytes[offset] |= byte(bits.Low << shift)
		bits = bits.Shr(uint(8-shift), false)
		shift = 0
	}
}

func (m *image) reach(end int64) {
	m.writes++
	if end > int64(len(m.Bytes)) {
		m.Bytes = append(m.Bytes, make([]byte, end-int64(len(m.Bytes)))...)
	}
}

func (m *image) putWord(offset, value int64) { m.put(offset, wordSize, constant.Int(value)) }

func (m *image) putAddress(offset int64, symbol ast.SymbolID, addend int64) {
	m.writes++
	m.Relocs = append(m.Relocs, ast.Reloc{Offset: offset, Symbol: symbol, Addend: addend, Size: wordSize})
}

func (m *image) finish() *ast.Data {
	slices.SortFunc(m.Relocs, func(a, b ast.Reloc) int { return cmp.Compare(a.Offset, b.Offset) })
	m.Size = max(m.Size, int64(len(m.Bytes)))
	return &m.Data
}

// defineVariable gives a variable the value that it has before any code runs.
func (d *data) defineVariable(id ast.SymbolID, v *model.Variable) {
	outer := d.moveTo(v.At)
	d.symbols.setData(id, d.contents(v.Type, v.Constant))
	fixed := v.Type.IsReference() || v.Type.IsConst() && !v.Type.IsVolatile() && !d.types.hasMutable(v.Type)
	if fixed && v.Storage == model.StaticStorage && !d.startup.needsCode(v) {
		if v.ExtendedBy == nil || v.Constant != nil {
			d.symbols.get(id).Flags |= ast.ReadOnly
		}
	}
	d.pos = outer
}

// contents returns the bytes of a complete object with a value, or of a zero-initialised one if that is nil.
func (d *data) contents(t *model.Type, v *model.Value) *ast.Data {
	m := &image{Data: ast.Data{Size: d.abi.Size(t)}}
	d.object(m, 0, t, v)
	return m.finish()
}

func (d *data) object(m *image, offset int64, t *model.Type, v *model.Value) {
	switch {
	case v == nil || v.Kind == model.Indeterminate:
		d.zero(m, offset, t)
	case t.IsClass():
		d.class(m, offset, t.Class, v)
		d.tablePointers(m, offset, t.Class)
	case v.Kind == model.AggregateValue:
		d.elements(m, offset, t, v)
	case t.Kind == model.MemberPointerType:
		d.memberPointer(m, offset, t, v)
	case v.Kind == model.AddressValue:
		d.address(m, offset, v.Address)
	default:
		m.put(offset, d.abi.Size(t), v.Bits)
	}
}

func (d *data) elements(m *image, offset int64, t *model.Type, v *model.Value) {
	size, count := d.abi.Size(t.Elem), t.Length
	if t.Kind == model.ComplexType {
		count = 2
	}
	for i, element := range v.Elements {
		d.object(m, offset+int64(i)*size, t.Elem, element)
	}
	given := int64(len(v.Elements))
	m.Size = max(m.Size, offset+given*size) // a flexible array member may reach past its class
	d.repeat(m, offset+given*size, t.Elem, count-given, v.Filler)
}

// repeat takes no time over elements that are all zero bytes.
func (d *data) repeat(m *image, offset int64, element *model.Type, count int64, v *model.Value) {
	size, before := d.abi.Size(element), m.writes
	for i := int64(0); i < count && (i == 0 || m.writes != before); i++ {
		d.object(m, offset+i*size, element, v)
	}
}

func (d *data) class(m *image, offset int64, c *model.Class, v *model.Value) {
	switch {
	case v == nil || v.Kind != model.AggregateValue:
		d.zeroClass(m, offset, c)
	case c.IsUnion() && v.Field != nil:
		d.field(m, offset, v.Field, v.Element(0))
	case !c.IsUnion():
		for i, base := range c.Bases {
			d.class(m, offset+d.abi.BaseOffset(base), base.Class, v.Element(i))
		}
		for i, f := range c.Fields {
			d.field(m, offset, f, v.Element(len(c.Bases)+i))
		}
	}
}

func (d *data) field(m *image, offset int64, f *model.Field, v *model.Value) {
	at := &d.abi.Layout(f.Owner()).Fields[f.Index]
	switch {
	case !f.BitField:
		d.object(m, offset+at.Offset, f.Type, v)
	case v != nil && at.Width > 0:
		m.putBits(offset+at.Offset, at.Shift, at.Width, v.Bits)
	}
}

func (d *data) tablePointers(m *image, offset int64, c *model.Class) {
	if !c.IsDynamic() {
		return
	}
	for _, pointer := range d.abi.VTablePointers(c) {
		m.putAddress(offset+d.tables.completeOffset(c, pointer), d.tables.virtualTable(c), pointer.Point)
	}
}

func (d *data) memberPointer(m *image, offset int64, t *model.Type, v *model.Value) {
	encoded := d.abi.MemberPointer(v, t)
	if encoded.Function != nil {
		m.putAddress(offset, d.symbols.function(encoded.Function, itanium.CompleteObject), 0)
	} else {
		m.putWord(offset, encoded.Pointer)
	}
	m.putWord(offset+wordSize, encoded.Adjustment)
}

func (d *data) address(m *image, offset int64, a *model.Address) {
	if a.Literal != nil && a.Literal.Kind == model.LabelAddress {
		m.putAddress(offset, d.tree.Symbol, a.Offset)
		m.Relocs[len(m.Relocs)-1].Label = d.statements.takenLabel(a.Literal.Label)
		return
	}
	m.putAddress(offset, d.addressed(a), a.Offset)
}

// addressed returns the symbol that an address, other than a label's, is relative to.
func (d *data) addressed(a *model.Address) ast.SymbolID {
	switch {
	case a.Variable != nil:
		return d.symbols.variable(a.Variable)
	case a.Function != nil:
		return d.symbols.function(a.Function, itanium.CompleteObject)
	case a.Literal.Kind == model.Typeid:
		return d.tables.typeInfo(a.Literal.Operand)
	}
	return d.symbols.text(a.Literal.Text, d.types.of(a.Literal.Type.Elem))
}

// zero makes the member pointers in a complete object null.
func (d *data) zero(m *image, offset int64, t *model.Type) {
	switch {
	case d.types.zeroIsBlank(t):
	case t.IsArray():
		d.repeat(m, offset, t.Elem, t.Length, nil)
	case t.IsClass():
		d.zeroClass(m, offset, t.Class)
		for _, base := range t.Class.VirtualBases {
			d.zeroClass(m, offset+d.abi.VirtualBaseOffset(t.Class, base.Class), base.Class)
		}
	default:
		m.putWord(offset, nullDataMember)
	}
}

// zeroClass leaves out virtual bases.
func (d *data) zeroClass(m *image, offset int64, c *model.Class) {
	if d.types.zeroIsBlank(c.Type) {
		return
	}
	for _, base := range c.Bases {
		if !base.Virtual {
			d.zeroClass(m, offset+d.abi.BaseOffset(base), base.Class)
		}
	}
	for _, f := range c.Fields {
		d.field(m, offset, f, nil)
		if c.IsUnion() && (f.Name != 0 || !f.BitField) {
			break
		}
	}
}
