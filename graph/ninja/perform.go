package ninja

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"time"

	"gob/graph"
	"gob/graph/depfile"
	"gob/graph/digest"
	"gob/graph/inputs"
	"gob/graph/ninja/manifest"
	"gob/internal/system"
)

// errReported fails an action whose failure has been printed.
var errReported = errors.New("subcommand failed")

// perform runs an edge whose inputs are ready, unless they turn out not to have changed.
func (b *builder) perform(task *graph.Task, s *step) error {
	for _, other := range s.waitsFor {
		s.settled = max(s.settled, other.settled)
		s.written = max(s.written, other.written)
	}
	if !s.dirty() {
		return nil
	}
	reason := cmp.Or(s.reason, b.inputChanged(s))
	switch {
	case s.Phony():
		b.updatePhony(s)
	case reason == "":
		b.status.expect(-1)
	default:
		if b.explain {
			b.status.note("ninja explain: " + reason)
		}
		if !b.dryRun {
			return b.execute(task, s)
		}
		b.status.start(s)
		b.status.finish(s, nil, false)
	}
	for i := range s.changed {
		s.changed[i] = reason != ""
	}
	return nil
}

// inputChanged says why an edge has to run after those before it.
func (b *builder) inputChanged(s *step) string {
	if s.reason != "" {
		return ""
	}
	for n := range s.inputNodes {
		from := b.producer(n)
		if from == nil || !from.changed[n.Slot] {
			continue
		}
		if !s.byContent || b.dryRun || b.modified(n) == 0 || from.Phony() {
			return n.Path + " is dirty"
		}
	}
	if s.byContent && !b.dryRun {
		return b.contentsChanged(s, b.views.after(s.settled))
	}
	return ""
}

func modifiedNow(path string) int64 {
	status, err := system.Stat(path)
	if err != nil {
		return 0
	}
	return max(1, status.Modified().UnixNano())
}

// execution is one run of an edge's command.
type execution struct {
	*step
	start  time.Time // by the clock that stamps files
	view   *view     // for a compile edge
	read   []inputs.Use
	output bytes.Buffer

	inProcess bool                    // gob's compiler did it all, and read lists its inputs
	depfile   []byte                  // if it was kept off the disk
	declared  map[*manifest.Node]bool // see takes
}

func (b *builder) execute(task *graph.Task, s *step) error {
	b.waitForLoad()
	x := &execution{step: s, start: inputs.Now(time.Time{})}
	if s.byContent {
		x.view = b.views.after(s.settled)
	}
	began := b.status.start(s)
	err := b.prepareFiles(s)
	if err == nil {
		err = b.runCommand(task, x)
	}
	if b.ctx.Err() != nil || task.GivenUp() {
		return b.ctx.Err() // no record is written, so whatever it left is out of date
	}
	if err == nil {
		err = b.finish(x, time.Since(began))
	}
	_, exited := errors.AsType[*exec.ExitError](err)
	if err != nil && !exited && !errors.Is(err, errReported) {
		fmt.Fprintln(&x.output, "ninja:", err)
	}
	b.status.finish(s, x.output.Bytes(), err != nil)
	if err != nil {
		return errReported
	}
	return nil
}

// waitForLoad holds a command back while others run and the machine is busier than -l allows.
func (b *builder) waitForLoad() {
	for b.maxLoad > 0 && b.status.busy() && b.ctx.Err() == nil && system.LoadAverage() > b.maxLoad {
		time.Sleep(20 * time.Millisecond)
	}
}

func (b *builder) prepareFiles(s *step) error {
	response := s.GetPath("rspfile")
	paths := []string{b.log.path, s.GetPath("depfile"), response}
	for _, n := range s.Outputs {
		paths = append(paths, n.Path)
	}
	made := "."
	for _, path := range paths {
		dir := filepath.Dir(path)
		if dir != made {
			err := os.MkdirAll(dir, 0o777)
			if err != nil {
				return err
			}
			made = dir
		}
	}
	// Until the command has succeeded, whatever it leaves must not pass for the result that the log describes.
	if s.record != nil && !s.Is("generator") {
		err := b.log.append(s.Outputs[0].Path, recordHead{}, nil)
		if err != nil {
			return err
		}
	}
	if response == "" {
		return nil
	}
	return os.WriteFile(response, []byte(s.Get("rspfile_content")), 0o666)
}

func (b *builder) runCommand(task *graph.Task, x *execution) error {
	command := x.Get("command")
	var chain []simpleCommand
	if !isConsole(x.Edge) {
		chain = splitChain(command)
	}
	if chain != nil {
		var err error
		chain, err = b.runInProcess(task, x, chain)
		if chain == nil {
			return err
		}
		command = joinChain(chain)
	}
	if x.byContent {
		x.start = inputs.Now(x.view.since) // files written before the view must not seem to change during the command
	}
	// A shell takes as long to start as a small compile does. It is left to report a program that cannot be started.
	if x.byContent && len(chain) == 1 {
		cmd := graph.Process(b.ctx, chain[0].words[0], chain[0].words)
		cmd.Stdout, cmd.Stderr = &x.output, &x.output
		err := task.RunAnywhere(cmd, b.remoteSpec(x, chain[0].words))
		if !isStartError(err) {
			return err
		}
	}
	cmd := graph.Process(b.ctx, "/bin/sh", []string{"/bin/sh", "-c", command})
	cmd.Stdout, cmd.Stderr = &x.output, &x.output
	if isConsole(x.Edge) {
		// It stays in the terminal's process group, which gets the interrupt too.
		cmd.Stdin, cmd.Stdout, cmd.Stderr = os.Stdin, b.status.out, b.status.errors
		system.DieWithParent(cmd) // and stay in the terminal's process group
		cmd.Cancel = func() error { return cmd.Process.Signal(syscall.SIGTERM) }
	}
	return task.RunProcess(cmd)
}

