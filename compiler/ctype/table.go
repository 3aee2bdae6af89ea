package ctype

import (
	"math/bits"
	"slices"

	"gob/compiler/source"
	"gob/compiler/target"
	"gob/compiler/token"
)

// MaxSize bounds the size of any type, so that sizes in bits cannot overflow.
const MaxSize = 1 << 59

// MaxParts is the most Parts that a type should have, for comparing it to be quick.
const MaxParts = 1 << 20

type flags uint8

const (
	flagSigned flags = 1 << iota
	flagIncomplete
	flagVariablyModified
	flagEnum
	flagTypedef
	flagMayAlias
	flagOwnAlignment // an attribute on the typedef set it
	flagTransparent
)

// entry describes one type. A typedef's entry is a copy of its target's, which
// makes every query a single load.
type entry struct {
	size      int64
	kind      Kind
	flags     flags
	alignLog  uint8
	width     uint8 // the value bits of an integer, or the Format of a float
	elem      Type
	canonical Type
	detail    uint32  // indexes the Table slice for this kind; for arrays, lengths
	alias     uint32  // indexes Table.typedefs
	nextAlias uint32  // the next entry that copied this type while it was incomplete
	inner     uint32  // its Parts but itself
	pointer   [2]Type // the pointers to this type and to its const version, once made
}

// Table holds the types of one translation unit.
type Table struct {
	Target *target.Target
	// The types that these typedefs stand for.
	SizeT, PtrdiffT, WcharT Type

	entries    []entry
	lengths    []int64
	vlas       []VLA
	signatures []Signature
	params     []Type
	records    []Record
	fields     []Field
	enums      []Enum
	members    []Enumerator
	typedefs   []Typedef
	derived    map[derivation]Type
}

// derivation keys the rarer interned types.
type derivation struct {
	kind   Kind
	elem   Type
	number int64
}

// Reset empties the table, keeping its storage, and prepares it for a unit.
func (tt *Table) Reset(t *target.Target, unsignedChar bool) {
	*tt = Table{
		Target: t,
		SizeT:  Standard(t.SizeType), PtrdiffT: Standard(t.PtrdiffType()), WcharT: Standard(t.WcharType),
		entries: tt.entries[:0], lengths: tt.lengths[:0], vlas: tt.vlas[:0],
		signatures: tt.signatures[:0], params: tt.params[:0], records: tt.records[:0],
		fields: tt.fields[:0], enums: tt.enums[:0], members: tt.members[:0],
		typedefs: tt.typedefs[:0], derived: tt.derived,
	}
	if tt.derived == nil {
		tt.derived = map[derivation]Type{}
	}
	clear(tt.derived)

	tt.add(entry{kind: KindInvalid, size: 1})
	tt.add(entry{kind: KindVoid, size: 1, flags: flagIncomplete})
	tt.add(entry{kind: KindBool, size: 1, width: 1})
	tt.addInteger(KindInteger, 8, !unsignedChar)
	for _, width := range [...]int{8, 16, 32, 8 * int(t.LongSize), 64, 128} {
		tt.addInteger(KindInteger, width, true)
		tt.addInteger(KindInteger, width, false)
	}
	extended := longDoubleFormats[t.LongDouble]
	for _, f := range [...]Format{
		Binary16, Binary16, Binary32, Binary32, Binary64, Binary64, Binary64, extended, extended, Binary128,
	} {
		log := min(uint8(f), 4)
		tt.add(entry{kind: KindFloat, size: 1 << log, alignLog: log, width: uint8(f), flags: flagSigned})
	}
	tt.add(tt.pointerEntry(Void))
	for _, elem := range [...]Type{Void, Char, Void.With(Const), Char.With(Const)} {
		tt.PointerTo(elem)
	}
}

var longDoubleFormats = [...]Format{target.Binary64: Binary64, target.X87: X87, target.Binary128: Binary128}

