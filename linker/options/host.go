package options

import (
	"runtime"

	"gob/compiler/target"
	"gob/internal/parallel"
)

// FileReader is the linker's only way to its inputs. It is called from several
// goroutines; a missing file is fs.ErrNotExist, and contents never change.
type FileReader interface {
	ReadFile(path string) ([]byte, error)
}

// Host is what a link needs from its caller. Only Files is required.
type Host struct {
	Files FileReader
	// Workers bounds the goroutines that work at once; zero means one a core.
	Workers int
	// Pool, if set, is where all workers but the caller's come from.
	Pool parallel.Pool
	// Supply is offered the sorted names that no input defines, and returns
	// objects for those it knows. It is asked again about the names that those
	// objects need in turn.
	Supply func(arch target.Arch, names []string) ([]Input, error)
	// Advise says what would supply an undefined symbol, or "". library is the
	// -l name of a system library that defines it, if the linker found one.
	Advise func(symbol, library string) string
	// AdviseOnLibrary says what may have been meant by a -l name that was not found, or "".
	AdviseOnLibrary func(name string) string
}

// Loop shares work among the host's workers. Its Workers is never zero.
func (h *Host) Loop() parallel.Loop {
	loop := parallel.Loop{Pool: h.Pool, Workers: h.Workers}
	if loop.Workers <= 0 {
		loop.Workers = runtime.GOMAXPROCS(0)
	}
	if loop.Pool == nil {
		loop.Pool = parallel.Goroutines{}
	}
	return loop
}
