package ninja

import (
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"

	"gob/graph"
	"gob/graph/inputs"
	"gob/graph/ninja/manifest"
)

// Builtin runs a command line whose program is gob itself inside this process, or declines to. It is called from many
// goroutines, and may share work among calls: they all see the same files.
type Builtin func(args []string, job Job) (status int, handled bool)

// Job is what a Builtin works with.
type Job struct {
	Files  *inputs.Recorder
	Task   *graph.Task // for TryGo
	Output io.Writer
	Times  int  // how many edges of this build may compile the same source, this one included
	Again  bool // it is a compile edge that has run before
	// Divert takes the text of a dependency file that would only be read and removed, or reports false.
	Divert func(path string, text []byte) bool
}

// program is what a command's first word runs.
type program uint8

const (
	otherProgram program = iota
	ownProgram           // this very gob
	cmakeProgram         // the CMake that wrote the manifest
	mesonProgram         // or the Meson that did
	rmProgram            // this and the rest are the system's own
	arProgram
	ranlibProgram
)

// identify goes by the file that a name leads to, so that no wrapper or namesake is taken for the real thing.
func (b *builder) identify(name string) program {
	known, ok := b.programs.Load(name)
	if ok {
		return known.(program)
	}
	found, _ := exec.LookPath(name)
	real, _ := filepath.EvalSymlinks(found)
	dir, base := filepath.Split(real)
	_, after, ok := strings.Cut(base, "-linux-gnu-")
	if ok {
		base = strings.TrimRight(strings.TrimPrefix(after, "gcc-"), "-0123456789")
	}
	p := otherProgram
	switch {
	case b.NewBuiltin != nil && sameFile(real, "/proc/self/exe"):
		p = ownProgram
	case base == "cmake" && name == b.generator() && isBinary(real):
		p = cmakeProgram
	case base == "meson" && name == b.generator():
		p = mesonProgram
	case (dir == "/usr/bin/" || dir == "/bin/") && isBinary(real):
		p = map[string]program{"rm": rmProgram, "ar": arProgram, "ranlib": ranlibProgram}[base]
	}
	b.programs.Store(name, p)
	return p
}

func sameFile(a, b string) bool {
	first, missing := os.Stat(a)
	second, err := os.Stat(b)
	return missing == nil && err == nil && os.SameFile(first, second)
}

func isBinary(path string) bool {
	file, err := os.Open(path)
	if err != nil {
		return false
	}
	defer file.Close()
	var magic [4]byte
	_, _ = file.Read(magic[:])
	return string(magic[:]) == "\x7fELF"
}

// generator returns the program that writes the manifest, if any.
func (b *builder) generator() string {
	self := b.manifest.Lookup(b.file)
	if self != nil && self.Producer != nil {
		words, _ := plainWords(self.Producer.Get("command"))
		if len(words) > 0 {
			return words[0]
		}
	}
	return ""
}

// compiledHere reports whether a file is the output of a compile edge that runs gob.
func (b *builder) compiledHere(n *manifest.Node) bool {
	s := b.producer(n)
	return s != nil && s.byContent && b.identify(s.program) == ownProgram
}

// runInProcess obeys as many commands at the start of a chain as it can, and returns what is left for the shell.
func (b *builder) runInProcess(task *graph.Task, x *execution,
	chain []simpleCommand) (rest []simpleCommand, err error) {
	h := helper{isOwnObject: func(path string) bool {
		n := b.manifest.Lookup(path)
		return n != nil && n.Producer != nil && x.takes(n) && b.compiledHere(n)
	}}
	var moves []simpleCommand // of the folder, which the shell has to repeat
	for i, c := range chain {
		done := false
		name := c.words[0]
		switch {
		case name == ":":
			done = true
		case name == "cd":
			done = h.changeFolder(c.words[1:])
			if done {
				moves = append(moves, c)
			}
		case h.dir != "" && !filepath.IsAbs(name), x.byContent && len(chain) > 1:
		case b.identify(name) != ownProgram:
			done = h.run(b.identify(name), c.words[1:])
		case h.dir == "":
			done, err = b.runBuiltin(task, x, c.words)
			if err != nil {
				return nil, err
			}
			if !done {
				done = h.runOwn(c.words)
			}
		}
		if !done {
			return slices.Concat(moves, chain[i:]), nil
		}
	}
	return nil, nil
}

// takes reports whether n is a declared input.
func (x *execution) takes(n *manifest.Node) bool {
	if x.declared == nil {
		x.declared = make(map[*manifest.Node]bool, len(x.Inputs))
		for _, input := range x.Inputs {
			x.declared[input] = true
		}
	}
	return x.declared[n]
}

func (b *builder) runBuiltin(task *graph.Task, x *execution, args []string) (handled bool, err error) {
	v, times := x.view, 1
	if v == nil {
		v = &view{layer: b.views.newLayer()}
	} else if x.ExplicitInputs > 0 {
		times = b.compiles[x.Inputs[0]]
	}
	v.once.Do(func() { v.builtin = b.NewBuiltin() })
	recorder := v.layer.NewRecorder(nil, false)
	job := Job{Files: recorder, Task: task, Output: &x.output, Times: times, Again: x.byContent && x.record != nil}
	job.Divert = func(path string, text []byte) bool {
		taken := x.byContent && !b.keepDepfile && x.Get("deps") == "gcc" && path == x.GetPath("depfile")
		if taken {
			x.depfile = text
		}
		return taken
	}
	status, handled := v.builtin(args, job)
	x.read, x.inProcess = recorder.Uses(), handled
	if status != 0 {
		err = errReported
	}
	return handled, err
}
