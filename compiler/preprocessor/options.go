package preprocessor

import (
	"time"

	"gob/compiler/diag"
	"gob/compiler/target"
	"gob/compiler/token"
)

// FileReader gives a unit its files. A missing file or a folder is fs.ErrNotExist.
type FileReader interface {
	ReadFile(path string) ([]byte, error)
}

// Macro is one -D or -U.
type Macro struct {
	Text     string // NAME, NAME=value or NAME(x)=value
	Undefine bool
}

// PrefixMap rewrites the start of the paths that __FILE__ gives.
type PrefixMap struct{ Old, New string }

// Settings are the options that predefined macros reveal. The zero value of
// each field but Target is the default.
type Settings struct {
	Target         *target.Target
	UnsignedChar   bool  // plain char is unsigned; gccflags starts from the target's choice
	Optimize       bool  // __OPTIMIZE__
	OptimizeSize   bool  // __OPTIMIZE_SIZE__
	PIC            uint8 // the value of __PIC__, or 0
	PIE            bool  // __PIE__ has the same value
	Freestanding   bool
	GNU89Inline    bool // -fgnu89-inline; implied by C89
	FastMath       bool
	Exceptions     bool   // -fexceptions
	StackProtector uint8  // 1 for -fstack-protector, 2 for -all, 3 for -strong, 4 for -explicit
	CFProtection   uint8  // the value of __CET__: 1 for branches, 2 for returns, 3 for both
	Features       string // instruction set macros to define or withdraw, with spaces: "__AVX2__ !__MMX__"

	// These concern only C++.
	NoRTTI, NoThreadSafeStatics   bool
	SizedDeallocation, AlignedNew token.Choice
}

// HasSizedDeallocation reports whether C++'s global operator delete may take a size.
func (s *Settings) HasSizedDeallocation(d token.Dialect) bool {
	return s.SizedDeallocation.Or(d.Std() >= token.CXX14)
}

// HasAlignedNew reports whether C++'s allocation functions may take an alignment.
func (s *Settings) HasAlignedNew(d token.Dialect) bool {
	return s.AlignedNew.Or(d.Std() >= token.CXX17)
}

// Options configures one unit.
type Options struct {
	Settings
	Dialect  token.Dialect
	Warnings diag.Options

	Macros        []Macro
	MacroFiles    []string // -imacros
	ForceIncludes []string // -include
	PrefixMaps    []PrefixMap

	// #include searches these in order, with gob's own headers before StandardDirs.
	QuoteDirs    []string // -iquote
	IncludeDirs  []string // -I
	SystemDirs   []string // -isystem
	StandardDirs []string // the platform's
	AfterDirs    []string // -idirafter

	NoStandardIncludes bool // -nostdinc: neither gob's headers nor StandardDirs
	NoSystemMacros     bool // -undef
	Trigraphs          bool // implied by a strict dialect before C23
	Preprocessed       bool // a .i file: no macros are predefined
	AllowMissing       bool // -MG: a missing header is a dependency, not an error

	// Now gives the time for __DATE__, __TIME__ and __TIMESTAMP__, and is called only
	// if one is expanded. Nil means the start of 1970.
	Now func() time.Time

	// Trace records every macro expansion and inclusion, at some cost in speed.
	// See diag.Reporter.WantsTrace.
	Trace bool
}

// LiteralRules are the options that decide a literal's value.
func (o *Options) LiteralRules() token.LiteralRules {
	return token.LiteralRules{Dialect: o.Dialect, WcharSize: o.Target.WcharSize(), UnsignedChar: o.UnsignedChar}
}

// Features answers __has_builtin and its kin for the parser. Each function must
// always give the same answer; nil answers no.
type Features struct {
	Builtin    func(t *target.Target, name string) bool
	Attribute  func(t *target.Target, name string) bool // a GNU attribute, without surrounding underscores
	CAttribute func(name string) int                    // a standard attribute's date, such as 201904, or 0
}
