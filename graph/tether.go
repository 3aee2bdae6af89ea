package graph

import "golang.org/x/sys/unix"

// tether has the kernel kill a process group if gob dies, even by SIGKILL, until release is called. Pdeathsig reaches
// only the group's leader. When one end of a pipe closes, the other's owner gets a signal, and gob holds both ends.
func tether(group int) (release func()) {
	var ends [2]int
	if unix.Pipe2(ends[:], unix.O_CLOEXEC) != nil {
		return func() {}
	}
	for _, fd := range ends {
		_, _ = unix.FcntlInt(uintptr(fd), unix.F_SETOWN, -group)
		_, _ = unix.FcntlInt(uintptr(fd), unix.F_SETSIG, int(unix.SIGKILL))
		_, _ = unix.FcntlInt(uintptr(fd), unix.F_SETFL, unix.O_ASYNC)
	}
	return func() {
		for _, fd := range ends {
			_, _ = unix.FcntlInt(uintptr(fd), unix.F_SETFL, 0)
		}
		for _, fd := range ends {
			_ = unix.Close(fd)
		}
	}
}
