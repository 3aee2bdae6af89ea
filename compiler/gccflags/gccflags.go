// Package gccflags reads gcc's command line.
//
// A flag is honoured, or accepted because it cannot change what a correct
// program does, or refused by name. None that changes meaning is ignored.
package gccflags

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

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

func (c *Command) parse(args []string) error {
	for i := 0; i < len(args); i++ {
		arg := args[i]
		if len(arg) < 2 || arg[0] != '-' {
			c.Inputs = append(c.Inputs, Input{Path: arg, Language: c.language})
			continue
		}
		if c.setSwitch(arg) {
			continue
		}
		name, value, joined := splitValue(arg)
		if name == "" {
			err := c.setFamily(arg)
			if err != nil {
				return blame(arg, err)
			}
			continue
		}
		if !joined {
			i++
			if i == len(args) {
				return option.Invalid(arg, "missing argument to '%s'", arg)
			}
			value = args[i]
		}
		err := c.setValue(name, value)
		if err != nil {
			return blame(arg, err)
		}
	}
	return nil
}

// valueFlags take a value, joined or as the next argument. A flag comes before its prefixes.
var valueFlags = [...]string{
	"-I", "-D", "-U", "-o", "-L", "-l", "-x", "-B", "-MF", "-MT", "-MQ", "-include", "-imacros", "-isystem", "-iquote",
	"-idirafter", "-isysroot", "-Xlinker", "-Xassembler", "-Xpreprocessor", "-Tbss=", "-Tdata=", "-Ttext=", "-T",
	"-u", "-z", "-target", "-iprefix", "-iwithprefixbefore", "-iwithprefix", "-dumpbase-ext", "-dumpbase", "-dumpdir",
}

// Group cuts a command line into its files and flags, each flag with the value that follows it.
func Group(args []string) (groups [][]string) {
	for len(args) > 0 {
		size := 1
		name, _, joined := splitValue(args[0])
		if name != "" && !joined && len(args) > 1 && !new(Command).setSwitch(args[0]) {
			size = 2
		}
		groups = append(groups, args[:size:size])
		args = args[size:]
	}
	return groups
}

func splitValue(arg string) (name, value string, joined bool) {
	if strings.HasPrefix(arg, "--") {
		name, value, joined = strings.Cut(arg, "=")
		return shortForm(longValueFlags, name), value, joined
	}
	for _, flag := range &valueFlags {
		rest, ok := strings.CutPrefix(arg, flag)
		if ok {
			return flag, rest, len(arg) > len(flag)
		}
	}
	if arg == "-e" {
		return arg, "", false
	}
	return "", "", false
}

func (c *Command) setValue(name, value string) error {
	switch name {
	case "-I":
		if value == "-" {
			return option.Unsupported("-I-")
		}
		c.IncludeDirs = append(c.IncludeDirs, value)
	case "-D", "-U":
		c.Macros = append(c.Macros, preprocessor.Macro{Text: value, Undefine: name == "-U"})
	case "-o":
		c.Output = value
	case "-x":
		c.language = strings.TrimPrefix(value, "none")
	case "-B":
		c.Linking.StartDirs = append(c.Linking.StartDirs, value)
	case "-MF":
		c.Dependencies.File = value
	case "-MT":
		c.Dependencies.Targets = append(c.Dependencies.Targets, value)
	case "-MQ":
		c.Dependencies.Targets = append(c.Dependencies.Targets, QuoteForMake(value))
	case "-include":
		c.ForceIncludes = append(c.ForceIncludes, value)
	case "-imacros":
		c.MacroFiles = append(c.MacroFiles, value)
	case "-isystem":
		c.SystemDirs = append(c.SystemDirs, value)
	case "-iquote":
		c.QuoteDirs = append(c.QuoteDirs, value)
	case "-idirafter":
		c.AfterDirs = append(c.AfterDirs, value)
	case "--param":
		return c.setParam(value)
	case "-iprefix":
		c.prefix = value
	case "-iwithprefix":
		c.SystemDirs = append(c.SystemDirs, c.prefix+value)
	case "-iwithprefixbefore":
		c.IncludeDirs = append(c.IncludeDirs, c.prefix+value)
	case "-std=", "-m", "-print-file-name=", "-print-prog-name=":
		return c.setFamily(name + value)
	case "-Tbss=", "-Tdata=", "-Ttext=":
		c.toLinker(name + value)
	case "-isysroot":
		c.Sysroot = value
	case "--glibc":
		c.OldestGlibc = value
	case "-target":
		c.Platform = value
	case "-L", "-l", "-T", "-u", "-z", "-e":
		c.toLinker(name, value)
	case "-Xlinker":
		c.toLinker(value)
	case "-Xassembler":
		c.forAssembler = append(c.forAssembler, value)
	case "-Xpreprocessor":
		c.forPreprocessor = append(c.forPreprocessor, value)
	}
	return nil
}

