// Package driver turns gcc's arguments into steps, and runs them. `gob build`, `gob cc` and `gob ninja` all come
// through here, so a flag means the same to each, and the choice between gob's compiler and another is made once.
//
// A Step is plain data: its exported fields say all that it does, so it can be encoded and run by another process.
// What belongs to a process (files, workers, caches) is in the Runner. The package reads neither the disk nor the
// environment except through what it is handed, which lets a build record every input.
package driver

import (
	"context"
	"fmt"
	"io/fs"
	"time"

	"gob/compiler"
	"gob/config"
	"gob/linker"
)

// Kind says what a step does.
type Kind string

// The kinds of steps.
const (
	Preprocess Kind = "preprocess"
	Compile    Kind = "compile"
	Assemble   Kind = "assemble"
	Archive    Kind = "archive"
	Link       Kind = "link"
	Outside    Kind = "outside" // another program does the work
)

// Step is one piece of work. Its Kind says which of the three groups of fields count.
type Step struct {
	Kind Kind
	// Invocation holds the flags, which many steps may share. Archive and Outside steps have none.
	Invocation *Invocation

	Translation
	Combination
	Process
}

// Translation describes a Preprocess, Compile or Assemble step.
type Translation struct {
	Source string
	Type   config.SourceType
	// These are as in compiler.Request.
	Emit                 compiler.Stages
	SyntaxOnly, Postpone bool
	CountsFile           string // as in compiler.Request
}

// Combination describes a Link or an Archive step.
type Combination struct {
	Output string
	// Objects come first in a link, and are the members of an archive. One without Data is read from its Path.
	Objects []linker.Input
	// Operands are the linker's own arguments, in order.
	Operands []string
	// Compiled holds the objects of the sources that Operands name.
	Compiled map[string][]byte
	// VersionScript is the text of one, if it is not empty.
	VersionScript string
	// WithCXX adds the libraries that C++ needs.
	WithCXX bool
	// Publish writes Output. Without it the bytes are in the Result.
	Publish bool
	// Trial marks a link that only finds out whether it can succeed, and so writes no map.
	Trial bool
}

// Process describes an Outside step.
type Process struct {
	Command []string
	// Inputs and Outputs are the files that the command is known to read and write. Depfile lists more inputs.
	Inputs, Outputs []string
	Depfile         string
}

// FileReader reads a whole file. A missing one is fs.ErrNotExist.
type FileReader interface {
	ReadFile(path string) ([]byte, error)
}

// Machine is what making steps needs to know of the computer. An inputs.Recorder is one.
type Machine interface {
	ReadDir(path string) ([]fs.DirEntry, error)
}

// Runner is what steps need of the process that runs them. Only Session and Files are required.
type Runner struct {
	Session *compiler.Session
	Links   *linker.Memory // of the last link of the same output, for one that is not published
	Files   FileReader
	Data    FileReader // for #embed, .incbin and .include; nil means Files
	Pool    compiler.Pool
	Workers int            // the most that a link uses; 0 means one a core
	Cache   compiler.Cache // of optimised functions and the runtime's objects
	Context context.Context
	// Summarise asks a Compile step for what Revise needs.
	Summarise bool
	Recall    func() (edited bool) // as in compiler.Request
	// Now is called only if the output shows the time.
	Now     func() (time.Time, error)
	Version func() string // gob's own, for a linker flag that asks
	// Repeats is needed if Times, the number of steps that are expected to compile the same source, is above one.
	Repeats *Repeats
	Times   int
	// Advise and AdviseOnLibrary are as in linker.Host.
	Advise          func(symbol, library string) string
	AdviseOnLibrary func(name string) string
}

// Result is what became of a step.
type Result struct {
	// A source that is wrong is no error of Run's: it sets Failed, and has Diagnostics.
	compiler.Result
	// Output is the object, archive or program, or the text that -E or -S asks for.
	Output []byte
	// Repeated results come from Repeats. The runner's Files has not heard of the files that were looked for in vain.
	Repeated bool
	// Linker is what a link had to say.
	Linker linker.Result
}

// Run does a step. The errors to tell apart are *FlagError, *linker.Error and *exec.ExitError.
func (r *Runner) Run(step *Step) (Result, error) {
	switch step.Kind {
	case Preprocess, Compile, Assemble:
		return r.translate(step)
	case Archive:
		return r.archive(step)
	case Link:
		return r.link(step)
	}
	return Result{}, fmt.Errorf("a step of kind %q cannot be run", step.Kind)
}
