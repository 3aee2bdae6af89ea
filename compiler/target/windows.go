package target

// windowsOnAMD64 agrees with gcc for mingw-w64, whose long double is x87's and whose C++ ABI is Itanium's.
var windowsOnAMD64 = Target{
	Arch: AMD64,
	OS:   Windows,
	Names: Names{
		Triple:     "x86_64-w64-mingw32",
		BFD:        "pei-x86-64",
		Emulations: []string{"i386pep"},
		SystemMacros: "_WIN32 __WIN32 __WIN32__ _WIN64 __WIN64 __WIN64__ __WINNT __WINNT__ " +
			"__MINGW32__ __MINGW64__ __MSVCRT__ __SEH__",
		UnreservedMacros: "WIN32 WIN64 WINNT",
	},
	DataModel: DataModel{
		PointerSize:    8,
		LongSize:       4,
		SizeType:       UnsignedLongLong,
		Int64Type:      LongLong,
		WcharType:      UnsignedShort,
		WintType:       UnsignedShort,
		FastTypes:      [4]Integer{SignedChar, Short, Int, LongLong},
		LongDouble:     X87,
		BitFields:      MicrosoftBitFields,
		MaxBitIntAlign: 8,
		MaxVectorAlign: 8192,
	},
	Convention:      Microsoft,
	OtherConvention: SysV,
	CXX:             CXXRules{MethodPointers: VirtualBitInPointer, GuardMask: 0xff},
	Code:            CodeRules{LastArgumentFirst: true, EmulatedTLS: true, Aggregates: AlignBySize},
	Format:          COFF,
	Unwind:          SEHUnwind,
	Files: Files{
		Program: Affixes{"", ".exe"},
		Static:  Affixes{"lib", ".a"},
		Shared:  Affixes{"", ".dll"},
		Import:  Affixes{"lib", ".dll.a"},
		Object:  Affixes{"", ".o"},
	},
	VectorSize:     16,
	IndexedOffsets: true,
	PageSize:       4096,
}