func (tt *Table) add(e entry) Type {
	t := Type(len(tt.entries)) << qualifierBits
	if e.flags&flagTypedef == 0 {
		e.canonical = t
	}
	if len(tt.entries) == cap(tt.entries) {
		tt.entries = slices.Grow(tt.entries, len(tt.entries)+64)
	}
	tt.entries = append(tt.entries, e)
	return t
}

func (tt *Table) addInteger(kind Kind, width int, signed bool) Type {
	log := uint8(bits.Len(uint(width-1) >> 3))
	e := entry{kind: kind, size: 1 << log, alignLog: log, width: uint8(width)}
	if signed {
		e.flags = flagSigned
	}
	if kind == KindBitInteger {
		e.alignLog = min(log, log2(tt.Target.MaxBitIntAlign))
	}
	return tt.add(e)
}

func (tt *Table) at(t Type) *entry { return &tt.entries[t>>qualifierBits] }

// Len bounds Type.Index.
func (tt *Table) Len() int { return len(tt.entries) }

// Kind classifies t.
func (tt *Table) Kind(t Type) Kind { return tt.at(t).kind }

// Size returns sizeof(t): 1 for void and functions, 0 for a VLA or any other
// incomplete type.
func (tt *Table) Size(t Type) int64 { return tt.at(t).size }

// Align returns _Alignof(t).
func (tt *Table) Align(t Type) int64 {
	e := tt.at(t)
	if t.Has(Atomic) && e.size <= 16 && e.size&(e.size-1) == 0 && !e.kind.IsArray() {
		return max(e.size, 1<<e.alignLog)
	}
	return 1 << e.alignLog
}

// Parts counts t and the types that it is derived from or has as members, each
// as often as it occurs, but not the members of a record that is pointed to.
// Counts beyond MaxParts are not exact.
func (tt *Table) Parts(t Type) uint32 { return 1 + tt.at(t).inner }

func (tt *Table) addParts(sum uint32, t Type) uint32 { return min(sum+tt.Parts(t), MaxParts) }

// Width returns the value bits of an integer or pointer type, sign included.
func (tt *Table) Width(t Type) int { return int(tt.at(t).width) }

// Format returns the encoding of a real floating type.
func (tt *Table) Format(t Type) Format { return Format(tt.at(t).width) }

// IsSigned reports whether t is a signed integer or a real floating type.
func (tt *Table) IsSigned(t Type) bool { return tt.at(t).flags&flagSigned != 0 }

// IsComplete reports whether objects of type t have a size.
func (tt *Table) IsComplete(t Type) bool { return tt.at(t).flags&flagIncomplete == 0 }

// IsVariablyModified reports whether t is derived from a VLA.
func (tt *Table) IsVariablyModified(t Type) bool { return tt.at(t).flags&flagVariablyModified != 0 }

// MayAlias reports whether t has the may_alias attribute.
func (tt *Table) MayAlias(t Type) bool { return tt.at(t).flags&flagMayAlias != 0 }

// IsTransparent reports whether t is a union with the transparent_union attribute.
func (tt *Table) IsTransparent(t Type) bool { return tt.at(t).flags&flagTransparent != 0 }

// Canonical returns t without its qualifiers and outer typedefs.
func (tt *Table) Canonical(t Type) Type { return tt.at(t).canonical }

// Underlying is Canonical, except that an enumeration gives its integer type.
func (tt *Table) Underlying(t Type) Type {
	e := tt.at(t)
	if e.flags&flagEnum != 0 {
		return e.elem
	}
	return e.canonical
}

// Elem returns what a pointer points to, the element of an array, vector or
// complex type, or the result of a function.
func (tt *Table) Elem(t Type) Type {
	e := tt.at(t)
	if e.kind.IsArray() {
		return e.elem | t&qualifierMask
	}
	return e.elem
}

// Length returns the elements in a KindArray or KindVector; -1 if not given.
func (tt *Table) Length(t Type) int64 { return tt.lengths[tt.at(t).detail] }

