// Package target describes the platforms that gob builds for.
//
// One Target says all that any stage may need to know of a platform, and each
// stage is handed it. A stage asks for the property that it cares about, never
// which architecture it is for; what cannot be stated as data lives in that
// architecture's own package, under compiler/arch.
//
// Targets are rows of one table. They are immutable, and compared by address.
// No enumeration here has a meaningful zero, so a property that a new row
// leaves out is not taken for another platform's. The package imports nothing
// of gob's.
package target

// Target is an architecture with an operating system.
type Target struct {
	Arch Arch
	OS   OS
	Names
	DataModel

	Convention Convention // of a function that names none
	// OtherConvention is the one that an attribute may choose instead, if there is one.
	OtherConvention Convention

	CXX  CXXRules
	Code CodeRules

	Format Format
	Unwind Unwind
	Files  Files
	// GlibcLoader and MuslLoader are the paths of those libraries' dynamic loaders.
	GlibcLoader, MuslLoader string
	// GlibcBase is the version of the symbols that glibc had when it was ported.
	GlibcBase string

	// VectorSize is the bytes in a vector register that every processor has, or 0.
	VectorSize int64
	// HalfVectors says that its operations also work on vectors of half that size.
	HalfVectors bool
	// ShiftsEachLane says that every processor can shift each lane of a vector by a count of its own.
	ShiftsEachLane bool
	// IndexedOffsets says that an address may have both an index register and a constant offset.
	IndexedOffsets bool
	// PageSize is the largest page that the system may use, to which segments are aligned.
	PageSize uint64
	// ELFMachine is e_machine.
	ELFMachine uint16
	// ELFFlags is e_flags.
	ELFFlags uint32
}

// Names are the ways in which other tools spell a target.
type Names struct {
	Triple     string   // as Debian has it, such as "x86_64-linux-gnu"
	BFD        string   // for ld's --oformat and OUTPUT_FORMAT
	Emulations []string // for ld -m, the usual one first
	// SystemMacros are predefined, and so are UnreservedMacros outside the strict dialects.
	SystemMacros, UnreservedMacros string
	// AssemblerFlag is what gcc passes to GNU as for this target and for no other.
	AssemblerFlag string
}

// DataModel gives the sizes and representations of C's types. Sizes are in bytes.
// On every target a short has 2, an int 4 and a long long 8.
type DataModel struct {
	PointerSize int64
	LongSize    int64

	SizeType  Integer // size_t; ptrdiff_t is its signed counterpart
	Int64Type Integer // int64_t and intmax_t
	WcharType Integer
	WintType  Integer
	FastTypes [4]Integer // int_fast8_t to int_fast64_t
	// UnsignedChar is the sign of plain char where no flag chooses one.
	UnsignedChar bool
	LongDouble   FloatFormat

	BitFields BitFieldRules
	// MaxBitIntAlign and MaxVectorAlign cap the alignment of those types, which is otherwise their size.
	MaxBitIntAlign, MaxVectorAlign int64
}

// WcharSize returns the size of wchar_t.
func (m *DataModel) WcharSize() int64 { return m.SizeOf(m.WcharType) }

// Integer names one of C's standard integer types.
type Integer uint8

// The integer types in order of rank, each signed one just before its unsigned one.
const (
	SignedChar Integer = iota + 1
	UnsignedChar
	Short
	UnsignedShort
	Int
	UnsignedInt
	Long
	UnsignedLong
	LongLong
	UnsignedLongLong
)

// Signed reports whether the type has negative values.
func (i Integer) Signed() bool { return i%2 == SignedChar%2 }

// Unsigned returns the unsigned type of the same rank.
func (i Integer) Unsigned() Integer {
	if i.Signed() {
		return i + 1
	}
	return i
}

// String spells the type as gcc's macros do.
func (i Integer) String() string {
	return [...]string{
		"signed char", "unsigned char", "short int", "short unsigned int", "int", "unsigned int",
		"long int", "long unsigned int", "long long int", "long long unsigned int",
	}[i-SignedChar]
}

// SizeOf returns the size of an integer type.
func (m *DataModel) SizeOf(i Integer) int64 {
	return [...]int64{1, 2, 4, m.LongSize, 8}[(i-SignedChar)/2]
}

// PtrdiffType returns ptrdiff_t, which is also intptr_t.
func (m *DataModel) PtrdiffType() Integer { return m.SizeType - 1 }

// FloatFormat is an encoding that long double may have.
type FloatFormat uint8

// The formats of long double.
const (
	Binary64 FloatFormat = iota + 1
	X87                  // 80 bits in 16 bytes
	Binary128
)

// Size returns the bytes that a number in the format takes.
func (f FloatFormat) Size() int64 { return [...]int64{8, 16, 16}[f-Binary64] }

// BitFieldRules names a way to lay bit-fields out in a record.
type BitFieldRules uint8

// The rules for bit-fields.
const (
	// SysVBitFields: a field does not cross a unit of its type, and only a named one aligns the record.
	SysVBitFields BitFieldRules = iota + 1
	// AAPCSBitFields is the same, except that an unnamed field aligns the record too.
	AAPCSBitFields
	// MicrosoftBitFields: a run of fields whose types have one size fills whole units of that size.
	MicrosoftBitFields
)

// Convention is a calling convention, which also settles what a va_list is.
type Convention uint8

// The calling conventions.
const (
	SysV      Convention = iota + 1 // the System V x86-64 psABI
	Microsoft                       // Windows x64
	AAPCS64
	LP64D // the RISC-V psABI's, with doubles in registers
)

// Attribute is the one that asks for the convention, or "".
func (c Convention) Attribute() string {
	return map[Convention]string{SysV: "sysv_abi", Microsoft: "ms_abi"}[c]
}

// CXXRules are what a platform chooses within the Itanium C++ ABI.
type CXXRules struct {
	MethodPointers MethodPointers
	// GuardMask has the bits of a guard variable's first byte that say that initialisation is complete.
	GuardMask uint8
}

// MethodPointers names a way to mark a pointer to a virtual member function.
type MethodPointers uint8

// The ways.
const (
	// VirtualBitInPointer: the first word is 1 plus the offset in the virtual table, and the second adjusts this.
	VirtualBitInPointer MethodPointers = iota + 1
	// VirtualBitInAdjustment: the first word is the offset, and the second is twice the adjustment, plus 1 if virtual.
	VirtualBitInAdjustment
)

// OS is an operating system, as Go and Build.hcl spell it.
type OS string

// The systems.
const (
	Linux   OS = "linux"
	Windows OS = "windows"
)

// Format is a file format for objects, libraries and programs.
type Format uint8

// The formats.
const (
	ELF  Format = iota + 1
	COFF        // whose linked files are PE images
)

// Unwind is a format for the tables that describe stack frames.
type Unwind uint8

// The formats of those tables.
const (
	DWARFUnwind Unwind = iota + 1 // call frame information in .eh_frame
	SEHUnwind                     // Windows' unwind codes, in .xdata and .pdata
)

// Files says how a system names each kind of output.
type Files struct {
	Program, Static, Shared, Object Affixes
	// Import is what a link uses in place of a shared library, if it is not the library itself.
	Import Affixes
}

// Affixes is what stands before and after the stem of a file's name.
type Affixes struct {
	Prefix, Suffix string
}

// Name returns the name of the file with the given stem.
func (a Affixes) Name(stem string) string { return a.Prefix + stem + a.Suffix }
