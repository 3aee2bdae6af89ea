package importer

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"runtime"
	"slices"
	"strings"
	"syscall"

	"golang.org/x/sys/unix"

	"gob/config/sysroot"
)

// Watch runs a build in root and notes the tools that it starts, by whatever path.
// Where the machine has no cc or ar, gob, whose path is self, stands in.
func Watch(ctx context.Context, root, self string, args []string) (*Build, error) {
	standIns, err := os.MkdirTemp("", "gob-import-")
	if err != nil {
		return nil, err
	}
	defer os.RemoveAll(standIns)
	for _, name := range []string{"cc", "gcc", "ar", "ranlib"} {
		if err := os.Symlink(self, standIns+"/"+name); err != nil {
			return nil, err
		}
	}
	cmd := exec.Command(args[0], args[1:]...)
	cmd.Env = append(os.Environ(), "PATH="+os.Getenv("PATH")+":"+standIns)
	cmd.Dir, cmd.Stdin, cmd.Stdout, cmd.Stderr = root, os.Stdin, os.Stderr, os.Stderr

	old := fileTimes(root)
	t := &tracer{started: map[int]bool{}, running: map[int]command{}}
	done := make(chan error)
	go func() {
		// Only the thread that starts a process can trace it. It stays locked so that it ends
		// with this goroutine, which sets free any daemon that the build leaves behind.
		runtime.LockOSThread()
		done <- t.run(ctx, cmd)
	}()
	if err := errors.Join(<-done, ctx.Err()); err != nil {
		return nil, fmt.Errorf("%s: %w", args[0], err)
	}
	if !slices.ContainsFunc(t.succeeded, func(c command) bool { return c.tool == compiler }) {
		return nil, fmt.Errorf("%s ran no compiler: clean its outputs first, so that it builds everything", args[0])
	}
	b := &Build{commands: t.succeeded, ran: true}
	for name, written := range fileTimes(root) {
		// A configure script that ran earlier made what has a template beside it.
		if !written.Equal(old[name]) || sysroot.Exists(name+".in") {
			b.generated = append(b.generated, name)
		}
	}
	return b, nil
}

// A tracer follows a tree of processes with ptrace, stopping them only when they fork and exec.
type tracer struct {
	started   map[int]bool    // processes and threads that are past their first stop
	running   map[int]command // by process
	succeeded []command       // in the order in which they ended
}

func (t *tracer) run(ctx context.Context, cmd *exec.Cmd) error {
	cmd.SysProcAttr = &syscall.SysProcAttr{Ptrace: true}
	if err := cmd.Start(); errors.Is(err, unix.EPERM) {
		return fmt.Errorf("this system does not allow ptrace, so import a build.ninja or compile_commands.json instead: %w", err)
	} else if err != nil {
		return err
	}
	defer context.AfterFunc(ctx, func() { _ = cmd.Process.Signal(unix.SIGTERM) })()
	for {
		var status unix.WaitStatus
		pid, err := unix.Wait4(-1, &status, unix.WALL|unix.WNOTHREAD, nil)
		switch {
		case errors.Is(err, unix.EINTR):
		case err != nil:
			return err
		case status.Stopped():
			// This fails only if the process was killed meanwhile, which the next wait reports.
			_ = unix.PtraceCont(pid, int(t.stopped(pid, pid == cmd.Process.Pid, status)))
		default:
			if c, ok := t.running[pid]; ok && status.ExitStatus() == 0 {
				t.succeeded = append(t.succeeded, c)
			}
			delete(t.running, pid)
			delete(t.started, pid)
			if pid == cmd.Process.Pid {
				return failure(status)
			}
		}
	}
}

func failure(status unix.WaitStatus) error {
	if status.Signaled() {
		return fmt.Errorf("signal: %v", status.Signal())
	} else if status.ExitStatus() != 0 {
		return fmt.Errorf("exit status %d", status.ExitStatus())
	}
	return nil
}

// stopped handles a stop, and returns the signal to pass on.
func (t *tracer) stopped(pid int, isRoot bool, status unix.WaitStatus) unix.Signal {
	switch {
	case isRoot && !t.started[pid]:
		t.started[pid] = true
		_ = unix.PtraceSetOptions(pid, unix.PTRACE_O_TRACEEXEC|unix.PTRACE_O_TRACEFORK|unix.PTRACE_O_TRACEVFORK|unix.PTRACE_O_TRACECLONE)
		t.executed(pid)
	case status.TrapCause() == unix.PTRACE_EVENT_EXEC:
		t.executed(pid)
	case status.TrapCause() > 0:
	case status.StopSignal() == unix.SIGSTOP && !t.started[pid]:
		t.started[pid] = true
	default:
		return status.StopSignal()
	}
	return 0
}

// executed reads a new program's arguments now, while its response files are still there.
func (t *tracer) executed(pid int) {
	if _, isTool := t.running[pid]; isTool {
		return
	}
	line, _ := os.ReadFile(fmt.Sprintf("/proc/%d/cmdline", pid))
	dir, _ := os.Readlink(fmt.Sprintf("/proc/%d/cwd", pid))
	// A response file that cannot be expanded makes the tool itself fail.
	if c, _ := newCommand(dir, strings.Split(strings.TrimSuffix(string(line), "\x00"), "\x00")); c.tool != unknownTool {
		t.running[pid] = c
		// What a tool starts, such as the compiler behind ccache, is its own affair.
		_ = unix.PtraceSetOptions(pid, unix.PTRACE_O_TRACEEXEC)
	}
}
