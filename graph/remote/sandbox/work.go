package sandbox

import (
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"time"

	"gob/graph/remote"
	"gob/internal/system"
)

// maxStream is how much a command may print. One that prints more runs on the client, which has its own rules for
// that.
const maxStream = 1 << 20

// NewHandler returns what a worker does with this package's jobs. It runs one at a time.
func NewHandler() remote.Handler {
	var one sync.Mutex
	states := new(FileStates)
	return func(text []byte, files *remote.InputRoot) (any, [][]byte, error) {
		one.Lock()
		defer one.Unlock()
		r := &run{states: states}
		err := json.Unmarshal(text, &r.description)
		if err != nil {
			return nil, nil, err
		}
		result, err := r.inScratchFolder(files)
		return result.Report, result.Outputs, err
	}
}

// run is one command on a worker.
type run struct {
	description
	states    *FileStates
	at        places
	temporary string
	scratch   string // which holds those folders, unless they are at their real paths
}

// runResult is what a run gives.
type runResult struct {
	Report  report
	Outputs [][]byte
}

func (r *run) inScratchFolder(files *remote.InputRoot) (runResult, error) {
	here, err := system.WorkingFolder()
	if err != nil {
		return runResult{}, err
	}
	r.scratch, err = os.MkdirTemp(here, "run")
	if err != nil {
		return runResult{}, err
	}
	defer os.RemoveAll(r.scratch)
	r.at, r.temporary = places{r.scratch + "/project", r.scratch + "/private"}, r.scratch+temporaryFolder
	if r.Root != "" {
		r.at = places{r.scratch + r.Root, r.scratch + cmp.Or(r.Private, "/.private")}
	}
	err = r.unpack(files)
	switch {
	case err != nil:
		return runResult{}, err
	case r.Root != "":
		return r.inNamespace()
	}
	return r.observe()
}

const temporaryFolder = "/.temporary"

// unpack copies the files, since a command may change those in its private folder.
func (r *run) unpack(files *remote.InputRoot) error {
	place := func(portable string) string {
		if portable[0] == 0 {
			return r.at.local(portable)
		}
		return r.scratch + portable
	}
	folders := append([]string{rootMark, r.Dir, cmp.Or(r.Stage, rootMark), temporaryFolder}, r.Folders...)
	for _, output := range r.Outputs {
		folders = append(folders, output[:strings.LastIndexByte(output, '/')])
	}
	for _, f := range r.Files {
		folders = append(folders, f.Path[:strings.LastIndexByte(f.Path, '/')+1])
	}
	for _, folder := range folders {
		// It is not cleaned, so "a/../b" makes both.
		if !within(filepath.Clean(place(folder)), r.scratch) {
			return fmt.Errorf("%q leads out of the root", folder)
		}
		err := os.MkdirAll(place(folder), 0o777)
		if err != nil {
			return err
		}
	}
	for _, f := range r.Files {
		data, err := files.ReadFile(f.Path)
		if err != nil {
			return err
		}
		path := place(f.Path)
		_ = os.Remove(path) // another spelling may have made it, read-only
		err = cmp.Or(os.WriteFile(path, data, f.Mode), os.Chmod(path, f.Mode),
			os.Chtimes(path, f.Modified, f.Modified))
		if err != nil {
			return err
		}
	}
	return nil
}

// observe runs the command, and collects what it saw and left.
func (r *run) observe() (runResult, error) {
	ctx, cancel := context.WithTimeout(context.Background(), cmp.Or(r.Timeout, 24*time.Hour))
	defer cancel()
	cmd := exec.CommandContext(ctx, r.at.local(r.Program))
	system.LeadGroup(cmd)
	cmd.Args, cmd.Dir, cmd.Env = nil, r.at.local(r.Dir), []string{"TMPDIR=" + r.temporary}
	for _, arg := range r.Args {
		cmd.Args = append(cmd.Args, r.at.local(arg))
	}
	for _, setting := range r.Env {
		cmd.Env = append(cmd.Env, r.at.local(setting))
	}
	// Files let the command end even if a child of its keeps running.
	var streams [firstFileOutput]*os.File
	for i := range streams {
		stream, err := os.CreateTemp(r.temporary, "stream")
		if err != nil {
			return runResult{}, err
		}
		defer stream.Close()
		_ = os.Remove(stream.Name())
		streams[i] = stream
	}
	cmd.Stdout, cmd.Stderr = streams[stdoutOutput], streams[stderrOutput]
	if r.Merged {
		cmd.Stderr = cmd.Stdout
	}
	w := newWatcher(r)
	began := time.Now()
	err := system.RunObserved(cmd, w.see)
	took := time.Since(began)
	switch {
	case errors.Is(err, system.ErrNoObserving):
		return runResult{}, remote.Lasting(err)
	case cmd.ProcessState == nil && r.Program[0] != 0:
		return runResult{}, remote.Lasting(err)
	case cmd.ProcessState == nil, cmd.ProcessState.ExitCode() != r.Status:
		return runResult{}, fmt.Errorf("it failed: %v", cmd.ProcessState)
	}
	err = w.check()
	if err != nil {
		return runResult{}, err
	}
	e := runResult{Report: report{Accesses: w.accesses, Took: took}}
	return e, cmp.Or(r.collectStreams(&e, streams[:]), r.collectFiles(&e))
}