// PointerTo returns the pointer to t.
func (tt *Table) PointerTo(t Type) Type {
	q := t.Qualifiers()
	if q <= Const {
		p := tt.at(t).pointer[q&Const]
		if p == Invalid {
			p = tt.addPointer(t)
			tt.at(t).pointer[q&Const] = p
		}
		return p
	}
	return tt.intern(derivation{kind: KindPointer, elem: t}, func() Type { return tt.addPointer(t) })
}

func (tt *Table) pointerEntry(elem Type) entry {
	size := tt.Target.PointerSize
	return entry{kind: KindPointer, size: size, alignLog: log2(size), width: uint8(8 * size), elem: elem}
}

func (tt *Table) addPointer(t Type) Type {
	e := tt.pointerEntry(t)
	e.flags = tt.at(t).flags & flagVariablyModified
	e.inner = 1
	if !tt.Kind(t).IsRecord() {
		e.inner = tt.addParts(0, t)
	}
	return tt.add(e)
}

func (tt *Table) intern(key derivation, create func() Type) Type {
	t, ok := tt.derived[key]
	if !ok {
		t = create()
		tt.derived[key] = t
	}
	return t
}

func (tt *Table) addLength(n int64) uint32 {
	tt.lengths = append(tt.lengths, n)
	return uint32(len(tt.lengths) - 1)
}

// ArrayOf returns an array of n elements, or of unknown length if n is -1.
// The caller checks the size against MaxSize.
func (tt *Table) ArrayOf(elem Type, n int64) Type {
	of := tt.at(elem)
	e := entry{
		kind: KindArray, size: of.size * n, alignLog: log2(tt.Align(elem)), elem: elem.Unqualified(),
		detail: tt.addLength(n), flags: of.flags & flagVariablyModified, inner: tt.addParts(0, elem),
	}
	if n < 0 {
		e.size = 0
		e.flags |= flagIncomplete
	}
	return tt.add(e) | elem&qualifierMask
}

// VLA names the hidden size_t locals (ast.LocalID) that hold a variable-length
// array's dimensions. Both are zero in a prototype, where nothing is evaluated.
type VLA struct {
	LengthLocal, SizeLocal uint32
	// FixedLength, if not zero, is its constant length: only its elements vary.
	FixedLength int64
}

// VLAOf returns a new variable-length array type.
func (tt *Table) VLAOf(elem Type, v VLA) Type {
	tt.vlas = append(tt.vlas, v)
	return tt.add(entry{
		kind: KindVLA, alignLog: log2(tt.Align(elem)), elem: elem.Unqualified(),
		detail: uint32(len(tt.vlas) - 1), flags: flagVariablyModified, inner: tt.addParts(0, elem),
	}) | elem&qualifierMask
}

// VLA returns the dimensions of a KindVLA.
func (tt *Table) VLA(t Type) VLA { return tt.vlas[tt.at(t).detail] }

// VectorOf returns the GNU vector of n elements; n is a power of two.
func (tt *Table) VectorOf(elem Type, n int64) Type {
	elem = tt.Underlying(elem)
	return tt.intern(derivation{KindVector, elem, n}, func() Type {
		size := tt.Size(elem) * n
		align := min(size, tt.Target.MaxVectorAlign)
		return tt.add(entry{kind: KindVector, size: size, alignLog: log2(align), elem: elem, detail: tt.addLength(n)})
	})
}

// ComplexOf returns the complex type whose parts have type elem.
func (tt *Table) ComplexOf(elem Type) Type {
	elem = tt.Underlying(elem)
	return tt.intern(derivation{kind: KindComplex, elem: elem}, func() Type {
		return tt.add(entry{kind: KindComplex, size: 2 * tt.Size(elem), alignLog: tt.at(elem).alignLog, elem: elem})
	})
}

