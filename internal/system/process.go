package system

import (
	"os"
	"os/exec"
	"syscall"

	"golang.org/x/sys/unix"
)

// Exec replaces this process with a program, and returns only if it cannot.
func Exec(path string, args []string) error { return unix.Exec(path, args, os.Environ()) }

// DieWithParent has a command killed when this process ends.
func DieWithParent(cmd *exec.Cmd) { cmd.SysProcAttr = &syscall.SysProcAttr{Pdeathsig: unix.SIGKILL} }

// LeadGroup is DieWithParent for a command that leads a new process group, all of which is killed if it is cancelled.
func LeadGroup(cmd *exec.Cmd) {
	DieWithParent(cmd)
	cmd.SysProcAttr.Setpgid = true
	cmd.Cancel = func() error { return KillGroup(cmd.Process) }
}

// KillGroup kills a process from LeadGroup and all that it started.
func KillGroup(leader *os.Process) error { return unix.Kill(-leader.Pid, unix.SIGKILL) }

// KillGroupOnExit has the kernel kill the group that a started command leads, if it leads one, should this process die
// before release is called, even by SIGKILL. DieWithParent reaches only the leader. When one end of a pipe closes, the
// owner of the other gets a signal; so this process holds both ends, and makes the group their owner.
func KillGroupOnExit(cmd *exec.Cmd) (release func()) {
	if cmd.SysProcAttr == nil || !cmd.SysProcAttr.Setpgid {
		return func() {}
	}
	read, write, err := Pipe()
	if err != nil {
		return func() {}
	}
	controlBoth := func(command, argument int) {
		_, _ = unix.FcntlInt(uintptr(read), command, argument)
		_, _ = unix.FcntlInt(uintptr(write), command, argument)
	}
	controlBoth(unix.F_SETOWN, -cmd.Process.Pid)
	controlBoth(unix.F_SETSIG, int(unix.SIGKILL))
	controlBoth(unix.F_SETFL, unix.O_ASYNC)
	return func() {
		controlBoth(unix.F_SETFL, 0)
		_ = read.Close()
		_ = write.Close()
	}
}

// LoadAverage is the machine's load over the last minute, or 0 if that is unknown.
func LoadAverage() float64 {
	var info unix.Sysinfo_t
	_ = unix.Sysinfo(&info)
	return float64(info.Loads[0]) / (1 << unix.SI_LOAD_SHIFT)
}
