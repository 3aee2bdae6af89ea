package compiler

import (
	"cmp"
	"slices"
	"strings"

	"gob/compiler/codegen"
	"gob/compiler/codegen/mir"
	"gob/compiler/cxx"
	"gob/compiler/instrument/sanitize"
	"gob/compiler/lower"
	"gob/compiler/optimiser"
	"gob/compiler/preprocessor"
	"gob/compiler/sema"
	"gob/compiler/target"
	"gob/compiler/token"
	"gob/linker/object"
)

// Options configures a unit. Settings that a program can see through predefined
// macros (the architecture, optimisation, PIC) are stated once, in the
// preprocessor's options, and hold for every stage.
type Options struct {
	preprocessor.Options

	Common        bool                 // -fcommon
	ShortEnums    bool                 // -fshort-enums
	ZeroLocals    bool                 // -ftrivial-auto-var-init=zero or =pattern
	PatternLocals bool                 // the latter
	MSExtensions  bool                 // -fms-extensions
	BitFields     target.BitFieldRules // from -mms-bitfields, or zero for the target's
	PackStruct    int64                // -fpack-struct=N; 1 without N
	NoBuiltin     bool                 // -fno-builtin
	Visibility    object.Visibility    // -fvisibility

	NoCopyRelocations bool // a position-independent program reaches a library's variables through the GOT

	WrapSigned       bool // -fwrapv
	NoStrictAliasing bool // -fno-strict-aliasing
	RoundingMath     bool // -frounding-math
	NoInline         bool // -fno-inline
	KeepVariables    bool // -Og
	NoLTO            bool // -fno-lto
	NullIsValid      bool // -fno-delete-null-pointer-checks
	SourceOrder      bool // -fno-toplevel-reorder
	NoInterposition  bool // -fno-semantic-interposition
	FunctionSections bool
	DataSections     bool
	KeepFramePointer bool // unoptimised code always does

	Debug           DebugLevel
	Directory       string // the compilation directory that debug information names
	DebugPrefixMaps []preprocessor.PrefixMap

	Omit             optimiser.Omissions
	Code             mir.Policy
	Reserved         string // the registers of -ffixed, with spaces
	StrictFlexArrays uint8
	LaxVectors       bool
	TLSModel         string // -ftls-model
	ProtectedBuffer  int64  // --param ssp-buffer-size, or 0
	NoAsyncUnwind    bool   // -fno-asynchronous-unwind-tables
	UnwindTables     bool   // -funwind-tables
	StackUsage       bool   // -fstack-usage
	ZerosInData      bool   // -fno-zero-initialized-in-bss
	Assembler        AssemblerOptions
	CXX              cxx.Flags

	Sanitize               sanitize.Options
	Coverage, AtomicCounts bool
	Profile                ProfileOptions

	// ProbeStack is -fstack-clash-protection.
	ProbeStack bool
	// Check verifies the IR after every pass, and the allocation of registers.
	Check bool
}

// AssemblerOptions are GNU as's own flags, for sources in assembly.
type AssemblerOptions struct {
	IncludeDirs           []string
	Defines               []string // NAME=VALUE
	DebugLines            bool
	KeepLocals            bool
	Silent, FatalWarnings bool
}

// DebugLevel says how much debug information to write.
type DebugLevel uint8

// Debug levels.
const (
	NoDebug    DebugLevel = iota
	DebugLines            // -g1
	DebugFull             // -g: types and variables too
)

// Shared reports whether the code must be fit for a shared library.
// On Windows any code is, since nothing there is interposed.
func (o *Options) Shared() bool { return o.PIC != 0 && !o.PIE && o.Target.Format != target.COFF }

// fixedAddresses reports whether the code is for an image that no dynamic loader completes. Other code under
// -fno-pie stays fit for a position-independent executable, which is what a link makes by default.
func (o *Options) fixedAddresses() bool {
	return o.PIC == 0 && (o.Freestanding || o.NoStandardIncludes || o.Code.Model != mir.SmallModel)
}

// omitsUnwindTable is true only where nothing could read one: no C library, exception or debugger.
func (o *Options) omitsUnwindTable() bool {
	return o.NoAsyncUnwind && !o.UnwindTables && o.fixedAddresses() && !o.Exceptions && o.Debug == NoDebug
}

func (o *Options) describesVariables() bool { return o.Debug == DebugFull }

func (o *Options) hasFeature(macro string) bool {
	return slices.Contains(strings.Fields(o.Features), macro)
}

