package graph

import (
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"time"

	"gob/graph/depfile"
	"gob/graph/inputs"
	"gob/internal/system"
)

// Command is an outside program that an action runs. Its Args, Dir and Env belong in the action's Key.
type Command struct {
	// Args[0] is looked up in PATH unless it has a slash, in which case it is relative to the project, whatever Dir
	// is. The program's content is an input.
	Args []string
	Dir  string
	// Env holds NAME=value pairs. Of gob's own environment the command gets only PATH, which is recorded, and TMPDIR.
	Env []string
	// Inputs are the files that it is known to read.
	Inputs []string
	// Outputs are the files that it must write in the output folder. They are removed before it runs and if it fails.
	Outputs []string
	// Stage, if set, holds Outputs and Depfile. What Exec returns and logs is as if they were in its real folder.
	Stage *Stage
	// Depfile is a file in the output folder in which it lists further inputs, in make's syntax.
	Depfile string
	// Listed, if set, is asked for further inputs once the command has succeeded.
	Listed func() ([]string, error)
	// Search lists the folders in which it looks for those. A file that would hide one of them becomes an input too.
	Search []string
	// Stdout, if set, receives its standard output, which otherwise goes to the action's log with its standard error.
	Stdout io.Writer
	// Stderr, if set, receives its standard error.
	Stderr io.Writer
	// Guess, if set, is how long it may take, and lets a Portable action send it to a remote executor. It takes along
	// what the action has recorded, and Needs.
	Guess time.Duration
	Needs []string
}

// ErrNotWritten is the error of a command that succeeds without writing one of its Outputs.
var ErrNotWritten = errors.New("did not write")

// Exec runs a command and returns its Outputs. A failure of the program itself wraps an *exec.ExitError.
func (t *Task) Exec(c Command) (outputs []Output, err error) {
	program, err := t.LookPath(c.Args[0])
	if err != nil {
		return nil, err
	}
	for _, path := range c.Inputs {
		err := t.Depend(path)
		if err != nil {
			return nil, err
		}
	}
	spec := t.remoteSpec(&c, program)
	program, err = filepath.Abs(program)
	if err != nil {
		return nil, err
	}
	cmd := Process(t.ctx, program, c.Args)
	cmd.Dir, cmd.Stdout, cmd.Stderr = c.Dir, t, t
	if c.Stdout != nil {
		cmd.Stdout = c.Stdout
	}
	if c.Stderr != nil {
		cmd.Stderr = c.Stderr
	}
	cmd.Env = []string{"TMPDIR=" + os.TempDir()}
	path, set := t.LookupEnv("PATH")
	if set {
		cmd.Env = append(cmd.Env, "PATH="+path)
	}
	cmd.Env = append(cmd.Env, c.Env...)
	err = t.build.whileOpen(func() error {
		outputs, err = t.exec(cmd, &c, spec)
		return err
	})
	if c.Stage != nil {
		t.mu.Lock()
		defer t.mu.Unlock()
		t.log = c.Stage.Restore(t.log)
		for i, output := range outputs {
			outputs[i].Path = c.Stage.home + strings.TrimPrefix(output.Path, c.Stage.Dir)
			outputs[i].Data = c.Stage.Restore(output.Data)
		}
	}
	return outputs, err
}

// Process prepares a program such that neither it nor its children outlive the context.
func Process(ctx context.Context, path string, args []string) *exec.Cmd {
	cmd := exec.CommandContext(ctx, path)
	cmd.Args = args
	system.LeadGroup(cmd)
	cmd.WaitDelay = time.Second // for a daemon that keeps the output pipe open
	return cmd
}

// RunProcess runs a command from Process and records nothing, so it is for Uncached actions. Close waits for it.
func (t *Task) RunProcess(cmd *exec.Cmd) error { return t.RunAnywhere(cmd, nil) }

func (t *Task) runProcess(cmd *exec.Cmd) error {
	b := t.build
	cmd.Env = cmd.Environ()
	err := b.slots.Share(cmd)
	if err != nil {
		return err
	}
	b.commands.Add(1)
	t.commands.Add(1)
	err = cmd.Start()
	if err != nil {
		return err
	}
	defer system.KillGroupOnExit(cmd)()
	err = cmd.Wait()
	if errors.Is(err, exec.ErrWaitDelay) {
		return nil
	}
	return err
}

