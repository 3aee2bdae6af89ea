package target

import (
	"fmt"
	"runtime"
	"slices"
	"sync"
)

// Arch is an instruction set.
type Arch uint8

// The architectures that gob compiles and links for.
const (
	AMD64 Arch = iota + 1
	ARM64
	RISCV64

	// ArchLimit is the length of an array that any Arch may index.
	ArchLimit = iota + 1
)

var archNames = [ArchLimit]struct{ own, gnu string }{
	0:       {"unknown", "unknown"},
	AMD64:   {"amd64", "x86_64"},
	ARM64:   {"arm64", "aarch64"},
	RISCV64: {"riscv64", "riscv64"},
}

var unixFiles = Files{
	Static: Affixes{"lib", ".a"},
	Shared: Affixes{"lib", ".so"},
	Object: Affixes{"", ".o"},
}

const linuxMacros = "__linux __linux__ __gnu_linux__ __unix __unix__"

var table = [...]Target{
	{
		Arch: AMD64,
		OS:   Linux,
		Names: Names{
			Triple:           "x86_64-linux-gnu",
			BFD:              "elf64-x86-64",
			Emulations:       []string{"elf_x86_64"},
			SystemMacros:     linuxMacros,
			UnreservedMacros: "linux unix",
			AssemblerFlag:    "--64",
		},
		DataModel: DataModel{
			PointerSize:    8,
			LongSize:       8,
			SizeType:       UnsignedLong,
			Int64Type:      Long,
			WcharType:      Int,
			WintType:       UnsignedInt,
			FastTypes:      [4]Integer{SignedChar, Long, Long, Long},
			LongDouble:     X87,
			BitFields:      SysVBitFields,
			MaxBitIntAlign: 8,
			MaxVectorAlign: 1 << 62,
		},
		Convention:      SysV,
		OtherConvention: Microsoft,
		CXX:             CXXRules{MethodPointers: VirtualBitInPointer, GuardMask: 0xff},
		Code: CodeRules{
			CopyRelocations: true, LastArgumentFirst: true, CanaryOffset: 0x28, Aggregates: AlignBySize,
			ShadowOffset: 0x7fff8000,
		},
		Format:         ELF,
		Unwind:         DWARFUnwind,
		Files:          unixFiles,
		GlibcLoader:    "/lib64/ld-linux-x86-64.so.2",
		GlibcBase:      "GLIBC_2.2.5",
		MuslLoader:     "/lib/ld-musl-x86_64.so.1",
		VectorSize:     16,
		IndexedOffsets: true,
		PageSize:       4096,
		ELFMachine:     62,
	},
	{
		Arch: ARM64,
		OS:   Linux,
		Names: Names{
			Triple:           "aarch64-linux-gnu",
			BFD:              "elf64-littleaarch64",
			Emulations:       []string{"aarch64linux", "aarch64elf"},
			SystemMacros:     linuxMacros,
			UnreservedMacros: "linux unix",
			AssemblerFlag:    "-mabi=lp64",
		},
		DataModel: DataModel{
			PointerSize:    8,
			LongSize:       8,
			SizeType:       UnsignedLong,
			Int64Type:      Long,
			WcharType:      UnsignedInt,
			WintType:       UnsignedInt,
			FastTypes:      [4]Integer{SignedChar, Long, Long, Long},
			UnsignedChar:   true,
			LongDouble:     Binary128,
			BitFields:      AAPCSBitFields,
			MaxBitIntAlign: 16,
			MaxVectorAlign: 16,
		},
		Convention: AAPCS64,
		CXX:        CXXRules{MethodPointers: VirtualBitInAdjustment, GuardMask: 1},
		Code: CodeRules{
			UnsignedConversions: true, PopCount: true, Aggregates: AlignToWord, ShadowOffset: 1 << 36,
		},
		Format:         ELF,
		Unwind:         DWARFUnwind,
		Files:          unixFiles,
		GlibcLoader:    "/lib/ld-linux-aarch64.so.1",
		GlibcBase:      "GLIBC_2.17",
		MuslLoader:     "/lib/ld-musl-aarch64.so.1",
		VectorSize:     16,
		HalfVectors:    true,
		ShiftsEachLane: true,
		PageSize:       65536,
		ELFMachine:     183,
	},
	{
		Arch: RISCV64,
		OS:   Linux,
		Names: Names{
			Triple:           "riscv64-linux-gnu",
			BFD:              "elf64-littleriscv",
			Emulations:       []string{"elf64lriscv", "elf64lriscv_lp64f", "elf64lriscv_lp64"},
			SystemMacros:     linuxMacros,
			UnreservedMacros: "linux unix",
			AssemblerFlag:    "-mabi=lp64d",
		},
		DataModel: DataModel{
			PointerSize:    8,
			LongSize:       8,
			SizeType:       UnsignedLong,
			Int64Type:      Long,
			WcharType:      Int,
			WintType:       UnsignedInt,
			FastTypes:      [4]Integer{SignedChar, Long, Long, Long},
			UnsignedChar:   true,
			LongDouble:     Binary128,
			BitFields:      SysVBitFields,
			MaxBitIntAlign: 16,
			MaxVectorAlign: 1 << 62,
		},
		Convention: LP64D,
		CXX:        CXXRules{MethodPointers: VirtualBitInPointer, GuardMask: 0xff},
		Code: CodeRules{
			UnsignedConversions: true, SignallingOrders: true, FrameRecord: -16, Aggregates: AlignToWord,
			ShadowOffset: 0xd55550000, ShortCalls: true,
			Lacks: Lacks{Selects: true, ScaledIndexes: true, MisalignedAccess: true, FreeTruncation: true},
		},
		Format:      ELF,
		Unwind:      DWARFUnwind,
		Files:       unixFiles,
		GlibcLoader: "/lib/ld-linux-riscv64-lp64d.so.1",
		GlibcBase:   "GLIBC_2.27",
		MuslLoader:  "/lib/ld-musl-riscv64.so.1",
		PageSize:    4096,
		ELFMachine:  243,
		ELFFlags:    0x5, // compressed instructions, and doubles in registers
	},
	windowsOnAMD64,
}