func (o *Options) forFrontEnd() sema.Options {
	return sema.Options{
		Target:           o.Target,
		Dialect:          o.Dialect,
		UnsignedChar:     o.UnsignedChar,
		Optimize:         o.Optimize,
		Common:           o.Common,
		GNUInline:        o.GNU89Inline,
		ShortEnums:       o.ShortEnums,
		ZeroLocals:       o.ZeroLocals,
		PatternLocals:    o.PatternLocals,
		MSExtensions:     o.MSExtensions,
		PackStruct:       o.PackStruct,
		BitFields:        o.BitFields,
		SourceOrder:      o.SourceOrder,
		NoBuiltin:        o.NoBuiltin || o.Freestanding,
		RoundingMath:     o.RoundingMath,
		Visibility:       o.Visibility,
		LaxVectors:       o.LaxVectors,
		StrictFlexArrays: o.StrictFlexArrays,
		Features:         o.Features,
		ProtectBranches:  o.CFProtection&1 != 0,
		Sanitize:         o.Sanitize.Checks,
		Recovers:         o.Sanitize.Recover.Has(sanitize.Null),
	}
}

func (o *Options) forCXX() cxx.Options {
	return cxx.Options{
		Options:             o.forFrontEnd(),
		Flags:               o.CXX,
		Exceptions:          o.Exceptions,
		NoRTTI:              o.NoRTTI,
		NoThreadSafeStatics: o.NoThreadSafeStatics,
		SizedDeallocation:   o.HasSizedDeallocation(o.Dialect),
		AlignedNew:          o.HasAlignedNew(o.Dialect),
		Describe:            o.describesVariables(),
	}
}

var protections = [...]lower.Protection{
	1: lower.ProtectBuffers, 2: lower.ProtectAll, 3: lower.ProtectStrong, 4: lower.ProtectExplicit,
}

func (o *Options) forLowering() lower.Options {
	return lower.Options{
		Asm:      asmDialects.Of(o.Target.Arch)(),
		Optimize: o.Optimize, StrictAliasing: o.Optimize && !o.NoStrictAliasing,
		WrapSigned: o.WrapSigned, Shared: o.Shared(), Exceptions: o.Exceptions,
		AVX: o.hasFeature("__AVX__"), AVX2: o.hasFeature("__AVX2__"), PopCount: o.hasFeature("__POPCNT__"),
		Variables: o.describesVariables() || !o.Optimize, KeepVariables: o.KeepVariables,
		StackProtector: protections[o.StackProtector], ProtectedBuffer: cmp.Or(o.ProtectedBuffer, 8),
		TLSModel: o.TLSModel, ZerosInData: o.ZerosInData, NoPLT: o.Code.NoPLT, Reserved: o.Reserved,
		FixedAddresses: o.fixedAddresses(), FarSymbols: o.Code.Model == mir.LargeModel,
		NoCopyRelocations: o.NoCopyRelocations,
		GeneralRegisters:  o.Code.NoVectorRegisters, StrictAlign: o.Code.StrictAlign,
		Sanitize: o.Sanitize, Shifts: o.leftShifts(), IsCXX: o.Dialect.Language == token.CPlusPlus,
	}
}

func (o *Options) leftShifts() lower.LeftShifts {
	year := o.Dialect.Std()
	switch {
	case o.Dialect.Language != token.CPlusPlus && year >= token.C99:
		return lower.BelowSignBit
	case year >= 2011 && year < 2020:
		return lower.IntoSignBit
	}
	return lower.AnyShift
}

// ShowsColumns reports whether the object depends on where in its line a token is.
func (o *Options) ShowsColumns() bool { return o.Sanitize.Checks != 0 || o.Warnings.ReadsAllComments() }

// dependsOnPlaces reports whether lines matter to more than debug information.
func (o *Options) dependsOnPlaces() bool { return o.ShowsColumns() || o.Coverage || o.Profile.Use }

// codeExtensions are those that code generation asks about.
var codeExtensions = [...]struct{ name, macro string }{
	{"bmi", "__BMI__"}, {"bmi2", "__BMI2__"}, {"lzcnt", "__LZCNT__"}, {"ssse3", "__SSSE3__"},
	{"sse4.1", "__SSE4_1__"}, {"sse4.2", "__SSE4_2__"}, {"avx", "__AVX__"}, {"avx2", "__AVX2__"},
}

func (o *Options) forCodegen(emit Stages) codegen.Options {
	var extensions []string
	for _, e := range codeExtensions {
		if o.hasFeature(e.macro) {
			extensions = append(extensions, e.name)
		}
	}
	policy := o.Code
	policy.PreferSize = o.OptimizeSize
	return codegen.Options{
		ProbeStack: o.ProbeStack, Extensions: strings.Join(extensions, ","),
		Release: o.Optimize, FunctionSections: o.FunctionSections, DataSections: o.DataSections,
		KeepFramePointer: o.KeepFramePointer || !o.Optimize || o.KeepVariables,
		FixedAddresses:   o.fixedAddresses(), NoUnwindTable: o.omitsUnwindTable(),
		Policy: policy, Lines: o.Debug != NoDebug, Text: emit.Has(Assembly), Check: o.Check,
	}
}

// debugPath is a path as debug information gives it.
func (o *Options) debugPath(path string) string { return preprocessor.MapPath(o.DebugPrefixMaps, path) }
