package graph

import (
	"bytes"
	"errors"
	"io/fs"
	"os"
	"os/exec"
	"slices"
	"strings"
	"time"
	"unicode"

	"gob/graph/inputs"
	"gob/graph/remote"
	"gob/graph/remote/sandbox"
	"gob/internal/system"
)

// PackCommand is the Pack of a Subtask that runs an outside command. If the command would inherit gob's environment
// here, it gets only some harmless variables there, and so stays here if its files name any other.
func (t *Task) PackCommand(c *sandbox.Command,
	inherits bool) (*remote.Job, func(*remote.Outcome) (*sandbox.Result, bool)) {
	s := t.build.dispatcher
	_, mismatched := s.mismatched.Load(c.Program)
	if mismatched || slices.ContainsFunc(c.Args, inputs.NamesProcessor) {
		t.KeepHere("it depends on this machine's processor or programs")
		return nil, nil
	}
	var withheld []string
	if inherits {
		var harmless []string
		harmless, withheld = divideEnvironment(c.Env, c.Test)
		c.Env = append(harmless, c.Env...)
	}
	request, err := sandbox.Pack(c, t.build.options.Secrets)
	if err != nil {
		t.KeepHere(err.Error())
		return nil, nil
	}
	for _, name := range withheld {
		if c.Test && request.Mentions(name) {
			t.KeepHere("it may read $" + name + ", which is not sent")
			return nil, nil
		}
	}
	return &request.Job, func(outcome *remote.Outcome) (*sandbox.Result, bool) {
		result, err := request.Open(outcome, &s.states)
		difference, differs := errors.AsType[*sandbox.DifferenceError](err)
		if differs && difference.Installed {
			s.mismatched.Store(c.Program, nil)
			s.executor.Warn(err.Error())
		}
		if err != nil {
			t.KeepHere(err.Error())
		}
		t.commands.Add(1)
		return result, err == nil
	}
}

// divideEnvironment returns the settings of gob's environment that steer compilers and the C library, and the names of
// the others. It leaves out those that the command sets for itself, and those that shells keep.
func divideEnvironment(own []string, forTest bool) (harmless, withheld []string) {
	steering := strings.Fields(`PATH LANG LANGUAGE TZ SOURCE_DATE_EPOCH LD_LIBRARY_PATH LD_PRELOAD CPATH C_INCLUDE_PATH
		CPLUS_INCLUDE_PATH COMPILER_PATH GCC_EXEC_PREFIX GCC_COLORS GCC_COMPARE_DEBUG CCC_OVERRIDE_OPTIONS
		ASAN_OPTIONS LSAN_OPTIONS UBSAN_OPTIONS TSAN_OPTIONS GLIBC_TUNABLES MALLOC_PERTURB_ MALLOC_CHECK_`)
	if forTest {
		// Test frameworks name these, so their tests could otherwise never go.
		steering = append(steering, "HOME", "USER", "LOGNAME", "SHELL", "TERM", "COLORTERM", "NO_COLOR", "CI")
	}
	for _, setting := range os.Environ() {
		name, _, _ := strings.Cut(setting, "=")
		setsIt := func(other string) bool { return strings.HasPrefix(other, name+"=") }
		switch {
		case slices.ContainsFunc(own, setsIt), slices.Contains([]string{"PWD", "OLDPWD", "SHLVL"}, name):
		case !strings.ContainsFunc(name, unicode.IsLetter):
		case slices.Contains(steering, name), strings.HasPrefix(name, "LC_"):
			harmless = append(harmless, setting)
		default:
			withheld = append(withheld, name)
		}
	}
	slices.Sort(harmless)
	return harmless, withheld
}

// RemoteSpec says what a process needs in order to run remotely.
type RemoteSpec struct {
	// Inputs lists the files and folders that it looks at, or reports false if it cannot go.
	Inputs  func() ([]string, bool)
	Outputs []string
	// Stage is the folder in which a generator writes. A command without one is a compiler.
	Stage string
	// InPlace says that the project's real path matters.
	InPlace bool
	// Guess is how long it may take.
	Guess time.Duration
}

// RunAnywhere is RunProcess for a command that may run remotely, after which its outputs are written here.
func (t *Task) RunAnywhere(cmd *exec.Cmd, spec *RemoteSpec) error {
	return t.build.whileOpen(func() error { return t.runAnywhere(cmd, spec) })
}

