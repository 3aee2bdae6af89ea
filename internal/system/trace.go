package system

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"runtime"
	"strings"
	"syscall"

	"golang.org/x/sys/unix"
)

// ErrNoTracing is why Trace fails on a system that forbids it.
var ErrNoTracing = errors.New("this system does not allow ptrace")

// Observer hears of the processes that Trace follows.
type Observer interface {
	// Started is called while a process that has just loaded a program is stopped.
	// It reports whether to follow the children of that process.
	Started(pid int, dir string, args []string) (follow bool)
	Ended(pid int, succeeded bool)
}

// Trace runs a command and follows the tree of its processes with ptrace, stopping them only when they fork and exec.
func Trace(ctx context.Context, cmd *exec.Cmd, observer Observer) error {
	t := &tracer{observer: observer, attached: map[int]bool{}}
	done := make(chan error)
	go func() {
		// Only the thread that starts a process can trace it. It stays locked so that it ends
		// with this goroutine, which sets free any daemon that the command leaves behind.
		runtime.LockOSThread()
		done <- t.run(ctx, cmd)
	}()
	return <-done
}

type tracer struct {
	observer Observer
	attached map[int]bool // processes and threads that are past their first stop
}

func (t *tracer) run(ctx context.Context, cmd *exec.Cmd) error {
	cmd.SysProcAttr = &syscall.SysProcAttr{Ptrace: true}
	err := cmd.Start()
	if errors.Is(err, unix.EPERM) {
		return fmt.Errorf("%w: %w", ErrNoTracing, err)
	}
	if err != nil {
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
			t.observer.Ended(pid, status.ExitStatus() == 0)
			delete(t.attached, pid)
			if pid == cmd.Process.Pid {
				return failure(status)
			}
		}
	}
}

func failure(status unix.WaitStatus) error {
	switch {
	case status.Signaled():
		return fmt.Errorf("signal: %v", status.Signal())
	case status.ExitStatus() != 0:
		return fmt.Errorf("exit status %d", status.ExitStatus())
	}
	return nil
}

// stopped handles a stop, and returns the signal to pass on.
func (t *tracer) stopped(pid int, isRoot bool, status unix.WaitStatus) unix.Signal {
	const children = unix.PTRACE_O_TRACEFORK | unix.PTRACE_O_TRACEVFORK | unix.PTRACE_O_TRACECLONE
	switch {
	case isRoot && !t.attached[pid]:
		t.attached[pid] = true
		_ = unix.PtraceSetOptions(pid, unix.PTRACE_O_TRACEEXEC|children)
		t.executed(pid)
	case status.TrapCause() == unix.PTRACE_EVENT_EXEC:
		t.executed(pid)
	case status.TrapCause() > 0:
	case status.StopSignal() == unix.SIGSTOP && !t.attached[pid]:
		t.attached[pid] = true
	default:
		return status.StopSignal()
	}
	return 0
}

func (t *tracer) executed(pid int) {
	line, _ := os.ReadFile(fmt.Sprintf("/proc/%d/cmdline", pid))
	dir, _ := os.Readlink(fmt.Sprintf("/proc/%d/cwd", pid))
	args := strings.Split(strings.TrimSuffix(string(line), "\x00"), "\x00")
	if !t.observer.Started(pid, dir, args) {
		_ = unix.PtraceSetOptions(pid, unix.PTRACE_O_TRACEEXEC)
	}
}
