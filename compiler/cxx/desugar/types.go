package desugar

import (
	"cmp"
	"slices"

	"gob/compiler/ast"
	"gob/compiler/ctype"
	"gob/compiler/cxx/model"
	"gob/compiler/cxx/syntax"
	"gob/compiler/source"
)

// typeMap gives C++ types their representations.
type typeMap struct {
	*Desugarer
	known         []ctype.Type // by model.Type.ID
	classes       []classInfo
	classIndex    []int32    // by the ID of a class's type: its place in classes, plus one
	methodPointer ctype.Type // the record of a pointer to a member function
	params        []ctype.Type
	anyWords      [wordSize + 1]ctype.Type // by size
}

// answer is a fact about a class that is asked for only at need.
type answer uint8

const (
	unasked answer = iota
	yes
	no
)

func answerOf(holds bool) answer {
	if holds {
		return yes
	}
	return no
}

type classInfo struct {
	class           *model.Class
	record          ctype.Type
	fields          []ctype.FieldID // by Field.Index
	destructor      *model.Function
	virtualTable    ast.SymbolID
	knowsDestructor bool
	indirect        answer
	mutable         answer
}

var fundamentals = [syntax.NumFundamentals]ctype.Type{
	syntax.Void: ctype.Void, syntax.Bool: ctype.Bool, syntax.Char: ctype.Char,
	syntax.SignedChar: ctype.SignedChar, syntax.UnsignedChar: ctype.UnsignedChar,
	syntax.Short: ctype.Short, syntax.UnsignedShort: ctype.UnsignedShort,
	syntax.Int: ctype.Int, syntax.UnsignedInt: ctype.UnsignedInt,
	syntax.Long: ctype.Long, syntax.UnsignedLong: ctype.UnsignedLong,
	syntax.LongLong: ctype.LongLong, syntax.UnsignedLongLong: ctype.UnsignedLongLong,
	syntax.Int128: ctype.Int128, syntax.UnsignedInt128: ctype.UnsignedInt128,
	syntax.Float16: ctype.Float16, syntax.Float: ctype.Float, syntax.Double: ctype.Double,
	syntax.LongDouble: ctype.LongDouble, syntax.Float128: ctype.Float128, syntax.NullptrT: ctype.NullPointer,
}

func (m *typeMap) reset() {
	m.known, m.classIndex, m.classes = m.known[:0], m.classIndex[:0], m.classes[:0]
	clear(m.anyWords[:])
	names := m.unit.Names
	m.methodPointer = m.ctypes.NewRecord(ctype.KindStruct, 0, source.NoPos)
	words := [...]ctype.Field{
		{Name: names.Intern("__pfn"), Type: ctype.VoidPointer},
		{Name: names.Intern("__delta"), Type: wordType},
	}
	m.ctypes.DefineRecord(m.methodPointer, words[:], ctype.Layout{})
}

func (m *typeMap) release() { clear(m.classes) }

// grown returns s with an element at index, and zeros in any new ones.
func grown[T ~uint32 | ~int32](s []T, index uint32) []T {
	if int(index) < len(s) {
		return s
	}
	return append(s, make([]T, int(index)+256-len(s))...)
}

func qualifiers(t *model.Type) ctype.Qualifiers {
	var q ctype.Qualifiers
	if t.IsConst() {
		q |= ctype.Const
	}
	if t.IsVolatile() {
		q |= ctype.Volatile
	}
	return q
}

// of returns the representation of a type. It instantiates nothing, so a class may be left without its size.
func (m *typeMap) of(t *model.Type) ctype.Type {
	if int(t.ID) < len(m.known) && m.known[t.ID] != ctype.Invalid {
		return m.known[t.ID]
	}
	if t.IsArray() && t.Innermost().IsClass() && !t.Innermost().Class.Complete {
		return m.ctypes.ArrayOf(m.of(t.Innermost()), -1)
	}
	var made ctype.Type
	if t != t.Unqualified {
		made = m.of(t.Unqualified).With(qualifiers(t))
	} else {
		made = m.translate(t)
	}
	m.known = grown(m.known, t.ID)
	m.known[t.ID] = made
	return made
}

// value is the type of a prvalue.
func (m *typeMap) value(t *model.Type) ctype.Type { return m.sized(t).Unqualified() }

// sized is of for the type of an object that is made, copied or looked into.
func (m *typeMap) sized(t *model.Type) ctype.Type {
	element := t.Innermost()
	if element.IsClass() {
		m.define(element.Class)
	}
	return m.of(t)
}