func (t *Task) exec(cmd *exec.Cmd, c *Command, spec *RemoteSpec) (outputs []Output, err error) {
	b, written := t.build, c.Outputs
	if c.Depfile != "" {
		written = append([]string{c.Depfile}, written...)
		defer os.Remove(c.Depfile)
	}
	for _, path := range written {
		if c.Stage != nil {
			err = os.MkdirAll(filepath.Dir(path), 0o777)
			if err != nil {
				return nil, err
			}
			continue
		}
		standard, inside := b.layer.InOutput(path)
		if !inside {
			return nil, fmt.Errorf("the output %s is not in %s", path, b.options.Out)
		}
		b.layer.Forget(standard)
		if os.Remove(path) != nil {
			err := b.prepareOutput(standard)
			if err != nil {
				return nil, err
			}
		}
		defer func() {
			if err != nil {
				_ = os.Remove(path)
			}
		}()
	}
	start := inputs.Now(b.began)
	// A caller may cache the answer of a command that fails, so its inputs are checked in any case.
	defer t.checkSteady(start)
	runErr := t.runAnywhere(cmd, spec)
	if runErr != nil {
		return nil, fmt.Errorf("%s: %w", c.Args[0], runErr)
	}
	if c.Depfile != "" {
		err := t.recordDepfile(c)
		if err != nil {
			return nil, err
		}
	}
	if c.Listed != nil {
		paths, err := c.Listed()
		if err != nil {
			return nil, err
		}
		for _, path := range paths {
			_ = t.Depend(path)
		}
	}
	for _, path := range c.Outputs {
		info, err := os.Stat(path)
		if errors.Is(err, fs.ErrNotExist) {
			if c.Stage != nil {
				path = string(c.Stage.Restore([]byte(path)))
			}
			return nil, fmt.Errorf("%s %w %s", c.Args[0], ErrNotWritten, path)
		}
		output := Output{Path: path}
		output.Data, err = os.ReadFile(path)
		if err != nil {
			return nil, err
		}
		if info != nil && info.Mode()&0o100 != 0 {
			output.Mode = Executable
		}
		outputs = append(outputs, output)
	}
	return outputs, nil
}

// checkSteady keeps the result out of the cache if the command may have read other bytes than were recorded.
func (t *Task) checkSteady(start time.Time) {
	for _, use := range t.Uses() {
		if !use.Steady(start) {
			t.mu.Lock()
			defer t.mu.Unlock()
			t.unsteady = true
			return
		}
	}
}

func (t *Task) recordDepfile(c *Command) error {
	text, err := os.ReadFile(c.Depfile)
	if err != nil {
		return fmt.Errorf("%s did not list its inputs: %w", c.Args[0], err)
	}
	_, paths, err := depfile.Parse(text)
	if err != nil {
		return fmt.Errorf("%s: %w", c.Depfile, err)
	}
	for _, path := range paths {
		if c.Dir != "" && !filepath.IsAbs(path) {
			path = c.Dir + "/" + path
		}
		if c.Stage.holds(path) {
			continue // its own work
		}
		err := t.Depend(path)
		if err != nil {
			_, inside := t.build.layer.InOutput(path)
			if inside {
				return fmt.Errorf("%s read %s, which none of this step's dependencies generates", c.Args[0], path)
			}
			t.unsteady = true // it was there a moment ago
		}
		t.recordRivals(path, c.Search)
	}
	return nil
}

// recordRivals records whether the other search folders have a file by the name under which path may have been found.
func (t *Task) recordRivals(path string, search []string) {
	for _, home := range search {
		name, found := strings.CutPrefix(path, strings.TrimSuffix(home, "/")+"/")
		if !found && (home != "." || filepath.IsAbs(path)) {
			continue
		}
		for _, other := range search {
			if other != home {
				_ = t.Depend(other + "/" + name)
			}
		}
	}
}
