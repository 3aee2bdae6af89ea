// Package options describes a link as plain data: what to make, from which inputs, against which C library, and with
// what help from the caller. It also reads GNU ld's command line, which is the same for every format.
package options

import (
	"cmp"
	"os"
	"path/filepath"
	"strings"

	"gob/compiler/target"
	"gob/linker/elf"
)

// Kind is the sort of file that a link makes.
type Kind uint8

// Output kinds.
const (
	PIE         Kind = iota // a position-independent executable
	Fixed                   // an executable at a fixed address
	Shared                  // a shared library or plugin
	Relocatable             // an object made of objects (-r)
)

// Format says how to read an input.
type Format uint8

// Formats.
const (
	ByContents  Format = iota
	RawBytes           // -b binary
	SymbolsOnly        // --just-symbols
)

// Input is one object, archive, shared library or linker script.
type Input struct {
	Path    string // the file to read, or only a name for messages when Data is set
	Library string // instead of Path: the argument of -l
	Data    []byte // the contents, if they are in memory already
	Lasts   bool   // Data stays as it is after the link, so a Memory may keep it

	// IsCompiled says that Path is that of the object's source. Linker scripts know it by the same with ".o" for an
	// extension, or if StandsFor is set, as a member of that archive.
	IsCompiled bool
	StandsFor  string

	WholeArchive bool // link every member, wanted or not
	AsNeeded     bool // depend on a shared library only if it is used
	Static       bool // Library finds only archives
	Lazy         bool // treat an object as an archive's member (--start-lib)
	IsScript     bool // -T names it
	CopyNeeded   bool // the libraries that a library needs supply symbols too
	Format       Format
}

// Strip says what to leave out of the output.
type Strip uint8

// Degrees of stripping.
const (
	StripNothing Strip = iota
	StripDebug
	StripAll
)

// Symbolic says which of a shared library's definitions cannot be interposed.
type Symbolic uint8

// Degrees of symbolic binding.
const (
	SymbolicNone Symbolic = iota
	SymbolicFunctions
	SymbolicAll
)

// Policy says how seriously to take a fault.
type Policy uint8

// Policies.
const (
	ByDefault Policy = iota
	Allow
	Warn
	Refuse
)

// HashStyle chooses the dynamic symbol hash tables.
type HashStyle uint8

// Hash styles.
const (
	HashGNU HashStyle = iota
	HashSysV
	HashBoth
)

// CodePages says how code shares pages of the file with what is not code.
type CodePages uint8

// Arrangements of code.
const (
	CodeAligned CodePages = iota // it starts a page, so its offset in the file is its offset in memory
	CodeAlone                    // it also ends one, so nothing else is mapped executable: -z separate-code
	CodePacked                   // there is no padding: -z noseparate-code
)

// SectionOrder is the order of the input sections within an output section.
type SectionOrder uint8

// Orders.
const (
	SortByInput SectionOrder = iota
	SortByName
	SortByAlignment
)

// OrphanHandling says what becomes of the sections that a linker script does not mention.
type OrphanHandling uint8

// Ways to handle orphans.
const (
	PlaceOrphans OrphanHandling = iota
	WarnOfOrphans
	RefuseOrphans
	DiscardOrphans
)

// Image is a form of output that holds only the bytes to load.
type Image string

// Images, as BFD names them.
const (
	NoImage  Image = ""
	Binary   Image = "binary"
	IntelHex Image = "ihex"
)

// ImageNamed returns NoImage for the name of any other format.
func ImageNamed(format string) Image {
	if Image(format) == Binary || Image(format) == IntelHex {
		return Image(format)
	}
	return NoImage
}

