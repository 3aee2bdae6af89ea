// Package cc is `gob cc` and `gob c++`: the door to package driver for a gcc command line. It chooses the platform,
// answers gcc's questions, prints diagnostics and writes the outputs.
//
// A run keeps no state in the process, so many may proceed at once. Objects go from the compiler to the linker in
// memory.
package cc

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"os/exec"
	"runtime"
	"slices"
	"time"

	"gob/compiler"
	"gob/compiler/gccflags"
	"gob/compiler/preprocessor"
	"gob/config/sysroot"
	"gob/graph/driver"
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
	AsCXX   bool // it was called as g++

	// InProcess makes Run decline a command that starts another program, whose reads the caller would not see.
	InProcess bool

	Session *compiler.Session
	Files   preprocessor.FileReader
	Exists  sysroot.Probe
	Machine driver.Machine
	// Divert, if not nil, is offered each dependency file, and reports whether it has taken it in the disk's place.
	Divert func(path string, text []byte) bool
	Pool   compiler.Pool
	// Cache, if not nil, keeps optimised functions between builds.
	Cache   compiler.Cache
	Context context.Context
	// Repeats is needed if Times, the number of runs that are expected to compile this one's source, is above one.
	Repeats *driver.Repeats
	Times   int
	// IsEdited, if not nil, says which sources Session should expect again with small changes.
	IsEdited func(path string) bool
	// Translate, if not nil, stands in for the runner's Run where a command has a single source, which is a file.
	Translate func(*driver.Runner, *driver.Step) (driver.Result, error)
}

// job is one run.
type job struct {
	Host
	*gccflags.Command
	invocation *driver.Invocation
	runner     driver.Runner
	platform   sysroot.Platform
	rootErr    error // why the sysroot has no folders
	sources    []*sourceFile
	replaced   []string // see replacedFiles
}

// Declined is the status of a run that needs a process of its own. It has done nothing.
const Declined = -1

var (
	errReported = errors.New("reported") // a failure that has already been explained
	errDeclined = errors.New("declined")
)

// Run obeys a gcc command line, given without the program's name, and returns the exit status.
func Run(args []string, host Host) int {
	j := &job{Host: host}
	err := j.run(args)
	exit, started := errors.AsType[*exec.ExitError](err)
	switch {
	case err == nil:
		return 0
	case errors.Is(err, errDeclined):
		return Declined
	case started && exit.Exited():
		return exit.ExitCode()
	case !errors.Is(err, errReported):
		fmt.Fprintln(host.Stderr, "gob cc: error:", err)
	}
	return 1
}

func (j *job) run(args []string) error {
	err := j.configure(args)
	if err != nil {
		return err
	}
	if len(j.Queries) > 0 {
		return j.answer(j.Queries[0])
	}
	steps, err := j.invocation.Steps(j.Machine)
	if err != nil {
		return err
	}
	var link *driver.Step
	for _, step := range steps {
		if step.Kind == driver.Link {
			link = step
		} else {
			j.sources = append(j.sources, &sourceFile{Step: step, files: j.Files})
		}
	}
	if j.DryRun {
		j.describe()
		return j.describeCommand(args, link)
	}
	j.resolvePrecompiled()
	if j.Verbose {
		j.describe()
	}
	err = j.openInputs()
	if err != nil {
		return err
	}
	if j.AskAssembler != gccflags.NoAssemblerQuery && j.Mode <= gccflags.Compile && len(j.sources) > 0 {
		j.describeAssembler()
		if j.AskAssembler == gccflags.AssemblerVersion {
			return nil
		}
	}
	if len(j.Inputs) == 0 || j.Mode != gccflags.Link && !slices.ContainsFunc(j.Inputs, isFile) {
		if j.Verbose {
			return nil
		}
		return errors.New("no input files")
	}
	if j.runner.Session == nil {
		j.runner.Session = compiler.NewSession(len(j.sources) > 1)
	}
	err = j.compileAll()
	if err != nil || link == nil {
		return err
	}
	return j.link(link)
}