func isStartError(err error) bool {
	_, notFound := errors.AsType[*exec.Error](err)
	failure, ofFile := errors.AsType[*fs.PathError](err)
	return notFound || ofFile && failure.Op == "fork/exec"
}

func isConsole(e *manifest.Edge) bool { return e.Pool != nil && e.Pool.Name == manifest.Console }

// finish records a command that has succeeded.
func (b *builder) finish(x *execution, took time.Duration) error {
	deps, err := b.readDeps(x)
	if err != nil {
		return err
	}
	// A file can be stamped by a finer clock than start is, so one made just before may seem to be made after.
	head := recordHead{Command: x.command, Current: max(x.start.UnixNano(), x.written), Took: took}
	if x.byContent {
		deps = x.withUnreported(deps)
		head.Contents = b.contentsRead(x, deps)
		err := b.recordMisses(x, deps)
		if err != nil {
			return err
		}
	} else {
		_, newest, _ := b.newestInput(x.step)
		head.Current = max(head.Current, newest)
	}
	restat := x.Is("restat")
	for i, n := range x.Outputs {
		modified := modifiedNow(n.Path)
		x.changed[i], x.modified[i] = !restat || modified != x.modified[i], modified
		x.written = max(x.written, min(modified, time.Now().UnixNano()))
		if restat || x.Is("generator") { // these may touch their own inputs
			head.Current = max(head.Current, modified)
		}
	}
	for i := len(x.Outputs) - 1; i >= 0; i-- {
		var own []string
		head.Modified = x.modified[i]
		if i == 0 {
			own = deps
		}
		err := b.log.append(x.Outputs[i].Path, head, own)
		if err != nil {
			return err
		}
	}
	response := x.GetPath("rspfile")
	if response != "" && !b.keepResponse {
		_ = os.Remove(response)
	}
	x.settled = b.views.finished.Add(1)
	return nil
}

// contentsRead sums what a compile edge read, or gives zero, which matches nothing, if that changed meanwhile.
func (b *builder) contentsRead(x *execution, deps []string) digest.Digest {
	handedOut := make(map[*inputs.Fact]bool, len(x.read))
	for _, use := range x.read {
		handedOut[use.Fact] = true
	}
	steady := func(path string, declared bool) bool {
		fact := x.view.layer.Observe(inputs.Content, path)
		return handedOut[fact] || fact.Digest == digest.Digest{} || x.read != nil && declared || fact.Steady(x.start)
	}
	sum := b.declaredContents(x.step, x.view).Plus(b.arrivals.probed)
	for _, n := range x.Inputs {
		if !steady(n.Path, true) {
			return digest.Digest{}
		}
	}
	for _, path := range deps {
		sum = sum.Plus(x.view.contents(path)).Plus(b.arrivals.hiding(path))
		if !steady(path, false) {
			return digest.Digest{}
		}
	}
	if b.mayHideInputs(x, deps) {
		return sum.Plus(inputTimes(x.step, x.view, deps))
	}
	return sum
}

// readDeps returns the inputs that the command reported, if they belong in the log.
func (b *builder) readDeps(x *execution) ([]string, error) {
	format := x.Get("deps")
	file := x.GetPath("depfile")
	switch {
	case format == "msvc":
		return takeShowIncludes(&x.output, cmp.Or(x.Get("msvc_deps_prefix"), "Note: including file: ")), nil
	case format == "" && !x.byContent:
		return nil, nil
	case format != "" && format != "gcc":
		return nil, fmt.Errorf("unknown deps type '%s'", format)
	case file == "":
		return nil, errors.New("edge with deps=gcc but no depfile makes no sense")
	}
	text, onDisk := x.depfile, x.depfile == nil
	if onDisk {
		var err error
		text, err = os.ReadFile(file)
		if errors.Is(err, fs.ErrNotExist) {
			return nil, nil
		}
		if err != nil {
			return nil, err
		}
	}
	_, deps, err := depfile.Parse(text)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", file, err)
	}
	if onDisk && format != "" && !b.keepDepfile {
		_ = system.Unlink(file)
	}
	return deps, nil
}

// takeShowIncludes moves the lines that name included files out of a command's output.
func takeShowIncludes(output *bytes.Buffer, prefix string) (paths []string) {
	text := output.String()
	output.Reset()
	for line := range strings.Lines(text) {
		path, ok := strings.CutPrefix(line, prefix)
		if ok {
			paths = append(paths, strings.TrimSpace(path))
		} else {
			_, _ = io.WriteString(output, line)
		}
	}
	return paths
}