// Options describes one link. The zero value of every field is the safe choice:
// a PIE with full RELRO and a stack that is not executable. The comments name
// the flag of GNU ld that sets a field where its name does not.
type Options struct {
	Questions

	Arch         target.Arch // zero takes the first input's
	OS           target.OS   // "" is Linux
	Kind         Kind
	Static       bool // an executable that uses no shared library and no interpreter
	Output       string
	Inputs       []Input
	LibraryDirs  []string // -L
	SearchSystem bool     // -l looks in the system's folders after those, unless -nostdlib
	LinkPaths    []string // -rpath-link
	LoaderPath   string   // LD_LIBRARY_PATH, where libraries' own dependencies may be
	Sysroot      string   // where "=" folders and the absolute paths in its scripts are

	OldestGlibc GlibcRelease // that the output must run on

	ResponseFiles   []string // that these options came from, which are not to be overwritten
	UnknownKeywords []string // of -z, to warn of

	Interpreter            string // --dynamic-linker
	NoInterpreter          bool
	Entry                  string
	Init, Fini             string
	Soname                 string
	RunPaths               []string // -rpath
	RunPathsOrFiles        []string // -R: those of RunPaths that mean --just-symbols if they are files
	Audit, DependencyAudit []string
	OldRunPath             bool // --disable-new-dtags
	Auxiliary              []string
	Filters                []string
	VersionScripts         []Input
	DynamicLists           []Input
	ListData               bool     // --dynamic-list-data
	ExportDynamic          bool     // -rdynamic
	ExportSymbols          []string // patterns: --export-dynamic-symbol
	ExcludeLibs            []string
	Symbolic               Symbolic
	DefaultSymver          bool
	HashStyle              HashStyle
	SpareDynamicTags       int
	BoundsVisibility       *elf.Visibility // of __start_NAME and __stop_NAME; nil is protected

	Undefined          []string // -u
	RequireDefined     []string
	Wrap               []string
	Defsyms            []string // NAME=EXPRESSION
	Unresolved         Policy   // undefined symbols in objects; -z defs is Refuse
	SharedUnresolved   Policy   // undefined symbols in shared libraries
	IgnoreUnresolved   []string
	DefineCommons      bool // -d
	NoWarnings         bool
	AllowDuplicates    bool // -z muldefs
	NoDynamicWeak      bool // -z nodynamic-undefined-weak
	NoUndefinedVersion bool
	NoDemangle         bool
	WarnCommon         bool
	FatalWarnings      bool

	GCSections        bool
	PrintGCSections   bool
	KeepExported      bool
	StartStopGC       bool
	SortSections      SectionOrder
	RetainSymbolsFile string
	NoComment         bool // --disable-linker-version
	EmitRelocs        bool
	NoRelax           bool
	Strip             Strip
	DiscardLocals     bool   // -x
	KeepLabels        bool   // keep local symbols named .L*, as GNU ld does without -X
	BuildID           string // "", "fast", "md5", "sha1", "sha256", "uuid" or "0x" and hex digits
	CompressDebug     string // "", "zlib" or "zstd"
	PackageMetadata   string
	UniqueSections    []string // patterns: --unique
	NoEHFrameHeader   bool
	MapFile           string // "-" puts the map in Result.Report
	Trace             bool   // -t
	TraceSymbols      []string
	DependencyFile    string
	CrossReferences   bool // --cref
	PrintMemoryUsage  bool
	Stats             bool

	LazyBinding     bool // -z lazy
	NoRelro         bool
	ExecStack       Policy // ByDefault and Refuse give a stack that is not executable
	ExecStackNotice Policy // what to say when an object makes the stack executable
	WritableCode    Policy // by default as TextRelocs
	CodePages       CodePages
	TextRelocs      Policy // -z notext is Allow
	NoCopyRelocs    bool
	StackSize       uint64
	PageSize        uint64 // -z max-page-size
	ImageBase       uint64
	SectionStarts   map[string]uint64 // by the name of an output section
	DynamicFlags    uint64            // more bits for DT_FLAGS_1: -z nodelete and its kin
	Features        uint32            // feature bits that the output claims regardless: -z ibt, -z shstk
	MissingFeatures Policy            // -z cet-report and -z bti-report; allowed by default
	GuardedPLT      bool              // -z ibtplt
	NeededLevels    uint32            // -z x86-64-v2 and its kin

	SeparateMultiplies bool // --fix-cortex-a53-835769

	// These matter only where a linker script lays the output out.
	Orphans         OrphanHandling
	Image           Image  // --oformat
	Unpaged         bool   // -n and -N
	WritableText    bool   // -N
	CommonPageSize  uint64 // -z common-page-size
	NoSectionChecks bool
	// GNU ld makes .eh_frame_hdr, and works round erratum 843419, only if an option asks.
	EHFrameHeaderOnRequest, EHFrameHeaderRequested bool
	ErrataOnRequest                                bool

	Windows WindowsOptions
}

// Target is the platform that the link is for: the host's, unless Arch is set.
func (o *Options) Target() *target.Target {
	if o.Arch == 0 {
		return target.Host()
	}
	return target.Of(o.Arch, cmp.Or(o.OS, target.Linux))
}

// SystemDirs are the folders that GNU ld searches unbidden.
func (o *Options) SystemDirs() (dirs []string) {
	root, triple := strings.TrimSuffix(o.Sysroot, "/"), o.Target().Triple
	if o.OS == target.Windows {
		return []string{root + "/usr/" + triple + "/lib"}
	}
	for _, lib := range [...]string{"/lib/" + triple, "/lib64", "/lib"} {
		for _, prefix := range [...]string{"/usr/local", "", "/usr"} {
			dirs = append(dirs, root+prefix+lib)
		}
	}
	return append(dirs, root+"/usr/"+triple+"/lib")
}

// InSysroot expands a leading "=" or "$SYSROOT".
func (o *Options) InSysroot(path string) string {
	for _, prefix := range [...]string{"=", "$SYSROOT"} {
		rest, ok := strings.CutPrefix(path, prefix)
		if ok {
			return o.Sysroot + rest
		}
	}
	return path
}

// MapPath is the file that -Map means: a % stands for the output, and a folder gets a file named after it.
func (o *Options) MapPath() string {
	if o.MapFile == "" || o.MapFile == "-" {
		return o.MapFile
	}
	info, err := os.Stat(o.MapFile)
	switch {
	case err == nil && info.IsDir():
		return filepath.Join(o.MapFile, filepath.Base(o.Output)+".map")
	case strings.HasSuffix(o.MapFile, "%"):
		return strings.Replace(o.MapFile, "%", o.Output, 1) + ".map"
	}
	return strings.Replace(o.MapFile, "%", o.Output, 1)
}
