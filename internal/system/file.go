// Package system makes all of gob's system calls that package os does not, so that another host needs only this
// package written again. Elsewhere, package syscall supplies just the names of signals and error numbers.
//
// A build looks at so many files that the allocations and extra calls of package os would show. So these functions
// return a bare error number, to which the caller adds the path. Every descriptor is closed when a program is started.
package system

import (
	"errors"
	"io/fs"
	"os"
	"syscall"

	"golang.org/x/sys/unix"
)

// File is an open file descriptor.
type File int

// NoFile is a File that is not open.
const NoFile File = -1

// Access says how to open a file.
type Access int

// These may be combined.
const (
	Read      Access = unix.O_RDONLY
	Write     Access = unix.O_WRONLY
	ReadWrite Access = unix.O_RDWR
	Create    Access = unix.O_CREAT
	CreateNew Access = unix.O_CREAT | unix.O_EXCL
	Folder    Access = unix.O_DIRECTORY
	NoLink    Access = unix.O_NOFOLLOW
	// NoWait is for what may be a pipe or a device: neither opening nor reading it blocks.
	NoWait Access = unix.O_NONBLOCK | unix.O_NOCTTY
)

// Open opens a file. A new one may be read and written by all whom the umask allows.
func Open(path string, access Access) (File, error) { return open(path, access, 0o666) }

func open(path string, access Access, permissions fs.FileMode) (File, error) {
	fd, err := unix.Open(path, int(access)|unix.O_CLOEXEC, uint32(permissions))
	return File(fd), err
}

// WriteNew creates a file and has write fill it. The file may be run as soon as WriteNew returns.
func WriteNew(path string, permissions fs.FileMode, write func(*os.File) error) error {
	defer HoldForks()()
	f, err := open(path, Write|CreateNew, permissions)
	if err != nil {
		return err
	}
	file := f.Adopt(path)
	err = write(file)
	closeErr := file.Close()
	if err != nil {
		return err
	}
	return closeErr
}

// HoldForks keeps processes from starting until release is called. One that started while a program was open for
// writing would hold it open, and running the program would fail with "text file busy".
func HoldForks() (release func()) {
	syscall.ForkLock.RLock()
	return syscall.ForkLock.RUnlock
}

// Adopt hands the descriptor to package os, which is then the one to close it.
func (f File) Adopt(name string) *os.File { return os.NewFile(uintptr(f), name) }

// Close closes the file.
func (f File) Close() error { return unix.Close(int(f)) }

// Read makes one read.
func (f File) Read(data []byte) (int, error) {
	n, err := unix.Read(int(f), data)
	return max(n, 0), err
}

// Write makes one write.
func (f File) Write(data []byte) (int, error) {
	n, err := unix.Write(int(f), data)
	return max(n, 0), err
}

// WriteAt writes all of data at offset.
func (f File) WriteAt(data []byte, offset int64) error {
	for len(data) > 0 {
		n, err := unix.Pwrite(int(f), data, offset)
		if errors.Is(err, unix.EINTR) {
			continue
		}
		if err != nil {
			return err
		}
		data = data[n:]
		offset += int64(n)
	}
	return nil
}

// FillAt makes one read at offset, and reports whether that filled data.
func (f File) FillAt(data []byte, offset int64) bool {
	n, err := unix.Pread(int(f), data, offset)
	return err == nil && n == len(data)
}

// ReadAll reads the file to its end, with a single call when it has the expected size. The result is 8-aligned.
func (f File) ReadAll(size int64) ([]byte, error) {
	data := make([]byte, 0, (size+8)&^7)
	for {
		if len(data) == cap(data) {
			data = append(data, 0)[:len(data)]
		}
		n, err := f.Read(data[len(data):cap(data)])
		if errors.Is(err, unix.EINTR) {
			continue
		}
		if err != nil {
			return nil, err
		}
		data = data[:len(data)+n]
		if n == 0 || int64(len(data)) == size {
			return data[:len(data):len(data)], nil
		}
	}
}

// Truncate sets the file's size.
func (f File) Truncate(size int64) error { return unix.Ftruncate(int(f), size) }

// Reserve allocates blocks for a file that will have that size, where the file system can.
func Reserve(file *os.File, size int64) { _ = unix.Fallocate(int(file.Fd()), 0, 0, size) }

// Lock waits until no other opening of the file holds its lock, and takes that. Closing the file releases it.
func (f File) Lock() error { return unix.Flock(int(f), unix.LOCK_EX) }

// TryLock is Lock, but fails with EWOULDBLOCK where Lock would wait.
func (f File) TryLock() error { return unix.Flock(int(f), unix.LOCK_EX|unix.LOCK_NB) }

// Unlock releases the lock, even if a child that is being started holds a copy of the descriptor.
func (f File) Unlock() error { return unix.Flock(int(f), unix.LOCK_UN) }

// IsOnlyOpening reports whether nothing else has the file open or mapped. A write lease is granted only then, see
// fcntl(2); a file system without leases always says no.
func (f File) IsOnlyOpening() bool {
	_, err := unix.FcntlInt(uintptr(f), unix.F_SETLEASE, unix.F_WRLCK)
	_, _ = unix.FcntlInt(uintptr(f), unix.F_SETLEASE, unix.F_UNLCK)
	return err == nil
}

// Unlink removes anything but a folder.
func Unlink(path string) error { return unix.Unlink(path) }

// RemoveFolder removes a folder if it is empty.
func RemoveFolder(path string) error { return unix.Rmdir(path) }

// Rename moves a file, replacing any at the new path.
func Rename(from, to string) error { return unix.Rename(from, to) }

// Exchange swaps two files atomically. Not every file system can.
func Exchange(a, b string) error {
	return unix.Renameat2(unix.AT_FDCWD, a, unix.AT_FDCWD, b, unix.RENAME_EXCHANGE)
}

// Touch sets a file's times to now. Unlike os.Chtimes, it needs only the right to write the file.
func Touch(path string) error { return unix.Utimes(path, nil) }

// Exists reports whether path leads anywhere.
func Exists(path string) bool { return unix.Access(path, unix.F_OK) == nil }

// CanEnter reports whether path could be made the working folder.
func CanEnter(path string) bool { return unix.Access(path+"/.", unix.X_OK) == nil }

// HasACL reports whether a file has an access control list besides its mode.
func HasACL(path string) bool {
	size, _ := unix.Getxattr(path, "system.posix_acl_access", nil)
	return size > 0
}

// WorkingFolder is the kernel's name for the working folder. os.Getwd prefers $PWD, which may hold symbolic links.
func WorkingFolder() (string, error) { return unix.Getwd() }

// SetUmask changes the umask and returns the old one.
func SetUmask(mask fs.FileMode) fs.FileMode { return fs.FileMode(unix.Umask(int(mask))) }