func (m *typeMap) translate(t *model.Type) ctype.Type {
	switch t.Kind {
	case model.FundamentalType:
		if fundamentals[t.Fundamental] == ctype.Invalid {
			return m.ctypes.IntegerOfSize(m.abi.Size(t), m.abi.IsSigned(t))
		}
		return fundamentals[t.Fundamental]
	case model.EnumType:
		return m.of(t.Enum.Underlying)
	case model.PointerType:
		return m.ctypes.PointerTo(m.of(t.Elem))
	case model.LValueReference, model.RValueReference:
		return m.ctypes.PointerTo(m.of(t.Elem)).With(ctype.Const)
	case model.MemberPointerType:
		if t.Elem.IsFunction() {
			return m.methodPointer
		}
		return wordType
	case model.ComplexType:
		return m.ctypes.ComplexOf(m.of(t.Elem))
	case model.VectorType:
		return m.ctypes.VectorOf(m.of(t.Elem), t.Length)
	case model.ClassType:
		return m.class(t.Class).record
	case model.ArrayType:
		return m.ctypes.ArrayOf(m.sized(t.Elem), max(t.Length, -1))
	case model.FunctionType:
		// A call passes each argument by its own type, so the parameters need no listing.
		signature := ctype.Signature{Prototyped: true, Variadic: t.Signature.Variadic}
		return m.ctypes.FunctionOf(m.of(t.Signature.Result).Unqualified(), nil, signature)
	}
	panic("desugar: a type is still dependent")
}

// prototype is a function type with its parameters.
func (m *typeMap) prototype(s *model.Signature) ctype.Type {
	result, first := m.of(s.Result).Unqualified(), len(m.params)
	for _, t := range s.Params {
		param := m.of(t)
		m.params = append(m.params, param.Unqualified())
	}
	made := m.ctypes.FunctionOf(result, m.params[first:], ctype.Signature{Prototyped: true, Variadic: s.Variadic})
	m.params = m.params[:first]
	return made
}

// anyWord is an unsigned integer type through which an object of any type may be written.
func (m *typeMap) anyWord(size int64) ctype.Type {
	if m.anyWords[size] == ctype.Invalid {
		m.anyWords[size] = m.ctypes.NewTypedef(ctype.Typedef{
			Target: m.ctypes.IntegerOfSize(size, false), MayAlias: true,
		})
	}
	return m.anyWords[size]
}

// class returns a pointer that is good until another class is met.
func (m *typeMap) class(c *model.Class) *classInfo {
	id := c.Type.ID
	m.classIndex = grown(m.classIndex, id)
	if m.classIndex[id] == 0 {
		m.classes = append(m.classes, m.newClass(c))
		m.classIndex[id] = int32(len(m.classes))
	}
	return &m.classes[m.classIndex[id]-1]
}

func (m *typeMap) newClass(c *model.Class) classInfo {
	info := classInfo{class: c}
	isRecord := m.ctypes.Kind(m.shared.VaRecord).IsRecord()
	switch {
	case isRecord && c.Name == m.ctypes.Record(m.shared.VaRecord).Tag: // the builtins know it already
		list := m.ctypes.Record(m.shared.VaRecord)
		info.record = m.shared.VaRecord
		for i := range list.Count {
			info.fields = append(info.fields, list.First+ctype.FieldID(i))
		}
	case c.IsUnion():
		info.record = m.ctypes.NewRecord(ctype.KindUnion, model.LinkageName(c), m.unit.Pos(c.At))
	default:
		info.record = m.ctypes.NewRecord(ctype.KindStruct, model.LinkageName(c), m.unit.Pos(c.At))
	}
	return info
}

// part is a base, a field or the virtual table pointer of a record being defined.
type part struct {
	ctype.Field
	of *model.Field
}

// define gives a class's record its fields, if the class has a definition.
func (m *typeMap) define(c *model.Class) {
	record := m.class(c).record
	if m.ctypes.IsComplete(record) || !m.analyser.Complete(c) {
		return
	}
	layout := m.abi.Layout(c)
	parts := m.parts(c)
	slices.SortStableFunc(parts, func(a, b part) int { return cmp.Compare(a.Offset, b.Offset) })
	fields := make([]ctype.Field, len(parts))
	for i := range parts {
		fields[i] = parts[i].Field
	}
	given := ctype.GivenLayout{Size: layout.Size, Align: layout.Align, DataSize: layout.DataSize}
	given.MayAlias = c.Attrs().Has(model.MayAlias)
	if len(c.VirtualBases) > 0 {
		given.DataSize = layout.NonVirtualSize
	}
	m.ctypes.DefineGivenRecord(record, fields, given)
	ids := make([]ctype.FieldID, len(c.Fields))
	for i := range parts {
		if parts[i].of != nil {
			ids[parts[i].of.Index] = m.ctypes.Record(record).First + ctype.FieldID(i)
		}
	}
	m.class(c).fields = ids
}

