// Package cc is `gob cc`: gcc's driver over gob's compiler, assembler and linker.
//
// A run keeps no state in the process and starts no other program, so many may
// proceed at once. Objects go from the compiler to the linker in memory.
package cc

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"runtime"
	"slices"
	"strconv"
	"strings"
	"time"

	"gob/compiler"
	"gob/compiler/gccflags"
	"gob/compiler/preprocessor"
	"gob/config/sysroot"
	"gob/graph/inputs"
	"gob/internal/parallel"
)

// Host is what a run needs from its caller. Only Stdout and Stderr are required.
type Host struct {
	Stdin          io.Reader
	Stdout, Stderr io.Writer
	Colour         bool   // Stderr is a terminal that shows colour
	Version        string // gob's own
	// Program is the name that the driver was called by. A triple at its start chooses the platform.
	Program string

	// InProcess makes Run decline a command that starts another program, whose reads the caller would not see.
	InProcess bool

	Session *compiler.Session
	Files   preprocessor.FileReader
	Exists  sysroot.Probe
	// Divert, if not nil, is offered each dependency file, and reports whether it has taken it in the disk's place.
	Divert func(path string, text []byte) bool
	Pool   compiler.Pool
	// Cache, if not nil, keeps optimised functions between builds.
	Cache   compiler.Cache
	Context context.Context
	// Repeats is needed if Times, the number of runs that are expected to compile this one's source, is above one.
	Repeats *Repeats
	Times   int
}

// driver is one run.
type driver struct {
	Host
	*gccflags.Command
	platform sysroot.Platform
	root     *sysroot.Sysroot
	rootErr  error // why root has no folders
	sources  []*sourceFile

	responseFiles []string
	replaced      []string // see replacedFiles
}

// errReported is a failure that has already been explained.
var errReported = errors.New("reported")

// Run obeys a gcc command line, given without the program's name, and returns the exit status.
func Run(args []string, host Host) int {
	d := &driver{Host: host}
	err := d.run(args)
	if err == nil {
		return 0
	} else if status, ok := errors.AsType[exitStatus](err); ok {
		return int(status)
	}
	if !errors.Is(err, errReported) {
		fmt.Fprintln(host.Stderr, "gob cc: error:", err)
	}
	return 1
}

func (d *driver) run(args []string) error {
	if err := d.configure(args); err != nil {
		return err
	}
	if len(d.Queries) > 0 {
		return d.answer(d.Queries[0])
	}
	if d.compilesCXX() {
		return d.handOver(args)
	}
	if d.Verbose || d.DryRun {
		d.describe()
	}
	if d.DryRun {
		return d.describeCommand(args)
	}
	d.resolvePrecompiled()
	if err := d.findSources(); err != nil {
		return err
	}
	if d.AskAssembler != gccflags.NoAssemblerQuery && d.Mode <= gccflags.Compile && len(d.sources) > 0 {
		d.describeAssembler()
		if d.AskAssembler == gccflags.AssemblerVersion {
			return nil
		}
	}
	if len(d.Inputs) == 0 || d.Mode != gccflags.Link && !slices.ContainsFunc(d.Inputs, isFile) {
		if d.Verbose {
			return nil
		}
		return errors.New("no input files")
	}
	if d.Session == nil {
		d.Session = compiler.NewSession(len(d.sources) > 1)
	}
	if err := d.compileAll(); err != nil || d.Mode != gccflags.Link {
		return err
	}
	return d.link()
}

func isFile(in gccflags.Input) bool { return in.Path != "" }

// configure settles everything that the sources have in common.
func (d *driver) configure(args []string) (err error) {
	args, err = d.expand(args, os.ReadFile)
	if err != nil {
		return err
	}
	if d.Command, err = gccflags.ParseCommand(args); err != nil {
		return err
	}
	d.replaced = d.replacedFiles()
	err = d.protect(d.responseFiles...)
	if err != nil {
		return err
	}
	if d.Exists == nil {
		d.Exists = sysroot.Exists
	}
	if err = d.choosePlatform(); err != nil {
		return err
	}
	if d.Files == nil {
		d.Files = inputs.NewLayer("", nil)
	}
	if d.Pool == nil {
		d.Pool = make(pool, runtime.GOMAXPROCS(0)-1)
	}
	if d.Command.Colour != "" {
		d.Host.Colour = d.Command.Colour == "always"
	}
	d.StandardDirs = d.root.Includes
	d.IncludeDirs = append(d.inSysroot(d.IncludeDirs), pathList("CPATH")...)
	d.SystemDirs = append(d.inSysroot(d.SystemDirs), pathList("C_INCLUDE_PATH")...)
	if d.Debug != compiler.NoDebug || d.Assembler.DebugLines {
		if d.Directory, err = os.Getwd(); err != nil {
			return err
		}
	}
	d.Now = time.Now
	if epoch := os.Getenv("SOURCE_DATE_EPOCH"); epoch != "" {
		seconds, err := strconv.ParseUint(epoch, 10, 37)
		if err != nil {
			return fmt.Errorf("SOURCE_DATE_EPOCH must be a number of seconds, not '%s'", epoch)
		}
		d.Now = func() time.Time { return time.Unix(int64(seconds), 0).UTC() }
	}
	return d.SetArch(d.platform.Arch)
}

func (d *driver) choosePlatform() (err error) {
	d.platform = sysroot.Host()
	if dash := strings.LastIndexByte(d.Program, '-'); dash > 0 {
		if named, err := sysroot.ParsePlatform(d.Program[:dash]); err == nil {
			d.platform = named
		}
	}
	if d.Platform != "" {
		if d.platform, err = sysroot.ParsePlatform(d.Platform); err != nil {
			return err
		}
	}
	if d.Sysroot != "" && d.Sysroot != "/" {
		d.root, d.rootErr = sysroot.At(d.Sysroot, d.platform, d.Exists)
	} else {
		d.root, d.rootErr = sysroot.Find(d.platform, d.Exists)
	}
	if d.rootErr != nil {
		// Freestanding code needs no C library, so this is an error only once something is missed.
		d.root = &sysroot.Sysroot{Platform: d.platform, Root: d.Sysroot}
	}
	return nil
}

// inSysroot resolves the folders that start with "=".
func (d *driver) inSysroot(dirs []string) []string {
	for i, dir := range dirs {
		if rest, ok := strings.CutPrefix(dir, "="); ok {
			dirs[i] = d.Sysroot + rest
		}
	}
	return dirs
}

// pathList reads a variable like PATH, in which an empty entry is the working folder.
func pathList(variable string) (dirs []string) {
	if list := os.Getenv(variable); list != "" {
		for dir := range strings.SplitSeq(list, ":") {
			dirs = append(dirs, cmp.Or(dir, "."))
		}
	}
	return dirs
}

// pool lends as many goroutines as it has capacity.
type pool chan struct{}

func (p pool) TryGo(work func()) bool {
	select {
	case p <- struct{}{}:
		go func() {
			defer func() { <-p }()
			work()
		}()
		return true
	default:
		return false
	}
}

// compileAll works on the sources in parallel, and reports on them in order.
func (d *driver) compileAll() error {
	parallel.For(d.Pool, len(d.sources), func(i int) { d.compile(d.sources[i]) })

	var failure error
	for _, s := range d.sources {
		if err := d.finish(s); errors.Is(err, errReported) {
			failure = err
		} else if err != nil {
			return err
		}
	}
	if failure != nil && d.rootErr != nil && !d.NoStandardIncludes && !d.Freestanding {
		return d.rootErr
	}
	return failure
}
