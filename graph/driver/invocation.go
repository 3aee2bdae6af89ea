package driver

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"sync"
	"time"

	"gob/compiler"
	"gob/compiler/gccflags"
	"gob/compiler/headers"
	"gob/compiler/preprocessor"
	"gob/compiler/token"
	"gob/config"
	"gob/config/sysroot"
	"gob/linker"
)

// Invocation is a gcc command line, with all else that gives it its meaning.
// Its fields must not change once Flags or a step has used them.
type Invocation struct {
	Args []string // with response files expanded
	// ResponseFiles are those files, which no output may replace.
	ResponseFiles []string
	System        sysroot.Sysroot
	// AsCXX makes it g++'s command line: C's extensions mean C++, and a link has C++'s libraries.
	AsCXX bool
	// CXXIncludes are the folders of libstdc++'s headers; see FindCXXIncludes.
	CXXIncludes []string
	// Directory is the working folder as debug information names it.
	Directory string
	// Aliases gives the header that an -include stands for, where that is not the file that it names.
	Aliases     map[string]string
	Environment Environment

	prepared sync.Once
	flags    *gccflags.Command
	glibc    linker.GlibcRelease
	err      error
	mu       sync.Mutex
	options  map[config.SourceType]*compiler.Options
}

// Environment holds the variables that gcc and GNU ld obey. A project's build does without them.
type Environment struct {
	Includes, CIncludes, CXXIncludes, Libraries []string
	// Linker holds the linker's variables by name.
	Linker map[string]string
}

// ReadEnvironment collects the variables.
func ReadEnvironment(getenv func(string) string) Environment {
	// As in PATH, an empty entry is the working folder.
	folders := func(variable string) []string {
		list := getenv(variable)
		if list == "" {
			return nil
		}
		return config.Mapped(strings.Split(list, ":"), func(dir string) string { return cmp.Or(dir, ".") })
	}
	return Environment{
		Includes:    folders("CPATH"),
		CIncludes:   folders("C_INCLUDE_PATH"),
		CXXIncludes: folders("CPLUS_INCLUDE_PATH"),
		Libraries:   folders("LIBRARY_PATH"),
		Linker: map[string]string{
			"LD_LIBRARY_PATH": getenv("LD_LIBRARY_PATH"),
			"LD_RUN_PATH":     getenv("LD_RUN_PATH"),
		},
	}
}

// SourceDate returns the time that $SOURCE_DATE_EPOCH gives, or else the fallback.
func SourceDate(getenv func(string) string, fallback time.Time) (time.Time, error) {
	epoch := getenv("SOURCE_DATE_EPOCH")
	if epoch == "" {
		return fallback, nil
	}
	const bits = 37 // which keeps the year to four digits
	seconds, err := strconv.ParseUint(epoch, 10, bits)
	if err != nil {
		return fallback, fmt.Errorf("SOURCE_DATE_EPOCH must be a number of seconds, not '%s'", epoch)
	}
	return time.Unix(int64(seconds), 0).UTC(), nil
}

// Parse starts an invocation whose flags choose the platform. The caller then fills in System and the rest.
func Parse(args []string) (*Invocation, *gccflags.Command, error) {
	flags, err := gccflags.ParseCommand(args)
	return &Invocation{Args: args, flags: flags}, flags, asFlagError(err)
}

// Flags reads the arguments for the platform, once.
func (v *Invocation) Flags() (*gccflags.Command, error) {
	v.prepared.Do(func() {
		var err error
		if v.flags == nil {
			v.flags, err = gccflags.ParseCommand(v.Args)
		}
		if err == nil {
			err = v.flags.SetTarget(v.System.Platform.Target())
		}
		if err == nil && v.flags.OldestGlibc != "" {
			v.glibc, err = v.System.Platform.ParseGlibc(v.flags.OldestGlibc)
		}
		v.err = asFlagError(err)
	})
	return v.flags, v.err
}

// Options returns the compiler's options for a type of source. They are shared, and must not be changed.
func (v *Invocation) Options(source config.SourceType) (*compiler.Options, error) {
	flags, err := v.Flags()
	if err != nil {
		return nil, err
	}
	v.mu.Lock()
	defer v.mu.Unlock()
	if v.options == nil {
		v.options = map[config.SourceType]*compiler.Options{}
	}
	if v.options[source] == nil {
		v.options[source] = v.deriveOptions(flags, source)
	}
	return v.options[source], nil
}

func (v *Invocation) deriveOptions(flags *gccflags.Command, source config.SourceType) *compiler.Options {
	o := new(flags.Options)
	o.Directory, o.StandardDirs = v.Directory, v.System.Includes
	o.Preprocessed = o.Preprocessed || source.Preprocessed && source.Language != config.Assembly
	languageDirs := v.Environment.CIncludes
	switch source.Language {
	case config.PreprocessedAssembly:
		o.Dialect = token.Dialect{Language: token.Assembly, Dollars: flags.Dialect.Dollars}
	case config.CPlusPlus:
		standard, _ := gccflags.ParseStandard(cmp.Or(flags.CXXStd, defaultCXXStandard))
		o.Dialect.Language, o.Dialect.Year, o.Dialect.Strict = standard.Language, standard.Year, standard.Strict
		o.Exceptions = !flags.NoExceptions
		o.StandardDirs = slices.Concat(v.CXXIncludes, o.StandardDirs)
		languageDirs = v.Environment.CXXIncludes
	}
	o.QuoteDirs = v.inSysroot(o.QuoteDirs)
	o.IncludeDirs = append(v.inSysroot(o.IncludeDirs), v.Environment.Includes...)
	o.SystemDirs = append(v.inSysroot(o.SystemDirs), languageDirs...)
	o.AfterDirs = v.inSysroot(o.AfterDirs)
	if v.glibc != 0 {
		o.SystemDirs = slices.Insert(o.SystemDirs, 0, headers.OldGlibcFolder)
		minor := preprocessor.Macro{Text: fmt.Sprintf("%s=%d", headers.OldGlibcMacro, int(v.glibc))}
		o.Macros = append(slices.Clip(o.Macros), minor)
		// Run as a command, such a loader takes a PIE for a library, and copies its variables from itself.
		const knowsItsProgram = 20
		o.NoCopyRelocations = v.glibc < knowsItsProgram
	}
	o.ForceIncludes = config.Mapped(o.ForceIncludes, func(name string) string { return cmp.Or(v.Aliases[name], name) })
	return o
}

// inSysroot returns a copy of dirs in which a leading "=" has become the sysroot.
func (v *Invocation) inSysroot(dirs []string) []string {
	return config.Mapped(dirs, func(dir string) string {
		rest, isRelative := strings.CutPrefix(dir, "=")
		if isRelative {
			return v.System.Root + rest
		}
		return dir
	})
}

// LibraryDirs are the folders that a link searches after those of -L. Flags must have succeeded.
func (v *Invocation) LibraryDirs() []string {
	return slices.Concat(v.flags.Linking.StartDirs, v.Environment.Libraries, v.System.Libraries)
}