// parts leaves out virtual bases: a class that has any never travels in registers.
func (m *typeMap) parts(c *model.Class) []part {
	layout := m.abi.Layout(c)
	parts := make([]part, 0, len(c.Bases)+len(c.Fields)+1)
	if c.IsDynamic() && (layout.Primary == nil || layout.PrimaryIsVirtual) {
		parts = append(parts, part{Field: ctype.Field{Name: m.unit.Names.Intern("_vptr"), Type: ctype.VoidPointer}})
	}
	for _, base := range c.Bases {
		if !base.Virtual && !m.abi.IsEmpty(base.Class) {
			field := ctype.Field{Offset: layout.Bases[base.Index], Type: m.sized(base.Class.Type)}
			parts = append(parts, part{Field: field})
		}
	}
	for i, f := range c.Fields {
		at := &layout.Fields[i]
		field := ctype.Field{
			Offset: at.Offset, Name: f.Name, Pos: m.unit.Pos(f.At), Type: m.sized(f.Type), Align: uint32(at.Align),
			IsBitField: f.BitField, Bits: ctype.BitField{Shift: at.Shift, Width: at.Width},
		}
		parts = append(parts, part{Field: field, of: f})
	}
	return parts
}

func (m *typeMap) field(f *model.Field) ctype.FieldID {
	owner := f.Owner()
	if m.class(owner).fields == nil {
		m.define(owner)
	}
	return m.class(owner).fields[f.Index]
}

// isIndirect reports whether an argument or a result of type t is built in memory that the caller provides.
func (m *typeMap) isIndirect(t *model.Type) bool {
	if !t.IsClass() {
		return false
	}
	if m.class(t.Class).indirect == unasked {
		m.define(t.Class)
		indirect := t.Class.Complete && !m.analyser.IsTrivialForCalls(t.Class)
		info := m.class(t.Class)
		info.indirect = answerOf(indirect)
		m.ctypes.Record(info.record).ReturnedInMemory = indirect
	}
	return m.class(t.Class).indirect == yes
}

// result is the type that a function gives back.
func (m *typeMap) result(t *model.Type) ctype.Type {
	m.isIndirect(t)
	return m.of(t).Unqualified()
}

// destructor returns that of a class or of an array's elements, or nil if there is nothing to do.
func (m *typeMap) destructor(t *model.Type) *model.Function {
	t = t.Innermost()
	if !t.IsClass() {
		return nil
	}
	if !m.class(t.Class).knowsDestructor && m.analyser.Complete(t.Class) {
		destructor := m.analyser.Destructor(t.Class)
		if destructor != nil && m.wrappers.isIdle(destructor) {
			destructor = nil
		}
		info := m.class(t.Class)
		info.destructor, info.knowsDestructor = destructor, true
	}
	return m.class(t.Class).destructor
}

// hasMutable reports whether some part of a const object of type t may change.
func (m *typeMap) hasMutable(t *model.Type) bool {
	t = t.Innermost()
	if !t.IsClass() {
		return false
	}
	c := t.Class
	if m.class(c).mutable == unasked {
		found := slices.ContainsFunc(c.Fields, func(f *model.Field) bool {
			return f.Mutable || m.hasMutable(f.Type)
		}) ||
			slices.ContainsFunc(c.Bases, func(b *model.Base) bool { return m.hasMutable(b.Class.Type) })
		m.class(c).mutable = answerOf(found)
	}
	return m.class(c).mutable == yes
}

// zeroIsBlank reports whether zero-initialising an object of type t leaves all its bits clear (ABI 2.3.1).
func (m *typeMap) zeroIsBlank(t *model.Type) bool {
	t = t.Innermost()
	if t.IsClass() {
		return !m.abi.Layout(t.Class).HasMemberPointer
	}
	return !isDataMemberPointer(t)
}

// flatten returns the innermost element type of an array of constant length, and how many of those it has.
func flatten(t *model.Type) (element *model.Type, count int64) {
	for count = 1; t.IsArray(); t = t.Elem {
		count *= max(t.Length, 0)
	}
	return t, count
}

func isDataMemberPointer(t *model.Type) bool {
	return t.Kind == model.MemberPointerType && !t.Elem.IsFunction()
}

func hasVirtualBases(c *model.Class) bool { return len(c.VirtualBases) > 0 }
