// Package gccflags reads gcc's command line.
//
// A flag is honoured, or accepted because it cannot change what a correct
// program does, or refused by name. None that changes meaning is ignored.
package gccflags

import (
	"cmp"
	"slices"

	"gob/compiler"
	"gob/compiler/codegen/mir"
	"gob/compiler/gccflags/option"
	"gob/compiler/instrument/sanitize"
	"gob/compiler/preprocessor"
	"gob/compiler/target"
	"gob/compiler/token"
)

// Mode says where the driver stops. Of two modes, the later in this list wins.
type Mode uint8

// The modes.
const (
	Link       Mode = iota
	Compile         // -c
	Assembly        // -S
	SyntaxOnly      // -fsyntax-only
	Preprocess      // -E, -M, -MM
)

// Input is a file, or an argument for the linker, whose place among the files matters.
type Input struct {
	Path      string
	Language  string // from -x; "" goes by the extension
	LinkerArg string // instead of Path
}

// Dependencies holds the -M flags.
type Dependencies struct {
	Wanted   bool
	Only     bool     // -M and -MM: instead of other output
	UserOnly bool     // -MM and -MMD: without system headers
	Phony    bool     // -MP
	File     string   // -MF
	Targets  []string // -MT, and -MQ already quoted
}

// Linking holds the flags that shape a link without being the linker's own.
type Linking struct {
	Shared, Static, StaticPIE, NoPIE, Relocatable bool
	NoStartFiles, NoDefaultLibs                   bool
	StaticLibgcc, StaticLibstdcxx                 bool
	GUI, Unicode                                  bool     // -mwindows, -municode
	StartDirs                                     []string // -B
}

// Command is a whole gcc command line.
type Command struct {
	compiler.Options
	Mode          Mode
	Output        string
	Inputs        []Input
	Text          preprocessor.TextOptions
	Dependencies  Dependencies
	Linking       Linking
	Platform      string   // --target
	Sysroot       string   // --sysroot
	OldestGlibc   string   // --glibc
	Queries       []string // --version, -dumpmachine, -print-search-dirs and their kin, with one dash
	Verbose       bool
	Colour        string // "always", "never", or "" to decide by the terminal
	CXXStd        string // the -std= that applies to C++ sources
	NoCXXIncludes bool   // -nostdinc++
	NoExceptions  bool   // -fno-exceptions, which C++ needs in order to have none
	MessageFormat MessageFormat
	CoverageNotes bool // -ftest-coverage
	// ProfilePath is the folder of all the counts, or under -fprofile-use perhaps one file.
	ProfilePath  string
	DryRun       bool // -###
	ListHeaders  bool // -H
	SaveTemps    Temps
	AskAssembler AssemblerQuery

	language       string   // the -x in force
	charSign       string   // "signed" or "unsigned" once a flag chooses
	machine        []string // -m flags, which wait until the architecture is known
	threads        bool
	noMSExtensions bool
	prefix         string // -iprefix
	implied        []preprocessor.Macro

	chosePIC, chosePIE   bool // a flag has said how to compile, or how to link
	shortWchar           bool
	signallingNaNs       bool
	gnuKeywords, dollars token.Choice
	cxx20                token.Dialect // only its choices of features
	strictAliasing       token.Choice
	atomicCounts         token.Choice
	mildLevel            bool // -O1 or -Og, at which gcc makes no use of types to tell accesses apart

	// These wait for the end, since an option and its value may come in two -Xpreprocessor or -Wa.
	forPreprocessor, forAssembler []string
}

// MessageFormat is the value of -fdiagnostics-format.
type MessageFormat uint8

// The formats. Those that name no file go to standard error.
const (
	TextMessages MessageFormat = iota
	JSONMessages
	JSONFile
	SARIFMessages
	SARIFFile
)

// Temps says where -save-temps keeps a source's intermediate files.
type Temps uint8

// The places.
const (
	NoTemps Temps = iota
	TempsBesideOutput
	TempsInWorkingFolder
)

// Parse reads the flags for compiling one file. The caller adds the platform's
// StandardDirs. Flags that matter only to a link are accepted and have no effect.
func Parse(t *target.Target, args []string) (*compiler.Options, error) {
	c, err := ParseCommand(args)
	if err != nil {
		return nil, err
	}
	i := slices.IndexFunc(c.Inputs, func(in Input) bool { return in.Path != "" })
	if i >= 0 {
		return nil, option.Invalid(c.Inputs[i].Path, "'%s' is not a flag", c.Inputs[i].Path)
	}
	return &c.Options, c.SetTarget(t)
}

// ParseCommand reads a command line whose response files have been expanded.
// The caller works out the target from Platform, and then calls SetTarget.
func ParseCommand(args []string) (*Command, error) {
	c := &Command{}
	c.PIC, c.PIE, c.Sanitize.Recover = 2, true, sanitize.Recoverable
	err := cmp.Or(c.parse(args), c.applyPreprocessorFlags(), c.applyAssemblerFlags())
	if err != nil {
		return nil, err
	}
	if c.threads {
		c.implied = append(c.implied, preprocessor.Macro{Text: "_REENTRANT"})
	}
	c.Coverage = c.Coverage || c.Profile.Generate
	c.AtomicCounts = c.Coverage && (c.atomicCounts == token.Enabled || c.threads && c.atomicCounts != token.Disabled)
	if c.signallingNaNs {
		// The optimiser leaves floats alone when it may not assume the rounding mode.
		c.RoundingMath = true
		c.predefine("__SUPPORT_SNAN__", "1")
	}
	if c.Sanitize.Checks.Has(sanitize.Address) {
		c.predefine("__SANITIZE_ADDRESS__", "1")
	} else if c.Sanitize.Checks.Has(sanitize.Thread) {
		c.predefine("__SANITIZE_THREAD__", "1")
	}
	c.Macros = append(c.implied, c.Macros...)
	c.Dialect.GNUKeywords = c.gnuKeywords
	c.Dialect.Dollars = c.dollars
	c.Dialect.Char8 = c.cxx20.Char8
	c.Dialect.Concepts = c.cxx20.Concepts
	c.Dialect.Coroutines = c.cxx20.Coroutines
	if c.strictAliasing == token.Disabled {
		c.Warnings.Set("no-strict-aliasing")
	}
	c.NoStrictAliasing = c.strictAliasing == token.Disabled || c.mildLevel && c.strictAliasing != token.Enabled
	return c, nil
}

// predefine gives a macro its value before any -D or -U.
func (c *Command) predefine(name, value string) {
	c.implied = append(c.implied, preprocessor.Macro{Text: name, Undefine: true})
	c.implied = append(c.implied, preprocessor.Macro{Text: name + "=" + value})
}

// SetTarget applies the defaults and -m flags of a target.
func (c *Command) SetTarget(t *target.Target) error {
	c.Target = t
	if c.shortWchar {
		c.Target = t.WithShortWchar()
	}
	c.UnsignedChar = c.charSign == "unsigned" || c.charSign == "" && t.UnsignedChar
	c.Code.ProtectBranches = c.CFProtection&1 != 0
	if c.CFProtection&2 != 0 {
		c.Code.ProtectReturns = mir.ProtectSavedReturns
	}
	if t.OS == target.Windows {
		if c.Code.Zeroing != 0 { // its unwinder knows an epilogue by the instructions before the return
			return option.Unsupported("-fzero-call-used-regs on Windows")
		}
		c.applyWindowsFlags()
	}
	return cmp.Or(c.applySanitizers(), c.checkCoverage(), c.applyMachineFlags())
}
