// Package linker links ELF objects, archives and shared libraries for amd64
// and arm64 Linux.
package linker

import (
	"errors"
	"strings"

	"gob/linker/object"
)

// FileReader is the linker's only way to its inputs. It is called from several
// goroutines; a missing file is fs.ErrNotExist, and contents never change.
type FileReader interface {
	ReadFile(path string) ([]byte, error)
}

// Pool lends idle workers: TryGo runs a function on one, or returns false.
type Pool interface {
	TryGo(func()) bool
}

// Host is what a link needs from its caller. Only Files is required.
type Host struct {
	Files FileReader
	// Workers bounds the goroutines that work at once; zero means one a core.
	Workers int
	// Pool, if set, is where all workers but the caller's come from.
	Pool Pool
	// Supply is offered the sorted names that no input defines, and returns
	// objects for those it knows. It is asked again about the names that those
	// objects need in turn.
	Supply func(arch object.Arch, names []string) ([]Input, error)
	// Advise says what would supply an undefined symbol, or "". library is the
	// -l name of a system library that defines it, if the linker found one.
	Advise func(symbol, library string) string
}

// Result is what a link has to say besides its output.
type Result struct {
	Warnings []string
	Report   string // what Options asked to have printed
}

// Error lists what is wrong with a link. A problem may take several lines.
type Error struct{ Problems []string }

func (e *Error) Error() string { return strings.Join(e.Problems, "\n") }

// Link writes options.Output, which changes atomically and only on success.
func Link(options *Options, host Host) (Result, error) {
	return Result{}, errors.New("the linker has not landed yet")
}

// LinkBytes is Link with the output returned instead of written.
func LinkBytes(options *Options, host Host) ([]byte, Result, error) {
	return nil, Result{}, errors.New("the linker has not landed yet")
}