// setSwitch applies a flag that takes no value, if arg is one.
func (c *Command) setSwitch(arg string) bool {
	if strings.HasPrefix(arg, "--") {
		arg = shortForm(longSwitches, arg)
	}
	switch arg {
	case "-c":
		c.Mode = max(c.Mode, Compile)
	case "-S":
		c.Mode = max(c.Mode, Assembly)
	case "-fsyntax-only":
		c.Mode = max(c.Mode, SyntaxOnly)
	case "-E":
		c.Mode = Preprocess
	case "-M", "-MM":
		c.Mode = Preprocess
		c.Dependencies.Only = true
		fallthrough
	case "-MD", "-MMD":
		c.Dependencies.Wanted, c.Dependencies.UserOnly = true, strings.HasPrefix(arg, "-MM")
	case "-MP":
		c.Dependencies.Phony = true
	case "-MG":
		c.AllowMissing = true
	case "-P":
		c.Text.NoLineMarkers = true
	case "-dM":
		c.Text.OnlyMacros = true
	case "-dD":
		c.Text.Definitions = true
	case "-undef":
		c.NoSystemMacros = true
	case "-nostdinc":
		c.NoStandardIncludes = true
	case "-trigraphs":
		c.Trigraphs = true
	case "-ansi":
		c.Dialect = strictC89
		c.CXXStd = "c++98"
	case "-w":
		c.Warnings.Silent = true
	case "-W":
		c.Warnings.Set("extra")
	case "-pedantic":
		c.Warnings.Set("pedantic")
	case "-pedantic-errors":
		c.Warnings.Set("pedantic")
		c.Warnings.PedanticErrors = true
	case "-C":
		c.Text.Comments = true
	case "-coverage":
		c.Coverage, c.CoverageNotes = true, true
	case "-pthread":
		c.threads = true
	case "-v":
		c.Verbose = true
	case "-###":
		c.DryRun = true
	case "-H":
		c.ListHeaders = true
	case "-save-temps", "-save-temps=obj":
		c.SaveTemps = TempsBesideOutput
	case "-save-temps=cwd":
		c.SaveTemps = TempsInWorkingFolder
	case "-nostdinc++":
		c.NoCXXIncludes = true
	case "-pipe", "-no-canonical-prefixes", "-pass-exit-codes", "-Qy", "-Qn":
	default:
		return c.setLinkSwitch(arg)
	}
	return true
}

func (c *Command) setLinkSwitch(arg string) bool {
	l := &c.Linking
	switch arg {
	case "-shared":
		l.Shared = true
	case "-static":
		l.Static = true
	case "-static-pie":
		l.StaticPIE = true
	case "-pie", "-no-pie":
		l.NoPIE, c.chosePIE = arg == "-no-pie", true
	case "-r":
		l.Relocatable = true
	case "-nostdlib":
		l.NoStartFiles = true
		l.NoDefaultLibs = true
	case "-nostartfiles":
		l.NoStartFiles = true
	case "-nodefaultlibs", "-nolibc":
		l.NoDefaultLibs = true
	case "-rdynamic", "-export-dynamic":
		c.toLinker("--export-dynamic")
	case "-s", "-t":
		c.toLinker(arg)
	case "-static-libgcc", "-shared-libgcc":
		l.StaticLibgcc = arg == "-static-libgcc"
	case "-static-libstdc++":
		l.StaticLibstdcxx = true
	default:
		return false
	}
	return true
}

// setFamily applies a flag that is known by how it starts.
func (c *Command) setFamily(arg string) error {
	short := arg
	if arg[1] == '-' {
		short, arg = arg[1:], familyShortForm(arg)
	}
	switch {
	case strings.HasPrefix(short, "-std="):
		return c.setStandard(short[len("-std="):])
	case strings.HasPrefix(short, "-print-"),
		option.Listed("--version --help -dumpversion -dumpfullversion -dumpmachine", arg):
		c.Queries = append(c.Queries, short)
		return nil
	case specFile(arg) != "":
		return c.setSpecs(arg)
	case strings.HasPrefix(arg, "-Wl,"):
		c.toLinker(strings.Split(arg[len("-Wl,"):], ",")...)
		return nil
	case strings.HasPrefix(arg, "-Wa,"):
		c.forAssembler = append(c.forAssembler, strings.Split(arg[len("-Wa,"):], ",")...)
		return nil
	case strings.HasPrefix(arg, "-Wp,"):
		c.forPreprocessor = append(c.forPreprocessor, strings.Split(arg[len("-Wp,"):], ",")...)
		return nil
	}
	rest := arg[2:]
	switch arg[1] {
	case 'W':
		return c.setWarning(rest)
	case 'O':
		return c.setOptimization(rest)
	case 'g':
		return c.setDebug(rest)
	case 'f':
		return c.setFeature(rest)
	case 'm':
		c.machine = append(c.machine, rest)
		return nil
	}
	const absent = "-pg -profile -traditional -specs -dumpspecs -aux-info -CC -dI -dN -dU -A"
	if option.HasPrefixIn(absent, short) || arg == "-p" {
		return option.Unsupported(arg)
	}
	return unrecognized(arg)
}

