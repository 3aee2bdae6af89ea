package debuginfo

import (
	"gob/compiler/ast"
	"gob/compiler/ctype"
	"gob/compiler/dwarf"
	"gob/compiler/token"
)

// typeWriter numbers types as they are mentioned, and writes them all at the end.
type typeWriter struct {
	out     *dwarf.Unit
	table   *ctype.Table
	names   *token.Table
	plain   []dwarf.Type // by ctype.Type.Index
	shapes  map[typeShape]dwarf.Type
	queue   []queuedType               // by dwarf.Type, less one
	lengths map[ctype.Type]dwarf.Place // of variable-length arrays
}

// queuedType is a type to write. If it is bigEndian, it is a number or an array of them.
type queuedType struct {
	ctype.Type
	bigEndian bool
}

// typeShape identifies a type that has no identity of its own. The front end's
// handles will not do, since how many it makes depends on what work was shared.
type typeShape struct {
	kind       ctype.Kind
	qualifiers ctype.Qualifiers
	of         dwarf.Type
	length     int64
	bigEndian  bool
}

func (w *typeWriter) reset(out *dwarf.Unit, unit *ast.Unit) {
	w.out = out
	w.table = unit.Types
	w.names = unit.Names
	w.queue = w.queue[:0]
	w.plain = append(w.plain[:0], make([]dwarf.Type, unit.Types.Len())...)
	if w.shapes == nil {
		w.shapes, w.lengths = map[typeShape]dwarf.Type{}, map[ctype.Type]dwarf.Place{}
	}
	clear(w.shapes)
	clear(w.lengths)
}

func (w *typeWriter) add(t ctype.Type) dwarf.Type {
	w.queue = append(w.queue, queuedType{Type: t})
	return dwarf.Type(len(w.queue))
}

func (w *typeWriter) shaped(shape typeShape, t ctype.Type) dwarf.Type {
	number, known := w.shapes[shape]
	if !known {
		number = w.add(t)
		w.shapes[shape], w.queue[number-1].bigEndian = number, shape.bigEndian
	}
	return number
}

// ownQualifiers leaves out those that t has from its typedef or its elements.
func (w *typeWriter) ownQualifiers(t ctype.Type) ctype.Qualifiers {
	typedef := w.table.Typedef(t)
	if typedef != nil {
		return t.Qualifiers() &^ typedef.Target.Qualifiers()
	}
	if w.table.Kind(t).IsArray() {
		return 0
	}
	return t.Qualifiers()
}

func (w *typeWriter) number(t ctype.Type) dwarf.Type {
	if t.Qualifiers() == 0 && w.plain[t.Index()] != dwarf.Void {
		return w.plain[t.Index()]
	}
	typedef, kind := w.table.Typedef(t), w.table.Kind(t)
	var number dwarf.Type
	own := w.ownQualifiers(t)
	switch {
	case typedef != nil && typedef.Name == 0:
		number = w.number(typedef.Target.With(t.Qualifiers()))
	case own != 0:
		return w.shaped(typeShape{qualifiers: own, of: w.number(t &^ ctype.Type(own))}, t)
	case typedef != nil && t.Qualifiers() != 0:
		return w.number(t.Unqualified())
	case t == ctype.Void:
	case typedef == nil && kind == ctype.KindPointer:
		number = w.shaped(typeShape{kind: kind, of: w.number(w.table.Elem(t))}, t)
	case typedef == nil && kind == ctype.KindArray:
		number = w.shaped(typeShape{kind: kind, of: w.number(w.table.Elem(t)), length: w.table.Length(t)}, t)
	default:
		number = w.add(t)
	}
	if t.Qualifiers() == 0 {
		w.plain[t.Index()] = number
	}
	return number
}

func (w *typeWriter) name(name token.Name) string {
	if name == 0 {
		return ""
	}
	return w.names.Text(name)
}

// flush writes every type mentioned, and those that they mention.
func (w *typeWriter) flush() {
	for i := 0; i < len(w.queue); i++ {
		w.out.Define(dwarf.Type(i + 1))
		next := w.queue[i]
		if next.bigEndian {
			w.writeBigEndian(next.Type)
		} else {
			w.write(next.Type)
		}
	}
}

// memberType numbers the type that a member has in memory.
func (w *typeWriter) memberType(t ctype.Type, bigEndian bool) dwarf.Type {
	if !bigEndian {
		return w.number(t)
	}
	return w.shaped(typeShape{of: w.number(t), bigEndian: true}, t)
}

// writeBigEndian looks through typedefs and enumerations, as only a base type has a byte order.
func (w *typeWriter) writeBigEndian(t ctype.Type) {
	table := w.table
	if table.Kind(t).IsArray() {
		w.out.AddArray(w.memberType(table.Elem(t), true), false, table.Length(t), dwarf.Place{})
		return
	}
	for table.Typedef(t) != nil {
		t = table.Typedef(t).Target
	}
	if table.Enum(t) != nil {
		t = table.Underlying(t)
	}
	w.out.AddBigEndianBase(w.baseName(t.Unqualified()), w.baseKind(t), table.Size(t))
}