func isFile(in gccflags.Input) bool { return in.Path != "" }

// configure settles everything that the sources have in common.
func (j *job) configure(args []string) error {
	j.fillIn()
	var responseFiles []string
	args, err := gccflags.ExpandResponseFiles(args, func(path string) ([]byte, error) {
		responseFiles = append(responseFiles, path)
		return os.ReadFile(path)
	})
	if err == nil {
		args, err = gccflags.ExpandPackageNotes(args, os.ReadFile, os.Getenv)
	}
	if err != nil {
		return err
	}
	j.invocation, j.Command, err = driver.Parse(args)
	if err != nil {
		return err
	}
	j.invocation.ResponseFiles, j.invocation.AsCXX = responseFiles, j.AsCXX
	j.invocation.Environment = driver.ReadEnvironment(os.Getenv)
	j.replaced = j.replacedFiles()
	err = cmp.Or(j.protect(responseFiles...), j.choosePlatform())
	if err != nil {
		return err
	}
	if j.Command.Colour != "" {
		j.Host.Colour = j.Command.Colour == "always"
	}
	if j.Debug != compiler.NoDebug || j.Assembler.DebugLines {
		j.invocation.Directory, err = os.Getwd()
		if err != nil {
			return err
		}
	}
	now, err := driver.SourceDate(os.Getenv, time.Now())
	if err != nil {
		return err
	}
	j.runner = driver.Runner{
		Session: j.Session, Files: j.Files, Pool: j.Pool, Cache: j.Cache, Context: j.Context,
		Repeats: j.Repeats, Times: j.Times, Advise: advise,
		Now:     func() (time.Time, error) { return now, nil },
		Version: func() string { return j.Version },
	}
	_, err = j.invocation.Flags()
	return err
}

// fillIn gives the optional fields what a process of its own would use.
func (h *Host) fillIn() {
	if h.Exists == nil {
		h.Exists = sysroot.Exists
	}
	if h.Machine == nil {
		h.Machine = thisMachine{}
	}
	if h.Files == nil {
		h.Files = inputs.NewLayer("", nil)
	}
	if h.Pool == nil {
		h.Pool = make(parallel.Limited, runtime.GOMAXPROCS(0)-1)
	}
}

// thisMachine is a driver.Machine that records nothing.
type thisMachine struct{}

func (thisMachine) ReadDir(path string) ([]fs.DirEntry, error) { return os.ReadDir(path) }

func (j *job) choosePlatform() (err error) {
	j.platform = sysroot.OfProgram(j.Program)
	if j.Platform != "" {
		j.platform, err = sysroot.ParsePlatform(j.Platform)
		if err != nil {
			return err
		}
	}
	var root *sysroot.Sysroot
	if j.Sysroot != "" && j.Sysroot != "/" {
		root, j.rootErr = sysroot.At(j.Sysroot, j.platform, j.Exists)
	} else {
		root, j.rootErr = sysroot.Find(j.platform, j.Exists)
	}
	if j.rootErr != nil {
		// Freestanding code needs no C library, so this is an error only once something is missed.
		root = &sysroot.Sysroot{Platform: j.platform, Root: j.Sysroot}
	}
	j.invocation.System = *root
	return nil
}

// compileAll works on the sources in parallel, and reports on them in order.
func (j *job) compileAll() error {
	parallel.For(j.Pool, len(j.sources), func(i int) { j.compile(j.sources[i]) })

	var failure error
	for _, s := range j.sources {
		err := j.finish(s)
		if errors.Is(err, errReported) {
			failure = err
		} else if err != nil {
			return err
		}
	}
	if failure != nil && j.rootErr != nil && !j.NoStandardIncludes && !j.Freestanding {
		return j.rootErr
	}
	return failure
}
