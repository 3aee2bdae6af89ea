package resident

import (
	"errors"
	"os"
	"strconv"
	"syscall"
	"time"
)

// slotsFolder is in the cache.
const slotsFolder = "/.resident"

// A slot is an open folder, with the socket of one resident process in it. Only whoever holds the folder's lock
// sends a command to that socket or replaces it.
type slot int

const noSlot slot = -1

func openSlot(path string) slot {
	const flags = syscall.O_RDONLY | syscall.O_DIRECTORY | syscall.O_NOFOLLOW | syscall.O_CLOEXEC
	folder, err := syscall.Open(path, flags, 0)
	if err != nil {
		return noSlot
	}
	return slot(folder)
}

func (s slot) take() bool { return syscall.Flock(int(s), syscall.LOCK_EX|syscall.LOCK_NB) == nil }

func (s slot) close() { _ = syscall.Close(int(s)) }

// path is short enough for a socket's address, wherever the cache is.
func (s slot) path() string { return "/proc/self/fd/" + strconv.Itoa(int(s)) }

func (s slot) socket() string { return s.path() + "/socket" }

const backlog = 64

func newSocket() (int, error) {
	return syscall.Socket(syscall.AF_UNIX, syscall.SOCK_STREAM|syscall.SOCK_CLOEXEC, 0)
}

func (s slot) connect() (connection, error) {
	socket, err := newSocket()
	if err != nil {
		return 0, err
	}
	err = retry(func() error { return syscall.Connect(socket, &syscall.SockaddrUnix{Name: s.socket()}) })
	if err != nil {
		_ = syscall.Close(socket)
	}
	return connection(socket), err
}

func (s slot) listen() (int, error) {
	socket, err := newSocket()
	if err != nil {
		return 0, err
	}
	_ = syscall.Unlink(s.socket())
	err = syscall.Bind(socket, &syscall.SockaddrUnix{Name: s.socket()})
	if err == nil {
		err = syscall.Listen(socket, backlog)
	}
	if err != nil {
		_ = syscall.Close(socket)
	}
	return socket, err
}

// socketIdentity is zero if there is no socket.
func (s slot) socketIdentity() (inode uint64) {
	var status syscall.Stat_t
	_ = syscall.Lstat(s.socket(), &status)
	return status.Ino
}

// remove deletes a slot. Its process leaves once it is idle.
func (s slot) remove() {
	folder, _ := os.Readlink(s.path())
	_ = syscall.Unlink(s.socket())
	_ = syscall.Rmdir(folder)
}

// eachSlot visits the slots in a folder.
func eachSlot(folder string, visit func(s slot, age time.Duration)) {
	entries, _ := os.ReadDir(folder)
	for _, entry := range entries {
		info, err := entry.Info()
		s := openSlot(folder + "/" + entry.Name())
		if err == nil && s != noSlot {
			visit(s, time.Since(info.ModTime()))
		}
		s.close()
	}
}

// isServed reports whether a process listens in the slot.
func (s slot) isServed() bool {
	peer, err := s.connect()
	if err == nil {
		peer.close()
	}
	return err == nil
}

// Count returns how many of this user's resident processes a cache has.
func Count(cache string) (n int) {
	eachSlot(cache+slotsFolder, func(s slot, _ time.Duration) {
		if s.isServed() {
			n++
		}
	})
	return n
}

// Stop has a cache's resident processes leave, and returns their number. It waits only for the idle ones: a command
// may be suspended, or be the one that is calling.
func Stop(cache string) (n int) {
	eachSlot(cache+slotsFolder, func(s slot, _ time.Duration) {
		isIdle := s.take()
		peer, err := s.connect()
		s.remove()
		if err != nil {
			return
		}
		defer peer.close()
		n++
		if isIdle {
			peer.awaitExit()
		}
	})
	return n
}

// retry repeats a system call that a signal has interrupted.
func retry(call func() error) error {
	for {
		err := call()
		if !errors.Is(err, syscall.EINTR) {
			return err
		}
	}
}
