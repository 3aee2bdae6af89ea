package elf

// Segment is a program header.
type Segment struct {
	Type     SegmentType
	Flags    uint32
	Offset   uint64
	Addr     uint64
	PhysAddr uint64
	FileSize uint64
	MemSize  uint64
	Align    uint64
}

// SegmentType is a segment's p_type.
type SegmentType uint32

// Segment types.
const (
	SegmentLoad     SegmentType = 1
	SegmentDynamic  SegmentType = 2
	SegmentInterp   SegmentType = 3
	SegmentNote     SegmentType = 4
	SegmentHeaders  SegmentType = 6
	SegmentTLS      SegmentType = 7
	SegmentEHFrame  SegmentType = 0x6474e550
	SegmentStack    SegmentType = 0x6474e551
	SegmentRelro    SegmentType = 0x6474e552
	SegmentProperty SegmentType = 0x6474e553
)

// Segment permissions.
const (
	MayExec  = 1
	MayWrite = 2
	MayRead  = 4
)

// Dyn is an entry of the dynamic section.
type Dyn struct {
	Tag   Tag
	Value uint64
}

// Tag says what a Dyn holds.
type Tag uint64

// Dynamic tags.
const (
	TagNeeded           Tag = 1
	TagPLTRelSize       Tag = 2
	TagPLTGOT           Tag = 3
	TagHash             Tag = 4
	TagStrtab           Tag = 5
	TagSymtab           Tag = 6
	TagRela             Tag = 7
	TagRelaSize         Tag = 8
	TagRelaEntry        Tag = 9
	TagStrSize          Tag = 10
	TagSymEntry         Tag = 11
	TagInit             Tag = 12
	TagFini             Tag = 13
	TagSoname           Tag = 14
	TagRPath            Tag = 15
	TagPLTRel           Tag = 20
	TagDebug            Tag = 21
	TagTextRel          Tag = 22
	TagJumpRel          Tag = 23
	TagInitArray        Tag = 25
	TagFiniArray        Tag = 26
	TagInitArraySize    Tag = 27
	TagFiniArraySize    Tag = 28
	TagRunPath          Tag = 29
	TagFlags            Tag = 30
	TagPreinitArray     Tag = 32
	TagPreinitArraySize Tag = 33
	TagGNUHash          Tag = 0x6ffffef5
	TagDependencyAudit  Tag = 0x6ffffefb
	TagAudit            Tag = 0x6ffffefc
	TagVersym           Tag = 0x6ffffff0
	TagRelaCount        Tag = 0x6ffffff9
	TagFlags1           Tag = 0x6ffffffb
	TagVerdef           Tag = 0x6ffffffc
	TagVerdefCount      Tag = 0x6ffffffd
	TagVerneed          Tag = 0x6ffffffe
	TagVerneedCount     Tag = 0x6fffffff
	TagARM64VariantPCS  Tag = 0x70000005
	TagAuxiliary        Tag = 0x7ffffffd
	TagFilter           Tag = 0x7fffffff
)

// Bits of TagFlags and TagFlags1.
const (
	FlagOrigin    = 0x1
	FlagSymbolic  = 0x2
	FlagTextRel   = 0x4
	FlagBindNow   = 0x8
	FlagStaticTLS = 0x10

	Flag1Now          = 0x1
	Flag1Global       = 0x2
	Flag1Group        = 0x4
	Flag1NoDelete     = 0x8
	Flag1LoadFilter   = 0x10
	Flag1InitFirst    = 0x20
	Flag1NoOpen       = 0x40
	Flag1Origin       = 0x80
	Flag1Interpose    = 0x400
	Flag1NoDefaultLib = 0x800
	Flag1NoDump       = 0x1000
	Flag1GlobalAudit  = 0x1000000
	Flag1PIE          = 0x8000000
)

// Version numbers an entry of a file's version definitions or needs.
type Version uint16

// Versions with a meaning of their own.
const (
	VersionLocal  Version = 0
	VersionGlobal Version = 1
	VersionHidden Version = 0x8000 // a flag: not the default version of its name
)

// Verdef defines a version. Aux and Next are offsets from the record itself.
type Verdef struct {
	Revision, Flags uint16
	Index           Version
	Count           uint16
	Hash, Aux, Next uint32
}

// Verdaux names a defined version or one of its parents.
type Verdaux struct{ Name, Next uint32 }

// Verneed opens the list of versions needed from one library.
type Verneed struct {
	Revision, Count uint16
	File, Aux, Next uint32
}

// Vernaux names a needed version.
type Vernaux struct {
	Hash       uint32
	Flags      uint16
	Index      Version
	Name, Next uint32
}

// Sizes of the version records in bytes.
const (
	VerdefSize  = 20
	VerdauxSize = 8
	VerneedSize = 16
	VernauxSize = 16
)

// CompressionHeader opens a section that has the Compressed flag.
type CompressionHeader struct {
	Method      uint32
	_           uint32
	Size, Align uint64
}

// Compression methods, and the size of the header.
const (
	Zlib                  = 1
	Zstd                  = 2
	CompressionHeaderSize = 24
)

// HashGNU is the hash function of .gnu.hash.
func HashGNU(name string) uint32 {
	h := uint32(5381)
	// Four steps at once, since each would wait for the last, and C++ has long names.
	for ; len(name) >= 4; name = name[4:] {
		h = h*(33*33*33*33) + uint32(name[0])*(33*33*33) + uint32(name[1])*(33*33) +
			uint32(name[2])*33 + uint32(name[3])
	}
	for i := range len(name) {
		h = h*33 + uint32(name[i])
	}
	return h
}

// HashSysV is the hash function of .hash and of version names.
func HashSysV(name string) uint32 {
	var h uint32
	for i := range len(name) {
		h = h<<4 + uint32(name[i])
		h = (h ^ h>>24&0xf0) & 0x0fffffff
	}
	return h
}

// Bits of an architecture's feature property in .note.gnu.property: IBT and SHSTK on amd64, BTI and PAC on arm64.
const (
	FeatureBranchTargets    = 1
	FeatureReturnProtection = 2
)