func (t *Task) runAnywhere(cmd *exec.Cmd, spec *RemoteSpec) error {
	if spec == nil || t.hasSlot || cmd.Err != nil {
		return t.inSlot(func(t *Task) error { return t.runProcess(cmd) })
	}
	merged := cmd.Stdout == cmd.Stderr
	result, err := Offload(t, Subtask[*sandbox.Result]{
		Guess: spec.Guess,
		Here:  func(t *Task) (*sandbox.Result, error) { return t.runCopy(cmd, merged) },
		Pack: func(t *Task) (*remote.Job, func(*remote.Outcome) (*sandbox.Result, bool)) {
			paths, ok := spec.Inputs()
			if !ok {
				return nil, nil
			}
			isTemporary := func(setting string) bool { return strings.HasPrefix(setting, "TMPDIR=") }
			return t.PackCommand(&sandbox.Command{
				Program: cmd.Path, Args: cmd.Args, Env: slices.DeleteFunc(slices.Clone(cmd.Env), isTemporary),
				Dir: cmd.Dir, Inputs: paths, Outputs: spec.Outputs, Stage: spec.Stage, InPlace: spec.InPlace,
				Merged: merged, Compiles: spec.Stage == "",
			}, cmd.Env == nil)
		},
	})
	if result == nil {
		return err
	}
	_, _ = cmd.Stdout.Write(result.Stdout)
	_, _ = cmd.Stderr.Write(result.Stderr)
	for i := 0; err == nil && i < len(result.Files); i++ {
		err = writeFetched(spec.Outputs[i], result.Files[i])
	}
	return err
}

// runCopy runs a command such that it leaves nothing but its outputs if the executor overtakes it.
func (t *Task) runCopy(original *exec.Cmd, merged bool) (*sandbox.Result, error) {
	temporary, err := os.MkdirTemp("", "gob-command-")
	if err != nil {
		return nil, err
	}
	defer removeScratch(temporary)
	var stdout, stderr bytes.Buffer
	cmd := Process(t.ctx, original.Path, original.Args)
	cmd.Dir, cmd.Stdout, cmd.Stderr = original.Dir, &stdout, &stderr
	if merged {
		cmd.Stderr = &stdout
	}
	cmd.Env = original.Environ()
	if !slices.ContainsFunc(original.Env, isOwnTemporaryFolder) {
		cmd.Env = append(cmd.Env, "TMPDIR="+temporary)
	}
	err = t.runProcess(cmd)
	return &sandbox.Result{Stdout: stdout.Bytes(), Stderr: stderr.Bytes()}, err
}

func isOwnTemporaryFolder(setting string) bool {
	folder, ok := strings.CutPrefix(setting, "TMPDIR=")
	return ok && folder != os.TempDir()
}

func writeFetched(path string, file remote.File) error {
	permissions := fs.FileMode(0o666)
	if file.Executable {
		permissions = 0o777
	}
	_ = system.Unlink(path)
	return system.WriteNew(path, permissions, func(f *os.File) error {
		_, err := f.Write(file.Data)
		return err
	})
}

// remoteSpec describes a Command that is Portable. Its inputs are what the action has recorded.
func (t *Task) remoteSpec(c *Command, program string) *RemoteSpec {
	if c.Guess == 0 || t.hasSlot {
		return nil
	}
	spec := &RemoteSpec{Outputs: c.Outputs, Guess: c.Guess}
	if c.Depfile != "" {
		spec.Outputs = append(slices.Clip(c.Outputs), c.Depfile)
	}
	if c.Stage != nil {
		spec.Stage = c.Stage.Dir
	}
	spec.Inputs = func() ([]string, bool) {
		paths := slices.DeleteFunc(t.foundPaths(), func(path string) bool {
			// A program from PATH is for the worker to have.
			return path == program && !strings.Contains(c.Args[0], "/")
		})
		for _, path := range paths {
			// A hidden file in a folder is seldom meant, and often secret.
			if c.Stage != nil && isHidden(path) && !slices.Contains(c.Inputs, path) {
				t.KeepHere("its folder holds the hidden file " + path)
				return nil, false
			}
		}
		return slices.Concat(paths, c.Search, c.Needs), true
	}
	return spec
}

func isHidden(path string) bool {
	for part := range strings.SplitSeq(path, "/") {
		if strings.HasPrefix(part, ".") && part != "." && part != ".." {
			return true
		}
	}
	return false
}

// Files lists the paths of the outputs of finished actions.
func Files(actions []*Action) (paths []string) {
	for _, a := range actions {
		for _, output := range a.outputs {
			if output.Path != "" {
				paths = append(paths, output.Path)
			}
		}
	}
	return paths
}