// All lists each architecture's target on Linux, in a fixed order.
func All() []*Target {
	return slices.DeleteFunc(Every(), func(t *Target) bool { return t.OS != Linux })
}

// Every lists the targets on every system, in a fixed order.
func Every() []*Target {
	all := make([]*Target, len(table))
	for i := range table {
		all[i] = &table[i]
	}
	return all
}

// Find returns the first target that matches, or nil.
func Find(matches func(*Target) bool) *Target {
	for i := range table {
		if matches(&table[i]) {
			return &table[i]
		}
	}
	return nil
}

// Of returns the target for an architecture and a system. It panics if there
// is none: what a user has written goes through ParseArch or Find first.
func Of(arch Arch, os OS) *Target {
	t := Find(func(t *Target) bool { return t.Arch == arch && t.OS == os })
	if t == nil {
		panic(fmt.Sprintf("target: no row for %v on %s", arch, os))
	}
	return t
}

// Host returns the target that this program runs on.
func Host() *Target {
	arch, _ := ParseArch(runtime.GOARCH)
	return Of(arch, OS(runtime.GOOS))
}

// ByEmulation returns the target that ld's -m names, or nil.
func ByEmulation(name string) *Target {
	return Find(func(t *Target) bool { return slices.Contains(t.Emulations, name) })
}

var shortWcharVariants sync.Map // by the row that each is made from

// WithShortWchar returns the variant of a row whose wchar_t is unsigned short, which is always the same one.
func (t *Target) WithShortWchar() *Target {
	if t.WcharType == UnsignedShort {
		return t
	}
	variant := *t
	variant.WcharType = UnsignedShort
	kept, _ := shortWcharVariants.LoadOrStore(t, &variant)
	return kept.(*Target)
}

// String is the target's triple.
func (t *Target) String() string { return t.Triple }

// Name is the target as --target spells it.
func (t *Target) Name() string {
	if t.OS == Linux {
		return t.Arch.String()
	}
	return t.Arch.String() + "-" + string(t.OS)
}

// ParseArch accepts Go's and GNU's names for an architecture.
func ParseArch(name string) (Arch, bool) {
	for arch := Arch(1); arch < ArchLimit; arch++ {
		if name == arch.String() || name == arch.GNUName() {
			return arch, true
		}
	}
	return 0, false
}

// String is the architecture as Go and Debian name it.
func (a Arch) String() string { return archNames[a].own }

// GNUName is the architecture as it starts a GNU triple.
func (a Arch) GNUName() string { return archNames[a].gnu }

// PerArch holds one package's data or hooks for each architecture.
type PerArch[T any] map[Arch]T

// Of returns the entry for an architecture, and panics if there is none.
func (entries PerArch[T]) Of(arch Arch) T {
	entry, ok := entries[arch]
	if !ok {
		panic(fmt.Sprintf("target: no %T for %v", entry, arch))
	}
	return entry
}