// BitInt returns _BitInt(width), signed or unsigned.
func (tt *Table) BitInt(width int, signed bool) Type {
	sign := UnsignedInt
	if signed {
		sign = Int
	}
	return tt.intern(derivation{KindBitInteger, sign, int64(width)}, func() Type {
		return tt.addInteger(KindBitInteger, width, signed)
	})
}

// Signature is a function type apart from its result, which is Elem.
type Signature struct {
	Variadic bool
	// Prototyped is false for f() before C23 and for old-style definitions.
	// Such a function may turn out to be variadic.
	Prototyped      bool
	OtherConvention bool // by ms_abi or sysv_abi, it has not the target's own
	NoReturn        bool // set only through a pointer; it does not affect compatibility
	first, count    uint32
}

// FunctionOf returns a function type. Parameters are already adjusted to
// pointers and unqualified.
func (tt *Table) FunctionOf(result Type, params []Type, s Signature) Type {
	s.first = uint32(len(tt.params))
	s.count = uint32(len(params))
	tt.params = append(tt.params, params...)
	tt.signatures = append(tt.signatures, s)
	inner := tt.addParts(0, result)
	for _, param := range params {
		inner = tt.addParts(inner, param)
	}
	return tt.add(entry{
		inner: inner, kind: KindFunction, size: 1, elem: result, detail: uint32(len(tt.signatures) - 1),
		flags: tt.at(result).flags & flagVariablyModified,
	})
}

// Signature describes a function type.
func (tt *Table) Signature(t Type) Signature { return tt.signatures[tt.at(t).detail] }

// IsMicrosoft reports whether a function type has Microsoft's calling convention.
func (tt *Table) IsMicrosoft(t Type) bool {
	return (tt.Target.Convention == target.Microsoft) != tt.Signature(t).OtherConvention
}

// Params returns a function type's parameters.
func (tt *Table) Params(t Type) []Type {
	s := tt.Signature(t)
	return tt.params[s.first : s.first+s.count]
}

// Typedef is another name for a type, or a nameless variant with attributes.
type Typedef struct {
	Name        token.Name // zero for a variant
	Pos         source.Pos
	Target      Type
	Align       int64 // replaces the target's alignment unless zero
	MayAlias    bool
	Transparent bool
}

// NewTypedef returns the type that d declares.
func (tt *Table) NewTypedef(d Typedef) Type {
	e := *tt.at(d.Target)
	e.flags |= flagTypedef
	e.pointer = [2]Type{}
	e.nextAlias = 0
	e.alias = uint32(len(tt.typedefs))
	if d.Align != 0 {
		e.alignLog = log2(d.Align)
		e.flags |= flagOwnAlignment
	}
	if d.MayAlias {
		e.flags |= flagMayAlias
	}
	if d.Transparent {
		e.flags |= flagTransparent
	}
	if e.flags&flagIncomplete != 0 {
		head := tt.at(e.canonical)
		e.nextAlias, head.nextAlias = head.nextAlias, uint32(len(tt.entries))
	}
	tt.typedefs = append(tt.typedefs, d)
	return tt.add(e) | d.Target&qualifierMask
}

// Typedef returns the typedef that t names, or nil.
func (tt *Table) Typedef(t Type) *Typedef {
	e := tt.at(t)
	if e.flags&flagTypedef != 0 {
		return &tt.typedefs[e.alias]
	}
	return nil
}

// complete marks t complete and brings its earlier typedefs up to date.
func (tt *Table) complete(t Type) {
	head := tt.at(tt.Canonical(t))
	head.flags &^= flagIncomplete
	for i := head.nextAlias; i != 0; i = tt.entries[i].nextAlias {
		e := &tt.entries[i]
		e.size = head.size
		e.kind = head.kind
		e.width = head.width
		e.elem = head.elem
		e.inner = head.inner
		e.flags = e.flags&^(flagIncomplete|flagSigned) | head.flags
		if e.flags&flagOwnAlignment == 0 {
			e.alignLog = head.alignLog
		}
	}
}

func log2(n int64) uint8 { return uint8(bits.TrailingZeros64(uint64(n))) }
