// Package ctype describes C types and their layout on each target.
//
// A Type is a 32-bit handle into a Table, which belongs to one translation
// unit and one goroutine. Qualifiers live in the handle. A typedef or an
// enumeration has a handle of its own, so that its name survives for messages
// and debug information, but every query sees through it: only the basic types
// may be compared with ==, and only after Canonical.
package ctype

// Type names a type in a Table, with its qualifiers.
type Type uint32

// Qualifiers is a set of type qualifiers.
type Qualifiers uint8

// The qualifiers. Those of an array are those of its elements.
const (
	Const Qualifiers = 1 << iota
	Volatile
	Restrict
	Atomic

	qualifierBits = 4
	qualifierMask = 1<<qualifierBits - 1
)

// Qualifiers returns t's qualifiers, including those written inside a typedef.
func (t Type) Qualifiers() Qualifiers { return Qualifiers(t & qualifierMask) }

// Has reports whether t has any of the qualifiers q.
func (t Type) Has(q Qualifiers) bool { return t&Type(q) != 0 }

// With returns t with the qualifiers q added.
func (t Type) With(q Qualifiers) Type { return t | Type(q) }

// Unqualified returns t without its qualifiers.
func (t Type) Unqualified() Type { return t &^ qualifierMask }

// Index numbers t's unqualified version densely from zero, below Table.Len.
func (t Type) Index() int { return int(t >> qualifierBits) }

// The types that every Table starts with. Integers are in order of rank, each
// signed type just before its unsigned one.
const (
	Invalid Type = iota << qualifierBits // stands in after an error
	Void
	Bool
	Char
	SignedChar
	UnsignedChar
	Short
	UnsignedShort
	Int
	UnsignedInt
	Long
	UnsignedLong
	LongLong
	UnsignedLongLong
	Int128
	UnsignedInt128
	FP16 // arm64's __fp16, which is only a format for storage
	Float16
	Float
	Float32
	Float32x
	Double
	Float64
	Float64x
	LongDouble
	Float128
	NullPointer // nullptr_t, of KindPointer
	VoidPointer
	CharPointer
	ConstVoidPointer
	ConstCharPointer
	firstDerived
)

// Kind classifies a type by its representation.
type Kind uint8

// The kinds, ordered so that the classes of the standard are ranges.
const (
	KindInvalid Kind = iota
	KindVoid
	KindBool
	KindInteger    // 1, 2, 4, 8 or 16 bytes; includes enumerations
	KindBitInteger // _BitInt of at most MaxBitIntWidth bits, held in 1, 2, 4, 8 or 16 bytes
	KindFloat      // see Table.Format
	KindComplex    // two of Elem, which is an integer or floating type
	KindPointer
	KindVector // Length of Elem
	KindStruct
	KindUnion
	KindArray // Length of Elem; the size is constant or the type incomplete
	KindVLA   // an array whose size is known only at run time; see Table.VLA
	KindFunction
)

// MaxBitIntWidth is the widest _BitInt.
const MaxBitIntWidth = 128

// IsInteger reports whether k is _Bool, an integer, an enumeration or _BitInt.
func (k Kind) IsInteger() bool { return k >= KindBool && k <= KindBitInteger }

// IsReal reports whether k is an integer or real floating kind.
func (k Kind) IsReal() bool { return k >= KindBool && k <= KindFloat }

// IsArithmetic reports whether k is real or complex.
func (k Kind) IsArithmetic() bool { return k >= KindBool && k <= KindComplex }

// IsScalar reports whether k is arithmetic or a pointer.
func (k Kind) IsScalar() bool { return k >= KindBool && k <= KindPointer }

// IsRecord reports whether k is a structure or a union.
func (k Kind) IsRecord() bool { return k == KindStruct || k == KindUnion }

// IsArray reports whether k is an array of fixed or variable length.
func (k Kind) IsArray() bool { return k == KindArray || k == KindVLA }

// Format is the encoding of a real floating type.
type Format uint8

// The floating formats.
const (
	Binary16 Format = iota + 1
	Binary32
	Binary64
	X87 // 80 bits in 16 bytes: long double on amd64
	Binary128
)
