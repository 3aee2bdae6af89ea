package gccflags

import (
	"strings"

	"gob/compiler/gccflags/option"
	"gob/compiler/preprocessor"
	"gob/internal/makerule"
)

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
		c.Dependencies.Targets = append(c.Dependencies.Targets, makerule.Quote(value))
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