var qualifiers = [...]dwarf.Qualifier{
	ctype.Const: dwarf.Const, ctype.Volatile: dwarf.Volatile, ctype.Restrict: dwarf.Restrict,
	ctype.Atomic: dwarf.Atomic,
}

func (w *typeWriter) write(t ctype.Type) {
	table, out := w.table, w.out
	own := w.ownQualifiers(t)
	if own != 0 {
		first := own & -own
		out.AddQualified(qualifiers[first], w.number(t&^ctype.Type(first)))
		return
	}
	typedef := table.Typedef(t)
	if typedef != nil {
		out.AddTypedef(w.name(typedef.Name), w.number(typedef.Target))
		return
	}
	kind := table.Kind(t)
	switch kind {
	case ctype.KindPointer:
		out.AddPointer(w.number(table.Elem(t)))
	case ctype.KindArray, ctype.KindVector:
		out.AddArray(w.number(table.Elem(t)), kind == ctype.KindVector, table.Length(t), dwarf.Place{})
	case ctype.KindVLA:
		out.AddArray(w.number(table.Elem(t)), false, -1, w.lengths[t.Unqualified()])
	case ctype.KindStruct:
		w.writeRecord(dwarf.Struct, t)
	case ctype.KindUnion:
		w.writeRecord(dwarf.Union, t)
	case ctype.KindFunction:
		signature := table.Signature(t)
		out.BeginSignature(w.number(table.Elem(t)), signature.Prototyped)
		for _, param := range table.Params(t) {
			out.AddParameterType(w.number(param))
		}
		if signature.Variadic {
			out.AddEllipsis()
		}
		out.End()
	default:
		enum := table.Enum(t)
		if enum != nil {
			w.writeEnum(enum, t)
		} else {
			out.AddBase(w.baseName(t), w.baseKind(t), table.Size(t))
		}
	}
}

func (w *typeWriter) writeRecord(kind dwarf.Composite, t ctype.Type) {
	name := w.name(w.table.Record(t).Tag)
	if !w.table.IsComplete(t) {
		w.out.AddOpaque(kind, name)
		return
	}
	w.out.BeginComposite(kind, name, w.table.Size(t), dwarf.Void)
	for _, field := range w.table.Fields(t) {
		switch {
		case !field.IsBitField:
			w.out.AddMember(w.name(field.Name), w.memberType(field.Type, field.Bits.Swapped), field.Offset)
		case field.Name != 0:
			w.writeBitField(field)
		}
	}
	w.out.End()
}

// writeBitField describes a bit-field. Debuggers count bits in the machine's order, so a big-endian
// one that spans bytes is left out, unless it is whole bytes, rather than shown with a wrong value.
func (w *typeWriter) writeBitField(field ctype.Field) {
	name, bits := w.name(field.Name), field.Bits
	first := 8*field.Offset + int64(bits.Shift)
	if bits.Swapped {
		topByte := field.Offset + int64(bits.Bytes-1-(bits.Shift+bits.Width-1)/8)
		if bits.Shift%8+bits.Width > 8 {
			if bits.Shift%8 == 0 && bits.Width&(bits.Width-1) == 0 {
				whole := w.table.IntegerOfSize(int64(bits.Width/8), w.table.IsSigned(field.Type))
				w.out.AddMember(name, w.memberType(whole, true), topByte)
			}
			return
		}
		first = 8*topByte + int64(bits.Shift%8)
	}
	w.out.AddBitField(name, w.number(field.Type), first, bits.Width)
}

func (w *typeWriter) writeEnum(enum *ctype.Enum, t ctype.Type) {
	if !enum.Defined {
		w.out.AddOpaque(dwarf.Enum, w.name(enum.Tag))
		return
	}
	w.out.BeginComposite(dwarf.Enum, w.name(enum.Tag), w.table.Size(t), w.number(w.table.Underlying(t)))
	for _, member := range w.table.Enumerators(t) {
		w.out.AddEnumerator(w.name(member.Name), member.Value)
	}
	w.out.End()
}

// baseName follows gcc for complex types, whose parts gdb finds by name.
func (w *typeWriter) baseName(t ctype.Type) string {
	switch w.table.Kind(t) {
	case ctype.KindComplex:
		return "complex " + w.baseName(w.table.Elem(t))
	case ctype.KindBitInteger:
		return ctype.Printer{Types: w.table, Names: w.names}.String(t)
	}
	return ctype.BasicName(t)
}

func (w *typeWriter) baseKind(t ctype.Type) dwarf.BaseKind {
	kind := w.table.Kind(t)
	switch {
	case kind == ctype.KindBool:
		return dwarf.Boolean
	case kind == ctype.KindFloat:
		return dwarf.Float
	case kind == ctype.KindComplex && w.table.Kind(w.table.Elem(t)) == ctype.KindFloat:
		return dwarf.ComplexFloat
	case kind == ctype.KindComplex:
		return dwarf.ComplexInteger
	case kind == ctype.KindInteger:
		return dwarf.IntegerKind(w.table.Size(t), w.table.IsSigned(t))
	case w.table.IsSigned(t):
		return dwarf.Signed
	}
	return dwarf.Unsigned
}
