package system

import (
	"encoding/binary"
	"strconv"
	"time"

	"golang.org/x/sys/unix"
)

// Pipe returns the two ends of a new pipe.
func Pipe() (read, write File, err error) {
	var ends [2]int
	err = unix.Pipe2(ends[:], unix.O_CLOEXEC)
	return File(ends[0]), File(ends[1]), err
}

// MakeFIFO creates a named pipe that only this user can open.
func MakeFIFO(path string) error { return unix.Mkfifo(path, 0o600) }

// Path is a name by which this process can open the file afresh, with flags of its own.
func (f File) Path() string { return "/proc/self/fd/" + strconv.Itoa(int(f)) }

// Waker lets one goroutine end another's wait for input.
type Waker struct{ event File }

// NewWaker returns a Waker, which must be closed.
func NewWaker() (Waker, error) {
	fd, err := unix.Eventfd(0, unix.EFD_CLOEXEC|unix.EFD_NONBLOCK)
	return Waker{File(fd)}, err
}

// Wait returns once f can be read, Wake has been called, or the timeout has passed.
func (w Waker) Wait(f File, timeout time.Duration) {
	watched := []unix.PollFd{{Fd: int32(f), Events: unix.POLLIN}, {Fd: int32(w.event), Events: unix.POLLIN}}
	_, _ = unix.Poll(watched, int(timeout.Milliseconds()))
	_, _ = w.event.Read(make([]byte, 8))
}

// Wake ends the current or else the next Wait.
func (w Waker) Wake() { _, _ = w.event.Write(binary.NativeEndian.AppendUint64(nil, 1)) }

// Close frees the Waker.
func (w Waker) Close() { _ = w.event.Close() }