func (c *Command) toLinker(args ...string) {
	for _, arg := range args {
		if arg != "" {
			c.Inputs = append(c.Inputs, Input{LinkerArg: arg})
		}
	}
}

// applyPreprocessorFlags applies flags meant for cpp, whose -MD names its file.
func (c *Command) applyPreprocessorFlags() error {
	var args []string
	for _, arg := range c.forPreprocessor {
		args = append(args, arg)
		if arg == "-MD" || arg == "-MMD" {
			args = append(args, "-MF")
		}
	}
	c.forPreprocessor = nil
	return c.parse(args)
}

func (c *Command) setWarning(flag string) error {
	name, negated := strings.CutPrefix(flag, "no-")
	name, _, _ = strings.Cut(strings.TrimPrefix(name, "error="), "=")
	switch {
	case flag == "fatal-errors":
		c.Warnings.MaxErrors = 1
		return nil
	case flag == "no-fatal-errors" && c.Warnings.MaxErrors == 1:
		c.Warnings.MaxErrors = 0
	}
	switch {
	case c.Warnings.Set(flag):
		return nil
	case negated:
		c.Warnings.Unkept = strings.ReplaceAll(c.Warnings.Unkept, " "+name+" ", "")
		return nil
	case !option.Listed(gccWarnings, name) && !option.HasPrefixIn("larger-than-", name):
		return unrecognized("-W" + flag)
	case strings.HasPrefix(flag, "error=") && !option.Listed(c.Warnings.Unkept, name):
		c.Warnings.Unkept += " " + name + " "
	}
	return nil
}

func (c *Command) setOptimization(level string) error {
	n, err := strconv.ParseUint(level, 10, 32)
	if err != nil && level != "" && !option.Listed("s z g fast", level) {
		return fmt.Errorf("the argument to '-O' should be a number, 'g', 's', 'z' or 'fast', not '%s'", level)
	}
	c.Optimize = err != nil || n > 0
	c.OptimizeSize = level == "s" || level == "z"
	c.KeepVariables = level == "g"
	c.mildLevel = n == 1 || level == "" || level == "g"
	c.FastMath = c.FastMath || level == "fast"
	return nil
}

// debugDetails only choose among ways of writing the same debug information.
const debugDetails = `as-loc describe-dies record-gcc-switches strict-dwarf column-info pubnames gnu-pubnames dwarf32
statement-frontiers variable-location-views inline-points`

func (c *Command) setDebug(flag string) error {
	level := strings.TrimPrefix(flag, "gdb")
	switch {
	case level == "0":
		c.Debug = compiler.NoDebug
	case level == "1", level == "line-tables-only":
		c.Debug = compiler.DebugLines
	case level == "", level == "2", level == "3", option.Listed("dwarf dwarf-2 dwarf-3 dwarf-4 dwarf-5", flag):
		c.Debug = compiler.DebugFull
	case flag == "z", option.Listed("z=zlib z=zstd z=none", flag):
		c.toLinker("--compress-debug-sections=" + cmp.Or(strings.TrimPrefix(flag[1:], "="), "zlib"))
	case flag == "no-split-dwarf":
	case option.HasPrefixIn(debugDetails, strings.TrimPrefix(flag, "no-")):
	default:
		return option.Unsupported("-g" + flag)
	}
	return nil
}

// QuoteForMake escapes a path for a rule in a makefile.
func QuoteForMake(path string) string {
	if !strings.ContainsAny(path, " \t#$") {
		return path
	}
	var quoted strings.Builder
	backslashes := 0
	for i := range len(path) {
		switch path[i] {
		case ' ', '\t':
			quoted.WriteString(strings.Repeat(`\`, backslashes+1))
		case '#':
			quoted.WriteByte('\\')
		case '$':
			quoted.WriteByte('$')
		}
		backslashes++
		if path[i] != '\\' {
			backslashes = 0
		}
		quoted.WriteByte(path[i])
	}
	return quoted.String()
}