func (r *run) collectStreams(e *runResult, streams []*os.File) error {
	for _, stream := range streams {
		text, err := io.ReadAll(io.NewSectionReader(stream, 0, maxStream+1))
		switch {
		case err != nil:
			return err
		case len(text) > maxStream || bytes.Contains(text, []byte(rootMark)):
			return errors.New("its output cannot travel")
		case r.Root == "":
			text = bytes.ReplaceAll(text, []byte(r.at.root), []byte(rootMark))
		}
		e.Outputs = append(e.Outputs, text)
	}
	return nil
}

func (r *run) collectFiles(e *runResult) error {
	for _, output := range r.Outputs {
		path := r.at.local(output)
		info, err := os.Lstat(path)
		if err != nil || !info.Mode().IsRegular() {
			return fmt.Errorf("%s is not a regular file", path)
		}
		data, err := os.ReadFile(path)
		if err != nil {
			return err
		}
		if r.Root == "" && bytes.Contains(data, []byte(filepath.Base(r.scratch))) {
			return errors.New("an output names the folder that it was made in")
		}
		e.Outputs = append(e.Outputs, data)
		e.Report.Executable = append(e.Report.Executable, isExecutable(info))
	}
	return nil
}

// watcher notes what a command finds at each path, the first time that it looks and unless it has put it there.
type watcher struct {
	*run
	own      []string // folders
	outputs  []string
	written  map[string]bool
	seen     map[system.Lookup]bool
	accesses []access
	blind    bool
}

func newWatcher(r *run) *watcher {
	w := &watcher{run: r, written: map[string]bool{}, seen: map[system.Lookup]bool{}}
	w.own = []string{r.temporary, r.at.private}
	if r.Stage != "" {
		w.own = append(w.own, filepath.Clean(r.at.local(r.Stage)))
	}
	for _, output := range r.Outputs {
		w.outputs = append(w.outputs, filepath.Clean(r.at.local(output)))
	}
	return w
}

func (w *watcher) see(lookup system.Lookup) {
	if w.seen[lookup] {
		return
	}
	w.seen[lookup] = true
	path := filepath.Clean(lookup.Path)
	switch {
	case lookup.Kind == system.Hides:
		w.blind = true
	case !filepath.IsAbs(path), isMachine(path), withinAny(path, w.own...), slices.Contains(w.outputs, path):
	case w.isWritten(path):
	case lookup.Kind == system.Writes:
		// A write that fails here, or makes its folder first, might go otherwise on the client.
		w.see(system.Lookup{Kind: system.Examines, Path: filepath.Dir(path)})
		w.see(system.Lookup{Kind: system.ExaminesLink, Path: lookup.Path})
		info, err := os.Stat(path)
		if err != nil || !info.IsDir() {
			w.written[path] = true
		}
	case lookup.Kind != system.Lists && w.Root == "" && within(w.scratch, strings.TrimSuffix(lookup.Path, "/")):
		// It follows its own path down from the root.
	default:
		found := w.states.find(lookup, w.at.root)
		w.accesses = append(w.accesses, access{lookup.Kind, w.at.portable(lookup.Path), found})
		if lookup.Kind == system.Runs {
			w.seeInterpreter(lookup.Path)
		}
	}
}

func (w *watcher) isWritten(path string) bool {
	for ; path != "/"; path = filepath.Dir(path) {
		if w.written[path] {
			return true
		}
	}
	return false
}

// seeInterpreter notes the program that the kernel starts for a script.
func (w *watcher) seeInterpreter(script string) {
	file, err := os.Open(script)
	if err != nil {
		return
	}
	defer file.Close()
	var head [256]byte
	n, _ := file.Read(head[:])
	line, _, _ := strings.Cut(string(head[:n]), "\n")
	words := strings.Fields(strings.TrimPrefix(line, "#!"))
	if strings.HasPrefix(line, "#!") && len(words) > 0 {
		w.see(system.Lookup{Kind: system.Runs, Path: words[0]})
	}
}

// check refuses a run that cannot be vouched for, or that has had effects which would be missing on the client.
func (w *watcher) check() error {
	if w.blind {
		return errors.New("it looks at files in a way that gob cannot follow")
	}
	for path := range w.written {
		_, err := os.Lstat(path)
		isInput := slices.ContainsFunc(w.Files, func(f file) bool {
			return filepath.Clean(w.at.local(f.Path)) == path
		})
		isLitter := w.Test && withinAny(path, "/tmp", "/var/tmp") && !within(path, w.at.root)
		if (err == nil || isInput) && !isLitter {
			return fmt.Errorf("it also writes %s", path)
		}
	}
	return nil
}
